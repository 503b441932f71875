"""Native controls for a State's fields and actions. `data-control` is the name by which `hide=` removes one."""

import json
from collections.abc import Mapping

from neuronlab.ui.html import Child, Html, h
from neuronlab.ui.numbers import number, sign_of
from neuronlab.ui.state import DemoState


def calls(action: str, *arguments: object) -> dict[str, object]:
    """Attributes that make any element call an action. An input passes its value as the last argument."""
    return {"data_action": action, "data_arguments": json.dumps(arguments) if arguments else None}


def slider(
    state: DemoState,
    name: str,
    label: Child = None,
    *,
    spoken: str = "",
    signed: bool = False,
    inline: bool = False,
    typed: bool = True,
    disabled: bool = False,
    low: float | None = None,
    high: float | None = None,
) -> Html:
    """With a box to type the value in. `signed` colours it by sign, and `low` and `high` shorten its range."""
    field, value = state.fields()[name], getattr(state, name)
    spoken = spoken or field.label
    low = field.low if low is None else low
    high = field.high if high is None else high
    position, first, last, step = value, low, high, field.step
    if field.stops:
        position = min(range(len(field.stops)), key=lambda index: abs(field.stops[index] - value))
        first, last, step = 0, len(field.stops) - 1, 1
    shared = {"name": name, "disabled": disabled, "autocomplete": "off"}
    shown = field.spell(value)
    track = h(
        "input",
        type="range",
        min=first,
        max=last,
        step=step,
        value=position,
        aria_label=spoken,
        aria_valuetext=f"{number(value, 6)}{field.unit}" if field.stops or field.unit else None,
        data_stops=" ".join(map(field.spell, field.stops)) or None,
        **shared,
    )
    box = typed and h(
        "input",
        type="number",
        min=low,
        max=high,
        step="any",
        value=shown,
        aria_label=f"Value of {spoken}",
        style=f"--digits:{min(max(len(shown), 2), 10)}",
        **shared,
    )
    span = (last - first) or 1
    return h(
        f"div.slider{'.inline' * inline}{f'.{sign_of(value)}' * signed}",
        h("span.label", label or field.label),
        h("span.value", box, typed and field.unit),
        track,
        data_control=name,
        style=f"--origin:{min(max(0, -first / span), 1):.3f};--at:{(position - first) / span:.3f}",
    )


def menu(state: DemoState, name: str, options: Mapping[str, str] | None = None) -> Html:
    """A drop-down list, for a Choice or for a Text whose options are known only at run time."""
    field, value = state.fields()[name], getattr(state, name)
    listed = (field.options if options is None else options).items()
    choices = [h("option", text, value=key, selected=key == value) for key, text in listed]
    select = h("select", choices, name=name, aria_label=field.label, autocomplete="off")
    return h("label.menu", h("span", field.label), select, data_control=name)


def segments(state: DemoState, name: str) -> Html:
    """Buttons side by side: one of a Choice, or any of a Choices."""
    field, value = state.fields()[name], getattr(state, name)
    kind, chosen = ("checkbox", value) if isinstance(value, tuple) else ("radio", (value,))
    options = [
        h("label", h("input", type=kind, name=name, value=key, checked=key in chosen, autocomplete="off"), text)
        for key, text in field.options.items()
    ]
    role = "radiogroup" if kind == "radio" else "group"
    return h(f"div.segments.{kind}", options, role=role, aria_label=field.label, data_control=name)


def checkbox(state: DemoState, name: str, label: Child = None) -> Html:
    box = h("input", type="checkbox", name=name, checked=getattr(state, name), autocomplete="off")
    return h("label.check", box, h("span", label or state.fields()[name].label), data_control=name)


def text_box(state: DemoState, name: str, rows: int = 1) -> Html:
    field, value = state.fields()[name], getattr(state, name)
    shared = {"name": name, "aria_label": field.label, "autocomplete": "off", "dir": "auto"}
    # HTML drops a textarea's first newline.
    box = h("textarea", f"\n{value}", rows=rows, **shared) if rows > 1 else h("input", value=value, **shared)
    return h("label.text", h("span", field.label), box, data_control=name)


def button(label: Child, action: str, *arguments: object, primary: bool = False, **attributes: object) -> Html:
    selector = "button.primary" if primary else "button"
    return h(selector, label, type="button", **{"data_control": action, **calls(action, *arguments), **attributes})


def run_button(state: DemoState, label: str = "Run", action: str = "run") -> Html:
    """Starts the State's job through `action`, and pauses it."""
    text, call = ("Pause", "stop") if state.running else (label, action)
    return button(text, call, primary=True, data_control=action, data_running=state.running, id=f"{action}-button")


def file_button(label: str, action: str, *, accept: str, limit: int) -> Html:
    """Calls `action` with an Upload, for a file that is chosen here or dropped on the demo."""
    picker = h("input", type="file", accept=accept, data_limit=limit, **calls(action))
    return h("label.button", picker, label, data_control=action)


def copyable(label: str, text: str, rows: int = 2) -> Html:
    """Always selectable, since a frame may be refused the clipboard."""
    box = h("textarea", text, readonly=True, rows=rows, aria_label=label, spellcheck="false")
    copy = h("button", "Copy", type="button", data_copy=True, aria_label=f"Copy {label[0].lower()}{label[1:]}")
    return h("div.copyable", h("span.label", label), box, copy)


def row(*children: Child) -> Html:
    return h("div.row", children)


def toolbar(*children: Child, reset: bool = True) -> Html:
    """The demo's first row, with Reset and Share at its end."""
    ending = h("div.ending", reset and button("Reset", "reset"), button("Share", "share"))
    return h("div.row.toolbar", children, ending)


def more(*children: Child, label: str = "More") -> Html:
    return h("details.more", h("summary", label), h("div.settings", children), data_control="more", id="more")


def status(state: DemoState, sentence: Child, arithmetic: Child = None) -> Html:
    """What just happened and why. Screen readers hear it, except while it changes with every picture."""
    spoken = h("p", sentence, role="status", aria_live="off" if state.running else "polite")
    return h("div.status.result", arithmetic and h("p.arithmetic", arithmetic), spoken, id="status")


def legend(*entries: tuple[str, Child]) -> Html:
    """Each key is CSS classes for a colour and a shape, such as "negative.dashed" or "positive.circle"."""
    return h("div.legend", [h("span", h(f"i.key.{key}"), text) for key, text in entries])
