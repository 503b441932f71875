"""Chooses the sentences that say what just happened, and what will."""

from neuronlab.core import activations
from neuronlab.demos.training import words
from neuronlab.demos.training.experiment import Experiment
from neuronlab.demos.training.learner import Learner, Snapshot, Update
from neuronlab.ui.numbers import in_full, number, vector


def commentary(experiment: Experiment, snapshots: list[Snapshot], looks_ahead: bool = True) -> str:
    ended = [snapshot for snapshot in snapshots if snapshot.has_ended]
    going = [snapshot for snapshot in snapshots if not snapshot.has_ended]
    diverged = [snapshot for snapshot in ended if snapshot.learner.run.diverged]
    starts = experiment.settings.rule == "starts"
    warning = next((_say(words.OVERSHOOTS, each.learner) for each in going if each.learner.overshoots), "")
    if diverged:
        learner = diverged[0].learner
        return _say(words.DIVERGED if learner.overshoots else words.RAN_AWAY, learner, seen=learner.run.end)
    if starts and not going:
        return words.ALL_STOPPED
    if ended and not starts:
        stopped = _say(words.STOPPED, ended[0].learner, passes=ended[0].passes)
        return f"{stopped} {warning or words.OTHERS_GO_ON}" if going else stopped
    if not looks_ahead:
        return _event(going, starts) if going[0].weights.any() or going[0].update else words.FIRST_STEP
    return f"{_event(going, starts)} {warning or _outlook(experiment)}"


def next_example(snapshot: Snapshot) -> str:
    place, label = snapshot.upcoming
    return words.UPCOMING.format(shape=words.SHAPES[label], place=vector(place))


def _say(sentence: str, learner: Learner, **gaps: object) -> str:
    return sentence.format(rule=learner.rule.subject or learner.rule.label, eta=in_full(learner.eta), **gaps)


def _event(going: list[Snapshot], starts: bool) -> str:
    first, update = going[0], going[0].update
    if update is None:
        return words.NOTHING_LEARNED if first.weights.any() else words.NO_BOUNDARY
    updates = [snapshot.update for snapshot in going if snapshot.update]
    if starts and len(going) > 1:
        sentence = words.STARTS_WRONG[sum(each.mistake for each in updates)]
    else:
        sentence = _mistake(update) if update.mistake else _right_answer(*updates)
    shape, place = words.SHAPES[update.label], vector(update.x[:2])
    return _say(sentence, first.learner, shape=shape, place=place, target=number(update.y))


def _mistake(update: Update) -> str:
    if abs(update.z) <= activations.TIE:
        return words.TIE
    if not update.x[:-1].any():
        return words.WRONG_AT_ORIGIN
    if not update.error:
        return words.WRONG_AND_STILL
    return words.MOVED_TOWARDS if update.error > 0 else words.MOVED_AWAY


def _right_answer(update: Update, *others: Update) -> str:
    if abs(update.error) > activations.TIE:
        return words.ADJUSTED
    return words.OTHERS_ADJUSTED if others and all(other.error for other in others) else words.STOOD_STILL


def _outlook(experiment: Experiment) -> str:
    rule = experiment.learners[0].rule
    boundary = "curve" if experiment.settings.product else "line" if experiment.has_bias else "origin"
    if experiment.separation is None:
        return (words.NEVER_STOPS if rule.needs_mistakes else words.NEVER_RIGHT)[boundary]
    return words.WILL_STOP[boundary] if rule.needs_mistakes else rule.outlook
