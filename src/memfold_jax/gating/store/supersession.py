"""Decides whether a sentence repeats or supersedes another, judged by their words.

A high cosine proves neither: it also joins a son's allergy to a daughter's, and an English embedder cannot
tell most Chinese sentences apart. The rules here know English only, and any doubt means "no".
"""

import functools
import unicodedata
from typing import NamedTuple

import regex

from memfold_jax.text.sentences import split_sentences

_MOST_KEPT = 2**14  # An entry is compared with many sentences, and parsed once.

_TOKEN = regex.compile(r"\d+(?:[.,]\d+)+|\w+(?:'\w+)*|\S")
_FULL_STOP = regex.compile(r"[.!\u3002\uff01\u0964\u06d4]+$")
_SHORT_FORMS = {"cannot": "can not", "can't": "can not", "won't": "will not", "I'm": "I am"}

_SUBJECT = regex.compile(r"(?:[^:]+ : )?(?:i|we|my|our) ", regex.IGNORECASE)
# After these, a sentence has a second clause, points at something outside it, or holds only at times.
_DOUBT = regex.compile(
    r"""[;?"\u201c] | ,(?!\d)
    | \b(?:and|or|but|if|when|unless|because|who|which|that|this|these|those|it|he|she|they|him|her|them
    |there|here|may|might|sometimes|often|always|some|another|other|also|too|was|were|had)\b""",
    regex.IGNORECASE | regex.VERBOSE,
)
_NEGATION = regex.compile(r" (?:do not|no longer|not|never|no)(?= |$)")
_BY_NOW = regex.compile(r" (?:now|anymore|any more|any longer)$|(?<= is) now(?= )")

# Only what a person has one of can get a new value. A second flight, friend or allergy is another fact.
_AMOUNT = regex.compile(
    r"((?:[^:]+ : )?(?:[Mm]y|[Oo]ur) (?:\w+ )?(?:rent|mortgage|salary|wage|income|pension|age|weight|height"
    r"|size|commute) is (?:\p{Sc} )?)\d[\d.,]*((?: .+)?)"
)
_CHOICE = regex.compile(r"((?:[^:]+ : )?(?:[Mm]y|[Oo]ur) (?:favou?rite(?: \w+){1,3}|name|address) is) (.+)")
_REVISION = regex.compile(
    r"""\b(?:sorry|oops|wrong|typo|mistake|correction|actually|instead|meant|wait|now|no\ longer|any\ ?more
    |(?:make|scratch|forget)\ (?:that|it)|cancell?ed|postponed|rescheduled|moved|changed|switched|quit
    |stopped)\b|^no\b""",
    regex.IGNORECASE | regex.VERBOSE,
)


class _Claim(NamedTuple):
    """Holds a plain statement by a speaker about themselves."""

    affirmed: str  # Without its negations.
    negations: int
    around_amount: tuple[str, ...] | None  # The words before and after an amount that can change.
    choice: tuple[str, ...] | None  # What is chosen, and then the words of the choice.


@functools.lru_cache(maxsize=_MOST_KEPT)
def wordings(text: str) -> tuple[str, ...]:
    """Returns each sentence in a form that is equal for a repeat. Signs, order and case all count."""
    return tuple(map(_wording, split_sentences(text)))


def subjects(text: str) -> list[object]:
    """Returns keys, of which a sentence shares one with any that it repeats, negates or gives a new value."""
    keys: list[object] = [("says", wordings(text))]
    if claim := _claim(text):
        keys.append(("affirms", claim.affirmed))
        if claim.around_amount:
            keys.append(("amount", claim.around_amount))
        if claim.choice:
            keys.append(("choice", claim.choice[0]))
    return keys


@functools.lru_cache(maxsize=_MOST_KEPT)
def may_revise(text: str) -> bool:
    """Tells whether the text may correct something, though what is not known."""
    claim = _claim(text)
    gives_value = claim and (claim.negations or claim.around_amount or claim.choice)
    return bool(gives_value or _REVISION.search(text))


def includes(new: str, old: str) -> bool:
    """Tells whether each sentence of the old text is in the new one."""
    said = set(wordings(new))
    return all(said.issuperset(wordings(text)) or f" {text} " in f" {new} " for text in split_sentences(old))


def negates(new: str, old: str) -> bool:
    """Tells whether the two say the same in the same order, but that one of them is negated."""
    if not (first := _claim(new)) or not (second := _claim(old)):
        return False
    return first.affirmed == second.affirmed and first.negations + second.negations == 1


def changes_amount(new: str, old: str) -> bool:
    """Tells whether the two differ only in the amount of something like the speaker's rent."""
    if not (first := _claim(new)) or not (second := _claim(old)):
        return False
    return first.around_amount is not None and first.around_amount == second.around_amount


def changes_choice(new: str, old: str) -> bool:
    """Tells whether the two differ in one word of something like the speaker's favourite drink."""
    if not (first := _claim(new)) or not (second := _claim(old)) or not first.choice or not second.choice:
        return False
    is_alike = first.choice[0] == second.choice[0] and len(first.choice) == len(second.choice)
    return is_alike and sum(map(str.__ne__, first.choice, second.choice)) == 1


def forget_texts() -> None:
    """Drops every text that this module holds."""
    wordings.cache_clear()
    may_revise.cache_clear()
    _claim.cache_clear()


def _wording(sentence: str) -> str:
    text = _FULL_STOP.sub("", unicodedata.normalize("NFC", sentence)).replace("\u2019", "'")
    return " ".join(_TOKEN.findall(text[:1].upper() + text[1:]))


@functools.lru_cache(maxsize=_MOST_KEPT)
def _claim(text: str) -> _Claim | None:
    if _DOUBT.search(text) or len(sentences := wordings(text)) != 1:
        return None
    words = (_SHORT_FORMS.get(word, word).replace("n't", " not") for word in sentences[0].split())
    if not _SUBJECT.match(claim := _BY_NOW.sub("", " ".join(words))):
        return None
    amount, choice = _AMOUNT.fullmatch(claim), _CHOICE.fullmatch(claim)
    affirmed, negations = _NEGATION.subn("", claim)
    return _Claim(
        affirmed,
        negations,
        amount.groups() if amount else None,
        (choice[1], *choice[2].split()) if choice else None,
    )
