"""Where the student is, and what they may do there. Their answers live in storage, and never in the link."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from neuronlab.course import record, wording, work
from neuronlab.course.builtin import BUILT_IN
from neuronlab.course.model import MOST_CHANGES, Change, Exercise, Setup
from neuronlab.course.practice import LAST_SEED, another_like
from neuronlab.course.work import Work
from neuronlab.demos.exercises import bench
from neuronlab.demos.exercises.bench import INPUTS, SLIDERS, printable, refusing
from neuronlab.demos.exercises.progress import Progress
from neuronlab.maths import logic
from neuronlab.ui.browser import Upload
from neuronlab.ui.fields import Count, Refused, Text
from neuronlab.ui.state import action

# The steps of a design task. The last two open once it is rightly called impossible.
BUILD, PROOF, WAY_OUT = range(3)
NOT_LOADED = "That record was not loaded, and your progress is unchanged."


class State(bench.Bench):
    """In a prediction exercise, step 0 is the opening, then comes a step for each change, and then the lesson."""

    kept_on_reset = ("set", "exercise", "practice")

    set = bench.SetField(BUILT_IN, label="Set of exercises")
    exercise = bench.exercise_field()
    practice = Count(0, 0, LAST_SEED, label="Practice problem")
    step = Count(0, 0, MOST_CHANGES + 1, label="Step")
    x1, x2, x3, x4, x5 = map(bench.input_field, INPUTS)
    w1, w2, w3, w4, w5 = map(bench.weight_field, INPUTS)
    threshold = bench.threshold_field()
    sum = Text("", 12, label="The weighted sum")

    @property
    def task(self) -> Exercise:
        return another_like(self.chosen, self.practice)

    @property
    def progress(self) -> Progress:
        return Progress(self.browser, self.set)

    @property
    def done(self) -> Work:
        return self.progress.work(self.chosen, self.practice)

    @property
    def is_proved(self) -> bool:
        return self.done.impossible and work.is_done(self.task, self.done)

    @property
    def furthest(self) -> int:
        """No link or button leads past a question that has not been answered."""
        if self.task.rule:
            return WAY_OUT if self.is_proved else BUILD
        return 0 if self.done.opening is None else self.done.reached + 1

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

    @property
    def unsaved(self) -> bool:
        return not self.browser.storage_works and self.progress.record != record.Record(())

    def default(self, name: str) -> Any:
        if name == "step":
            return min(self.furthest, PROOF) if self.task.rule else self.furthest
        return super().default(name)

    def loaded(self) -> None:
        self.notice = ""
        self.storage_changed()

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

    def _resume(self) -> None:
        self.sum, self.step = "", self.default("step")
        self.put(self.done.design if self.task.rule and self.done.design else self.given)

    def _go(self, step: int) -> None:
        self.step = max(0, min(step, self.furthest))
        self.put(self.given)

    def _keep(self, done: Work) -> None:
        self.progress.keep(self.chosen, self.practice, done)

    @action
    def go(self, step: int) -> None:
        self._go(step)
        self.browser.focus("#answers")

    @action
    def put_in_words(self, words: str) -> None:
        with refusing():
            self._keep(replace(self.done, words=printable(words)))

    @action
    def explain(self) -> None:
        if self.task.rule or self.done.opening is not None:
            return
        try:
            total = float(self.sum.replace("−", "-").replace(",", "."))
        except ValueError:
            raise Refused("Type the weighted sum as one number first, such as 7 or −1.5.") from None
        with refusing():
            self._keep(replace(self.done, opening=total))
        self.sum = ""
        self.browser.focus("#onward")

    @action
    def predict(self, step: int, fires: bool) -> None:
        if step == self.step and self.change and not self.is_answered:
            self._keep(work.predict(self.done, fires))
            self.browser.focus("#onward")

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
            if not wrong:
                self.browser.focus("#answers")

    @action
    def claim_impossible(self) -> None:
        if self.task.rule:
            self._keep(work.answer(self.task, self.done, None))
            if self.is_proved:
                self.go(PROOF)

    @action
    def hint(self) -> None:
        if self.task.rule:
            self._keep(replace(self.done, hints=min(self.done.hints + 1, len(wording.hints(self.task)))))

    @action
    def another(self) -> None:
        seeds = [(self.practice + ahead) % LAST_SEED + 1 for ahead in range(LAST_SEED)]
        self.practice = next((seed for seed in seeds if self.progress.work(self.chosen, seed) == Work()), seeds[0])
        self._resume()

    @action
    def open_exercise(self, number: int) -> None:
        self.exercise, self.practice = min(number, len(self.set.exercises)), 0
        self._resume()
        self.browser.focus("#task-title")

    @action
    def sign(self, field: str, text: str) -> None:
        with refusing():
            self.progress.sign(**{field: printable(text)})

    @action
    def download_record(self) -> None:
        with refusing("The record could not be written."):
            self.browser.download("neuronlab-record.txt", record.write(self.set, self.progress.record))

    @action
    def upload_record(self, upload: Upload) -> None:
        if upload.size > record.LONGEST:
            raise Refused(f"{NOT_LOADED} {record.TOO_LONG}")
        self._load_record(upload.data.decode(errors="replace"))

    @action
    def paste_record(self, text: str) -> None:
        if text.strip():
            self._load_record(text)

    def _load_record(self, text: str) -> None:
        self.notice = ""
        with refusing(NOT_LOADED):
            loaded, skipped = record.read(self.set, text)
            self.progress.merge(loaded)
        left_out = f" Left out, as they are not in this set: {skipped}." if skipped else ""
        self.notice = f"Record loaded. Exercises in it: {len(loaded.entries)}.{left_out}"
        self._resume()

    @action
    def forget(self) -> None:
        self.progress.forget()
        self.notice = "Your work on this set was erased."
        self._resume()
