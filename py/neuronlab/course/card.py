"""The card above a demo that sets a task, takes the answer, and says how it went."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from neuronlab.course.outline import SHORT_CUTS
from neuronlab.course.tasks import EVERYTHING, REASON, Explain, Predict, Reach, Task
from neuronlab.ui import controls
from neuronlab.ui.html import Child, Html, aria, h, say
from neuronlab.ui.numbers import in_full, number

if TYPE_CHECKING:
    from neuronlab.course.guide import TaskGuide


class Steps(NamedTuple):
    """What a stepper is called, what `hide=` knows it by, and what its buttons are called."""

    label: str = "Tasks"
    control: str = "tasks"
    step: str = "Task {number}: {title}"
    step_done: str = "Task {number}: {title} (done)"


TASK_STEPS = Steps()
WAY_IN = "Tasks: {done} of {total} done"
HAND_IN = "Finish and hand in"
WAY_BACK = "Back to the task"
NUMBER_LABELS = ("Your answer, as a whole number", "Your answer, to 1 decimal place")
DECIMALS_LABEL = "Your answer, to {digits} decimal places"
ESTIMATE_LABEL = "Your answer, to within {within}"
RIGHT = "Right."
NOT_YET = "Not yet."
NOT_QUITE = "Not quite. You have one more try."
NOT_THAT = "Not that either."
THE_ANSWER = "The answer is {answer}."
THE_CHOICE = "The answer is: {answer}"
ONE_WAY = "Here is one way."
VEILED = "The demo shows its results once you have answered."
MAKE_IT = "Now make the change, and watch."
SEE_IT_FAIL = "See it fail"
SHORT_CUT = "Next on the short route"
ALL_DONE = "That was the last task of this lesson."
NOT_KEPT = "This browser keeps no progress here."


def verdict(is_right: bool, text: Child) -> Html:
    mark = h("span", "✓ " if is_right else "✗ ", aria_hidden="true")
    return h("b.right" if is_right else "b.wrong", mark, text, " ")


def onward(label: str, action: str, *arguments: object) -> Html:
    """The one main button, which keeps the focus from step to step."""
    return controls.button(label, action, *arguments, primary=True, id="task-onward", data_control=None)


def stepper(
    titles: list[str], done: list[bool], current: int, calls: list[dict[str, object]], names: Steps = TASK_STEPS
) -> Html:
    steps = [
        h(
            "button.done" if is_done else "button",
            str(place),
            type="button",
            title=title,
            aria_label=(names.step_done if is_done else names.step).format(number=place, title=title),
            aria_pressed=aria(place == current),
            **call,
        )
        for place, (title, is_done, call) in enumerate(zip(titles, done, calls, strict=True), 1)
    ]
    return h("div.steps", steps, role="group", aria_label=names.label, data_control=names.control)


def card(
    name: str, mark: str, *, head: Child, question: Child, answer: Child, feedback: Child, story: Child = None
) -> Html:
    """`mark` is "open", "right" or "wrong". Screen readers are told each change of the `feedback`."""
    return h(
        "section.task",
        h("div.task-head", head),
        story,
        h("div.task-body", h("p.posed", question, id="task-question", dir="auto"), h("div.row.answer", answer)),
        h("p.feedback", feedback, id="task-feedback", aria_live="polite"),
        id="task",
        data_task=name,
        data_verdict=mark,
        aria_labelledby="task-title",
    )


def beside(asking: Child, demo: Html, veils: str = "") -> Html:
    """The whole demo needs the window's height, so a wide window has the card at its side."""
    return h("div.beside-demo", asking, h("div.whole-demo", demo, data_veils=veils or None), id="beside-demo")


def whole_set(action: str) -> Html:
    return controls.button("Contents", action, 0, data_control=None)


def way_in(guide: "TaskGuide") -> Child:
    """An embed or a notebook that was given no task is offered none."""
    has_left, mistake = guide.detours.has_left, guide.detours.failing
    if not has_left and (guide.embedded_task == "" or not guide.state.browser.address):
        return None
    done = sum(guide.answers_to(task).is_done for task in guide.tasks)
    label = WAY_BACK if has_left else WAY_IN.format(done=done, total=len(guide.tasks))
    marks = {"data_control": "tasks", "data_called": TASK_STEPS.label, "aria_describedby": mistake and "why-not"}
    button = controls.button(label, "return_to_task", primary=False, repeats=False, id="to-tasks", **marks)
    if not mistake:
        return h("div.way-in", button, id="way-in")
    explore = mistake.shows != EVERYTHING and controls.button("Explore freely", "explore")
    # With part of the demo, the page is laid out as under a task's card.
    return h(
        "div.task.failing" if explore else "div.failing",
        button,
        h("p", say(mistake.why_not), id="why-not"),
        explore,
        id="way-in",
    )


def task_card(guide: "TaskGuide", ending: Html) -> Child:
    task, tasks = guide.task, list(guide.tasks)
    if task is None:
        return None
    homework = guide.homework
    is_alone = not homework and guide.embedded_task not in (None, "next")
    onwards: Html | None
    if homework:
        steps, onwards = homework.stepper(), homework.onward()
    else:
        place, calls = guide.tasks.number_of(task), [controls.calls("open_task", one.name) for one in tasks]
        steps = stepper([one.title for one in tasks], [guide.answers_to(one).is_done for one in tasks], place, calls)
        onwards = None if is_alone or place == len(tasks) else onward("Next task", "open_task", tasks[place].name)
    title = h("h2", h("bdi", homework.item.title) if homework else task.title, id="task-title", tabindex=-1)
    explore = whole_set("open_item") if homework else controls.button("Explore freely", "explore")
    is_over = guide.answers.is_over
    return card(
        task.name,
        "right" if guide.answering.is_there else guide.answers.verdict,
        head=[not is_alone and steps, title, h("div.task-tools", explore, ending)],
        question=guide.judging.say(task.question),
        answer=_ways_on(guide, task, onwards) if is_over else _ways_to_answer(guide, task),
        feedback=[
            _ending(guide, task) if is_over else _help(guide, task),
            is_over and not (onwards or is_alone) and h("span.note", " ", ALL_DONE),
            is_over and not guide.state.browser.storage_works and h("span.note", " ", NOT_KEPT),
        ],
    )


def _options(guide: "TaskGuide", options: Mapping[str, str], draft: str) -> Html:
    choices = [
        h(
            "label.check",
            h("input", type="radio", name="task-answer", value=name, checked=name == draft, **controls.calls("draft")),
            h("span", guide.judging.say(text)),
        )
        for name, text in options.items()
    ]
    is_short = sum(len(guide.fill(text)) for text in options.values()) < 70
    return h("div.options" + ".short" * is_short, choices, role="radiogroup", aria_labelledby="task-question")


def number_label(task: Predict) -> str:
    if task.within:
        return ESTIMATE_LABEL.format(within=in_full(task.within))
    return NUMBER_LABELS[task.digits] if task.digits < 2 else DECIMALS_LABEL.format(digits=task.digits)


def _ways_to_answer(guide: "TaskGuide", task: Task) -> Child:
    check, draft = onward("Check", "check_task"), guide.answering.drafted
    if isinstance(task, Explain) or (isinstance(task, Predict) and task.options):
        return [_options(guide, task.options, draft), check]
    if isinstance(task, Predict):
        label = number_label(task)
        box = controls.number_box(label, draft, **controls.calls("draft"))
        return [h("label.text", h("span", label), h("span.entry", box, task.unit)), check]
    return [guide.answers.fresh > 1 and controls.button("Show me a way", "show_me", data_control=None), check]


def _ways_on(guide: "TaskGuide", task: Task, onwards: Html | None) -> Child:
    if isinstance(task, Predict) and not guide.answering.is_made:
        return onward("Make the change", "show_me")
    another = len(task.variants) > 1 and not guide.homework and controls.button("Another like this", "practise")
    if onwards:
        return [another, onwards]
    if guide.embedded_task is not None:
        return another
    short_cut = guide.state.browser.address and SHORT_CUTS.get(guide.page)
    return [
        another,
        short_cut and h("a.button", SHORT_CUT, href=f"{short_cut}.html#task=next"),
        h("a.button.primary", "Next lesson", data_next_lesson=True, id="task-onward"),
    ]


def _mistake(guide: "TaskGuide", task: Task) -> Child:
    mistake = isinstance(task, Explain) and task.mistakes.get(guide.answers.attempt[-1].answer)
    if not mistake:
        return None
    link = guide.fill(mistake.link)
    return [
        guide.judging.say(mistake.why_not),
        " ",
        h("a", SEE_IT_FAIL, href=f"#{link}", **controls.calls("show_failing", link)),
        " ",
    ]


def _help(guide: "TaskGuide", task: Task) -> Child:
    if guide.answering.is_there:
        return verdict(True, RIGHT)
    if not guide.answers.attempt:
        return isinstance(task, Predict) and task.veils and h("span.note", VEILED)
    return [
        verdict(False, NOT_YET if isinstance(task, Reach) else NOT_QUITE),
        _mistake(guide, task) or guide.judging.say(task.hint),
    ]


def _ending(guide: "TaskGuide", task: Task) -> Child:
    is_right, said = guide.answers.verdict == "right", ONE_WAY
    answer: Child = None
    if isinstance(task, Explain):
        answer = guide.judging.say(task.options[REASON])
    elif isinstance(task, Predict):
        truth = guide.judging.outcome[0]
        answer = (
            guide.judging.say(task.options[truth]) if isinstance(truth, str) else number(truth, task.digits) + task.unit
        )
    if answer:
        said = say(THE_CHOICE if getattr(task, "options", None) else THE_ANSWER, answer=answer)
    is_waiting = isinstance(task, Predict) and not guide.answering.is_made
    mistake = not is_right and _mistake(guide, task)
    return [
        [verdict(False, NOT_THAT), mistake, h("b", said, " ")]
        if mistake
        else verdict(is_right, RIGHT if is_right else said),
        MAKE_IT if is_waiting else guide.judging.say(task.lesson, answer=answer),
    ]
