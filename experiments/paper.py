"""The paper's tables and figures. Studies share their runs and stages, and resume.

python experiments/paper.py methods ablations --scale small
"""

import argparse
import logging
import signal
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import _paper_figures as figures
import numpy as np
from _scales import MEMFOLD, Scale, load_scale
from _study import EXPERIMENTS, json_lines, save

from memfold_jax import InputError
from memfold_jax.errors import Preempted
from memfold_jax.evaluation import compare, probe, report
from memfold_jax.evaluation.intervals import paired_gain
from memfold_jax.recipes.schema import Recipe
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runtime.hosts import from_lead
from memfold_jax.runtime.paths import as_path, is_remote, write_whole
from memfold_jax.runtime.process import join_hosts
from memfold_jax.training import sweep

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
        """The main table. Its conditions are the memory interventions, and its `cost` the tokens."""
        return self._table("methods", self._recipes(BASELINES))

    def ablations(self) -> Results:
        return self._table("ablations", self._recipes(ABLATIONS))

    def vectors(self) -> Results:
        """The K sweep, without retuning."""
        recipes = self._by_vectors()
        found = self._table("vectors", self._recipes(()) | recipes)
        return {
            "runs": {
                name: found["runs"][name] | {"vectors": each.compressor.vectors}
                for name, each in recipes.items()
            }
        }

    def seeds(self) -> Results:
        """Whether the gated loss helps. Each seed repeats the on-policy stage from the same weights."""
        pairs = [
            dict(self._with_seed(method, seed) for method in (MEMFOLD, "no-gated-loss"))
            for seed in self.scale.seeds
        ]
        recipes = {name: recipe for pair in pairs for name, recipe in pair.items()}
        table = self._table("seeds", recipes)
        lines = [[json_lines(self.runs / name / "predictions.jsonl") for name in names] for names in pairs]
        scores = np.array([[[line["scores"]["matched"] for line in run] for run in pair] for pair in lines])
        gain = paired_gain(*scores.mean(axis=0), [line["user"] for line in lines[0][0]])
        by_seed = [compare(self.runs / first, self.runs / second) for first, second in pairs]
        return table | {"seeds": self.scale.seeds, "gated_minus_none": gain | {"by_seed": by_seed}}

    def curves(self) -> Results:
        """Validation accuracy in the on-policy stage."""
        recipes = self._recipes(ON_POLICY)
        sweep(recipes, self.runs)
        curves = {name: self._curve(name, recipe) for name, recipe in recipes.items()}
        return {"runs": {name: curve for name, curve in curves.items() if curve}}

    def probes(self) -> Results:
        recipes = self._by_vectors()
        sweep(recipes, self.runs)
        return {"runs": {name: probe(self.runs / name, users=self.scale.probe_users) for name in recipes}}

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

    def _table(self, study: str, recipes: dict[str, Recipe]) -> Results:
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


def parse(arguments: Sequence[str] | None = None) -> tuple[argparse.Namespace, list[str], Scale]:
    """Returns the options, the chosen studies and their scale."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="+", metavar="STUDY | KEY=VALUE", help=", ".join(FIGURES))
    parser.add_argument("--scale", default="small", help="paper, small, tiny or a YAML file")
    parser.add_argument("--runs", type=as_path, help="by default runs/SCALE; may be gs://")
    parser.add_argument("--results", type=as_path, help="by default experiments/results, or a gs:// --runs")
    parser.add_argument("--figures", type=as_path, help="by default docs/figures, or a gs:// --runs")
    options = parser.parse_intermixed_args(arguments)
    chosen = [word for word in options.words if "=" not in word]
    if unknown := set(chosen) - set(FIGURES):
        parser.error(f"there is no study {min(unknown)}; choose among {', '.join(FIGURES)}")
    options.runs = options.runs or Path("runs") / Path(options.scale).stem
    remote = options.runs if is_remote(options.runs) else None  # A rented host's own disk will not last.
    options.results = options.results or remote or EXPERIMENTS / "results"
    options.figures = options.figures or remote or EXPERIMENTS.parent / "docs" / "figures"
    return options, chosen, load_scale(options.scale, [word for word in options.words if "=" in word])


def main() -> None:
    logging.basicConfig(format="%(message)s")
    logging.getLogger("memfold_jax").setLevel(logging.INFO)
    options, chosen, scale = parse()
    leads, label = join_hosts(), Path(options.scale).stem
    studies = Studies(scale, options.runs)
    base = scale.recipe(MEMFOLD, studies.runs)
    setup = {"scale": label, "backbone": base.backbone, "data": base.data, "seeds": [base.seed]}
    for study in chosen:
        results = getattr(studies, study)()
        if leads:
            save(setup | results, options.results / f"{study}_{label}.json")
            for name, svg in FIGURES[study](results).items():
                write_whole(options.figures / f"{name}_{label}.svg", svg.encode())


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        raise SystemExit(str(error)) from None
    except Preempted:
        raise SystemExit(128 + signal.SIGTERM) from None
