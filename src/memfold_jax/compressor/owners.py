"""Whom the words of a line are about, where that is not its speaker."""

from collections.abc import Sequence

import regex

from memfold_jax.memory.keywords import keywords
from memfold_jax.text.sentences import PEOPLE

_PERSON = regex.compile(PEOPLE)
_PRONOUN = regex.compile(r"(?:he|she|they)(?:['\u2019]\w+)?")
_SPEAKER_OR_LISTENER = regex.compile(r"(?:i|we|you)(?:['\u2019]\w+)?")
# After a capitalised word that opens a sentence, these show it to be the subject.
_VERB = regex.compile(
    r"(?:is|was|has|had|does|did|can|ca|could|will|wo|would)(?:n['\u2019]t)?|cannot|never|always"
    r"|(?:like|love|hate|live|work|eat|drink|need|want|prefer|play|own|take)s"
)
_POSSESSIVE = regex.compile(r".+['\u2019]s")
_SENTENCE_ENDS = frozenset([".", "!", "?", "\n"])
_MOST_ANTECEDENTS = 2


def owners(words: Sequence[str]) -> list[tuple[int, ...]]:
    """Returns, for each of a line's English words and signs, the numbers of those that say whom it is about.

    A pronoun is not resolved. It comes with the last names and relatives before it, as the reader saw them.
    """
    found = []
    current: tuple[int, ...] = ()
    mentioned: list[int] = []
    for number, word in enumerate(words):
        lower = word.lower()
        opens = number == 0 or words[number - 1] in _SENTENCE_ENDS
        if opens or _SPEAKER_OR_LISTENER.fullmatch(lower):
            current = ()
        found.append(current)
        if _PRONOUN.fullmatch(lower) or (opens and lower in ("his", "her", "their")):
            found[-1] = tuple(mentioned[-_MOST_ANTECEDENTS:])
            current = (*found[-1], number)
        elif _is_relative(words, number):
            found[-1] = ()
            current = (number,)
            mentioned.append(number)
        elif _is_name(word) and current == (number - 1,) and _is_relative(words, number - 1):
            found[-1] = ()
            current = (number,)
            mentioned[-1] = number
        elif _is_name(word) and _is_subject(words, number):
            found[-1] = ()
            current = (number,)
            mentioned.append(number)
        elif _is_name(word) and not opens and not _is_name(words[number - 1]):
            mentioned.append(number)
    return found


def _is_relative(words: Sequence[str], number: int) -> bool:
    """Tells whether the word is the noun of "my sister" or of "our new neighbour"."""
    before = {word.lower() for word in words[max(number - 2, 0) : number]}
    return bool(_PERSON.match(words[number].lower())) and not before.isdisjoint(["my", "our"])


def _is_name(word: str) -> bool:
    return word[:1].isupper() and bool(keywords(word)) and not _SPEAKER_OR_LISTENER.fullmatch(word.lower())


def _is_subject(words: Sequence[str], number: int) -> bool:
    """Tells whether a name, with any surname, is followed by its verb or owns what follows."""
    if number and _is_name(words[number - 1]):
        return False
    last = number + 1 if number + 1 < len(words) and _is_name(words[number + 1]) else number
    following = words[last + 1] if last + 1 < len(words) else ""
    return bool(_VERB.fullmatch(following) or _POSSESSIVE.fullmatch(words[last]))
