"""A writer that needs no training: it quotes the sentences closest to the question."""

import functools
import itertools
import logging
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from jaxtyping import Float
from pydantic import Field

from memfold_jax._progress import progress
from memfold_jax._settings import Settings
from memfold_jax.data._records import History, Role
from memfold_jax.memory._keywords import keywords
from memfold_jax.memory._schema import TextMemory
from memfold_jax.memory._writer import Request
from memfold_jax.text._bm25 import BM25Index, terms
from memfold_jax.text._dates import split_heading
from memfold_jax.text._embeddings import DEFAULT_EMBEDDER, Embedder
from memfold_jax.text._sentences import split_sentences

_SPEAKER_PREFIX = re.compile(r"\A\s*(?:User|Assistant):")
_DECIMALS = 5  # Rounding noise depends on what else was embedded, and should not settle a tie.

_log = logging.getLogger(__name__)


class ExtractiveSettings(Settings):
    """The three numbers are the most items that each list of a memory may hold."""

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


class ExtractiveWriter:
    """Ranks sentences by BM25 plus embedding similarity, and lists the best in the order they were said."""

    def __init__(self, settings: ExtractiveSettings) -> None:
        self.settings = settings

    @functools.cached_property
    def embedder(self) -> Embedder | None:
        return None if self.settings.embedder is None else Embedder(self.settings.embedder)

    def write(self, requests: Sequence[Request]) -> list[TextMemory]:
        if not requests:
            return []
        split = functools.cache(sentences_of)  # Cuts of one history share their messages.
        numbers_by_history: dict[History, list[int]] = defaultdict(list)
        for number, request in enumerate(requests):
            numbers_by_history[request.history].append(number)
        groups = [
            (_candidates(history, self.settings.roles, split), numbers)
            for history, numbers in numbers_by_history.items()
        ]
        if self.embedder is not None:
            # One call fills whole batches; the later ones only look vectors up.
            said = [sentence.text for sentences, _ in groups for sentence in sentences]
            self.embedder.embed([*dict.fromkeys([*said, *(request.question for request in requests)])])
        memories = [TextMemory()] * len(requests)
        for sentences, numbers in progress(groups, label="Writing memories"):
            index = BM25Index([sentence.text for sentence in sentences])
            for number in numbers:
                memories[number] = self._memory(sentences, index, requests[number].question)
        if empty := sum(
            bool(each.history) and not own.evidence for each, own in zip(requests, memories, strict=True)
        ):
            _log.warning(
                "%d of %d memories are empty: besides the question, their histories have no sentence by %s.",
                empty,
                len(memories),
                " or ".join(self.settings.roles),
            )
        return memories

    def sentences(self, history: History) -> list[str]:
        """Those that may be quoted."""
        return [sentence.text for sentence in _candidates(history, self.settings.roles, sentences_of)]

    def _memory(self, sentences: list[_Sentence], index: BM25Index, question: str) -> TextMemory:
        texts = [sentence.text for sentence in sentences]
        scores = relevance(question, texts, index, self.embedder, self.settings.bm25_weight)
        asked = [terms(sentence) for sentence in sentences_of(question)]
        eligible = [number for number, words in enumerate(index.document_terms) if words not in asked]
        ranked = sorted(eligible, key=lambda number: (scores[number], number), reverse=True)
        chosen = [sentences[number] for number in sorted(ranked[: self.settings.evidence])]
        mentions = {
            word: [sentences[number] for number in eligible if word in index.document_terms[number]]
            for word in (keywords(question) if self.settings.derived_facts else ())
        }
        return TextMemory(
            evidence=tuple(map(_quote, chosen)),
            temporal_relations=tuple(itertools.islice(_orderings(chosen), self.settings.temporal_relations)),
            derived_facts=tuple(itertools.islice(_recurrences(mentions), self.settings.derived_facts)),
        )


def relevance(
    question: str, texts: Sequence[str], index: BM25Index, embedder: Embedder | None, bm25_weight: float
) -> Float[np.ndarray, " texts"]:
    """The cosine similarity of each indexed text, plus its share of the best BM25 score."""
    scores = index.term_scores(keywords(question) or terms(question))
    if scores.any():
        scores = scores * (bm25_weight / scores.max())
    if embedder is not None:
        vectors = embedder.embed([question, *texts])
        scores = scores + vectors[1:] @ vectors[0]
    return scores.round(_DECIMALS)


def sentences_of(content: str) -> list[str]:
    return [text for text in split_sentences(_SPEAKER_PREFIX.sub("", content)) if any(map(str.isalnum, text))]


def _candidates(
    history: History, roles: tuple[Role, ...], split: Callable[[str], list[str]]
) -> list[_Sentence]:
    """The distinct sentences, each at the last place where it was said."""
    latest: dict[tuple[str, Role], _Sentence] = {}
    sessions = itertools.groupby(history, key=lambda message: message.session)
    for session, (_, messages) in enumerate(sessions, 1):
        for message in messages:
            for text in split(split_heading(message.content)[1]) if message.role in roles else ():
                latest.pop((text, message.role), None)
                latest[text, message.role] = _Sentence(text, message.role, session)
    return list(latest.values())


def _quote(sentence: _Sentence) -> str:
    """Unmarked sentences are the user's, so anyone else's "I" is marked."""
    return sentence.text if sentence.role == "user" else f"{sentence.role.capitalize()}: {sentence.text}"


def _orderings(evidence: list[_Sentence]) -> Iterator[str]:
    """For each item, latest first: the closest one from an earlier session that has a keyword in common."""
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


def _recurrences(mentions: dict[str, list[_Sentence]]) -> Iterator[str]:
    """When the question's keywords came up. A count cannot be wrong, as a guess at a preference could."""
    for word, sentences in sorted(mentions.items(), key=lambda item: -len(item[1])):
        if len(sentences) > 1:
            count, last = len(sentences), sentences[-1].session
            yield f"'{word}' comes up in {count} distinct sentences, last in session {last}."
