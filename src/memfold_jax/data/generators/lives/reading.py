"""Makes examples of the lives in the YAML files beside this one.

A life has a `history`, as a transcript, and `questions`. Each of those is a line of five fields:

  kind > question > gold reply > right/also right ! wrong/also wrong > quote / quote

A quote is a few words of a message that decides the answer. A dash stands for an empty field. A history may
hold forks, written `<a|b>`. Taking the first side of them all, or the second, gives two histories that differ
in a few words. A question whose reply has a fork is asked of both.
"""

import functools
import random
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import NonNegativeInt

from memfold_jax.data.generators.chat.author import wordings
from memfold_jax.data.histories.reading import read_history
from memfold_jax.data.locations import ReaderOptions
from memfold_jax.data.records import Dataset, Example, Hidden, History, SplitName
from memfold_jax.errors import InputError

_FILES = ("choices", "habits", "households", "needs", "pastimes", "students", "tastes", "workers")
_FORK = re.compile(r"<([^<|>]*)\|([^<|>]*)>")
_HELD_OUT: dict[int, SplitName] = {0: "validation", 1: "test"}
_BINS = 40  # So each of those splits has one life in forty.


class LifeOptions(ReaderOptions):
    """Sets how many questions each split of the data `lives` has. Unless a count is set, it has them all.

    A question's `kind` is `fact`, `current`, `before`, `other`, `date`, `yes_no`, `count`, `summary`,
    `advice`, `general` or `unanswerable`. The measure `conclusion` reads a reply's first word for yes or no,
    and its last number for a count. Any other reply must name a right value and no wrong one, which for
    advice means among the things that it offers.

    Attributes:
      train: The number of training questions.
      validation: The number of validation questions.
      test: The number of test questions.
    """

    train: NonNegativeInt | None = None
    validation: NonNegativeInt | None = None
    test: NonNegativeInt | None = None


@dataclass(frozen=True, slots=True)
class LifeKey(Hidden):
    """Holds what makes a reply right, since a gold reply also has its reason or working."""

    right: tuple[str, ...] = ()


def written_lives(options: LifeOptions) -> Dataset:
    everything = _every_example()
    drawn: set[str] = set()
    for split, count in options:
        ids = [example.id for example in everything if example.split == split]
        if (count or 0) > len(ids):
            raise InputError(f"lives has {len(ids):,} {split} questions, not {count:,}. Lower `{split}`.")
        random.Random(0).shuffle(ids)
        drawn.update(ids[:count])
    examples = tuple(example for example in everything if example.id in drawn)
    return Dataset("lives", examples, {example.context: example.history for example in examples})


@functools.cache
def _every_example() -> tuple[Example, ...]:
    return tuple(
        example
        for file in _FILES
        for user, life in wordings(file, __package__).items()
        for example in _examples(user, life["history"], life["questions"].splitlines())
    )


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
