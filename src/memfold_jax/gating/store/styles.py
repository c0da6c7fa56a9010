"""Turns a session into entries without an LLM. Sentences are quoted, never rewritten."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
import regex

from memfold_jax.data.records import History
from memfold_jax.gating.settings import GatingSettings
from memfold_jax.gating.store.shelf import Candidate, Entry, Shelf
from memfold_jax.gating.store.statements import statements
from memfold_jax.gating.store.supersession import changes_amount, changes_choice, negates, wordings
from memfold_jax.gating.vectors import Vectors, unit
from memfold_jax.text.bm25 import terms
from memfold_jax.text.sentences import split_sentences

NEIGHBOURS, POOLED_NEIGHBOURS = 5, 20
FACT_WORDS, SUMMARY_WORDS, MERGED_WORDS = 30, 40, 50  # Texts stay under these lengths.

_OTHER_SCRIPT = regex.compile(r"[^\P{L}\p{Latin}]")
_SAME_TOPIC, _RELATED = 0.3, 0.5  # Cosines: within one session, and for a repeat or a contradiction.


class Operation(NamedTuple):
    """Describes a change. UPDATE replaces an entry's text; MERGE does too, but keeps the entry's sources."""

    event: Literal["ADD", "UPDATE", "MERGE", "DELETE", "NONE"]
    candidate: Candidate
    target: int | None = None


class Style:
    """Stores every message as an entry, as it was said."""

    compares = False  # Whether entries need vectors.

    def __init__(self, vectors: Vectors, settings: GatingSettings) -> None:
        self.vectors, self.settings = vectors, settings

    def extract(self, session: History) -> Sequence[Candidate]:
        return [Candidate(message.content, (turn,), message.role) for turn, message in enumerate(session)]

    def plan(self, candidates: Sequence[Candidate], shelf: Shelf, as_of: int) -> list[Operation]:
        """Decides what to do with each candidate. No entry from a session after `as_of` is changed."""
        return [Operation("ADD", candidate) for candidate in candidates]


class _ComparingStyle(Style):
    compares = True
    merged_words = 0  # A fact is appended to an entry only if that stays under this length.

    def neighbours(self, candidates: Sequence[Candidate], shelf: Shelf) -> list[list[tuple[Entry, float]]]:
        texts = [candidate.text for candidate in candidates]
        return shelf.nearest(self.vectors.by_sentence(texts), NEIGHBOURS, shelf.shortlist(texts))

    def plan(self, candidates: Sequence[Candidate], shelf: Shelf, as_of: int) -> list[Operation]:
        vectors = self.vectors.by_sentence([candidate.text for candidate in candidates])
        operations, taken = [], set[int | None]()
        places = np.zeros(len(candidates))  # The id of the entry in which each candidate ends up.
        for number, near in enumerate(self.neighbours(candidates, shelf)):
            candidate = candidates[number]
            # An entry changes once at most, or one fact of a session would undo another.
            near = [pair for pair in near if pair[0].id not in taken and pair[0].role == candidate.role]
            # A session's entries are read in order of id, so a fact must land after its rivals in it.
            after = places[:number][vectors[:number] @ vectors[number] >= _RELATED].max(initial=-1)
            planned = self._operations(candidate, near, as_of, after)
            places[number] = math.inf if planned[-1].target is None else planned[-1].target
            taken.update(operation.target for operation in planned)
            operations += planned
        return operations

    def _operations(
        self, candidate: Candidate, near: list[tuple[Entry, float]], as_of: int, after: float
    ) -> list[Operation]:
        """Returns deletions, and last the one operation that places the candidate."""
        said, deletions, placed = wordings(candidate.text), [], None
        for entry, similarity in near:
            if similarity < _RELATED:
                break
            held, is_later = wordings(entry.text), entry.session > as_of
            is_free = placed is None and (is_later or entry.id > after)
            if is_free and set(said) <= set(held):
                is_last = is_later or held[-len(said) :] == said
                placed = Operation("NONE", candidate, entry.id) if is_last else _said_again(candidate, entry)
            elif is_later:
                continue
            elif held == said or self._contradicts(candidate, entry):
                deletions.append(Operation("DELETE", candidate, entry.id))
            elif self._updates(candidate, entry, similarity):
                if is_free:
                    placed = Operation("UPDATE", candidate, entry.id)
                else:
                    deletions.append(Operation("DELETE", candidate, entry.id))
        if (
            placed is None
            and not deletions
            and near
            and near[0][0].session <= as_of
            and near[0][0].id > after
        ):
            placed = self._appended(candidate, *near[0])
        return [*deletions, placed or Operation("ADD", candidate)]

    def _contradicts(self, candidate: Candidate, entry: Entry) -> bool:
        return negates(candidate.text, entry.text)

    def _updates(self, candidate: Candidate, entry: Entry, similarity: float) -> bool:
        return False

    def _appended(self, candidate: Candidate, entry: Entry, similarity: float) -> Operation | None:
        joined = f"{entry.text} {candidate.text}"
        if _OTHER_SCRIPT.search(joined):
            # An embedder gives all the words that it does not know one vector, so the words must agree too.
            words, others = set(terms(entry.text)), set(terms(candidate.text))
            similarity = min(similarity, len(words & others) / max(len(words | others), 1))
        if similarity < self.settings.merge_similarity or len(joined.split()) >= self.merged_words:
            return None
        return Operation("MERGE", candidate._replace(text=joined), entry.id)


class Mem0Style(_ComparingStyle):
    """Stores a fact for each sentence. One that gives an entry a new value replaces it."""

    def extract(self, session: History) -> Sequence[Candidate]:
        return statements(session)

    def _updates(self, candidate: Candidate, entry: Entry, similarity: float) -> bool:
        if self.settings.update_similarity == 1:
            return False
        # Words alone cannot tell another drink from a remark that the drink is dear.
        is_close = similarity >= self.settings.update_similarity
        return changes_amount(candidate.text, entry.text) or (
            is_close and changes_choice(candidate.text, entry.text)
        )


class MemoryR1Style(_ComparingStyle):
    """Stores short facts, all compared with one pool of entries. More detail is appended to an entry."""

    merged_words = FACT_WORDS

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
        return [[(pool[index][0], row[index]) for index in np.argsort(-row, kind="stable")] for row in scores]


class RMMStyle(_ComparingStyle):
    """Stores an entry for each topic of a session, which is added or merged, and never contradicted."""

    merged_words = MERGED_WORDS

    def extract(self, session: History) -> Sequence[Candidate]:
        facts = _shortened(statements(session), SUMMARY_WORDS)
        vectors = self.vectors.by_sentence([fact.text for fact in facts])
        topics: dict[int, Candidate] = {}  # By the index of their first sentence.
        for index, fact in enumerate(facts):
            fitting = [
                (float(vectors[first] @ vectors[index]), first)
                for first, topic in topics.items()
                if len(f"{topic.text} {fact.text}".split()) < SUMMARY_WORDS
            ]
            similarity, first = max(fitting, default=(0.0, index))
            if similarity < _SAME_TOPIC:
                topics[index] = fact
            else:
                turns = tuple(dict.fromkeys(topics[first].turns + fact.turns))
                topics[first] = Candidate(f"{topics[first].text} {fact.text}", turns, fact.role)
        return list(topics.values())

    def _contradicts(self, candidate: Candidate, entry: Entry) -> bool:
        return False


def phrase(text: str) -> str:
    """Returns the words, spaced so that one phrase is in another only at whole words."""
    return f" {' '.join(terms(text))} "


def _said_again(candidate: Candidate, entry: Entry) -> Operation:
    """Moves the candidate's sentences to the end of the entry that holds them, where the latest belong."""
    said = set(wordings(candidate.text))
    others = [sentence for sentence in split_sentences(entry.text) if said.isdisjoint(wordings(sentence))]
    return Operation("MERGE", candidate._replace(text=" ".join([*others, candidate.text])), entry.id)


def _shortened(facts: list[Candidate], limit: int) -> list[Candidate]:
    """Splits a sentence of `limit` words or more into several facts of about equal length."""
    short = []
    for fact in facts:
        words = fact.text.split()
        if len(words) < limit:
            short.append(fact)
            continue
        pieces = math.ceil(len(words) / (limit - 1))
        size = math.ceil(len(words) / pieces)
        short += [fact._replace(text=" ".join(words[at : at + size])) for at in range(0, len(words), size)]
    return short
