"""The first picture is a new student's. Progress only fills in what is there already, so that nothing moves."""

import numpy as np

from neuronlab.core.neuron import Neuron
from neuronlab.course import outline
from neuronlab.course.builtin import BUILT_IN
from neuronlab.course.outline import Lesson
from neuronlab.course.progress import Progress
from neuronlab.ui import controls
from neuronlab.ui.diagram import diagram, threshold_text
from neuronlab.ui.fields import Count, Number
from neuronlab.ui.html import Child, Html, h, say
from neuronlab.ui.state import DemoState, action
from neuronlab.ui.view import DemoView

REASONS = {1: "Good weather", 2: "Company", 3: "Train nearby"}

PLAY = "**Go to the festival?** Press the circles."
WEIGHT = "Weight {number}: {name}"
OUTPUTS = ("Stay home", "Go")
VERDICTS = ("Too little: **you stay home.**", "Enough: the neuron fires, and **you go.**")
START, CONTINUE, FINISHED = "Start the course", "Continue", "Hand in your record"
NEXT_UP, ALL_DONE = "Next: {title}", "You have finished the course."
DONE = "{done} of {total} tasks done"
SHORT = "**Short route, no maths** ({minutes} min)"
MINUTES = "{minutes} min"
LESSON_DONE = "{done} of {total} done"


class State(DemoState):
    x1 = Count(1, 0, 1, label=REASONS[1])
    x2 = Count(0, 0, 1, label=REASONS[2])
    x3 = Count(0, 0, 1, label=REASONS[3])
    w1 = Number(4, -10, 10, 0.5, label="Weight 1")
    w2 = Number(3, -10, 10, 0.5, label="Weight 2")
    w3 = Number(1, -10, 10, 0.5, label="Weight 3")
    threshold = Number(4.5, -10, 10, 0.5, label="Threshold")

    @action
    def flip(self, i: int) -> None:
        self.set_field(f"x{i}", str(1 - getattr(self, f"x{i}")))


class View(DemoView[State]):
    _progress: Progress | None = None

    def render(self) -> Child:
        if not (self._progress and self._progress.is_current(BUILT_IN)):
            self._progress = Progress(self.state.browser, BUILT_IN)
            counts = {lesson: self._progress.count(lesson) for lesson in outline.lessons()}
            # One that has no tasks cannot be finished, so it is passed over.
            following = next((lesson for lesson, (done, total) in counts.items() if done < total), None)
            self._course = _way_in(counts, following), _short_route(), _path(counts, following)
        way_in, short_route, path = self._course
        return [h("div.opening", way_in, self._neuron(), short_route), path]

    def _neuron(self) -> Html:
        state = self.state
        neuron = Neuron.with_threshold([state.w1, state.w2, state.w3], state.threshold)
        x = np.array([state.x1, state.x2, state.x3], dtype=float)
        fires = bool(neuron.fires(x))
        drawing = diagram(
            neuron,
            x,
            inputs=[h("span.label", name) for name in REASONS.values()],
            weights=[
                controls.slider(state, f"w{i}", "Weight", spoken=WEIGHT.format(number=i, name=name), signed=True)
                for i, name in REASONS.items()
            ],
            threshold=controls.slider(state, "threshold"),
            flips=[(name, controls.calls("flip", i) | {"data_repeats": True}) for i, name in REASONS.items()],
            word=OUTPUTS[fires],
        )
        status = controls.status(state, say(VERDICTS[fires]), threshold_text(neuron, x))
        return h("div.play", h("p", say(PLAY)), drawing, status)


def _bar(done: int, total: int) -> Html:
    return h("span.bar", style=f"--done:{done / (total or 1):.0%}")


def _way_in(counts: dict[Lesson, tuple[int, int]], following: Lesson | None) -> Html:
    done, total = map(sum, zip((0, 0), *counts.values(), strict=True))
    label = FINISHED if following is None else CONTINUE if done else START
    return h(
        "div.begin",
        h("a.button.primary", label, href=following.link if following else "record.html"),
        h("p.next", NEXT_UP.format(title=following.title) if following else ALL_DONE),
        _bar(done, total),
        h("p.note", h("span", DONE.format(done=done, total=total)), h("a", "Your record", href="record.html")),
    )


def _short_route() -> Html:
    short = [lesson for lesson in outline.lessons() if lesson.slug in outline.SHORT_ROUTE]
    return h(
        "div.short-route",
        h("p", say(SHORT, minutes=str(sum(lesson.minutes for lesson in short)))),
        h("ol", [h("li", h("a", lesson.title, href=lesson.link)) for lesson in short]),
    )


def _path(counts: dict[Lesson, tuple[int, int]], following: Lesson | None) -> Html:
    stops = [
        h(
            "a.done" if done == total > 0 else "a",
            h("span.picture", h("span", str(number)), data_lesson=lesson.slug),
            h("b", lesson.question or lesson.title),
            h("span.about", lesson.title),
            h(
                "span.count",
                MINUTES.format(minutes=lesson.minutes),
                total > 0 and h("span", f" · {done}/{total}", aria_hidden="true"),
            ),
            total > 0 and h("span.unseen", LESSON_DONE.format(done=done, total=total)),
            _bar(done, total),
            href=lesson.link,
            aria_current="step" if lesson == following else None,
        )
        for number, (lesson, (done, total)) in enumerate(counts.items(), 1)
    ]
    return h("ol.cards", [h("li", stop) for stop in stops], aria_label="The path through the course")
