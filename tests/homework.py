"""Writes a mixed set as a teacher does, and answers it as a student does, through the pages' own messages."""

from neuronlab.course import links
from tests.demos.driver import Driver

ADDRESS = "https://example.org/lab/"
PROMPT = "Hvad overraskede dig?"
OPTIONS = ("It grows", "It stays {the} **same**", "It shrinks")


class Tab:
    """One visitor, who takes their storage from page to page and goes where a page leads."""

    def __init__(self, link, **browser):
        self.browser, self.page = {"address": ADDRESS, **browser}, None
        self.open(link)

    def open(self, link):
        file, _, fragment = link.partition("#")
        stored = self.page.state.browser.stored if self.page else {}
        self.page = Driver(file.removesuffix(".html"), fragment, stored=stored, **self.browser)
        assert not self.page.problems
        return self

    def set(self, **values):
        assert not self.page.set(**values).problems
        return self

    def call(self, name, *arguments):
        assert not self.page.call(name, *arguments).problems
        ways = [link for kind, link, *_ in self.page.state.browser.requests if kind == "go"]
        return self.open(ways[-1]) if ways else self

    def write(self, **parts):
        """Fills in the form for a new task."""
        for part, value in parts.items():
            self.call("write_task" if isinstance(value, str) else "size_task", part, str(value))
        return self

    def answer(self, *answers):
        for answer in answers:
            self.call("draft", str(answer)).call("check_task")
        return self


def mixed_set():
    """Five items, with their right answers:

    1. An exercise: the opening sum is 2, and after its one change the neuron fires.
    2. The perceptron's own task "sum": 9.5.
    3. A prediction of w · x when w₁ becomes 1: 1 × 2 + 4 × 1 = 6.
    4. The perceptron's sum, to be brought to between 6.5 and 7.5 with the weights locked: x2=1 makes 4 + 3.
    5. A choice, whose right option is the second.
    """
    tab = Tab("teach.html").call("name_set", "Week 3").call("write_prompt", PROMPT)
    owner = tab.page.state.chosen.identity
    tab.call("write", owner, "title", "Alene").call("word_change", owner, 0, "sentence", "Nu er du alene.")
    tab.call("pick", "demo", "perceptron").call("pick", "task", "sum").call("add_lesson_task")
    tab.open("boundary.html").call("make_task").write(title="Dot product", readout="dot").set(w1=1)
    tab.call("check_and_add").open("perceptron.html").call("make_task")
    tab.write(kind="reach", title="Seven", readout="sum", low=6.5, high=7.5)
    for weight in ("w1", "w2", "w3"):
        tab.call("fix_control", weight, "1")
    tab.set(x2=1).call("check_and_add").open("descent.html").call("make_task")
    tab.write(kind="choose", title="At the bottom", question="And *w*?", options="\n".join(OPTIONS), key="2")
    return tab.call("check_and_add").page.state.set


def record_of(
    exercises, name, *, opening=(2,), fires=True, total=(9.5,), dot=(6,), missed=False, option=(2,), paper=""
):
    """The text of a student's record of the mixed set. Each tuple holds their tries, and an empty one skips the item.

    One who has `missed` checks the goal once before they reach it.
    """
    tab = Tab(f"exercises.html#set={links.encode(exercises)}")
    for guess in opening:
        tab.set(sum=guess).call("explain")
    if opening:
        tab.call("go", 1).call("predict", 1, fires)
    tab.call("open_exercise", 2).answer(*total).call("open_item", 3).answer(*dot).call("open_item", 4)
    if missed:
        tab.call("check_task")
    tab.set(x2=1).call("open_item", 5).answer(*option).call("open_item", 0)
    return tab.call("sign", name).call("write_paper", paper).page.state.progress.as_text()
