"""Checks a reply to a question of the data `lives` by its conclusion, whatever reason or working it gives."""

from memfold_jax.data.generators.lives import LifeKey
from memfold_jax.data.records import Example
from memfold_jax.errors import InputError
from memfold_jax.evaluation.stances import spans
from memfold_jax.text.answers import answer_words, contains_answer, declines
from memfold_jax.text.bm25 import stemmer

NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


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
    # A question may name a wrong value, as in "before Leeds", and one value may be part of another.
    given = f"{example.question} {example.answer}"
    if example.kind == "advice":
        reply, given = _offered(reply), _offered(example.answer)
    if any(_names(reply, decoy) and not _names(given, decoy) for decoy in key.decoys):
        return 0.0
    found = [_names(reply, value) for value in key.right]
    return sum(found) / len(found) if example.kind == "summary" else float(any(found))


def last_number(words: list[str]) -> str | None:
    numbers = [str(NUMBER_WORDS.index(word)) if word in NUMBER_WORDS else word for word in words]
    return next((number for number in reversed(numbers) if number.isdigit()), None)


def _offered(reply: str) -> str:
    """Leaves out the reason and any warning, which may well name what must not be suggested."""
    return " , ".join(part.text for part in spans(reply) if part.stance == "offered")


def _names(text: str, value: str) -> bool:
    said, wanted = (" ".join(map(stemmer(), answer_words(one))) for one in (text, value))
    return contains_answer(said, wanted)
