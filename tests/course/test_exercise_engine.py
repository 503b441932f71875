from dataclasses import replace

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
    assert [work.is_right(one, None) for one in (RUN, PIZZA, STAIRCASE)] == [False, False, True]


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
    claimed = work.answer(RUN, Work(), None)
    assert not work.is_done(RUN, claimed)
    solved = work.answer(RUN, claimed, design(2, 1, 1, threshold=3))
    assert work.is_done(RUN, solved)
    assert solved.tries == 2
    assert work.answer(RUN, solved, design(0, 0, 0, threshold=0)) == work.answer(RUN, solved, None) == solved


def test_merging_loses_no_progress():
    merged = work.merge(ALL_EQUAL, predicted(True), replace(predicted(False, True, False), words="why"))
    assert (merged.first, merged.final, merged.words) == ((True, True, False), (False, True, False), "why")
    solved, stuck = Work(design=design(2, 1, 1, threshold=3), tries=1), Work(impossible=True, tries=9)
    assert work.merge(RUN, solved, stuck) == work.merge(RUN, stuck, solved) == solved


def test_rewording_a_story_keeps_its_key_and_new_numbers_do_not():
    assert replace(RUN, story="Another telling", hints=()).key == RUN.key
    assert replace(RUN, start=Setup((0.0, 0.0, 0.0), (0.0, -0.0, 0.0), 1.0)).key == RUN.key
    assert replace(RUN, rule=PIZZA.rule).key != RUN.key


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
    assert {work.is_right(one, None) for one in fresh} == {False, True}
