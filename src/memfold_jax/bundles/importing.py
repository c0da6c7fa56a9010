"""From a bundle to a run folder."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jax
from flax import nnx

from memfold_jax.backbone import Adapter
from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.bundles.bridge import BRIDGE_FILE, read_bridge
from memfold_jax.bundles.description import READER, TEACHER, Description, read_description
from memfold_jax.bundles.peft import CONFIG_FILE, SavedAdapter, read_adapter
from memfold_jax.bundles.saved_compressor import SavedCompressor
from memfold_jax.bundles.sessions import COMPRESSOR_FILE, MAPPER_FILE, read_session_files
from memfold_jax.bundles.settings import imported_recipe
from memfold_jax.bundles.tensors import to_ours
from memfold_jax.compressor.arrays import arrays_of, with_arrays
from memfold_jax.data.yaml_files import read_settings
from memfold_jax.errors import InputError
from memfold_jax.memory.prompts import Prompts
from memfold_jax.method import Params
from memfold_jax.recipes.parts import build_parts, compressor_of
from memfold_jax.recipes.schema import Recipe, parse_settings
from memfold_jax.runs.folder import RunFolder, example_key
from memfold_jax.runs.new_folders import require_empty
from memfold_jax.runs.weights import Lineage, save_as_run
from memfold_jax.runtime.sharding import shard
from memfold_jax.training.preparation import split_data

_log = logging.getLogger(__name__)


def import_bundle(
    bundle: str | Path, out: str | Path, overrides: Sequence[str] = (), *, prompts: str | Path | None = None
) -> dict[str, Any]:
    """Makes a finished run from a bundle. Everything is checked before anything is written.

    It needs no PyTorch, and runs no code that a pickle names. A file may have 2 GiB, and its pickle 2 MiB.
    A PersonaMem bundle without our recipe gets the authors' split, option orders, reading of labels, `yarn`
    and `writer.max_tokens`. If the data is there, the run records the assumed training questions, and an
    evaluation warns of any that it meets.

    Args:
      bundle: A folder in the authors' layout.
      out: A new folder for the run.
      overrides: KEY=VALUE, for what the files do not settle, such as `backbone=Qwen/Qwen3-4B`.
      prompts: A YAML file with the wording that the adapter was trained on, by the keys of `prompts`.

    Returns:
      `run`, `route` (the layout's name), `backbone`, and `assumed`: the settings that neither gave.
    """
    source, folder = Path(bundle).expanduser(), RunFolder(out)
    require_empty(folder.path)
    if prompts is not None:
        overrides = [*_prompt_overrides(Path(prompts).expanduser()), *overrides]
    saved = _read_compressor(source)
    description, reader = read_description(source), read_adapter(source / READER)
    origin = description.origin
    recipe, config, assumed = imported_recipe(source, description, saved, reader, overrides)
    compressor = _compressor(saved, recipe, config)
    policy = teacher = reader.for_backbone(config, recipe.backbone, recipe.lora)
    if origin and origin.has_teacher:
        teacher = _teacher(source, reader, recipe, config)
    parts = build_parts(recipe)
    if origin and origin.backbone_fingerprint != parts.backbone.fingerprint:
        raise InputError(
            f"{source} was trained on other weights than those of {recipe.backbone}. "
            "Give the copy that it was trained on as backbone=FOLDER."
        )
    if not origin:
        _log_assumptions(description, saved, assumed, recipe)
    params = shard(Params(policy, teacher, compressor), parts.mesh)
    if origin:
        lineage = Lineage(frozenset(origin.trained_on), origin.has_teacher and origin.trained_teacher)
    else:
        lineage = Lineage(_presumably_trained_on(recipe))
    save_as_run(folder, parts, params, lineage)
    route = parts.compressor.bundle_layout
    return {"run": str(folder.path), "route": route, "backbone": recipe.backbone, "assumed": assumed}


def _prompt_overrides(file: Path) -> list[str]:
    prompts = parse_settings(Prompts, read_settings(file), str(file))
    return [f"prompts.{key}={text}" for key, text in prompts.model_dump(exclude_unset=True).items()]


def _presumably_trained_on(recipe: Recipe) -> frozenset[str]:
    """Returns the training examples of the authors' split, so that an evaluation can report an overlap."""
    if recipe.split.by == "user":
        return frozenset()
    _log.warning(
        "The authors' code has two splits, and which of them trained these weights is not known. Score "
        "with split.by=paper and with split.by=paper-sorted: one's test questions may have been trained on."
    )
    try:
        return frozenset(map(example_key, split_data(recipe).splits["train"]))
    except InputError as error:
        _log.warning("No overlap with training will be reported, since the data was not read: %s", error)
        return frozenset()


def _read_compressor(source: Path) -> SavedCompressor:
    if not source.is_dir():
        raise InputError(f"{source}: no such folder. Download the bundle, and give its folder.")
    has_bridge = (source / BRIDGE_FILE).exists()
    has_sessions = any((source / name).exists() for name in (MAPPER_FILE, COMPRESSOR_FILE))
    if has_bridge and has_sessions:
        raise InputError(
            f"{source}: it has {BRIDGE_FILE} and files of the LoCoMo variant. Keep one variant's."
        )
    if has_bridge or has_sessions:
        return read_bridge(source) if has_bridge else read_session_files(source)
    if (source / CONFIG_FILE).exists():
        raise InputError(
            f"{source}: this is an adapter alone. A run needs a compressor too, and has no place for a "
            f"separate writer. Give a bundle's folder, which holds {READER}/."
        )
    inner = sorted(path.parent for depth in ("*", "*/*") for path in source.glob(f"{depth}/{READER}"))
    raise InputError(
        f"{source}: not a bundle. It has neither {BRIDGE_FILE} nor {MAPPER_FILE} and {COMPRESSOR_FILE}. "
        f"Give the folder of one bundle{f', such as {inner[0]}' if inner else ''}."
    )


def _compressor(saved: SavedCompressor, recipe: Recipe, config: BackboneConfig) -> nnx.Module:
    """Builds the compressor, with its arrays on the host. It needs none of the backbone's weights."""
    if saved.model_width != config.width:
        raise InputError(
            f"{saved.parts[-1].path}: it was made for a backbone of width {saved.model_width}, but "
            f"{recipe.backbone} has {config.width}. Give the model that it was trained on as backbone=NAME."
        )

    empty = jax.eval_shape(lambda key: compressor_of(recipe).init(key, config), jax.random.key(0))
    shapes = {name: array.shape for name, array in arrays_of(empty).items()}
    arrays: dict[str, Any] = {}
    for part in saved.parts:
        arrays |= to_ours(part.tensors, part.links, shapes, part.path)
    return with_arrays(empty, arrays)


def _teacher(source: Path, reader: SavedAdapter, recipe: Recipe, config: BackboneConfig) -> Adapter:
    teacher = read_adapter(source / TEACHER)
    if teacher.settings.model_copy(update={"dropout": reader.settings.dropout}) != reader.settings:
        raise InputError(
            f"{teacher.folder} has another rank, alpha or targets than {reader.folder}. Export the run "
            "again, or set has_teacher to false in bundle.json."
        )
    return teacher.for_backbone(config, recipe.backbone, recipe.lora)


def _log_assumptions(
    description: Description, saved: SavedCompressor, assumed: Sequence[str], recipe: Recipe
) -> None:
    _log.info("Assumed, and open to KEY=VALUE overrides: %s.", " ".join(assumed))
    stated = f" The bundle states {', '.join(description.revisions)}." if description.revisions else ""
    _log.warning("Only the shape of %s was checked, not its revision.%s", recipe.backbone, stated)
    _log.warning(
        "The bundle has no prompts, and its adapter saw other wording than our own. Any prompt that neither "
        "--prompts FILE nor an override gives, such as prompts.reader_system, is ours."
    )
    if saved.writer_caveat and any(setting.startswith("writer.kind=") for setting in assumed):
        _log.warning("%s", saved.writer_caveat)
