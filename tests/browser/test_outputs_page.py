def test_the_cost_of_a_probability_by_keyboard(visit):
    lab = visit("outputs.html")
    assert lab.read("loss") == 0.69
    lab.slider("Probability of yes").press("Home")
    assert lab.read("loss") == 4.61
    for _ in range(9):
        lab.slider("Probability of yes").press("ArrowRight")
    assert (lab.read("loss"), lab.fragment) == (2.30, "p=0.1")


def test_each_kind_trains_and_failures_are_named(visit):
    lab = visit("outputs.html")
    for view in ("yesno", "number", "probability", "classes"):
        first = lab.follow(f"view={view}&stage=train").read("loss")
        lab.slider("Steps taken").press("End")
        assert lab.read("loss") < first / 2
    lab.follow("view=number&stage=train&eta=1").press("Run")
    lab.frame.get_by_text("Diverged").wait_for()
    assert "saturated" in lab.follow("view=compare").press("Step").status
