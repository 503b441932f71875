"""Every demo under `panel serve`, and the headline four in JupyterLab: from a wheel, with no Node and no network."""

import json
import random
import re
import shutil
import subprocess
import sys
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from neuronlab.course import codes
from neuronlab.publish import course
from neuronlab.ui.front_end import SITE
from tests.browser.hosts import Hosted, in_jupyterlab, served_app
from tests.demos.driver import Driver

# The text box shows each link that Python holds, and loads any that is typed into it.
SERVED = """
import panel as pn
import neuronlab

[name] = pn.state.session_args["demo"]
app, twin = neuronlab.demo(name.decode()), neuronlab.demo(name.decode())
order = pn.widgets.TextInput(label="Open in Python")
order.param.watch(lambda event: app.state.load(event.new), "value")
ask = pn.widgets.Button(label="Ask Python")
said = pn.pane.Str("", css_classes=["said"])
ask.on_click(lambda _: said.param.update(object=f"{app.link} {twin.link}."))
if "again" in pn.state.session_args:
    twin = pn.Tabs(("Again", app), ("Away", "Nothing"), dynamic=True)
pn.Column(pn.Row(order, ask, said), app, twin, pn.Param(app.state), sizing_mode="stretch_width").servable()
"""
DRAWN = """(stage) => [...stage.querySelectorAll(".plot")].every((place) =>
  [...Bokeh.index].some((view) => place.contains(view.el) && view.frame.bbox.width > 20))"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The package, as a wheel of it unpacks."""
    folder = tmp_path_factory.mktemp("wheel")
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(command, cwd=SITE.parent, check=True, capture_output=True)
    shutil.unpack_archive(next(folder.glob("*.whl")), folder, "zip")
    return folder / "neuronlab"


@pytest.fixture(scope="module")
def server(installed, tmp_path_factory):
    with served_app(tmp_path_factory.mktemp("served"), SERVED, installed) as address:
        yield address


@pytest.fixture
def served(browser, server):
    lab = Hosted(browser, server)

    def open_demo(slug, **more):
        lab.page.goto(f"{server}app?{urlencode({'demo': slug, **more})}")
        return lab.demo()

    yield open_demo
    lab.close()
    assert lab.faults == []


def load_in_python(lab, link):
    lab.page.get_by_role("textbox", name="Open in Python").fill(link)
    lab.page.keyboard.press("Enter")


def readable(link):
    """With any set of exercises spelt out, but for the identities that each new one draws."""
    return re.sub(r"(?<=set=)[^&]+", lambda code: re.sub(r"'identity': '\w+'", "", str(codes.unpack(code[0]))), link)


def expect_links(lab, *links):
    said = lab.settle().page.locator(".said")
    lab.page.get_by_role("button", name="Ask Python").click()
    expect(said).to_have_text(re.compile(r"\.$"))
    assert [readable(link) for link in said.locator("pre").inner_text().removesuffix(".").split()] == [
        *map(readable, links)
    ]


def expect_drawn(lab):
    lab.page.wait_for_function(DRAWN, arg=lab.frame.element_handle())


# A link for Python to open, where the page's last view will not do.
LINKS = {
    "perceptron": "x3=1",
    "sequence": "steps=tuning.html",
    "training": "data=xor",
    "network": "data=xor",
    "activations": "g=relu",
    "exercises": "exercise=6",
    "teach": "w1=4",
    "data": "rule=delta",
    "code": "task=fires",
    "results": "points=first",
}


@pytest.mark.parametrize("slug", course.slugs())
@pytest.mark.sample(2)
def test_every_demo_is_served_and_answers_in_both_directions(served, slug):
    lab, host = served(slug), Driver(slug)
    expect(lab.frame).to_have_css("border-top-left-radius", "14px")
    expect_drawn(lab)
    views = list(getattr(host.state.fields().get("view"), "options", ()))
    link = LINKS.get(slug) or f"view={views[-1]}"
    load_in_python(lab, link)
    if slug != "results":  # Nothing is made there, so it has no Undo.
        expect(lab.button("Undo")).to_be_enabled()
    host.send({"kind": "link", "link": link}).work()
    expect_drawn(lab)

    lab.frame.evaluate("(stage) => stage.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    sliders = lab.frame.locator("[type=range]:enabled:visible:not([name=at], [data-stops])")
    if not sliders.count():
        return expect_links(lab, host.app.link, f"{slug}.html")
    slider = sliders.nth(random.Random(slug).randrange(sliders.count()))
    slider.press("ArrowLeft" if slider.input_value() == slider.get_attribute("max") else "ArrowRight")
    host.set(**{slider.get_attribute("name"): slider.input_value()}).work()
    expect(lab.frame.locator("[role=status]")).to_have_text(host.status)
    return expect_links(lab, host.app.link, f"{slug}.html")


def test_stock_widgets_and_the_demo_follow_each_other(served):
    lab = served("perceptron")
    stock = lab.page.locator(".bk-Slider", has_text="Weight 1").get_by_role("slider")
    assert [stock.get_attribute(f"aria-value{end}") for end in ("min", "max")] == ["-10.0", "10.0"]
    stock.press("End")
    expect(lab.frame.locator("[data-readout=sum]")).to_have_text("10")
    lab.slider("Weight 1").press("Home")
    expect(stock).to_have_attribute("aria-valuenow", "-10.0")
    assert lab.demo(1).read("sum") == 4


@pytest.mark.sample(0)
def test_a_demo_that_is_shown_twice_and_shown_again_stays_in_step(served):
    lab = served("boundary", again=1)
    for key, z in (("End", "25"), ("Home", "-5")):
        expect_drawn(lab.demo(1))
        lab.slider("Bias").press(key)
        expect(lab.page.locator("#stage").first.locator("[data-readout=z]").first).to_have_text(z)
        lab.page.get_by_text("Away", exact=True).click()
        expect(lab.page.locator("#stage")).to_have_count(1)
        lab.demo().slider("Bias").press("ArrowLeft" if key == "End" else "ArrowRight")
        now = lab.read("z")
        lab.page.get_by_text("Again", exact=True).click()
        assert lab.demo(1).read("z") == now != float(z)


@pytest.mark.sample(0)
def test_a_served_demo_can_be_dragged_and_run(served):
    lab = served("boundary")
    lab.drag("plane", (3, 4), (-2, 1))
    expect_links(lab, "boundary.html#w1=-2&w2=1", "boundary.html")
    lab = served("training").press("Run")
    expect(lab.frame.locator("[data-readout=examples]")).to_have_text(re.compile(r"\d\d"))
    assert lab.press("Pause").read("examples") >= 10


@pytest.mark.sample(0)
def test_a_served_demo_takes_an_upload_past_the_servers_limit_on_a_message_and_gives_a_download(served):
    lab = served("data")
    padding = "x" * 20_000
    rows = "".join(f"{x},{padding}{x},{3 * x + 1}\n" for x in range(800))
    table = {"name": "wide.csv", "mimeType": "text/csv", "buffer": f"size,note,y\n{rows}".encode()}
    lab.frame.locator("input[type=file]").set_input_files(table)
    expect(lab.frame.locator("select[name=table]")).to_have_value("own", timeout=60_000)
    with lab.page.expect_download() as download:
        lab.frame.locator("[data-action=download]").first.click()
    assert "size" in download.value.path().read_text("utf-8-sig")


HEADLINE = """
from IPython.display import display

training, faces = neuronlab.demo("training", rule="delta"), neuronlab.demo("faces")
display(training, faces, neuronlab.demo("perceptron"))
"""


@pytest.mark.sample(0)
def test_the_example_notebook_and_the_headline_demos_work_in_jupyterlab(browser, installed, tmp_path):
    notebook = json.loads((SITE / "docs" / "example.ipynb").read_text("utf-8"))
    later = [
        HEADLINE,
        "training.state.at = 77\nfaces.state.shuffle = True",
        "print(tuning.link, training.link, faces.link)",
    ]
    notebook["cells"] += [notebook["cells"][-1] | {"id": f"more-{i}", "source": text} for i, text in enumerate(later)]
    with in_jupyterlab(browser, tmp_path, notebook, installed) as lab:
        page, run = lab.page, lab.run_cell
        run(0)
        assert (lab.demo().read("sum"), lab.read("output")) == (2, 0)
        run(1)
        expect(lab.frame.locator("[data-readout=output]")).to_have_text("1")
        box = lab.frame.get_by_role("spinbutton", name="Weight 1")
        box.fill("")
        # In JupyterLab's command mode, 1 would turn the cell into a heading.
        box.press_sequentially("1,25\n")
        assert lab.read("sum") == 1.25
        expect(run(2)).to_have_text("0.0 perceptron.html#w1=1.25&threshold=1.5")

        run(3)
        assert lab.demo(1).read("response") == 0.5
        expect_drawn(lab)
        page.locator(".bk-Slider", has_text="Input length").get_by_role("slider").press("End")
        expect(lab.frame.locator("[data-readout=response]")).to_have_text("1")
        lab.slider("Angle").press("Home")
        assert lab.read("response") == 2

        run(4)
        assert lab.demo(4).read("sum") == 4
        expect_drawn(lab.demo(3))
        assert lab.read("heldout") > 90
        run(5)
        expect(lab.frame.get_by_role("checkbox", name="Shuffle the labels")).to_be_checked()
        expect(lab.frame.locator("[data-readout=heldout]")).to_have_text(
            str(Driver("faces", "shuffle=1").work().read("heldout")).removesuffix(".0"), timeout=30_000
        )
        lab.frame.get_by_role("checkbox", name="Shuffle the labels").uncheck()
        lab.frame.locator("#demo:not([data-running], [data-pending])").wait_for()
        expect_drawn(lab.demo(2))
        assert lab.press("Step").read("examples") == 78
        expect(run(6)).to_have_text("tuning.html#angle=0&length=2 training.html#at=78&rule=delta faces.html")
        assert [fault for fault in lab.faults if "Contacted" in fault or "blob:" in fault] == []
