"""The code page: the first check of a visit, a check of each task, and a student's own rule beside a built-in one."""

from statistics import median

from neuronlab.core.rules import RULES
from neuronlab.demos.code.checking.pictures import RACE_DATA
from tests.benchmarks.figures import spread, table
from tests.benchmarks.interaction import TOOLS
from tests.browser.lab import Lab
from tests.demos.students import RIGHT, written

CHECK = """() => timed(() => document.querySelector("[data-job]").click(), answered)"""
PASSES = 200
EXAMPLES = (PASSES - 1) * len(RACE_DATA["overlap"].y)
DELTA, DIVERGING = written("rule", "return y - z"), written("rule", "return z - 9 * y")


def check(lab, source):
    """From the press until the verdict is painted, in seconds."""
    lab.box("Your code").fill(source)
    seconds = lab.settle().frame.evaluate(CHECK) / 1000
    verdict = lab.frame.locator("[data-task]").get_attribute("data-verdict")
    assert verdict == "right", lab.frame.locator("#task-feedback").inner_text()
    return seconds


def race(lab):
    """Examples a second, of a student's rule and of the built-in ones, which race alone if it diverges."""

    def seconds(source, passes):
        lab.follow(f"task=rule&data=overlap&passes={passes}")
        return min(check(lab, source) for _ in range(5))

    everyone, rivals, nobody = seconds(DELTA, PASSES), seconds(DIVERGING, PASSES), seconds(DELTA, 1)
    return EXAMPLES / (everyone - rivals), len(RULES) * EXAMPLES / (rivals - nobody)


def report(browser, addresses, rounds):
    firsts, later, rates = [], {task: [] for task in RIGHT}, []
    for _ in range(rounds):
        lab = Lab(browser, addresses)
        lab.context.add_init_script(TOOLS)
        firsts.append(check(lab.open("code.html#task=relu"), written("relu", RIGHT["relu"][0])))
        for task, bodies in RIGHT.items():
            later[task].append(check(lab.follow(f"task={task}"), written(task, bodies[0])))
        rates.append(race(lab))
        lab.close()
    slowest = sorted(later, key=lambda task: -median(later[task]))[:3]
    rows = [
        ["The first, as soon as the page is live", spread(firsts)],
        ["The middle task of all", spread([median(times) for times in later.values()])],
        *([f"`task={task}`", spread(later[task])] for task in slowest),
    ]
    table("From Check to the verdict (s)", ["Check", "Time"], rows)
    row = [spread(column, 0) for column in zip(*rates, strict=True)]
    table("Examples a second in the race", ["A student's rule", "The built-in rules"], [row])
