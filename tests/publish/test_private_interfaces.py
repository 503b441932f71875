"""What we rely on in Pyodide, Panel and openpyxl beyond their documentation, tried by using it.

tests/browser/test_bokeh_interfaces.py does the same for BokehJS.
"""

import ast
import datetime
import io
import json
import re

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

import neuronlab
from neuronlab.publish import convert, fetch, interpreter
from neuronlab.tables.work import finish
from neuronlab.tables.xlsx import Book


@pytest.fixture
def in_pyodide(tmp_path):
    """The value of a script's last line, on top of the restored snapshot. This is worker/interpreter.js at work."""

    def run(source):
        script = tmp_path / "script.py"
        script.write_text(f"import json, pyodide.code\nprint(json.dumps(pyodide.code.eval_code({source!r})))", "utf-8")
        return json.loads(interpreter.run_guest("Restoring", [str(script)], interpreter.snapshot(), {}))

    return run


def test_a_restored_snapshot_holds_the_libraries_and_numpys_compiled_code_works(in_pyodide):
    held, product, total = in_pyodide(
        "import sys\nheld = list(sys.modules)\nimport numpy as np\n"
        # The sum needs more memory than the snapshot has, so the heap must still be able to grow.
        "held, np.dot([3, 4], [2.0, 1.0]), np.ones(10**7).sum()"
    )
    assert {"numpy", "panel", "bokeh.models", "neuronlab.ui.app"} <= set(held)
    assert (product, total) == (10, 10**7)


def test_a_module_that_is_left_out_says_so_when_it_is_used(in_pyodide):
    with pytest.raises(fetch.BuildError, match="FloatSlider is left out of the browser's Python"):
        in_pyodide("import panel.widgets\npanel.widgets.FloatSlider()")


def test_each_pattern_of_modules_to_leave_out_still_names_a_real_one():
    tree = ast.parse((interpreter.GUEST / "sitecustomize.py").read_bytes())
    [patterns] = [node.value for node in tree.body if ast.unparse(node).startswith("UNUSED =")]
    library = interpreter.library()
    modules = [".".join(file.relative_to(library).parts) for file in library.rglob("*")]
    assert [one for one in ast.literal_eval(patterns) if not any(map(re.compile(one).match, modules))] == []


def test_a_converted_demo_answers_in_pyodide_as_it_does_here(in_pyodide):
    messages = json.dumps([{"kind": "link", "link": "angle=60", "browser": {}}])
    there = json.loads(in_pyodide(f"{convert.convert('tuning').code.rstrip()}.answer({messages!r})"))
    here = json.loads(neuronlab.demo("tuning").relay().answer(messages))
    assert 'data-readout="response">0.5' in there["markup"]
    assert (there["markup"], there["problems"]) == (here["markup"], [])
    assert [change[:2] for change in there["plots"]] == [change[:2] for change in here["plots"]]


def test_a_workbook_read_in_pieces_has_the_cells_that_openpyxl_reads_whole():
    written, file = openpyxl.Workbook(), io.BytesIO()
    styled = CellRichText("two ", TextBlock(InlineFont(b=True), "styles"))
    written.active.append(["text", styled, 7, 2.5, None, True, datetime.datetime(2024, 2, 29, 12)])
    written.create_sheet("Unseen").sheet_state = "hidden"
    written.save(file)
    book = Book(file.getvalue())
    finish(book.read_strings())
    finish(book.read_styles())
    [whole] = openpyxl.load_workbook(file).active.values
    assert list(book.sheets) == ["Sheet"]
    assert [cells for _, cells, _ in book.rows("Sheet")] == [["" if cell is None else str(cell) for cell in whole]]


def test_panel_convert_gives_markup_plots_and_code():
    converted = convert.convert("tuning")
    assert 'data-readout="response"' in converted.markup
    assert {item["roots"][0]["name"] for item in converted.plots.values()} == {"Plot"}
    assert "init_doc()" in converted.code
    assert "await" not in converted.code


def test_a_change_in_panel_converts_output_fails_the_build(monkeypatch):
    monkeypatch.setattr(convert, "POST", "await something_else()")
    with pytest.raises(fetch.BuildError, match="changed shape"):
        convert.convert("perceptron")


def test_an_app_that_does_not_convert_fails_the_build():
    with pytest.raises(fetch.BuildError, match="could not compile absent"):
        convert.convert("absent")
