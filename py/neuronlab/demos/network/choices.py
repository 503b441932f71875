"""The controls under the network as it learns."""

from neuronlab.demos.network import words
from neuronlab.demos.network.settings import OWN_DATA, SHORTEST_SLIDER
from neuronlab.demos.network.state import State
from neuronlab.tables.work import ACCEPTED, MOST_BYTES
from neuronlab.ui import controls
from neuronlab.ui.html import Child, Html, h

USUAL = (
    f"at=0&upto={SHORTEST_SLIDER}&edits=&g=tanh&eta=0.1&batch=10&decay=0&noise=0&size=200&start=random&seed=0&guess=0"
    "&speed=medium"
)
PRESETS = {
    "Solve the spiral": "data=spiral&layers=8,8&speed=fast",
    "Fit a curve": "data=curve&layers=4",
    "Learn the noise": "data=circle&layers=8,8&size=30&noise=0.3&speed=fast",
    "Kill some ReLUs": "data=circle&layers=6,4&g=relu&eta=1",
}
DOWNLOADS = {"weights.csv": "Weights (CSV)", "network.py": "NumPy script"}


def choices(state: State) -> Html:
    is_own = state.data in OWN_DATA
    presets = [
        controls.button(name, "choose", f"{USUAL}&{settings}", data_control="presets")
        for name, settings in PRESETS.items()
    ]
    groups: dict[str, Child] = {
        words.THE_DATA: [
            controls.slider(state, "noise", disabled=is_own),
            controls.slider(state, "size", disabled=is_own),
            state.data != "own"
            and controls.row(controls.button(words.NEW_POINTS, "redraw", "seed", repeats=True, data_control="seed")),
        ],
        words.THE_WEIGHTS: [
            controls.slider(state, "decay"),
            controls.segments(state, "start"),
            controls.row(controls.button(words.NEW_START, "redraw", "guess", repeats=True, data_control="guess")),
        ],
        words.PRESETS: [
            controls.row(presets),
            h("h2", words.TAKE_AWAY),
            controls.row([controls.button(label, "download", name) for name, label in DOWNLOADS.items()]),
        ],
    }
    more = controls.more([h("div.stack", h("h2", title), group) for title, group in groups.items()])
    return h(
        "div.row.choices",
        controls.menu(state, "data"),
        controls.menu(state, "g"),
        controls.slider(state, "eta", words.RATE),
        controls.slider(state, "batch"),
        controls.menu(state, "speed"),
        more,
        id="choices",
    )


def data_row(state: State) -> Child:
    """The student's own points or table need controls of their own."""
    if state.data == "own":
        by_keyboard = [
            controls.button(label, "use_tool", tool, state.x1, state.x2) for tool, label in words.AT_THIS_PLACE.items()
        ]
        place = [controls.slider(state, name) for name in ("x1", "x2")]
        return h("div.row.own", controls.segments(state, "tool"), place, by_keyboard, id="own")
    if state.data != "table":
        return None
    row: list[Child] = [controls.file_button(words.CHOOSE_FILE, "upload", accept=ACCEPTED, limit=MOST_BYTES)]
    if columns := state.columns:
        row += [controls.menu(state, name, options, columns.chosen[name]) for name, options in columns.options.items()]
        row.append(bool(columns.examples) and h("p.note", columns.note))
    return h("div.row.own", row, id="own")
