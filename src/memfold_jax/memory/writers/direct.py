"""The direct route: no writer. The compressor reads the encoded history, and then the question.

No run of pooled tokens crosses a message, and no chunk a session. So the states of a cut are the leading
states of the whole history, and a new session leaves the earlier ones as they are.
"""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from memfold_jax.data.records import History
from memfold_jax.inference.prefix_tree import cuts_by_history
from memfold_jax.memory.encoder import Chunk, Encoder, States, runs_between
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Request, format_history


@dataclass(frozen=True, slots=True, kw_only=True)
class Unwritten(TextMemory):
    """Stands for a memory that is the history itself."""

    request: Request


def direct_states(
    encoder: Encoder, requests: Sequence[Request], known: Mapping[str, np.ndarray] | None = None
) -> list[States]:
    """The states of each request's history, followed by the mean state of its question."""
    groups = cuts_by_history([request.history for request in requests])
    divided = [history_chunks(encoder, requests[numbers[0]].history) for numbers in groups]
    histories = encoder.encode_chunks([chunks for chunks, _ in divided], known)
    questions = [_chunks(encoder, [request.question or "\n"])[0] for request in requests]
    asked = [*map(_mean, encoder.encode_chunks(questions), questions)]
    states = {}
    for numbers, (_, ends), whole in zip(groups, divided, histories, strict=True):
        for number in numbers:
            states[number] = States([*whole.between(0, ends[len(requests[number].history)]), asked[number]])
    return [states[number] for number in range(len(requests))]


def history_chunks(encoder: Encoder, history: History) -> tuple[list[Chunk], list[int]]:
    """The chunks, and how many states the first 0, 1, 2 and so on messages have."""
    chunks, counts = [], [0]
    for _, session in itertools.groupby(history, lambda message: message.session):
        own, own_counts = _chunks(encoder, (format_history((message,)) + "\n" for message in session))
        chunks += own
        counts += own_counts
    return chunks, [*itertools.accumulate(counts)]


def _chunks(encoder: Encoder, texts: Iterable[str]) -> tuple[list[Chunk], list[int]]:
    """Fills chunks with whole runs of the texts, in turn. Also gives each text's number of runs."""
    encode, (pool, size) = encoder.model.tokenizer.encode, (encoder.settings.pool, encoder.settings.chunk)
    # A chunk's first token is an attention sink, whose huge state would swamp its run. So it is a spare one.
    sink = encode("\n")[:1]
    chunks, counts, ids, runs = [], [], list(sink), list[tuple[int, int]]()

    def close() -> None:
        chunks.append(Chunk(np.array(ids, np.int32), np.array(runs, np.int32)))
        ids[:], runs[:] = sink, []

    for text in texts:
        tokens = encode(text)
        own = runs_between(0, len(tokens), pool)
        counts.append(len(own))
        for start, end in own:
            if runs and len(ids) + end - start > size:
                close()
            runs.append((len(ids), len(ids) + end - start))
            ids += tokens[start:end]
    close()
    return chunks, counts


def _mean(states: States, chunks: Sequence[Chunk]) -> np.ndarray:
    pooled, sizes = states.array(), np.concatenate([np.diff(chunk.runs)[:, 0] for chunk in chunks])
    return np.average(pooled.astype(np.float32), axis=0, weights=sizes)[None].astype(pooled.dtype)
