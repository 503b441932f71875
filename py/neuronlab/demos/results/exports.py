"""The marks as CSV files: one to read, and one for Canvas's gradebook."""

from collections.abc import Iterable, Sequence

from neuronlab.demos.results import words
from neuronlab.demos.results.roll import Student
from neuronlab.demos.results.sheet import Sheet, in_words, points
from neuronlab.tables.exports import as_csv, as_text

# Canvas looks for these very words.
CANVAS_HEADS, POINTS_POSSIBLE = ("Student", "ID", "Section"), "Points Possible"


def _text_only(rows: Iterable[Iterable[object]]) -> str:
    return as_csv([as_text(str(cell)) for cell in row] for row in rows)


def table(sheets: Sequence[Sheet], rule: str) -> str:
    """A row for each student in each set, and a column for each task."""
    columns = [(sheet, column) for sheet in sheets for column in sheet.columns]
    titles = [words.PART_OF.format(whole=column.part, part=column.item.title) for _, column in columns]
    rows: list[list[object]] = [[*words.TABLE_HEADS, *titles, words.PAPER]]
    for sheet in sheets:
        for row, student in enumerate(sheet.students):
            files = " | ".join(dict.fromkeys(given.file for given in student.handed_in))
            who = [student.name, student.canvas_id, words.YES * student.is_late, sheet.title, files]
            score = [points(sheet.columns, row, rule), len(sheet.columns)] if sheet.columns else ["", ""]
            marks = [in_words(column.marks[row]) if owner is sheet else "" for owner, column in columns]
            rows.append([*who, *score, *marks, student.record.paper.text])
    # The byte-order mark tells Excel that this is UTF-8.
    return "\ufeff" + _text_only(rows)


def gradebook(sheets: Sequence[Sheet], rule: str) -> str:
    """A row for each student, and a column for each set or lesson. What was not handed in is left blank."""
    heads: list[str] = []
    totals = []
    students: dict[str, Student] = {}
    scores: dict[tuple[str, str], int] = {}
    for sheet in sheets:
        for title, columns in sheet.parts.items():
            # Canvas finds a column by its heading, and takes a last number in brackets for an assignment's ID.
            heads.append(f"{title} #{len(heads) + 1}" if title in heads or title.endswith(")") else title)
            totals.append(len(columns))
            for row, student in enumerate(sheet.students):
                students.setdefault(student.key, student)
                scores[student.key, heads[-1]] = points(columns, row, rule)
    rows: list[list[object]] = [
        # Canvas would take any row with those words in its name for the row of totals.
        [
            one.name.replace(POINTS_POSSIBLE, POINTS_POSSIBLE.lower()),
            one.canvas_id,
            "",
            *(scores.get((key, head), "") for head in heads),
        ]
        for key, one in students.items()
    ]
    return _text_only([[*CANVAS_HEADS, *heads], [POINTS_POSSIBLE, "", "", *totals], *rows])
