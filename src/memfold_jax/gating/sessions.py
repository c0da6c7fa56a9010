"""Cuts a session into the text that gates and stores read."""

import itertools
from dataclasses import replace

import regex

from memfold_jax.data.records import History
from memfold_jax.text.sentences import split_sentences

OPENING_CHARACTERS = 2000

_TOKEN = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]|\w{1,24}|\S")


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


def user_sentences(session: History) -> list[str]:
    return [text for turn in user_turns(session) for text in split_sentences(session[turn].content)]


def count_tokens(text: str) -> int:
    """Counts words and marks, so that a budget does not depend on a tokenizer."""
    return len(_TOKEN.findall(text))


def token_pieces(text: str, limit: int) -> list[str]:
    starts = [match.start() for match in _TOKEN.finditer(text)][limit::limit]
    return [text[start:end] for start, end in itertools.pairwise([0, *starts, len(text)])]
