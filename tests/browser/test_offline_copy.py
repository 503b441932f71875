"""The service worker's copy of the site, and what visitors see of a new deployment."""

import re
import shutil
from functools import partial
from types import SimpleNamespace

import pytest

from neuronlab.publish import site as publishing
from tests.browser.unreliable import DAMAGE, LINK, assert_comes_alive, asset, unreliable

HAS_OFFLINE_COPY = "navigator.serviceWorker.controller !== null"


@pytest.fixture
def host(visit, site, tmp_path, request):
    """Serves a copy of the site that a test may change. Its parameter, if any, is the header Cache-Control."""

    def keep_copy(link):
        lab = visit(link, at=addresses, service_workers="allow")
        lab.frame.wait_for_function(HAS_OFFLINE_COPY)
        return lab

    folder = shutil.copytree(site, tmp_path / "site")
    with unreliable(folder, getattr(request, "param", "max-age=600")) as (addresses, wrong):
        yield SimpleNamespace(folder=folder, wrong=wrong, visit=partial(visit, at=addresses), keep_copy=keep_copy)


def wait_until(lab, condition):
    """`wait_for_function` would take a promise itself as true."""
    lab.frame.evaluate(f"async () => {{ while (!({condition})) await new Promise((on) => setTimeout(on, 50)); }}")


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


def test_it_works_without_a_network_and_then_a_new_tab_takes_up_a_new_deployment(host):
    lab = host.keep_copy("perceptron.html")
    away = host.folder.rename(host.folder.with_name("away"))
    host.wrong["tuning.html"] = DAMAGE["a block page"](b"")
    assert lab.open(LINK).read("response") == 0.5
    lab.page.goto("about:blank")
    lab.context.set_offline(True)
    assert lab.open(LINK).read("response") == 0.5
    lab.context.set_offline(False)
    host.wrong.clear()
    deploy_with_new_names(away.rename(host.folder))
    assert lab.open("perceptron.html").read("sum") == 4
    assert lab.frame.get_attribute("html", "data-version") == "second"
    wait_until(lab, "/^[^,]*second$/.test(await caches.keys())")


@pytest.mark.sample(0)
def test_an_open_tab_keeps_its_files_when_a_new_deployment_takes_over(host):
    lab = host.keep_copy("perceptron.html")
    deploy_with_new_names(host.folder)
    take_up_new_worker(lab)
    assert lab.visit("tuning").follow("angle=60").read("response") == 0.5
    assert lab.frame.get_attribute("html", "data-version") != "second"


@pytest.mark.sample(0)
def test_with_no_service_worker_a_page_from_the_cache_gives_way_to_a_new_deployment(host):
    lab = host.visit(LINK)
    lab.page.goto("about:blank")
    deploy_with_new_names(host.folder)
    lab.open(LINK, wait=False).frame.wait_for_function("document.documentElement.dataset.version === 'second'")
    assert_comes_alive(lab)


@pytest.mark.sample(0)
def test_the_service_worker_keeps_nothing_that_fails_its_hash_and_mends_what_it_holds(host):
    file = asset(host.folder, "tuning-app.*")
    url = f"assets/{file.name}"
    host.wrong[file.name] = DAMAGE["cut short"](file.read_bytes())
    lab = host.visit("credits.html", service_workers="allow")
    while host.wrong.asked.count(file.name) < 1:
        lab.page.wait_for_timeout(50)
    lab.page.wait_for_timeout(300)
    assert not lab.frame.evaluate(HAS_OFFLINE_COPY)
    assert not lab.frame.evaluate("(url) => caches.match(url).then(Boolean)", url)
    host.wrong.clear()
    lab.open("index.html").frame.wait_for_function(HAS_OFFLINE_COPY)
    spoil = "async (url) => (await caches.open((await caches.keys())[0])).put(url, new Response('half'))"
    lab.frame.evaluate(spoil, url)
    assert max(host.wrong.asked.count(other.name) for other in host.folder.glob("assets/*") if other != file) == 1
    assert_comes_alive(lab.open(LINK, wait=False))
    assert lab.frame.evaluate("async (url) => (await caches.match(url)).text()", url) == file.read_text()


@pytest.mark.sample(0)
def test_a_deployment_in_mid_visit_ends_on_the_new_site(host):
    lab = host.visit("perceptron.html")
    deploy_with_new_names(host.folder)
    with lab.page.expect_event("domcontentloaded"):
        lab.frame.locator("#menu").get_by_role("link", name="Cosine tuning").click()
    assert lab.live().follow("angle=60").read("response") == 0.5
    assert lab.frame.get_attribute("html", "data-version") == "second"
    lab.faults[:] = [fault for fault in lab.faults if "404" not in fault]


@pytest.mark.parametrize("host", ["no-cache"], indirect=True)
def test_the_offline_copy_fetches_no_file_twice_and_no_other_pages_html(host):
    host.keep_copy("credits.html")
    assert [name for name in host.wrong.asked if host.wrong.asked.count(name) > 1] == []
    assert [name for name in host.wrong.asked if name.endswith(".html")] == ["credits.html", "stand-in.html"]
    assert [name.partition(".")[0] for name in host.wrong.asked if name.startswith("students-")] == ["students-code"]


@pytest.mark.sample(0)
def test_to_save_data_only_what_was_used_is_kept(host):
    lab = host.visit("catalogue.js", wait=False, service_workers="allow")
    lab.context.add_init_script("Object.defineProperty(navigator.connection, 'saveData', { value: true })")
    lab.open(LINK).frame.wait_for_function(HAS_OFFLINE_COPY)
    assert host.wrong.asked[-1] == "service-worker.js"
    assert lab.frame.evaluate(
        "(url) => caches.match(url).then(Boolean)", f"assets/{asset(host.folder, 'tuning-app.*').name}"
    )
    lab.faults[:] = [fault for fault in lab.faults if "404" not in fault]


@pytest.mark.sample(0)
def test_a_deployment_while_data_is_saved_leaves_the_whole_copy(host):
    lab = host.keep_copy("credits.html")
    lab.page.goto("about:blank")
    lab.context.add_init_script("Object.defineProperty(navigator.connection, 'saveData', { value: true })")
    deploy_with_new_names(host.folder)
    newest = "{ cacheName: (await caches.keys()).at(-1).replace(/\\w+$/, 'second') }"
    wait_until(lab.open("credits.html"), f"await caches.match('example.ipynb', {newest})")
    lab.page.wait_for_timeout(300)
    host.folder.rename(host.folder.with_name("away"))
    lab.context.set_offline(True)
    assert lab.open(LINK).read("response") == 0.5
    lab.faults[:] = [fault for fault in lab.faults if "404" not in fault]


@pytest.mark.sample(0)
def test_a_deployment_that_changes_only_the_example_notebook_reaches_the_offline_copy(host):
    lab = host.keep_copy("credits.html")
    deployment = re.search(r'VERSION = "(\w+)"', (host.folder / "service-worker.js").read_text("utf-8"))[1]
    remove_offline_copies(host.folder)
    (host.folder / "example.ipynb").write_text("mended")
    publishing.write_offline_copies(host.folder, deployment)
    take_up_new_worker(lab)
    wait_until(lab, "await (await caches.match('example.ipynb')).text() === 'mended'")
