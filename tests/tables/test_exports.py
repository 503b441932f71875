import csv
import io
import runpy

import numpy as np
import pytest

from neuronlab.core.rules import RULES, Rule, plus_or_minus
from neuronlab.tables import exports
from neuronlab.tables.reading import read
from neuronlab.tables.task import make_task
from neuronlab.tables.work import finish

NAMES = ["=1+1", '"""\nraise SystemExit #{0}\\', "a;@b é", "+kind"]


def fitted(rule, gaps=False):
    chance, out = np.random.default_rng(0), io.StringIO()
    X = chance.normal(size=(90, 3)) * [1, 1000, 0.001]
    labels = np.where(X[:, 0] + X[:, 1] / 1000 + chance.normal(size=90) > 0, "=yes", "-no")
    X[::3, 2] = np.nan if gaps else X[::3, 2]
    csv.writer(out).writerows([NAMES, *([*x, label] for x, label in zip(X.tolist(), labels, strict=True))])
    table = finish(read(out.getvalue().encode()))
    *inputs, kind = table.columns
    choice = (inputs[1], [inputs[0], kind], None) if rule == "number" else (kind, inputs, ())
    task = finish(make_task(table, *choice))
    return task, finish(task.fit(rule, 0))


def rows_of(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"))))


NEW_RULES = {
    "huber": Rule("Huber", lambda y, z: np.tanh(y - z), None, plus_or_minus, code="np.tanh(y - z)"),
    "hinge": Rule("Hinge", lambda y, z: y if y * z < 1 else 0.0, None, plus_or_minus),
}


@pytest.mark.parametrize("gaps", [False, True])
@pytest.mark.parametrize("rule", [*RULES, *NEW_RULES, "number"])
def test_the_script_gives_the_same_numbers(rule, gaps, tmp_path, capsys, monkeypatch):
    for name, new_rule in NEW_RULES.items():
        monkeypatch.setitem(RULES, name, new_rule)
    task, result = fitted(rule, gaps)
    (tmp_path / "neuron.py").write_text(finish(exports.script(task, result)), encoding="ascii")
    runpy.run_path(str(tmp_path / "neuron.py"), run_name="__main__")
    printed = [float(line.rpartition(": ")[2]) for line in capsys.readouterr().out.splitlines()]
    assert printed == pytest.approx([*result.neuron.w, result.neuron.b, result.heldout], rel=1e-8)


def test_the_two_files_agree_with_each_other_and_with_the_score():
    task, result = fitted("logistic")
    *w, b = [float(row[1]) for row in rows_of(exports.weights_csv(task, result))[1:]]
    rows = rows_of(finish(exports.predictions_csv(task, result)))[1:]
    for row in rows:
        assert np.dot(w, [float(cell) for cell in row[2:5]]) + b == pytest.approx(float(row[7]))
    assert np.mean([row[5] == row[6] for row in rows if row[1] == "held out"]) == result.heldout


def test_no_cell_is_a_formula():
    task, result = fitted("logistic")
    header, *rows = rows_of(finish(exports.predictions_csv(task, result)))
    assert (header[2], header[4], header[5]) == ("'=1+1", "a;'@b é", "'+kind")
    assert {row[5] for row in rows} == {"'=yes", "'-no"}
    assert rows_of(exports.weights_csv(task, result))[1][0] == "'=1+1"
    assert exports.as_text("-1") == "-1"
