"""Scoring a stored run on any data."""

import json
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any, NamedTuple, get_args

from memfold_jax.data.records import Dataset, Example, SplitName
from memfold_jax.data.sources import load_dataset
from memfold_jax.data.splits import SplitSettings, split_examples
from memfold_jax.data.yaml_files import merged
from memfold_jax.errors import InputError
from memfold_jax.evaluation.controls import choose_examples, evaluate_examples
from memfold_jax.evaluation.reporting.run_report import store
from memfold_jax.evaluation.stored import holds_predictions, scoring_fingerprint
from memfold_jax.plugins import filtered
from memfold_jax.recipes.schema import Recipe, parse_recipe
from memfold_jax.runs.folder import PREDICTIONS, REPORT, RunFolder, example_key
from memfold_jax.runs.published import open_run
from memfold_jax.runs.saved_models import described, saved_model
from memfold_jax.runs.sharing import require_shared_data
from memfold_jax.runs.weights import load_run
from memfold_jax.runtime.cache import Cache, digest
from memfold_jax.runtime.hosts import is_lead

# The sections of a recipe that the trained weights do not depend on for their shapes.
_CHANGEABLE = ("evaluation", "reader", "writer", "prompts", "split", "synthetic", "history_filter")


class Questions(NamedTuple):
    """Holds what a run is scored on, and its recipe with the evaluation's changes."""

    recipe: Recipe
    data: str
    split: str
    dataset: Dataset
    examples: Sequence[Example]

    def fingerprints(self) -> dict[str, str]:
        settings = self.recipe.model_dump(mode="json", include=set(_CHANGEABLE), exclude_defaults=True)
        return {"data": scoring_fingerprint(self.examples), "settings": digest(json.dumps(settings))}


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

    Scores are fractions, and their key is `accuracy` whatever the measure. The results have these fields:

    - `conditions` and `history_free` hold `accuracy` and `ci95` for each condition and rule.
    - `memory_gain` is matched minus shuffled, with `value`, `ci95`, `p_value` and `clusters`, the number of
      users. Below eight users it has a `warning`.
    - `kinds`, `hard` and `benchmark` hold `n`, `conditions` and `memory_gain` for each type of question, for
      the hard questions, and for each further figure of the benchmark. `mean_of_kinds` weights the types
      equally.
    - `warnings` counts examples and users that were trained on, answers too long for the reader to write, and
      memories too long to read as text. `users_also_in_training` is the number of such users.
    - `caveats` says where the examples or the measure depart from the benchmark's own.
    - `by_trial` and `best_trial` hold the matched score of each option order and the best, if there are
      several.
    - `sampled` holds the `mean` accuracy of `evaluation.samples` answers, and `any`, which is Pass@k.
    - `retrieval` holds the retrieval writer's `recall` and `ndcg` of PersonaBench's sessions with evidence.
    - `cost` holds the mean tokens for a question with matched memory: the paper's `token_equivalent`, its
      parts, and the `computed_` tokens, which fall with sharing and a warm cache.
    - `backbone`, `checkpoint`, `data`, `split`, `n`, `scoring`, `measure`, `judge`, `answer`, `reads`,
      `trials`, `writer` and `writer_targets` say what was scored and how, and `seconds` how long it took.
    - `format` is 1. A newer format is refused.

    No score depends on the batch size or on the order of the examples, apart from rounding in a near tie.

    Args:
      run: Its folder, `builtin:chat` or `hf://OWNER/NAME`.
      data: The data set. By default it is the run's own.
      split: `train`, `validation`, `test` or `all`. By default `test`, but `all` for a `jsonl` file that
        assigns no splits and has no example that the run was trained on.
      limit: Scores only so many of the first questions.
      batch_size: How many questions are computed together.
      scoring: `generation`, `likelihood` or `gain`. By default it is the run's.
      settings: Are laid over the run's recipe, as in `{"evaluation": {"option_orders": 5}}`. They may
        change `evaluation`, `reader`, `writer`, `prompts`, `split`, `synthetic` and `history_filter`.
      out: A new folder for the results, predictions and report. A second writer is refused.
      checkpoint: `STAGE` or `STAGE/STEP`. By default it is the final weights.
      allow_plugins: Whether a run from the hub may import the plug-ins that it names.

    Returns:
      What `results.json` holds, and `predictions`: the answers from matched memory, in order.
    """
    folder = open_run(run, allow_plugins=allow_plugins)
    saved_model(folder, checkpoint)  # Refusals should not wait for the data.
    if out is not None:
        _require_unused(RunFolder(out))
    questions = questions_for(
        folder, data, split=split, limit=limit, batch_size=batch_size, scoring=scoring, settings=settings
    )
    return score(str(run), folder, questions, checkpoint, out)


def questions_for(
    folder: RunFolder,
    data: str | None,
    *,
    split: str | None = None,
    limit: int | None = None,
    batch_size: int | None = None,
    scoring: str | None = None,
    settings: Mapping[str, Any] | None = None,
) -> Questions:
    """Reads and checks the data. The arguments are those of `evaluate`."""
    if split not in (None, "all", *get_args(SplitName)):
        raise InputError(f"The split is {split!r}. Use train, validation, test or all.")
    options = {"evaluation": _given(limit=limit, scoring=scoring), **_given(inference_batch_size=batch_size)}
    recipe = evaluation_recipe(folder.read()[0], settings or {}, options)
    data = data or recipe.data
    require_shared_data(data)
    dataset = filtered(load_dataset(data, recipe.synthetic), recipe.history_filter)
    if split is None:
        trained_on = folder.trained_on()
        known = (example.split or example_key(example) in trained_on for example in dataset.examples)
        split = "all" if dataset.format == "jsonl" and not any(known) else "test"
    splits: dict[Any, Any] = {"all": dataset.examples}
    if split != "all":
        given = "split" in (settings or {})
        splits = split_examples(dataset, recipe.split if given else _usual_split(recipe, dataset))
    choose_examples(splits[split], recipe.evaluation, f"The {split} split of {data}")
    return Questions(recipe, data, split, dataset, splits[split])


def score(
    run: str, folder: RunFolder, questions: Questions, checkpoint: str | None, out: str | Path | None
) -> dict[str, Any]:
    """Scores a checkpoint of the run in `folder`, which the results name as `run`."""
    name = saved_model(folder, checkpoint).name
    description = next(one for one in described(folder) if one["name"] == name) if checkpoint else None
    destination = None if out is None else RunFolder(out)
    with destination.locked() if destination else nullcontext():
        if destination:
            _require_unused(destination)  # Another writer may have finished since the first look.
        changes = {key: getattr(questions.recipe, key) for key in (*_CHANGEABLE, "inference_batch_size")}
        parts, params = load_run(folder.path, checkpoint, **changes)
        if destination:
            # Memories and verdicts are slow or paid for, so they outlast an interruption.
            parts = parts.with_cache(destination.open_cache() if is_lead() else Cache(None))
        evaluation = evaluate_examples(
            parts,
            params,
            questions.examples,
            questions.dataset,
            data=questions.data,
            split=questions.split,
            trained_on=folder.trained_on(),
        )
        if description:
            evaluation.results["checkpoint"] = {"run": run, **description}
        if destination:
            store(destination, evaluation)
    answers = [prediction["answers"]["matched"][0] for prediction in evaluation.predictions]
    return evaluation.results | {"predictions": answers}


def _usual_split(recipe: Recipe, dataset: Dataset) -> SplitSettings:
    """Returns the run's split, as far as this data can have it. The paper's exist only for PersonaMem."""
    settings = recipe.split.for_other_data(dataset)
    return settings if dataset.format == "personamem" else settings.model_copy(update={"by": "user"})


def _given(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def evaluation_recipe(stored: Recipe, settings: Mapping[str, Any], options: Mapping[str, Any]) -> Recipe:
    if fixed := [name for name in settings if name not in _CHANGEABLE]:
        raise InputError(f"{fixed[0]} cannot change in an evaluation. These can: {', '.join(_CHANGEABLE)}.")
    # A run may come from a stranger, whose recipe must not say where questions and keys are sent.
    values = merged(stored.model_dump(), {"evaluation": {"limit": None, "judge": None}})
    return parse_recipe(merged(merged(values, settings), options), "The options")


def _require_unused(folder: RunFolder) -> None:
    """Refuses a folder that holds more than an interrupted evaluation leaves: cache, predictions, report."""

    def check() -> None:
        names = {entry.name for entry in folder.path.glob("*")}
        others = {name for name in names if not name.startswith((".", folder.cache_file.name))}
        if folder.cache_file.is_file() or holds_predictions(folder):
            others -= {PREDICTIONS, REPORT}
        if folder.path.is_file() or others:
            raise InputError(f"{folder.path} exists and is not empty. Use a new folder as --out.")

    folder.on_lead(check)
