"""openpyxl, driven a little at a time. All that is used of it beyond its documentation is here.

Its `load_workbook` reads every string and style in one call, and the whole of each sheet that does not state its size.
In a browser that can be most of a minute without an answer.
"""

import io
import re
from collections.abc import Iterator
from functools import cache, partial
from itertools import chain
from string import digits
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser, iterparse

from openpyxl.cell.text import Text
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils import column_index_from_string
from openpyxl.worksheet._reader import DATA_TAG, INLINE_STRING, ROW_TAG, VALUE_TAG, WorkSheetParser
from openpyxl.xml.constants import ARC_STYLE, SHARED_STRINGS, SHEET_MAIN_NS

from neuronlab.tables.text import Record
from neuronlab.tables.work import MOST_BYTES, Work, WrongFile

_STRING_TAG, _TEXT_TAG = f"{{{SHEET_MAIN_NS}}}si", f"{{{SHEET_MAIN_NS}}}t"
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"')
_PIECE = 2**14
_column_number = cache(column_index_from_string)


def _string(node: Element) -> str:
    """Only text in several styles is worth openpyxl's time."""
    text = node[0].text if len(node) == 1 and node[0].tag == _TEXT_TAG else Text.from_tree(node).content
    return (text or "").replace("_x005F_", "_")


class Book:
    def __init__(self, data: bytes) -> None:
        self._reader = reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        if sum(part.file_size for part in reader.archive.infolist()) > MOST_BYTES:
            raise WrongFile(f"Unpacked, the workbook is larger than the limit of {MOST_BYTES >> 20} MB. Use CSV.")
        reader.read_manifest()
        reader.read_workbook()
        self._date_styles: set[int] = set()
        self._strings: list[str] = []
        self.merged = cache(self._find_merged)
        self.sheets: dict[str, str] = {
            sheet.name: link.target
            for sheet, link in reader.parser.find_sheets()
            if sheet.state == "visible" and link.Type.endswith("/worksheet")
        }

    def _elements(self, path: str, within: str, tag: str) -> Iterator[tuple[Element, float]]:
        """The children of the element `within`, each with the share of its part that has been read.

        `iterparse` would report every cell and value too, which takes longer than parsing them.
        """
        size, builder = self._reader.archive.getinfo(path).file_size, TreeBuilder()
        # The tree grows under this, so it can be looked at while it is unfinished.
        top, parser = builder.start("top", {}), XMLParser(target=builder)
        with self._reader.archive.open(path) as part:
            for piece in chain(iter(partial(part.read, _PIECE), b""), [b""]):
                parser.feed(piece) if piece else parser.close()
                if (parent := top.find(within)) is not None:
                    finished = slice(-1 if piece else None)
                    elements, parent[finished] = parent[finished], []
                    done = part.tell() / size
                    yield from ((element, done) for element in elements if element.tag == tag)

    def read_strings(self) -> Work[None]:
        """The text that the sheets' cells refer to by number."""
        if part := self._reader.package.find(SHARED_STRINGS):
            for count, (node, _) in enumerate(self._elements(part.PartName[1:], "*", _STRING_TAG)):
                self._strings.append(_string(node))
                if count % 500 == 0:
                    yield 0.0

    def read_styles(self) -> Work[None]:
        """Only its style says that a number is a date."""
        if ARC_STYLE not in self._reader.archive.namelist():
            return
        formats, is_date = {str(key): code for key, code in BUILTIN_FORMATS.items()}, cache(is_date_format)
        for count, (_, node) in enumerate(iterparse(io.BytesIO(self._reader.archive.read(ARC_STYLE)))):
            if node.tag.endswith("}numFmts"):
                formats |= {each.attrib["numFmtId"]: each.get("formatCode") for each in node}
            elif node.tag.endswith("}cellXfs"):
                self._date_styles = {i for i, xf in enumerate(node) if is_date(formats.get(xf.get("numFmtId", "")))}
                return
            if count % 500 == 0:
                yield 0.0

    def _find_merged(self, sheet: str) -> dict[int, list[tuple[int, int]]]:
        """The cells that span several rows: for each first line, their columns and last lines."""
        spans: dict[int, list[tuple[int, int]]] = {}
        for column, first, last in _MERGED.findall(self._reader.archive.read(self.sheets[sheet])):
            if first != last:
                spans.setdefault(int(first), []).append((_column_number(column.decode()), int(last)))
        return spans

    def rows(self, sheet: str) -> Iterator[Record]:
        """Each row that is stored, up to its last cell that is not empty."""
        parser = WorkSheetParser(None, self._strings, True, self._reader.wb.epoch, self._date_styles)
        date_styles, merged = set(map(str, self._date_styles)), self.merged(sheet)
        spanning: dict[int, tuple[str, int]] = {}  # By column: a merged cell's text, and its last line.
        line = 0
        for row, done in self._elements(self.sheets[sheet], f"*/{DATA_TAG}", ROW_TAG):
            line, column = int(float(row.get("r", line + 1))), 0
            texts: dict[int, str] = {}
            for cell in row:
                place, kind = cell.get("r"), cell.get("t", "n")
                column = _column_number(place.rstrip(digits)) if place else column + 1
                if kind == "n" and cell.get("s", "0") not in date_styles:
                    # Nearly every cell, and it is stored as the text that we want.
                    text = cell.findtext(VALUE_TAG, "")
                    if len(text) > 15 and "." in text:
                        text = str(float(text))  # Excel stores 1.1 as 1.1000000000000001.
                    if text[-4:-3] == "." and "e" not in text.lower():
                        text += "0"  # 1.2340 cannot be taken for a thousand and more, whatever the decimal mark.
                elif (inline := cell.find(INLINE_STRING)) is not None:
                    text = _string(inline)
                else:
                    value = parser.parse_cell(cell)["value"]
                    text = "" if value is None else str(value)
                if text:
                    texts[column] = text
            spanning |= {at: (texts[at], last) for at, last in merged.get(line, ()) if at in texts}
            if texts:
                texts |= {at: text for at, (text, last) in spanning.items() if line <= last}
            yield line, [texts.get(at, "") for at in range(1, max(texts, default=0) + 1)], done
