"""What a stage is: data, a loss and the parameters that it trains."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import jax.numpy as jnp
from jaxtyping import Array, Float, PRNGKeyArray

from memfold_jax.backbone import Adapter, Backbone, Prompt, response_logprobs
from memfold_jax.data.pipeline import Draw, Rows
from memfold_jax.data.records import Example
from memfold_jax.memory.compressors.base import Features
from memfold_jax.memory.schema import TextMemory, strict_memory
from memfold_jax.memory.writers.records import by_session, session_examples, strict_records
from memfold_jax.memory.writers.targets import EndpointWriter, Strict, read_targets
from memfold_jax.parts import System, questions_of, requests_of
from memfold_jax.runtime.hosts import from_lead
from memfold_jax.text.endpoint import Endpoint

# Float32 arrays in up to two groups: "adapter" (its factors) and "compressor" (by dotted name).
Trainable = dict[str, Any]
DeviceBatch = dict[str, Any]
RowMetrics = dict[str, Float[Array, " B"]]
# (trainable, frozen, batch, dropout key or None) -> "loss" and any other metrics, for each row
Loss = Callable[[Trainable, Any, DeviceBatch, PRNGKeyArray | None], RowMetrics]


@dataclass(frozen=True)
class Stage:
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
    keeps_adapter: bool = True
    after_update: Callable[[Trainable], Trainable] = lambda trainable: trainable
    batch_size: int | None = None  # In rows, where a row holds several of what the settings count.


@dataclass
class StageData:
    """The examples that stages learn from, and their target memories, made on first use."""

    system: System
    train: Sequence[Example]
    validation: Sequence[Example]

    @cached_property
    def targets(self) -> list[TextMemory]:
        return self.targets_of(self.train)

    def targets_of(self, examples: Sequence[Example]) -> list[TextMemory]:
        writer = self.system.recipe.writer
        if writer.targets.source == "extractive":
            return self.system.extract(requests_of(examples))
        if not writer.sessions:
            return self._given_targets(examples, strict_memory)
        sessions = session_examples(examples)
        given = dict(
            zip(
                (each.history for each in sessions),
                self._given_targets(sessions, strict_records),
                strict=True,
            )
        )
        return by_session([each.history for each in examples], lambda own: [given[each] for each in own])

    def _given_targets(self, examples: Sequence[Example], strict: Strict) -> list[TextMemory]:
        settings = self.system.recipe.writer.targets
        if settings.endpoint is None:
            return read_targets(str(settings.file), examples, strict)
        writer = EndpointWriter(Endpoint(settings.endpoint, self.system.cache), settings.prompt, strict)
        # An endpoint may answer each host differently.
        texts = from_lead(lambda: [memory.to_json() for memory in writer.write(requests_of(examples))])
        return [strict(json.loads(text), "a target") for text in texts]

    @cached_property
    def noted(self) -> list[TextMemory]:
        """What the compressor learns on before the writer has: the targets, unless it reads the history."""
        if self.system.recipe.writer.quotes_history:
            return self.system.write(requests_of(self.train))
        return self.targets

    def noted_features(self) -> list[Features]:
        return self.system.features(self.noted, questions_of(self.train))

    def written(self) -> list[TextMemory]:
        """The training examples' memories, by the writer as it is now."""
        writer = self.system.recipe.writer
        quotes_targets = writer.kind in ("extractive", "notes") and writer.targets.source == "extractive"
        if writer.quotes_history or quotes_targets:
            return self.noted
        return self.system.write(requests_of(self.train))


def cross_entropy(
    backbone: Backbone, adapter: Adapter | None, prompt: Prompt, batch: DeviceBatch, key: PRNGKeyArray | None
) -> Float[Array, " B"]:
    """The mean over each row's `target` tokens."""
    logp = response_logprobs(backbone, adapter, prompt, batch["target"][:, None], key)[:, 0]
    real = jnp.arange(logp.shape[1])[None] < batch["target_length"][:, None]
    return -jnp.where(real, logp, 0).sum(axis=1) / jnp.maximum(batch["target_length"], 1)
