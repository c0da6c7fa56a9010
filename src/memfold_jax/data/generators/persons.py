"""Turns what a person says of themselves into what is said to them, or of somebody else."""

import re

from memfold_jax.data.generators.chat.author import about

_TO_YOU = {
    "I am": "you are",
    "I was": "you were",
    "I'm": "you're",
    "I": "you",
    "myself": "yourself",
    "mine": "yours",
    "my": "your",
    "me": "you",
}
_FIRST_PERSON = re.compile(rf"\b(?:{'|'.join(_TO_YOU)})\b")
# `about` passes "don't" as "don", and "won't" as "won".
_IRREGULAR = {"am": "is", "have": "has", "haven": "hasn", "don": "doesn", "can": "can", "won": "won"}


def as_you(statement: str) -> str:
    return _FIRST_PERSON.sub(lambda match: _TO_YOU[match[0]], statement)


def can_be_retold(statement: str) -> bool:
    """Tells whether `as_other` will get the grammar right. It finds only the verb that follows "I"."""
    return re.search(r"\b(?:and|but|myself|I (?:just|mainly|much|really|rarely|no))\b", statement) is None


def as_other(statement: str, who: str, female: bool) -> str:
    """Retells a statement in the present tense as one about `who`."""
    return about(statement, who, female, agreeing=_third_person)


def _third_person(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if re.search(r"[^aeiou]y$", verb):
        return f"{verb[:-1]}ies"
    return f"{verb}es" if re.search(r"(?:s|sh|ch|x|o)$", verb) else f"{verb}s"
