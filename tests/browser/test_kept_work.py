"""A user's work outlives whatever happens to the page, and a fault stays where it is."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.lab import TOUCH, WITH_STORAGE
from tests.browser.test_input import distance

TABLE = {
    "name": "mine.csv",
    "mimeType": "text/csv",
    "buffer": b"a,b,c\n"
    + b"".join(b"%d,%d,%d\n" % (n * n % 17, n * 7 % 11, n * n % 17 - n * 7 % 11) for n in range(40)),
}

REWRITE = """([old, text]) => Object.entries(localStorage).forEach(([key, value]) =>
  localStorage.setItem(key, value.replace(old, text)))"""


def upload(lab):
    lab.frame.locator("#demo input[type=file]").set_input_files(TABLE)
    return has_table(lab)


def has_table(lab):
    expect(lab.frame.locator("select[name=table] :checked")).to_have_text("mine.csv", timeout=30_000)
    lab.frame.locator("#demo:not([data-running], [data-pending])").wait_for()
    return lab


def test_undo_and_redo_go_by_gestures_and_outlive_a_reload(visit):
    lab = visit("perceptron.html")
    expect(lab.button("Undo")).to_be_disabled()
    box = lab.box("Name 1")
    for text in ("Sun", "Rain"):
        box.press("ControlOrMeta+a")
        box.press_sequentially(text, delay=20)
    for _ in range(3):
        lab.slider("Weight 2").press("ArrowRight")
    assert lab.press("Reset").fragment == ""
    lab.reload()
    assert [lab.press("Undo").fragment for _ in range(4)] == ["w2=3.3&name1=Rain", "name1=Rain", "name1=Sun", ""]
    lab.page.keyboard.press("ControlOrMeta+Shift+z")
    assert lab.fragment == "name1=Sun"


def test_the_menu_and_back_lead_to_the_latest_work_and_a_bare_link_to_the_defaults(visit):
    lab = visit("perceptron.html#w1=2").visit("tuning").visit("perceptron")
    lab.slider("Input 3").press("End")
    assert lab.fragment == "x3=1&w1=2"
    lab.frame.evaluate("history.go(-2)")
    lab.page.wait_for_timeout(100)
    assert lab.live().follow("").read("sum") == 4
    lab.follow("w1=5").visit("tuning").visit("perceptron").slider("Input 3").press("End")
    for title in ("Cosine tuning", "Perceptron"):
        lab.settle().page.go_back()
        expect(lab.frame.locator("h1")).to_have_text(title)
    assert lab.live().fragment == "x3=1&w1=5"


@pytest.mark.parametrize("setting", ["http", WITH_STORAGE, "file"])
@pytest.mark.sample(1)
def test_typing_that_python_never_saw_outlives_try_again_and_a_reload(visit, setting):
    lab = visit("index.html", setting).visit("exercises")
    notice = lab.kill_python()
    lab.box("Minute paper").press_sequentially("Ties fire")
    notice()
    assert distance(lab.box("Minute paper"), lab.frame.locator(".failure")) < 10
    lab.button("Try again").click()
    expect(lab.live().box("Record to hand in")).to_have_value(re.compile("Ties fire"))
    lab.kill_python()
    lab.box("Minute paper").press("End")
    lab.page.keyboard.type(", always")
    expect(lab.reload().box("Minute paper")).to_have_value("Ties fire, always")


@pytest.mark.sample(0)
def test_an_embed_keeps_its_work_when_the_course_page_is_reloaded(visit):
    lab = visit("credits.html", wait=False)
    frame = f'<iframe src="{lab.addresses.site}perceptron.html#w1=2&embed=1" width="900" height="700"></iframe>'
    # On our own origin, since a private window gives another site's frames no storage.
    lab.context.route("**/course.html", lambda route: route.fulfill(body=frame, content_type="text/html"))
    for _ in range(2):
        lab.page.goto(f"{lab.addresses.site}course.html")
        lab.frame = lab.page.locator("iframe").element_handle().content_frame()
        lab.live().slider("Weight 1").press("ArrowRight")
        lab.settle()
    assert lab.read("sum") == 2.2
    assert lab.reload().press("Reset").read("sum") == 2


def test_storage_that_another_page_clears_is_written_again(visit):
    lab = visit("exercises.html")
    lab.box("Minute paper").fill("Still here")
    other = lab.settle().context.new_page()
    other.route(
        "**/other.html", lambda route: route.fulfill(body='<link rel="icon" href="data:,">', content_type="text/html")
    )
    other.goto(f"{lab.addresses.site}other.html")
    other.evaluate("localStorage.clear()")
    other.wait_for_function("Object.values(localStorage).join().includes('Still here')")


def test_typing_goes_on_from_what_another_tab_has_written_and_reset_keeps_a_refused_paper(visit):
    lab = visit("exercises.html#exercise=6")
    paper = lab.box("Minute paper")
    paper.press_sequentially("First")
    other = lab.settle().context.new_page()
    other.goto(f"{lab.addresses.site}assets/")
    other.evaluate(REWRITE, ["First", "Second"])
    expect(paper).to_have_value("Second")
    # A page in the browser's back-forward cache hears of no change, and neither does the one that makes it.
    lab.frame.evaluate(REWRITE, ["Second", "Third"])
    lab.frame.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    expect(paper).to_have_value("Third")
    paper.fill("a" * 1600)
    lab.settle().press("Reset")
    expect(paper).to_have_value("a" * 1600)
    lab.faults[:] = [fault for fault in lab.faults if "404" not in fault]


@pytest.mark.sample(0)
def test_a_tab_that_crashes_comes_back_to_its_latest_work(visit):
    lab = visit("perceptron.html#w1=2").reload()
    lab.slider("Weight 1").press("End")
    lab.frame.wait_for_function("Object.values(sessionStorage).join().includes('w1=10')", timeout=10_000)
    lab.frame.evaluate("void (Storage.prototype.setItem = () => {})")
    assert lab.reload().read("sum") == 10


@pytest.mark.sample(0)
def test_an_upload_outlives_restarts_that_fail(visit):
    lab = upload(visit("data.html"))
    # Each new interpreter dies as it is given the table.
    lab.frame.evaluate("""() => {
        const { postMessage } = Worker.prototype;
        window.mend = () => void (Worker.prototype.postMessage = postMessage);
        Worker.prototype.postMessage = function (request) {
            if (request.attachment?.length) this.dispatchEvent(new ErrorEvent("error"));
            else postMessage.call(this, request);
        };
    }""")
    lab.kill_python()()
    lab.button("Try again").click()
    lab.wait_for_failure()
    lab.frame.evaluate("mend()")
    lab.button("Try again").click()
    has_table(lab.live())


def test_an_upload_outlives_a_restart_and_a_page_that_cannot_be_fetched_and_leaving_asks_first(visit):
    lab = upload(visit("data.html"))
    lab.kill_python()()
    lab.button("Try again").click()
    has_table(lab.live())
    lab.context.set_offline(True)
    lab.set_out("tuning")
    assert "file of this site" in lab.wait_for_failure()
    expect(lab.frame.locator("#demo")).to_have_count(0)
    lab.context.set_offline(False)
    lab.button("Try again").click()
    assert lab.live().read("response") > 0
    has_table(lab.visit("data"))
    lab.faults[:] = [fault for fault in lab.faults if "DISCONNECTED" not in fault]
    assert lab.reload().warnings_on_leaving == 1


@pytest.mark.parametrize("link", ["boundary.html#view=cube", "tuning.html#view=grating", "faces.html#view=one"])
@pytest.mark.sample(1)
def test_a_plot_whose_place_has_gone_before_bokeh_arrives_breaks_nothing(visit, link):
    lab = visit("credits.html", wait=False)
    release = lab.hold_back("**/bokeh.*")
    lab.open(link, wait=False).frame.locator("#demo:not([data-pending], [inert])").wait_for()
    release()
    assert lab.live().follow("").problems == ""
    expect(lab.frame.locator(".plot canvas").first).to_be_visible()


def test_a_plot_that_cannot_be_drawn_stops_nothing_else(visit):
    lab = visit("tuning.html")
    lab.frame.evaluate("""() => {
        const { Document } = Bokeh.require("document");
        const real = Document.from_json;
        Document.from_json = () => {
            Document.from_json = real;
            throw new Error("No plot today");
        };
    }""")
    lab.set_out("boundary")
    assert "No plot today" in lab.wait_for_failure()
    lab.slider("Bias").press("End")
    assert lab.read("z") == 25
    lab.button("Try again").click()
    expect(lab.live().frame.locator(".plot canvas").first).to_be_visible()
    assert lab.read("z") == 25


def test_a_page_that_cannot_start_leaves_the_others_working(visit):
    lab = visit("perceptron.html")
    lab.context.route("**/tuning-app.*", lambda route: route.fulfill(status=404))
    lab.set_out("tuning")
    assert "file of this site" in lab.wait_for_failure()
    assert lab.visit("boundary").read("z") == 5
    lab.faults.clear()


def test_a_refused_file_is_answered_in_view_on_a_phone(visit):
    lab = visit("exercises.html", **TOUCH)
    lab.box("Minute paper")
    picker = lab.frame.locator("#demo input[type=file]")
    picker.scroll_into_view_if_needed()
    picker.set_input_files(TABLE)
    expect(lab.frame.locator("#problems p")).to_be_in_viewport(ratio=1, timeout=30_000)
    assert distance(picker, lab.frame.locator("#problems p")) < 10


def test_the_address_holds_still_once_a_reload_has_begun_and_follows_again_if_the_user_stays(visit):
    lab = visit("tuning.html#angle=10")
    lab.slider("Angle").evaluate("""(slider) => {
        dispatchEvent(new Event("beforeunload"));
        slider.value = 60;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
    }""")
    assert (lab.read("response"), lab.fragment) == (0.5, "angle=10")
    lab.slider("Angle").press("End")
    assert lab.fragment == "angle=180"
