import re

import pytest

from tests.demos.driver import Driver
from tests.lessons import run_listings


def opened(link):
    demo = Driver("outputs", link)
    assert demo.problems == []
    return demo


@pytest.mark.parametrize(
    ("link", "loss", "error"),
    [
        ("", 0.69, 0.5),
        ("p=0.9", 0.11, 0.1),
        ("p=0.1", 2.30, 0.9),
        ("p=0.01", 4.61, 0.99),
        ("p=0.9&answer=no", 2.30, -0.9),
        ("view=number&rate=18", 2, 2),
        ("view=number&rate=24", 8, -4),
        ("view=yesno&z=-0.1", 1, 1),
        ("view=yesno&z=-3", 1, 1),
        ("view=yesno&z=0.1", 0, 0),
        ("view=yesno&z=0.1&answer=no", 1, -1),
        ("view=yesno&z=0", 1, 1),
        ("view=classes&z1=0&z2=0&z3=0", 1.10, 0.67),
        ("view=classes&z1=5&z2=5&z3=5&species=gentoo", 1.10, 0.67),
        ("view=classes&species=chinstrap", 0.35, 0.29),  # e² / (e + e² + 1/e) = 0.705
    ],
)
def test_the_lessons_losses(link, loss, error):
    demo = opened(link)
    assert (demo.read("loss"), demo.read("error")) == (loss, error)


def test_only_differences_between_scores_matter():
    for link in ("z1=-3&z2=-2&z3=-5", "z1=2&z2=3&z3=0"):
        demo = opened(f"view=classes&{link}")
        assert [demo.read(name) for name in ("p1", "p2", "p3")] == [0.259, 0.705, 0.035]


def test_dragging_moves_the_output_within_its_range():
    assert opened("").call("drag", "move", 0.1004, 3).state.link() == "p=0.1"
    assert opened("").call("drag", "move", -7, 3).read("loss") == 4.61
    assert opened("view=classes&species=gentoo").call("drag", "down", 2.02, 0).state.z3 == 2


@pytest.mark.parametrize("view", ["yesno", "number", "probability", "classes"])
def test_training_lowers_the_loss_of_each_kind(view):
    demo = opened(f"view={view}&stage=train")
    first = demo.read("loss")
    assert demo.set(at=360).read("loss") < first / 2


def test_a_step_shows_its_arithmetic_and_back_undoes_it():
    demo = opened("stage=train").call("step")
    training = demo.state.training
    x, seen = training.X[training.order[0], 0], training.labels[training.order[0]]
    assert training.after(1).w[0] == pytest.approx(0.1 * (seen - 0.5) * x)
    assert f"Δb = 0.1 × {'0.5 = 0.05' if seen else '(−0.5) = −0.05'}" in demo.text
    assert demo.call("step", -1).read("loss") == 0.69


def test_overshoot_and_divergence_are_named():
    def ever_overshoots(eta):
        return any("overshot" in opened(f"view=number&stage=train&eta={eta}").set(at=at).text for at in (2, 3, 4, 5))

    assert ever_overshoots(0.5)
    assert not ever_overshoots(0.1)
    demo = opened("view=number&stage=train&eta=1&at=360")
    assert "Diverged" in demo.text
    assert demo.read("steps") < 360
    assert "Δb = 1 × 30842384 = 30842384" in demo.text
    assert "Diverged" not in demo.set(eta=0.1).text


def test_the_race_of_the_lesson():
    demo = opened("view=compare")
    assert demo.read("entropy") == demo.read("squared") == 0.02
    assert "saturated" in demo.set(at=20).text
    assert "Cross-entropy crossed at step 10, and squared error at step 140." in demo.set(at=360).text


def test_each_kind_keeps_its_own_rate_and_position():
    demo = opened("stage=train&eta=1&at=50").call("run").set(view="number")
    assert not demo.state.running
    assert demo.state.link() == "view=number&stage=train"
    assert demo.set(eta=0.3, view="compare").state.eta == 0.5
    assert demo.set(view="probability").state.link() == "stage=train&eta=1&at=50"
    assert demo.restart(reload=True).set(view="number").state.eta == 0.3


def test_a_passing_runaway_does_not_lose_the_position():
    assert opened("view=number&stage=train&at=360").set(eta=1).set(eta=0.1).read("steps") == 360


@pytest.mark.parametrize(
    ("link", "printed"),
    [
        ("p=0.015", "ℓ = −ln 0.015 = 4.2"),
        ("p=0.985&answer=no", "ℓ = −ln (1 − 0.985) = 4.2"),
        ("view=yesno&z=-0.001", "z = −0.001 < 0"),
        ("view=yesno&z=-1e-12", "A tie says yes"),
        ("view=number&rate=19.999", "0.001 Hz too low"),
        ("view=number&rate=19.5", "(20 − 19.5)² ÷ 2 = 0.125"),
        ("view=number&stage=train&eta=0.7&at=40", "flung the line far from the points"),
        ("view=yesno&stage=train&at=1", "a tie counts as a mistake"),
        ("view=compare&start=0&at=5", "crossed at step 1, and squared error at step 1."),
    ],
)
def test_small_numbers_and_ties_are_told_truly(link, printed):
    assert printed in opened(link).text


def test_from_zero_the_learning_rate_only_scales_a_threshold_neuron():
    def fit(eta):
        demo = opened(f"view=yesno&stage=train&eta={eta}&at=360")
        w, b = re.search(r"a = step\(([\d.]+)x − ([\d.]+)\)", demo.text).groups()
        return [float(w) / eta, float(b) / eta]

    assert fit(0.001) == pytest.approx(fit(1), rel=0.05)


def test_each_plot_has_a_handle_on_its_point():
    assert re.findall('data-handles="(.*?)"', opened("view=number&rate=16").markup) == ["16,8", "16,4"]


@pytest.mark.parametrize(
    ("link", "told"),
    [
        ("view=yesno", "“No, it will stay dry.”The truthIt rained."),
        ("view=yesno&z=0&answer=no", "“Yes, it will rain.”The truthIt stayed dry."),
        ("view=number", "“At 16 Hz.”The truthIt fired at 20 Hz."),
        ("p=0.1", "“There is a 10% chance.”"),
        ("view=classes", "“Chinstrap, with a 70.5% chance.”The truthIts species is Adélie."),
    ],
)
def test_the_story_follows_the_output(link, told):
    assert told in opened(f"{link}&story=1").text


@pytest.mark.parametrize(("name", "by_hand"), [("number", 8 * 8 / 2), ("probability", 2.302585)])
def test_a_predicted_loss_and_its_curve_are_hidden_until_the_answer_is_in(name, by_hand):
    demo = opened(f"task={name}")
    assert demo.app.guide.judging.outcome[0] == pytest.approx(by_hand)
    assert max(len(layer["x"]) for layer in demo.layers("loss")) == 2
    assert "at the left" not in demo.markup
    demo.call("draft", str(by_hand)).call("check_task")
    assert max(len(layer["x"]) for layer in demo.layers("loss")) > 100


def test_matching_counts_misfits_only_once_all_are_chosen():
    demo = opened("view=match&stage=train&digit=number&alarm=yesno&price=classes")
    assert demo.status == "Questions with an output so far: 3 of 4."
    assert demo.set(recovery="probability").status == "Questions that their output does not suit: 2 of 4."
    assert demo.set(digit="classes", price="number").status.startswith("Each question")


def test_the_lessons_listing_agrees_with_the_page():
    names, demo = run_listings("outputs"), opened("view=classes")
    assert names["shares"] == pytest.approx([demo.read(f"p{i}") for i in (1, 2, 3)], abs=5e-4)
    assert names["cross_entropy"](names["shares"][0]) == pytest.approx(demo.read("loss"), abs=5e-3)
    assert names["squared_error"](20, 13) == opened("view=number&rate=13").read("loss")
