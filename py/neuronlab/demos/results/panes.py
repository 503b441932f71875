"""The parts of the class's figures, each in a box that scrolls."""

from functools import cache

from neuronlab.course import outline, record
from neuronlab.course.answers import NOT_KEPT, Try
from neuronlab.course.demo_task import DemoTask
from neuronlab.course.model import printable
from neuronlab.demos.results import words
from neuronlab.demos.results.roll import Student
from neuronlab.demos.results.sheet import Column, Sheet, Trouble, points
from neuronlab.demos.results.state import State
from neuronlab.ui import controls
from neuronlab.ui.html import Child, Html, aria, h, say
from neuronlab.ui.table import table

MOST_TROUBLES, COMMONEST = 10, 3
# A browser is slow to lay out many cells, so a table with more columns than WIDE shows fewer rows at once.
ROWS, FEWER_ROWS, WIDE = 100, 25, 25


def _pane(name: str, title: str, content: Child, beside: Child = None, below: Child = None) -> Html:
    box = h("div.scrolling", content, tabindex=0, role="group", aria_label=title, id=name)
    return h(f"section.pane.{name}", controls.row(h("h2", title, dir="auto"), beside), box, below)


def _link(state: State, label: Child, address: str) -> Html:
    """In a new tab, so that the figures stay in view."""
    return h("a", label, href=address, target="_blank") if state.browser.address else h("span", label)


def _answer(state: State, column: Column, answer: str) -> Child:
    text = printable(answer)
    if isinstance(column.item, DemoTask) and text != NOT_KEPT and column.has_settings_for_answers:
        return _link(state, words.SETTINGS, f"{column.item.page}.html#{text}")
    return h("bdi", text)


def _question(column: Column, title: str) -> str:
    whole = column.part if column.is_in_lesson else column.item.title
    return title if title == whole else words.PART_OF.format(whole=whole, part=title)


@cache
def _sign(kind: str, claimed: bool, tag: str = "td") -> Html:
    said = words.CLAIMED.format(verdict=words.VERDICTS[kind]) if claimed else words.VERDICTS[kind]
    return h(f"{tag}.{kind}", h("span", words.SIGNS[kind], "?" * claimed, role="img", aria_label=said, title=said))


def _notes(student: Student) -> Child:
    count = len(student.handed_in)
    notes = [words.LATE] * student.is_late + [words.SEVERAL.format(count=count)] * (count > 1)
    return [[" ", h("small", note)] for note in notes]


def marks(state: State, sheet: Sheet) -> Html:
    columns, count = sheet.columns, len(sheet.students)
    at_once = FEWER_ROWS if len(columns) > WIDE else ROWS
    shown = range(state.first_row, min(state.first_row + at_once, count))
    rows = []
    for row in shown:
        one = sheet.students[row]
        name = controls.button(h("bdi", one.name), "show_student", row, data_control=None, id=f"student-{row}")
        cells = Html("".join(_sign(column.marks[row].verdict, column.marks[row].is_claimed) for column in columns))
        score = bool(columns) and h("td", str(points(columns, row, state.points)))
        rows.append(h("tr", h("th", name, _notes(one), scope="row"), score, cells))
    titles = [h("span", one.item.title, title=_question(one, one.item.title)) for one in columns]
    heads = [words.STUDENT, *([words.POINTS_HEAD.format(total=len(columns))] if columns else []), *titles]
    key = h("div.legend", [h("span", words.SIGNS[kind], " ", said) for kind, said in words.VERDICTS.items()])
    below = [bool(columns) and key, sheet.unmarked > 0 and h("p.note", words.UNMARKED.format(count=sheet.unmarked))]
    turner = count > at_once and _turner(shown, at_once, count)
    return _pane("marks", words.STUDENTS, table("table", heads, rows, words.STUDENTS), turner, below)


def _turner(shown: range, at_once: int, count: int) -> Child:
    def turn(label: str, first: int) -> Html:
        return controls.button(label, "show_rows", first, data_control=None, aria_disabled=aria(not 0 <= first < count))

    place = h("span.note", words.ROWS.format(first=shown.start + 1, last=shown.stop, count=count))
    return [place, turn(words.EARLIER, shown.start - at_once), turn(words.LATER, shown.start + at_once)]


def student(state: State, sheet: Sheet, row: int) -> Html:
    def cell(column: Column, given: Try | None, if_right: str) -> Html:
        kind = "none" if given is None else if_right if given.is_right else "wrong"
        sign = _sign(kind, bool(given and given.is_claimed), "b")
        return h("td", sign, " ", given is not None and _answer(state, column, given.answer))

    one = sheet.students[row]
    rows = [
        h(
            "tr",
            h("th", _question(column, question.title), scope="row"),
            cell(column, question.first, "first"),
            cell(column, question.latest, "first" if question.first and question.first.is_right else "later"),
        )
        for column in sheet.columns
        for question in column.marks[row].questions
        if question.first
    ]
    titles = {f"{lesson.slug}/{task.name}": task.title for lesson in outline.lessons() for task in lesson.tasks}
    texts = [(titles.get(task, task), code) for task, code in one.record.lessons.code.items()]
    texts += [(entry.original.title, entry.work.words) for entry in one.record.entries if entry.work.words]
    if not sheet.exercises:
        texts += [(words.AS_WRITTEN, given.text.partition(record.BEGIN)[0].strip()) for given in one.handed_in]
    content = [
        bool(rows) and table("table", words.ANSWER_HEADS, rows),
        [[h("h3", title), h("pre", printable(text))] for title, text in texts],
        [h("p.note", h("bdi", given.file)) for given in one.handed_in],
    ]
    back = controls.button(words.BACK, "show_student", None, data_control=None, id="to-class")
    return _pane("answers", one.name, content, back)


def hardest(state: State, sheet: Sheet) -> Html:
    def line(trouble: Trouble) -> Html:
        # Of the designs that failed, a record keeps only the number.
        given = [pair for pair in trouble.wrong.most_common() if pair[0] or isinstance(trouble.column.item, DemoTask)]
        return h(
            "li",
            _link(state, _question(trouble.column, trouble.title), trouble.link),
            " ",
            h("b", words.WRONG_COUNT.format(wrong=trouble.wrong.total(), answered=trouble.answered)),
            [
                h("p.note", say(words.WRONG_ANSWER, count=str(count), answer=_answer(state, trouble.column, answer)))
                for answer, count in given[:COMMONEST]
            ],
        )

    if not sheet.exercises:
        return _pane("hardest", words.HARDEST, h("p", words.NEEDS_LINK.format(title=sheet.title)))
    lines = [line(trouble) for trouble in sheet.troubles()[:MOST_TROUBLES]]
    return _pane("hardest", words.HARDEST, h("ol", lines) if lines else h("p", words.NONE_WRONG))


def papers(sheet: Sheet) -> Html:
    lines = [
        h("li", h("p", one.record.paper.text.strip(), dir="auto"), h("p.note", h("bdi", one.name)))
        for one in sheet.students
        if one.record.paper.text.strip()
    ]
    prompt = sheet.exercises is not None and sheet.exercises.prompt and h("p.note", sheet.exercises.prompt, dir="auto")
    return _pane("papers", words.PAPERS, [prompt, h("ul", lines) if lines else h("p", words.NO_PAPERS)])


def unread(state: State) -> Child:
    lines = [h("li", h("b", h("bdi", one.name)), " ", one.cause) for one in state.unread]
    return bool(lines) and _pane("unread", words.NOT_READ, h("ul", lines))
