"""From a link to a page that answers, beside the stock baseline."""

import tempfile
from collections import defaultdict
from statistics import median

from tests.benchmarks import stock
from tests.benchmarks.figures import spread, table
from tests.benchmarks.network import Line
from tests.browser.lab import LAPTOP, Lab, launch_options, serving

# Uses a control at once, and notes when Python's answer to it has been painted.
TIMER = """
const painted = (note) => requestAnimationFrame(() => setTimeout(() => window[note] ??= performance.now()));
addEventListener("DOMContentLoaded", () => {
  const demo = document.getElementById("demo");
  if (!demo) return;
  const slider = demo.querySelector("[type=range]:enabled");
  slider?.stepUp();
  slider?.dispatchEvent(new Event("input", { bubbles: true }));
  if (!slider) demo.querySelector("[data-action=share]").click();
  const timer = setInterval(() => {
    if (!window.pictured) {
      const drawn = (window.Bokeh?.index.roots ?? []).filter((view) => view.model.type === "Plot" && view.is_idle);
      window.pictured = drawn.length >= demo.querySelectorAll(".plot").length;
      if (window.pictured) painted("picturedAt");
    }
    if (window.pictured && document.documentElement.dataset.state === "live" && !demo.hasAttribute("data-pending")) {
      clearInterval(timer);
      painted("answeredAt");
    }
  }, 10);
});
"""
# Each route's setting, its bandwidth, and the stock route that it is compared with.
ROUTES = {
    "Loopback": ("http", None, "Loopback"),
    "In a frame": ("frame", None, "Loopback"),
    "file://": ("file", None, "Loopback"),
    "Repeat visit": ("http", None, "Loopback"),
    "10 Mbit/s": ("http", 10e6, "10 Mbit/s"),
    "50 Mbit/s": ("http", 50e6, "50 Mbit/s"),
}


def seconds_to_answer(lab, link):
    lab.open(link, wait=False).frame.wait_for_function("window.answeredAt", polling=100, timeout=40_000)
    return [moment / 1000 for moment in lab.frame.evaluate("[answeredAt, window.picturedAt ?? 0]")]


class Profile:
    """A browser whose profile is on disk, as a student's is. A private window caches no large file."""

    def __init__(self, playwright, folder):
        self._launch = lambda **options: playwright.chromium.launch_persistent_context(
            folder, **launch_options(), **options
        )

    def new_context(self, **options):
        return self._launch(**options | {"viewport": LAPTOP, "service_workers": "allow"})


def visitor(browser, addresses, setting, timer):
    lab = Lab(browser, addresses, setting)
    lab.context.add_init_script(timer)
    # A student's browser has long finished starting. Ours needs a moment to.
    lab.page.wait_for_timeout(300)
    return lab


def report(
    playwright, browser, site, slugs, rounds, routes=tuple(ROUTES), title="Link to a changed readout, in seconds"
):
    line = Line()
    answered, pictured, sent = defaultdict(list), defaultdict(list), defaultdict(list)
    with (
        serving(site, line.handler()) as ours,
        serving(stock.folder(), line.handler()) as theirs,
        tempfile.TemporaryDirectory() as profile,
    ):

        def measure(slug, route):
            setting, line.bits_per_second, _ = ROUTES[route]
            source = Profile(playwright, profile) if route == "Repeat visit" else browser
            lab = (
                visitor(source, theirs, setting, stock.TIMER)
                if slug == "stock"
                else visitor(source, ours, setting, TIMER)
            )
            line.bytes_sent = 0
            times = seconds_to_answer(lab, f"{slug}.html")
            size = line.bytes_sent / 1e6
            if route == "Repeat visit":
                lab.frame.wait_for_function("navigator.serviceWorker.controller")
            lab.close()
            return *times, size

        # The servers gzip each file once, and the repeat visits need a first one.
        for slug, route in [("stock", "Loopback"), (slugs[0], "Repeat visit")]:
            measure(slug, route)
        for _ in range(rounds):
            for route in routes:
                for slug in ["stock"] * (ROUTES[route][2] == route) + slugs:
                    for samples, value in zip((answered, pictured, sent), measure(slug, route), strict=True):
                        samples[slug, route].append(value)

    def cell(slug, route):
        if not answered[slug, route]:
            return ""
        ratio = median(answered["stock", ROUTES[route][2]]) / median(answered[slug, route])
        return spread(answered[slug, route]) + f", {ratio:.1f}×" * (slug != "stock")

    def until_live(slug):
        """The least of any first visit, since on a fast line what a page fetches once live may be counted too."""
        return min(size for route in routes if ROUTES[route][2] == route for size in sent[slug, route])

    rows = [
        [
            slug,
            *(cell(slug, route) for route in routes),
            f"{until_live(slug):.1f}",
            spread(pictured[slug, routes[-1]]) * (slug != "stock"),
        ]
        for slug in ["stock", *slugs]
    ]
    table(title, ["Page", *routes, "MB sent", f"First picture, {routes[-1]}"], rows)
