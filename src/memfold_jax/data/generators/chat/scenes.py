"""Chats from scenes: whole exchanges in which people say things in passing, with slots for the values.

A scene has the turns of its `chat`, the `values` of its slots, and what to `ask`: a kind, a question and,
unless the scene leaves it open, the slot that answers it.
"""

import functools
import random
import re
from collections.abc import Sequence
from typing import Any

from memfold_jax.data.generators.chat.author import Author, Thread, as_turns, filled, wordings
from memfold_jax.data.records import UNKNOWN, History
from memfold_jax.data.sessions import Session, join_sessions

# Scenes on different subjects can share a history without answering one another's questions.
SUBJECTS = ("family", "health", "leisure", "places", "work")
_ALONE = 0.5  # The share of scenes that have no unrelated chat around them.

Scene = dict[str, Any]


def staged(author: Author, kinds: Sequence[str]) -> tuple[History, list[tuple[str, Thread]]]:
    """Returns a history around one scene, and a question for each kind.

    Only `unanswerable` and `general` are followed. For any other kind the scene gives one of its own.
    """
    rng = author.rng
    subject, absent, *others = rng.sample(SUBJECTS, len(SUBJECTS))
    scene = rng.choice(wordings(f"scenes/{subject}"))
    values = _values(scene, rng)
    turns = [filled(turn, values.__getitem__) for turn in scene["chat"]]
    asks = rng.sample(scene["ask"], len(scene["ask"]))
    answered, near_misses = ([ask for ask in asks if len(ask) == size] for size in (3, 2))
    threads = []
    for kind in kinds:
        if kind == "general":
            threads.append((kind, author.general()))
        elif kind == "unanswerable" and near_misses and rng.random() < 0.8:
            threads.append((kind, Thread([], filled(near_misses.pop()[1], values.__getitem__), UNKNOWN)))
        elif kind == "unanswerable":
            other = rng.choice(wordings(f"scenes/{absent}"))
            question = filled(rng.choice(other["ask"])[1], _values(other, rng).__getitem__)
            threads.append((kind, Thread([], question, UNKNOWN)))
        elif answered:
            kind, question, slot = answered.pop()
            sources = [
                text
                for text, form in zip(turns, scene["chat"], strict=True)
                if re.search(rf"[{{ ]{slot}}}", form)
            ]
            threads.append((kind, Thread([], filled(question, values.__getitem__), values[slot], sources[0])))
    sessions = [turns]
    if rng.random() >= _ALONE:
        sessions += [rng.choice(_backdrop(rng.choice(others))) for _ in range(rng.randint(3, 14))]
        sessions += author.fillers(6)
        rng.shuffle(sessions)
    return join_sessions(Session(as_turns(session)) for session in sessions), threads


def _values(scene: Scene, rng: random.Random) -> dict[str, str]:
    return {slot: rng.choice(choices) for slot, choices in scene["values"].items()}


@functools.cache
def _backdrop(subject: str) -> list[list[str]]:
    """Returns the scenes with fixed values, so that a writer embeds their sentences only once."""
    rng = random.Random(subject)
    drawn = [(scene, _values(scene, rng)) for scene in wordings(f"scenes/{subject}")]
    return [[filled(turn, values.__getitem__) for turn in scene["chat"]] for scene, values in drawn]
