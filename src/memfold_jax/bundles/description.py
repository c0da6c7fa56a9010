"""`bundle.json`: the authors' fields, and under our own key what their layout has no place for."""

import logging
import reprlib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, Field

from memfold_jax.bundles.files import json_bytes, parse_fields
from memfold_jax.bundles.sessions import SESSION_FOLD
from memfold_jax.data.files import read_json
from memfold_jax.data.sources import names_code
from memfold_jax.errors import InputError, require_format
from memfold_jax.recipes.schema import Recipe
from memfold_jax.runs.migrations import migrated_recipe
from memfold_jax.runs.sharing import is_local_model, shareable
from memfold_jax.runtime.cache import digest, user_cache
from memfold_jax.runtime.paths import write_whole

DESCRIPTION_FILE = "bundle.json"
READER, TEACHER = "reader", "teacher"  # The folders of the adapters.
_KEY, _FORMAT = "memfold_jax", 1
_BACKBONE_KEYS = ("base_model", "base_model_name_or_path", "backbone")  # The authors' name for it is unknown.

# What a finished model answers and is scored by. Only `data`, `fold` and `_PRIVATE` can name code or a host.
_SECTIONS = (
    *(
        "backbone",
        "data",
        "dtype",
        "yarn",
        "template_date",
        "seed",
        "split",
        "synthetic",
        "lora",
        "encoder",
        "compressor",
    ),
    *("fold", "writer", "reader", "prompts", "evaluation"),
    *("buckets", "remat", "inference_batch_size", "sizes"),
)
_PRIVATE = {"writer": ("targets", "plugin"), "evaluation": ("judge",)}

_log = logging.getLogger(__name__)


class Origin(BaseModel):
    """Describes the run that a bundle was exported from."""

    recipe: dict[str, Any]
    backbone_fingerprint: str
    has_teacher: bool = False
    trained_teacher: bool = False
    trained_on: list[Annotated[str, Field(pattern=r"^\w+$")]] = []


class _Ours(BaseModel):
    origin: Origin = Field(alias=_KEY)


class Description(NamedTuple):
    backbones: tuple[str, ...] = ()
    revisions: tuple[str, ...] = ()
    origin: Origin | None = None


def read_description(folder: Path) -> Description:
    path = folder / DESCRIPTION_FILE
    if not path.exists():
        return Description()
    values = read_json(path)
    if not isinstance(values, dict):
        raise InputError(f"{path}: it holds {reprlib.repr(values)}, not an object. Fetch it again.")
    texts = {key: value for key, value in values.items() if isinstance(value, str)}
    backbones = tuple(texts[key] for key in _BACKBONE_KEYS if key in texts)
    revisions = tuple(f"{key} {value[:80]!r}" for key, value in texts.items() if key.endswith("revision"))
    if _KEY not in values:
        return Description(backbones, revisions)
    version = values[_KEY].get("format") if isinstance(values[_KEY], dict) else None
    require_format(version, _FORMAT, path)
    origin = parse_fields(_Ours, values, path).origin
    origin.recipe = _trusted(migrated_recipe(origin.recipe), path)
    if (record := _backbone_record(origin.backbone_fingerprint)).is_file():
        backbones += (record.read_text(encoding="utf-8"),)
    return Description(backbones, revisions, origin)


def description_bytes(
    recipe: Recipe, fingerprint: str, has_teacher: bool, trained_teacher: bool, trained_on: set[str]
) -> bytes:
    values = {name: value for name, value in shareable(recipe).items() if name in _SECTIONS}
    values["writer"].pop("plugin")
    values["history_filter"] = None
    if is_local_model(recipe.backbone):
        write_whole(_backbone_record(fingerprint), str(Path(recipe.backbone).expanduser().resolve()).encode())
    if recipe.fold:
        values["fold"]["use"] = SESSION_FOLD
    if recipe.history_filter:  # Its options may hold an address. Its name lets the importer say what is lost.
        values["history_filter"] = {"use": recipe.history_filter.use}
        _log.warning("The history_filter %s is left out, but for its name.", recipe.history_filter.use)
    if recipe.evaluation.judge:
        _log.warning("evaluation.judge is left out, because it names an endpoint.")
    origin = Origin(
        recipe=values,
        backbone_fingerprint=fingerprint,
        has_teacher=has_teacher,
        trained_teacher=trained_teacher,
        trained_on=sorted(trained_on),
    )
    return json_bytes({"base_model": values["backbone"], _KEY: {"format": _FORMAT, **origin.model_dump()}})


def _backbone_record(fingerprint: str) -> Path:
    """Returns the file in which this machine notes a backbone's folder, which a bundle does not name."""
    return user_cache("backbones", digest(fingerprint)[:32])


def unstored_parts(recipe: Recipe) -> list[str]:
    """Names the plug-ins that a model answers with, but that a description leaves out."""
    values = recipe.model_dump(include=set(_PRIVATE))
    return [
        f"{section}.{name}"
        for section, names in _PRIVATE.items()
        for name in names
        if "use" in (values[section][name] or ())
    ]


def _trusted(recipe: Mapping[str, Any], path: Path) -> dict[str, Any]:
    """Keeps the safe settings: a stranger's bundle must not choose what is imported or where text is sent."""
    fold = recipe.get("fold")
    if fold is not None and not (isinstance(fold, dict) and fold.get("use") == SESSION_FOLD):
        raise InputError(
            f"{path}: its fold is {str(fold)[:120]}, which is refused and was not imported. A bundle's fold "
            f"can only be {SESSION_FOLD}."
        )
    kept = {name: value for name, value in recipe.items() if name in _SECTIONS}
    left = {name: value for name, value in recipe.items() if name not in _SECTIONS}
    for section, names in _PRIVATE.items():
        if isinstance(kept.get(section), dict):
            left |= {f"{section}.{name}": kept[section].pop(name, None) for name in names}
    if names_code(str(kept.get("data"))):
        left["data"], kept["data"] = kept["data"], "synthetic"
    for name, value in left.items():
        if value:
            _log.warning(
                "%s: %s is not taken from a bundle (it is %.120r). If you trust it, give it as KEY=VALUE.",
                *(path, name[:60], value),
            )
    return kept
