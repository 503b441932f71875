"""Keeps the settings that an embed hides as they are, whichever other control would change them."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from neuronlab.ui.fields import Refused
from neuronlab.ui.state import DemoState

FIXED = "“{control}” is fixed here, and this would change it."
# Reset returns to the teacher's settings, each view has its own, and Run or Sweep plays a setting through.
EXEMPT = ("reset", "view", "run", "sweep")


@contextmanager
def holding_hidden(state: DemoState, cause: str) -> Iterator[None]:
    """Around the setting of a field, or an action, called `cause`.

    Another setting, such as a story, changes all that it can. A button is refused, since half a preset would mislead.
    """
    fields = state.fields()
    names = [] if cause in EXEMPT else sorted(state.held_settings, key=list(fields).index)
    held, link = {name: getattr(state, name) for name in names}, names and state.link()
    yield
    moved = [name for name in held if getattr(state, name) != held[name]]
    for name in moved if cause in fields else ():
        # Another table may have no such column.
        with suppress(Refused):
            state.set_field(name, fields[name].spell(held[name]))
    if moved and (cause not in fields or state.link() == link):
        raise Refused(FIXED.format(control=fields[moved[0]].label))
