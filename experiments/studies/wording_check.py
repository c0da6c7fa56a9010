"""Checks whether a session's words alone give its label away."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import scipy.sparse
import scipy.stats

from memfold_jax.data.benchmarks.permem import LabelledUser
from memfold_jax.gating.benchmark.fitting import fit_logistic, held_out_scores
from memfold_jax.gating.benchmark.metrics import gate_quality, mean
from memfold_jax.gating.gates.weights import predict
from memfold_jax.text.bm25 import terms

_PENALTY = 1e-2


def bag_of_words(users: Sequence[LabelledUser], fit_on: Sequence[LabelledUser] = ()) -> dict[str, Any]:
    """Scores a logistic classifier on single sessions' words, fitted on `fit_on` or else on other `users`.

    An area under the curve of one half is chance. It is the mean over the users who have both labels.
    """
    everyone = [*users, *fit_on]
    sessions = [session for user in everyone for session in user.sessions]
    columns: dict[str, int] = {}
    cells = [
        (row, columns.setdefault(word, len(columns)))
        for row, session in enumerate(sessions)
        for word in sorted({word for message in session.dialogue for word in terms(message.content)})
    ]
    words = scipy.sparse.csr_array(
        (np.ones(len(cells)), tuple(np.array(cells).T)), (len(sessions), len(columns))
    )
    labels = np.array([session.label for session in sessions])
    owners = np.repeat(np.arange(len(everyone)), [len(user.sessions) for user in everyone])
    if fit_on:
        scores = predict(
            fit_logistic(words[owners >= len(users)], labels[owners >= len(users)], _PENALTY), words
        )
    else:
        scores = held_out_scores(words, labels, owners, _PENALTY)
    by_user = [(labels[owners == number], scores[owners == number]) for number in range(len(users))]
    areas = [
        scipy.stats.mannwhitneyu(score[truth], score[~truth]).statistic / (truth.sum() * (~truth).sum())
        for truth, score in by_user
        if 0 < truth.sum() < len(truth)
    ]
    quality = gate_quality(
        [truth.tolist() for truth, _ in by_user], [(score >= 0.5).tolist() for _, score in by_user]
    )
    return {"auc": mean(areas), **quality}
