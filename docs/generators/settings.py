"""Makes settings.md from the pydantic classes. Meanings come from their docstrings' `Attributes:`."""

import functools
import json
import re
from collections.abc import Iterable, Iterator
from types import NoneType
from typing import Any, Literal, get_args, get_origin

import griffe
from pydantic import BaseModel
from pydantic.fields import FieldInfo

from memfold_jax import baselines, compressor, gating, method, reward, rules
from memfold_jax.data import sources
from memfold_jax.recipes import Recipe
from memfold_jax.recipes.stage_settings import PluginStage, Stages, StageSettings
from memfold_jax.rules.study import StudySettings
from memfold_jax.runtime.cache import user_cache
from memfold_jax.settings import Plugin, WeightedPlugin
from memfold_jax.text.endpoint import EndpointSettings

Model = type[BaseModel]

_INTRODUCTION = """\
A dotted key is a path in a recipe's YAML, and can be overridden on the command line as `KEY=VALUE`.
The defaults are those of the code, which a [named recipe](training.md#recipes) may change.
A setting marked *required* has no default, and `null` is Python's `None`.

This page covers [the recipe](#the-recipe), [its stages](#stages), [data formats](#data-formats),
[storage gating](#storage-gating), [writer rules](#writer-rules), [the reward model](#the-reward-model),
[plug-ins](#plug-ins) and [endpoints](#endpoints)."""

# These appear in several places, so their keys are given once and linked to.
_SHARED: dict[Model, str] = {
    EndpointSettings: "[an endpoint](#endpoints)",
    Plugin: "[a plug-in](#plug-ins)",
    WeightedPlugin: "[a plug-in](#plug-ins)",
    reward.JudgeScorer: "[a judge](#a-judge)",
    reward.EmbeddedScorer: "[the embedded scorer](#the-embedded-scorer)",
}
_FORMATS: dict[str, Model] = {
    name: options for name, (_, options) in sorted({**sources._READERS, **sources._GENERATORS}.items())
}
_PLUGINS: dict[Model, tuple[str, str]] = {  # The module by which each is named, and where.
    compressor.SessionFold: ("compressor", "fold"),
    baselines.AutoCompressor: ("baselines", "fold"),
    baselines.MemGen: ("baselines", "fold"),
    baselines.XRag: ("baselines", "fold"),
    method.GRPO: ("method", "stages.on_policy.terms"),
    method.GatedTokens: ("method", "stages.on_policy.terms"),
    method.Distillation: ("method", "stages.on_policy.terms"),
    reward.AdviceReward: ("reward", "stages.on_policy.rewards"),
    reward.MemoryAwareReward: ("reward", "stages.on_policy.rewards"),
}
_COMPANIONS = (gating.GatingSettings, gating.GatedHistory, rules.RuleWriter, StudySettings)
_MODELS = (Recipe, PluginStage, *_FORMATS.values(), *_COMPANIONS, *_PLUGINS)


class MissingMeaningError(Exception):
    """Names the settings that no docstring explains."""


def page() -> str:
    require_meanings(_MODELS)
    parts = (_recipe(), _formats(), _companions(), _plugins())
    return "\n\n".join([_INTRODUCTION, *(block for part in parts for block in part if block)])


def require_meanings(models: Iterable[Model]) -> None:
    missing = set()
    for model in _with_sections(models):
        for name in model.model_fields.keys() - _meanings(model).keys():
            first = next(base for base in reversed(model.mro()) if name in getattr(base, "model_fields", ()))
            missing.add(f"  {first.__module__}.{first.__name__}.{name}\n")
    if missing:
        raise MissingMeaningError(
            f"These settings have no meaning:\n{''.join(sorted(missing))}"
            "Give each a line under `Attributes:` in the docstring of its class."
        )


def listed() -> set[str]:
    """Returns the dotted paths of the classes whose fields the page gives."""
    return {
        f"{model.__module__}.{model.__name__}" for model in _with_sections((*_MODELS, rules.RuleSettings))
    }


def _recipe() -> Iterator[str]:
    fields = Recipe.model_fields
    sections = [name for name, field in fields.items() if _section(field)]
    yield "## The recipe"
    yield _table(_row(Recipe, name) for name in fields if name not in sections)
    for name in sections:
        yield f"### `{name}`"
        yield _meanings(Recipe)[name]
        if name == "stages":
            yield from _stages()
        else:
            yield _table(_section_rows(fields[name], name))


def _stages() -> Iterator[str]:
    yield "#### Every stage"
    yield "Each stage below lists only its own settings, and those of these in which it differs."
    yield _table(_rows(StageSettings, "stages.NAME."))
    for name, field in Stages.model_fields.items():
        yield f"#### `stages.{name}`"
        yield _meanings(Stages)[name]
        yield _table(_own_rows(_models(field)[0], StageSettings, f"stages.{name}."))
    yield "#### A stage of your own"
    yield "A stage with any other name is [a plug-in](extending.md)."
    yield _table(_own_rows(PluginStage, StageSettings, "stages.NAME."))


def _formats() -> Iterator[str]:
    plain = ", ".join(f"`{name}`" for name, options in _FORMATS.items() if not options.model_fields)
    yield "## Data formats"
    yield (
        "The options of a [format](data.md) follow its name, as in `FORMAT,KEY=VALUE:PATH`, or\n"
        "`chat,KEY=VALUE` for generated data. `synthetic` takes [its section of the recipe](#synthetic).\n"
        f"These formats have no options: {plain}."
    )
    for name, options in _FORMATS.items():
        if options.model_fields:
            yield f"### The format `{name}`"
            yield _table(_rows(options))


def _companions() -> Iterator[str]:
    yield "## Storage gating"
    yield "These are the keywords of `GatedStore`, and the `KEY=VALUE` of [`memfold gate`](gating.md)."
    yield _table(_rows(gating.GatingSettings))
    yield "The `history_filter` named `memfold_jax.gating:GatedHistory` takes them as options, and also:"
    yield _table(_own_rows(gating.GatedHistory, gating.GatingSettings))
    yield "## Writer rules"
    yield (
        "These are the `KEY=VALUE` arguments of [`memfold rules`](rules.md), the `settings` of the\n"
        "functions in `memfold_jax.rules`, and the options of the plug-in `memfold_jax.rules:RuleWriter`."
    )
    yield _table(_rows(rules.RuleWriter))
    yield "Only `memfold rules evolve` and `memfold rules eval`, and their functions, also take these:"
    yield _table(_own_rows(StudySettings, rules.RuleSettings))
    yield "## The reward model"
    yield (
        "These are the `KEY=VALUE` arguments of [`memfold reward`](reward.md), and the `scorer` among\n"
        "the options of `MemoryAwareReward`. A scorer that has an `endpoint` is a judge."
    )
    yield "### The embedded scorer"
    yield _table(_rows(reward.EmbeddedScorer, "scorer."))
    yield "### A judge"
    yield _table(_rows(reward.JudgeScorer, "scorer."))


def _plugins() -> Iterator[str]:
    yield "## Plug-ins"
    yield "These keys name a [plug-in](extending.md). Only rewards and loss terms have a `weight`."
    yield _table(_rows(WeightedPlugin))
    for plugin, (module, place) in _PLUGINS.items():
        yield f"### `{plugin.__name__}`"
        none = "" if plugin.model_fields else " It has no options."
        yield f"Name it in `{place}` as `memfold_jax.{module}:{plugin.__name__}`.{none}"
        yield _table(_rows(plugin, "options."))
    yield "## Endpoints"
    yield "An endpoint is a server with OpenAI's chat API. These keys go under each setting that names one."
    yield _table(_rows(EndpointSettings))


def _table(rows: Iterable[str]) -> str:
    body = "\n".join(rows)
    return body and f"| Key | Default | Values | Meaning |\n|---|---|---|---|\n{body}"


def _rows(model: Model, prefix: str = "", defaults: BaseModel | None = None) -> Iterator[str]:
    for name, field in model.model_fields.items():
        yield _row(model, name, prefix, defaults)
        if _section(field):
            yield from _section_rows(field, prefix + name)


def _section_rows(field: FieldInfo, key: str) -> Iterator[str]:
    prefix = f"{key}[]." if _is_list(field) else f"{key}."
    return _rows(_models(field)[0], prefix, field.default if isinstance(field.default, BaseModel) else None)


def _own_rows(model: Model, base: Model, prefix: str = "") -> list[str]:
    inherited = set(_rows(base, prefix))
    return [row for row in _rows(model, prefix) if row not in inherited]


def _row(model: Model, name: str, prefix: str = "", defaults: BaseModel | None = None) -> str:
    field = model.model_fields[name]
    default = field.get_default(call_default_factory=True) if defaults is None else getattr(defaults, name)
    shown = "*required*" if defaults is None and field.is_required() else _shown(default)
    cells = (f"`{prefix}{name}`", shown, _values(field), _meanings(model)[name])
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def _values(field: FieldInfo) -> str:
    """Lists the allowed values, if they are a list, or links to the keys of a shared section."""
    leaves = [leaf for leaf in _leaves(field.annotation) if leaf not in (NoneType, ...)]
    if all(get_origin(leaf) is Literal for leaf in leaves):
        values = ", ".join(_shown(value) for leaf in leaves for value in get_args(leaf))
    else:
        values = " or ".join(_SHARED[model] for model in _models(field) if model in _SHARED)
    return f"a list, each item: {values}" if values and _is_list(field) else values


def _is_list(field: FieldInfo) -> bool:
    return get_origin(field.annotation) is tuple


def _shown(value: Any) -> str:
    if isinstance(value, BaseModel):
        return ""  # Its own rows follow.
    if isinstance(value, str):
        value = value.replace(str(user_cache()), "~/.cache/memfold")
    is_word = isinstance(value, str) and re.fullmatch(r"[\w./~-]+", value)
    return f"`{value if is_word else json.dumps(value, ensure_ascii=False)}`"


def _leaves(annotation: Any) -> list[Any]:
    """Returns the types within unions and containers."""
    if get_origin(annotation) in (None, Literal):
        return [annotation]
    return [leaf for argument in get_args(annotation) for leaf in _leaves(argument)]


def _models(field: FieldInfo) -> list[Model]:
    return [
        leaf for leaf in _leaves(field.annotation) if isinstance(leaf, type) and issubclass(leaf, BaseModel)
    ]


def _section(field: FieldInfo) -> bool:
    """Tells whether the field holds further settings that are listed under its key."""
    return any(model not in _SHARED for model in _models(field))


def _with_sections(models: Iterable[Model]) -> Iterator[Model]:
    for model in models:
        yield model
        for field in model.model_fields.values():
            yield from _with_sections(_models(field))


@functools.cache
def _meanings(model: Model) -> dict[str, str]:
    """Returns each field's meaning, from the nearest class that gives one."""
    return {
        attribute.name: " ".join(attribute.description.split())
        for base in reversed(model.mro())
        if base not in BaseModel.mro()
        for section in griffe.Docstring(base.__doc__ or "").parse("google", warnings=False)
        if isinstance(section, griffe.DocstringSectionAttributes)
        for attribute in section.value
        if attribute.description
    }
