"""Storage gating on synthetic users and on LoCoMo. Each part updates its own keys of the results.

python experiments/gating.py fit                    # the built-in weights, on the train wording
python experiments/gating.py gates ablations wording
python experiments/gating.py locomo --locomo FOLDER
python experiments/gating.py scaling                # on an idle machine
python experiments/gating.py losses --run runs/synthetic
"""

import argparse
import json
import statistics
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

from _study import EXPERIMENTS, provenance, save

from memfold_jax.data.permem import LabelledUser
from memfold_jax.gating import GatedStore, GatingSettings
from memfold_jax.gating.benchmark_data import load_users
from memfold_jax.gating.evaluation import HINDSIGHT, REAL_GATES, Cell, Comparison, Grid
from memfold_jax.gating.fitting import fit_weights
from memfold_jax.gating.generation import generate_users
from memfold_jax.gating.metrics import mean
from memfold_jax.gating.tracing import trace_facts
from memfold_jax.gating.vectors import MINILM, WORDS, Vectors
from memfold_jax.gating.weights import BUILT_IN
from memfold_jax.gating.wording_check import bag_of_words
from memfold_jax.runtime.cache import Cache

TRAIN_USERS = 16
HEADLINE_STYLE = "mem0"
BY_VALUE = {"adaptive, by value": {"eviction": "value"}}
ABLATIONS = {
    "no probation": {"probation": 0},
    "probation for every skipped session": {"probation_floor": 0, "probation_share": 1},
    "no fading": {"half_life": None},
    "no topic evidence": {"topic_evidence": False},
    "no single-session score": {"single_score": False},
    "threshold 0.5": {"threshold": 0.5},
    "threshold 0.25": {"threshold": 0.25},
    "no filling first": {"fill_first": False},
    "opening only": {"whole_session": False},
}
SCALING_SESSIONS = (100, 1000)


def people(count: int, wording: Any) -> list[LabelledUser]:
    return [user.labelled() for user in generate_users(count, wording=wording)]


def compared(options: argparse.Namespace, grid: Grid) -> Comparison:
    return Comparison(people(options.users, options.wording), GatingSettings(), grid, Cache(options.cache))


def fit(options: argparse.Namespace) -> dict[str, Any]:
    for embedder, file in BUILT_IN.items():
        weights = fit_weights(people(TRAIN_USERS, "train"), Vectors(embedder, Cache(options.cache)))
        file.write_text(weights.model_dump_json() + "\n")
    return {}


def gates(options: argparse.Namespace) -> dict[str, Any]:
    grid = Grid(gates=(*REAL_GATES, HINDSIGHT), variations=BY_VALUE)
    results = compared(options, grid).results()
    rows = results["retention"]

    def at_tightest(gate: str, name: str, style: str = HEADLINE_STYLE) -> dict[str, Any]:
        wanted = (gate, style, min(grid.budgets))
        return {
            row["variant"]: row[name] for row in rows if (row["gate"], row["style"], row["budget"]) == wanted
        }

    closed = at_tightest("adaptive", "gap_closed")
    ours = [row for row in rows if row["gate"] == "adaptive"]
    return {
        "data": f"synthetic, {options.wording} wording, seed 0; not comparable with published figures",
        "gap_closed": {variant: each["value"] for variant, each in closed.items()},
        "headline": {
            "gate": "adaptive",
            "style": HEADLINE_STYLE,
            "budget": min(grid.budgets),
            "eviction": "oldest",
            "gap": at_tightest("oracle", "over_universal"),
            "gap_closed": closed,
            "gap_closed_by_style": {
                style: at_tightest("adaptive", "gap_closed", style) for style in grid.styles
            },
            "least_over_universal": min(ours, key=lambda row: row["over_universal"]["value"]),
        },
        **results,
        "retention": [row for row in rows if row["gate"] not in BY_VALUE],
        "eviction_by_value": [row for row in rows if row["gate"] in BY_VALUE],
    }


def ablations(options: argparse.Namespace) -> dict[str, Any]:
    variations = {name: {"adaptive": change} for name, change in ABLATIONS.items()}
    grid = Grid(gates=("adaptive",), variations=variations, styles=(HEADLINE_STYLE,), budgets=(40, 200))
    comparison = compared(options, grid)
    results = comparison.results()
    rows = [row for row in results["retention"] if row["gate"] in ABLATIONS]
    for row in rows:
        cell = Cell(*(row[name] for name in Cell._fields))
        full = comparison.scores[cell._replace(gate="adaptive")]
        changes = [score.retention - full[user].retention for user, score in comparison.scores[cell].items()]
        row["over_adaptive"] = mean(changes)
    quality = results["variants"]["dynamic"]["gates"]
    return {"ablations": {"retention": rows, "gates": {name: quality[name] for name in ABLATIONS}}}


def wording(options: argparse.Namespace) -> dict[str, Any]:
    users = people(options.users, options.wording)
    return {
        "bag_of_words": {
            "fitted_on_train_wording": bag_of_words(users, people(TRAIN_USERS, "train")),
            "fitted_on_other_users_of_this_wording": bag_of_words(users),
        }
    }


def locomo(options: argparse.Namespace) -> dict[str, Any]:
    grid = Grid(
        gates=("adaptive",), styles=("verbatim", "mem0", "memory-r1", "rmm"), budgets=(100, 200, 300, 500)
    )
    users = load_users(f"locomo:{options.locomo}")
    results = Comparison(users, GatingSettings(), grid, Cache(options.cache)).results()
    return {
        "locomo": results["variants"]["static"] | {name: results[name] for name in ("judge", "retention")}
    }


def scaling(options: argparse.Namespace) -> dict[str, Any]:
    """One user's sessions into a new file. Loading the embedder is left out, and its work is counted."""
    sessions = [session.dialogue for user in people(12, "train") for session in user.sessions]

    def seconds(count: int, **settings: Any) -> float:
        history = [
            replace(message, session=n) for n, session in enumerate(sessions[:count]) for message in session
        ]
        with tempfile.TemporaryDirectory() as folder, GatedStore(Path(folder, "store"), **settings) as store:
            start = time.perf_counter()
            store.ingest("user", history)
            return time.perf_counter() - start

    rows = []
    for embedder, budget, times in ((WORDS, 200, 3), (WORDS, None, 3), (MINILM, None, 1)):
        settings = {"embedder": embedder, "style": HEADLINE_STYLE, "budget": budget}
        repeats = [[seconds(count, **settings) for count in SCALING_SESSIONS] for _ in range(times)]
        few, many = map(statistics.median, zip(*repeats, strict=True))
        rows.append(settings | {"sessions": SCALING_SESSIONS, "seconds": repeats, "ratio": many / few})
    return {"scaling": rows}


def losses(options: argparse.Namespace) -> dict[str, Any]:
    from memfold_jax import MemFold

    comparison = compared(options, Grid(gates=("adaptive",), styles=(HEADLINE_STYLE,), budgets=(200,)))
    traced = trace_facts(
        comparison, Cell("static", HEADLINE_STYLE, 200, "adaptive"), MemFold.load(options.run), 60
    )
    return {"losses": {name: value for name, value in traced.items() if name != "facts"}}


def rounded(value: Any) -> Any:
    return json.loads(json.dumps(value), parse_float=lambda text: round(float(text), 4))


def main() -> None:
    parts = {part.__name__: part for part in (fit, gates, ablations, wording, locomo, scaling, losses)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--wording", default="test", choices=("validation", "test"))
    parser.add_argument("--users", type=int, default=20)
    parser.add_argument("--locomo", default="data/locomo")
    parser.add_argument("--run", default="runs/synthetic")
    parser.add_argument("--cache", type=Path, default=Path("runs/gating/embeddings.sqlite"))
    parser.add_argument("--out", type=Path, default=EXPERIMENTS / "results" / "gating.json")
    options = parser.parse_args()
    for name in options.parts:
        made = provenance()
        if found := parts[name](options):
            results = json.loads(options.out.read_text()) if options.out.is_file() else {}
            found["parts"] = results.pop("parts", {}) | {name: made}
            save(results | rounded(found), options.out)


if __name__ == "__main__":
    main()
