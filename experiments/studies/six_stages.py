"""All six stages with the trained LLM writer, and the on-policy stage on several seeds. Synthetic data."""

import argparse
from pathlib import Path
from typing import Any

from _study import EXPERIMENTS, STUDIES, accuracy_gain, reward_curve, save, trained

from memfold_jax.recipes import load_recipe

RECIPE = "six_stages.yaml"
WINDOWS = 6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE")
    parser.add_argument("--runs", type=Path, default=Path("runs/six_stages"))
    parser.add_argument("--seeds", type=int, nargs="*", default=[0, 1, 2])
    parser.add_argument("--results", type=Path, default=EXPERIMENTS / "results" / "six_stages.json")
    options = parser.parse_args()
    stages = list(load_recipe(STUDIES / "recipes" / RECIPE, options.overrides).stages.chosen())

    def part(name: str, keep: list[str], *overrides: str) -> dict[str, Any]:
        skipped = [f"stages.{stage}=null" for stage in stages if stage not in keep]
        shared = f"cache={options.runs / 'cache.sqlite'}"
        return trained(RECIPE, options.runs / name, [*options.overrides, shared, *skipped, *overrides])

    results: dict[str, Any] = {"data": "synthetic", "stages": stages, "seeds": options.seeds}
    results["before_reader"] = part("compressor", stages[:-2])
    results["before_on_policy"] = part("reader", ["reader"], f"init={options.runs / 'compressor'}")
    results["on_policy"] = []
    for seed in options.seeds:
        run = options.runs / f"on_policy_{seed}"
        test = part(run.name, ["on_policy"], f"init={options.runs / 'reader'}", f"seed={seed}")
        gain = accuracy_gain(run, options.runs / "reader")
        results["on_policy"].append(
            {"seed": seed, "reward": reward_curve(run, WINDOWS), "test_gain": gain, "test": test}
        )
    save(results, options.results)


if __name__ == "__main__":
    main()
