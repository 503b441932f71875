"""Targets from the picture itself, as for a masked autoencoder."""

import numpy as np

from neuronlab.core.arrays import Array, Numbers
from neuronlab.core.chance import Chance
from neuronlab.core.learning import learn, with_bias_input
from neuronlab.core.losses import squared_error
from neuronlab.core.rules import delta_error
from neuronlab.demos.targets.toys.common import HELD_OUT, PER_PASS, PIXELS, SIDE, DigitToy, Example

# No pixel has this brightness.
HIDDEN = -1


def patch_masks(count: int, hidden: float, chance: Chance) -> Array:
    """Rows of pixels, 1 where a 2 × 2 patch is hidden. Each row hides the same share."""
    across = SIDE // 2
    patches = np.argsort(chance.uniform((count, across**2)), axis=1, kind="stable") < round(hidden * across**2)
    return patches.reshape(count, across, across).repeat(2, axis=1).repeat(2, axis=2).reshape(count, PIXELS) * 1.0


def hidden_error(target: tuple[Numbers, Array], z: Numbers) -> Array:
    """The delta rule's error, counted on the hidden pixels only."""
    y, mask = target
    return (mask * delta_error(y, z))[:, np.newaxis]


class HiddenPixels(DigitToy):
    """The target is the part of the picture that was covered."""

    def __init__(self, hidden: float = 0.75, seed: int = 0) -> None:
        self.hidden = hidden
        self.held_out_masks = patch_masks(HELD_OUT, hidden, Chance(seed))
        super().__init__(np.zeros((PIXELS, PIXELS + 1)), seed)

    def masks(self, lap: int) -> Array:
        return patch_masks(PER_PASS, self.hidden, self.chance(lap, 1))

    def visible(self, images: Array, masks: Array) -> Array:
        return with_bias_input((images - self.mean) * (1 - masks), bias=False)

    def teach(self, lap: int, part: slice) -> None:
        images, masks = self.images[self.rows(lap)[part]], self.masks(lap)[part]
        targets = zip(images - self.mean, masks, strict=True)
        learn(self.weights, zip(self.visible(images, masks), targets, strict=True), hidden_error, eta=0.03)

    def guess(self, images: Array, masks: Array) -> Array:
        """The pictures with their hidden pixels filled in. Zero weights fill in the mean digit."""
        return np.where(masks, np.clip(self.mean + self.visible(images, masks) @ self.weights.T, 0, 1), images)

    def score(self) -> tuple[float]:
        """How much of the squared error of guessing the mean digit is gone."""
        images, masks = self.images[:HELD_OUT], self.held_out_masks
        left = squared_error(images, self.guess(images, masks)).sum()
        return (float(1 - left / (masks * squared_error(images, self.mean)).sum()),)

    def example(self) -> Example:
        """x is HIDDEN where the picture is covered."""
        images, mask = self.images[[self.row]], self.masks(self.lap)[self.place]
        return Example(np.where(mask, HIDDEN, images[0]), images[0], self.guess(images, mask)[0])
