"""When two short answers are the same, in any script."""

import unicodedata
from collections import Counter

import regex

_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
_SIGN = r"(?:[+\#-]++(?!\w))"  # As in A- or C++, but not in sci-fi.
_TOKEN = regex.compile(
    rf"""
    (?:(?<!\w)-)? (?:(?<![\w.])\.)? \d++ (?:\.\d++|,\d{{1,3}}(?!\d))*+ {_SIGN}?  # A number, without its unit.
    | (?={_UNSPACED}) \X
    | [\w--{_UNSPACED}]++ {_SIGN}?
    | (?=[\p{{S}}%--[`^]]) \X  # A symbol, or a whole emoji.
    """,
    regex.VERBOSE | regex.VERSION1,
)
_DECLINING = regex.compile(
    r"not (?:enough|mention)|(?:didn|don|haven|can).t (?:mention|know|have|tell)|no information|"
    r"(?:do|did|have) not (?:know|have|say)|cannot (?:tell|answer|determine)|insufficient|unknown|"
    r"not sure|no idea|(?:don.t|do not|can.t|cannot) (?:remember|recall)",
    regex.IGNORECASE,
)


_ONLY_DECLINING = regex.compile(
    r"\W*(?:(?:I )?(?:don.t|do not) know|unknown|not (?:mentioned|stated|known)(?: in the conversation)?)\W*",
    regex.IGNORECASE,
)


def answer_words(text: str) -> list[str]:
    """Splits into words, numbers and symbols, without case, spacing, or punctuation that means nothing."""
    plain = unicodedata.normalize("NFC", text.casefold()).replace("\u2212", "-").replace("\ufe0f", "")
    return _TOKEN.findall(plain) or plain.split()


def same_answer(reply: str, answer: str) -> bool:
    return answer_words(reply) == answer_words(answer)


def word_f1(reply: str, answer: str) -> float:
    said, gold = answer_words(reply), answer_words(answer)
    return 2 * (Counter(said) & Counter(gold)).total() / max(len(said) + len(gold), 1)


def contains_answer(reply: str, answer: str) -> bool:
    """Tells whether the reply has all the answer's words in a row. "peanuts" does not contain "pea"."""
    said, gold = answer_words(reply), answer_words(answer)
    return bool(gold) and any(said[start : start + len(gold)] == gold for start in range(len(said)))


def declines(reply: str) -> bool:
    """Tells whether an English reply says that it does not know."""
    return _DECLINING.search(reply) is not None


def only_declines(answer: str) -> bool:
    """Tells whether a gold answer marks its question as open. "Not enough sleep" is a real answer."""
    return _ONLY_DECLINING.fullmatch(answer) is not None
