"""A fit's training, as the body of `train(inputs, targets)` in a script that needs only NumPy."""

from pathlib import Path

from neuronlab.training import settling
from neuronlab.training.fitting import BATCH, RECENCY, Fit, takes_rows_singly

_ROW_BY_ROW = """\
    weights, mean = np.zeros((2, inputs.shape[1]))
    for k, start in enumerate(list(range(0, len(inputs), {batch})) * {passes}):
        for x, y in zip(inputs[start : start + {batch}], targets[start : start + {batch}]):
            z = weights.dot(x)
            weights += {eta!r} * ({error}) * x
        mean += (weights - mean) * {recency} / (k + {recency})  # A running mean is steadier than the last step.
    return mean
"""


def training_code(fit: Fit) -> str:
    training, error = fit.training, fit.training.rule.code
    if not error:
        return f"    return np.array({fit.weights.tolist()})  # The rule gives no code, so this is what it found.\n"
    if takes_rows_singly(training.rule):
        return _ROW_BY_ROW.format(batch=BATCH, recency=RECENCY, passes=fit.passes, eta=training.eta, error=error)
    call = f"Valley(inputs, targets, lambda y, z: {error}, decay={training.decay!r}).weights_after({fit.passes})"
    return f"    return {call}\n\n\n{Path(settling.__file__).read_text('utf-8')}"
