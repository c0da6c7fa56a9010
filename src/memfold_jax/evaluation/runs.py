"""Scoring a stored run on any data."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, get_args

from memfold_jax.data.records import SplitName
from memfold_jax.data.sources import load_dataset
from memfold_jax.data.splits import split_examples
from memfold_jax.data.yaml_files import merged
from memfold_jax.errors import InputError
from memfold_jax.evaluation.controls import choose_examples, evaluate_examples
from memfold_jax.evaluation.reporting.run_report import store
from memfold_jax.evaluation.stored import holds_predictions
from memfold_jax.plugins import filtered
from memfold_jax.recipes.schema import Recipe, parse_recipe
from memfold_jax.runs.folder import PREDICTIONS, REPORT, RunFolder, example_key
from memfold_jax.runs.published import open_run
from memfold_jax.runs.saved_models import described, saved_model
from memfold_jax.runs.weights import load_run
from memfold_jax.runtime.cache import Cache
from memfold_jax.runtime.hosts import is_lead

# The sections of a recipe that the trained weights do not depend on for their shapes.
_CHANGEABLE = ("evaluation", "reader", "writer", "prompts", "split", "synthetic", "history_filter")


def evaluate(
    run: str | Path,
    data: str | None = None,
    *,
    split: str | None = None,
    limit: int | None = None,
    batch_size: int | None = None,
    scoring: str | None = None,
    settings: Mapping[str, Any] | None = None,
    out: str | Path | None = None,
    checkpoint: str | None = None,
    allow_plugins: bool = False,
) -> dict[str, Any]:
    """Scores a run with its controls, and leaves its folder as it is.

    Args:
      run: Its folder, or `hf://OWNER/NAME`.
      data: The data set. By default it is the run's own.
      split: `train`, `validation`, `test` or `all`. By default `test`, but `all` for a `jsonl` file that
        assigns no splits and has no example that the run was trained on.
      limit: Scores only so many of the first questions.
      batch_size: How many questions are computed together.
      scoring: `generation`, `likelihood` or `gain`. By default it is the run's.
      settings: Are laid over the run's recipe, as in `{"evaluation": {"option_orders": 5}}`.
      out: A new folder for the results, predictions and report.
      checkpoint: `STAGE` or `STAGE/STEP`. By default it is the final weights.
      allow_plugins: Whether a run from the hub may import the plug-ins that it names.

    Returns:
      What `results.json` holds, and `predictions`: the answers from matched memory, in order.
    """
    if split not in (None, "all", *get_args(SplitName)):
        raise InputError(f"The split is {split!r}. Use train, validation, test or all.")
    folder, destination = open_run(run, allow_plugins=allow_plugins), None if out is None else RunFolder(out)
    name = saved_model(folder, checkpoint).name
    place = next(place for place in described(folder) if place["name"] == name) if checkpoint else None
    options = {"evaluation": _given(limit=limit, scoring=scoring), **_given(inference_batch_size=batch_size)}
    recipe = _changed(folder.read()[0], settings or {}, options)
    if destination is not None:
        destination.on_lead(lambda: _require_unused(destination))
    data = data or recipe.data
    dataset = filtered(load_dataset(data, recipe.synthetic), recipe.history_filter)
    trained_on = folder.trained_on()
    if split is None:
        known = (example.split or example_key(example) in trained_on for example in dataset.examples)
        split = "all" if dataset.format == "jsonl" and not any(known) else "test"
    splits: dict[Any, Any] = {"all": dataset.examples}
    if split != "all":
        given = "split" in (settings or {})
        splits = split_examples(dataset, recipe.split if given else recipe.split.for_other_data(dataset))
    choose_examples(splits[split], recipe.evaluation, f"The {split} split of {data}")
    changes = {name: getattr(recipe, name) for name in (*_CHANGEABLE, "inference_batch_size")}
    parts, params = load_run(folder.path, checkpoint, **changes)
    if destination is not None:
        # Memories and verdicts are slow or paid for, so they outlast an interruption.
        parts = parts.with_cache(destination.open_cache() if is_lead() else Cache(None))
    evaluation = evaluate_examples(
        parts, params, splits[split], dataset, data=data, split=split, trained_on=trained_on
    )
    if place:
        evaluation.results["checkpoint"] = {"run": str(run), **place}
    if destination is not None:
        store(destination, evaluation)
    answers = [prediction["answers"]["matched"][0] for prediction in evaluation.predictions]
    return evaluation.results | {"predictions": answers}


def _given(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def _changed(stored: Recipe, settings: Mapping[str, Any], options: Mapping[str, Any]) -> Recipe:
    if fixed := [name for name in settings if name not in _CHANGEABLE]:
        raise InputError(f"{fixed[0]} cannot change in an evaluation. These can: {', '.join(_CHANGEABLE)}.")
    # A run may come from a stranger, whose recipe must not say where questions and keys are sent.
    values = merged(stored.model_dump(), {"evaluation": {"limit": None, "judge": None}})
    return parse_recipe(merged(merged(values, settings), options), "The options")


def _require_unused(folder: RunFolder) -> None:
    """Refuses a folder that holds more than an interrupted evaluation leaves: cache, predictions, report."""
    names = {entry.name for entry in folder.path.glob("*")}
    others = {name for name in names if not name.startswith((".", folder.cache_file.name))}
    if folder.cache_file.is_file() or holds_predictions(folder):
        others -= {PREDICTIONS, REPORT}
    if folder.path.is_file() or others:
        raise InputError(f"{folder.path} exists and is not empty. Use a new folder as --out.")
