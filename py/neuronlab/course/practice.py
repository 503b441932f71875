"""Fresh problems in the manner of an exercise. Links and records name them by seed, so the draws must never change."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache

from neuronlab.core.chance import Chance
from neuronlab.course import identity, wording, words
from neuronlab.course.model import Change, Exercise, Setup
from neuronlab.maths import logic

LAST_SEED = 99
CHANGES = 4
LOOK_AHEAD = 30


@lru_cache(maxsize=256)
def another_like(exercise: Exercise, seed: int) -> Exercise:
    """Seed 0 is the exercise itself."""
    if seed == 0:
        return exercise
    chance = Chance(identity.seed(exercise.identity) * 1000 + seed)
    fresh = replace(exercise, title=words.PRACTICE.format(seed=seed), hints=(), lesson="")
    return _new_changes(fresh, chance) if exercise.changes else _new_rule(fresh, chance)


def next_seed(exercise: Exercise, present: int, begun: Collection[int]) -> int:
    """A problem that is new to the student. Where there are too few of those, one that they have not just seen."""
    seeds = [(present + ahead) % LAST_SEED + 1 for ahead in range(LAST_SEED)]
    seeds.sort(key=lambda seed: seed in begun)
    for seen in ({0, *begun, *range(present + 1)}, {0, present}):
        versions = {another_like(exercise, seed).version for seed in seen}
        for seed in seeds[:LOOK_AHEAD]:
            if another_like(exercise, seed).version not in versions:
                return seed
    return seeds[0]


def _pick[T](chance: Chance, options: Sequence[T]) -> T:
    return options[int(chance.integers(1, len(options))[0])]


def _new_changes(exercise: Exercise, chance: Chance) -> Exercise:
    count = len(exercise.inputs)
    while True:
        # Each weight keeps its sign, so that the story still makes sense.
        w = tuple(_pick(chance, range(1, 7)) * (-1 if weight < 0 else 1) for weight in exercise.start.w)
        thresholds = [half / 2 for half in range(2 * max(-6, min(0, sum(w))) - 2, 2 * min(12, max(0, sum(w)) + 2))]
        start = setup = Setup(tuple(_pick(chance, (0, 1)) for _ in w), w, _pick(chance, thresholds))
        changes = []
        for position in chance.order(count + 1).tolist()[:CHANGES]:
            if position == count:
                changes.append(Change("threshold", _pick(chance, [t for t in thresholds if t != setup.threshold])))
            else:
                changes.append(Change(f"x{position + 1}", 1 - setup.x[position]))
            setup = setup.changed(changes[-1])
        fresh = replace(exercise, story=words.PRACTICE_STORY, start=start, changes=tuple(changes))
        if len({after.fires for after in fresh.setups[1:]}) == 2:
            return fresh


def _new_rule(exercise: Exercise, chance: Chance) -> Exercise:
    count = len(exercise.inputs)
    # Now and then it cannot be done, so that the claim is always worth considering.
    solvable = _pick(chance, (True, True, True, False))
    while True:
        drawn = [_new_condition(chance, count, size) for size in (2, _pick(chance, (1, 2, 3)))]
        rule = tuple(any(logic.meets(x, needs) for needs in drawn) for x in logic.cases(exercise.rule))
        conditions = logic.conditions(rule)
        inputs_used = {position for needs in conditions for position in needs}
        worth_asking = rule != exercise.rule and len(conditions) <= 2 and len(inputs_used) >= min(count, 3)
        if worth_asking and (logic.find_clash(rule) is None) == solvable:
            return replace(exercise, story=wording.new_rule(exercise, conditions), rule=rule)


def _new_condition(chance: Chance, count: int, size: int) -> logic.Condition:
    return {position: _pick(chance, (0, 1, 1)) for position in chance.order(count).tolist()[:size]}
