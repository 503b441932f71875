import csv
import io
import subprocess
import sys

import openpyxl
import pytest

HEADER = ["Größe", "Länge", "kind"]
ROWS = [[1.5 + i % 2 + i * 7 % 11 / 8, 3100 + i * 37 % 101, ["grün", "weiß"][i % 2]] for i in range(60)]
TEXT = "Pets\n" + "".join(";".join(map(str, row)).replace(".", ",") + "\n" for row in [HEADER, *ROWS, [1, "?", "grün"]])


def upload(lab, name, data):
    lab.frame.locator("input[type=file]").set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})


def trained_on(lab, rows):
    lab.frame.locator(f"[data-readout=rows]:text-is('{rows}')").wait_for()
    lab.frame.locator(".results:not(.stale) [data-readout=shuffled]").wait_for()


def download(lab, label):
    with lab.page.expect_download() as started:
        lab.press(label)
    return started.value.path()


@pytest.mark.parametrize("setting", ["http", "file"])
@pytest.mark.sample(1)
def test_upload_train_and_download(visit, setting):
    lab = visit("data.html", setting)
    upload(lab, "pets.csv", TEXT.encode("cp1252"))
    trained_on(lab, 60)
    assert "Größe" in lab.text
    assert "1 skipped" in lab.text
    assert lab.fragment == "table=own"

    weights = list(csv.reader(download(lab, "Weights").read_text("utf-8-sig").splitlines()))[1:]
    predictions = csv.DictReader(download(lab, "Predictions").read_text("utf-8-sig").splitlines())
    right = [row["kind"] == row["predicted"] for row in predictions if row["set"] == "held out"]
    assert 100 * sum(right) / len(right) == pytest.approx(lab.read("heldout"), abs=0.05)
    output = subprocess.run([sys.executable, download(lab, "NumPy script")], capture_output=True, text=True, check=True)
    *printed, score = [float(line.rpartition(": ")[2]) for line in output.stdout.splitlines()]
    assert printed == pytest.approx([float(row[1]) for row in weights])
    assert 100 * score == pytest.approx(lab.read("heldout"), abs=0.05)
    lab.press("Share")
    assert "never holds your table" in lab.text


def test_workbooks_pasting_encodings_and_refusals(visit):
    lab = visit("data.html")
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in [["Pets"], ["Weighed by", "Kim"], ["Year", 2024]]:
        book.active.append(row)
    sheet = book.create_sheet("Data")
    for row in [HEADER, *ROWS[:50]]:
        sheet.append(row)
    book.save(saved)
    upload(lab, "pets.xlsx", saved.getvalue())
    trained_on(lab, 50)

    lab.frame.get_by_label("or paste cells").evaluate(
        """(box, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        "\n".join("\t".join(map(str, row)) for row in [HEADER, *ROWS[:40]]),
    )
    trained_on(lab, 40)

    upload(lab, "cut.xlsx", saved.getvalue()[:-99])
    lab.frame.get_by_text("The file is damaged").wait_for()
    assert lab.read("rows") == 40

    files = lab.frame.evaluate_handle(
        "(text) => { const data = new DataTransfer(); data.items.add(new File([text], 'dropped.csv')); return data; }",
        "\n".join(",".join(map(str, row)) for row in [HEADER, *ROWS[:30]]),
    )
    lab.frame.locator("#results").dispatch_event("drop", {"dataTransfer": files})
    trained_on(lab, 30)

    upload(lab, "wide.txt", TEXT.encode("utf-16"))
    trained_on(lab, 60)
    for words, encoding in [
        ("身高 体重 男性 女性", "gb18030"),
        ("体長 重さ ねこ いぬ", "cp932"),
        ("길이 무게 고양이 강아지", "cp949"),
        ("Рост Масса кошка собака", "cp1251"),
    ]:
        text = TEXT
        for ours, theirs in zip(("Größe", "Länge", "grün", "weiß"), words.split(), strict=True):
            text = text.replace(ours, theirs)
        upload(lab, "pets.csv", text.encode(encoding))
        lab.frame.get_by_role("checkbox", name=words.split()[0]).wait_for()
    lab.frame.get_by_role("radio", name="Table").check()
    lab.frame.get_by_label("Encoding").select_option("mac_roman")
    lab.frame.get_by_role("checkbox", name="Рост".encode("cp1251").decode("mac_roman")).wait_for()
    assert lab.frame.get_by_label("Header").evaluate("menu => menu.selectedOptions[0].text") == "line 2 (found)"


@pytest.mark.sample(0)
def test_choices_outlive_a_reload_and_typed_rows_can_be_undone(visit):
    lab = visit("data.html")
    lab.frame.get_by_label("or paste cells").press_sequentially("x y\n1 2\n2 4\n4 8\n5 10\n7 14\n9 18")
    lab.press("Read these rows")
    trained_on(lab, 6)
    upload(lab, "pets.csv", TEXT.encode())
    trained_on(lab, 60)
    lab.press("Undo")
    trained_on(lab, 6)
    lab.press("Redo")
    trained_on(lab, 60)

    lab.frame.get_by_role("checkbox", name="Länge").uncheck()
    trained_on(lab, 61)
    lab.page.on("dialog", lambda dialog: dialog.accept())
    lab.page.reload()
    lab.frame.get_by_text("Drop a table here").wait_for()
    upload(lab, "pets.csv", TEXT.encode())
    trained_on(lab, 61)
