"""Sets with tasks on any demo: writing them, doing them, and marking them."""

from dataclasses import replace

import pytest

from neuronlab.course import codes, links, marking, readouts, record
from neuronlab.course.complaints import ExerciseError
from neuronlab.course.demo_task import DemoTask
from neuronlab.course.model import ExerciseSet
from neuronlab.demos.teach.editing import lessons_with_tasks
from neuronlab.publish import course
from tests.demos.driver import Driver
from tests.homework import OPTIONS, PROMPT, Tab, mixed_set, record_of


@pytest.fixture(scope="module")
def week():
    return mixed_set()


def demo_of(page):
    return course.load(page).module


def firsts(marks):
    return [[one.first and one.first.is_right for one in mark.questions] for mark in marks]


def with_item(week, number, **changes):
    items = list(week.items)
    items[number - 1] = replace(items[number - 1], **changes)
    return replace(week, items=tuple(items))


def test_a_mixed_set_travels_in_format_2_and_a_plain_one_in_format_1(week):
    assert [getattr(item, "kind", "") for item in week.items] == ["", "lesson", "predict", "reach", "choose"]
    assert (week.items[2].change, week.items[2].answer, week.items[3].change) == ("w1=1", 6, "x2=1")
    assert links.decode(links.encode(week)) == week
    exercise = week.items[0]
    plain = ExerciseSet("Plain", (replace(exercise, changes=(replace(exercise.changes[0], sentence=""),)),))
    sets = (plain, week, replace(plain, prompt="Why?"), ExerciseSet("Worded", (exercise,)))
    assert [links.encode(one)[0] for one in sets] == ["1", "2", "2", "2"]


def test_one_record_holds_every_item_and_is_judged_afresh(week):
    text = record_of(week, "Ada", fires=False, dot=(10, 6), missed=True, option=(1, 3), paper="Alt.")
    assert PROMPT in text
    marks = marking.judge(week, record.read(week, text), demo_of)
    assert firsts(marks) == [[True, False], [True], [False], [False], [False]]
    latest = [mark.questions[-1].latest for mark in marks]
    assert [(one.is_right, one.is_claimed) for one in latest] == [(right, False) for right in (0, 1, 1, 1, 0)]
    assert latest[4].answer == OPTIONS[2]
    mended = with_item(week, 5, key=1)
    assert firsts(marking.judge(mended, record.read(mended, text), demo_of))[4] == [True]


def test_a_records_own_verdicts_are_not_believed(week):
    honest = record.read(week, record_of(week, "Bo", total=(3,), dot=(10,), missed=True, option=(1,)))
    forged = {name: it._replace(tries=(it.tries[0]._replace(is_right=True),)) for name, it in honest.tasks.items()}
    loaded = record.read(week, record.write(week, replace(honest, tasks=forged)))
    tries = [mark.questions[0].first for mark in marking.judge(week, loaded, demo_of)[1:]]
    assert [(one.is_right, one.is_claimed) for one in tries] == [(False, False)] * 4


def test_a_record_carries_the_work_to_another_machine_and_erasing_takes_it(week):
    tab = Tab(links.to_item(week, 0)).call("paste_record", record_of(week, "Ada"))
    assert "You have done all 5" in tab.page.text
    assert PROMPT in tab.page.text
    assert tab.call("open_exercise", 3).page.part("[@data-task]").get("data-verdict") == "right"
    assert "You have done 0 of 5" in tab.call("open_item", 0).call("forget").page.text


def test_a_teachers_words_stay_theirs(week):
    words = "{answer} **x** *w* <b>{"
    worded = with_item(week, 5, question=words, lesson=f"{words}!")
    tab = Tab(links.to_item(worded, 5))
    assert tab.page.part("[@id='task-question']").text_content() == words
    assert OPTIONS[1] in tab.page.text
    assert f"{words}!" in tab.answer(2).page.text
    change = replace(week.items[0].changes[0], explanation="Tre er nok.")
    tab.open(links.to_item(with_item(week, 1, changes=(change,)), 1)).set(sum=2).call("explain").call("go", 1)
    assert tab.page.part("[@id='task-question']").text_content().startswith("Nu er du alene. ")
    assert tab.call("predict", 1, True).call("make_change").page.status == "Tre er nok."


def test_a_teachers_prediction_veils_the_results_until_it_is_over_and_the_plots_unless_they_are_wanted():
    def veils(tab):
        return tab.page.page.xpath("//@data-veils")

    form = Tab("boundary.html").call("make_task").write(readout="dot").set(w1=1)
    own = form.call("check_and_add").page.state.set
    tab = Tab(links.to_item(own, 1))
    assert veils(tab) == veils(tab.answer(5)) == veils(Tab(f"{links.to_item(own, 1)}&still=1")) == ["results"]
    assert veils(tab.answer(6)) == []
    own = form.call("edit_on_demo").call("show_plots", "1").call("check_and_add").page.state.set
    assert veils(Tab(links.to_item(own, 1))) == ["numbers"]


def test_a_change_of_story_shows_the_answer_whatever_the_student_once_made_of_that_story():
    form = Tab("perceptron.html").call("make_task").write(readout="sum").set(story="car")
    own = form.call("check_and_add").page.state.set
    page = Driver("perceptron", "story=car").set(w1=7).set(story="festival")
    page.send({"kind": "link", "link": links.to_item(own, 1).partition("#")[2]})
    # Inputs of 1, 1 and 0, and weights of 1.
    page.call("draft", "2").call("check_task").call("show_me")
    assert (page.app.guide.answers.verdict, page.read("sum")) == ("right", 2)
    assert page.send({"kind": "link", "link": ""}).set(story="car").state.w1 == 7


def test_a_prediction_locks_the_demo_and_a_goal_locks_what_the_teacher_chose(week):
    tab = Tab(links.to_item(week, 3))
    assert "stays as it is" in tab.page.set(w1=1).problems[0]
    assert tab.answer(6).call("show_me").page.read("dot") == 6
    assert "stays as it is" in tab.call("open_item", 4).page.set(w1=7).problems[0]
    assert ("is fixed" in tab.page.call("preset", "AND").problems[0], tab.set(story="car").page.state.w2) == (True, 3)
    page = Driver("perceptron", f"{links.to_item(week, 4).partition('#')[2]}&w1=7")
    assert ("does not use w1" in page.problems[0], page.state.w1) == (True, 4)


def test_a_lock_holds_in_the_record_too_under_a_story_with_other_weights(week):
    tab = Tab(links.to_item(week, 4)).set(story="car").set(x1=1, x3=0, x2=1)
    assert tab.page.read("sum") == 4 + 3
    mark = marking.judge(week, record.read(week, tab.call("open_item", 0).page.state.progress.as_text()), demo_of)[3]
    assert (mark.questions[0].first.is_right, mark.questions[0].first.is_claimed) == (True, False)


@pytest.mark.parametrize(
    ("form", "moves", "cause"),
    [
        ({}, {}, "no change yet"),
        ({"within": 0}, {"x2": 1}, "above 0"),
        ({"kind": "reach"}, {"x2": 1}, "both ends"),
        ({"kind": "reach", "low": 3, "high": 8}, {"x2": 1}, "holds at the start"),
        ({"kind": "reach", "low": 8, "high": 9}, {"x2": 1}, "Reach the range once"),
        ({"kind": "reach", "low": 9, "high": 8}, {"x2": 1}, "lower end"),
        ({"kind": "choose", "question": "?", "options": "a\nb"}, {}, "which option"),
        ({"kind": "choose", "question": "?", "options": "a\na", "key": "1"}, {}, "the same"),
    ],
)
def test_a_task_that_cannot_be_solved_is_refused_and_its_form_stays(form, moves, cause):
    page = Tab("perceptron.html").call("make_task").write(title="Mine", **form).set(**moves).page
    assert cause in page.call("check_and_add").problems[0]
    assert not page.state.browser.stored
    assert 'value="Mine"' in page.restart(reload=True).markup


def test_editing_a_task_on_its_demo_keeps_its_place_and_identity(week):
    tab = Tab(f"teach.html#set={links.encode(week)}&exercise=4").call("edit_on_demo")
    assert "It can be solved" in tab.page.text
    assert tab.write(high=7.25).call("check_and_add").page.state.set == with_item(
        week, 4, high=7.25, brief="Bring “Sum” to between 6.5 and 7.25."
    )


def test_a_first_task_takes_the_place_of_the_blank_exercise_and_the_set_opens_on_its_contents():
    tab = Tab("teach.html").call("pick", "demo", "perceptron").call("write_on_demo").set(x2=1).call("check_and_add")
    [task] = tab.page.state.set.items
    assert "Start" in tab.open(f"exercises.html#set={links.encode(tab.page.state.set)}").page.text
    assert tab.call("open_exercise", 1).answer(7).page.app.guide.answers.verdict == "right"
    assert task.brief.startswith("“Sum” is now 4.")
    assert task.brief.endswith("becomes 1. Predict “Sum”.")


@pytest.mark.parametrize("changes", [{"readout": "nothing"}, {"change": "banana=1"}, {"start": "w1=banana"}])
def test_a_task_that_its_demo_cannot_set_says_why(week, changes):
    page = Driver("boundary", links.to_item(with_item(week, 3, **changes), 3).partition("#")[2])
    assert "set was left out" in page.problems[0]


@pytest.mark.parametrize(
    "wrong", [{"page": "../x"}, {"kind": "code"}, {"answer": 1e999}, {"options": "ab"}, {"key": 1.5}]
)
def test_a_malformed_task_is_refused(week, wrong):
    content = codes.unpack(links.encode(week))
    content["exercises"][2] |= wrong
    with pytest.raises(ExerciseError, match="3: "):
        links.decode(codes.pack(content))


def test_share_offers_to_hide_only_what_no_task_needs(week):
    for link in (f"teach.html#set={links.encode(week)}", links.to_item(week, 1), links.to_item(week, 4)):
        labels = Tab(link).call("share").page.page.xpath("//section[@id='share']//fieldset//label")
        assert {"Reset", "Share"} <= {label.text_content() for label in labels}
        assert {one.text_content() for one in labels} <= {
            "Another like this",
            "Undo",
            "Reset",
            "Share",
        }


def test_every_view_of_every_lesson_can_become_a_task():
    course.supply_outline()
    for lesson in [one for one in lessons_with_tasks() if one.slug != "code"]:
        fields = demo_of(lesson.slug).State.fields()
        for view in fields["view"].options if "view" in fields else [""]:
            tab = Tab(f"{lesson.slug}.html#{view and f'view={view}'}")
            shown = readouts.in_markup(tab.page.work().markup)
            assert len({*map(readouts.name_of, shown)}) == len(shown)
            tab.call("make_task").page.work()
            tab.write(kind="choose", question="?", options="a\nb", key="2").call("check_and_add")
            tab.open(links.to_item(tab.page.state.set, 1)).page.work()
            assert readouts.in_markup(tab.page.markup) == shown, (lesson.slug, view)
            assert tab.answer(2).page.app.guide.answers.verdict == "right"


@pytest.mark.parametrize(
    ("slug", "link", "names"),
    [
        ("network", "view=step&at=9", {"h₁", "h₂", "p̂", "Error of h₂"}),
        ("depth", "diagram=1", {"Input x", "h", "Output ŷ"}),
        ("descent", "view=two&method=both&at=3", {"Whole set: loss", "One example: looks"}),
    ],
)
def test_a_readout_is_named_as_on_screen(slug, link, names):
    assert names <= {*map(readouts.name_of, readouts.in_markup(Driver(slug, link).markup))}


def test_a_code_task_joins_a_set_and_its_record_holds_that_code_alone():
    tab = Tab("teach.html").call("pick", "demo", "code").call("pick", "task", "fires").call("add_lesson_task")
    own = tab.page.state.set
    tab.open("code.html").call("write", "sum", "other = 1").open(links.to_item(own, 1)).call(
        "write", "fires", "mine = 2"
    )
    tab.call("take_report", {"task": "fires", "source": "mine = 2", "settings": {}}, '{"outcome": "right", "cases": 8}')
    assert tab.page.restart().app.link == links.to_item(own, 1)
    assert "Finish and hand in" in tab.page.text
    text = tab.call("open_item", 0).page.state.progress.as_text()
    assert "mine = 2" in text
    assert record.read(own, text).lessons.code == {"code/fires": "mine = 2"}
    [mark] = marking.judge(own, record.read(own, text), demo_of)
    assert (mark.is_done, mark.questions[0].first.is_claimed) == (True, True)
    assert "done all 1" in Tab(links.to_item(own, 0)).call("paste_record", text).page.text
    left = tab.call("forget").page.state.browser.stored.values()
    assert ("other = 1" in left, "mine = 2" in left) == (True, False)


def test_a_mixed_sets_frame_has_room_for_any_task(week):
    assert 'height="1000"' in Tab(f"teach.html#set={links.encode(week)}").call("share").page.text


def test_undo_takes_a_new_task_out_of_its_set_and_brings_the_form_back():
    page = Tab("perceptron.html").call("make_task").write(title="Mine").set(x2=1).page
    assert page.call("check_and_add").state.browser.stored
    assert not page.call("undo").state.browser.stored
    assert 'value="Mine"' in page.markup


def test_an_answer_is_not_marked_against_reordered_options():
    asked = DemoTask(page="perceptron", kind="choose", title="Tie", question="?", options=("Quiet", "Fires"), key=2)
    assert replace(asked, options=("Fires", "Quiet"), key=1).entry != asked.entry
    assert replace(asked, key=1).entry == asked.entry


def test_a_teacher_can_reword_what_changes(week):
    task = next(one for one in week.tasks if one.kind == "predict")
    editor = Driver("teach", f"set={links.encode(week)}").call("write_task", task.identity, "brief", "Gæt summen.")
    reworded = next(one for one in editor.state.set.tasks if one.identity == task.identity)
    assert (reworded.brief, reworded.entry) == ("Gæt summen.", task.entry)
