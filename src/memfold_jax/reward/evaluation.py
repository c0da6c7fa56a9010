"""Measures the model's held-out accuracy, beside every baseline on the same pairs and folds."""

import dataclasses
import logging
import math
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from jaxtyping import Float

from memfold_jax.data.files import excerpt
from memfold_jax.errors import InputError
from memfold_jax.evaluation.intervals import paired_gain
from memfold_jax.reward.embedded import EmbeddedScorer
from memfold_jax.reward.features import MEMORY_BLOCK, PADDING, RESPONSE_BLOCK, Scorer, feature_names, matrix
from memfold_jax.reward.fitting import Scored, fit_scored, score_rated
from memfold_jax.reward.judge import RUBRIC, Dimension, JudgeScorer
from memfold_jax.reward.logistic import sigmoid
from memfold_jax.reward.metrics import hits, measure
from memfold_jax.reward.model import RewardModel
from memfold_jax.reward.pairs import Pair
from memfold_jax.reward.rating import agreement
from memfold_jax.reward.rubric import induce_rubric
from memfold_jax.reward.validation import OUTER_FOLDS, SHUFFLES, Labels, Rows, cross_validate
from memfold_jax.runtime.progress import progress

MODEL = "all features"
LENGTH = "headings and length"
MAJORITY = "majority"
# (query, answer, memories) -> a reward on the scale of logits
RewardFunction = Callable[[str, str, Sequence[str]], float]

_log = logging.getLogger(__name__)


class _Prediction(NamedTuple):
    scores: Float[np.ndarray, " N"]  # Positive for the answer with memory.
    probabilities: Float[np.ndarray, " N"]


def evaluate(
    pairs: Sequence[Pair],
    scorer: Scorer | None = None,
    *,
    judge: JudgeScorer | None = None,
    baselines: Mapping[str, RewardFunction] | None = None,
    weights: str | Path | None = None,
    induced_shuffles: int = 0,
    interaction: bool = False,
    strong_only: bool = False,
    by_query: bool = False,
    shuffles: int = SHUFFLES,
    seed: int = 0,
) -> dict[str, Any]:
    """Cross-validates by participant, with nested folds. Ties are learned from, but are not scored.

    C and the scaler are fitted within each of five training parts, and each pair's probability is averaged
    over the shuffles. The figures are accuracy, accuracy on the most confident 75%, 50% and 25%, how often
    memory is picked, and the Brier score, with intervals that resample participants.

    The baselines are the majority, headings and length, the memory block (REL, PROP, ASSUMP) and the response
    block. A judge adds its own verdict, without and with the rubric. With several generators, each is also
    scored by a model fitted on other generators and other people.

    Args:
        pairs: From `load_pairs`. Unrated ones are left out, and repeats only measure agreement.
        scorer: What computes the features. By default the judge, or else the embedded scorer.
        judge: Gives two more baselines, and induces the rubrics. By default the scorer, if that is one.
        baselines: More rewards to score, by name, each a function of (query, answer, memories).
        weights: Existing weights to score as they are. That is fair only on pairs that they never saw.
        induced_shuffles: For how many shuffles the judge induces a rubric in each fold.
        interaction: Whether to add the feature REL x ASSUMP.
        strong_only: Whether to leave out ties and slight preferences.
        by_query: Whether to hold out queries instead of participants.
        shuffles: How often the folds are drawn anew.
        seed: Draws the folds.

    Returns:
        What `memfold reward eval --json` prints. `predictors` has the figures of the model and of each
        baseline, `gain_over` the paired gains, and `model` the weights fitted to all pairs.
    """
    existing = None if weights is None else RewardModel.load(weights, scorer or judge)
    scorer = existing.scorer if existing else scorer or judge or EmbeddedScorer()
    judge = judge or (scorer if isinstance(scorer, JudgeScorer) else None)
    if induced_shuffles and judge is None:
        raise InputError("Inducing a rubric needs a judge. Give --judge and --judge-model.")
    if shuffles < 1:
        raise InputError(f"shuffles is {shuffles}. Give 1 or more.")
    grouped = [dataclasses.replace(p, participant=p.comparison.query) for p in pairs] if by_query else pairs
    scored = score_rated(grouped, scorer, strong_only, OUTER_FOLDS)
    labels, names = scored.labels, feature_names(interaction)

    def held_out(block: Sequence[str], trainable: np.ndarray | None = None) -> _Prediction:
        features = matrix(scored.columns, block)
        return _centred(
            cross_validate(lambda _: features, labels, shuffles=shuffles, seed=seed, trainable=trainable)
        )

    # Users' functions go first, so that a fault in one does not wait for the rest.
    given = {
        f"function {name}": _by_function(name, function, scored.pairs)
        for name, function in (baselines or {}).items()
    }
    blocks = {MODEL: names, "response block": RESPONSE_BLOCK, "memory block": MEMORY_BLOCK, LENGTH: PADDING}
    predictions = {
        name: held_out(block) for name, block in progress(blocks.items(), label="Cross-validating")
    }
    if existing:
        columns = existing.features([pair.comparison for pair in scored.pairs])
        predictions["given weights"] = _centred(sigmoid(existing.logits(columns)))
    rubrics: list[list[Dimension]] = []
    if judge is not None:
        comparisons = [pair.comparison for pair in scored.pairs]
        for name, rubric in (("direct judge", ()), ("rubric judge", RUBRIC)):
            predictions[name] = _centred(0.5 + judge.verdicts(comparisons, rubric) / 2)
        if induced_shuffles:
            predictions["induced rubric"] = _induced(judge, scored, induced_shuffles, seed, rubrics)
    human_rate = float(labels.targets[labels.targets != 0.5].mean())
    predictions |= given | {MAJORITY: _centred(np.full(len(scored.pairs), human_rate))}

    generators = np.array([pair.generator for pair in scored.pairs])
    unseen = {}
    for name in sorted(set(generators.tolist())) if len(set(generators)) > 1 else ():
        by_generator = generators == name
        if row := _measured(
            _Prediction(*(values[by_generator] for values in held_out(names, ~by_generator))),
            labels.at(by_generator),
        ):
            rate = labels.targets[by_generator & (labels.targets != 0.5)].mean()
            unseen[name] = row | {"majority": float(max(rate, 1 - rate))}
    return {
        "pairs": len(scored.pairs),
        "ties": int((labels.targets == 0.5).sum()),
        "groups": len(set(labels.participants)),
        "grouped_by": "query" if by_query else "participant",
        "left_out": dict(scored.left_out),
        "shuffles": shuffles,
        "seed": seed,
        "human_memory_rate": human_rate,
        "predictors": {
            name: row for name, prediction in predictions.items() if (row := _measured(prediction, labels))
        },
        "gain_over": {
            name: _gain(predictions[MODEL], predictions[name], labels) for name in (MAJORITY, LENGTH)
        },
        "unseen_generator": unseen,
        "agreement": agreement(pairs),
        "rubrics": [[dimension.model_dump() for dimension in rubric] for rubric in rubrics],
        "model": fit_scored(scored, scorer, None, interaction, seed).record(),
    }


def _centred(probabilities: Float[np.ndarray, " N"]) -> _Prediction:
    return _Prediction(probabilities - 0.5, probabilities)


def _induced(
    judge: JudgeScorer, scored: Scored, shuffles: int, seed: int, rubrics: list[list[Dimension]]
) -> _Prediction:
    """Cross-validates with a rubric drawn from each fold's training pairs, and adds it to `rubrics`."""

    def featurize(train: Rows) -> Float[np.ndarray, "N F"]:
        rubrics.append(induce_rubric(judge, [scored.pairs[row] for row in train], seed))
        rated = judge.rate([pair.comparison for pair in scored.pairs], rubrics[-1])
        return np.column_stack([matrix(scored.columns, PADDING), *rated.values()])

    return _centred(cross_validate(featurize, scored.labels, shuffles=shuffles, seed=seed))


def _by_function(name: str, function: RewardFunction, pairs: Sequence[Pair]) -> _Prediction:
    gaps = []
    for query, memories, *answers, pair_id in progress([pair.comparison for pair in pairs], label=name):
        rewards = [function(query, answer, memories) for answer in answers]
        try:
            gaps.append(float(rewards[0]) - float(rewards[1]))
        except (TypeError, ValueError):
            gaps.append(math.nan)
        if not math.isfinite(gaps[-1]):
            raise InputError(
                f"{name} gave {excerpt(rewards)} for the pair {pair_id}. Return a finite number."
            )
    return _Prediction(np.array(gaps), sigmoid(np.array(gaps)))


def _measured(prediction: _Prediction, labels: Labels) -> dict[str, Any] | None:
    decided = labels.targets != 0.5
    rows = decided & np.isfinite(prediction.scores)
    if unscored := int((decided & ~rows).sum()):
        _log.warning(
            "A predictor leaves out %d pairs: they lack a feature, or people to learn from.", unscored
        )
    if not rows.any():
        return None
    return measure(*(values[rows] for values in (*prediction, labels.targets, labels.participants)))


def _gain(first: _Prediction, second: _Prediction, labels: Labels) -> dict[str, Any]:
    decided = labels.targets != 0.5
    first_hits, other = (
        hits(prediction.scores, labels.targets)[decided].tolist() for prediction in (first, second)
    )
    return paired_gain(first_hits, other, labels.participants[decided].tolist())
