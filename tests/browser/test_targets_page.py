def test_every_toy_trains_in_the_browser(visit):
    lab = visit("targets.html#at=2000")
    lab.press("Run").button("Run").wait_for()
    assert (lab.fragment, lab.read("score") > 90) == ("at=3000", True)
    assert lab.follow("view=hidden&at=3000").read("score") > 20
    assert lab.follow("view=captions&at=3000").read("score") > 90
    assert lab.follow("view=views&at=3000").read("score") > 45
    assert "Collapse: 200 of 200" in lab.follow("view=views&centring=0&at=3000").status


def test_a_text_in_any_script_is_learned_and_its_limits_are_named(visit):
    lab = visit("targets.html#view=word&at=300")
    box = lab.frame.get_by_role("textbox", name="Your text")
    box.fill("猫が好き नमस्ते दुनिया")
    lab.settle().button("Run").wait_for()
    assert lab.read("score") == 100
    box.fill("")
    assert "at least two different words" in lab.status
    assert box.evaluate("box => box === document.activeElement")
    box.fill("a b " * 300)
    assert "at most 1,000 characters" in lab.problems
