"""Turns a session into entries without an LLM. Sentences are quoted, never rewritten.

`mem0`, `memory-r1` and `rmm` keep every sentence of the user and of any named speaker, in any language, but
for the user's English questions that have no first person.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from memfold_jax.data.dates import mentions_time
from memfold_jax.data.records import History
from memfold_jax.gating.settings import GatingSettings
from memfold_jax.gating.store.entries import Candidate, Entry, Quote, in_order
from memfold_jax.gating.store.shelf import Shelf
from memfold_jax.gating.store.statements import Earlier, statements, whole_messages
from memfold_jax.gating.store.supersession import changes_amount, changes_choice, negates, wordings
from memfold_jax.gating.vectors import Vectors, unit
from memfold_jax.text.bm25 import terms
from memfold_jax.text.sentences import OTHER_SCRIPT

NEIGHBOURS, POOLED_NEIGHBOURS = 5, 20
FACT_WORDS, SUMMARY_WORDS, MERGED_WORDS = 30, 40, 50  # Texts stay under these lengths.

_SAME_TOPIC = 0.3  # A cosine, within one session.


class Operation(NamedTuple):
    """Says where a candidate goes. Entries are named by their ids."""

    candidate: Candidate
    joins: int | None = None  # The entry that takes the candidate's quotes in place of its own.
    supersedes: tuple[int, ...] = ()
    superseded_by: int | None = None  # The candidate is outdated already, as when it arrives late.
    rewords: bool = False  # The candidate includes what it supersedes, and so has its sources too.


class Style:
    """Stores every message as an entry, as it was said."""

    compares = False  # Whether entries need vectors.

    def __init__(self, vectors: Vectors, settings: GatingSettings) -> None:
        self.vectors = vectors
        self.settings = settings

    def extract(self, session: History, earlier: Earlier | None = None) -> Sequence[Candidate]:
        return whole_messages(session, earlier)

    def plan(self, candidates: Sequence[Candidate], shelf: Shelf) -> Iterable[Operation]:
        """Decides where each candidate goes. An operation is carried out before the next is asked for."""
        return map(Operation, candidates)

    def updates(self, extract: Callable[[], Sequence[Candidate]], shelf: Shelf) -> Sequence[Candidate]:
        """Returns what must be taken even from a skipped session, or an entry would wrongly stay current."""
        return ()


class _ComparingStyle(Style):
    compares = True
    merged_words = 0  # A fact is appended to an entry only if that stays under this length.

    def neighbours(self, candidates: Sequence[Candidate], shelf: Shelf) -> list[list[tuple[Entry, float]]]:
        """Returns for each candidate the entries to which it might be appended, the nearest first."""
        return [[] for _ in candidates]

    def plan(self, candidates: Sequence[Candidate], shelf: Shelf) -> Iterator[Operation]:
        for candidate, near in zip(candidates, self.neighbours(candidates, shelf), strict=True):
            rivals = list(filter(candidate.is_by_speaker_of, shelf.on_subject_of(candidate.quotes)))
            # Each pair is judged by its two texts and times alone, so the order of arrival has no say.
            opposed = [entry for entry in rivals if self._is_opposed(candidate, entry)]
            older = [entry.id for entry in opposed if _was_said_before(entry, candidate)]
            newer = [entry.id for entry in opposed if entry.position > candidate.position]
            repeated = next((entry for entry in rivals if _repeats(candidate, entry)), None)
            if repeated is not None:
                operation = Operation(_joined(repeated, candidate), repeated.id)
            elif opposed:
                operation = Operation(candidate, superseded_by=newer[0] if newer else None)
            else:
                operation = self._appended(candidate, near, shelf) or Operation(candidate)
            yield operation._replace(supersedes=tuple(old for old in older if old != operation.joins))

    def updates(self, extract: Callable[[], Sequence[Candidate]], shelf: Shelf) -> Sequence[Candidate]:
        def is_update(candidate: Candidate) -> bool:
            rivals = filter(candidate.is_by_speaker_of, shelf.on_subject_of(candidate.quotes))
            return any(
                self._is_opposed(candidate, entry) and wordings(candidate.text) != wordings(entry.text)
                for entry in rivals
                if not entry.outdated
            )

        return list(filter(is_update, extract()))

    def _is_opposed(self, candidate: Candidate, entry: Entry) -> bool:
        """Tells whether the later of the two makes the other outdated."""
        new = _claim_in(candidate.quotes)
        old = _claim_in(entry.quotes)
        if new is None or old is None:
            return False
        if wordings(new.text) == wordings(old.text):
            return _is_timeless(new) and _is_timeless(old)
        return self._supersedes(new.text, old.text)

    def _supersedes(self, new: str, old: str) -> bool:
        return negates(new, old)

    def _appended(
        self, candidate: Candidate, near: list[tuple[Entry, float]], shelf: Shelf
    ) -> Operation | None:
        # An entry has one time and one speaker, so only undated facts of one person are joined.
        fitting = [pair for pair in near if candidate.is_by_speaker_of(pair[0]) and pair[0].time is None]
        if not fitting or candidate.message.time is not None:
            return None
        nearest, similarity = fitting[0]
        entry = shelf.entries[nearest.id]
        joined = _joined(entry, candidate)
        if OTHER_SCRIPT.search(joined.text):
            # An embedder gives all the words that it does not know one vector, so the words must agree too.
            words = set(terms(entry.text))
            others = set(terms(candidate.text))
            similarity = min(similarity, len(words & others) / max(len(words | others), 1))
        is_too_long = len(joined.text.split()) >= self.merged_words
        is_framed = any(quote.tie == "framed" for quote in joined.quotes)
        if entry.outdated or is_too_long or is_framed or similarity < self.settings.merge_similarity:
            return None
        return Operation(joined, entry.id)


class Mem0Style(_ComparingStyle):
    """Stores a fact for each sentence. One that gives an entry a new value supersedes it."""

    def extract(self, session: History, earlier: Earlier | None = None) -> Sequence[Candidate]:
        return statements(session, earlier)

    def _supersedes(self, new: str, old: str) -> bool:
        if negates(new, old):
            return True
        if self.settings.update_similarity == 1:
            return False
        if changes_choice(new, old):
            # Words alone cannot tell another drink from a remark that the drink is dear.
            first, second = self.vectors.by_sentence([new, old])
            return bool(first @ second >= self.settings.update_similarity)
        return changes_amount(new, old)


class MemoryR1Style(_ComparingStyle):
    """Stores short facts, all compared with one pool of entries. More detail is appended to an entry."""

    merged_words = FACT_WORDS

    def extract(self, session: History, earlier: Earlier | None = None) -> Sequence[Candidate]:
        return _shortened(statements(session, earlier), FACT_WORDS)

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

    def extract(self, session: History, earlier: Earlier | None = None) -> Sequence[Candidate]:
        facts = _shortened(statements(session, earlier), SUMMARY_WORDS)
        vectors = self.vectors.by_sentence([fact.text for fact in facts])
        topics: dict[int, Candidate] = {}  # By the index of their first sentence.
        for index, fact in enumerate(facts):
            fitting = [
                (float(vectors[first] @ vectors[index]), first)
                for first, topic in topics.items()
                if _speaker_and_day(topic) == _speaker_and_day(fact)
                if len(f"{topic.text} {fact.text}".split()) < SUMMARY_WORDS
            ]
            similarity, first = max(fitting, default=(0.0, index))
            if similarity < _SAME_TOPIC:
                topics[index] = fact
            else:
                turns = tuple(dict.fromkeys(topics[first].turns + fact.turns))
                topics[first] = Candidate(topics[first].quotes + fact.quotes, turns)
        return list(topics.values())

    def neighbours(self, candidates: Sequence[Candidate], shelf: Shelf) -> list[list[tuple[Entry, float]]]:
        texts = [candidate.text for candidate in candidates]
        return shelf.nearest(self.vectors.by_sentence(texts), NEIGHBOURS, shelf.shortlist(texts))

    def _supersedes(self, new: str, old: str) -> bool:
        return False


def phrase(text: str) -> str:
    """Returns the words, spaced so that one phrase is in another only at whole words."""
    return f" {' '.join(terms(text))} "


def _claim_in(quotes: Sequence[Quote]) -> Quote | None:
    """Returns the speaker's own sentence, if there is just one."""
    own = [quote for quote in quotes if quote.tie != "prompt"]
    return own[0] if len(own) == 1 and own[0].tie != "framed" else None


def _was_said_before(entry: Entry, candidate: Candidate) -> bool:
    """A dated chat may be an old one that arrives late, so it is not known to follow an undated entry."""
    is_known = entry.time is not None or candidate.message.time is None
    return is_known and entry.position < candidate.position


def _is_timeless(quote: Quote) -> bool:
    """Tells whether the words mean the same whenever they are said, unlike "Yes." or "I swam today."."""
    return quote.tie == "alone" and not mentions_time(quote.text)


def _repeats(candidate: Candidate, entry: Entry) -> bool:
    if entry.outdated or entry.time != candidate.message.time or not all(map(_is_timeless, candidate.quotes)):
        return False
    held = {wordings(quote.text) for quote in entry.quotes if _is_timeless(quote)}
    return held.issuperset(wordings(quote.text) for quote in candidate.quotes)


def _joined(entry: Entry, candidate: Candidate) -> Candidate:
    """Returns the quotes of both. A sentence that is repeated stands where it was said last."""
    distinct = {
        wordings(quote.text) if _is_timeless(quote) else quote.position: quote
        for quote in in_order(entry.quotes + candidate.quotes)
    }
    return candidate._replace(quotes=in_order(distinct.values()))


def _speaker_and_day(candidate: Candidate) -> tuple[object, ...]:
    message = candidate.message
    return message.role, message.speaker, message.time and message.time.date()


def _shortened(facts: list[Candidate], limit: int) -> list[Candidate]:
    """Splits a sentence of `limit` words or more into several facts of about equal length."""
    short = []
    for fact in facts:
        *prompt, sentence = fact.quotes
        words = sentence.text.split()
        if len(words) < limit:
            short.append(fact)
            continue
        size = math.ceil(len(words) / math.ceil(len(words) / (limit - 1)))
        for start in range(0, len(words), size):
            message = replace(sentence.message, content=" ".join(words[start : start + size]))
            position = sentence.position._replace(word=start)
            if start:
                short.append(fact._replace(quotes=(Quote(message, position, "framed"),)))
            else:
                opening = Quote(
                    message, position, sentence.tie if sentence.leans else "head", sentence.separator
                )
                short.append(fact._replace(quotes=(*prompt, opening)))
    return short
