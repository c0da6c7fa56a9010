"""Follows facts past the store, through a run's writer and its soft vectors.

A fact is lost by the writer if the memory written for its question lacks it, and in the vectors if the
reader's answer does. So a reader that was not trained on such questions counts as a loss in the vectors.
"""

import random
from collections import Counter
from typing import TYPE_CHECKING, Any, NamedTuple

from memfold_jax.data.benchmarks.permem import Fact
from memfold_jax.gating.benchmark.evaluation import Cell, Comparison
from memfold_jax.gating.benchmark.judges import Case, Judge
from memfold_jax.gating.benchmark.metrics import share
from memfold_jax.gating.store.entries import Entry, history_of
from memfold_jax.gating.store.styles import phrase
from memfold_jax.memory.schema import parse_memory
from memfold_jax.runtime.progress import progress

if TYPE_CHECKING:
    from memfold_jax import MemFold, Memory

PLACES = ("gate", "store", "writer", "vectors")


class _Asked(NamedTuple):
    user: str
    fact: Fact
    memory: "Memory"


def trace_facts(comparison: Comparison, cell: Cell, model: "MemFold | None", count: int) -> dict[str, Any]:
    """Finds where each fact was when last needed. With a model, a seeded sample of `count` is asked for."""
    fates = [(user, fate) for user, score in comparison.scores[cell].items() for fate in score.fates]
    if model is not None:
        fates = [(user, fate) for user, fate in fates if fate.fact.question and fate.fact.answer]
        drawn = random.Random(comparison.grid.seed).sample(range(len(fates)), min(count, len(fates)))
        fates = [fates[index] for index in sorted(drawn)]
    users = {user.name: user for user in comparison.variants[cell.variant]}
    # A written memory does not say which turns it comes from.
    judge = comparison.judge if comparison.judge.name != "source" else Judge("similar", comparison.parts)
    snapshots: dict[str, list[tuple[Entry, ...]]] = {}
    facts, asked, right = [], list[_Asked](), list[bool]()
    for user, (fact, told, needed, lost) in progress(fates, label="Tracing facts"):
        record = {"user": user, "session": told + 1, "needed_until": needed + 1, "fact": fact.text}
        if model is not None and lost is None:
            if user not in snapshots:
                snapshots = {user: comparison.trial(users[user], cell).snapshots}
            memory = model.remember(history_of(snapshots[user][needed]), fact.question)
            record |= {"question": fact.question, "answer": fact.answer, "memory": memory.text}
            if judge([Case([(fact, told)], _items(memory))])[0][0]:
                record["reply"] = model.answer(fact.question, memory)
                asked.append(_Asked(user, fact, memory))
                right.append(_gives(record["reply"], fact))
                lost = None if right[-1] else "vectors"
            else:
                lost = "writer"
        facts.append(record | {"lost": lost})
    places = PLACES if model is not None else PLACES[:2]
    traced = cell._asdict() | {
        "lost": {place: sum(traced_fact["lost"] == place for traced_fact in facts) for place in places},
        "kept": sum(traced_fact["lost"] is None for traced_fact in facts),
        "facts": facts,
    }
    return traced if model is None else traced | {"reader": _reader_scores(model, asked, right)}


def _reader_scores(model: "MemFold", asked: list[_Asked], right: list[bool]) -> dict[str, Any]:
    """Returns accuracy on the facts that the writer kept, and from another user's vectors as a control."""
    totals = Counter(case.user for case in asked)
    users = sorted(totals)

    def accuracy(marks: list[bool]) -> dict[str, Any]:
        hits = Counter(case.user for case, mark in zip(asked, marks, strict=True) if mark)
        return share([hits[user] for user in users], [totals[user] for user in users])

    scores = {"n": len(asked), "matched": accuracy(right)}
    if len(users) > 1:
        marks = []
        for index, case in enumerate(asked):
            donor = next(other for other in asked[index:] + asked[:index] if other.user != case.user)
            marks.append(_gives(model.answer(case.fact.question, donor.memory), case.fact))
        scores["shuffled"] = accuracy(marks)
    return scores


def _items(memory: "Memory") -> list[Entry]:
    texts = parse_memory(memory.text)[0].items()
    return [Entry(number, text, "user", 0, (), 1, 1.0, 0) for number, text in enumerate(texts)]


def _gives(reply: str, fact: Fact) -> bool:
    return phrase(fact.answer) in phrase(reply)
