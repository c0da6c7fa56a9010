"""Sorts sentences into kinds by their meaning, with a linear map that is fitted to examples of each kind."""

import functools
import itertools
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from memfold_jax.runs.yaml import read_settings
from memfold_jax.text.embeddings import Embedder

_NO_KIND = "none"
_FILLINGS = 3  # Each example is said of so many things, so that the map learns to look past the topic.
_RIDGE = 0.5
_LEAST_SCORE = 0.2  # Where an example of the kind aims at 1, and any other at 0.


@functools.cache
def kinds_by_meaning(name: str) -> Callable[[Sequence[str]], list[Any]]:
    """Returns the function that gives each sentence its likeliest kind, or None if it is like none."""
    examples, embedder = read_settings(Path(__file__).with_name("kinds.yaml")), Embedder(name)
    things, kinds = itertools.cycle(examples["things"]), [*examples["kinds"]]
    said = [
        (number, wording.format(next(things)))
        for number, kind in enumerate(kinds)
        for wording in examples["kinds"][kind]
        for _ in range(_FILLINGS if "{}" in wording else 1)
    ]
    vectors = embedder.embed([text for _, text in said]).astype(np.float64)
    targets = np.eye(len(kinds))[[number for number, _ in said]]
    centre, usual = vectors.mean(axis=0), targets.mean(axis=0)
    centred = vectors - centre
    weights = np.linalg.solve(centred.T @ centred + _RIDGE * np.eye(len(centre)), centred.T @ targets)

    def sort(texts: Sequence[str]) -> list[Any]:
        scores = ((embedder.embed(texts) - centre) @ weights + usual).round(3)  # So that all hosts agree.
        found = [kinds[row.argmax()] if row.max() >= _LEAST_SCORE else _NO_KIND for row in scores]
        return [None if kind == _NO_KIND else kind for kind in found]

    return sort
