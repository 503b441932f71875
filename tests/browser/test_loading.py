"""Downloads that fail or stall, caches that hold the wrong thing, and the offline folder."""

import gzip
import re
import shutil
import threading
import zipfile

import pytest
from playwright.sync_api import expect

from neuronlab.publish import assets
from tests.browser.lab import serving
from tests.browser.unreliable import DAMAGE, LINK, assert_comes_alive, asset, unreliable


@pytest.mark.parametrize(
    ("setting", "pattern", "damage"),
    [
        ("http", "site.*.js", "altered"),
        ("http", "site.*.css", "cut short"),
        ("http", "pyodide.*", "missing"),
        ("http", "snapshot.*", "a block page"),
        ("http", "tuning-app.*", "cut short"),
        ("http", "bokeh.*", "altered"),
        ("frame", "site.*.js", "cut short"),
        ("frame", "_multiarray_umath.*", "altered"),
        ("file", "site.*.css", "cut short"),
        ("file", "bokeh.*", "altered"),
        ("file", "snapshot.*", "missing"),
    ],
)
@pytest.mark.sample(3)
def test_a_bad_file_is_reported_and_not_run_and_try_again_gets_the_good_one(
    visit, site, tmp_path, setting, pattern, damage
):
    file = asset(shutil.copytree(site, tmp_path / "site"), pattern)
    good = file.read_bytes()
    bad = DAMAGE[damage](good)
    file.unlink() if bad is None else file.write_bytes(bad)
    with unreliable(tmp_path / "site") as (addresses, _):
        lab = visit(LINK, setting, wait=False, at=addresses)
        assert re.search("file of this site|files are missing", lab.wait_for_failure())
        assert not lab.frame.evaluate("window.ranAltered")
        file.write_bytes(good)
        lab.button("Try again").click()
        assert_comes_alive(lab)


@pytest.mark.parametrize("pattern", ["site.*.js", "tuning-app.*"])
@pytest.mark.sample(1)
def test_a_bad_copy_in_the_browsers_cache_heals_by_itself(visit, site, pattern):
    file = asset(site, pattern)
    with unreliable(site) as (addresses, wrong):
        wrong[file.name] = DAMAGE["cut short"](file.read_bytes())
        lab = visit(LINK, wait=False, at=addresses)
        lab.wait_for_failure()
        wrong.clear()
        lab.page.goto("about:blank")
        assert_comes_alive(lab.open(LINK, wait=False))


@pytest.mark.parametrize(
    ("pattern", "ending"),
    [("snapshot.*", "arrives"), ("bokeh.*", "retry"), ("site.*.js", "arrives"), ("site.*.css", "arrives")],
)
@pytest.mark.sample(1)
def test_a_stalled_download_is_reported_but_not_given_up(visit, site, pattern, ending):
    with unreliable(site) as (addresses, wrong):
        page = (site / "tuning.html").read_text("utf-8")
        wrong["tuning.html"] = re.sub(r'("patience": ?)\d+', r"\g<1>3", page).encode()
        arrival = wrong[asset(site, pattern).name] = threading.Event()
        lab = visit(at=addresses)
        lab.page.goto(addresses.site + LINK, wait_until="commit")
        expect(lab.frame.get_by_text("very long to arrive")).to_be_visible(timeout=30_000)
        assert lab.state == "failed"
        expect(lab.button("Try again")).to_be_visible()
        lab.page.screenshot()  # It waits for a paint.
        wrong.clear()
        arrival.set() if ending == "arrives" else lab.button("Try again").click()
        assert_comes_alive(lab)
        arrival.set()


def longest_wait(sizes):
    """In seconds, between two arrivals, when files that set out together share 1.5 Mbit/s equally."""
    sizes = [0, *sorted(sizes)]
    return max((sizes[n] - sizes[n - 1]) * (len(sizes) - n) for n in range(1, len(sizes))) * 8 / 1.5e6


def test_no_wait_on_a_slow_line_is_long_enough_to_look_like_a_stall(site):
    assert longest_wait([375_000, 187_500, 1_500_000]) == 6  # They arrive after 3, 5 and 11 seconds.

    def sizes(*patterns):
        """A server's gzip takes back what base64 adds, and more from Bokeh."""
        return [len(gzip.compress(file.read_bytes(), 1)) for one in patterns for file in site.glob(f"assets/{one}")]

    # page/runtime-files.js asks for all of a Python's code, and then for all of its snapshot.
    code, snapshot = sizes("pyodide.*", "_multiarray_umath.*"), sizes("snapshot.*")
    students_snapshot = sizes("students-snapshot.*")
    students_code = sizes("students-_*", "students-mtrand.*", "students-bit_generator.*", "students-library.*")
    plots = sizes("bokeh.*")
    for together in (code + plots, snapshot, snapshot + plots, code + students_code, students_snapshot):
        assert longest_wait(together) < assets.PATIENCE
    assert longest_wait([max(sizes("readers.*"))]) < assets.PATIENCE


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.WebAssembly",
        "window.Function = new Proxy(Function, { apply: (make, _, [text]) => make(text.replace('static {', '{')) })",
    ],
    ids=["WebAssembly", "static blocks"],
)
def test_an_old_browser_is_told_what_it_needs(visit, lack):
    lab = visit("credits.html", wait=False)
    lab.context.add_init_script(lack)
    assert "Safari 16.4" in lab.open("perceptron.html", wait=False).wait_for_failure()
    expect(lab.frame.get_by_role("heading", name="One decision, by hand")).to_be_visible()


def test_a_page_opened_inside_the_zip_says_to_unpack(visit, site, tmp_path):
    shutil.copy(site / "index.html", tmp_path)
    with serving(tmp_path) as alone:
        lab = visit("index.html", "file", wait=False, at=alone)
        assert "unpack" in lab.wait_for_failure()
    lab.faults.clear()


def test_the_zip_works_from_a_folder_with_spaces_and_accents(visit, site, tmp_path):
    folder = tmp_path / "Mes cours d'été #1"
    shutil.unpack_archive(site / "neuronlab-offline.zip", folder)
    with serving(folder) as unpacked:
        lab = visit("index.html", "file", at=unpacked)
        expect(lab.frame.get_by_role("link", name="Download for offline use")).to_have_count(0)
        assert lab.visit("perceptron").read("sum") == 4


def test_the_zip_can_be_published_on_github_pages(site):
    with zipfile.ZipFile(site / "neuronlab-offline.zip") as archive:
        assert ".nojekyll" in archive.namelist()


def test_an_ipads_worker_knows_that_it_is_one_and_python_runs_there(visit):
    lab = visit("credits.html", wait=False, user_agent="Mozilla/5.0 (iPad; CPU OS 18_4 like Mac OS X)", has_touch=True)
    assert lab.open(LINK).read("response") == 0.5
    assert (
        lab.page.workers[-1].evaluate("navigator.maxTouchPoints") == lab.frame.evaluate("navigator.maxTouchPoints") > 0
    )


@pytest.mark.parametrize(("setting", "damage"), [("http", "altered"), ("frame", "a block page")])
@pytest.mark.sample(1)
def test_a_page_runs_without_the_catalogue_and_asks_again_when_it_is_left(visit, site, setting, damage):
    with unreliable(site) as (addresses, wrong):
        wrong["catalogue.js"] = DAMAGE[damage]((site / "catalogue.js").read_bytes())
        lab = visit("perceptron.html", setting, at=addresses)
        assert "catalogue.js" in lab.set_out("tuning").wait_for_failure()
        assert not lab.frame.evaluate("window.ranAltered")
        wrong.clear()
        lab.button("Try again").click()
        expect(lab.button("Try again")).to_have_count(0, timeout=30_000)
        expect(lab.live().frame.locator("#demo.demo-tuning")).to_be_visible()
    lab.faults.clear()
