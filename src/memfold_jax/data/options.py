"""The order of options, and the letters that sources put before them and use for answers."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from memfold_jax.runtime.cache import digest

MAX_OPTIONS = len(ascii_lowercase)

_MARK = re.compile(r"\s*\(?([a-zA-Z])[).:]\s+(?=\S)")
_LETTER = re.compile(r"\s*\(?([a-zA-Z])\)?[.:]?\s*")


def without_marks(options: Sequence[str]) -> tuple[str, ...] | None:
    """Strips `(a) ` or `A. ` from the options. Returns None unless all are marked, in alphabetical order."""
    texts = []
    for index, option in enumerate(options):
        mark = _MARK.match(option)
        if mark is None or letter_index(mark[1]) != index:
            return None
        texts.append(option[mark.end() :])
    return tuple(texts)


def letter_index(text: str) -> int | None:
    """Returns 1 for `b`, `(b)` or `B.`, and None for anything but a letter."""
    match = _LETTER.fullmatch(text)
    return None if match is None else ascii_lowercase.index(match[1].lower())


def shuffled(gold_first: Sequence[str], key: str) -> tuple[tuple[str, ...], int]:
    """Returns the options in an order that depends only on the key, and where the first of them went."""
    order = sorted(range(len(gold_first)), key=lambda index: digest(key, index))
    return tuple(gold_first[index] for index in order), order.index(0)
