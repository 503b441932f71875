"""A row for each slide, and the ways to add one."""

from neuronlab.demos.sequence.state import REPLACED, State
from neuronlab.ui import controls, slides
from neuronlab.ui.html import Child, Html, aria, h
from neuronlab.ui.slides import Slide
from neuronlab.ui.view import DemoView

EMPTY = "There are no slides yet. On any demo, press Share and then “Add to my sequence”."
COUNT = "Slides in the sequence: {count}. Present it, or press Share for a link that does."
SHARE_NOTE = "The link presents the whole sequence. Keep it: added on this page, it can be edited again."


class View(DemoView[State]):
    def render(self) -> Child:
        state, steps = self.state, self.state.steps
        pasted = controls.entry_box(
            "Link to a demo or a sequence", state.memo.get("link", ""), **controls.calls("type_link")
        )
        return [
            controls.toolbar(
                bool(steps) and self._link("Present the sequence", 1, "a.button.primary"),
                controls.button("Add the 75-minute class", "add_class"),
                REPLACED in state.browser.stored and controls.button("Swap with my earlier sequence", "bring_back"),
            ),
            controls.status(state, COUNT.format(count=len(steps)) if steps else EMPTY),
            bool(steps) and h("ol.slides", [self._row(index, slide) for index, slide in enumerate(steps)], id="slides"),
            h("div.row.adding", pasted, controls.button("Add", "add_link", primary=True), id="adding"),
        ]

    def _link(self, label: str, first: int, selector: str = "a") -> Html:
        page, fragment = slides.presenting(self.state.steps, first)
        if not self.state.browser.address:
            return h("span", label)
        return h(selector, label, href=f"{page}.html#{fragment}")

    def _row(self, index: int, slide: Slide) -> Html:
        number, page = index + 1, slide.link.partition(".")[0]
        hidden = h("input", type="checkbox", checked=slide.starts_hidden, **controls.calls("start_hidden", index))
        moves = [
            controls.button(
                arrow,
                "move",
                index,
                by,
                data_control=None,
                id=f"move-{index}-{by}",
                aria_label=name.format(number),
                aria_disabled=aria(not 0 <= index + by < len(self.state.steps)),
            )
            for arrow, by, name in (("↑", -1, "Move slide {} earlier"), ("↓", 1, "Move slide {} later"))
        ]
        return h(
            "li",
            h("a", page, href=slide.link, target="_blank") if self.state.browser.address else h("span", page),
            controls.entry_box(f"Caption of slide {number}", slide.caption, **controls.calls("caption", index)),
            h("label.check", hidden, "Result hidden at first"),
            controls.row(
                moves,
                controls.button("Remove", "remove", index, data_control=None, aria_label=f"Remove slide {number}"),
            ),
        )

    def shared_link(self) -> tuple[str, str]:
        return slides.presenting(self.state.steps) if self.state.steps else ("", "")

    def share_note(self) -> str:
        return SHARE_NOTE
