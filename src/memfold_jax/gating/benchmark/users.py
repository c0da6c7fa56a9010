"""Loads users to evaluate gates on: PerMem-Bench folders, or any data set that names its evidence."""

import bisect
import itertools
from collections import Counter, defaultdict
from pathlib import Path

from memfold_jax.data import Dataset, load_dataset
from memfold_jax.data.benchmarks.permem import Fact, LabelledSession, LabelledUser, read_permem
from memfold_jax.data.histories.reading import warn_of_skips
from memfold_jax.data.sessions import sessions_of
from memfold_jax.errors import InputError


def load_users(data: str) -> list[LabelledUser]:
    """Reads `permem:FOLDER`, or a benchmark such as `locomo:PATH`, whose evidence turns become the facts."""
    name, _, path = data.partition(":")
    if name.strip().lower() != "permem" or not path:
        return _evidence_users(load_dataset(data), data)
    skipped: Counter[str] = Counter()
    users = read_permem(Path(path).expanduser(), skipped)
    warn_of_skips(path, skipped)
    return users


def _evidence_users(dataset: Dataset, name: str) -> list[LabelledUser]:
    """Makes each evidence turn one fact, however many questions rest on it, needed until the history ends."""
    evidence: dict[str, dict[int, tuple[str, str]]] = defaultdict(dict)
    for example in dataset.examples:
        for position in () if example.hidden.unanswerable else example.hidden.evidence:
            evidence[example.context].setdefault(position, (example.question, example.answer))
    if not evidence:
        raise InputError(f"{name}: names no evidence turns to retain. Use permem:FOLDER or locomo:PATH.")
    users = []
    for context, asked in evidence.items():
        history = dataset.histories[context]
        sessions = sessions_of(history)
        starts = [0, *itertools.accumulate(map(len, sessions))]
        facts: list[list[Fact]] = [[] for _ in sessions]
        for position, (question, answer) in sorted(asked.items()):
            number = bisect.bisect_right(starts, position) - 1
            turn = position - starts[number]
            facts[number].append(Fact("user_profile", history[position].content, question, answer, turn))
        labelled = (
            LabelledSession(session, None, facts=tuple(told))
            for session, told in zip(sessions, facts, strict=True)
        )
        users.append(LabelledUser(context, tuple(labelled)))
    return users
