"""Makes examples of the lives in the YAML files beside this one.

A life has a `history`, as a transcript, and `questions`. Each of those is a line of five fields:

  kind > question > gold reply > right/also right ! wrong/also wrong > quote / quote

A quote is a few words of a message that decides the answer. A dash stands for an empty field. A history may
hold forks, written `<a|b>`. Taking the first side of them all, or the second, gives two histories that differ
in a few words. A question whose reply has a fork is asked of both.
"""

import functools
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass

from memfold_jax.data.generators.chat.author import wordings
from memfold_jax.data.histories.reading import read_history
from memfold_jax.data.records import Dataset, Example, Hidden, History, SplitName

_FILES = ("choices", "habits", "households", "needs", "pastimes", "students", "tastes", "workers")
_FORK = re.compile(r"<([^<|>]*)\|([^<|>]*)>")
_HELD_OUT: dict[int, SplitName] = {0: "validation", 1: "test"}
_BINS = 40  # So each of those splits has one life in forty.


@dataclass(frozen=True, slots=True)
class LifeKey(Hidden):
    """Holds what makes a reply right, since a gold reply also has its reason or working."""

    right: tuple[str, ...] = ()


@functools.cache
def written_lives() -> Dataset:
    examples = tuple(
        example
        for file in _FILES
        for user, life in wordings(file, __package__).items()
        for example in _examples(user, life["history"], life["questions"].splitlines())
    )
    return Dataset("lives", examples, {example.context: example.history for example in examples})


def _examples(user: str, transcript: str, lines: list[str]) -> Iterator[Example]:
    split = _HELD_OUT.get(zlib.crc32(user.encode()) % _BINS, "train")
    sides = (0, 1) if _FORK.search(transcript) else (0,)
    histories = [read_history(_side_of(transcript, side)) for side in sides]
    for number, line in enumerate(lines):
        for side in sides if _FORK.search(line) else (number % len(sides),):
            kind, question, reply, values, quotes = _side_of(line, side).split(" > ")
            history = histories[side]
            key = _key(kind, values, _listed(quotes, " / "), history)
            labels = (f"{user}-{number}{'ab'[side]}", user, f"{user}-{'ab'[side]}")
            yield Example(*labels, history, question, reply, kind=kind, split=split, hidden=key)


def _key(kind: str, values: str, quotes: tuple[str, ...], history: History) -> LifeKey:
    right, _, wrong = values.partition("!")
    evidence = {
        position: message.content
        for position, message in enumerate(history)
        if any(quote in message.content for quote in quotes)
    }
    return LifeKey(
        tuple(evidence),
        rubric=" ".join(evidence.values()) if kind == "advice" else "",
        decoys=_listed(wrong, "/"),
        unanswerable=kind == "unanswerable",
        right=_listed(right, "/"),
    )


def _side_of(text: str, side: int) -> str:
    return re.sub(" +", " ", _FORK.sub(lambda match: match[side + 1], text))


def _listed(field: str, separator: str) -> tuple[str, ...]:
    items = (item.strip() for item in field.split(separator))
    return tuple(item for item in items if item not in ("", "-"))
