"""Native controls for a State's fields and actions. `data-control` is the name by which `hide=` removes one."""

import json
from collections.abc import Mapping
from typing import Any

from neuronlab.ui.fields import typed_number
from neuronlab.ui.html import Child, Html, aria, h
from neuronlab.ui.numbers import number, sign_of
from neuronlab.ui.state import DemoState

# A view does not know the history, so the app puts its buttons here.
HISTORY_PLACE = Html("<!--history-->")


def calls(action: str, *arguments: object) -> dict[str, Any]:
    """Attributes that make any element call an action. An input passes its value as the last argument."""
    return {"data_action": action, "data_arguments": json.dumps(arguments) if arguments else None}


def number_box(
    label: str, text: str, *, low: float | None = None, high: float | None = None, **attributes: object
) -> Html:
    """Give it a field's `name`, or `calls`. It sends its text on Enter or on being left: read it with `typed_number`.

    It is a text box, since a browser's own number box drops a comma or a true minus sign as it is typed.
    """
    return h(
        "input.number",
        type="text",
        role="spinbutton",
        # A phone's keypad for decimals has no minus sign.
        inputmode="decimal" if low is not None and low >= 0 else None,
        value=text,
        aria_label=label,
        aria_valuenow=typed_number(text),
        aria_valuemin=low,
        aria_valuemax=high,
        autocomplete="off",
        spellcheck="false",
        style=f"--digits:{min(max(len(text), 2), 10)}",
        **attributes,
    )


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
        name=name,
        disabled=disabled,
        autocomplete="off",
    )
    box = typed and number_box(f"Value of {spoken}", shown, low=low, high=high, name=name, disabled=disabled)
    span = (last - first) or 1
    return h(
        f"div.slider{'.inline' * inline}{f'.{sign_of(value)}' * signed}",
        h("span.label", label or field.label),
        h("span.value", box, typed and field.unit),
        track,
        data_control=name,
        style=f"--origin:{min(max(0, -first / span), 1):.3f};--at:{(position - first) / span:.3f}",
    )


def menu(state: DemoState, name: str, options: Mapping[str, str] | None = None, in_use: str = "") -> Html:
    """A drop-down list, for a Choice or for a Text whose options are known only at run time, as is the one `in_use`."""
    field, value = state.fields()[name], in_use or getattr(state, name)
    listed = (field.options if options is None else options).items()
    choices = [h("option", text, value=key, selected=key == value) for key, text in listed]
    select = h("select", choices, name=name, aria_label=field.label, autocomplete="off")
    return h("label.menu", h("span", field.label), select, data_control=name)


def select(label: str, options: Mapping[str, str], value: str, action: str, *arguments: object) -> Html:
    """A drop-down list for what is no field."""
    choices = [h("option", text, value=key, selected=key == value) for key, text in options.items()]
    return h("select", choices, aria_label=label, autocomplete="off", **calls(action, *arguments))


def segments(state: DemoState, name: str) -> Html:
    """Buttons side by side: one of a Choice, or any of a Choices."""
    field, value = state.fields()[name], getattr(state, name)
    kind, chosen = ("checkbox", value) if isinstance(value, list) else ("radio", [value])
    options = [
        h("label", h("input", type=kind, name=name, value=key, checked=key in chosen, autocomplete="off"), text)
        for key, text in field.options.items()
    ]
    role = "radiogroup" if kind == "radio" else "group"
    return h(f"div.segments.{kind}", options, role=role, aria_label=field.label, data_control=name)


def checkbox(state: DemoState, name: str, label: Child = None) -> Html:
    box = h("input", type="checkbox", name=name, checked=getattr(state, name), autocomplete="off")
    return h("label.check", box, h("span", label or state.fields()[name].label), data_control=name)


def entry_box(label: str, text: str, rows: int = 1, **attributes: object) -> Html:
    """For text that is no field: give it `calls`, with arguments that say what the text belongs to."""
    shared = {"aria_label": label, "autocomplete": "off", "dir": "auto", **attributes}
    # HTML drops a textarea's first newline.
    box = h("textarea", f"\n{text}", rows=rows, **shared) if rows > 1 else h("input", value=text, **shared)
    return h("label.text", h("span", label), box, data_control=attributes.get("name"))


def text_box(state: DemoState, name: str, rows: int = 1) -> Html:
    return entry_box(state.fields()[name].label, getattr(state, name), rows, name=name)


def button(
    label: Child, action: str, *arguments: object, primary: bool = False, repeats: bool = False, **attributes: object
) -> Html:
    """A double click presses it once, unless it `repeats`, as Step does."""
    shared = {"data_control": action, "data_repeats": repeats, **calls(action, *arguments)}
    return h("button.primary" if primary else "button", label, type="button", **shared | attributes)


def history_buttons(can_undo: bool, can_redo: bool) -> Html:
    def arrow(name: str, is_possible: bool) -> Html:
        drawing = h("svg", h("path", d="M6 2 2 6l4 4M2 6h8a4 4 0 0 1 0 8H7"), viewBox="0 0 16 16", aria_hidden="true")
        named = {"aria_label": name, "title": name, "aria_disabled": aria(not is_possible), "data_control": None}
        return button(drawing, name.lower(), primary=False, repeats=True, **named)

    return h("div.history", arrow("Undo", can_undo), arrow("Redo", can_redo), data_control="undo")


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


def ending(reset: bool = True) -> Html:
    """Undo, Redo, Reset and Share."""
    return h(
        "div.ending", HISTORY_PLACE, reset and button("Reset", "reset"), button("Share", "share"), data_part="ending"
    )


def toolbar(*children: Child, reset: bool = True) -> Html:
    """The demo's first row."""
    return h("div.row.toolbar", children, ending(reset))


def more(*children: Child, label: str = "More") -> Html:
    return h("details.more", h("summary", label), h("div.settings", children), data_control="more", id="more")


def status(state: DemoState, sentence: Child, arithmetic: Child = None) -> Html:
    """What just happened and why. Screen readers hear it, except while it changes with every picture."""
    spoken = h("p", sentence, role="status", aria_live="off" if state.running else "polite")
    return h(
        "div.status.result",
        arithmetic and h("p.arithmetic", arithmetic, data_part="arithmetic"),
        spoken,
        id="status",
        data_part="status",
    )


def legend(*entries: tuple[str, Child]) -> Html:
    """Each key is CSS classes for a colour and a shape, such as "negative.dashed" or "positive.circle"."""
    return h("div.legend", [h("span", h(f"i.key.{key}"), text) for key, text in entries])
