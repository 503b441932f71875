import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from neuronlab.core.learning import learn
from neuronlab.core.rules import logistic_error
from neuronlab.demos.faces import TASKS, readout
from neuronlab.maths import bundled, pictures
from neuronlab.publish import datasets, fetch
from tests.demos import test_tasks
from tests.demos.driver import Driver
from tests.lessons import run_listings

CALTECH = Path(__file__).resolve().parents[3] / "shared" / "data" / "caltech_faces_48.npz"
DECAYED, TWO_INPUTS, _, NONSENSE, _ = re.findall(
    r"\]\(#\+?(.*?)\)", (fetch.SITE / "lessons/faces.md").read_text("utf-8")
)


def finished(link=""):
    demo = Driver("faces", link)
    assert demo.problems == []
    return demo.work()


def give_set(demo, slot, count, level, name="", skipped=()):
    return demo.upload("take_set", name, bytes([level]) * (count * 32 * 32), slot, skipped=skipped)


def give_photo(demo, level):
    return demo.upload("take_photo", "", bytes([level]) * (96 * 96))


def with_own_sets(link="pictures=own"):
    return give_set(give_set(finished(link), "A", 10, 200, "cups"), "B", 15, 40, "shoes").work()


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


@pytest.mark.parametrize("faces", ["built in", "caltech"])
def test_the_tasks_reasoning_gives_their_answers(faces, request):
    if faces == "caltech":
        request.getfixturevalue("caltech")
    for name, reasoned in ("shuffle", 50), ("noise", -1):
        task = TASKS.find(name)
        assert all(task.accepts(reasoned, test_tasks.live_answer("faces", task, variant)) for variant in range(4))
    demo = finished("task=votes")
    totals = [float(total.replace("−", "-")) for total in demo.page.xpath("//dd/text()")]
    assert test_tasks.answer(demo, f"{sum(totals):.1f}") == "right"

    difference = finished("at=0").state.examples.difference
    assert np.array_equal(difference, finished().state.examples.difference)
    assert np.mean(np.sign(difference) == np.sign(difference.mean())) > 2 / 3
    assert (difference.mean() > 0) == (faces == "built in")
    few = finished("size=5")
    assert few.read("training") > few.read("heldout") + 5


@pytest.mark.parametrize("name", ["learn", "gap"])
def test_the_goals_can_be_reached_with_caltech(name, caltech):
    test_tasks.check_goal("faces", TASKS.find(name), 0)


def test_fours_and_nines_differ_in_both_directions():
    difference = finished(TASKS.find("difference").mistakes["always"].link).state.examples.difference
    assert difference[difference > 0].sum() == pytest.approx(-difference[difference < 0].sum(), rel=0.1)


def test_a_task_neither_shows_nor_loses_the_students_pictures():
    demo = give_photo(with_own_sets("pictures=own&view=one"), 90)
    before = demo.markup
    assert "Your photo" not in demo.call("open_task", "votes").work().text
    assert (
        demo.call("open_task", "gap").set(size=50).work().call("explore").work().state.link() == "view=one&pictures=own"
    )
    assert ("Your photo" in before, "Your photo" in demo.text, "cups" in demo.text) == (True, True, True)


def test_the_lessons_python_agrees_with_the_core():
    weights = np.array([0.3, -1, 2, 0.5])
    w, b = run_listings("faces")["learn_picture"](weights[:3].tolist(), 0.5, [0.4, -0.2, 0.1], 0, 0.05)
    learn(weights, [(np.array([0.4, -0.2, 0.1, 1]), 0)], logistic_error, 0.05)
    assert [*w, b] == pytest.approx(weights)


def test_caltech_memorises_its_whole_training_set(caltech):
    demo = finished("shuffle=1").call("memorise").work()
    assert "Training set of 696" in demo.text
    assert demo.read("training") > 95
    assert demo.read("heldout") == pytest.approx(50, abs=8)
    assert len(demo.state.neuron.w) == 2304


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
    assert (sum(counts) >= 160 * 30, demo.state.link()) == (True, "")


def test_pausing_a_retraining_leaves_a_link_to_what_is_shown():
    demo = finished().set(decay=0.1).call("stop")
    assert demo.state.link() == "decay=0.1&at=160"
    assert finished(demo.state.link()).markup == demo.markup


def test_the_first_step_adds_half_of_one_picture():
    demo = finished("at=0").call("step")
    examples, [run] = demo.state.examples, demo.state.runs
    [row] = examples.training[examples.places(run.part(0))]
    pixels = examples.pictures.images.reshape(200, -1) / 255
    x = pixels[row] - pixels[np.arange(200) % 5 != 0].mean(axis=0)
    assert demo.state.neuron.w == pytest.approx(0.05 * (examples.labels[row] - 0.5) * x, abs=1e-7)
    assert ("added to" if examples.labels[row] else "taken from") in demo.text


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
    demo = give_set(finished("pictures=own"), "A", 10, 200, "<i>cups {0}", ["<b>notes</b>.txt"])
    assert "training starts" in demo.text
    assert "<b>notes</b>.txt" in demo.text
    give_set(demo, "B", 15, 40).work()
    assert (demo.read("heldout"), "Mean “<i>cups {0}”" in demo.text) == (100, True)
    assert demo.state.link() == "pictures=own"
    assert "never in it" in demo.call("share").text


def test_a_folders_name_is_shown_whole_and_two_that_begin_alike_are_told_apart():
    first, second = (f"Photographs from the field trip to the coast, day {day}" for day in (1, 2))
    demo = give_set(give_set(finished("pictures=own"), "A", 5, 200, first), "B", 5, 40, second).work()
    assert all(shown in demo.text for shown in (first, second, "Mean “set A”", "Mean “set B”"))
    assert "Mean “Photographs of my own cups”" in give_set(demo, "A", 5, 200, "Photographs of my own cups").text


def test_too_small_a_set_is_refused_and_the_old_one_stays():
    demo = give_set(give_set(finished("pictures=own"), "A", 6, 200), "A", 4, 0, skipped=["a.txt"])
    assert demo.problems == ["A set needs at least 5 pictures (JPEG, PNG or WebP), and this one has 4. Skipped: a.txt"]
    assert "6 pictures" in demo.text


@pytest.mark.parametrize(
    "away_and_back",
    [
        lambda demo: demo.restart(),
        lambda demo: demo.set(view="noise").set(view="one"),
        lambda demo: demo.set(pictures="digits").work().restart().set(pictures="own"),
        lambda demo: demo.send({"kind": "link", "link": "size=5"}, {"kind": "link", "link": demo.state.link()}),
        lambda demo: demo.call("reset").call("undo"),
        lambda demo: give_set(demo, "A", 30, 10, "others").work().call("undo"),
        lambda demo: give_photo(demo, 0).restart().call("undo"),
        lambda demo: demo.call("show_photo", False).call("show_photo", True),
    ],
)
def test_the_sets_the_photo_and_their_settings_come_back(away_and_back):
    demo = give_photo(with_own_sets().set(view="one", eta=0.1, decay=0, picture=3).work(), 255)
    before = demo.markup
    assert "Your photo" in before
    assert away_and_back(demo).work().markup == before


def test_each_kind_of_pictures_keeps_its_own_settings():
    demo = with_own_sets("eta=0.2&picture=33&at=500")
    assert demo.state.link() == "pictures=own"
    assert demo.set(pictures="faces").work().state.link() == "eta=0.2&picture=33&at=500"


def test_a_reload_asks_for_the_pictures_again():
    demo = give_photo(with_own_sets().set(view="one", eta=0.1).work(), 255).restart(reload=True)
    assert ("training starts" in demo.text, demo.state.eta) == (True, 0.1)
    assert "Picture 1" in demo.set(pictures="faces").work().text


def test_identical_sets_have_no_correlation_to_show():
    demo = give_set(give_set(finished(), "A", 5, 9), "B", 5, 9).work()
    assert 'data-readout="correlation">–<' in demo.markup


def test_a_photo_is_read_like_any_picture():
    demo = give_photo(finished("view=one"), 100)
    neuron, mean = demo.state.neuron, demo.state.examples.scaling.mean
    z = (100 / 255 - mean) @ neuron.w + neuron.b
    assert demo.read("probability") == pytest.approx(1 / (1 + np.exp(-z)), abs=1e-3)
    assert "“a.txt” could not be read" in demo.upload("take_photo", "", b"", skipped=["a.txt"]).problems[0]
    assert "Your photo" in demo.text
    assert "Your photo" not in demo.set(picture=2).text
    assert "Your photo" in demo.call("show_photo", True).text


def test_a_tie_is_called_one():
    assert "a tie gives the answer “face”" in finished("view=one&at=0").text


@pytest.mark.parametrize("seed", range(0, 100, 9))
def test_the_two_inputs_are_given_their_true_cause(seed):
    demo = Driver("faces", f"view=noise&at=0&seed={seed}")
    for noise, both, alone in [(0, "little shared", "little shared"), (0.5, "cancels", "cannot tell the signal")]:
        assert both in demo.set(noise=noise, second=1).text
        assert alone in demo.set(second=0).text
    assert "cancels" in demo.set(noise=1.5, second=1).text


def test_a_large_set_is_scored_once_a_pass(monkeypatch):
    demo = give_set(finished("pictures=own&passes=2"), "A", 1000, 200)
    score, scored = readout.Examples.score, []
    monkeypatch.setattr(readout.Examples, "score", lambda *given: scored.append(1) or score(*given))
    give_set(demo, "B", 1000, 40)
    while demo.state.running:
        demo.work(1)
    assert len(scored) == 3
