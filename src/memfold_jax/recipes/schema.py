"""The recipe: every setting of a run."""

import datetime
import difflib
from collections.abc import Mapping
from typing import Any, Literal, Self, get_args

from pydantic import (
    BaseModel,
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    field_validator,
    model_validator,
)

from memfold_jax.backbone import LoraSettings
from memfold_jax.backbone.chat_template import DEFAULT_DATE
from memfold_jax.backbone.config import YarnSettings
from memfold_jax.compressor.perceiver_network import CompressorSettings
from memfold_jax.data.generators.synthetic import SyntheticSettings
from memfold_jax.data.mixing import MixedData
from memfold_jax.data.splits import SplitSettings
from memfold_jax.memory.encoder import EncoderSettings
from memfold_jax.memory.prompts import Prompts
from memfold_jax.memory.reader import ReaderSettings
from memfold_jax.memory.writers.settings import WriterSettings
from memfold_jax.recipes.evaluation_settings import EvaluationSettings
from memfold_jax.recipes.stage_settings import PluginStage, Stages
from memfold_jax.runtime.attention import KernelSettings
from memfold_jax.runtime.sharding import MeshSettings
from memfold_jax.settings import Fault, Part, Plugin, Settings, describe_fault, validated

UNTRAINED = "untrained"  # Names the checkpoint of a recipe with no stage.
OWN_FOLDER = "."  # As the `init` of a saved model's recipe, it names that run wherever it is moved.
_FREE_ON_RESUME = (
    "mesh",
    "kernels",
    "remat",
    "inference_batch_size",
    "checkpoint_every",
    "keep_checkpoints",
    "cache",
    "sizes",
    "monitor",
    "evaluation",
)


class SizeSettings(Settings):
    """Gives the largest inputs to expect, in tokens. `memfold plan` compiles for them; they cut no input."""

    history_tokens: PositiveInt = 2048  # Also guides the choice of a mesh.
    sessions_per_history: PositiveInt = 1  # For the session variant, whose memory is that of one session.
    questions_per_history: PositiveInt = 16
    question_tokens: PositiveInt = 128
    option_tokens: PositiveInt = 128
    memory_tokens: PositiveInt | None = None  # By default, nearly writer.max_tokens.
    # The questions in each split, for the plan's hours.
    train_examples: PositiveInt = 489
    validation_examples: NonNegativeInt = 50
    test_examples: PositiveInt = 50


class MonitorSettings(Settings):
    """Sets what is logged. `profile` names a stage to trace briefly. `peak_flops` is one device's."""

    tensorboard: bool = True
    profile: str | None = None
    peak_flops: PositiveFloat | None = None
    wandb: str | None = Field(None, min_length=1)  # A project at Weights & Biases.
    mlflow: str | None = Field(None, min_length=1)  # An experiment, on the server of MLFLOW_TRACKING_URI.


class Recipe(Settings):
    """Holds every setting of a run. The defaults are the paper's."""

    backbone: str = Field(min_length=1)
    data: str = Field(min_length=1)
    dtype: Literal["float32", "bfloat16"] = "bfloat16"
    yarn: YarnSettings | None = None
    template_date: str = DEFAULT_DATE  # What a chat template that states the date takes for today.
    seed: int = Field(42, ge=0, lt=2**31 - 1)
    init: str | None = None  # A run whose weights this one starts from:
    init_checkpoint: str | None = None  # its final ones, or those of this STAGE or STAGE/STEP.
    mix: tuple[MixedData, ...] = ()  # Further data to train on.
    split: SplitSettings = SplitSettings()
    synthetic: SyntheticSettings = SyntheticSettings()
    history_filter: Plugin | None = None  # Decides what is kept of each history before the writer reads it.
    lora: LoraSettings = LoraSettings()
    encoder: EncoderSettings = EncoderSettings()
    compressor: CompressorSettings = CompressorSettings()
    fold: Plugin | None = None  # Makes the soft vectors, in place of the compressor.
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
    # How many of each stage's newest steps stay once it ends. Without its last, it cannot be made longer.
    keep_checkpoints: NonNegativeInt | Literal["all"] = 1
    cache: str | None = None  # A file that several runs may share; by default one in the run's folder.
    sizes: SizeSettings = SizeSettings()
    monitor: MonitorSettings = MonitorSettings()

    @field_validator("template_date", mode="before")
    @classmethod
    def _is_a_date(cls, value: object) -> str:
        try:
            return datetime.date.fromisoformat(str(value)).isoformat()  # YAML reads it as a date, or as text.
        except ValueError:
            raise ValueError("give a day as YYYY-MM-DD") from None

    @model_validator(mode="after")
    def _has_a_stage(self) -> Self:
        # Anchors, which stand where text would, can be read with no training.
        readable = self.reader.reads == "text" or self.reader.place == "question"
        if not (self.stages.chosen() or readable or self.init):
            raise ValueError("no stage is chosen; add one, such as `stages: {reader: {}}`")
        if self.init_checkpoint and not self.init:
            raise ValueError("init_checkpoint names a checkpoint of the run init; give init=RUN too")
        if self.monitor.profile not in (None, *self.stages.chosen()):
            raise ValueError(f"monitor.profile must be one of the stages {', '.join(self.stages.chosen())}")
        return self

    @property
    def last_stage(self) -> str:
        """Names the stage whose checkpoint holds the final weights."""
        return next(reversed(self.stages.chosen()), UNTRAINED)

    @property
    def kept_steps(self) -> int | None:
        return None if self.keep_checkpoints == "all" else self.keep_checkpoints

    @property
    def data_sets(self) -> list[str]:
        return [self.data, *(part.data for part in self.mix)]

    def fixed_settings(self) -> dict[str, Any]:
        """Returns the settings that may not change when a run resumes."""
        free: dict[str, Any] = dict.fromkeys(_FREE_ON_RESUME, True)
        free["stages"] = {name: {"microbatches", "teacher_cache_gib"} for name, _ in self.stages}
        free["writer"] = {
            "targets": {"endpoint": {"api_key_env", "timeout", "retries", "backoff", "concurrency"}}
        }
        return self.model_dump(exclude=free)


def parse_recipe(values: Mapping[str, Any], source: str) -> Recipe:
    return parse_settings(Recipe, values, source)


def parse_settings(kind: type[Part], values: Mapping[str, Any], source: str) -> Part:
    """Validates settings that someone typed, and answers a mistyped key with the nearest valid one."""
    return validated(kind, values, source, lambda fault: _explain(kind, fault))


def _explain(kind: type[BaseModel], fault: Fault) -> str:
    path = [str(part) for part in fault["loc"]]
    if fault["type"] == "extra_forbidden":
        known = list(_section(kind, path[:-1]).model_fields)
        nearest = difflib.get_close_matches(path[-1].lower(), known, n=1)
        remedy = f"Did you mean {nearest[0]}?" if nearest else f"Use one of {', '.join(known)}."
        return f"{'.'.join(path)} is not a setting. {remedy}"
    if fault["type"] == "missing":
        return f"{'.'.join(path)} is missing. Add it to the recipe, or give it as {'.'.join(path)}=VALUE."
    return describe_fault(fault, "the recipe", show_value=True)


def _section(section: Any, path: list[str]) -> type[BaseModel]:
    for name in path:
        if name not in section.model_fields:  # Only a plug-in's stage has a name of its own.
            return PluginStage
        annotation = section.model_fields[name].annotation
        section = (get_args(annotation) or (annotation,))[0]  # `X | None` or `X`.
    return section
