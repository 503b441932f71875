import json

import lxml.html
import numpy as np
import pytest

from neuronlab.cli import main
from neuronlab.demos.data import TASKS
from neuronlab.maths import bundled
from neuronlab.training.holdout import Scaling
from neuronlab.ui.browser import Upload
from tests.demos.driver import Driver
from tests.demos.released import recorded
from tests.demos.test_tasks import live_answer
from tests.lessons import run_listings

PETS = "secret id,length,mass,kind\n" + "".join(
    f"{i},{i % 3 + i / 50},{900 + i * 37 % 101},{['cat', 'dog', 'fox'][i % 3]}\n" for i in range(30)
)
TWO_PETS = PETS.replace("fox", "dog")


def opened(link=""):
    demo = Driver("data", link)
    assert demo.problems == []
    return demo.work()


def upload(demo, text, name="pets.csv"):
    demo.upload("upload", name, text if isinstance(text, bytes) else text.encode())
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
    assert (demo.read("rows"), len(fit.trial.training_rows), len(fit.trial.heldout_rows)) == (219, 174, 45)
    assert round(demo.read("majority")) == 69
    assert demo.read("heldout") > 95 > 75 > demo.read("shuffled")
    assert round(fit.trial.scaling.mean[1]) == 18


def test_the_same_inputs_fail_one_question_and_answer_another():
    useless = opened("inputs=bill_depth_mm,body_mass_g")
    assert useless.read("heldout") == useless.read("majority")
    assert opened("second=gentoo&inputs=bill_depth_mm,body_mass_g").read("heldout") == 100


def test_the_lessons_python_scales_as_the_page_does():
    shown = run_listings("data")
    assert shown["scaled"] == pytest.approx(Scaling.of(np.array(shown["training"])).apply(np.array(shown["held_out"])))


def test_the_predictions_can_be_worked_out_from_what_is_on_show():
    assert "31 are “Adelie” and 14 are “Chinstrap”" in opened("task=baseline").text
    assert live_answer("data", TASKS.find("baseline"), 0) == pytest.approx(100 * 31 / 45)
    fit = opened("task=weight").state.outcome.fit
    slope, _ = np.polyfit(fit.trial.X[fit.trial.training_rows, 0], fit.trial.y[fit.trial.training_rows], 1)
    assert live_answer("data", TASKS.find("weight"), 0) == pytest.approx(4 * slope, abs=0.1)


def test_what_the_explanations_say_is_so():
    assert opened("task=confusion").page.xpath("//table[@class='confusion']//td/text()") == ["31", "0", "14", "0"]
    assert opened("second=gentoo&inputs=body_mass_g").read("heldout") > 85
    first, second, last = (opened(f"inputs=bill_length_mm&seed={seed}").state.outcome.fit for seed in (0, 1, 9))
    assert last.heldout < first.heldout < second.heldout == 1
    assert [*second.neuron.w, second.neuron.b] == pytest.approx([*first.neuron.w, first.neuron.b], rel=0.05)


@pytest.mark.parametrize("is_read", [True, False])
def test_a_task_never_loses_the_students_table(is_read):
    demo = opened().upload("upload", "pets.csv", TWO_PETS.encode())
    if is_read:
        finished(demo).set(inputs="2")
    demo.call("open_task", "beat").work().call("use", "year", "1").work()
    assert (demo.state.table, "pets" in demo.text) == ("penguins", False)
    demo.call("explore").work()
    assert (demo.state.table, demo.read("rows"), demo.state.inputs) == ("own", 30, "2" if is_read else "2,3")


def test_a_task_says_why_no_inputs_give_no_score():
    demo = opened("task=beat").call("choose", "inputs=").work()
    assert (demo.status, demo.page.xpath("//@data-verdict")) == (demo.state.obstacle, ["open"])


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
    demo = opened().upload("upload", "large.csv", large.encode()).work(1)
    assert "Reading “large.csv”" in demo.text
    assert finished(demo.call("dismiss")).read("rows") == 219
    demo.upload("upload", "large.csv", large.encode()).work(1).set(rule="perceptron")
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


def test_released_links_use_the_same_rows_and_the_perceptron_the_same_steps():
    for then in recorded("data"):
        demo = opened(then["link"])
        for name in {"rows", "shuffled" if "perceptron" in then["link"] else "rows"} & set(then["readouts"]):
            assert demo.read(name) == float(then["readouts"][name])


def test_results_says_what_was_left_out():
    text = upload(opened(), TWO_PETS.replace(",937,", ",,") + "Total,99,99999,\n").text
    assert "Line 32: a total or other summary. Line 3: a gap in “mass”. Column “secret id”: looks like an ID." in text


def test_table_lists_every_line_that_was_left_out():
    lines = [f"{i % 9},{i % 2}" if i % 7 or i > 140 else "?,1" for i in range(200)]
    text = upload(opened("view=table"), "x,y\n" + "\n".join(lines) + "\n?,0" * 3).text
    assert f"Lines {', '.join(map(str, range(2, 143, 7)))}, 202–204: a gap in “x”." in text


def test_a_neuron_that_has_not_settled_does_not_blame_the_table():
    text = opened("target=sex&inputs=island&rule=perceptron").text
    assert "had not settled" in text
    assert "little or no gain" not in text


def test_a_long_list_of_weights_says_that_it_scrolls():
    assert "Scroll the list for all 5 weights" in opened("target=sex").text


def test_every_correction_shows_a_choice():
    demo = finished(upload(opened("view=table"), TWO_PETS).call("correct", "encoding", "cp1251"))
    chosen = lxml.html.fromstring(demo.markup).xpath("//*[starts-with(@id, 'correct-')]//option[@selected]/text()")
    assert chosen == ["line 1 (found)", "automatic", "comma (found)", "Cyrillic"]


@pytest.mark.parametrize(
    ("data", "is_offered"), [(b"%PDF-1.7", False), (b"Hi all,\nBring a pen, or two.\nBye, Kim\nPS, no", True)]
)
def test_what_is_no_table_leaves_the_earlier_one(data, is_offered):
    demo = upload(upload(opened(), TWO_PETS).set(target=2), data, "letter.txt")
    assert "was not loaded" in demo.problems[0]
    assert (demo.state.own.name, demo.state.target, demo.read("rows")) == ("pets.csv", "2", 30)
    assert ("Separator" in demo.text) == is_offered


def test_typed_rows_are_read_and_outlive_a_reload():
    demo = opened().call("type_rows", TWO_PETS)
    assert demo.read("rows") == 219
    assert finished(demo.call("read_typed")).read("rows") == 30
    assert finished(demo.restart(reload=True)).read("rows") == 30


def chosen():
    """With a reading option, a target and inputs that are not the defaults."""
    demo = finished(upload(opened(), TWO_PETS).call("correct", "decimal", "point"))
    return finished(demo.set(target=2, predict="number", inputs="3,4"))


JOURNEYS = {
    "restart": lambda demo: demo.restart(),
    "another table": lambda demo: finished(demo.set(table="iris")).set(table="own"),
    "another table and a restart": lambda demo: finished(demo.set(table="iris").restart()).set(table="own"),
    "encoding": lambda demo: demo.call("correct", "encoding", "cp1251"),
    "reload": lambda demo: upload(finished(demo.restart(reload=True)), TWO_PETS),
    "two reloads": lambda demo: upload(finished(demo.restart(reload=True).restart(reload=True)), TWO_PETS),
    "a mended copy": lambda demo: finished(upload(demo, TWO_PETS + "\n").call("correct", "decimal", "point")),
    "undo": lambda demo: upload(demo, "a,b\n" + "1,2\n3,5\n" * 9, "other.csv").call("undo"),
    "refusal and restart": lambda demo: upload(demo, "a\n1\n2\n").restart(),
}


@pytest.mark.parametrize("journey", JOURNEYS)
def test_the_table_its_options_and_the_choices_are_kept(journey):
    demo = finished(JOURNEYS[journey](chosen()))
    assert demo.state.link() == "table=own&target=2&inputs=3,4"
    assert demo.state.own.file.options.decimal == "point"
    assert demo.read("heldout") == chosen().read("heldout")


def test_another_file_starts_from_its_own_defaults_and_can_be_redone():
    demo = upload(chosen(), "a,b,c,d\n" + "1,2,4,4\n3,5,1,7\n" * 9, "other.csv")
    assert (demo.state.link(), demo.state.own.file.options.decimal) == ("table=own", "")
    assert finished(finished(demo.call("undo")).call("redo")).state.own.name == "other.csv"


def test_a_links_choices_wait_for_the_table():
    assert upload(opened("table=own&target=2&inputs=3"), TWO_PETS).state.outcome.task.inputs == ["mass"]
    assert upload(opened("table=own&target=9&inputs=8"), TWO_PETS).state.link() == "table=own"


def test_a_full_stop_after_a_link_is_no_part_of_it():
    assert opened("target=sex.").state.target == "sex"
