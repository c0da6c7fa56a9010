"""The one training loop, which every stage runs on."""

import logging
import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp

from memfold_jax.errors import InputError, Preempted
from memfold_jax.runs.checkpoints import Saving, begin_saving, load_checkpoint
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runs.metrics import MetricsLog
from memfold_jax.runtime.devices import jit
from memfold_jax.runtime.preemption import stop_requested
from memfold_jax.runtime.progress import progress
from memfold_jax.runtime.sharding import shard
from memfold_jax.training.monitor import monitoring
from memfold_jax.training.stage import Trainable
from memfold_jax.training.stepper import Stepper
from memfold_jax.training.update import TrainState

# From the trained weights to the arrays and notes by which a checkpoint loads as a whole model.
WholeModel = Callable[[Trainable], tuple[dict[str, Any], dict[str, Any]]]

_FEWEST_KEPT = 2  # While the stage trains, in case the newest is damaged.

_log = logging.getLogger(__name__)


def run_stage(
    stepper: Stepper,
    folder: RunFolder,
    whole_model: WholeModel = lambda trainable: ({}, {}),
    report: Callable[[dict[str, Any]], None] = lambda line: None,
) -> Trainable:
    """Trains from the stage's newest checkpoint, if any, and returns the weights that it passes on."""
    name, recipe, mesh = stepper.name, stepper.recipe, stepper.mesh
    total, per_epoch = stepper.total, stepper.pipeline.steps_per_epoch
    selecting = getattr(recipe.stages.chosen()[name], "select", "last") == "validation"
    every = getattr(recipe.stages.chosen()[name], "validate_every", None)
    scores: dict[str, float] | None = None

    def is_due(step: int) -> bool:
        # Validating after the first epoch also leaves nothing to compile in later ones.
        return step == per_epoch or (selecting and step % per_epoch == 0) or bool(every and step % every == 0)

    with jax.set_mesh(mesh), _StageCheckpointer(stepper, folder, selecting, whole_model) as at:
        log = MetricsLog(folder, name, at.step, tensorboard=recipe.monitor.tensorboard)
        begins_validated = not at.step and (every or stepper.stage.teacher_accuracy)
        initial = stepper.validate(at.state.trainable) if begins_validated else {}
        _report_lead(initial, name)
        with (
            monitoring(name, recipe.monitor, folder, mesh) as monitor,
            progress(label=f"Training {name}", total=total, initial=at.step) as bar,
        ):
            for draws, batch in monitor.timed(stepper.pipeline.batches(at.step, total)):
                at.step += 1
                at.state, metrics = stepper.step(at.state, at.step, draws, batch)
                _require_finite(metrics, name, at.step)
                metrics |= monitor.speed(metrics)
                if is_due(at.step) or at.step == total:
                    metrics |= (scores := stepper.validate(at.state.trainable))
                    _require_finite(scores, name, at.step)
                    if is_due(at.step):
                        at.offer(scores)
                if at.step == 1:
                    metrics |= {f"initial_{key}": score for key, score in initial.items()}
                metrics |= monitor.compilations()
                log.add(at.step, metrics)
                report({"stage": name, "step": at.step, **metrics})
                if at.step == total:
                    _require_finite(stepper.try_out(at.state.trainable), name, at.step)
                stopping = stop_requested() and at.step < total
                regular = at.step % recipe.checkpoint_every == 0
                if stopping or (regular if at.step < total else recipe.keep_checkpoints):
                    log.secure()
                    at.begin_saving()
                    if stopping:
                        _log.info("Saving update %d of the stage %s.", at.step, name)
                        raise Preempted
                bar.set_postfix({key: metrics[key] for key in ("loss", "reward") if key in metrics}, False)
                bar.update()
        log.secure()
        # After the last save, since a longer stage would not have validated here.
        if selecting and not is_due(total):
            at.offer(stepper.validate(at.state.trainable) if scores is None else scores)
    return at.state.trainable if at.best is None else at.best


def _report_lead(scores: dict[str, float], stage: str) -> None:
    if "teacher_lead" not in scores:
        return
    found = "The teacher validates at {teacher_accuracy:.3f}, and its student at {validation_accuracy:.3f}."
    if scores["teacher_lead"] > 0:
        _log.info(found.format(**scores))
    else:
        _log.warning(
            "%s The teacher has no lead, so it may do harm in the stage %s. Train it for longer, with "
            "stages.teacher, or set the weights of its terms to 0.",
            found.format(**scores),
            stage,
        )


def _require_finite(metrics: dict[str, float], stage: str, step: int) -> None:
    if not all(map(math.isfinite, metrics.values())):
        raise InputError(
            f"Update {step} of the stage {stage} gave a loss or gradient that is not finite, and was not "
            f"saved. Lower stages.{stage}.learning_rate, and train into a new folder."
        )


class _StageCheckpointer:
    """Where a stage stands: all that its checkpoints hold. Leaving the context waits for the last save."""

    def __init__(self, stepper: Stepper, folder: RunFolder, selecting: bool, whole_model: WholeModel) -> None:
        self._whole_model = whole_model
        self._name, self._stepper, self._folder = stepper.name, stepper, folder
        self._saving: Saving | None = None
        self._best_score: float | None = None
        self.state = stepper.start()
        self.best = self._copied_weights() if selecting else None
        steps, unchanged = folder.saved_steps(self._name), stepper.stage.host_state()
        intact = folder.newest_intact([folder.step(self._name, step) for step in steps], self._load)
        self.step = steps[intact - 1] if intact else 0
        if not self.step and steps:  # This host may have loaded a checkpoint that another could not.
            self.state, self._best_score = stepper.start(), None
            self._restore(unchanged)

    def __enter__(self) -> "_StageCheckpointer":
        return self

    def __exit__(self, *_: object) -> None:
        self._finish_saving()

    def offer(self, scores: dict[str, float]) -> None:
        score = scores.get("validation_accuracy", -scores.get("validation_loss", 0))
        if self.best is not None and (self._best_score is None or score >= self._best_score):
            self.best, self._best_score = self._copied_weights(), score

    def begin_saving(self) -> None:
        self._finish_saving()
        kept = self._stepper.recipe.kept_steps
        self._folder.forget_steps(self._name, None if kept is None else max(kept, _FEWEST_KEPT))
        model, notes = self._whole_model(self.state.trainable)
        # The seed and the step are the whole random state, and the whole position in the data.
        notes |= {"stage": self._name, "step": self.step, "seed": self._stepper.seed}
        notes |= {"best_score": self._best_score, "host": self._stepper.stage.host_state()}
        self._saving = begin_saving(self._folder.step(self._name, self.step), model | self._arrays(), **notes)

    def _finish_saving(self) -> None:
        saving, self._saving = self._saving, None
        if saving:
            saving.wait()

    def _arrays(self) -> dict[str, Any]:
        return self.state._asdict() | ({} if self.best is None else {"best": self.best})

    def _load(self, path: Path) -> None:
        saved, notes = load_checkpoint(path, self._arrays())
        self.best, self._best_score = saved.pop("best", None), notes["best_score"]
        self.state = TrainState(**saved)
        self._restore(notes.get("host"))

    def _restore(self, state: str | None) -> None:
        if state is not None:
            self._stepper.stage.restore(state)

    def _copied_weights(self) -> Trainable:
        return shard(_copied(self.state.trainable), self._stepper.mesh)


@jit
def _copied(weights: Trainable) -> Trainable:
    return jax.tree.map(jnp.copy, weights)
