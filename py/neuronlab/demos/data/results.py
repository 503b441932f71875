"""The numbers of one fit: scores, confusion matrix, weights, and one row worked through."""

import numpy as np

from neuronlab.core.activations import step
from neuronlab.core.scores import confusion, typical_error
from neuronlab.demos.data import words
from neuronlab.demos.data.sheet import scrolling
from neuronlab.demos.data.state import Outcome
from neuronlab.tables.task import Task
from neuronlab.training.fitting import Fit
from neuronlab.ui.arithmetic import dot, term, worked
from neuronlab.ui.html import Child, Html, h, join, say, symbol
from neuronlab.ui.numbers import DUST, number, percent, readout, sign_of
from neuronlab.ui.state import shorten

SHOWN_WEIGHTS, WEIGHTS_IN_SIGHT, SHOWN_TERMS, FEW_ROWS = 100, 4, 3, 20
PARTS = {"heldout": "score", "majority": "baseline", "shuffled": "shuffled"}


def scores(outcome: Outcome) -> Child:
    task, fit = outcome.task, outcome.fit
    is_classes = bool(task.classes)

    def bar(label: str, name: str, score: float | None) -> Html:
        value: Child = "…"
        if score is not None:
            value = [readout(name, 100 * score, 1), "%"] if is_classes else readout(name, score)
        track = h("i", style=f"--share:{max(score or 0, 0):.3f}")
        return h(f"div.score.{name}", h("span", label), h("b", value), track, data_part=PARTS[name])

    count = len(fit.trial.heldout_rows)
    rows = h("small", say(words.HELD_OUT[count == 1], count=f"{count:,}"))
    return [
        h("h2", words.ACCURACY if is_classes else words.R_SQUARED, " ", rows),
        bar("The neuron", "heldout", fit.heldout),
        bar("Always the commoner class" if is_classes else "Always the mean", "majority", fit.majority),
        bar(
            "Trained on shuffled labels" if is_classes else "Trained on shuffled targets", "shuffled", outcome.shuffled
        ),
        _confusion(task, fit) if is_classes else _misses(task, fit),
    ]


def _confusion(task: Task, fit: Fit) -> Html:
    counts = confusion(task.y[fit.trial.heldout_rows], fit.z[fit.trial.heldout_rows]).tolist()
    names = [shorten(name) for name in task.classes]
    heads = [h("th", say(words.SAYS, label=name), scope="col") for name in names]
    rows = [
        h(
            "tr",
            h("th", say(words.IS, label=names[true]), scope="row"),
            [h("td.right" if said == true else "td.wrong" if n else "td", f"{n:,}") for said, n in enumerate(row)],
        )
        for true, row in enumerate(counts)
    ]
    caption = h("caption.unseen", "Confusion matrix of the held-out rows")
    return h("table.confusion", caption, h("thead", h("tr", h("td"), heads)), h("tbody", rows), data_part="confusion")


def counts(task: Task, fit: Fit) -> Html:
    silent, firing = np.bincount(task.y[fit.trial.heldout_rows].astype(int), minlength=2).tolist()
    first, second = task.classes
    return h("p", say(words.COUNTS, silent=str(silent), firing=str(firing), first=first, second=second))


def _misses(task: Task, fit: Fit) -> Html:
    miss = typical_error(task.y[fit.trial.heldout_rows], fit.z[fit.trial.heldout_rows])
    miss = miss if miss > DUST * task.y.std() else 0.0
    return h("p.note", say(words.TYPICAL_MISS, miss=number(miss, 0, 3), target=shorten(task.target)))


def weights(task: Task, fit: Fit) -> Child:
    effects = fit.effects
    largest = np.abs(effects).max() or 1.0
    rows = []
    for j in np.argsort(-np.abs(effects), kind="stable")[:SHOWN_WEIGHTS].tolist():
        sign, share = sign_of(effects[j]), f"--share:{abs(effects[j]) / largest:.3f}"
        cells = [
            h(f"td.{sign}", number(fit.neuron.w[j], 0, 4)),
            h(f"td.effect.{sign}", number(effects[j], 0, 2), style=share, data_part="spread"),
        ]
        rows.append(h("tr", h("th", shorten(task.inputs[j]), scope="row"), cells))
    bias = h(
        "tr",
        h("th", "bias", scope="row"),
        h(f"td.{sign_of(fit.neuron.b)}", number(fit.neuron.b, 0, 4)),
        h("td", data_part="spread"),
    )
    per_spread = h("abbr", "per SD", title="per standard deviation of the input")
    heads = [h("th", head, scope="col") for head in (h("h2", "Weights"), "per unit")]
    heads.append(h("th", per_spread, scope="col", data_part="spread"))
    table = h("table.weights", h("thead", h("tr", heads)), h("tbody", rows), h("tfoot", bias))
    hint = words.SCROLL_LARGEST if len(effects) > SHOWN_WEIGHTS else words.SCROLL
    more = len(effects) > WEIGHTS_IN_SIGHT and h("p.note", hint.format(shown=SHOWN_WEIGHTS, count=len(effects)))
    return h("div.weighing", scrolling("Weights, largest effect first", table), more)


def worked_row(task: Task, fit: Fit) -> Child:
    row = fit.trial.heldout_rows[0]
    z, x, w = fit.z[row], fit.trial.X[row], fit.neuron.w
    shown = len(w) if len(w) <= SHOWN_TERMS else SHOWN_TERMS - 1
    products = dot(w[:shown], x[:shown])
    if shown < len(w):
        products += term(w[shown:] @ x[shown:], unit=words.REST)
    line = worked(
        products + fit.neuron.b,
        z if abs(z) > DUST or not task.classes else 0.0,
        digits=0,
        figures=2 if task.classes else 4,
    )
    gaps = {"line": str(task.lines[row]), "z": symbol("z"), "working": join(line.working, " = ", h("b", line.answer))}
    if not task.classes:
        return say(words.ROW_NUMBER, true=number(task.y[row], 0, 6), **gaps)
    sentence = words.ROW_RIGHT if step(z) == task.y[row] else words.ROW_WRONG
    return say(sentence, versus="≥ 0" if step(z) else "< 0", said=shorten(task.classes[int(step(z))]), **gaps)


def _advice(task: Task, fit: Fit) -> str:
    """Only a neuron whose training has settled says anything about the table."""
    if len(fit.trial.heldout_rows) < FEW_ROWS:
        return words.FEW_ROWS
    if fit.training_score - fit.heldout > 0.15:
        return words.MEMORISED.format(score=(percent if task.classes else number)(fit.training_score))
    if fit.heldout - max(fit.majority, 0) < 0.03:
        return words.NO_GAIN if fit.settled else words.UNSETTLED
    return ""


def verdict(outcome: Outcome) -> str:
    task, fit = outcome.task, outcome.fit
    count = len(fit.trial.heldout_rows)
    if task.classes:
        right, baseline = (f"{round(share * count):,}" for share in (fit.heldout, fit.majority))
        said = words.GETS_RIGHT.format(right=right, count=f"{count:,}", baseline=baseline)
    else:
        said = words.EXPLAINS.format(share=percent(max(fit.heldout, 0)), count=f"{count:,}")
    return f"{said} {_advice(task, fit)}".strip()
