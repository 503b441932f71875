"""Uses whatever controls a demo is showing, at random."""

import json

import lxml.html

AWKWARD_TEXT = [
    "",
    " ",
    "<img src=x onerror=alert(1)>",
    "\"'&amp;</textarea>",
    "=1+1",
    "名前 ü",
    "a b " * 30,
    "x" * 5000,
]
AWKWARD_NUMBERS = ["", "-", "1e308", "-1e308", "nan", "1e-320", "0", "-0", "0.30000000000000004"]


def controls(markup):
    found = lxml.html.fromstring(f"<div>{markup}</div>").xpath("//*[@name or @data-action or @data-drag]")
    unusable = lambda c: c.get("type") == "file" or c.get("aria-disabled") == "true" or "disabled" in c.attrib  # noqa: E731
    return [control for control in found if not unusable(control)]


def value_for(control, chance):
    kind = "number" if control.get("role") == "spinbutton" else control.get("type") or control.tag
    if kind == "select":
        return chance.choice(control.xpath(".//option/@value") or [""])
    if kind == "radio":
        return control.get("value")
    if kind == "checkbox":
        return chance.choice([control.attrib.get("value", "1"), "" if "value" in control.attrib else "0"])
    if control.get("data-stops"):
        return chance.choice(control.get("data-stops").split())
    if kind == "range":
        low, high, step = (float(control.get(name, 1)) for name in ("min", "max", "step"))
        return f"{chance.choice([low, high, low + step * chance.randint(0, int((high - low) / step))]):.10g}"
    if kind == "number":
        return chance.choice([*AWKWARD_NUMBERS, control.get("aria-valuemin", "1"), control.get("aria-valuemax", "2")])
    return chance.choice(AWKWARD_TEXT)


def random_messages(markup, chance):
    control = chance.choice(controls(markup))
    if name := control.get("data-drag"):
        spots = [[chance.uniform(-1, 1) * 10 ** chance.randint(0, 2) for _ in "xy"] for _ in range(2)]
        phases = zip(("down", "move", "up"), [*spots, spots[1]], strict=True)
        return [{"kind": "call", "name": name, "arguments": [phase, *spot]} for phase, spot in phases]
    if (name := control.get("name")) and not control.get("data-action"):
        return [{"kind": "set", "name": name, "value": value_for(control, chance)}]
    typed = [value_for(control, chance)] if control.tag in ("input", "select", "textarea") else []
    arguments = [*json.loads(control.get("data-arguments", "[]")), *typed]
    return [{"kind": "call", "name": control.get("data-action"), "arguments": arguments}]
