"""The letters that sources put before options, and use for answers."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

MAX_OPTIONS = len(ascii_lowercase)

_MARK = re.compile(r"\s*\(?([a-zA-Z])[).:]\s+(?=\S)")
_LETTER = re.compile(r"\s*\(?([a-zA-Z])\)?[.:]?\s*")


def without_marks(options: Sequence[str]) -> tuple[str, ...] | None:
    """The options without `(a) ` or `A. `; None unless all are marked, in the order of the alphabet."""
    texts = []
    for index, option in enumerate(options):
        mark = _MARK.match(option)
        if mark is None or letter_index(mark[1]) != index:
            return None
        texts.append(option[mark.end() :])
    return tuple(texts)


def letter_index(text: str) -> int | None:
    """1 for `b`, `(b)` or `B.`; None for anything but a letter."""
    match = _LETTER.fullmatch(text)
    return None if match is None else ascii_lowercase.index(match[1].lower())
