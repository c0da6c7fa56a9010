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
    """Holds what the training loop needs of any stage.

    Attributes:
      learning_rate: The peak learning rate.
      epochs: The number of passes over the training examples, unless `updates` is set. Giving it later than
        `updates` clears that.
      updates: The number of optimiser steps, in place of `epochs`.
      batch_size: The number of examples in an update.
      microbatches: The number of parts in which a batch is computed, to save memory.
      buckets: Replaces the recipe's `buckets` for this stage.
      schedule: Whether the rate stays `constant` after the warm-up, or decays by a `cosine` or `linear`
        curve.
      warmup_share: The share of the updates over which the rate rises to its peak.
      weight_decay: The weight decay of AdamW.
      clip_norm: The global norm to which the gradient is clipped.
      optimizer: A plug-in that replaces AdamW, and with it `weight_decay`.
      seed: Replaces the recipe's `seed` for this stage.
    """

    learning_rate: PositiveFloat
    epochs: PositiveInt = 3
    updates: PositiveInt | None = None
    batch_size: PositiveInt = 4
    microbatches: PositiveInt = 1
    buckets: PositiveInt | None = None
    schedule: Schedule = "constant"
    warmup_share: float = Field(0.0, ge=0, lt=1)
    weight_decay: NonNegativeFloat = 0.01
    clip_norm: PositiveFloat = 1.0
    optimizer: Plugin | None = None
    seed: int | None = Field(None, ge=0, lt=2**31 - 1)


class SelectedStage(StageSettings):
    """Lets a stage pass on its best epoch, by the validation split, instead of its last.

    Attributes:
      select: Whether the stage passes on its best epoch on the `validation` split, or its `last` weights.
      validate_every: Also scores the validation split before the first update and after every so many, for a
        learning curve.
    """

    select: Literal["last", "validation"] = "validation"
    validate_every: PositiveInt | None = None

    @property
    def validates(self) -> bool:
        return self.select == "validation" or self.validate_every is not None


class AnsweringStage(SelectedStage):
    """Chooses the examples whose gold answers are learned. One that the notes lack would teach guessing.

    Attributes:
      min_support: An example is learned from only if its notes hold this share of those keywords of the
        answer that occur in the history. An answer that declines, or has no such keyword, always stays.
        Evaluation is not affected.
      max_answer_tokens: Leaves examples with longer answers out of training, since they would pad every
        batch.
    """

    min_support: float = Field(0.0, ge=0, le=1)
    max_answer_tokens: PositiveInt | None = None


class TaughtStage(SelectedStage):
    """Lets a stage learn from a teacher that reads the notes as text.

    Attributes:
      distill_weight: The weight of KL(teacher, student) over the whole vocabulary.
      teacher_run: A finished run whose writer and teacher serve instead of this run's.
      teacher_reads_rubric: Whether, in training, the teacher reads an example's `hidden.rubric` as the user's
        words, in place of the notes. An example without a rubric keeps its notes.
    """

    distill_weight: NonNegativeFloat = 0.0
    teacher_run: str | None = None
    teacher_reads_rubric: bool = False


class WriterStage(SelectedStage):
    """Trains the adapter to write the target memories.

    Attributes:
      batch_size: The number of questions in an update. A batch has as many histories as hold that many on
        average.
      questions_per_read: The most questions that share one pass over their history, and one dropout mask on
        it. 1 gives the paper's batches.
    """

    learning_rate: PositiveFloat = 1e-5
    batch_size: PositiveInt = 32
    schedule: Schedule = "cosine"
    warmup_share: float = Field(0.05, ge=0, lt=1)
    questions_per_read: PositiveInt = 32


class ReconstructionStage(StageSettings):
    """Trains the compressor so that the bare backbone can write out the target memory from its vectors.

    Attributes:
      source: Whether the compressor reads the `history` or the `memory`.
      separation_weight: The weight of the loss that pushes different contexts' vectors apart.
      held_out_contexts: How many training contexts are set aside for a validation loss.
    """

    learning_rate: PositiveFloat = 3e-4
    updates: PositiveInt | None = 25
    source: Literal["history", "memory"] = "history"
    separation_weight: NonNegativeFloat = 1.0
    held_out_contexts: NonNegativeInt = 4


class WarmupStage(StageSettings):
    """Trains the compressor to push different histories apart, and to hold cuts of one together.

    Attributes:
      batch_size: The number of contexts in an update, or all if there are fewer. Each gives two cuts.
      microbatches: It must be 1, since the loss compares every row with every other.
      held_out_contexts: How many training contexts are set aside for a validation loss.
    """

    learning_rate: PositiveFloat = 1e-4
    updates: PositiveInt | None = 100
    batch_size: PositiveInt = 64
    microbatches: Literal[1] = 1
    held_out_contexts: NonNegativeInt = 4


class AlignStage(StageSettings):
    """Teaches vector k the mean input embedding of the memory's k-th slice. It is not in the paper.

    Attributes:
      rarity_power: A token's weight in that mean is 1 over its share of the memories, raised to this power.
        With 0, common words drown the values.
      target: Whether the vectors learn the embeddings of the `memory` or of the `answer`. The second suits
        the direct variant, whose compressor has to find the answer itself.
    """

    learning_rate: PositiveFloat = 2e-3
    updates: PositiveInt | None = 600
    batch_size: PositiveInt = 8
    schedule: Schedule = "cosine"
    warmup_share: float = Field(0.05, ge=0, lt=1)
    rarity_power: float = Field(1.0, ge=0, le=2)
    target: Literal["memory", "answer"] = "memory"


class ScorerStage(StageSettings):
    """Fits the anchored compressor's scorer to the answers' words and the marked evidence.

    Attributes:
      evidence_weight: The weight of the marked evidence's words in the target, beside 1 for the answer's.
      dropout: The share of the attention features that are hidden from each example.
    """

    learning_rate: PositiveFloat = 3e-3
    epochs: PositiveInt = 4
    batch_size: PositiveInt = 16
    schedule: Schedule = "linear"
    evidence_weight: NonNegativeFloat = 0.1
    dropout: float = Field(0.3, ge=0, lt=1)


class ReasoningStage(StageSettings):
    """Trains the compressor so that its vectors support the reasoning that the memory's text does.

    Attributes:
      learning_rate: The rate of the temporary adapter.
      later_rate_factor: Multiplies the adapter's rate after the first epoch.
      compressor_learning_rate: The compressor's rate.
      ranking_weights: The weight of the loss by which one's own memory must beat another's, in the first
        epoch and after it.
      margins: By how many nats a token it must do so, in the first epoch and after it.
      separation_weight: The weight of the loss that pushes different contexts' vectors apart.
      max_tokens: The longest trace of reasoning that the backbone writes.
      lora: The temporary adapter, which is thrown away when the stage ends.
    """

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
    """Trains the session variant's mapper from a token's state to its input embedding. It is then frozen.

    Attributes:
      batch_size: The number of sessions in an update.
      positions: How many tokens of each session an update learns from.
    """

    learning_rate: PositiveFloat = 1e-4
    updates: PositiveInt | None = 2000
    batch_size: PositiveInt = 8
    positions: PositiveInt = 128


class FieldsStage(StageSettings):
    """Trains the session variant's compressor alone, on questions that ask for one field of a record.

    Attributes:
      ranking_weight: The weight of the loss by which one's own memory must beat another context's.
      margin: By how many nats a token it must do so.
    """

    learning_rate: PositiveFloat = 1e-4
    updates: PositiveInt | None = 400
    ranking_weight: NonNegativeFloat = 0.2
    margin: NonNegativeFloat = 0.5


class TeacherStage(AnsweringStage):
    """Trains the teacher on gold answers. It is not in the paper, whose teacher is the reader itself."""

    learning_rate: PositiveFloat = 1e-5


class ReaderStage(AnsweringStage, TaughtStage):
    """Trains the reader to give the gold answers from soft vectors.

    Attributes:
      learning_rate: The adapter's peak rate.
      compressor_learning_rate: The compressor's peak rate.
      compressor: Which of the compressor's weights learn. `top` is the Perceiver's last layer, output norm
        and projector. Of an anchored compressor with a scorer it is the marks, and of any other compressor it
        is the same as `all`.
      adapter: Whether the adapter learns.
      anchor_weight: The weight of the vectors' distance from those with which the stage began. It must be 0
        for any compressor but the Perceiver.
      ranking_weight: The weight of the loss by which one's own memory must beat another context's.
      margin: By how many nats a token it must do so.
      stop_weight: The weight of the stop token in the cross-entropy. A reply can stop in one way and go on in
        many, so greedy replies tend to stop early. A weight below 1 lengthens them.
    """

    learning_rate: PositiveFloat = 1e-5
    compressor_learning_rate: PositiveFloat = 1e-5
    compressor: CompressorPart = "top"
    adapter: bool = True
    anchor_weight: NonNegativeFloat = 0.1
    ranking_weight: NonNegativeFloat = 0.0
    margin: NonNegativeFloat = 0.5
    stop_weight: PositiveFloat = 1.0


class ChoiceStage(SelectedStage):
    """Trains the adapter on questions with options, for scoring by `gain`. It is not in the paper.

    Attributes:
      temperature: Divides the options' gains, which are in nats, before their softmax.
    """

    learning_rate: PositiveFloat = 1e-4
    temperature: PositiveFloat = 1.0


class WriterPolicyStage(StageSettings):
    """Runs GRPO on a plug-in writer. A group is several memories, each rewarded by the reader's answer."""

    learning_rate: PositiveFloat = 1e-6


class OnPolicyStage(TaughtStage):
    """Trains the reader on answers that it samples itself.

    Attributes:
      objective: `gated` is MemFold's loss. `opsd` and `sdpo` are baselines, whose teacher is given a correct
        reply.
      batch_size: The number of questions in an update.
      examples: Practises on at most so many of the training examples, drawn with `split.seed`. Each is
        prepared before the first update, so a short stage on much data starts sooner with it.
      compressor: Which of the compressor's weights learn from the answers, as in the stage `reader`. The
        student then samples from the vectors as they are at each batch.
      compressor_learning_rate: The compressor's peak rate. If unset, it is the stage's.
      iterations: The number of updates on each sampled batch. All count as `updates`, so an epoch has that
        many times more. Above 1, the student cannot reuse the sampler's forward pass.
      samples: The number of answers sampled for each question, which is the paper's G.
      temperature: The temperature of sampling, and of OPSD's divergence.
      top_p: Only the likeliest tokens that hold this share of the probability are sampled.
      top_k: Only so many of the likeliest tokens are sampled.
      grpo_weight: The weight of the GRPO loss.
      gated_weight: The weight of the gated loss, by which the teacher guides each token.
      kl_weight: The weight of the divergence from the adapter with which the stage began.
      terms: Plug-in losses, which are added to the objective's own.
      clip: How far GRPO's ratio may move from 1 and still have a gradient. With one iteration it never binds.
      beta: The sharpness of the gate.
      average: `response` averages over each answer's tokens and then over the answers, as the paper does.
        `token` averages over all the group's tokens at once, as the authors' code does.
      accuracy_weight: The weight of the reward for a right answer.
      rewards: Plug-in rewards, which are added to that for a right answer.
      teacher_cache_gib: The memory in GiB that each host may spend to keep the teacher's keys and values from
        one epoch to the next.
      redraws: How often a flat group, whose samples all earn the same reward, is sampled again. Each time
        costs as much as sampling the whole batch.
      skip_flat: Whether a group that stays flat is left out of every term, and the mean taken over the rest.
      divergence_clip: In OPSD, the most that one word of the vocabulary may add to the divergence.
      teacher_share: In SDPO, the teacher's share of each token's advantage.
      teacher_rate: In SDPO, the rate at which the teacher's moving average follows the student.
    """

    objective: Literal["gated", "opsd", "sdpo"] = "gated"
    learning_rate: PositiveFloat = 3e-7
    examples: PositiveInt | None = None
    compressor: CompressorPart = "none"
    compressor_learning_rate: PositiveFloat | None = None
    iterations: PositiveInt = 1
    samples: int = Field(8, ge=2)
    temperature: PositiveFloat = 1.0
    top_p: float = Field(0.98, gt=0, le=1)
    top_k: PositiveInt | None = None
    grpo_weight: NonNegativeFloat = GRPO_WEIGHT
    gated_weight: NonNegativeFloat = GATED_WEIGHT
    kl_weight: NonNegativeFloat = 0.0
    terms: tuple[WeightedPlugin, ...] = ()
    clip: PositiveFloat = 0.2
    beta: NonNegativeFloat = 5.0
    average: Literal["response", "token"] = "response"
    accuracy_weight: NonNegativeFloat = 1.0
    rewards: tuple[WeightedPlugin, ...] = ()
    teacher_cache_gib: NonNegativeFloat = 4.0
    redraws: NonNegativeInt = 0
    skip_flat: bool = False
    divergence_clip: PositiveFloat = 0.05
    teacher_share: float = Field(0.1, ge=0, le=1)
    teacher_rate: float = Field(0.05, ge=0, le=1)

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
    """Sets up a user's stage.

    Attributes:
      after: The stage that this one follows. If unset, it follows all the built-in ones.
    """

    learning_rate: PositiveFloat = 1e-5
    after: str | None = None

    __hash__ = Plugin.__hash__


class Stages(Settings):
    """Lists the stages in the order in which they run. One that is left out, or null, is skipped.

    Any other name is a plug-in's stage.

    Attributes:
      writer: Teaches the adapter to write the target memories. It is the paper's stage 1.
      reconstruction: Teaches the compressor vectors from which the memory can be written out. It is stage 2.
      warmup: Teaches the compressor to tell histories apart. It is stage 3.
      align: Starts the Perceiver's vectors near the embeddings of the memory's words.
      scorer: Teaches the anchored compressor which words to keep.
      reasoning: Teaches the compressor vectors that support reasoning. It is stage 4.
      mapper: Trains the session variant's map from states to embeddings.
      fields: Trains the session variant's compressor on the fields of its records.
      teacher: Trains the teacher to answer from the memory as text.
      reader: Teaches the adapter to answer from soft vectors. It is stage 5.
      choice: Teaches the adapter to let its memory raise the right option most.
      writer_policy: Trains a plug-in writer by GRPO, on the reader's answers.
      on_policy: Trains the reader on its own answers, by their rewards and the teacher. It is stage 6.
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
