"""The page: choices at the top, then the results or the table."""

from itertools import islice

from neuronlab.demos.data import results, sheet, words
from neuronlab.demos.data.choices import OWN
from neuronlab.demos.data.own_table import ARRIVING, IN_USE
from neuronlab.demos.data.plots import PASSES, Curves, Rows
from neuronlab.demos.data.source import Source
from neuronlab.demos.data.state import Outcome, State
from neuronlab.tables.columns import Column
from neuronlab.tables.task import possible_inputs, why_not_input
from neuronlab.tables.work import ACCEPTED, LIMITS, MOST_BYTES, quoted
from neuronlab.ui import controls
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, Html, h, join, say
from neuronlab.ui.numbers import readout
from neuronlab.ui.state import shorten
from neuronlab.ui.view import DemoView

MOST_CHOICES = 150
# In a task the slider is short, so that it is easy to take one split at a time.
TASK_SPLITS = 9
DOWNLOADS = {"weights.csv": "Weights", "predictions.csv": "Predictions", "neuron.py": "NumPy script"}


class View(DemoView[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.rows = Rows(self.chart("rows", Axis("x", 0, 1), Axis("y", 0, 1), aspect=1.45, grid=False))
        self.curves = Curves(self.chart("learning", PASSES, Axis("y", 0, 1), aspect=2.8))
        self._key: tuple[object, ...] = ()
        self._kept: tuple[Html | None, Html] = (None, Html())

    def share_note(self) -> str:
        return words.SHARE_NOTE if self.state.table == OWN else ""

    def render(self) -> Child:
        state = self.state
        outcome = state.outcome and (state.outcome.choices, state.outcome.shuffled)
        # A job redraws the page many times a second, and these parts seldom change.
        key = (
            state.view,
            state.choices,
            state.obstacle,
            outcome,
            state.file(ARRIVING),
            state.is_reading,
            state.on_show,
        )
        if key != self._key:
            source, target = state.source, state.target_column
            choices = join(self._choices(source, target), self._inputs(source, target)) if source and target else None
            self._key, self._kept = key, (choices, self._stage())
        choices, stage = self._kept
        # A question about the choices belongs right under them.
        middle = [self._status(), stage] if state.obstacle else [stage, self._status()]
        if state.on_show is not None:
            seed = controls.row(controls.slider(state, "seed", inline=True, high=TASK_SPLITS))
            return [self._toolbar(), choices, seed, h("p", state.obstacle, role="status") if state.obstacle else stage]
        return [self._toolbar(), self._arrival(), choices, middle, self._ending()]

    def _toolbar(self) -> Html:
        state = self.state
        file, typed = state.file(IN_USE), state.memo.get("typed", "")
        tables = {**state.fields()["table"].options, **({OWN: shorten(file.name)} if file else {})}
        paste = {
            "data_paste": "upload",
            "data_limit": MOST_BYTES,
            "data_control": "paste",
            **controls.calls("type_rows"),
        }
        # HTML drops a textarea's first newline.
        box = h(
            "textarea.paste",
            typed and f"\n{typed}",
            rows=1,
            placeholder="or paste cells",
            aria_label="or paste cells",
            **paste,
        )
        return controls.toolbar(
            controls.segments(state, "view"),
            controls.menu(state, "table", tables),
            controls.file_button("Choose a file", "upload", accept=ACCEPTED, limit=MOST_BYTES),
            box,
            bool(typed.strip()) and controls.button("Read these rows", "read_typed", data_control="paste"),
        )

    def _arrival(self) -> Child:
        file = self.state.file(ARRIVING)
        if file is None or self.state.is_reading:
            return None
        offer = h("span", say(words.ANOTHER_WAY, file=quoted(file.name)))
        return h(
            "div.row.arrival", offer, sheet.corrections(file, None), controls.button("Dismiss", "dismiss"), id="arrival"
        )

    def _choices(self, source: Source, target: Column) -> Html:
        state = self.state
        targets = {key: shorten(column.name) for key, column in islice(source.targets.items(), MOST_CHOICES)}
        menus = [controls.menu(state, "target", {**targets, state.target: shorten(target.name)})]
        if (target.values is not None and target.labels) or state.predict != state.default("predict"):
            menus.append(controls.menu(state, "predict"))
        if state.predict == "number":
            menus.append(h("span.note", words.NUMBER_RULE, data_part="rule"))
        else:
            classes = {key: shorten(name) for key, name in source.classes(target).items()}
            for name in ("first", "second"):
                menus.append(controls.menu(state, name, classes if getattr(state, name) else {"": "choose", **classes}))
            menus.append(controls.menu(state, "rule"))
        return h("div.row", menus, id="choices")

    def _inputs(self, source: Source, target: Column) -> Html:
        chosen = set(self.state.input_keys)
        columns, boxes = possible_inputs(source.table, target), []
        for column in columns[:MOST_CHOICES]:
            key = source.key(column)
            box = h("input", type="checkbox", checked=key in chosen, autocomplete="off", **controls.calls("use", key))
            boxes.append(h("label.check", box, shorten(column.name), title=why_not_input(column) or None))
        rest = len(columns) > MOST_CHOICES and h(
            "span.note", say(words.MORE_INPUTS, count=f"{len(columns) - MOST_CHOICES:,}")
        )
        clear = controls.button("Clear", "choose", "inputs=", aria_label="Clear the inputs", data_control="clear")
        parts = [h("span.label", "Inputs:"), h("div.boxes", boxes, rest), clear]
        return h("div.inputs", parts, role="group", aria_label="Inputs", data_control="inputs", id="inputs")

    def _stage(self) -> Html:
        state = self.state
        source, outcome = state.source, state.outcome
        if source is None:
            limits = {
                "megabytes": MOST_BYTES >> 20,
                "rows": f"{LIMITS['rows']:,}",
                "millions": LIMITS["cells"] // 10**6,
            }
            invitation = [h("h2", "Drop a table here"), h("p", words.INVITATION.format(**limits))]
            return h("div.invitation", not state.is_reading and invitation, id="invitation")
        if outcome and outcome.source is not source:
            outcome = None
        return (
            self._results(outcome) if state.view == "results" and not state.obstacle else self._sheet(source, outcome)
        )

    def _results(self, outcome: Outcome | None) -> Html:
        if outcome is None:
            return h("div.results", id="results")
        task, fit = outcome.task, outcome.fit
        selector = "div.results.result" if self.state.is_current else "div.results.result.stale"
        if self.state.on_show is not None:
            return h(f"{selector}.few", self._for_a_task(outcome), id="results")
        return h(
            selector,
            h("section", self.rows.show(task, fit)),
            h("section.stack", results.scores(outcome)),
            h("section.learning", self.curves.show(task, fit), results.weights(task, fit)),
            sheet.summary(outcome),
            id="results",
        )

    def _for_a_task(self, outcome: Outcome) -> Child:
        state, task, fit = self.state, outcome.task, outcome.fit
        figures = [
            state.shows("score") and h("div.stack", results.scores(outcome), aria_live="polite"),
            state.shows("counts") and bool(task.classes) and results.counts(task, fit),
            state.shows("weights") and results.weights(task, fit),
        ]
        return [
            state.shows("glimpse") and sheet.glimpse(outcome, state.target, state.input_keys),
            state.shows("rows") and h("section", self.rows.show(task, fit)),
            h("section.stack.figures", figures),
        ]

    def _sheet(self, source: Source, outcome: Outcome | None) -> Html:
        state = self.state
        file = state.file(ARRIVING) or source.file
        can_correct = source.file and (state.file(ARRIVING) is None or state.is_reading)
        return h(
            "div.sheet.result",
            sheet.preview(source, state.target, set(state.input_keys)),
            sheet.account(source.table, outcome),
            controls.row(sheet.corrections(file, source.table)) if file and can_correct else None,
            id="sheet",
        )

    def _status(self) -> Html:
        state = self.state
        outcome = state.outcome
        if state.running and (file := state.unread):
            return controls.status(state, words.READING.format(file=quoted(file.name)))
        if state.obstacle:
            return controls.status(state, h("b", state.obstacle))
        if outcome is None or not (state.is_current or (state.running and not state.is_slow)):
            return controls.status(state, words.TRAINING if state.running else words.STOPPED)
        return controls.status(state, results.verdict(outcome), results.worked_row(outcome.task, outcome.fit))

    def _tally(self) -> Child:
        source, outcome = self.state.source, self.state.outcome
        if source is None or outcome is None or outcome.source is not source:
            return None
        task = outcome.task
        tally = h("span", say(words.TALLY, rows=readout("rows", len(task.y), 0), skipped=f"{task.skipped:,}"))
        return controls.button(tally, "choose", "view=table", data_control="tally", data_called="Rows used", id="tally")

    def _ending(self) -> Html:
        state = self.state
        idle = "true" if state.obstacle else None
        downloads = [controls.button(label, "download", name, aria_disabled=idle) for name, label in DOWNLOADS.items()]
        unfinished = state.is_reading or not (state.obstacle or (state.outcome and state.outcome.shuffled is not None))
        work: Child = self._tally()
        if state.running and state.is_slow:
            bar = h("progress", value=f"{state.progress:.2f}", aria_label=state.activity or "Progress")
            work = [
                controls.button(
                    "Cancel", "dismiss" if state.is_reading and state.file(ARRIVING) else "stop", id="tally"
                ),
                bar,
            ]
        elif not state.running and (unfinished or not (state.obstacle or state.is_current)):
            work = controls.button("Carry on", "train", primary=True, id="tally")
        fit = state.outcome.fit if state.outcome else None
        how = [words.SPLITS, " ", fit is not None and fit.settled and say(words.SETTLED, passes=str(fit.passes))]
        return h(
            "div.row",
            h("div.row", h("span.label", "Download:"), downloads, role="group", aria_label="Download"),
            work,
            controls.more(controls.slider(state, "seed"), h("p.note.wide", how)),
            id="ending",
        )
