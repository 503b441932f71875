"""The page: choices at the top, then the results or the table."""

from itertools import islice

from neuronlab.demos.data import results, sheet
from neuronlab.demos.data.plots import EXAMPLES, Curves, Rows
from neuronlab.demos.data.source import Source
from neuronlab.demos.data.state import OWN, Outcome, State
from neuronlab.tables.columns import Column
from neuronlab.tables.task import possible_inputs, why_not_input
from neuronlab.tables.work import MOST_BYTES, MOST_CELLS, MOST_ROWS, quoted
from neuronlab.ui import controls
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, Html, h, join
from neuronlab.ui.state import shorten
from neuronlab.ui.view import DemoView

MOST_CHOICES = 150
ACCEPTED = ".csv,.tsv,.txt,.dat,.data,.tab,.md,.xlsx,.xlsm,text/*"
DOWNLOADS = {"weights.csv": "Weights", "predictions.csv": "Predictions", "neuron.py": "NumPy script"}
INVITATION = (
    f"CSV, TSV or xlsx, up to {MOST_BYTES >> 20} MB, {MOST_ROWS:,} rows and {MOST_CELLS // 10**6} million cells. "
    "It is read on this device and sent nowhere."
)


class View(DemoView[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.rows = Rows(self.chart("rows", Axis("x", 0, 1), Axis("y", 0, 1), aspect=1.45, grid=False))
        self.curves = Curves(self.chart("learning", EXAMPLES, Axis("y", 0, 1), aspect=2.8))
        self._key: tuple[object, ...] = ()
        self._kept: tuple[Html | None, Html] = (None, Html())

    def share_note(self) -> str:
        if self.state.table != OWN:
            return ""
        return "The link never holds your table, nor its names. Whoever opens it is asked for a table of their own."

    def render(self) -> Child:
        state = self.state
        outcome = state.outcome and (state.outcome.choices, state.outcome.shuffled)
        # A job redraws the page many times a second, and these parts seldom change.
        key = (state.view, state.choices, state.obstacle, outcome, state.arriving, state.is_reading)
        if key != self._key:
            source, target = state.source, state.target_column
            choices = join(self._choices(source, target), self._inputs(source, target)) if source and target else None
            self._key, self._kept = key, (choices, self._stage())
        choices, stage = self._kept
        # A question about the choices belongs right under them.
        middle = [self._status(), stage] if state.obstacle else [stage, self._status()]
        return [self._toolbar(), self._arrival(), choices, middle, self._ending()]

    def _toolbar(self) -> Html:
        state = self.state
        tables = {**state.fields()["table"].options, **({OWN: shorten(state.own.name)} if state.own else {})}
        paste = {"data_paste": "upload", "data_limit": MOST_BYTES, "data_control": "paste"}
        return controls.toolbar(
            controls.segments(state, "view"),
            controls.menu(state, "table", tables),
            controls.file_button("Choose a file", "upload", accept=ACCEPTED, limit=MOST_BYTES),
            h("textarea.paste", rows=1, placeholder="or paste cells", aria_label="or paste cells", **paste),
        )

    def _arrival(self) -> Child:
        state = self.state
        if state.arriving is None or state.is_reading:
            return None
        offer = h("span", f"Read {quoted(state.arriving.name)} another way?")
        menus = sheet.corrections(state.arriving, None)
        return h("div.row.arrival", offer, menus, controls.button("Dismiss", "dismiss"), id="arrival")

    def _choices(self, source: Source, target: Column) -> Html:
        state = self.state
        targets = {key: shorten(column.name) for key, column in islice(source.targets.items(), MOST_CHOICES)}
        menus = [controls.menu(state, "target", {**targets, state.target: shorten(target.name)})]
        if (target.values is not None and target.labels) or state.predict != state.default("predict"):
            menus.append(controls.menu(state, "predict"))
        if state.predict == "number":
            menus.append(h("span.note", "A number is learned by the delta rule."))
        else:
            classes = {key: shorten(name) for key, name in source.classes(target).items()}
            for name in ("first", "second"):
                menus.append(controls.menu(state, name, classes if getattr(state, name) else {"": "choose", **classes}))
            menus.append(controls.menu(state, "rule"))
        return h("div.row", menus, id="choices")

    def _inputs(self, source: Source, target: Column) -> Html:
        chosen, rows = set(self.state.input_keys), len(source.table.lines)
        columns, boxes = possible_inputs(source.table, target), []
        for column in columns[:MOST_CHOICES]:
            key = source.key(column)
            box = h("input", type="checkbox", checked=key in chosen, autocomplete="off", **controls.calls("use", key))
            boxes.append(h("label.check", box, shorten(column.name), title=why_not_input(column, rows) or None))
        rest = len(columns) > MOST_CHOICES and h("span.note", f"and {len(columns) - MOST_CHOICES:,} more")
        clear = controls.button("Clear", "choose", "inputs=", aria_label="Clear the inputs", data_control="clear")
        parts = [h("span.label", "Inputs:"), h("div.boxes", boxes, rest), clear]
        return h("div.inputs", parts, role="group", aria_label="Inputs", data_control="inputs", id="inputs")

    def _stage(self) -> Html:
        state = self.state
        source, outcome = state.source, state.outcome
        if source is None:
            return h("div.invitation", h("h2", "Drop a table here"), h("p", INVITATION), id="invitation")
        if outcome and outcome.source is not source:
            outcome = None
        return (
            self._results(outcome) if state.view == "results" and not state.obstacle else self._sheet(source, outcome)
        )

    def _results(self, outcome: Outcome | None) -> Html:
        if outcome is None:
            return h("div.results", id="results")
        task, fit = outcome.task, outcome.fit
        notes = outcome.source.table.notes + task.notes
        return h(
            "div.results.result" if self.state.is_current else "div.results.result.stale",
            h("section", self.rows.show(task, fit)),
            h("section.stack", results.scores(outcome)),
            h("section.learning", self.curves.show(task, fit), results.weights(task, fit)),
            bool(notes) and h("p.note", " ".join(notes[:2]), len(notes) > 2 and " There is more under Table."),
            id="results",
        )

    def _sheet(self, source: Source, outcome: Outcome | None) -> Html:
        state = self.state
        file = state.arriving or source.file
        can_correct = source.file and (state.arriving is None or state.is_reading)
        return h(
            "div.sheet.result",
            sheet.preview(source, state.target, set(state.input_keys)),
            sheet.account(source.table, outcome.task if outcome else None),
            controls.row(sheet.corrections(file, source.table)) if file and can_correct else None,
            id="sheet",
        )

    def _status(self) -> Html:
        state = self.state
        outcome = state.outcome
        if state.is_reading and state.running:
            return controls.status(state, f"{state.activity}…")
        if state.obstacle:
            return controls.status(state, h("b", state.obstacle))
        if outcome is None or not (state.is_current or (state.running and not state.is_slow)):
            return controls.status(state, "Training…" if state.running else "Stopped before training was over.")
        return controls.status(state, results.verdict(outcome), results.worked_row(outcome.task, outcome.fit))

    def _tally(self) -> Child:
        source, outcome = self.state.source, self.state.outcome
        if source is None or outcome is None or outcome.source is not source:
            return None
        task = outcome.task
        rest = f" rows used, {task.skipped:,} skipped"
        tally = h("span", h("span", str(len(task.y)), data_readout="rows"), rest)
        return controls.button(tally, "choose", "view=table", data_control="tally", id="tally")

    def _ending(self) -> Html:
        state = self.state
        idle = "true" if state.obstacle else None
        downloads = [controls.button(label, "download", name, aria_disabled=idle) for name, label in DOWNLOADS.items()]
        unfinished = state.is_reading or not (state.obstacle or (state.outcome and state.outcome.shuffled is not None))
        work: Child = self._tally()
        if state.running and state.is_slow:
            bar = h("progress", value=f"{state.progress:.2f}", aria_label=state.activity or "Progress")
            work = [controls.button("Cancel", "dismiss" if state.is_reading else "stop", id="tally"), bar]
        elif not state.running and (unfinished or not (state.obstacle or state.is_current)):
            work = controls.button("Carry on", "train", primary=True, id="tally")
        recipe = state.outcome.fit.recipe if state.outcome else None
        how = f"Trained on scaled inputs with η = {recipe.eta:.2g}, for {recipe.passes} passes." if recipe else ""
        return h(
            "div.row",
            h("div.row", h("span.label", "Download:"), downloads, role="group", aria_label="Download"),
            work,
            controls.more(controls.slider(state, "seed"), h("p.note.wide", "Each split holds out other rows. ", how)),
            id="ending",
        )
