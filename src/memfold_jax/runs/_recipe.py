"""The recipe: every setting of a run."""

import difflib
from collections.abc import Mapping
from typing import Any, Literal, Self, get_args

from pydantic import BaseModel, Field, NonNegativeInt, PositiveInt, ValidationError, model_validator

from memfold_jax._attention import KernelSettings
from memfold_jax._errors import InputError
from memfold_jax._settings import Settings
from memfold_jax._sharding import MeshSettings
from memfold_jax.backbone import LoraSettings
from memfold_jax.compressor import CompressorSettings
from memfold_jax.data._splits import SplitSettings
from memfold_jax.data._synthetic import SyntheticSettings
from memfold_jax.memory._encoder import EncoderSettings
from memfold_jax.memory._extractive import ExtractiveSettings
from memfold_jax.memory._prompts import Prompts
from memfold_jax.memory._targets import TARGET_PROMPT
from memfold_jax.runs._stage_settings import Stages
from memfold_jax.text._endpoint import EndpointSettings

Condition = Literal["matched", "shuffled", "null", "text"]
_FREE_ON_RESUME = (
    "mesh",
    "kernels",
    "remat",
    "inference_batch_size",
    "checkpoint_every",
    "cache",
    "evaluation",
)


class TargetSettings(Settings):
    """Where the memories come from that the writer and the compressor first learn on."""

    source: Literal["extractive", "file", "endpoint"] = "extractive"
    file: str | None = None
    endpoint: EndpointSettings | None = None
    prompt: str = TARGET_PROMPT

    @model_validator(mode="before")
    @classmethod
    def _source_follows(cls, given: Any) -> Any:
        if isinstance(given, Mapping) and "source" not in given:
            return {
                "source": next((name for name in ("file", "endpoint") if given.get(name)), "extractive"),
                **given,
            }
        return given

    @model_validator(mode="after")
    def _source_is_given(self) -> Self:
        for name in ("file", "endpoint"):
            if (self.source == name) != (getattr(self, name) is not None):
                raise ValueError(
                    f"give {name} if the source is {name}, and not otherwise; it is {self.source}"
                )
        return self


class WriterSettings(Settings):
    """`window` caps the tokens that the LLM writer reads and writes at once; by default the backbone's."""

    kind: Literal["llm", "extractive"] = "llm"
    max_tokens: PositiveInt = 2048
    window: PositiveInt | None = None
    extractive: ExtractiveSettings = ExtractiveSettings()
    targets: TargetSettings = TargetSettings()


class ReaderSettings(Settings):
    """With `label`, the reader sees a question's options and names one. With `text`, it never sees them."""

    answer: Literal["label", "text"] = "label"
    label_tokens: PositiveInt = 5
    text_tokens: PositiveInt = 64


class EvaluationSettings(Settings):
    """`option_orders` is the number of trials with shuffled options; 0 is one trial in the data's order."""

    scoring: Literal["generation", "likelihood"] = "generation"
    option_orders: NonNegativeInt = 0
    limit: PositiveInt | None = None


class Recipe(Settings):
    """The defaults are the paper's."""

    backbone: str = Field(min_length=1)
    data: str = Field(min_length=1)
    dtype: Literal["float32", "bfloat16"] = "bfloat16"
    seed: int = Field(42, ge=0, lt=2**31 - 1)
    init: str | None = None  # A finished run, whose weights this one starts from.
    split: SplitSettings = SplitSettings()
    synthetic: SyntheticSettings = SyntheticSettings()
    lora: LoraSettings = LoraSettings()
    encoder: EncoderSettings = EncoderSettings()
    compressor: CompressorSettings = CompressorSettings()
    writer: WriterSettings = WriterSettings()
    reader: ReaderSettings = ReaderSettings()
    prompts: Prompts = Prompts()
    stages: Stages
    evaluation: EvaluationSettings = EvaluationSettings()
    buckets: PositiveInt = 4
    # How the work is carried out. These change results only by rounding, and may differ when a run resumes.
    mesh: MeshSettings = MeshSettings()
    kernels: KernelSettings = KernelSettings()
    remat: bool = False
    inference_batch_size: PositiveInt = 16
    checkpoint_every: PositiveInt = 50
    cache: str | None = None  # A file that several runs may share; by default one in the run's folder.

    @model_validator(mode="after")
    def _has_a_stage(self) -> Self:
        if not self.stages.chosen():
            raise ValueError("no stage is chosen; add one, such as `stages: {reader: {}}`")
        return self

    def fixed_settings(self) -> dict[str, Any]:
        """Those that may not change when a run resumes."""
        free: dict[str, Any] = dict.fromkeys(_FREE_ON_RESUME, True)
        free["stages"] = {name: {"microbatches"} for name in Stages.model_fields}
        free["writer"] = {
            "targets": {"endpoint": {"api_key_env", "timeout", "retries", "backoff", "concurrency"}}
        }
        return self.model_dump(exclude=free)


def parse_recipe(values: Mapping[str, Any], source: str) -> Recipe:
    try:
        return Recipe.model_validate(values)
    except ValidationError as error:
        faults = dict.fromkeys(_explain(fault) for fault in error.errors())
        raise InputError(f"{source}: " + "\n".join(faults)) from None


def _explain(fault: Mapping[str, Any]) -> str:
    path = [str(part) for part in fault["loc"]]
    if fault["type"] == "extra_forbidden":
        known = list(_section(path[:-1]).model_fields)
        nearest = difflib.get_close_matches(path[-1].lower(), known, n=1)
        remedy = f"Did you mean {nearest[0]}?" if nearest else f"Use one of {', '.join(known)}."
        return f"{'.'.join(path)} is not a setting. {remedy}"
    if fault["type"] == "missing":
        return f"{'.'.join(path)} is missing. Add it to the recipe, or give it as {'.'.join(path)}=VALUE."
    message = fault["msg"].removeprefix("Value error, ")
    if isinstance(fault["input"], Mapping):
        return f"{'.'.join(path) or 'the recipe'}: {message}."
    return f"{'.'.join(path)} is {str(fault['input'])[:60]!r}: {message}."


def _section(path: list[str]) -> type[BaseModel]:
    section: Any = Recipe
    for name in path:
        annotation = section.model_fields[name].annotation
        section = (get_args(annotation) or (annotation,))[0]  # `X | None` or `X`.
    return section
