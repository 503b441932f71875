import re
from base64 import b64decode
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog

from neuronlab.core.neuron import Neuron, input_cases
from neuronlab.course import clash, links
from neuronlab.course.builtin import ALL_EQUAL, RUN
from neuronlab.course.model import Change, ExerciseSet, Input, Setup
from neuronlab.maths import logic
from neuronlab.ui.browser import Upload
from neuronlab.ui.fields import Refused
from tests.demos.driver import Driver
from tests.lessons import run_listings

RECORD = (Path(__file__).parents[1] / "samples/format-1/record-format-1.txt").read_text(encoding="utf-8")
MARKUP = '<img src=x onerror="a">'


def page(link="", **browser):
    return Driver("exercises", link, **browser)


def own(*exercises):
    return f"set={links.encode(ExerciseSet('Mine', exercises))}"


def at_first_change(link="", **browser):
    demo = page(link, **browser)
    return demo.set(sum=demo.state.task.start.sum).call("explain").call("go", 1)


def reloaded(demo):
    return page(demo.state.link(), stored=dict(demo.state.browser.stored))


def verdict(demo):
    return demo.part("[@data-task]").get("data-verdict")


def prove(demo, *rows):
    demo.call("claim_impossible")
    for row in rows:
        demo.call("pick", row, "1")
    return demo.call("check_clash")


def downloaded(demo):
    return b64decode(demo.call("download_record").state.browser.requests[-1][2]).decode()


def test_the_opening_shows_the_output_and_asks_for_the_sum():
    demo = page()
    assert demo.read("output") == 1
    assert 'data-readout="sum"' not in demo.markup
    assert "as one number" in demo.set(sum="four").call("explain").problems[0]
    assert "between" in demo.set(sum="−1e9").call("explain").problems[0]
    assert verdict(demo) == "open"
    assert "one more try" in demo.set(sum=" 6,5").call("explain").text
    assert (verdict(demo), demo.page.xpath("//*[@data-readout='sum']")) == ("wrong", [])
    assert "already" in demo.set(sum=6.5).call("explain").problems[0]
    assert demo.call("go", 1).state.step == 0
    assert "The answer is 4." in reloaded(demo).set(sum=5).call("explain").text
    assert (verdict(demo.set(sum="4,0").call("explain")), demo.read("sum")) == ("right", 4)
    assert "Opening sum: 6.5 (wrong)\n   Second try: 4 (right)" in downloaded(demo)


@pytest.mark.parametrize("link", ["task=4", "task=umbrella", "task=Umbrella.", "exercise=4", "task=4&exercise=1"])
def test_an_exercise_is_a_task(link):
    demo = page(link)
    assert (demo.problems, demo.part("[@data-task]").get("data-task"), verdict(demo)) == ([], "umbrella", "open")


def test_task_links_name_their_faults_and_reach_a_teachers_set():
    assert "no exercise called “pasta”" in page("task=pasta").problems[0]
    assert "no exercise 9" in page("task=9").problems[0]
    assert page("task=run&variant=2").state.link() == "exercise=6&practice=2"
    assert page(f"task=2&{own(ALL_EQUAL, RUN)}").state.task == RUN
    assert not page("task=run", embedded_link="task=run").page.xpath("//*[@data-control='exercise']")


def test_the_menu_leads_to_the_first_unfinished_exercise_but_leaves_work_in_hand():
    demo = at_first_change()
    for step in range(1, 5):
        assert demo.call("continue_lesson").state.exercise == 1
        demo.call("predict", step, True).call("go", step + 1)
    assert page("task=next", stored=demo.state.browser.stored).state.exercise == 2
    assert demo.call("continue_lesson").state.exercise == 2


def test_reset_restarts_an_exercise_and_the_first_answers_stay_on_record():
    demo = at_first_change().call("predict", 1, True).call("reset")
    assert demo.markup.partition("Your record")[0] == page().markup.partition("Your record")[0]
    assert reloaded(demo).text == demo.text
    assert demo.call("undo").state.done.final == (True,)
    demo.call("reset").set(sum=4).call("explain").call("go", 1).call("predict", 1, False)
    assert "First: Go (wrong). Final: Stay home (right)." in downloaded(demo)


def test_reset_restarts_a_design_and_forgets_no_try_or_hint():
    demo = page("exercise=6&w1=1").call("check").call("hint").call("reset")
    assert (verdict(demo), demo.state.w1, "Hint 1" in demo.text) == ("open", 0, False)
    assert verdict(demo.set(w1=2, w2=1, w3=1, threshold=3).call("check")) == "right"
    assert verdict(demo.call("reset")) == "open"
    assert verdict(demo.call("check")) == "wrong"
    assert "Going for a run: solved (tries: 2, hints: 1)" in downloaded(demo)
    assert verdict(prove(page("exercise=8"), 0, 1, 2, 3).call("reset")) == "open"


def test_nothing_depends_on_the_answer_until_it_is_predicted():
    # These two differ only in a weight, which makes the first fire after the change and the second not.
    pages = []
    for weight in (7, 2):
        exercise = replace(ALL_EQUAL, start=Setup((0, 1, 1), (2, 2, weight), 3))
        pages.append(at_first_change(own(exercise)).markup.partition('class="cell"')[2].partition("<tbody>"))
    assert pages[0][0] == pages[1][0]
    assert not [
        part
        for part in pages
        if re.search("data-readout|firing|[≥<] 3|&lt; 3", "".join(part).partition("Your record")[0])
    ]


def test_neither_a_link_nor_a_slider_skips_a_prediction():
    assert page("step=5&x2=0&threshold=9").markup == page().markup
    demo = at_first_change()
    before = demo.markup
    assert demo.set(x2=0, step=3).call("make_change").call("go", 2).markup == before


def test_a_change_can_be_made_with_its_own_slider_alone():
    demo = at_first_change().call("predict", 1, True).set(x1=1)
    assert "Now move x₂ to 0" in demo.text
    demo.set(x2=0)
    assert (demo.read("sum"), demo.read("output")) == (2, 0)
    assert "You said “Go”" in demo.text
    assert reloaded(demo).text == demo.text


def test_a_double_click_commits_one_prediction():
    demo = at_first_change().call("predict", 1, True).call("predict", 1, False).call("go", 2).call("predict", 1, False)
    assert demo.state.done.final == (True,)


def test_trying_again_asks_again_and_keeps_the_first_predictions():
    demo = at_first_change()
    for answers in ((True, True, True, True), (False, True, False, True)):
        for step, fires in enumerate(answers, 1):
            assert "What will the neuron say?" in demo.text
            demo.call("predict", step, fires).call("go", step + 1)
        assert "only counts" in demo.text
        demo.call("try_again")
    assert "2 of 4 right first time, 4 in the end" in downloaded(demo)


def test_a_design_between_the_steps_of_the_sliders_passes():
    demo = page("exercise=6").set(w1=0.55, w2=0.25, w3=0.25, threshold=0.8).call("check")
    assert "Solved: all 8 cases" in demo.text
    assert "You solved this with weights 0.55, 0.25, 0.25" in demo.set(w1=0).text
    assert demo.call("undo").call("reset").call("undo").state.w1 == 0.55


def test_weights_are_kept_as_they_are_moved_for_each_exercise():
    demo = page("exercise=6").set(w1=3, threshold=2).set(exercise=7).set(w2=-4).call("another").set(w3=1.5)
    for link, w in {
        "exercise=6": (3, 0, 0),
        "exercise=7&x1=1": (0, -4, 0),
        "exercise=7&practice=1": (0, 0, 1.5),
    }.items():
        assert page(link, stored=demo.state.browser.stored).state.setup.w == w
    assert demo.set(exercise=6).state.setup == Setup((0, 0, 0), (3, 0, 0), 2)
    assert "Going for a run: not started" in downloaded(demo)


def test_a_link_with_weights_shows_those_and_spares_the_students_own():
    stored = page("exercise=6").set(w1=3).state.browser.stored
    linked = page("exercise=6&w2=5", stored=stored)
    assert (linked.state.setup.w, linked.state.browser.stored) == ((0, 5, 0), stored)


def test_checking_the_same_design_again_is_one_try():
    assert page("exercise=6&w1=1").call("check").call("check").set(x1=0).call("check").state.done.tries == 1


def test_a_second_right_design_is_saved_beside_the_first():
    demo = page("exercise=6&w1=2&w2=1&w3=1&threshold=3").call("check").set(w1=5, threshold=6)
    text = downloaded(page(stored=demo.state.browser.stored))
    assert "solved (tries: 1, hints: 0)" in text
    assert "First solved with: weights 2, 1, 1 and threshold 3 (right)" in text
    assert "Answer: weights 5, 1, 1 and threshold 6 (right)" in text


def test_undo_takes_back_no_answer():
    demo = at_first_change().call("predict", 1, True)
    assert demo.call("undo").call("undo").state.done.first == (True,)


def test_a_verdict_goes_when_the_design_moves_on():
    demo = page("exercise=6&w1=1&w2=1&w3=1&threshold=2").call("check")
    assert "1 of 8 wrong" in demo.text
    assert demo.state.setup.x == (0, 1, 1)
    assert "of 8 wrong" not in demo.set(w1=3).text


def test_hints_come_one_at_a_time():
    demo = page("exercise=7")
    counts = [demo.call("hint").text.count(" of 4. ") for _ in range(5)]
    assert counts == [1, 2, 3, 4, 4]


def test_the_proof_opens_only_to_a_right_claim():
    assert "2θ" not in page("exercise=8&step=1").text
    claimed = page("exercise=8").call("claim_impossible")
    assert (verdict(claimed), "2θ" in claimed.call("go", 1).text) == ("open", False)
    assert "Tick the cases" in claimed.call("check_clash").problems[0]
    assert "same output" in prove(claimed, 1, 2).text
    assert "can get all of these right" in prove(claimed, 0, 1, 2).text
    assert (verdict(claimed), "0 of 8 done" in claimed.text) == ("wrong", True)
    assert "w₁ + w₂ < 2θ" in prove(claimed, 0, 1, 2, 3).text
    assert "staircase light: solved (tries: 3" in downloaded(claimed)
    assert 'href="network.html' in claimed.call("go", 2).markup
    assert verdict(prove(page("exercise=7"), 0, 2, 4, 6)) == "wrong"


@settings(max_examples=40)
@given(st.tuples(*[st.booleans()] * 8), st.sets(st.integers(0, 7), min_size=3, max_size=6))
@example((False, True, True, False, True, False, False, False), {0, 1, 2, 4, 7})
@example((False, True, True, False) * 2, {4, 5, 6, 7})
@example((False, True, True, False) * 2, {0, 4, 5, 6, 7})
def test_a_clash_is_what_a_linear_program_finds_it_to_be(rule, rows):
    def can_be_met(kept):
        demands = [np.append(input_cases(3)[row], -1) * (-1 if rule[row] else 1) for row in kept]
        return linprog([0] * 4, demands, [-1] * len(kept), bounds=(None, None)).success

    is_clash = not can_be_met(rows) and all(can_be_met(rows - {row}) for row in rows)
    assert (clash.judge(rule, tuple(row in rows for row in range(8))) == "clash") == is_clash


@pytest.mark.parametrize("exercise", [1, 5, 6, 8])
def test_practice_problems_do_not_repeat_at_once(exercise):
    demo = page(f"exercise={exercise}")
    seen = [demo.state.task.version, *(demo.call("another").state.task.version for _ in range(12))]
    assert all(one != other for one, other in pairwise(seen))
    assert len(set(seen[:6])) == 6


def test_a_five_input_parity_ends_in_sixteen_hidden_neurons():
    rule = tuple(bool(sum(x) % 2) for x in input_cases(5))
    parity = replace(RUN, inputs=(Input("a"),) * 5, start=Setup((0,) * 5, (0,) * 5, 1), rule=rule)
    assert "With 16 hidden neurons" in prove(page(own(parity)), 0, 1, 2, 3).call("go", 2).text


def test_another_like_this_is_fresh_and_has_a_link():
    demo = page("exercise=6").call("another").call("check")
    assert page("exercise=6&practice=1").state.task == demo.state.task != RUN
    assert demo.call("open_exercise", 6).call("another").state.link() == "exercise=6&practice=2"


def test_share_leaves_the_answers_out():
    demo = page("exercise=6&w1=2", address="https://example.org/lab/").call("share")
    assert "https://example.org/lab/exercises.html#exercise=6</textarea>" in demo.markup
    assert 'title="Going for a run" width' in demo.text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_record_moves_work_to_another_machine(encoding):
    first = at_first_change().call("predict", 1, True).call("write_paper", "Why?")
    text = downloaded(first.call("put_in_words", f"{ALL_EQUAL.identity}-0", "Two beat three"))
    second = page().upload("upload_record", "r.txt", text.encode(encoding, errors="replace"))
    assert downloaded(second) == text
    assert downloaded(second.call("paste_record", text)) == text
    assert second.state.step == 2


@pytest.mark.parametrize(
    ("upload", "cause"),
    [
        (Upload("r.txt", 9, RECORD[:-40].encode()), "cut short"),
        (Upload("r.docx", 9, b"PK\x03\x04\xff"), "not a record"),
        (Upload("r.txt", 10**9, b""), "limit"),
    ],
)
def test_a_bad_record_leaves_progress_alone(upload, cause):
    demo = at_first_change()
    before = dict(demo.state.browser.stored)
    with pytest.raises(Refused, match=cause):
        demo.state.upload_record(upload)
    assert demo.state.browser.stored == before


def test_a_bad_link_is_named():
    assert "cut short" in page(own(RUN)[:-20]).problems[0]
    assert "no exercise 2" in page(own(RUN) + "&exercise=2").problems[0]


@pytest.mark.parametrize("text", ["{", "[]", '{"first": "0000000", "final": "0000000"}', '{"reached": 3}'])
def test_corrupt_storage_is_named_and_the_exercise_starts_afresh(text):
    demo = page(stored={f"work:{ALL_EQUAL.identity}-0": text, "work:junk": "?", "student": "\0" * 999})
    assert "could not be read" in demo.text
    assert "could not be read" not in demo.set(sum=4).call("explain").text


def test_a_teachers_text_stays_text():
    words = {"title": MARKUP, "story": MARKUP, "lesson": MARKUP, "outputs": (MARKUP, MARKUP)}
    inputs = (Input(MARKUP, MARKUP),) * 3
    xor = replace(RUN, inputs=inputs, rule=(False, True, True, False) * 2, hints=(MARKUP,), **words)
    demo = page(own(xor, replace(ALL_EQUAL, inputs=inputs, changes=(Change("w1", 1),), **words)))
    calls = [("hint",), ("check",), ("claim_impossible",), *(("pick", row, "1") for row in range(4))]
    calls += [("check_clash",), ("go", 2), ("open_exercise", 2), ("sign", MARKUP)]
    for call in calls:
        assert "<img" not in demo.call(*call).markup
        assert MARKUP in demo.text


ACTIONS = st.sampled_from(
    [
        (name,)
        for name in ("explain", "make_change", "try_again", "check", "claim_impossible", "hint", "another", "reset")
    ]
    + [("choose", setting) for setting in ("sum=4", "x1=1", "w2=-10", "threshold=20", "x5=1", "step=9")]
    + [("open_exercise", number) for number in (1, 6, 8)]
    + [("pick", 1, "1"), ("check_clash",), ("go", 1), ("go", 2), ("predict", 1, True), ("predict", 2, False)]
)


@settings(max_examples=25)
@given(st.lists(ACTIONS, min_size=10, max_size=25))
def test_a_reload_shows_the_same_after_any_actions(actions):
    demo = page()
    for action in actions:
        demo.call(*action)
    assert reloaded(demo).text == demo.text


def test_the_lessons_listing_judges_as_the_page_does():
    mistakes = run_listings("exercises")["mistakes"]
    for w, threshold in (([2, 1, 1], 2.5), ([1, 1, 1], 2), ([0, 0, 0], 0), ([4, 2, 2], 6)):
        assert mistakes(w, threshold) == logic.mistakes(Neuron.with_threshold(w, threshold), RUN.rule)
    assert (mistakes([2, 1, 1], 2.5), mistakes([1, 1, 1], 2)) == ([], [(0, 1, 1)])
