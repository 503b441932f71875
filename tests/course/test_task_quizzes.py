"""The cartridge's quizzes from the lessons' tasks and from a teacher's."""

from dataclasses import replace

import pytest
from lxml import etree, html

from neuronlab.course.builtin import BUILT_IN
from neuronlab.course.cartridge import pages, write
from neuronlab.course.complaints import ExerciseError
from neuronlab.course.demo_task import DemoTask
from neuronlab.maths import bundled
from neuronlab.publish import course
from tests.course.test_cartridge import SITE, find, unpacked
from tests.homework import OPTIONS, Tab, mixed_set


@pytest.fixture(scope="module")
def lessons():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bundled, "supplied", dict(bundled.supplied))
        course.supply_lessons(course.find(["perceptron", "exercises", "boundary", "descent", "code"]))
        return pages.course()


@pytest.fixture(scope="module")
def week():
    return mixed_set()


def quiz(files, name):
    [data] = [data for path, data in files.items() if path.endswith(f"_quiz_{name}.xml.qti")]
    return find(data, "item")


def accepted(item):
    return [float(item.findtext(f".//{{*}}{end}")) for end in ("vargte", "varlte")]


def test_a_lessons_quiz_has_the_answer_that_its_still_picture_leads_to(lessons):
    total, _, reason = quiz(unpacked(write(SITE, lessons, [BUILT_IN])), "perceptron")
    [link] = html.fromstring(total.findtext(".//{*}mattext")).xpath("//iframe/@src")
    page = Tab(link.removeprefix(SITE).removesuffix("&embed=1")).page
    answer = page.state.w1 + page.state.w2 + 0.5 * page.state.w3
    assert accepted(total) == pytest.approx([answer - 0.05, answer + 0.05])
    assert "data-task" not in page.markup
    assert "stays as it is" in page.set(x2=1).problems[0]
    assert reason.get("ident") == "neuronlab_quiz_perceptron_bias"


def test_a_teachers_predictions_and_choices_become_quizzes(lessons, week):
    files = unpacked(write(SITE, lessons, [week]))
    assert sum(path.endswith(".qti") for path in files) == 5
    assert accepted(quiz(files, week.items[2].identity)[0]) == [5.99, 6.01]
    [choice] = quiz(files, week.items[4].identity)
    right = choice.xpath(".//*[local-name()='setvar']/..//*[local-name()='varequal']")[0].text
    assert (
        html.fromstring(choice.findtext(f".//{{*}}response_label[@ident='{right}']//{{*}}mattext")).text_content()
        == OPTIONS[1]
    )


def by_hand(item):
    """What an essay question says, and where its frame leads."""
    assert ("essay_question" in item.xpath(".//text()"), item.find(".//{*}setvar")) == (True, None)
    body = html.fromstring(item.findtext(".//{*}mattext"))
    return body.text_content(), body.xpath("//iframe/@src")[0].removeprefix(SITE).removesuffix("&embed=1")


def test_a_goal_and_a_code_task_are_done_in_their_question_and_marked_by_hand(lessons, week):
    code = DemoTask(page="code", kind="lesson", name="relu", title="ReLU")
    files = unpacked(write(SITE, lessons, [replace(week, items=(*week.items, code))]))
    asked, link = by_hand(*quiz(files, week.items[3].identity))
    assert "between 6.5 and 7.5" in asked
    assert Tab(link).set(x2=1).page.app.guide.answers.verdict == "right"
    asked, link = by_hand(*quiz(files, code.identity))
    assert ("paste your code" in asked, "`" in asked, Tab(link).page.state.task) == (True, False, "relu")


def test_every_task_of_a_lesson_is_in_one_of_its_quizzes(lessons):
    files = unpacked(write(SITE, lessons, [BUILT_IN]))
    goals = find(files["non_cc_assessments/neuronlab_by_hand_perceptron.xml.qti"], "item")
    assert [by_hand(item)[1] for item in goals] == ["perceptron.html#task=go", "perceptron.html#task=veto"]
    assert len(goals) + len(quiz(files, "perceptron")) == len(course.load("perceptron").module.TASKS)


@pytest.mark.parametrize("missing", [{"page": "banana"}, {"name": "banana"}])
def test_an_item_that_can_have_no_quiz_is_named(lessons, week, missing):
    with pytest.raises(ExerciseError, match="Work out the sum"):
        write(SITE, lessons, [replace(week, items=(replace(week.items[1], **missing),))])


def test_identifiers_outlive_edits(lessons, week):
    def identifiers(exercises):
        files = unpacked(write(SITE, lessons, [exercises]))
        trees = [etree.fromstring(data) for path, data in files.items() if path.endswith((".qti", "manifest.xml"))]
        return {name for tree in trees for name in tree.xpath("//@identifier | //@ident")}

    items = [replace(item, title="Renamed") for item in week.items]
    items[2] = replace(items[2], change="w1=2", answer=8)
    assert identifiers(replace(week, title="Renamed", items=tuple(items[::-1]))) == identifiers(week)
