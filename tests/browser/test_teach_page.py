import zipfile

from playwright.sync_api import expect

SITE = "https://example.org/lab/"
STORY = "Ring for <b>smoke</b> & “heat” together."


def test_a_set_is_written_solved_from_its_link_and_edited_again(visit):
    lab = visit("teach.html")

    def box(label):
        return lab.frame.get_by_label(label, exact=True)

    box("Title of this exercise").press_sequentially("Fire alarm")
    box("Number of inputs").select_option("2")
    for label, text in {
        "Story": STORY,
        "Name of input 1": "Smoke",
        "Name of input 2": "Heat",
        "Word for 1": "Ring",
    }.items():
        box(label).fill(text)
    lab.press("Build a rule")
    lab.frame.get_by_role("checkbox", name="nothing on").press("Space")
    assert "cannot build" in lab.status
    lab.frame.get_by_role("checkbox", name="nothing on").press("Space")
    lab.slider("Weight 1").press("Home")
    assert "can build" in lab.status
    lab.press("Add an exercise")
    box("What change 1 sets").select_option("threshold")
    lab.settle()
    box("New value in change 1").fill("2")
    assert "= 2 ≥ 2: Yes" in lab.text

    box("Public address of the site").fill(SITE)
    with lab.page.expect_download() as download:
        lab.press("Download the cartridge")
    with zipfile.ZipFile(download.value.path()) as archive:
        assert any(b"Fire alarm" in archive.read(name) for name in archive.namelist())
    lab.press("Get the link and embed code")
    link, code = box("Link").input_value(), box("Embed code").input_value()

    for setting in ("http", "file"):
        student = visit(link.removeprefix(SITE), setting)
        assert STORY in student.text
        assert "When “Smoke” is on and “Heat” is on, the answer should be “Ring”" in student.press("Check").status
        student.frame.get_by_role("spinbutton", name="Weight 1").fill("2")
        assert "Solved" in student.press("Check").status

    assert "cut short" in student.follow(link.partition("#")[2][:-12]).problems
    assert "1 of 2 done" in student.follow(link.partition("#")[2]).text
    student.visit("teach").frame.get_by_label("Paste its link").fill(code)
    expect(student.settle().frame.get_by_label("Story")).to_have_value(STORY)


def test_a_refusal_is_seen_from_the_foot_of_the_editor(visit):
    lab = visit("teach.html")
    lab.frame.get_by_role("link", name="offline use").scroll_into_view_if_needed()
    lab.frame.get_by_label("Paste its link").fill("not a link")
    assert "your set is unchanged" in lab.problems
    expect(lab.frame.locator("#problems")).to_be_in_viewport()
