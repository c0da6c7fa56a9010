"""Whether memory helps on real data: train on LoCoMo, and test on LongMemEval's unseen users.

LoCoMo is by Maharana et al. (arXiv:2402.17753), and LongMemEval by Wu et al. (arXiv:2410.10813).
Without --test, only the two LoCoMo conversations that are held out are scored. The run is that of locomo.py.
"""

import argparse
from pathlib import Path

from _study import EXPERIMENTS, evaluated, save, trained

from memfold_jax.recipes import load_recipe

RECIPE = "locomo-smollm2-135m"
HELD_OUT_FIELDS = ("data", "n", "measure", "conditions", "memory_gain")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE")
    parser.add_argument("--test", nargs="?", const="longmemeval:data/longmemeval", metavar="DATA")
    parser.add_argument("--runs", type=Path, default=Path("runs/locomo-smollm2"))
    parser.add_argument("--results", type=Path, default=EXPERIMENTS / "results" / "real_gain.json")
    options = parser.parse_intermixed_args()
    run = options.runs / "135m"
    held_out = trained(RECIPE, run, options.overrides)
    locomo = {name: held_out[name] for name in HELD_OUT_FIELDS}
    print(f"LoCoMo, matched minus shuffled: {locomo['memory_gain']['value']:+.4f}")
    if options.test:
        results = evaluated(
            run, options.test, options.runs / "longmemeval", {"evaluation": {"controls": ["shuffled"]}}
        )
        seed = load_recipe(RECIPE, options.overrides).seed
        save(results | {"locomo": locomo, "seeds": [seed]}, options.results)


if __name__ == "__main__":
    main()
