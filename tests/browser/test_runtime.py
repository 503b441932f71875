"""The loader, the relay and links, on the perceptron page."""

import gzip
import json
import re
from functools import cache

import pytest
from playwright.sync_api import expect

from neuronlab.publish import course
from tests.browser.lab import PHONE, SETTINGS


def tap(control, key, times=1):
    for _ in range(times):
        control.press(key)


@pytest.mark.parametrize("setting", SETTINGS)
@pytest.mark.sample(1)
def test_the_festival_by_keyboard(visit, setting):
    lab = visit("perceptron.html", setting)

    def result():
        return lab.read("sum"), lab.read("output")

    assert result() == (4, 0)
    tap(lab.slider("Input 3"), "End")
    assert result() == (5, 1)
    tap(lab.slider("Input 1"), "Home")
    tap(lab.slider("Input 2"), "End")
    assert result() == (4, 0)
    tap(lab.slider("Threshold"), "ArrowLeft", 10)
    assert result() == (4, 1)
    assert "fires" in lab.status
    expect(lab.slider("Threshold")).to_be_focused()
    assert lab.fragment == "x1=0&x2=1&x3=1&threshold=3.5"
    assert lab.press("Inputs 1, 0, 0: ● go").fragment == "threshold=3.5"
    assert lab.press("Reset").read("output") == 0


def test_controls_moved_before_python_keep_their_values_and_focus(visit):
    lab = visit("index.html", wait=False)
    release = lab.hold_back("**/snapshot.*")
    lab.open("perceptron.html#w3=2", wait=False)
    tap(lab.slider("Weight 1"), "ArrowRight", 3)
    tap(lab.slider("Input 3"), "End")
    assert lab.state == "loading"
    expect(lab.frame.locator("#loader")).to_contain_text("Loading Python")
    expect(lab.slider("Weight 3")).to_have_value("2")
    expect(lab.frame.locator(".soma")).to_have_css("opacity", "0.35")
    release()
    assert lab.live().read("sum") == 6.3
    expect(lab.slider("Input 3")).to_be_focused()
    expect(lab.frame.locator(".soma")).to_have_css("opacity", "1")


def test_back_returns_to_values_that_python_never_saw(visit):
    lab = visit("index.html", wait=False)
    release = lab.hold_back("**/snapshot.*")
    tap(lab.open("perceptron.html", wait=False).slider("Input 3"), "End")
    lab.frame.locator("#menu").get_by_role("link", name="Glossary").click()
    lab.page.go_back()
    release()
    assert lab.live().read("sum") == 5


def test_the_first_plots_need_no_python(visit):
    lab = visit("index.html", wait=False)
    release = lab.hold_back("**/snapshot.*")
    lab.open("tuning.html", wait=False)
    expect(lab.frame.locator(".plot canvas").first).to_be_visible(timeout=30_000)
    assert lab.state == "loading"
    release()
    assert lab.live().read("response") >= 0


def test_the_last_input_wins_and_clicks_keep_their_place(visit):
    lab = visit("perceptron.html")
    lab.frame.evaluate("""() => {
        const slide = (name, value) => {
            const slider = document.querySelector(`[type=range][name=${name}]`);
            slider.value = value;
            slider.dispatchEvent(new Event("input", { bubbles: true }));
        };
        for (let i = 0; i <= 100; i++) slide("w2", i / 10);
        document.querySelector("[data-action=reset]").click();
        for (let i = 0; i <= 73; i++) slide("w1", i / 10);
    }""")
    assert (lab.fragment, lab.read("sum")) == ("w1=7.3", 7.3)


def test_no_demo_needs_more_than_eight_and_a_half_megabytes_to_go_live(site):
    size = cache(lambda name: len(gzip.compress((site / name).read_bytes(), 6)))
    for slug in course.slugs():
        page = (site / f"{slug}.html").read_text("utf-8")
        known = json.loads(re.search(r'<script id="site"[^>]*>(.*?)</script>', page)[1])
        names = [part["url"] for file in known["runtime"] for part in file["parts"]]
        names += [url for kind, url in known["files"].items() if kind in ("app", "data", "companion")]
        names += [f"{slug}.html", *site.glob("assets/site.*"), *[known["bokeh"]] * ("data-plot=" in page)]
        assert 5e6 < sum(map(size, names)) < 8.5e6, slug


def test_a_new_element_does_not_restyle_the_whole_page(visit, browser):
    """One rule of the form `:has(…) *`, on any page, would make every picture do that."""
    lab = visit("training.html")
    browser.start_tracing(page=lab.page, categories=["devtools.timeline"])
    lab.frame.evaluate("() => (news.append(document.createElement('p')), news.offsetHeight)")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = max(event["args"].get("elementCount", 0) for event in events if event["name"] == "UpdateLayoutTree")
    assert 0 < restyled < lab.frame.locator("#demo *").count() / 3


def test_an_exception_is_shown_and_freezes_nothing(visit):
    lab = visit("perceptron.html")
    lab.button("Reset").evaluate("""(button) => {
        Object.assign(button.dataset, { action: "preset", arguments: '["no such preset"]' });
        button.click();
    }""")
    assert "KeyError" in lab.problems
    tap(lab.slider("Input 3"), "End")
    assert (lab.read("sum"), lab.problems) == (5, "")
    assert "Traceback" in lab.faults[0]
    lab.faults.clear()


def test_a_bad_value_in_a_link_is_named_and_the_rest_kept(visit):
    lab = visit("perceptron.html#w1=<img src=x onerror=alert(1)>&x3=1&colour=red&name2=<b>Bo</b>")
    assert "w1=<img src=x" in lab.problems
    assert "colour" in lab.problems
    assert "<b>Bo</b>" in lab.text
    assert lab.read("sum") == 5
    assert (lab.follow("w1=2").read("sum"), lab.problems) == (2, "")


@pytest.mark.parametrize("setting", SETTINGS)
@pytest.mark.sample(1)
def test_pages_share_one_interpreter_and_back_works(visit, setting):
    lab = visit("perceptron.html", setting)
    [worker] = lab.page.workers
    tap(lab.slider("Input 3"), "End")
    lab.settle().visit("tuning").slider("Input").first.wait_for()
    assert lab.follow(f"{lab.fragment}&angle=60").read("response") == 0.5
    lab.visit("glossary").frame.evaluate("history.go(-3)")
    expect(lab.frame.locator("h1")).to_have_text("Perceptron")
    assert lab.live().read("sum") == 5
    assert lab.page.workers == [worker]


@pytest.mark.sample(0)
def test_a_page_reached_on_disk_survives_a_reload(visit):
    lab = visit("index.html", "file").visit("perceptron")
    lab.frame.get_by_role("link", name="a heavy umbrella").click()
    assert lab.live().read("sum") == 2
    lab.page.reload()
    lab.page.wait_for_url("**/perceptron.html#story=umbrella&x3=1")
    assert lab.live().read("sum") == 2


def test_the_phone_menu_and_sliders_work_by_touch(visit):
    lab = visit("index.html", viewport=PHONE, has_touch=True, is_mobile=True)
    lab.button("Menu").tap()
    lab.frame.get_by_role("navigation").get_by_role("link", name="Perceptron").tap()
    slider = lab.live().slider("Input 3")
    slider.tap(position={"x": slider.bounding_box()["width"] - 3, "y": 12})
    # The menu leads to the first task, which starts with every input at 0.
    assert lab.read("sum") == 1


@pytest.mark.sample(0)
def test_a_killed_worker_is_noticed_and_restarts_with_the_state(visit):
    lab = visit("perceptron.html#w1=2")
    tap(lab.slider("Input 3"), "End")
    lab.settle().page.workers[0].evaluate("void setTimeout(() => close())")
    lab.page.wait_for_timeout(200)
    tap(lab.slider("Input 2"), "End")
    assert "stopped answering" in lab.wait_for_failure()
    lab.button("Try again").click()
    assert lab.live().read("sum") == 6
