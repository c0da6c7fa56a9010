"""What a person says on one subject over time, and the questions that it answers.

Any text of a story may hold forks, written `<a|b>`. Taking the first side of them all, or the second, gives
two stories that differ in a few words and have different answers.
"""

import re
from typing import NamedTuple

from memfold_jax.data.records import UNKNOWN

_FORK = re.compile(r"<([^<|>]*)\|([^<|>]*)>")


class Ask(NamedTuple):
    kind: str
    question: str
    answer: str
    needed: tuple[str, ...]  # What a right reply must have.
    evidence: tuple[int, ...] = ()  # The numbers of the story's remarks that decide it.
    decoys: tuple[str, ...] = ()


class Story(NamedTuple):
    remarks: list[str]
    asks: list[Ask]
    fact: Ask | None = None  # Its clause in the answer to "What do you know about me?"


def unknown(question: str) -> Ask:
    return Ask("unanswerable", question, UNKNOWN, needed=())


def fork(first: str, second: str) -> str:
    return f"<{first}|{second}>"


def has_fork(text: str) -> bool:
    return _FORK.search(text) is not None


def side_of(text: str, side: int) -> str:
    return _FORK.sub(lambda match: match[side + 1], text)


def settled_ask(ask: Ask, side: int) -> Ask:
    return ask._replace(
        answer=side_of(ask.answer, side),
        needed=tuple(side_of(text, side) for text in ask.needed),
        decoys=tuple(side_of(text, side) for text in ask.decoys),
    )


def settled(story: Story, side: int) -> Story:
    return Story(
        remarks=[side_of(remark, side) for remark in story.remarks],
        asks=[settled_ask(ask, side) for ask in story.asks],
        fact=settled_ask(story.fact, side) if story.fact else None,
    )


def listed(items: list[str]) -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} and {items[-1]}"
