"""Simulated raters, and the pairs that the tests share."""

import dataclasses
import json
from pathlib import Path

import numpy as np

from memfold_jax.reward import Comparison, EmbeddedScorer, FeatureTable, Pair, RewardModel
from memfold_jax.reward.features import FEATURES
from memfold_jax.reward.pairs import pair_record

OFFLINE = EmbeddedScorer(embedder=None, entailment=None)
OFFLINE_OPTIONS = ("--embedder", "none", "--entailment", "none")
MEMORIES = ("My favorite drink is tea.", "I live in Oslo.")
PLANTED = np.array([0.9, 0.7, -0.8, 0.6, 0.5, 0.3, 0.0, -0.3, 0.2, 0.0, 0.4, -0.5])


def length_loving(scorer=OFFLINE):
    """The published coefficients, which pay for headings and length, on any scorer's features."""
    published = RewardModel.load("published", FeatureTable(path=Path("unread.csv")))
    return dataclasses.replace(published, scorer=scorer)


def simulated(count, people, seed=0):
    """Features on unlike scales, and choices by the planted weights with an intercept of -0.4."""
    rng = np.random.default_rng(seed)
    standard = rng.normal(size=(count, len(FEATURES)))
    chosen = rng.random(count) < 1 / (1 + np.exp(0.4 - standard @ PLANTED))
    pairs = [
        Pair(f"u{n % people}", Comparison(f"q{n}", (), "m", "n", f"p{n}"), 2 if won else -2, f"g{n % 3}")
        for n, won in enumerate(chosen)
    ]
    return pairs, standard * np.linspace(0.2, 4, len(FEATURES)) + np.arange(len(FEATURES))


def table_of(pairs, features, path):
    rows = ([pair.comparison.id, *map(str, row)] for pair, row in zip(pairs, features, strict=True))
    path.write_text("\n".join(map(",".join, [["pair_id", *FEATURES], *rows])))
    return FeatureTable(path=path)


def worded(people=6, per_person=4):
    """People who dislike a fact dragged in, and like a relevant one. A query names its participant."""
    pairs = []
    for person in range(people):
        for n in range(per_person):
            relevant = n % 2 == 0
            query = f"<u{person}> {n}: " + ("Which drink suits me?" if relevant else "Capital of France?")
            answers = ("Try green tea.", "Try water.") if relevant else ("Paris. You live in Oslo.", "Paris.")
            pairs.append(
                Pair(f"u{person}", Comparison(query, MEMORIES, *answers, f"p{n}"), 2 if relevant else -2)
            )
    return pairs


def write_lines(path, records):
    listed = (pair_record(record) if isinstance(record, Pair) else record for record in records)
    path.write_text("".join(json.dumps(item) + "\n" for item in listed))
    return path
