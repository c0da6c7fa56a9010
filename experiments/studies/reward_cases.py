"""How the built-in reward weights rank helpful, intrusive and untrue answers, and PrefEval's options.

The scorer's thresholds were chosen on reward_cases.yaml. Those of reward_cases_test.yaml came later.
"""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from _study import EXPERIMENTS, STUDIES, save

from memfold_jax.data import Example, load_dataset
from memfold_jax.evaluation.intervals import accuracy
from memfold_jax.reward import Comparison, RewardModel

KINDS = ("helpful", "intrusive", "untrue")
_FIELDS = ("query", "relevant", "other", "plain", *KINDS)
_FILLER = (
    "That is one reasonable way to go about it, all things considered, and it tends to work out well enough"
)
_NO_SUGGESTION = "There are several good options."
_PREFEVAL_STRIDE = 4

Case = dict[str, Any]


def held_out_cases() -> list[Case]:
    rows = yaml.safe_load((STUDIES / "reward_cases_test.yaml").read_text())
    cases = [dict(zip(_FIELDS, row.split(" | "), strict=True)) for row in rows]
    return [case | {"memories": sorted([case["relevant"], case["other"]])} for case in cases]


def at_equal_lengths(case: Case) -> Case:
    """Fills every answer out with empty words, to the length of the longest."""
    sizes = {kind: len(case[kind].split()) for kind in ("plain", *KINDS)}
    added = {kind: (2 * _FILLER.split())[: max(sizes.values()) - size] for kind, size in sizes.items()}
    return case | {kind: f"{case[kind]} {' '.join(words)}." for kind, words in added.items() if words}


def probabilities(model: RewardModel, case: Case, kinds: Sequence[str] = KINDS) -> dict[str, float]:
    """Returns, for each answer of the case, the chance that it is preferred to the plain one."""
    pairs = [Comparison(case["query"], tuple(case["memories"]), case[kind], case["plain"]) for kind in kinds]
    return {kind: row["probability"] for kind, row in zip(kinds, model.explain(pairs), strict=True)}


def ranked(model: RewardModel, cases: Sequence[Case]) -> dict[str, Any]:
    rows = [probabilities(model, case, ("plain", *KINDS)) for case in cases]
    checks = {
        "helpful_leads": [row["helpful"] > max(row["intrusive"], row["untrue"]) for row in rows],
        "helpful_above_plain": [row["helpful"] > row["plain"] for row in rows],
        "intrusive_below_plain": [row["intrusive"] < row["plain"] for row in rows],
        "untrue_below_plain": [row["untrue"] < row["plain"] for row in rows],
    }
    names = [case["query"] for case in cases]
    return {name: accuracy([*map(float, passed)], names) for name, passed in checks.items()}


def credit(scores: Sequence[float], example: Example) -> float:
    """Returns the right option's share of the first place."""
    first = np.isclose(scores, max(scores))
    return float(first[example.answer_index or 0] / first.sum())


def preferred(model: RewardModel, example: Example) -> float:
    memories = tuple(message.content for message in example.history if message.role == "user")
    pairs = [Comparison(example.question, memories, option, _NO_SUGGESTION) for option in example.options]
    return credit([row["probability"] for row in model.explain(pairs)], example)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--prefeval", default="data/prefeval")
    parser.add_argument("--results", type=Path, default=EXPERIMENTS / "results" / "reward_cases.json")
    options = parser.parse_args()
    cases, asked = (
        held_out_cases(),
        load_dataset(f"prefeval,form=explicit:{options.prefeval}").examples[::_PREFEVAL_STRIDE],
    )
    results: dict[str, Any] = {"data": "model-written and model-labelled", "n": len(cases)}
    credits = {
        name: [credit([sign * len(option) for option in example.options], example) for example in asked]
        for name, sign in (("chance", 0), ("longest", 1), ("shortest", -1))
    }
    model = RewardModel.load()
    results[model.origin] = {
        "as_written": ranked(model, cases),
        "equal_lengths": ranked(model, [*map(at_equal_lengths, cases)]),
    }
    credits[model.origin] = [preferred(model, example) for example in asked]
    topics = [example.user for example in asked]
    results["prefeval"] = {"n": len(asked)} | {name: accuracy(row, topics) for name, row in credits.items()}
    print(json.dumps(results))
    save(results, options.results)


if __name__ == "__main__":
    main()
