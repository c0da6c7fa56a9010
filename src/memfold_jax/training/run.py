"""A whole run: each stage in turn, then the evaluation."""

import json
import logging
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import jax
import numpy as np

from memfold_jax.backbone import Adapter
from memfold_jax.data.mixing import mixed_in
from memfold_jax.data.sources import fingerprint, load_dataset
from memfold_jax.data.splits import split_examples
from memfold_jax.evaluation.controls import evaluate_examples
from memfold_jax.evaluation.reporting.run_report import store
from memfold_jax.memory.compressors.perceiver import states_of
from memfold_jax.params import with_arrays
from memfold_jax.parts import System
from memfold_jax.plugins import filtered
from memfold_jax.runs.folder import RunFolder, example_key
from memfold_jax.runs.recipe import Recipe
from memfold_jax.runtime.cache import Cache, digest
from memfold_jax.runtime.hosts import from_lead, is_lead
from memfold_jax.runtime.preemption import deferring, stop_if_requested, watching
from memfold_jax.runtime.sharding import shard
from memfold_jax.training._checks import (
    WRITER_STAGES,
    check_plugins,
    check_splits,
    check_stages,
    check_system,
)
from memfold_jax.training._loop import run_stage
from memfold_jax.training._sharing import shared_stages
from memfold_jax.training.stage import Stage, StageData, Trainable
from memfold_jax.training.stages.align import align_stage
from memfold_jax.training.stages.on_policy import on_policy_stage
from memfold_jax.training.stages.reader import reader_stage
from memfold_jax.training.stages.reasoning import reasoning_stage
from memfold_jax.training.stages.reconstruction import reconstruction_stage, warmup_stage
from memfold_jax.training.stages.sessions import fields_stage, mapper_stage
from memfold_jax.training.stages.writer import writer_stage
from memfold_jax.training.stepper import Stepper

STAGES: dict[str, Callable[[StageData, Any], Stage]] = {
    "writer": writer_stage,
    "reconstruction": reconstruction_stage,
    "warmup": warmup_stage,
    "align": align_stage,
    "reasoning": reasoning_stage,
    "mapper": mapper_stage,
    "fields": fields_stage,
    "reader": reader_stage,
    "on_policy": on_policy_stage,
}
_STATISTICS_SAMPLE = 256

_log = logging.getLogger(__name__)


def train(recipe: Recipe, out: str | Path, *, share_with: Sequence[str | Path] = ()) -> dict[str, Any]:
    """Trains into the folder, or resumes there, then evaluates. Returns what `results.json` holds.

    A new run takes the leading stages that it has in common with any run in `share_with` from there.
    On several hosts, each calls this after `jax.distributed.initialize`.
    SIGTERM saves, then raises `Preempted`.
    """
    with watching():
        return _train(recipe, RunFolder(out), [*map(RunFolder, share_with)])


def _train(recipe: Recipe, folder: RunFolder, others: Sequence[RunFolder]) -> dict[str, Any]:
    started = time.monotonic()
    check_stages(recipe)
    from_lead(lambda: folder.require_usable_for(recipe))
    dataset = filtered(load_dataset(recipe.data, recipe.synthetic), recipe.history_filter)
    splits = split_examples(dataset, recipe.split)
    mixed = [
        filtered(load_dataset(part.data, recipe.synthetic), recipe.history_filter) for part in recipe.mix
    ]
    added = mixed_in(recipe.mix, mixed, [*splits["validation"], *splits["test"]], recipe.split.seed)
    examples, splits["train"] = dataset.examples + added, splits["train"] + added
    folder.require_same_examples(examples)
    check_splits(recipe, splits)
    check_plugins(recipe, splits["train"])
    system = System(recipe)
    _log.info("Devices: %s", ", ".join(f"{size} {axis}" for axis, size in system.mesh.shape.items()))
    check_system(system, splits)
    trained_on = set(map(example_key, splits["train"]))
    if recipe.init:
        system.load_run(RunFolder(recipe.init))
        trained_on |= RunFolder(recipe.init).trained_on()
    fingerprints = {"backbone": system.backbone.fingerprint, "data": fingerprint(examples)}
    material = StageData(system, splits["train"], splits["validation"])
    if recipe.writer.targets.file is not None:
        fingerprints["targets"] = digest(*(each.to_json() for each in material.targets))
    if recipe.stages.writer and not recipe.writer.plugin and recipe.writer.targets.source == "extractive":
        _log.warning("The writer will learn from extractive targets. The paper's came from a large model.")
    with folder.locked():
        folder.record(recipe, fingerprints)
        folder.record_examples(examples)
        folder.record_trained_on(trained_on)
        system.use_cache(_open_cache(recipe, folder))
        if shared := shared_stages(folder, others):
            _take_over(material, folder, *shared)
        _run_stages(material, folder)
        evaluation = evaluate_examples(
            system, splits["test"], dataset, data=recipe.data, split="test", trained_on=trained_on
        )
        evaluation.results["seconds"] = round(time.monotonic() - started, 1)
        store(folder, evaluation)
    return evaluation.results


def _run_stages(material: StageData, folder: RunFolder) -> None:
    system, recipe = material.system, material.system.recipe
    names = list(recipe.stages.chosen())
    saved = [name for name in names if folder.has_finished(name)]
    intact = folder.newest_intact([folder.weights(name) for name in saved], system.load)
    finished = names.index(saved[intact - 1]) + 1 if intact else 0
    for name in names[:finished] + names[finished + 1 :]:
        folder.forget_steps(name, keep=0)
    if not finished:
        _start_weights(material)
    if not names:
        system.save(folder.weights(recipe.last_stage))
    for number, name in list(enumerate(names, 1))[finished:]:
        _log.info("Stage %d of %d: %s", number, len(names), name)
        plugin, settings = system.writer_plugin, recipe.stages.chosen()[name]
        stage = (
            plugin.stage(name, material, settings)
            if plugin and name in WRITER_STAGES
            else STAGES[name](material, settings)
        )
        stepper = Stepper(name, stage, recipe, system.mesh, system.backbone.config)
        with deferring():
            _pass_on(system, name, stage, run_stage(stepper, folder))
            system.save(folder.weights(name))
            folder.forget_steps(name, keep=0)
        stop_if_requested()
    for name, text in (system.writer_plugin.files() if system.writer_plugin else {}).items():
        folder.write(name, text)


def _take_over(material: StageData, folder: RunFolder, other: RunFolder, names: Sequence[str]) -> None:
    """Saves the other run's weights after these stages, and its log of them, as this run's own."""
    _log.info("Taking the stages %s from %s.", ", ".join(names), other.path)
    system, theirs = material.system, material.system.beside(other.read()[0])
    theirs.load(other.weights(names[-1]))
    if list(names) == ["writer"]:  # It leaves the compressor as it began, which may have another shape here.
        _start_weights(material)
    else:
        system.compressor = theirs.compressor
    system.adapters = theirs.adapters
    system.restore_writer(theirs.writer_state())
    lines = [json.dumps(line) + "\n" for line in from_lead(other.metrics) if line["stage"] in names]
    folder.write(folder.metrics_file.name, "".join(lines))
    system.save(folder.weights(names[-1]))


def _start_weights(material: StageData) -> None:
    system, recipe = material.system, material.system.recipe
    if recipe.init:
        system.load_run(RunFolder(recipe.init))
        return
    system.initialize()
    if recipe.compressor.standardize and system.most_vectors:
        _measure_features(material)


def _pass_on(system: System, name: str, stage: Stage, trained: Trainable) -> None:
    """Gives the system what a stage has trained."""
    system.compressor = with_arrays(system.compressor, trained.get("compressor", {}))
    if "adapter" in trained and stage.keeps_adapter:
        policy = Adapter(trained["adapter"], system.recipe.lora)
        teacher = system.adapters["policy"] if name == "on_policy" else policy
        system.adapters = {"policy": policy, "teacher": teacher}


def _open_cache(recipe: Recipe, folder: RunFolder) -> Cache:
    """Each host has its own file, since SQLite cannot be shared over a network."""
    file = Path(recipe.cache).expanduser() if recipe.cache else folder.cache_file
    return Cache(file if is_lead() else file.with_suffix(f".host{jax.process_index()}{file.suffix}"))


def _measure_features(material: StageData) -> None:
    """Sets the mean and spread by which the compressor standardises the encoder's features."""
    system = material.system
    encoded = states_of(material.noted_features())
    sample = [np.asarray(each) for each in encoded[:: max(1, len(encoded) // _STATISTICS_SAMPLE)]]
    # The first token is an attention sink, whose huge state would swamp the rest.
    states = np.concatenate([each[1:] if len(each) > 1 else each for each in sample], dtype=np.float32)
    statistics: Any = {"feature_mean": states.mean(axis=0), "feature_std": states.std(axis=0) + 1e-4}
    system.compressor = with_arrays(system.compressor, shard(statistics, system.mesh))
