"""Plans the paper's recipes on eight H100s and eight A100s, from lowered programs.

JAX_PLATFORMS=cpu python experiments/studies/gpu_plans.py

It also holds the estimate of memory against what the TPU compiler found for the same programs, in plans.json.
"""

import argparse
import json
from functools import partial
from pathlib import Path
from typing import Any

from _stages import finished
from _study import EXPERIMENTS, save

from memfold_jax.planning import plan
from memfold_jax.recipes import load_recipe, recipe_names

COMPILED = "personamem-32k-qwen2.5-3b on v5e:2x4"
_KEPT = ("overrides", "fits", "bytes_per_device", "hours", "fused_attention_share")


def planned(recipe: str, topology: str) -> dict[str, Any]:
    found = plan(load_recipe(recipe), topology, suggest=False)
    stages = {name: {key: stage[key] for key in _KEPT[1:]} for name, stage in found["stages"].items()}
    return {key: found[key] for key in _KEPT} | {"stages": stages}


def beside_the_compiler() -> dict[str, Any]:
    """Returns each stage's estimated bytes over its compiled ones. GPUs stand in, on the same mesh."""
    compiled = json.loads((EXPERIMENTS / "results" / "plans.json").read_text())["named"][COMPILED]
    found = plan(load_recipe(COMPILED.split()[0], compiled["overrides"].split()), "h100:8", suggest=False)
    return {
        name: round(stage["bytes_per_device"] / compiled["stages"][name]["bytes_per_device"], 2)
        for name, stage in found["stages"].items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, default=Path("runs/gpu-plans"), help="keeps finished plans")
    parser.add_argument("--out", type=Path, default=EXPERIMENTS / "results" / "gpu_plans.json")
    options = parser.parse_args()
    jobs = {
        f"{recipe} on {topology}": partial(planned, recipe, topology)
        for topology in ("h100:8", "a100:8")
        for recipe in recipe_names()
        if recipe.startswith("personamem")
    }
    results = finished(options.work, {"estimated_over_compiled": beside_the_compiler} | jobs)
    save(results, options.out, figures="lowered only; bytes and hours are estimates")


if __name__ == "__main__":
    main()
