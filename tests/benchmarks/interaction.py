"""Once live: input to painted result, going to another demo, training, and real data."""

import random
from statistics import median, quantiles

from tests.benchmarks.figures import spread, table
from tests.browser.lab import SETTINGS, Lab
from tests.browser.monkey import act_at_random
from tests.browser.test_every_page import views

TRAINING = "rule=delta&eta=0.5&data=xor&speed=max"
ALL_RULES = ("rule=all&data=xor&speed=max", "rule=all&data=overlap&size=200&product=1&flip=10&speed=max")
NETWORK = "view=train&data=circle&layers={}&batch=10&speed=max"
TOOLS = """
window.until = (ready) => new Promise((done, fail) => {
  const observer = new MutationObserver(() => ready() && done(observer.disconnect()));
  const attributeFilter = ["data-state", "data-pending", "data-running"];
  observer.observe(window.watched ?? document.documentElement, { subtree: true, attributeFilter });
  setTimeout(() => fail(new Error(`No answer at ${location.href}`)), 10_000);
});
window.painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
window.timed = async (act, ready) => {
  const start = performance.now();
  const waiting = until(ready);
  act();
  await waiting;
  await painted();
  return performance.now() - start;
};
window.answered = () => !demo.hasAttribute("data-pending");
window.finished = () => !document.querySelector("#demo:is([data-pending], [data-running])");
"""
# Moves each visible slider in turn. A view with none has its buttons pressed.
INPUTS = """async ([count, selector]) => {
  const times = [];
  for (let i = 0; i < count; i++) {
    await new Promise((done) => setTimeout(done, 40 + ((i * 7) % 17)));
    const usable = (kind) => [...demo.querySelectorAll(kind)].filter((c) => c.checkVisibility() && !c.disabled);
    const sliders = usable(selector).filter((slider) => slider.max !== slider.min);
    const slider = sliders[i % sliders.length];
    const move = () => {
      slider.value = Number(slider.min) + ((i * 0.381) % 1) * (slider.max - slider.min);
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    };
    const buttons = usable(":is(button, g)[data-action]:not([data-action=share], [aria-disabled=true])");
    const press = () => buttons[i % buttons.length].dispatchEvent(new MouseEvent("click", { bubbles: true }));
    times.push(await timed(slider ? move : press, answered));
  }
  return times;
}"""
VISIT = """(slug) => timed(
  () => document.querySelector(`#menu a[href^="${slug}.html"]`).click(),
  () => document.documentElement.dataset.state === "live",
)"""
RATE = """async (seconds) => {
  const examples = () => Number(demo.querySelector("[data-readout=examples]").textContent);
  const [start, first] = [performance.now(), examples()];
  let [pictures, last] = [0, first];
  while (performance.now() - start < 1000 * seconds) {
    await new Promise(requestAnimationFrame);
    pictures += examples() !== last;
    last = examples();
  }
  return [last - first, pictures].map((count) => (1000 * count) / (performance.now() - start));
}"""


def open_lab(browser, addresses, setting, link):
    lab = Lab(browser, addresses, setting)
    lab.context.add_init_script(TOOLS)
    lab.open(link).page.wait_for_timeout(1000)
    return lab


def delays(times):
    return f"{median(times):.0f} / {quantiles(times, n=20)[-1]:.0f}"


def report_pages(browser, addresses, slugs, rounds):
    visits = {slug: [] for slug in slugs}
    inputs = {(slug, setting): [] for slug in slugs for setting in SETTINGS}
    for setting in SETTINGS:
        lab = open_lab(browser, addresses, setting, "index.html")
        for slug in slugs:
            visits[slug].append(lab.frame.evaluate(VISIT, slug) / 1000)
            for view in views(slug):
                lab.follow(view or lab.fragment)
                inputs[slug, setting].append(lab.frame.evaluate(INPUTS, [10 * rounds, "[type=range]"]))
        lab.close()
    rows = [
        [slug, spread(visits[slug]), *(delays(max(inputs[slug, setting], key=median)) for setting in SETTINGS)]
        for slug in slugs
    ]
    title = "Going to a demo (s), and input to painted result in its slowest view (ms, median / 95th percentile)"
    table(title, ["Page", "Going there", *SETTINGS], rows)


def report_training(browser, addresses, rounds):
    rows = []
    for setting, link in [*((setting, TRAINING) for setting in SETTINGS), *(("http", link) for link in ALL_RULES)]:
        lab = open_lab(browser, addresses, setting, f"training.html#{link}").press("Run")
        examples, pictures = zip(*(lab.frame.evaluate(RATE, 2) for _ in range(rounds)), strict=True)
        times = lab.frame.evaluate(INPUTS, [10 * rounds, "[type=range][name=eta]"])
        rows.append([f"`{link}`, {setting}", spread(examples, 0), spread(pictures, 0), delays(times)])
        lab.close()
    table("Training while drawing", ["Link", "Examples a second", "Pictures a second", "Input meanwhile (ms)"], rows)


def heap_megabytes(lab):
    return lab.page.workers[0].evaluate("heapSize()") / 1e6


def report_network(browser, addresses, rounds, minutes):
    rows = []
    for setting, layers in [*((setting, "4,2") for setting in SETTINGS), ("http", "8,8,8")]:
        lab = open_lab(browser, addresses, setting, f"network.html#{NETWORK.format(layers)}").press("Run")
        examples, pictures = zip(*(lab.frame.evaluate(RATE, 2) for _ in range(rounds)), strict=True)
        heaps = [heap_megabytes(lab)]
        if layers == "8,8,8":
            lab.page.wait_for_timeout(minutes * 60_000)
        times = lab.frame.evaluate(INPUTS, [10 * rounds, "[type=range][name=eta]"])
        heap = " → ".join(f"{size:.0f}" for size in [*heaps, heap_megabytes(lab)])
        rows.append([f"`layers={layers}`, {setting}", spread(examples, 0), spread(pictures, 0), delays(times), heap])
        lab.close()
    heads = ["Link", "Examples a second", "Pictures a second", "Input meanwhile (ms)", "Python's heap (MB)"]
    table("A network in batches of 10, while drawing", heads, rows)


def report_memory(browser, addresses, minutes):
    lab, chance, rows = open_lab(browser, addresses, "http", "training.html"), random.Random(0), []
    for tenth in range(1, 11):
        for _ in range(round(10 * minutes)):
            act_at_random(lab, chance)
        lab.follow(TRAINING).press("Run").frame.evaluate(INPUTS, [round(10 * minutes), "[type=range][name=eta]"])
        lab.follow(TRAINING).press("Run").page.wait_for_timeout(minutes * 5000)
        if tenth in (1, 5, 10):
            rows.append([f"{tenth * minutes / 10:g} min", f"{heap_megabytes(lab):.0f}"])
    lab.close()
    table("Python's heap while training and dragging", ["After", "MB"], rows)
