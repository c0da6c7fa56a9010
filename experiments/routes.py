"""The direct route's accuracy and cost beside the writer's route, on the quickstart's synthetic users."""

import argparse
from pathlib import Path

from _study import EXPERIMENTS, json_lines, save, trained

from memfold_jax.data import load_dataset
from memfold_jax.evaluation.controls import evaluate_examples
from memfold_jax.evaluation.intervals import paired_gain
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runs.weights import load_run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE", help="of the direct route's recipe")
    parser.add_argument("--reader", type=Path, default=Path("runs/synthetic"), help="a run of that recipe")
    parser.add_argument("--out", type=Path, default=Path("runs/direct"))
    parser.add_argument("--results", type=Path, default=EXPERIMENTS / "results" / "routes.json")
    options = parser.parse_args()
    dataset = load_dataset("synthetic", RunFolder(options.reader).read()[0].synthetic)
    direct = trained("direct.yaml", options.out, options.overrides)
    parts, params = load_run(options.reader)
    lines = json_lines(options.out / "predictions.jsonl")
    examples = {example.id: example for example in dataset.examples}
    if unknown := [line["id"] for line in lines if line["id"] not in examples]:
        raise SystemExit(
            f"{unknown[0]} is not among the quickstart's questions. Give both runs the same users."
        )
    # Scored anew with an empty cache, which the computed cost depends on. Its controls are in its own run.
    uncontrolled = parts.recipe.evaluation.model_copy(update={"controls": ()})
    parts = parts.beside(parts.recipe.model_copy(update={"evaluation": uncontrolled}))
    pool = [examples[line["id"]] for line in lines]
    writer = evaluate_examples(parts, params, pool, dataset, data="synthetic", split="test")
    scores = ([line["scores"]["matched"] for line in each] for each in (lines, writer.predictions))
    gain = paired_gain(*scores, [line["user"] for line in lines])
    results = {"data": "synthetic", "direct": direct, "writer": writer.results, "direct_minus_writer": gain}
    save(results, options.results)


if __name__ == "__main__":
    main()
