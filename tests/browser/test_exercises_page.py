from playwright.sync_api import expect

# The opening sum, then the sum and the output after each change.
RESULTS = {
    1: (4, [(2, 0), (4, 1), (2, 0), (2, 1)]),
    2: (4, [(10, 1), (8, 1), (6, 1), (0, 0)]),
    3: (4, [(4, 1), (2, 0), (0, 0), (0, 1)]),
    4: (4, [(2, 0), (5, 1), (1, 0), (3, 0), (3, 1)]),
    5: (2, [(3, 1), (2, 0), (2, 1), (1, 0), (1, 1)]),
}


def keys(lab, *pressed):
    """Wherever the page has left the focus."""
    for key in pressed:
        lab.page.keyboard.press(key)
    return lab.settle()


def explain(lab, total):
    lab.frame.get_by_label("The weighted sum").press_sequentially(str(total))
    return keys(lab, "Tab", "Enter")


def design(lab, *w, threshold):
    for name, value in (*((f"Weight {i}", weight) for i, weight in enumerate(w, 1)), ("Threshold", threshold)):
        box = lab.frame.get_by_role("spinbutton", name=name)
        box.press("ControlOrMeta+a")
        box.press_sequentially(str(value))
    return lab.press("Check")


def open_record(lab):
    lab.frame.locator("#more > summary").press("Enter")
    return lab.frame.get_by_role("textbox", name="Record to hand in")


def test_all_eight_by_keyboard_and_the_record_on_another_machine(visit):
    lab = visit("exercises.html")
    for opening, results in RESULTS.values():
        assert "Right." in explain(lab, opening).status
        for step, (total, output) in enumerate(results):
            keys(lab, "Enter")
            assert lab.frame.locator("[data-readout]").count() == 0
            said = output if step else 1 - output
            keys(lab, *["Tab"] * (1 + said), "Enter")
            keys(lab, "Enter")
            assert (lab.read("sum"), lab.read("output")) == (total, output)
            assert ("Right." if step else "You said") in lab.status
        assert f"{len(results) - 1} of {len(results)} right first time" in keys(lab, "Enter").status
        lab.press("Next exercise")

    assert "When the weather is bad, you have company and a track" in design(lab, 1, 1, 1, threshold=2).status
    assert "Solved" in design(lab, 2, 1, 1, threshold=2.5).status
    assert "It can be done" in lab.press("Next exercise").press("This cannot be done").status
    assert "Hunger alone" in lab.press("Hint").text
    assert "Solved" in design(lab, 2, -3, 5, threshold=1.5).status
    assert "the answer should be “Light off”" in design(lab.press("Next exercise"), 1, 1, threshold=1).status
    assert "w₁ + w₂ < 2θ" in lab.press("This cannot be done").status
    assert "With 2 hidden neurons" in lab.press("The way out").status

    lab.page.reload()
    assert "8 of 8 done" in lab.live().text
    open_record(lab)
    lab.frame.get_by_label("Minute paper").fill("Why <b>θ</b>?")
    with lab.page.expect_download() as download:
        lab.press("Download the record")

    other = visit("exercises.html", "file")
    shown = open_record(other)
    other.frame.get_by_label("Load a record file").set_input_files(download.value.path())
    expect(shown).to_have_value(download.value.path().read_text(encoding="utf-8"), timeout=60_000)
    assert "Why <b>θ</b>?" in shown.input_value()
    assert "8 of 8 done" in other.text


def test_two_tabs_keep_each_others_work(visit):
    lab = visit("exercises.html#exercise=6")
    first = lab.page
    lab.page = lab.context.new_page()
    lab.frame = lab.page.main_frame
    lab.open("exercises.html#exercise=8").press("This cannot be done")
    lab.page, lab.frame = first, first.main_frame
    first.bring_to_front()
    design(lab, 2, 1, 1, threshold=3)
    for tab in lab.context.pages:
        tab.bring_to_front()
        tab.get_by_text("2 of 8 done").wait_for()


def test_one_exercise_embedded_where_storage_throws(visit):
    lab = visit("exercises.html#exercise=2&embed=1&hide=exercise", "frame")
    assert "Progress is not being kept" in lab.text
    expect(lab.frame.get_by_role("group", name="Exercises")).to_be_hidden()
    assert "Not 10" in explain(lab, 10).status
    lab.press("Next").press("Go (1)")
    lab.slider("Input 1").press("ArrowRight")
    assert lab.read("sum") == 10
    assert "First: Go (right)" in open_record(lab).input_value()
    assert "practice 1" in lab.press("Another like this").text
