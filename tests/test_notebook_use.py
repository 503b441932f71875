"""`neuronlab.demo`, as the manual's page on notebooks shows it."""

import subprocess
import sys

import panel as pn
import pytest

import neuronlab
from neuronlab.publish import course
from neuronlab.ui.fields import Number


def test_a_demo_is_set_and_read_through_its_state():
    app = neuronlab.demo("perceptron", w1=2)
    assert (isinstance(app, pn.viewable.Viewer), app.state.neuron.output([1, 0, 0])) == (True, 0)
    app.state.threshold = 1.5
    assert (app.state.neuron.output([1, 0, 0]), app.state.bias) == (1, -1.5)
    assert "fires" in app.markup
    assert app.link == "perceptron.html#w1=2&threshold=1.5"
    app.state.reset()
    assert (app.link, neuronlab.demo("perceptron").link) == ("perceptron.html#w1=2", "perceptron.html")


@pytest.mark.parametrize(
    ("slug", "name", "value"),
    [
        ("perceptron", "w1", "banana"),
        ("perceptron", "w1", 11),
        ("perceptron", "w1", float("nan")),
        ("perceptron", "story", "banana"),
        ("perceptron", "name1", "x" * 41),
        ("activations", "overlay", ["banana"]),
        ("training", "size", 4.5),
        ("training", "bias", "yes"),
        ("training", "points", 3),
        ("training", "points", [(9, 9, 9), (0, 0, 0)]),
        ("exercises", "set", "banana"),
        ("data", "target", "banana"),
    ],
)
def test_a_bad_value_raises_and_changes_nothing(slug, name, value):
    app = neuronlab.demo(slug)
    with pytest.raises(ValueError, match=r"\w"):
        setattr(app.state, name, value)
    assert app.link == f"{slug}.html"
    with pytest.raises(ValueError, match=r"\w"):
        neuronlab.demo(slug, **{name: value})


def test_unknown_names_are_answered_with_the_known_ones():
    with pytest.raises(ValueError, match="perceptron"):
        neuronlab.demo("banana")
    with pytest.raises(TypeError, match="threshold"):
        neuronlab.demo("perceptron", banana=1)


@pytest.mark.parametrize("slug", course.slugs())
def test_stock_widgets_have_the_ranges_of_links_and_set_the_state(slug):
    app = neuronlab.demo(slug)
    pane = pn.Param(app.state)
    pane.get_root()
    for name, field in app.state.fields().items():
        if isinstance(field, Number):
            widget = pane.widget(name)
            assert (widget.start, widget.end, widget.value) == (field.low, field.high, getattr(app.state, name))


def test_a_stock_widget_has_the_same_effects_as_the_demos_own_control():
    app = neuronlab.demo("perceptron")
    _title, story, threshold = pn.Param(app.state, parameters=["story", "threshold"]).layout
    story.value = "car"
    assert (app.link, threshold.value) == ("perceptron.html#story=car", 2.5)


def test_the_core_is_imported_with_numpy_alone():
    check = "import sys, neuronlab.core; print({'panel', 'param', 'bokeh'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", check], capture_output=True, text=True).stdout == "set()\n"
