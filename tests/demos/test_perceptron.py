import pytest

from neuronlab.core.neuron import Neuron, input_cases
from neuronlab.publish import course
from tests.demos.driver import Driver
from tests.lessons import run_listings


def result(link):
    demo = Driver("perceptron", link)
    assert demo.problems == []
    return demo.read("sum"), demo.read("output")


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        ("", (4, 0)),
        ("x3=1", (5, 1)),
        ("x1=0&x2=1&x3=1", (4, 0)),
        ("threshold=3.5", (4, 1)),
        ("x1=0&x2=1&x3=1&threshold=3.5", (4, 1)),
        ("x1=1&x2=0&x3=1&w1=4&w2=3&w3=1&threshold=4.5", (5, 1)),
        ("x2=1&x3=1&w2=-3", (2, 0)),
        ("x2=1&x3=1&w2=-3&threshold=1.5", (2, 1)),
        ("x2=1&x3=1&threshold=8", (8, 1)),
        ("x2=1&x3=1&threshold=8.1", (8, 0)),
        ("x1=0&threshold=0", (0, 1)),
        ("x2=1&w1=0.1&w2=0.7&threshold=0.8", (0.8, 1)),
        ("story=umbrella&x3=1", (2, 0)),
        ("g=sigmoid", (4, 0.378)),  # 1 / (1 + e^0.5)
    ],
)
def test_the_lessons_numbers(link, expected):
    assert result(link) == expected


def test_lowering_the_threshold_changes_two_rows():
    firing = [Driver("perceptron", link).text.count("●") for link in ("", "threshold=3.5")]
    assert firing == [3, 5]


@pytest.mark.parametrize(("preset", "firing_rows"), [("AND", 1), ("At least two", 4), ("OR", 7)])
def test_presets(preset, firing_rows):
    assert Driver("perceptron").call("preset", preset).text.count("●") == firing_rows


def test_the_bias_is_the_threshold_negated():
    demo = Driver("perceptron", "show=bias")
    assert "4 × 1 + 3 × 0 + 1 × 0 + (−4.5) = −0.5 < 0" in demo.text
    assert demo.set(bias=-4).read("output") == 1
    assert demo.state.link() == "threshold=4&show=bias"
    assert Driver("perceptron", "bias=2").state.threshold == -2


def test_a_story_brings_its_own_names_and_weights():
    demo = Driver("perceptron", "w1=9").set(story="car")
    assert "Parents agree" in demo.text
    assert (demo.read("sum"), demo.state.link()) == (2, "story=car")


def test_each_story_keeps_what_was_changed_in_it():
    demo = Driver("perceptron").set(name1="Sunshine", w2=-3, yes="party").set(story="car").set(threshold=1.5)
    assert demo.set(story="festival").state.link() == "w2=-3&name1=Sunshine&yes=party"
    assert demo.set(story="car").state.link() == "story=car&threshold=1.5"


@pytest.mark.parametrize(("text", "added"), [("Bias", "show=bias"), ("smooth one", "g=sigmoid")])
def test_the_lessons_switches_change_nothing_else(text, added):
    assert f"[{text}](#+{added})" in course.load("perceptron").lesson.read_text("utf-8")
    assert Driver("perceptron", "w1=7").call("choose", added).state.link() == f"w1=7&{added}"


@pytest.mark.parametrize(
    ("link", "line", "total"),
    [
        ("w1=4.49999", "4.49999 × 1 + 3 × 0 + 1 × 0 = 4.49999 < 4.5", 4.49999),
        ("w1=4.49999&show=bias", "+ (−4.5) = −0.00001 < 0", 4.49999),
        ("w1=4.4999999999", "4.5 × 1 + 3 × 0 + 1 × 0 = 4.5 ≥ 4.5", 4.5),
    ],
)
def test_only_a_tie_looks_like_one(link, line, total):
    demo = Driver("perceptron", link)
    assert line in demo.text
    assert demo.read("sum") == total


def test_python_can_ask_the_neuron_that_the_student_has_set():
    neuron = Driver("perceptron").set(threshold=3.5).state.neuron
    assert (neuron.output([1, 0, 0]), neuron.output([0, 1, 0])) == (1, 0)


def test_the_lessons_listing_agrees_with_the_core(capsys):
    fires, neuron = run_listings("perceptron")["fires"], Neuron.with_threshold([4, -3, 1], 2)
    assert capsys.readouterr().out == "True\n"
    assert [fires(x, neuron.w, 2) for x in input_cases(3)] == neuron.fires(input_cases(3)).tolist()


def test_the_answers_to_the_predictions():
    def answer(task):
        guide = Driver("perceptron", f"task={task}").app.guide
        return guide.judging.outcome[0]

    # 2 × 1 + 6 × 1 + 3 × 0.5; the rows 100 and 011, whose sums are 4.
    assert (answer("sum"), answer("rows")) == (9.5, 2)
