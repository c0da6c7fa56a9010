"""Turns rated pairs into features and labels, and those into a model."""

import logging
import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from memfold_jax.errors import InputError
from memfold_jax.reward.embedded import EmbeddedScorer
from memfold_jax.reward.features import FEATURES, Columns, Scorer, feature_names, matrix
from memfold_jax.reward.logistic import fit_logistic
from memfold_jax.reward.model import RewardModel
from memfold_jax.reward.pairs import Pair, first_ratings
from memfold_jax.reward.validation import INNER_FOLDS, Labels, choose_strength

_DEFAULT_C = 0.1  # The authors' choice for their final fit.

_log = logging.getLogger(__name__)


class Scored(NamedTuple):
    """Holds the rated pairs that have every feature."""

    pairs: list[Pair]
    columns: Columns
    labels: Labels
    left_out: Counter[str]


def fit(
    pairs: Sequence[Pair],
    scorer: Scorer | None = None,
    *,
    c: float | None = None,
    interaction: bool = False,
    strong_only: bool = False,
    seed: int = 0,
) -> RewardModel:
    """Fits a model to all rated pairs.

    It uses the paper's twelve features:

    - REL, PROP and ASSUMP measure the memories' relevance, the support for personal claims, and presumption.
    - HEAD and LEN measure headings and length.
    - AXIS and OPT say whether both answers advise, and whether both offer alternatives.
    - CLOSURE, COMMIT, BREADTH, REGISTER and COST measure a next step, a position, coverage, tone and effort.

    Args:
        pairs: From `load_pairs`. Unrated ones and repeats are left out.
        scorer: What computes the features. By default the embedded scorer.
        c: The inverse strength of regularisation. By default it is chosen on folds grouped by participant.
        interaction: Whether to add the feature REL x ASSUMP.
        strong_only: Whether to leave out ties and slight preferences.
        seed: Shuffles those folds.

    Returns:
        The fitted model, with its scorer.
    """
    if c is not None and not (math.isfinite(c) and 1e-6 <= c <= 1e6):
        raise InputError(f"C is {c}. Give a number from 1e-6 to 1e6, such as {_DEFAULT_C}.")
    scorer = scorer or EmbeddedScorer()
    return fit_scored(score_rated(pairs, scorer, strong_only), scorer, c, interaction, seed)


def fit_scored(scored: Scored, scorer: Scorer, c: float | None, interaction: bool, seed: int) -> RewardModel:
    names = feature_names(interaction)
    features = matrix(scored.columns, names)
    if c is None and len(set(scored.labels.participants)) < INNER_FOLDS:
        _log.warning(
            "Fewer than %d participants are too few to choose C by. It is %s.", INNER_FOLDS, _DEFAULT_C
        )
        c = _DEFAULT_C
    c = c or choose_strength(features, scored.labels, np.random.default_rng(seed))
    (fitted,) = fit_logistic(features, scored.labels.targets, scored.labels.importance, [c])
    return RewardModel(scorer, names, fitted, c)


def score_rated(pairs: Sequence[Pair], scorer: Scorer, strong_only: bool, participants: int = 1) -> Scored:
    rated, left_out = first_ratings(pairs, strong_only)
    _require_enough(rated, participants, left_out)
    columns = scorer.features([pair.comparison for pair in rated])
    whole = np.isfinite(matrix(columns, FEATURES)).all(axis=1)
    left_out += Counter({"missing a feature": int((~whole).sum())})
    kept = [pair for pair, complete in zip(rated, whole, strict=True) if complete]
    _require_enough(kept, participants, left_out)
    if left_out:
        _log.warning("Of %d pairs, these are left out: %s.", len(pairs), _listed(left_out))
    return Scored(kept, {name: values[whole] for name, values in columns.items()}, Labels.of(kept), left_out)


def _require_enough(pairs: Sequence[Pair], participants: int, left_out: Counter[str]) -> None:
    note = f" (left out: {_listed(left_out)})" if left_out else ""
    won, lost = (sum((pair.preference or 0) * sign > 0 for pair in pairs) for sign in (1, -1))
    if not won or not lost:
        raise InputError(
            f"Memory wins {won} pairs and loses {lost}{note}, but a fit needs some of each. "
            "Rate more with `memfold reward rate`, or give each pair a 'preference'."
        )
    if (people := len({pair.participant for pair in pairs})) < participants:
        raise InputError(
            f"Cross-validation needs {participants} participants, but the rated pairs have {people}{note}. "
            "Add raters, or hold out queries instead with --by-query."
        )


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {reason}" for reason, count in counts.items())
