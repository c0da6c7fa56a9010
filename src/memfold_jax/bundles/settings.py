"""The recipe of an imported run: what the files settle, then the user's overrides, then assumptions."""

import functools
import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from memfold_jax.backbone.config import BackboneConfig, with_yarn
from memfold_jax.backbone.loading import load_config
from memfold_jax.bundles.description import DESCRIPTION_FILE, Description
from memfold_jax.bundles.peft import SavedAdapter
from memfold_jax.bundles.protocol import authors_protocol
from memfold_jax.bundles.saved_compressor import SavedCompressor
from memfold_jax.bundles.sessions import SESSION_FOLD
from memfold_jax.compressor import SessionFold
from memfold_jax.data.yaml_files import merged
from memfold_jax.errors import InputError
from memfold_jax.recipes.loading import overridden
from memfold_jax.recipes.parts import compressor_of
from memfold_jax.recipes.schema import OWN_FOLDER, Recipe, parse_recipe
from memfold_jax.runs.sharing import NOT_SHARED, unshared_embedders

_HUB_NAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)?")
_ASSUMED = (
    *("dtype", "encoder.layer", "encoder.pool", "encoder.chunk", "fold.options.heads", "writer.kind"),
    *("writer.max_tokens", "writer.window", "reader.reads", "reader.answer", "reader.labels"),
    *("data", "split.by", "evaluation.option_orders", "yarn.factor"),
)


def imported_recipe(
    folder: Path,
    description: Description,
    compressor: SavedCompressor,
    adapter: SavedAdapter,
    overrides: Sequence[str],
) -> tuple[Recipe, BackboneConfig, list[str]]:
    """Returns the recipe, the backbone's shape, and each assumed setting as KEY=VALUE."""
    given, origin = overridden({}, overrides), description.origin
    if fixed := [name for name in ("stages", "init") if name in given]:
        raise InputError(f"An import trains nothing, so it takes no {fixed[0]}. Give it to `memfold train`.")
    for key, reason in compressor.unsettled.items():
        if _at(given, key) is None:
            raise InputError(f"{reason}, so {key} is not known. Give it as {key}=VALUE.")
    # As `init`, the run names itself: a recipe that extends it then starts from the imported weights.
    always: dict[str, Any] = {
        "backbone": _backbone(folder, description, adapter, given),
        "stages": {},
        "init": OWN_FOLDER,
    }
    start = origin.recipe if origin else {"data": "synthetic", **compressor.assumed}
    if not origin and "fold" not in start:
        start = merged(start, authors_protocol(folder, str(always["backbone"]), given))
    stored = parse_recipe(merged(start, always), str(folder / DESCRIPTION_FILE))
    values, lora = stored.model_dump(mode="json"), adapter.settings
    if not origin:
        values["lora"]["dropout"] = lora.dropout
    settled = compressor.settled | {"lora.rank": lora.rank, "lora.alpha": lora.alpha}
    settled["lora.targets"] = sorted(lora.targets)
    before = _spelled_out(stored)
    for key, value in settled.items():
        # Where they agree, the recipe's own spelling stays, since `init=` compares a fold's options as given.
        if _at(before, key) != value:
            values = merged(values, _nested(key, value))
    recipe = parse_recipe(merged(merged(values, given), always), f"{folder}, with the overrides")
    if embedders := unshared_embedders(recipe):
        raise InputError(f"{folder}: its embedder was a local folder. Give it as {embedders[0]}=FOLDER.")
    after = _spelled_out(recipe)
    for key, value in settled.items():
        if _at(after, key) != value:
            raise InputError(f"The files in {folder} have {_setting(key, value)}. Leave out its override.")
    if not recipe.fold and (beyond := compressor_of(recipe).beyond_bundles()):
        raise InputError(f"No bundle holds the compressor's weights for {beyond[0]}. Leave that out.")
    config = with_yarn(load_config(recipe.backbone), recipe.yarn)
    if origin:
        return recipe, config, []
    recipe = parse_recipe(merged(recipe.model_dump(), _within(config.window, recipe, given)), str(folder))
    after = _spelled_out(recipe)
    open_keys = [key for key in ("backbone", *_ASSUMED) if key not in settled and _at(given, key) is None]
    assumed = [_setting(key, value) for key in open_keys if (value := _at(after, key)) is not None]
    return recipe, config, assumed


def _backbone(folder: Path, description: Description, adapter: SavedAdapter, given: Mapping[str, Any]) -> Any:
    """Returns the user's backbone, or the first that the bundle names and that may be found here."""
    stored = description.origin.recipe.get("backbone") if description.origin else None
    candidates = (stored, *description.backbones, adapter.backbone)
    named = [name for name in candidates if isinstance(name, str) and name not in ("", NOT_SHARED)]
    for name in [given["backbone"]] if "backbone" in given else named:
        if name not in (None, "", "tiny") and _is_folder(name):
            return str(Path(name).expanduser().resolve())  # A run must find it from any working directory.
        if "backbone" in given or _HUB_NAME.fullmatch(name):
            return name
    found = f"its backbone, {named[0][:200]!r}, is not on this machine" if named else "it names no backbone"
    raise InputError(f"{folder}: {found}. Give a hub name or a folder, as in backbone=Qwen/Qwen3-4B.")


def _is_folder(name: Any) -> bool:
    try:
        return Path(name).expanduser().is_dir()
    except (OSError, RuntimeError, TypeError):  # Too long, another user's home, or not text.
        return False


def _within(window: int, recipe: Recipe, given: Mapping[str, Any]) -> dict[str, Any]:
    """Lowers the lengths that were only assumed, and that a small backbone has no room for."""
    encoder, writer = recipe.encoder, recipe.writer
    writer_window = writer.window and min(writer.window, window)
    lengths = {
        "encoder.chunk": min(encoder.chunk, max(window // encoder.pool, 1) * encoder.pool),
        "writer.window": writer_window,
        "writer.max_tokens": min(writer.max_tokens, (writer_window or window) * 2 // 3),
    }
    changes = (_nested(key, value) for key, value in lengths.items() if _at(given, key) is None)
    return functools.reduce(merged, changes, {})


def _spelled_out(recipe: Recipe) -> dict[str, Any]:
    """Dumps a recipe in a form that can be compared: with the fold's defaults, and sorted targets."""
    values = recipe.model_dump(mode="json")
    values["lora"]["targets"] = sorted(set(recipe.lora.targets))
    if recipe.fold and recipe.fold.use == SESSION_FOLD:
        values["fold"]["options"] = recipe.fold.build(SessionFold).model_dump()
    return values


def _at(values: Any, key: str) -> Any:
    for name in key.split("."):
        values = values.get(name) if isinstance(values, Mapping) else None
    return values


def _nested(key: str, value: Any) -> dict[str, Any]:
    section, _, rest = key.partition(".")
    return {section: _nested(rest, value) if rest else value}


def _setting(key: str, value: Any) -> str:
    return f"{key}={value if isinstance(value, str) else json.dumps(value)}"
