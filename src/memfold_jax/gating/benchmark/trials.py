"""Runs one user's sessions through one gate and one store, and measures what was retained."""

import functools
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from memfold_jax.data.benchmarks.permem import Fact, LabelledUser
from memfold_jax.data.records import History
from memfold_jax.gating.benchmark.judges import Case, Judge
from memfold_jax.gating.benchmark.metrics import checkpoints
from memfold_jax.gating.gates.base import Decision, verdict
from memfold_jax.gating.settings import GatingSettings
from memfold_jax.gating.store.entries import Candidate, Entry
from memfold_jax.gating.store.intake import take_in
from memfold_jax.gating.store.shelf import Shelf
from memfold_jax.gating.store.styles import Style

Offers = Callable[[int], Sequence[Candidate]]  # What the session with this number offers to a store.


class Trial(NamedTuple):
    snapshots: list[tuple[Entry, ...]]  # After each session's writes and evictions.
    written: dict[int, int]  # For each session that got past the gate, the session at which it did.

    def passed(self, session: int, by: int) -> bool:
        return self.written.get(session, by + 1) <= by


class Fate(NamedTuple):
    """Says where a fact was when it was last needed."""

    fact: Fact
    told: int
    needed: int
    lost: str | None  # gate or store; None if the store still held it.


def offers_of(sessions: Sequence[History], style: Style) -> Offers:
    return functools.cache(lambda number: style.extract(sessions[number]))


def replayed(offers: Offers, count: int, style: Style, settings: GatingSettings) -> tuple[Offers, Style]:
    """Takes the authors' shortcut: each session offers the entries that it added to an unlimited store."""
    unbounded = settings.model_copy(update={"gate": "universal", "budget": None})
    snapshots = run_trial([verdict(True, "")] * count, offers, style, unbounded, fill_first=False).snapshots
    added, newest = [], -1
    for snapshot in snapshots:
        new = [entry for entry in snapshot if entry.id > newest]
        added.append([Candidate(entry.quotes, tuple(turn for _, turn in entry.sources)) for entry in new])
        newest = new[-1].id if new else newest
    return added.__getitem__, Style(style.vectors, settings)


def run_trial(
    decisions: Sequence[Decision], offers: Offers, style: Style, settings: GatingSettings, *, fill_first: bool
) -> Trial:
    shelf = Shelf()
    trial = Trial([], {})
    for number, decision in enumerate(decisions):
        extract = functools.partial(offers, number)
        outcome = take_in(shelf, decision, extract, style, settings, fill_first=fill_first)
        trial.written.update(dict.fromkeys(outcome.admitted, number))
        if outcome.status == "stored":
            trial.written[number] = number
        trial.snapshots.append(tuple(shelf.entries.values()))
    return trial


def retention(
    user: LabelledUser, trial: Trial, judge: Judge, most: int | None = None, *, rounded: bool = False
) -> tuple[float, list[Fate]]:
    """Returns the share of the facts' lifetimes for which they were held, at `most` checkpoints each."""
    lifetimes = user.lifetimes()
    weights: dict[int, dict[int, float]] = defaultdict(dict)  # By session, and then by fact.
    for index, (_, start, end) in enumerate(lifetimes):
        offsets, weight = checkpoints(end - start + 1, most, rounded=rounded)
        for offset in offsets:
            weights[start + offset][index] = weight
    cases = [Case([lifetimes[n][:2] for n in due], trial.snapshots[at]) for at, due in weights.items()]
    held = {
        at: dict(zip(due, found, strict=True))
        for (at, due), found in zip(weights.items(), judge(cases), strict=True)
    }
    hits = sum(weight for at, due in weights.items() for index, weight in due.items() if held[at][index])
    fates = [
        Fate(fact, start, end, None if held[end][index] else "store" if trial.passed(start, end) else "gate")
        for index, (fact, start, end) in enumerate(lifetimes)
    ]
    return hits / sum(sum(due.values()) for due in weights.values()), fates
