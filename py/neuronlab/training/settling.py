"""Steps that take a neuron to the very bottom of its loss, even along a narrow valley.

Inputs that rise and fall together make such a valley, and plain descent needs millions of steps to follow it. Here each
step looks at all the rows, and allows for how the slope changed over the earlier steps. The method is called BFGS.
"""

# The exported script includes this file, so it needs NumPy alone.
from collections.abc import Callable

import numpy as np

# A gradient this small counts as level. Inputs and targets are scaled, so it suits every table.
LEVEL = 1e-11


def downhill(gradient: np.ndarray, memory: list[tuple[np.ndarray, np.ndarray]]) -> np.ndarray:
    """Minus the gradient, turned so as not to undo earlier steps. Each was a move, with a change in the gradient."""
    direction, shares = -gradient, []
    for move, change in reversed(memory):
        shares.append(move @ direction / (move @ change))
        direction = direction - shares[-1] * change
    if memory:
        move, change = memory[-1]
        direction = direction * (move @ change) / (change @ change)
    for move, change in memory:
        direction = direction + (shares.pop() - change @ direction / (move @ change)) * move
    return direction


def distance_to_bottom(slope_at: Callable[[float], float], first_slope: float) -> float:
    """How far to go along a line, for most of the slope to be gone."""
    near, near_slope, far = 0.0, first_slope, 1.0
    while (far_slope := slope_at(far)) < 0:
        if far > 1e20:
            return far  # There is no bottom.
        near, near_slope, far = far, far_slope, 8 * far
    for attempt in range(60):
        # Try where the slope would be 0 if it rose evenly. That guess can be poor, so every other try is halfway.
        share = 0.5 if attempt % 2 or far_slope <= near_slope else near_slope / (near_slope - far_slope)
        distance = near + share * (far - near)
        slope = slope_at(distance)
        if abs(slope) <= abs(first_slope) / 10:
            break
        if slope < 0:
            near, near_slope = distance, slope
        else:
            far, far_slope = distance, slope
    return distance


class Valley:
    """The way down a rule's mean loss, from weights of zero. The last weight is the bias, and has no decay."""

    def __init__(self, inputs: np.ndarray, targets: np.ndarray, error: Callable[..., np.ndarray], decay: float) -> None:
        self.inputs, self.targets, self.error = inputs, targets, error
        self.decay = np.append(np.full(inputs.shape[1] - 1, decay), 0)
        self.path = [np.zeros(inputs.shape[1])]
        self.z = np.zeros(len(inputs))
        self.gradient = self._gradient()
        self.memory: list[tuple[np.ndarray, np.ndarray]] = []
        self.settled_after: int | None = None

    def weights_after(self, steps: int) -> np.ndarray:
        while len(self.path) <= steps and self.settled_after is None:
            self._step()
        return self.path[min(steps, len(self.path) - 1)]

    def _gradient(self) -> np.ndarray:
        return self.decay * self.path[-1] - self.error(self.targets, self.z) @ self.inputs / len(self.z)

    def _step(self) -> None:
        weights, before = self.path[-1], self.gradient
        direction = downhill(before, self.memory)
        z_rate = self.inputs @ direction

        def slope_at(distance: float) -> float:
            errors = self.error(self.targets, self.z + distance * z_rate)
            return (self.decay * (weights + distance * direction)) @ direction - errors @ z_rate / len(errors)

        distance = distance_to_bottom(slope_at, before @ direction)
        self.path.append(weights + distance * direction)
        self.z = self.z + distance * z_rate
        self.gradient = self._gradient()
        move, change = distance * direction, self.gradient - before
        self.memory = [*self.memory, (move, change)] if move @ change > 0 else []
        if np.abs(self.gradient).max() < LEVEL:
            self.settled_after = len(self.path) - 1
