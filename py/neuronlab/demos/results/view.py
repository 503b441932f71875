"""The place to drop records, and around it the class's figures."""

from neuronlab.course import record
from neuronlab.demos.results import files, panes, words
from neuronlab.demos.results.sheet import Sheet
from neuronlab.demos.results.state import PASTED, State
from neuronlab.ui import controls
from neuronlab.ui.html import Child, Html, h, join, say
from neuronlab.ui.numbers import readout
from neuronlab.ui.view import DemoView


def _picker(label: str, selector: str = "label.button", **attributes: object) -> Html:
    limits = {"data_limit": files.MOST_PACKED * files.MB, "data_each": record.LONGEST, "data_most": files.MOST_FILES}
    picker = h("input", type="file", **controls.calls("add_records"), **limits | attributes)
    return h(selector, picker, label)


class View(DemoView[State]):
    # A large class is slow to draw, and a picture is due after every spell of marking.
    _drawn: tuple[object, Html, int] = (None, Html(), 0)

    def render(self) -> Child:
        state = self.state
        showing = (state.edition, state.shown, state.first_row, state.opened_row, state.points, state.browser.address)
        if self._drawn[0] != showing:
            columns = state.sheet.columns if state.sheet else []
            self._drawn = showing, self._panes(), sum(column.claims for column in columns)
        _, figures, claims = self._drawn
        counts = {"students": state.student_count, "unread": len(state.unread)}
        said = [
            say(words.COUNTS, **{name: readout(name, count, 0) for name, count in counts.items()}),
            state.progress or (claims > 0 and words.CLAIMS.format(count=claims)),
        ]
        pickers = [
            _picker(words.CHOOSE_FILES, "label.button" if state.sheets else "label.button.primary", multiple=True),
            _picker(words.CHOOSE_FOLDER, webkitdirectory=True),
        ]
        return h(
            "div.stack",
            controls.toolbar(pickers, bool(state.sheets) and self._downloads()),
            controls.status(state, [[sentence, " "] for sentence in said]),
            state.sheet is not None and self._choices(state.sheet),
            figures,
            data_drop=True,
        )

    def _downloads(self) -> Child:
        waiting = bool(self.state.progress)
        return [
            controls.button(words.TABLE, "download_table", disabled=waiting),
            controls.button(words.GRADEBOOK, "download_gradebook", disabled=waiting),
        ]

    def _choices(self, sheet: Sheet) -> Html:
        state = self.state
        options = {
            str(place): words.SET_CHOICE.format(title=one.title, count=len(one.students))
            for place, one in enumerate(state.sheets)
        }
        select = controls.select(words.SET, options, str(state.shown), "show_sheet")
        sets = h("label.menu", h("span", words.SET), select)
        points = sheet.exercises is not None and controls.menu(state, "points")
        # A set that was edited after it was handed out can still be marked as the students saw it.
        if sheet.exercises and (not sheet.unmarked or record.is_the_courses(sheet.exercises)):
            return h("div.row", sets, points, id="choices")
        pasted = controls.entry_box(words.SET_LINK, state.memo.get(PASTED, ""), **controls.calls("type_link"))
        mark = controls.button(words.MARK, "add_set", primary=True)
        return h("div.row.asking", sets, points, pasted, mark, id="choices")

    def _panes(self) -> Html:
        state, sheet = self.state, self.state.sheet
        if sheet is None:
            limits = words.LIMITS.format(files=files.MOST_FILES, packed=files.MOST_PACKED, unpacked=files.MOST_UNPACKED)
            invitation = h("div.invitation", h("h2", words.INVITATION), h("p", words.WHAT_TO_DROP), h("p.note", limits))
            return join(invitation, panes.unread(state))
        left = panes.marks(state, sheet) if state.opened_row is None else panes.student(state, sheet, state.opened_row)
        return h(
            "div.panes.result",
            h("div", left, panes.unread(state)),
            h("div", panes.hardest(state, sheet), panes.papers(sheet)),
            id="panes",
        )

    def share_note(self) -> str:
        return words.SHARE_NOTE
