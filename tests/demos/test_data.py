import json

import pytest

from neuronlab.cli import main
from neuronlab.maths import bundled
from neuronlab.ui.browser import Upload
from tests.demos.driver import Driver

PETS = "secret id,length,mass,kind\n" + "".join(
    f"{i},{i % 3 + i / 50},{900 + i * 37 % 101},{['cat', 'dog', 'fox'][i % 3]}\n" for i in range(30)
)
TWO_PETS = PETS.replace("fox", "dog")


def opened(link=""):
    demo = Driver("data", link)
    assert demo.problems == []
    return demo.work()


def upload(demo, text, name="pets.csv"):
    demo.call("upload", Upload(name, len(text), text.encode()))
    return finished(demo)


def finished(demo):
    """As the page does it, so that a refusal from the job is shown."""
    problems = []
    while demo.state.running:
        problems += demo.send({"kind": "work"}).problems
    demo.problems = problems
    return demo


def test_the_lessons_opening_figures():
    demo = opened()
    fit = demo.state.outcome.fit
    assert (demo.read("rows"), len(fit.training_rows), len(fit.heldout_rows)) == (219, 174, 45)
    assert round(demo.read("majority")) == 69
    assert demo.read("heldout") > 95 > 75 > demo.read("shuffled")
    assert round(fit.scaling.mean[1]) == 18


def test_the_lessons_things_to_try():
    assert round(opened("inputs=bill_depth_mm,body_mass_g").read("heldout")) == 69
    assert opened("second=gentoo&inputs=bill_depth_mm,body_mass_g").read("heldout") == 100
    assert opened("target=body_mass_g&inputs=flipper_length_mm").state.outcome.fit.neuron.w[0] == pytest.approx(
        50, 0.04
    )


def test_other_units_change_the_weight_and_nothing_else():
    in_kilograms = "\n".join(line.replace(",9", ",0.9").replace(",1000", ",1") for line in TWO_PETS.splitlines())
    grams, kilograms = (upload(opened(), text).state.outcome.fit for text in (TWO_PETS, in_kilograms))
    assert kilograms.neuron.w == pytest.approx(grams.neuron.w * [1, 1000])
    assert kilograms.z == pytest.approx(grams.z)


def test_the_command_gives_the_pages_numbers(capsys):
    main(["fit", str(bundled.path("iris.csv")), "--classes", "versicolor", "virginica", "--inputs", "3", "4"])
    printed, outcome = json.loads(capsys.readouterr().out), opened("table=iris").state.outcome
    assert (printed["weights"], printed["heldout"]) == (outcome.fit.neuron.w.tolist(), outcome.fit.heldout)
    assert printed["baselines"]["shuffled"] == outcome.shuffled


def test_three_classes_ask_which_two():
    demo = upload(opened(), PETS)
    assert "has 3 classes" in demo.text
    assert "looks like an ID" in demo.text
    assert finished(demo.set(first=1, second=3)).state.outcome.task.counts == {"cat": 10, "fox": 10}
    assert finished(demo.set(first=3)).state.outcome.task.classes == ("fox", "cat")


def test_a_link_holds_nothing_from_the_table():
    demo = finished(upload(opened(), PETS).set(first=1, second=3).call("use", "3", "0"))
    assert demo.state.link() == "table=own&first=1&second=3&inputs=2"
    assert "never holds your table" in demo.app.view.share_note()
    assert "Drop a table here" in opened(demo.state.link()).text


def test_a_refused_file_leaves_the_last_one():
    demo = upload(opened(), TWO_PETS)
    assert "25 MB" in demo.call("upload", Upload("huge.csv", 10**8, b"")).problems[0]
    assert "only one column" in upload(demo, "a\n1\n2\n", "thin.csv").problems[0]
    assert (demo.state.own.name, demo.read("rows")) == ("pets.csv", 30)
    assert finished(demo.call("reset")).read("rows") == 30


def test_an_unclear_file_can_be_corrected():
    demo = upload(opened(), "a;y\n" + "".join(f"{i + 1},{i}00;{i % 2}\n" for i in range(8)))
    assert "Set the decimal mark" in demo.problems[0]
    assert "another way?" in demo.text
    assert finished(demo.call("correct", "decimal", "comma")).state.outcome.task.X[1, 0] == 2.1


def test_reading_goes_on_when_a_choice_changes_and_can_be_cancelled():
    large = TWO_PETS + TWO_PETS.partition("\n")[2] * 1000
    demo = opened().call("upload", Upload("large.csv", len(large), large.encode())).work(1)
    assert "Reading “large.csv”" in demo.text
    assert finished(demo.call("dismiss")).read("rows") == 219
    demo.call("upload", Upload("large.csv", len(large), large.encode())).work(1).set(rule="perceptron")
    assert finished(demo).read("rows") == 30_030


def test_names_stay_text():
    demo = upload(opened(), TWO_PETS.replace("length", "<img src=x>").replace("dog", "<script>"), "<b>.csv")
    for view in ("results", "table"):
        assert "<img src=x>" in demo.set(view=view).text
        assert not [tag for tag in ("<img", "<script", "<b>.csv") if tag in demo.markup]


def test_a_bad_name_in_a_link_is_named_and_the_rest_is_kept():
    demo = Driver("data", "target=beak&rule=delta")
    assert "target=beak" in demo.problems[0]
    assert demo.state.link() == "rule=delta"
    assert demo.work().read("rows") == 219


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("inputs=", "There is no input"),
        ("predict=number", "holds text"),
        ("target=bill_length_mm&predict=classes", "too many for classes"),
        ("inputs=species", "cannot also be an input"),
        ("target=year&predict=number", "little or no gain"),
        ("target=sex&inputs=island", "little or no gain"),
    ],
)
def test_what_cannot_work_is_explained(link, words):
    assert words in opened(link).text
