"""Three neurons side by side, or one with its whole arithmetic."""

from neuronlab.core.scores import accuracy
from neuronlab.demos.training import wording
from neuronlab.demos.training.arena import HIGH, WIDE, Arena
from neuronlab.demos.training.progress import LOSS, PASSES, Progress, ProgressCharts, loss_sparkline, mistakes_sparkline
from neuronlab.demos.training.state import State
from neuronlab.training.replay import Moment, Run
from neuronlab.ui import controls
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, Html, aria, h, symbol
from neuronlab.ui.numbers import NO_ANSWER, number, percent, readout, vector
from neuronlab.ui.player import player
from neuronlab.ui.view import DemoView

LEGEND = controls.legend(
    ("positive.circle", "label 1 (or +1)"),
    ("negative.triangle", "label 0 (or −1)"),
    ("gold.ring", "current"),
    ("ink", "boundary"),
    ("muted.faint", "earlier ones"),
    ("muted.square", "mistakes in each pass"),
)


def _score(label: str, value: str) -> Html:
    return h("p.score", h("span", label, " "), h("b", value))


def _loss(progress: Progress) -> Html:
    loss = progress.loss[-1]
    return _score("Loss", number(loss, 4 if loss < 0.01 else 3 if loss < 10 else 0) if loss < 1e5 else f"{loss:.0e}")


def _working(lines: list[Child]) -> Html:
    return h("div.working.result", [h("p", line) for line in lines if line])


class View(DemoView[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        axes = Axis("", -WIDE, WIDE), Axis("", -HIGH, HIGH)
        self._arenas = [Arena(self.chart(f"{place}-neuron", *axes)) for place in ("first", "second", "third")]
        self._progress = ProgressCharts(
            self.chart("mistakes", PASSES, Axis("Mistakes", 0, 10), aspect=1.45),
            self.chart("loss", PASSES, LOSS, aspect=1.45),
        )
        self._settings: tuple[object, Html] = None, Html()

    def render(self) -> Child:
        state = self.state
        neurons = list(zip(self._arenas, state.experiment.runs, state.moments, strict=False))
        if len(neurons) == 1:
            stage = self._alone(*neurons[0])
        else:
            stage = h("div.lanes", [self._lane(*neuron) for neuron in neurons], id="lanes")
        return [
            self._toolbar(),
            h(f"div.stage{'.stale' * state.replaying}", stage, LEGEND),
            controls.status(state, self._sentence()),
            self._settings_row(),
        ]

    def _toolbar(self) -> Html:
        state = self.state
        seen, size = min(state.at, state.last), len(state.experiment.points.y)
        caption = ["example ", readout("examples", seen, 0), f" · pass {max(1, -(-seen // size))}"]
        one_pass = controls.button("One pass", "one_pass", aria_disabled=aria(state.at >= state.last))
        return controls.toolbar(controls.menu(state, "rule"), player(state, one_pass, caption=caption, high=state.upto))

    def _sentence(self) -> str:
        state = self.state
        if not state.replaying:
            return wording.sentence(state.experiment, state.moments)
        runs = state.experiment.runs
        done = sum(min(1, run.replayed / max(1, min(state.at, run.end or state.at))) for run in runs) / len(runs)
        return f"Replaying the run up to example {state.at:,}: {percent(done)} done."

    def _plane(self, arena: Arena, run: Run, moment: Moment) -> Html:
        state, experiment = self.state, self.state.experiment
        arena.show_data(experiment.points, experiment.held_out if state.heldout else None, state.chosen)
        arena.show_moment(moment, ring=not run.has_ended(moment))
        right = percent(accuracy(run.labels, run.inputs @ moment.weights))
        weights = f"weights {vector(moment.weights[:-1])} and bias {number(moment.weights[-1])}"
        return arena.chart.place(f"{run.rule.label}: with {weights}, {right} of {run.size} points are right", "drag")

    def _heading(self, run: Run, moment: Moment) -> Html:
        title, note = run.rule.label, wording.ERRORS[run.rule]
        if self.state.rule == "starts":
            title, note = f"From {vector(run.start[:-1])}", "perceptron"
        if run.has_ended(moment):
            note = h("span.flag", "diverged" if run.diverged else f"stopped: pass {moment.seen // run.size:,}")
        return h("h2", title, " ", h("small", note))

    def _accuracies(self, run: Run, moment: Moment) -> Child:
        held_out = self.state.experiment.held_out_accuracy(moment.weights)
        return [
            _score("Training", percent(accuracy(run.labels, run.inputs @ moment.weights))),
            _score("Held out", NO_ANSWER if held_out is None else percent(held_out)),
        ]

    def _against_bound(self, run: Run, moment: Moment, labels: tuple[str, str]) -> Child:
        return map(_score, labels, (f"{moment.mistakes:,}", wording.bound(self.state.experiment, run)))

    def _lane(self, arena: Arena, run: Run, moment: Moment) -> Html:
        progress = Progress.of(run, moment)
        mistakes = [_score("Mistakes", number(progress.mistakes[-1:].sum())), mistakes_sparkline(progress)]
        if self.state.rule == "starts":
            middle = self._against_bound(run, moment, ("In all", "Bound"))
        else:
            middle = [_loss(progress), loss_sparkline(progress)]
        return h(
            "div.lane",
            self._heading(run, moment),
            self._plane(arena, run, moment),
            h("div.scores.result", [h("div", part) for part in (mistakes, middle, self._accuracies(run, moment))]),
            _working(wording.short_working(self.state.experiment, run, moment)),
        )

    def _alone(self, arena: Arena, run: Run, moment: Moment) -> Html:
        progress = Progress.of(run, moment)
        if run.rule.needs_mistakes:
            more = self._against_bound(run, moment, ("Mistakes in all", "Novikoff’s bound"))
        else:
            more = [_score("Mistakes in all", f"{moment.mistakes:,}"), _loss(progress)]
        return h(
            f"div.alone{'.three-inputs' * self.state.product}",
            self._heading(run, moment),
            self._plane(arena, run, moment),
            _working(wording.full_working(self.state.experiment, run, moment)),
            h("div.charts", self._progress.render(progress)),
            h("div.totals.result", self._accuracies(run, moment), more),
            id="alone",
        )

    def _settings_row(self) -> Html:
        """Most of the markup, and it holds still during a run, so it is written only when it changes."""
        state = self.state
        key = (state.settings, state.heldout, state.tool, state.point, state.speed)
        if key != self._settings[0]:
            first = [
                controls.menu(state, "data"),
                controls.slider(state, "eta", ["Learning rate ", symbol("η")]),
                controls.slider(state, "flip"),
                controls.menu(state, "speed"),
            ]
            self._settings = key, h("div.row.choices", first, controls.more(self._more()))
        return self._settings[1]

    def _more(self) -> Child:
        state = self.state
        own, starts = state.data == "own", state.rule == "starts"
        neuron: Child = [
            not starts and [h("div.row", "Start", controls.segments(state, "start")), controls.checkbox(state, "bias")],
            starts and h("p.note", "The three starts have no bias: one is at zero, and two are at random."),
            controls.checkbox(state, "product"),
            h("div.row", controls.button("New start", "redraw", "guess", data_control="guess")),
        ]
        data = [
            controls.slider(state, "size", disabled=own),
            controls.slider(state, "gap", "Gap between the two clouds", disabled=state.data != "clouds"),
            controls.checkbox(state, "heldout"),
            controls.row(
                controls.button("New points", "redraw", "seed", data_control="seed", aria_disabled=aria(own)),
                controls.button("New order", "redraw", "order", data_control="order"),
            ),
        ]
        edits = [
            controls.segments(state, "tool"),
            controls.slider(state, "point", "Or choose one by number", high=len(state.experiment.points.y)),
            h("div.pair", [controls.slider(state, name, disabled=not state.point) for name in ("x1", "x2")]),
            controls.row(
                controls.button("New ●", "add", 1, aria_label="New circle"),
                controls.button("New ▲", "add", 0, aria_label="New triangle"),
                controls.button("Delete it", "remove", aria_disabled=aria(not state.point)),
            ),
        ]
        groups: dict[str, Child] = {"The neuron": neuron, "The data": data, "Edit points in the picture": edits}
        return [h("div.stack", h("h2", title), group) for title, group in groups.items()]
