"""What every page must do in a real browser, against the bundle that ships."""

import random
import re

import pytest

from neuronlab.publish import course, fetch
from tests.browser.lab import LAPTOP, SETTINGS
from tests.browser.monkey import act_at_random

DEMOS = course.slugs()
TEXT_PAGES = [*course.AROUND, *sorted(file.stem for file in (fetch.SITE / "docs").glob("*.md"))]
AXE = """axe.run({ preload: false }).then(({ violations }) =>
  violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html.slice(0, 200))]))"""
EMPTY_PLOTS = """() => [...document.querySelectorAll("#demo .plot")].filter((place) => {
  const view = [...Bokeh.index].find((view) => place.contains(view.el));
  return !view || view.frame.bbox.width < 20;
}).map((place) => place.dataset.plot)"""


def views(slug):
    field = course.load(slug).module.State.fields().get("view")
    return [f"view={name}" for name in getattr(field, "options", ())] or [""]


def load_axe(lab):
    lab.frame.evaluate((fetch.node_modules(dev=True) / "axe-core" / "axe.min.js").read_text("utf-8") + ";0")


def check_access(lab):
    for scheme, size in (("light", LAPTOP), ("dark", {"width": 320, "height": 640})):
        lab.page.emulate_media(color_scheme=scheme)
        lab.page.set_viewport_size(size)
        assert lab.frame.evaluate(AXE) == [], lab.page.url
        lab.frame.wait_for_function("document.documentElement.scrollWidth <= innerWidth", timeout=5000)


def rest(lab):
    """Pauses what the user started, and waits for what the page is working out."""
    for pause in lab.settle().frame.locator("#demo [data-running]").all():
        pause.evaluate("(button) => button.matches('[data-running]') && button.click()")
    lab.settle().frame.wait_for_function("!document.querySelector('#demo[data-running]')")
    return lab


def check_answers(lab, slug):
    assert lab.problems == ""
    for view in views(slug):
        assert lab.follow(f"page={slug}&{view}").problems == ""
        lab.frame.wait_for_function(f"({EMPTY_PLOTS})().length === 0")
    assert "Controls to hide" in lab.press("Share").text or "Preview the embed" in lab.text


@pytest.mark.parametrize("setting", SETTINGS)
@pytest.mark.parametrize("slug", DEMOS)
@pytest.mark.sample(1)
def test_it_goes_live_and_answers(visit, slug, setting):
    check_answers(visit(f"{slug}.html", setting), slug)


@pytest.mark.parametrize("setting", ["frame", "file"])
def test_every_demo_answers_when_reached_from_another(visit, setting):
    lab = visit("index.html", setting)
    for slug in DEMOS:
        check_answers(lab.visit(slug), slug)


@pytest.mark.parametrize("slug", DEMOS)
@pytest.mark.sample(1)
def test_every_view_is_accessible_and_reflows(visit, slug):
    lab = visit(f"{slug}.html")
    load_axe(lab)
    for view in views(slug):
        rest(lab.follow(view)).frame.evaluate(
            "document.querySelectorAll('#demo details').forEach((d) => d.open = true)"
        )
        check_access(lab)


@pytest.mark.parametrize("third", range(3))
@pytest.mark.sample(0)
def test_an_embed_fits_its_fallback_height(visit, third, request):
    lab = visit("credits.html", viewport={"width": 700, "height": 700})
    for demo in [demo for demo in course.find() if demo.is_lesson][third::3]:
        lab.follow("").visit(demo.slug)
        for view in views(demo.slug)[: None if request.config.getoption("--long") else 1]:
            assert lab.follow(f"{view}&embed=1").frame.evaluate("document.body.offsetHeight") <= demo.page.height


@pytest.mark.parametrize("pages", [TEXT_PAGES[::2], TEXT_PAGES[1::2]], ids=["even", "odd"])
@pytest.mark.sample(1)
def test_text_pages_are_accessible_and_reflow(visit, pages):
    lab = visit("index.html", "file")
    load_axe(lab)
    for slug in pages:
        assert lab.follow(f"page={slug}").frame.locator("h1").inner_text()
        check_access(lab)


@pytest.mark.parametrize("slug", DEMOS)
@pytest.mark.sample(1)
def test_after_random_input_the_page_shows_what_its_link_shows(visit, slug, request):
    lab, chance = visit(f"{slug}.html"), random.Random(slug)
    for _ in range(1000 if request.config.getoption("--long") else 50):
        act_at_random(lab, chance)
    assert not re.findall(r"\b(?:nan|NaN|undefined|Something went wrong)\b", rest(lab).text + lab.problems)
    lab.page.wait_for_timeout(600)  # The address may lag half a second behind a burst of input.
    fresh = rest(visit(lab.page.url.removeprefix(lab.addresses.site), storage_state=lab.context.storage_state()))

    def shown(one):
        return one.frame.evaluate("""() => [...demo.querySelectorAll("[data-readout], [data-plot], [name]")]
            .map((e) => e.name ? [e.name, e.value, e.checked] : e.ariaLabel ?? e.textContent)""")

    assert fresh.problems == ""
    # Refused text and an unchecked answer are no part of the link, so the new tab is given them by hand.
    for box in lab.frame.locator("#demo [name][aria-invalid]").all():
        twin = fresh.frame.locator(f'#demo [name="{box.get_attribute("name")}"]:not([type=range])')
        twin.evaluate("(box) => box.closest('details')?.setAttribute('open', '')")
        twin.fill(box.input_value())
        twin.press("Tab")
    for choice in lab.frame.locator("[name=task-answer]:checked").all():
        fresh.frame.locator(f'[name=task-answer][value="{choice.input_value()}"]').check()
    assert shown(fresh.settle()) == (before := shown(lab))
    assert shown(rest(lab.reload())) == before
