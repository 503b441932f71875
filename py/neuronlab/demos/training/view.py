"""Three neurons side by side, or one with its whole arithmetic."""

from collections.abc import Callable
from math import ceil

from neuronlab.core.rules import RULES
from neuronlab.demos.training import progress, words
from neuronlab.demos.training.arena import HIGH, WIDE, Arena
from neuronlab.demos.training.commentary import commentary, next_example
from neuronlab.demos.training.deriving import derivation
from neuronlab.demos.training.learner import Snapshot
from neuronlab.demos.training.novikoff import mistake_bound
from neuronlab.demos.training.progress import LOSS, PASSES, Progress
from neuronlab.demos.training.state import DATA, State
from neuronlab.demos.training.working import first_working, full_working, short_working
from neuronlab.ui import controls
from neuronlab.ui.chart import Axis
from neuronlab.ui.derivation import fold, fold_button
from neuronlab.ui.html import Child, Html, aria, h, join, symbol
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
# A task's legend has only the marks that are on show.
FIRST_KEYS = (("positive.circle", "should fire"), ("negative.triangle", "should not"), *KEYS[2:5])
NEXT_KEY, CHOSEN_KEY, JUMP_KEY = ("frame", "next"), ("frame", "chosen"), ("purple.dashed", "last change")
READY_MADE = {name: label for name, label in DATA.items() if name != "own"}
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
        self._folded: tuple[object, Html] = None, Html()

    def render(self) -> Child:
        state = self.state
        if state.on_show is not None:
            return self._in_a_task()
        if len(state.snapshots) == 1:
            stage = self._alone(self._arenas[0], state.snapshots[0])
        else:
            stage = h("div.lanes", map(self._lane, self._arenas, state.snapshots), id="lanes")
        legend = LEGEND_WITH_FLIPS if state.experiment.is_flipped.any() else LEGEND
        return [
            self._toolbar(),
            h("div.stage.stale" if state.catching_up else "div.stage", stage, legend),
            self._outcome(),
            self._settings_row(),
        ]

    def _outcome(self) -> Child:
        state = self.state
        return [
            h("div.row.outcome", controls.status(state, self._sentence()), fold_button(state, "derivation")),
            fold(state, "derivation", lambda: derivation(state.snapshots)),
        ]

    def _in_a_task(self) -> Child:
        """Only the plane and what the task has taught so far, with the controls beside it."""
        state, (first, *others) = self.state, self.state.snapshots
        extras = {NEXT_KEY: state.upcoming, CHOSEN_KEY: state.shows("point"), JUMP_KEY: state.shows("jump")}
        keys = controls.legend(*FIRST_KEYS, *(key for key, is_shown in extras.items() if is_shown))
        if others:
            lanes = [
                h("div.lane", self._heading(snapshot), self._plane(arena, snapshot), self._right(snapshot))
                for arena, snapshot in zip(self._arenas, state.snapshots, strict=False)
            ]
            data = controls.row(controls.menu(state, "data", READY_MADE), keys)
            return [controls.toolbar(), h("div.stage.guided", data, h("div.lanes", lanes)), self._outcome()]
        if state.shows("passes"):
            detail = self._charts[0].render(Progress.of(first))
        else:
            detail = _working(
                (full_working if state.shows("error") else first_working)(first, state.experiment.has_bias)
            )
        caption = ["example ", readout("examples", first.seen, 0)]
        handles = [
            controls.row(player(state, caption=caption, high=max(first.seen, 2 * first.learner.size))),
            h("div.abreast", self._point_sliders()),
        ]
        return [
            controls.toolbar(),
            h(
                "div.stage.guided.one",
                h("div.titled", self._plane(self._arenas[0], first), keys),
                h("div.stack", handles, detail, self._right(first)),
            ),
            self._outcome(),
        ]

    def _right(self, snapshot: Snapshot) -> Html:
        return _score("Points right", self._share_right(snapshot))

    def _share_right(self, snapshot: Snapshot) -> str:
        """In a task, a neuron with no boundary yet gets nothing right: every point is a tie."""
        return percent(snapshot.accuracy if snapshot.weights.any() or self.state.on_show is None else 0)

    def _point_sliders(self) -> list[Html]:
        state = self.state
        by_number = controls.slider(state, "point", "Point number", high=state.experiment.size)
        return [by_number, *(controls.slider(state, name, disabled=not state.point) for name in ("x1", "x2"))]

    def _toolbar(self) -> Html:
        state = self.state
        seen = min(state.at, state.last)
        caption = ["example ", readout("examples", seen, 0), f" · pass {max(1, ceil(seen / state.experiment.size))}"]
        one_pass = controls.button("One pass", "one_pass", repeats=True, aria_disabled=aria(state.at >= state.last))
        return controls.toolbar(controls.menu(state, "rule"), player(state, one_pass, caption=caption, high=state.upto))

    def _sentence(self) -> str:
        state = self.state
        if not state.catching_up:
            said = state.in_turn("said", lambda: commentary(state.experiment, state.snapshots, state.shows("passes")))
            return f"{said} {next_example(state.snapshots[0])}" if state.upcoming else said
        shares = [min(1, run.furthest / max(1, min(state.at, run.end))) for run in state.runs]
        return words.REPLAYING.format(goal=state.at, share=percent(sum(shares) / len(shares)))

    def _plane(self, arena: Arena, snapshot: Snapshot, figures: Callable[[Snapshot], Child] = lambda _: None) -> Html:
        state = self.state
        arena.show_data(
            state.experiment, state.heldout, state.chosen or (snapshot.upcoming[0] if state.upcoming else None)
        )
        arena.show_snapshot(snapshot)
        arena.show_jump(snapshot if state.on_show and state.shows("jump") else None)
        return state.in_turn(arena, lambda: join(self._place(arena, snapshot), figures(snapshot)))

    def _place(self, arena: Arena, snapshot: Snapshot) -> Html:
        state, learner = self.state, snapshot.learner
        arena.show_trail(snapshot)
        w, b, right = vector(snapshot.weights[:-1]), number(snapshot.weights[-1]), self._share_right(snapshot)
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
        return h("div.lane", self._heading(snapshot), self._plane(arena, snapshot, self._lane_figures))

    def _lane_figures(self, snapshot: Snapshot) -> Html:
        so_far = Progress.of(snapshot)
        mistakes = [_score("Mistakes", number(so_far.mistakes[-1:].sum())), progress.mistakes_sparkline(so_far)]
        if self.state.rule == "starts":
            middle = [_score("In all", f"{snapshot.mistakes:,}"), _score("Bound", self._bound(snapshot))]
        else:
            middle = [_loss(so_far), progress.loss_sparkline(so_far)]
        return join(
            h("div.scores.result", [h("div", part) for part in (mistakes, middle, self._accuracies(snapshot))]),
            _working(short_working(snapshot, self.state.experiment.has_bias)),
        )

    def _alone(self, arena: Arena, snapshot: Snapshot) -> Html:
        state = self.state
        return h(
            "div.alone.three-inputs" if state.product else "div.alone",
            self._heading(snapshot),
            self._plane(arena, snapshot, lambda now: _working(full_working(now, state.experiment.has_bias))),
            state.in_turn("progress", lambda: self._progress(snapshot)),
            id="alone",
        )

    def _progress(self, snapshot: Snapshot) -> Html:
        so_far = Progress.of(snapshot)
        mistakes = _score("Mistakes in all", f"{snapshot.mistakes:,}")
        more = (
            _score("Novikoff’s bound", self._bound(snapshot)) if snapshot.learner.rule.needs_mistakes else _loss(so_far)
        )
        return join(
            h("div.charts", [chart.render(so_far) for chart in self._charts]),
            h("div.totals.result", self._accuracies(snapshot), mistakes, more),
        )

    def _settings_row(self) -> Html:
        """Most of the markup, and it holds still during a run, so it is written only when it changes."""
        state = self.state
        marks = (state.heldout, state.upcoming, state.tool, state.point)
        # The fold is the largest part, and the sliders beside it do not change it.
        folded = (state.settings._replace(eta=0, flip=0), state.data, marks)
        if folded != self._folded[0]:
            self._folded = folded, controls.more(self._more())
        key = (folded, state.eta, state.flip, state.data_sets, state.speed)
        if key != self._settings[0]:
            first = [
                controls.menu(state, "data", state.data_sets),
                controls.slider(state, "eta", ["Learning rate ", symbol("η")]),
                controls.slider(state, "flip"),
                controls.menu(state, "speed"),
            ]
            self._settings = key, h("div.row.choices", first, self._folded[1])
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
            controls.checkbox(state, "upcoming"),
            controls.row(
                controls.button(
                    "New points", "redraw", "seed", repeats=True, data_control="seed", aria_disabled=aria(own)
                ),
                controls.button("New order", "redraw", "order", repeats=True, data_control="order"),
            ),
        ]
        by_number, *coordinates = self._point_sliders()
        edits = [
            controls.segments(state, "tool"),
            by_number,
            h("div.pair", coordinates),
            controls.row(
                controls.button("New ●", "add", 1, aria_label="New circle"),
                controls.button("New ▲", "add", 0, aria_label="New triangle"),
                controls.button("Delete it", "remove", aria_disabled=aria(not state.point)),
            ),
        ]
        groups: dict[str, Child] = {"The neuron": neuron, "The data": data, "Edit points in the picture": edits}
        return [h("div.stack", h("h2", title), group) for title, group in groups.items()]
