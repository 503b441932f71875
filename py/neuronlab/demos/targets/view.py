"""The example that comes next, the score so far, and what the toy has learned."""

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.demos.targets import words
from neuronlab.demos.targets.board import HEIGHT, WIDTH, Board
from neuronlab.demos.targets.cards import cards, never_seen
from neuronlab.demos.targets.drawing import PAD
from neuronlab.demos.targets.pad import Pad
from neuronlab.demos.targets.photos import photo_cards
from neuronlab.demos.targets.state import MOST_CHARACTERS, MOST_TOKENS, State, obstacle
from neuronlab.demos.targets.toys.captions import Captions
from neuronlab.demos.targets.toys.common import HELD_OUT, Example, Toy
from neuronlab.demos.targets.toys.hidden_pixels import HIDDEN, HiddenPixels
from neuronlab.demos.targets.toys.next_word import NextWord
from neuronlab.demos.targets.toys.two_views import TwoViews
from neuronlab.training.run import Moment
from neuronlab.ui import controls, theme
from neuronlab.ui.arithmetic import term, worked
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, Html, h, say, symbol
from neuronlab.ui.numbers import number, percent, readout, sign_of
from neuronlab.ui.player import player
from neuronlab.ui.state import shorten
from neuronlab.ui.view import DemoView

BABBLE = 24
# With this share of the digits in one group, the outputs say next to nothing.
COLLAPSED = 0.9


class View(DemoView[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        most = state.fields()["at"].high
        axes = Axis("Examples learned", -0.02 * most, 1.02 * most), Axis("%", -6, 106, (0, 50, 100))
        self.curve = self.chart("score", *axes, aspect=4.4)
        self.score = self.curve.line(theme.GREEN, 2.5)
        self.now = self.curve.points(theme.GOLD, size=11)
        self.board = Board(self.chart("learned", Axis("", 0, WIDTH), Axis("", 0, HEIGHT)))
        self.pad = Pad(self.chart("pad", Axis("", -1, PAD), Axis("", -1, PAD)))

    def share_note(self) -> str:
        state = self.state
        notes = {words.IN_LINK: state.text != state.default("text"), words.DRAWING_IN_LINK: state.drawing}
        return " ".join(note for note in notes if notes[note])

    def render(self) -> Child:
        state, toy = self.state, self.state.toy
        top = [
            controls.toolbar(controls.segments(state, "view"), self._example_menu()),
            controls.row(
                state.shows("player") and player(state, caption=f"{state.shown:,} examples learned"),
                self._setting(),
                state.example_shown == "photo" and controls.menu(state, "photo"),
            ),
        ]
        if toy is None:
            stage = self._stage(h("p.note.waiting", words.WAITING), self._text_box())
            return [top, stage, controls.status(state, obstacle(state.text))]
        [run] = state.runs
        moments, part = run.curve(state.shown), run.part(state.shown)
        weights = moments[-1].weights
        example = toy.example(weights, part)
        sentence = self._sentence(toy, weights, example)
        arithmetic: Child = None
        if state.example_shown == "drawing":
            pieces, sentence = self.pad.place(state.drawing, state.reading), self._reading()
        elif state.example_shown == "photo":
            pieces = photo_cards(state.view, state.photo, state.covered / 100)
            arithmetic = h("span.note", words.TOO_BIG)
        else:
            pieces, arithmetic = cards(toy, part, example), self._arithmetic(example)
        stage = self._stage(
            [pieces, state.shows("score") and self._score(moments)],
            state.shows("learned") and self._learned(toy, weights),
        )
        is_fresh = state.at <= state.default("at") and not state.running
        return [top, stage, controls.status(state, [sentence, is_fresh and [" ", words.PRESS_RUN]], arithmetic)]

    def _stage(self, left: Child, right: Child) -> Html:
        beside = right and h("div.stack", right, id="learned")
        return h(f"div.stage.{self.state.view}", h("div.stack", left, id="example"), beside, id="toy")

    def _example_menu(self) -> Child:
        state = self.state
        offered = {name: words.EXAMPLES[name] for name in state.examples}
        return len(offered) > 1 and controls.menu(state, "example", offered)

    def _reading(self) -> Child:
        state = self.state
        if not (state.drawing and state.shown):
            return words.UNTRAINED if state.drawing else words.DRAW
        return say(words.READS, digit=str(state.reading.argmax()), share=number(state.reading.max()))

    def _setting(self) -> Child:
        state = self.state
        name = {"hidden": "covered", "captions": "batch"}.get(state.view)
        return [
            name and controls.slider(state, name, inline=True),
            state.view == "views" and controls.checkbox(state, "centring"),
        ]

    def _score(self, moments: list[Moment]) -> Html:
        first, now = moments[0], moments[-1]
        self.score.show([moment.seen for moment in moments], [100 * moment.score for moment in moments])
        self.now.show(now.seen, 100 * now.score)
        heading = h("h2.result", say(words.SCORES[self.state.view], score=readout("score", 100 * now.score, 0)))
        description = words.CURVE.format(first=percent(first.score), latest=percent(now.score))
        return h("div", heading, self.curve.place(description))

    def _text_box(self) -> Html:
        limits = words.LIMITS.format(characters=MOST_CHARACTERS, tokens=MOST_TOKENS)
        return h("div", controls.text_box(self.state, "text", rows=5), h("p.note", limits), id="text")

    def _learned(self, toy: Toy, weights: Array) -> Child:
        match toy:
            case NextWord():
                babble = h("p.babble.result", " ".join(map(shorten, toy.babble(weights, BABBLE))), dir="auto")
                return [self._text_box(), h("h2", "The toy writes ", h("small", "a word at a time")), babble]
            case HiddenPixels():
                return self.board.filled_in(toy, weights)
            case TwoViews():
                return self.board.groups(toy, weights)
            case Captions():
                return never_seen(toy, weights)
        return self.board.weights(weights)

    def _arithmetic(self, example: Example) -> Child:
        """For the output with the largest target, or the pixel with the largest error."""
        at = (example.y if example.choices else np.abs(example.error)).argmax()
        line = worked(term(example.y[at]) - example.guess[at], example.error[at])
        gaps = {"y": symbol("y"), "working": [line.working, " = ", h(f"span.{sign_of(line.rounded)}", line.answer)]}
        if example.choices:
            return say(words.ERROR, choice=h("bdi", shorten(example.choices[at])), **gaps)
        return say(words.PIXEL_ERROR, **gaps)

    def _sentence(self, toy: Toy, weights: Array, example: Example) -> Child:
        match toy:
            case NextWord():
                return say(words.FROM_TEXT, best=percent(toy.best_possible()))
            case HiddenPixels():
                return words.FROM_PICTURE.format(count=(example.x == HIDDEN).sum())
            case TwoViews() if (largest := toy.largest_group(weights)) >= COLLAPSED * HELD_OUT:
                collapse = say(words.COLLAPSE, count=str(largest), held_out=str(HELD_OUT))
                return [collapse, not toy.centring and [" ", words.CURE]]
            case TwoViews():
                return words.FROM_TEACHER
            case Captions():
                return words.FROM_CAPTIONS.format(count=toy.batch)
        return words.FROM_PEOPLE
