"""Which words of a line a negation governs. Keeping one of them without it would reverse the line."""

from collections.abc import Sequence
from typing import NamedTuple

import regex

from memfold_jax.memory.keywords import keywords

_NEGATION = regex.compile(
    r"not|no|never|cannot|without|neither|nor|none|nothing|nobody|nowhere|hardly|\w+n['\u2019]t"
    r"|(?:do|does|did|is|are|was|were|ca|wo|has|have|could|would|should)nt"
)
_CLAUSE_ENDS = frozenset([".", "!", "?", ";", "\n", "...", "but", "because", "although", "though", "however"])
_SUBJECT = regex.compile(r"(?:i|we|he|she|they|it|you)(?:['\u2019]\w+)?")


class Scope(NamedTuple):
    """Holds words by their numbers in the line."""

    words: range  # From the negation to the end of its clause.
    head: tuple[int, ...]  # The negation, and the first word with content after it.


def negation_scopes(words: Sequence[str]) -> list[Scope]:
    """Finds the English negations among a line's words and signs. One ends where the next begins."""
    words = [word.lower() for word in words]
    scopes = []
    for start, word in enumerate(words):
        if not _NEGATION.fullmatch(word):
            continue
        end = start + 1
        while end < len(words) and not _ends_scope(words, start, end):
            end += 1
        negated = [number for number in range(start + 1, end) if keywords(words[number])]
        if negated:
            scopes.append(Scope(range(start, end), head=(start, negated[0])))
    return scopes


def _ends_scope(words: Sequence[str], start: int, number: int) -> bool:
    word = words[number]
    if word in _CLAUSE_ENDS or _NEGATION.fullmatch(word):
        return True
    if word == "," and number == start + 1:  # As in "No, it is Leeds".
        return True
    # A list goes on past a comma or an "and", but a new subject begins another clause.
    following = words[number + 1] if number + 1 < len(words) else ""
    return word in (",", "and", "so") and bool(_SUBJECT.fullmatch(following))
