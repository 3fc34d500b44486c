"""Keeping a spreadsheet from running text as a formula, in a way that reading undoes."""

import re

_RISKY = re.compile(r"'*(?:\s*[=+\-@]|[\t\r])")


def guarded(text: str) -> str:
    """Text with an apostrophe before it, if it starts like a formula or like a guarded one."""
    return f"'{text}" if _RISKY.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _RISKY.match(text) else text
