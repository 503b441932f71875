"""A class of 500, from dropping Canvas's zip to the figures, and to the last verdict judged afresh."""

import time

from neuronlab.course import links
from neuronlab.publish import course
from tests.benchmarks.figures import spread, table
from tests.benchmarks.interaction import open_lab
from tests.browser.test_results_page import give_the_link, hand_in, wait_for_marks
from tests.classroom import WEEK, large_class

STUDENTS = 500
CLASSES = {
    "A mixed set of four": {},
    "Every task of the course, goals reached alike": {"whole_course": True},
    "The same, each in their own way": {"whole_course": True, "spread": 3},
}


def report(browser, addresses, rounds):
    def timed(data):
        lab = open_lab(browser, addresses, "http", "results.html")
        hand_in(lab, {"one.zip": large_class(1)})
        wait_for_marks(lab, 1)
        give_the_link(lab, links.encode(WEEK))
        start = time.perf_counter()
        hand_in(lab, {"submissions.zip": data})
        lab.frame.wait_for_function(f"document.querySelector('[data-readout=students]').textContent == {STUDENTS}")
        shown = time.perf_counter() - start
        wait_for_marks(lab, STUDENTS)
        judged = time.perf_counter() - start
        lab.close()
        return shown, judged

    course.supply_outline()
    rows = []
    for name, answered in CLASSES.items():
        data = large_class(STUDENTS, **answered)
        rows.append([name, *(spread(times, 1) for times in zip(*(timed(data) for _ in range(rounds)), strict=True))])
    table(f"{STUDENTS} records (s)", ["Answered", "Figures shown", "All judged"], rows)
