"""The user's own table, as kept work: the file that is in use, and the one that is arriving to replace it."""

import json
import zlib
from dataclasses import asdict, replace

from neuronlab.demos.data.source import File, Source
from neuronlab.tables.reading import Options, Table
from neuronlab.ui.browser import Upload
from neuronlab.ui.state import DemoState

IN_USE, ARRIVING = "table", "arriving"


class OwnTable(DemoState):
    """Each slot holds an upload, or typed text in the memo. The memo also says how the slot's file is to be read."""

    _source: Source | None = None

    def file(self, slot: str) -> File | None:
        options = Options(**json.loads(self.memo.get(f"{slot} options", "{}")))
        if upload := self.uploads.get(slot):
            return File(upload.name, upload.data, options)
        typed = self.memo.get(f"{slot} text")
        options = replace(options, encoding="utf_8")
        return File("Typed rows", typed.encode(errors="replace"), options, is_typed=True) if typed else None

    @property
    def own(self) -> Source | None:
        """None also while the file in use has yet to be read again, as after Undo or a restart."""
        return self._source if self._source and self._source.file == self.file(IN_USE) else None

    def arrive(self, content: Upload | str, options: Options | None = None) -> None:
        """A file that was in use before a reload is read in the way that it was then."""
        self.empty(ARRIVING)
        if isinstance(content, str):
            self.memo[f"{ARRIVING} text"] = content
        else:
            self.uploads[ARRIVING] = content
        if options:
            self.memo[f"{ARRIVING} options"] = json.dumps(asdict(options))
        elif isinstance(content, Upload) and self.memo.get("fingerprint") == _fingerprint(content.data):
            self.memo[f"{ARRIVING} options"] = self.memo.get(f"{IN_USE} options", "{}")

    def content(self, slot: str) -> Upload | str:
        return self.uploads.get(slot) or self.memo.get(f"{slot} text", "")

    def empty(self, slot: str) -> None:
        self.uploads.pop(slot, None)
        self.memo.pop(f"{slot} text", None)
        self.memo.pop(f"{slot} options", None)

    def put_in_use(self, file: File, table: Table) -> bool:
        """Returns whether the earlier choices still apply: it is the same file, or has the same columns."""
        names = [column.name for column in table.columns]
        has_same_columns = self._source is not None and names == [column.name for column in self._source.table.columns]
        fingerprint = _fingerprint(file.data)
        # With no fingerprint yet, any choices came in a link, and were meant for whatever table is loaded.
        is_same_file = self.memo.get("fingerprint", fingerprint) == fingerprint
        if file == self.file(ARRIVING):
            self.empty(IN_USE)
            if upload := self.uploads.pop(ARRIVING, None):
                self.uploads[IN_USE] = upload
            for part in ("text", "options"):
                if f"{ARRIVING} {part}" in self.memo:
                    self.memo[f"{IN_USE} {part}"] = self.memo.pop(f"{ARRIVING} {part}")
        self._source, self.memo["fingerprint"] = Source(file.name, table, file), fingerprint
        return is_same_file or has_same_columns


def _fingerprint(data: bytes) -> str:
    return f"{len(data)} {zlib.crc32(data)}"
