"""openpyxl, driven a little at a time. All that is used of it beyond its documentation is here.

Its `load_workbook` reads every string of a workbook in one call, and the whole of each sheet that does not state its
size. In a browser that can be most of a minute without an answer.
"""

import io
from collections.abc import Iterator
from functools import cache
from string import digits
from xml.etree.ElementTree import Element, iterparse

from openpyxl.cell.text import Text
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import column_index_from_string
from openpyxl.worksheet._reader import INLINE_STRING, ROW_TAG, VALUE_TAG, WorkSheetParser
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from neuronlab.tables.text import Record
from neuronlab.tables.work import Work, check_bytes

_STRING_TAG, _TEXT_TAG = f"{{{SHEET_MAIN_NS}}}si", f"{{{SHEET_MAIN_NS}}}t"
_column_number = cache(column_index_from_string)


def _string(node: Element) -> str:
    """Only text in several styles is worth openpyxl's time."""
    text = node[0].text if len(node) == 1 and node[0].tag == _TEXT_TAG else Text.from_tree(node).content
    return (text or "").replace("_x005F_", "_")


class Book:
    def __init__(self, data: bytes) -> None:
        self._reader = reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        check_bytes(sum(part.file_size for part in reader.archive.infolist()), "Unpacked, the workbook")
        reader.read_manifest()
        reader.read_workbook()
        apply_stylesheet(reader.archive, reader.wb)  # Only its style says that a number is a date.
        self._strings: list[str] = []
        self.sheets: dict[str, str] = {
            sheet.name: link.target
            for sheet, link in reader.parser.find_sheets()
            if sheet.state == "visible" and link.Type.endswith("/worksheet")
        }

    def _elements(self, path: str, tag: str) -> Iterator[tuple[Element, float]]:
        """Each with the share of its part that has been read."""
        size = self._reader.archive.getinfo(path).file_size
        with self._reader.archive.open(path) as part:
            for _, element in iterparse(part):
                if element.tag == tag:
                    yield element, part.tell() / size
                    element.clear()

    def read_strings(self) -> Work[None]:
        """The text that the sheets' cells refer to by number."""
        if part := self._reader.package.find(SHARED_STRINGS):
            for count, (node, _) in enumerate(self._elements(part.PartName[1:], _STRING_TAG)):
                self._strings.append(_string(node))
                if count % 500 == 0:
                    yield 0.0

    def rows(self, sheet: str) -> Iterator[Record]:
        """Each row that is stored, up to its last cell that is not empty."""
        book = self._reader.wb
        parser = WorkSheetParser(None, self._strings, True, book.epoch, book._date_formats, book._timedelta_formats)
        date_styles = {str(style) for style in book._date_formats}
        line = 0
        for row, done in self._elements(self.sheets[sheet], ROW_TAG):
            line, column = int(float(row.get("r", line + 1))), 0
            cells: list[str] = []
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
                if text and column == len(cells) + 1:
                    cells.append(text)
                elif text:
                    cells += [""] * (column - len(cells))
                    cells[column - 1] = text
            yield line, cells, done
