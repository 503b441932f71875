"""Layers of neurons, each feeding the next, and backpropagation: Δw = η × error × input, in every layer."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from neuronlab.core import losses
from neuronlab.core.activations import SIGMOID, SOFTMAX
from neuronlab.core.arrays import Array, Numbers
from neuronlab.core.learning import DivergedError
from neuronlab.core.neuron import Neuron

# The loss that goes with each of these outputs, whose slope it cancels. Any other output has the squared error.
CROSS_ENTROPIES = {SIGMOID: losses.cross_entropy, SOFTMAX: losses.softmax_cross_entropy}


class Network:
    """Each layer is a Neuron, whose w has a row for each of its neurons. X is one input, or has one in each row."""

    def __init__(self, layers: Iterable[Neuron]) -> None:
        given = list(layers)
        if not given:
            raise ValueError("A network needs at least one layer.")
        self.layers = [*map(_in_rows, given[:-1]), given[-1]]
        for before, after in pairwise(self.layers):
            if len(before.w) != after.w.shape[-1]:
                raise ValueError(f"A layer of {len(before.w)} cannot feed neurons with {after.w.shape[-1]} weights.")
        self._cross_entropy = CROSS_ENTROPIES.get(given[-1].g)

    def __repr__(self) -> str:
        return f"Network({self.layers})"

    def forward(self, X: Numbers) -> tuple[list[Array], list[Array]]:
        """Each layer's sums z, and the signals a: X first, and then each layer's outputs."""
        z, a = [], [X]
        for layer in self.layers:
            z.append(layer.z(a[-1]))
            a.append(layer.g.value(z[-1]))
        return z, a

    def output(self, X: Numbers) -> Numbers:
        return self.forward(X)[1][-1]

    def backward(self, z: list[Array], a: list[Array], y: Numbers, scale: float = 1.0) -> list[Array]:
        """Each layer's errors: how fast the loss falls as each sum rises, times `scale`. Every w must have rows."""
        error = scale * (y - a[-1])
        if not self._cross_entropy:
            error = error * self.layers[-1].g.slope(z[-1])
        errors = [error]
        for k in range(len(self.layers) - 1, 0, -1):
            g = self.layers[k - 1].g
            slope = g.slope_from(a[k]) if g.slope_from else g.slope(z[k - 1])
            error = error.dot(self.layers[k].w) * slope
            errors.append(error)
        return errors[::-1]

    def learn(self, X: Array, y: Array, eta: float, decay: float = 0.0) -> None:
        """One step, in place and with no checks. X, y and every layer's w must have rows."""
        z, a = self.forward(X)
        # Each example's share of η × error.
        shares = self.backward(z, a, y, eta / len(X))
        for layer, share, inputs in zip(self.layers, shares, a, strict=False):
            if decay:
                layer.w *= 1 - eta * decay
            layer.w += share.T.dot(inputs)
            layer.b += np.add.reduce(share)

    @np.errstate(over="ignore", invalid="ignore")
    def step(self, X: Numbers, y: Numbers, eta: float, decay: float = 0.0) -> "Network":
        """The network after one step down the mean loss. This one stays as it is."""
        after = Network(map(_in_rows, self.layers))
        after.learn(*self._examples(X, y), eta, decay)
        if not all(np.isfinite(layer.w).all() and np.isfinite(layer.b).all() for layer in after.layers):
            raise DivergedError(f"The weights grew without limit: η = {eta:g} is too large.")
        *hidden, last = after.layers
        return Network([*hidden, Neuron(last.w[0], last.b[0], last.g)]) if self.layers[-1].w.ndim == 1 else after

    def loss(self, X: Numbers, y: Numbers) -> float:
        """The mean over the examples."""
        X, y = self._examples(X, y)
        z, a = (values[-1].reshape(y.shape) for values in self.forward(X))
        each = self._cross_entropy(y, z) if self._cross_entropy else losses.squared_error(y, a)
        return float(each.sum() / len(X))

    def _examples(self, X: Numbers, y: Numbers) -> tuple[Array, Array]:
        """With a row for each example."""
        X, y = np.array(X, dtype=float, ndmin=2), np.asarray(y, dtype=float)
        inputs, outputs = self.layers[0].w.shape[-1], self.layers[-1].w[..., 0].size
        if X.shape[1:] != (inputs,) or y.size != len(X) * outputs or not y.size:
            raise ValueError(
                f"Each example needs {inputs} in X and {outputs} in y, but their shapes are {X.shape} and {y.shape}."
            )
        if not (np.isfinite(X).all() and np.isfinite(y).all()):
            raise ValueError("X or y holds a missing or infinite value.")
        return X, y.reshape(len(X), outputs)


def _in_rows(layer: Neuron) -> Neuron:
    """A copy with a row of weights and a bias for each neuron, even if there is only one."""
    w = np.atleast_2d(layer.w)
    return Neuron(w, np.zeros(len(w)) + layer.b, layer.g)
