"""Finds whole words in text of any script."""

import unicodedata
from collections.abc import Iterable

import regex

# Unicode's classes for line breaking tell which scripts put no spaces between their words.
_UNSPACED = r"[\p{lb=ID}\p{lb=CJ}\p{lb=NS}\p{lb=SA}]"
_LETTER = rf"[[\p{{L}}\p{{N}}_]--{_UNSPACED}]"
# Anywhere but before a combining mark, or between two letters of scripts that use spaces.
_EDGE = rf"(?!\p{{M}})(?!(?<={_LETTER}\p{{M}}*){_LETTER})"
_TOKEN = regex.compile(rf"(?:{_LETTER}\p{{M}}*)+|\S\p{{M}}*", regex.VERSION1)
# Writers are free to leave these out: the vowel points of Hebrew and Arabic, and hints for display.
_OPTIONAL = regex.compile(
    r"[[\p{Mn}&&[\u0591-\u05c7\u064b-\u0652\u0670]]\p{Variation_Selector}\u00ad]", regex.VERSION1
)


def whole_words(pattern: str) -> regex.Pattern[str]:
    """Matches only where words may begin and end. Korean joins its particles to the end of a word."""
    return regex.compile(rf"(?V1){_EDGE}(?i-f:{pattern})(?:{_EDGE}|(?=\p{{Hangul}}))")


def plain(text: str) -> str:
    """Returns one spelling for all the ways to type a text's case, accents and spaces."""
    folded = _OPTIONAL.sub("", unicodedata.normalize("NFKC", text)).casefold()
    dotted = folded.replace("i\u0307", "i").replace("\u0131", "i")  # Turkish pairs its i's otherwise.
    return " ".join(unicodedata.normalize("NFC", dotted).split())


def having_any(words: Iterable[str], texts: Iterable[str]) -> list[bool]:
    """Tells for each text whether it has one of the words or phrases."""
    wanted = [regex.escape(spelling) for word in words if (spelling := plain(word))]
    pattern = whole_words("|".join(wanted) or "(?!)")
    return [pattern.search(plain(text)) is not None for text in texts]


def token_count(text: str) -> int:
    """Counts words and punctuation. In a script without spaces, each character counts."""
    return len(_TOKEN.findall(text))
