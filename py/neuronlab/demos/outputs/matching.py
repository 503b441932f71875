"""Four questions, each to be given the kind of output that can answer it."""

from neuronlab.demos.outputs import words
from neuronlab.demos.outputs.state import State
from neuronlab.ui import controls
from neuronlab.ui.html import Child, h


def matching(state: State) -> Child:
    chosen = {name: getattr(state, name) for name in words.QUESTIONS}
    rows = [
        h("div.asked", controls.menu(state, name), h("p.note.result", words.CAN_SAY[kind]))
        for name, kind in chosen.items()
    ]
    count = sum(kind != "none" for kind in chosen.values())
    sentence = words.SOME_CHOSEN if count < len(rows) else words.SOME_FIT if state.misfits else words.ALL_FIT
    return [h("div.questions", rows), controls.status(state, sentence.format(count=count, misfits=state.misfits))]
