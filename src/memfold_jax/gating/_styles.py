"""How a store turns a session into entries, without an LLM. Sentences are quoted, never rewritten."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from memfold_jax.data._records import History
from memfold_jax.gating._sessions import user_sentences
from memfold_jax.gating._settings import GatingSettings
from memfold_jax.gating._shelf import Candidate, Entry, Shelf
from memfold_jax.gating._vectors import Vectors, unit
from memfold_jax.text._bm25 import terms

NEIGHBOURS, POOLED_NEIGHBOURS = 5, 20
FACT_WORDS, SUMMARY_WORDS, MERGED_WORDS = 30, 40, 50  # Texts stay under these lengths.

_FIRST_PERSON = re.compile(r"\b(?:i|me|my|mine|myself|we|us|our|ours)\b", re.IGNORECASE)
_NEGATIONS = frozenset(("not", "no", "never", "t", "cannot"))
_CARRIERS = frozenset(("do", "does", "did", "don", "doesn", "didn", "longer", "anymore", "any", "more"))
_SAME_TOPIC, _RELATED = 0.3, 0.5  # Cosines: within one session, and for a repeat or a contradiction.


class Operation(NamedTuple):
    """UPDATE replaces an entry's text. MERGE does too, but the entry's sources still stand."""

    event: Literal["ADD", "UPDATE", "MERGE", "DELETE", "NONE"]
    candidate: Candidate
    target: int | None = None


class Style:
    """Verbatim: every message is an entry, as it was said."""

    compares = False  # Whether entries need vectors.

    def __init__(self, vectors: Vectors, settings: GatingSettings) -> None:
        self.vectors, self.settings = vectors, settings

    def extract(self, session: History) -> Sequence[Candidate]:
        return [Candidate(message.content, (turn,), message.role) for turn, message in enumerate(session)]

    def plan(self, candidates: Sequence[Candidate], shelf: Shelf) -> list[Operation]:
        return [Operation("ADD", candidate) for candidate in candidates]


class _ComparingStyle(Style):
    compares = True

    def neighbours(self, candidates: Sequence[Candidate], shelf: Shelf) -> list[list[tuple[Entry, float]]]:
        texts = [candidate.text for candidate in candidates]
        return shelf.nearest(self.vectors.by_sentence(texts), NEIGHBOURS, shelf.shortlist(texts))

    def plan(self, candidates: Sequence[Candidate], shelf: Shelf) -> list[Operation]:
        operations, taken = [], set[int | None]()
        for candidate, near in zip(candidates, self.neighbours(candidates, shelf), strict=True):
            # An entry changes once at most, or one fact of a session would undo another.
            planned = self._operations(candidate, [pair for pair in near if pair[0].id not in taken])
            taken.update(operation.target for operation in planned)
            operations += planned
        return operations

    def _operations(self, candidate: Candidate, near: list[tuple[Entry, float]]) -> list[Operation]:
        for entry, similarity in near:
            if similarity < _RELATED:
                break
            if candidate.text in entry.text and phrase(candidate.text) in phrase(entry.text):
                return [Operation("NONE", candidate, entry.id)]
            if _contradict(candidate.text, entry.text):
                return [Operation("DELETE", candidate, entry.id), Operation("ADD", candidate)]
        return [(self._revision(candidate, *near[0]) if near else None) or Operation("ADD", candidate)]

    def _revision(self, candidate: Candidate, entry: Entry, similarity: float) -> Operation | None:
        raise NotImplementedError

    def _appended(
        self, candidate: Candidate, entry: Entry, similarity: float, limit: int
    ) -> Operation | None:
        joined = f"{entry.text} {candidate.text}"
        if similarity < self.settings.merge_similarity or len(joined.split()) >= limit:
            return None
        return Operation("MERGE", candidate._replace(text=joined), entry.id)


class Mem0Style(_ComparingStyle):
    """A fact for each sentence. One that is nearly the same as an entry replaces it."""

    def extract(self, session: History) -> Sequence[Candidate]:
        return statements(session)

    def _revision(self, candidate: Candidate, entry: Entry, similarity: float) -> Operation | None:
        return (
            Operation("UPDATE", candidate, entry.id)
            if similarity >= self.settings.update_similarity
            else None
        )


class MemoryR1Style(_ComparingStyle):
    """Short facts, all compared with one pool of entries. More detail is appended to an entry."""

    def extract(self, session: History) -> Sequence[Candidate]:
        return _shortened(statements(session), FACT_WORDS)

    def neighbours(self, candidates: Sequence[Candidate], shelf: Shelf) -> list[list[tuple[Entry, float]]]:
        texts = [candidate.text for candidate in candidates]
        facts = self.vectors.by_sentence(texts)
        # The mean stands for the vector of all the facts joined, and costs no further embedding.
        (pool,) = shelf.nearest(
            unit(facts.mean(axis=0, keepdims=True)), POOLED_NEIGHBOURS, shelf.shortlist(texts)
        )
        if not pool:
            return [[] for _ in candidates]
        scores = facts @ np.array([shelf.vector(entry.id) for entry, _ in pool]).T
        return [[(pool[place][0], row[place]) for place in np.argsort(-row, kind="stable")] for row in scores]

    def _revision(self, candidate: Candidate, entry: Entry, similarity: float) -> Operation | None:
        return self._appended(candidate, entry, similarity, FACT_WORDS)


class RMMStyle(_ComparingStyle):
    """An entry for each topic of a session, which is added or merged, and never deleted."""

    def extract(self, session: History) -> Sequence[Candidate]:
        facts = _shortened(statements(session), SUMMARY_WORDS)
        vectors = self.vectors.by_sentence([fact.text for fact in facts])
        topics: dict[int, Candidate] = {}  # By the place of their first sentence.
        for place, fact in enumerate(facts):
            fitting = [
                (float(vectors[first] @ vectors[place]), first)
                for first, topic in topics.items()
                if len(f"{topic.text} {fact.text}".split()) < SUMMARY_WORDS
            ]
            similarity, first = max(fitting, default=(0.0, place))
            if similarity < _SAME_TOPIC:
                topics[place] = fact
            else:
                turns = tuple(dict.fromkeys(topics[first].turns + fact.turns))
                topics[first] = Candidate(f"{topics[first].text} {fact.text}", turns, fact.role)
        return list(topics.values())

    def _operations(self, candidate: Candidate, near: list[tuple[Entry, float]]) -> list[Operation]:
        return [each for each in super()._operations(candidate, near) if each.event != "DELETE"]

    def _revision(self, candidate: Candidate, entry: Entry, similarity: float) -> Operation | None:
        return self._appended(candidate, entry, similarity, MERGED_WORDS)


def statements(session: History, *, everything: bool = False) -> list[Candidate]:
    """The user's first-person sentences or, if there are none, as in other languages, all of theirs."""
    said = list(user_sentences(session))
    chosen = [each for each in said if everything or _FIRST_PERSON.search(each.text)] or said
    distinct = {each.speaker + each.text: each.turn for each in chosen}
    return [Candidate(text, (turn,), session[turn].role) for text, turn in distinct.items()]


def phrase(text: str) -> str:
    """The words, spaced so that one phrase is in another only at whole words."""
    return f" {' '.join(terms(text))} "


def _contradict(first: str, second: str) -> bool:
    """The same words, but that one of the two is negated."""
    one, other = set(terms(first)), set(terms(second))
    return (
        one.isdisjoint(_NEGATIONS) != other.isdisjoint(_NEGATIONS) and one ^ other <= _NEGATIONS | _CARRIERS
    )


def _shortened(facts: list[Candidate], limit: int) -> list[Candidate]:
    """A sentence of `limit` words or more becomes several facts of about equal length."""
    short = []
    for fact in facts:
        words = fact.text.split()
        if len(words) < limit:
            short.append(fact)
            continue
        size = -(-len(words) // -(-len(words) // (limit - 1)))
        short += [fact._replace(text=" ".join(words[at : at + size])) for at in range(0, len(words), size)]
    return short
