"""Turns the state of a demo into a task. The form is in the memo, so that Undo and a reload keep it."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from functools import lru_cache
from types import ModuleType
from typing import Any
from urllib.parse import parse_qsl, quote

from neuronlab.course import drafts, identity, links, posing, readouts
from neuronlab.course import maker_words as words
from neuronlab.course.complaints import ExerciseError, refusing, require
from neuronlab.course.demo_task import CHOOSE, LESSON, PREDICT, REACH, DemoTask
from neuronlab.course.judging import finish_job
from neuronlab.course.model import ExerciseSet, Item, printable
from neuronlab.course.set_guide import FORM
from neuronlab.ui.fields import Choice, Choices, Number, Refused, Switch, typed_number
from neuronlab.ui.numbers import in_full
from neuronlab.ui.state import DemoState


@dataclass(frozen=True)
class Form:
    """A task as far as it is written. Each kind keeps its own parts while another is looked at."""

    start: str
    identity: str
    kind: str = PREDICT
    title: str = ""
    question: str = ""
    lesson: str = ""
    readout: str = ""
    within: float = 0.01
    plots: bool = False
    low: float | None = None
    high: float | None = None
    fixed: list[str] = field(default_factory=lambda: ["view"])
    # One a line.
    options: str = ""
    key: str = ""
    # Where it goes: to this place in the set with this code, or else to the end of this draft, or else to a new set.
    number: int = 0
    code: str = ""
    draft: str = ""

    @property
    def option_list(self) -> tuple[str, ...]:
        return tuple(line for line in self.options.split("\n") if line.strip())


@lru_cache(maxsize=4)
def readings_at(demo: ModuleType, start: str) -> dict[str, float]:
    return readouts.in_markup(posing.picture(demo, posing.twin(demo, start)))


class Maker:
    def __init__(self, demo: ModuleType, state: DemoState) -> None:
        self.demo, self.state = demo, state

    def actions(self) -> dict[str, Callable[..., None]]:
        methods = (
            self.write_task,
            self.size_task,
            self.fix_control,
            self.show_plots,
            self.start_here,
            self.check_and_add,
            self.drop_task,
        )
        return {method.__name__: method for method in methods}

    @property
    def form(self) -> Form:
        return Form(**json.loads(self.state.memo[FORM]))

    def _keep(self, form: Form, **changes: Any) -> None:
        self.state.memo[FORM] = json.dumps(asdict(replace(form, **changes)))

    def begin(self) -> None:
        """From the present state. Words that were written already stay."""
        if FORM not in self.state.memo:
            latest = next((draft.key for draft in drafts.stored(self.state.browser)), "")
            self._keep(Form("", identity.fresh(), draft=latest))
        self.start_here()
        self.state.browser.focus("#maker-title")

    def open(self, code: str, place: str) -> None:
        """For the teachers' page: the task at this place in a set, as it was solved, or else a new one to go there."""
        items = links.decode(code).items
        require(place in [str(number) for number in range(1, len(items) + 2)], words.NO_SUCH_PLACE)
        form = Form("", identity.fresh(), number=int(place), code=code)
        item = next(iter(items[form.number - 1 :]), None)
        if isinstance(item, DemoTask) and item.kind != LESSON:
            self.state.load(posing.twin(self.demo, item.start, item.change).link())
            own = {name: getattr(item, name) for name in ("start", "identity", "kind", "title", "question", "lesson")}
            form = replace(form, **own, readout=item.readout, options="\n".join(item.options), key=str(item.key))
            form = replace(form, within=item.within or form.within, plots=item.plots)
            if item.kind == REACH:
                form = replace(form, low=item.low, high=item.high, fixed=item.fixed.split())
        else:
            self.state.load("")
        self._keep(form)

    def write_task(self, part: str, text: str) -> None:
        self._keep(self.form, **{part: printable(text)})

    def size_task(self, part: str, typed: str) -> None:
        if (value := typed_number(typed)) is None:
            raise Refused(words.NEEDS_NUMBER)
        self._keep(self.form, **{part: value})

    def fix_control(self, name: str, ticked: str) -> None:
        others = [one for one in self.form.fixed if one != name]
        self._keep(self.form, fixed=[*others, name] if ticked == "1" else others)

    def show_plots(self, ticked: str) -> None:
        self._keep(self.form, plots=ticked == "1")

    def start_here(self) -> None:
        if self.state.uploads:
            raise Refused(words.HAS_UPLOAD)
        self._keep(self.form, start=self.state.link())

    def drop_task(self) -> None:
        del self.state.memo[FORM]
        self.state.browser.focus("[data-action=share]")

    def readout(self, shown: dict[str, float]) -> str:
        """The one that was chosen, or else the first."""
        return self.form.readout or next(iter(shown), "")

    def _change(self, start: str) -> str:
        """The settings that lead from the start to the present state, less those that follow from the others."""
        twin, made = posing.twin(self.demo, start), []
        for name, kind in self.state.fields().items():
            if (text := kind.spell(getattr(self.state, name))) != kind.spell(getattr(twin, name)):
                twin.set_field(name, text)
                finish_job(twin)
                made.append(f"{name}={quote(text, safe=',:;/')}")
        return "&".join(made)

    def _told(self, name: str, text: str) -> str:
        kind = self.state.fields()[name]
        if isinstance(kind, Switch):
            return words.SWITCHED[kind.parse(text)].format(control=kind.label)
        if isinstance(kind, Number):
            return words.BECOMES.format(control=kind.label, value=in_full(kind.parse(text)) + kind.unit)
        if isinstance(kind, Choice) and not isinstance(kind, Choices):
            return words.BECOMES.format(control=kind.label, value=kind.options[text])
        return words.BECOMES.format(control=kind.label, value=text or words.NOTHING)

    def _measured(self, form: Form) -> dict[str, Any]:
        """The parts of a prediction or of a goal. A copy of the demo must arrive where the teacher is."""
        shown = readouts.in_markup(posing.picture(self.demo, self.state))
        readout, change = self.readout(shown), self._change(form.start)
        name = readouts.name_of(readout)
        require(readout in shown, words.NOT_SHOWN)
        again = posing.read(self.demo, posing.twin(self.demo, form.start, change), readout)
        require(again == shown[readout], words.NOT_REPEATABLE)
        parts = {"readout": readout, "change": change, "answer": shown[readout]}
        if form.kind == PREDICT:
            told = [self._told(*setting) for setting in parse_qsl(change, keep_blank_values=True)]
            if (first := readings_at(self.demo, form.start).get(readout)) is not None:
                told.insert(0, words.STARTS_AT.format(name=name, value=in_full(first)))
            brief = " ".join([*told, words.PREDICT.format(name=name)])
            return parts | {"within": form.within, "plots": form.plots, "brief": brief}
        if form.low is None or form.high is None:
            raise ExerciseError(words.NEEDS_RANGE)
        brief = words.REACH.format(name=name, low=in_full(form.low), high=in_full(form.high))
        fixed = " ".join(one for one in form.fixed if one in self.state.fields())
        return parts | {"low": form.low, "high": form.high, "fixed": fixed, "brief": brief}

    def task(self) -> DemoTask:
        """Raises ExerciseError unless a student could solve it."""
        form = self.form
        require(not self.state.uploads, words.HAS_UPLOAD)
        require(not self.state.running, words.IS_RUNNING)
        parts: dict[str, Any]
        if form.kind == CHOOSE:
            # With no change to make, what is on show is what is asked about.
            parts = {"start": self.state.link(), "options": form.option_list, "key": int(form.key or 0)}
        else:
            parts = {"start": form.start, **self._measured(form)}
        written = {name: getattr(form, name) for name in ("kind", "question", "lesson", "identity")}
        page, title = self.demo.__name__.rpartition(".")[2], form.title.strip() or self.demo.PAGE.title
        task = DemoTask(page=page, title=title, **written, **parts)
        posing.as_task(task, self.demo)
        return task

    def check_and_add(self) -> None:
        form, browser = self.form, self.state.browser
        with refusing(words.NOT_ADDED):
            task = self.task()
            code = form.code or next((one.code for one in drafts.stored(browser) if one.key == form.draft), "")
            before = links.decode(code) if code else ExerciseSet(words.NEW_SET, (task,), identity.fresh())
            number = form.number or len(before.items) + bool(code)
            items: tuple[Item, ...] = (*before.items[: number - 1], task, *before.items[number:])
            edited = replace(before, items=items)
            drafts.save(browser, edited, before)
        del self.state.memo[FORM]
        browser.go(f"teach.html#set={links.encode(edited)}&exercise={number}")
