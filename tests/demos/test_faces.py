import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from neuronlab.demos.faces import readout
from neuronlab.maths import bundled, pictures
from neuronlab.publish import datasets, fetch
from neuronlab.ui.browser import Upload
from tests.demos.driver import Driver

CALTECH = Path(__file__).resolve().parents[3] / "shared" / "data" / "caltech_faces_48.npz"
DECAYED, TWO_INPUTS, NONSENSE = re.findall(r"\]\(#(.*?)\)", (fetch.SITE / "lessons/faces.md").read_text("utf-8"))


def finished(link=""):
    demo = Driver("faces", link)
    assert demo.problems == []
    return demo.work()


def squares(count, level, side=32, name="", skipped=()):
    data = bytes([level, level, level, 255]) * (count * side * side)
    return Upload(name, len(data), data, tuple(skipped))


def forget_data():
    bundled.arrays.cache_clear()
    pictures.faces.cache_clear()


@pytest.fixture(scope="module")
def caltech_data(tmp_path_factory):
    """What --faces prepares from Caltech-101's folders."""
    if not CALTECH.exists():
        pytest.skip("The Caltech-101 faces are not beside this checkout")
    top = tmp_path_factory.mktemp("caltech")
    with np.load(CALTECH) as stored:
        for path, image in zip(stored["paths"], stored["images"], strict=True):
            (top / path).parent.mkdir(exist_ok=True)
            Image.fromarray(image).save(top / path, quality=95)
    return datasets.caltech_file(top)


@pytest.fixture
def caltech(caltech_data, monkeypatch):
    monkeypatch.setitem(bundled.supplied, "faces.npz", caltech_data)
    forget_data()
    yield
    forget_data()


@pytest.mark.parametrize("faces", ["built in", "caltech"])
def test_the_lessons_figures(faces, request):
    if faces == "caltech":
        request.getfixturevalue("caltech")
    plain, decayed, nonsense = finished(), finished(DECAYED), finished(NONSENSE)
    assert 94 <= plain.read("heldout") <= 96
    assert 0.70 < plain.read("correlation") <= 0.76
    assert decayed.read("correlation") > 0.8
    assert decayed.read("heldout") <= plain.read("heldout")
    assert nonsense.read("training") > 95
    assert nonsense.read("heldout") == pytest.approx(50, abs=10)


def test_caltech_memorises_its_whole_training_set(caltech):
    demo = finished("shuffle=1").call("memorise").work()
    assert "Training set of 696" in demo.text
    assert demo.read("training") > 95
    assert demo.read("heldout") == pytest.approx(50, abs=8)
    assert len(demo.state.training.weights) == 2305


def test_the_second_input_cancels_noise():
    demo = finished(TWO_INPUTS)
    assert (demo.read("heldout"), "+ (−3.95) x2" in demo.text) == (94, True)
    demo.set(second=0)
    assert (demo.read("heldout"), "+ 0 x2" in demo.text) == (71, True)


def test_run_learns_every_example_again(monkeypatch):
    demo, learn, counts = finished(), readout.learn, []
    before = demo.markup
    monkeypatch.setattr(readout, "learn", lambda *given: counts.append(len(learn(*given))))
    demo.call("run")
    assert (demo.read("heldout"), demo.state.link()) == (50, "at=0")
    assert demo.work().markup == before
    assert (sum(counts), demo.state.link()) == (160 * 30, "")


def test_pausing_a_retraining_leaves_a_link_to_what_is_shown():
    demo = finished().set(decay=0.1).call("stop")
    assert demo.state.link() == "decay=0.1&at=160"
    assert finished(demo.state.link()).markup == demo.markup


def test_the_first_step_adds_half_of_one_picture():
    demo = finished("at=0").call("step")
    run = demo.state.training
    row = run.order(0)[0]
    assert run.weights == pytest.approx(0.05 * (run.split.labels[row] - 0.5) * run.split.rows(np.array([row]))[0])


def test_next_mistake_visits_each_mistake_in_turn():
    demo, seen = finished("view=one"), []
    for _ in range(3):
        assert "That is a mistake" in demo.call("next_mistake").text
        seen.append(demo.state.picture)
    assert seen[0] == seen[2] != seen[1]


def test_a_picture_past_the_last_is_the_last():
    assert finished("view=one&picture=999").state.picture == 40


def test_digits_are_a_second_set():
    demo = finished("pictures=digits&digits=0-1")
    assert (demo.read("heldout"), "64 weights" in demo.text) == (100, True)


def test_own_sets_train_and_stay_out_of_the_link():
    demo = finished("pictures=own").call("take_set", 0, squares(10, 200, name="<i>cups", skipped=["<b>notes</b>.txt"]))
    assert "training starts" in demo.text
    assert "<b>notes</b>.txt" in demo.text
    demo.call("take_set", 1, squares(15, 40)).work()
    assert (demo.read("heldout"), "Mean <i>cups" in demo.text) == (100, True)
    assert (demo.state.link(), demo.state.unsaved) == ("pictures=own", True)
    assert "never in it" in demo.call("share").text


def test_too_small_a_set_is_refused_and_the_old_one_stays():
    demo = finished("pictures=own").call("take_set", 0, squares(6, 200))
    demo.call("take_set", 0, squares(4, 0, skipped=["a.txt"]))
    assert demo.problems == ["A set needs at least 5 pictures (JPEG, PNG or WebP), and this one has 4. Skipped: a.txt"]
    assert "6 pictures" in demo.text


def test_identical_sets_have_no_correlation_to_show():
    demo = finished().call("take_set", 0, squares(5, 9)).call("take_set", 1, squares(5, 9)).work()
    assert 'data-readout="correlation">–<' in demo.markup


def test_a_photo_is_read_like_any_picture():
    demo = finished("view=one").call("take_photo", squares(1, 255, side=96))
    run = demo.state.training
    z = (1 - run.split.mean) @ run.w + run.b
    assert demo.read("probability") == pytest.approx(1 / (1 + np.exp(-z)), abs=1e-3)
    assert "could not be read as a picture" in demo.call("take_photo", squares(0, 0, skipped=["a.txt"])).problems[0]
    assert "Your photo" in demo.text
    assert "Your photo" not in demo.set(picture=2).text


def test_a_large_set_is_scored_once_a_pass(monkeypatch):
    demo = finished("pictures=own&passes=2").call("take_set", 0, squares(1000, 200))
    score, scored = readout.Readout.score, []
    monkeypatch.setattr(readout.Readout, "score", lambda run: scored.append(run.seen) or score(run))
    demo.call("take_set", 1, squares(1000, 40))
    while demo.state.running:
        demo.work(1)
    assert scored == [0, 1600, 3200]
