"""Running the compressor: short inputs in batches, and long ones a block at a time."""

import functools
import operator
from collections.abc import Iterator, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, Int

from memfold_jax._devices import program, to_host
from memfold_jax._sharding import place, using
from memfold_jax.backbone import Adapter, Backbone
from memfold_jax.backbone._decoder import token_positions
from memfold_jax.compressor import Compressor, _Block, _Layer
from memfold_jax.memory._encoder import States
from memfold_jax.memory._fold import FoldInput, FoldModule
from memfold_jax.memory._inference import LanguageModel, Placed, map_rows

_BLOCK = 2048  # States. The device never holds more of one input than this.

Source = States | FoldInput  # What a compressor reads of one memory.
Part = tuple[Float[np.ndarray, "1 K H Dh"], Float[np.ndarray, "1 K H"]]


def compress(
    compressor: Compressor, states: Float[Array, "B N D"], lengths: Int[Array, " B"]
) -> Float[Array, "B K D"]:
    return compressor(states, jnp.arange(states.shape[1])[None] < lengths[:, None])


def fields_of(source: Source, name: str = "states") -> dict[str, Any]:
    """Its part of a row. All but a fold's count of vectors is padded."""
    if isinstance(source, States):
        return {name: source}
    return {f"{name}.{key}": array for key, array in source.arrays.items()}


def count_field(source: Source, name: str = "states") -> dict[str, np.ndarray]:
    return {} if isinstance(source, States) else {f"{name}_vectors": np.array(source.vectors, np.int32)}


def folded_field(
    module: FoldModule, batch: Placed, backbone: Backbone, adapter: Adapter, name: str = "states"
) -> Float[Array, "B K D"]:
    """Zero beyond each row's own vectors."""
    inputs = {key.removeprefix(f"{name}."): each for key, each in batch.items() if key.startswith(f"{name}.")}
    vectors = module(inputs, backbone, adapter).astype(backbone.dtype)
    return jnp.where((token_positions(vectors) < batch[f"{name}_vectors"][:, None])[..., None], vectors, 0)


def folded_vectors(
    model: LanguageModel, module: FoldModule, adapter: Adapter, inputs: Sequence[FoldInput]
) -> list[Float[np.ndarray, "K D"]]:
    """By a plug-in. Memories that share their input are folded once."""
    distinct = list({id(each): each for each in inputs}.values())
    longest = max((len(array) for each in distinct for array in each.arrays.values()), default=0)
    vectors = map_rows(
        lambda batch: _folded_field(module, batch, model.backbone, adapter),
        [fields_of(each) | count_field(each) for each in distinct],
        list(fields_of(distinct[0])) if distinct else [],
        batch_size=int(np.clip(_BLOCK * 4 // max(longest, 1), 1, model.batch_size)),
        mesh=model.mesh,
        label="Folding",
        finish=lambda index, padded: padded[: distinct[index].vectors].copy(),
    )
    by_input = dict(zip(map(id, distinct), vectors, strict=True))
    return [by_input[id(each)] for each in inputs]


def soft_vectors(
    model: LanguageModel, compressor: Compressor, inputs: Sequence[States]
) -> list[Float[np.ndarray, "K D"]]:
    def run(batch: Placed) -> Array:
        return _compress(compressor, batch["states"], batch["states_length"])

    rows = [{"states": each} for each in inputs if len(each) <= _BLOCK]
    folded = iter(
        map_rows(run, rows, ["states"], batch_size=model.batch_size, mesh=model.mesh, label="Folding")
    )
    return [next(folded) if len(each) <= _BLOCK else streamed(model, compressor, each) for each in inputs]


def streamed(
    model: LanguageModel, compressor: Compressor, states: States, size: int = _BLOCK
) -> Float[np.ndarray, "K D"]:
    """One pass over the blocks for the queries' residuals, and one for each layer.

    A layer's queries need all of the layer before, so the states stay on the host between passes.
    """
    total = len(states)

    def blocks() -> Iterator[_Block]:
        for start in range(0, total, size):
            real = np.concatenate(states.between(start, start + size), dtype=np.float32)
            padded = np.pad(real, ((0, size - len(real)), (0, 0)))
            mask = np.arange(size) < len(real)
            yield place(_Block(padded[None], mask[None], np.int32(start), np.int32([total])), model.mesh)  # type: ignore[arg-type]

    with using(model.mesh):
        parts = (jax.tree.map(to_host, _sums(compressor, block)) for block in blocks())
        sums = functools.reduce(functools.partial(jax.tree.map, operator.add), parts)
        latents = _first_latents(compressor, place(sums, model.mesh), 1)
        for layer in compressor.layers:
            latents = _mix(layer, latents, compressor.dtype)
            looks = (jax.tree.map(to_host, _look(compressor, layer, latents, block)) for block in blocks())
            attended, _ = functools.reduce(_merged, looks)
            latents = _absorb(layer, latents, place(attended.astype(compressor.dtype), model.mesh))
        return to_host(_project(compressor, latents))[0]


def _merged(first: Part, second: Part) -> Part:
    """Attention over both sets of keys, from the outputs and log-sum-exps over each."""
    lse = np.logaddexp(first[1], second[1])
    return np.add(*(output * np.exp(own - lse)[..., None] for output, own in (first, second))), lse


@program
def _sums(compressor: Compressor, block: _Block) -> Any:
    return compressor._read(block)[1]


@program
def _look(compressor: Compressor, layer: _Layer, latents: Array, block: _Block) -> tuple[Array, Array]:
    output, lse = layer.look(latents, compressor._read(block)[0], block.mask)
    return output.astype(jnp.float32), lse


_compress = program(compress)
_folded_field = program(folded_field)
_first_latents = program(Compressor._first_latents, static_argnums=2)
_mix = program(_Layer.mix, static_argnums=2)
_absorb = program(_Layer.absorb)
_project = program(Compressor._project)
