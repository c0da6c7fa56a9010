"""Checks on the questions, options and lists that callers pass in Python."""

import dataclasses
import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from memfold_jax.data.files import excerpt, fields_of
from memfold_jax.data.histories.messages import is_message
from memfold_jax.data.records import History, Message
from memfold_jax.errors import InputError

_ABOUT_THE_ASKER = re.compile(r"\b(?:I|[Mm]y)\b")


def checked_question(question: str) -> str:
    if not isinstance(question, str) or not question.strip():
        raise InputError(f"The question is {question!r}. Give it as text that is not empty.")
    return question.strip()


def as_asked_by(user: object, history: History, question: str) -> History:
    """Returns a history of several people in which only the asker is the user, if the question says "I"."""
    people = {message.speaker for message in history if message.role == "user"}
    if len(people) < 2 or "" in people or not _ABOUT_THE_ASKER.search(question):
        return history
    asker = next((name for name in sorted(people) if name.casefold() == str(user).casefold()), None)
    if asker:
        return tuple(_beside(asker, message) for message in history)
    if any(re.search(rf"\b{re.escape(name.split()[0])}\b", question, re.IGNORECASE) for name in people):
        return history
    names = ", ".join(sorted(people)[:5])
    raise InputError(f"Any of {names} may be asking this. Give the name as user=NAME, or --user NAME.")


def _beside(asker: str, message: Message) -> Message:
    """Gives the roles that a transcript's reader would, had it been told the name."""
    if message.role != "user":
        return message
    if message.speaker == asker:
        return dataclasses.replace(message, speaker="")
    return dataclasses.replace(message, role="assistant")


def listed_options(options: Any) -> Sequence[Any]:
    """Lists the options. A set has no order to label by, and a dict does not say which side is meant."""
    options = options.tolist() if hasattr(options, "tolist") else options
    if isinstance(options, str):
        raise InputError("options is one string. Give a list with a string for each option.")
    if options is None or (isinstance(options, Collection) and not options):
        return ()
    if not isinstance(options, Sequence):
        raise InputError(f"options is {excerpt(options)}. Give a list with a string for each option.")
    return list(options)


def checked_options(value: Any) -> Sequence[str]:
    options = listed_options(value)
    for option in options:
        if not isinstance(option, str):
            raise InputError(f"The option {excerpt(option)} is not text. Give each option as a string.")
    return options


def is_list(value: Any) -> bool:
    return isinstance(value, list | tuple)


def is_one_history(value: Any) -> bool:
    """Says whether this is one history: a path, a state, or a list with a message in it."""
    return not is_list(value) or any(
        is_message(fields_of(item, "history", "")) if isinstance(item, Mapping) else isinstance(item, Message)
        for item in value
    )


def one_for_each(name: str, values: Any, count: int) -> Sequence[Any]:
    if not is_list(values) or len(values) != count:
        found = f"{len(values)} items" if is_list(values) else f"a {type(values).__name__}"
        raise InputError(f"For {count} questions, {name} is {found}. Give a list with one for each.")
    return values
