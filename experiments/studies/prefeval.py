"""The anchored memory on PrefEval (Zhao et al., arXiv:2502.09597), tested on unseen topics.

The shuffled control gives a preference on another topic, so a reader could beat it by noticing only that its
memory is on the topic. A second control gives another preference on the same one.
"""

import argparse
import dataclasses
from pathlib import Path
from typing import Any

from _study import EXPERIMENTS, STUDIES, json_lines, save, trained

from memfold_jax.data import load_dataset
from memfold_jax.data.splits import split_examples
from memfold_jax.evaluation.controls import remember
from memfold_jax.evaluation.intervals import accuracy, paired_gain
from memfold_jax.evaluation.reading import correctness
from memfold_jax.memory.writers.base import requests_of
from memfold_jax.recipes import load_recipe
from memfold_jax.runs.weights import load_run

RECIPE = "prefeval.yaml"


def same_topic(run: Path) -> dict[str, Any]:
    parts, params = load_run(run)
    examples = split_examples(load_dataset(parts.recipe.data), parts.recipe.split)["test"]
    swapped = []
    for example in examples:
        topic = [other for other in examples if other.user == example.user]
        # Neighbours in a topic's file tend to be alike, so the donor is the farthest.
        donor = topic[(topic.index(example) + len(topic) // 2) % len(topic)]
        swapped.append(dataclasses.replace(example, history=donor.history))
    scores = correctness(parts, params, examples, remember(parts, params, requests_of(swapped)), "Same topic")
    matched = [line["scores"]["matched"] for line in json_lines(run / "predictions.jsonl")]
    topics = [example.user for example in examples]
    return accuracy(scores, topics) | {"matched_minus": paired_gain(matched, scores, topics)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE")
    parser.add_argument("--run", type=Path, default=Path("runs/prefeval"))
    parser.add_argument("--results", type=Path, default=EXPERIMENTS / "results" / "prefeval.json")
    options = parser.parse_args()
    recipe = load_recipe(STUDIES / "recipes" / RECIPE, options.overrides)
    results = trained(RECIPE, options.run, options.overrides) | {"same_topic": same_topic(options.run)}
    save(results | {"seeds": [recipe.seed], "split_settings": recipe.split.model_dump()}, options.results)


if __name__ == "__main__":
    main()
