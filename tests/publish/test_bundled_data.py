import csv
import json
import shutil
from collections import Counter

import numpy as np
import pytest
from PIL import Image
from sklearn.datasets import load_digits, load_iris

from neuronlab.maths import bundled
from neuronlab.publish import course, datasets
from neuronlab.publish.fetch import BuildError


def rows(name):
    with bundled.path(name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_iris_is_scikit_learns_with_names():
    table, iris = rows("iris.csv"), load_iris()
    assert [[float(row[column]) for column in datasets.IRIS_COLUMNS[:4]] for row in table] == iris.data.tolist()
    assert [row["species"] for row in table] == iris.target_names[iris.target].tolist()


def test_penguins_keep_every_row_with_four_measurements():
    assert len(rows("penguins.csv")) == 344
    with np.load(bundled.path("penguins.npz")) as stored:
        assert Counter(stored["species"][stored["labels"]]) == {"Adelie": 151, "Chinstrap": 68, "Gentoo": 123}
        assert stored["measurements"][0].tolist() == [39.1, 18.7, 181, 3750]


def test_digits_lose_nothing_as_bytes():
    with np.load(bundled.path("digits.npz")) as stored:
        assert np.array_equal(np.round(stored["images"] / 255 * 16), load_digits().images)
        assert np.array_equal(stored["labels"], load_digits().target)


def test_the_built_in_faces():
    with np.load(bundled.path("faces.npz")) as stored:
        assert (stored["images"].shape, stored["images"].dtype) == ((200, 25, 25), np.uint8)
        assert stored["labels"].tolist() == [1] * 100 + [0] * 100


def test_the_shipped_files_are_what_their_sources_give(tmp_path):
    datasets.write_all(tmp_path)
    assert {file.name for file in tmp_path.iterdir()} == {file.name for file in bundled.FOLDER.iterdir()}
    for file in tmp_path.glob("*.csv"):
        assert file.read_text("utf-8") == bundled.path(file.name).read_text("utf-8")
    for file in tmp_path.glob("*.jpg"):
        with Image.open(file) as made, Image.open(bundled.path(file.name)) as shipped:
            # Encoders differ a little.
            assert np.abs(np.asarray(made, dtype=int) - np.asarray(shipped)).mean() < 2
    for file in tmp_path.glob("*.npz"):
        with np.load(file) as made, np.load(bundled.path(file.name)) as shipped:
            np.testing.assert_equal(dict(made), dict(shipped))


def test_the_course_is_at_hand_with_no_build_and_no_node(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(bundled, "supplied", {})
    course.supply_lessons()
    lessons = {entry["slug"]: entry["lesson"] for entry in json.loads(bundled.read("course.json"))}
    assert "<math" in lessons["perceptron"]
    assert "teach" not in lessons


@pytest.fixture
def categories(tmp_path):
    """Caltech's layout, with a brightness of its own for each category."""
    top = tmp_path / "caltech-101" / "101_ObjectCategories"
    for name, level in {"Faces_easy": 200, "Faces": 160, "BACKGROUND_Google": 120, "ant": 80, "Leopards": 40}.items():
        (top / name).mkdir(parents=True)
        for number in range(12):
            Image.new("RGB", (90, 60), (level,) * 3).save(top / name / f"image_{number:04}.jpg")
    (top / "ant" / "._image_0001.jpg").write_text("What macOS leaves behind")
    (top / "ant" / "Thumbs.db").write_text("What Windows leaves behind")
    return top


def test_caltech_sets_the_easy_faces_against_as_many_objects(categories):
    stored = datasets.caltech(*datasets.caltech_photos(categories))
    assert stored["images"].shape == (24, 48, 48)
    assert set(stored["images"][stored["labels"] == 1].flat) == {200}
    assert set(stored["images"][stored["labels"] == 0].flat) == {80, 40}


def test_any_level_of_the_download_will_do(categories):
    assert datasets.caltech_photos(categories.parents[1]) == datasets.caltech_photos(categories)


def test_a_wrong_folder_is_named(categories):
    with pytest.raises(BuildError, match="is not a folder"):
        datasets.caltech_file(categories / "nowhere")
    with pytest.raises(BuildError, match="holds no Faces_easy"):
        datasets.caltech_file(categories / "Faces_easy")
    for name in ("ant", "Leopards"):
        shutil.rmtree(categories / name)
    with pytest.raises(BuildError, match="12 pictures in Faces_easy and 0 in other categories"):
        datasets.caltech_file(categories)


def test_a_damaged_picture_is_named(categories):
    (categories / "Faces_easy" / "image_0003.jpg").write_text("not a picture")
    with pytest.raises(BuildError, match=r"image_0003\.jpg cannot be read"):
        datasets.caltech_file(categories)
