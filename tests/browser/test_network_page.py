"""The hidden layer page in a browser: an edit by keyboard while it runs, and a table."""

import pytest

from neuronlab.maths import bundled


def test_a_weight_typed_while_it_runs_is_replayed_by_the_link(visit):
    lab = visit("network.html#view=train&data=circle&layers=4,2&batch=10&speed=fast").press("Layer 1, neuron 2")
    lab.press("Run").frame.wait_for_function("document.querySelector('[data-readout=examples]').textContent > 2000")
    lab.box("Weight 2").fill("-2,5")
    lab.box("Weight 2").press("Enter")
    lab.press("Pause").frame.wait_for_function("/1,2,w2,-2.5/.test(location.hash)")
    lab.page.wait_for_timeout(600)  # The address may lag half a second behind a burst of input.
    link, text = lab.fragment, lab.text
    assert lab.frame.evaluate("[...demo.querySelectorAll('img')].every((image) => image.naturalWidth > 0)")
    lab.follow("data=xor").follow(link).frame.wait_for_function("!document.querySelector('#demo[data-running]')")
    assert lab.text == text

    for view, name, nudged in (("train", "Weight 2", "w2,"), ("step", "Bias of h₁", "b1=0.2")):
        box = lab.follow(f"view={view}").box(name)
        before = float(box.input_value())
        for key in ("ArrowUp", "ArrowUp", "ArrowDown", "ArrowUp"):
            box.press(key)
        lab.frame.wait_for_function("(text) => location.hash.includes(text)", arg=nudged)
        assert float(lab.settle().box(name).input_value()) == pytest.approx(before + 0.2)

    lab.follow("data=table&at=300").frame.locator("[type=file]").set_input_files(bundled.path("penguins.csv"))
    lab.frame.wait_for_function("document.querySelector('[data-readout=heldout]')?.textContent > 85")
    lab.frame.evaluate("more.open = true")
    with lab.page.expect_download() as download:
        lab.press("NumPy script")
    assert "after 300 steps" in download.value.path().read_text("ascii")
