"""The settings of each training stage. The defaults are the paper's, for PersonaMem-32k."""

import difflib
import re
from collections.abc import Mapping
from typing import Any, Literal, Self

from pydantic import (
    ConfigDict,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    model_validator,
)

from memfold_jax.backbone import LoraSettings
from memfold_jax.method import GATED_WEIGHT, GRPO_WEIGHT
from memfold_jax.settings import Plugin, Settings, WeightedPlugin

Schedule = Literal["constant", "cosine", "linear"]
CompressorPart = Literal["top", "all", "none"]


class StageSettings(Settings):
    """Holds what the training loop needs of any stage. `updates`, if given, replaces `epochs`."""

    learning_rate: PositiveFloat
    epochs: PositiveInt = 3
    updates: PositiveInt | None = None
    batch_size: PositiveInt = 4
    microbatches: PositiveInt = 1
    buckets: PositiveInt | None = None  # For this stage alone, in place of the recipe's.
    schedule: Schedule = "constant"
    warmup_share: float = Field(0.0, ge=0, lt=1)
    weight_decay: NonNegativeFloat = 0.01
    clip_norm: PositiveFloat = 1.0
    optimizer: Plugin | None = None  # In place of AdamW, and so of `weight_decay`.
    seed: int | None = Field(None, ge=0, lt=2**31 - 1)  # For this stage alone, in place of the recipe's.


class SelectedStage(StageSettings):
    """Lets a stage pass on its best epoch, by the validation split, instead of its last."""

    select: Literal["last", "validation"] = "validation"
    validate_every: PositiveInt | None = None  # Updates. For a learning curve, which starts before the first.

    @property
    def validates(self) -> bool:
        return self.select == "validation" or self.validate_every is not None


class AnsweringStage(SelectedStage):
    """Chooses the examples whose gold answers are learned. One that the notes lack would teach guessing."""

    # An example is learned from only if its notes hold this share of the answer's words that its history has,
    min_support: float = Field(0.0, ge=0, le=1)
    max_answer_tokens: PositiveInt | None = None  # and its answer is no longer than this.


class TaughtStage(SelectedStage):
    """Lets a stage learn from a teacher that reads the notes as text."""

    distill_weight: NonNegativeFloat = 0.0  # Of KL(teacher, student), over the whole vocabulary.
    teacher_run: str | None = None  # A finished run, whose writer and teacher serve instead of this one's.
    # In training, it reads an example's `hidden.rubric` as the user's words, in place of the notes.
    teacher_reads_rubric: bool = False


class WriterStage(SelectedStage):
    learning_rate: PositiveFloat = 1e-5
    batch_size: PositiveInt = 32
    schedule: Schedule = "cosine"
    warmup_share: float = Field(0.05, ge=0, lt=1)
    # At most this many share a row and one pass over their history. 1 gives the paper's batches.
    questions_per_read: PositiveInt = 32


class ReconstructionStage(StageSettings):
    learning_rate: PositiveFloat = 3e-4
    updates: PositiveInt | None = 25
    source: Literal["history", "memory"] = "history"  # What the compressor reads.
    separation_weight: NonNegativeFloat = 1.0
    held_out_contexts: NonNegativeInt = 4


class WarmupStage(StageSettings):
    """Sets up the warm-up. A batch has two views of `batch_size` contexts, or of all if there are fewer."""

    learning_rate: PositiveFloat = 1e-4
    updates: PositiveInt | None = 100
    batch_size: PositiveInt = 64
    microbatches: Literal[1] = 1  # The loss compares every row with every other.
    held_out_contexts: NonNegativeInt = 4


class AlignStage(StageSettings):
    """Sets up a warm start that needs no language model. It is not in the paper."""

    learning_rate: PositiveFloat = 2e-3
    updates: PositiveInt | None = 600
    batch_size: PositiveInt = 8
    schedule: Schedule = "cosine"
    warmup_share: float = Field(0.05, ge=0, lt=1)
    rarity_power: float = Field(1.0, ge=0, le=2)  # A token's weight is (1 / its share of memories) ** this.
    target: Literal["memory", "answer"] = "memory"  # Whose embeddings the vectors learn.


class ScorerStage(StageSettings):
    """Fits the anchored compressor's scorer to the answers' words and the marked evidence."""

    learning_rate: PositiveFloat = 3e-3
    epochs: PositiveInt = 4
    batch_size: PositiveInt = 16
    schedule: Schedule = "linear"
    evidence_weight: NonNegativeFloat = 0.1  # Of the evidence's words, beside 1 for the answer's.
    dropout: float = Field(0.3, ge=0, lt=1)


class ReasoningStage(StageSettings):
    """Sets up the reasoning stage. A pair's first value holds in the first epoch, and its second after."""

    learning_rate: PositiveFloat = 1e-4
    later_rate_factor: PositiveFloat = 0.5
    compressor_learning_rate: PositiveFloat = 3e-5
    batch_size: PositiveInt = 1
    ranking_weights: tuple[NonNegativeFloat, NonNegativeFloat] = (0.2, 1.0)
    margins: tuple[NonNegativeFloat, NonNegativeFloat] = (0.05, 0.1)
    separation_weight: NonNegativeFloat = 0.1
    max_tokens: PositiveInt = 256
    lora: LoraSettings = LoraSettings(
        rank=8, alpha=16, dropout=0, targets=("q_proj", "k_proj", "v_proj", "o_proj")
    )


class MapperStage(StageSettings):
    """Sets up the session variant's mapper. A batch is sessions, and `positions` tokens of each."""

    learning_rate: PositiveFloat = 1e-4
    updates: PositiveInt | None = 2000
    batch_size: PositiveInt = 8
    positions: PositiveInt = 128


class FieldsStage(StageSettings):
    """Trains the session variant's compressor alone, on questions that ask for one field of a record."""

    learning_rate: PositiveFloat = 1e-4
    updates: PositiveInt | None = 400
    ranking_weight: NonNegativeFloat = 0.2
    margin: NonNegativeFloat = 0.5


class TeacherStage(AnsweringStage):
    """Trains the teacher on gold answers. It is not in the paper, whose teacher is the reader itself."""

    learning_rate: PositiveFloat = 1e-5


class ReaderStage(AnsweringStage, TaughtStage):
    """Trains the reader. `compressor: top` is the last layer, output norm and projector; of a fold, all."""

    learning_rate: PositiveFloat = 1e-5
    compressor_learning_rate: PositiveFloat = 1e-5
    compressor: CompressorPart = "top"
    adapter: bool = True  # Whether it learns.
    anchor_weight: NonNegativeFloat = 0.1
    # Of the loss by which one's own memory must beat another context's, by the margin.
    ranking_weight: NonNegativeFloat = 0.0
    margin: NonNegativeFloat = 0.5
    # Of the stop token. A reply can stop in one way and go on in many, so greedy ones tend to stop early.
    stop_weight: PositiveFloat = 1.0


class ChoiceStage(SelectedStage):
    """Trains the adapter on questions with options, for scoring by `gain`. It is not in the paper."""

    learning_rate: PositiveFloat = 1e-4
    temperature: PositiveFloat = 1.0  # Divides the options' gains, which are in nats, before their softmax.


class WriterPolicyStage(StageSettings):
    """Runs GRPO on a plug-in writer. A group is several memories, each rewarded by the reader's answer."""

    learning_rate: PositiveFloat = 1e-6


class OnPolicyStage(TaughtStage):
    """Trains on samples, by MemFold's `objective` or a baseline's whose teacher is given a correct reply."""

    objective: Literal["gated", "opsd", "sdpo"] = "gated"
    learning_rate: PositiveFloat = 3e-7
    compressor: CompressorPart = "none"  # Which of its weights learn from the answers.
    compressor_learning_rate: PositiveFloat | None = None  # By default, the stage's own.
    iterations: PositiveInt = 1  # Updates for each sampled batch. They all count as `updates`.
    samples: int = Field(8, ge=2)
    temperature: PositiveFloat = 1.0
    top_p: float = Field(0.98, gt=0, le=1)
    top_k: PositiveInt | None = None
    grpo_weight: NonNegativeFloat = GRPO_WEIGHT
    gated_weight: NonNegativeFloat = GATED_WEIGHT
    kl_weight: NonNegativeFloat = 0.0
    terms: tuple[WeightedPlugin, ...] = ()  # Added to the objective's own.
    clip: PositiveFloat = 0.2  # GRPO's.
    beta: NonNegativeFloat = 5.0
    average: Literal["response", "token"] = "response"
    accuracy_weight: NonNegativeFloat = 1.0
    rewards: tuple[WeightedPlugin, ...] = ()  # Added to the reward for a right answer.
    # Each host may spend this much memory to keep the teacher's keys and values from one epoch to the next.
    teacher_cache_gib: NonNegativeFloat = 4.0
    # A group is flat if its samples all earn the same reward, so that none has an advantage.
    redraws: NonNegativeInt = 0  # How often a flat group is sampled again.
    skip_flat: bool = False  # Whether a group that stays flat is left out of every term.
    divergence_clip: PositiveFloat = 0.05  # OPSD's.
    teacher_share: float = Field(0.1, ge=0, le=1)  # SDPO's, of the advantage.
    teacher_rate: float = Field(0.05, ge=0, le=1)  # At which SDPO's teacher follows the student.

    @property
    def reads_memory(self) -> bool:
        """Tells whether there is a teacher that reads the memory as text."""
        return self.objective == "gated" and bool(self.gated_weight or self.distill_weight or self.terms)

    @model_validator(mode="after")
    def _has_a_teacher(self) -> Self:
        if self.distill_weight and self.objective != "gated":
            raise ValueError(
                f"distill_weight needs the objective gated; {self.objective} has its own teacher"
            )
        return self


class PluginStage(StageSettings, Plugin):
    """Sets up a user's stage. It follows the stage named by `after`, or else all the built-in ones."""

    learning_rate: PositiveFloat = 1e-5
    after: str | None = None

    __hash__ = Plugin.__hash__


class Stages(Settings):
    """Lists the stages in the order in which they run. One that is left out, or null, is skipped.

    Any other name is a plug-in's stage.
    """

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, PluginStage | None]

    writer: WriterStage | None = None
    reconstruction: ReconstructionStage | None = None
    warmup: WarmupStage | None = None
    align: AlignStage | None = None
    scorer: ScorerStage | None = None
    reasoning: ReasoningStage | None = None
    mapper: MapperStage | None = None
    fields: FieldsStage | None = None
    teacher: TeacherStage | None = None
    reader: ReaderStage | None = None
    choice: ChoiceStage | None = None
    writer_policy: WriterPolicyStage | None = None
    on_policy: OnPolicyStage | None = None

    @model_validator(mode="before")
    @classmethod
    def _others_are_plugins(cls, given: Any) -> Any:
        for name in given.keys() - cls.model_fields.keys() if isinstance(given, Mapping) else ():
            value, resembles = given[name], difflib.get_close_matches(str(name).lower(), cls.model_fields)
            is_plugin = isinstance(value, PluginStage) or (isinstance(value, Mapping) and "use" in value)
            if resembles if value is None else not is_plugin:
                fault: Any = {"type": "extra_forbidden", "loc": (name,), "input": value}
                raise ValidationError.from_exception_data(cls.__name__, [fault])
            if not re.fullmatch(r"[a-z][a-z0-9_]*", str(name)) or name in ("untrained", "evaluation"):
                raise ValueError(f"{name!r} cannot name a stage; use a word in lower case")
        return given

    @model_validator(mode="after")
    def _has_an_order(self) -> Self:
        self.chosen()
        return self

    def plugins(self) -> dict[str, PluginStage]:
        return {name: stage for name, stage in self.__pydantic_extra__.items() if stage}

    def chosen(self) -> dict[str, StageSettings]:
        """Returns the stages that run, in order. Plug-ins with the same place go by their names."""
        built_in = [name for name in type(self).model_fields if getattr(self, name)]
        plugins = self.plugins()

        def followers(earlier: str | None) -> list[str]:
            names = sorted(name for name, stage in plugins.items() if stage.after == earlier)
            return [later for name in names for later in (name, *followers(name))]

        order = [later for name in built_in for later in (name, *followers(name))] + followers(None)
        if lost := plugins.keys() - order:
            name = min(lost)
            raise ValueError(
                f"{name}.after is {plugins[name].after!r}, which is no stage that runs before it"
            )
        stages = dict(self)
        return {name: stages[name] for name in order}
