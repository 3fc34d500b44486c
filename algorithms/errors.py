"""The error for a user's mistake, and the wording that such errors share."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """Something that the user can mend. The message is one line: where, what, and the mend."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the known name nearest to `word`, or else all of them."""
    names = sorted(known)
    if nearest := get_close_matches(word.lower(), names, n=1):
        return f"Did you mean {nearest[0]!r}?"
    return f"Choose from: {', '.join(names)}." if names else "There are none to choose from."
