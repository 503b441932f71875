import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from neuronlab.core import DivergedError
from neuronlab.core.chance import Chance
from neuronlab.training import run as runs
from neuronlab.training.run import Run


def wander(w, part):
    """A step whose result depends on every step before it. It tallies the steps."""
    draws = Chance(part.seed).uniform(7)[part.places]
    for draw in draws:
        w[:] = 0.999 * w + draw
    return len(draws)


def descent(eta, **more):
    def step(w, part):
        w -= eta * 2 * (w - 2)

    return Run(step, 0, **more)


def plain(run, seen):
    return [(moment.seen, moment.weights.tolist(), moment.tally) for moment in (*run.history(seen), run.at(seen))]


def test_plain_descent_by_hand():
    run = descent(0.25, length=3)
    assert [run.at(seen).weights for seen in (2, 0, 1, 99)] == [1.5, 0, 1, 1.75]
    assert (run.has_ended(run.at(3)), run.diverged) == (True, False)


@given(st.lists(st.integers(0, 400), min_size=1, max_size=5), st.integers(0, 99))
def test_any_route_gives_the_steps_taken_one_after_another(route, seed):
    run, w = Run(wander, [0.0], 7, seed=seed), np.zeros(1)
    for seen in range(route[-1]):
        wander(w, run.part(seen))
    moment = [run.at(seen) for seen in route][-1]
    assert (moment.weights, moment.tally) == (w, route[-1])


def test_the_seed_decides_the_run():
    first, again, other = (Run(wander, [0.0], 7, seed=seed).at(20).weights for seed in (1, 1, 2))
    assert first == again != other


def test_thinning_changes_no_moment_and_keeps_memory_flat(monkeypatch):
    monkeypatch.setattr(runs, "MOST_BYTES", 0)
    run, peaks = Run(wander, [0.0], 7), []
    tracemalloc.start()
    for seen in (4_000, 16_000):
        run.at(seen)
        peaks.append(tracemalloc.get_traced_memory()[1])
    tracemalloc.stop()
    assert peaks[1] < 1.2 * peaks[0]
    for seen in [3, 15_999, 9_000, 0, 290, 8_993]:
        assert plain(run, seen) == plain(Run(wander, [0.0], 7), seen)


def test_work_comes_in_slices_and_survives_other_visits_between_them():
    run, slices = Run(wander, [0.0], 7), []
    for steps in run.towards(703):
        slices.append(steps)
        run.at(3)
    assert (max(slices), sum(slices)) == (7, 703)
    assert plain(run, 703) == plain(Run(wander, [0.0], 7), 703)


def test_a_bookmark_skips_the_way_there():
    run, fresh = Run(wander, [0.0], 7), Run(wander, [0.0], 7)
    fresh.resume(run.bookmark(7_003))
    assert sum(fresh.towards(7_003)) == 40 * 7 + 3
    for seen in (7_003, 7_500, 3_000):
        assert plain(fresh, seen) == plain(run, seen)


def test_each_pass_is_scored_and_may_be_the_last():
    run = descent(0.25, score=lambda w: float(2 - w), is_done=lambda before, after: before.score - after.score < 0.2)
    assert [moment.score for moment in run.checkpoints(99)] == [2, 1, 0.5, 0.25, 0.125]


def test_a_run_ends_at_the_first_weight_past_its_limit():
    run = descent(2, limit=100)
    assert (run.at(99).weights, run.end, run.diverged) == (-160, 4, True)


@pytest.mark.parametrize("raises", [False, True])
@pytest.mark.parametrize("goal", [23, 24, 10**9])
def test_a_step_that_fails_is_not_taken(raises, goal):
    def count(w, part):
        w += part.places.stop - part.places.start
        if w > 23:
            if raises:
                raise DivergedError
            w *= np.nan

    run = Run(count, 0, per_pass=10)
    assert (run.at(goal).weights, run.end, run.diverged) == (23, 23, True)
