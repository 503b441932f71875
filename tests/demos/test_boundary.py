import pytest

from neuronlab.demos.boundary import TASKS
from neuronlab.maths import geometry
from tests.demos.driver import Driver
from tests.lessons import run_listings


def test_the_worked_example():
    demo = Driver("boundary")
    expected = {"dot": 10, "length": 5, "projection": 2, "z": 5, "offset": 1, "angle": 26.57, "output": 1}
    assert {name: demo.read(name) for name in expected} == expected


def test_every_number_in_the_angles_working_is_explained():
    assert "‖x‖√(2² + 1²) = 2.236Projection10 ÷ 5 = 2Angle φcos⁻¹(2 ÷ 2.2361) = 26.57°" in Driver("boundary").text


def test_a_negative_result_has_a_true_minus_sign_and_an_ascii_readout():
    demo = Driver("boundary", "x1=-1")
    assert demo.read("z") == -4
    assert '<b>−4<span hidden="">' in demo.markup


def test_inputs_with_the_same_shadow_get_the_same_sum():
    demo = Driver("boundary", "x1=-2&x2=4")
    assert (demo.read("projection"), demo.read("z")) == (2, 5)


def test_doubling_weights_and_bias_leaves_the_line():
    assert Driver("boundary", "w1=1.5&w2=2&b=-2.5").read("offset") == Driver("boundary").read("offset")


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("w1=0&w2=0", "no boundary"),
        ("w1=0&w2=0&data=and", "no boundary"),
        ("w1=0&w2=0&w3=0&view=cube", "no boundary"),
        ("x1=0&x2=0", "needs a length above 0"),
        ("x1=0.6&x2=0.8", "a tie fires"),
        ("x1=0.6&x2=0.8&g=sigmoid", "so z is 0"),
        ("x1=0.5999&x2=0.8", "The projection, 0.9999, falls short of the offset, 1,"),
        ("x1=-1", "is silent"),
        ("view=cube&b=-4", "on the plane, where a tie fires"),
        ("view=cube&b=1", "does not cut the cube"),
        ("data=xor&b=-2", "No line does better"),
    ],
)
def test_special_cases_are_explained(link, words):
    assert words in Driver("boundary", link).text


@pytest.mark.parametrize(
    ("link", "right"),
    [
        ("data=and", 4),
        ("data=or", 2),
        ("data=or&b=-2", 4),
        ("data=xor", 1),
        ("data=xor&b=-2", 3),
        ("data=clouds&w1=-3&b=0", 40),
    ],
)
def test_points_are_counted(link, right):
    assert Driver("boundary", link).read("right") == right


def test_the_cube_opens_on_the_festival():
    demo = Driver("boundary").set(view="cube")
    assert demo.state.link() == "view=cube"
    assert demo.read("firing") == 3
    assert "Those that fire: 101, 110, 111." in demo.markup
    assert demo.set(b=-3.5).read("firing") == 5


def test_a_drag_keeps_hold_of_the_nearer_arrow():
    demo = Driver("boundary").call("move_arrow", "down", 2.1, 1.2).call("move_arrow", "up", 3.04, 99)
    assert demo.state.link() == "x1=3&x2=5"
    demo.call("move_arrow", "down", 3, 3.9).call("move_arrow", "up", -1, 0)
    assert demo.state.link() == "x1=3&x2=5&w1=-1&w2=0"


def test_in_the_close_up_the_shortened_arrow_follows_the_pointer():
    assert Driver("boundary", "data=or").call("move_arrow", "down", 0.5, -0.25).state.link() == "w1=2&w2=-1&data=or"


def test_dragging_turns_the_cube_from_where_it_was():
    demo = Driver("boundary", "view=cube&turn=170").call("turn_cube", "down", 0.2, 0.2)
    assert (demo.state.turn, demo.state.tilt) == (170, 20)
    demo.call("turn_cube", "up", 0.7, -0.9)
    assert (demo.state.turn, demo.state.tilt) == (-150, 90)


def test_each_view_keeps_its_own_weights():
    demo = Driver("boundary", "data=or").set(b=-2).set(view="cube")
    assert demo.read("firing") == 3
    assert demo.set(w1=1).set(view="plane").read("right") == 4
    assert demo.set(view="cube").state.neuron.w.tolist() == [1, 3, 1]


@pytest.mark.parametrize(("link", "handles"), [("", "3,4 2,1"), ("data=clouds", "3,4"), ("data=or", "0.75,1")])
def test_a_finger_takes_hold_of_the_tips_that_are_drawn(link, handles):
    assert f'data-handles="{handles}"' in Driver("boundary", link).markup


def test_the_lessons_python_agrees_with_the_demo():
    shown = run_listings("boundary")
    assert (
        (shown["length"], shown["shadow"]) == (geometry.length([3, 4]), geometry.projection([3, 4], [2, 1])) == (5, 2)
    )
    assert shown["dot"]([3, 4], [-1, 4]) == Driver("boundary", "x1=-1&x2=4").read("dot") == 13


@pytest.mark.parametrize(("name", "by_hand"), [("dot", 2 * 5 + 4 * -1), ("offset", 15 / 5)])
def test_a_prediction_has_the_answer_found_by_hand(name, by_hand):
    assert Driver("boundary", f"task={name}").app.guide.judging.outcome[0] == by_hand


def test_each_mistake_about_the_right_angle_fails_as_it_says():
    assert Driver("boundary", "task=angle").read("angle") == 90
    for mistake in TASKS.find("angle").mistakes.values():
        assert f"{Driver('boundary', mistake.link).read('dot'):.0f}." in mistake.why_not


@pytest.mark.parametrize("number", range(1, 7))
def test_a_task_keeps_to_the_festival_and_to_what_has_been_taught(number):
    demo = Driver("boundary", f"task={number}")
    shown = demo.part("[@class='stage']").text_content()
    untaught = {"·": 3, "Projection": 4, "φ": 5, "Offset": 7, "‖": 7, "√": 7, "cos": 7}
    assert [word for word, taught_in in untaught.items() if word in shown and number < taught_in] == []
    assert demo.app.view.charts[0].axes["x"].label == "Weather x₁"


def test_a_drag_moves_only_the_arrow_that_the_task_is_about():
    demo = Driver("boundary", "task=projection").call("move_arrow", "down", 3, 4).call("move_arrow", "up", -2, 4)
    assert (demo.state.w1, demo.state.w2, demo.state.x1, demo.state.x2) == (3, 4, -2, 4)
    assert demo.part("[@data-task]").get("data-verdict") == "right"
