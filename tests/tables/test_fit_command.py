import json
import subprocess
import sys
from pathlib import Path

import pytest

from neuronlab.cli import main
from neuronlab.tables.reading import read
from neuronlab.tables.work import finish

SHARED = Path(__file__).parents[3] / "shared" / "data" / "tables"
PETS = "id,length,mass,coat,kind,note\n" + "".join(
    f"{i},{i % 3 + i / 50},{'NA' if i == 4 else 900 + i * 37 % 101},{['long', 'short'][i % 2]},"
    f"{['cat', 'dog', 'fox'][i % 3]},{'' if i % 5 else 'seen twice'}\n"
    for i in range(30)
)


@pytest.fixture
def run(capsys):
    def run(path, *options):
        status = main(["fit", str(path), *options])
        out, err = capsys.readouterr()
        if status == 0:
            return json.loads(out)
        assert (status, out, err.count("\n")) == (2, "", 1)
        return err

    return run


@pytest.fixture
def pets(tmp_path):
    (tmp_path / "pets.csv").write_text(PETS)
    return tmp_path / "pets.csv"


def test_only_a_gap_in_a_used_column_drops_a_row(run, pets):
    result = run(pets, "--classes", "cat", "DOG")
    assert (result["rows"], result["skipped"], result["inputs"]) == (19, 1, ["length", "mass"])
    assert result["classes"] == {"cat": 10, "dog": 9}
    assert {"reason": "a gap in “mass”", "count": 1, "lines": [6]} in result["left_out"]
    assert run(pets, "--classes", "cat", "dog", "--inputs", "2")["rows"] == 20


def test_a_likely_code_for_missing_gets_a_note(run, pets):
    assert "missing" not in str(run(pets, "--classes", "cat", "dog")["notes"])
    pets.write_text(PETS.replace("NA", "-999"))
    assert "In “mass”, -999 is used as a number" in run(pets, "--classes", "cat", "dog")["notes"][-1]


def test_with_no_input_the_columns_left_out_are_named(run, tmp_path):
    (tmp_path / "line.csv").write_text("id,y\n" + "".join(f"{i},{i * i}\n" for i in range(20)))
    assert "“id” (looks like an ID)" in run(tmp_path / "line.csv")


def test_a_column_that_counts_is_an_input_with_a_note(run, tmp_path):
    (tmp_path / "line.csv").write_text("hours,y\n" + "".join(f"{i},{3 * i + 2}\n" for i in range(20)))
    result = run(tmp_path / "line.csv")
    assert [*result["weights"], result["bias"]] == pytest.approx([3, 2])
    assert "“hours” rises by 1" in result["notes"][-1]


@pytest.mark.parametrize("options", [[], ["--inputs", "a", "b", "c", "coat"]])
def test_gaps_never_cost_most_of_a_table(run, tmp_path, options):
    rows = [[i % 7, i % 5, i % 11, ["long", "short"][i % 2], i % 7 + i % 5] for i in range(60)]
    for i, row in enumerate(rows):
        row[i % 4] = "?"
    (tmp_path / "gaps.csv").write_text(
        "a,b,c,coat,y\n" + "".join(",".join(map(str, row)) + "\n" for row in rows) + "?,?,?,?,3"
    )
    result = run(tmp_path / "gaps.csv", "--target", "y", *options)
    assert (result["rows"], result["skipped"]) == (60, 1)
    assert "filled with the training mean in “a”, “b”, “c”" in " ".join(result["notes"])


def test_it_says_whether_training_has_settled(run, pets):
    assert run(pets, "--target", "coat")["converged"]
    result = run(pets, "--target", "coat", "--rule", "perceptron")
    assert not result["converged"]
    assert "had not settled" in result["notes"][-1]


def test_weights_are_in_the_tables_units_and_fire_for_the_second_class(run, pets):
    result = run(pets, "--target", "5", "--classes", "fox", "cat", "--inputs", "Length")
    assert result["weights"][0] * 0.3 + result["bias"] > 0 > result["weights"][0] * 2.3 + result["bias"]
    assert result["heldout"] == 1


def test_text_as_an_input(run, pets):
    result = run(pets, "--target", "length", "--inputs", "kind,coat")
    assert result["inputs"] == ["kind = dog", "kind = fox", "coat = short"]
    assert result["weights"][:2] == pytest.approx([1, 2], abs=0.15)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--target", "kind"], "3 classes: “cat” (10), “dog” (10), “fox” (10). Choose two"),
        (["--target", "colour"], "no column “colour”"),
        (["--target", "kind", "--classes", "cat", "emu"], "no class “emu”"),
        (["--target", "kind", "--classes", "cat", "Cat"], "are the same"),
        (["--target", "coat", "--inputs", "coat"], "cannot also be an input"),
        (["--target", "note"], "never changes"),
    ],
)
def test_refusals(run, pets, options, cause):
    assert cause in run(pets, *options)


def test_a_missing_file(run, tmp_path):
    assert "No such file" in run(tmp_path / "none.csv")


def test_fit_does_not_import_what_it_does_not_need(pets):
    command = [sys.executable, "-X", "importtime", "-m", "neuronlab", "fit", pets, "--target", "coat"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert not [name for name in ("panel", "bokeh", "openpyxl", "chardet") if f" {name}\n" in imports]


@pytest.mark.skipif(not SHARED.is_dir(), reason="the public tables are not part of the project")
@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        ("penguins.csv", "--classes Adelie Gentoo --inputs 3 4 5 6", {"classes": {"Adelie": 151, "Gentoo": 123}}),
        ("penguins-raw.csv", "--target 13 --inputs 10 11 12", {"rows": 342, "skipped": 2}),
        ("iris.csv", "--classes setosa virginica", {"classes": {"Iris-setosa": 50, "Iris-virginica": 50}}),
        ("iris.csv", "--target 1", {"rows": 150}),
        (
            "breast-cancer-wisconsin.data",
            "",
            {"rows": 683, "classes": {"2": 444, "4": 239}, "unused_columns": {"Column 1": "looks like an ID"}},
        ),
        ("winequality-red_decimal-comma.csv", "", {"rows": 1599, "unused_columns": {"Id": "looks like an ID"}}),
        ("algerian_forest_fires.csv", "", {"rows": 243, "skipped": 1, "classes": {"fire": 137, "not fire": 106}}),
        ("horse-colic.csv", "--target 24", {"rows": 300}),
        ("iris.arff", "--target 1", {"rows": 150, "inputs": ["sepalwidth", "petallength", "petalwidth"]}),
        ("../small/diet.csv", "", {"weights": pytest.approx([1, -1]), "heldout": pytest.approx(1)}),
        ("../small/profit.csv", "", {"weights": pytest.approx([1, -1]), "heldout": pytest.approx(1)}),
        ("../small/ball.csv", "", {"weights": pytest.approx([15, -4.9]), "bias": pytest.approx(2)}),
        ("../small/hours.csv", "", {"inputs": ["hours", "sleep"]}),
        ("../small/absent.csv", "", {"rows": 20, "skipped": 1}),
        ("../small/states.csv", "", {"rows": 14}),
        ("../small/total.csv", "", {"left_out": [{"reason": "a total or other summary", "count": 1, "lines": [17]}]}),
        ("../small/region.csv", "", {"classes": {"EU": 15, "NA": 15}}),
        ("../small/cp1250.csv", "", {"classes": {"żółty": 15, "śliwka": 15}}),
        ("../small/cp1251.csv", "", {"target": "Сорт"}),
        ("../small/cp932.csv", "", {"target": "性別"}),
        ("../small/gbk.csv", "", {"target": "好瓜"}),
        ("../small/cp1252.csv", "", {"inputs": ["Länge", "Größe"]}),
        ("../small/cp1252-units.csv", "", {"inputs": ["Temp °C", "Size µm"]}),
        ("cereals_bom.csv", "", {"rows": 74, "skipped": 3, "target": "rating"}),
    ],
)
def test_public_tables(run, name, options, expected):
    result = run(SHARED / name, *options.split())
    assert {key: result[key] for key in expected} == expected
    if name.startswith("algerian"):
        assert {"reason": "too few cells", "count": 1, "lines": [171]} in result["left_out"]
    if name.startswith("cereals"):
        assert next(iter(result["unused_columns"])) == "name"
        weights = dict(zip(result["inputs"], result["weights"], strict=True))
        assert (weights["fat"], weights["sugars"]) == pytest.approx((-1.69, -0.725), abs=0.002)


@pytest.mark.skipif(not SHARED.is_dir(), reason="the public tables are not part of the project")
def test_values_in_the_public_tables():
    wine = finish(read((SHARED / "winequality-red_decimal-comma.csv").read_bytes()))
    assert (wine.columns[1].name, wine.columns[1].values[0]) == ("fixed acidity", 7.4)
    species = finish(read((SHARED / "iris.csv").read_bytes())).columns[4].labels.codes
    assert species.tolist() == [0] * 50 + [1] * 50 + [2] * 50
