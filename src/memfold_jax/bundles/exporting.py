"""From a run folder to a bundle, or to an adapter alone."""

import logging
from pathlib import Path
from typing import Any

from memfold_jax.bundles.bridge import AUTHORS_ENCODER, bridge_files
from memfold_jax.bundles.description import (
    DESCRIPTION_FILE,
    READER,
    TEACHER,
    description_bytes,
    unstored_parts,
)
from memfold_jax.bundles.files import json_bytes
from memfold_jax.bundles.peft import adapter_files
from memfold_jax.bundles.sessions import SESSION_FOLD, session_files
from memfold_jax.compressor import SessionFold
from memfold_jax.compressor.arrays import arrays_of
from memfold_jax.errors import InputError
from memfold_jax.method import Params
from memfold_jax.recipes.parts import Parts, compressor_of
from memfold_jax.recipes.schema import Recipe
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runs.lock import sole_writer
from memfold_jax.runs.new_folders import filling, require_empty
from memfold_jax.runs.published import open_run
from memfold_jax.runs.saved_models import has_trained_teacher
from memfold_jax.runs.sharing import is_local_model
from memfold_jax.runs.weights import load_run
from memfold_jax.runtime.devices import to_host
from memfold_jax.runtime.paths import as_path, storing, write_whole

_SESSION_FOLDS = (SESSION_FOLD, f"{SessionFold.__module__}:{SessionFold.__name__}")

_log = logging.getLogger(__name__)


def export_bundle(
    run: str | Path,
    out: str | Path,
    *,
    checkpoint: str | None = None,
    adapter_only: bool = False,
    backbone: str | Path | None = None,
    allow_plugins: bool = False,
) -> dict[str, Any]:
    """Writes a run in the authors' layout, without local paths or users' ids.

    Tensors are written as float32, and no PyTorch is needed. The layout has no place for the anchored
    compressor, the direct variant, the Perceiver's warm start, a reader of text, a baseline's fold or a
    writer plug-in, so such a run is refused unless `adapter_only`.

    Args:
      run: Its folder, `builtin:chat` or `hf://OWNER/NAME`.
      out: A new folder for the bundle.
      checkpoint: `STAGE` or `STAGE/STEP`. By default it is the final weights.
      adapter_only: Whether to write just the reader's adapter, for PEFT. Any run has one.
      backbone: Where the base model is, if it has moved.
      allow_plugins: Whether a run from the hub may import the plug-ins that it names.

    Returns:
      `bundle`, `route` (the layout's name), and the names of the `files`.
    """
    require_empty(destination := as_path(out))
    folder = open_run(run, allow_plugins=allow_plugins)
    if not adapter_only:
        _require_layout(folder.read()[0], folder.path)
    moved: dict[str, Any] = {} if backbone is None else {"backbone": str(backbone)}
    with storing(destination), sole_writer(destination), filling(destination):
        parts, params = load_run(folder.path, checkpoint, **moved)
        files = _adapter(parts, params) if adapter_only else _bundle(parts, params, folder, checkpoint)
        # The description goes first: a bundle cut off without it would pass for one of the authors'.
        for name in sorted(files, key=lambda name: name != DESCRIPTION_FILE):
            write_whole(destination / name, files[name])
    return {"bundle": str(destination), "route": parts.compressor.bundle_layout, "files": sorted(files)}


def _adapter(parts: Parts, params: Params) -> dict[str, bytes]:
    if yarn := parts.yarn:
        _log.warning(
            "An adapter cannot hold yarn. Load the backbone with the rope_type yarn, the factor %g and the "
            "original_max_position_embeddings %d.",
            *(yarn.factor, yarn.original_window),
        )
    # A backbone's own settings may sample or penalise repeats, and so give other answers.
    decoding = {
        "do_sample": False,
        "repetition_penalty": 1.0,
        "max_new_tokens": parts.reader.answer_tokens(labelled=False),
        "eos_token_id": list(parts.tokenizer.stop_ids),
        "pad_token_id": parts.tokenizer.stop_ids[0],
    }
    files = adapter_files(params.policy, parts.backbone.config, parts.recipe.backbone)
    return files | {"generation_config.json": json_bytes(decoding)}


def _bundle(parts: Parts, params: Params, folder: RunFolder, checkpoint: str | None) -> dict[str, bytes]:
    recipe, config = parts.recipe, parts.backbone.config
    arrays = {name: to_host(array) for name, array in arrays_of(params.compressor).items()}
    if recipe.fold:
        files = session_files(arrays, recipe.fold.build(SessionFold), recipe.encoder, config.width)
    else:
        files = bridge_files(arrays, recipe.compressor, config.width)
    backbone = None if is_local_model(recipe.backbone) else recipe.backbone
    reader = adapter_files(params.policy, config, backbone)
    teacher = adapter_files(params.teacher, config, backbone)
    has_teacher = teacher != reader  # The control `text` is read by it.
    for name, adapter in {READER: reader, TEACHER: teacher if has_teacher else {}}.items():
        files |= {f"{name}/{file}": data for file, data in adapter.items()}
    taught = has_trained_teacher(folder, checkpoint)
    files[DESCRIPTION_FILE] = description_bytes(
        recipe, parts.backbone.fingerprint, has_teacher, taught, folder.trained_on()
    )
    if unusual := _unlike_the_authors(parts):
        _log.warning(
            "The authors' code does not look in bundle.json, and has other values than these: %s. "
            "Set them there to get the same vectors.",
            " ".join(unusual),
        )
    if not recipe.fold and recipe.encoder.layer != AUTHORS_ENCODER.layer:
        _log.warning(
            "Their encoder has no option for the layer, and always takes the last. To use a run with their "
            "code as it is, train it with encoder.layer=final."
        )
    return files


def _require_layout(recipe: Recipe, run: Path) -> None:
    fold = recipe.fold.use if recipe.fold else None
    faults = {
        "reader.reads=text": recipe.reader.reads == "text",
        "reader.place=question": recipe.reader.place == "question",
        f"fold.use={fold}": fold not in (None, *_SESSION_FOLDS),
    }
    found = [] if fold else compressor_of(recipe).beyond_bundles()
    found += [setting for setting, present in faults.items() if present]
    found += unstored_parts(recipe)
    if found:
        raise InputError(
            f"{run}: the authors' layout cannot hold a run with {' and '.join(found)}. Train without "
            f"{'them' if len(found) > 1 else 'it'}, export with --adapter-only, or share the run itself."
        )


def _unlike_the_authors(parts: Parts) -> list[str]:
    """Lists the settings that change the soft vectors and differ from what the authors' loaders assume."""
    recipe = parts.recipe
    usual: dict[str, tuple[Any, Any]] = {"encoder": (recipe.encoder, dict(AUTHORS_ENCODER))}
    if recipe.fold:
        usual = {
            "encoder": (recipe.encoder, {"pool": 1}),
            "fold.options": (parts.compressor, dict(SessionFold())),
        }
    found = [
        f"{section}.{name}={getattr(settings, name)}"
        for section, (settings, values) in usual.items()
        for name, value in values.items()
        if getattr(settings, name) != value
    ]
    return [*found, f"yarn.factor={parts.yarn.factor}"] if parts.yarn else found
