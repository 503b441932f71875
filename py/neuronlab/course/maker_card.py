"""The form above a demo in which a teacher writes a task."""

from neuronlab.course import card, complaints, drafts, readouts
from neuronlab.course import maker_words as words
from neuronlab.course.demo_task import CHOOSE, FEWEST_OPTIONS, PREDICT
from neuronlab.course.maker import Form, Maker, readings_at
from neuronlab.course.words import HOLDS_AT_START
from neuronlab.ui import controls, parts
from neuronlab.ui.controls import calls, entry_box, select
from neuronlab.ui.html import Child, Html, h
from neuronlab.ui.numbers import in_full, plain
from neuronlab.ui.state import shorten


def render(maker: Maker, demo: Html) -> Html:
    form, shown = maker.form, readouts.in_markup(demo)
    asking = words.QUESTION if form.kind == CHOOSE else words.OWN_QUESTION
    texts = [
        entry_box(label, getattr(form, part), **calls("write_task", part))
        for part, label in (("title", "Title"), ("question", asking), ("lesson", words.LESSON))
    ]
    is_ready, said = _verdict(maker, form, shown)
    restart = form.kind != CHOOSE and _button("Start from here instead", "start_here")
    return h(
        "section.task.maker",
        h("div.task-head", h("h2", "Make a task", id="maker-title", tabindex=-1), _button("Cancel", "drop_task")),
        h("div.fields", _menu("Kind of task", words.KINDS, form.kind, "kind"), texts, id="maker-words"),
        h(
            "div.fields",
            _options(form) if form.kind == CHOOSE else _measure(maker, form, shown, demo),
            not form.code and _destination(maker, form),
            id=f"maker-{form.kind}",
        ),
        h(
            "div.task-body",
            h("p.posed", card.verdict(True, said) if is_ready else said, aria_live="polite", id="maker-verdict"),
            h("div.row.answer", restart, _button("Put it in the set", "check_and_add", primary=True)),
        ),
        id="maker",
        aria_labelledby="maker-title",
    )


def _button(label: str, action: str, primary: bool = False) -> Html:
    return controls.button(label, action, primary=primary, data_control=None)


def _labelled(label: str, control: Html) -> Html:
    return h("label.text", h("span", label), control)


def _number(label: str, form: Form, part: str) -> Html:
    text = "" if (value := getattr(form, part)) is None else plain(value, 0, 15)
    return h("label.text.narrow", h("span", label), controls.number_box(label, text, **calls("size_task", part)))


def _menu(label: str, options: dict[str, str], value: str, part: str) -> Html:
    return _labelled(label, select(label, options, value, "write_task", part))


def _destination(maker: Maker, form: Form) -> Html:
    sets = {draft.key: shorten(draft.title) for draft in drafts.stored(maker.state.browser)}
    return _menu("Set to put it in", {"": "A new set"} | sets, form.draft, "draft")


def _options(form: Form) -> Child:
    options = {str(number): shorten(text) for number, text in enumerate(form.option_list, 1)}
    return [
        entry_box("Options, one a line", form.options, 3, **calls("write_task", "options")),
        _menu("The right option", {"": "Choose…"} | options, form.key, "key"),
    ]


def _measure(maker: Maker, form: Form, shown: dict[str, float], demo: Html) -> Child:
    readout = maker.readout(shown)
    names = {name: words.READOUT.format(name=readouts.name_of(name), value=in_full(it)) for name, it in shown.items()}
    menu = _menu("Number to read", names | {readout: names.get(readout, readouts.name_of(readout))}, readout, "readout")
    if form.kind == PREDICT:
        box = h("input", type="checkbox", checked=form.plots, **calls("show_plots"))
        plots = "data-plot=" in demo and h("label.check", box, words.SHOW_PLOTS)
        return [menu, _number("Right to within", form, "within"), plots]
    boxes = [
        h("label.check", h("input", type="checkbox", checked=name in form.fixed, **calls("fix_control", name)), label)
        for name, label in parts.names_on_screen(demo).items()
        if name in maker.state.fields()
    ]
    locks = h("details", h("summary", "Controls to lock"), controls.row(boxes))
    return [menu, _number("From", form, "low"), _number("To", form, "high"), locks]


def _verdict(maker: Maker, form: Form, shown: dict[str, float]) -> tuple[bool, str]:
    """Quick enough for every picture. Putting the task in the set checks it on a copy of the demo."""
    if form.kind == CHOOSE:
        count = len(form.option_list)
        is_ready = bool(form.question.strip()) and count >= FEWEST_OPTIONS and 1 <= int(form.key or 0) <= count
        return is_ready, words.CAN_CHOOSE if is_ready else words.NEEDS_OPTIONS
    readout = maker.readout(shown)
    if readout not in shown:
        return False, words.NOT_SHOWN
    gaps = {"name": readouts.name_of(readout), "value": in_full(shown[readout])}
    if form.kind == PREDICT:
        is_ready, solved = maker.state.link() != form.start, words.PLOTS_MAY_TELL if form.plots else words.CAN_PREDICT
        return is_ready, solved.format(**gaps) if is_ready else words.MAKE_THE_CHANGE
    if form.low is None or form.high is None:
        return False, words.NEEDS_RANGE
    if form.low > form.high:
        return False, complaints.BACKWARD_RANGE
    if (first := readings_at(maker.demo, form.start).get(readout)) is not None and form.low <= first <= form.high:
        return False, HOLDS_AT_START
    is_ready = form.low <= shown[readout] <= form.high
    return is_ready, (words.CAN_REACH if is_ready else words.REACH_IT).format(**gaps)
