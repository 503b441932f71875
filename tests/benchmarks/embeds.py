"""A course page with eight embeds. Memory is read from Linux's /proc."""

import re
from pathlib import Path

from neuronlab.ui.embed import embed_code
from tests.benchmarks.figures import table
from tests.benchmarks.real_data import seconds
from tests.browser.lab import Lab


def renderer_megabytes(browser):
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    files = [Path(f"/proc/{process['id']}/smaps_rollup") for process in processes if process["type"] == "renderer"]
    return sum(int(re.search(r"Pss: +(\d+)", file.read_text())[1]) for file in files if file.exists()) / 1000


def report(browser, addresses, slugs):
    lab = Lab(browser, addresses)
    body = "".join(embed_code(f"{addresses.site}{slug}.html", slug, 700) for slug in (slugs * 8)[:8])

    def go_to(index):
        element = lab.page.query_selector_all("iframe")[index]
        element.scroll_into_view_if_needed()
        lab.frame = element.content_frame()
        lab.frame.wait_for_function("document.documentElement.dataset.state === 'live'")

    def row(moment):
        return [moment, str(len(lab.page.workers)), f"{renderer_megabytes(browser):.0f}"]

    first = seconds(lambda: (lab.page.goto(addresses.course_page(body), wait_until="domcontentloaded"), go_to(0)))
    rows = [row(f"First demo live, after {first:.1f} s")]
    for index in range(1, 8):
        go_to(index)
    rows.append(row("Scrolled straight through all eight"))
    lab.page.wait_for_timeout(30_000)
    rows.append(row("30 s later"))
    lab.close()
    table("Eight embeds on one page", ["Moment", "Interpreters", "Memory of the page's processes (MB)"], rows)
