"""A stage made ready to run on a mesh: its batches, its compiled update and its validation."""

import functools
import zlib
from collections.abc import Sequence

import jax
import numpy as np
from jax.sharding import Mesh
from jaxtyping import Array, PRNGKeyArray

from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.data.pipeline import Batch, Draw, Pipeline, Rows
from memfold_jax.recipes.schema import Recipe
from memfold_jax.runtime.devices import jit, to_host
from memfold_jax.runtime.sharding import axis_size, own_rows, shard, shard_own_rows, whole_rows
from memfold_jax.training import saved_activations
from memfold_jax.training.flops import FlopCounter
from memfold_jax.training.packing import Packer
from memfold_jax.training.stage import DeviceBatch, Stage, Trainable
from memfold_jax.training.update import TrainState, make_update, rate_factor, start_state

_start_state = jit(start_state, static_argnames="settings")


class Stepper:
    """Batches and keys depend only on the seed and the step, so a resumed run repeats an unbroken one."""

    def __init__(self, name: str, stage: Stage, recipe: Recipe, mesh: Mesh, config: BackboneConfig) -> None:
        settings = recipe.stages.chosen()[name]
        self.stage, self.mesh, self._buckets = stage, mesh, settings.buckets or recipe.buckets
        self.name, self.recipe = name, recipe
        self.seed = (
            zlib.crc32(f"{recipe.seed if settings.seed is None else settings.seed} {name}".encode()) >> 2
        )
        batch_size = min(stage.batch_size or settings.batch_size, len(stage.rows))
        microbatches = min(settings.microbatches, batch_size)
        self._settings = settings.model_copy(update={"microbatches": microbatches})
        microbatch = -(-batch_size // microbatches)
        self.pipeline = self._pipeline(stage.rows, batch_size, microbatches * whole_rows(microbatch, mesh))
        self.total = settings.updates or settings.epochs * self.pipeline.steps_per_epoch
        self._packer = None
        if stage.shared_tokens is not None and axis_size(mesh, "tokens") == 1:
            shared = 0 if recipe.lora.dropout else stage.shared_tokens  # Each row has its own masks.
            self._packer = Packer(self.pipeline, stage.rows, axis_size(mesh, "batch"), microbatches, shared)
        work = None if name in recipe.stages.plugins() else FlopCounter(name, recipe, config)
        self._update = make_update(stage.loss, self._settings, self._rates, work, stage.after_update)
        self._loss = jit(stage.loss)
        self._last: tuple[DeviceBatch, PRNGKeyArray]
        self._teacher_accuracy = stage.teacher_accuracy and functools.cache(stage.teacher_accuracy)
        self._held_out = None
        if stage.held_out:
            size = min(microbatch, len(stage.held_out))
            self._held_out = self._pipeline(stage.held_out, size, whole_rows(size, mesh))

    def start(self, trainable: Trainable | None = None) -> TrainState:
        """Returns a new optimiser's state, with a copy of these weights or of the stage's own."""
        weights = shard(self.stage.trainable if trainable is None else trainable, self.mesh)
        return shard(_start_state(weights, settings=self._settings), self.mesh)

    def step(
        self, state: TrainState, number: int, draws: Sequence[Draw], on_host: Batch
    ) -> tuple[TrainState, dict[str, float]]:
        """Runs update `number`, counted from 1. It uses up `state`."""
        key = jax.random.fold_in(jax.random.key(self.seed), number)
        batch = shard_own_rows(on_host, self.pipeline.padded_size, self.mesh)
        if self._packer:
            batch |= self._packer.fields(draws)  # type: ignore[arg-type]
        if self.stage.rollout:
            batch = shard(self.stage.rollout(state.trainable, batch, draws, key), self.mesh, "batch")
        if number == self.total:
            self._last = batch, key
        state, metrics = self._update(state, self.stage.frozen, batch, key)
        return state, _on_host(metrics)

    def try_out(self, trainable: Trainable) -> dict[str, float]:
        """Returns the metrics of the last update's batch under the weights that it left, and keeps nothing.

        Each update tests the weights of the one before. This does so for the last, with the same program.
        """
        batch, key = self._last
        del self._last
        metrics = _on_host(self._update(self.start(trainable), self.stage.frozen, batch, key)[1])
        if batch.pop(saved_activations.FIELD, None) is not None:  # They stood in for the forward pass.
            losses = self._loss(trainable, self.stage.frozen, batch, key)["loss"]
            metrics["loss"] = float(to_host(losses).mean())
        return metrics

    def validate(self, trainable: Trainable) -> dict[str, float]:
        stage, held_out = self.stage, self._held_out
        scores = {"validation_accuracy": stage.accuracy(trainable)} if stage.accuracy else {}
        if scores and self._teacher_accuracy:
            scores["teacher_accuracy"] = self._teacher_accuracy()
            scores["teacher_lead"] = scores["teacher_accuracy"] - scores["validation_accuracy"]
        if held_out:
            losses, weights = [], []
            for _, on_host in held_out.batches(0, held_out.steps_per_epoch):
                batch = shard_own_rows(on_host, held_out.padded_size, self.mesh)
                losses.append(to_host(self._loss(trainable, stage.frozen, batch, None)["loss"]))
                weights.append(to_host(batch["weight"]))
            total = np.concatenate(weights).sum()
            scores["validation_loss"] = float(np.concatenate(losses) @ np.concatenate(weights) / (total or 1))
        return scores

    def _pipeline(self, rows: Rows, size: int, padded: int) -> Pipeline:
        local = own_rows(padded, self.mesh)
        return Pipeline(
            rows, batch_size=size, padded_size=padded, buckets=self._buckets, seed=self.seed, own_rows=local
        )

    def _rates(self, step: Array) -> dict[str, Array]:
        stage, settings = self.stage, self._settings
        factor, epoch = rate_factor(settings, step, self.total), step // self.pipeline.steps_per_epoch
        return {
            group: factor * (stage.rates[group](epoch) if group in stage.rates else settings.learning_rate)
            for group in stage.trainable
        }


def _on_host(metrics: dict[str, Array]) -> dict[str, float]:
    return {name: float(to_host(value)) for name, value in metrics.items()}
