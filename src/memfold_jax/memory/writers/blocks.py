"""What the ranker needs of a history's sentences, whatever the question, in blocks that a state can keep.

A block is found by its messages' text. So a longer history, or a newer export, reuses all that it shares.
"""

import json
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np
from jaxtyping import Float, Int

from memfold_jax.data.dates import mentions_time
from memfold_jax.data.records import History
from memfold_jax.memory.keywords import keywords
from memfold_jax.memory.writers.base import Precomputed
from memfold_jax.memory.writers.cues import tells_change, tells_preference
from memfold_jax.memory.writers.index import sentences_of
from memfold_jax.runtime.cache import digest
from memfold_jax.runtime.progress import progress
from memfold_jax.text.bm25 import Uses, stems, terms

MESSAGES = 256
PROPER_NOUN = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+|\d+|\"")
_VERSION = 1  # Raise it when a block's content changes. Stored blocks are then made again.
_FIRST_PERSON = {"i", "my", "me", "we", "our"}


class Traits(NamedTuple):
    """Holds what a sentence's own text says of it."""

    keywords: int  # Their number, up to 12.
    question: bool
    first_person: bool
    names: bool
    time: bool
    change: bool
    preference: bool

    @classmethod
    def of(cls, text: str) -> Self:
        return cls(
            keywords=min(len(keywords(text)), 12),
            question=text.endswith(("?", "\uff1f")),
            first_person=not _FIRST_PERSON.isdisjoint(terms(text)),
            names=bool(PROPER_NOUN.search(text)),
            time=mentions_time(text),
            change=tells_change(text),
            preference=tells_preference(text),
        )


class Block(NamedTuple):
    """Holds the sentences of up to `MESSAGES` messages."""

    json: Int[np.ndarray, " bytes"]  # Their texts, as a list.
    counts: Int[np.ndarray, " messages"]  # Of the sentences in each message.
    traits: Int[np.ndarray, "sentences traits"]
    hashes: Int[np.ndarray, " uses"]
    lengths: Int[np.ndarray, " sentences"]
    embedded: Int[np.ndarray, " E"] = np.zeros(0, int)  # The sentences that have a vector.
    vectors: Float[np.ndarray, "E D"] = np.zeros((0, 0), np.float32)

    @classmethod
    def of(cls, messages: History) -> Self:
        by_message = [sentences_of(message.content) for message in messages]
        texts = [text for sentences in by_message for text in sentences]
        return cls(
            np.frombuffer(json.dumps(texts).encode(), np.uint8),
            np.fromiter(map(len, by_message), np.int32),
            np.array([Traits.of(text) for text in texts], np.uint8).reshape(-1, len(Traits._fields)),
            *Uses.of(texts, stems),
        )

    def texts(self) -> list[str]:
        return json.loads(self.json.tobytes())

    def arrays(self, key: str) -> Precomputed:
        return {f"{key}.{name}": array for name, array in self._asdict().items()}


def blocks_of(history: History, known: Precomputed) -> Iterator[tuple[str, History, Block]]:
    """Yields each block after its key and its messages. Those that `known` holds are not made again."""
    with progress(label="Indexing messages", total=len(history)) as bar:
        for start in range(0, max(len(history), 1), MESSAGES):
            messages = history[start : start + MESSAGES]
            key = digest(_VERSION, *(message.content for message in messages))
            yield key, messages, _stored(key, known) if f"{key}.json" in known else Block.of(messages)
            bar.update(len(messages))


def block_keys(known: Precomputed) -> set[str]:
    """Returns the keys of a state's blocks. One of format 1 has none, but a vector for each sentence."""
    return {name.removesuffix(".json") for name in known if name.endswith(".json")}


def vectors_beyond(keys: Sequence[str], known: Precomputed) -> Iterator[tuple[str, np.ndarray]]:
    """Yields the texts and vectors of the other known blocks, such as a grown history's former last."""
    for key in block_keys(known).difference(keys):
        block = _stored(key, known)
        texts = block.texts()
        yield from zip((texts[number] for number in block.embedded), block.vectors, strict=True)


def _stored(key: str, known: Precomputed) -> Block:
    return Block(*(known[f"{key}.{name}"] for name in Block._fields))
