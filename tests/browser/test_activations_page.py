def test_probing_and_comparing_the_functions(visit):
    lab = visit("activations.html#x=0")
    assert (lab.read("output"), lab.read("slope")) == (0.5, 0.25)
    assert [lab.follow(f"x={x}").read("output") for x in (8, 15)] == [0.99966, 0.9999997]

    lab.follow("x=-0.752").press("GELU Language models")
    assert round(lab.read("output"), 3) == -0.170
    lab.frame.get_by_role("checkbox", name="Overlay Tanh").press("Space")
    lab.frame.get_by_role("checkbox", name="f–I curve").press("Space")
    lab.slider("Probe").press("End")
    assert (lab.fragment, lab.problems) == ("g=gelu&overlay=tanh&x=5&cell=1", "")
