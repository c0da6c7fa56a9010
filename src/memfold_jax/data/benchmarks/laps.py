"""LAPS (Joko et al., SIGIR 2024), with a question on each kind of preference that a session has marked."""

import random
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from memfold_jax.data.benchmarks.fields import Fields, files_in, read_objects
from memfold_jax.data.benchmarks.laps_questions import QUESTIONS
from memfold_jax.data.records import Dataset, Example, Hidden, History, Message, Role

_ROLES: dict[str, Role] = {"user": "user", "assistant": "assistant"}
_URL = re.compile(r" ?(?:https?://|\bwww\.)\S*[^\s.,!?]")
_CAVEAT = (
    "LAPS has no questions. These ask for one session's marks, so an earlier session may add to an answer."
)


def load_laps(path: Path) -> Dataset:
    """Reads a file or a folder of them. The release's splits share workers, so they are not kept.

    An answer is the marked values that the user typed word for word, in any case. Other values are left out
    and counted, and URLs are removed. A user is a `worker_id`.
    """
    histories: dict[str, History] = {}
    examples: list[Example] = []
    skipped: Counter[str] = Counter()
    for record in (record for file in files_in(path, "*_dataset_*.json") for record in read_objects(file)):
        worker, topic = record.text("worker_id"), record.text("topic")
        if (context := f"{worker}-{topic}") in histories:
            raise record.fault(f"the worker {worker!r} has the topic {topic!r} twice")
        history: History = ()
        for number, session in enumerate(record.children("sessions")):
            history += tuple(_messages(session, number, skipped))
            marks = session.child("preferences")
            for category in marks.values:
                if not (wordings := QUESTIONS.get(topic, {}).get(category)):
                    skipped["category without a question"] += 1
                elif not (said := _said(marks.texts(category), history, skipped)):
                    skipped["category with no value in the user's own words"] += 1
                else:
                    name = f"{context}-{number + 1}-{category}"
                    question = random.Random(name).choice(wordings)
                    hidden = Hidden(tuple(sorted({turn for turns in said.values() for turn in turns})))
                    asked = (history, question, ", ".join(said))
                    examples.append(Example(name, worker, context, *asked, kind=category, hidden=hidden))
        histories[context] = history
    return Dataset("laps", tuple(examples), histories, dict(skipped), caveats=(_CAVEAT,))


def _messages(session: Fields, number: int, skipped: Counter[str]) -> Iterator[Message]:
    for turn in session.children("dialogue"):
        if (role := _ROLES.get(turn.text("role").strip().lower())) is None:
            raise turn.fault(f"the role is {turn.text('role')!r}, not User or Assistant")
        if text := _URL.sub("", turn.text("message", may_be_empty=True)).strip():
            yield Message(role, text, number)
        else:
            skipped["turn with no words but a URL"] += 1


def _said(values: list[str], history: History, skipped: Counter[str]) -> dict[str, list[int]]:
    """Returns each value that the user typed, with its turns in the latest session that has it."""
    said = {}
    for value in {value.strip().lower(): value.strip() for value in values}.values():
        turns = [
            position
            for position, message in enumerate(history)
            if message.role == "user" and _has_words(message.content, value)
        ]
        if turns:
            said[value] = [turn for turn in turns if history[turn].session == history[turns[-1]].session]
        else:
            skipped["value that is not in the user's own words"] += 1
    return said


def _has_words(text: str, words: str) -> bool:
    text, words = text.lower(), words.lower()
    # The plain search spares compiling a pattern for most values.
    return words in text and re.search(rf"(?<!\w){re.escape(words)}(?!\w)", text) is not None
