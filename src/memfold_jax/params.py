"""The trained weights: how they start, and how a checkpoint holds them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import jax
from flax import nnx
from jax.sharding import Mesh
from jaxtyping import Array, PRNGKeyArray

from memfold_jax.backbone import Adapter, init_adapter
from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.errors import InputError
from memfold_jax.memory.compressors.anchored import Anchored
from memfold_jax.memory.compressors.base import MemoryCompressor
from memfold_jax.memory.compressors.perceiver import Perceiver
from memfold_jax.runs.checkpoints import load_checkpoint, save_checkpoint
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runs.recipe import Recipe

Module = TypeVar("Module", bound=nnx.Module)


@jax.tree_util.register_dataclass
@dataclass(frozen=True)
class Params:
    """Holds all that is trained, as a pytree of float32 arrays.

    Attributes:
      policy: The adapter that writes notes and answers from soft vectors.
      teacher: That adapter as it was before on-policy training. It reads the notes as text.
      compressor: The compressor's weights, as a Flax NNX module.
    """

    policy: Adapter
    teacher: Adapter
    compressor: Any


def compressor_of(recipe: Recipe) -> MemoryCompressor:
    if recipe.fold:
        return recipe.fold.build(MemoryCompressor)
    if recipe.compressor.kind == "anchored":
        return Anchored(settings=recipe.compressor, kernels=recipe.kernels)
    direct = recipe.writer.kind == "direct"
    return Perceiver(settings=recipe.compressor, kernels=recipe.kernels, dtype=recipe.dtype, direct=direct)


def init_params(recipe: Recipe, config: BackboneConfig, key: PRNGKeyArray) -> Params:
    adapter_key, compressor_key = jax.random.split(key)
    adapter = init_adapter(config, recipe.lora, adapter_key)
    return Params(adapter, adapter, compressor_of(recipe).init(compressor_key, config))


def save_params(path: Path, params: Params, **notes: Any) -> None:
    save_checkpoint(path, _stored(params), **notes)


def read_params(
    path: Path, recipe: Recipe, config: BackboneConfig, mesh: Mesh
) -> tuple[Params, dict[str, Any]]:
    """Returns a checkpoint's weights, whole on every device of the mesh, and its notes."""
    everywhere = jax.NamedSharding(mesh, jax.P())
    like = jax.tree.map(
        lambda leaf: jax.ShapeDtypeStruct(leaf.shape, leaf.dtype, sharding=everywhere),
        jax.eval_shape(lambda key: init_params(recipe, config, key), jax.random.key(0)),
    )
    arrays, notes = load_checkpoint(path, _stored(like))
    policy, teacher = (Adapter(arrays["adapters"][role], recipe.lora) for role in ("policy", "teacher"))
    return Params(policy, teacher, with_arrays(like.compressor, arrays["compressor"])), notes


def finished_weights(folder: RunFolder, recipe: Recipe, stage: str | None = None) -> Path:
    """Returns the checkpoint that a stage ended with. By default the stage is the run's last."""
    stages = list(recipe.stages.chosen()) or [recipe.last_stage]
    stage = stages[-1] if stage is None else stage
    if stage not in stages:
        raise InputError(f"{folder.path} has no stage {stage!r}. Name one of {', '.join(stages)}.")
    if not folder.has_finished(stage):
        raise InputError(
            f"{folder.path}: training has not finished the stage {stage}. Run `memfold train` again."
        )
    return folder.weights(stage)


def arrays_of(compressor: nnx.Module, kind: Any = nnx.Variable) -> dict[str, Array]:
    """Returns the compressor's arrays by dotted name, such as `layers.0.up.kernel`."""
    flat = nnx.to_flat_state(nnx.state(compressor, kind))
    return {_dotted(path): variable.get_value() for path, variable in flat}


def with_arrays(compressor: Module, arrays: Mapping[str, Array]) -> Module:
    """Returns a copy in which the named arrays are replaced."""
    graph, state = nnx.split(compressor)
    flat = {
        path: variable.replace(arrays.get(_dotted(path), variable.get_value()))
        for path, variable in nnx.to_flat_state(state)
    }
    return nnx.merge(graph, nnx.from_flat_state(flat))


def _dotted(path: Sequence[Any]) -> str:
    return ".".join(map(str, path))


def _stored(params: Params) -> dict[str, Any]:
    adapters = {"policy": params.policy.factors, "teacher": params.teacher.factors}
    return {"adapters": adapters, "compressor": arrays_of(params.compressor)}
