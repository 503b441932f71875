import pytest
from playwright.sync_api import sync_playwright

from neuronlab.publish import site as publishing
from tests.browser.lab import Lab, launch, serving


@pytest.fixture(scope="session")
def site(request, tmp_path_factory):
    """The folder of the built site."""
    folder = request.config.getoption("--site")
    if folder is None:
        folder = tmp_path_factory.mktemp("site")
        publishing.build(folder)
    return folder.resolve()


@pytest.fixture(scope="session")
def addresses(site):
    with serving(site) as found:
        yield found


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright, launch(playwright) as chromium:
        yield chromium


@pytest.fixture
def visit(browser, addresses):
    """A new visitor, who opens any link given. The test fails on any script error, or any request to another host."""
    labs = []

    def open_link(link=None, setting="http", wait=True, at=addresses, **options):
        labs.append(Lab(browser, at, setting, **options))
        return labs[-1] if link is None else labs[-1].open(link, wait)

    yield open_link
    for lab in labs:
        lab.close()
    assert [fault for lab in labs for fault in lab.faults] == []
