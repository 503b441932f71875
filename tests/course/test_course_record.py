"""One record and one progress for the lessons' tasks, the exercises and students' code."""

import json
import time
from itertools import count

import pytest

from neuronlab.course import answers, codes, outline, record
from neuronlab.course.answers import Answers
from neuronlab.course.builtin import BUILT_IN
from neuronlab.course.tasks import Explain, Predict, Reach
from neuronlab.demos.perceptron import TASKS
from tests.course.test_progress import OLD, WEEK, old_record, record_of
from tests.demos.driver import Driver
from tests.demos.test_every_demo import check_markup

PREDICT = next(task for task in TASKS if isinstance(task, Predict) and not task.options)
REACH, EXPLAIN = (next(task for task in TASKS if isinstance(task, kind)) for kind in (Reach, Explain))


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setattr(time, "time", count(1).__next__)


def beside(demo, slug, link="", **browser):
    return Driver(slug, link, stored=demo.state.browser.stored, **browser)


def predicted(*typed):
    """None stands for the right answer."""
    demo = Driver("perceptron", f"task={PREDICT.name}")
    for text in typed:
        demo.call("draft", text or str(demo.app.guide.judging.outcome[0])).call("check_task")
    return demo


def line(demo, task):
    return next(row for row in record_of(beside(demo, "record")).splitlines() if f". {task.title}:" in row)


def forged(**content):
    return record.BEGIN + codes.pack({"title": "T", "identity": BUILT_IN.identity, **content}) + record.END


def with_code(text):
    demo = Driver("record")
    browser = demo.state.browser
    browser.store(f"{answers.prefix(browser)}code/sum/text", text)
    answers.keep(browser, "code", "sum", 0, Answers().tried("an average", False))
    return demo


def test_one_record_carries_tasks_exercises_name_and_paper():
    home = beside(predicted("99", None), "record").call("paste_record", old_record("built-in"))
    text = record_of(home)
    assert text == record_of(beside(home, "exercises"))
    assert f"Perceptron: 1 of {len(TASKS)} tasks done" in text
    assert "first answer “99” (wrong); latest" in line(home, PREDICT)
    school = Driver("record").call("paste_record", text)
    assert "You have done 4 of" in school.status
    assert record_of(school).replace("claimed ", "").partition("[")[0] == text.partition("[")[0]
    assert record_of(home.call("paste_record", record_of(school))) == text
    assert "You have done 0 of" in school.call("undo").status


def test_merging_keeps_the_first_answer_and_the_latest_in_either_direction():
    early, late = beside(predicted("99", "98"), "record"), beside(predicted(None), "record")
    texts = record_of(early), record_of(late)
    for demo, text in zip((late, early), texts, strict=True):
        told = line(demo.call("paste_record", text), PREDICT).replace("claimed ", "")
        assert "first answer “99” (wrong)" in told
        assert told.endswith("(right)")
        assert beside(demo, "perceptron", f"task={PREDICT.name}").part("[@data-task]").get("data-verdict") == "right"


def test_loaded_verdicts_are_judged_again_or_marked_as_claimed():
    claims = (PREDICT, "99"), (EXPLAIN, next(iter(EXPLAIN.mistakes))), (REACH, REACH.start)
    tasks = {f"perceptron/{task.name}/0": Answers().tried(said, True).ended().as_object() for task, said in claims}
    demo = Driver("record").call("paste_record", forged(tasks=tasks))
    assert line(demo, EXPLAIN).endswith("(wrong)")
    assert line(demo, PREDICT).endswith("(claimed right)")
    assert line(beside(demo, "perceptron", f"task={PREDICT.name}"), PREDICT).endswith("(wrong)")
    assert line(beside(demo, "perceptron", f"task={REACH.name}"), REACH).endswith("wrong")


def test_a_goal_that_was_reached_elsewhere_is_confirmed_here():
    there = Driver("perceptron", f"task={REACH.name}").call("choose", REACH.one_way)
    here = Driver("record").call("paste_record", record_of(beside(there, "record")))
    assert line(beside(here, "perceptron", f"task={REACH.name}"), REACH).endswith("first answer right")


@pytest.mark.parametrize(
    "content",
    [
        {"tasks": []},
        {"tasks": {"a/b/0": {}}},
        {"tasks": {"a/b/0": {"tries": [["1", True]], "fresh": 0, "over": 0, "done": 0}}},
        {"tasks": {"../b": Answers().tried("1", True).as_object()}},
        {"code": {"code/sum": 3}},
    ],
)
def test_a_damaged_record_changes_nothing(content):
    demo = Driver("record").call("paste_record", forged(name="Ada", **content))
    assert "was not loaded" in demo.problems[0]
    assert demo.state.browser.stored == {}


def test_code_travels_and_no_version_is_lost():
    first, second = with_code("return 1"), with_code("return '</textarea><script>'")
    assert Driver("record").call("paste_record", record_of(first)).state.progress.lessons.code == {
        "code/sum": "return 1"
    }
    texts = record_of(second), record_of(first)
    for demo, text in zip((first, second), texts, strict=True):
        code = demo.call("paste_record", text).call("paste_record", text).state.progress.lessons.code["code/sum"]
        assert code.startswith("return '<")
        assert code.count("# return 1") == code.count("script") == 1
        check_markup(demo.markup)


def test_a_teachers_set_neither_shows_nor_erases_the_courses_work():
    own = beside(predicted(None), "exercises", WEEK)
    assert "Perceptron" not in record_of(own)
    assert line(own.call("forget"), PREDICT).endswith("(right)")


def test_erasing_the_course_reaches_the_history_of_other_pages():
    lesson = predicted("4321").set(x1=1).call("explore").call("return_to_task").call("draft", "4321")
    stored = OLD | lesson.state.browser.stored | with_code("secret").state.browser.stored
    left = Driver("record", stored=stored).call("forget").state.browser.stored
    assert not [key for key in left if key.startswith("task:")]
    changes = dict.fromkeys(stored) | left
    asleep = predicted("4321")
    asleep.state.browser.remember(changes)
    for demo in (lesson.send({"kind": "storage", "changes": changes, "works": True}), asleep.restart()):
        assert "4321" not in json.dumps(demo.app.work.write()) + demo.markup


def test_the_front_page_continues_at_the_first_unfinished_lesson():
    def way_in(demo):
        button = demo.part("[@class='button primary']")
        return button.text, button.get("href")

    front = Driver("index")
    lessons = [lesson for lesson in outline.lessons() if lesson.tasks or lesson.slug == "exercises"]
    assert way_in(front) == ("Start the course", f"{lessons[0].slug}.html#task=next")
    assert len(front.page.xpath("//ol[@class='cards']/li")) == len(outline.lessons())
    for lesson in lessons[: [one.slug for one in lessons].index("exercises")]:
        for task in lesson.tasks:
            answers.keep(front.state.browser, lesson.slug, task.name, 0, Answers().tried("1", True).ended())
    assert way_in(front.send()) == ("Continue", "exercises.html#task=next")
    assert "3/8" in Driver("index", stored=OLD).text


def test_the_front_pages_neuron_decides():
    front = Driver("index")
    assert (front.read("sum"), front.read("output")) == (4, 0)
    assert (front.call("flip", 3).read("sum"), front.read("output")) == (5, 1)
    assert (front.set(w3=-2).read("sum"), front.read("output")) == (2, 0)
