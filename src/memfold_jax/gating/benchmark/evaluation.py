"""Compares gates over stores, budgets and both variants of a benchmark."""

import random
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pydantic import Field, PositiveInt

from memfold_jax.data.benchmarks.permem import LabelledUser
from memfold_jax.data.yaml_files import merged
from memfold_jax.errors import InputError
from memfold_jax.evaluation.intervals import FEW_CLUSTERS
from memfold_jax.gating.benchmark.judges import Judge, JudgeName, suitable_judge
from memfold_jax.gating.benchmark.metrics import mean, quality_by_period, share
from memfold_jax.gating.benchmark.trials import Fate, Offers, Trial, offers_of, replayed, retention, run_trial
from memfold_jax.gating.gates.base import Decision, decide_all, verdict
from memfold_jax.gating.parts import Parts
from memfold_jax.gating.settings import GatingSettings, StyleName
from memfold_jax.gating.store.styles import Style
from memfold_jax.runtime.cache import Cache
from memfold_jax.runtime.progress import progress
from memfold_jax.settings import Settings, validated

CONTROLS = ("universal", "oracle", "random")
REAL_GATES = ("greedy", "context", "structure", "adaptive")
HINDSIGHT = "structure-hindsight"

_CHECKPOINTS = 20


class Grid(Settings):
    """Says what to compare. The controls are always added.

    Attributes:
        gates: The gates to compare.
        variations: Further gates by name, each as changes to the store's settings.
        thresholds: Thresholds by the gate's name, in place of its own.
        styles: The styles of store to run each gate with.
        budgets: The budgets to run each store with.
        judge: What decides whether a fact is held. By default it is the most exact that the data allows.
        rounded_weights: Whether the checkpoints' weights are rounded, as the authors' are.
        replay: Whether each store runs once with no limit and is replayed, which loses later updates.
        seed: Draws the random gate's choices.
    """

    gates: tuple[str, ...] = REAL_GATES
    variations: Mapping[str, Mapping[str, Any]] = Field(default_factory=dict)
    thresholds: Mapping[str, float] = Field(default_factory=dict)
    styles: tuple[StyleName, ...] = Field(default=("mem0", "memory-r1", "rmm"), min_length=1)
    budgets: tuple[PositiveInt, ...] = Field(default=(40, 80, 120, 200), min_length=1)
    judge: JudgeName | None = None
    rounded_weights: bool = False
    replay: bool = False
    seed: int = 0


class Cell(NamedTuple):
    variant: str
    style: str
    budget: int
    gate: str


class Score(NamedTuple):
    retention: float
    fates: list[Fate]
    skipped: int
    sessions: int


class Comparison:
    """Runs a comparison on construction. `results` summarises it, and `trial` repeats a cell for a user."""

    def __init__(
        self, users: Sequence[LabelledUser], settings: GatingSettings, grid: Grid, cache: Cache | None = None
    ) -> None:
        self.grid, self.users = grid, users
        self._settings, self.parts = settings, Parts(settings, cache or Cache(None))
        self._labelled = all(session.label is not None for user in users for session in user.sessions)
        self._arms = self._chosen_arms()
        preferred = ("adaptive", *grid.gates, "oracle", "universal")
        self._reference = next(name for name in preferred if name in self._arms and name != "random")
        self._gates = {
            name: self.parts.gate(arm) for name, arm in self._arms.items() if name not in ("oracle", "random")
        }
        rewritten = any(
            settings.model_copy(update={"style": style}).asks_for("store") for style in grid.styles
        )
        name = grid.judge or suitable_judge(users, has_endpoint=bool(settings.endpoint), rewritten=rewritten)
        facts = [fact for user in users for session in user.sessions for fact in session.facts]
        if not facts or (name == "source" and any(fact.turn is None for fact in facts)):
            raise InputError(f"The data has no facts that the {name} judge can look for. Check gt_memory.")
        self.judge = Judge(name, self.parts)
        self.variants = {"static": [user.before_shift() for user in users]}
        if shifted := [user for user in users if user.shift is not None]:
            self.variants["dynamic"] = shifted
        self._decisions: dict[tuple[str, str, str], list[Decision]] = {}  # By variant, gate and user.
        self.scores: dict[Cell, dict[str, Score]] = defaultdict(dict)
        for user in progress(users, label="Comparing gates"):
            self._score(user)

    def results(self) -> dict[str, Any]:
        return {
            "users": len(self.users),
            "judge": self.judge.name,
            "random_matches": self._reference,
            "grid": self.grid.model_dump(mode="json"),
            "settings": self._settings.model_dump(
                mode="json", exclude={"gate", "style", "budget", "endpoint"}
            ),
            "endpoint_model": self._settings.endpoint.model if self._settings.endpoint else None,
            "warnings": self._warnings(),
            "variants": {variant: self._described(variant) for variant in self.variants},
            "retention": [
                self._row(cell)
                for variant in self.variants
                for style in self.grid.styles
                for budget in self.grid.budgets
                for gate in self._arms
                if (cell := Cell(variant, style, budget, gate)) in self.scores
            ],
        }

    def trial(self, user: LabelledUser, cell: Cell) -> Trial:
        decisions = self._decisions[cell.variant, cell.gate, user.name]
        return self._run(decisions, self._store(user, cell.style), cell)

    def _chosen_arms(self) -> dict[str, GatingSettings]:
        known = (*CONTROLS, *REAL_GATES, HINDSIGHT)
        changes: dict[str, Mapping[str, Any]] = {}
        for name in (
            *(control for control in CONTROLS if self._labelled or control != "oracle"),
            *self.grid.gates,
        ):
            if name not in known or (name == "oracle" and not self._labelled):
                raise InputError(f"There is no gate {name!r} for this data. Choose among {', '.join(known)}.")
            changes[name] = {"gate": "universal" if name in CONTROLS else name.partition("-")[0]}
        base = self._settings.model_dump(exclude_unset=True)
        return {
            name: validated(GatingSettings, merged(base, change), f"The gate {name}")
            for name, change in (changes | dict(self.grid.variations)).items()
        }

    def _arm(self, cell: Cell) -> GatingSettings:
        return self._arms[cell.gate].model_copy(update={"style": cell.style, "budget": cell.budget})

    def _run(self, decisions: Sequence[Decision], store: tuple[Offers, Style], cell: Cell) -> Trial:
        arm = self._arm(cell)
        # The paper's gates fill the store first if ours does. The controls never do.
        fill_first = arm.gate != "universal" and arm.adaptive.fill_first
        return run_trial(decisions, *store, arm, fill_first=fill_first)

    def _store(self, user: LabelledUser, style: str) -> tuple[Offers, Style]:
        settings = self._settings.model_copy(update={"style": style})
        made = self.parts.style(settings)
        offers = offers_of([session.dialogue for session in user.sessions], made)
        return replayed(offers, len(user.sessions), made, settings) if self.grid.replay else (offers, made)

    def _score(self, user: LabelledUser) -> None:
        some = Cell("static", max(self.grid.styles, key="verbatim".__ne__), 1, self._reference)
        self.parts.embed_ahead([session.dialogue for session in user.sessions], self._arm(some))
        # The longer variant comes first, as a causal gate's static trial is the start of its dynamic one.
        variants = ({} if user.shift is None else {"dynamic": user}) | {"static": user.before_shift()}
        for name in sorted(self._arms, key="random".__eq__):
            for variant, part in variants.items():
                self._decisions[variant, name, user.name] = self._decide(name, variant, part)
        for style in self.grid.styles:
            store = self._store(user, style)
            for budget in self.grid.budgets:
                for name in sorted(self._arms, key="random".__eq__):
                    self._score_variants(
                        [(Cell(variant, style, budget, name), part) for variant, part in variants.items()],
                        store,
                    )
        self.parts.vectors.trim()

    def _score_variants(self, variants: list[tuple[Cell, LabelledUser]], store: tuple[Offers, Style]) -> None:
        longer, trial = list[Decision](), Trial([], {})
        for cell, user in variants:
            if not user.lifetimes():
                continue
            decisions, count = self._decisions[cell.variant, cell.gate, user.name], len(user.sessions)
            if cell.gate == "random":
                reference = self.scores[cell._replace(gate=self._reference)][user.name]
                decisions = self._random(user, reference.skipped)
            if decisions != longer[:count]:
                longer, trial = decisions, self._run(decisions, store, cell)
            most = None if self.judge.is_cheap else _CHECKPOINTS
            kept, fates = retention(user, trial, self.judge, most, rounded=self.grid.rounded_weights)
            skipped = sum(not trial.passed(number, count - 1) for number in range(count))
            self.scores[cell][user.name] = Score(kept, fates, skipped, count)

    def _decide(self, name: str, variant: str, user: LabelledUser) -> list[Decision]:
        if name == "oracle":
            return [verdict(bool(session.label), "by its label") for session in user.sessions]
        if name == "random":
            reference = self._decisions[variant, self._reference, user.name]
            return self._random(user, sum(not decision.store for decision in reference))
        gate: Any = self._gates[name]
        dialogues = [session.dialogue for session in user.sessions]
        if name == HINDSIGHT:
            return gate.hindsight(dialogues)
        longer = self._decisions.get(("dynamic", name, user.name))
        decisions = longer[: len(dialogues)] if longer else decide_all(gate, dialogues)[0]
        if (threshold := self.grid.thresholds.get(name)) is None:
            return decisions
        return [decision._replace(store=decision.probability >= threshold) for decision in decisions]

    def _random(self, user: LabelledUser, skips: int) -> list[Decision]:
        skipped = random.Random(f"{self.grid.seed} {user.name}").sample(range(len(user.sessions)), skips)
        return [verdict(number not in skipped, "by chance") for number in range(len(user.sessions))]

    def _described(self, variant: str) -> dict[str, Any]:
        users = self.variants[variant]
        labels = [session.label for user in users for session in user.sessions]
        described: dict[str, Any] = {
            "users": len(users),
            "sessions": len(labels),
            "facts": sum(len(user.lifetimes()) for user in users),
        }
        if self._labelled:
            described["long_term_share"] = labels.count(True) / len(labels)
            described["gates"] = {
                name: quality_by_period(
                    users,
                    [
                        [decision.store for decision in self._decisions[variant, name, user.name]]
                        for user in users
                    ],
                )
                for name in self._arms
            }
        return described

    def _row(self, cell: Cell) -> dict[str, Any]:
        def over_universal(gate: str) -> list[float]:
            floor, gated = (self.scores[cell._replace(gate=name)] for name in ("universal", gate))
            return [score.retention - floor[user].retention for user, score in gated.items()]

        scores = self.scores[cell].values()
        lost = Counter(fate.lost for score in scores for fate in score.fates)
        row = cell._asdict() | {
            "users": len(scores),
            "retention": mean([score.retention for score in scores]),
            "over_universal": mean(over_universal(cell.gate)),
            "skip_rate": sum(score.skipped for score in scores) / sum(score.sessions for score in scores),
            "facts": {"gate": lost["gate"], "store": lost["store"], "held": lost[None]},
        }
        if self._labelled:
            row["gap_closed"] = share(over_universal(cell.gate), over_universal("oracle"))
        return row

    def _warnings(self) -> list[str]:
        warnings = []
        if len(self.users) < FEW_CLUSTERS:
            warnings.append(f"The intervals rest on {len(self.users)} users, and may be too narrow.")
        if bare := sum(not user.lifetimes() for user in self.variants["static"]):
            warnings.append(f"{bare} users have no facts before a shift, and no static retention.")
        if self.judge.name == "similar":
            warnings.append("The judge compares embeddings, and can miss a paraphrase or a changed value.")
        if self.parts.failures:
            warnings.append(
                f"{self.parts.failures} requests to the endpoint failed; those sessions were kept."
            )
        return warnings
