"""What a demo knows of the browser, and what it can ask of it."""

import os
from base64 import b64encode
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Upload:
    """`data` is empty when the file is larger than its control's limit."""

    name: str
    size: int
    data: bytes = field(repr=False)
    # Of a set of pictures: the files that were not readable as one.
    skipped: tuple[str, ...] = ()
    # By which the page finds its own copy, to give to the next interpreter.
    id: str = ""


@dataclass
class Browser:
    # The folder that the site is served from, ending in a slash. Empty in a notebook or under `panel serve`.
    address: str = ""
    # What an embed was opened with. None on a whole page.
    embedded_link: str | None = None
    # The controls that the link hides.
    hidden: list[str] = field(default_factory=list)
    stored: dict[str, str] = field(default_factory=dict)
    storage_works: bool = True
    # Carried out by the page, after it has shown the next picture.
    requests: list[list[str | None]] = field(default_factory=list)
    # What the present input has replaced in storage, for Undo to put back.
    replaced: dict[str, str | None] = field(default_factory=dict)

    def remember(self, changes: dict[str, str | None]) -> None:
        """None removes a key."""
        self.stored = {key: value for key, value in (self.stored | changes).items() if value is not None}

    def store(self, key: str, value: str | None, final: bool = False) -> None:
        """Keeps text between visits. Undo takes it back unless it is `final`, as an answer is."""
        if value != self.stored.get(key):
            if not final:
                self.replaced.setdefault(key, self.stored.get(key))
            self.remember({key: value})
            self.requests.append(["store", key, value])

    @property
    def erasure(self) -> str | None:
        """Differs after each erasure. Every page and tab then drops its history, which could bring the work back."""
        return self.stored.get(f"erased:{self.address}")

    def erase_history(self) -> None:
        self.store(f"erased:{self.address}", os.urandom(8).hex(), final=True)

    def download(self, filename: str, content: str | bytes) -> None:
        data = content.encode() if isinstance(content, str) else content
        self.requests.append(["download", filename, b64encode(data).decode()])

    def focus(self, selector: str) -> None:
        """For when the control that was just used goes away."""
        self.requests.append(["focus", selector])

    def go(self, link: str) -> None:
        """Opens a link to any page of the site, in the same frame and on the same interpreter."""
        self.requests.append(["go", link])

    def tell(self, news: str) -> None:
        """Says something beside the control that was just used, until the next input."""
        self.requests.append(["tell", news])
