"""Fits the gates' weights to labelled users."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from jaxtyping import Float, Int, Shaped

from memfold_jax.data.benchmarks.permem import LabelledSession, LabelledUser
from memfold_jax.errors import InputError
from memfold_jax.gating.gates.features import WINDOW, context_features, pair_features, sketch, vector_of
from memfold_jax.gating.gates.weights import Weights, predict
from memfold_jax.gating.logistic import logistic_regression
from memfold_jax.gating.vectors import Vectors
from memfold_jax.runtime.progress import progress

_FOLDS = 4
_PENALTIES = (1.0, 1e-1, 1e-2, 1e-3, 1e-4)
_FEW_FEATURES_PENALTY = 1e-6
_CONTEXT_PENALTY = 1e-3  # Else a single-session score that hardly varies gets a huge weight.
_DECIMALS = 5

Labels = Shaped[np.ndarray, " rows"]  # True or false, or one half for neither.


def fit_weights(users: Sequence[LabelledUser], vectors: Vectors, worded_alike: int = 0) -> Weights:
    """Fits all the gates. The first `worded_alike` users' words tell nothing, and so score one half."""
    if len(users) < 2 or {session.label for user in users for session in user.sessions} != {True, False}:
        raise InputError("Fitting needs two or more users, with sessions of both labels. Use permem:FOLDER.")
    notes = [
        [
            sketch(session.dialogue, vectors) | {"session": number}
            for number, session in enumerate(user.sessions)
        ]
        for user in progress(users, label="Reading users")
    ]
    labels = np.array([session.label for user in users for session in user.sessions])
    owners = np.repeat(np.arange(len(users)), [len(user.sessions) for user in users])
    rows = np.array([vector_of(note) for user_notes in notes for note in user_notes])
    targets = np.where(owners < worded_alike, 0.5, labels)
    penalty, single = min(
        ((penalty, held_out_scores(rows, targets, owners, penalty)) for penalty in _PENALTIES),
        key=lambda tried: _balanced_loss(tried[1], targets),
    )
    pairs, same_project, same_domain, context, nearest = [], [], [], list[np.ndarray](), []
    for user, user_notes in zip(users, notes, strict=True):
        for number, session in enumerate(user.sessions):
            start = max(number - WINDOW, 0)
            related = pair_features(user_notes[number], user_notes[start:number])
            if any(other.domain for other in user.sessions):  # Without domains, a user teaches content alone.
                pairs.append(related)
                same_domain += [other.domain == session.domain for other in user.sessions[start:number]]
                same_project += [_one_project(other, session) for other in user.sessions[start:number]]
            context.append(
                context_features(user_notes[number], user_notes[start:number], single[len(context)])
            )
            nearest.append(related[:, 0].max(initial=-1))
    if not any(same_project) or all(same_domain):
        raise InputError("Fitting needs projects of two or more sessions, and several domains. Add users.")
    features = np.concatenate(pairs)
    thresholds = np.linspace(0, 1, 101)
    margins = (np.array(nearest) >= thresholds[:, None]) @ (_balance(labels) * np.where(labels, 1, -1))
    return Weights(
        embedder=vectors.name,
        structure=round(float(thresholds[margins.argmax()]), 2),
        context=fit_logistic(np.array(context), labels, _CONTEXT_PENALTY),
        link=fit_logistic(features, np.array(same_project), _FEW_FEATURES_PENALTY, balanced=False),
        topic=fit_logistic(features[:, :2], np.array(same_domain), _FEW_FEATURES_PENALTY, balanced=False),
        single=fit_logistic(rows, targets, penalty),
    )


def fit_logistic(
    features: Any, labels: Labels, penalty: float, *, balanced: bool = True
) -> tuple[float, ...]:
    """Returns the rounded weights and then the bias. `balanced` makes all labels count alike."""
    shares = _balance(labels) if balanced else np.full(len(labels), 1 / len(labels))
    return tuple(logistic_regression(features, labels, shares, penalty).round(_DECIMALS).tolist())


def held_out_scores(
    features: Any, labels: Labels, owners: Int[np.ndarray, " rows"], penalty: float
) -> Float[np.ndarray, " rows"]:
    """Returns each row's probability from a model that was fitted on other users."""
    scores, folds = np.zeros(len(labels)), owners % _FOLDS
    for fold in np.unique(folds):
        model = fit_logistic(features[folds != fold], labels[folds != fold], penalty)
        scores[folds == fold] = predict(model, features[folds == fold])
    return scores


def _balance(labels: Labels) -> Float[np.ndarray, " rows"]:
    _, kinds, counts = np.unique(labels, return_inverse=True, return_counts=True)
    return 1 / (len(counts) * counts[kinds])


def _balanced_loss(scores: Float[np.ndarray, " rows"], labels: Labels) -> float:
    scores = scores.clip(1e-9, 1 - 1e-9)
    return float(-_balance(labels) @ (labels * np.log(scores) + (1 - labels) * np.log1p(-scores)))


def _one_project(first: LabelledSession, second: LabelledSession) -> bool:
    return first.project is not None and (first.domain, first.project) == (second.domain, second.project)
