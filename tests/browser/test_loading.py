"""Downloads that fail, the offline folder, and the service worker."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.lab import serving

HAS_OFFLINE_COPY = "navigator.serviceWorker.controller !== null"


def wait_for_failure(lab):
    lab.frame.wait_for_function("document.documentElement.dataset.state === 'failed'")
    return lab.frame.locator("main [role=alert]").first.inner_text()


@pytest.mark.parametrize("damage", ["missing", "cut short"])
@pytest.mark.parametrize("name", ["site", "pyodide", "_multiarray_umath", "snapshot", "tuning-app", "bokeh"])
def test_a_failed_download_says_so_and_retry_keeps_the_state(visit, site, name, damage):
    file = max(site.glob(f"assets/{name}.*.js"), key=lambda file: file.stat().st_size)
    broken = (
        {"status": 404}
        if damage == "missing"
        else {"body": file.read_bytes()[:9000], "content_type": "text/javascript"}
    )
    lab = visit("credits.html", wait=False)
    lab.context.route(f"**/{file.name}", lambda route: route.fulfill(**broken))
    lab.open("tuning.html#angle=60", wait=False)
    assert "file of this site" in wait_for_failure(lab)
    lab.context.unroute_all()
    with lab.page.expect_event("domcontentloaded"):
        lab.button("Try again").click()
    assert lab.live().read("response") == 0.5
    lab.faults.clear()


def test_a_corrupt_part_is_named(visit, site):
    file = next(site.glob("assets/snapshot.*.js"))
    lab = visit("credits.html", wait=False)
    lab.context.route(f"**/{file.name}", lambda route: route.fulfill(body='neuronlabFile("H4sIAAAA")'))
    assert file.name in wait_for_failure(lab.open("perceptron.html", wait=False))
    lab.faults.clear()


def test_an_old_browser_is_told_what_it_needs(visit):
    lab = visit("credits.html", wait=False)
    lab.context.add_init_script("delete window.DecompressionStream")
    assert "Safari 16.4" in wait_for_failure(lab.open("perceptron.html", wait=False))
    expect(lab.frame.get_by_role("heading", name="Try this")).to_be_visible()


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


def deploy_with_new_names(folder):
    """Another deployment: the same site, but with every asset renamed."""
    version = re.search(r'VERSION = "(\w+)"', (folder / "service-worker.js").read_text())[1]
    for file in [*folder.glob("*.html"), folder / "service-worker.js"]:
        text = file.read_text("utf-8").replace(version, "second")
        file.write_text(re.sub(r"assets/(?=[\w-]+\.\w{12}\.js)", "assets/new-", text), "utf-8")
    for file in list(folder.glob("assets/*.js")):
        file.rename(file.with_name(f"new-{file.name}"))


def test_it_works_without_a_network_and_then_takes_up_a_new_deployment(visit, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "site")
    with serving(folder) as deployed:
        lab = visit("index.html", at=deployed, service_workers="allow")
        lab.frame.wait_for_function(HAS_OFFLINE_COPY)
        folder.rename(tmp_path / "away")
        lab.context.set_offline(True)
        assert lab.open("tuning.html#angle=60").read("response") == 0.5
        lab.context.set_offline(False)
        deploy_with_new_names((tmp_path / "away").rename(folder))
        assert lab.open("perceptron.html").read("sum") == 4
        assert lab.frame.get_attribute("html", "data-version") == "second"
        lab.frame.evaluate("setInterval(async () => window.kept = await caches.keys(), 100)")
        lab.frame.wait_for_function("window.kept?.length === 1 && kept[0].endsWith('second')")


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
