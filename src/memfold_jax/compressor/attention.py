"""Where the frozen encoder looks in the notes when it is asked the question.

Axes: B rows, T tokens of a passage, N of its notes, Q that probe, H query heads of Dh, F features of a token.
"""

import io
import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import jax.numpy as jnp
import numpy as np
from jax.nn import softmax
from jaxtyping import Array, Float, Int

from memfold_jax.backbone import Backbone
from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.backbone.decoder import run_layers, token_positions
from memfold_jax.backbone.inference.batching import Placed, map_rows
from memfold_jax.backbone.tokenizer import ChatTokenizer
from memfold_jax.data.dates import with_dated_lead
from memfold_jax.memory.encoder import Encoder
from memfold_jax.runtime.attention import attend_causally
from memfold_jax.runtime.cache import digest
from memfold_jax.runtime.devices import jit

PROBES = 3  # The question's tokens on average, the colon after "Answer", and the last token.
_TAIL = 32  # Only so many of the last tokens probe, so the scores that are held grow linearly with the notes.
_FLOOR = 1e-6  # Less attention than this counts as none.
_TOKENS_PER_ROW = 128  # A batch holds about this many tokens for each row of the inference batch size.


class Passage(NamedTuple):
    """Holds the question, the notes, the question again and the start of an answer."""

    ids: Int[np.ndarray, " T"]
    probes: Float[np.ndarray, "Q probes"]  # The weight of each of the last Q tokens in each probe.
    notes: slice


def passage_of(tokenizer: ChatTokenizer, notes: Sequence[int], question: str) -> Passage:
    question = with_dated_lead(question)
    opening = tokenizer.encode(f"Question: {question}\n")
    label = tokenizer.encode("Question:")
    asked = tokenizer.encode(f" {question}")
    colon = tokenizer.encode("\nAnswer:")
    lead = tokenizer.encode(" The answer is")
    ids = np.array([*opening, *notes, *label, *asked, *colon, *lead], np.int32)
    probes = np.zeros((_TAIL + len(ids), PROBES), np.float32)
    after_question = len(colon) + len(lead)
    probes[-after_question - len(asked) : -after_question, 0] = 1
    probes[-len(lead) - 1, 1] = 1
    probes[-1, 2] = 1
    probes = probes[-_TAIL:]
    return Passage(ids, probes / probes.sum(axis=0).clip(1), slice(len(opening), len(opening) + len(notes)))


def feature_count(config: BackboneConfig, depth: int) -> int:
    return depth * config.heads * PROBES


def attention_to_notes(encoder: Encoder, passages: Sequence[Passage]) -> list[Float[np.ndarray, "N F"]]:
    """Returns the log of the attention that each token of the notes gets, less its mean over them."""
    model = encoder.model
    depth = encoder.depth
    for passage in passages:
        model.require_fit(len(passage.ids), "The notes with their question")
    keys = [cache_key(encoder, passage) for passage in passages]
    found = {key: np.load(io.BytesIO(data)) for key, data in encoder.cache.found(keys).items()}

    def run(batch: Placed) -> Array:
        return log_attention(model.backbone, batch["ids"], batch["ids_length"], batch["probes"], depth)

    def keep(number: int, padded: np.ndarray) -> np.ndarray:
        logs = padded[passages[number].notes]
        centred = (logs - logs.sum(axis=0) / max(len(logs), 1)).astype(np.float16)
        buffer = io.BytesIO()
        np.save(buffer, centred)
        encoder.cache.put(keys[number], buffer.getvalue())
        model.meter["encoder"] += len(passages[number].ids)
        found[keys[number]] = centred
        return centred

    # Each length on the ladder has batches of its own, since padding costs as much as notes do.
    by_length: dict[int, list[int]] = {}
    for number, passage in enumerate(passages):
        by_length.setdefault(_rounded(len(passage.ids)), []).append(number)
    for length, numbers in by_length.items():
        map_rows(
            run,
            [_row(passages[number], length) for number in numbers],
            ["probes"],  # The ids are padded already, to a finer ladder.
            batch_size=max(1, model.batch_size * _TOKENS_PER_ROW // length),
            mesh=model.mesh,
            label="Encoding",
            skip={index for index, number in enumerate(numbers) if keys[number] in found},
            finish=lambda index, padded, numbers=numbers: keep(numbers[index], padded),  # type: ignore[misc]
        )
    return [found[key] for key in keys]


def cache_key(encoder: Encoder, passage: Passage) -> str:
    identity = encoder.model.identity
    return digest("attention", *identity, encoder.depth, passage.ids.tobytes(), passage.notes.start)


def _rounded(length: int) -> int:
    """Rounds up to 64, 128, 192 and so on, in steps of at most a quarter of the length."""
    step = max(64, 1 << max(0, (length - 1).bit_length() - 4))
    return math.ceil(length / step) * step


def _row(passage: Passage, length: int) -> dict[str, np.ndarray]:
    ids = np.pad(passage.ids, (0, length - len(passage.ids)))
    return {"ids": ids, "ids_length": np.int32(len(passage.ids)), "probes": passage.probes}  # type: ignore[dict-item]


@partial(jit, static_argnames="depth")
def log_attention(
    backbone: Backbone,
    ids: Int[Array, "B T"],
    lengths: Int[Array, " B"],
    probes: Float[Array, "B Q probes"],
    depth: int,
) -> Float[Array, "B T F"]:
    """Returns, by block, head and probe, the log of the attention that each token gets."""
    embeddings = backbone.embed(ids)
    positions = token_positions(embeddings)
    probing = lengths[:, None] - probes.shape[1] + jnp.arange(probes.shape[1])[None]

    def attention(q: Array, k: Array, v: Array, number: Array, received: Array) -> tuple[Array, Array]:
        received = received.at[number].set(_received(q, k, probing.clip(0), probes))
        return attend_causally(q, k, v, backbone.kernels), received

    empty = jnp.zeros((depth, *ids.shape, backbone.config.heads, PROBES))
    _, received = run_layers(backbone, None, embeddings, positions, attention, empty, depth=depth)
    return jnp.log(jnp.moveaxis(received, 0, 2).reshape(*ids.shape, -1) + _FLOOR)


def _received(
    q: Float[Array, "B T H Dh"],
    k: Float[Array, "B T Hkv Dh"],
    probing: Int[Array, "B Q"],
    probes: Float[Array, "B Q probes"],
) -> Float[Array, "B T H probes"]:
    rows, length, heads, size = q.shape
    positions = jnp.arange(length)[None, None]
    # A product, so that tokens which are split among devices need no gather.
    chosen = (probing[..., None] == positions).astype(jnp.float32)
    queries = jnp.einsum("bqt,bthd->bqhd", chosen, q, precision="highest")
    grouped = queries.reshape(rows, -1, k.shape[2], heads // k.shape[2], size)
    logits = jnp.einsum("bqkgd,btkd->bkgqt", grouped, k, precision="highest") / math.sqrt(size)
    weights = softmax(logits, where=(positions <= probing[..., None])[:, None, None])
    received = jnp.einsum("bkgqt,bqp->btkgp", weights, probes, precision="highest")
    return received.reshape(rows, length, heads, PROBES)
