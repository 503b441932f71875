"""Downloads that fail or stall, caches that hold the wrong thing, new deployments, and the offline folder."""

import io
import re
import shutil
import threading
import zipfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from neuronlab.publish import assets
from neuronlab.publish import site as publishing
from tests.browser.lab import UnderSubPath, serving

HAS_OFFLINE_COPY = "navigator.serviceWorker.controller !== null"
LINK = "tuning.html#angle=60"
DAMAGE = {
    "missing": lambda data: None,
    "cut short": lambda data: data[: len(data) // 2],
    "a block page": lambda data: b"<!doctype html><html><h1>Blocked by your school</h1></html>",
    "altered": lambda data: data.replace(b"{", b"{window.ranAltered=true;", 1),
}


class Wrong(dict):
    def __init__(self):
        self.asked = []


@contextmanager
def unreliable(folder, cache_control="max-age=600"):
    """Serves as GitHub Pages does, but for `wrong`: by a file's name, other bytes, None, or an event to wait for."""
    wrong = Wrong()

    class Handler(UnderSubPath):
        def send_head(self):
            name = Path(urlsplit(self.path).path).name
            wrong.asked.append(name)
            answer = wrong.get(name, "right")
            if isinstance(answer, threading.Event):
                answer.wait()
            if answer is None:
                return self.send_error(404)
            if not isinstance(answer, bytes):
                return super().send_head()
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(name))
            self.send_header("Content-Length", str(len(answer)))
            self.end_headers()
            return io.BytesIO(answer)

        def send_header(self, keyword, value):
            super().send_header(keyword, cache_control if keyword == "Cache-Control" else value)

    with serving(folder, Handler) as addresses:
        yield addresses, wrong


def asset(folder, pattern):
    return max(folder.glob(f"assets/{pattern}"), key=lambda file: file.stat().st_size)


def wait_for_failure(lab):
    lab.frame.wait_for_function("document.documentElement.dataset.state === 'failed'")
    return lab.frame.locator("main [role=alert]").first.inner_text()


def assert_comes_alive(lab):
    expect(lab.frame.locator("html[data-state=live]")).to_be_attached(timeout=30_000)
    expect(lab.button("Try again")).to_have_count(0, timeout=30_000)
    assert lab.live().read("response") == 0.5
    lab.faults.clear()


def wait_until(lab, condition):
    """`wait_for_function` would take a promise itself as true."""
    lab.frame.evaluate(f"async () => {{ while (!({condition})) await new Promise((on) => setTimeout(on, 50)); }}")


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
        assert re.search("file of this site|files are missing", wait_for_failure(lab))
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
        wait_for_failure(lab)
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
        lab = visit("service-worker.js", wait=False, at=addresses)
        lab.page.goto(addresses.site + LINK, wait_until="commit")
        expect(lab.frame.get_by_text("very long to arrive")).to_be_visible(timeout=30_000)
        assert lab.state == "failed"
        expect(lab.button("Try again")).to_be_visible()
        lab.page.screenshot()  # It waits for a paint.
        wrong.clear()
        arrival.set() if ending == "arrives" else lab.button("Try again").click()
        assert_comes_alive(lab)
        arrival.set()


def test_no_wait_on_a_slow_line_is_long_enough_to_look_like_a_stall(site):
    at_once = sorted(file.stat().st_size * 3 / 4 for file in site.glob("assets/*.js"))[-2:]
    assert sum(at_once) * 8 / 1.5e6 < assets.PATIENCE


def test_an_old_browser_is_told_what_it_needs(visit):
    lab = visit("credits.html", wait=False)
    lab.context.add_init_script("delete window.DecompressionStream")
    assert "Safari 16.4" in wait_for_failure(lab.open("perceptron.html", wait=False))
    expect(lab.frame.get_by_role("heading", name="One decision, by hand")).to_be_visible()


def test_a_page_opened_inside_the_zip_says_to_unpack(visit, site, tmp_path):
    shutil.copy(site / "index.html", tmp_path)
    with serving(tmp_path) as alone:
        lab = visit("index.html", "file", wait=False, at=alone)
        assert "unpack" in wait_for_failure(lab)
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


def remove_offline_copies(folder):
    for name in ("service-worker.js", ".nojekyll", "neuronlab-offline.zip"):
        (folder / name).unlink()
    shutil.rmtree(folder / ".neuronlab-build")


def take_up_new_worker(lab):
    lab.frame.evaluate("""() => new Promise((done) => {
        navigator.serviceWorker.addEventListener("controllerchange", () => done());
        navigator.serviceWorker.ready.then((registration) => registration.update());
    })""")


def deploy_with_new_names(folder):
    """Another deployment: the same site, but with every script renamed."""
    remove_offline_copies(folder)
    for file in [*folder.glob("*.html"), folder / "catalogue.js"]:
        text = re.sub(r'(data-version=|"version": ?|"deployment": ?)"\w{12}"', r'\1"second"', file.read_text("utf-8"))
        file.write_text(re.sub(r"assets/(?=[\w-]+\.\w{12}\.js)", "assets/new-", text), "utf-8")
    for file in list(folder.glob("assets/*.js")):
        file.rename(file.with_name(f"new-{file.name}"))
    publishing.write_offline_copies(folder, "second")


def test_it_works_without_a_network_and_then_a_new_tab_takes_up_a_new_deployment(visit, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "site")
    with unreliable(folder) as (deployed, wrong):
        lab = visit("perceptron.html", at=deployed, service_workers="allow")
        lab.frame.wait_for_function(HAS_OFFLINE_COPY)
        folder.rename(tmp_path / "away")
        wrong["tuning.html"] = DAMAGE["a block page"](b"")
        assert lab.open(LINK).read("response") == 0.5
        lab.page.goto("about:blank")
        lab.context.set_offline(True)
        assert lab.open(LINK).read("response") == 0.5
        lab.context.set_offline(False)
        wrong.clear()
        deploy_with_new_names((tmp_path / "away").rename(folder))
        assert lab.open("perceptron.html").read("sum") == 4
        assert lab.frame.get_attribute("html", "data-version") == "second"
        wait_until(lab, "/^[^,]*second$/.test(await caches.keys())")


@pytest.mark.sample(0)
def test_an_open_tab_keeps_its_files_when_a_new_deployment_takes_over(visit, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "site")
    with serving(folder) as deployed:
        lab = visit("perceptron.html", at=deployed, service_workers="allow")
        lab.frame.wait_for_function(HAS_OFFLINE_COPY)
        deploy_with_new_names(folder)
        take_up_new_worker(lab)
        assert lab.visit("tuning").follow("angle=60").read("response") == 0.5
        assert lab.frame.get_attribute("html", "data-version") != "second"


@pytest.mark.sample(0)
def test_with_no_service_worker_a_page_from_the_cache_gives_way_to_a_new_deployment(visit, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "site")
    with unreliable(folder) as (deployed, _):
        lab = visit(LINK, at=deployed)
        lab.page.goto("about:blank")
        deploy_with_new_names(folder)
        lab.open(LINK, wait=False).frame.wait_for_function("document.documentElement.dataset.version === 'second'")
        assert_comes_alive(lab)


@pytest.mark.sample(0)
def test_the_service_worker_keeps_nothing_that_fails_its_hash_and_mends_what_it_holds(visit, site):
    file = asset(site, "tuning-app.*")
    url = f"assets/{file.name}"
    with unreliable(site) as (addresses, wrong):
        wrong[file.name] = DAMAGE["cut short"](file.read_bytes())
        lab = visit("credits.html", at=addresses, service_workers="allow")
        while wrong.asked.count(file.name) < 1:
            lab.page.wait_for_timeout(50)
        lab.page.wait_for_timeout(300)
        assert not lab.frame.evaluate(HAS_OFFLINE_COPY)
        assert not lab.frame.evaluate("(url) => caches.match(url).then(Boolean)", url)
        wrong.clear()
        lab.open("index.html").frame.wait_for_function(HAS_OFFLINE_COPY)
        spoil = "async (url) => (await caches.open((await caches.keys())[0])).put(url, new Response('half'))"
        lab.frame.evaluate(spoil, url)
        assert max(map(wrong.asked.count, (other.name for other in site.glob("assets/*") if other != file))) == 1
        assert_comes_alive(lab.open(LINK, wait=False))
        assert lab.frame.evaluate("async (url) => (await caches.match(url)).text()", url) == file.read_text()


@pytest.mark.sample(0)
def test_a_deployment_in_mid_visit_ends_on_the_new_site(visit, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "site")
    with serving(folder) as deployed:
        lab = visit("perceptron.html", at=deployed)
        deploy_with_new_names(folder)
        with lab.page.expect_event("domcontentloaded"):
            lab.frame.locator("#menu").get_by_role("link", name="Cosine tuning").click()
        assert lab.live().follow("angle=60").read("response") == 0.5
        assert lab.frame.get_attribute("html", "data-version") == "second"
    lab.faults[:] = [fault for fault in lab.faults if "404" not in fault]


def test_the_offline_copy_fetches_no_file_twice_and_no_other_pages_html(visit, site):
    with unreliable(site, "no-cache") as (addresses, wrong):
        lab = visit("credits.html", at=addresses, service_workers="allow")
        lab.frame.wait_for_function(HAS_OFFLINE_COPY)
    assert [name for name in wrong.asked if wrong.asked.count(name) > 1] == []
    assert [name for name in wrong.asked if name.endswith(".html")] == ["credits.html", "stand-in.html"]
    assert [name.partition(".")[0] for name in wrong.asked if name.startswith("students-")] == ["students-code"]


@pytest.mark.sample(0)
def test_to_save_data_only_what_was_used_is_kept(visit, site):
    with unreliable(site) as (addresses, wrong):
        lab = visit("catalogue.js", wait=False, at=addresses, service_workers="allow")
        lab.context.add_init_script("Object.defineProperty(navigator.connection, 'saveData', { value: true })")
        lab.open(LINK).frame.wait_for_function(HAS_OFFLINE_COPY)
        assert wrong.asked[-1] == "service-worker.js"
        assert lab.frame.evaluate(
            "(url) => caches.match(url).then(Boolean)", f"assets/{asset(site, 'tuning-app.*').name}"
        )
    lab.faults[:] = [fault for fault in lab.faults if "404" not in fault]


@pytest.mark.sample(0)
def test_a_deployment_while_data_is_saved_leaves_the_whole_copy(visit, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "site")
    with serving(folder) as deployed:
        lab = visit("credits.html", at=deployed, service_workers="allow")
        lab.frame.wait_for_function(HAS_OFFLINE_COPY)
        lab.page.goto("about:blank")
        lab.context.add_init_script("Object.defineProperty(navigator.connection, 'saveData', { value: true })")
        deploy_with_new_names(folder)
        newest = "{ cacheName: (await caches.keys()).at(-1).replace(/\\w+$/, 'second') }"
        wait_until(lab.open("credits.html"), f"await caches.match('example.ipynb', {newest})")
        lab.page.wait_for_timeout(300)
        folder.rename(tmp_path / "away")
        lab.context.set_offline(True)
        assert lab.open(LINK).read("response") == 0.5
    lab.faults[:] = [fault for fault in lab.faults if "404" not in fault]


@pytest.mark.sample(0)
def test_a_deployment_that_changes_only_the_example_notebook_reaches_the_offline_copy(visit, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "site")
    with serving(folder) as deployed:
        lab = visit("credits.html", at=deployed, service_workers="allow")
        lab.frame.wait_for_function(HAS_OFFLINE_COPY)
        deployment = re.search(r'VERSION = "(\w+)"', (folder / "service-worker.js").read_text("utf-8"))[1]
        remove_offline_copies(folder)
        (folder / "example.ipynb").write_text("mended")
        publishing.write_offline_copies(folder, deployment)
        take_up_new_worker(lab)
        wait_until(lab, "await (await caches.match('example.ipynb')).text() === 'mended'")


@pytest.mark.parametrize(("setting", "damage"), [("http", "altered"), ("frame", "a block page")])
@pytest.mark.sample(1)
def test_a_page_runs_without_the_catalogue_and_asks_again_when_it_is_left(visit, site, setting, damage):
    with unreliable(site) as (addresses, wrong):
        wrong["catalogue.js"] = DAMAGE[damage]((site / "catalogue.js").read_bytes())
        lab = visit("perceptron.html", setting, at=addresses)
        assert "catalogue.js" in wait_for_failure(lab.set_out("tuning"))
        assert not lab.frame.evaluate("window.ranAltered")
        wrong.clear()
        lab.button("Try again").click()
        expect(lab.button("Try again")).to_have_count(0, timeout=30_000)
        expect(lab.live().frame.locator("#demo.demo-tuning")).to_be_visible()
    lab.faults.clear()
