from dataclasses import replace
from itertools import count
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from neuronlab.course import wording, work
from neuronlab.course.builtin import ALL_EQUAL, BUILT_IN, PIZZA, RUN, STAIRCASE, UMBRELLA
from neuronlab.course.model import Change, Input, Setup
from neuronlab.course.practice import LAST_SEED, another_like
from neuronlab.course.work import Work
from neuronlab.maths import logic

# Sum and output at the start and after each change, worked by hand.
BY_HAND = [
    [(4, 1), (2, 0), (4, 1), (2, 0), (2, 1)],
    [(4, 0), (10, 1), (8, 1), (6, 1), (0, 0)],
    [(4, 0), (4, 1), (2, 0), (0, 0), (0, 1)],
    [(4, 1), (2, 0), (5, 1), (1, 0), (3, 0), (3, 1)],
    [(2, 0), (3, 1), (2, 0), (2, 1), (1, 0), (1, 1)],
]

PICKS = (True, False) * 4


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(work, "now", count(1).__next__)


def design(*w, threshold):
    return Setup((0,) * len(w), w, threshold)


def predicted(*answers, start=None):
    done = start or Work()
    for fires in answers:
        done = work.predict(done, fires)
    return done


def test_the_22_predictions():
    assert [[(setup.sum, setup.fires) for setup in one.setups] for one in BUILT_IN.exercises[:5]] == BY_HAND
    assert sum(len(one.changes) for one in BUILT_IN.exercises) == 22


def test_any_correct_design_passes():
    assert work.is_right(RUN, design(2, 1, 1, threshold=2.5))
    assert work.is_right(RUN, design(0.7, 0.1, 0.2, threshold=0.8))
    assert work.is_right(PIZZA, design(2, -3, 5, threshold=1.5))
    assert not work.is_right(RUN, design(1, 1, 1, threshold=2))


def test_only_the_staircase_cannot_be_done():
    assert [work.is_done(one, Work(impossible=True)) for one in (RUN, PIZZA, STAIRCASE)] == [False, False, True]


def test_a_counterexample_uses_the_words_of_the_story():
    wrong = design(1, 1, 1, threshold=2)
    [x] = logic.mistakes(wrong.neuron, RUN.rule)
    assert wording.counterexample(RUN, wrong, x) == (
        "When the weather is bad, you have company and a track is in reach, the answer should be “Stay in”. "
        "Your neuron says “Run”, because its sum, 2, reaches the threshold, 2."
    )


def test_sentences_and_arithmetic():
    assert wording.arithmetic(UMBRELLA.setups[1]) == "4 × 1 + 3 × 0 + (−2) × 1 = 2 < 3.5"
    assert wording.arithmetic(Setup((1, 1), (0.1, 0.7), 0.8)) == "0.1 × 1 + 0.7 × 1 = 0.8 ≥ 0.8"
    assert wording.change(UMBRELLA, Change("w2", -1)) == "The weight of “Dark clouds” becomes −1."
    assert wording.phrase(Input("Rain"), 0) == "“Rain” is off"


def test_the_four_inequalities_of_the_staircase():
    clash = logic.find_clash(STAIRCASE.rule)
    assert [wording.inequality(x, True) for x in clash.firing] == ["w₂ ≥ θ", "w₁ ≥ θ"]
    assert [wording.inequality(x, False) for x in clash.quiet] == ["0 < θ", "w₁ + w₂ < θ"]
    assert "w₁ + w₂ ≥ 2θ" in wording.contradiction(clash)


def test_the_number_of_hints_does_not_give_the_staircase_away():
    assert {len(wording.hints(one)) for one in (RUN, PIZZA, STAIRCASE)} == {4}
    assert wording.hints(RUN)[-1] == "One answer has weights 2, 1, 1 and threshold 2.5."


def test_a_second_attempt_keeps_the_first_predictions():
    again = predicted(False, start=replace(predicted(True, True, False, True), reached=0))
    assert work.marks(ALL_EQUAL, again.first) == [False, True, True, True]
    assert work.marks(ALL_EQUAL, again.final) == [True] * 4
    assert work.is_done(ALL_EQUAL, again)


def test_a_solved_task_stays_solved():
    claimed = work.claim(RUN, Work(), PICKS)
    assert not work.is_done(RUN, claimed)
    solved = work.answer(RUN, claimed, design(2, 1, 1, threshold=3))
    assert work.is_done(RUN, solved)
    assert solved.tries == 2
    assert work.answer(RUN, solved, design(0, 0, 0, threshold=0)) == work.claim(RUN, solved, PICKS) == solved


def test_the_same_answer_twice_is_one_try():
    wrong = design(1, 1, 1, threshold=2)
    once = work.answer(RUN, Work(), wrong)
    assert work.answer(RUN, once, replace(wrong, x=(0, 1, 1))).tries == 1
    assert work.claim(RUN, work.claim(RUN, once, PICKS), PICKS).tries == 2


def test_merging_takes_the_first_and_the_latest_of_each_prediction(clock):
    home = predicted(True, start=work.explain(ALL_EQUAL, Work(), 9))
    school = predicted(False, True, False, False, start=work.explain(ALL_EQUAL, Work(), 4))
    home = predicted(False, start=home)
    merged = work.merge(ALL_EQUAL, home, school)
    assert (merged.opening, merged.first) == (9, (True, False, False, False))
    assert merged.final == (False, False, False, False)
    assert work.merge(ALL_EQUAL, school, home) == merged


def test_merging_keeps_a_solution_and_the_tries_that_it_took(clock):
    first, second = design(2, 1, 1, threshold=3), design(5, 2, 3, threshold=7)
    home = work.answer(RUN, work.claim(RUN, Work(), PICKS), first)
    school, stuck = work.answer(RUN, Work(), second), work.claim(RUN, Work(tries=8), PICKS)
    for merged in (work.merge(RUN, home, school), work.merge(RUN, school, home)):
        assert (merged.first_design, merged.design, merged.tries) == (first, second, 2)
        assert work.merge(RUN, stuck, merged).design == work.merge(RUN, merged, stuck).design == second


ATTEMPTS = st.lists(st.tuples(st.integers(0, 1), st.sampled_from([True, False, "again", "load"])), max_size=25)


@given(ATTEMPTS)
def test_however_two_machines_are_used_the_latest_predictions_win(attempts):
    machines, latest = [Work(), Work()], {}
    with mock.patch.object(work, "now", count(1).__next__):
        for machine, step in attempts:
            done = machines[machine]
            if step == "load":
                machines[machine] = work.merge(ALL_EQUAL, done, machines[1 - machine])
            elif step == "again" or done.reached == 4:
                machines[machine] = replace(done, reached=0)
            else:
                latest[done.reached], machines[machine] = step, work.predict(done, step)
    merged = work.merge(ALL_EQUAL, *machines)
    assert merged.final == tuple(latest[at] for at in sorted(latest))
    assert work.merge(ALL_EQUAL, merged, merged) == merged


def test_a_version_follows_what_answers_are_judged_by():
    assert replace(RUN, title="Jog", story="Another telling", start=design(1, 0, 0, threshold=1)).version == RUN.version
    assert replace(RUN, rule=PIZZA.rule).version != RUN.version
    assert replace(ALL_EQUAL, start=Setup((0.0, 1.0, 1.0), (2.0, 2.0, 2.0), 3.0)).version == ALL_EQUAL.version
    assert replace(ALL_EQUAL, start=Setup((0, 1, 1), (2, 2, 2), 3.1)).version != ALL_EQUAL.version
    assert replace(ALL_EQUAL, changes=(Change("x1", 0), *ALL_EQUAL.changes[1:])).version != ALL_EQUAL.version


@given(st.lists(st.integers(-10, 10), min_size=2, max_size=5), st.integers(1, LAST_SEED))
def test_practice_predictions_go_both_ways_and_keep_each_sign(w, seed):
    original = replace(
        ALL_EQUAL, inputs=(Input("a"),) * len(w), start=design(*w, threshold=0), changes=(Change("x1", 1),)
    )
    fresh = another_like(original, seed)
    assert {setup.fires for setup in fresh.setups[1:]} == {False, True}
    assert [weight < 0 for weight in fresh.start.w] == [weight < 0 for weight in w]
    assert len(set(fresh.setups)) == len(fresh.setups)


@pytest.mark.parametrize("count", [2, 3, 4, 5])
def test_practice_designs_are_new_and_sometimes_impossible(count):
    longest = Input("n" * 40, "y" * 80, "z" * 80)
    rule = logic.rule_of(design(*[1] * count, threshold=count).neuron)
    original = replace(RUN, inputs=(longest,) * count, start=design(*[0] * count, threshold=1), rule=rule)
    fresh = [another_like(original, seed) for seed in range(1, 31)]
    assert all(one.rule != rule for one in fresh)
    assert {work.is_done(one, Work(impossible=True)) for one in fresh} == {False, True}
