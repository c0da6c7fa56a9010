"""Checks a reply to a question of the data `lives` by its conclusion, whatever reason or working it gives."""

import re

from memfold_jax.data.generators.lives import LifeKey
from memfold_jax.data.records import Example
from memfold_jax.errors import InputError
from memfold_jax.evaluation.stances import spans
from memfold_jax.memory.keywords import keyword_stems
from memfold_jax.text.answers import answer_words, contains_answer, declines, word_f1
from memfold_jax.text.bm25 import stemmer

NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_REASON = re.compile(r"^\s*Since ([^,]*),")


def life_score(reply: str, example: Example) -> float:
    """Returns 1 for a right conclusion and 0 for a wrong one. A summary gets the share of its facts."""
    key = example.hidden
    if not isinstance(key, LifeKey):
        raise InputError(f"The example {example.id} has no conclusion to check. Use the data `lives`.")
    words = answer_words(reply)
    if key.unanswerable:
        return float(declines(reply) and words[0] not in ("yes", "no"))
    if example.kind == "yes_no":
        return float(words[:1] == list(key.right))
    if example.kind == "count":
        return float(last_number(words) == key.right[0])
    if names_wrong_value(reply, example):
        return 0.0
    said = _concluded(reply, example)
    found = [_names(said, value) for value in key.right]
    return sum(found) / len(found) if example.kind == "summary" else float(any(found))


def names_wrong_value(reply: str, example: Example) -> bool:
    # A question may name a wrong value, as in "before Leeds", and one value may be part of another.
    asked = "" if example.kind == "advice" else example.question
    said, given = _concluded(reply, example), f"{asked} {_concluded(example.answer, example)}"
    return any(_names(said, decoy) and not _names(given, decoy) for decoy in example.hidden.decoys)


def reason_score(reply: str, example: Example) -> float:
    """Returns how far a reply's opening reason has the gold one's words. If that has none, none is right."""
    given, gold = _reason(reply), _reason(example.answer)
    return word_f1(given, gold) if gold else float(not given)


def last_number(words: list[str]) -> str | None:
    numbers = [str(NUMBER_WORDS.index(word)) if word in NUMBER_WORDS else word for word in words]
    return next((number for number in reversed(numbers) if number.isdigit()), None)


def _concluded(reply: str, example: Example) -> str:
    """Leaves out advice's reason and any warning, which may well name what must not be suggested."""
    if example.kind != "advice":
        return reply
    return " , ".join(part.text for part in spans(_REASON.sub("", reply)) if part.stance == "offered")


def _reason(reply: str) -> str:
    return " ".join(keyword_stems(" ".join(_REASON.findall(reply))))


def _names(text: str, value: str) -> bool:
    said, wanted = (" ".join(map(stemmer(), answer_words(one))) for one in (text, value))
    return contains_answer(said, wanted)
