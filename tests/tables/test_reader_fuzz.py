"""Whatever the bytes, the answer is a finite result or a refusal of one line."""

import csv
import io
import json
import random
import time
import zipfile

import openpyxl
from hypothesis import given
from hypothesis import strategies as st

from neuronlab.tables.reading import read
from neuronlab.tables.summary import summary
from neuronlab.tables.work import TableError, finish

PIECES = [*',,;\t|" \n\n\r.-%$#\0', "NA", "1,234", "1e308", "1e-300", "Total", "é", "id", "0", "7", "\ufeff", "sep=;"]
CELLS = [*PIECES, "", "", "1", "2", "2.5", "3,5", "1.234", "5%", "yes", "no", "1e30", "-1e30", "None"]
SOUND = "id,a,b,kind\n" + "".join(f"{i},{i * 7 % 5}.5,{i * i},{'xy'[i % 2]}\n" for i in range(8))


def outcome(data):
    started = time.process_time()
    try:
        json.dumps(summary(finish(read(data))), allow_nan=False)
        result = "fitted"
    except TableError as error:
        assert len(str(error).splitlines()) == 1
        result = "refused"
    assert time.process_time() - started < 3
    return result


def damaged(text, chance, pieces):
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice(pieces) + text[at + chance.choice([0, 0, 1, 5]) :]
    return text


@given(st.binary(max_size=200) | st.lists(st.sampled_from(PIECES), max_size=60).map(lambda p: "".join(p).encode()))
def test_any_bytes(data):
    outcome(data)


def test_damaged_text():
    chance = random.Random(1)
    assert {outcome(damaged(SOUND, chance, PIECES).encode()) for _ in range(100)} == {"fitted", "refused"}


def test_grids_of_awkward_cells():
    chance, outcomes = random.Random(2), set()
    for _ in range(200):
        columns = [chance.sample(CELLS, chance.randint(1, 4)) for _ in range(chance.randint(1, 4))]
        rows = [";".join(map(chance.choice, columns)) for _ in range(chance.randint(1, 12))]
        outcomes.add(outcome("\n".join(rows).encode()))
    assert outcomes == {"fitted", "refused"}


def test_damaged_workbooks():
    book, saved, chance, outcomes = openpyxl.Workbook(), io.BytesIO(), random.Random(3), set()
    for row in csv.reader(io.StringIO(SOUND)):
        book.active.append(row)
    book.save(saved)
    with zipfile.ZipFile(saved) as archive:
        parts = {name: archive.read(name).decode() for name in sorted(archive.namelist())}
    for _ in range(40):
        out, victim = io.BytesIO(), chance.choice([name for name in parts if name.startswith("xl/")])
        with zipfile.ZipFile(out, "w") as archive:
            for name, part in parts.items():
                archive.writestr(name, damaged(part, chance, ["9", "999999", "XFD", ""]) if name == victim else part)
        outcomes.add(outcome(out.getvalue()))
    assert outcomes == {"fitted", "refused"}


def test_long_runs_of_one_character_take_little_time():
    for piece in " 1,.-\"$'=\n":
        outcome(SOUND.replace("2.5", f'"{piece * 100_000}x"').encode())
        outcome((SOUND + piece * 100_000 + "x").encode())


@given(
    st.lists(
        st.tuples(st.floats(-1e9, 1e9), st.integers(-999, 999), st.sampled_from(["a b", "c,d", "e;f"])), min_size=3
    ),
    st.sampled_from(",;\t"),
)
def test_what_the_csv_module_writes_is_read_back(rows, separator):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows([("x", "n", "label"), *rows])
    x, n, label = finish(read(out.getvalue().encode())).columns
    assert list(zip(x.values, n.values, label.cells(), strict=True)) == rows
