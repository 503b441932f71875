import csv
import io
import json
import zipfile
from base64 import b64decode
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from neuronlab.course import codes, drafts, links, marking, record
from neuronlab.course.answers import NOT_KEPT
from neuronlab.course.builtin import BUILT_IN
from neuronlab.course.coursework import Coursework
from neuronlab.course.demo_task import DemoTask
from neuronlab.course.model import Change
from neuronlab.course.record import Record
from neuronlab.course.tasks import Reach
from neuronlab.demos import perceptron
from neuronlab.demos.results import files
from neuronlab.demos.results.sheet import demo_of
from neuronlab.ui.browser import Browser
from tests.classroom import START, WEEK, as_text_entry, bundled, festival, large_class, tried, week, zipped
from tests.demos.driver import Driver
from tests.demos.test_tasks import LESSONS

SAMPLES = Path(__file__).parents[1] / "samples" / "format-1"
NINE = "w1=2&w2=7&w3=2&x1=0&x2=1&x3=1"
ADA = week("Ada", festival("0101"), "Why a tie?", predict=tried("6"), reach=tried(NINE), choose=tried("2"))
BO = week("Bø", festival("1101", "0101"), predict=tried("4", "6"), reach=tried(START), choose=tried("1"))
CY = week("", festival("11"), predict=tried("4", "5"))
CLASS = {
    "lovelaceada_11_901_neuronlab-record-Ada.txt": ADA,
    "bergbø_LATE_12_902_record.txt": BO.encode("utf-16"),
    "youngcy_13_text.html": as_text_entry(CY),
}


def drop(driver, given):
    return driver.upload("add_records", "records", bundled(given)).work()


def paste(driver, exercises):
    return driver.call("type_link", f"https://example.org/exercises.html#set={links.encode(exercises)}").call("add_set")


def results(given, exercises=WEEK):
    browser = Browser()
    drafts.save(browser, exercises, exercises)
    return drop(Driver("results", address="https://example.org/", stored=browser.stored), given)


def rows(driver):
    return [[cell.text_content() for cell in row] for row in driver.page.xpath("//*[@id='marks']//tbody/tr")]


def lines(driver, pane):
    return [[part.text_content() for part in line] for line in driver.page.xpath(f"//*[@id='{pane}']//li")]


def unread(driver):
    return {line[0].text_content(): line[0].tail for line in driver.page.xpath("//*[@id='unread']//li")}


def downloaded(driver, action):
    *_, (_, _, content) = driver.call(action).state.browser.requests
    return list(csv.reader(io.StringIO(b64decode(content).decode("utf-8-sig"))))


@pytest.mark.parametrize("given", [CLASS, {"submissions.zip": zipped(CLASS)}], ids=["files", "zip"])
def test_verdicts_come_from_the_answers_and_not_from_the_records_claims(given):
    driver = results(given)
    assert (driver.read("students"), driver.read("unread")) == (3, 0)
    assert rows(driver) == [
        ["Ada", "4", "✓", "✓", "✓", "✓"],
        ["Bø late", "2", "↻", "↻", "✗", "✗"],
        ["youngcy", "0", "✗", "✗", "·", "·"],
    ]
    assert lines(driver, "hardest") == [
        ["Festival: all equal: Now you have no company: x₂ becomes 0.", "2 of 3 wrong", "2 answered: Go"],
        ["Sun", "2 of 3 wrong", "2 answered: 4"],
        ["Nine", "1 of 2 wrong", "1 answered: these settings"],
        ["Tie", "1 of 2 wrong", "1 answered: Quiet"],
    ]
    assert driver.page.xpath("//*[@id='hardest']//a/@href")[1] == links.to_item(WEEK, 2)
    assert driver.page.xpath("//a[.='these settings']/@href") == [f"perceptron.html#{START}"]
    assert lines(driver, "papers") == [["Why a tie?", "Ada"]]


@pytest.mark.parametrize(("rule", "points"), [("right", "420"), ("first", "400"), ("done", "441")])
def test_the_gradebook_has_canvass_header_and_ids(rule, points):
    assert downloaded(results(CLASS).set(points=rule), "download_gradebook") == [
        ["Student", "ID", "Section", "Week 3"],
        ["Points Possible", "", "", "4"],
        ["Ada", "11", "", points[0]],
        ["Bø", "12", "", points[1]],
        ["youngcy", "13", "", points[2]],
    ]


def test_a_hard_change_links_to_the_neuron_as_it_then_stood():
    (link,) = results({"a.txt": week("A", festival("0111"))}).page.xpath("//*[@id='hardest']//a/@href")
    state = Driver("exercises", link.partition("#")[2]).state
    assert (state.x1, state.x2, state.x3, state.task.changes) == (1, 0, 1, (Change("x3", 0),))


def test_an_unknown_set_is_marked_once_its_link_is_given():
    driver = drop(Driver("results"), CLASS)
    assert driver.read("students") == 3
    assert "To mark “Week 3”, paste the link" in driver.text
    assert lines(driver, "papers") == [["Why a tie?", "Ada"]]
    assert "Nothing is marked yet" in driver.call("download_gradebook").problems[0]
    assert "none of these records belongs to it" in paste(driver, BUILT_IN).problems[0]
    assert "was not opened" in driver.call("type_link", "nonsense").call("add_set").problems[0]
    assert rows(paste(driver, WEEK).work()) == rows(results(CLASS))
    assert rows(driver.restart().work()) == rows(results(CLASS))


def test_records_of_the_first_release_find_their_sets():
    given = {file.name: file.read_bytes() for file in (SAMPLES / "progress").glob("*.txt")}
    driver = drop(Driver("results"), given | {"other.txt": (SAMPLES / "record-format-1.txt").read_bytes()})
    assert (driver.read("students"), driver.read("unread")) == (2, 0)
    assert rows(driver)[0] == ["A student", "3", "↻", "·", "·", "·", "·", "↻", "·", "↻"]
    for about in json.loads((SAMPLES / "progress" / "sets.json").read_text()).values():
        if about["link"]:
            assert not paste(driver, links.decode(about["link"].removeprefix("set="))).work().problems
    assert sorted((sheet.title, len(sheet.students)) for sheet in driver.state.sheets if sheet.columns) == [
        (BUILT_IN.title, 2),
        ("My exercises", 1),
        ("My exercises", 1),
        ("Week 2", 1),
    ]
    assert len(set(downloaded(driver, "download_gradebook")[0])) == 3 + 4


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16-le", "utf-16-be", "cp1252", "mac_roman", "cp932"])
def test_another_encoding_changes_nothing(encoding):
    saved = BO.replace("\n", "\r\n").encode(encoding, errors="replace")
    assert rows(results({"record.txt": saved})) == [["Bø", "2", "↻", "↻", "✗", "✗"]]


@pytest.mark.parametrize("order", [1, -1])
def test_a_record_handed_in_twice_keeps_its_first_answer_and_its_latest(order):
    twice = [("a_7_1_r.txt", week("Al", predict=tried("4"))), ("r (1).txt", week("AL ", predict=tried("6", at=200)))]
    driver = results(dict(twice[::order]) | {"copy.txt": CY, "copy (1).txt": CY})
    assert [row[1:] for row in rows(driver)] == [["1", "·", "↻", "·", "·"], ["0", "✗", "✗", "·", "·"]]
    assert rows(driver)[0][0].endswith("2 records")


def test_namesakes_in_canvas_stay_apart_and_anonymous_students_have_no_id():
    driver = results({"a_1_5_r.txt": ADA, "a_2_6_r.txt": ADA, "LATE_anon_x7Yz_text.html": as_text_entry(CY)})
    assert [row[:3] for row in downloaded(driver, "download_table")[1:]] == [
        ["Ada", "1", ""],
        ["Ada", "2", ""],
        ["anon_x7Yz", "", "yes"],
    ]


def test_one_text_may_hold_records_of_two_sets():
    driver = results({"both.txt": ADA + record.write(BUILT_IN, Record(festival("0101"), "Ada"))})
    assert driver.read("students") == 1
    assert downloaded(driver, "download_gradebook")[1:] == [
        ["Points Possible", "", "", "4", "8"],
        ["Ada", "", "", "4", "1"],
    ]


def test_each_bad_file_is_listed_with_its_cause_and_spoils_nothing():
    bad = {
        "empty.txt": ("", "It is empty."),
        "essay.txt": ("Dear teacher", "not a record"),
        "cut.txt": (ADA[:-40], "cut short"),
        "changed.txt": (ADA.replace("\n1.eN", "\n1.AA"), "damaged"),
        "future.txt": (ADA.replace("\n1.eN", "\n9.eN"), "format 9"),
        "scan.pdf": (b"%PDF-1.7\n", "not plain text"),
        "photo.png": (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not plain text"),
        "long.txt": ("a" * (record.LONGEST + 1), "limit is 2 MB"),
        "inner.zip": (zipped(CLASS), "zip inside a zip"),
    }
    inside = CLASS | {name: content for name, (content, _) in bad.items()} | {"__MACOSX/._a": "x", "folder/": ""}
    driver = results({"all.zip": zipped(inside), "broken.zip": "PK"})
    assert rows(driver) == rows(results(CLASS))
    assert driver.read("unread") == len(unread(driver)) == len(bad) + 1
    assert [name for name, (_, cause) in bad.items() if cause not in unread(driver)[name]] == []


def test_a_zip_past_a_limit_is_refused_before_it_is_unpacked(monkeypatch):
    driver = results(CLASS)
    monkeypatch.setattr(files, "MOST_UNPACKED", 1)
    bomb, crowd = zipped({"a.txt": bytes(files.MB + 1)}), zipped(dict.fromkeys(map(str, range(5001)), ""))
    monkeypatch.setattr(zipfile.ZipFile, "open", None)
    for data, cause in [
        (bundled({"bomb.zip": bomb}), "Unpacked, it is larger than 1 MB"),
        (bundled({"crowd.zip": crowd}), "more than 5,000 files"),
        (b'[["large.zip", 60000000, 0]]\n', "larger than 50 MB"),
    ]:
        assert cause in driver.upload("add_records", "zip", data).problems[0]
        assert driver.read("students") == 3


def test_the_courses_record_is_judged_by_its_demos_and_code_is_only_shown(tmp_path):
    task = next(task for task in perceptron.TASKS if type(task).__name__ == "Explain")
    mistake, code = next(iter(task.mistakes)), f"open({str(tmp_path / 'ran')!r}, 'w')  # <b>"
    work = Coursework({f"perceptron/{task.name}/0": tried(mistake), "code/sum/0": tried("right")}, {"code/sum": code})
    driver = results({"record.txt": record.write(BUILT_IN, Record(name="Di", lessons=work))})
    assert [cell for cell in rows(driver)[0] if cell != "·"] == ["Di", "1", "✗", "✓?"]
    assert lines(driver, "hardest")[0][2] == f"1 answered: {task.mistakes[mistake].belief.replace('*', '')}"
    assert driver.page.xpath("//*[@id='hardest']//a/@href") == [f"perceptron.html#task={task.name}"]
    assert driver.call("show_student", 0).page.xpath("//pre/text()") == [code]
    assert not (tmp_path / "ran").exists()


GOALS = [(slug, task) for slug, tasks in LESSONS.items() for task in tasks if isinstance(task, Reach)]


@pytest.mark.parametrize(("slug", "task"), GOALS, ids=[f"{slug}-{task.name}" for slug, task in GOALS])
def test_a_goal_that_was_reached_is_confirmed_and_other_settings_break_nothing(slug, task):
    student = Driver(slug, f"task={task.name}")
    reached = student.call("choose", student.app.guide.fill(task.one_way)).work().app.guide.answers
    item = DemoTask(page=slug, kind="lesson", name=task.name, title=task.title)
    for answers in (tried(""), tried("w1=1"), tried(student.state.link().partition("&")[0]), reached):
        (question,) = marking.checked(marking.of_task(item, answers, ""), demo_of(slug)).questions
    assert (question.latest.is_right, question.latest.is_claimed) == (True, False)
    assert marking.checked(marking.of_task(item, tried(NOT_KEPT), ""), demo_of(slug)).questions[0].latest.is_claimed


def test_names_and_papers_stay_text_and_nothing_is_kept():
    name, paper = "=1+1<img src=x>", "@SUM(A1)\n<script>;=2"
    driver = results({"-secret.txt": week(name, paper=paper, predict=tried("<i>"))})
    assert not driver.page.xpath("//img | //script | //i")
    assert lines(driver, "papers") == [[paper, name]]
    assert not driver.state.browser.requests
    assert driver.state.link() == ""
    assert driver.app.work.write()["memo"] == {}
    (row,) = downloaded(driver, "download_table")[1:]
    assert (row[0], row[4], row[-1]) == (f"'{name}", "'-secret.txt", "'@SUM(A1)\n<script>;'=2")
    assert downloaded(driver, "download_gradebook")[2][0] == f"'{name}"


def test_records_add_up_and_undo_and_reset_take_them_away():
    driver = drop(results({"a.txt": ADA}), {"b.txt": BO, "a.txt": ADA})
    assert [row[0] for row in rows(driver)] == ["Ada", "Bø"]
    assert driver.call("undo").work().read("students") == 1
    assert driver.call("reset").work().read("students") == 0
    assert driver.call("undo").work().read("students") == 1


def test_a_large_class_is_shown_a_hundred_at_a_time():
    driver = results({"class.zip": large_class(150)})
    assert (driver.read("students"), len(rows(driver)), len(rows(driver.call("show_rows", 100)))) == (150, 100, 50)
    # Only those whose number leaves 6 when divided by 9 are right, and there are 16 of them.
    assert lines(driver, "hardest")[0][:2] == ["Sun", "134 of 150 wrong"]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=5,
)


def places(content):
    for key in content if isinstance(content, dict) else range(len(content)) if isinstance(content, list) else ():
        yield content, key
        yield from places(content[key])


@settings(max_examples=60)
@given(st.data(), JSON)
def test_an_edited_record_is_read_or_listed(data, value):
    content = record.content_in(ADA)
    owner, key = data.draw(st.sampled_from(list(places(content))))
    owner[key] = value
    driver = results({"a_1_1_a.txt": f"{record.BEGIN}{codes.pack(content)}{record.END}", "b_2_2_b.txt": BO})
    assert driver.read("students") + driver.read("unread") == 2


@pytest.mark.parametrize(
    ("name", "part"), [("", ""), ("Zoë O'Neil", "-Zoë-O-Neil"), ("../a_1_2/b:", "-a-1-2-b"), ("प्रिया 李", "-प्रिया-李")]
)
def test_a_downloaded_record_carries_the_students_name(name, part):
    *_, (_, filename, _) = Driver("record").call("sign", name).call("download_record").state.browser.requests
    assert filename == f"neuronlab-record{part}.txt"


@pytest.mark.parametrize("name", ["2027_01_15_{}.txt", "week-3_2027_11_5_{}.txt", "record_2027_01_{}.txt"])
def test_a_date_in_a_files_name_is_not_a_canvas_id(name):
    driver = results({name.format("a"): ADA, name.format("b"): BO, "youngcy_2027_903_2027_01_15.txt": CY})
    assert [row[:2] for row in downloaded(driver, "download_gradebook")[2:]] == [
        ["Ada", ""],
        ["Bø", ""],
        ["youngcy", "2027"],
    ]


def test_a_set_edited_since_can_be_marked_as_it_was_handed_out():
    driver, box = results(CLASS, replace(WEEK, items=WEEK.items[:-1])), "//*[@data-action='type_link']"
    assert ("not counted" in driver.text, len(driver.page.xpath(box))) == (True, 1)
    assert rows(paste(driver, WEEK).work()) == rows(results(CLASS))
    assert ("not counted" in driver.text, len(driver.page.xpath(box))) == (False, 0)
