"""The sequence being edited. It is stored too, since Share adds to it from other pages."""

import re
from urllib.parse import quote, unquote

from neuronlab.demos.sequence.first_class import FIRST_CLASS
from neuronlab.ui import slides
from neuronlab.ui.fields import Refused
from neuronlab.ui.slides import Slide, Slides
from neuronlab.ui.state import DemoState, action

NOT_A_LINK = "That is not a link to a demo or a sequence. Copy the whole of it from Share."
REPLACED = "sequence-replaced"
# What says how a link is shown, and not what it shows.
FRAMING = re.compile(r"(embed|hide|present|page)=")


class State(DemoState):
    is_personal = True

    steps = Slides((), label="The sequence")

    # What was in storage when this page last looked.
    _stored: tuple[Slide, ...] = ()

    def link_for_bare_visit(self) -> str:
        return f"steps={quote(slides.spell(slides.stored(self.browser)))}"

    def loaded(self) -> None:
        self._stored = slides.stored(self.browser)

    def storage_changed(self) -> None:
        if slides.stored(self.browser) != self._stored:
            self.steps = self._stored = slides.stored(self.browser)

    def _keep(self, *steps: Slide) -> None:
        kept = slides.stored(self.browser)
        slides.store(self.browser, steps)
        # A sequence that came in a link is taking the stored one's place.
        if kept and kept != self.steps:
            self.browser.store(REPLACED, slides.spell(kept))
        self.steps = self._stored = steps

    def _replace(self, index: int, *steps: Slide) -> None:
        self._keep(*self.steps[:index], *steps, *self.steps[index + 1 :])

    @action
    def reset(self) -> None:
        self._keep()

    @action
    def caption(self, index: int, text: str) -> None:
        if index < len(self.steps):
            self._replace(index, self.steps[index]._replace(caption=text.replace("\n", " ")))

    @action
    def start_hidden(self, index: int, ticked: str) -> None:
        if index < len(self.steps):
            self._replace(index, self.steps[index]._replace(starts_hidden=ticked == "1"))

    @action
    def remove(self, index: int) -> None:
        self._replace(index)

    @action
    def move(self, index: int, by: int) -> None:
        steps = list(self.steps)
        if index < len(steps) and 0 <= index + by < len(steps):
            steps.insert(index + by, steps.pop(index))
            self._keep(*steps)
            self.browser.focus(f"#move-{index + by}-{by}")

    @action
    def add_class(self) -> None:
        self._keep(*self.steps, *FIRST_CLASS)

    @action
    def bring_back(self) -> None:
        """Swaps the two, so that neither is lost."""
        shown = self.steps
        self._keep(*Slides().parse(self.browser.stored.get(REPLACED, "")))
        self.browser.store(REPLACED, slides.spell(shown) or None)

    @action
    def type_link(self, text: str) -> None:
        self.memo["link"] = text

    @action
    def add_link(self) -> None:
        """A demo's link adds one slide, and a sequence's adds all of its own."""
        found = re.search(r"([a-z]+)\.html(?:#(\S*))?", self.memo.get("link", ""))
        if not found:
            raise Refused(NOT_A_LINK)
        pairs = (found[2] or "").split("&")
        given = {name: value for name, _, value in (pair.partition("=") for pair in pairs)}
        link = f"{given.get('page', found[1])}.html#" + "&".join(pair for pair in pairs if not FRAMING.match(pair))
        try:
            added = Slides().parse(unquote(given["slides"]) if "slides" in given else link.removesuffix("#"))
        except Refused:
            raise Refused(NOT_A_LINK) from None
        self._keep(*self.steps, *added)
        del self.memo["link"]
