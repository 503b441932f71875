"""The code page on the host. The reports that the students' Python would send are made here, by the same judge."""

import json
import re
from base64 import b64decode

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from neuronlab.demos.code import TASKS, words
from neuronlab.demos.code.checking import judge
from neuronlab.demos.code.checking.functions import FUNCTIONS
from tests.demos.driver import Driver
from tests.demos.students import RIGHT, SLIPS, written
from tests.lessons import listings


def checked(task, source, demo=None):
    demo = (demo or Driver("code", f"task={task}")).call("write", task, source).call("await_report")
    job = demo.state.job | {"source": source}
    return demo.call("take_report", job, json.dumps(judge.check(**job)))


def verdict(demo):
    return demo.part("[@data-task]").get("data-verdict")


def said(demo):
    return " ".join(demo.part("[@id='task-feedback']").text_content().split())


@pytest.mark.parametrize(("task", "body"), [(task, body) for task, bodies in RIGHT.items() for body in bodies])
def test_any_right_function_passes_and_draws(task, body):
    demo = checked(task, written(task, body))
    assert verdict(demo) == "right", said(demo)
    assert demo.status != words.WAITING
    assert not re.search(r"\b(nan|inf)\b", demo.text)


@pytest.mark.parametrize(("task", "slip", "body"), SLIPS)
def test_each_slip_is_named(task, slip, body):
    demo = checked(task, written(task, body))
    assert (verdict(demo), demo.page.xpath("//@data-slip")) == ("wrong", [slip]), said(demo)


def test_every_slip_has_words_and_a_test():
    known = {slip for function in FUNCTIONS.values() for slip in function.slips}
    assert known <= {slip for _, slip, _ in SLIPS} == set(words.SLIPS)


@pytest.mark.parametrize("task", list(TASKS), ids=lambda task: task.name)
def test_a_task_opens_by_name_or_number_and_its_first_lines_do_not_pass(task):
    demo = Driver("code", f"task={TASKS.number_of(task)}")
    assert (demo.part("[@data-task]").get("data-task"), verdict(demo)) == (task.name, "open")
    assert not re.search(r"[{}`*]", demo.part("[@data-task]").text_content())
    assert "returns nothing" in said(checked(task.name, task.starter, demo))
    assert demo.status == words.WAITING
    for count in range(1, len(task.hints) + 2):
        assert len(demo.call("hint").part("[@id='hints']")) == min(count, len(task.hints))


@pytest.mark.parametrize(
    ("task", "example"),
    [
        ("sum", "weighted_sum([1, 0, 1], [4, 3, 1]) should give 5."),
        ("neuron", "should give 0.6225."),
        ("cosine", "cosine([2, 1], [3, 4]) should give 0.8944."),
        ("descend", "descend(0, 0.1) should give 0.4."),
        ("perceptron", "should give ([1.5, 0], 0.5)."),
        ("delta", "should give ([2, 1], 1)."),
        ("logistic", "should give ([1.366, -0.2689], 0.3655)."),
        ("train", "should give ([1, -1], 0)."),
        ("backward", "should give [0.5, -1, 0]."),
    ],
)
def test_the_examples_are_as_worked_by_hand(task, example):
    assert example in Driver("code", f"task={task}").text


def test_a_wrong_function_gets_its_smallest_failing_case_and_drives_the_picture():
    demo = checked("fires", written("fires", "return x @ w > threshold"))
    assert "For fires([1], [2], 2) we expected 1, but got 0." in said(demo)
    assert (demo.read("sum"), demo.read("output"), demo.status) == (5, 1, words.SAME_ROWS)
    assert (demo.set(threshold=5).read("output"), demo.status) == (
        0,
        "Rows in which your function differs from ours: 1.",
    )
    assert checked("sum", written("sum", "return np.mean(x * w)")).read("sum") == pytest.approx(5 / 3, abs=1e-4)
    assert checked("cosine", written("cosine", "return x @ w")).read("response") == pytest.approx(
        1.25 * 1.5 / 2, abs=1e-3
    )
    assert checked("descend", written("descend", "return w + eta * 2 * (w - 2)")).read("w") == round(2 - 2 * 1.2**10, 3)


def test_a_right_update_draws_the_same_boundary_as_ours_and_a_wrong_one_another():
    def agrees(demo):
        return all(np.array_equal(demo.layers("yours")[3][axis], demo.layers("ours")[3][axis]) for axis in "xy")

    demo = checked("delta", written("delta", RIGHT["delta"][0]))
    assert agrees(demo) and agrees(demo.set(at=7)) and len(demo.layers("ours")[3]["x"]) == 2
    assert not agrees(checked("delta", written("delta", "return w + eta * y * x, b"), demo))


@given(st.floats(1e-4, 10), st.sampled_from([-1, 1]))
def test_a_function_that_is_a_little_off_fails_and_looks_it(size, sign):
    report = judge.check("relu", written("relu", f"return max(0, z) + {sign * size}"), {})
    assert (report["outcome"], report["slip"]) == ("wrong", "")
    assert report["expected"] != report["got"]


@pytest.mark.parametrize(
    ("source", "line", "wanted"),
    [
        ("def relu(z)\n    return z", 1, "missing colon"),
        ("def relu(z):\nreturn z", 2, "must line up"),
        ("def relu(z):\n    total = 1\n    return totl", 3, "Did you mean: 'total'"),
        ("def inner(z):\n    return z / 0\ndef relu(z):\n    return inner(z)", 2, "divided by zero"),
        ("def relu(z):\n    return np.linalg.inv([[0]])", 2, "Singular matrix"),
        ("x = 1\nassert x == 2, 'no'", 2, "AssertionError: no"),
        ("import pandas as pd", 1, "There is no module called pandas here."),
        ("\nfrom js import fetch", 2, "There is no module called js here."),
        ("def relu(z):\n    return relu(z)", 2, "keeps calling itself"),
        ("def relu(z):\n    return input('z?')", 2, "nobody to ask"),
        ("np.zeros((10**10, 10**10))", 1, "more memory"),
        ("import sys\nsys.exit(3)", 2, "ends the whole program"),
        ("class Mine(BaseException): pass\nraise Mine('<b>{x}')", 2, "<b>{x}"),
    ],
)
def test_an_error_points_to_the_students_line_in_plain_words(source, line, wanted):
    demo = checked("relu", source)
    assert f"Line {line}:" in said(demo) and wanted in said(demo)
    assert not re.search(r"Traceback|\.py|neuronlab", said(demo))
    assert (verdict(demo), demo.page.xpath("//@data-faulty-line")) == ("wrong", [str(line)])


@pytest.mark.parametrize(
    ("task", "source", "wanted"),
    [
        ("relu", "def ReLU(z): return z", "no function called relu"),
        ("relu", "def relu(z, k): return z", "def relu(z):"),
        ("relu", "def relu(z): return str(max(0, z))", "but got '2.0'"),
        ("relu", "def relu(z): return math.nan", "but got nan"),
        ("sum", written("sum", "return x * w"), "but got array([2., 3.])"),
        ("delta", written("delta", "return w"), "we expected ([1], 1), but got array([0.])"),
        ("activation", "def g(z): return [z, z]", "expected an ordinary number"),
        ("activation", "def g(z): return math.log(z + 4.00001)", "This happened in g(-"),
        ("rule", "def error(y, z): return y if z < 1 else None", "None was returned for"),
    ],
)
def test_the_wrong_kind_of_thing_is_explained(task, source, wanted):
    demo = checked(task, source)
    assert verdict(demo) == "wrong" and wanted in said(demo), said(demo)


@pytest.mark.parametrize(
    ("task", "body", "wanted"),
    [
        ("sum", "return x @ w", "right"),
        ("sum", "return x @ w + 1", "wrong"),
        *((task, RIGHT[task][0], "right") for task in ("perceptron", "train", "backward")),
    ],
)
def test_trying_the_example_with_lists_does_not_stop_a_function_from_being_judged(task, body, wanted):
    source = f"{written(task, body)}print({FUNCTIONS[task].call(FUNCTIONS[task].cases[0])})"
    demo, line = checked(task, source), len(source.splitlines())
    assert verdict(demo) == wanted and f"Line {line}: your own call" in said(demo)
    assert demo.page.xpath("//@data-faulty-line") == [str(line)]


@pytest.mark.parametrize("last", ["weighted_sum(1, 2)", "[1] @ [2]", "weighted_sum([1])"])
def test_any_other_fault_below_a_right_function_is_an_error(last):
    demo = checked("sum", written("sum", "return x @ w") + last)
    assert verdict(demo) == "wrong" and "TypeError" in said(demo) and "your own call" not in said(demo)


def test_print_shows_once_for_the_case_on_show_and_is_cut_short():
    demo = checked("relu", "print('<hello>')\ndef relu(z):\n    print('z is', z)\n    return z")
    assert demo.part("[@id='printout']/pre").text.split("\n")[-3:] == ["<hello>", "z is -2.0", ""]
    assert len(checked("relu", "for i in range(99999): print(i)").part("[@id='printout']/pre").text) < 4100


def test_overwriting_numpy_does_not_reach_the_judge():
    source = "import numpy\nnumpy.dot = np.array = math.isclose = None\n" + written("sum", "return x @ w")
    assert verdict(checked("sum", source)) == "right"
    assert np.dot([2], [3]) == 6


def test_a_verdict_belongs_to_the_text_that_was_checked_and_outlives_a_reload():
    source = written("sum", "return x @ w")
    demo = checked("sum", source, checked("sum", written("sum", "return np.mean(x * w)")))
    assert [one.answer for one in checked("sum", source, demo).state.answers_to("sum").tries] == ["average", "right"]
    assert verdict(demo.call("write", "sum", source + "1 / 0")) == "open"
    assert verdict(demo.call("undo").restart(reload=True)) == "right"
    assert (demo.status, demo.app.link) == (words.WAITING, "code.html")
    assert demo.send({"kind": "link", "link": "task=next"}).state.task == "fires"


def test_each_task_keeps_its_code_and_nothing_replaces_it_without_undo():
    demo = Driver("code").call("write", "sum", "mine").call("open_task", "relu").call("open_task", "sum")
    assert demo.call("write", "sum", "x" * 20_001).problems
    assert demo.state.source_of("sum") == "mine"
    assert demo.call("reset").state.source_of("sum") == TASKS.find("sum").starter
    assert demo.call("undo").state.source_of("sum") == "mine"


def test_the_open_tasks_show_what_works():
    def share(task, body):
        return int(re.search(r"(\d+)%", checked(task, written(task, body)).status)[1])

    assert share("activation", "return abs(z)") == share("activation", "return math.sin(z)") == 100
    assert share("activation", "return z") <= 75
    runs = checked("rule", written("rule", "return y - z")).state.picture
    assert runs["yours"] == runs["delta"] != runs["logistic"]
    assert checked("rule", written("rule", "return z - y")).status == words.RULE_DIVERGED.replace("*", "")
    assert checked("rule", written("rule", "return y")).set(eta=0.5).status == words.WAITING


@pytest.mark.parametrize("kind", ["py", "ipynb"])
def test_the_download_runs_and_prints_each_example(kind, capsys):
    demo = Driver("code")
    for task in ("sum", "train", "xor", "rule"):
        checked(task, written(task, RIGHT[task][0]), demo.call("open_task", task))
    demo.call("write", "relu", "def relu(z:\n  half done").call("download", kind)
    _, name, content = demo.state.browser.requests[-1]
    text = b64decode(content).decode()
    assert name == f"my_neuron.{kind}" and "half done" in text
    if kind == "ipynb":
        text = "\n".join("".join(cell["source"]) for cell in json.loads(text)["cells"] if cell["cell_type"] == "code")
    exec(text, {})
    printed = capsys.readouterr().out.splitlines()
    assert (printed[0], printed[2], printed[3]) == ("5.0", "1", "0.5")


@pytest.mark.parametrize(("body", "last"), [("return (z", []), ("return zz", []), ("return -z", ["-2.5"])])
def test_the_task_on_show_does_not_stop_the_download_with_a_known_error(body, last, capsys):
    demo = checked("sum", written("sum", "return x @ w")).call("open_task", "relu")
    checked("relu", written("relu", body), demo).call("download", "py")
    text = b64decode(demo.state.browser.requests[-1][2]).decode()
    exec(text, {})
    assert body in text and capsys.readouterr().out.split() == ["5.0", *last]


def downloaded(demo):
    return b64decode(demo.call("download", "py").state.browser.requests[-1][2]).decode()


def test_a_students_own_call_with_lists_runs_in_the_download(capsys):
    source = written("sum", "return x @ w") + "print(weighted_sum([1, 1], w=[2, 5]))"
    exec(downloaded(checked("sum", source)), {})
    assert capsys.readouterr().out.split() == ["7.0", "5.0"]


def test_unchecked_code_on_show_stops_nothing_else_in_the_download(capsys):
    demo = checked("relu", written("relu", "return max(0, z)")).call("open_task", "sum")
    exec(downloaded(demo.call("write", "sum", "def weighted_sum(x, w:\nreturn")), {})
    with pytest.raises(NameError):
        exec(downloaded(demo.call("write", "sum", written("sum", "return xx"))), {})
    assert capsys.readouterr().out.split() == ["2.5", "2.5"]


def test_only_the_task_that_is_being_checked_says_so():
    demo = Driver("code").call("await_report")
    assert (said(demo), said(demo.call("open_task", "relu"))) == (words.CHECKING, "")


@pytest.mark.parametrize(
    ("task", "body"),
    [("activation", "return math.sqrt(z)"), ("activation", "return math.log(abs(z - 3))"), ("rule", "return y / z")],
)
def test_an_open_function_that_raises_is_drawn_where_it_answers(task, body):
    demo = checked(task, written(task, body))
    assert (verdict(demo), "Line 2" in said(demo), demo.status != words.WAITING) == ("wrong", True, True)
    assert not re.search(r"\b(nan|inf)\b", demo.text)
    if task == "activation":
        assert demo.state.picture["values"][-1] == (2 if "sqrt" in body else 0)


def test_on_a_server_check_runs_nothing_and_says_so():
    demo = Driver("code").call("write", "sum", "raise SystemExit")
    demo.call(demo.part("[@id='check']").get("data-action"))
    assert (demo.state.browser.requests[-1], verdict(demo)) == (["tell", words.ONLY_ON_THE_SITE], "open")


def test_the_lessons_listing_prints_five_twice(capsys):
    exec(listings("code")[0], {})
    assert capsys.readouterr().out == "5\n5\n"
