"""The example that comes next, the score so far, and what the toy has learned."""

import numpy as np

from neuronlab.demos.targets import toys, words
from neuronlab.demos.targets.board import HEIGHT, WIDTH, Board
from neuronlab.demos.targets.cards import cards
from neuronlab.demos.targets.state import State, Toy
from neuronlab.ui import controls, theme
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, Html, h, symbol
from neuronlab.ui.numbers import coloured, number, percent, readout
from neuronlab.ui.player import player
from neuronlab.ui.state import shorten
from neuronlab.ui.view import DemoView

SCORES = {
    "labels": "Held-out digits named rightly",
    "word": "Next words of this text guessed",
    "hidden": "Error removed, against the mean digit",
    "views": "Digits that match their group’s commonest",
    "captions": "Held-out digits given their own name",
}
BABBLE = 24
# With this share of the digits in one group, the outputs say next to nothing.
COLLAPSED = 0.9


class View(DemoView[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        axes = Axis("Examples learned", -0.02 * state.last, 1.02 * state.last), Axis("%", -6, 106, (0, 50, 100))
        self.curve = self.chart("score", *axes, aspect=4.4)
        self.score = self.curve.line(theme.GREEN, 2.5)
        self.now = self.curve.points(theme.GOLD, size=11)
        self.board = Board(self.chart("learned", Axis("", 0, WIDTH), Axis("", 0, HEIGHT)))

    def share_note(self) -> str:
        return "The link holds the text that you typed." if self.state.text != self.state.default("text") else ""

    def render(self) -> Child:
        state, toy = self.state, self.state.training
        top = [
            controls.toolbar(controls.segments(state, "view")),
            controls.row(player(state, caption=f"{state.at:,} examples learned"), self._setting()),
        ]
        if toy is None:
            waiting = h("p.note.waiting", "The toy is waiting for a text that it can learn from.")
            return [top, self._stage(waiting, self._text_box()), controls.status(state, state.obstacle)]
        example = toy.example()
        stage = self._stage([cards(toy, example), self._score(toy)], self._learned(toy))
        sentence = [
            self._sentence(toy, example),
            state.at <= state.default("at") and not state.running and " Press Run.",
        ]
        return [top, stage, controls.status(state, sentence, self._arithmetic(example))]

    def _stage(self, left: Child, right: Child) -> Html:
        return h("div.stage", h("div.stack", left, id="example"), h("div.stack", right, id="learned"), id="toy")

    def _setting(self) -> Child:
        state = self.state
        name = {"hidden": "covered", "captions": "batch"}.get(state.view)
        return [
            name and controls.slider(state, name, inline=True),
            state.view == "views" and controls.checkbox(state, "centring"),
        ]

    def _score(self, toy: Toy) -> Html:
        passes, scores = np.array(toy.curve()).T
        self.score.show(passes * toy.per_pass, 100 * scores)
        self.now.show(toy.seen, 100 * scores[-1])
        title = SCORES[self.state.view]
        heading = h("h2.result", f"{title}: ", readout("score", 100 * scores[-1], 0), "%")
        return h("div", heading, self.curve.place(f"{title}: from {percent(scores[0])} to {percent(scores[-1])}"))

    def _text_box(self) -> Html:
        limits = f"Any language, up to {words.MOST_CHARACTERS:,} characters and {words.MOST_TOKENS} different words."
        return h("div", controls.text_box(self.state, "text", rows=5), h("p.note", limits), id="text")

    def _learned(self, toy: Toy) -> Child:
        match toy:
            case toys.NextWord():
                babble = h("p.babble.result", " ".join(map(shorten, toy.babble(BABBLE))), dir="auto")
                return [self._text_box(), h("h2", "The toy writes ", h("small", "a word at a time")), babble]
            case toys.HiddenPixels():
                return self.board.filled_in(toy)
            case toys.TwoViews():
                return self.board.groups(toy)
            case toys.Captions():
                return self.board.matches(toy)
        return self.board.weights(toy)

    def _arithmetic(self, example: toys.Example) -> Child:
        """For the output with the largest target, or the pixel with the largest error."""
        at = (example.y if example.choices else np.abs(example.error)).argmax()
        name = ["“", h("bdi", shorten(example.choices[at])), "”"] if example.choices else "the worst pixel"
        values = f" − answer = {number(example.y[at])} − {number(example.guess[at])} = "
        return ["Error for ", name, " = ", symbol("y"), values, coloured(example.error[at])]

    def _sentence(self, toy: Toy, example: toys.Example) -> Child:
        match toy:
            case toys.NextWord():
                best = percent(toy.best_possible())
                return f"The text supplies its own targets. Seeing one word back, no toy can guess over {best} of it."
            case toys.HiddenPixels():
                count = (example.x == toys.HIDDEN).sum()
                return f"The picture supplies its own targets: the {count} pixels that we hid. No label is used."
            case toys.TwoViews():
                sizes = toy.sorting().sum(axis=1)
                if sizes.max() >= COLLAPSED * toys.HELD_OUT:
                    cure = "" if toy.centring else " Centre the teacher to prevent it."
                    return [h("b", "Collapse:"), f" {sizes.max()} of {toys.HELD_OUT} digits get the same answer.{cure}"]
                return "The target is the answer of a teacher that slowly follows the student. No label is used."
            case toys.Captions():
                return f"The picture must match its own caption best of the {toy.batch} in its batch."
        return "A person supplied every target: 1 for the true digit, and 0 for the rest."
