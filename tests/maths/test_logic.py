from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linprog

from neuronlab.core.neuron import Neuron, input_cases
from neuronlab.maths import logic

XOR = (False, True, True, False)
RULES = st.integers(1, 5).flatmap(lambda count: st.tuples(*[st.booleans()] * 2**count))
BUILT_RULES = st.builds(
    lambda w, threshold: logic.rule_of(Neuron.with_threshold(w, threshold)),
    st.lists(st.integers(-30, 30), min_size=2, max_size=5),
    st.integers(-30, 30),
)


def solvable_on_evidence(rule):
    """What `decide` says, once its evidence has been checked."""
    found = logic.decide(rule)
    if isinstance(found, Neuron):
        assert logic.rule_of(found) == rule
        assert abs(found.threshold) <= 10
        return True
    wanted = dict(zip(logic.cases(rule), rule, strict=True))
    assert [wanted[x] for x in found.firing + found.quiet] == [True, True, False, False]
    assert [a + b for a, b in zip(*found.firing, strict=True)] == [a + b for a, b in zip(*found.quiet, strict=True)]
    return False


@pytest.mark.parametrize(("count", "solvable"), [(1, 4), (2, 14), (3, 104)])
def test_counts_of_solvable_rules(count, solvable):
    assert sum(map(solvable_on_evidence, product((False, True), repeat=2**count))) == solvable


def test_1882_of_the_four_input_rules_are_solvable():
    unrefuted = [rule for rule in product((False, True), repeat=16) if logic.find_clash(rule) is None]
    assert sum(map(solvable_on_evidence, unrefuted)) == len(unrefuted) == 1882


def rising_rules(count):
    """Every rule in which switching an input on never stops the firing."""
    if count == 0:
        return [(False,), (True,)]
    halves = rising_rules(count - 1)
    return [off + on for off in halves for on in halves if all(a <= b for a, b in zip(off, on, strict=True))]


def test_every_five_input_rule_gets_weights_or_a_clash():
    # An input that counts both ways is a clash in itself, and any other rule is a rising one with inputs flipped.
    rules = rising_rules(5)
    assert len(rules) == 7581
    assert sum(map(solvable_on_evidence, rules)) == 3287


@given(RULES | BUILT_RULES)
def test_agrees_with_linear_programming(rule):
    x = input_cases(logic.input_count(rule))
    signed = np.where(rule, -1, 1)[:, None] * np.column_stack([x, np.ones(len(x))])
    program = linprog(np.zeros(signed.shape[1]), A_ub=signed, b_ub=-np.ones(len(x)), bounds=(None, None))
    assert solvable_on_evidence(rule) == program.success


@given(RULES)
def test_two_layers_build_any_rule(rule):
    network = logic.two_layers(rule)
    assert tuple(network.output(logic.cases(rule))) == rule


def test_xor_clashes_across_the_diagonals_and_needs_two_hidden_neurons():
    assert logic.decide(XOR) == logic.Clash(firing=((0, 1), (1, 0)), quiet=((0, 0), (1, 1)))
    hidden = logic.two_layers(XOR).layers[0]
    assert (hidden.w.tolist(), hidden.threshold.tolist()) == ([[1, -1], [-1, 1]], [0.5, 0.5])


def test_mistakes_count_a_tie_as_firing():
    both = (False, False, False, True)
    assert logic.mistakes(Neuron.with_threshold([0.1, 0.7], 0.8), both) == []
    assert logic.mistakes(Neuron.with_threshold([0.1, 0.7], 0.7), both) == [(0, 1)]


@pytest.mark.parametrize("rows", [0, 1, 3, 64])
def test_a_table_of_another_size_is_refused(rows):
    with pytest.raises(ValueError, match=f"not {rows}"):
        logic.decide((True,) * rows)
