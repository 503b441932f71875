"""A course page with eight embeds. Memory is read from Linux's /proc."""

import re
from pathlib import Path

from neuronlab.ui.embed import embed_code
from tests.benchmarks.figures import table
from tests.benchmarks.real_data import seconds
from tests.browser.lab import Lab

# A window's height of it, so that no embed comes into view with the one before it.
TEXT = '<div style="height:100vh"></div>'
STOPWATCH = """addEventListener("DOMContentLoaded", () => {
    const [html, moments] = [document.documentElement, (window.moments = {})];
    const see = (entries) => (moments.inView ??= entries.find((one) => one.isIntersecting)?.time);
    new IntersectionObserver(see).observe(html);
    const note = () => html.dataset.state === "live" && (moments.live ??= performance.now());
    new MutationObserver(note).observe(html, { attributes: true });
})"""


def renderer_megabytes(browser):
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    files = [Path(f"/proc/{process['id']}/smaps_rollup") for process in processes if process["type"] == "renderer"]
    return sum(int(re.search(r"Pss: +(\d+)", file.read_text())[1]) for file in files if file.exists()) / 1000


def scroll_through(browser, addresses, slugs, pause):
    """Returns rows about memory, and how long each later embed took. `pause` is the seconds spent on each."""
    lab = Lab(browser, addresses)
    lab.context.add_init_script(STOPWATCH)
    body = TEXT.join(embed_code(f"{addresses.site}{slug}.html", slug, 700) for slug in slugs)

    def go_to(index):
        element = lab.page.query_selector_all("iframe")[index]
        element.evaluate("(frame) => frame.scrollIntoView()")
        lab.frame = element.content_frame()
        lab.frame.wait_for_function("window.moments?.inView && moments.live")
        return lab.frame.evaluate("Math.max(0, moments.live - moments.inView) / 1000")

    def row(moment):
        return [moment, str(len(lab.page.workers)), f"{renderer_megabytes(browser):.0f}"]

    first = seconds(lambda: (lab.page.goto(addresses.course_page(body), wait_until="domcontentloaded"), go_to(0)))
    rows, waits = [row(f"First demo live, after {first:.1f} s")], []
    for index in range(1, len(slugs)):
        lab.page.wait_for_timeout(1000 * pause)
        waits.append(go_to(index))
    rows.append(row("Scrolled through all eight"))
    if pause:
        lab.page.wait_for_timeout(15_000)
        rows.append(row("15 s later"))
    lab.close()
    return rows, waits


def report(browser, addresses, slugs):
    slugs = (slugs * 8)[:8]
    paces = {"Without a pause": 0, "2 s on each": 2}
    results = {pace: scroll_through(browser, addresses, slugs, pause) for pace, pause in paces.items()}
    memory = [[pace, *row] for pace, (rows, _) in results.items() for row in rows]
    table("Eight embeds on one page", ["Pace", "Moment", "Interpreters", "Memory of the page's processes (MB)"], memory)
    times = [[pace, *(f"{wait:.2f}" for wait in waits)] for pace, (_, waits) in results.items()]
    table("A later embed, from coming into view until live (s)", ["Pace", *slugs[1:]], times)
