"""The run in pictures, one picture's way through the neuron, and two inputs that cancel noise."""

from functools import lru_cache

import numpy as np

from neuronlab.core.activations import TIE, sigmoid
from neuronlab.core.arrays import Array
from neuronlab.core.neuron import Neuron
from neuronlab.demos.faces import picker, words
from neuronlab.demos.faces.cancelling import OWN_NOISE, Cancelling, cancel_noise
from neuronlab.demos.faces.pieces import GAP, Pair, figure, in_colour, totals
from neuronlab.demos.faces.readout import Examples, Reading, Score, correlation
from neuronlab.demos.faces.state import OWN_SIDE, State
from neuronlab.maths import geometry
from neuronlab.maths.pictures import FEWEST_IN_A_SET, MOST_IN_A_SET, WHITE, resized
from neuronlab.ui import controls, theme
from neuronlab.ui.arithmetic import applied, equation, term
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, Html, aria, h, say, symbol
from neuronlab.ui.layers import grey
from neuronlab.ui.numbers import coloured, computed, factor, number, percent, readout
from neuronlab.ui.plane import Plane
from neuronlab.ui.player import player
from neuronlab.ui.view import DemoView

FARTHEST_Z = 12
PLANE = geometry.Box(-4, 4, -4, 4)
WIDE_GAP = 0.15
cancelled = lru_cache(maxsize=4)(cancel_noise)


class View(DemoView[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.upper, self.lower = (
            Pair(self.chart(name, Axis("", 0, 2 + GAP), Axis("", 0, 1))) for name in ("pictures", "weights")
        )
        self.curve = self.chart("accuracy", Axis("Passes", 0, 30), Axis("Right (%)", 0, 103, (0, 50, 100)), 2.9)
        self.baseline = self.curve.line(theme.MUTED, 1.5, "dotted")
        self.training, self.held_out = self.curve.line(theme.PURPLE, 2, "dashed"), self.curve.line(theme.GREEN, 2.5)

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
        return words.NOT_IN_LINK if self.state.uploads or self.state.pictures == "own" else ""

    def render(self) -> Child:
        state, examples = self.state, self.state.examples
        views = controls.segments(state, "view")
        if state.view == "noise":
            return [controls.toolbar(views), self._two_inputs()]
        sources = [controls.menu(state, "pictures"), state.pictures == "digits" and controls.menu(state, "digits")]
        top = [controls.toolbar(views, sources), state.pictures == "own" and picker.set_pickers(state)]
        if examples is None:
            invitation = words.INVITATION.format(fewest=FEWEST_IN_A_SET, most=MOST_IN_A_SET, side=OWN_SIDE)
            return [top, controls.status(state, invitation)]
        settings = controls.row(
            controls.checkbox(state, "shuffle"),
            [controls.slider(state, name, inline=True) for name in ("size", "decay")],
            controls.more(
                controls.slider(state, "eta", ["Learning rate ", symbol("η")]),
                [controls.slider(state, name) for name in ("passes", "seed")],
                controls.menu(state, "speed"),
                h("p.note.wide", words.SOURCE.format(source=examples.pictures.source)),
            ),
        )
        if state.on_show and "latest" in state.on_show:
            return [top, self._latest(examples)]
        stage = self._training(examples) if state.view == "train" else self._one_picture(examples)
        return [top, stage, settings] if state.on_show is None else [top, settings, stage]

    def _stage(self, pictures: Child, *beside: Child) -> Html:
        key = controls.legend(("positive.square", "above zero"), ("negative.square", "below zero"))
        return h("div.stage", h("div.pictures", pictures, key), h("div.stack", beside), id="faces-stage")

    def _latest(self, examples: Examples) -> Child:
        """Only the picture that was last learned, or else the first to come, beside the weights."""
        state, neuron = self.state, self.state.neuron
        [row] = examples.training[examples.places(state.runs[0].part(max(state.shown - 1, 0)))]
        name = examples.pictures.name(examples.labels[row])
        pair = self.upper.place(
            words.LATEST.format(name=name, count=state.shown),
            (
                say("Latest: “{name}”" if state.shown else "Next: “{name}”", name=name),
                grey(examples.pictures.images[row] / WHITE),
            ),
            (["Weights ", symbol("w")], in_colour(neuron.w, examples.pictures.side)),
        )
        return [
            controls.row(player(state, caption=f"Pictures seen: {state.shown:,}")),
            self._stage(pair),
            controls.status(state, self._verdict(examples, neuron, state.scored()[-1].score)),
        ]

    def _figures(self, examples: Examples, score: Score, likeness: float | None) -> Html:
        right = ["% ", h("span.note", "right")]
        return h(
            "dl.figures.result",
            figure(f"Training set of {len(examples.training):,}", readout("training", 100 * score.training, 1), right),
            figure(f"Held-out set of {len(examples.held_out):,}", readout("heldout", 100 * score.held_out, 1), right),
            self.state.shows("correlation") and figure("Correlation", readout("correlation", likeness)),
            data_part="scores",
        )

    def _training(self, examples: Examples) -> Child:
        state, neuron, moments = self.state, self.state.neuron, self.state.scored()
        side, names, per_pass = examples.pictures.side, examples.pictures.names, len(examples.training)
        score, likeness = moments[-1].score, correlation(neuron.w, examples.difference)
        passes = [moment.seen / per_pass for moment in moments]
        self.curve.rescale("x", 0, state.passes)
        self.baseline.clear()
        if state.shows("baseline"):
            self.baseline.show([0, state.passes], [100 * examples.baseline] * 2)
        self.training.show(passes, [100 * moment.score.training for moment in moments])
        self.held_out.show(passes, [100 * moment.score.held_out for moment in moments])
        means = [
            (say("Mean “{name}”", name=h("bdi", name)), grey(mean.reshape(side, side)))
            for name, mean in zip(names, examples.means, strict=True)
        ]
        pictures = [
            state.shows("means") and self.upper.place(words.MEANS.format(one=names[0], zero=names[1]), *means),
            self.lower.place(
                words.WEIGHTS.format(correlation=number(likeness)),
                (
                    "Their difference" if state.shows("means") else "Difference of means",
                    in_colour(examples.difference, side),
                ),
                (["Weights ", symbol("w")], in_colour(neuron.w, side)),
            ),
        ]
        position = f"pass {number(state.shown / per_pass, 1)} · {state.shown:,} seen"
        done = aria(state.at == state.last)
        one_pass = controls.button("One pass", "step", per_pass, repeats=True, data_control="pass", aria_disabled=done)
        keys = [("purple.dashed", "training"), ("green", "held out")]
        keys += [("muted.dotted", "always the commoner label")] * state.shows("baseline")
        curve = self.curve.place(words.CURVE.format(training=percent(score.training), held_out=percent(score.held_out)))
        stage = self._stage(
            pictures,
            controls.row(player(state, one_pass, caption=position)),
            self._figures(examples, score, likeness),
            state.shows("scores") and [curve, controls.legend(*keys)],
        )
        return [stage, controls.status(state, self._verdict(examples, neuron, score))]

    def _verdict(self, examples: Examples, neuron: Neuron, score: Score) -> Child:
        state, weights, count = self.state, f"{len(neuron.w):,}", len(examples.held_out)
        if state.shown == 0:
            return say(words.UNTRAINED, weights=weights)
        if state.shown < len(examples.training):
            [told] = examples.told(state.runs[0].part(state.shown - 1))
            update = say(words.ADDED if told else words.TAKEN, name=h("bdi", examples.pictures.name(told)))
            return [update, " ", say(words.BIAS, b=computed(neuron.b, 3))]
        exam = {"right": f"{count - len(examples.mistakes(score)):,}", "count": f"{count:,}"}
        if state.shuffle:
            stuck = score.training < 0.95 and not state.running and (state.decay or state.passes < 100)
            ending = controls.button("Let it memorise", "memorise") if stuck else words.ONLY_MEMORY
            return [say(words.NONSENSE, fitted=percent(score.training, 1), **exam), " ", ending]
        is_over = state.shown == state.last
        remark = words.WIDE_GAP if score.training - score.held_out > WIDE_GAP else is_over and words.WATCH
        return [say(words.SCORE, weights=weights, b=computed(neuron.b), **exam), " ", remark]

    def _show_by_sigmoid(self, z: Array, labels: Array) -> None:
        """At the height of their true labels, so that mistakes stand out on the wrong side of zero."""
        for label, layer in enumerate(self.classes):
            layer.show(np.clip(z[labels == label], -FARTHEST_Z, FARTHEST_Z), labels[labels == label])

    def _one_picture(self, examples: Examples) -> Child:
        state, neuron, score = self.state, self.state.neuron, self.state.scored()[-1].score
        side, row = examples.pictures.side, examples.held_out[state.picture - 1]
        if state.photo is None:
            title, image, truth = f"Picture {state.picture}", examples.pictures.images[row], examples.labels[row]
        else:
            title, image, truth = "Your photo", resized(state.photo, side), None
        reading, mistakes = examples.read(image, neuron), len(examples.mistakes(score))
        z = neuron.z(reading.x)
        self._show_by_sigmoid(score.held_out_z, examples.labels[examples.held_out])
        self.probe.show(np.clip(z, -FARTHEST_Z, FARTHEST_Z), neuron.output(reading.x))
        pictures = [
            self.upper.place(
                words.INPUT,
                (title, grey(image / WHITE)),
                (["Less the mean: ", symbol("x")], in_colour(reading.x, side)),
            ),
            self.lower.place(
                words.VOTES.format(blue=number(reading.votes_for), orange=number(reading.votes_against)),
                (["Weights ", symbol("w")], in_colour(neuron.w, side)),
                (["Votes ", symbol("w"), " × ", symbol("x")], in_colour(reading.votes, side)),
            ),
        ]
        browse = controls.button(
            f"Next mistake ({mistakes:,})",
            "next_mistake",
            repeats=True,
            data_called="Next mistake",
            aria_disabled=aria(not mistakes),
        )
        one, zero = (h("bdi", name) for name in examples.pictures.names)
        key = controls.legend(("positive.circle", one), ("negative.triangle", zero), ("gold.circle", "this picture"))
        stage = self._stage(
            pictures,
            controls.row(controls.slider(state, "picture", inline=True, high=len(examples.held_out)), browse),
            self._figures(examples, score, correlation(neuron.w, examples.difference)),
            state.shows("sigmoid")
            and [
                self.output.place(words.ON_SIGMOID.format(z=number(z))),
                controls.row(key, h("div.ending", picker.photo_picker(state))),
            ],
            state.on_show is not None and totals(reading, neuron),
        )
        return [stage, self._answer(examples, neuron, reading, truth)]

    def _answer(self, examples: Examples, neuron: Neuron, reading: Reading, truth: float | None) -> Html:
        z, label, name = neuron.z(reading.x), neuron.fires(reading.x), examples.pictures.name
        votes = term(reading.votes_for, colour=True) + term(reading.votes_against, colour=True)
        probability = equation(applied("σ", sigmoid, z), neuron.output(reading.x), 3, name="probability")
        arithmetic = [symbol("z"), " = ", equation(votes + neuron.b, z), "; ", symbol("p̂"), " = ", probability]
        if truth is None:
            judged = words.PHOTO_STAYS
        else:
            judged = words.RIGHT if truth == label else say(words.MISTAKE, name=h("bdi", name(truth)))
        answer = say(words.TIE if abs(z) <= TIE else words.ANSWER, name=h("bdi", name(label)))
        return controls.status(self.state, [answer, " ", judged], arithmetic)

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
            self.plane.chart.place(words.PLANE.format(first=number(w[0]), second=number(w[1]))),
            controls.legend(("green.dashed", "direction of the signal"), ("ink", "direction of w")),
        ]
        beside = [
            controls.row(controls.slider(state, "noise", inline=True), controls.checkbox(state, "second")),
            self._signal_and_weights(result),
            state.shows("sigmoid") and self.output.place(words.CLASSES.format(score=percent(result.held_out_accuracy))),
            controls.legend(("positive.circle", "class 1"), ("negative.triangle", "class 0")),
        ]
        terms = [[coloured(weight), " ", symbol("x", index), " + "] for index, weight in enumerate(w, 1)]
        score = say(words.HELD_OUT, score=readout("heldout", 100 * result.held_out_accuracy, 1))
        return [
            h("div.stage", h("div.pictures", plane), h("div.stack", beside), id="faces-stage"),
            controls.status(state, [self._cause(w), " ", score], [symbol("z"), " = ", terms, factor(b)]),
        ]

    def _cause(self, w: Array) -> str:
        if self.state.second:
            return words.CANCELS if w[1] < -w[0] / 4 else words.LITTLE_TO_CANCEL
        return words.ALONE_IN_NOISE if self.state.noise > OWN_NOISE else words.ALONE_IN_QUIET

    def _signal_and_weights(self, result: Cancelling) -> Html:
        heads = [h("th", head, scope="col") for head in ("Input", "Difference of means", "Weight")]
        rows = [
            h("tr", h("th", symbol("x", i), scope="row"), h("td", number(signal)), h("td", number(weight)))
            for i, signal, weight in zip((1, 2), result.difference, result.neuron.w, strict=True)
        ]
        return h("table.result", h("thead", h("tr", heads)), h("tbody", rows))
