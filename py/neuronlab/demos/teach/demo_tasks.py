"""The editor's part for tasks on the other demos. Their words are written here, and their numbers on the demo."""

from neuronlab.course import outline
from neuronlab.course.card import verdict
from neuronlab.course.demo_task import CHOOSE, CODE_PAGE, LESSON, DemoTask
from neuronlab.demos.teach import editing, words
from neuronlab.demos.teach.state import State
from neuronlab.ui import controls
from neuronlab.ui.controls import calls, entry_box
from neuronlab.ui.html import Child, Html, h, say
from neuronlab.ui.numbers import in_full


def adding(state: State) -> Html:
    lesson, heading = state.picked
    demos = {one.slug: one.title for one in editing.lessons_with_tasks()}
    tasks = {one.name: one.title for one in lesson.tasks}
    return h(
        "div.row.adding",
        h("label.text", h("span", "Demo"), controls.select("Demo", demos, lesson.slug, "pick", "demo")),
        lesson.slug != CODE_PAGE and controls.button("Write my own task on it", "write_on_demo", data_control=None),
        h(
            "label.text",
            h("span", words.ITS_TASKS),
            controls.select(words.ITS_TASKS, tasks, heading.name, "pick", "task"),
        ),
        controls.button("Add this task", "add_lesson_task", data_control=None),
        id="adding",
    )


def editor(state: State, task: DemoTask, set_title: Html) -> Child:
    demo = next((lesson.title for lesson in outline.lessons() if lesson.slug == task.page), task.page)
    owner = task.identity
    own_title = entry_box("Title of this task", task.title, **calls("write_task", owner, "title"))
    title = h("div.columns.wide", set_title, own_title)
    if task.kind == LESSON:
        return [title, controls.status(state, [verdict(True, words.CAN_SOLVE), words.FROM_LESSON.format(demo=demo)])]
    options = [
        entry_box(words.OPTION.format(number=index + 1), option, **calls("write_option", owner, index))
        for index, option in enumerate(task.options)
    ]
    answer = h("bdi", task.options[task.key - 1]) if task.kind == CHOOSE else in_full(task.answer)
    solved = say(words.SOLVED[task.kind], demo=demo, answer=answer, within=in_full(task.within))
    return [
        title,
        h(
            "div.columns.wide",
            entry_box("Question", task.question, 3, **calls("write_task", owner, "question")),
            entry_box(words.TASK_LESSON, task.lesson, 3, **calls("write_task", owner, "lesson")),
            options or entry_box(words.BRIEF, task.brief, 2, **calls("write_task", owner, "brief")),
        ),
        controls.status(state, [verdict(True, words.CAN_SOLVE), solved]),
        controls.row(controls.button("Change it on the demo", "edit_on_demo", data_control=None)),
    ]
