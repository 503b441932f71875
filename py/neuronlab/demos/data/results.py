"""The numbers of one fit: scores, confusion matrix, weights, and one row worked through."""

import numpy as np

from neuronlab.core.activations import step
from neuronlab.core.scores import confusion, typical_error
from neuronlab.demos.data.sheet import counted, scrolling
from neuronlab.demos.data.state import Outcome
from neuronlab.tables.task import Task
from neuronlab.training.fitting import Fit
from neuronlab.ui.html import Child, Html, h, symbol
from neuronlab.ui.numbers import number, percent, readout, sign_of
from neuronlab.ui.state import shorten

SHOWN_WEIGHTS, SHOWN_TERMS, FEW_ROWS = 100, 3, 20


def figure(value: float, digits: int = 4) -> str:
    """To significant digits, since a table's units can be of any size."""
    text = f"{value:.0f}" if 10**digits <= abs(value) < 1e9 else f"{value + 0.0:.{digits}g}"
    return text.replace("-", "−")


def _factor(value: float, digits: int = 4) -> str:
    return f"({figure(value, digits)})" if value < 0 else figure(value, digits)


def scores(outcome: Outcome) -> Child:
    task, fit = outcome.task, outcome.fit
    is_classes = bool(task.classes)

    def bar(label: str, name: str, score: float | None) -> Html:
        value: Child = "…"
        if score is not None:
            value = [readout(name, 100 * score, 1), "%"] if is_classes else readout(name, score)
        track = h("i", style=f"--share:{max(score or 0, 0):.3f}")
        return h(f"div.score.{name}", h("span", label), h("b", value), track)

    return [
        h("h2", "Held-out ", "accuracy " if is_classes else "R² ", h("small", counted(len(fit.heldout_rows), "row"))),
        bar("The neuron", "heldout", fit.heldout),
        bar("Always the commoner class" if is_classes else "Always the mean", "majority", fit.majority),
        bar(f"Trained on shuffled {'labels' if is_classes else 'targets'}", "shuffled", outcome.shuffled),
        _confusion(task, fit) if is_classes else _misses(task, fit),
    ]


def _confusion(task: Task, fit: Fit) -> Html:
    counts = confusion(task.y[fit.heldout_rows], fit.z[fit.heldout_rows]).tolist()
    names = [shorten(name) for name in task.classes]
    heads = [h("th", "says ", name, scope="col") for name in names]
    rows = [
        h(
            "tr",
            h("th", "is ", names[true], scope="row"),
            [h("td.right" if said == true else "td.wrong" if n else "td", f"{n:,}") for said, n in enumerate(row)],
        )
        for true, row in enumerate(counts)
    ]
    caption = h("caption.unseen", "Confusion matrix of the held-out rows")
    return h("table.confusion", caption, h("thead", h("tr", h("td"), heads)), h("tbody", rows))


def _misses(task: Task, fit: Fit) -> Html:
    miss = figure(typical_error(task.y[fit.heldout_rows], fit.z[fit.heldout_rows]), 3)
    meaning = "R² is 1 for perfect answers, and near 0 for always giving the mean. "
    return h("p.note", meaning, "On average the neuron is out by ", h("b", miss), f" in {shorten(task.target)}.")


def weights(task: Task, fit: Fit) -> Child:
    effects = fit.effects
    largest = np.abs(effects).max() or 1.0
    rows = []
    for j in np.argsort(-np.abs(effects), kind="stable")[:SHOWN_WEIGHTS].tolist():
        sign, share = sign_of(effects[j]), f"--share:{abs(effects[j]) / largest:.3f}"
        cells = [h(f"td.{sign}", figure(fit.neuron.w[j])), h(f"td.effect.{sign}", figure(effects[j], 2), style=share)]
        rows.append(h("tr", h("th", shorten(task.inputs[j]), scope="row"), cells))
    bias = h("tr", h("th", "bias", scope="row"), h(f"td.{sign_of(fit.neuron.b)}", figure(fit.neuron.b)), h("td"))
    per_spread = h("abbr", "per SD", title="per standard deviation of the input")
    heads = [
        h("th", head, scope="col")
        for head in (
            h("h2", "Weights ", len(effects) > 4 and h("small", f"({len(effects):,})")),
            "per unit",
            per_spread,
        )
    ]
    table = h("table.weights", h("thead", h("tr", heads)), h("tbody", rows), h("tfoot", bias))
    cut = len(effects) > SHOWN_WEIGHTS and h("p.note", f"The {SHOWN_WEIGHTS} largest. The download has them all.")
    return scrolling("Weights, largest effect first", [table, cut])


def worked_row(task: Task, fit: Fit) -> Child:
    row = fit.heldout_rows[0]
    z, x = fit.z[row], task.X[row]
    terms = [
        [h(f"span.{sign_of(w)}", _factor(w)), f" × {_factor(value, 6)} + "]
        for w, value in zip(fit.neuron.w[:SHOWN_TERMS].tolist(), x[:SHOWN_TERMS].tolist(), strict=True)
    ]
    verdict = f"; it is {figure(task.y[row], 6)}"
    if task.classes:
        said, true = (shorten(task.classes[int(label)]) for label in (step(z), task.y[row]))
        verdict = f" {'≥' if step(z) else '<'} 0, so “{said}”: {'right' if said == true else 'wrong'}"
    answer = h("b", figure(z, 2 if task.classes else 4))
    rest = len(x) > SHOWN_TERMS and "… + "
    return [f"Line {task.lines[row]}: ", symbol("z"), " = ", terms, rest, _factor(fit.neuron.b), " ≈ ", answer, verdict]


def verdict(outcome: Outcome) -> str:
    task, fit = outcome.task, outcome.fit
    count = len(fit.heldout_rows)
    gain = fit.heldout - max(fit.majority, 0)
    if task.classes:
        said = f"It gets {round(fit.heldout * count):,} of {count:,} held-out rows right"
        baseline = f"always naming the commoner class gets {round(fit.majority * count):,}"
    else:
        said = f"It explains {percent(max(fit.heldout, 0))} of the variation in {count:,} held-out rows"
        baseline = "always giving the mean explains none"
    advice = ""
    if count < FEW_ROWS:
        advice = " So few rows make a rough test: try other splits."
    elif fit.training - fit.heldout > 0.15:
        score = percent(fit.training) if task.classes else number(fit.training)
        advice = f" It scores {score} on its training rows, so it has partly memorised them."
    elif gain < 0.03:
        advice = " That is little or no gain from these inputs."
    return f"{said}; {baseline}.{advice}"
