import zipfile

import pytest
from playwright.sync_api import expect

from neuronlab.course import links
from neuronlab.course.builtin import BUILT_IN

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
    box("New value in change 1").fill("99")
    box("New value in change 1").press("Enter")
    expect(lab.frame.locator(".outcome")).to_be_hidden()
    box("New value in change 1").fill("2,0")
    box("New value in change 1").press("Enter")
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
        assert "When “Smoke” is on and “Heat” is on, the answer should be “Ring”" in student.press("Check").text
        student.frame.get_by_role("spinbutton", name="Weight 1").fill("2")
        assert "Solved" in student.press("Check").text

    assert "cut short" in student.follow(link.partition("#")[2][:-12]).problems
    assert "1 of 2 done" in student.follow(link.partition("#")[2]).text
    student.visit("teach").frame.get_by_label("Paste its link").fill(code)
    expect(student.settle().frame.get_by_label("Story")).to_have_value(STORY)


def test_a_refusal_is_seen_from_the_foot_of_the_editor(visit):
    lab = visit("teach.html")
    lab.frame.get_by_role("link", name="offline use").scroll_into_view_if_needed()
    lab.frame.get_by_label("Paste its link").fill("not a link")
    expect(lab.frame.get_by_text("your set is unchanged")).to_be_in_viewport()


def title(lab):
    return lab.settle().frame.get_by_label("Title of the set")


@pytest.mark.sample(0)
def test_drafts_outlive_a_reload_reset_the_menu_and_a_second_tab(visit):
    lab = visit("teach.html")
    title(lab).press_sequentially("Week 1")
    lab.press("Add an exercise").press("Add an exercise").page.reload()
    exercises = lab.frame.locator(".steps button")
    lab.live().press("Undo")
    expect(exercises).to_have_count(2)
    lab.press("Redo").visit("exercises").visit("teach")
    expect(exercises).to_have_count(3)
    lab.press("Reset").page.reload()
    expect(title(lab.live())).to_have_value("")

    first = lab.page
    lab.page = lab.context.new_page()
    lab.frame = lab.page.main_frame
    expect(title(lab.open("teach.html"))).to_have_value("Week 1")
    title(lab.press("Reset")).fill("Week 2")
    lab.settle()
    lab.page, lab.frame = first, first.main_frame
    first.bring_to_front()
    title(lab).fill("Week 3")
    expect(lab.frame.locator("[data-action=open_draft]")).to_have_count(3)
    lab.press("Week 1")
    expect(exercises).to_have_count(3)


def test_nothing_can_be_typed_until_the_links_set_is_shown(visit):
    lab, link = visit("credits.html", wait=False), f"set={links.encode(BUILT_IN)}"
    release = lab.hold_back("**/assets/snapshot.*")
    lab.open(f"teach.html#{link}", wait=False)
    lab.frame.get_by_label("Story", exact=True).evaluate("box => box.focus()")
    lab.page.keyboard.type("Too early")
    assert lab.state == "loading"
    release()
    assert lab.live().fragment == link
    expect(lab.frame.get_by_label("Story", exact=True)).to_have_value(BUILT_IN.exercises[0].story)


def test_the_editor_fits_a_laptop_with_many_changes_and_takes_a_teachers_own_sentence(visit):
    lab = visit("teach.html")
    for _ in range(5):
        lab.press("Add a change")
    expect(lab.frame.get_by_label("What change 6 sets")).to_be_in_viewport()
    lab.box("Sentence for change 6").fill("Nu er du alene.")
    link = lab.settle().frame.get_by_role("link", name="Try it as a student")
    code = link.get_attribute("href").partition("set=")[2].partition("&")[0]
    assert links.decode(code).items[0].changes[5].sentence == "Nu er du alene."
    assert link.evaluate("(link) => link.getBoundingClientRect().bottom + scrollY") <= 720
