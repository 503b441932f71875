"""The run in pictures, one picture's way through the neuron, and two inputs that cancel noise."""

from functools import lru_cache

import numpy as np

from neuronlab.core.activations import sigmoid
from neuronlab.core.arrays import Array
from neuronlab.demos.faces import picker
from neuronlab.demos.faces.cancelling import Cancelling, cancel_noise
from neuronlab.demos.faces.readout import Reading, Readout
from neuronlab.demos.faces.state import State
from neuronlab.maths import geometry
from neuronlab.maths.pictures import WHITE, resized
from neuronlab.ui import controls, theme
from neuronlab.ui.chart import Axis, Chart
from neuronlab.ui.html import Child, Html, aria, h, symbol
from neuronlab.ui.layers import grey, signed
from neuronlab.ui.numbers import coloured, factor, number, percent, readout
from neuronlab.ui.plane import Plane
from neuronlab.ui.player import player
from neuronlab.ui.view import DemoView

# Between two pictures, as a share of one's width. The style sheet spaces their captions to match.
GAP = 0.08
FARTHEST_Z = 12
PLANE = geometry.Box(-4, 4, -4, 4)
WIDE_GAP = 0.15
cancelled = lru_cache(maxsize=4)(cancel_noise)


class Pair:
    """Two square pictures side by side, under their captions."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.pictures = [chart.picture(), chart.picture()]
        x, y = np.array([[0, 1, 1, 0, 0, np.nan], [0, 0, 1, 1, 0, np.nan]])
        chart.line(theme.LINE, 1.5).show([x, x + 1 + GAP], [y, y])

    def place(self, description: str, *captioned: tuple[Child, Array]) -> Html:
        for index, (_, pixels) in enumerate(captioned):
            self.pictures[index].show(pixels, index * (1 + GAP), 0, 1, 1)
        return h("div.pair", [h("h2", caption) for caption, _ in captioned], self.chart.place(description))


def in_colour(values: Array, side: int) -> Array:
    """Each picture has its own scale, with its strongest pixel at full colour."""
    return signed(values.reshape(side, side) / (np.abs(values).max() or 1))


def figure(label: Child, *value: Child) -> Html:
    return h("div", h("dt", label), h("dd", value))


class View(DemoView[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.upper, self.lower = (
            Pair(self.chart(name, Axis("", 0, 2 + GAP), Axis("", 0, 1))) for name in ("pictures", "weights")
        )
        self.curve = self.chart("accuracy", Axis("Passes", 0, 30), Axis("Right (%)", 0, 103, (0, 50, 100)), 2.9)
        self.baseline = self.curve.line(theme.MUTED, 1.5, "dotted")
        self.scores = [self.curve.line(theme.PURPLE, 2, "dashed"), self.curve.line(theme.GREEN, 2.5)]

        self.output = self.chart(
            "output", Axis("z", -FARTHEST_Z - 0.5, FARTHEST_Z + 0.5), Axis("p̂, and label", -0.1, 1.1, (0, 0.5, 1)), 3.3
        )
        sums = np.linspace(-FARTHEST_Z, FARTHEST_Z, 97)
        self.output.line(theme.MUTED, 1.5).show(sums, sigmoid(sums))
        self.output.line(theme.MUTED, 1.5, "dotted").show([0, 0], [-0.1, 1.1])
        self.classes = [self.output.points(theme.NEGATIVE, "triangle", 9), self.output.points(theme.POSITIVE, size=8)]
        self.probe = self.output.points(theme.GOLD, size=16)

        inputs = Axis("x₁ = signal + noise", PLANE.left, PLANE.right), Axis("x₂ = noise", PLANE.bottom, PLANE.top)
        self.plane = Plane(self.chart("two-inputs", *inputs), size=7)
        self.arrows = [self.plane.chart.arrows(theme.GREEN, 3, "dashed"), self.plane.chart.arrows(theme.INK)]

    def share_note(self) -> str:
        if self.state.unsaved or self.state.pictures == "own":
            return "The link holds the settings only. Your own pictures are never in it."
        return ""

    def render(self) -> Child:
        state, run = self.state, self.state.training
        views = controls.segments(state, "view")
        if state.view == "noise":
            return [controls.toolbar(views), self._two_inputs()]
        sources = [controls.menu(state, "pictures"), state.pictures == "digits" and controls.menu(state, "digits")]
        top = [controls.toolbar(views, sources), state.pictures == "own" and picker.set_pickers(state)]
        if run is None:
            return [top, picker.invitation(state)]
        settings = controls.row(
            controls.checkbox(state, "shuffle"),
            [controls.slider(state, name, inline=True) for name in ("size", "decay")],
            controls.more(
                controls.slider(state, "eta", ["Learning rate ", symbol("η")]),
                [controls.slider(state, name) for name in ("passes", "seed")],
                controls.menu(state, "speed"),
                h("p.note.wide", f"Source: {run.split.pictures.source}. The seed picks which fifth is held out."),
            ),
        )
        return [top, self._training(run) if state.view == "train" else self._one_picture(run), settings]

    def _stage(self, pictures: Child, *beside: Child) -> Html:
        key = controls.legend(("positive.square", "above zero"), ("negative.square", "below zero"))
        return h("div.stage", h("div.pictures", pictures, key), h("div.stack", beside), id="faces-stage")

    def _figures(self, run: Readout, training: float, held_out: float) -> Html:
        right = ["% ", h("span.note", "right")]
        return h(
            "dl.figures.result",
            figure(f"Training set of {run.per_pass:,}", readout("training", 100 * training, 1), right),
            figure(f"Held-out set of {len(run.split.held_out):,}", readout("heldout", 100 * held_out, 1), right),
            figure("Correlation", readout("correlation", run.correlation())),
        )

    def _training(self, run: Readout) -> Child:
        state, split = self.state, run.split
        side, names = split.pictures.side, split.pictures.names
        passes, *scores = np.array(run.curve(hurried=state.running)).T
        self.curve.rescale("x", 0, state.passes)
        self.baseline.show([0, state.passes], [100 * split.baseline] * 2)
        for line, score in zip(self.scores, scores, strict=True):
            line.show(passes, 100 * score)
        training, held_out = (score[-1] for score in scores)
        means = [
            (f"Mean “{name}”" if state.shuffle else f"Mean {name}", grey(mean.reshape(side, side)))
            for name, mean in zip(names, split.means, strict=True)
        ]
        pictures = [
            self.upper.place(f"The mean {names[0]} and the mean {names[1]} of the training set", *means),
            self.lower.place(
                f"The difference of the means, and the weights. Their correlation is {number(run.correlation())}.",
                ("Their difference", in_colour(split.difference, side)),
                (["Weights ", symbol("w")], in_colour(run.w, side)),
            ),
        ]
        position = f"pass {number(run.seen / run.per_pass, 1)} · {run.seen:,} seen"
        done = aria(state.at == state.last)
        one_pass = controls.button("One pass", "step", run.per_pass, data_control="pass", aria_disabled=done)
        stage = self._stage(
            pictures,
            controls.row(player(state, one_pass, caption=position)),
            self._figures(run, training, held_out),
            self.curve.place(f"Accuracy by pass: now {percent(training)} in training and {percent(held_out)} held out"),
            controls.legend(
                ("purple.dashed", "training"), ("green", "held out"), ("muted.dotted", "always the commoner label")
            ),
        )
        return [stage, controls.status(state, self._verdict(run, training, held_out))]

    def _verdict(self, run: Readout, training: float, held_out: float) -> Child:
        state = self.state
        if run.seen == 0:
            return f"All {len(run.w):,} weights and the bias are 0, so every picture gets p̂ = 0.5. Press Run or Step."
        if run.seen < run.per_pass:
            told = run.split.labels[run.order(0)[run.seen - 1]]
            change = "added to" if told else "taken from"
            return (
                f"The latest picture was labelled “{run.split.pictures.name(told)}”, so it was {change} the weights, "
                f"in proportion to the error. The bias is {number(run.b, 3)}."
            )
        count = len(run.split.held_out)
        exam = f"{round(held_out * count):,} of the {count:,} pictures that it never trained on"
        if state.shuffle:
            gap = f"The labels mean nothing. The neuron fits {percent(training)} of them, and correctly sorts {exam}. "
            stuck = training < 0.95 and not state.running and (state.decay or state.passes < 100)
            return [gap, controls.button("Let it memorise", "memorise") if stuck else "Any gap is pure memory."]
        scores = f"With {len(run.w):,} weights and a bias of {number(run.b)}, the neuron correctly sorts {exam}. "
        if training - held_out > WIDE_GAP:
            return [scores, "It does far better on its training set, so it has partly memorised it."]
        return [scores, "Press Run to watch it learn." if state.at == state.last else ""]

    def _show_by_sigmoid(self, z: Array, labels: Array) -> None:
        """At the height of their true labels, so that mistakes stand out on the wrong side of zero."""
        for label, layer in enumerate(self.classes):
            layer.show(np.clip(z[labels == label], -FARTHEST_Z, FARTHEST_Z), labels[labels == label])

    def _one_picture(self, run: Readout) -> Child:
        state, split = self.state, run.split
        side, names, row = split.pictures.side, split.pictures.names, split.held_out[state.picture - 1]
        image = split.pictures.images[row] if state.photo is None else resized(state.photo, side)
        reading, mistakes = run.read(image), len(run.mistakes())
        self._show_by_sigmoid(run.held_out_z(), split.labels[split.held_out])
        self.probe.show(np.clip(reading.z, -FARTHEST_Z, FARTHEST_Z), reading.p)
        title = f"Picture {state.picture}" if state.photo is None else "Your photo"
        pictures = [
            self.upper.place(
                f"{title}, and the input: that picture less the mean training picture",
                (title, grey(image / WHITE)),
                (["Less the mean: ", symbol("x")], in_colour(reading.x, side)),
            ),
            self.lower.place(
                f"The weights, and each times its pixel. The products add up to {number(reading.z - reading.b)}.",
                (["Weights ", symbol("w")], in_colour(reading.w, side)),
                (["Votes ", symbol("w"), " × ", symbol("x")], in_colour(reading.votes, side)),
            ),
        ]
        stage = self._stage(
            pictures,
            controls.row(
                controls.slider(state, "picture", inline=True, high=len(split.held_out)),
                controls.button(f"Next mistake ({mistakes:,})", "next_mistake", aria_disabled=aria(not mistakes)),
            ),
            self._figures(run, *run.curve(hurried=state.running)[-1][1:]),
            self.output.place(f"The sigmoid, and the held-out pictures. This one has z = {number(reading.z)}."),
            controls.row(
                controls.legend(
                    ("positive.circle", names[0]), ("negative.triangle", names[1]), ("gold.circle", "this picture")
                ),
                h("div.ending", picker.photo_picker()),
            ),
        )
        return [stage, self._reading(run, reading, split.labels[row] if state.photo is None else None)]

    def _reading(self, run: Readout, reading: Reading, truth: float | None) -> Html:
        name = run.split.pictures.name
        votes = [coloured(reading.votes_for), " + ", coloured(reading.votes_against)]
        arithmetic: Child = [
            [symbol("z"), " = ", votes, f" + {factor(reading.b)} ≈ ", h("b", number(reading.z)), "; "],
            [symbol("p̂"), " = σ(", symbol("z"), ") ≈ ", h("b", readout("probability", reading.p, 3))],
        ]
        if truth is None:
            judged = "Your photo stays in this browser."
        else:
            judged = "That is right." if truth == reading.label else f"That is a mistake: it is “{name(truth)}”."
        answer = ["Blue votes, orange votes and the bias add up to “", h("b", name(reading.label)), "”. ", judged]
        return controls.status(self.state, answer, arithmetic)

    def _two_inputs(self) -> Child:
        state = self.state
        result = cancelled(state.noise, state.second, state.seed)
        w, b = result.neuron.w, result.neuron.b
        self.plane.show_points(result.X, result.y)
        self.plane.show_neuron(w, b, PLANE)
        for arrow, vector in zip(self.arrows, (result.difference, w), strict=True):
            arrow.show(0, 0, *geometry.along(vector, 3))
        self._show_by_sigmoid(result.neuron.z(result.X), result.y)
        self.probe.clear()
        plane = [
            self.plane.chart.place(
                f"Two classes that differ along x₁ alone. The weights are {number(w[0])} and {number(w[1])}."
            ),
            controls.legend(("green.dashed", "direction of the signal"), ("ink", "direction of w")),
        ]
        beside = [
            controls.row(controls.slider(state, "noise", inline=True), controls.checkbox(state, "second")),
            self._signal_and_weights(result),
            self.output.place(f"The sigmoid, and both classes: {percent(result.held_out_accuracy)} held out are right"),
            controls.legend(("positive.circle", "class 1"), ("negative.triangle", "class 0")),
        ]
        terms = [[coloured(weight), " ", symbol("x", index), " + "] for index, weight in enumerate(w, 1)]
        score = ["Held out, it gets ", h("b", readout("heldout", 100 * result.held_out_accuracy, 1), "%"), " right."]
        return [
            h("div.stage", h("div.pictures", plane), h("div.stack", beside), id="faces-stage"),
            controls.status(state, [self._cause(w), score], [symbol("z"), " = ", terms, factor(b)]),
        ]

    def _cause(self, w: Array) -> str:
        if not self.state.second:
            return "Without input 2, the neuron cannot tell the signal from the noise that comes with it. "
        if w[1] < -w[0] / 4:
            return "Input 2 knows nothing about the class, but subtracting it cancels the noise in input 1. "
        return "There is little shared noise to cancel, so input 2 earns little weight. "

    def _signal_and_weights(self, result: Cancelling) -> Html:
        heads = [h("th", head, scope="col") for head in ("Input", "Difference of means", "Weight")]
        rows = [
            h("tr", h("th", symbol("x", i), scope="row"), h("td", number(signal)), h("td", number(weight)))
            for i, signal, weight in zip((1, 2), result.difference, result.neuron.w, strict=True)
        ]
        return h("table.result", h("thead", h("tr", heads)), h("tbody", rows))
