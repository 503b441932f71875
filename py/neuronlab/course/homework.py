"""A teacher's set, as a demo's page sees it: one item is on here, and the others are a step away."""

from neuronlab.course import card, links, words
from neuronlab.course.answers import Answers
from neuronlab.course.complaints import ExerciseError
from neuronlab.course.demo_task import DemoTask
from neuronlab.course.progress import Progress
from neuronlab.ui.browser import Browser
from neuronlab.ui.controls import calls
from neuronlab.ui.html import Html
from neuronlab.ui.state import shorten


class Homework:
    def __init__(self, browser: Browser, page: str, code: str, number: str) -> None:
        self._browser, self.set = browser, links.decode(code)
        here = {
            str(place): item
            for place, item in enumerate(self.set.items, 1)
            if isinstance(item, DemoTask) and item.page == page
        }
        if number not in here:
            raise ExerciseError(words.NOT_HERE.format(number=shorten(number)))
        self.number, self.item = int(number), here[number]
        self.link = links.to_item(self.set, self.number).partition("#")[2]
        self._progress = Progress(browser, self.set)

    def open_item(self, number: int) -> None:
        self._browser.go(links.to_item(self.set, number))

    def stepper(self) -> Html:
        titles = [item.title for item in self.set.items]
        opening = [calls("open_item", number) for number in range(1, len(titles) + 1)]
        return card.stepper(titles, self.progress.finished, self.number, opening)

    def onward(self) -> Html:
        if self.number == len(self.set.items):
            return card.onward(card.HAND_IN, "open_item", 0)
        return card.onward("Next task", "open_item", self.number + 1)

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
