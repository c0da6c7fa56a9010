"""A whole run: each stage in turn, then the evaluation."""

import json
import logging
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from memfold_jax._cache import Cache, digest
from memfold_jax._sharding import place
from memfold_jax._system import System, with_arrays
from memfold_jax.backbone import Adapter
from memfold_jax.data._sources import fingerprint, load_dataset
from memfold_jax.data._splits import shared_users, split_examples
from memfold_jax.evaluation._controls import evaluate_examples
from memfold_jax.evaluation._report import render_report
from memfold_jax.runs._folder import RunFolder, example_key
from memfold_jax.runs._recipe import Recipe
from memfold_jax.training._align import align_stage
from memfold_jax.training._checks import check_lengths, check_splits
from memfold_jax.training._histories import reconstruction_stage, warmup_stage
from memfold_jax.training._loop import run_stage
from memfold_jax.training._on_policy import on_policy_stage
from memfold_jax.training._reader import reader_stage
from memfold_jax.training._reasoning import reasoning_stage
from memfold_jax.training._stage import Material, Stage
from memfold_jax.training._writer import writer_stage

STAGES: dict[str, Callable[[Material, Any], Stage]] = {
    "writer": writer_stage,
    "reconstruction": reconstruction_stage,
    "warmup": warmup_stage,
    "align": align_stage,
    "reasoning": reasoning_stage,
    "reader": reader_stage,
    "on_policy": on_policy_stage,
}
_STATISTICS_SAMPLE = 256

_log = logging.getLogger(__name__)


def train(recipe: Recipe, out: str | Path) -> dict[str, Any]:
    """Trains into the folder, or resumes there, then evaluates. Returns what `results.json` holds."""
    started, folder = time.monotonic(), RunFolder(out)
    folder.require_usable_for(recipe)
    dataset = load_dataset(recipe.data, recipe.synthetic)
    splits = split_examples(dataset, recipe.split)
    check_splits(recipe, splits)
    system = System(recipe)
    check_lengths(system, splits)
    trained_on = set(map(example_key, splits["train"]))
    if recipe.init:
        system.load_run(RunFolder(recipe.init))
        trained_on |= RunFolder(recipe.init).trained_on()
    fingerprints = {"backbone": system.backbone.fingerprint, "data": fingerprint(dataset.examples)}
    material = Material(system, splits["train"], splits["validation"])
    if recipe.writer.targets.file is not None:
        fingerprints["targets"] = digest(*(each.to_json() for each in material.targets))
    if recipe.stages.writer and recipe.writer.targets.source == "extractive":
        _log.warning("The writer will learn from extractive targets. The paper's came from a large model.")
    with folder.locked():
        folder.record(recipe, fingerprints)
        folder.record_trained_on(trained_on)
        system.use_cache(Cache(Path(recipe.cache).expanduser() if recipe.cache else folder.cache_file))
        _run_stages(material, folder)
        evaluation = evaluate_examples(
            system, splits["test"], dataset.examples, data=recipe.data, split="test", trained_on=trained_on
        )
        evaluation.results["users_also_in_training"] = len(shared_users(splits))
        evaluation.results["seconds"] = round(time.monotonic() - started, 1)
        lines = (json.dumps(each, ensure_ascii=False) + "\n" for each in evaluation.predictions)
        folder.write("predictions.jsonl", "".join(lines))
        folder.write("report.html", render_report(evaluation))
        folder.write("results.json", json.dumps(evaluation.results, indent=2) + "\n")
    return evaluation.results


def _run_stages(material: Material, folder: RunFolder) -> None:
    system, recipe = material.system, material.system.recipe
    chosen = recipe.stages.chosen()
    finished = max(
        (place for place, name in enumerate(chosen, 1) if folder.weights(name).is_dir()), default=0
    )
    if finished:
        system.load(folder.weights(list(chosen)[finished - 1]))
    elif not recipe.init:
        system.initialize()
        if recipe.compressor.standardize:
            _measure_features(material)
    for number, (name, settings) in list(enumerate(chosen.items(), 1))[finished:]:
        _log.info("Stage %d of %d: %s", number, len(chosen), name)
        stage = STAGES[name](material, settings)
        trained = run_stage(name, stage, recipe, folder, system.mesh)
        system.compressor = with_arrays(system.compressor, trained.get("compressor", {}))
        if "adapter" in trained and stage.keeps_adapter:
            policy = Adapter(trained["adapter"], recipe.lora)
            teacher = system.adapters["policy"] if name == "on_policy" else policy
            system.adapters = {"policy": policy, "teacher": teacher}
        system.save(folder.weights(name))
        folder.forget_steps(name, keep=0)


def _measure_features(material: Material) -> None:
    """Sets the mean and spread by which the compressor standardises the encoder's features."""
    system = material.system
    encoded = system.encoder.encode([memory.to_json() for memory in material.targets])
    sample = [each.array() for each in encoded[:: max(1, len(encoded) // _STATISTICS_SAMPLE)]]
    # The first token is an attention sink, whose huge state would swamp the rest.
    states = np.concatenate([each[1:] if len(each) > 1 else each for each in sample], dtype=np.float32)
    statistics: Any = {"feature_mean": states.mean(axis=0), "feature_std": states.std(axis=0) + 1e-4}
    system.compressor = with_arrays(system.compressor, place(statistics, system.mesh))
