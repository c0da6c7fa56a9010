"""A run's weights: how they start, how a checkpoint holds them, and how a run is opened."""

from pathlib import Path
from typing import Any

import jax
from jax.sharding import Mesh
from jaxtyping import PRNGKeyArray

from memfold_jax.backbone import Adapter, init_adapter
from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.backbone.loading import load_config
from memfold_jax.compressor.arrays import arrays_of, with_arrays
from memfold_jax.errors import InputError
from memfold_jax.method import Params
from memfold_jax.recipes.parts import Parts, build_parts, compressor_of
from memfold_jax.recipes.schema import Recipe
from memfold_jax.runs.checkpoints import holds_model, load_checkpoint, read_notes, save_checkpoint
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runs.published import open_run
from memfold_jax.runs.saved_models import saved_model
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
    arrays, notes = stored_model(parts, params)
    save_checkpoint(path, arrays, **notes)


def stored_model(parts: Parts, params: Params) -> tuple[dict[str, Any], dict[str, Any]]:
    """Returns a checkpoint's arrays, and its notes: whatever the writer has learned beside the weights."""
    return stored_arrays(params), {"writer": parts.writer.state()}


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
    if not holds_model(read_notes(path)):
        raise InputError(
            f"{path} holds only what training resumes from, and not the whole model. Resume the run, and "
            "use a later checkpoint."
        )
    everywhere = jax.NamedSharding(mesh, jax.P())
    like = jax.tree.map(
        lambda leaf: jax.ShapeDtypeStruct(leaf.shape, leaf.dtype, sharding=everywhere),
        jax.eval_shape(lambda key: init_params(recipe, config, key), jax.random.key(0)),
    )
    arrays, notes = load_checkpoint(path, stored_arrays(like))
    policy, teacher = (Adapter(arrays["adapters"][role], recipe.lora) for role in ("policy", "teacher"))
    return Params(policy, teacher, with_arrays(like.compressor, arrays["compressor"])), notes


def params_of_run(run: str | Path, checkpoint: str | None, mesh: Mesh, allow_plugins: bool) -> Params:
    """Returns a run's weights without loading its backbone."""
    folder = open_run(run, allow_plugins=allow_plugins)
    recipe, _ = folder.read()
    params, _ = read_params(saved_model(folder, checkpoint).path, recipe, load_config(recipe.backbone), mesh)
    return params


def weights_of_run(folder: RunFolder, parts: Parts, checkpoint: str | None = None) -> Params:
    """Returns a run's weights, by default its last, if they suit this backbone and these settings."""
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
    return load_weights(saved_model(folder, checkpoint).path, parts)


def load_run(
    run: str | Path, checkpoint: str | None = None, *, allow_plugins: bool = False, **changes: Any
) -> tuple[Parts, Params]:
    """Opens a run on whatever devices are here. `changes` replace sections of its recipe."""
    folder = open_run(run, allow_plugins=allow_plugins)
    recipe, _ = folder.read()
    saved_model(folder, checkpoint)  # A refusal should not wait for the backbone.
    here = {"mesh": MeshSettings(), "kernels": KernelSettings()}
    parts = build_parts(recipe.model_copy(update=here | changes))
    return parts, weights_of_run(folder, parts, checkpoint)


def stored_arrays(params: Params) -> dict[str, Any]:
    adapters = {"policy": params.policy.factors, "teacher": params.teacher.factors}
    return {"adapters": adapters, "compressor": arrays_of(params.compressor)}
