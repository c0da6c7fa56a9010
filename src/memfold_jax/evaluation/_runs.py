"""Scoring a stored run on any data."""

from pathlib import Path
from typing import Any, get_args

from memfold_jax._errors import InputError
from memfold_jax._system import System
from memfold_jax.data._records import SplitName
from memfold_jax.data._sources import load_dataset
from memfold_jax.data._splits import split_examples
from memfold_jax.evaluation._controls import choose_examples, evaluate_examples
from memfold_jax.runs._folder import RunFolder, example_key
from memfold_jax.runs._recipe import parse_recipe
from memfold_jax.runs._yaml import merged


def evaluate(
    run: str | Path,
    data: str | None = None,
    *,
    split: str | None = None,
    limit: int | None = None,
    batch_size: int | None = None,
    scoring: str | None = None,
) -> dict[str, Any]:
    """Scores a run with its controls, and leaves its folder as it is.

    Returns what `results.json` holds, and `predictions`: the answers from matched memory, in order. `data`
    defaults to the run's own. `split` defaults to `test`, but to `all` for a `jsonl` file that assigns no
    splits and has no example that the run was trained on.
    """
    if split not in (None, "all", *get_args(SplitName)):
        raise InputError(f"The split is {split!r}. Use train, validation, test or all.")
    folder = RunFolder(run)
    stored, _ = folder.read()
    changes = {
        "evaluation": {"limit": limit, "scoring": scoring or stored.evaluation.scoring},
        "inference_batch_size": stored.inference_batch_size if batch_size is None else batch_size,
    }
    recipe = parse_recipe(merged(stored.model_dump(), changes), "The options")
    data = data or recipe.data
    dataset = load_dataset(data, recipe.synthetic)
    trained_on = folder.trained_on()
    if split is None:
        known = (example.split or example_key(example) in trained_on for example in dataset.examples)
        split = "all" if dataset.format == "jsonl" and not any(known) else "test"
    splits: dict[Any, Any] = (
        {"all": dataset.examples} if split == "all" else split_examples(dataset, recipe.split)
    )
    choose_examples(splits[split], recipe.evaluation, f"The {split} split of {data}")
    system = System.of_run(run, **{name: getattr(recipe, name) for name in changes})
    results, predictions = evaluate_examples(
        system, splits[split], dataset.examples, data=data, split=split, trained_on=trained_on
    )
    return results | {"predictions": [each["answers"]["matched"][0] for each in predictions]}
