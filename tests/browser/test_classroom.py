"""Share, and embeds in a page that behaves as Canvas does."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from neuronlab.ui import embed

PUBLIC = "https://teacher.example/lab/"


def in_course(lab, links, late=0, gap=0):
    body = f'<div style="height:{gap}px"></div>'.join(
        embed.embed_code(lab.addresses.site + link, "Demo", 300) for link in links
    )
    lab.page.goto(lab.addresses.course_page(body, late))
    frames = [element.content_frame() for element in lab.page.query_selector_all("iframe")]
    lab.frame = frames[0]
    return frames


@pytest.mark.parametrize("setting", ["http", "file"])
@pytest.mark.sample(1)
def test_share_asks_for_the_public_address_then_gives_link_and_code(visit, setting):
    lab = visit("perceptron.html#x3=1", setting).press("Share")
    link = lab.frame.get_by_role("textbox", name="Link", exact=True)
    expect(link).to_have_count(0)
    lab.frame.get_by_label("Public address of the site").fill(PUBLIC + "index.html")
    expect(link).to_have_value(f"{PUBLIC}perceptron.html#x3=1")
    lab.frame.get_by_role("checkbox", name="Weight 2").check()
    code = lab.frame.get_by_role("textbox", name="Embed code")
    expect(code).to_have_value(re.compile(f'src="{PUBLIC}perceptron.html#x3=1&amp;embed=1&amp;hide=w2"'))
    lab.frame = lab.press("Preview the embed").frame.locator("#preview").element_handle().content_frame()
    lab.frame.wait_for_url("**/perceptron.html*")
    lab.page.locator("#preview").scroll_into_view_if_needed()
    assert lab.live().read("sum") == 5
    expect(lab.slider("Weight 2")).to_have_count(0)
    expect(lab.frame.get_by_role("navigation")).to_have_count(0)


def test_a_plot_can_be_saved_as_a_picture(visit):
    lab = visit("tuning.html", "file").press("Share")
    with lab.page.expect_download() as download:
        lab.frame.locator("[data-save-plot]").first.click()
    picture = Image.open(download.value.path())
    assert picture.width > 150
    assert picture.getextrema()[3] == (255, 255)
    assert len(picture.getcolors(10**6)) > 20


def test_an_embed_grows_and_shrinks_for_a_late_listener_and_takes_no_focus(visit):
    lab = visit("credits.html", wait=False)
    in_course(lab, ["perceptron.html#w1=2"], late=700)
    fits = "Math.abs(document.body.getBoundingClientRect().height - innerHeight) < 1"
    heights = []
    assert lab.live().page.evaluate("document.activeElement.tagName") == "BODY"
    for _ in range(3):
        lab.frame.wait_for_function(fits)
        heights.append(lab.frame.evaluate("innerHeight"))
        lab.frame.get_by_text("More", exact=True).click()
    assert 300 < heights[0] == heights[2] < heights[1]
    lab.slider("Weight 1").press("End")
    assert lab.press("Reset").read("sum") == 2


def test_eight_embeds_run_one_python_until_none_needs_it(visit):
    lab = visit("credits.html", wait=False)
    lab.context.clock.install()
    frames = in_course(lab, [f"perceptron.html#w1={n}" for n in range(8)], gap=1200)
    lab.live().slider("Input 3").press("End")
    [first_worker] = lab.settle().page.workers
    lab.page.locator("iframe").last.scroll_into_view_if_needed()
    lab.frame = frames[7]
    assert lab.live().read("sum") == 7
    assert lab.page.workers == [first_worker]
    assert [frame.get_attribute("html", "data-state") for frame in frames[2:7]] == ["loading"] * 5
    assert frames[1].wait_for_selector("html[data-state=live]")
    with first_worker.expect_event("close"):
        lab.page.evaluate("document.body.style.paddingBottom = '2000px'; scrollTo(0, document.body.scrollHeight)")
        lab.page.wait_for_timeout(300)
        lab.context.clock.fast_forward(125_000)
    lab.page.locator("iframe").first.scroll_into_view_if_needed()
    lab.frame = frames[0]
    assert lab.live().read("sum") == 1
    assert lab.press("Reset").fragment == "w1=0&embed=1"
