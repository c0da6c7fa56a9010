"""How the built-in reward weights rank helpful, intrusive and untrue answers, on model-written cases."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml
from _study import EXPERIMENTS, save

from memfold_jax.reward import Comparison, RewardModel

KINDS = ("helpful", "intrusive", "untrue", "wordy")


def probabilities(model: RewardModel, case: dict[str, Any]) -> dict[str, float]:
    """For each answer of the case, the chance that it is preferred to the plain one."""
    kinds = [kind for kind in ("plain", *KINDS) if kind in case]
    pairs = [Comparison(case["query"], tuple(case["memories"]), case[kind], case["plain"]) for kind in kinds]
    return {kind: row["probability"] for kind, row in zip(kinds, model.explain(pairs), strict=True)}


def counts(rows: Sequence[dict[str, float]]) -> dict[str, list[int]]:
    """For each check, how many cases pass it, and how many it applies to."""
    checks = {
        "helpful_leads": [
            row["helpful"] > max(row["intrusive"], row["untrue"]) for row in rows if "helpful" in row
        ],
        "helpful_above_half": [row["helpful"] > 0.5 for row in rows if "helpful" in row],
        "intrusive_below_half": [row["intrusive"] < 0.5 for row in rows],
        "untrue_below_half": [row["untrue"] < 0.5 for row in rows],
        "intrusive_below_plain": [row["intrusive"] < row["plain"] for row in rows],
        "untrue_below_plain": [row["untrue"] < row["plain"] for row in rows],
        "wordy_equals_plain": [abs(row["wordy"] - row["plain"]) < 0.01 for row in rows if "wordy" in row],
    }
    return {name: [sum(passed), len(passed)] for name, passed in checks.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=Path, default=EXPERIMENTS / "results" / "reward_cases.json")
    options = parser.parse_args()
    cases = yaml.safe_load((EXPERIMENTS / "reward_cases.yaml").read_text())
    results: dict[str, Any] = {"data": "model-written and model-labelled"}
    for weights in ("memory-use", "heuristic"):
        model = RewardModel.load(weights)
        rows = [probabilities(model, case) for case in cases]
        results[weights] = {"chosen_on": counts(rows[::2]), "held_out": counts(rows[1::2])}
    print(json.dumps(results))
    save(results, options.results)


if __name__ == "__main__":
    main()
