"""A writer that needs no training: it quotes the sentences closest to the question."""

import functools
import itertools
import logging
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from jaxtyping import Bool, Float, Int
from pydantic import Field

from memfold_jax.backbone.inference.prefix_tree import cuts_by_history
from memfold_jax.data.dates import split_heading
from memfold_jax.data.records import History, Role
from memfold_jax.memory.keywords import keywords
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Request
from memfold_jax.memory.writers.quoting import QuotingWriter
from memfold_jax.memory.writers.term_index import TermIndex
from memfold_jax.runtime.progress import progress
from memfold_jax.settings import Settings
from memfold_jax.text.bm25 import terms
from memfold_jax.text.embeddings import DEFAULT_EMBEDDER, Embedder
from memfold_jax.text.sentences import split_sentences

_SPEAKER_PREFIX = re.compile(r"\A\s*(?:User|Assistant):")
_DECIMALS = 5  # Rounding noise depends on what else was embedded, and should not settle a tie.

_log = logging.getLogger(__name__)


class ExtractiveSettings(Settings):
    """Sets up the extractive writer. The three counts are the most items that each list may hold."""

    embedder: str | None = DEFAULT_EMBEDDER  # None ranks by BM25 alone.
    evidence: int = Field(default=8, ge=1)
    temporal_relations: int = Field(default=4, ge=0)
    derived_facts: int = Field(default=4, ge=0)
    roles: tuple[Role, ...] = Field(default=("user",), min_length=1)  # Whose sentences may be quoted.
    bm25_weight: float = Field(default=1.0, gt=0)  # What the best BM25 score adds to a cosine similarity.


class _Sentence(NamedTuple):
    text: str
    role: Role
    session: int  # Counted from 1, as a reader would.


class _Said:
    """Holds the sentences of a history, split once for all its cuts."""

    def __init__(self, history: History, roles: tuple[Role, ...]) -> None:
        self.sentences: list[_Sentence] = []
        self._ends = [0]  # How many sentences each cut has.
        sessions = itertools.groupby(history, key=lambda message: message.session)
        for session, (_, messages) in enumerate(sessions, 1):
            for message in messages:
                texts = sentences_of(split_heading(message.content)[1]) if message.role in roles else []
                self.sentences += [_Sentence(text, message.role, session) for text in texts]
                self._ends.append(len(self.sentences))
        self._said_again = np.full(len(self.sentences), len(self.sentences))
        self._by_terms, latest = defaultdict[tuple[str, ...], list[int]](list), dict[tuple[str, Role], int]()
        for number, (text, role, _) in enumerate(self.sentences):
            if (text, role) in latest:
                self._said_again[latest[text, role]] = number
            latest[text, role] = number
            self._by_terms[terms(text)].append(number)

    def current(self, messages: int) -> Bool[np.ndarray, " said"]:
        """Marks, among the sentences of that many leading messages, the last place where each was said."""
        return self._said_again[: self._ends[messages]] >= self._ends[messages]

    def repeating(self, question: str) -> Bool[np.ndarray, " sentences"]:
        """Marks those that have just the words of one of the question's sentences."""
        marked = np.zeros(len(self.sentences), bool)
        for sentence in sentences_of(question):
            marked[self._by_terms.get(terms(sentence), [])] = True
        return marked


class ExtractiveWriter(QuotingWriter):
    """Ranks sentences by BM25 plus embedding similarity, and lists the best in the order they were said."""

    def __init__(self, settings: ExtractiveSettings) -> None:
        self.settings = settings

    @functools.cached_property
    def embedder(self) -> Embedder | None:
        return None if self.settings.embedder is None else Embedder(self.settings.embedder)

    def write(self, requests: Sequence[Request]) -> list[TextMemory]:
        if not requests:
            return []
        groups = [
            (_Said(requests[numbers[0]].history, self.settings.roles), numbers)
            for numbers in cuts_by_history([request.history for request in requests])
        ]
        if self.embedder is not None:
            # One call fills whole batches; the later ones only look vectors up.
            texts = [sentence.text for said, _ in groups for sentence in said.sentences]
            self.embedder.embed([*dict.fromkeys([*texts, *(request.question for request in requests)])])
        memories = [TextMemory()] * len(requests)
        for said, numbers in progress(groups, label="Writing memories"):
            texts = [sentence.text for sentence in said.sentences]
            index = TermIndex(map(terms, texts))
            vectors = self.embedder.embed(texts) if self.embedder else None
            for number in numbers:
                memories[number] = self._memory(said, index, vectors, requests[number])
        pairs = zip(requests, memories, strict=True)
        if empty := sum(bool(request.history) and not memory.evidence for request, memory in pairs):
            _log.warning(
                "%d of %d memories are empty: besides the question, their histories have no sentence by %s.",
                empty,
                len(memories),
                " or ".join(self.settings.roles),
            )
        return memories

    def sentences(self, history: History) -> list[str]:
        said = _Said(history, self.settings.roles)
        return [sentence.text for sentence in itertools.compress(said.sentences, said.current(len(history)))]

    def _memory(
        self,
        said: _Said,
        index: TermIndex,
        vectors: Float[np.ndarray, "sentences D"] | None,
        request: Request,
    ) -> TextMemory:
        question, current = request.question, said.current(len(request.history))
        numbers = np.flatnonzero(current)
        documents = np.full(len(current), len(numbers))
        documents[numbers] = np.arange(len(numbers))
        cosines = None
        if self.embedder is not None and vectors is not None:
            cosines = vectors[numbers] @ self.embedder.embed([question])[0]
        scores = relevance(question, index, documents, len(numbers), cosines, self.settings.bm25_weight)
        eligible = current & ~said.repeating(question)[: len(current)]
        kept = eligible[numbers]
        best = itertools.islice(best_first(scores[kept], self.settings.evidence), self.settings.evidence)
        chosen = [said.sentences[number] for number in numbers[kept][sorted(best)]]
        mentions = []
        for word in keywords(question) if self.settings.derived_facts else ():
            has_word = np.zeros_like(eligible)
            has_word[index.places(word, len(eligible))] = True
            if len(holders := np.flatnonzero(has_word & eligible)) > 1:
                mentions.append((word, len(holders), said.sentences[holders[-1]].session))
        return TextMemory(
            evidence=tuple(map(_quote, chosen)),
            temporal_relations=tuple(itertools.islice(_orderings(chosen), self.settings.temporal_relations)),
            derived_facts=tuple(itertools.islice(_recurrences(mentions), self.settings.derived_facts)),
        )


def relevance(
    question: str,
    index: TermIndex,
    documents: Int[np.ndarray, " texts"],
    count: int,
    cosines: Float[np.ndarray, " count"] | None,
    bm25_weight: float,
) -> Float[np.ndarray, " count"]:
    """Returns each document's share of the best BM25 score, plus any cosine similarity."""
    scores = index.scores(keywords(question) or terms(question), documents, count)
    if scores.any():
        scores = scores * (bm25_weight / scores.max())
    return (scores if cosines is None else scores + cosines).round(_DECIMALS)


def sentences_of(content: str) -> list[str]:
    return [text for text in split_sentences(_SPEAKER_PREFIX.sub("", content)) if any(map(str.isalnum, text))]


def best_first(scores: Float[np.ndarray, " N"], count: int) -> Iterator[int]:
    """Yields places, the later of two that tie first. Only about `count` are sorted until more are wanted."""
    done = 0
    while done < len(scores):
        count = min(count, len(scores))
        places = np.flatnonzero(scores >= np.partition(scores, -count)[-count])
        yield from places[np.argsort(scores[places], kind="stable")[::-1][done:count]].tolist()
        done, count = count, 8 * count


def _quote(sentence: _Sentence) -> str:
    """Returns a sentence, with its role in front unless it is the user's, so that an "I" is not mistaken."""
    return sentence.text if sentence.role == "user" else f"{sentence.role.capitalize()}: {sentence.text}"


def _orderings(evidence: list[_Sentence]) -> Iterator[str]:
    """Relates each item, latest first, to the closest of an earlier session with a keyword in common."""
    for later in reversed(range(len(evidence))):
        for earlier in reversed(range(later)):
            new, old = evidence[later], evidence[earlier]
            shared = set(keywords(old.text)).intersection(keywords(new.text))
            if shared and old.session < new.session:
                yield (
                    f"On '{max(sorted(shared), key=len)}', evidence {later + 1} (session {new.session}) "
                    f"is newer than evidence {earlier + 1} (session {old.session})."
                )
                break


def _recurrences(mentions: list[tuple[str, int, int]]) -> Iterator[str]:
    """Tells how often the question's keywords came up. A count cannot be wrong, as a guess could."""
    for word, count, last in sorted(mentions, key=lambda mention: -mention[1]):
        yield f"'{word}' comes up in {count} distinct sentences, last in session {last}."
