import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.lab import PHONE
from tests.browser.test_classroom import in_course
from tests.browser.test_memory import python_megabytes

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
    lab.settle().frame.wait_for_function("!document.querySelector('#demo[data-running]')")
    return lab


def choose_many(lab, count, slot="A", side="top", size=900):
    """Makes the files in the page, since handing thousands over one by one is slow."""
    lab.frame.get_by_label(f"Choose files for set {slot}").evaluate(
        """(input, [bytes, count]) => {
            const chosen = new DataTransfer();
            const data = new Uint8Array(bytes);
            for (let i = 0; i < count; i++) chosen.items.add(new File([data], `${i}.png`, { type: "image/png" }));
            input.files = chosen.files;
            input.dispatchEvent(new Event("change", { bubbles: true }));
        }""",
        [list(lit_from(side, (size, size))), count],
    )


def shows(lab, text):
    lab.frame.locator("#demo").get_by_text(text, exact=True).first.wait_for()
    return lab


def folder_of(count, side, folder):
    folder.mkdir(parents=True)
    for index in range(count):
        (folder / f"{index}.png").write_bytes(lit_from(side, (8, 8)))
    return folder


def drop(lab, place, *paths):
    """As from a file manager."""
    place.scroll_into_view_if_needed()
    box, devtools = place.bounding_box(), lab.context.new_cdp_session(lab.page)
    data = {"items": [], "files": [*map(str, paths)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": kind, "x": box["x"] + 4, "y": box["y"] + 4, "data": data})
    return lab


def with_own_work(lab):
    choose_many(lab, 6, "A", "top", 8)
    choose_many(lab, 9, "B", "bottom", 8)
    trained(shows(shows(lab, "6 pictures"), "9 pictures")).slider("Weight decay").press("Home")
    lab.frame.get_by_label("One picture").check()
    lab.frame.get_by_label("Try a photo").set_input_files(payload("me.png", lit_from("top", (30, 50))))
    return trained(shows(lab, "Your photo"))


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
@pytest.mark.sample(1)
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


@pytest.mark.sample(0)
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


@pytest.mark.parametrize("setting", ["http", "embed", "file"])
@pytest.mark.sample(1)
def test_a_dropped_folder_is_read_and_a_near_miss_replaces_nothing(visit, setting, tmp_path):
    cups, shoes = folder_of(4, "top", tmp_path / "cups"), folder_of(7, "bottom", tmp_path / "shoes")
    # A browser lists a folder a hundred files at a time.
    folder_of(110, "top", cups / "more cups")
    if setting == "embed":
        in_course(lab := visit("credits.html", wait=False), ["faces.html#pictures=own"])
    else:
        lab = visit("faces.html#pictures=own", setting)
    first, second = lab.live().frame.locator(".own-set").all()
    shows(drop(lab, first, cups), "114 pictures")
    shows(drop(lab, second, *shoes.iterdir()), "7 pictures")
    assert (trained(lab).read("heldout"), "Mean “cups”" in lab.text, "Mean “set B”" in lab.text) == (100, True, True)

    before = lab.text
    drop(lab, lab.frame.locator("#status"), *shoes.iterdir())
    expect(lab.frame.locator("#problems")).to_contain_text("Nothing was changed")
    assert lab.text == before
    assert "cups" not in shows(drop(lab, first, cups, shoes), "121 pictures").text
    assert trained(lab.press("Undo")).text == before


def test_a_folder_can_be_dropped_in_a_sandbox(visit, tmp_path):
    lab = visit("faces.html#pictures=own", "frame")
    first, second = lab.frame.locator(".own-set").all()
    shows(drop(lab, first, folder_of(6, "top", tmp_path / "cups")), "6 pictures")
    shows(drop(lab, second, *folder_of(7, "bottom", tmp_path / "shoes").iterdir()), "7 pictures")
    assert "Mean “cups”" in trained(lab).text
    expect(lab.frame.locator("[type=file][style]")).to_have_count(0)


@pytest.mark.sample(0)
def test_the_sets_and_the_photo_outlive_all_but_a_reload(visit):
    lab = with_own_work(visit("faces.html#pictures=own"))
    before, link = lab.text, lab.fragment
    assert trained(lab.visit("targets").visit("faces")).text == before
    assert trained(lab.follow("pictures=digits").follow(link)).text == before

    lab.frame.get_by_role("combobox", name="Pictures").select_option("faces")
    assert "decay" not in trained(lab).fragment
    lab.page.workers[0].evaluate("void setTimeout(() => close())")
    lab.page.wait_for_timeout(200)
    lab.frame.get_by_role("combobox", name="Pictures").select_option("own")
    lab.button("Try again").click()
    assert trained(lab.live()).text == before

    lab.frame.get_by_label("Try a photo").set_input_files(payload("you.png", lit_from("bottom", (30, 50))))
    expect(lab.frame.locator("#status")).to_contain_text("set B")
    assert trained(lab.press("Undo")).text == before


@pytest.mark.sample(0)
def test_an_embed_that_sleeps_while_it_reads_loses_nothing(visit):
    lab = visit("credits.html", wait=False)
    in_course(lab, ["faces.html#pictures=own"])
    lab.page.evaluate("document.body.style.paddingBottom = '5000px'")
    with_own_work(lab.live())
    # Decoding waits until the test lets it go on.
    lab.frame.evaluate("""() => {
        const [decode, asleep] = [createImageBitmap, new Promise((done) => (window.goOn = done))];
        window.createImageBitmap = (file) => asleep.then(() => decode(file));
    }""")
    choose_many(lab, 21, "A", "top", 8)
    with lab.page.workers[0].expect_event("close"):
        lab.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    lab.frame.evaluate("goOn()")
    lab.frame.wait_for_function("!document.querySelector('#demo progress')", polling=100)
    lab.page.evaluate("scrollTo(0, 0)")
    assert trained(shows(shows(lab, "21 pictures"), "9 pictures")).read("probability") > 0.9
    assert ("Your photo" in lab.text, "decay=0" in lab.fragment) == (True, True)


def test_long_folder_names_fit_a_phone(visit, tmp_path):
    lab, names = visit("faces.html#pictures=own", viewport=PHONE), {"A": "W" * 200, "B": "Shoes and boots " * 9 + "too"}
    for slot, name in names.items():
        lab.frame.get_by_label(f"Choose a folder for set {slot}").set_input_files(folder_of(5, "top", tmp_path / name))
        shows(lab, name)
    for view in ("Training", "One picture"):
        lab.frame.get_by_label(view, exact=True).check()
        assert trained(lab).frame.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        assert lab.frame.evaluate("demo.scrollWidth <= demo.clientWidth")


def test_a_picture_turns_grey_as_pillow_would_turn_it(visit):
    lab = visit("faces.html#view=one&eta=0.001")

    def probability(image):
        image.save(file := io.BytesIO(), "png")
        lab.slider("Held-out picture").press("ArrowRight")
        lab.settle().frame.get_by_label("Try a photo").set_input_files(payload("plain.png", file.getvalue()))
        return shows(lab, "Your photo").read("probability")

    for colour in [(255, 0, 0, 255), (0, 200, 90, 255), (0, 0, 255, 128)]:
        image = Image.new("RGBA", (8, 8), colour)
        grey = Image.alpha_composite(Image.new("RGBA", (8, 8), "white"), image).convert("L")
        assert probability(image) == pytest.approx(probability(grey), abs=0.01)


@pytest.mark.sample(0)
def test_two_full_sets_fit_in_memory(visit):
    lab = visit("faces.html#pictures=own&passes=1")
    for slot, count in [("A", 9_998), ("B", 9_999), ("A", 9_997), ("B", 10_000)]:
        choose_many(lab, count, slot, size=8)
        trained(shows(lab, f"{count:,} pictures"))
    assert python_megabytes(lab) < 300
