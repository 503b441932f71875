"""Memory stays flat, and a demo that is not showing does no work. `--long` runs these at full length."""

import random

import pytest

from neuronlab.publish import course
from tests.browser.monkey import act_at_random

TRAINING = "rule=delta&eta=0.5&data=xor&speed=max"


def python_megabytes(lab):
    return lab.page.workers[0].evaluate("heapSize()") / 1e6


def page_usage(lab):
    session = lab.context.new_cdp_session(lab.page)
    session.send("HeapProfiler.collectGarbage")
    return session.send("Runtime.getHeapUsage")["usedSize"] / 1e6, session.send("Memory.getDOMCounters")["nodes"]


@pytest.mark.sample(0)
def test_changing_pages_keeps_memory_flat(visit, request):
    lab, usage = visit("index.html"), []
    for _ in range(15 if request.config.getoption("--long") else 3):
        for slug in course.slugs():
            lab.visit(slug)
        usage.append((python_megabytes(lab.visit("index")), *page_usage(lab)))
    assert usage[-1] == pytest.approx(usage[1], rel=0.25)
    assert usage[-1][0] < 250


@pytest.mark.sample(0)
def test_training_and_dragging_keep_memory_flat(visit, request):
    lab, chance, heap = visit("training.html"), random.Random(0), []
    for _ in range(20 if request.config.getoption("--long") else 2):
        for _ in range(20):
            act_at_random(lab, chance)
        lab.follow(TRAINING).press("Run").page.wait_for_timeout(30_000 if request.config.getoption("--long") else 1500)
        assert lab.read("examples") > 0
        heap.append(python_megabytes(lab))
    assert heap[-1] <= 1.25 * heap[0] < 250


@pytest.mark.sample(0)
def test_a_demo_stops_working_when_its_page_is_left(visit):
    lab = visit(f"training.html#{TRAINING}").press("Run").visit("perceptron")
    inputs = lab.page.workers[0].evaluate("""() => new Promise((done) => {
        let inputs = 0;
        addEventListener("message", ({ data }) => (inputs += data.kind === "input"));
        setTimeout(() => done(inputs), 500);
    })""")
    assert inputs == 0
