"""Where the student is, and what they may do there. Their answers live in storage, and never in the link."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl

from neuronlab.course import complaints, entries, record, wording, work
from neuronlab.course.builtin import BUILT_IN
from neuronlab.course.model import MOST_CHANGES, Change, Exercise, Setup, printable
from neuronlab.course.practice import LAST_SEED, another_like
from neuronlab.course.progress import Progress
from neuronlab.course.record import Record
from neuronlab.course.work import Work
from neuronlab.demos.exercises import bench, words
from neuronlab.demos.exercises.bench import INPUTS, SLIDERS, SWITCHES, WEIGHTS, refusing
from neuronlab.maths import logic
from neuronlab.tables.decoding import decode
from neuronlab.ui.browser import Upload
from neuronlab.ui.fields import Count, Refused, Text, typed_number
from neuronlab.ui.state import action, one_change

# The steps of a design task. The last two open once it is rightly called impossible.
BUILD, PROOF, WAY_OUT = range(3)


class State(bench.Bench):
    """In a prediction exercise, step 0 is the opening, then comes a step for each change, and then the lesson."""

    kept_on_reset = ("set", "exercise", "practice")
    is_personal = True
    _progress: Progress | None = None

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
        if not (self._progress and self._progress.is_current(self.set)):
            self._progress = Progress(self.browser, self.set)
        return self._progress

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

    def default(self, name: str) -> Any:
        if name == "step":
            return min(self.furthest, PROOF) if self.task.rule else self.furthest
        return super().default(name)

    @one_change
    def load(self, link: str) -> list[str]:
        """A link that sets no weight opens a design as the student left it."""
        problems = super().load(link)
        if not any(name in WEIGHTS for name, _ in parse_qsl(link)):
            self.put(self._as_left(), keep=SWITCHES if self.task.rule else SLIDERS)
        return problems

    def loaded(self) -> None:
        # A record under another name, until the student has said what to do with it.
        self.waiting: Record | None = None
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
        self.sum, self.step = "", self.default("step")
        self.put(self._as_left())

    def _go(self, step: int) -> None:
        self.step = max(0, min(step, self.furthest))
        self.put(self._as_left())

    def _keep(self, done: Work, final: bool = True) -> None:
        self.progress.keep(self.chosen, self.practice, done, final)

    @action
    def reset(self) -> None:
        if self.task.rule:
            self._leave_weights(self.given)
        super().reset()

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
        if self.task.rule or self.done.opening is not None:
            return
        if (total := typed_number(self.sum)) is None:
            raise Refused(words.NOT_A_NUMBER)
        with refusing():
            self._keep(work.explain(self.done, total))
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
            self._leave_weights(self.setup)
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
        self.practice = next((seed for seed in seeds if not self.progress.is_begun(self.chosen, seed)), seeds[0])
        self._resume()

    @action
    def open_exercise(self, number: int) -> None:
        self.exercise, self.practice = min(number, len(self.set.exercises)), 0
        self._resume()
        self.browser.focus("#task-title")

    @action
    def sign(self, name: str) -> None:
        with refusing():
            self.progress.sign(printable(name))

    @action
    def write_paper(self, text: str) -> None:
        with refusing():
            self.progress.write_paper(printable(text))

    @action
    def download_record(self) -> None:
        with refusing(words.NOT_WRITTEN):
            self.browser.download("neuronlab-record.txt", self.progress.as_text())

    @action
    def upload_record(self, upload: Upload) -> None:
        if upload.size > record.LONGEST:
            raise Refused(words.NOT_LOADED.format(complaint=complaints.RECORD_TOO_LONG))
        text, _ = decode(upload.data)
        self._offer(text)

    @action
    def paste_record(self, text: str) -> None:
        if text.strip():
            self._offer(text)

    def _offer(self, text: str) -> None:
        self.waiting = None
        with refusing(words.NOT_LOADED):
            self.waiting = record.read(self.set, text)
        if self.progress.is_someone_elses(self.waiting):
            self.browser.focus("#whose")
        else:
            self._take_waiting()

    def _take_waiting(self) -> None:
        if loaded := self.waiting:
            self.waiting = None
            self.progress.merge(loaded)
            self._resume()
            news = words.LOADED_IN_PART if loaded.left_out else words.LOADED
            self.browser.tell(news.format(count=len(loaded.entries), left_out=loaded.left_out))

    @action
    def take_record(self, replacing: bool) -> None:
        if self.waiting and replacing:
            self.progress.erase()
        self._take_waiting()
        self.browser.focus("[data-action=download_record]")

    @action
    def leave_record(self) -> None:
        self.waiting = None
        self.browser.focus("[data-action=download_record]")

    @action
    def forget(self) -> None:
        self.waiting = None
        self.progress.erase()
        self._resume()
        self.browser.tell(words.ERASED)
