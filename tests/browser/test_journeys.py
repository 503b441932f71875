"""Seeded journeys that mix making things with every mishap that we know.

After each step, what the user made is still there, and nothing that they did not ask for has changed.
"""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.lab import SETTINGS, TOUCH, WITH_STORAGE
from tests.browser.test_kept_work import TABLE, has_table

# Each page of a journey, and the box that is typed in there.
BOXES = {
    "perceptron": "Name 2",
    "exercises": "Minute paper",
    "teach": "Story",
    "targets": "text",
    "boundary": None,
    "data": None,
}
SHOWN = """() => [...document.querySelectorAll("#demo :is(input:not([type=file]), select, textarea, [data-readout])")]
  .map((e) => [e.name || e.ariaLabel || e.dataset.readout, e.value ?? e.textContent, e.checked])"""
WORDS = ["sum", "é", "<b>", "a&b", "θ", "0,5", "fin."]


class Journey:
    def __init__(self, lab, chance):
        self.lab, self.chance = lab, chance
        self.trail = ["perceptron"]
        # By page: what it showed when the user last did something there, and the text that they have typed.
        self.pictures, self.texts = {}, {}
        self.has_upload = False
        self.look()

    @property
    def page(self):
        return self.trail[-1]

    def shown(self):
        self.lab.live().frame.locator("#demo:not([data-running], [data-pending])").wait_for()
        return self.lab.frame.evaluate(SHOWN)

    def look(self):
        self.pictures[self.page] = self.shown()

    def check(self, step):
        shown = self.shown()
        assert shown == self.pictures.setdefault(self.page, shown), step
        assert self.lab.problems == "", step
        if self.page in self.texts:
            expect(self.box()).to_have_value(self.texts[self.page])
        if self.page == "data" and self.has_upload:
            has_table(self.lab)

    def box(self):
        return (
            self.lab.frame.locator("textarea[name=text]") if self.page == "targets" else self.lab.box(BOXES[self.page])
        )

    def type(self):
        """Without waiting for Python. A page with no box gets a press on a slider instead."""
        if BOXES[self.page] is None:
            slider = self.lab.frame.locator("#demo [type=range]:enabled")
            self.lab.box("")
            slider.first.press("ArrowRight")
            name, value = slider.first.get_attribute("name"), slider.first.input_value()
            return lambda: expect(self.lab.frame.locator(f"[type=range][name={name}]")).to_have_value(value)
        if self.page == "targets" and not self.box().count():
            self.lab.frame.locator("[name=view][value=word]").check()
        text = self.texts[self.page] = " ".join(self.chance.choices(WORDS, k=3) * 2)
        self.box().press("ControlOrMeta+a")
        self.lab.page.keyboard.type(text)
        return lambda: expect(self.box()).to_have_value(text)

    def make(self):
        if self.page == "data" and not self.has_upload:
            self.lab.frame.locator("#demo input[type=file]").set_input_files(TABLE)
            self.has_upload = bool(has_table(self.lab))
        else:
            self.type()
        self.look()

    def leave(self):
        self.trail.append(self.chance.choice([page for page in BOXES if page != self.page]))
        self.lab.visit(self.page)

    def type_and_leave(self):
        is_kept = self.type()
        self.leave()
        self.back()
        is_kept()
        self.look()

    def back(self):
        if len(self.trail) > 1:
            self.trail.pop()
            self.lab.frame.evaluate("void setTimeout(() => history.back())")
            self.lab.frame.locator(f"#demo.demo-{self.page}").wait_for()
            self.lab.live()

    def _lose_upload(self):
        """The one thing that a reload may cost. Choosing the file again brings its settings back."""
        if self.has_upload:
            here, self.has_upload = self.page, False
            if here != "data":
                self.trail.append("data")
                self.lab.visit("data")
            self.lab.frame.locator("#demo input[type=file]").set_input_files(TABLE)
            self.has_upload = bool(has_table(self.lab))
            self.check("the same file, after a reload")
            if here != "data":
                self.back()

    def type_and_reload(self):
        if self.page == "data":
            self.lab.reload()
            return self._lose_upload()
        is_kept = self.type()
        self.lab.reload()
        is_kept()
        self.look()
        return self._lose_upload()

    def load_slowly(self):
        """Keys go wherever the user sends them, into whatever is on show, before Python is there."""
        release = self.lab.hold_back("**/snapshot.*")
        self.lab.reload(wait=False).frame.locator("#demo:not([inert])").wait_for()
        for box in self.lab.frame.locator("#demo :is(textarea, input):disabled:visible").all()[:2]:
            box.click(force=True)
            self.lab.page.keyboard.type("7")
        release()
        self.lab.live()
        self._lose_upload()

    def kill_and_type(self):
        if self.page == "targets" and not self.box().count():
            self.make()
        notice, is_kept = self.lab.kill_python(), self.type()
        notice()
        self.lab.button("Try again").click()
        self.lab.live()
        is_kept()
        self.look()

    def sleep(self):
        page = self.lab.page
        if self.lab.frame != page.main_frame:
            with page.workers[0].expect_event("close"):
                page.evaluate("document.querySelector('iframe').style.marginTop = '3000px'; scrollTo(0, 0)")
            page.evaluate("document.querySelector('iframe').style.marginTop = 0")

    def scroll_by_touch(self):
        """From the far end of a slider's track, and from a corner of a plot."""
        for part in self.lab.frame.locator("#demo :is([type=range], .plot):visible").all()[:3]:
            part.evaluate("(part) => part.scrollIntoView({ block: 'center' })")
            box = part.bounding_box()
            is_low = part.evaluate("(part) => !(part.value - part.min > part.max - part.value)")
            self.lab.swipe((box["x"] + (box["width"] - 14 if is_low else 14), box["y"] + box["height"] - 16), (5, -70))


@pytest.mark.parametrize("setting", [*SETTINGS, WITH_STORAGE])
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.sample(2)
def test_a_journey_loses_nothing_and_changes_nothing_unasked(visit, setting, seed, request):
    chance = random.Random(f"{setting} {seed}")
    journey = Journey(visit("perceptron.html", setting, **TOUCH), chance)
    mishaps = ["type_and_leave", "back", "type_and_reload", "load_slowly", "kill_and_type", "sleep", "scroll_by_touch"]
    if setting == "frame":
        # With no storage at all, a reload keeps only the address, and the pages say so.
        mishaps = [mishap for mishap in mishaps if mishap not in ("type_and_reload", "load_slowly")]
    for _ in range(8 if request.config.getoption("--long") else 1):
        for mishap in chance.sample(mishaps, len(mishaps)):
            for step in ("leave", "make", mishap):
                getattr(journey, step)()
                journey.check(f"{step} on {journey.page}")
    for page in journey.pictures:
        if page != journey.page:
            journey.trail.append(page)
            journey.lab.visit(page)
        journey.check(f"the end, on {page}")
