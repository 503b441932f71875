"""The headline demos in Firefox and WebKit. Run with --all-browsers.

They need firefox-esr, geckodriver, webkit2gtk-driver and, without a screen, xvfb.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

# Whether any canvas of the demo, inside Bokeh's shadow roots, has been painted on.
PAINTED = """
const canvases = (root) => [...root.querySelectorAll("*")].flatMap((element) =>
  element.shadowRoot ? canvases(element.shadowRoot) : element.matches("canvas") ? [element] : []);
return canvases(document.querySelector("#demo")).some((canvas) =>
  canvas.width > 100 && canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean));
"""


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        pytest.fail(f"--all-browsers needs {names[0]} on PATH.", pytrace=False)
    return found


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    # Automation switches this off, and then a page that fails for students would pass.
    options.set_preference("security.fileuri.strict_origin_policy", True)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


@contextmanager
def screen():
    """The environment for a browser that has no headless mode."""
    if "DISPLAY" in os.environ:
        yield dict(os.environ)
        return
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield {**os.environ, "DISPLAY": f":{server.stdout.readline().strip()}"}
        finally:
            server.terminate()


@contextmanager
def webkit():
    with screen() as environment:
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    if not request.config.getoption("--all-browsers"):
        pytest.skip("needs --all-browsers")
    with request.param() as started:
        started.set_window_size(1280, 900)
        yield started


class Student:
    def __init__(self, driver, root):
        self.driver, self.root = driver, root

    def until(self, script):
        return WebDriverWait(self.driver, 60, 0.05).until(lambda driver: driver.execute_script(script), script)

    def open(self, link):
        self.driver.get("about:blank")
        self.driver.get(self.root + link)
        self.live()

    def live(self):
        self.until("return document.documentElement.dataset.state !== 'loading'")
        alerts = [alert.text for alert in self.driver.find_elements(By.CSS_SELECTOR, "[role=alert]")]
        assert (self.find("html").get_attribute("data-state"), any(alerts)) == ("live", False), alerts

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def slide(self, name, *keys):
        self.find(f"input[type=range][name={name}]").send_keys(*keys)

    def read(self, name):
        self.until("return !document.querySelector('#demo[data-pending]')")
        return float(self.find(f"[data-readout={name}]").get_attribute("textContent"))


@pytest.fixture(params=["http", "file"])
def student(request, driver, addresses):
    visitor = Student(driver, addresses.site if request.param == "http" else f"{addresses.folder.as_uri()}/")
    yield visitor
    assert visitor.find("#problems").text == ""


def test_a_local_page_may_not_read_the_file_beside_it(driver, site):
    driver.get((site / "glossary.html").as_uri())
    outcome = "fetch('index.html').then((file) => file.text()).then(() => 'read', () => 'refused').then(arguments[0])"
    assert driver.execute_async_script(outcome) == "refused"


def test_the_festival_by_keyboard(student):
    student.open("perceptron.html")
    assert (student.read("sum"), student.read("output")) == (4, 0)
    student.slide("x3", Keys.END)
    assert (student.read("sum"), student.read("output")) == (5, 1)
    student.slide("x1", Keys.HOME)
    student.slide("x2", Keys.END)
    assert (student.read("sum"), student.read("output")) == (4, 0)
    student.slide("threshold", *[Keys.ARROW_LEFT] * 10)
    assert student.read("output") == 1


def test_the_tuning_curve_then_the_next_page_and_back(student):
    student.open("tuning.html#angle=55")
    student.slide("angle", *[Keys.ARROW_RIGHT] * 5)
    assert student.read("response") == 0.5
    student.until(PAINTED)

    # The menu's own link leads to a task.
    link = student.find('header a[href^="activations.html"]')
    student.driver.execute_script("arguments[0].href = 'activations.html'", link)
    link.click()
    student.until("return document.querySelector('[data-readout=slope]')")
    student.live()
    student.slide("x", *[Keys.ARROW_LEFT] * 10)
    assert (student.read("output"), student.read("slope")) == (0.5, 0.25)
    student.until(PAINTED)

    student.driver.back()
    student.until("return document.querySelector('[data-readout=response]')?.textContent === '0.5'")


@pytest.mark.parametrize("rule", ["perceptron", "delta", "logistic"])
def test_each_rule_trains(student, rule):
    student.open(f"training.html#rule={rule}&data=xor&speed=max")
    student.find("#run-button").click()
    student.until("return document.querySelector('[data-readout=examples]').textContent > 1000")
    student.find("#run-button").click()
    student.until("return !document.querySelector('[data-running]')")
    seen = student.read("examples")
    student.find("[data-control=back]").click()
    assert student.read("examples") == seen - 1
    student.until(PAINTED)


def test_a_students_code_is_checked_and_an_endless_loop_is_stopped(student):
    def check(source):
        box = student.find(".cm-content")
        box.send_keys(Keys.CONTROL, "a")
        box.send_keys(source)
        student.until(f"return document.querySelector('#source').value.endsWith({source[-5:]!r})")
        student.find("#check").click()
        student.until("return !document.querySelector('#demo[data-pending]')")
        return student.find("#task-feedback").text

    student.open("code.html#task=relu")
    right = "def relu(z): return np.linalg.norm([max(z, np.random.rand() * np.random.default_rng().integers(1))])"
    assert "Right." in check(right)
    assert "so it was stopped" in check("sum(range(10**15))")
    assert "Line 1:" in check("import sys; sys.modules['_pyodide_core'].to_js([]).constructor.constructor('1')()")
    assert "needs more memory" in check("np.ones(10**8)")
    assert "Right." in check(right)


def test_embeds_share_python_and_outlive_the_one_that_started_it(driver, addresses):
    def slide(key):
        # WebKit lets nothing but a click bring the focus into another site's frame.
        student.find("input[type=range][name=x3]").click()
        student.slide("x3", key)

    student = Student(driver, addresses.site)
    has_downloaded = "return performance.getEntriesByType('resource').some(({ name }) => name.includes('snapshot'))"
    frames = "".join(
        f'<iframe src="{addresses.site}perceptron.html#w1={w}&embed=1" width="600" height="700"></iframe>'
        for w in (2, 3)
    )
    driver.get(addresses.course_page(frames))
    started = {}
    for frame, w in zip(driver.find_elements(By.TAG_NAME, "iframe"), (2, 3), strict=True):
        driver.switch_to.frame(frame)
        student.live()
        slide(Keys.END)
        assert student.read("sum") == w + 1
        started[driver.execute_script(has_downloaded)] = frame, w
        driver.switch_to.default_content()
    (first, _), (other, w) = started[True], started[False]
    driver.execute_script("arguments[0].remove()", first)
    driver.switch_to.frame(other)
    slide(Keys.HOME)
    assert student.read("sum") == w
    student.live()
    driver.switch_to.default_content()
