"""Presenting a demo, and stepping through a sequence."""

import pytest
from playwright.sync_api import expect

from neuronlab.demos.sequence.first_class import FIRST_CLASS
from neuronlab.publish import course
from tests.browser.lab import LAPTOP
from tests.browser.test_every_page import rest, views

PROJECTOR = {"width": 1920, "height": 1080}
LESSONS = [demo.slug for demo in course.find() if demo.is_lesson]
# Each piece of text that is smaller on screen than the given size.
SMALL_TEXT = """(least) => {
  const small = [];
  for (const element of demo.querySelectorAll("*")) {
    const hasText = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const { width } = element.getBoundingClientRect();
    if (!(hasText || element.matches(".number")) || !element.checkVisibility() || width <= 1) continue;
    const size = parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
    if (size < least - 0.1) small.push([element.textContent.slice(0, 20), Math.round(size)]);
  }
  for (const view of [...(window.Bokeh?.index ?? [])].filter(({ el }) => el.isConnected)) {
    for (const model of view.model.references()) {
      const size = model.major_label_text_font_size ?? model.text_font_size?.value;
      if (parseFloat(size) < least - 0.1) small.push([model.type, size]);
    }
  }
  return small;
}"""
OVERFLOW = """() => [document.documentElement, document.querySelector("main")]
  .some((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)"""


@pytest.mark.parametrize("third", range(3))
@pytest.mark.sample(1)
def test_every_view_is_large_enough_and_needs_no_scrolling(visit, third, request):
    lab, faults = visit("credits.html", viewport=PROJECTOR), {}
    for slug in LESSONS[third::3]:
        lab.visit(slug)
        for view in views(slug)[: None if request.config.getoption("--long") else 1]:
            rest(lab.follow(f"{view}&present=1"))
            faults[slug, view, "small"] = lab.frame.evaluate(SMALL_TEXT, 22)
            faults[slug, view, "scrolls"] = lab.frame.evaluate(OVERFLOW)
        lab.page.set_viewport_size(LAPTOP)
        lab.frame.wait_for_function("parseFloat(document.documentElement.style.getPropertyValue('--least')) < 22")
        faults[slug, "laptop"] = lab.frame.evaluate(OVERFLOW)
        lab.page.set_viewport_size(PROJECTOR)
    assert "\n".join(f"{place}: {fault}" for place, fault in faults.items() if fault) == ""


def test_the_button_presents_and_one_key_hides_the_result_for_a_vote(visit):
    lab = visit("tuning.html#angle=10")
    lab.button("Present").click()
    expect(lab.frame.get_by_role("navigation", name="Course")).to_be_hidden()
    assert lab.fragment == "angle=10&present=1"
    lab.slider("Angle").press("h")
    lab.slider("Angle").press("End")
    assert ("response" in lab.text, lab.frame.locator("#demo .curve .plot").is_visible()) == (False, False)
    lab.page.keyboard.press("h")
    assert (lab.read("response"), "response" in lab.text) == (0, True)
    lab.page.keyboard.press("Escape")
    expect(lab.frame.get_by_role("navigation", name="Course")).to_be_visible()
    assert (lab.fragment, lab.frame.evaluate("getComputedStyle(demo).fontSize")) == ("angle=180", "14px")
    lab.visit("descent").follow("at=2&present=1").page.keyboard.press("h")
    assert [lab.frame.locator(f"[data-readout={name}]").is_visible() for name in ("steps", "w")] == [True, False]


@pytest.mark.parametrize("setting", ["http", "file"])
@pytest.mark.sample(1)
def test_a_sequence_is_collected_captioned_and_stepped_through_on_one_interpreter(visit, setting):
    lab = visit("perceptron.html#x3=1", setting).press("Share").press("Add to my sequence")
    lab.visit("tuning").follow(f"{lab.fragment}&angle=60").press("Share").press("Add to my sequence").visit("sequence")
    lab.box("Caption of slide 2").fill("<b>Half</b> & (more)?")
    lab.frame.get_by_role("checkbox").nth(1).check()
    [worker] = lab.settle().page.workers
    lab.frame.get_by_role("link", name="Present the sequence").click()
    lab.live().slider("Weight 1").press("PageDown")
    expect(lab.frame.locator("#presenting p")).to_have_text("<b>Half</b> & (more)?")
    expect(lab.live().frame.locator("#demo .status")).to_be_hidden()
    lab.page.keyboard.press("PageDown")
    expect(lab.frame.locator("#demo .status")).to_contain_text("0.5", use_inner_text=True)
    assert lab.page.workers == [worker]
    lab.reload().page.keyboard.press("ArrowLeft")
    expect(lab.frame.locator("#presenting")).to_contain_text("1 / 2")
    assert lab.live().read("sum") == 5


@pytest.mark.sample(0)
def test_the_manual_presents_the_whole_class(visit):
    lab = visit("class.html", "file")
    lab.frame.get_by_role("link", name="Present this class").click()
    for slide in FIRST_CLASS:
        expect(lab.frame.locator("#presenting p")).to_have_text(slide.caption)
        assert (rest(lab.live()).problems, lab.frame.evaluate(OVERFLOW)) == ("", False), slide
        for _ in range(1 + slide.starts_hidden):
            lab.page.keyboard.press("PageDown")
