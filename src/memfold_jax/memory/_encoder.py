"""The frozen encoder: the backbone's first blocks, with no adapter and no chat template."""

import io
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import Literal, Self

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, Int
from pydantic import PositiveInt, model_validator

from memfold_jax._cache import Cache, digest
from memfold_jax._errors import InputError
from memfold_jax._settings import Settings
from memfold_jax.backbone._decoder import Backbone, causal_states, final_norm
from memfold_jax.data._pipeline import Batch
from memfold_jax.memory._inference import LanguageModel, map_rows

_TOKENS_PER_ROW = 128  # A batch holds about this many tokens for each row of the inference batch size.


class EncoderSettings(Settings):
    """`layer` counts blocks from 1; `final` is the last block after the closing norm."""

    layer: PositiveInt | Literal["final"] = 4
    pool: PositiveInt = 32
    chunk: PositiveInt = 2048

    @model_validator(mode="after")
    def _pool_divides(self) -> Self:
        if self.chunk % self.pool:
            raise ValueError(f"chunk ({self.chunk}) must be a multiple of pool ({self.pool})")
        return self


class States:
    """A text's pooled states. They stay in chunks, which all cuts of one history share."""

    def __init__(self, chunks: Sequence[Float[np.ndarray, "n D"]]) -> None:
        self._chunks = chunks

    def __len__(self) -> int:
        return sum(map(len, self._chunks))

    def array(self) -> Float[np.ndarray, "N D"]:
        return np.concatenate(self._chunks)


class Encoder:
    """Encodes independent chunks, each cached by model, precision, layer, pooling and tokens."""

    def __init__(self, model: LanguageModel, settings: EncoderSettings, cache: Cache) -> None:
        config = model.backbone.config
        if settings.layer != "final" and settings.layer > config.layers:
            raise InputError(
                f"encoder.layer is {settings.layer}, but the backbone has {config.layers} blocks. Lower it."
            )
        model.require_fit(settings.chunk, "encoder.chunk")
        self._model, self._settings, self._cache = model, settings, cache
        self._identity = digest("states", *model.identity, settings.layer, settings.pool)

    def encode(self, texts: Sequence[str]) -> list[States]:
        chunks: dict[str, np.ndarray] = {}
        size, keys_of = self._settings.chunk, {}
        for text in dict.fromkeys(texts):
            ids = np.array(self._model.tokenizer.encode(text), np.int32)
            if not len(ids):
                raise InputError("There is no text to encode. Check for an empty history.")
            pieces = [ids[start : start + size] for start in range(0, len(ids), size)]
            keys_of[text] = [digest(self._identity, piece.tobytes()) for piece in pieces]
            chunks.update(zip(keys_of[text], pieces, strict=True))
        found = {key: np.load(io.BytesIO(data)) for key in chunks if (data := self._cache.get(key))}
        found |= self._compute({key: ids for key, ids in chunks.items() if key not in found})
        return [States([found[key] for key in keys_of[text]]) for text in texts]

    def _compute(self, chunks: dict[str, Int[np.ndarray, " T"]]) -> dict[str, np.ndarray]:
        model, pool, results = self._model, self._settings.pool, {}

        def run(batch: Batch) -> Array:
            return pooled_states(model.backbone, batch["ids"], batch["ids_length"], self._settings)

        # Chunks under 256 tokens go together; longer ones by size, so that a batch's tokens are bounded.
        by_size = defaultdict(list)
        for key, ids in chunks.items():
            by_size[1 << (max(len(ids), 256) - 1).bit_length()].append(key)
        for size, keys in by_size.items():
            rows = [{"ids": chunks[key]} for key in keys]
            batch_size = max(1, model.batch_size * _TOKENS_PER_ROW // size)
            pooled = map_rows(run, rows, ["ids"], batch_size=batch_size, mesh=model.mesh, label="Encoding")
            for key, states in zip(keys, pooled, strict=True):
                real = states[: -(-len(chunks[key]) // pool)]
                # Some models have activations beyond the range of float16.
                results[key] = real.astype(np.float16 if np.abs(real).max() < 65_504 else np.float32)
                buffer = io.BytesIO()
                np.save(buffer, results[key])
                self._cache.put(key, buffer.getvalue())
        return results


@partial(jax.jit, static_argnames="settings")
def pooled_states(
    backbone: Backbone, ids: Int[Array, "B T"], lengths: Int[Array, " B"], settings: EncoderSettings
) -> Float[Array, "B N D"]:
    """The mean state of each run of `pool` tokens; a short last run is averaged over its true length."""
    depth = None if settings.layer == "final" else settings.layer
    states = causal_states(backbone, None, backbone.embed(ids), depth)
    states = (final_norm(backbone, states) if depth is None else states).astype(jnp.float32)
    states = jnp.pad(states, ((0, 0), (0, -ids.shape[1] % settings.pool), (0, 0)))
    real = (jnp.arange(states.shape[1])[None] < lengths[:, None]).reshape(len(ids), -1, settings.pool, 1)
    runs = states.reshape(*real.shape[:3], -1)
    return jnp.where(real, runs, 0).sum(axis=2) / jnp.maximum(real.sum(axis=2), 1)
