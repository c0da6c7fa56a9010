"""A writer that needs no training: it quotes the sentences closest to the question."""

import functools
import itertools
import logging
from collections.abc import Iterator, Sequence

import numpy as np
from jaxtyping import Bool
from pydantic import Field

from memfold_jax.data.records import History, Role
from memfold_jax.memory.keywords import keywords
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Request
from memfold_jax.memory.writers.index import (
    HistoryIndex,
    Passage,
    Passages,
    best_first,
    message_passages,
    sentence_passages,
    sentences_of,
)
from memfold_jax.memory.writers.quoting import QuotingWriter
from memfold_jax.settings import Settings
from memfold_jax.text.embeddings import DEFAULT_EMBEDDER, Embedder

_log = logging.getLogger(__name__)


class ExtractiveSettings(Settings):
    """Sets up the extractive writer.

    Attributes:
      embedder: The hub name or folder of a mean-pooled BERT. With none, BM25 alone ranks, and nothing is
        downloaded.
      evidence: The most sentences that are quoted.
      temporal_relations: The most items that say which evidence is newer.
      derived_facts: The most items that say how often and how late the question's words came up.
      roles: Whose sentences may be quoted. Any but the user's are marked with the role.
      bm25_weight: What the best BM25 score adds to a cosine similarity.
    """

    embedder: str | None = DEFAULT_EMBEDDER
    evidence: int = Field(default=8, ge=1)
    temporal_relations: int = Field(default=4, ge=0)
    derived_facts: int = Field(default=4, ge=0)
    roles: tuple[Role, ...] = Field(default=("user",), min_length=1)
    bm25_weight: float = Field(default=1.0, gt=0)


class ExtractiveWriter(QuotingWriter[HistoryIndex]):
    """Ranks sentences by BM25 plus embedding similarity, and lists the best in the order they were said."""

    def __init__(self, settings: ExtractiveSettings) -> None:
        self.settings: ExtractiveSettings = settings

    @functools.cached_property
    def embedder(self) -> Embedder | None:
        return None if self.settings.embedder is None else Embedder(self.settings.embedder)

    def write(self, requests: Sequence[Request]) -> list[TextMemory]:
        memories = super().write(requests)
        pairs = zip(requests, memories, strict=True)
        if empty := sum(bool(request.history) and not memory.evidence for request, memory in pairs):
            _log.warning(
                "%d of %d memories are empty: besides the question, their histories have no sentence by %s.",
                empty,
                len(memories),
                " or ".join(self.settings.roles),
            )
        return memories

    def index(self, history: History) -> HistoryIndex:
        return HistoryIndex(history, Passages.of(self._quotable(history)), self.embedder)

    def texts_to_embed(self, index: HistoryIndex, question: str) -> list[str]:
        return [*index.texts.tolist(), question]

    def select(self, index: HistoryIndex, question: str) -> TextMemory:
        # A repeated sentence counts once, where it was last said.
        is_latest = index.never_repeated()
        latest = np.flatnonzero(is_latest)
        document_of = np.full(len(index), -1)
        document_of[latest] = np.arange(len(latest))
        scores = index.relevance(
            question, document_of, index.cosines(question, latest), self.settings.bm25_weight
        )

        is_eligible = is_latest.copy()
        for sentence in sentences_of(question):  # The question is no evidence for its answer.
            is_eligible[index.echoes(sentence)] = False
        eligible = np.flatnonzero(is_eligible)
        ranked = best_first(scores[document_of[eligible]], self.settings.evidence)
        best = sorted(itertools.islice(ranked, self.settings.evidence))
        evidence = [index[number] for number in eligible[best]]

        recurrences = _recurrences(index, question, is_eligible)
        return TextMemory(
            evidence=tuple(map(_quote, evidence)),
            temporal_relations=tuple(
                itertools.islice(_orderings(evidence), self.settings.temporal_relations)
            ),
            derived_facts=tuple(itertools.islice(recurrences, self.settings.derived_facts)),
        )

    def sentences(self, history: History) -> list[str]:
        said = [(sentence.speaker, sentence.text) for sentence in self._quotable(history)]
        latest_first = dict.fromkeys(reversed(said))
        return [text for _, text in reversed(latest_first)]

    def _quotable(self, history: History) -> list[Passage]:
        return sentence_passages(
            passage._replace(text=message.named_text, speaker=message.role.capitalize())
            for message, passage in zip(history, message_passages(history), strict=True)
            if message.role in self.settings.roles
        )


def _quote(sentence: Passage) -> str:
    """Returns a sentence, with its role in front unless it is the user's, so that an "I" is not mistaken."""
    return sentence.text if sentence.speaker == "User" else f"{sentence.speaker}: {sentence.text}"


def _orderings(evidence: list[Passage]) -> Iterator[str]:
    """Relates each item, latest first, to the closest of an earlier session with a keyword in common."""
    for later in reversed(range(len(evidence))):
        new = evidence[later]
        for earlier in reversed(range(later)):
            old = evidence[earlier]
            shared = set(keywords(old.text)).intersection(keywords(new.text))
            if shared and old.session < new.session:
                yield (
                    f"On '{max(sorted(shared), key=len)}', evidence {later + 1} (session {new.session + 1}) "
                    f"is newer than evidence {earlier + 1} (session {old.session + 1})."
                )
                break


def _recurrences(
    index: HistoryIndex, question: str, is_eligible: Bool[np.ndarray, " sentences"]
) -> Iterator[str]:
    """Tells how often the question's keywords came up. A count cannot be wrong, as a guess could."""
    mentions = {}
    for word in keywords(question):
        postings = index.bm25.postings(word, len(index))
        mentions[word] = set(postings[is_eligible[postings]].tolist())
    for word in sorted(mentions, key=lambda word: -len(mentions[word])):
        count = len(mentions[word])
        if count > 1:
            last = index[max(mentions[word])]
            yield f"'{word}' comes up in {count} distinct sentences, last in session {last.session + 1}."
