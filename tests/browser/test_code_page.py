"""Students' code in the built site: the editor, the real Python, and all that must cost them nothing."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.lab import TOUCH, running
from tests.browser.test_every_page import check_access, load_axe
from tests.demos.students import RIGHT, written

RELU = "def relu(z):\n    return max(0, z)\n"


def check(lab, source):
    """Returns what the card says."""
    lab.box("Your code").fill(source)
    return lab.press("Check").frame.locator("#task-feedback").inner_text()


def verdict(lab):
    return lab.frame.locator("[data-task]").get_attribute("data-verdict")


def printed(lab):
    return lab.frame.locator("#printout pre").inner_text().strip()


def typed(lab):
    return "\n".join(line.strip("\n") for line in lab.settle().frame.locator(".cm-line").all_inner_texts())


@pytest.mark.parametrize("setting", ["frame", "file"])
@pytest.mark.sample(1)
def test_a_wrong_function_and_then_a_right_one_drive_the_festival(visit, setting):
    lab = visit("code.html#task=2&threshold=5", setting)
    assert "silent on a tie" in check(lab, written("fires", "return x @ w > threshold"))
    assert (verdict(lab), lab.read("output")) == ("wrong", 0)
    check(lab, written("fires", "return np.dot(x, w) >= threshold"))
    assert (verdict(lab), lab.read("output"), lab.fragment) == ("right", 1, "task=fires&threshold=5")


def test_every_task_passes_in_a_whole_python(visit, request):
    lab = visit("code.html")
    for task, bodies in RIGHT.items():
        for body in bodies if request.config.getoption("--long") else bodies[:1]:
            said = check(lab.follow(f"task={task}"), written(task, body))
            assert verdict(lab) == "right", said
    everyday = """import random, statistics, fractions, graphlib; np.testing.assert_allclose(1, 1)
print(statistics.mean([1, 3]), np.median([1, 2, 9]), np.unique([2, 2]), np.polyfit([0, 1], [1, 3], 1).round())
print(np.linalg.solve([[2]], [6]), np.fft.fft([1, 1]).real, np.random.default_rng(0).integers(100))
print(random.random(), np.random.rand(), np.random.default_rng().random())
assert 1 == 2"""
    assert "Line 5: An assert" in check(lab.follow("task=relu"), everyday)
    *fixed, first = printed(lab).splitlines()
    assert fixed == ["2 2.0 [2] [2. 1.]", "[3.] [2. 0.] 85"]
    assert not set(first.split()) & set(printed(lab.press("Check")).split())
    assert lab.frame.locator(".faulty").inner_text() == "assert 1 == 2"
    load_axe(lab.press("Hint"))
    check_access(lab)


def test_nothing_that_they_write_reaches_a_later_check(visit):
    lab = visit("code.html#task=relu")
    intact = "import os, builtins, this\nassert np.dot([2], [3]) == 6 and np.random.rand() < 1 and not os.listdir()\n"
    for source, wanted in [
        ("import sys\nsys.modules['numpy'].dot = np.random.rand = sys.modules['builtins'].max = None", "Not yet"),
        ("open('note.txt', 'w').write('x')\nopen('/python', 'w')", "no function called relu"),
        ("def relu(z):\n    return relu(z)", "Line 2: A function keeps calling itself"),
        ("x = np.ones(10**8)", "Line 1: This needs more memory"),
        ("name = input()", "nobody to ask"),
        ("import sys\nsys.exit()", "ends the whole program"),
        ("import os\nos._exit(1)", "A new one is ready"),
    ]:
        assert wanted in check(lab, source)
        assert "Right." in check(lab, intact + RELU), source
    assert lab.state == "live"


def test_endless_code_is_stopped_by_itself_or_by_the_button(visit, request):
    lab = visit("code.html#task=relu")
    assert "It had reached line" in check(lab, "while True:\n    print('again')")
    assert printed(lab).endswith("which is left out.")
    stubborn = "while True:\n    try:\n        while True: pass\n    except:\n        pass"
    slow = [stubborn, "import time\ntime.sleep(999)"] if request.config.getoption("--long") else []
    for source in ["sum(range(10**15))", *slow]:
        assert "so it was stopped" in check(lab, source)
    assert "Right." in check(lab, RELU)
    lab.box("Your code").fill(stubborn)
    lab.button("Check").click()
    lab.button("Stop").click()
    expect(lab.settle().frame.locator("#task-feedback")).to_contain_text("You stopped your code")
    assert typed(lab) == stubborn
    assert "Right." in check(lab, RELU)


def test_their_code_reaches_no_network(visit):
    heard = []

    class Listener(BaseHTTPRequestHandler):
        def handle(self):
            heard.append(self.client_address)

    with running(ThreadingHTTPServer(("127.0.0.1", 0), Listener)) as port:
        lab, address = visit("code.html#task=relu"), f"http://127.0.0.1:{port}/"
        for source in [
            f"pass\nimport js; js.fetch('{address}')",
            f"import importlib\nimportlib.import_module('js').fetch('{address}')",
            f"import importlib\nimportlib.import_module('socket').create_connection(('127.0.0.1', {port})).send(b'x')",
            f"import sys\nsys.modules['_pyodide_core'].to_js([]).constructor.constructor('import(\"{address}\")')()",
        ]:
            assert "Line 2:" in check(lab, source)
        # Even JavaScript in their worker has no way out.
        [worker] = [one for one in lab.page.workers if one.evaluate("typeof WebSocket") == "undefined"]
        assert (
            worker.evaluate("['fetch', 'XMLHttpRequest', 'EventSource', 'Worker'].filter((name) => self[name])") == []
        )
        assert worker.evaluate("(address) => import(address).catch(() => 'refused')", address) == "refused"
        lab.faults[:] = [
            fault for fault in lab.faults if "Content Security Policy" not in fault and address not in fault
        ]
    assert heard == []


@pytest.mark.sample(0)
def test_the_editor_by_keyboard_keeps_code_and_never_runs_it_unasked(visit):
    lab = visit("code.html#task=relu")
    keyboard, box = lab.page.keyboard, lab.box("Your code")
    box.fill("")
    keyboard.type("def relu(z):\nif z > 0:\nreturn z\n")
    keyboard.press("Home")
    keyboard.press("Shift+End")
    keyboard.press("Delete")
    for key in ("Shift+Tab", "Shift+Tab", "Tab"):
        keyboard.press(key)
    keyboard.type("print('ran') ; return 0")
    source = "def relu(z):\n    if z > 0:\n        return z\n    print('ran') ; return 0"
    assert typed(lab) == source
    assert lab.frame.locator(".tok-keyword").first.inner_text() == "def"
    for key in ("Control+z", "Control+y", "Escape", "Tab"):
        keyboard.press(key)
    expect(lab.button("Check")).to_be_focused()
    assert typed(lab.press("Reset")) != source
    assert typed(lab.press("Undo")) == typed(lab.follow("task=sum").follow("task=relu")) == source
    assert (typed(lab.reload()), verdict(lab), "printed" in lab.text) == (source, "open", False)
    lab.box("Your code").press("Control+Enter")
    assert verdict(lab.settle()) == "right"
    assert (typed(lab.visit("perceptron").visit("code").follow("task=relu")), verdict(lab)) == (source, "right")
    with lab.page.expect_download() as download:
        lab.press("Download .py")
    assert source in download.value.path().read_text()


def test_a_phone_has_buttons_for_the_keys_that_it_lacks(visit):
    lab = visit("code.html#task=relu", **TOUCH)
    lab.box("Your code").fill("x")
    lab.button("Indent").tap()
    assert typed(lab) == "    x"
    lab.button("Take back").tap()
    assert typed(lab) == "x"


@pytest.mark.sample(0)
def test_other_pages_fetch_none_of_it_and_a_failed_download_can_be_tried_again(visit):
    lab = visit("perceptron.html", service_workers="allow")
    kept = """async () => {
        while (!navigator.serviceWorker.controller) await new Promise((on) => setTimeout(on, 50));
        const requests = await (await caches.open((await caches.keys())[0])).keys();
        return [...requests.map(({ url }) => url), ...performance.getEntries().map(({ name }) => name)];
    }"""
    assert [url for url in lab.frame.evaluate(kept) if "students-" in url and "students-code." not in url] == []
    lab.frame.wait_for_function("navigator.serviceWorker.controller")
    assert "Right." in check(lab.visit("code").follow("task=relu"), RELU)
    lab.context.set_offline(True)
    assert "Right." in check(lab.reload(), RELU + "# offline")
    lab.faults.clear()

    lab = visit("perceptron.html")
    lab.context.route("**/students-library*", lambda route: route.abort())
    assert "could not be loaded" in check(lab.visit("code").follow("task=relu"), RELU)
    lab.context.unroute("**/students-library*")
    assert (verdict(lab), verdict(lab.press("Check"))) == ("open", "right")
    lab.faults.clear()
