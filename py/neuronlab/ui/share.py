"""The Share panel: a link, embed code, and the plots as pictures."""

import re

from neuronlab.ui import embed, parts, slides
from neuronlab.ui.controls import button, calls, copyable, row
from neuronlab.ui.guide import Guide
from neuronlab.ui.html import Child, Html, h
from neuronlab.ui.state import DemoState
from neuronlab.ui.view import DemoView, Page

ADDRESS_KEY = "address"
# In pixels.
ROOM_FOR_TASK, TALLEST_TASK = 160, 1000
ADDED = "This is slide {number} of your sequence. Give it a caption on “Plan a lecture”."
RESIZING = "Not in Canvas? Add this once to the page, so that its frames fit their demos."


def public_address(state: DemoState) -> str | None:
    """Where a course can embed this site from: here, or else where the teacher has said."""
    if embed.can_be_embedded(state.browser.address):
        return state.browser.address
    try:
        return embed.site_address(state.browser.stored.get(ADDRESS_KEY, ""))
    except ValueError:
        return None


def address_question(state: DemoState) -> Child:
    """Asks for the public address, when a course could not embed this copy."""
    if embed.can_be_embedded(state.browser.address):
        return None
    typed = state.browser.stored.get(ADDRESS_KEY, "")
    hint = "This copy runs on your own computer, so links to it would not work for others. Where is it published?"
    if embed.is_public(state.browser.address):
        hint = embed.NOT_SECURE
    try:
        hint = f"Links will point to {embed.site_address(typed)}" if typed else hint
    except ValueError as reason:
        hint = str(reason)
    box = h("input", type="url", value=typed, placeholder="https://…", **calls("set_address"))
    return h("label.text", h("span", "Public address of the site"), box), h("p.note", hint)


class Share:
    def __init__(self, slug: str, page: Page, view: DemoView, guide: Guide) -> None:
        self._slug, self._page, self._view, self._guide = slug, page, view, guide
        self._state = view.state
        self.is_open = self._previewing = False
        self._hidden: set[str] = set()

    def share(self) -> None:
        self.is_open, self._previewing = not self.is_open, False
        self._state.browser.focus("#share" if self.is_open else "[data-action=share]")

    def set_address(self, typed: str) -> None:
        self._state.browser.store(ADDRESS_KEY, typed, final=True)

    def hide_control(self, name: str, hidden: str) -> None:
        self._hidden = self._hidden | {name} if hidden == "1" else self._hidden - {name}

    def preview_embed(self) -> None:
        self._previewing = not self._previewing

    def add_slide(self) -> None:
        browser, link = self._state.browser, self._guide.shared_link() or self._state.link()
        sequence = (*slides.stored(browser), slides.Slide(f"{self._slug}.html#{link}".removesuffix("#")))
        slides.store(browser, sequence)
        browser.tell(ADDED.format(number=len(sequence)))

    def make_task(self) -> None:
        self._guide.make_task()
        self.is_open = False

    def render(self, demo: Html) -> Child:
        if not self.is_open:
            return None
        task = self._guide.shared_link()
        other_page, fragment = ("", task) if task else self._view.shared_link()
        target = f"{other_page or self._slug}.html{'#' * bool(fragment)}{fragment}"
        if (offered := self._view.controls_to_hide()) is None:
            offered = {} if other_page else parts.names_on_screen(demo)
        offered = {name: label for name, label in offered.items() if self._guide.may_hide(name)}
        # One that was ticked in another task may be needed in this one.
        hidden = tuple(
            sorted(filter(self._guide.may_hide, self._hidden & set(offered) if other_page else self._hidden))
        )
        can_set = self._guide.can_make_tasks and self._state.browser.embedded_link is None
        address, note = public_address(self._state), self._guide.share_note() if task else self._view.share_note()
        title = self._view.shared_title() or self._page.title
        height = min(self._page.height + ROOM_FOR_TASK, TALLEST_TASK) if task else self._page.height
        height = TALLEST_TASK if self._view.leads_to_other_demos() else height
        code = address and embed.embed_code(address + target, title, height, hidden)
        linked = address or (embed.is_public(self._state.browser.address) and self._state.browser.address)
        has_site = bool(self._state.browser.address)
        preview = h("iframe", src=embed.embedded(target, hidden), title="Preview of the embed", id="preview")
        return h(
            "section.share",
            h("div.row", h("h2", "Share"), h("div.ending", button("Close", "share", data_control=None))),
            note and h("p.note", note),
            address_question(self._state),
            linked and copyable("Link", linked + target),
            code and copyable("Embed code", code, rows=3),
            code
            and h(
                "details", h("summary", RESIZING), copyable("Script for Quarto or Jupyter Book", embed.RESIZER, rows=4)
            ),
            bool(offered) and self._controls_to_hide(offered),
            row(
                has_site and button("Hide the preview" if self._previewing else "Preview the embed", "preview_embed"),
                has_site and not other_page and button("Add to my sequence", "add_slide"),
                has_site and can_set and button("Make a task of this", "make_task"),
                [
                    h("button", f"Save the “{name.replace('-', ' ')}” plot", type="button", data_save_plot=name)
                    for name in re.findall(r'data-plot="([^"]+)"', demo)
                ],
            ),
            self._previewing and preview,
            id="share",
            tabindex=-1,
            aria_label="Link and embed code",
        )

    def _controls_to_hide(self, offered: dict[str, str]) -> Html:
        boxes = [
            h(
                "label.check",
                h("input", type="checkbox", checked=name in self._hidden, **calls("hide_control", name)),
                label,
            )
            for name, label in offered.items()
        ]
        return h("fieldset", h("legend", "Controls to hide in the embed"), h("div.row", boxes))
