"""Checks a reply to a question of the data `lives` by its conclusion, whatever reason or working it gives."""

from memfold_jax.data.generators.chat.lives import LifeKey
from memfold_jax.data.generators.chat.lives.tallies import NUMBER_WORDS
from memfold_jax.data.records import Example
from memfold_jax.errors import InputError
from memfold_jax.text.answers import answer_words, contains_answer, declines


def life_score(reply: str, example: Example) -> float:
    """Returns 1 for a right conclusion and 0 for a wrong one. A summary gets the share of its facts."""
    key = example.hidden
    if not isinstance(key, LifeKey):
        raise InputError(f"The example {example.id} has no conclusion to check. Use the data `lives`.")
    words = answer_words(reply)
    if key.unanswerable:
        return float(declines(reply) and words[0] not in ("yes", "no"))
    if example.kind == "yes_no":
        return float(words[:1] == [key.needed[0].lower()])
    if example.kind in ("count", "sum"):
        return float(last_number(words) == key.needed[0])
    # A question may name a wrong value, as in "before Leeds", and one value may be part of another.
    given = " ".join([example.question, example.answer])
    if any(contains_answer(reply, decoy) and not contains_answer(given, decoy) for decoy in key.decoys):
        return 0.0
    return sum(contains_answer(reply, text) for text in key.needed) / len(key.needed)


def last_number(words: list[str]) -> str | None:
    numbers = [str(NUMBER_WORDS.index(word)) if word in NUMBER_WORDS else word for word in words]
    return next((number for number in reversed(numbers) if number.isdigit()), None)
