from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import SGDClassifier

from neuronlab.core.chance import Chance
from neuronlab.core.neuron import Neuron
from neuronlab.demos.faces import readout
from neuronlab.demos.faces.cancelling import cancel_noise
from neuronlab.demos.faces.readout import Examples, correlation, shuffled
from neuronlab.maths import pictures
from neuronlab.maths.pictures import Pictures, resized

CALTECH = Path(__file__).resolve().parents[4] / "shared" / "data" / "caltech_faces_48.npz"


def trained(examples, eta, decay, passes=30):
    return examples.run(eta, decay).at(passes * len(examples.training))


def likeness(examples, moment):
    return correlation(moment.weights[:-1], examples.difference)


def speckles(ones=15, zeros=10):
    images = Chance(1).integers((ones + zeros, 4, 4), 256).astype(np.uint8)
    return Pictures.of(images[:ones], images[ones:], ("A", "B"), "a test")


@pytest.fixture
def caltech():
    if not CALTECH.exists():
        pytest.skip("The Caltech-101 faces are not beside this checkout")
    with np.load(CALTECH) as stored:
        images, labels = stored["images"], stored["labels"]
    return Pictures.of(images[labels == 1], images[labels == 0], ("face", "non-face"), "Caltech-101")


def test_caltech_reaches_the_published_result(caltech):
    examples = Examples(caltech)
    end = trained(examples, 0.001, 0.144)
    assert (len(examples.training), len(end.weights)) == (696, 2305)
    assert end.score.held_out >= 0.94
    assert 0.70 <= likeness(examples, end) <= 0.76


def test_caltech_memorises_shuffled_labels(caltech):
    training, held_out, _ = trained(Examples(caltech, shuffle_labels=True), 0.01, 0, passes=100).score
    assert training > 0.95
    assert held_out == pytest.approx(0.5, abs=0.08)


def test_the_built_in_faces_give_about_96_per_cent_and_072():
    splits = [Examples(pictures.faces(), seed=seed) for seed in range(5)]
    ends = [trained(examples, 0.05, 0.002) for examples in splits]
    assert np.mean([end.score.held_out for end in ends]) == pytest.approx(0.96, abs=0.02)
    assert np.mean([*map(likeness, splits, ends)]) == pytest.approx(0.72, abs=0.04)


def test_weights_equal_scikit_learns():
    examples = Examples(pictures.faces())
    run, labels = examples.run(0.01, 0.1), examples.labels
    end = run.at(3 * 160)
    X = examples.pictures.images.reshape(200, -1) / 255
    X -= X[np.arange(200) % 5 != 0].mean(axis=0)
    order = examples.training[np.concatenate([examples.places(run.part(lap * 160, 160)) for lap in range(3)])]
    twin = SGDClassifier("log_loss", alpha=0.1, learning_rate="constant", eta0=0.01, shuffle=False)
    twin.partial_fit(X[order], labels[order], classes=[0, 1])
    assert end.weights == pytest.approx([*twin.coef_[0], *twin.intercept_], abs=1e-5)
    assert end.score.held_out == twin.score(X[::5], labels[::5])
    assert examples.mistakes(end.score) == [i + 1 for i in range(40) if twin.predict(X[[5 * i]]) != labels[5 * i]]


def test_held_out_pictures_never_touch_the_weights():
    plain, changed = speckles(), speckles()
    changed.images[::5] = 255
    assert np.array_equal(trained(Examples(plain), 0.1, 0).weights, trained(Examples(changed), 0.1, 0).weights)


def test_a_set_too_large_to_keep_ready_trains_the_same(monkeypatch):
    expected = trained(Examples(speckles()), 0.1, 0.01).weights
    monkeypatch.setattr(readout, "KEPT_READY", 0)
    assert np.array_equal(trained(Examples(speckles()), 0.1, 0.01).weights, expected)


@given(st.lists(st.integers(0, 100), min_size=1, max_size=6))
def test_the_way_to_an_example_does_not_matter(stops):
    wandering, direct = Examples(speckles()).run(0.1, 0.01), Examples(speckles()).run(0.1, 0.01)
    for stop in stops:
        wandering.at(stop)
    for there, here in zip(wandering.curve(stops[-1]), direct.curve(stops[-1]), strict=True):
        assert np.array_equal(there.weights, here.weights)
        assert (there.seen, there.score[:2]) == (here.seen, here.score[:2])
    assert here.seen == stops[-1]


@given(st.integers(5, 30), st.integers(5, 30), st.floats(0.01, 1), st.booleans(), st.integers(0, 99))
def test_every_split_has_both_kinds_on_both_sides(ones, zeros, share, shuffle, seed):
    split = Examples(speckles(ones, zeros), share, shuffle, seed)
    assert not set(split.training) & set(split.held_out)
    assert set(split.labels[split.training]) == set(split.labels[split.held_out]) == {0, 1}
    assert np.array_equal(split.labels[split.held_out], split.pictures.labels[split.held_out])


def test_shuffled_labels_are_right_half_the_time():
    labels = np.repeat([1.0, 0.0], 80)
    assert shuffled(labels, Chance(3))[:80].sum() == shuffled(labels, Chance(3))[80:].sum() == 40
    assert not np.array_equal(shuffled(labels, Chance(3)), shuffled(labels, Chance(4)))


def test_the_baseline_is_the_commoner_kind():
    assert Examples(speckles(15, 10)).baseline == 3 / 5


def test_a_reading_adds_up():
    black = np.zeros((5, 2, 2), dtype=np.uint8)
    examples = Examples(Pictures.of(black, black, ("A", "B"), "a test"))
    reading = examples.read(np.array([[255, 51], [255, 0]], dtype=np.uint8), Neuron([4, -2, -1, 9]))
    assert reading.votes == pytest.approx([4, -0.4, -1, 0])
    assert (reading.votes_for, reading.votes_against) == pytest.approx((4, -1.4))


def test_correlation():
    first, second = Chance(0).normal((2, 50))
    assert correlation(first, second) == pytest.approx(np.corrcoef(first, second)[0, 1])
    assert correlation(np.zeros(50), second) is None


@pytest.mark.parametrize("count", [4, 10_001])
def test_a_set_of_the_wrong_size_is_refused(count):
    with pytest.raises(ValueError, match=f"5 to 10,000 pictures, and B has {count:,}"):
        speckles(5, count)


def test_resizing_averages_areas():
    assert resized(np.array([[0, 90, 180]] * 3), 2).tolist() == [[30, 150]] * 2
    assert resized(np.array([[7]]), 2).tolist() == [[7, 7]] * 2


def test_an_input_with_no_signal_earns_a_weight_only_by_cancelling_noise():
    noisy, quiet = cancel_noise(1), cancel_noise(0)
    assert noisy.difference == pytest.approx([1, 0])
    assert noisy.neuron.w[1] / noisy.neuron.w[0] == pytest.approx(-1, abs=0.2)
    assert quiet.neuron.w[1] / quiet.neuron.w[0] == pytest.approx(0, abs=0.05)
    assert noisy.held_out_accuracy > cancel_noise(1, use_second=False).held_out_accuracy + 0.2
