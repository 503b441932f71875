"""The embeds of a page share one interpreter, and none depends on another."""

import re
import shutil
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.lab import SANDBOX, serving

TABLE = {"name": "hours.csv", "mimeType": "text/csv"}
TABLE["buffer"] = ("hours,sleep,passed\n" + "".join(f"{n},{n * 7 % 9},{n // 20}\n" for n in range(40))).encode()
# The worker keeps its interpreter to itself, so this goes in as an app's code would.
COUNT_APPS = """() => new Promise((done) => {
    self.tell = done;
    const code = `import gc, js; from neuronlab.ui.app import App
js.tell(sum(type(one) is App for one in gc.get_objects()))`;
    const { postMessage } = self;
    self.postMessage = (reply) => reply.id && postMessage(reply);
    onmessage({ data: { kind: "open", guest: "test", page: "test", url: self.packInUse, code } });
})"""


def frame(lab, link, extra=""):
    """Four fit in the window, however much they ask to grow."""
    style = "width:49%;height:340px;max-height:340px;border:0"
    return f'<iframe src="{lab.addresses.site}{link}&embed=1" {extra} style="{style}"></iframe>'


def show(lab, *frames):
    lab.page.goto(lab.addresses.course_page("".join(frames)))
    return [element.content_frame() for element in lab.page.query_selector_all("iframe")]


def add(lab, link):
    """Frames that come later are never the one that started Python."""
    lab.page.evaluate("(frame) => document.body.insertAdjacentHTML('beforeend', frame)", frame(lab, link))
    added = lab.page.query_selector_all("iframe")[-1].content_frame()
    added.wait_for_url(re.compile("html"), wait_until="domcontentloaded")
    return added


def use(lab, embed):
    lab.frame = embed
    return lab


def remove(embed):
    embed.frame_element().evaluate("(frame) => frame.remove()")


def test_embeds_that_appear_together_download_one_python_and_keep_their_own_work(visit):
    lab = visit()
    asked = Counter()
    lab.context.on("request", lambda request: asked.update(re.findall(r"snapshot.*", request.url)))
    wrapped = f"<iframe srcdoc='{frame(lab, 'tuning.html#angle=60')}' width='900' height='350'></iframe>"
    one, other, wrapper = show(lab, *(frame(lab, f"perceptron.html#w1={w}") for w in (2, 3)), wrapped)
    assert use(lab, wrapper.child_frames[0]).live().read("response") == 0.5
    use(lab, one).live().slider("Input 3").press("End")
    use(lab, other).live().slider("Weight 1").press("End")
    assert [use(lab, embed).read("sum") for embed in (one, other)] == [3, 10]
    use(lab, one).press("Undo")
    assert [use(lab, embed).read("sum") for embed in (one, other)] == [2, 10]
    assert (len(lab.page.workers), set(asked.values())) == (1, {1})


def test_an_upload_a_run_and_unanswered_input_outlive_the_frame_that_started_python(visit):
    lab = visit()
    [first] = show(lab, frame(lab, "perceptron.html#w1=1"))
    use(lab, first).live()
    network, perceptron = add(lab, "network.html#view=train&data=table&speed=fast"), add(lab, "perceptron.html#w1=2")
    use(lab, network).live().frame.locator("input[type=file]").set_input_files(TABLE)
    expect(network.locator("#demo")).to_contain_text("40 rows")
    lab.press("Run").frame.wait_for_function("document.querySelector('[data-readout=examples]').textContent > 0")
    use(lab, perceptron).live().kill_python()
    lab.slider("Input 3").press("End")
    seen = network.locator("[data-readout=examples]").first.inner_text()
    remove(first)
    assert lab.live().read("sum") == 3
    assert lab.press("Undo").read("sum") == 2
    network.wait_for_function(f"document.querySelector('[data-readout=examples]')?.textContent > {seen} + 500")
    assert "40 rows" in use(lab, network).live().press("Pause").text
    assert len(lab.page.workers) == 1


def test_every_waiting_frame_sees_the_download_and_one_takes_it_over(visit):
    lab = visit()
    release = lab.hold_back("**/snapshot.*")
    [first] = show(lab, frame(lab, "perceptron.html#w1=1"))
    expect(first.locator("#loader")).to_contain_text("Loading Python")
    second = add(lab, "perceptron.html#w1=2")
    expect(second.locator("#loader")).to_contain_text("Loading Python")
    first.goto("about:blank")
    release()
    assert use(lab, second).live().read("sum") == 2


def test_a_frame_that_comes_after_a_failed_download_tries_for_all(visit):
    lab = visit("credits.html", wait=False)
    lab.context.route("**/snapshot.*", lambda route: route.abort())
    [first] = show(lab, frame(lab, "perceptron.html#w1=1"))
    assert "snapshot" in use(lab, first).wait_for_failure()
    lab.context.unroute("**/snapshot.*")
    assert use(lab, add(lab, "perceptron.html#w1=2")).live().read("sum") == 2
    assert use(lab, first).live().read("sum") == 1
    lab.faults[:] = [fault for fault in lab.faults if "ERR_FAILED" not in fault]


def test_embeds_with_one_link_each_come_back_to_their_own_work(visit):
    lab = visit()
    twin = frame(lab, "perceptron.html#w1=2")

    def open_course(markup):
        # A private window gives storage only to frames of the same site.
        lab.page.goto(lab.addresses.course_page(markup).replace("localhost", "127.0.0.1", 1))
        return [element.content_frame() for element in lab.page.query_selector_all("iframe[src]")]

    for embed, key in zip(open_course(2 * twin), ("Home", "End"), strict=True):
        use(lab, embed).live().slider("Weight 1").press(key)
        lab.settle()
    one, other = open_course(f"{2 * twin}<p>Again</p>")
    assert [use(lab, embed).live().read("sum") for embed in (one, other)] == [-10, 10]
    remove(one)
    assert lab.reload().read("sum") == 10
    assert [lab.press(button).read("sum") for button in ("Undo", "Redo")] == [2, 10]
    [moved] = open_course(f"{2 * '<iframe hidden></iframe>'}{twin}")
    # In a place that neither had, it gets the work of whichever loaded first.
    assert use(lab, moved).live().read("sum") in (-10, 10)


@pytest.mark.sample(0)
def test_try_again_in_one_frame_mends_all_and_a_removed_frames_app_is_freed(visit):
    lab = visit()
    one, other = show(lab, *(frame(lab, f"perceptron.html#w1={w}") for w in (2, 3)))
    use(lab, one).live()
    use(lab, other).live().kill_python()()
    use(lab, one).wait_for_failure()
    lab.button("Try again").click()
    expect(other.locator("html[data-state=live]")).to_be_attached(timeout=30_000)
    assert [use(lab, embed).live().read("sum") for embed in (one, other)] == [2, 3]

    [worker] = lab.page.workers
    worker.evaluate("addEventListener('message', ({ data }) => (self.packInUse ??= data.url))")
    passing = [add(lab, f"perceptron.html#w1={w}") for w in (4, 5)]
    for embed in passing:
        use(lab, embed).live()
    assert worker.evaluate(COUNT_APPS) == 4
    for embed in passing:
        remove(embed)
    use(lab, one).press("Reset")
    assert worker.evaluate(COUNT_APPS) == 2


@pytest.mark.sample(0)
def test_a_sandboxed_frame_and_another_version_keep_their_own_python(visit, site, tmp_path):
    page = shutil.copytree(site, tmp_path / "site") / "tuning.html"
    page.write_text(page.read_text("utf-8").replace('data-version="', 'data-version="other'), "utf-8")
    with serving(tmp_path / "site") as addresses:
        lab = visit("service-worker.js", "frame", wait=False, at=addresses)
        boxed = frame(lab, "perceptron.html#w1=3", f'sandbox="{SANDBOX}"')
        for embed in show(lab, frame(lab, "perceptron.html#w1=2"), boxed, frame(lab, "tuning.html#angle=60")):
            use(lab, embed).live()
        assert len(lab.page.workers) == 3
