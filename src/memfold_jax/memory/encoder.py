"""The frozen encoder: the backbone's first blocks, with no adapter and no chat template."""

import io
import itertools
import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Literal, NamedTuple, Self

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, Int
from numpy.typing import DTypeLike
from pydantic import PositiveInt, model_validator

from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.backbone.decoder import Backbone, causal_states, final_norm
from memfold_jax.backbone.inference.batching import Placed, map_rows
from memfold_jax.backbone.inference.language_model import LanguageModel
from memfold_jax.backbone.inference.prefix_tree import cuts_by_history
from memfold_jax.backbone.resuming import Ids, ResumingTokenizer
from memfold_jax.data.records import History
from memfold_jax.errors import InputError
from memfold_jax.memory.writers.base import format_history
from memfold_jax.runtime.cache import Cache, digest
from memfold_jax.runtime.devices import jit
from memfold_jax.settings import Settings

_LARGEST_FLOAT16 = 65_504
_TOKENS_PER_ROW = 128  # A batch holds about this many tokens for each row of the inference batch size.


class EncoderSettings(Settings):
    """Sets up the encoder, which is the backbone without an adapter.

    Attributes:
      layer: The block whose output is taken, counted from 1, or `final` for the last after the closing norm.
      pool: The number of tokens that are averaged into one state.
      chunk: The number of tokens that are read together. Chunks do not see each other.
    """

    layer: PositiveInt | Literal["final"] = 4
    pool: PositiveInt = 32
    chunk: PositiveInt = 2048

    def depth(self, config: BackboneConfig) -> int:
        return config.layers if self.layer == "final" else self.layer

    @model_validator(mode="after")
    def _pool_divides(self) -> Self:
        if self.chunk % self.pool:
            raise ValueError(f"chunk ({self.chunk}) must be a multiple of pool ({self.pool})")
        return self


class Chunk(NamedTuple):
    """Holds tokens that are encoded together, and the runs of them whose states are averaged."""

    ids: Ids
    runs: Int[np.ndarray, "n 2"]  # The start and the end of each.


def runs_between(start: int, end: int, pool: int) -> Int[np.ndarray, "n 2"]:
    """Returns the start and end of each run of `pool` tokens. The last may be short."""
    starts = np.arange(start, end, pool, dtype=np.int32)
    return np.stack([starts, np.minimum(starts + pool, end)], axis=1)


class States:
    """Holds a text's pooled states. They stay in chunks, which all cuts of one history share."""

    def __init__(self, chunks: Sequence[Float[np.ndarray, "n D"]]) -> None:
        self._chunks = chunks

    def __len__(self) -> int:
        return sum(map(len, self._chunks))

    def array(self) -> Float[np.ndarray, "N D"]:
        return np.concatenate(self._chunks)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> Float[np.ndarray, "N D"]:
        return np.asarray(self.array(), dtype)

    def between(self, start: int, end: int) -> list[Float[np.ndarray, "n D"]]:
        """Returns views of the chunks that hold these states."""
        parts = []
        offset = 0
        for chunk in self._chunks:
            if offset < end and start < offset + len(chunk):
                parts.append(chunk[max(start - offset, 0) : end - offset])
            offset += len(chunk)
        return parts


class Encoder:
    """Encodes independent chunks, each cached by model, precision, layer, pooling and tokens."""

    def __init__(self, model: LanguageModel, settings: EncoderSettings, cache: Cache) -> None:
        config = model.backbone.config
        if settings.layer != "final" and settings.layer > config.layers:
            raise InputError(
                f"encoder.layer is {settings.layer}, but the backbone has {config.layers} blocks. Lower it."
            )
        model.require_fit(settings.chunk, "encoder.chunk")
        self.model = model
        self.settings = settings
        self.cache = cache
        self.depth = settings.depth(config)
        self._identity = digest("states", *model.identity, settings.layer)

    def encode(self, texts: Sequence[str]) -> list[States]:
        encode = self.model.tokenizer.encode
        chunks = {text: self._chunks(np.array(encode(text), np.int32)) for text in dict.fromkeys(texts)}
        return self.encode_chunks([chunks[text] for text in texts])

    def encode_histories(self, histories: Sequence[History]) -> list[States]:
        """Does what `encode` does on their texts, but tokenises a history once for all its cuts."""
        chunks: list[list[Chunk]] = [[] for _ in histories]
        distinct: dict[bytes, Chunk] = {}
        for number, ids in self.tokenized(histories):
            chunks[number] = [distinct.setdefault(chunk.ids.tobytes(), chunk) for chunk in self._chunks(ids)]
        return self.encode_chunks(chunks)

    def tokenized(self, histories: Sequence[History]) -> Iterator[tuple[int, Ids]]:
        """Yields each history's number and tokens. A history is tokenised once for all its cuts."""
        for numbers in cuts_by_history(histories):
            tokenizer = ResumingTokenizer(self.model.tokenizer)
            for number in numbers:
                yield number, tokenizer.encode(format_history(histories[number]) or "\n")

    def encode_chunks(
        self, texts: Sequence[Sequence[Chunk]], known: Mapping[str, np.ndarray] | None = None
    ) -> list[States]:
        """Returns each text's states. Those `known` by `key` take no room in a batch, as cached ones do."""
        keys = [[self.key(chunk) for chunk in text] for text in texts]
        chunks = dict(zip(itertools.chain(*keys), itertools.chain(*texts), strict=True))
        found = {key: np.load(io.BytesIO(data)) for key, data in self.cache.found(chunks).items()}
        # Chunks under 256 tokens go together; longer ones by size, so that a batch's tokens are bounded.
        by_size = defaultdict[int, dict[str, Chunk]](dict)
        for key, chunk in chunks.items():
            if known and key in known:
                found[key] = known[key]
            else:
                power_of_two = 2 ** math.ceil(math.log2(max(len(chunk.ids), 256)))
                by_size[power_of_two][key] = chunk
        for size, alike in by_size.items():
            self._compute(alike, max(1, self.model.batch_size * _TOKENS_PER_ROW // size), found)
        return [States([found[key] for key in text_keys]) for text_keys in keys]

    def key(self, chunk: Chunk) -> str:
        return digest(self._identity, chunk.ids.tobytes(), chunk.runs.tobytes())

    def _chunks(self, ids: Ids) -> list[Chunk]:
        if not len(ids):
            raise InputError("There is no text to encode.")
        parts = np.split(ids, range(self.settings.chunk, len(ids), self.settings.chunk))
        return [Chunk(part.copy(), runs_between(0, len(part), self.settings.pool)) for part in parts]

    def _compute(self, chunks: dict[str, Chunk], batch_size: int, found: dict[str, np.ndarray]) -> None:
        """Adds the chunks' missing states to `found`, and to the cache."""
        model = self.model
        keys = list(chunks)

        def run(batch: Placed) -> Array:
            return pooled_states(model.backbone, batch["ids"], batch["runs"], self.settings)

        def keep(index: int, padded: np.ndarray) -> np.ndarray:
            key = keys[index]
            real = padded[: len(chunks[key].runs)]
            # Some models have activations beyond the range of float16.
            found[key] = real.astype(np.float16 if np.abs(real).max() < _LARGEST_FLOAT16 else np.float32)
            buffer = io.BytesIO()
            np.save(buffer, found[key])
            self.cache.put(key, buffer.getvalue())
            model.meter["encoder"] += len(chunks[key].ids)
            return found[key]

        map_rows(
            run,
            [chunk._asdict() for chunk in chunks.values()],
            ["ids", "runs"],
            batch_size=batch_size,
            mesh=model.mesh,
            label="Encoding",
            skip={index for index, key in enumerate(keys) if key in found},
            finish=keep,
        )


@partial(jit, static_argnames="settings")
def pooled_states(
    backbone: Backbone, ids: Int[Array, "B T"], runs: Int[Array, "B N 2"], settings: EncoderSettings
) -> Float[Array, "B N D"]:
    """Returns the mean state of each run, of at most `pool` tokens."""
    depth = None if settings.layer == "final" else settings.layer
    states = causal_states(backbone, None, backbone.embed(ids), depth)
    states = (final_norm(backbone, states) if depth is None else states).astype(jnp.float32)
    index = runs[..., :1] + jnp.arange(settings.pool)[None, None]
    real = (index < runs[..., 1:])[..., None]
    chosen = jax.vmap(lambda row, positions: row[positions])(states, index.clip(max=ids.shape[1] - 1))
    return jnp.where(real, chosen, 0).sum(axis=2) / jnp.maximum(real.sum(axis=2), 1)
