"""Which of a table's columns hold what, by their usual names or as the user maps them."""

import codecs
import re
from collections.abc import Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass, field

import pandas as pd

from algorithms.encoding import KEYWORDS
from algorithms.errors import InputError, suggestion

Fields = Mapping[str, str]
"""Each field, with the other headers that stand for it."""

ANSWER_FIELDS: Fields = {
    "worker": "worker_id annotator annotator_id rater rater_id judge participant participant_id "
    "performer voter",
    "left": "left_id left_item item_a item_1 model_a",
    "right": "right_id right_item item_b item_2 model_b",
    "label": "choice chosen preferred preference",
    "winner": "",
    "loser": "",
    "item": "item_id",
    "rating": "score",
    "position": "rank",
    "task": "task_id",
}
ITEM_FIELDS: Fields = {
    "id": "item item_id",
    "text": "",
    "url": "image_url",
    "file": "filename path",
    "truth": "",
    "task": "task_id",
}

_MOST_LISTED = 12


@dataclass(frozen=True)
class Layout:
    """What a user says about a file of answers.

    Attributes:
        columns: the header of each field. A `*` stands for the part that differs between the
            questions of one row.
        answers: what each answer value means: left, right, tie or skip, or for ratings a number.
        sheet: the sheet of a workbook.
        encoding: the encoding of a text file.
    """

    columns: Mapping[str, str] = field(default_factory=dict)
    answers: Mapping[str, str] = field(default_factory=dict)
    sheet: str | None = None
    encoding: str | None = None

    def __post_init__(self) -> None:
        for name in self.columns:
            if name not in ANSWER_FIELDS:
                raise InputError(f"There is no field {name!r}. {suggestion(name, ANSWER_FIELDS)}")
        for value, meaning in self.answers.items():
            if meaning not in (*KEYWORDS, "skip") and not re.fullmatch(r"-?\d+(\.\d+)?", meaning):
                raise InputError(
                    f"The answer {value!r} cannot mean {meaning!r}. "
                    "Use left, right, tie or skip, or a number for a rating."
                )
        try:
            codecs.lookup(self.encoding or "utf-8")
        except LookupError:
            raise InputError(f"There is no encoding {self.encoding!r}. Try cp1251.") from None


def header_key(header: Hashable) -> str:
    """A header without its letter case, spaces, underscores and dashes."""
    return re.sub(r"[\s_\-\ufeff\u200b]+", "", str(header)).casefold()


def header_keys(fields: Fields) -> set[str]:
    return {header_key(name) for own, others in fields.items() for name in (own, *others.split())}


def matching(pattern: str, headers: Iterable[Hashable]) -> dict[str, Hashable]:
    """The headers that fit a pattern, by the text that its `*` stands for."""
    before, star, after = (re.escape(part) for part in _loose(pattern).partition("*"))
    fits = re.compile(f"{before}({'.+' if star else ''}){after}").fullmatch
    return {fit[1]: header for header in headers if (fit := fits(_loose(str(header))))}


def find_columns(
    frame: pd.DataFrame, fields: Fields, mapped: Collection[str] = ()
) -> dict[str, Hashable]:
    """The header of each field that the table has, but for `mapped` fields."""
    keys = [(header_key(header), header) for header in frame.columns]
    found: dict[str, Hashable] = {}
    for name, others in fields.items():
        aliases = {header_key(other) for other in others.split()}
        fits = [h for key, h in keys if key == name] or [h for key, h in keys if key in aliases]
        if name in mapped or not fits:
            continue
        if len(fits) > 1:
            raise InputError(
                f"{frame.attrs['source']}: the columns {fits[0]!r} and {fits[1]!r} could both be "
                f"the {name}. Rename one."
            )
        found[name] = fits[0]
    return found


def listed(values: Iterable[Hashable]) -> str:
    """Values for a message: all of a few, or the first and last of many."""
    texts = [f"{value!r:.40}" for value in values]
    if len(texts) > _MOST_LISTED:
        texts[_MOST_LISTED // 2 : -_MOST_LISTED // 2] = ["..."]
    return ", ".join(texts)


def _loose(header: str) -> str:
    return " ".join(header.split()).casefold()
