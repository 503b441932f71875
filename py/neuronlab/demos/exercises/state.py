"""Where the student is, and what they may do there. Their answers live in storage, and never in the link."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl, urlencode

from neuronlab.course import answering, codes, entries, judging, links, tasks, wording, work
from neuronlab.course.builtin import BUILT_IN, name_of
from neuronlab.course.clash import Picks
from neuronlab.course.complaints import refusing
from neuronlab.course.keeper import Keeper
from neuronlab.course.model import MOST_CHANGES, Change, Exercise, ExerciseSet, Setup, printable
from neuronlab.course.practice import LAST_SEED, another_like, next_seed
from neuronlab.course.work import Work
from neuronlab.demos.exercises import bench, words
from neuronlab.demos.exercises.bench import INPUTS, SLIDERS, SWITCHES, WEIGHTS
from neuronlab.maths import logic
from neuronlab.ui.controls import calls
from neuronlab.ui.fields import Count, Refused, Switch, Text, typed_number
from neuronlab.ui.state import PUNCTUATION, action, one_change, shorten

# The steps of a design task. The last two open once it is rightly called impossible.
BUILD, PROOF, WAY_OUT = range(3)


class State(bench.Bench, Keeper):
    """In a prediction exercise, step 0 is the opening, then comes a step for each change, and then the lesson."""

    kept_on_reset = ("set", "exercise", "practice", "contents")

    set = bench.SetField(BUILT_IN, label="Set of exercises")
    exercise = bench.exercise_field()
    practice = Count(0, 0, LAST_SEED, label="Practice problem")
    contents = Switch(False, label="Show the set’s contents")
    step = Count(0, 0, MOST_CHANGES + 1, label="Step")
    x1, x2, x3, x4, x5 = map(bench.input_field, INPUTS)
    w1, w2, w3, w4, w5 = map(bench.weight_field, INPUTS)
    threshold = bench.threshold_field()
    sum = Text("", 12, label="The weighted sum")
    clash = Text("", 2**logic.MOST_INPUTS, label="Cases ticked as clashing, a 0 or 1 for each")

    @property
    def task(self) -> Exercise:
        return another_like(self.chosen, self.practice)

    @property
    def shows_contents(self) -> bool:
        return self.contents or not isinstance(self.item, Exercise)

    def opening(self, number: int) -> dict[str, Any]:
        return calls("open_exercise", number) if self.set.tasks else super().opening(number)

    def recorded_set(self) -> ExerciseSet:
        return self.set

    @property
    def done(self) -> Work:
        return self.progress.attempt(self.chosen, self.practice)

    @property
    def picks(self) -> Picks:
        """Empty unless the student is showing why the rule cannot be built."""
        is_picking = len(self.clash) == len(self.task.rule) and not work.is_done(self.task, self.done)
        return tuple(digit == "1" for digit in self.clash) if is_picking else ()

    @property
    def is_alone(self) -> bool:
        """Whether this is an embed of one task."""
        return dict(parse_qsl(self.browser.embedded_link or "")).get("task", tasks.NEXT) != tasks.NEXT

    @property
    def first_unfinished(self) -> int | None:
        return next((number for number, is_done in enumerate(self.progress.finished, 1) if not is_done), None)

    @property
    def is_proved(self) -> bool:
        return self.done.impossible and work.is_done(self.task, self.done)

    @property
    def furthest(self) -> int:
        """No link or button leads past a question that has not been answered."""
        if self.task.rule:
            return WAY_OUT if self.is_proved else BUILD
        return self.done.reached + 1 if self.done.is_explained else 0

    @property
    def change(self) -> Change | None:
        return self.task.changes[self.step - 1] if 1 <= self.step <= len(self.task.changes) else None

    @property
    def is_answered(self) -> bool:
        return self.step < self.furthest

    @property
    def given(self) -> Setup:
        setups = self.task.setups
        return setups[min(max(self.step - 1, 0), len(setups) - 1)]

    @property
    def free(self) -> Collection[str]:
        """The sliders that may be moved."""
        if self.task.rule or self.step > len(self.task.changes):
            return SLIDERS
        return [self.change.name] if self.change and self.is_answered else []

    def default(self, name: str) -> Any:
        if name == "step":
            return min(self.furthest, PROOF) if self.task.rule else self.furthest
        return super().default(name)

    @one_change
    def load(self, link: str) -> list[str]:
        """A link that sets no weight opens a design as the student left it."""
        link, problems = self._without_task(link)
        problems += super().load(link)
        if not any(name in WEIGHTS for name, _ in parse_qsl(link)):
            self.put(self._as_left(), keep=SWITCHES if self.task.rule else SLIDERS)
        return problems

    def _without_task(self, link: str) -> tuple[str, list[str]]:
        """`task` and `variant`, as in any lesson's link, are other names for `exercise` and `practice`."""
        given = dict(parse_qsl(link, keep_blank_values=True))
        if "task" not in given:
            return link, []
        wanted, problems = given.pop("task").rstrip(PUNCTUATION).strip().lower(), []
        self._read_settings(given, ["set"])
        names = [*map(name_of, self.set.items)]
        if wanted == tasks.NEXT:
            given["exercise"] = str(self.first_unfinished or 1)
        elif wanted in names or wanted.isdecimal():
            given["exercise"] = str(names.index(wanted) + 1) if wanted in names else wanted
        elif wanted:
            problems.append(words.NO_SUCH_TASK.format(name=shorten(wanted), names=", ".join(names)))
        return urlencode({"practice" if name == "variant" else name: text for name, text in given.items()}), problems

    def loaded(self) -> None:
        super().loaded()
        self.storage_changed()

    def record_changed(self) -> None:
        self._resume()

    def storage_changed(self) -> None:
        self.step = min(self.step, self.furthest)
        self.put(self.given, keep=self.free)

    def changed(self, name: str) -> None:
        if name in ("set", "exercise"):
            self.practice = 0
        if name in ("set", "exercise", "practice"):
            self._resume()
        elif name == "step":
            self._go(self.step)
        else:
            self.put(self.given, keep=self.free)
        if name in WEIGHTS and self.task.rule:
            self._leave_weights(self.setup)
            if work.is_done(self.task, self.done):
                # A solved task is marked as the sliders move, so another right design counts at once.
                self._keep(work.answer(self.task, self.done, self.setup), final=False)

    def _as_left(self) -> Setup:
        return (self.task.rule and self.progress.weights(self.chosen, self.practice)) or self.given

    def _leave_weights(self, setup: Setup) -> None:
        if not setup.is_same_neuron(self._as_left()):
            self.progress.keep_weights(self.chosen, self.practice, setup)

    def _resume(self) -> None:
        self.sum, self.clash, self.step = "", "", self.default("step")
        self.put(self._as_left())

    def _go(self, step: int) -> None:
        self.step = max(0, min(step, self.furthest))
        self.put(self._as_left())

    def _keep(self, done: Work, final: bool = True) -> None:
        self.progress.keep_attempt(self.chosen, self.practice, done, final)

    @action
    def reset(self) -> None:
        """Another attempt at this exercise. The first answers stay on record."""
        self.progress.restart(self.chosen, self.practice)
        if self.task.rule:
            self._leave_weights(self.given)
        here = self.exercise, self.practice
        if self.browser.embedded_link is not None:
            self.load(self.browser.embedded_link)
        # An embed returns to the weights that the teacher set up, if they are for this exercise.
        if self.browser.embedded_link is None or (self.exercise, self.practice) != here:
            self.exercise, self.practice = here
            self._resume()

    @action
    def continue_lesson(self) -> None:
        """On coming back by the menu. Work in hand stays on show."""
        is_idle = work.is_done(self.task, self.done) or not self.progress.is_begun(self.chosen, self.practice)
        if is_idle and (number := self.first_unfinished):
            self.exercise, self.practice = number, 0
            self._resume()

    @action
    def go(self, step: int) -> None:
        self._go(step)
        self.browser.focus("#answers")

    @action
    def put_in_words(self, entry: str, text: str) -> None:
        """The box names its own exercise, since typing can arrive after another has been opened."""
        if found := entries.find(self.set, entry):
            with refusing():
                self.progress.keep(*found, work.put_in_words(self.progress.work(*found), printable(text)), final=False)

    @action
    def explain(self) -> None:
        if self.task.rule or self.done.is_explained:
            return
        if (total := typed_number(self.sum)) is None:
            raise Refused(judging.NOT_A_NUMBER)
        if total == self.done.opening:
            raise Refused(answering.TRIED_ALREADY)
        with refusing():
            self._keep(work.explain(self.task, self.done, total))
        if self.done.is_explained:
            self.sum = ""
            self.browser.focus("#task-onward")

    @action
    def predict(self, step: int, fires: bool) -> None:
        if step == self.step and self.change and not self.is_answered:
            self._keep(work.predict(self.done, fires))
            self.browser.focus("#task-onward")

    @action
    def make_change(self) -> None:
        if self.change and self.is_answered:
            self.put(self.task.setups[self.step])

    @action
    def try_again(self) -> None:
        self._keep(replace(self.done, reached=0))
        self.go(1)

    @action
    def check(self) -> None:
        if self.task.rule:
            # The diagram turns to the case that the verdict is about.
            wrong = logic.mistakes(self.setup.neuron, self.task.rule)
            self.put(replace(self.setup, x=wrong[0]) if wrong else self.setup)
            self._keep(work.answer(self.task, self.done, self.setup))
            self._leave_weights(self.setup)
            if not wrong:
                self.browser.focus("#answers")

    @action
    def claim_impossible(self) -> None:
        self.clash = "0" * len(self.task.rule)
        self.browser.focus("#answers")

    @action
    def withdraw_claim(self) -> None:
        self.clash = ""
        self.browser.focus("#answers")

    @action
    def pick(self, row: int, ticked: str) -> None:
        self.clash = codes.write_bits(tuple(ticked == "1" if at == row else was for at, was in enumerate(self.picks)))

    @action
    def check_clash(self) -> None:
        if not any(self.picks):
            raise Refused(words.PICK_FIRST)
        self._keep(work.claim(self.task, self.done, self.picks))
        if self.is_proved:
            self.clash = ""
            self.go(PROOF)

    @action
    def hint(self) -> None:
        if self.task.rule:
            self._keep(replace(self.done, hints=min(self.done.hints + 1, len(wording.hints(self.task)))))

    @action
    def another(self) -> None:
        begun = [seed for seed in range(1, LAST_SEED + 1) if self.progress.is_begun(self.chosen, seed)]
        self.practice = next_seed(self.chosen, self.practice, begun)
        self._resume()

    @action
    def open_exercise(self, number: int) -> None:
        """Number 0 is the set's contents."""
        number = min(number, len(self.set.items))
        if number and not isinstance(self.set.items[number - 1], Exercise):
            self.browser.go(links.to_item(self.set, number))
            return
        self.exercise, self.practice, self.contents = number or self.exercise, 0, not number
        self._resume()
        self.browser.focus("#task-title")
