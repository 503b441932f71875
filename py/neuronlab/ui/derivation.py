"""A fold that derives a gradient, line by line, with the numbers of the example in hand."""

from collections.abc import Callable
from functools import cache

from neuronlab.ui import controls
from neuronlab.ui.html import Child, Html, aria, h, say
from neuronlab.ui.state import DemoState

READING = "Read ∂ℓ/∂*w* as “the slope of the loss ℓ as *w* alone is nudged”."
CHAIN_RULE = "The **chain rule**: along a chain of effects, slopes multiply."


def line(reason: str, formula: str, numbers: Child) -> Html:
    return h("li", h("span", say(reason)), " ", h("span.maths", say(formula), " = ", numbers))


def fold_button(state: DemoState, name: str) -> Html:
    """For a Switch. Unlike a `details` element it tells Python, so a closed fold costs nothing while a run plays."""
    return _button(name, state.fields()[name].label, getattr(state, name))


@cache
def _button(name: str, label: str, is_open: bool) -> Html:
    marks = {"aria_expanded": aria(is_open), "data_control": name, "class_": "fold", "id": f"{name}-fold"}
    return controls.button(label, "choose", f"{name}={int(not is_open)}", primary=False, repeats=False, **marks)


def fold(state: DemoState, name: str, content: Callable[[], Child]) -> Child:
    return getattr(state, name) and h("div.derivation.result", content(), data_part=name)
