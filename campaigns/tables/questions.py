"""From a table with a task's own columns and answer values to one question in each row."""

from collections.abc import Hashable, Mapping

import numpy as np
import pandas as pd

from algorithms.columns import Table, counted
from algorithms.encoding import KEYWORDS
from algorithms.errors import InputError
from campaigns.tables.layout import (
    ANSWER_FIELDS,
    Layout,
    find_columns,
    header_key,
    listed,
    matching,
)

_DISOWNED = (
    ("AssignmentStatus", "rejected", "rejected on MTurk"),
    ("_tainted", "true", "tainted on CrowdFlower"),
    ("_golden", "true", "test questions on CrowdFlower"),
)


def without_disowned(frame: pd.DataFrame) -> tuple[pd.DataFrame, list[str]]:
    """A platform's export without the rows that should not count, and what was left out."""
    warnings = []
    for pattern, value, what in _DISOWNED:
        for header in matching(pattern, frame.columns).values():
            marked = frame[header].astype(str).str.lower() == value
            if marked.any():
                rows = counted(int(marked.sum()), "row")
                warnings.append(f"Skipped {rows} of {frame.attrs['source']} marked as {what}.")
                frame = frame[~marked]
    return frame, warnings


def own_columns(frame: pd.DataFrame) -> list[str]:
    """The columns that a task put into an export, as against the platform's bookkeeping."""
    mturk = [h for h in frame.columns if str(h).lower().startswith(("input.", "answer."))]
    return mturk or [header for header in frame.columns if not str(header).startswith("_")]


def questions(frame: pd.DataFrame, layout: Layout) -> pd.DataFrame:
    """The table under the names of its fields. A row of several questions becomes several rows."""
    mapped = {name: _mapped(frame, pattern) for name, pattern in layout.columns.items()}
    taken = [header for headers in mapped.values() for header in headers.values()]
    usual = find_columns(frame.drop(columns=taken), ANSWER_FIELDS, mapped)
    shared = usual | {name: headers[""] for name, headers in mapped.items() if "" in headers}
    varying = {name: headers for name, headers in mapped.items() if "" not in headers}
    slots = _slots(frame, varying)
    parts = [_part(frame, shared | slot) for slot in slots]
    table = parts[0]
    if varying:
        table = pd.concat(parts).sort_index(kind="stable")
        table = table[(table[list(varying)].fillna("") != "").any(axis="columns")]
    table.attrs = dict(frame.attrs)
    return table


def with_meanings(table: pd.DataFrame, name: str, answers: Mapping[str, str]) -> pd.DataFrame:
    """The table with its answers put into our words. A side becomes the id that stood there."""
    meanings = {value.strip().casefold(): meaning for value, meaning in answers.items()}
    codes, values = pd.factorize(table[name].to_numpy(object))
    by_value = [meanings.get(str(value).strip().casefold()) for value in values]
    meant = np.array([*by_value, None], dtype=object)[codes]
    cells = np.where(pd.isna(meant), table[name].to_numpy(object), meant)
    for side in {"left", "right"}.intersection(table.columns):
        ids = table[side].to_numpy(object)
        cells = np.where(meant == side, ids, cells)
        cells = np.where((meant == "tie") & (ids == "tie"), "TIE", cells)  # not that item
    return table.assign(**{name: np.where(meant == "skip", "", cells)})


def sides_by_header(frame: pd.DataFrame) -> dict[str, str]:
    """Answers such as `model_a`, which name the winner's column, unless an item is called so."""
    usual = find_columns(frame, {side: ANSWER_FIELDS[side] for side in ("left", "right")})
    headers = {str(header): side for side, header in usual.items() if header_key(header) != side}
    ids = (
        str(item).casefold() for side in headers.values() for item in frame[usual[side]].unique()
    )
    return headers if {header.casefold() for header in headers}.isdisjoint(ids) else {}


def check_labels(table: pd.DataFrame) -> None:
    """Refuse a task's own answer values, with the option that says what they mean."""
    label = table["label"].fillna("").astype(str)
    known = (label == table["left"].astype(str)) | (label == table["right"].astype(str))
    unknown = ~(known | label.str.lower().isin(["", *KEYWORDS]))
    values = listed(sorted(label[unknown].unique())).replace("{", "{{").replace("}", "}}")
    Table(table, "comparisons", ()).refuse(
        unknown.to_numpy(),
        f"the answer {{label}} is neither side. Say what each of {values} means, "
        "with --answer VALUE=left, right, tie or skip.",
    )


def _mapped(frame: pd.DataFrame, pattern: str) -> dict[str, Hashable]:
    source = frame.attrs["source"]
    headers = matching(pattern, frame.columns)
    if not headers:
        own = listed(own_columns(frame))
        raise InputError(f"{source} has no column {pattern!r}. Choose from: {own}.")
    if twice := set(frame.columns[frame.columns.duplicated()]).intersection(headers.values()):
        raise InputError(f"{source} has two columns called {twice.pop()!r}. Rename one.")
    return headers


def _slots(
    frame: pd.DataFrame, varying: Mapping[str, Mapping[str, Hashable]]
) -> list[dict[str, Hashable]]:
    """The headers of each question in a row."""
    keys = {key: header for headers in varying.values() for key, header in headers.items()}
    for name, headers in varying.items():
        if lone := next((header for key, header in keys.items() if key not in headers), None):
            raise InputError(
                f"{frame.attrs['source']}: no {name} column goes with {lone!r}. "
                "The * must stand for the same text in every --column."
            )
    return [{name: headers[key] for name, headers in varying.items()} for key in keys] or [{}]


def _part(frame: pd.DataFrame, headers: Mapping[str, Hashable]) -> pd.DataFrame:
    return frame[list(headers.values())].set_axis(list(headers), axis="columns")
