"""Cuts a session into the text that gates and stores read."""

import itertools
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import regex

from memfold_jax.data.records import History
from memfold_jax.text.sentences import split_sentences

OPENING_CHARACTERS = 2000

# In a conversation between people, a turn starts with a name, perhaps after a line with the date.
_NAME = r"(?:\p{Lu}[\p{Ll}\p{M}]{1,20}|\p{Lo}[\p{Lo}\p{M}\p{Join_Control}]{0,20})"
_SPEAKER = regex.compile(rf"\A(?:\[[^\n]*\]\n)?({_NAME}(?:[ -]{_NAME})?): ")
_TOKEN = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]|\w{1,24}|\S")


class Said(NamedTuple):
    text: str
    turn: int
    speaker: str  # Such as "Ann: ", or empty.


def opening(session: History) -> History:
    """Returns the messages within the first 2,000 characters of the role-prefixed dialogue."""
    kept, room = [], OPENING_CHARACTERS
    for message in session:
        room -= len(message.role) + len(": ")
        if room > 0:
            kept.append(replace(message, content=message.content[:room]))
        room -= len(message.content) + len("\n")
    return tuple(kept)


def user_turns(session: History) -> list[int]:
    """Returns the indices of the user's messages, or of all if the user says nothing."""
    return [turn for turn, message in enumerate(session) if message.role == "user"] or [*range(len(session))]


def user_sentences(session: History) -> Iterator[Said]:
    for turn in user_turns(session):
        content, speaker = session[turn].content, ""
        if named := _SPEAKER.match(content):
            content, speaker = content[named.end() :], "" if named[1] == "User" else f"{named[1]}: "
        yield from (Said(text, turn, speaker) for text in split_sentences(content))


def count_tokens(text: str) -> int:
    """Counts words and marks, so that a budget does not depend on a tokenizer."""
    return len(_TOKEN.findall(text))


def token_pieces(text: str, limit: int) -> list[str]:
    starts = [match.start() for match in _TOKEN.finditer(text)][limit::limit]
    return [text[start:end] for start, end in itertools.pairwise([0, *starts, len(text)])]
