"""Says whether an answer to a task is right. A twin of the demo finds out, out of sight, so no page is needed."""

from collections.abc import Callable, Iterable
from functools import cached_property
from urllib.parse import parse_qsl, quote

from neuronlab.course.answers import NOT_KEPT, Try
from neuronlab.course.tasks import REASON, Explain, Predict, Reach, Task
from neuronlab.ui.fields import Refused, typed_number
from neuronlab.ui.html import Child, Html, say
from neuronlab.ui.numbers import in_full
from neuronlab.ui.state import DemoState

CHOOSE_FIRST = "Choose an answer first."
NOT_A_NUMBER = "Type your answer as one number first, such as 7 or −1.5."

type Settings = dict[str, str]


def settings_in(link: str) -> Settings:
    return dict(parse_qsl(link, keep_blank_values=True))


def link_to(settings: Settings) -> str:
    return "&".join(f"{name}={quote(text, safe=',:;/')}" for name, text in settings.items())


def spelt(state: DemoState, names: Iterable[str]) -> Settings:
    """These settings as they are now, even at their defaults."""
    return {name: state.fields()[name].spell(getattr(state, name)) for name in names}


def finish_job(state: DemoState) -> None:
    while state.running:
        state.work()


class Judge:
    """For one variant of a task. `twin` gives a state that is the judge's to change."""

    def __init__(self, task: Task, variant: int, twin: Callable[[], DemoState]) -> None:
        self.task, self._values, self._twin = task, task.variant(variant), twin
        self.start = settings_in(self.fill(task.start))

    def fill(self, text: str) -> str:
        return text.format_map(self._values)

    def say(self, sentence: str, **more: Child) -> Html:
        values = {name: it if isinstance(it, str) else in_full(it) for name, it in self._values.items()}
        return say(sentence, **values, **more)

    def foreign(self, given: Settings) -> list[str]:
        """The settings that a student could not have changed. A goal is written for those of its own task."""
        if not isinstance(self.task, Reach):
            return []
        own = f"{self.task.uses} {self.task.follows}".split()
        return [name for name in given if name not in own]

    def reached(self, answer: str) -> str:
        """The link to a goal's answer, with whatever is foreign as the task starts it."""
        given = settings_in(answer)
        for name in self.foreign(given):
            del given[name]
        return link_to(given | {name: self.start[name] for name in self.foreign(self.start)})

    @cached_property
    def outcome(self) -> tuple[float | str, Settings]:
        """The right answer, and the settings that a prediction changes, as they then are."""
        if not isinstance(self.task, Predict):
            return REASON, {}
        twin, change = self._twin(), self.fill(self.task.change)
        twin.load(link_to(self.start))
        finish_job(twin)
        twin.choose(change)
        finish_job(twin)
        return self.task.answer(twin), spelt(twin, settings_in(change))

    def is_right(self, given: str) -> bool:
        """For a number or an option. Raises Refused if it is neither."""
        task = self.task
        if isinstance(task, Predict) and not task.options:
            if (value := typed_number(given.removesuffix(task.unit.strip()))) is None:
                raise Refused(NOT_A_NUMBER)
            return task.accepts(value, self.outcome[0])
        if not isinstance(task, Predict | Explain) or given not in task.options:
            raise Refused(CHOOSE_FIRST)
        return given == self.outcome[0]

    def judged(self, claimed: Try) -> Try:
        """A record's answer with the demo's own verdict, unless its settings cannot be made again."""
        if isinstance(self.task, Reach):
            twin = self._twin()
            if claimed.answer == NOT_KEPT or twin.load(self.reached(claimed.answer)):
                return claimed
            finish_job(twin)
            return Try(claimed.answer, bool(self.task.goal(twin)), claimed.time)
        try:
            return Try(claimed.answer, self.is_right(claimed.answer), claimed.time)
        except Refused:
            return Try(claimed.answer, False, claimed.time)
