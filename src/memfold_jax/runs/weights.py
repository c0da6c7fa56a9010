"""A run's weights: how they start, how a checkpoint holds them, and how a run is opened."""

from contextlib import nullcontext
from pathlib import Path
from typing import Any, NamedTuple

import jax
from jax.sharding import Mesh
from jaxtyping import PRNGKeyArray

from memfold_jax.backbone import Adapter, init_adapter
from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.backbone.loading import load_config
from memfold_jax.compressor.arrays import arrays_of, with_arrays
from memfold_jax.errors import InputError
from memfold_jax.method import Params
from memfold_jax.recipes.base import load_base
from memfold_jax.recipes.parts import Parts, build_parts, compressor_of
from memfold_jax.recipes.schema import OWN_FOLDER, Recipe, parse_recipe
from memfold_jax.runs.checkpoints import holds_model, load_checkpoint, read_notes, save_checkpoint
from memfold_jax.runs.folder import INHERITED_TEACHER, RunFolder
from memfold_jax.runs.new_folders import filling, require_empty
from memfold_jax.runs.published import open_run
from memfold_jax.runs.saved_models import has_trained_teacher, saved_model
from memfold_jax.runtime.attention import KernelSettings
from memfold_jax.runtime.devices import jit
from memfold_jax.runtime.hosts import is_lead
from memfold_jax.runtime.sharding import MeshSettings, shard, using


class Lineage(NamedTuple):
    """Holds what a run must know of the training that made the weights it was given."""

    trained_on: frozenset[str] = frozenset()  # The examples' keys, so that an evaluation can warn of overlap.
    trained_teacher: bool = False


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
    return with_stored_arrays(like, arrays), notes


def params_of_run(run: str | Path, checkpoint: str | None, mesh: Mesh, allow_plugins: bool) -> Params:
    """Returns a run's weights without loading its backbone."""
    folder = open_run(run, allow_plugins=allow_plugins)
    recipe, _ = folder.read()
    config = load_config(recipe.backbone, revision=folder.backbone_revision(recipe.backbone))
    params, _ = read_params(saved_model(folder, checkpoint).path, recipe, config, mesh)
    return params


def weights_of_run(folder: RunFolder, parts: Parts, checkpoint: str | None = None) -> Params:
    """Returns a run's weights, by default its last, if they suit this backbone and these settings."""
    recipe, versions = folder.read()
    if versions.get("backbone") != parts.backbone.fingerprint:
        known = versions.get("backbone_revision")
        revision = f", revision {known}" if known else ""
        raise InputError(
            f"{folder.path} was trained on other weights than those of {parts.recipe.backbone}. "
            f"Use the copy of {recipe.backbone} that it was trained on{revision}."
        )
    if _shaping_settings(recipe) != _shaping_settings(parts.recipe):
        raise InputError(
            f"{folder.path} has other lora, encoder, compressor or fold settings. Use the same here."
        )
    precision = {"dtype", "kernels"}
    if compressor_of(recipe).model_dump(exclude=precision) != parts.compressor.model_dump(exclude=precision):
        raise InputError(
            f"{folder.path} has writer.kind={recipe.writer.kind}, unlike this run. "
            "The direct variant has its own compressor, so start from a run of the same variant."
        )
    return load_weights(saved_model(folder, checkpoint).path, parts)


def _shaping_settings(recipe: Recipe) -> tuple[Any, ...]:
    lora = recipe.lora
    return lora.rank, lora.alpha, set(lora.targets), recipe.compressor, recipe.encoder, recipe.fold


def lineage_of(folder: RunFolder, checkpoint: str | None = None) -> Lineage:
    return Lineage(frozenset(folder.trained_on()), has_trained_teacher(folder, checkpoint))


def save_as_run(folder: RunFolder, parts: Parts, params: Params, lineage: Lineage) -> None:
    """Writes a finished run that has these weights and no stage, into a new folder."""
    # As `init`, the run names itself: a recipe that extends it then starts from these weights.
    changes: dict[str, Any] = {
        "stages": {},
        "init": OWN_FOLDER,
        "init_checkpoint": None,
        "monitor": {},
    }
    recipe = parse_recipe(parts.recipe.model_dump(mode="json") | changes, str(folder.recipe_file))
    fingerprints = {"backbone": parts.backbone.fingerprint}
    if lineage.trained_teacher:
        fingerprints |= INHERITED_TEACHER
    folder.on_lead(lambda: require_empty(folder.path))
    with folder.locked(), filling(folder.path) if is_lead() else nullcontext():
        save_weights(folder.weights(recipe.last_stage), parts, params)
        if lineage.trained_on:
            folder.record_trained_on(set(lineage.trained_on))
        folder.record(recipe, fingerprints, revision=parts.base.revision)


def load_run(
    run: str | Path, checkpoint: str | None = None, *, allow_plugins: bool = False, **changes: Any
) -> tuple[Parts, Params]:
    """Opens a run on whatever devices are here. `changes` replace sections of its recipe."""
    folder = open_run(run, allow_plugins=allow_plugins)
    recipe, _ = folder.read()
    saved_model(folder, checkpoint)  # A refusal should not wait for the backbone.
    here = {"mesh": MeshSettings(), "kernels": KernelSettings()}
    recipe = recipe.model_copy(update=here | changes)
    parts = build_parts(recipe, load_base(recipe, folder.backbone_revision(recipe.backbone)))
    return parts, weights_of_run(folder, parts, checkpoint)


def stored_arrays(params: Params) -> dict[str, Any]:
    adapters = {"policy": params.policy.factors, "teacher": params.teacher.factors}
    return {"adapters": adapters, "compressor": arrays_of(params.compressor)}


def with_stored_arrays(like: Params, arrays: dict[str, Any]) -> Params:
    """Undoes `stored_arrays`. `like` supplies all that is not an array."""
    return Params(
        policy=Adapter(arrays["adapters"]["policy"], like.policy.settings),
        teacher=Adapter(arrays["adapters"]["teacher"], like.teacher.settings),
        compressor=with_arrays(like.compressor, arrays["compressor"]),
    )
