import csv

from neuronlab.course import links
from tests.browser.lab import PHONE
from tests.browser.test_every_page import check_access, load_axe
from tests.browser.test_homework_pages import answer, titled
from tests.classroom import WEEK, as_text_entry, festival, large_class, tried, week, zipped
from tests.homework import PROMPT, mixed_set, record_of


def hand_in(lab, files):
    given = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    lab.frame.get_by_label("Choose files").set_input_files(given)


def wait_for_marks(lab, students):
    lab.frame.locator(f"[data-readout=students]:text-is('{students}')").wait_for()
    lab.frame.locator("[data-action=download_table]:enabled").wait_for()


def give_the_link(lab, link):
    lab.frame.get_by_label("The set’s link").fill(link)
    lab.press("Mark").frame.locator("#hardest li").first.wait_for()


def downloaded(lab, button):
    with lab.page.expect_download() as download:
        lab.button(button).click()
    return list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))


def test_a_mixed_set_goes_round_from_the_teacher_to_the_gradebook(visit):
    homework = mixed_set()
    ada = record_of(homework, "Ada", paper="Nothing.")
    bo_earlier = record_of(homework, "Bø", opening=(), total=(), dot=(10,), missed=True, option=())
    bo = record_of(homework, "Bø", fires=False, dot=(10, 6), missed=True, option=(1, 3))
    cy = record_of(homework, "=Cy", opening=(), total=(8, 7), dot=(10, 3), option=(1, 2), paper="<b>Ties</b>")

    # The fourth student answers in the browser, and only the prediction.
    lab = visit(links.to_item(homework, 3))
    answer(answer(lab, "5"), "6").open(links.to_item(homework, 0))
    lab.box("Your name").fill("Di Wu")
    with lab.page.expect_download() as download:
        lab.frame.locator("[data-action=download_record]").click()
    assert download.value.suggested_filename == "neuronlab-record-Di-Wu.txt"

    submissions = {
        "lovelaceada_101_9001_neuronlab-record-Ada.txt": ada,
        "bergbø_LATE_102_9002_neuronlab-record-Bø.txt": bo.encode("utf-16"),
        "bergbø_LATE_102_9003_neuronlab-record-Bø (1).txt": bo_earlier,
        "youngcy_103_text.html": as_text_entry(cy),
        f"wudi_104_9004_{download.value.suggested_filename}": download.value.path().read_bytes(),
        "poeed_105_9005_essay.txt": "I forgot.",
    }
    hand_in(lab.visit("results"), {"submissions.zip": zipped(submissions)})
    wait_for_marks(lab, 4)
    give_the_link(lab, lab.addresses.site + links.to_item(homework, 0))
    wait_for_marks(lab, 4)
    assert lab.read("unread") == 1
    assert [row.replace("\n", "").split("\t") for row in lab.frame.locator("#marks tbody tr").all_inner_texts()] == [
        ["=Cy", "2", "·", "✗", "✗", "✓", "↻"],
        ["Ada", "5", "✓", "✓", "✓", "✓", "✓"],
        ["Bø late 2 records", "3", "✗", "✓", "↻", "↻", "✗"],
        ["Di Wu", "1", "·", "·", "↻", "·", "·"],
    ]
    assert [" ".join(line.split()) for line in lab.frame.locator("#hardest li").all_inner_texts()[:2]] == [
        "Dot product 3 of 4 wrong 2 answered: 10 1 answered: 5",
        "At the bottom 2 of 3 wrong 2 answered: It grows",
    ]
    assert lab.frame.locator("#papers p").all_inner_texts() == [PROMPT, "<b>Ties</b>", "=Cy", "Nothing.", "Ada"]
    assert downloaded(lab, "Canvas gradebook") == [
        ["Student", "ID", "Section", "Week 3"],
        ["Points Possible", "", "", "5"],
        ["'=Cy", "103", "", "2"],
        ["Ada", "101", "", "5"],
        ["Bø", "102", "", "3"],
        ["Di Wu", "104", "", "1"],
    ]
    load_axe(lab)
    check_access(lab)
    check_access(lab.press("Ada"))
    hardest = lab.frame.locator("#hardest a").first.get_attribute("href")
    titled(lab.open(hardest), "Dot product")


def test_a_folder_is_read_and_nothing_of_it_is_kept(visit, tmp_path):
    (tmp_path / "late").mkdir()
    (tmp_path / "ada.txt").write_text(week("Adaeze", festival("1101"), "Muddy"), "utf-16")
    (tmp_path / "late" / "bo.txt").write_text(week("Bø", predict=tried("4")), "cp1252", errors="replace")
    (tmp_path / "film.mov").write_bytes(bytes(3 * 2**20))
    lab = visit("results.html", "file")
    lab.frame.get_by_label("Choose a folder").set_input_files(tmp_path)
    wait_for_marks(lab, 2)
    assert lab.read("unread") == 1
    assert "film.mov It is far longer than any record" in lab.text
    hand_in(lab, {"class.zip": large_class(120)})
    wait_for_marks(lab, 122)
    give_the_link(lab, links.encode(WEEK))
    wait_for_marks(lab, 122)
    assert downloaded(lab, "Canvas gradebook")[2:5] == [
        ["Adaeze", "", "", "0"],
        ["Bø", "", "", "0"],
        ["Student 0", "1000", "", "2"],
    ]
    box = lab.frame.locator("#demo").bounding_box()
    assert box["y"] + box["height"] <= 720
    lab.page.set_viewport_size(PHONE)
    assert lab.frame.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    kept = lab.frame.evaluate(
        "dispatchEvent(new Event('pagehide')), JSON.stringify([localStorage, sessionStorage, history.state, location])"
    )
    assert not [secret for secret in ("Adaeze", "Muddy", "ada.txt", "class.zip") if secret in kept]
