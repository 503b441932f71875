"""The sentence that says how the run is going, and why."""

from functools import partial

from neuronlab.core.activations import LINEAR, SIGMOID
from neuronlab.demos.network import words
from neuronlab.demos.network.experiment import Experiment, Snapshot
from neuronlab.training.run import HISTORY
from neuronlab.ui.numbers import number, percent

# A fit this good is done, and one that is this much better on training examples has learned their noise.
GOOD, GAP = 0.95, 0.1
# A run is judged by its latest passes, once it has had this many.
PATIENCE = 50


def _trouble(experiment: Experiment, now: Snapshot) -> str | None:
    """What holds the network back, if anything does."""
    settings, hidden = experiment.settings, now.network.layers[:-1]
    if not hidden:
        return words.NO_HIDDEN_LAYER
    if hidden[0].g is LINEAR:
        return words.LINEAR
    if not all(block.on.any() for block in now.blocks):
        return words.LAYER_OFF
    if hidden[0].g.yes_or_no:
        return words.NO_SLOPE
    if not any(block.w.any() for block in now.blocks) and hidden[0].g(0.0) == 0:
        return words.ALL_ZERO
    if now.has_twins:
        return words.TWINS
    if any(dead.any() for dead in now.dead):
        return words.DEAD
    if now.steps < PATIENCE * experiment.run.per_pass:
        return None
    earlier = experiment.snapshot_of(*experiment.run.history(now.steps)[-HISTORY - 1][:2]).training.loss
    first, _ = experiment.losses_before(now.steps)[0]
    # A loss that leaps about may well be lower than a little while ago, and yet no better than at the start.
    gain = 1 - (now.training.loss or 0) / min(earlier or 1, first or 1)
    if gain > 0.01 or any(edit.at > now.steps - HISTORY * experiment.run.per_pass for edit in experiment.edits):
        return None
    if settings.eta >= 1:
        return words.JUMPING
    if settings.decay >= 0.01:
        return words.DECAYED
    # A sigmoid passes on at most a quarter of each error.
    return words.CRAWLING if settings.eta <= (0.1 if hidden[0].g is SIGMOID else 0.01) else words.STUCK


def commentary(experiment: Experiment, now: Snapshot) -> str:
    training, held_out = now.training.fit or 0, now.held_out.fit
    if experiment.run.diverged and now.steps == experiment.run.end:
        return words.DIVERGED.format(eta=number(experiment.settings.eta, 3))
    has_classes = now.examples.has_classes
    if now.steps and held_out is not None and training - held_out >= GAP and training >= GOOD - GAP:
        sentence = words.OVERFITTED
    elif training < GOOD:
        sentence = _trouble(experiment, now) or (words.LEARNING if now.steps else words.UNTRAINED)
    elif any(dead.any() for dead in now.dead) and not now.network.layers[0].g.yes_or_no:
        sentence = words.DEAD
    elif experiment.settings.layers:
        sentence = words.PARTED if has_classes else words.FITTED
    else:
        sentence = words.PARTED_ALONE if has_classes else words.FITTED_ALONE
    if any(edit.at == now.steps for edit in experiment.edits) and sentence in (words.LEARNING, words.UNTRAINED):
        sentence = words.EDITED
    show = partial(percent, digits=1) if has_classes else partial(number, digits=3)
    dead = sum(int(dead.sum()) for dead in now.dead)
    return sentence.format(training=show(training), held_out=show(held_out or 0), dead=dead)
