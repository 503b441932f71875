"""Judges the cases that a student picks as proof that one neuron cannot build a rule."""

from functools import lru_cache
from itertools import compress
from typing import Literal

import numpy as np

from neuronlab.core.neuron import Neuron
from neuronlab.maths import logic

# For each case of a rule, whether it is picked.
type Picks = tuple[bool, ...]
type Verdict = Literal["one-sided", "possible", "needless", "clash"]


@lru_cache(maxsize=64)
def judge(rule: logic.Rule, picks: Picks) -> Verdict:
    """A clash is cases that no neuron gets right together, though one does if any of them is left out."""
    x, fires = np.array(list(compress(logic.cases(rule), picks))), np.array(list(compress(rule, picks)))
    if fires.all() or not fires.any():
        return "one-sided"
    count = logic.input_count(rule)
    # No clash has more cases (Kirchberger's theorem).
    if len(x) > count + 2:
        return "needless"
    largest = logic.LARGEST_WEIGHT
    every_neuron = Neuron(np.indices([2 * largest + 1] * count).reshape(count, -1).T - largest)
    sums = every_neuron.weighted_sum(x)

    def can_be_met(kept: np.ndarray) -> bool:
        lowest_firing = sums[kept & fires].min(axis=0, initial=np.inf)
        return bool((sums[kept & ~fires].max(axis=0, initial=-np.inf) < lowest_firing).any())

    if can_be_met(np.full(len(x), True)):
        return "possible"
    return "clash" if all(map(can_be_met, np.eye(len(x)) == 0)) else "needless"


def proof(rule: logic.Rule, picks: Picks) -> logic.Clash | None:
    """The student's own clash if it is two cases against two, or else the shortest."""
    picked = list(compress(zip(logic.cases(rule), rule, strict=True), picks))
    firing, quiet = ([x for x, fires in picked if fires == wanted] for wanted in (True, False))
    if len(firing) == len(quiet) == 2 and (np.add(*firing) == np.add(*quiet)).all():
        return logic.Clash((firing[0], firing[1]), (quiet[0], quiet[1]))
    return logic.find_clash(rule)
