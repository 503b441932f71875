"""Which yes-or-no rules one neuron can build. Every answer comes with evidence that can be checked by hand."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations, combinations_with_replacement, product

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.core.network import Network
from neuronlab.core.neuron import Neuron, input_cases

# The wanted output for each input case, in counting order: XOR is (False, True, True, False).
type Rule = tuple[bool, ...]
type Case = tuple[int, ...]
# What some of the inputs must be, by position; the others do not matter.
type Condition = dict[int, int]

MOST_INPUTS = 5
# Up to five inputs, no rule needs a larger whole-number weight. The tests go through them all.
LARGEST_WEIGHT = 5


def input_count(rule: Rule) -> int:
    count = len(rule).bit_length() - 1
    if not 1 <= count <= MOST_INPUTS or len(rule) != 2**count:
        raise ValueError(f"A rule has 2, 4, 8, 16 or 32 rows, not {len(rule)}.")
    return count


def cases(rule: Rule) -> list[Case]:
    return list(product((0, 1), repeat=input_count(rule)))


def cases_where(rule: Rule, fires: bool) -> list[Case]:
    return [x for x, wanted in zip(cases(rule), rule, strict=True) if wanted == fires]


def rule_of(neuron: Neuron) -> Rule:
    return tuple(neuron.fires(input_cases(len(neuron.w))).tolist())


def mistakes(neuron: Neuron, rule: Rule) -> list[Case]:
    """The cases that the neuron gets wrong. A design is right when there are none."""
    rows = zip(cases(rule), rule_of(neuron), rule, strict=True)
    return [x for x, given, wanted in rows if given != wanted]


@dataclass(frozen=True)
class Clash:
    """Two cases that must fire and two that must not, where both pairs hold the same inputs in all.

    Whatever the weights, the pairs' sums then have the same total. It cannot be both at least 2θ and under 2θ.
    """

    firing: tuple[Case, Case]
    quiet: tuple[Case, Case]

    @property
    def total(self) -> Case:
        """How many times each weight is counted in either pair."""
        return _add(*self.firing)


def _add(first: Case, second: Case) -> Case:
    return tuple(a + b for a, b in zip(first, second, strict=True))


def find_clash(rule: Rule) -> Clash | None:
    """The shortest proof that one neuron cannot build the rule. Up to five inputs, every such rule has one."""
    quiet = {_add(*pair): pair for pair in combinations(cases_where(rule, False), 2)}
    firing = {_add(*pair): pair for pair in combinations(cases_where(rule, True), 2)}
    shared = [total for total in firing if total in quiet]
    if not shared:
        return None
    simplest = min(shared, key=sum)
    return Clash(firing[simplest], quiet[simplest])


@cache
def _rising_weights(count: int) -> Array:
    return np.array(sorted(combinations_with_replacement(range(LARGEST_WEIGHT + 1), count), key=sum))


def find_neuron(rule: Rule) -> Neuron:
    """The smallest whole-number weights that build a rule which has no clash."""
    x, fires = input_cases(input_count(rule)), np.array(rule)
    # How much more often the rule fires with an input on than off gives its weight's sign and rank (Chow's parameters).
    pull = fires @ (2 * x - 1)
    rank = np.argsort(np.argsort(np.abs(pull), kind="stable"))
    candidates = _rising_weights(x.shape[1])[:, rank] * np.sign(pull)
    sums = Neuron(candidates).weighted_sum(x)
    lowest_firing = sums[fires].min(axis=0, initial=np.inf)
    highest_quiet = sums[~fires].max(axis=0, initial=-np.inf)
    best = np.flatnonzero(highest_quiet < lowest_firing)[0]
    threshold = lowest_firing[best] - 0.5 if fires.any() else 0.5
    return Neuron.with_threshold(candidates[best], float(threshold))


def decide(rule: Rule) -> Neuron | Clash:
    """A neuron that builds the rule, or the proof that there is none."""
    return find_clash(rule) or find_neuron(rule)


def meets(x: Case, condition: Condition) -> bool:
    return all(x[position] == value for position, value in condition.items())


def conditions(rule: Rule) -> list[Condition]:
    """The rule as a few conditions: it fires exactly when at least one is met."""
    quiet = cases_where(rule, False)
    found: list[Condition] = []
    for x in reversed(cases_where(rule, True)):
        if any(meets(x, condition) for condition in found):
            continue
        condition = dict(enumerate(x))
        for position in range(len(x)):
            looser = {kept: value for kept, value in condition.items() if kept != position}
            if not any(meets(other, looser) for other in quiet):
                condition = looser
        found.append(condition)
    return found


def two_layers(rule: Rule) -> Network:
    """Builds any rule: one hidden neuron spots each condition, and the output is their OR."""
    needs = conditions(rule)
    w = np.zeros((len(needs), input_count(rule)))
    for row, condition in zip(w, needs, strict=True):
        row[list(condition)] = [2 * value - 1 for value in condition.values()]
    b = [0.5 - sum(condition.values()) for condition in needs]
    return Network([Neuron(w, b), Neuron.with_threshold([1] * len(needs), 0.5)])
