import csv

from neuronlab.course import links
from tests.browser.lab import PHONE
from tests.classroom import WEEK, festival, large_class, tried, week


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
