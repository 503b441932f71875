import io

import pytest
from PIL import Image
from playwright.sync_api import expect

ORIENTATION, TURN_CLOCKWISE = 0x0112, 6


def lit_from(side, size, kind="png", sideways=False):
    """A picture whose top or bottom half is bright. A camera held sideways stores it turned, with a note."""
    image = Image.new("RGB", size, "black")
    image.paste("white", (0, 0, size[0], size[1] // 2) if side == "top" else (0, size[1] // 2, *size))
    exif, file = Image.Exif(), io.BytesIO()
    if sideways:
        image, exif[ORIENTATION] = image.transpose(Image.Transpose.ROTATE_90), TURN_CLOCKWISE
    image.save(file, kind, exif=exif)
    return file.getvalue()


def payload(name, data, kind="image/png"):
    return {"name": name, "mimeType": kind, "buffer": data}


def trained(lab):
    lab.settle().button("Run").wait_for()
    return lab


def choose_many(lab, count):
    """Makes the files in the page, since handing thousands over one by one is slow."""
    lab.frame.get_by_label("Choose files for set A").evaluate(
        """(input, [bytes, count]) => {
            const chosen = new DataTransfer();
            const data = new Uint8Array(bytes);
            for (let i = 0; i < count; i++) chosen.items.add(new File([data], `${i}.png`, { type: "image/png" }));
            input.files = chosen.files;
            input.dispatchEvent(new Event("change", { bubbles: true }));
        }""",
        [list(lit_from("top", (900, 900))), count],
    )


def test_it_trains_live_and_shows_its_mistakes(visit):
    lab = visit("faces.html#at=0")
    assert lab.read("heldout") == 50
    trained(lab.press("Run"))
    assert lab.read("heldout") >= 94
    assert 0.70 <= lab.read("correlation") <= 0.76

    lab.follow("view=one").frame.get_by_role("button", name="Next mistake").press("Enter")
    assert "That is a mistake" in lab.status
    lab.frame.get_by_label("Try a photo").set_input_files(payload("me.png", lit_from("top", (30, 50))))
    expect(lab.frame.get_by_role("heading", name="Your photo")).to_be_visible(timeout=60_000)

    trained(lab.follow("shuffle=1")).press("Let it memorise")
    assert trained(lab).read("training") > 95
    assert lab.read("heldout") == pytest.approx(50, abs=10)
    assert trained(lab.follow("pictures=digits")).read("heldout") > 90
    assert lab.follow("view=noise").read("heldout") == 94


@pytest.mark.parametrize("setting", ["http", "file"])
def test_it_trains_on_two_sets_of_ones_own(visit, setting, tmp_path):
    folder = tmp_path / "lit above"
    folder.mkdir()
    for index, kind in enumerate(["jpeg", "png", "webp"] * 2):
        (folder / f"{index}.{kind.upper()}").write_bytes(lit_from("top", (60 + 200 * index, 300), kind))
    (folder / "notes.txt").write_text("Not a picture")
    (folder / "cut short.jpg").write_bytes(b"\xff\xd8\xff")
    lab = visit("faces.html#pictures=own", setting)
    lab.frame.get_by_label("Choose a folder for set A").set_input_files(folder)
    lab.frame.get_by_text("Skipped 2").click()
    assert "lit above/cut short.jpg\nlit above/notes.txt" in lab.text

    below = [payload(f"{index}.png", lit_from("bottom", (8, 20 + 2 * index))) for index in range(10)]
    lab.frame.get_by_label("Choose files for set B").set_input_files(below)
    assert trained(lab).read("heldout") == 100
    assert lab.fragment == "pictures=own"

    lab.frame.get_by_label("One picture").check()
    photo = payload("sideways.jpg", lit_from("top", (400, 300), "jpeg", sideways=True), "image/jpeg")
    lab.frame.get_by_label("Try a photo").set_input_files(photo)
    lab.frame.get_by_role("heading", name="Your photo").wait_for()
    assert lab.read("probability") > 0.95


def test_reading_can_be_cancelled_and_too_many_are_refused(visit):
    lab = visit("faces.html#pictures=own")
    choose_many(lab, 5)
    lab.frame.get_by_text("5 pictures", exact=True).wait_for()
    choose_many(lab, 3000)
    lab.frame.get_by_role("progressbar", name="Reading pictures").wait_for()
    lab.press("Cancel")
    assert lab.frame.get_by_role("progressbar", name="Reading pictures").count() == 0
    choose_many(lab, 10_001)
    assert "10,001 pictures, and the limit is 10,000" in lab.problems
    assert "\n5 pictures" in lab.text
