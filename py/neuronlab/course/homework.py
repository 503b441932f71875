"""A teacher's set, as a demo's page sees it: one item is on here, and the others are a step away."""

from types import ModuleType

from neuronlab.course import links, posing, words
from neuronlab.course.answers import Answers
from neuronlab.course.complaints import ExerciseError
from neuronlab.course.demo_task import DemoTask
from neuronlab.course.progress import Progress
from neuronlab.ui.browser import Browser
from neuronlab.ui.state import shorten


class Homework:
    def __init__(self, browser: Browser, demo: ModuleType, code: str, number: str) -> None:
        self._browser, self.set = browser, links.decode(code)
        here = {
            str(place): item
            for place, item in enumerate(self.set.items, 1)
            if isinstance(item, DemoTask) and demo.__name__.endswith(f".{item.page}")
        }
        if number not in here:
            raise ExerciseError(words.NOT_HERE.format(number=shorten(number)))
        self.number, self.item = int(number), here[number]
        self.task = posing.as_task(self.item, demo)
        self.link = self.link_to(self.number).partition("#")[2]
        self._progress = Progress(browser, self.set)

    def link_to(self, number: int) -> str:
        return links.to_item(self.set, number)

    @property
    def progress(self) -> Progress:
        if not self._progress.is_current(self.set):
            self._progress = Progress(self._browser, self.set)
        return self._progress

    @property
    def answers(self) -> Answers:
        return self.progress.answers_to(self.item)

    def keep(self, given: Answers) -> None:
        self.progress.keep_answers(self.item, given)
