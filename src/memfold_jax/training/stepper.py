"""A stage made ready to run on a mesh: its batches, its compiled update and its validation."""

import functools
import math
import zlib
from collections.abc import Iterator, Sequence

import jax
import jax.numpy as jnp
from jax.sharding import Mesh
from jaxtyping import Array, PRNGKeyArray

from memfold_jax.data.pipeline import Batch as HostFields
from memfold_jax.data.pipeline import Draw, Pipeline, Rows
from memfold_jax.method import RolloutBatch
from memfold_jax.recipes.schema import Recipe
from memfold_jax.runtime.devices import jit, to_host
from memfold_jax.runtime.sharding import axis_size, own_rows, shard, shard_own_rows, whole_rows
from memfold_jax.training.packing import Packer
from memfold_jax.training.stage import Batch, Stage, Trainable, row_weights
from memfold_jax.training.update import TrainState, make_update, rate_factor, start_state

_start_state = jit(start_state, static_argnames="settings")


class Stepper:
    """Batches and keys depend only on the seed and the step, so a resumed run repeats an unbroken one."""

    def __init__(self, name: str, stage: Stage, recipe: Recipe, mesh: Mesh) -> None:
        self.name = name
        self.stage = stage
        self.recipe = recipe
        self.mesh = mesh
        settings = recipe.stages.chosen()[name]
        seed = recipe.seed if settings.seed is None else settings.seed
        self.seed = zlib.crc32(f"{seed} {name}".encode()) >> 2

        batch_size = min(stage.batch_size or settings.batch_size, len(stage.rows))
        microbatches = min(settings.microbatches, batch_size)
        microbatch_size = math.ceil(batch_size / microbatches)
        self._settings = settings.model_copy(update={"microbatches": microbatches})
        padded_size = microbatches * whole_rows(microbatch_size, mesh)
        self.pipeline = self._pipeline(stage.rows, batch_size, padded_size)
        self.updates_per_epoch = self.pipeline.steps_per_epoch * stage.iterations
        self.total = settings.updates or settings.epochs * self.updates_per_epoch

        self._packer = None
        if stage.shared_tokens is not None and axis_size(mesh, "tokens") == 1:
            shared = 0 if recipe.lora.dropout else stage.shared_tokens  # Each row has its own masks.
            self._packer = Packer(self.pipeline, stage.rows, axis_size(mesh, "batch"), microbatches, shared)
        self._held_out = None
        if stage.held_out:
            size = min(microbatch_size, len(stage.held_out))
            self._held_out = self._pipeline(stage.held_out, size, whole_rows(size, mesh))

        self._update = make_update(stage.loss, self._settings, self._rates, stage.work, stage.after_update)
        self._loss = jit(stage.loss)
        self._teacher_accuracy = stage.teacher_accuracy and functools.cache(stage.teacher_accuracy)
        self._batch: Batch = None  # It is kept only while a further update, or `try_out`, needs it.

    def start(self, trainable: Trainable | None = None) -> TrainState:
        """Returns a new optimiser's state, with a copy of these weights or of the stage's own."""
        weights = shard(self.stage.trainable if trainable is None else trainable, self.mesh)
        state = shard(_start_state(weights, settings=self._settings), self.mesh)
        return state._replace(sampler=self.copied(weights)) if self.stage.iterations > 1 else state

    def copied(self, weights: Trainable) -> Trainable:
        """Returns weights that outlast the next update, which takes over the memory of its own."""
        return shard(_copied(weights), self.mesh)

    def batches(self, done: int) -> Iterator[tuple[list[Draw], HostFields]]:
        """Yields the rows of each update after the first `done`."""
        iterations = self.stage.iterations
        first = done // iterations
        batch_count = math.ceil(self.total / iterations)
        for index, drawn in enumerate(self.pipeline.batches(first, batch_count), first):
            start = max(index * iterations, done)
            end = min((index + 1) * iterations, self.total)
            for _ in range(start, end):
                yield drawn

    def step(
        self, state: TrainState, number: int, draws: Sequence[Draw], fields: HostFields
    ) -> tuple[TrainState, dict[str, float]]:
        """Runs update `number`, counted from 1. It uses up `state`."""
        state, metrics = self.launch(state, number, draws, fields)
        return state, on_host(metrics)

    def launch(
        self, state: TrainState, number: int, draws: Sequence[Draw], fields: HostFields
    ) -> tuple[TrainState, dict[str, Array]]:
        """Does as `step`, but returns without waiting for the devices."""
        iteration = (number - 1) % self.stage.iterations
        key = self._key(number)
        if iteration == 0 and state.sampler is not None:
            state = state._replace(sampler=self.copied(state.trainable))
        if iteration == 0 or self._batch is None:
            self._batch = self._drawn_batch(state.sampler or state.trainable, draws, fields, key)
        state, metrics = self._update(state, self.stage.frozen, self._batch, key)
        if iteration == self.stage.iterations - 1 and number != self.total:
            self._batch = None
        return state, metrics

    def try_out(self, trainable: Trainable) -> dict[str, float]:
        """Returns the metrics of the last update's batch under the weights that it left, and keeps nothing.

        Each update tests the weights of the one before. This does so for the last, with the same program.
        """
        batch = self._batch
        self._batch = None
        key = self._key(self.total)
        _, on_devices = self._update(self.start(trainable), self.stage.frozen, batch, key)
        metrics = on_host(on_devices)
        if isinstance(batch, RolloutBatch) and batch.activations is not None:
            # They stood in for the forward pass, which is where weights that have blown up would show.
            loss = self._loss(trainable, self.stage.frozen, batch._replace(activations=None), key)["loss"]
            metrics["loss"] = float(to_host(loss))
        return metrics

    def validate(self, trainable: Trainable) -> dict[str, float]:
        scores = {}
        if self.stage.accuracy:
            scores["validation_accuracy"] = self.stage.accuracy(trainable)
            if self._teacher_accuracy:
                scores["teacher_accuracy"] = self._teacher_accuracy()
                scores["teacher_lead"] = scores["teacher_accuracy"] - scores["validation_accuracy"]
        if self._held_out:
            scores["validation_loss"] = self._mean_loss(trainable, self._held_out)
        return scores

    def _drawn_batch(
        self, trainable: Trainable, draws: Sequence[Draw], fields: HostFields, key: PRNGKeyArray
    ) -> Batch:
        batch = self.stage.batch_of(shard_own_rows(fields, self.pipeline.padded_size, self.mesh))
        if self._packer:
            batch = batch._replace(packing=self._packer.savings(draws))
        if self.stage.rollout:
            batch = shard(self.stage.rollout(trainable, batch, draws, key), self.mesh, "batch")
        return batch

    def _mean_loss(self, trainable: Trainable, pipeline: Pipeline) -> float:
        total_loss = 0.0
        total_weight = 0.0
        for _, fields in pipeline.batches(0, pipeline.steps_per_epoch):
            batch = self.stage.batch_of(shard_own_rows(fields, pipeline.padded_size, self.mesh))
            loss = to_host(self._loss(trainable, self.stage.frozen, batch, None)["loss"])
            weights = to_host(row_weights(batch))
            total_loss += float((loss * weights).sum())
            total_weight += float(weights.sum())
        return total_loss / (total_weight or 1)

    def _key(self, number: int) -> PRNGKeyArray:
        """Returns the key of the batch that this update learns from."""
        return jax.random.fold_in(jax.random.key(self.seed), math.ceil(number / self.stage.iterations))

    def _pipeline(self, rows: Rows, size: int, padded_size: int) -> Pipeline:
        return Pipeline(
            rows,
            batch_size=size,
            padded_size=padded_size,
            buckets=self._settings.buckets or self.recipe.buckets,
            seed=self.seed,
            own_rows=own_rows(padded_size, self.mesh),
        )

    def _rates(self, step: Array) -> dict[str, Array]:
        factor = rate_factor(self._settings, step, self.total)
        epoch = step // self.updates_per_epoch
        peaks = {group: rate(epoch) for group, rate in self.stage.rates.items()}
        return {
            group: factor * peaks.get(group, self._settings.learning_rate) for group in self.stage.trainable
        }


@jit
def _copied(weights: Trainable) -> Trainable:
    return jax.tree.map(jnp.copy, weights)


def on_host(metrics: dict[str, Array]) -> dict[str, float]:
    return {name: float(to_host(value)) for name, value in metrics.items()}
