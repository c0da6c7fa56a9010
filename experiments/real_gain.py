"""Whether memory helps on real data: train on LoCoMo, and test on LongMemEval's unseen users.

LoCoMo is by Maharana et al. (arXiv:2402.17753), and LongMemEval by Wu et al. (arXiv:2410.10813).
Without --test, only the two LoCoMo conversations that are held out are scored. The run is that of locomo.py.
"""

import argparse
import zlib
from pathlib import Path
from typing import Any

from _study import EXPERIMENTS, evaluated, json_lines, run_main, save, trained

from memfold_jax.evaluation.intervals import accuracy, paired_gain
from memfold_jax.recipes import load_recipe

HELD_OUT_FIELDS = ("data", "n", "measure", "conditions", "memory_gain")


def untuned(lines: list[dict[str, Any]]) -> dict[str, Any]:
    """Scores the three quarters of LongMemEval's users whose questions had no part in any setting."""
    lines = [line for line in lines if zlib.crc32(line["user"].encode()) % 4]
    users = [line["user"] for line in lines]
    matched, shuffled = ([line["scores"][name] for line in lines] for name in ("matched", "shuffled"))
    return {
        "n": len(lines),
        "conditions": {"matched": accuracy(matched, users), "shuffled": accuracy(shuffled, users)},
        "memory_gain": paired_gain(matched, shuffled, users),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE")
    parser.add_argument("--test", nargs="?", const="longmemeval:data/longmemeval", metavar="DATA")
    parser.add_argument("--model", choices=("135m", "360m"), default="135m")
    parser.add_argument("--runs", type=Path, default=Path("runs/locomo-smollm2"))
    parser.add_argument("--results", type=Path, default=EXPERIMENTS / "results" / "real_gain.json")
    options = parser.parse_intermixed_args()
    recipe, run = f"locomo-smollm2-{options.model}", options.runs / options.model
    held_out = trained(recipe, run, options.overrides)
    locomo = {name: held_out[name] for name in HELD_OUT_FIELDS}
    print(f"LoCoMo, matched minus shuffled: {locomo['memory_gain']['value']:+.4f}")
    if options.test:
        out = options.runs / f"longmemeval-{options.model}"
        results = evaluated(run, options.test, out, {"evaluation": {"controls": ["shuffled"]}})
        results["outside_the_tuning_quarter"] = untuned(json_lines(out / "predictions.jsonl"))
        seed = load_recipe(recipe, options.overrides).seed
        save(results | {"locomo": locomo, "seeds": [seed]}, options.results)


if __name__ == "__main__":
    run_main(main)
