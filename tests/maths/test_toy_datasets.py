import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from neuronlab.core import train
from neuronlab.core.learning import with_bias_input
from neuronlab.core.scores import accuracy
from neuronlab.demos.training.novikoff import best_separation
from neuronlab.maths import datasets

MAKERS = [datasets.two_clouds, datasets.overlapping_clouds, datasets.xor, datasets.far_outliers]
seeds = st.integers(0, 999)


@given(st.sampled_from(MAKERS), seeds)
def test_a_larger_set_adds_balanced_points_inside_the_picture(make, seed):
    small, large = make(10, seed=seed), make(200, seed=seed)
    assert (large.X[:10] == small.X).all()
    assert large.y.sum() == 100
    assert (np.abs(large.X) <= datasets.LIMITS).all()


@given(st.floats(0, 1), seeds)
def test_the_gap_is_empty_but_for_rounding(gap, seed):
    X, y = datasets.two_clouds(200, gap, seed)
    assert ((2 * y - 1) * (X @ datasets.ACROSS)).min() >= gap / 2 - 0.0071


@given(seeds)
def test_xor_needs_the_product_and_is_stable_at_one_half(seed):
    X, y = datasets.xor(200, seed)
    assert best_separation(with_bias_input(X), y) is None
    assert (y == (datasets.with_product(X)[:, 2] < 0)).all()
    assert 0.5 * (with_bias_input(X) ** 2).sum(axis=1).max() < 2


def test_far_outliers_mislead_only_the_delta_rule():
    X, y = datasets.far_outliers()
    right = {rule: accuracy(y, train(X, y, rule, passes=200).z(X)) for rule in ("perceptron", "delta", "logistic")}
    assert right["perceptron"] == right["logistic"] == 1 > right["delta"]


@pytest.mark.parametrize(("share", "count"), [(0, 0), (0.1, 5), (0.3, 15)])
def test_flipping_more_labels_keeps_those_already_flipped(share, count):
    y = datasets.two_clouds().y
    flipped, more = datasets.flip_labels(y, share) != y, datasets.flip_labels(y, 0.4) != y
    assert flipped.sum() == count
    assert more[flipped].all()


def test_the_points_behind_old_links_never_change():
    assert [make(5).X[4].tolist() for make in MAKERS] == [[0.59, 0.42], [0.66, 0.24], [-0.64, 0.77], [1.57, 1.06]]
