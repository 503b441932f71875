import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from neuronlab.core import train
from neuronlab.core.learning import learn, with_bias_input
from neuronlab.core.rules import RULES
from neuronlab.maths import datasets
from neuronlab.training import replay
from neuronlab.training.replay import Run


def make_run(rule="logistic", eta=0.1, points=None):
    X, y = points or datasets.xor(7)
    return Run(with_bias_input(X), y, RULES[rule], eta, np.zeros(3))


def plain(moment):
    history = [(past.passes, past.mistakes, past.weights.tolist()) for past in moment.history]
    return moment.seen, moment.weights.tolist(), moment.mistakes, moment.earlier.tolist(), history


@pytest.mark.parametrize("rule", RULES)
def test_whole_passes_equal_train(rule):
    trained = train(*datasets.xor(7), rule, passes=60)
    assert make_run(rule).at(420).weights.tolist() == [*trained.w, trained.b]


@given(st.sampled_from(list(RULES)), st.integers(1, 400))
def test_a_moment_equals_one_example_after_another(rule, seen):
    run, weights = make_run(rule), np.zeros(3)
    rows = np.arange(seen) % 7
    sums = np.array(learn(weights, zip(run.inputs[rows], run.targets[rows], strict=True), run.rule.error, 0.1))
    now, before = run.at(seen), run.at(seen - 1)
    assert now.weights.tolist() == weights.tolist()
    assert now.mistakes == ((2 * run.labels[rows] - 1) * sums <= 0).sum()
    assert now.mistakes - before.mistakes == now.update.mistake
    assert now.weights - before.weights == pytest.approx(0.1 * now.update.error * now.update.x)
    assert not now.update.error or (now.earlier[-1] == before.weights).all()


def test_any_route_gives_the_same_moment_after_thinning(monkeypatch):
    monkeypatch.setattr(replay, "MOST_CHECKPOINTS", 400)
    run = make_run()
    for seen in [20_000, 3, 19_999, 9_000, 21_000, 0, 290, 8_993]:
        assert plain(run.at(seen)) == plain(make_run().at(seen))


def test_memory_is_flat(monkeypatch):
    monkeypatch.setattr(replay, "MOST_CHECKPOINTS", 400)
    run, peaks = make_run("perceptron", points=datasets.xor(4)), []
    tracemalloc.start()
    for seen in (6_000, 30_000):
        run.reach(seen)
        peaks.append(tracemalloc.get_traced_memory()[1])
    tracemalloc.stop()
    assert peaks[1] < 1.2 * peaks[0]


def test_a_deadline_splits_the_work_without_changing_it():
    run, slices = make_run(), 1
    while not run.reach(700, deadline=0):
        slices += 1
    assert slices > 100
    assert plain(run.at(700)) == plain(make_run().at(700))


def test_a_bookmark_skips_the_way_there():
    run, fresh = make_run(), make_run()
    fresh.resume(run.at(20_003).bookmark)
    assert any(fresh.reach(20_003, deadline=0) for _ in range(45))
    for seen in (20_003, 20_500, 10_000):
        assert plain(fresh.at(seen)) == plain(run.at(seen))


def test_the_perceptron_stops_after_its_first_clean_pass():
    run = make_run("perceptron", points=datasets.two_clouds())
    moment = run.at(10**12)
    mistakes = np.array(moment.mistakes_by_pass()[:-1])
    assert (moment.seen, run.diverged) == (run.end, False)
    assert mistakes[:-1].all() and mistakes[-1] == 0


@pytest.mark.parametrize("eta", [0.86, 1])
def test_a_diverging_run_stops_while_its_numbers_are_still_readable(eta):
    run = make_run("delta", eta)
    moment = run.at(10**12)
    assert run.diverged
    assert 1e5 < np.abs(moment.weights).max() < 1e7
    assert plain(make_run("delta", eta).at(run.end + 1)) == plain(moment)
