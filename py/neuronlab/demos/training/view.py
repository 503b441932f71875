"""Three neurons side by side, or one with its whole arithmetic."""

from math import ceil

from neuronlab.core.rules import RULES
from neuronlab.demos.training import progress, words
from neuronlab.demos.training.arena import HIGH, WIDE, Arena
from neuronlab.demos.training.commentary import commentary
from neuronlab.demos.training.learner import Snapshot
from neuronlab.demos.training.novikoff import mistake_bound
from neuronlab.demos.training.progress import LOSS, PASSES, Progress
from neuronlab.demos.training.state import State
from neuronlab.demos.training.working import full_working, short_working
from neuronlab.ui import controls
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, Html, aria, h, symbol
from neuronlab.ui.numbers import NO_ANSWER, number, percent, readout, vector
from neuronlab.ui.player import player
from neuronlab.ui.view import DemoView

KEYS = (
    ("positive.circle", "label 1 (or +1)"),
    ("negative.triangle", "label 0 (or −1)"),
    ("gold.ring", "current"),
    ("ink", "boundary"),
    ("muted.faint", "earlier ones"),
    ("muted.square", "mistakes in each pass"),
)
LEGEND, LEGEND_WITH_FLIPS = controls.legend(*KEYS), controls.legend(*KEYS, ("diamond", "label flipped"))
PLOTS = ("first-neuron", "second-neuron", "third-neuron", *(f"neuron-{n + 1}" for n in range(3, len(RULES))))


def _score(label: str, value: str) -> Html:
    return h("p.score", h("span", label, " "), h("b", value))


def _loss(so_far: Progress) -> Html:
    loss = so_far.loss[-1]
    return _score("Loss", number(loss, 4 if loss < 0.01 else 3 if loss < 10 else 0))


def _working(lines: list[Child]) -> Html:
    return h("div.working.result", [h("p", line) for line in lines if line])


class View(DemoView[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        axes = Axis("", -WIDE, WIDE), Axis("", -HIGH, HIGH)
        self._arenas = [Arena(self.chart(name, *axes)) for name in PLOTS]
        self._charts = (
            progress.MistakesChart(self.chart("mistakes", PASSES, Axis("Mistakes", 0, 10), aspect=1.45)),
            progress.LossChart(self.chart("loss", PASSES, LOSS, aspect=1.45)),
        )
        self._settings: tuple[object, Html] = None, Html()

    def render(self) -> Child:
        state = self.state
        if len(state.snapshots) == 1:
            stage = self._alone(self._arenas[0], state.snapshots[0])
        else:
            stage = h("div.lanes", map(self._lane, self._arenas, state.snapshots), id="lanes")
        legend = LEGEND_WITH_FLIPS if state.experiment.is_flipped.any() else LEGEND
        return [
            self._toolbar(),
            h("div.stage.stale" if state.catching_up else "div.stage", stage, legend),
            controls.status(state, self._sentence()),
            self._settings_row(),
        ]

    def _toolbar(self) -> Html:
        state = self.state
        seen = min(state.at, state.last)
        caption = ["example ", readout("examples", seen, 0), f" · pass {max(1, ceil(seen / state.experiment.size))}"]
        one_pass = controls.button("One pass", "one_pass", repeats=True, aria_disabled=aria(state.at >= state.last))
        return controls.toolbar(controls.menu(state, "rule"), player(state, one_pass, caption=caption, high=state.upto))

    def _sentence(self) -> str:
        state = self.state
        if not state.catching_up:
            return commentary(state.experiment, state.snapshots)
        shares = [min(1, run.furthest / max(1, min(state.at, run.end))) for run in state.runs]
        return words.REPLAYING.format(goal=state.at, share=percent(sum(shares) / len(shares)))

    def _plane(self, arena: Arena, snapshot: Snapshot) -> Html:
        state, learner = self.state, snapshot.learner
        arena.show_data(state.experiment, state.heldout, state.chosen)
        arena.show_snapshot(snapshot)
        w, b, right = vector(snapshot.weights[:-1]), number(snapshot.weights[-1]), percent(snapshot.accuracy)
        description = words.PLANE.format(rule=learner.rule.label, w=w, b=b, right=right, size=learner.size)
        if state.tool == "move":
            return arena.chart.place(description, "drag", handles=state.experiment.points.X.tolist())
        return arena.chart.place(description, "drag", taps=True)

    def _heading(self, snapshot: Snapshot) -> Html:
        learner = snapshot.learner
        title, note = learner.rule.label, learner.rule.formula
        if self.state.rule == "starts":
            title, note = f"From {vector(learner.start[:-1])}", "perceptron"
        if snapshot.has_ended:
            note = h("span.flag", "diverged" if learner.run.diverged else f"stopped: pass {snapshot.passes:,}")
        return h("h2", title, " ", h("small", note))

    def _accuracies(self, snapshot: Snapshot) -> Child:
        held_out = self.state.experiment.held_out_accuracy(snapshot.weights)
        return [
            _score("Training", percent(snapshot.accuracy)),
            _score("Held out", NO_ANSWER if held_out is None else percent(held_out)),
        ]

    def _bound(self, snapshot: Snapshot) -> str:
        best, learner = self.state.experiment.separation, snapshot.learner
        # A bound of exactly 5 may come out as 4.9999999.
        return f"{int(mistake_bound(best, learner.start, learner.eta) + 1e-6):,}" if best else "none"

    def _lane(self, arena: Arena, snapshot: Snapshot) -> Html:
        so_far = Progress.of(snapshot)
        mistakes = [_score("Mistakes", number(so_far.mistakes[-1:].sum())), progress.mistakes_sparkline(so_far)]
        if self.state.rule == "starts":
            middle = [_score("In all", f"{snapshot.mistakes:,}"), _score("Bound", self._bound(snapshot))]
        else:
            middle = [_loss(so_far), progress.loss_sparkline(so_far)]
        return h(
            "div.lane",
            self._heading(snapshot),
            self._plane(arena, snapshot),
            h("div.scores.result", [h("div", part) for part in (mistakes, middle, self._accuracies(snapshot))]),
            _working(short_working(snapshot, self.state.experiment.has_bias)),
        )

    def _alone(self, arena: Arena, snapshot: Snapshot) -> Html:
        so_far = Progress.of(snapshot)
        mistakes = _score("Mistakes in all", f"{snapshot.mistakes:,}")
        more = (
            _score("Novikoff’s bound", self._bound(snapshot)) if snapshot.learner.rule.needs_mistakes else _loss(so_far)
        )
        return h(
            "div.alone.three-inputs" if self.state.product else "div.alone",
            self._heading(snapshot),
            self._plane(arena, snapshot),
            _working(full_working(snapshot, self.state.experiment.has_bias)),
            h("div.charts", [chart.render(so_far) for chart in self._charts]),
            h("div.totals.result", self._accuracies(snapshot), mistakes, more),
            id="alone",
        )

    def _settings_row(self) -> Html:
        """Most of the markup, and it holds still during a run, so it is written only when it changes."""
        state = self.state
        key = (state.settings, state.data, state.data_sets, state.heldout, state.tool, state.point, state.speed)
        if key != self._settings[0]:
            first = [
                controls.menu(state, "data", state.data_sets),
                controls.slider(state, "eta", ["Learning rate ", symbol("η")]),
                controls.slider(state, "flip"),
                controls.menu(state, "speed"),
            ]
            self._settings = key, h("div.row.choices", first, controls.more(self._more()))
        return self._settings[1]

    def _more(self) -> Child:
        state = self.state
        own, starts = state.settings.data == "own", state.rule == "starts"
        neuron: Child = [
            not starts and [h("div.row", "Start", controls.segments(state, "start")), controls.checkbox(state, "bias")],
            starts and h("p.note", words.STARTS_NOTE),
            controls.checkbox(state, "product"),
            h("div.row", controls.button("New start", "redraw", "guess", repeats=True, data_control="guess")),
        ]
        data = [
            controls.slider(state, "size", disabled=own),
            controls.slider(state, "gap", "Gap between the two clouds", disabled=state.data != "clouds"),
            controls.checkbox(state, "heldout"),
            controls.row(
                controls.button(
                    "New points", "redraw", "seed", repeats=True, data_control="seed", aria_disabled=aria(own)
                ),
                controls.button("New order", "redraw", "order", repeats=True, data_control="order"),
            ),
        ]
        edits = [
            controls.segments(state, "tool"),
            controls.slider(state, "point", "Or choose one by number", high=state.experiment.size),
            h("div.pair", [controls.slider(state, name, disabled=not state.point) for name in ("x1", "x2")]),
            controls.row(
                controls.button("New ●", "add", 1, aria_label="New circle"),
                controls.button("New ▲", "add", 0, aria_label="New triangle"),
                controls.button("Delete it", "remove", aria_disabled=aria(not state.point)),
            ),
        ]
        groups: dict[str, Child] = {"The neuron": neuron, "The data": data, "Edit points in the picture": edits}
        return [h("div.stack", h("h2", title), group) for title, group in groups.items()]
