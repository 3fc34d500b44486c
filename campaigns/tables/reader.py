"""The one reader of tables: it finds the header, and gives every cell as text."""

import re
import unicodedata
from array import array
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import filterfalse, islice
from pathlib import Path

import numpy as np
import pandas as pd

from algorithms.errors import InputError
from campaigns.tables import limits
from campaigns.tables.formats import Reading, Rows, readings
from campaigns.tables.formulas import unguarded
from campaigns.tables.layout import Fields, Layout, header_key, header_keys, listed, matching

_HEADER_WITHIN = 50
_ROWS_AT_ONCE = 256
_UNSTORABLE = re.compile(r"[\0\ud800-\udfff]")
_TIDYING: dict[str, Callable[[str], str]] = {
    "text": str,
    **dict.fromkeys(("file", "filename", "path", "url", "imageurl"), str.strip),
}


@dataclass(frozen=True)
class _Header:
    """The row of a reading that names the most known columns."""

    reading: Reading
    number: int = 0
    cells: tuple[str, ...] = ()
    known: int = 0

    @property
    def width(self) -> int:
        return sum(bool(cell.strip()) for cell in self.cells)

    def displaces(self, earlier: "_Header") -> bool:
        """One known word is not enough below a row as wide: it may be an answer, such as `left`."""
        if self.known == earlier.known:
            return not self.known and self.width > earlier.width
        is_below_title = earlier.width < max(self.width, 2)
        return self.known > earlier.known and (self.known > 1 or is_below_title)


def read_table(path: Path, fields: Fields, role: str, layout: Layout | None = None) -> pd.DataFrame:
    """A file's table under its own headers, indexed by the rows' numbers in the file.

    `fields` tell the header from a title above it. Of several fitting sheets, the one called
    `role` is read. `attrs` holds the `source` for messages, and the `separator`.
    """
    layout = layout or Layout()
    keys, patterns = header_keys(fields), layout.columns.values()

    def known(row: list[str]) -> int:
        usual = keys.intersection(map(header_key, row))
        return len(usual) + sum(bool(matching(pattern, row)) for pattern in patterns)

    headers = [_find_header(reading, known) for reading in readings(path, layout.encoding)]
    header = _choose(path.name, headers, layout.sheet, role)
    several = header.reading.sheet is not None and len(headers) > 1
    source = f"{path.name}, sheet {header.reading.sheet!r}" if several else path.name
    if not header.cells:
        next(header.reading.rows(), None)  # raises what kept the search from reading a row
        raise InputError(f"{source} is empty. It needs a header and rows.")
    frame = _body(source, header)
    frame.attrs = {"source": source, "separator": header.reading.separator}
    return frame


def _find_header(reading: Reading, known: Callable[[list[str]], int]) -> _Header:
    best = _Header(reading)
    with suppress(
        InputError
    ):  # a wrong separator trips over quotes; the right one reports it later
        for number, row in islice(reading.rows(), _HEADER_WITHIN):
            header = _Header(reading, number, tuple(row), known(row[: limits.COLUMNS]))
            if header.displaces(best):
                best = header
            if number == 0:  # a JSON file's keys
                break
    return best


def _choose(name: str, headers: list[_Header], sheet: str | None, role: str) -> _Header:
    best = max(headers, key=lambda header: (header.known, header.width))
    if best.reading.sheet is None:
        return best
    by_title = {header_key(header.reading.sheet): header for header in headers}
    if sheet is not None:
        if header_key(sheet) not in by_title:
            titles = listed(header.reading.sheet for header in headers)
            raise InputError(f"{name} has no sheet {sheet!r}. Choose from: {titles}.")
        return by_title[header_key(sheet)]
    fitting = [header for header in headers if header.known >= max(min(best.known, 2), 1)]
    if len(fitting) < 2:
        return best
    if role not in by_title:
        raise InputError(
            f"{name} has several such tables: {listed(h.reading.sheet for h in fitting)}. "
            f"Call the right sheet {role!r}, or choose a sheet of answers with --sheet."
        )
    return by_title[role]


def _body(source: str, header: _Header) -> pd.DataFrame:
    names = [unguarded(cell.strip()) for cell in header.cells]
    while not names[-1]:
        names.pop()
    width = len(names)
    limits.check_limit(source, width, limits.COLUMNS, "columns", "Keep those that are needed.")
    most_rows = min(limits.ROWS, limits.CELLS // width)
    rows = _even_rows(source, header, width)
    index, columns = array("q"), [_Column(source, name) for name in names]
    while chunk := list(islice(rows, _ROWS_AT_ONCE)):
        numbers, block = zip(*chunk, strict=True)
        index.extend(numbers)
        limits.check_limit(source, len(index), most_rows, f"rows of {width} columns", "Split it.")
        for column, cells in zip(columns, zip(*block, strict=True), strict=True):
            column.extend(numbers, cells)
    named = [column for column in columns if column.name]
    frame = pd.DataFrame(dict(enumerate(c.cells for c in named)), np.array(index), dtype=object)
    return frame.set_axis([column.name for column in named], axis="columns")


def _even_rows(source: str, header: _Header, width: int) -> Rows:
    """The rows below the header, as wide as it. Empty rows and repeated headers are left out."""
    repeat = list(header.cells)
    for number, row in header.reading.rows():
        if number <= header.number or row == repeat or not "".join(row).strip():
            continue
        if len(row) != width:
            if "".join(row[width:]).strip():
                raise InputError(
                    f"{source}, row {number} has more cells than the header's {width}. "
                    "Name every column, and put quotes around text that holds the separator."
                )
            row = row[:width] + [""] * (width - len(row))
        yield number, row


class _Column:
    """A column's cells, tidied as its name allows. Equal cells share one string."""

    def __init__(self, source: str, name: str) -> None:
        self.source, self.name = source, name
        self.cells: list[str] = []
        self._tidy = _TIDYING.get(header_key(name), tidy_id)
        self._seen: dict[str, str] = {}

    def extend(self, numbers: Sequence[int], cells: Sequence[str]) -> None:
        for cell in filterfalse(self._seen.__contains__, cells):
            if fault := _fault(cell):
                row = numbers[cells.index(cell)]
                raise InputError(f"{self.source}, row {row}: {self.name} {fault}")
            self._seen[cell] = unguarded(self._tidy(cell))
        self.cells += map(self._seen.__getitem__, cells)


def _fault(cell: str) -> str | None:
    if len(cell) > limits.CELL_CHARACTERS:
        return f"is over the limit of {limits.CELL_CHARACTERS:,} characters. Shorten it."
    if unstorable := _UNSTORABLE.search(cell):
        return f"holds {unstorable[0]!r}, which is not text. Remove it."
    return None


def tidy_id(text: str) -> str:
    """Text without the spaces around it, and with accents composed, so that macOS files match."""
    return unicodedata.normalize("NFC", text.strip())
