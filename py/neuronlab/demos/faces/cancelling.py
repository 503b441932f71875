"""Two inputs, of which only the first carries the signal. The second earns its weight by cancelling noise."""

from dataclasses import dataclass

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.core.chance import Chance
from neuronlab.core.learning import train
from neuronlab.core.neuron import Neuron
from neuronlab.core.rules import LOGISTIC, plus_or_minus
from neuronlab.core.scores import accuracy

EXAMPLES = 100
SIGNAL = 0.5
OWN_NOISE = 0.2
ETA = 0.2
PASSES = 5


def two_sensors(shared_noise: float, chance: Chance) -> tuple[Array, Array]:
    """x₁ = signal + shared noise, and x₂ = shared noise. Each adds a little noise of its own."""
    y = np.arange(EXAMPLES) % 2 * 1.0
    signal = SIGNAL * plus_or_minus(y)
    # Each pair of opposite labels meets the same noise, so that x₂ says nothing at all about the label.
    shared, own_1, own_2 = np.repeat(chance.normal((3, EXAMPLES // 2)), 2, axis=1)
    noise = shared_noise * shared
    return np.column_stack([signal + noise + OWN_NOISE * own_1, noise + OWN_NOISE * own_2]), y


@dataclass(frozen=True)
class Cancelling:
    X: Array
    y: Array
    neuron: Neuron
    held_out_accuracy: float

    @property
    def difference(self) -> Array:
        """How far apart the two classes' means are, input by input: the signal itself."""
        return self.X[self.y == 1].mean(axis=0) - self.X[self.y == 0].mean(axis=0)


def cancel_noise(shared_noise: float, use_second: bool = True, seed: int = 0) -> Cancelling:
    """Train on one batch and judge on a fresh one. Without the second input, its weight stays at zero."""
    chance = Chance(seed)
    (X, y), (fresh_X, fresh_y) = two_sensors(shared_noise, chance), two_sensors(shared_noise, chance)
    neuron = train(X * [1, use_second], y, LOGISTIC, ETA, PASSES)
    return Cancelling(X, y, neuron, accuracy(fresh_y, neuron.z(fresh_X)))
