"""The one training loop, which every stage runs on."""

import logging
import math
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import jax

from memfold_jax.errors import InputError, Preempted
from memfold_jax.recipes.stage_settings import SelectedStage
from memfold_jax.runs.checkpoints import Saving, begin_saving, load_checkpoint
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runs.metrics import MetricsLog
from memfold_jax.runtime.preemption import stop_requested
from memfold_jax.runtime.progress import progress
from memfold_jax.training.monitor import monitoring
from memfold_jax.training.stage import Trainable
from memfold_jax.training.stepper import Stepper, on_host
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
    setup: Mapping[str, float] | None = None,
) -> Trainable:
    """Trains from the stage's newest checkpoint, if any, and returns the weights that it passes on.

    `setup` is what building the stage took, which is logged with its first update.
    """
    name = stepper.name
    recipe = stepper.recipe
    settings = recipe.stages.chosen()[name]
    selecting = isinstance(settings, SelectedStage) and settings.select == "validation"
    validate_every = settings.validate_every if isinstance(settings, SelectedStage) else None
    scores: dict[str, float] | None = None

    def validates_after(step: int) -> bool:
        ends_epoch = step % stepper.updates_per_epoch == 0
        # Validating after the first epoch also leaves nothing to compile in later ones.
        if ends_epoch and (selecting or step == stepper.updates_per_epoch):
            return True
        return validate_every is not None and step % validate_every == 0

    def saves_after(step: int) -> bool:
        return bool(recipe.keep_checkpoints) if step == stepper.total else step % recipe.checkpoint_every == 0

    with jax.set_mesh(stepper.mesh), _Progress(stepper, folder, selecting, whole_model) as now:
        log = MetricsLog(folder, name, now.step, tensorboard=recipe.monitor.tensorboard)
        initial_scores = {}
        if now.step == 0 and (validate_every or stepper.stage.teacher_accuracy):
            initial_scores = stepper.validate(now.state.trainable)
            _report_lead(initial_scores, name)
        with (
            monitoring(name, recipe.monitor, folder, stepper.mesh) as monitor,
            progress(label=f"Training {name}", total=stepper.total, initial=now.step) as bar,
        ):

            def fetched(step: int, on_devices: dict[str, jax.Array]) -> dict[str, float]:
                metrics = on_host(on_devices)
                _require_finite(metrics, name, step)
                return metrics | monitor.speed(metrics)

            def record(step: int, metrics: dict[str, float]) -> None:
                if step == 1:
                    metrics |= {f"initial_{key}": score for key, score in initial_scores.items()}
                    metrics |= {**(setup or {}), "updates_per_epoch": stepper.updates_per_epoch}
                    metrics["overlapped"] = int(stepper.stage.overlapped)
                metrics |= monitor.compilations()
                log.add(step, metrics)
                report({"stage": name, "step": step, **metrics})
                bar.set_postfix({key: metrics[key] for key in ("loss", "reward") if key in metrics}, False)
                bar.update()

            unlogged = None  # The metrics of the update before, if it was left running.
            for draws, fields in monitor.timed(stepper.batches(now.step)):
                now.step += 1
                is_last = now.step == stepper.total
                now.state, on_devices = stepper.launch(now.state, now.step, draws, fields)
                if unlogged:
                    record(now.step - 1, fetched(now.step - 1, unlogged))
                    unlogged = None
                needs_weights = is_last or validates_after(now.step) or saves_after(now.step)
                if stepper.stage.overlapped and not needs_weights and not stop_requested():
                    unlogged = on_devices
                    continue
                metrics = fetched(now.step, on_devices)
                if validates_after(now.step) or is_last:
                    scores = stepper.validate(now.state.trainable)
                    _require_finite(scores, name, now.step)
                    metrics |= scores
                    if validates_after(now.step):
                        now.offer(scores)
                record(now.step, metrics)
                if is_last:
                    _require_finite(stepper.try_out(now.state.trainable), name, now.step)
                stopping = stop_requested() and not is_last
                if stopping or saves_after(now.step):
                    log.secure()
                    now.begin_saving()
                if stopping:
                    _log.info("Saving update %d of the stage %s.", now.step, name)
                    raise Preempted
        log.secure()
        # After the last save, since a longer stage would not have validated here.
        if selecting and not validates_after(stepper.total):
            now.offer(stepper.validate(now.state.trainable) if scores is None else scores)
    return now.state.trainable if now.best is None else now.best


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


class _Progress:
    """Where a stage stands: all that its checkpoints hold. Leaving the context waits for the last save."""

    def __init__(self, stepper: Stepper, folder: RunFolder, selecting: bool, whole_model: WholeModel) -> None:
        self._whole_model = whole_model
        self._name = stepper.name
        self._stepper = stepper
        self._folder = folder
        self._saving: Saving | None = None
        self._best_score: float | None = None
        self.state = stepper.start()
        self.best = self._copied_weights() if selecting else None
        steps = folder.saved_steps(self._name)
        first_host_state = stepper.stage.host_state()
        intact = folder.newest_intact([folder.step(self._name, step) for step in steps], self._load)
        self.step = steps[intact - 1] if intact else 0
        if not self.step and steps:  # This host may have loaded a checkpoint that another could not.
            self.state = stepper.start()
            self._best_score = None
            self._restore(first_host_state)

    def __enter__(self) -> "_Progress":
        return self

    def __exit__(self, *_: object) -> None:
        self._finish_saving()

    def offer(self, scores: dict[str, float]) -> None:
        score = scores.get("validation_accuracy", -scores.get("validation_loss", 0))
        if self.best is not None and (self._best_score is None or score >= self._best_score):
            self.best = self._copied_weights()
            self._best_score = score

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
        saving = self._saving
        self._saving = None
        if saving:
            saving.wait()

    def _arrays(self) -> dict[str, Any]:
        return self.state.arrays() | ({} if self.best is None else {"best": self.best})

    def _load(self, path: Path) -> None:
        saved, notes = load_checkpoint(path, self._arrays())
        self.best = saved.pop("best", None)
        self._best_score = notes["best_score"]
        self.state = TrainState(**saved)
        self._restore(notes.get("host"))

    def _restore(self, state: str | None) -> None:
        if state is not None:
            self._stepper.stage.restore(state)

    def _copied_weights(self) -> Trainable:
        return self._stepper.copied(self.state.trainable)
