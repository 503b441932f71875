"""The network that is small enough to follow by hand: two inputs, two hidden neurons and an output."""

from collections.abc import Sequence

import numpy as np

from neuronlab.core import Activation, Network, Neuron
from neuronlab.core.neuron import input_cases

# The fields of each neuron: its two weights and its bias.
NEURONS = (("w11", "w12", "b1"), ("w21", "w22", "b2"), ("v1", "v2", "b"))
WEIGHTS = tuple(name for names in NEURONS for name in names)
SWITCHES, LIGHT = input_cases(2), np.array([0.0, 1.0, 1.0, 0.0])


def small_network(weights: Sequence[float], g: Activation, output: Activation) -> Network:
    rows = np.reshape(weights, (3, 3))
    return Network([Neuron.from_weights(rows[:2], g), Neuron.from_weights(rows[2:], output)])


def cases_right(network: Network) -> list[bool]:
    """For each way to set the staircase's switches."""
    return (network.output(SWITCHES)[:, 0] == LIGHT).tolist()


class WorkedStep:
    """Every number of one step. Lists have an entry for each of the three neurons, with the output last."""

    def __init__(self, network: Network, x: Sequence[float], y: float, eta: float) -> None:
        self.network, self.x, self.y, self.eta = network, x, y, eta
        z, a = network.forward(x)
        self.z, self.a = np.concatenate(z).tolist(), np.concatenate(a[1:]).tolist()
        self.errors = np.concatenate(network.backward(z, a, y)).tolist()
        self.slopes = network.layers[0].slope(x).tolist()
        self.loss = network.loss(x, y)
        self.inputs = [list(x), list(x), self.a[:2]]
        # With the bias last.
        self.weights = np.vstack([np.column_stack([layer.w, layer.b]) for layer in network.layers]).tolist()

    def following(self) -> "WorkedStep":
        """The same example, after the update."""
        return WorkedStep(self.network.step(self.x, self.y, self.eta), self.x, self.y, self.eta)
