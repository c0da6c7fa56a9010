"""A history's passages, split and embedded once for all its questions and cuts."""

import copy
import functools
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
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


class HistoryIndex:
    """Finds a history's passages by their words and their meaning. A passage is known by its number.

    Attributes:
        history: The history, as far as it is cut.
        texts: The text of each of its passages.
        turns: The turn of each.
        sessions: The session of each.
        bm25: The index of the uncut history's texts.
    """

    def __init__(
        self,
        history: History,
        passages: list[Passage],
        embedder: Embedder | None,
        tokenize: Callable[[str], Sequence[str]] = terms,
    ) -> None:
        self.history = history
        self.embedder = embedder
        self.texts = np.array([passage.text for passage in passages], object)
        self.turns = np.array([passage.turn for passage in passages], int)
        self.sessions = np.array([passage.session for passage in passages], int)
        self.bm25 = BM25Index(self.texts, tokenize)
        self._passages = passages
        self._vectors = None if embedder is None else _Vectors(self.texts, embedder)
        self._repeats = _Repeats(passages)

    def __len__(self) -> int:
        return len(self.texts)

    def __getitem__(self, number: int) -> Passage:
        return self._passages[number]

    def __iter__(self) -> Iterator[Passage]:
        return iter(self._passages[: len(self)])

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
        return np.zeros(len(numbers)) if self._vectors is None else self._vectors.cosines(question, numbers)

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
        return self._repeats.next[: len(self)] >= len(self)

    def repeats(self, number: int) -> Iterator[int]:
        """Yields this number, and those of the later passages in which its speaker says the same."""
        while number < len(self):
            yield number
            number = int(self._repeats.next[number])

    def echoes(self, question: str) -> list[int]:
        """Returns the passages that ask the question too. A statement in its words answers it instead."""
        numbers = [number for number in self._repeats.by_terms.get(terms(question), []) if number < len(self)]
        if _is_statement(question):
            return numbers
        return [number for number in numbers if not _is_statement(self.texts[number])]


def _is_statement(text: str) -> bool:
    return text.rstrip().endswith((".", "!", "\u3002", "\uff01"))


class _Vectors:
    """Embeds each text when it is first compared, since a writer may never look at most of them."""

    def __init__(self, texts: np.ndarray, embedder: Embedder) -> None:
        self._texts = texts
        self._embedder = embedder
        self._is_embedded = np.zeros(len(texts), bool)
        self._rows: Float[np.ndarray, "texts D"] | None = None

    def cosines(self, question: str, numbers: Int[np.ndarray, " N"]) -> Float[np.ndarray, " N"]:
        new = numbers[~self._is_embedded[numbers]]
        vectors = self._embedder.embed([question, *self._texts[new]])
        if self._rows is None:
            self._rows = np.zeros((len(self._texts), vectors.shape[1]), vectors.dtype)
        self._rows[new] = vectors[1:]
        self._is_embedded[new] = True
        return self._rows[numbers] @ vectors[0]


class _Repeats:
    """Finds the passages that say the same. All cuts share it, and it does nothing until one asks."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        self._passages = passages

    @functools.cached_property
    def next(self) -> Int[np.ndarray, " passages"]:
        """Where each passage's speaker next says the same, or the number of passages if never."""
        following = np.full(len(self._passages), len(self._passages))
        latest: dict[tuple[str, str], int] = {}
        for number, passage in enumerate(self._passages):
            key = (passage.speaker, passage.text)
            if key in latest:
                following[latest[key]] = number
            latest[key] = number
        return following

    @functools.cached_property
    def by_terms(self) -> dict[tuple[str, ...], list[int]]:
        numbers = defaultdict[tuple[str, ...], list[int]](list)
        for number, passage in enumerate(self._passages):
            numbers[terms(passage.text)].append(number)
        return numbers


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
