"""What a demo knows of the browser, and what it can ask of it."""

from base64 import b64encode
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Upload:
    """`data` is empty when the file is larger than its control's limit."""

    name: str
    size: int
    data: bytes


@dataclass
class Browser:
    # The folder that the site is served from, ending in a slash.
    address: str = ""
    # What an embed was opened with. None on a whole page.
    embedded_link: str | None = None
    stored: dict[str, str] = field(default_factory=dict)
    storage_works: bool = True
    # Carried out by the page, after it has shown the next picture.
    requests: list[list[str | None]] = field(default_factory=list)

    def remember(self, changes: dict[str, str | None]) -> None:
        """None removes a key."""
        self.stored = {key: value for key, value in (self.stored | changes).items() if value is not None}

    def store(self, key: str, value: str | None) -> None:
        self.remember({key: value})
        self.requests.append(["store", key, value])

    def download(self, filename: str, content: str | bytes) -> None:
        data = content.encode() if isinstance(content, str) else content
        self.requests.append(["download", filename, b64encode(data).decode()])

    def focus(self, selector: str) -> None:
        """For when the control that was just used goes away."""
        self.requests.append(["focus", selector])
