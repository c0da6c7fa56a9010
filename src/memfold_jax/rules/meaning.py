"""Sorts sentences into kinds by their meaning, with a linear map that is fitted to examples of each kind."""

import functools
import itertools
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from memfold_jax.data.yaml_files import read_settings
from memfold_jax.text.embeddings import Embedder

_FILLINGS = 4  # Each example is said of so many things, so that the map learns to look past the topic.
_TOPIC_PENALTY = 20  # On the differences between the scores of one example's fillings.
_RIDGE = 1.0
_LEAST_SCORE = 0.15  # Where an example of the kind aims at 1, and any other at 0.
_NEAR_BEST = 0.6  # A sentence is also of each kind that has this share of its best score.


@functools.cache
def kinds_by_meaning(name: str) -> Callable[[Sequence[str]], list[frozenset[Any]]]:
    """Returns the function that gives each sentence the kinds that it is most like, which may be none."""
    examples, embedder = read_settings(Path(__file__).with_name("kinds.yaml")), Embedder(name)
    things, kinds = itertools.cycle(examples["things"]), np.array([*examples["kinds"]], object)
    wordings = [(kind, wording) for kind in kinds for wording in examples["kinds"][kind]]
    said = [wording.format(next(things)) for _, wording in wordings for _ in range(_FILLINGS)]
    vectors = embedder.embed(said).astype(np.float64).reshape(len(wordings), _FILLINGS, -1)
    means, targets = vectors.mean(axis=1), np.array([kinds == kind for kind, _ in wordings])
    centre, usual = means.mean(axis=0), targets.mean(axis=0)
    centred, topics = means - centre, np.concatenate(vectors - means[:, None])
    penalty = (_TOPIC_PENALTY * topics.T @ topics + _RIDGE * np.eye(len(centre))) / _FILLINGS
    weights = np.linalg.solve(centred.T @ centred + penalty, centred.T @ targets)

    def sort(texts: Sequence[str]) -> list[frozenset[Any]]:
        scores = ((embedder.embed(texts) - centre) @ weights + usual).round(3)  # So that all hosts agree.
        return [
            frozenset(kinds[row >= max(_LEAST_SCORE, _NEAR_BEST * row.max())]) - {"none"} for row in scores
        ]

    return sort
