"""What of a recipe may leave its machine: no local path, user's id, address or key."""

import re
from pathlib import Path
from typing import Any

from memfold_jax.backbone import tiny
from memfold_jax.data.benchmarks.longmemeval import LongMemEvalOptions
from memfold_jax.data.benchmarks.perma import PermaOptions
from memfold_jax.data.benchmarks.personamem import PersonaMemOptions
from memfold_jax.data.benchmarks.prefeval import PrefEvalOptions
from memfold_jax.data.sources import names_code
from memfold_jax.errors import InputError
from memfold_jax.memory.writers.embedders import EMBEDDER_SECTIONS, sections_in_use
from memfold_jax.recipes.schema import Recipe
from memfold_jax.runs.published import is_published

NOT_SHARED = "(not shared)"  # Stands where a setting must have a value.

_HUB_NAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)?")
_BENCHMARKS_ON_THE_HUB = (LongMemEvalOptions, PermaOptions, PersonaMemOptions, PrefEvalOptions)
# A plug-in's options are unknown, so they are judged by their names and by the look of their text.
_PRIVATE_NAME = re.compile(
    r"(?<![a-z])(user(name)?|person|people|owner|participant|name|id|e?mail|url|endpoint|host|(api)?key|token"
    r"|secret|password|path|file|folder|dir|directory|store|cache)s?(?![a-z])",
    re.IGNORECASE,
)
_PRIVATE_TEXT = re.compile(r"://|\w@\w|(^|[\s:=])[~.]*/\w|^\S*[/\\]\S*$|^\S+\.[A-Za-z]\w{1,10}$|^[A-Za-z]:\\")


def shareable(recipe: Recipe, *, exclude_defaults: bool = False) -> dict[str, Any]:
    """Returns the settings without the private ones, and without how the work was done."""
    private: dict[str, Any] = dict.fromkeys(("cache", "mesh", "kernels", "monitor"), True)
    private |= {"writer": {"targets"}, "evaluation": {"judge"}, "split": {"test_users", "validation_users"}}
    values = recipe.model_dump(mode="json", exclude=private, exclude_defaults=exclude_defaults)
    if is_local_model(recipe.backbone):
        values["backbone"] = NOT_SHARED
    for holder in (values, *values.get("mix", ())):
        holder["data"] = _shared_data(holder["data"])
    values["stages"] = _without_options(values["stages"])
    for holder in (values, *filter(None, values["stages"].values())):
        for name in holder.keys() & {"init", "teacher_run"}:
            if holder[name] and not is_published(holder[name]):
                holder[name] = NOT_SHARED
    writer = values.get("writer", {})
    for section in writer.keys() & set(EMBEDDER_SECTIONS):
        if is_local_model(writer[section].get("embedder")):
            del writer[section]["embedder"]
            if section in sections_in_use(recipe.writer):  # The default would give other answers.
                writer[section]["embedder"] = NOT_SHARED
    users = {*recipe.split.test_users, *recipe.split.validation_users}
    for plugin in answering_plugins(values):
        options = plugin.get("options", {}).items()
        plugin["options"] = {name: value for name, value in options if not _is_private(name, value, users)}
    return values


def answering_plugins(values: dict[str, Any]) -> list[dict[str, Any]]:
    """Returns those plug-ins in a recipe's values that a trained model still uses."""
    plugins = (values.get("history_filter"), values.get("fold"), values.get("writer", {}).get("plugin"))
    return [plugin for plugin in plugins if plugin]


def unshared_embedders(recipe: Recipe) -> list[str]:
    """Names the settings of embedders that a shared model needs, but whose folders were left out."""
    return [
        f"writer.{section}.embedder"
        for section in EMBEDDER_SECTIONS
        if getattr(recipe.writer, section).embedder == NOT_SHARED
    ]


def is_local_model(name: str | None) -> bool:
    """Tells a model's folder from its name on the hub."""
    if name in (None, tiny.NAME):
        return False
    return not _HUB_NAME.fullmatch(str(name)) or Path(str(name)).is_dir()


def is_public_data(spec: str) -> bool:
    """Says whether anyone has this data set, since it is generated or a benchmark's official copy."""
    path = spec.partition(":")[2]
    is_official = any(path in kind().hub_files() for kind in _BENCHMARKS_ON_THE_HUB)
    return not names_code(spec) and (not path or is_official)


def require_shared_data(spec: str) -> None:
    if spec.endswith(NOT_SHARED):
        raise InputError("This run was shared without the path of its data. Name it, with --data or data=.")


def _shared_data(spec: str) -> str:
    """Keeps only the format of private data, since its options may name users too."""
    if is_public_data(spec):
        return spec
    return f"{'jsonl' if names_code(spec) else re.split('[,:]', spec)[0].strip()}:{NOT_SHARED}"


def _without_options(values: Any) -> Any:
    """Drops the options of the plug-ins that only train."""
    if isinstance(values, list):
        return [_without_options(value) for value in values]
    if isinstance(values, dict):
        return {name: _without_options(value) for name, value in values.items() if name != "options"}
    return values


def _is_private(name: str, value: Any, users: set[str]) -> bool:
    if isinstance(value, dict):
        return any(
            _is_private(name, key, users) or _is_private(key, item, users) for key, item in value.items()
        )
    if isinstance(value, list):
        return any(_is_private(name, item, users) for item in value)
    if not isinstance(value, str) or not value or name == "endpoint_for":  # That lists parts of a gate.
        return False
    if name == "embedder":
        return is_local_model(value)
    return value in users or bool(_PRIVATE_NAME.search(name) or _PRIVATE_TEXT.search(value))
