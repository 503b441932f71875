import pytest

from neuronlab.core import train
from neuronlab.demos.training import TASKS
from tests.demos.driver import Driver
from tests.demos.sums import sums_in, text_of
from tests.lessons import listings, run_listings


def opened(link):
    demo = Driver("training", link).work()
    assert demo.problems == []
    return demo


def answers(name):
    task = TASKS.find(name)
    return [opened(f"task={name}&variant={n}").app.guide.judging.outcome[0] for n in range(len(task.variants))]


def test_the_first_task_adds_and_subtracts_whole_points():
    demo = opened("task=1")
    assert "New w = (0, 0) + (0.7, 0.5) = (0.7, 0.5)" in demo.call("step").text
    assert "Still w = (0.7, 0.5)" in demo.call("step").text
    assert "New w = (0.7, 0.5) − (0.7, −0.5) = (0, 1)" in demo.call("step").text
    assert not [word for word in ("Δ", "η", "error", "pass", "Novikoff", "Held out") if word in demo.text]


def test_the_next_example_is_named_but_not_judged():
    assert opened("task=move").status.endswith("Next comes the ▲ at (0.4, −1.2).")
    # With w = (−0.4, 0.3), its sum is −0.52, which is right for a ▲.
    assert answers("move")[0] == "stays"
    assert sorted(answers("move")) == ["away", "away", "stays", "stays", "towards", "towards"]


def test_the_predicted_changes():
    by_hand = [eta * error * x1 for eta in (0.5, 0.3, 0.7) for error, x1 in ((-1, 0.7), (1, -1.1), (-1, -1))]
    assert answers("update")[0] == pytest.approx(-0.35)
    assert sorted(answers("update")) == pytest.approx(sorted(by_hand))


def test_dragging_a_point_among_the_others_makes_it_run_for_ever():
    demo = opened("task=for-ever")
    assert "has stopped" in demo.status
    demo.call("drag", "down", -1, -1).call("drag", "move", -0.3, 0.5).call("drag", "up", -0.3, 0.5)
    assert "will never stop" in demo.status
    assert demo.part("[@data-task]").get("data-verdict") == "right"


def test_the_links_of_the_delta_task_show_what_it_says():
    margin, rate = (opened(mistake.link) for mistake in TASKS.find("delta").mistakes.values())
    assert margin.state.snapshots[0].update.z > 1
    assert all("right, yet missed its target" in demo.status for demo in (margin, rate))


def test_the_derivation_of_a_first_step():
    link = "data=own&points=1,0.5,1;1,0.5,1&start=zero&at=1&derivation=1"
    assert "∂" not in opened("at=1").text
    for line in ("(−1) × (1, 0.5) = (−1, −0.5)", "(−1) ÷ 0.5 = −2", "(−2) × 0.25 = −0.5", "= (0.05, 0.025)"):
        assert line in opened(link).text


@pytest.mark.parametrize("link", ["", "data=xor&product=1", "data=outliers&eta=1", "eta=0.001&flip=40", "rule=starts"])
def test_the_derivation_is_true_as_printed(link):
    demo = opened(f"{link}&derivation=1")
    for at in (0, 1, 2, 7, 33, 180, 900):
        assert [line for line, holds in sums_in(text_of(demo.set(at=at).markup)) if not holds] == []


def test_the_lessons_listing_agrees_with_the_core():
    X, labels, names = [[1, 1], [1, 0], [0, 1], [0, 0]], [1, 0, 0, 0], run_listings("training")
    neuron = train(X, labels, "perceptron", eta=1, passes=10)
    assert [names["w1"], names["w2"], names["b"]] == [*neuron.w, neuron.b]
    assert (neuron.z(X) > 0).tolist() == labels

    [listing] = listings("training")
    exec(listing.replace("y if y * z <= 0 else 0", "y - z").replace("eta = 1", "eta = 0.1"), names)
    neuron = train(X, labels, "delta", eta=0.1, passes=10)
    assert [names["w1"], names["w2"], names["b"]] == pytest.approx([*neuron.w, neuron.b])
