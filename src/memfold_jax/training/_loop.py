"""The one training loop, which every stage runs on."""

import math
import time
import zlib
from collections.abc import Callable
from typing import Any

import jax
import numpy as np
from jax.sharding import Mesh
from jaxtyping import Array

from memfold_jax._errors import InputError
from memfold_jax._progress import progress
from memfold_jax._sharding import place, whole_rows
from memfold_jax.data._pipeline import Pipeline, Rows
from memfold_jax.runs._checkpoints import load_checkpoint, save_checkpoint
from memfold_jax.runs._folder import RunFolder
from memfold_jax.runs._recipe import Recipe
from memfold_jax.runs._stage_settings import StageSettings
from memfold_jax.training._stage import Stage, Trainable
from memfold_jax.training._update import Rates, TrainState, make_update, rate_factor, start_state

_CHECKPOINTS_KEPT = 2


def run_stage(name: str, stage: Stage, recipe: Recipe, folder: RunFolder, mesh: Mesh) -> Trainable:
    """Trains from the stage's newest checkpoint, if any, and returns the weights that it passes on.

    Batches and random keys depend only on the seed and the step, so a resumed run repeats an unbroken one.
    """
    settings = recipe.stages.chosen()[name]
    seed = zlib.crc32(f"{recipe.seed} {name}".encode()) >> 2

    def pipeline_of(rows: Rows) -> Pipeline:
        size = min(settings.batch_size, len(rows))
        padded = settings.microbatches * whole_rows(-(-size // settings.microbatches), mesh)
        return Pipeline(rows, batch_size=size, padded_size=padded, buckets=recipe.buckets, seed=seed)

    pipeline = pipeline_of(stage.rows)
    total = settings.updates or settings.epochs * pipeline.steps_per_epoch
    selecting = getattr(settings, "select", "last") == "validation"
    update = make_update(stage.loss, settings, _rates(stage, settings, total, pipeline.steps_per_epoch))
    validate = _validator(stage, pipeline_of(stage.held_out) if stage.held_out else None, settings, mesh)

    with jax.set_mesh(mesh):
        state = place(jax.jit(start_state)(stage.trainable), mesh)
        best, best_score = state.trainable, None

        def snapshot() -> dict[str, Any]:
            return state._asdict() | ({"best": best} if selecting else {})

        start = max(folder.saved_steps(name), default=0)
        if start:
            saved, notes = load_checkpoint(folder.step(name, start), snapshot())
            best, best_score = saved.pop("best", None), notes["best_score"]
            state = TrainState(**saved)
        folder.rewind_metrics(name, start)

        with progress(label=f"Training {name}", total=total, initial=start) as bar:
            for step, (draws, on_host) in enumerate(pipeline.batches(start, total), start + 1):
                began = time.monotonic()
                key, batch = jax.random.fold_in(jax.random.key(seed), step), place(on_host, mesh, "batch")
                if stage.rollout:
                    batch = place(stage.rollout(state.trainable, batch, draws, key), mesh, "batch")
                state, measured = update(state, stage.frozen, batch, key)
                metrics = {metric: float(value) for metric, value in jax.device_get(measured).items()}
                if not all(map(math.isfinite, metrics.values())):
                    raise InputError(
                        f"Update {step} of the stage {name} gave a loss or gradient that is not finite, and "
                        f"was not saved. Lower stages.{name}.learning_rate, and train into a new folder."
                    )
                metrics["seconds"] = round(time.monotonic() - began, 3)
                if step == total or (selecting and step % pipeline.steps_per_epoch == 0):
                    metrics |= (scores := validate(state.trainable))
                    if selecting:
                        score = scores.get("validation_accuracy", -scores.get("validation_loss", 0))
                        if best_score is None or score >= best_score:
                            best, best_score = state.trainable, score
                folder.log({"stage": name, "step": step, **metrics})
                if step % recipe.checkpoint_every == 0 and step < total:
                    save_checkpoint(folder.step(name, step), snapshot(), best_score=best_score)
                    folder.forget_steps(name, keep=_CHECKPOINTS_KEPT)
                bar.set_postfix(
                    {shown: metrics[shown] for shown in ("loss", "reward") if shown in metrics}, False
                )
                bar.update()
    return best if selecting else state.trainable


def _rates(stage: Stage, settings: StageSettings, total: int, steps_per_epoch: int) -> Rates:
    def rates(step: Array) -> dict[str, Array]:
        factor, epoch = rate_factor(settings, step, total), step // steps_per_epoch
        return {
            group: factor * (stage.rates[group](epoch) if group in stage.rates else settings.learning_rate)
            for group in stage.trainable
        }

    return rates


def _validator(
    stage: Stage, held_out: Pipeline | None, settings: StageSettings, mesh: Mesh
) -> Callable[[Trainable], dict[str, float]]:
    loss = jax.jit(stage.loss)

    def validate(trainable: Trainable) -> dict[str, float]:
        scores = {"validation_accuracy": stage.accuracy(trainable)} if stage.accuracy else {}
        if held_out:
            losses, weights = [], []
            for _, batch in held_out.batches(0, held_out.steps_per_epoch):
                weights.append(batch["weight"])
                for part in np.split(np.arange(len(batch["weight"])), settings.microbatches):
                    rows = place({name: array[part] for name, array in batch.items()}, mesh, "batch")
                    losses.append(np.asarray(loss(trainable, stage.frozen, rows, None)["loss"]))
            scores["validation_loss"] = float(
                np.average(np.concatenate(losses), weights=np.concatenate(weights))
            )
        return scores

    return validate
