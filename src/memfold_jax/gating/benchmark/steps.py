"""Runs the benchmark's three steps: generate users, fit the gates' weights, and compare gates."""

import functools
from collections.abc import Mapping
from pathlib import Path
from typing import Any, get_args

from memfold_jax.data.records import SplitName
from memfold_jax.errors import InputError
from memfold_jax.gating.asking import Asker
from memfold_jax.gating.benchmark.evaluation import Cell, Comparison, Grid
from memfold_jax.gating.benchmark.fitting import fit_weights
from memfold_jax.gating.benchmark.generation import generate_users, write_user
from memfold_jax.gating.benchmark.llm_author import LLMAuthor, read_personas
from memfold_jax.gating.benchmark.tracing import trace_facts
from memfold_jax.gating.benchmark.users import load_users
from memfold_jax.gating.settings import GatingSettings
from memfold_jax.gating.vectors import Vectors
from memfold_jax.runtime.cache import Cache
from memfold_jax.settings import validated
from memfold_jax.text.endpoint import EndpointSettings

_TRACED_FACTS = 50
_GENERATION_TEMPERATURE = 1.0  # A malformed reply must be able to come out otherwise the next time.


def generate(
    out: Path,
    users: int,
    *,
    wording: Any = "test",
    seed: int = 0,
    shift: bool = True,
    endpoint: Mapping[str, Any] | None = None,
    personas: Path | None = None,
) -> dict[str, int]:
    """Writes a folder for each user, and returns counts. Run again, it resumes."""
    if wording not in get_args(SplitName):
        raise InputError(f"There is no wording {wording!r}. Choose train, validation or test.")
    if personas is not None and endpoint is None:
        raise InputError("Templates use no personas. Give an endpoint too, or leave them out.")
    author = None
    if endpoint is not None:
        settings = validated(EndpointSettings, dict(endpoint), "endpoint")
        people = None if personas is None else read_personas(personas)
        asker = Asker(settings, Cache(out / "replies.sqlite"), temperature=_GENERATION_TEMPERATURE)
        author = functools.partial(LLMAuthor, asker, people)
    counts = {"users": users, "sessions": 0, "before_shift": 0, "long_term": 0, "facts": 0}
    for user in generate_users(users, wording=wording, seed=seed, shift=shift, author=author):
        write_user(user, out)
        counts["sessions"] += len(user.sessions)
        counts["before_shift"] += user.shift
        counts["long_term"] += sum(session["memory_required"] for session in user.sessions)
        counts["facts"] += sum(len(session["gt_memory"]) for session in user.sessions)
    return counts


def fit(data: str, embedder: str, cache: Path | None = None) -> str:
    """Fits the gates' weights, and returns the text of a weights file."""
    return fit_weights(load_users(data), Vectors(embedder, Cache(cache))).model_dump_json() + "\n"


def evaluate(
    data: str,
    grid: Mapping[str, Any],
    settings: Mapping[str, Any],
    *,
    run: str | Path | None = None,
    cache: Path | None = None,
) -> dict[str, Any]:
    """Compares gates, and traces facts for `adaptive` or the first gate, first store and least budget."""
    chosen = validated(Grid, grid, "The comparison")
    shared = validated(GatingSettings, settings, "The settings")
    if misplaced := shared.model_fields_set & {"gate", "style", "budget"}:
        raise InputError(
            f"A comparison takes several. Write --{min(misplaced)} for each, not {min(misplaced)}=."
        )
    users = load_users(data)
    model = None
    if run is not None:
        from memfold_jax import MemFold

        model = MemFold.load(run)
    comparison = Comparison(users, shared, chosen, Cache(cache))
    results: dict[str, Any] = {"data": data} | comparison.results()
    variant = results["retention"][-1]["variant"]
    cell = Cell(variant, chosen.styles[0], min(chosen.budgets), results["random_matches"])
    return results | {"traced": trace_facts(comparison, cell, model, _TRACED_FACTS)}
