"""Storage gating on real text and on synthetic users. Each part updates its own keys of the results.

python experiments/studies/gating.py fit                    # the built-in weights
python experiments/studies/gating.py real locomo            # into gating_real.json
python experiments/studies/gating.py gates wording
python experiments/studies/gating.py scaling                # on an idle machine
python experiments/studies/gating.py losses --run runs/synthetic
"""

import argparse
import itertools
import json
import statistics
import tempfile
import time
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any

from _study import EXPERIMENTS, provenance, save
from gating_data import real_users
from wording_check import bag_of_words

from memfold_jax.data.benchmarks.permem import LabelledUser
from memfold_jax.gating import GatedStore, GatingSettings
from memfold_jax.gating.benchmark.evaluation import REAL_GATES, Cell, Comparison, Grid
from memfold_jax.gating.benchmark.fitting import fit_weights
from memfold_jax.gating.benchmark.generation import generate_users
from memfold_jax.gating.benchmark.metrics import mean
from memfold_jax.gating.benchmark.tracing import trace_facts
from memfold_jax.gating.benchmark.users import load_users
from memfold_jax.gating.gates.weights import BUILT_IN
from memfold_jax.gating.vectors import MINILM, WORDS, Vectors
from memfold_jax.runtime.cache import Cache

TRAIN_USERS = 16
HEADLINE_STYLE = "mem0"
THRESHOLDS = (0.05, 0.2, 0.35, 0.5, 0.65)
EVICTIONS = ("oldest", "value")  # Every gate tries both, at each threshold, on validation users.
REAL_BUDGETS, VALIDATION_USERS = (60, 120), 10
ABLATIONS = {
    "no fading": {"adaptive": {"half_life": None}},
    "no topic evidence": {"adaptive": {"topic_evidence": False}},
    "no content score": {"adaptive": {"single_score": False}},
    "no filling first": {"adaptive": {"fill_first": False}},
    "opening only": {"adaptive": {"whole_session": False}},
    "evicting the oldest": {"eviction": "oldest"},
}
SCALING_SESSIONS = (100, 1000)


def people(count: int, wording: Any) -> list[LabelledUser]:
    return [user.labelled() for user in generate_users(count, wording=wording)]


def compared(options: argparse.Namespace, grid: Grid) -> Comparison:
    return Comparison(people(options.users, options.wording), GatingSettings(), grid, Cache(options.cache))


def fit(options: argparse.Namespace) -> dict[str, Any]:
    users = people(TRAIN_USERS, "train") + real_users(options.data)["train"]
    for embedder, file in BUILT_IN.items():
        file.write_text(
            fit_weights(users, Vectors(embedder, Cache(options.cache)), TRAIN_USERS).model_dump_json() + "\n"
        )
    return {}


def tuned(options: argparse.Namespace, users: list[LabelledUser], budget: int) -> dict[str, Any]:
    """Returns each gate's threshold and eviction that retain most for these users, and their retention."""
    choices = itertools.product(("universal", *REAL_GATES), THRESHOLDS, EVICTIONS)
    tried = {str(choice): choice for choice in choices}
    grid = Grid(
        gates=(),
        variations={
            name: {"gate": gate, "eviction": eviction} for name, (gate, _, eviction) in tried.items()
        },
        thresholds={name: threshold for name, (_, threshold, _) in tried.items()},
        styles=(HEADLINE_STYLE,),
        budgets=(budget,),
    )
    kept = defaultdict(list)
    for cell, scores in Comparison(users, GatingSettings(), grid, Cache(options.cache)).scores.items():
        kept[cell.gate] += [score.retention for score in scores.values()]
    best = {"oracle": {"retention": statistics.mean(kept["oracle"])}}
    for name in sorted(tried, key=lambda name: sum(kept[name]), reverse=True):
        gate, threshold, eviction = tried[name]
        best.setdefault(
            gate, {"threshold": threshold, "eviction": eviction, "retention": statistics.mean(kept[name])}
        )
    return best


def fair(
    options: argparse.Namespace,
    validation: list[LabelledUser],
    test: list[LabelledUser],
    budgets: tuple[int, ...],
) -> dict[str, Any]:
    """Compares the tuned gates, and the adaptive gate as it is shipped with its ablations."""
    best = tuned(options, validation, min(budgets))
    thresholds = {gate: best[gate]["threshold"] for gate in REAL_GATES}
    variations = {
        gate: {"gate": gate, "eviction": best[gate]["eviction"]} for gate in ("universal", *REAL_GATES)
    }
    variations |= {"shipped": {}} | ABLATIONS
    grid = Grid(variations=variations, thresholds=thresholds, styles=(HEADLINE_STYLE,), budgets=budgets)
    comparison = Comparison(test, GatingSettings(), grid, Cache(options.cache))
    results = comparison.results()
    for row in results["retention"]:
        cell = Cell(*(row[name] for name in Cell._fields))
        full = comparison.scores[cell._replace(gate="shipped" if cell.gate in ABLATIONS else "adaptive")]
        changes = [score.retention - full[user].retention for user, score in comparison.scores[cell].items()]
        row["over_adaptive"] = mean(changes)
    tightest = [
        row for row in results["retention"] if row["budget"] == min(budgets) and row["gate"] == "adaptive"
    ]
    return {
        "gap_closed": {row["variant"]: row["gap_closed"] for row in tightest},
        "on_validation_users": best,
    } | results


def real(options: argparse.Namespace) -> dict[str, Any]:
    users = real_users(options.data)
    results = fair(options, users["validation"], users[options.wording], REAL_BUDGETS)
    return results | {
        "gap_closed": results["gap_closed"]["static"],
        "data": "LongMemEval's evidence among SGD",
    }


def gates(options: argparse.Namespace) -> dict[str, Any]:
    validation, test = people(VALIDATION_USERS, "validation"), people(options.users, options.wording)
    results = fair(options, validation, test, (40,))
    closed = {variant: each["value"] for variant, each in results["gap_closed"].items()}
    about = f"synthetic, {options.wording} wording, seed 0; not comparable with published figures"
    return results | {"gap_closed": closed, "data": about}


def wording(options: argparse.Namespace) -> dict[str, Any]:
    users = people(options.users, options.wording)
    return {
        "bag_of_words": {
            "fitted_on_train_wording": bag_of_words(users, people(TRAIN_USERS, "train")),
            "fitted_on_other_users_of_this_wording": bag_of_words(users),
        }
    }


def locomo(options: argparse.Namespace) -> dict[str, Any]:
    oldest = {"universal, evicting the oldest": {"gate": "universal", "eviction": "oldest"}}
    grid = Grid(
        gates=("adaptive",), variations=oldest, styles=("verbatim", HEADLINE_STYLE), budgets=(100, 300)
    )
    users = load_users(f"locomo:{options.locomo or options.data / 'locomo'}")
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
    parts = {part.__name__: part for part in (fit, real, locomo, gates, wording, scaling, losses)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--wording", default="test", choices=("validation", "test"))
    parser.add_argument("--users", type=int, default=20)
    parser.add_argument("--data", type=Path, default=Path("data"), help="a folder with one for each data set")
    parser.add_argument("--locomo", help="by default the one in --data")
    parser.add_argument("--run", default="runs/synthetic")
    parser.add_argument("--cache", type=Path, default=Path("runs/gating/embeddings.sqlite"))
    parser.add_argument("--out", type=Path)
    options = parser.parse_args()
    for name in options.parts:
        made, stem = provenance(), "gating_real" if name in ("real", "locomo") else "gating"
        out = options.out or EXPERIMENTS / "results" / f"{stem}.json"
        if found := parts[name](options):
            results = json.loads(out.read_text()) if out.is_file() else {}
            found["parts"] = results.pop("parts", {}) | {name: made}
            save(results | rounded(found), out)


if __name__ == "__main__":
    main()
