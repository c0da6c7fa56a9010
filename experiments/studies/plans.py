"""Plans the paper's recipes: the smallest slice for each, the largest slices, and growth with the slice.

JAX_PLATFORMS=cpu python experiments/studies/plans.py

The compiler's findings are cached, so this resumes. The results file is rewritten after each plan.
"""

import argparse
import importlib.util
import json
import logging
from pathlib import Path
from typing import Any

from _study import EXPERIMENTS, save

from memfold_jax.planning import plan
from memfold_jax.planning.planner import first_fit, stage_names
from memfold_jax.recipes import load_recipe, recipe_names

NAMED = [
    ("personamem-32k-qwen2.5-3b", "v5e:2x4"),
    ("personamem-128k-qwen2.5-7b", "v6e:8x8"),
    ("personamem-128k-qwen2.5-7b", "v6e:16x16"),
]
# The search for the smallest slice starts here.
FIRST_SLICE = "v6e:1x1"
# The writer's stage needs the most memory. Each group of four chips gets one history.
GROWTH = {"v6e:2x2": 1, "v6e:4x4": 4, "v6e:16x16": 64}


def growth(topology: str, histories: int) -> dict[str, Any]:
    overrides = ["mesh.sequence=4", f"stages.writer.batch_size={16 * histories}"]
    return plan(load_recipe(NAMED[0][0], overrides), topology, suggest=False, stages=["writer"])


def smallest(name: str) -> dict[str, Any]:
    recipe = load_recipe(name)
    found, misses = first_fit(recipe, FIRST_SLICE, stage_names(recipe))
    return {"fits": found, "too_small": misses}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["named", "growth", "smallest"])
    parser.add_argument("--out", type=Path, default=EXPERIMENTS / "results" / "plans.json")
    paper = [name for name in recipe_names() if name.startswith("personamem")]
    parser.add_argument("--recipes", nargs="+", choices=paper, default=paper, help="for the part smallest")
    options = parser.parse_args()
    if importlib.util.find_spec("libtpu") is None:
        parser.error("these figures need the TPU compiler: pip install 'jax[tpu]'")
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("memfold_jax").setLevel(logging.INFO)
    jobs = {
        "named": {f"{r} on {t}": lambda r=r, t=t: plan(load_recipe(r), t, suggest=False) for r, t in NAMED},
        "growth": {t: lambda t=t, n=n: growth(t, n) for t, n in GROWTH.items()},
        "smallest": {name: lambda name=name: smallest(name) for name in options.recipes},
    }
    for part in options.parts:
        for name, job in jobs[part].items():
            found = job()
            # Read only now, since another process may be planning other recipes.
            results = json.loads(options.out.read_text()) if options.out.exists() else {}
            results.setdefault(part, {})[name] = found
            save(results, options.out, figures="compiled only")


if __name__ == "__main__":
    main()
