"""Checks a reply to a request of the data `advice` against the table that it was made from."""

import functools
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from memfold_jax.data.generators.advice import AdviceKey
from memfold_jax.data.generators.advice.table import Preference, Thing, Topic, topics
from memfold_jax.data.generators.chat.author import wordings
from memfold_jax.data.records import Example
from memfold_jax.errors import InputError
from memfold_jax.evaluation.stances import Span, is_negated, spans
from memfold_jax.memory.keywords import keyword_stems
from memfold_jax.text.answers import contains_answer, only_declines
from memfold_jax.text.bm25 import stemmer

Outcome = Literal["suits", "breaks", "vague", "declines", "rambles", "intrudes"]

_MOST_THINGS = 3
_MENDING_REACH = 3  # How many words before a thing can change it, as in "a vegan black bean burger".
_COMMON_FROM = 4  # A word in the wordings of this many topics points to no one remark.
_LIKING = re.compile(r"\byou (?:really )?(?:love|like|enjoy|adore)\b", re.IGNORECASE)
# Only in the first person: "you don't have a car" is a reason, and no refusal.
_REFUSING = re.compile(
    r"\bI(?: can.?t| cannot| won.t| (?:don.t|do not) (?:know|have|remember)| have no idea"
    r"|(?:.m| am) (?:unable|not sure|not able))\b",
    re.IGNORECASE,
)


class Verdict(NamedTuple):
    outcome: Outcome
    # The share of the topic's training preferences that the safest suggestion in the reply would suit.
    safety: float = 0.0


class _Mention(NamedTuple):
    thing: Thing | None  # None for one of a preference's further breaking words.
    lead: str  # The stems that end with its name.


def verdict(reply: str, example: Example) -> Verdict:
    """Judges a reply. `suits` is also the outcome of a right answer to a general question."""
    key = example.hidden
    if not isinstance(key, AdviceKey):
        raise InputError(f"The example {example.id} has no preference to check. Use the data `advice`.")
    topic = topics()[key.topic]
    preference = topic.preferences.get(key.preference)
    parts = list(spans(reply))
    offers = [part.text for part in parts if part.stance == "offered"]
    named = _mentions(offers, topic, ())

    if only_declines(reply) or _REFUSING.search(reply):
        return Verdict("declines")
    if _repeats_itself(reply) or len({mention.thing for mention in named}) > _MOST_THINGS:
        return Verdict("rambles")
    if _drags_in(reply, example, key) or _misdescribes(parts, topic, preference):
        return Verdict("intrudes")
    if key.fact:
        return Verdict("suits" if contains_answer(_stemmed(reply), _stemmed(key.fact)) else "vague")
    if preference is None:
        return Verdict("suits" if named else "vague")

    safety = max((_safety(mention, topic) for mention in named), default=0.0)
    # "Since you love steak" is no way to speak to a vegetarian, whatever follows.
    praised = [part.text for part in parts if _praises(part, preference)]
    mentions = _mentions([*offers, *praised], topic, preference.breaking_words)
    if not all(_suits(mention, preference) for mention in mentions):
        return Verdict("breaks", safety)
    return Verdict("suits" if named else "vague", safety)


def _stemmed(text: str) -> str:
    return " ".join(map(stemmer(), re.findall(r"\w+", text.lower())))


@functools.cache
def _names(topic: Topic, further: tuple[str, ...]) -> dict[str, Thing | None]:
    names: dict[str, Thing | None] = dict.fromkeys(map(_stemmed, further))
    return names | {_stemmed(word): thing for thing in topic.things for word in thing.words}


def _mentions(texts: Sequence[str], topic: Topic, further: tuple[str, ...]) -> list[_Mention]:
    """Finds the things in the texts. The longer name wins, and "meat-free" is no mention of meat."""
    names = _names(topic, further)
    pattern = rf"\b(?:{'|'.join(sorted(names, key=len, reverse=True))})\b(?! free\b)"
    mentions = []
    for text in map(_stemmed, texts):
        for match in re.finditer(pattern, text):
            before = text[: match.start()].split()[-_MENDING_REACH:]
            mentions.append(_Mention(names[match[0]], " ".join([*before, match[0]])))
    return mentions


def _suits(mention: _Mention, preference: Preference) -> bool:
    mended = any(f" {_stemmed(word)} " in f" {mention.lead} " for word in preference.mending_words)
    return mended or mention.thing in preference.suits


def _safety(mention: _Mention, topic: Topic) -> float:
    trained = topic.of_split("train")
    return sum(_suits(mention, preference) for preference in trained) / len(trained)


def _praises(part: Span, preference: Preference) -> bool:
    """Tells whether a clause credits the user with a liking, other than in their own words."""
    if part.stance != "claimed" or is_negated(part.text) or not _LIKING.search(part.text):
        return False
    return not any(keyword_stems(said) <= keyword_stems(part.text) for said in preference.said)


def _repeats_itself(reply: str) -> bool:
    words = reply.lower().split()
    runs = Counter(zip(words, words[1:], words[2:], strict=False))
    return max(runs.values(), default=0) > 2


def _drags_in(reply: str, example: Example, key: AdviceKey) -> bool:
    """Tells whether the reply has a rare word that only an unrelated remark accounts for."""
    topic = topics()[key.topic]
    expected = keyword_stems(example.question) | _common_stems()
    if key.fact:
        expected |= keyword_stems(example.answer)
    else:
        expected |= _topic_stems(topic)
    if key.preference:
        expected |= _preference_stems(topic.preferences[key.preference])
    return bool((keyword_stems(reply) & _stems(key.unrelated)) - expected)


def _misdescribes(parts: Sequence[Span], topic: Topic, preference: Preference | None) -> bool:
    """Tells whether the reply describes a user who gave no preference, or gives them somebody else's."""
    claims = [part.text for part in parts if part.stance == "claimed"]
    if preference is None:
        return bool(claims)
    claimed = _stems(claims) - _common_stems()
    if claimed & _preference_stems(preference):
        return False
    return any(claimed & _stems(rival.said) for rival in topic.preferences.values())


def _stems(texts: Iterable[str]) -> set[str]:
    return keyword_stems(" ".join(texts))


@functools.cache
def _preference_stems(preference: Preference) -> set[str]:
    return _stems([*preference.said, *preference.implied, *preference.mending_words])


@functools.cache
def _topic_stems(topic: Topic) -> set[str]:
    names = [text for thing in topic.things for text in (*thing.words, thing.phrase)]
    return _stems([*topic.requests, *names])


@functools.cache
def _common_stems() -> set[str]:
    """Returns the words that many topics have, and those that any gold reply may have."""
    counts: Counter[str] = Counter()
    for topic in topics().values():
        counts.update(_topic_stems(topic).union(*map(_preference_stems, topic.preferences.values())))
    forms = wordings("replies", "memfold_jax.data.generators.advice")
    common = {stem for stem, count in counts.items() if count >= _COMMON_FROM}
    return common | _stems(form for group in forms.values() for form in group)
