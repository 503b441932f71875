"""What the runtime relies on in Pyodide, Bokeh and Panel beyond their documentation."""

import pytest

from neuronlab.publish import assets, convert, fetch, interpreter


@pytest.mark.parametrize(
    ("file", "names"),
    [
        ("pyodide.mjs", ["_loadSnapshot", "_snapshotDeserializer", "createPyodideModule", "preRun:"]),
        (
            "pyodide.asm.mjs",
            [
                *(
                    f'Module["{name}"]'
                    for name in ("preloadedWasm", "loadWebAssemblyModule", "wasmTable", "growMemory")
                ),
                *(
                    "_makeSnapshot",
                    "___stack_high",
                    "makeMemorySnapshot",
                    "Module.__hiwire_get",
                    'Module["_sbrk"]',
                    '"2026_0"',
                ),
            ],
        ),
    ],
)
def test_pyodide_has_what_the_snapshot_uses(file, names):
    source = (interpreter.pyodide() / file).read_text("utf-8")
    assert [name for name in names if name not in source] == [], "Update site/runtime/worker/interpreter.js"


def test_a_restored_snapshot_has_working_libraries(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import sys\nassert {'numpy', 'panel', 'bokeh.models'} <= set(sys.modules)\n"
        "import numpy as np\nprint(np.dot([3, 4], [2.0, 1.0]), np.dtype(float).char)"
    )
    assert interpreter.run_guest("Restoring", [str(script)], interpreter.snapshot(), {}).strip() == "10.0 d"


def test_bokeh_has_what_the_plots_use():
    source = assets.bokeh_script()
    names = ['"core/util/ndarray"', "check_eq", "views_manager", "is_unset", "x_scale", "get_model_by_name"]
    assert [name for name in names if name not in source] == [], "Update site/runtime/page/bokeh.js"


def test_panel_convert_gives_markup_plots_and_code():
    converted = convert.convert("tuning")
    assert 'data-readout="response"' in converted.markup
    assert {item["doc"]["roots"][0]["name"] for item in converted.plots.values()} == {"Plot"}
    assert "init_doc()" in converted.code
    assert "await" not in converted.code


def test_a_change_in_panel_converts_output_fails_the_build(monkeypatch):
    monkeypatch.setattr(convert, "POST", "await something_else()")
    with pytest.raises(fetch.BuildError, match="changed shape"):
        convert.convert("perceptron")


def test_an_app_that_does_not_convert_fails_the_build():
    with pytest.raises(fetch.BuildError, match="could not compile absent"):
        convert.convert("absent")
