"""GRPO on the LLM writer, from synthetic-perceiver's reader, and whether it obeys rules. Synthetic data."""

import argparse
import json
import logging
from pathlib import Path
from typing import Any, cast

import numpy as np
from _study import EXPERIMENTS, accuracy_gain, reward_curve, save, trained

from memfold_jax.data import load_dataset
from memfold_jax.evaluation.intervals import paired_gain
from memfold_jax.memory.writers.base import requests_of
from memfold_jax.rules import Book, Rule
from memfold_jax.rules.catalogue import catalogue
from memfold_jax.rules.compliance import compliance
from memfold_jax.rules.evolution import answer_reward
from memfold_jax.rules.notes import notes_of
from memfold_jax.rules.writers import Job
from memfold_jax.runs.weights import load_run

RECIPE = "writer_grpo.yaml"
# Two of them are opposite, so a writer cannot follow all by leaning one way.
ASKED = ("drop assistant text", "keep other people", "drop other people")
HISTORIES, NEW_USERS = 32, 192


def obedience(run: Path) -> dict[str, Any]:
    """How often a greedy memory follows each rule, with that rule alone in the prompt and with none."""
    parts, params = load_run(run)
    evolution = cast(Any, parts.writer.bound(params, parts.cache))._ready()
    examples = load_dataset("synthetic", parts.recipe.synthetic).examples[-HISTORIES:]
    rules: list[Any] = [rule for rule in catalogue() if rule.label in ASKED]

    def followed(given: list[Rule]) -> list[dict[str, bool]]:
        memories = evolution.memories([Job(each.history, given) for each in examples])
        checks = [rule.check for rule in rules]
        pairs = zip(examples, memories, strict=True)
        return [compliance(notes_of(each.history), [memory], checks)[0] for each, memory in pairs]

    unprompted, found = followed([]), {}
    for rule in rules:
        told, untold = (
            [float(each[rule.check.key]) for each in own] for own in (followed([rule]), unprompted)
        )
        gain = paired_gain(told, untold, [each.user for each in examples])
        found[rule.label] = {"n": len(told), "with": np.mean(told), "without": np.mean(untold), "gain": gain}
    return found


def weights_alone(before: Path, after: Path) -> dict[str, Any]:
    """The reward on new users with each writer, under the starting rules and read by the first reader."""
    (first, start), (_, end) = map(load_run, (before, after))
    users = first.recipe.synthetic.model_copy(update={"seed": 2, "train_users": 0, "test_users": NEW_USERS})
    examples, plugin = (
        load_dataset("synthetic", users).examples,
        cast(Any, first.writer.bound(start, first.cache)),
    )
    evolution, rewards = plugin._ready(), []
    for params in (start, end):
        evolution.writer.bind(params)
        replies = evolution.reader(examples, evolution.write(requests_of(examples)))
        rewards.append([*map(answer_reward, replies)])
    gain = paired_gain(rewards[1], rewards[0], [each.user for each in examples])
    return {"n": len(examples), "before": np.mean(rewards[0]), "after": np.mean(rewards[1]), "gain": gain}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE")
    parser.add_argument(
        "--reader", type=Path, default=Path("runs/synthetic"), help="a run of synthetic-perceiver"
    )
    parser.add_argument("--runs", type=Path, default=Path("runs/writer_grpo"))
    parser.add_argument("--results", type=Path, default=EXPERIMENTS / "results" / "writer_grpo.json")
    options = parser.parse_args()
    logging.basicConfig(format="%(message)s")
    before, after = options.runs / "imitation", options.runs / "policy"
    first = [*options.overrides, f"init={options.reader}", "stages.writer_policy=null"]
    results: dict[str, Any] = {"data": "synthetic", "before": trained(RECIPE, before, first)}
    results["after"] = trained(RECIPE, after, [*options.overrides, f"init={before}", "stages.writer=null"])
    results |= {"reward": reward_curve(after, 3), "test_gain": accuracy_gain(after, before)}
    results["rules"] = [
        rule.model_dump(include={"label", "level", "gain"}) for rule in Book.load(after).rules
    ]
    known = json.loads(options.results.read_text()) if options.results.exists() else {}
    known = (
        known if known.get("after") == results["after"] else {}
    )  # These runs may have been measured already.
    results["obedience"] = known.get("obedience") or obedience(before)
    results["weights_alone"] = known.get("weights_alone") or weights_alone(before, after)
    save(results, options.results)


if __name__ == "__main__":
    main()
