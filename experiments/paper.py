"""The paper's tables and figures. Studies share their runs and stages, and resume.

python experiments/paper.py table --dry-run --topology h100:8 --price 3
python experiments/paper.py table --model qwen3-4b --on personamem-32k --on prefeval
python experiments/paper.py methods ablations --scale small

A scale is a file in reproduction/scales. The table's dry run writes table_plan_SCALE.json, and can take over
8 GB of memory for MemFold on LongMemEval. On several hosts, the script joins them as `memfold` does.
"""

import argparse
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from common.study import EXPERIMENTS, json_lines, run_main, save
from reproduction import figures
from reproduction.scale import MEMFOLD, Scale, load_scale
from reproduction.table import scored_rows, scores_text
from reproduction.table_cells import BENCHMARKS, METHODS, MODELS, Cell, table_cells
from reproduction.table_plan import estimate, estimate_text

from memfold_jax.evaluation import compare, probe, report
from memfold_jax.evaluation.intervals import paired_gain
from memfold_jax.planning import read_overheads
from memfold_jax.recipes.schema import Recipe
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runtime.hosts import from_lead
from memfold_jax.runtime.paths import as_path, is_remote, write_whole
from memfold_jax.runtime.process import join_hosts
from memfold_jax.training import sweep

TABLE = "table"
ON_POLICY = ("grpo", "opsd", "sdpo", "grpo-opd")
BASELINES = ("full-text", "retrieval", "xrag", "autocompressor", "memgen", *ON_POLICY, "text-space")
ABLATIONS = ("no-gated-loss", "no-grpo", "init-only", "no-writer-init", "no-reader-init", "text-space")
KEPT = ("n", "measure", "conditions", "memory_gain", "history_free", "sampled", "cost", "warnings")
UNSAMPLED = "evaluation.samples=0"  # Only the ablations report samples.

Results = dict[str, Any]


class Studies:
    def __init__(self, scale: Scale, runs: Path) -> None:
        self.scale, self.runs = scale, runs

    def methods(self) -> Results:
        """Every method on one backbone. Its conditions are the memory interventions."""
        return self._table("methods")

    def ablations(self) -> Results:
        return self._table("ablations")

    def vectors(self) -> Results:
        """The K sweep, without retuning."""
        recipes = self._by_vectors()
        found = self._table("vectors")
        return {
            "runs": {
                name: found["runs"][name] | {"vectors": each.compressor.vectors}
                for name, each in recipes.items()
            }
        }

    def seeds(self) -> Results:
        """Whether the gated loss helps. Each seed repeats the on-policy stage from the same weights."""
        pairs = self._pairs_by_seed()
        table = self._table("seeds")
        lines = [[json_lines(self.runs / name / "predictions.jsonl") for name in names] for names in pairs]
        scores = np.array([[[line["scores"]["matched"] for line in run] for run in pair] for pair in lines])
        gain = paired_gain(*scores.mean(axis=0), [line["user"] for line in lines[0][0]])
        by_seed = [compare(self.runs / first, self.runs / second) for first, second in pairs]
        return table | {"seeds": self.scale.seeds, "gated_minus_none": gain | {"by_seed": by_seed}}

    def curves(self) -> Results:
        """Validation accuracy in the on-policy stage."""
        recipes = self.recipes_of("curves")
        sweep(recipes, self.runs)
        curves = {name: self._curve(name, recipe) for name, recipe in recipes.items()}
        return {"runs": {name: curve for name, curve in curves.items() if curve}}

    def probes(self) -> Results:
        recipes = self.recipes_of("probes")
        sweep(recipes, self.runs)
        return {"runs": {name: probe(self.runs / name, users=self.scale.probe_users) for name in recipes}}

    def recipes_of(self, study: str) -> dict[str, Recipe]:
        """Returns the runs that a study trains, by name."""
        if study in ("vectors", "probes"):
            return (self._recipes(()) if study == "vectors" else {}) | self._by_vectors()
        if study == "seeds":
            return {name: recipe for pair in self._pairs_by_seed() for name, recipe in pair.items()}
        return self._recipes({"methods": BASELINES, "ablations": ABLATIONS, "curves": ON_POLICY}[study])

    def _pairs_by_seed(self) -> list[dict[str, Recipe]]:
        return [
            dict(self._with_seed(method, seed) for method in (MEMFOLD, "no-gated-loss"))
            for seed in self.scale.seeds
        ]

    def _recipes(self, methods: Iterable[str]) -> dict[str, Recipe]:
        names = (name for name in (MEMFOLD, *methods) if name in self.scale.methods)
        return {name: self.scale.recipe(name, self.runs) for name in names}

    def _with_seed(self, method: str, seed: int) -> tuple[str, Recipe]:
        usual = self.scale.recipe(method, self.runs)
        if usual.stages.on_policy and usual.stages.on_policy.seed == seed:
            return method, usual
        changes = (f"stages.on_policy.seed={seed}", UNSAMPLED)
        return f"{method}-seed-{seed}", self.scale.recipe(method, self.runs, *changes)

    def _by_vectors(self) -> dict[str, Recipe]:
        usual, recipes = self.scale.recipe(MEMFOLD, self.runs), {}
        for count in self.scale.vectors:
            if count == usual.compressor.vectors:
                recipes[MEMFOLD] = usual
            else:
                changes = (f"compressor.vectors={count}", UNSAMPLED)
                recipes[f"{MEMFOLD}-{count}"] = self.scale.recipe(MEMFOLD, self.runs, *changes)
        return recipes

    def _table(self, study: str) -> Results:
        recipes = self.recipes_of(study)
        rows = {}
        for name, results in sweep(recipes, self.runs).items():
            rows[name] = {key: results[key] for key in KEPT if key in results}
            rows[name]["training"] = _training(RunFolder(self.runs / name).metrics())
            if MEMFOLD in recipes and name != MEMFOLD:
                rows[name]["minus_memfold"] = compare(self.runs / name, self.runs / MEMFOLD)
        for suffix in ("html", "md"):
            from_lead(
                partial(report, [self.runs / name for name in recipes], self.runs / f"{study}.{suffix}")
            )
        return {"runs": rows}

    def _curve(self, name: str, recipe: Recipe) -> Results | None:
        lines = [line for line in RunFolder(self.runs / name).metrics() if line["stage"] == "on_policy"]
        if recipe.stages.on_policy is None or "initial_validation_accuracy" not in lines[0]:
            return None
        points = {0: lines[0]["initial_validation_accuracy"]}
        points |= {
            line["step"]: line["validation_accuracy"] for line in lines if "validation_accuracy" in line
        }
        each_update = recipe.stages.on_policy.batch_size * recipe.stages.on_policy.samples
        return {
            "updates": [*points],
            "rollouts": [step * each_update for step in points],
            "accuracy": [*points.values()],
        }


def _training(metrics: list[Results]) -> Results:
    """The seconds count each update at its stage's fastest decile, to leave out compiling and other jobs."""
    stages = {line["stage"]: [] for line in metrics}
    for line in metrics:
        stages[line["stage"]].append(line["seconds"])
    return {
        "updates": {name: len(seconds) for name, seconds in stages.items()},
        "seconds": round(sum(len(seconds) * np.quantile(seconds, 0.1) for seconds in stages.values())),
    }


FIGURES: dict[str, Callable[[Results], dict[str, str]]] = {
    "methods": figures.of_methods,
    "ablations": figures.of_ablations,
    "vectors": figures.of_vectors,
    "seeds": lambda results: {},
    "curves": figures.of_curves,
    "probes": figures.of_probes,
}


STUDIES = (TABLE, *FIGURES)


def parse(arguments: Sequence[str] | None = None) -> tuple[argparse.Namespace, list[str], Scale]:
    """Returns the options, the chosen studies and their scale."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="+", metavar="STUDY | KEY=VALUE", help=", ".join(STUDIES))
    parser.add_argument("--scale", help="paper (the table's default), small (the others'), tiny or a file")
    parser.add_argument("--runs", type=as_path, help="by default runs/SCALE; may be gs://")
    parser.add_argument("--results", type=as_path, help="by default experiments/results, or a gs:// --runs")
    parser.add_argument("--figures", type=as_path, help="by default docs/figures, or a gs:// --runs")
    table = parser.add_argument_group(TABLE, "Repeat the first three for several. The default is all.")
    table.add_argument("--model", action="append", choices=MODELS)
    table.add_argument("--on", action="append", choices=BENCHMARKS)
    table.add_argument("--method", action="append", choices=METHODS)
    table.add_argument("--data", type=Path, help="holds the benchmarks' folders; by default data")
    table.add_argument("--dry-run", action="store_true", help="estimate the hours, and train nothing")
    table.add_argument("--topology", default="h100:8", help="the chips of a dry run")
    table.add_argument("--price", type=float, help="what one chip costs for an hour")
    table.add_argument("--measured", help="a run or a rehearsal, whose compiling and host seconds count")
    options = parser.parse_intermixed_args(arguments)
    chosen = [word for word in options.words if "=" not in word]
    if unknown := set(chosen) - set(STUDIES):
        parser.error(f"there is no study {min(unknown)}; choose among {', '.join(STUDIES)}")
    if chosen != [TABLE] and any((options.model, options.on, options.method, options.data, options.dry_run)):
        parser.error("--model, --on, --method, --data and --dry-run are for the study table alone")
    options.scale = options.scale or ("paper" if TABLE in chosen else "small")
    options.runs = options.runs or Path("runs") / Path(options.scale).stem
    remote = options.runs if is_remote(options.runs) else None  # A rented host's own disk will not last.
    options.results = options.results or remote or EXPERIMENTS / "results"
    options.figures = options.figures or remote or EXPERIMENTS.parent / "docs" / "figures"
    return options, chosen, load_scale(options.scale, [word for word in options.words if "=" in word])


def chosen_cells(options: argparse.Namespace, scale: Scale) -> list[Cell]:
    chosen = (options.model or MODELS, options.on or BENCHMARKS, options.method or METHODS)
    return table_cells(scale, options.runs, options.data or Path("data"), *chosen)


def _estimate_table(options: argparse.Namespace, scale: Scale, label: str) -> None:
    measured = read_overheads(options.measured) if options.measured else None
    found = estimate(chosen_cells(options, scale), options.topology, options.price, measured)
    print(estimate_text(found))
    save(found, options.results / f"table_plan_{label}.json", "lowered only; all are estimates")


def _make_table(options: argparse.Namespace, scale: Scale, label: str) -> None:
    cells = chosen_cells(options, scale)
    leads = join_hosts()
    rows = scored_rows(cells)
    if leads:
        print(scores_text(rows))
        seeds = sorted({cell.recipe.seed for cell in cells})
        save({"scale": label, "seeds": seeds, "rows": rows}, options.results / f"table_{label}.json")


def _run_study(study: str, options: argparse.Namespace, scale: Scale, label: str) -> None:
    leads = join_hosts()
    base = scale.recipe(MEMFOLD, options.runs)
    setup = {"scale": label, "backbone": base.backbone, "data": base.data, "seeds": [base.seed]}
    results = getattr(Studies(scale, options.runs), study)()
    if leads:
        save(setup | results, options.results / f"{study}_{label}.json")
        for name, svg in FIGURES[study](results).items():
            write_whole(options.figures / f"{name}_{label}.svg", svg.encode())


def main() -> None:
    options, chosen, scale = parse()
    label = Path(options.scale).stem
    for study in chosen:
        if study != TABLE:
            _run_study(study, options, scale, label)
        elif options.dry_run:
            _estimate_table(options, scale, label)
        else:
            _make_table(options, scale, label)


if __name__ == "__main__":
    run_main(main)
