import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from neuronlab.core import train
from neuronlab.core.learning import learn, with_bias_input
from neuronlab.core.rules import RULES
from neuronlab.demos.training.learner import Learner
from neuronlab.maths import datasets


def make_learner(rule="logistic", eta=0.1, points=None):
    X, y = points or datasets.xor(7)
    return Learner(with_bias_input(X), y, RULES[rule], eta, np.zeros(3))


@pytest.mark.parametrize("rule", RULES)
def test_whole_passes_equal_train(rule):
    trained = train(*datasets.xor(7), rule, passes=60)
    assert make_learner(rule).at(420).weights.tolist() == pytest.approx([*trained.w, trained.b], abs=1e-12)


@given(st.sampled_from(list(RULES)), st.integers(1, 400))
def test_a_moment_equals_one_example_after_another(rule, seen):
    learner, weights = make_learner(rule), np.zeros(3)
    rows = np.arange(seen) % 7
    sums = np.array(
        learn(
            weights,
            zip(learner.inputs[rows], learner.rule.recode(learner.labels[rows]), strict=True),
            learner.rule.error,
            0.1,
        )
    )
    now, before = learner.at(seen), learner.at(seen - 1)
    assert now.weights == pytest.approx(weights, abs=1e-12)
    assert now.mistakes == ((2 * learner.labels[rows] - 1) * sums <= 0).sum()
    assert now.mistakes - before.mistakes == now.update.mistake
    assert now.weights - before.weights == pytest.approx(0.1 * now.update.error * now.update.x)
    assert not now.update.error or (now.earlier[-1] == before.weights).all()


def test_the_perceptron_stops_after_its_first_clean_pass():
    learner = make_learner("perceptron", points=datasets.two_clouds())
    last = learner.at(10**12)
    mistakes = np.diff([past.tally for past in last.history])
    assert (last.has_ended, learner.run.diverged) == (True, False)
    assert mistakes[:-1].all() and mistakes[-1] == 0


@pytest.mark.parametrize("eta", [0.86, 1])
def test_a_diverging_run_stops_while_its_numbers_are_still_readable(eta):
    learner = make_learner("delta", eta)
    assert 1e5 < np.abs(learner.at(10**12).weights).max() < 1e7
    assert learner.run.diverged


@given(st.sampled_from(list(RULES)), st.floats(0.01, 1))
def test_only_the_delta_rule_overshoots_and_only_when_eta_times_a_squared_length_passes_2(rule, eta):
    learner = make_learner(rule, eta, (np.array([[1.0, 1.0], [0.5, 0]]), np.array([1, 0])))
    assert learner.overshoots == (rule == "delta" and 3 * eta > 2 + 1e-9)
