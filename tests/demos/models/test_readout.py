from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from scipy.special import expit
from sklearn.linear_model import SGDClassifier

from neuronlab.core.chance import Chance
from neuronlab.demos.faces import readout
from neuronlab.demos.faces.cancelling import cancel_noise
from neuronlab.demos.faces.readout import Reading, Readout, Split, correlation, shuffled
from neuronlab.maths import pictures
from neuronlab.maths.pictures import Pictures, grey, resized

CALTECH = Path(__file__).resolve().parents[3] / "shared" / "data" / "caltech_faces_48.npz"


def trained(split, eta, decay, passes=30):
    run = Readout(split, eta, decay)
    run.reach(passes * run.per_pass)
    return run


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
    run = trained(Split(caltech), 0.001, 0.144)
    assert (run.per_pass, len(run.w)) == (696, 2304)
    assert run.score()[1] >= 0.94
    assert 0.70 <= run.correlation() <= 0.76


def test_caltech_memorises_shuffled_labels(caltech):
    training, held_out = trained(Split(caltech, shuffle_labels=True), 0.01, 0, passes=100).score()
    assert training > 0.95
    assert held_out == pytest.approx(0.5, abs=0.08)


def test_the_built_in_faces_give_about_96_per_cent_and_072():
    runs = [trained(Split(pictures.faces(), seed=seed), 0.05, 0.002) for seed in range(5)]
    assert np.mean([run.score()[1] for run in runs]) == pytest.approx(0.96, abs=0.02)
    assert np.mean([run.correlation() for run in runs]) == pytest.approx(0.72, abs=0.04)


def test_weights_equal_scikit_learns():
    split = Split(pictures.faces())
    run = trained(split, 0.01, 0.1, passes=3)
    X = split.pictures.images.reshape(200, -1) / 255
    X -= X[np.arange(200) % 5 != 0].mean(axis=0)
    order = np.concatenate([run.order(lap) for lap in range(3)])
    twin = SGDClassifier("log_loss", alpha=0.1, learning_rate="constant", eta0=0.01, shuffle=False)
    twin.partial_fit(X[order], split.labels[order], classes=[0, 1])
    assert run.w == pytest.approx(twin.coef_[0], abs=1e-5)
    assert run.b == pytest.approx(twin.intercept_[0], abs=1e-5)
    assert run.score()[1] == twin.score(X[::5], split.labels[::5])
    assert run.mistakes().tolist() == [row for row in range(0, 200, 5) if twin.predict(X[[row]]) != split.labels[row]]
    assert run.read(split.pictures.images[5]).p == pytest.approx(twin.predict_proba(X[[5]])[0, 1], abs=1e-4)


def test_held_out_pictures_never_touch_the_weights():
    plain, changed = speckles(), speckles()
    changed.images[::5] = 255
    assert np.array_equal(trained(Split(plain), 0.1, 0).weights, trained(Split(changed), 0.1, 0).weights)


def test_a_set_too_large_to_keep_ready_trains_the_same(monkeypatch):
    expected = trained(Split(speckles()), 0.1, 0.01).weights
    monkeypatch.setattr(readout, "KEPT_READY", 0)
    assert np.array_equal(trained(Split(speckles()), 0.1, 0.01).weights, expected)


@given(st.lists(st.integers(0, 100), min_size=1, max_size=6))
def test_the_way_to_an_example_does_not_matter(stops):
    wandering, direct = Readout(Split(speckles()), 0.1, 0.01), Readout(Split(speckles()), 0.1, 0.01)
    for stop in stops:
        wandering.reach(stop)
    direct.reach(stops[-1])
    assert np.array_equal(wandering.weights, direct.weights)
    assert wandering.curve() == direct.curve()


@given(st.integers(5, 30), st.integers(5, 30), st.floats(0.01, 1), st.booleans(), st.integers(0, 99))
def test_every_split_has_both_kinds_on_both_sides(ones, zeros, share, shuffle, seed):
    split = Split(speckles(ones, zeros), share, shuffle, seed)
    assert not set(split.training) & set(split.held_out)
    assert set(split.labels[split.training]) == set(split.labels[split.held_out]) == {0, 1}
    assert np.array_equal(split.labels[split.held_out], split.pictures.labels[split.held_out])


def test_shuffled_labels_are_right_half_the_time():
    labels = np.repeat([1.0, 0.0], 80)
    assert shuffled(labels, Chance(3))[:80].sum() == shuffled(labels, Chance(3))[80:].sum() == 40
    assert not np.array_equal(shuffled(labels, Chance(3)), shuffled(labels, Chance(4)))


def test_the_baseline_is_the_commoner_kind():
    assert Split(speckles(15, 10)).baseline == 3 / 5


def test_a_reading_adds_up():
    reading = Reading(x=np.array([0.5, -0.25, 0.5]), w=np.array([4.0, 2.0, -2.0]), b=0.25)
    assert (reading.votes_for, reading.votes_against, reading.z, reading.label) == (2, -1.5, 0.75, 1)
    assert reading.p == pytest.approx(expit(0.75))


def test_correlation():
    first, second = Chance(0).normal((2, 50))
    assert correlation(first, second) == pytest.approx(np.corrcoef(first, second)[0, 1])
    assert correlation(np.zeros(50), second) is None


@pytest.mark.parametrize("count", [4, 10_001])
def test_a_set_of_the_wrong_size_is_refused(count):
    with pytest.raises(ValueError, match=f"5 to 10,000 pictures, and B has {count:,}"):
        speckles(5, count)


def test_grey_is_pillows_on_white():
    rgba = Chance(0).integers((8, 8, 4), 256).astype(np.uint8)
    expected = Image.alpha_composite(Image.new("RGBA", (8, 8), "white"), Image.fromarray(rgba)).convert("L")
    assert np.abs(grey(rgba) - np.asarray(expected, dtype=int)).max() <= 1


def test_resizing_averages_areas():
    assert resized(np.array([[0, 90, 180]] * 3), 2).tolist() == [[30, 150]] * 2
    assert resized(np.array([[7]]), 2).tolist() == [[7, 7]] * 2


def test_an_input_with_no_signal_earns_a_weight_only_by_cancelling_noise():
    noisy, quiet = cancel_noise(1), cancel_noise(0)
    assert noisy.difference == pytest.approx([1, 0])
    assert noisy.neuron.w[1] / noisy.neuron.w[0] == pytest.approx(-1, abs=0.2)
    assert quiet.neuron.w[1] / quiet.neuron.w[0] == pytest.approx(0, abs=0.05)
    assert noisy.held_out_accuracy > cancel_noise(1, use_second=False).held_out_accuracy + 0.2
