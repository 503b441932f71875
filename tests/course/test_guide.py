"""The task engine's rules, on the perceptron's tasks."""

import pytest

import neuronlab
from neuronlab.course.answers import Try
from neuronlab.demos.perceptron import TASKS
from neuronlab.ui.html import h
from neuronlab.ui.parts import only
from tests.demos.driver import Driver
from tests.demos.test_tasks import answer, verdict


def test_no_link_input_or_undo_gets_past_an_open_prediction():
    demo = Driver("perceptron", "task=sum&x2=1&x3=0.5")
    assert "Explore freely" in demo.set(x2=1).problems[0]
    assert demo.call("show_me").read("sum") == 2
    answer(demo, "3")
    assert verdict(demo.call("undo")) == "wrong"


@pytest.mark.parametrize(
    ("slug", "task", "solution"),
    [("perceptron", "veto", "w2=-3"), ("faces", "gap", "size=5"), ("targets", "views", "centring=1&at=3000")],
)
def test_a_link_that_solves_a_goal_earns_nothing(slug, task, solution):
    demo = Driver(slug, f"task={task}&{solution}").work().work().call("share")
    assert (verdict(demo), demo.app.guide.link()) == ("open", f"task={task}")
    assert verdict(demo.call("check_task")) == "wrong"
    assert verdict(demo.call("choose", solution).work()) == "right"


@pytest.mark.parametrize("typed", ["", "nine", "9,5,0"])
def test_what_is_no_number_costs_no_try(typed):
    demo = Driver("perceptron", "task=sum").call("draft", typed).call("check_task")
    assert ("one number" in demo.problems[0], verdict(demo)) == (True, "open")


def test_the_same_wrong_answer_twice_is_one_try_and_reset_keeps_the_first_on_record():
    demo = Driver("perceptron", "task=sum")
    answer(demo, "3")
    assert "already" in demo.call("check_task").problems[0]
    assert verdict(demo.call("reset")) == "open"
    assert answer(demo, "9.54") == "right"
    assert [one.answer for one in demo.app.guide.answers.tries] == ["3", "9.54"]


def test_a_goal_that_is_missed_twice_can_be_shown_and_is_then_done_but_not_right():
    demo = Driver("perceptron", "task=veto").call("check_task").call("show_me")
    assert demo.state.w2 == 3
    demo.set(w2=0).call("check_task").call("show_me")
    assert (demo.state.w2, verdict(demo), demo.app.guide.answers.is_done) == (-3, "wrong", True)


def test_practice_goes_through_every_variant_before_it_repeats():
    task, demo, seen = TASKS.find("rows"), Driver("perceptron", "task=rows"), []
    for _ in task.variants:
        seen.append(task.variant(demo.app.guide.variant)["threshold"])
        answer(demo, "8")
        demo.call("practise")
    assert sorted(seen) == sorted(variant["threshold"] for variant in task.variants)


@pytest.mark.parametrize("link", ["task=nothing&w1=2", "task=99&w1=2"])
def test_a_task_that_is_not_there_is_named_and_the_rest_kept(link):
    demo = Driver("perceptron", link)
    assert ("veto" in demo.problems[0], demo.state.link()) == (True, "w1=2")


def test_a_setting_that_goes_back_to_the_demos_default_stays_in_a_tasks_link():
    demo = Driver("perceptron", "task=go").set(x1=1)
    assert demo.app.guide.link() == "task=go&x1=1"
    assert demo.restart().state.x1 == 1


def test_damaged_answers_count_as_not_begun():
    demo = Driver("perceptron", "task=sum")
    answer(demo, "3")
    for text in ("", "[]", '{"tries": 3}', '{"tries": [], "fresh": 9, "over": true, "done": false}'):
        assert (
            verdict(Driver("perceptron", "task=sum", stored=dict.fromkeys(demo.state.browser.stored, text))) == "open"
        )


def test_exploring_starts_from_the_task_in_hand_until_the_student_makes_a_picture_of_their_own():
    demo = Driver("perceptron", "task=go").call("explore").call("return_to_task").call("open_task", "bias")
    assert demo.call("explore").state.show == "bias"
    own = demo.set(w1=9).state.link()
    demo.call("return_to_task").call("show_failing", "show=bias&threshold=0").call("return_to_task")
    assert demo.call("explore").state.link() == own


def test_a_goal_that_is_done_opens_solved_on_a_later_visit():
    demo = Driver("perceptron", "task=veto").set(w2=-7)
    demo.call("open_task", "go").call("check_task").set(x3=1).call("check_task").call("show_me")
    later = Driver("perceptron", "task=sum", stored=demo.state.browser.stored)
    assert later.call("open_task", "veto").state.w2 == -7
    assert later.call("open_task", "go").read("sum") == 7


def test_playing_on_after_a_predictions_change_keeps_the_way_onward_until_reset():
    demo = Driver("perceptron", "task=rows")
    answer(demo, "2")
    assert "Next task" not in demo.set(threshold=1).text
    assert "Next task" in demo.set(threshold=3.5).set(threshold=1).text
    answer(demo.call("reset"), "2")
    assert "Make the change" in demo.text


def test_a_second_mistake_is_answered_before_the_right_reason_is_given():
    demo = Driver("perceptron", "task=bias")
    answer(demo, "ignored")
    answer(demo, "small")
    assert "either. Without it, every row would fire. See it fail The answer is: A sum reaches" in demo.text


def test_a_mistake_is_shown_to_fail_with_no_more_of_the_demo_than_has_been_taught():
    demo = Driver("tuning", "task=cancel")
    answer(demo, "faint")
    demo.call("show_failing", "view=grating&angle=90&length=2")
    assert ("still give 0" in demo.text, "ReLU" in demo.text, demo.state.length) == (True, False, 2)
    demo.call("explore")
    assert ("still give 0" in demo.text, "ReLU" in demo.text, demo.state.length) == (False, True, 2)


def test_a_task_gives_no_advice_that_its_controls_cannot_follow():
    demo = Driver("depth", "task=vanish")
    answer(demo, "reason")
    assert demo.status.endswith("will hardly learn.")
    assert demo.call("explore").status.endswith("nearer to 1.")


@pytest.mark.parametrize(
    ("slug", "task", "following"), [("perceptron", "bias", "targets"), ("targets", "captions", "faces")]
)
def test_the_last_task_leads_on_along_the_short_route_too(slug, task, following):
    demo = Driver(slug, f"task={task}", address="https://example.org/")
    answer(demo, "reason")
    assert demo.page.xpath("//a[.='Next on the short route']/@href") == [f"{following}.html#task=next"]


def test_a_press_that_arrives_after_its_task_was_left_does_nothing():
    app = neuronlab.demo("perceptron", task=1)
    presses = [{"kind": "call", "name": name, "arguments": []} for name in ("explore", "check_task", "show_me")]
    assert (app.respond(presses), app.guide.task) == ([], None)


def test_a_goal_stays_in_its_own_view_whatever_the_link_says():
    demo = Driver("boundary", "task=separate&view=cube")
    assert (demo.state.view, verdict(demo), "does not use view" in demo.problems[0]) == ("plane", "open", True)


@pytest.mark.parametrize(
    ("answer", "is_right"), [("w1=4&w2=3&b=-5.5&view=cube", True), ("w1=4&w2=3&b=-2&data=none", False)]
)
def test_a_record_is_judged_by_the_settings_that_its_task_uses(answer, is_right):
    judge = Driver("boundary", "task=separate").app.guide.judging
    assert judge.judged(Try(answer, not is_right, 7, is_claimed=True)) == Try(answer, is_right, 7)


def test_a_notebook_can_set_a_task():
    assert neuronlab.demo("perceptron", task=4, w2=0).link == "perceptron.html#task=veto&w2=0"


def test_only_the_named_parts_show_and_only_the_usable_ones_work():
    def box(name, *inside):
        return h("div", h("input", name=name), inside, data_control=name)

    markup = h("div", box("a", box("b")), box("c", box("d")), h("p", "<div>", data_part="e"), h("div", data_drag="f"))
    kept = (
        '<div data-control="a"><input name="a"></div><div data-control="c"><input disabled name="c"></div><div></div>'
    )
    assert only(markup, {"a", "c"}, {"a"}) == f"<div>{kept}</div>"
