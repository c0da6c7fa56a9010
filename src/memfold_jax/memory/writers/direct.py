"""The direct variant: no writer. The compressor reads the encoded history, and then the question.

No run of pooled tokens crosses a message, and no chunk a session. So the states of a cut are the leading
states of the whole history, and a new session leaves the earlier ones as they are.
"""

import itertools
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np

from memfold_jax.backbone.inference.language_model import LanguageModel
from memfold_jax.backbone.inference.prefix_tree import cuts_by_history
from memfold_jax.backbone.tokenizer import ChatTokenizer
from memfold_jax.data.records import History
from memfold_jax.errors import InputError
from memfold_jax.memory.encoder import Chunk, Encoder, EncoderSettings, States, runs_between
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import (
    Memories,
    Precomputed,
    Request,
    Writer,
    format_history,
    history_tokens,
    within_budget,
)
from memfold_jax.runtime.cache import Cache

if TYPE_CHECKING:
    from memfold_jax.method import Params


@dataclass(frozen=True, slots=True, kw_only=True)
class Unwritten(TextMemory):
    """Stands for a memory that is the history itself."""

    request: Request
    known: Precomputed = field(default_factory=dict, compare=False, repr=False)  # Its pooled states.

    def emptied(self) -> TextMemory:
        return Unwritten(request=Request((), ""))

    def own_text(self) -> str:
        return ""

    def statements(self) -> Sequence[str]:
        return [message.full_text for message in self.request.history]

    def quoted_request(self) -> Request:
        return self.request


def unwritten(requests: Sequence[Request]) -> list[TextMemory]:
    return [Unwritten(request=request) for request in requests]


class HistoryWriter(Writer):
    """Passes on the history or a part of it, and so has nothing to learn and no need of targets."""

    def empty_memory(self) -> TextMemory:
        return Unwritten(request=Request((), ""))

    def first_memories(self, written: Callable[[], Memories], targets: Callable[[], Memories]) -> Memories:
        return written()

    def write_everything(self, requests: Sequence[Request]) -> list[TextMemory]:
        return self.write(requests)

    def require_plain_notes(self, user: str) -> None:
        raise InputError(f"{user} need a run whose reader takes a written memory, not direct or retrieval.")

    def tokens_written(self, tokenizer: ChatTokenizer, memories: Sequence[TextMemory]) -> int:
        return 0

    def planned(self, longest: Writer) -> Writer:
        return self


@dataclass(frozen=True)
class DirectWriter(HistoryWriter):
    """Passes the whole history on."""

    model: LanguageModel
    encoder: EncoderSettings

    def write(self, requests: Sequence[Request]) -> list[TextMemory]:
        return self.write_from({}, requests)

    def write_from(self, known: Precomputed, requests: Sequence[Request]) -> list[TextMemory]:
        return [Unwritten(request=request, known=known) for request in requests]

    def precompute(self, history: History, known: Precomputed, budget: int) -> tuple[Precomputed, int]:
        """Keeps the pooled states of each chunk."""
        encoder = Encoder(self.model, self.encoder, Cache(None))
        chunks = {encoder.key(chunk): chunk for chunk in history_chunks(encoder, history)[0]}
        sizes = {key: len(chunk.runs) * self.model.backbone.config.width * 2 for key, chunk in chunks.items()}
        keys = within_budget(budget, chunks, sizes.__getitem__)
        encoded = encoder.encode_chunks([[chunks[key]] for key in keys], known)
        arrays = {key: states.array() for key, states in zip(keys, encoded, strict=True)}
        sizes |= {key: array.nbytes for key, array in arrays.items()}  # A few are too large for float16.
        kept = within_budget(budget, keys, sizes.__getitem__)
        return {key: arrays[key] for key in kept}, sum(sizes.values())

    def precomputed_with(self, params: "Params") -> str | int:
        return self.encoder.layer

    def cache_beside_state(self, cache: Cache) -> Cache:
        return Cache(None)

    def teacher_notes(self, written: Callable[[], Memories], targets: Callable[[], Memories]) -> Memories:
        return targets()

    def tokens_read(self, tokenizer: ChatTokenizer, requests: Sequence[Request]) -> int:
        return 0

    def tokens_passed_on(self, tokenizer: ChatTokenizer, memories: Sequence[TextMemory]) -> int:
        return history_tokens(tokenizer, [memory.quoted_request() for memory in memories])


def direct_states(encoder: Encoder, memories: Sequence[TextMemory]) -> list[States]:
    """Returns the states of each memory's history, followed by the mean state of its question."""
    requests = [memory.quoted_request() for memory in memories]
    # Memories that were written together share their precomputed states.
    known = next((memory.known for memory in memories if isinstance(memory, Unwritten)), {})
    groups = cuts_by_history([request.history for request in requests])
    divided = [history_chunks(encoder, requests[numbers[0]].history) for numbers in groups]
    histories = encoder.encode_chunks([chunks for chunks, _ in divided], known)
    questions = [_chunks(encoder, [request.question or "\n"])[0] for request in requests]
    question_states = list(map(_mean, encoder.encode_chunks(questions), questions))
    states = {}
    for numbers, (_, ends), whole in zip(groups, divided, histories, strict=True):
        for number in numbers:
            end = ends[len(requests[number].history)]
            states[number] = States([*whole.between(0, end), question_states[number]])
    return [states[number] for number in range(len(requests))]


def history_chunks(encoder: Encoder, history: History) -> tuple[list[Chunk], list[int]]:
    """Returns the chunks, and how many states the first 0, 1, 2 and so on messages have."""
    chunks = []
    counts = [0]
    for _, session in itertools.groupby(history, lambda message: message.session):
        session_chunks, run_counts = _chunks(
            encoder, (format_history((message,)) + "\n" for message in session)
        )
        chunks += session_chunks
        counts += run_counts
    return chunks, [*itertools.accumulate(counts)]


def _chunks(encoder: Encoder, texts: Iterable[str]) -> tuple[list[Chunk], list[int]]:
    """Fills chunks with whole runs of the texts, in turn. Also gives each text's number of runs."""
    encode = encoder.model.tokenizer.encode
    # A chunk's first token is an attention sink, whose huge state would swamp its run. So it is a spare one.
    sink = encode("\n")[:1]
    chunks = []
    counts = []
    ids = list(sink)
    runs: list[tuple[int, int]] = []

    def close() -> None:
        chunks.append(Chunk(np.array(ids, np.int32), np.array(runs, np.int32)))
        ids[:] = sink
        runs.clear()

    for text in texts:
        tokens = encode(text)
        text_runs = runs_between(0, len(tokens), encoder.settings.pool)
        counts.append(len(text_runs))
        for start, end in text_runs:
            if runs and len(ids) + end - start > encoder.settings.chunk:
                close()
            runs.append((len(ids), len(ids) + end - start))
            ids += tokens[start:end]
    close()
    return chunks, counts


def _mean(states: States, chunks: Sequence[Chunk]) -> np.ndarray:
    pooled = states.array()
    sizes = np.concatenate([np.diff(chunk.runs)[:, 0] for chunk in chunks])
    return np.average(pooled.astype(np.float32), axis=0, weights=sizes)[None].astype(pooled.dtype)
