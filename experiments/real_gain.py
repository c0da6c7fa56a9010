"""Whether memory helps on real data: train on LoCoMo, and test on LongMemEval's unseen users.

LoCoMo is by Maharana et al. (arXiv:2402.17753), and LongMemEval by Wu et al. (arXiv:2410.10813).
Without --test, only the two LoCoMo conversations that are held out are scored. Choose settings on those.
"""

import argparse
from pathlib import Path

from _study import EXPERIMENTS, evaluated, save, trained

from memfold_jax.recipes import load_recipe

RECIPE = "locomo.yaml"
VALIDATION_FIELDS = ("data", "n", "measure", "conditions", "memory_gain")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE")
    parser.add_argument("--test", nargs="?", const="longmemeval:data/longmemeval", metavar="DATA")
    parser.add_argument("--runs", type=Path, default=Path("runs/real_gain"))
    parser.add_argument("--results", type=Path, default=EXPERIMENTS / "results" / "real_gain.json")
    options = parser.parse_intermixed_args()
    run = options.runs / "trained"
    held_out = trained(RECIPE, run, options.overrides)
    validation = {name: held_out[name] for name in VALIDATION_FIELDS}
    print(f"Validation, matched minus shuffled: {validation['memory_gain']['value']:+.4f}")
    if options.test:
        results = evaluated(run, options.test, options.runs / "test", {})
        seed = load_recipe(EXPERIMENTS / "recipes" / RECIPE, options.overrides).seed
        save(results | {"validation": validation, "seeds": [seed]}, options.results)


if __name__ == "__main__":
    main()
