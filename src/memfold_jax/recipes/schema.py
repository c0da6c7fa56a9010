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
    """Gives the largest inputs to expect. `memfold plan` compiles for them, and they cut no input.

    Attributes:
      history_tokens: The longest history, in tokens. It also guides the choice of a mesh.
      sessions_per_history: The most sessions in a history, for the session variant.
      questions_per_history: The most questions on one history.
      question_tokens: The longest question, in tokens.
      option_tokens: The longest option, in tokens.
      memory_tokens: The longest memory in tokens, which in the session variant is one session's. If unset, it
        is nearly `writer.max_tokens`.
      train_examples: The number of training questions, for the plan's hours.
      validation_examples: The number of validation questions.
      test_examples: The number of test questions.
    """

    history_tokens: PositiveInt = 2048
    sessions_per_history: PositiveInt = 1
    questions_per_history: PositiveInt = 16
    question_tokens: PositiveInt = 128
    option_tokens: PositiveInt = 128
    memory_tokens: PositiveInt | None = None
    train_examples: PositiveInt = 489
    validation_examples: NonNegativeInt = 50
    test_examples: PositiveInt = 50


class MonitorSettings(Settings):
    """Sets what is logged, and where.

    Attributes:
      tensorboard: Whether the metrics are also written for TensorBoard, in the run's folder.
      profile: A stage whose second to fourth updates are traced into the TensorBoard folder.
      peak_flops: One device's peak in FLOPs a second, for `mfu`. If unset, it is the maker's bfloat16 figure
        for TPUs, A100, H100 and H200, and otherwise that of a measured matrix product.
      wandb: A project at Weights & Biases, which gets the metrics, the scores and the shareable recipe.
      mlflow: An MLflow experiment that gets the same, on the server that `MLFLOW_TRACKING_URI` names.
    """

    tensorboard: bool = True
    profile: str | None = None
    peak_flops: PositiveFloat | None = None
    wandb: str | None = Field(None, min_length=1)
    mlflow: str | None = Field(None, min_length=1)


class Recipe(Settings):
    """Holds every setting of a run. The defaults are the paper's.

    The settings from `mesh` on say how the work is carried out, and change results only by rounding. They may
    differ when a run resumes, and so may `evaluation`, a stage's `microbatches` and `teacher_cache_gib`, and
    an endpoint's key, timeout, retries, backoff and concurrency.

    Attributes:
      backbone: The frozen language model: a name on the hub, a folder, or `tiny`, a small random one.
      data: The data set, such as `jsonl:examples.jsonl` or `synthetic`.
      dtype: The precision of the backbone and of the matrix products. Trained weights are always float32.
      yarn: Stretches the backbone's window, as `rope_scaling` in its config would.
      template_date: The day that a chat template which states the date takes for today.
      seed: Seeds the initial weights, the order of examples, dropout and sampling. Generated data and splits
        have their own seeds.
      init: A run whose weights this one starts from. It must have the same backbone, `lora`, `encoder` and
        `compressor`.
      init_checkpoint: The checkpoint of `init` to start from, as `STAGE` or `STAGE/STEP`, if not its last.
      mix: Further data sets to train on.
      split: How the data is divided for training, validation and testing.
      synthetic: The size and form of the data set `synthetic`.
      history_filter: A plug-in that decides what is kept of each history before the writer reads it.
      lora: The adapter that writes and reads.
      encoder: How the backbone turns a memory's text into states.
      compressor: The network that folds a memory into soft vectors.
      fold: A plug-in that makes the soft vectors in place of `compressor`, as those of the baselines and the
        session variant do.
      writer: What writes the memory of a history for a question.
      reader: What the reader is given, and the form of its answer.
      prompts: The wording of each role's prompt.
      stages: The training stages to run.
      evaluation: How the run is scored.
      buckets: The most shapes, and so compilations, that a training step may have. More waste less on
        padding.
      mesh: How the work is divided among the devices.
      kernels: Which form of the attention kernels runs.
      remat: Whether each block is recomputed in the backward pass, which saves memory.
      inference_batch_size: How many rows are written, encoded or answered at once.
      checkpoint_every: The number of updates between saved steps.
      keep_checkpoints: How many of a stage's newest steps stay once it ends, or `all`. With 0 the stage
        cannot be made longer. If it is left out, a run that resumes keeps its own value.
      cache: A file for encoder states, written memories and endpoint replies, which several runs may share.
        If unset, it is in the run's folder.
      sizes: The largest inputs that `memfold plan` should expect.
      monitor: The logs, the trackers and the profiler.
    """

    backbone: str = Field(min_length=1)
    data: str = Field(min_length=1)
    dtype: Literal["float32", "bfloat16"] = "bfloat16"
    yarn: YarnSettings | None = None
    template_date: str = DEFAULT_DATE
    seed: int = Field(42, ge=0, lt=2**31 - 1)
    init: str | None = None
    init_checkpoint: str | None = None
    mix: tuple[MixedData, ...] = ()
    split: SplitSettings = SplitSettings()
    synthetic: SyntheticSettings = SyntheticSettings()
    history_filter: Plugin | None = None
    lora: LoraSettings = LoraSettings()
    encoder: EncoderSettings = EncoderSettings()
    compressor: CompressorSettings = CompressorSettings()
    fold: Plugin | None = None
    writer: WriterSettings = WriterSettings()
    reader: ReaderSettings = ReaderSettings()
    prompts: Prompts = Prompts()
    stages: Stages
    evaluation: EvaluationSettings = EvaluationSettings()
    buckets: PositiveInt = 4
    mesh: MeshSettings = MeshSettings()
    kernels: KernelSettings = KernelSettings()
    remat: bool = False
    inference_batch_size: PositiveInt = 16
    checkpoint_every: PositiveInt = 50
    keep_checkpoints: NonNegativeInt | Literal["all"] = 1
    cache: str | None = None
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
