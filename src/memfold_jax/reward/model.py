"""Keeps weights together with the scorer whose features they belong to, and saves and loads them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Self

import numpy as np
from jaxtyping import Float
from pydantic import Field, PositiveFloat, field_validator

from memfold_jax.data.files import read_json
from memfold_jax.errors import InputError, require_format
from memfold_jax.reward.embedded import EmbeddedScorer
from memfold_jax.reward.features import MEANINGS, USE_FEATURES, Columns, Comparison, Identity, Scorer, matrix
from memfold_jax.reward.logistic import Fit, sigmoid
from memfold_jax.reward.table import RELEASED, FeatureTable
from memfold_jax.runtime.paths import write_whole
from memfold_jax.settings import Settings, parsed_record

FORMAT = 1

# Dong et al. (arXiv:2610.31272): their coefficient, and the mean and deviation of their 253 released rows.
_PUBLISHED = {
    "HEAD": (0.603, -1.854, 3.686),
    "LEN": (0.567, -0.132, 0.427),
    "REL": (0.470, 0.378, 0.252),
    "PROP": (0.359, -0.700, 2.137),
    "OPT": (0.288, 0.801, 0.664),
    "ASSUMP": (-0.217, 0.775, 1.791),
    "CLOSURE": (0.192, 0.510, 1.667),
    "COMMIT": (0.160, 0.498, 1.593),
    "AXIS": (0.140, 0.831, 0.288),
    "BREADTH": (0.097, -1.277, 1.942),
    "REGISTER": (0.030, 0.026, 0.454),
    "COST": (0.023, 0.077, 1.684),
}
# Not published. This one makes the mean prediction equal the 45.5% of pairs in which people chose memory.
_INTERCEPT = -0.241
DEFAULT_WEIGHTS = "memory-use"
# Set and not fitted, so that one intrusion or false claim outweighs all that a use of memory can earn.
_MEMORY_USE = {"USE": 1.5, "INTRUDE": -2.5, "FALSE": -2.5, "CLASH": -1.0}


class _Term(Settings):
    weight: float
    mean: float
    deviation: PositiveFloat


class _Stored(Settings):
    format: int
    origin: Literal["fitted", "published", "memory-use", "heuristic"]  # The last is only in older files.
    scorer: Identity
    intercept: float
    c: PositiveFloat
    features: dict[str, _Term] = Field(min_length=1)

    @field_validator("features")
    @classmethod
    def _are_known(cls, features: dict[str, _Term]) -> dict[str, _Term]:
        if unknown := [name for name in features if name not in MEANINGS]:
            raise ValueError(f"{unknown[0]!r} is not a feature")
        return features


@dataclass(frozen=True, eq=False)
class RewardModel:
    """Predicts whether a person prefers the answer with memory. Make one with `fit` or `RewardModel.load`.

    Attributes:
        scorer: What computes the features.
        names: The features that the weights read.
        fitted: Each feature's mean, deviation and weight, in that order of names, and the intercept.
        c: The inverse strength of regularisation.
        origin: `fitted`, or the name of built-in weights.
    """

    scorer: Scorer
    names: tuple[str, ...]
    fitted: Fit
    c: float
    origin: str = "fitted"

    @classmethod
    def load(cls, weights: str | Path = DEFAULT_WEIGHTS, scorer: Scorer | None = None) -> Self:
        """Opens weights. Those that belong to another scorer are refused.

        Args:
            weights: A file, `memory-use` or `published`. A feature table has no texts to judge the use of
                memory in, so with one the default means `published`.
            scorer: What computes the features. By default the embedded scorer, with the file's models.

        Returns:
            The weights together with their scorer.
        """
        if weights == DEFAULT_WEIGHTS:
            if isinstance(scorer, FeatureTable):
                return cls.load("published", scorer)
            slopes = np.array(list(_MEMORY_USE.values()))
            fitted = Fit(np.zeros_like(slopes), np.ones_like(slopes), slopes, _INTERCEPT)
            return cls(scorer or EmbeddedScorer(), tuple(_MEMORY_USE), fitted, 0.1, DEFAULT_WEIGHTS)
        if weights == "published":
            scorer = scorer or EmbeddedScorer()
            _require_same(RELEASED, scorer, "published")
            slopes, mean, deviation = np.array(list(_PUBLISHED.values())).T
            return cls(scorer, tuple(_PUBLISHED), Fit(mean, deviation, slopes, _INTERCEPT), 0.1, "published")
        file = Path(weights).expanduser()
        if weights == "heuristic" and not file.exists():
            raise InputError(
                "The weights `heuristic` are no longer built in. Use `memory-use`, fit some with `memfold "
                "reward fit`, or save them as a file as docs/changelog.md shows."
            )
        values = read_json(file)
        require_format(values.get("format") if isinstance(values, dict) else None, FORMAT, weights)
        fault = (str(weights), "the file", "Use a file that `memfold reward fit` wrote.")
        stored = parsed_record(_Stored, values, *fault)
        models = {name: stored.scorer[name] for name in EmbeddedScorer.model_fields if name in stored.scorer}
        scorer = scorer or parsed_record(EmbeddedScorer, models, *fault)
        _require_same(stored.scorer, scorer, str(weights))
        terms = np.array([(term.mean, term.deviation, term.weight) for term in stored.features.values()])
        fitted = Fit(terms[:, 0], terms[:, 1], terms[:, 2], stored.intercept)
        return cls(scorer, tuple(stored.features), fitted, stored.c, stored.origin)

    def save(self, path: str | Path) -> None:
        """Writes the weights and their scorer's identity as JSON, for `load`.

        Args:
            path: The file to write or replace.
        """
        write_whole(Path(path), json.dumps(self.record(), indent=2).encode() + b"\n")

    def record(self) -> dict[str, Any]:
        """Returns what the file holds."""
        terms = zip(self.names, self.fitted.weights, self.fitted.mean, self.fitted.deviation, strict=True)
        return {
            "format": FORMAT,
            "origin": self.origin,
            "scorer": self.scorer.identity,
            "intercept": self.fitted.intercept,
            "c": self.c,
            "features": {
                name: {"weight": float(weight), "mean": float(mean), "deviation": float(deviation)}
                for name, weight, mean, deviation in terms
            },
        }

    def features(self, comparisons: Sequence[Comparison]) -> Columns:
        """Computes only the sets of features that these weights read."""
        names = set(self.names)
        ours = set(USE_FEATURES)
        columns = self.scorer.features(comparisons) if names - ours else {}
        return columns | (self.scorer.use_features(comparisons) if names & ours else {})

    def logits(self, columns: Columns) -> Float[np.ndarray, " N"]:
        return self.fitted.logits(matrix(columns, self.names))

    def explain(
        self, comparisons: Sequence[Comparison], *, ignore: Sequence[str] = ()
    ) -> list[dict[str, Any]]:
        """Predicts preferences, and says what each feature contributes.

        Args:
            comparisons: The pairs of answers to judge.
            ignore: The names of features to read as 0.

        Returns:
            For each comparison, the `probability` that the answer with memory is preferred, the
            `intercept`, and `features` by falling `share` of the logit, each with its `name`, `value` and
            `contribution`. Where a feature is missing, the probability is None.
        """
        columns = self.features(comparisons) | {name: np.zeros(len(comparisons)) for name in ignore}
        values = matrix(columns, self.names)
        return list(map(self._explained, values, self.fitted.contributions(values)))

    def _explained(self, values: Float[np.ndarray, " F"], parts: Float[np.ndarray, " F"]) -> dict[str, Any]:
        if np.isnan(parts).any():
            return {"probability": None, "intercept": self.fitted.intercept, "features": []}
        shares = np.abs(parts) / (np.abs(parts).sum() or 1)
        return {
            "probability": float(sigmoid(self.fitted.intercept + parts.sum())),
            "intercept": self.fitted.intercept,
            "features": [
                {
                    "name": self.names[index],
                    "value": float(values[index]),
                    "contribution": float(parts[index]),
                    "share": float(shares[index]),
                }
                for index in np.argsort(-shares, kind="stable")
            ],
        }


def _require_same(expected: Identity, scorer: Scorer, source: str) -> None:
    if scorer.identity != expected:
        raise InputError(
            f"{source}: these weights belong to the feature scorer {json.dumps(expected)}, not to "
            f"{json.dumps(scorer.identity)}, whose scales differ. Use that scorer, fit weights for this one "
            "with `memfold reward fit`, or accept the weights `memory-use`."
        )
