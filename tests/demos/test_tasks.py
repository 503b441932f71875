"""What every task of every lesson must do. A new one is tested here without being named."""

import random
import re

import lxml.html
import pytest

from neuronlab.course.judging import settings_in
from neuronlab.course.tasks import REASON, Explain, Predict, Reach, Tasks
from neuronlab.publish import course, prose
from neuronlab.ui.html import say, text_of
from neuronlab.ui.numbers import number, plain
from tests.demos.driver import Driver
from tests.demos.monkey import random_messages
from tests.demos.test_every_demo import check_markup

# The code page has a kind of its own, which test_code.py tests.
ALL_TASKS = {slug: getattr(course.load(slug).module, "TASKS", None) for slug in course.slugs()}
LESSONS = {slug: tasks for slug, tasks in ALL_TASKS.items() if type(tasks) is Tasks}
EVERY_TASK = [pytest.param(slug, task, id=f"{slug}-{task.name}") for slug, tasks in LESSONS.items() for task in tasks]


def verdict(demo):
    check_markup(demo.markup)
    assert not re.search(r"[{}]|\*\*", demo.part("[@data-task]").text_content())
    return demo.part("[@data-task]").get("data-verdict")


def by_hand(demo, settings):
    """Makes each setting as a student could: with a control that is on show, at a value that it can take."""
    for pair in filter(None, demo.app.guide.fill(settings).split("&")):
        name, _, value = pair.partition("=")
        assert demo.state.may_use(name), name
        controls = demo.page.xpath(f"//*[@name='{name}'][not(@disabled)]")
        for slider in (one for one in controls if one.get("type") == "range"):
            if stops := slider.get("data-stops"):
                assert value in stops.split(), pair
            else:
                low, high, step = (float(slider.get(end)) for end in ("min", "max", "step"))
                assert low <= float(value) <= high, pair
                assert (float(value) - low) / step == pytest.approx(round((float(value) - low) / step)), pair
        assert controls or demo.page.xpath("//*[@data-drag or @data-action='choose']"), pair
        assert demo.set(**{name: value}).work().problems == []
    return demo


def answer(demo, text):
    assert demo.call("draft", text).call("check_task").problems == []
    return verdict(demo.work())


def opened(slug, task, variant):
    demo = Driver(slug, f"task={task.name}&variant={variant}")
    assert demo.problems == []
    assert verdict(demo.work()) == "open"
    assert demo.app.guide.link().removesuffix(f"&variant={variant}") == f"task={task.name}"
    return demo


def live_answer(slug, task, variant):
    """From the free demo, which knows nothing of tasks."""
    values = task.variant(variant)
    demo = Driver(slug, task.start.format_map(values)).work()
    assert demo.problems + demo.call("choose", task.change.format_map(values)).work().problems == []
    return task.answer(demo.state)


def check_prediction(slug, task, variant):
    truth, demo = live_answer(slug, task, variant), opened(slug, task, variant)
    assert demo.page.xpath("//*[@data-drag] | //*[@name][not(@disabled)][not(ancestor::*[@data-task])]") == []
    if task.options:
        right, wrong = truth, [name for name in task.options if name != truth]
    else:
        gap = task.within or 10**-task.digits
        right, wrong = (
            plain(truth, task.digits).replace(".", ","),
            [plain(truth + side * gap * 1.6, 9) for side in (-1, 1)],
        )
        shown = " ".join([demo.text, *demo.page.xpath("//@aria-label | //@title | //@value")])
        if len(re.sub(r"\D", "", right).strip("0")) > 1:
            assert not re.search(rf"(?<![\d.]){re.escape(number(truth, task.digits))}(?!\d|\.\d)", shown)
    assert answer(demo, wrong[0]) == "wrong"
    assert task.hint
    assert not demo.app.guide.answers.is_over
    assert answer(demo, right) == "right"
    assert "Make the change" not in by_hand(demo, task.change).text
    assert task.answer(demo.state) == (truth if task.options else pytest.approx(truth))
    if variant == 0 and len(wrong) > 1:
        demo = opened(slug, task, variant)
        assert [answer(demo, one) for one in wrong[:2]] == ["wrong", "wrong"]
        assert "The answer is" in demo.text
        assert "Make the change" not in demo.call("show_me").work().text


def check_goal(slug, task, variant):
    demo = opened(slug, task, variant)
    assert task.hint
    assert verdict(demo.call("check_task")) == "wrong"
    assert verdict(by_hand(demo, task.one_way)) == "right"
    assert verdict(demo.restart().work()) == "right"
    assert verdict(demo.call("reset").work()) == "open"


def check_explanation(slug, task, variant):
    assert len(task.mistakes) >= 2
    # Or a student could pick the longest.
    assert len(task.reason.replace("*", "")) <= max(len(mistake.belief) for mistake in task.mistakes.values()) + 1
    for name in task.mistakes:
        demo = opened(slug, task, variant)
        assert answer(demo, name) == "wrong"
        [link] = demo.part("[@data-task]").xpath(".//a/@href")
        assert Driver(slug, link[1:]).problems == []
        why_not = text_of(say(task.mistakes[name].why_not))
        assert why_not in demo.call("show_failing", link[1:]).text
        assert why_not in demo.restart(reload=True).text
        assert answer(demo.call("return_to_task"), REASON) == "right"


@pytest.mark.parametrize(("slug", "task"), EVERY_TASK)
def test_it_is_open_at_first_fails_a_wrong_answer_and_passes_a_right_one(slug, task, request):
    check = {Predict: check_prediction, Reach: check_goal, Explain: check_explanation}[type(task)]
    for variant in range(min(len(task.variants), 1000 if request.config.getoption("--long") else 8)):
        check(slug, task, variant)


@pytest.mark.parametrize(("slug", "task"), EVERY_TASK)
def test_it_names_only_parts_that_the_demo_has(slug, task):
    demo = Driver(slug, task.start.format_map(task.variant(0))).work()
    source = "".join(file.read_text("utf-8") for file in course.load(slug).folder.rglob("*.py") if file.stem != "tasks")
    known = {*demo.page.xpath("//@data-control | //@data-part | //@data-drag"), *demo.state.fields()}
    names = f"{task.uses} {task.shows} {task.reveals}".split()
    assert [name for name in names if name not in known and f'"{name}"' not in source] == []


@pytest.mark.parametrize("slug", LESSONS)
def test_a_lesson_has_four_to_six_tasks_in_place_of_questions_that_fold_open(slug):
    tasks = LESSONS[slug]
    assert 4 <= len({task.name for task in tasks}) == len(tasks) <= 6
    assert all(re.fullmatch(r"[a-z][a-z-]*", task.name) and task.name != "next" for task in tasks)
    assert all(len(task.variants) >= 4 for task in tasks if isinstance(task, Predict) or task.variants[1:])
    assert {type(task) for task in tasks} == {Predict, Reach, Explain}
    lesson = lxml.html.fromstring(prose.render(course.load(slug).lesson.read_text("utf-8")))
    assert not lesson.xpath("//details[@class='question'] | //h2[contains(., 'Try this') or contains(., 'to try')]")


def test_an_answer_that_is_not_handed_in_stays_with_its_own_task():
    demo = Driver("perceptron", "task=sum").call("draft", "37")
    assert 'value="37"' not in demo.send({"kind": "link", "link": "task=sum&variant=1"}).markup
    assert 'value="37"' in demo.call("explore").call("open_task", "sum").markup


@pytest.mark.parametrize(("slug", "task"), [one for one in EVERY_TASK if isinstance(one.values[1], Reach)])
def test_whatever_a_goals_controls_move_comes_back_with_its_link(slug, task):
    demo, chance = opened(slug, task, 0), random.Random(1)
    for _ in range(12):
        demo.send(*random_messages(demo.markup.partition("</section>")[2], chance)).work(2)
        moved = settings_in(demo.app.guide.link())
        assert demo.app.guide.judging.foreign(moved) == ["task"]
