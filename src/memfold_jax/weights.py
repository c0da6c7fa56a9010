"""A run's weights: how they start, how a checkpoint holds them, and how a finished run is opened."""

from pathlib import Path
from typing import Any

import jax
from jax.sharding import Mesh
from jaxtyping import PRNGKeyArray

from memfold_jax.backbone import Adapter, init_adapter
from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.errors import InputError
from memfold_jax.params import Params, arrays_of, with_arrays
from memfold_jax.parts import Parts, build_parts, compressor_of
from memfold_jax.runs.checkpoints import load_checkpoint, save_checkpoint
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runs.recipe import Recipe
from memfold_jax.runtime.attention import KernelSettings
from memfold_jax.runtime.devices import jit
from memfold_jax.runtime.sharding import MeshSettings, shard, using


def init_params(recipe: Recipe, config: BackboneConfig, key: PRNGKeyArray) -> Params:
    adapter_key, compressor_key = jax.random.split(key)
    adapter = init_adapter(config, recipe.lora, adapter_key)
    return Params(adapter, adapter, compressor_of(recipe).init(compressor_key, config))


def starting_params(parts: Parts) -> Params:
    """Returns untrained weights from the recipe's seed, on its mesh."""
    with using(parts.mesh):
        params = jit(lambda key: init_params(parts.recipe, parts.backbone.config, key))(
            jax.random.key(parts.recipe.seed)
        )
    return shard(params, parts.mesh)


def save_weights(path: Path, parts: Parts, params: Params) -> None:
    """Saves the weights, with whatever the writer has learned beside them."""
    save_checkpoint(path, _stored(params), writer=parts.writer.state())


def load_weights(path: Path, parts: Parts) -> Params:
    """Returns a checkpoint's weights, and gives the writer what was saved with them."""
    params, notes = read_params(path, parts.recipe, parts.backbone.config, parts.mesh)
    if notes.get("writer") is not None:
        parts.writer.restore(notes["writer"])
    return params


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


def weights_of_run(folder: RunFolder, parts: Parts) -> Params:
    """Returns a run's final weights, if they were made for this backbone and these settings."""
    recipe, versions = folder.read()
    if versions.get("backbone") != parts.backbone.fingerprint:
        revision = f", revision {known}" if (known := versions.get("backbone_revision")) else ""
        raise InputError(
            f"{folder.path} was trained on other weights than those of {parts.recipe.backbone}. "
            f"Use the copy of {recipe.backbone} that it was trained on{revision}."
        )
    theirs, ours = (
        (one.lora.rank, one.lora.alpha, set(one.lora.targets), one.compressor, one.encoder, one.fold)
        for one in (recipe, parts.recipe)
    )
    if theirs != ours:
        raise InputError(
            f"{folder.path} has other lora, encoder, compressor or fold settings. Use the same here."
        )
    if recipe.writer.writes_notes != parts.recipe.writer.writes_notes:
        raise InputError(
            f"{folder.path} has writer.kind={recipe.writer.kind}, unlike this run. "
            "The direct route has its own compressor, so start from a run of the same route."
        )
    return load_weights(finished_weights(folder, recipe), parts)


def load_run(run: str | Path, **changes: Any) -> tuple[Parts, Params]:
    """Opens a finished run on whatever devices are here. `changes` replace sections of its recipe."""
    folder = RunFolder(run)
    recipe, _ = folder.read()
    finished_weights(folder, recipe)
    here = {"mesh": MeshSettings(), "kernels": KernelSettings()}
    parts = build_parts(recipe.model_copy(update=here | changes))
    return parts, weights_of_run(folder, parts)


def _stored(params: Params) -> dict[str, Any]:
    adapters = {"policy": params.policy.factors, "teacher": params.teacher.factors}
    return {"adapters": adapters, "compressor": arrays_of(params.compressor)}
