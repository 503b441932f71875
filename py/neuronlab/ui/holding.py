"""Keeps the settings that an embed hides, or a task locks, as they are, whichever other control would change them."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from neuronlab.ui.fields import Refused
from neuronlab.ui.state import DemoState

FIXED = "“{control}” is fixed here, and this would change it."


@contextmanager
def holding_hidden(state: DemoState, cause: str) -> Iterator[None]:
    """Around the setting of a field, or an action, called `cause`.

    Reset and another setting, such as a story or a view, change all that they can. Any other button is refused, since
    half a preset would mislead.
    """
    fields = state.fields()
    names = sorted(state.held_against(cause), key=list(fields).index)
    held, link = {name: getattr(state, name) for name in names}, names and state.link()
    yield
    moved = [name for name in held if getattr(state, name) != held[name]]
    if moved and cause not in (*fields, "reset"):
        raise Refused(FIXED.format(control=fields[moved[0]].label))
    for name in moved:
        # Another table may have no such column.
        with suppress(Refused):
            state.set_field(name, fields[name].spell(held[name]))
    if moved and cause in fields and state.link() == link:
        raise Refused(FIXED.format(control=fields[moved[0]].label))
