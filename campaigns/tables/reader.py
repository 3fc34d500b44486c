"""The one reader of tables: it finds the header, and gives every cell as text."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
import numpy.typing as npt
import pandas as pd

from algorithms.errors import InputError
from campaigns.tables import limits
from campaigns.tables.formats import Reading, Rows, readings
from campaigns.tables.formulas import unguarded
from campaigns.tables.layout import Fields, Layout, header_key, header_keys, listed, matching

_HEADER_WITHIN = 50
_CELLS_AT_ONCE = 200_000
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
    def merit(self) -> tuple[int, int]:
        return self.known, sum(bool(cell.strip()) for cell in self.cells)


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
            if header.known > best.known or (not best.known and header.merit > best.merit):
                best = header
            if number == 0:  # a JSON file's keys
                break
    return best


def _choose(name: str, headers: list[_Header], sheet: str | None, role: str) -> _Header:
    best = max(headers, key=lambda header: header.merit)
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
    numbers, blocks, count = [np.empty(0, np.int64)], [np.empty((0, width), object)], 0
    while chunk := list(islice(rows, _CELLS_AT_ONCE // width)):
        count += len(chunk)
        limits.check_limit(source, count, most_rows, f"rows of {width} columns", "Split it.")
        numbers.append(np.array([number for number, _ in chunk]))
        blocks.append(_cleaned(source, chunk, names))
    cells, index = np.concatenate(blocks), np.concatenate(numbers)
    frame = pd.DataFrame(cells, index=index, columns=names, dtype=object)
    return frame.loc[:, [bool(name) for name in names]]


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


def _cleaned(
    source: str, chunk: list[tuple[int, list[str]]], names: list[str]
) -> npt.NDArray[np.object_]:
    """The rows' cells, tidied as their column allows. Equal cells share one string."""
    block = np.array([row for _, row in chunk], dtype=object)
    for column, name in enumerate(names):
        cells = block[:, column].tolist()
        tidy = _TIDYING.get(header_key(name), tidy_id)
        distinct = {cell: unguarded(tidy(cell)) for cell in dict.fromkeys(cells)}
        for cell in distinct:
            if fault := _fault(cell):
                raise InputError(f"{source}, row {chunk[cells.index(cell)][0]}: {name} {fault}")
        block[:, column] = [distinct[cell] for cell in cells]
    return block


def _fault(cell: str) -> str | None:
    if len(cell) > limits.CELL_CHARACTERS:
        return f"is over the limit of {limits.CELL_CHARACTERS:,} characters. Shorten it."
    if unstorable := _UNSTORABLE.search(cell):
        return f"holds {unstorable[0]!r}, which is not text. Remove it."
    return None


def tidy_id(text: str) -> str:
    """Text without the spaces around it, and with accents composed, so that macOS files match."""
    return unicodedata.normalize("NFC", text.strip())
