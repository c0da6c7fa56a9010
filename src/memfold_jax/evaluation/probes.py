"""Which facts the reader can still name from the soft vectors. The facts are synthetic."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from memfold_jax.data.generators.synthetic import generate, stated_facts
from memfold_jax.data.records import Example
from memfold_jax.data.sources import load_dataset
from memfold_jax.data.splits import split_examples
from memfold_jax.errors import InputError
from memfold_jax.evaluation.controls import remember
from memfold_jax.evaluation.counterfactual import counterfactual, edits
from memfold_jax.evaluation.donors import shuffled_donors
from memfold_jax.evaluation.intervals import paired_gain
from memfold_jax.evaluation.reading import ReaderInput, correctness
from memfold_jax.evaluation.summaries import counted_accuracy
from memfold_jax.memory.writers.base import questions_of, requests_of
from memfold_jax.method import Params
from memfold_jax.plugins import filtered
from memfold_jax.recipes.evaluation_settings import EvaluationSettings
from memfold_jax.recipes.parts import Parts
from memfold_jax.runs.published import open_run
from memfold_jax.runs.weights import load_run

COUNTS = (1, 2, 4, 8)
AGES = (0, 1, 3, 7, 15, 31)


def probe(run: str | Path, *, users: int = 24, data: str | None = None) -> dict[str, Any]:
    """Measures which facts survive compression. Every answer is the likeliest option.

    Each figure is a share of right answers:

    - `recall` is from a memory that holds every fact, so that only the compressor loses any, and `shuffled`
      from another user's.
    - `by_count` is among 1, 2, 4 and 8 facts, and `by_position` at each place among 8.
    - `by_age` is for a fact 0 to 31 sessions old, through the run's own writer. Its `written` is how often
      the writer kept the fact.
    - `counterfactual.follows_latest` is after the last mention of the answer is changed to another value, and
      `counterfactual.ignores_outdated` after a superseded mention is changed.

    Args:
      run: Its folder, `builtin:chat` or `hf://OWNER/NAME`.
      users: How many synthetic users each figure is over.
      data: A data set whose test histories are edited, in place of synthetic ones. Only questions with
        options count, and only if the user has said the answer word for word.

    Returns:
      The `recall`, also `by_count` of facts in a memory, `by_position` and `by_age`, and under
      `counterfactual` how often an answer follows an edit of the history.
    """
    if users < 2:
        raise InputError(f"A probe of {users} users has no shuffled control. Use at least 2.")
    folder = open_run(run)
    recipe, _ = folder.read()
    synthetic = recipe.synthetic.model_copy(update={"train_users": 0, "test_users": users})
    dataset = filtered(
        generate(synthetic) if data is None else load_dataset(data, synthetic), recipe.history_filter
    )
    edited = edits(split_examples(dataset, recipe.split.for_other_data(dataset))["test"], dataset)
    parts, params = load_run(folder.path, evaluation=EvaluationSettings(scoring="likelihood"))
    return {
        "backbone": recipe.backbone,
        "data": "synthetic",
        **_by_count(parts, params, users),
        "by_age": _by_age(parts, params, users),
        "counterfactual": {"data": data or "synthetic", **counterfactual(parts, params, edited)},
    }


def _by_count(parts: Parts, params: Params, users: int) -> dict[str, Any]:
    """Measures recall from memories that hold every fact, so that only the compressor loses any."""
    asked = [
        (count, position, example)
        for count in COUNTS
        for user in range(users)
        for position, example in enumerate(stated_facts(f"{count}-{user}", range(count)[::-1]), 1)
    ]
    counts, positions, examples = zip(*asked, strict=True)
    memories = parts.writer.bound(params, parts.cache).write_everything(requests_of(examples))
    given = [*map(ReaderInput, memories, parts.fold(params, memories, questions_of(examples)))]
    donated = [given[donor] for donor in shuffled_donors(examples, examples, 0) or ()]
    right, shuffled = (correctness(parts, params, examples, inputs, "Probing") for inputs in (given, donated))
    whole = counted_accuracy(examples, right)
    return {
        "vectors": parts.most_vectors or None,
        "recall": whole["accuracy"],
        "ci95": whole["ci95"],
        "n": whole["n"],
        "chance": 1 / len(examples[0].options),
        "shuffled": counted_accuracy(examples, shuffled),
        "memory_gain": paired_gain(right, shuffled, [example.user for example in examples]),
        "by_count": _grouped(counts, examples, right),
        "by_position": _grouped(
            [p if c == COUNTS[-1] else None for c, p in zip(counts, positions, strict=True)], examples, right
        ),
    }


def _by_age(parts: Parts, params: Params, users: int) -> dict[str, Any]:
    """Measures recall through the run's own writer. `written` is how often its memory has the value."""
    examples = [example for user in range(users) for example in stated_facts(f"aged-{user}", AGES)]
    given = remember(parts, params, requests_of(examples))
    ages = AGES * users
    found = _grouped(ages, examples, correctness(parts, params, examples, given, "Probing"))
    if any(shown.memory.own_text() for shown in given):
        noted = [
            float(example.answer in shown.memory.to_json())
            for example, shown in zip(examples, given, strict=True)
        ]
        for age, figures in _grouped(ages, examples, noted).items():
            found[age]["written"] = figures["accuracy"]
    return found


def _grouped(
    keys: Sequence[int | None], examples: Sequence[Example], scores: Sequence[float]
) -> dict[str, Any]:
    groups = defaultdict(list)
    for key, example, score in zip(keys, examples, scores, strict=True):
        if key is not None:
            groups[str(key)].append((example, score))
    return {key: counted_accuracy(*zip(*group, strict=True)) for key, group in groups.items()}
