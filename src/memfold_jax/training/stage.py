"""What a stage is: data, a loss and the parameters that it trains."""

import copy
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import jax.numpy as jnp
from jaxtyping import Array, Float, PRNGKeyArray

from memfold_jax.backbone import Adapter, Backbone, Prompt
from memfold_jax.backbone.packing import packed_states
from memfold_jax.backbone.prefix import response_states
from memfold_jax.compressor.arrays import with_arrays
from memfold_jax.compressor.base import Features
from memfold_jax.data.pipeline import Draw, Rows
from memfold_jax.data.records import Example
from memfold_jax.memory.schema import TextMemory, strict_memory
from memfold_jax.memory.writers.base import questions_of, requests_of
from memfold_jax.memory.writers.records import by_session, session_examples, strict_records
from memfold_jax.memory.writers.targets import EndpointWriter, Strict, read_targets
from memfold_jax.method import Params
from memfold_jax.recipes.parts import Parts
from memfold_jax.recipes.stage_settings import StageSettings
from memfold_jax.runtime.hosts import from_lead
from memfold_jax.runtime.logprobs import score_tokens
from memfold_jax.settings import Settings
from memfold_jax.text.endpoint import Endpoint

# Float32 arrays in groups: "adapter" and "teacher" (their factors), and "compressor" (by dotted name).
Trainable = dict[str, Any]
DeviceBatch = dict[str, Any]
RowMetrics = dict[str, Float[Array, " B"]]
# (trainable, frozen, batch, dropout key or None) -> "loss" and any other metrics, for each row
Loss = Callable[[Trainable, Any, DeviceBatch, PRNGKeyArray | None], RowMetrics]


@dataclass(frozen=True)
class Stage:
    """Describes one stage to the training loop. Only the first four fields are required."""

    trainable: Trainable
    frozen: Any  # A pytree, passed as an argument so that it never becomes a compile-time constant.
    rows: Rows
    loss: Loss
    # Peak learning rates, by epoch, of groups that do not use the stage's own.
    rates: dict[str, Callable[[Array], Array | float]] = field(default_factory=dict)
    # Adds to the batch what the host must make with the current weights: samples and their rewards.
    rollout: Callable[[Trainable, DeviceBatch, Sequence[Draw], PRNGKeyArray], DeviceBatch] | None = None
    # Give and take what the rollouts change on the host, so that it is saved with the weights.
    host_state: Callable[[], str | None] = lambda: None
    restore: Callable[[str], None] = lambda state: None
    held_out: Rows | None = None  # Their loss is logged, and selects the epoch if there is no `accuracy`.
    accuracy: Callable[[Trainable], float] | None = None
    teacher_accuracy: Callable[[], float] | None = None  # On the same examples. It is called once.
    keeps_adapter: bool = True
    keeps_teacher: bool = False  # If not, the teacher becomes the adapter that the stage trained.
    after_update: Callable[[Trainable], Trainable] = lambda trainable: trainable
    batch_size: int | None = None  # In rows, where a row holds several of what the settings count.
    # If given, the rows may be packed, and so many tokens begin every prompt. The loss uses `target_states`.
    shared_tokens: int | None = None

    def applied(self, params: Params, trained: Trainable) -> Params:
        """Returns the weights with what this stage has trained in their place."""
        compressor = with_arrays(params.compressor, trained.get("compressor", {}))
        if "adapter" not in trained or not self.keeps_adapter:
            teacher = Adapter(trained["teacher"], params.teacher.settings) if "teacher" in trained else None
            return Params(params.policy, teacher or params.teacher, compressor)
        policy = Adapter(trained["adapter"], params.policy.settings)
        return Params(policy, params.policy if self.keeps_teacher else policy, compressor)


@dataclass
class StageData:
    """Holds the frozen parts, the weights as a stage finds them, and the examples that it learns from."""

    parts: Parts
    params: Params
    train: Sequence[Example]
    validation: Sequence[Example]
    inherits_teacher: bool = False  # Whether the run of `init` has a teacher that was trained as one.

    def with_params(self, params: Params) -> "StageData":
        """Returns the next stage's data, which keeps the memories that have been made."""
        later = copy.copy(self)
        later.params = params
        return later

    @cached_property
    def targets(self) -> list[TextMemory]:
        return target_memories(self.parts, self.train)

    @cached_property
    def noted(self) -> list[TextMemory]:
        """Holds what the compressor first learns on: the targets, unless it reads the history."""
        if self.parts.recipe.writer.quotes_history:
            return self.parts.write(self.params, requests_of(self.train))
        return self.targets

    def noted_features(self) -> list[Features]:
        return self.parts.features(self.noted, questions_of(self.train))

    def written(self) -> list[TextMemory]:
        """Returns the training examples' memories, by the writer as it is now."""
        writer = self.parts.recipe.writer
        if writer.quotes_history or (writer.extracts and writer.targets.source == "extractive"):
            return self.noted
        return self.parts.write(self.params, requests_of(self.train))


class StagePlugin(Settings):
    """Builds a user's stage, as each built-in stage's function does. Its fields are the plug-in's options."""

    def __call__(self, data: StageData, settings: StageSettings) -> Stage:
        raise NotImplementedError


def target_memories(parts: Parts, examples: Sequence[Example]) -> list[TextMemory]:
    """Returns the memories that the writer and the compressor first learn on."""
    settings = parts.recipe.writer.targets

    def given(examples: Sequence[Example], strict: Strict) -> list[TextMemory]:
        if settings.endpoint is None:
            return read_targets(str(settings.file), examples, strict)
        writer = EndpointWriter(Endpoint(settings.endpoint, parts.cache), settings.prompt, strict)
        # An endpoint may answer each host differently.
        texts = from_lead(lambda: [memory.to_json() for memory in writer.write(requests_of(examples))])
        return [strict(json.loads(text), "a target") for text in texts]

    if settings.source == "extractive":
        return parts.extractor.write(requests_of(examples))
    if not parts.recipe.writer.sessions:
        return given(examples, strict_memory)
    sessions = session_examples(examples)
    records = dict(
        zip((session.history for session in sessions), given(sessions, strict_records), strict=True)
    )
    return by_session(
        [example.history for example in examples], lambda wanted: [*map(records.__getitem__, wanted)]
    )


def cross_entropy(
    backbone: Backbone, adapter: Adapter | None, prompt: Prompt, batch: DeviceBatch, key: PRNGKeyArray | None
) -> Float[Array, " B"]:
    """Returns the mean over each row's `target` tokens."""
    states = target_states(backbone, adapter, prompt, batch, key)
    return -target_mean(score_tokens(states, backbone.unembedding, batch["target"][:, None]), batch)


def target_states(
    backbone: Backbone, adapter: Adapter | None, prompt: Prompt, batch: DeviceBatch, key: PRNGKeyArray | None
) -> Float[Array, "B 1 T D"]:
    """Returns the state that predicts each `target` token, from packed rows if the batch allows it."""
    if "savings" not in batch:
        return response_states(backbone, adapter, prompt, batch["target"][:, None], key)
    lengths = jnp.where(batch["weight"] > 0, batch["target_length"], 0)
    return packed_states(backbone, adapter, prompt, batch["target"], lengths, batch["savings"], key)


def target_mean(values: Float[Array, "B 1 T"], batch: DeviceBatch) -> Float[Array, " B"]:
    real = jnp.arange(values.shape[-1])[None] < batch["target_length"][:, None]
    return jnp.where(real, values[:, 0], 0).sum(axis=1) / jnp.maximum(batch["target_length"], 1)
