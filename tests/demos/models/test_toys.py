import unicodedata

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import log_softmax
from sklearn.linear_model import LogisticRegression

from neuronlab.core.chance import Chance
from neuronlab.demos.targets.toys import HELD_OUT, PASSES, PER_PASS, Captions, HiddenPixels, Labels, NextWord, TwoViews
from neuronlab.demos.targets.toys.captions import caption_error
from neuronlab.demos.targets.toys.common import digits
from neuronlab.demos.targets.toys.hidden_pixels import hidden_error, patch_masks
from neuronlab.demos.targets.words import tokens, tokens_to_learn


def trained(toy):
    toy.reach(PASSES * PER_PASS)
    return toy


def downhill(loss, z):
    return np.array([(loss(z - nudge) - loss(z + nudge)) / 2e-6 for nudge in 1e-6 * np.eye(len(z))])


@pytest.mark.parametrize("make", [Labels, HiddenPixels, TwoViews, Captions, lambda: NextWord("a b a c")])
def test_the_way_to_an_example_does_not_matter(make):
    wandering, direct = make(), make()
    for stop in (1, 2, 130, 270, 40, 215):
        wandering.reach(stop)
    direct.reach(215)
    assert wandering.weights == pytest.approx(direct.weights, abs=1e-12)


def test_labels_do_about_as_well_as_scikit_learn():
    images, labels = digits()
    twin = LogisticRegression(max_iter=500).fit(images[HELD_OUT:], labels[HELD_OUT:])
    assert Labels().score() == pytest.approx((0.1,))
    assert trained(Labels()).score()[0] == pytest.approx(twin.score(images[:HELD_OUT], labels[:HELD_OUT]), abs=0.03)


def test_held_out_digits_are_never_drawn():
    assert min(Labels().rows(lap).min() for lap in range(PASSES)) >= HELD_OUT


@pytest.mark.parametrize("make", [HiddenPixels, TwoViews])
def test_self_supervised_toys_learn_the_same_without_labels(make):
    told, untold = make(), make()
    untold.labels = np.zeros_like(told.labels)
    assert np.array_equal(trained(told).weights, trained(untold).weights)


def test_next_word_learns_how_often_each_word_follows():
    toy = trained(NextWord("a b a b a b a c a"))
    assert toy.guess(np.array(0)) == pytest.approx([0, 0.75, 0.25], abs=0.15)
    assert toy.score()[0] == toy.best_possible() == 7 / 8


def test_babble_follows_the_text():
    assert trained(NextWord("one two three one")).babble(5) == ["one", "two", "three", "one", "two"]


def test_masks_hide_whole_patches():
    masks = patch_masks(20, 0.75, Chance(0))
    assert set(masks.sum(axis=1)) == {48}
    assert set(masks.reshape(20, 4, 2, 4, 2).sum(axis=(2, 4)).flat) == {0, 4}


def test_the_hidden_pixels_never_reach_the_guess():
    toy = trained(HiddenPixels())
    images, masks = toy.images[:HELD_OUT], toy.held_out_masks
    assert np.array_equal(toy.guess(images, masks), toy.guess(np.where(masks, 1, images), masks))


def test_hiding_more_is_harder():
    easy, hard = (trained(HiddenPixels(hidden)).score()[0] for hidden in (0.25, 0.75))
    assert HiddenPixels().score() == pytest.approx((0,))
    assert easy > hard + 0.15 > 0.35


def test_the_hidden_error_is_downhill():
    (y, z), mask = Chance(0).normal((2, 6)), np.array([1, 0, 1, 1, 0, 0])
    expected = downhill(lambda z: (mask * (y - z) ** 2).sum() / 2, z)
    assert hidden_error((y, mask), z)[:, 0] == pytest.approx(expected, abs=1e-6)


def test_the_caption_error_is_downhill():
    batch, z = Captions.CODES[[7, 1, 3]], Chance(0).normal(Captions.CODES.shape[1])
    expected = downhill(lambda z: -log_softmax(batch @ z)[0], z)
    assert caption_error(batch, z)[:, 0] == pytest.approx(expected, abs=1e-6)


def test_a_batch_starts_with_the_true_caption_and_repeats_none():
    toy = Captions(batch=4)
    assert np.array_equal(toy.batches(3)[:, 0], toy.labels[toy.rows(3)])
    assert {len(set(batch)) for batch in toy.batches(3)} == {4}
    assert trained(toy).score()[0] > 0.9


@pytest.mark.parametrize("seed", range(3))
def test_two_views_collapse_without_centring(seed):
    centred, collapsed = trained(TwoViews(True, seed)), trained(TwoViews(False, seed))
    assert collapsed.sorting().sum(axis=1).max() == HELD_OUT
    assert centred.sorting().sum(axis=1).max() < HELD_OUT / 2
    assert centred.score()[0] > TwoViews(True, seed).score()[0] + 0.15


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The cat,  the\nCAT!", "the cat , the cat !"),
        ("Don't re-do 'it' -", "don't re-do ' it ' -"),
        ("cafe\N{COMBINING ACUTE ACCENT} Ёж", "café ёж"),
        ("नमस्ते दुनिया।", "नमस्ते दुनिया ।"),
        ("مرحبا بالعالم", "مرحبا بالعالم"),
        ("猫が好きcat。", "猫 が 好 き cat 。"),
        ("กินข้าว", "กิ น ข้ า ว"),
        ("👍🏽👩\N{ZERO WIDTH JOINER}🔬a", "👍🏽 👩\N{ZERO WIDTH JOINER}🔬 a"),
    ],
)
def test_tokens(text, expected):
    assert tokens(text) == expected.split()


@given(st.text())
def test_tokens_lose_only_spaces(text):
    assert "".join(tokens(text)) == "".join(unicodedata.normalize("NFC", text.lower()).split())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "at least two different words"),
        ("la la la", "at least two different words"),
        ("a b " * 251, "1,004 characters, and the limit is 1,000"),
        (" ".join(map(str, range(151))), "151 different words and marks, and the limit is 150"),
    ],
)
def test_a_text_that_cannot_be_learned_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        tokens_to_learn(text)
