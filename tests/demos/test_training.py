import re
from html import unescape
from itertools import permutations

import numpy as np
import pytest
from sklearn.linear_model import Perceptron, SGDClassifier, SGDRegressor

from neuronlab.core.activations import sigmoid
from neuronlab.core.learning import learn
from neuronlab.core.rules import RULES
from neuronlab.demos.training import spelling
from tests.demos.driver import Driver


def opened(link=""):
    demo = Driver("training", link).work()
    assert demo.problems == []
    return demo


def scores(demo, label):
    return re.findall(f"<span>{label} </span><b>([^<]*)", demo.markup)


def status(demo):
    return unescape(re.search('role="status"[^>]*>([^<]*)', demo.markup)[1])


def told(demo):
    return " ".join(text for kind, text in demo.state.browser.requests if kind == "tell")


def weights(demo):
    return np.array([moment.weights for moment in demo.state.snapshots])


def assert_link_shows_the_same(demo):
    assert opened(demo.state.link()).markup == demo.markup


def test_the_three_lanes_equal_scikit_learn():
    demo = opened("data=overlap&start=zero&at=350")
    run = demo.state.experiment.learners[0]
    shared = {"eta0": 0.1, "max_iter": 7, "tol": None, "shuffle": False, "penalty": None}
    models = [
        Perceptron(**shared),
        SGDRegressor(learning_rate="constant", **shared),
        SGDClassifier(loss="log_loss", learning_rate="constant", **shared),
    ]
    for model, ours in zip(models, weights(demo), strict=True):
        model.fit(run.inputs[:, :2], 2 * run.labels - 1)
        assert ours == pytest.approx([*model.coef_.ravel(), *model.intercept_], abs=1e-9)


def test_the_opening_run_makes_24_mistakes_and_stops_after_pass_6():
    demo = opened("rule=perceptron&speed=max").call("run").work()
    assert (demo.read("examples"), scores(demo, "Mistakes in all")) == (300, ["24"])
    assert "stopped: pass 6 had no mistakes" in status(demo)
    assert_link_shows_the_same(demo)


def test_far_outliers_mislead_the_delta_rule():
    assert scores(opened("data=outliers&at=1000"), "Training") == ["100%", "72%", "98%"]


def test_the_delta_rule_recovers_when_the_outliers_come_home():
    demo = opened("rule=delta&data=outliers&at=1000")
    X = demo.state.experiment.points.X
    for x1, x2 in X[X[:, 0] > 1].tolist():
        demo.call("drag", "down", x1, x2).call("drag", "move", -0.6, -0.4).call("drag", "up", -0.6, -0.4)
    assert (demo.read("examples"), scores(demo, "Training")) == (1000, ["100%"])


def test_xor_needs_the_product():
    assert "No line separates these points, so the perceptron will never stop" in status(opened("data=xor&at=999"))
    assert scores(opened("data=xor&product=1&at=250"), "Training") == ["100%"] * 3


def test_three_starts_end_on_three_lines_within_their_bounds():
    demo = opened("rule=starts&gap=0.6&speed=max").call("run").work()
    w1, w2, b = weights(demo).T
    assert "All three have stopped" in status(demo)
    assert not b.any()
    assert np.diff(np.sort(np.degrees(np.arctan2(w2, w1)))).min() > 3
    assert all(0 < int(m) <= int(most) for m, most in zip(scores(demo, "In all"), scores(demo, "Bound"), strict=True))


def test_each_rules_error_by_hand():
    moved = np.zeros(3)
    learn(moved, [(np.array([2, -1, 1]), -1)], RULES["perceptron"].error, 0.1)
    assert moved == pytest.approx([-0.2, 0.1, -0.1])
    assert [round(rule.error(1, 3), 2) for rule in RULES.values()] == [0, -2, 0.05]
    assert round(sigmoid(3), 2) == 0.95
    slow, fast = (opened(f"rule=perceptron&start=zero&at=900&eta={eta}") for eta in (0.01, 1))
    assert slow.read("examples") == fast.read("examples")
    assert 100 * weights(slow) == pytest.approx(weights(fast))


@pytest.mark.parametrize("points", list(permutations(["1,1,1", "0,0,0", "1,0,0", "0,1,0"]))[::3])
def test_the_perceptron_learns_and_whatever_the_learning_rate(points):
    demo, mistakes = opened(f"rule=perceptron&data=own&start=zero&points={';'.join(points)}&at=900"), set()
    for eta in (0.001, 0.1, 0.3, 0.7, 1):
        assert scores(demo.set(eta=eta), "Training") == ["100%"]
        assert "had no mistakes" in status(demo)
        mistakes.add(*scores(demo, "Mistakes in all"))
    assert len(mistakes) == 1


def test_a_small_learning_rate_gets_the_digits_that_it_needs():
    text = opened("rule=delta&data=own&points=1,0.5,1;1,0.5,1&start=zero&eta=0.001&at=2").text
    assert "z = 0.001 × 1 + 0.0005 × 0.5 + 0.001 = 0.00225" in text


def test_the_arithmetic_by_hand():
    text = opened("rule=delta&data=own&points=1,0.5,1;1,0.5,1&start=zero&at=2").text
    assert "z = 0.1 × 1 + 0.05 × 0.5 + 0.1 = 0.225" in text
    assert "error = 1 − 0.225 = 0.775" in text
    assert "Δw = 0.1 × 0.775 × (1, 0.5) = (0.0775, 0.039)" in text


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("start=zero", "no boundary yet"),
        ("rule=delta&data=xor&eta=1&at=200", "η = 1 is too large"),
        ("rule=delta&data=xor&eta=1&at=5", "overshoots"),
        ("data=outliers&eta=0.5&at=1000", "The delta rule overshoots the furthest points: η = 0.5 is too large"),
        ("data=outliers&at=1000", "The others never stop"),
        ("rule=perceptron&start=zero&at=1", "a tie counts as a mistake"),
        ("rule=perceptron&data=own&points=0,0,1;0,0,0&at=6", "inputs of 0 cannot move w"),
        ("rule=delta&data=own&points=1,0,1;1,0,1&eta=0.5&start=zero&at=2", "right and stood still"),
        ("flip=10&at=7", "will never stop"),
        ("data=outliers&bias=0", "No line through the origin"),
        ("rule=logistic&at=9", "never stops"),
    ],
)
def test_it_says_why(link, words):
    assert words in status(opened(link))


def test_the_public_link_keeps_running():
    demo = opened("rule=delta&eta=0.5&data=xor&speed=max").call("run")
    while demo.read("examples") < 30_000:
        assert demo.work(3).state.running
    assert "too large" not in status(demo)
    assert_link_shows_the_same(demo.call("stop"))


def test_a_bookmark_serves_lanes_that_have_stopped_as_well():
    demo = opened("eta=1&data=outliers&at=20011")
    assert [not snapshot.has_ended for snapshot in demo.state.snapshots] == [False, False, True]
    assert "resume=" in demo.state.link()
    assert_link_shows_the_same(demo)


def test_step_back_one_pass_and_scrub():
    demo = opened()
    first = demo.call("step").markup
    assert demo.call("step").call("step", -1).markup == first
    assert [demo.call("one_pass").read("examples") for _ in range(2)] == [50, 100]
    assert demo.set(at=1).markup == first


def test_the_slider_keeps_its_length_after_going_back():
    demo = opened("at=900").set(at=10)
    assert demo.state.link() == "at=10&upto=900"
    assert_link_shows_the_same(demo)


@pytest.mark.parametrize("change", [{"eta": 0.2}, {"point": 3, "x1": -1.5}, {"data": "xor"}])
def test_a_change_replays_a_short_run_and_says_that_it_restarts_a_long_one(change):
    short, long = (opened(f"at={at}").set(**change) for at in (120, 5000))
    assert (short.read("examples"), long.read("examples")) == (120, 0)
    assert "went back" not in told(short)
    assert "went back from example 5,000 to the start" in told(long)
    assert long.call("undo").work().read("examples") == 5000


def test_a_bookmark_of_the_first_release_still_skips_the_way():
    link = (
        "at=300007&data=xor&flip=10&resume=109d1236:5980,129655,0.030999999999774763,0.019000000000252218,-0.0999"
        "9999999999998;5980,155478,-0.166446620799983,0.06340837367015459,-0.0025018755592230157;5980,113632,-0.3"
        "032664567293023,-0.05418799915852493,0.3376788386601208"
    )
    demo = Driver("training", link)
    assert not demo.state.running
    assert weights(demo).round(6).tolist() == [
        [0.059, -0.125, -0.1],
        [0.145955, -0.234685, 0.221699],
        [-0.13598, -0.201092, 0.431806],
    ]


def far_link():
    demo = opened("rule=logistic&at=5000")
    mark = demo.state.runs[0].bookmark(5000)._replace(seen=50 * 999_980)
    return f"rule=logistic&at=50000007&resume={spelling.write_bookmarks(demo.state.experiment, [mark])}"


def test_a_link_fifty_million_examples_in_opens_at_once():
    demo = Driver("training", far_link()).work(5)
    assert not demo.state.running
    assert demo.call("step", -1).read("examples") == 50_000_006


@pytest.mark.parametrize("damage", ["&eta=0.2", "9", ",nan", "&resume=x:1"])
def test_without_a_fitting_bookmark_it_replays_in_slices_and_can_be_paused(damage):
    demo = Driver("training", far_link() + damage).work(1)
    assert "Replaying the run up to example 50,000,007" in status(demo)
    assert demo.call("stop").read("examples") == 0


def test_flipping_labels_moves_no_point():
    clean, flipped = (opened(link).state.experiment for link in ("", "flip=40"))
    assert (clean.learners[0].inputs == flipped.learners[0].inputs).all()
    assert (clean.points.y != flipped.points.y).sum() == 20


def test_points_can_be_added_moved_and_removed_with_a_pointer():
    demo = opened("data=own&tool=one&at=9").call("drag", "down", 1.234, 0).call("drag", "move", 9, 0.5)
    demo.call("drag", "up", 9, 0.5).set(tool="remove").call("drag", "down", 0.75, 0.75).call("drag", "up", 0, 0)
    assert "points=-0.8,-0.8,0;1.8,0.5,1&" in demo.state.link()
    assert_link_shows_the_same(demo)
    assert "2 to 200 points" in demo.call("drag", "down", -0.8, -0.8).problems[0]


def test_points_can_be_edited_without_a_pointer():
    demo = opened().set(point=3)
    assert demo.state.link() == "point=3"
    before = demo.state.experiment.points.X.copy()
    before[2, 0] = -1.5
    assert (before == demo.set(x1=-1.5).state.experiment.points.X).all()
    assert_link_shows_the_same(demo)
    assert len(demo.call("remove").call("add", 1).call("add", 0).state.points) == 51


def test_edited_points_survive_a_look_at_other_data():
    demo = opened().call("add", 1)
    assert len(demo.set(data="xor").set(data="own").state.experiment.points.y) == 51


def test_editing_another_data_set_keeps_your_own_points():
    demo = opened("data=own").call("add", 1, 0.3, -0.3)
    mine = demo.state.points
    demo.set(data="xor", point=3, x1=0.11)
    assert "Your own points are kept" in told(demo)
    assert (demo.state.experiment.size, demo.state.experiment.points.X[2, 0]) == (50, 0.11)
    demo = opened(demo.set(x2=0.22).state.link())
    assert demo.set(data="own").state.settings.points == mine
    assert demo.set(data="copy").state.experiment.points.X[2].tolist() == [0.11, 0.22]
    assert "Undo brings that back" in told(demo.set(data="clouds", x1=0))


def test_an_added_point_has_its_label_or_is_marked_as_flipped():
    demo, flipped = opened("flip=40"), 0
    for x1 in np.linspace(-1, 1, 11).round(1).tolist():
        demo.state.browser.requests.clear()
        points = demo.call("add", 1, x1, 1.4).state.experiment.points
        layers = [
            layer for layer in demo.layers("first-neuron") if len(layer.get("x", ())) == round(0.4 * len(points.y))
        ]
        marked = any((np.isclose(layer["x"], x1) & np.isclose(layer["y"], 1.4)).any() for layer in layers)
        assert marked == (points.y[-1] == 0) == ("one of the flipped ones" in told(demo))
        flipped += marked
    assert flipped
    assert "label flipped" in demo.text


@pytest.mark.parametrize("points", ["1,1,1", "1,1;0,0", "nan,0,1;0,0,0", "9,0,1;0,0,0", "0,0,2;0,0,0", "0,0,1;" * 201])
def test_bad_points_are_named_and_the_rest_is_kept(points):
    demo = Driver("training", f"points={points}&at=3")
    assert "points=" in demo.problems[0]
    assert demo.read("examples") == 3


@pytest.mark.parametrize("extra", ["", "&bias=0", "&product=1", "&rule=starts", "&rule=delta", "&rule=perceptron"])
@pytest.mark.parametrize("points", ["0,0,1;0,0,0", "1.8,1.45,1;1.8,1.45,1", "0,0,1;0,0,1"])
def test_degenerate_points_give_no_nan(points, extra):
    assert not re.search(r"\b(nan|inf)\b", opened(f"data=own&points={points}&eta=1&start=zero&at=99{extra}").markup)
