"""Scores finished runs on benchmarks that they were not trained on.

python experiments/transfer.py runs/paper/memfold runs/paper/grpo --on prefeval-paper reader.text_tokens=300
python experiments/transfer.py runs/locomo --on longmemeval-s reader.reads=both
"""

import argparse
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from common.study import EXPERIMENTS, evaluated, run_main, save

from memfold_jax.evaluation import compare, report
from memfold_jax.recipes.loading import overridden
from memfold_jax.runtime.hosts import from_lead
from memfold_jax.runtime.paths import as_path, is_remote
from memfold_jax.runtime.preemption import watching
from memfold_jax.runtime.process import join_hosts

# Each benchmark's format with its options, and its folder.
BENCHMARKS = {
    "personamem": ("personamem,size=32k", "personamem"),
    "prefeval-explicit": ("prefeval,form=explicit", "prefeval"),
    "prefeval-choice": ("prefeval,form=choice", "prefeval"),
    "prefeval-persona": ("prefeval,form=persona", "prefeval"),
    "prefeval-generation": ("prefeval,form=persona,task=generation", "prefeval"),
    "prefeval-paper": ("prefeval,form=persona,task=generation,filler=2", "prefeval"),
    "locomo": ("locomo", "locomo"),
    "longmemeval-oracle": ("longmemeval,size=oracle", "longmemeval"),
    "longmemeval-s": ("longmemeval,size=s", "longmemeval"),
    "personabench": ("personabench", "personabench"),
    "perma": ("perma", "perma"),
}
WITH_OPTIONS = ("personamem", "prefeval-explicit", "prefeval-choice", "prefeval-persona", "perma")
KEPT = (
    "data",
    "n",
    "scoring",
    "measure",
    "conditions",
    "memory_gain",
    "history_free",
    "cost",
    "warnings",
    "caveats",
)


def parse(arguments: Sequence[str] | None = None) -> tuple[argparse.Namespace, list[Path], list[str]]:
    """Returns the options, the runs and the overrides."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "words", nargs="+", metavar="RUN | KEY=VALUE", help="others are paired with the first run"
    )
    parser.add_argument("--on", action="append", required=True, choices=BENCHMARKS, help="repeat for each")
    parser.add_argument("--likelihood", action="store_true", help="for a reader that has never seen options")
    parser.add_argument("--data", type=Path, default=Path("data"), help="holds the benchmarks' folders")
    parser.add_argument("--out", type=as_path, default=Path("runs/transfer"), help="may be gs://")
    parser.add_argument("--results", type=as_path, help="by default in experiments/results, or a gs:// --out")
    options = parser.parse_intermixed_args(arguments)
    lasting = options.out if is_remote(options.out) else EXPERIMENTS / "results"
    options.results = options.results or lasting / "transfer.json"
    runs = [as_path(word) for word in options.words if "=" not in word]
    if not runs or len({run.name for run in runs}) < len(runs):
        parser.error("name one run or more, whose folders have different names")
    return options, runs, [word for word in options.words if "=" in word]


def data_of(benchmark: str, data: Path) -> str:
    kind, folder = BENCHMARKS[benchmark]
    return f"{kind}:{data / folder}"


def main() -> None:
    options, runs, overrides = parse()
    leads = join_hosts()
    tables = {}
    for benchmark in options.on:
        scoring = ["evaluation.scoring=likelihood"] * (options.likelihood and benchmark in WITH_OPTIONS)
        settings = overridden({}, [*scoring, *overrides])
        outs = [options.out / benchmark / run.name for run in runs]
        rows = tables[benchmark] = {}
        for run, out in zip(runs, outs, strict=True):
            with watching():
                results = evaluated(run, data_of(benchmark, options.data), out, settings)
            rows[run.name] = {key: results[key] for key in KEPT}
            if out != outs[0]:
                rows[run.name]["minus_first"] = compare(out, outs[0])
        from_lead(partial(report, outs, options.out / f"{benchmark}.html"))
    if leads:
        save({"benchmarks": tables}, options.results)


if __name__ == "__main__":
    run_main(main)
