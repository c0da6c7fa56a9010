"""The anchored compressor on the real LoCoMo (Maharana et al., arXiv:2402.17753), and against the Perceiver.

Each part adds its figures to the results file. A part that has finished is not trained again.
"""

import argparse
import json
from pathlib import Path
from typing import Any

from _study import EXPERIMENTS, accuracy_gain, json_lines, provenance, trained

from memfold_jax.evaluation.intervals import paired_gain

RECIPE = "locomo-smollm2-135m"
# Few updates, so that six runs fit in half an hour. The Perceiver's warm start comes out of its share.
SHORT = ["mix=[]", "buckets=1", "evaluation={controls: [], browse: 0}", "stages.reader.updates=80"]
COMPRESSORS = {
    "anchors": ["stages.reader.compressor=none"],
    "anchors_and_learned": [],
    "perceiver": [
        "encoder={layer: 1, pool: 1}",
        "compressor={kind: perceiver, width: 256, layers: 1, heads: 4}",
        "compressor={standardize: true, slice_residual: true}",
        "stages.align={updates: 400}",
        "stages.reader={updates: 70, compressor: all, compressor_learning_rate: 1.0e-4}",
    ],
}


def figures(recipe: str, run: Path, overrides: list[str]) -> dict[str, Any]:
    results = trained(recipe, run, overrides)
    lines = json_lines(run / "predictions.jsonl")
    scores = {name: [line["scores"][name] for line in lines] for name in results["conditions"]}
    # Two conversations are too few to resample, so these intervals are over questions, and too narrow.
    questions = [line["id"] for line in lines]
    return {name: results[name] for name in ("backbone", "n", "measure", "conditions")} | {
        "matched_minus_over_questions": {
            name: paired_gain(scores["matched"], other, questions)
            for name, other in scores.items()
            if name != "matched"
        },
        "kinds": {
            kind: {"n": part["n"], **part["conditions"]["matched"]} for kind, part in results["kinds"].items()
        },
        "training_seconds": round(sum(line["seconds"] for line in json_lines(run / "metrics.jsonl"))),
    }


def compared(vectors: int, runs: Path, overrides: list[str]) -> dict[str, Any]:
    folders = {name: runs / f"{name}-{vectors}" for name in COMPRESSORS}
    results = {
        name: figures(RECIPE, folders[name], [*overrides, *SHORT, *own, f"compressor.vectors={vectors}"])
        for name, own in COMPRESSORS.items()
    }
    for name in ("anchors_and_learned", "perceiver"):
        results[name]["minus_anchors_over_questions"] = accuracy_gain(folders[name], folders["anchors"], "id")
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE")
    parser.add_argument("--parts", default="135m,360m,k32,k64", help="any of the default's, with commas")
    parser.add_argument("--runs", type=Path, default=Path("runs/locomo-smollm2"))
    parser.add_argument("--results", type=Path, default=EXPERIMENTS / "results" / "locomo.json")
    options = parser.parse_intermixed_args()
    if unknown := set(parts := options.parts.split(",")) - set(parser.get_default("parts").split(",")):
        parser.error(f"there is no part {min(unknown)!r}")
    for part in parts:
        if part.startswith("k"):
            found = compared(int(part[1:]), options.runs, options.overrides)
        else:
            found = figures(f"locomo-smollm2-{part}", options.runs / part, options.overrides)
        known = json.loads(options.results.read_text()) if options.results.is_file() else {}
        options.results.write_text(json.dumps(known | {part: found | provenance()}, indent=2) + "\n")


if __name__ == "__main__":
    main()
