"""Targets from the picture itself, as for a masked autoencoder."""

import numpy as np

from neuronlab.core.arrays import Array, Numbers
from neuronlab.core.chance import Chance
from neuronlab.core.learning import learn, with_bias_input
from neuronlab.core.losses import squared_error
from neuronlab.core.neuron import Neuron
from neuronlab.core.rules import delta_error
from neuronlab.demos.targets.toys.common import HELD_OUT, PER_PASS, PIXELS, SIDE, DigitToy, Example, chance_for
from neuronlab.training.run import Part

# No pixel has this brightness.
HIDDEN = -1


def patch_masks(count: int, hidden: float, chance: Chance) -> Array:
    """Rows of pixels, 1 where a 2 × 2 patch is hidden. Each row hides the same share."""
    across = SIDE // 2
    shuffled_numbers = np.argsort(chance.uniform((count, across**2)), axis=1, kind="stable")
    patches = (shuffled_numbers < round(hidden * across**2)).reshape(count, across, across)
    return patches.repeat(2, axis=1).repeat(2, axis=2).reshape(count, PIXELS) * 1.0


def hidden_error(target: tuple[Numbers, Array], z: Numbers) -> Array:
    """The delta rule's error, counted on the hidden pixels only."""
    y, is_hidden = target
    # A column, so that each pixel's row of weights moves by its own error.
    return (is_hidden * delta_error(y, z))[:, np.newaxis]


class HiddenPixels(DigitToy):
    """The target is the part of the picture that was covered. Input and target are both less the mean digit."""

    def __init__(self, hidden: float = 0.75) -> None:
        super().__init__(PIXELS)
        self.hidden = hidden
        self.held_out_masks = patch_masks(HELD_OUT, hidden, Chance(0))

    def masks(self, part: Part) -> Array:
        return patch_masks(PER_PASS, self.hidden, chance_for(part.seed, 1))[part.places]

    def teach(self, weights: Array, part: Part) -> None:
        whole, masks = self.scaling.apply(self.drawn(part).images), self.masks(part)
        visible, targets = with_bias_input(whole * (1 - masks), bias=False), zip(whole, masks, strict=True)
        learn(weights, zip(visible, targets, strict=True), hidden_error, eta=0.03)

    def guess(self, weights: Array, images: Array, masks: Array) -> Array:
        """The pictures with their hidden pixels filled in. Zero weights fill in the mean digit."""
        z = Neuron.from_weights(weights).z(self.scaling.apply(images) * (1 - masks))
        return np.where(masks, np.clip(self.scaling.mean + z, 0, 1), images)

    def score(self, weights: Array) -> float:
        """How much of the squared error of guessing the mean digit is gone."""
        images, masks = self.held_out.images, self.held_out_masks
        left = squared_error(images, self.guess(weights, images, masks)).sum()
        return float(1 - left / (masks * squared_error(images, self.scaling.mean)).sum())

    def example(self, weights: Array, part: Part) -> Example:
        """x is HIDDEN where the picture is covered."""
        [image], [mask] = self.drawn(part).images, self.masks(part)
        return Example(np.where(mask, HIDDEN, image), image, self.guess(weights, image, mask))
