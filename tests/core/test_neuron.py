from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from neuronlab.core.activations import RELU, relu
from neuronlab.core.chance import Chance
from neuronlab.core.neuron import Neuron, input_cases


@pytest.mark.parametrize(
    ("threshold", "x", "total", "output"),
    [
        (4.5, (1, 0, 0), 4, 0),
        (4.5, (1, 0, 1), 5, 1),
        (4.5, (0, 1, 1), 4, 0),
        (3.5, (1, 0, 0), 4, 1),
        (3.5, (0, 1, 1), 4, 1),
    ],
)
def test_the_festival(threshold, x, total, output):
    neuron = Neuron.with_threshold((4, 3, 1), threshold)
    assert (neuron.weighted_sum(x), neuron.output(x)) == (total, output)
    assert (neuron.threshold, neuron.b) == (threshold, -threshold)


def test_every_tie_in_tenths_fires():
    for first, second in product(range(1, 51), repeat=2):
        assert Neuron.with_threshold((first / 10, second / 10), (first + second) / 10).fires((1, 1))


def test_a_table_of_inputs_gives_a_result_for_each_row():
    neuron = Neuron(np.array([3, 4]), -5, "relu")
    assert input_cases(2).tolist() == [[0, 0], [0, 1], [1, 0], [1, 1]]
    assert neuron.z(input_cases(2)).tolist() == [-5, -1, -2, 2]
    assert neuron.output(input_cases(2)).tolist() == [0, 0, 0, 2]
    assert neuron.input_slopes(input_cases(2)).tolist() == [[0, 0], [0, 0], [0, 0], [3, 4]]


def test_firing_depends_on_the_sum_and_not_on_g():
    assert Neuron(np.array([1.0]), 0, "sigmoid").fires([[-1], [0], [1]]).tolist() == [False, True, True]


@given(st.sampled_from(["sigmoid", "tanh", "relu", "leaky", "gelu", "linear"]), st.integers(0, 1000))
def test_slopes_predict_small_changes(g, seed):
    w, x, way = Chance(seed).normal((3, 4))
    neuron, h = Neuron(w, 0.3, g), 1e-7
    by_weights = neuron.nudged(h * way).output(x) - neuron.output(x)
    by_inputs = neuron.output(x + h * way) - neuron.output(x)
    assert neuron.expected_change(x, way) == pytest.approx(by_weights / h, abs=1e-4)
    assert neuron.input_slopes(x) @ way == pytest.approx(by_inputs / h, abs=1e-4)


def test_a_layer_has_a_row_for_each_neuron():
    layer = Neuron([[1, 2, 0], [3, -4, 1]], [0.5, -1], RELU)
    assert layer.z([1, 1, 1]).tolist() == [3.5, -1]
    assert layer.output([[1, 1, 1], [1, 0, 0]]).tolist() == [[3.5, 0], [1.5, 2]]
    assert layer.input_slopes([1, 1, 1]).tolist() == [[1, 2, 0], [0, 0, 0]]


@pytest.mark.parametrize("g", [RELU, "relu", relu])
def test_an_activation_is_known_by_its_name_and_by_its_function(g):
    assert repr(Neuron([1], -2, g)) == "Neuron(w=[1.0], b=-2.0, g=ReLU)"


@pytest.mark.parametrize(
    ("parts", "message"), [(([1], 0, "banana"), "Unknown activation"), (([1, 2], [1, 2]), "one bias"), ((3,), "a list")]
)
def test_parts_that_make_no_neuron_are_named(parts, message):
    with pytest.raises(ValueError, match=message):
        Neuron(*parts)
