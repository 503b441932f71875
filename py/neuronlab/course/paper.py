"""A minute paper, which knows enough of its past to tell an edited copy of itself from another paper."""

import re
from dataclasses import dataclass, field
from typing import Any

from neuronlab.course import codes, complaints, identity, work
from neuronlab.course.model import PARAGRAPH, check_text, printable

SENTENCE = re.compile(r"[^.!?。\n]+[.!?。]*\s*")


@dataclass(frozen=True)
class Paper:
    text: str = ""
    # For each browser in which it has been edited, the time of the last edit there.
    edits: dict[str, int] = field(default_factory=dict, hash=False)

    def edited(self, text: str, writer: str) -> "Paper":
        # Two papers that were joined may be over the limit, and can still be corrected.
        check_text(text, complaints.PAPER, max(PARAGRAPH, len(self.text)))
        return Paper(text, self.edits | {writer: max(work.now(), self.edits.get(writer, 0) + 1)})

    def grew_from(self, other: "Paper") -> bool:
        has_every_edit = all(self.edits.get(writer, 0) >= time for writer, time in other.edits.items())
        return has_every_edit and self.edits != other.edits


def merge(here: Paper, loaded: Paper) -> Paper:
    """An edited copy replaces what it grew from. Otherwise every sentence of both is kept, once."""
    for newer, older in ((here, loaded), (loaded, here)):
        if newer.text.strip() and newer.grew_from(older):
            return newer
    edits = {name: max(here.edits.get(name, 0), loaded.edits.get(name, 0)) for name in here.edits | loaded.edits}
    if not _missing(here.text, loaded.text):
        return Paper(loaded.text or here.text, edits)
    added = _missing(loaded.text, here.text)
    return Paper(f"{here.text}\n\n{added}" if added else here.text, edits)


def _missing(text: str, other: str) -> str:
    """The sentences of `text` that are not in `other`."""
    return "".join(one for one in SENTENCE.findall(text) if one.strip().rstrip(".!?。") not in other).strip()


def write(paper: Paper) -> dict[str, Any]:
    return codes.without_blanks({"reflection": paper.text, "edits": paper.edits})


def read(written: dict[str, Any]) -> Paper:
    text = printable(codes.field(written, "reflection", str, ""))
    # One that has no past is known by its text, so that an edit of it is recognised later.
    origin = {identity.checksum(text): 1} if text else {}
    return Paper(text, codes.named_items(written, "edits", int) or origin)
