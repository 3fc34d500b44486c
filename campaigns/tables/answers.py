"""Tables of answers, from files or frames: comparisons, ratings, orderings and gold."""

from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

import pandas as pd

from algorithms.columns import Table, counted
from algorithms.errors import InputError
from campaigns.tables.layout import ANSWER_FIELDS, Layout, header_key, listed
from campaigns.tables.numbers import with_numbers
from campaigns.tables.preflib import PREFLIB_SUFFIXES, read_preflib
from campaigns.tables.questions import (
    check_labels,
    own_columns,
    questions,
    sides_by_header,
    with_meanings,
    without_disowned,
)
from campaigns.tables.reader import read_table

Source = pd.DataFrame | str | PathLike[str]

_SHAPES = (
    ("comparisons", ("left", "right", "label")),
    ("comparisons", ("left", "right", "winner")),
    ("comparisons", ("winner", "loser")),
    ("ratings", ("item", "rating")),
    ("orderings", ("item", "position")),
)
_TALLIES = ("count", "counts", "weight", "votes", "wins", "frequency")


@dataclass(frozen=True)
class AnswerTables:
    """Tables under the usual columns, indexed by their rows in the file, and what was skipped."""

    comparisons: pd.DataFrame | None = None
    ratings: pd.DataFrame | None = None
    orderings: pd.DataFrame | None = None
    warnings: tuple[str, ...] = ()


def read_answers(
    source: Source, layout: Layout | None = None, role: str = "answers"
) -> AnswerTables:
    """One table of answers, of the kind that its columns show.

    A `role` of comparisons, ratings, orderings or gold accepts only that kind.
    """
    layout = layout or Layout()
    if not isinstance(source, pd.DataFrame | str | PathLike):
        raise InputError(
            f"{role} must be a pandas DataFrame or a path, not {type(source).__name__}."
        )
    if isinstance(source, pd.DataFrame):
        if source.empty:
            return AnswerTables()
        frame = source.copy(deep=False)
        frame.attrs = {"source": "comparisons" if role == "answers" else role, **source.attrs}
    elif Path(source).suffix.lower() in PREFLIB_SUFFIXES:
        frame = read_preflib(Path(source), layout.encoding)
    else:
        frame = read_table(Path(source), ANSWER_FIELDS, role, layout)

    frame, warnings = without_disowned(frame)
    warnings += [
        f"The column {header!r} of {frame.attrs['source']} is ignored: each row counts once."
        for header in frame.columns
        if header_key(header) in _TALLIES and header not in layout.columns.values()
    ]
    table = questions(frame, layout)
    kind, fields = _shape(frame, table, role, layout.columns)
    table = table[[name for name in ("worker", "task") if name in table] + list(fields)]
    if kind == "comparisons":
        table = _comparisons(table, layout, sides_by_header(frame) if not layout.columns else {})
    else:
        table = with_numbers(with_meanings(table, fields[-1], layout.answers), fields[-1])
        if blanks := int(table[fields[-1]].isna().sum()):
            rows = f"{counted(blanks, 'row')} of {table.attrs['source']}"
            warnings.append(f"Skipped {rows} with a blank {fields[-1]}.")
            table = table.dropna(subset=fields[-1])
    return AnswerTables(**{kind: table}, warnings=tuple(warnings))


def read_gold(source: Source) -> pd.DataFrame | None:
    """A comparisons table of right answers."""
    return read_answers(source, role="gold").comparisons


def _shape(
    frame: pd.DataFrame, table: pd.DataFrame, role: str, mapped: Mapping[str, str]
) -> tuple[str, tuple[str, ...]]:
    """The kind of answer in a table, and the fields that hold it."""
    wanted = "comparisons" if role == "gold" else role
    shapes = [shape for shape in _SHAPES if wanted in (shape[0], "answers")]
    whole = [shape for shape in shapes if set(shape[1]) <= set(table.columns)]
    named = [shape for shape in whole if shape[1][-1] in mapped] or whole
    source = frame.attrs["source"]
    if len({kind for kind, _ in named}) > 1:
        raise InputError(
            f"{source} could hold {named[0][0]} or {named[-1][0]}. "
            f"Choose one, as with --column {named[-1][1][-1]}=COLUMN."
        )
    if named:
        return named[0]
    kind, fields = max(shapes, key=lambda shape: sum(name in table for name in shape[1]))
    missing = [name for name in fields if name not in table]
    raise InputError(
        f"{source} has no column {listed(missing)}, which {kind} need. "
        f"Its columns are {listed(own_columns(frame))}. "
        f"Rename them, or map them with {' '.join(f'--column {name}=NAME' for name in missing)}."
    )


def _comparisons(table: pd.DataFrame, layout: Layout, headers: Mapping[str, str]) -> pd.DataFrame:
    if "loser" in table:
        for name in ("winner", "loser"):
            Table(table, "comparisons", ()).ids(name)
        sides = table.rename(columns={"winner": "left", "loser": "right"})
        return sides.assign(label=sides["left"])
    table = table.rename(columns={"winner": "label"})
    if answers := {**headers, **layout.answers}:
        table = with_meanings(table, "label", answers)
    if layout.columns or layout.answers:
        check_labels(table)
    return table
