import unicodedata

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import log_softmax
from sklearn.linear_model import LogisticRegression

from neuronlab.core.chance import Chance
from neuronlab.demos.targets.tokens import tokens
from neuronlab.demos.targets.toys.captions import NEVER_SEEN, Captions, caption_error
from neuronlab.demos.targets.toys.common import HELD_OUT, PASSES, PER_PASS, digits
from neuronlab.demos.targets.toys.hidden_pixels import HiddenPixels, hidden_error, patch_masks
from neuronlab.demos.targets.toys.labels import Labels
from neuronlab.demos.targets.toys.next_word import NextWord
from neuronlab.demos.targets.toys.shapes import CAPTIONS, CODES
from neuronlab.demos.targets.toys.two_views import TwoViews


def trained(toy, seed=0):
    return toy.run(seed).at(PASSES * PER_PASS)


def downhill(loss, z):
    return np.array([(loss(z - nudge) - loss(z + nudge)) / 2e-6 for nudge in 1e-6 * np.eye(len(z))])


@pytest.mark.parametrize("make", [Labels, HiddenPixels, TwoViews, Captions, lambda: NextWord([*"abac"])])
def test_the_way_to_an_example_does_not_matter(make):
    wandering, direct = make().run(), make().run()
    for stop in (1, 2, 130, 270, 40):
        wandering.at(stop)
    assert wandering.at(215).weights == pytest.approx(direct.at(215).weights, abs=1e-12)


def test_labels_do_about_as_well_as_scikit_learn():
    training, held_out = digits()
    twin = LogisticRegression(max_iter=500).fit(*training)
    assert Labels().run().start.score == pytest.approx(0.1)
    assert trained(Labels()).score == pytest.approx(twin.score(*held_out), abs=0.03)


@pytest.mark.parametrize("make", [Labels, HiddenPixels, TwoViews])
def test_held_out_digits_never_touch_the_weights(make):
    plain, changed = make(), make()
    changed.held_out = changed.held_out._replace(images=1 - changed.held_out.images)
    assert np.array_equal(plain.run().at(300).weights, changed.run().at(300).weights)
    assert not {*map(bytes, plain.held_out.images)} & {*map(bytes, plain.training.images)}


@pytest.mark.parametrize("make", [HiddenPixels, TwoViews])
def test_self_supervised_toys_learn_the_same_without_labels(make):
    told, untold = make(), make()
    untold.training = told.training._replace(labels=np.zeros_like(told.training.labels))
    assert np.array_equal(trained(told).weights, trained(untold).weights)


def test_next_word_learns_how_often_each_word_follows():
    toy = NextWord([*"abababaca"])
    end = trained(toy)
    assert toy.example(end.weights, toy.run().part(0)).guess == pytest.approx([0, 0.75, 0.25], abs=0.15)
    assert end.score == toy.best_possible() == 7 / 8


def test_babble_follows_the_text():
    toy = NextWord([*"abca"])
    assert toy.babble(trained(toy).weights, 5) == [*"abcab"]


def test_masks_hide_whole_patches():
    masks = patch_masks(20, 0.75, Chance(0))
    assert set(masks.sum(axis=1)) == {48}
    assert set(masks.reshape(20, 4, 2, 4, 2).sum(axis=(2, 4)).flat) == {0, 4}


def test_the_hidden_pixels_never_reach_the_guess():
    toy = HiddenPixels()
    weights, images, masks = trained(toy).weights, toy.held_out.images, toy.held_out_masks
    assert np.array_equal(toy.guess(weights, images, masks), toy.guess(weights, np.where(masks, 1, images), masks))


def test_hiding_more_is_harder():
    easy, hard = (trained(HiddenPixels(hidden)).score for hidden in (0.25, 0.75))
    assert HiddenPixels().run().start.score == pytest.approx(0)
    assert easy > hard + 0.15 > 0.35


def test_the_hidden_error_is_downhill():
    (y, z), mask = Chance(0).normal((2, 6)), np.array([1, 0, 1, 1, 0, 0])
    expected = downhill(lambda z: (mask * (y - z) ** 2).sum() / 2, z)
    assert hidden_error((y, mask), z)[:, 0] == pytest.approx(expected, abs=1e-6)


def test_the_caption_error_is_downhill():
    batch, z = CODES[[7, 1, 3]], Chance(0).normal(CODES.shape[1])
    expected = downhill(lambda z: -log_softmax(batch @ z)[0], z)
    assert caption_error(batch, z)[:, 0] == pytest.approx(expected, abs=1e-6)


def test_no_batch_repeats_a_caption_or_holds_one_that_is_left_out():
    toy = Captions(batch=5)
    batches = np.concatenate([toy.drawn(toy.run().part(seen, 100))[1] for seen in range(0, 3000, 100)])
    assert {len(set(batch)) for batch in batches} == {5}
    assert {CAPTIONS[kind] for kind in batches.flat} == set(CAPTIONS) - set(NEVER_SEEN)
    assert (len(CAPTIONS), {CAPTIONS[kind] for kind in toy.held_out_kinds}) == (18, set(NEVER_SEEN))


@pytest.mark.parametrize("seed", range(3))
def test_captions_carry_over_to_new_combinations(seed):
    assert Captions().run().start.score == pytest.approx(1 / 18)
    assert trained(Captions(), seed).score > 0.9


@pytest.mark.parametrize("seed", range(3))
def test_two_views_collapse_without_centring(seed):
    toy = TwoViews(centring=True)
    centred, collapsed = trained(toy, seed), trained(TwoViews(centring=False), seed)
    assert toy.largest_group(collapsed.weights) == HELD_OUT
    assert toy.largest_group(centred.weights) < HELD_OUT / 2
    assert centred.score > 0.8 > toy.run().start.score + 0.25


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
