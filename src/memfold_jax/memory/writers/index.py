"""A history's passages, split and embedded once for all its questions and cuts."""

import copy
import functools
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple, Self

import numpy as np
from jaxtyping import Bool, Float, Int

from memfold_jax.data.records import History
from memfold_jax.data.sessions import sessions_of
from memfold_jax.memory.keywords import keywords
from memfold_jax.text.bm25 import BM25Index, terms
from memfold_jax.text.embeddings import Embedder
from memfold_jax.text.sentences import split_sentences

_ROLE_PREFIX = re.compile(r"\A\s*(?:User|Assistant):")
_DECIMALS = 5  # Rounding noise depends on what else was embedded, and should not settle a tie.
_SMALL_PART = 512  # Rows. Each question may add a few, and each part costs a call.


class Passage(NamedTuple):
    """Holds a sentence or a whole message."""

    text: str
    speaker: str  # A capitalised role, or a person's name.
    day: date | None
    turn: int  # Its message's position in the history.
    session: int  # Its session's position in the history.


def message_passages(history: History) -> list[Passage]:
    passages: list[Passage] = []
    for session, messages in enumerate(sessions_of(history)):
        for message in messages:
            speaker = message.speaker or message.role.capitalize()
            day = message.time.date() if message.time else None
            passages.append(Passage(message.content, speaker, day, len(passages), session))
    return passages


def sentence_passages(messages: Iterable[Passage]) -> list[Passage]:
    return [
        Passage(sentence, message.speaker, message.day, message.turn, message.session)
        for message in messages
        for sentence in sentences_of(message.text)
    ]


def sentences_of(content: str) -> list[str]:
    return [text for text in split_sentences(_ROLE_PREFIX.sub("", content)) if any(map(str.isalnum, text))]


class Passages(NamedTuple):
    """Holds passages by column, since an object for each sentence of a large export takes seconds to make."""

    texts: Sequence[str]
    turns: Int[np.ndarray, " passages"]
    sources: Mapping[int, Passage]  # By turn. A passage has the speaker, day and session of its own.

    @classmethod
    def of(cls, passages: Sequence[Passage]) -> Self:
        turns = np.array([passage.turn for passage in passages], int)
        sources = {passage.turn: passage for passage in passages}
        return cls([passage.text for passage in passages], turns, sources)


class HistoryIndex:
    """Finds a history's passages by their words and their meaning. A passage is known by its number.

    Attributes:
        history: The history, as far as it is cut.
        texts: The text of each of its passages.
        turns: The turn of each.
        sessions: The session of each.
        bm25: The index of the uncut history's texts.
        vectors: Their embeddings, or None without an embedder.
    """

    def __init__(
        self, history: History, passages: Passages, embedder: Embedder | None, bm25: BM25Index | None = None
    ) -> None:
        self.history = history
        self.embedder = embedder
        self.texts = np.array(passages.texts, object)
        self.turns = passages.turns
        self._sources = passages.sources
        self.sessions = self.by_passage([source.session for source in self._sources.values()])
        self.bm25 = bm25 or BM25Index(self.texts)
        self.vectors = None if embedder is None else Vectors(self.texts, embedder)
        self._next_repeats = functools.cache(functools.partial(_next_repeats, passages))

    def __len__(self) -> int:
        return len(self.texts)

    def __getitem__(self, number: int) -> Passage:
        return self._sources[self.turns[number]]._replace(text=self.texts[number])

    def __iter__(self) -> Iterator[Passage]:
        return map(self.__getitem__, range(len(self)))

    def by_passage(self, values: Sequence[int] | np.ndarray) -> Int[np.ndarray, " passages"]:
        """Gives each passage the value of its source. There is one for each source, in order."""
        by_turn = np.zeros(len(self.history), int)
        by_turn[list(self._sources)] = values
        return by_turn[self.turns]

    def cut(self, history: History) -> Self:
        """Returns the index of a leading part of the history. It shares this one's arrays."""
        if len(history) == len(self.history):
            return self
        count = self.turns.searchsorted(len(history))
        part = copy.copy(self)
        part.history = history
        part.texts = self.texts[:count]
        part.turns = self.turns[:count]
        part.sessions = self.sessions[:count]
        return part

    def cosines(self, question: str, numbers: Int[np.ndarray, " N"]) -> Float[np.ndarray, " N"]:
        """Returns the similarity of these passages to the question, or zeros without an embedder."""
        return np.zeros(len(numbers)) if self.vectors is None else self.vectors.cosines(question, numbers)

    def relevance(
        self,
        question: str,
        document_of: Int[np.ndarray, " passages"],
        cosines: Float[np.ndarray, " documents"] | float,
        bm25_weight: float,
    ) -> Float[np.ndarray, " documents"]:
        """Returns each document's weighted share of the best BM25 score, plus its cosine similarity."""
        scores = self.bm25.term_scores(keywords(question) or terms(question), document_of)
        if scores.any():
            scores = scores * (bm25_weight / scores.max())
        return (scores + cosines).round(_DECIMALS)

    def never_repeated(self) -> Bool[np.ndarray, " passages"]:
        """Marks the passages that their speaker does not say again."""
        return self._next_repeats()[: len(self)] >= len(self)

    def repeats(self, number: int) -> list[int]:
        """Returns this number, and those of the later passages in which its speaker says the same."""
        said = self[number]
        alike = self.bm25.with_same_terms(said.text, len(self))
        return [
            other
            for other in alike
            if other >= number and self.texts[other] == said.text and self[other].speaker == said.speaker
        ]

    def echoes(self, question: str) -> list[int]:
        """Returns the passages that ask the question too. A statement in its words answers it instead."""
        alike = self.bm25.with_same_terms(question, len(self))
        numbers = [number for number in alike if terms(self.texts[number]) == terms(question)]
        if _is_statement(question):
            return numbers
        return [number for number in numbers if not _is_statement(self.texts[number])]


def _is_statement(text: str) -> bool:
    return text.rstrip().endswith((".", "!", "\u3002", "\uff01"))


class Vectors:
    """Embeds each text when it is first compared, since a writer may never look at most of them."""

    def __init__(self, texts: np.ndarray, embedder: Embedder) -> None:
        self._texts = texts
        self._embedder = embedder
        self._row_of = np.full(len(texts), -1)
        self._parts: list[Float[np.ndarray, "rows D"]] = []  # Joining all would copy a state's vectors.

    def add(self, numbers: Int[np.ndarray, " N"], rows: Float[np.ndarray, "N D"]) -> None:
        if not len(numbers):
            return
        self._row_of[numbers] = sum(map(len, self._parts)) + np.arange(len(numbers))
        if self._parts and len(self._parts[-1]) + len(rows) <= _SMALL_PART:
            rows = np.concatenate([self._parts.pop(), rows])
        self._parts.append(rows)

    def lacking(self, numbers: Int[np.ndarray, " N"]) -> Int[np.ndarray, " new"]:
        return numbers[self._row_of[numbers] < 0]

    def cosines(self, question: str, numbers: Int[np.ndarray, " N"]) -> Float[np.ndarray, " N"]:
        new = self.lacking(numbers)
        vectors = self._embedder.embed([question, *self._texts[new]])
        self.add(new, vectors[1:])
        products = [part @ vectors[0] for part in self._parts]
        return np.concatenate([*products, vectors[:0, 0]])[self._row_of[numbers]]


def _next_repeats(passages: Passages) -> Int[np.ndarray, " passages"]:
    """Returns where each passage's speaker next says the same, or the number of passages if never."""
    following = np.full(len(passages.texts), len(passages.texts))
    latest: dict[tuple[str, str], int] = {}
    for number, (text, turn) in enumerate(zip(passages.texts, passages.turns.tolist(), strict=True)):
        key = (passages.sources[turn].speaker, text)
        if key in latest:
            following[latest[key]] = number
        latest[key] = number
    return following


def best_first(scores: Float[np.ndarray, " N"], count: int) -> Iterator[int]:
    """Yields indices, the later of two that tie first. Only about `count` are sorted at first."""
    done = 0
    while done < len(scores):
        count = min(count, len(scores))
        best = np.flatnonzero(scores >= np.partition(scores, -count)[-count])
        ranked = best[np.argsort(scores[best], kind="stable")[::-1]]
        yield from ranked[done:count].tolist()
        done = count
        count *= 8
