"""A whole run: each stage in turn, then the evaluation."""

import dataclasses
import logging
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from memfold_jax.compressor.arrays import with_arrays
from memfold_jax.compressor.perceiver import states_of
from memfold_jax.errors import InputError
from memfold_jax.evaluation.controls import evaluate_examples
from memfold_jax.evaluation.reporting.run_report import store
from memfold_jax.method import Params
from memfold_jax.recipes.base import load_base
from memfold_jax.recipes.parts import Parts, build_parts
from memfold_jax.recipes.schema import Recipe
from memfold_jax.runs.changes import Change, checked_change, reopen
from memfold_jax.runs.folder import INHERITED_TEACHER, RunFolder, example_key
from memfold_jax.runs.published import open_run
from memfold_jax.runs.saved_models import has_trained_teacher
from memfold_jax.runs.trackers import Callback, require_trackers, tracking
from memfold_jax.runs.weights import load_weights, save_weights, starting_params, stored_model, weights_of_run
from memfold_jax.runtime.preemption import deferring, stop_if_requested, watching
from memfold_jax.runtime.sharding import shard
from memfold_jax.training.checks import Splits, check_parts
from memfold_jax.training.loop import run_stage
from memfold_jax.training.monitor import measuring_setup
from memfold_jax.training.preparation import checked_data
from memfold_jax.training.reuse import data_fingerprints, record_scored, shared_stages, source_fingerprints
from memfold_jax.training.stage import Stage, StagePlugin, Trainable
from memfold_jax.training.stage_data import StageData
from memfold_jax.training.stages.align import align_stage
from memfold_jax.training.stages.choice import choice_stage
from memfold_jax.training.stages.on_policy import on_policy_stage
from memfold_jax.training.stages.reader import reader_stage
from memfold_jax.training.stages.reasoning import reasoning_stage
from memfold_jax.training.stages.reconstruction import reconstruction_stage
from memfold_jax.training.stages.scorer import scorer_stage
from memfold_jax.training.stages.sessions import fields_stage, mapper_stage
from memfold_jax.training.stages.teacher import teacher_stage
from memfold_jax.training.stages.warmup import warmup_stage
from memfold_jax.training.stages.writer import writer_stage
from memfold_jax.training.stepper import Stepper

STAGES: dict[str, Callable[[StageData, Any], Stage]] = {
    "writer": writer_stage,
    "reconstruction": reconstruction_stage,
    "warmup": warmup_stage,
    "align": align_stage,
    "scorer": scorer_stage,
    "reasoning": reasoning_stage,
    "mapper": mapper_stage,
    "fields": fields_stage,
    "teacher": teacher_stage,
    "reader": reader_stage,
    "choice": choice_stage,
    "on_policy": on_policy_stage,
}
_WRITER_STAGES = ("writer", "writer_policy")
_STATISTICS_SAMPLE = 256

_log = logging.getLogger(__name__)


def train(
    recipe: Recipe,
    out: str | Path,
    *,
    share_with: Sequence[str | Path] = (),
    callback: Callback | None = None,
) -> dict[str, Any]:
    """Trains a recipe, or resumes it, and then evaluates on the test split.

    On several hosts, each calls this after `jax.distributed.initialize`.

    Each update's line in `metrics.jsonl` has its `stage`, `step`, `loss` and terms, `gradient_norm` and
    `learning_rate`. Where they apply, it also has these fields:

    - `validation_accuracy` and `teacher_accuracy` are the student's score and the teacher's, and
      `teacher_lead` is the second minus the first. The prefix `initial_` means before training.
    - `reward` is the samples' mean reward, and `entropy` the student's entropy in nats.
    - `flat_groups` is the share of questions whose samples all earn the same reward.
    - `gate_mean` and `gate_spread` are the gate's mean and deviation. With little spread, the gated loss only
      sharpens the student.
    - `ratio` is GRPO's mean ratio, and `clip_fraction` the share of tokens beyond its clip.
    - `seconds`, `input_wait` and `host_seconds` are the update's time, its wait for data, and the host's own
      work.
    - `tokens` and `tokens_per_second` count real tokens. `flops` counts model FLOPs, and `mfu` is their share
      of the devices' peak. Padding, recomputation, adapters and compressors other than the Perceiver do not
      count.
    - `compilations` and `other_compilations` are running totals for the update and for other programs, and
      `compile_seconds` is their time. None should grow after the first epoch.

    Args:
      recipe: Every setting. A run can be given more updates, and other settings for stages not yet begun.
      out: The run's folder.
      share_with: Runs from which a new one takes the leading stages that it has in common with them.
      callback: Gets each update's line of `metrics.jsonl`, on the lead host. If it raises, training goes on.

    Returns:
      What `results.json` holds.

    Raises:
      Preempted: On SIGTERM, once the progress is saved.
    """
    if isinstance(share_with, str | Path):
        raise InputError("share_with is one folder. Give a list of run folders.")
    with watching():
        return _train(recipe, RunFolder(out), [RunFolder(run) for run in share_with], callback)


def _train(
    recipe: Recipe, folder: RunFolder, others: Sequence[RunFolder], callback: Callback | None
) -> dict[str, Any]:
    started = time.monotonic()
    folder.on_lead(lambda: checked_change(folder, recipe))
    recipe = _keeping_as_before(recipe, folder)
    require_trackers(recipe.monitor, callback)
    init = open_run(recipe.init, allow_plugins=True) if recipe.init else None  # Its recipe is only compared.
    fingerprints = source_fingerprints(recipe)
    if init and has_trained_teacher(init, recipe.init_checkpoint):
        fingerprints |= INHERITED_TEACHER
    data = checked_data(recipe, folder)
    splits = data.splits
    revision = folder.backbone_revision(recipe.backbone)
    if init and not revision:
        revision = init.backbone_revision(recipe.backbone)
    parts = build_parts(recipe, load_base(recipe, revision))
    _log.info("Devices: %s", ", ".join(f"{size} {axis}" for axis, size in parts.mesh.shape.items()))
    check_parts(parts, splits)
    trained_on = set(map(example_key, splits["train"]))
    if init:
        weights_of_run(init, parts, recipe.init_checkpoint)
        trained_on |= init.trained_on()
    fingerprints = {"backbone": parts.backbone.fingerprint} | data_fingerprints(recipe, data) | fingerprints
    with folder.locked():
        _record(folder, parts, fingerprints)
        folder.record_examples(data.examples)
        folder.record_trained_on(trained_on)
        parts = parts.with_cache(folder.open_cache(Path(recipe.cache).expanduser() if recipe.cache else None))
        if shared := shared_stages(folder, others):
            _take_over(parts, splits, init, folder, *shared)
        with tracking(recipe, folder, callback) as tracker:
            params = _run_stages(parts, splits, init, folder, tracker.add)
            evaluation = evaluate_examples(
                parts,
                params,
                splits["test"],
                data.dataset,
                data=recipe.data,
                split="test",
                trained_on=trained_on,
            )
            evaluation.results["seconds"] = round(time.monotonic() - started, 1)
            store(folder, evaluation)
            record_scored(folder, data)
            tracker.add_results(evaluation.results)
    return evaluation.results


def build_stage(name: str, data: StageData) -> Stage:
    stages = data.parts.recipe.stages
    settings = stages.chosen()[name]
    if plugin := stages.plugins().get(name):
        stage = plugin.build(StagePlugin)(data, settings)
        if not isinstance(stage, Stage):
            raise InputError(f"{plugin.use} must give a Stage, not {type(stage).__name__}.")
        return stage
    writers_own = data.parts.writer.stage(name, data, settings) if name in _WRITER_STAGES else None
    return writers_own or STAGES[name](data, settings)


def _keeping_as_before(recipe: Recipe, folder: RunFolder) -> Recipe:
    """Keeps the run's `keep_checkpoints` unless one is given, so that leaving it out deletes nothing."""
    if "keep_checkpoints" in recipe.model_fields_set or not folder.on_lead(folder.recipe_file.is_file):
        return recipe
    return recipe.model_copy(update={"keep_checkpoints": folder.read()[0].keep_checkpoints})


def _record(folder: RunFolder, parts: Parts, fingerprints: dict[str, str]) -> None:
    """Makes the recipe the run's own. It looks at the folder again, since it is locked only now."""
    recipe = parts.recipe
    revision = parts.base.revision
    found = folder.on_lead(lambda: checked_change(folder, recipe))
    if not found:
        folder.record(recipe, fingerprints, revision=revision)
        return
    change = Change(*found)
    folder.require_fingerprints(fingerprints)
    finished_at = reopen(folder, change, parts.mesh)
    rescheduled = change.resized if change.rescheduled else None
    folder.record(recipe, fingerprints, rescheduled=rescheduled, finished_at=finished_at, revision=revision)


def _run_stages(
    parts: Parts, splits: Splits, init: RunFolder | None, folder: RunFolder, report: Callback
) -> Params:
    """Trains the stages that the folder lacks, and returns the final weights."""
    recipe = parts.recipe
    loaded: dict[Path, Params] = {}
    names = list(recipe.stages.chosen())
    saved = [name for name in names if folder.has_finished(name)]
    paths = [folder.weights(name) for name in saved]

    def load(path: Path) -> None:
        loaded[path] = load_weights(path, parts)

    intact = folder.newest_intact(paths, load)
    finished = names.index(saved[intact - 1]) + 1 if intact else 0
    for name in names[:finished]:
        folder.forget_steps(name, recipe.kept_steps)
    for name in names[finished + 1 :]:
        folder.forget_steps(name, keep=0)
    if intact:
        data = StageData(parts, loaded[paths[intact - 1]], splits["train"], splits["validation"])
    else:
        data = _starting_data(parts, splits, init)
    data.inherits_teacher = init is not None and has_trained_teacher(init, recipe.init_checkpoint)
    if not names and not folder.has_finished(recipe.last_stage):  # A save deletes what it replaces.
        save_weights(folder.weights(recipe.last_stage), parts, data.params)
    for number, name in enumerate(names[finished:], finished + 1):
        _log.info("Stage %d of %d: %s", number, len(names), name)
        has_teacher = data.inherits_teacher or "teacher" in names[:number]
        data = _trained(name, data, folder, report, keeps_teacher=has_teacher and name != "teacher")
        stop_if_requested()
    for name, text in parts.writer.files().items():
        folder.write(name, text)
    return data.params


def _trained(
    name: str, data: StageData, folder: RunFolder, report: Callback, *, keeps_teacher: bool
) -> StageData:
    """Trains one stage and saves its weights. Returns the next stage's data."""
    parts = data.parts
    with measuring_setup() as setup:
        stage = build_stage(name, data)
        stepper = Stepper(name, stage, parts.recipe, parts.mesh)

    def whole(trainable: Trainable) -> Params:
        params = stage.applied(data.params, trainable)
        return dataclasses.replace(params, teacher=data.params.teacher) if keeps_teacher else params

    with deferring():
        trained = run_stage(stepper, folder, lambda now: stored_model(parts, whole(now)), report, setup)
        params = whole(trained)
        save_weights(folder.weights(name), parts, params)
        folder.forget_steps(name, parts.recipe.kept_steps)
    return data.with_params(params)


def _take_over(
    parts: Parts,
    splits: Splits,
    init: RunFolder | None,
    folder: RunFolder,
    other: RunFolder,
    names: Sequence[str],
) -> None:
    """Saves the other run's weights after each of these stages, and its log of them, as this run's own."""
    _log.info("Taking the stages %s from %s.", ", ".join(names), other.path)
    theirs = parts.beside(other.read()[0])
    folder.write_metrics([line for line in other.on_lead(other.metrics) if line["stage"] in names])
    for name in names:
        if folder.has_finished(name) or not other.has_finished(name):
            continue
        params = load_weights(other.weights(name), theirs)
        if list(names) == ["writer"]:  # It leaves the compressor as it began, which may differ here.
            params = dataclasses.replace(
                params, compressor=_starting_data(parts, splits, init).params.compressor
            )
        save_weights(folder.weights(name), theirs, params)


def _starting_data(parts: Parts, splits: Splits, init: RunFolder | None) -> StageData:
    """Returns the first stage's data, with the weights of `init` or else new ones."""
    recipe = parts.recipe
    params = weights_of_run(init, parts, recipe.init_checkpoint) if init else starting_params(parts)
    data = StageData(parts, params, splits["train"], splits["validation"])
    if init:
        return data
    arrays: dict[str, Any] = parts.compressor.starting_arrays(parts.model)
    if recipe.compressor.standardize and parts.most_vectors:
        arrays |= _feature_statistics(data)
    compressor = with_arrays(params.compressor, shard(arrays, parts.mesh))
    return data.with_params(dataclasses.replace(params, compressor=compressor))


def _feature_statistics(data: StageData) -> dict[str, Any]:
    """Returns the mean and spread by which the compressor standardises the encoder's features."""
    encoded = states_of(data.noted_features())
    sample = [np.asarray(rows) for rows in encoded[:: max(1, len(encoded) // _STATISTICS_SAMPLE)]]
    # The first token is an attention sink, whose huge state would swamp the rest.
    states = np.concatenate([rows[1:] if len(rows) > 1 else rows for rows in sample], dtype=np.float32)
    return {"feature_mean": states.mean(axis=0), "feature_std": states.std(axis=0) + 1e-4}
