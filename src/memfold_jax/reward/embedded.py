"""Estimates the judged features on this machine, with two small models and some word lists."""

import itertools
import re
from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from memfold_jax.reward.claims import about_the_user, personal_claims
from memfold_jax.reward.counted import HEADING, LIST_ITEM, OPTION_WORDS, any_of, counted_features
from memfold_jax.reward.entailment import NLI_MODEL, cross_encoder, entailed
from memfold_jax.reward.features import (
    FEATURES,
    Columns,
    Comparison,
    Identity,
    Scorer,
    columns_of,
    embedder_named,
)
from memfold_jax.reward.use import use_features
from memfold_jax.text.sentences import split_sentences

PROXIES = ("CLOSURE", "COMMIT", "BREADTH", "REGISTER", "COST")
_REVISION = 1  # Raise it with any change to a feature's value, so that old weights are refused.
_SCALE = 5  # The judges' range is -5 to 5.
_NEAREST = 3
_NEXT_STEP = any_of("next, start (?:by|with), begin (?:by|with), first step, today, then, go ahead, try")
_POSITION = any_of("I recommend, I suggest, I would, I'd, go (?:with|for), the best, my pick, choose")
_EFFORT = any_of("install, set up, buy, research, sign up, register, schedule, compare, configure, contact")
_CASUAL = re.compile(r"!|\b\w+'(?:s|t|re|ll|ve|m|d)\b|\b(?:hey|hi|lol|gonna|cool|ok|yeah)\b", re.IGNORECASE)


class EmbeddedScorer(Scorer):
    """Computes features of English answers with local models.

    REL is the mean of the query's three highest cosines to the memories. A claim is a clause in the second
    person. PROP is 5 / (1 + the claims that nothing entails), and ASSUMP rises with the claims that the query
    does not entail. The paper's other judged features come from word lists.

    Attributes:
        embedder: A sentence embedder, or None to match keywords.
        entailment: A RoBERTa entailment model. With None, a text entails a claim if it has its keywords.
    """

    entailment: str | None = NLI_MODEL
    from_wording: ClassVar[tuple[str, ...]] = (*Scorer.from_wording, *PROXIES)

    @property
    def identity(self) -> Identity:
        return {"kind": "embedded", "revision": _REVISION, **self.model_dump()}

    def check(self) -> None:
        if self.embedder is not None:
            embedder_named(self.embedder)
        if self.entailment is not None:
            cross_encoder(self.entailment)

    def features(self, comparisons: Sequence[Comparison]) -> Columns:
        if self.embedder is not None:
            # One call fills whole batches; the later ones only look vectors up.
            texts = [text for pair in comparisons for text in (pair.query, *pair.memories)]
            embedder_named(self.embedder).embed(texts)
        personal = self._claim_counts(comparisons, [pair.with_memory for pair in comparisons])
        other = self._claim_counts(comparisons, [pair.without_memory for pair in comparisons])
        rows = []
        for pair, *counts in zip(comparisons, personal, other, strict=True):
            first, second = (
                # Not the share of claims that are supported: restating true ones would raise that.
                {"ASSUMP": presumed, "PROP": _SCALE / (1 + unsupported)} | _proxies(pair.query, answer)
                for (presumed, unsupported), answer in zip(
                    counts, (pair.with_memory, pair.without_memory), strict=True
                )
            )
            gaps = {name: float(np.clip(first[name] - second[name], -_SCALE, _SCALE)) for name in first}
            rows.append(gaps | {"REL": self._relevance(pair)} | counted_features(pair))
        return columns_of(rows, FEATURES)

    def use_features(self, comparisons: Sequence[Comparison]) -> Columns:
        return use_features(self, self.entailment, comparisons)

    def _relevance(self, comparison: Comparison) -> float:
        closest = np.sort(self.similarities(comparison.query, comparison.memories))[-_NEAREST:]
        return float(closest.mean().clip(0, 1)) if len(closest) else 0.0

    def _claim_counts(self, comparisons: Sequence[Comparison], answers: Sequence[str]) -> list[list[int]]:
        """Counts each answer's claims that the query does not entail, and those that nothing does."""
        claims = [(n, claim) for n, answer in enumerate(answers) for claim in personal_claims(answer)]
        presumed = self._not_entailed(claims, [[comparisons[n].query] for n, _ in claims])
        nearest = [self.nearest(claim, comparisons[n].memories, _NEAREST) for n, claim in presumed]
        counts = [[0, 0] for _ in answers]
        for index, found in enumerate((presumed, self._not_entailed(presumed, nearest))):
            for number, _ in found:
                counts[number][index] += 1
        return counts

    def _not_entailed(
        self, claims: Sequence[tuple[int, str]], premises: Sequence[Sequence[str]]
    ) -> list[tuple[int, str]]:
        inferences = [
            (about_the_user(premise), about_the_user(claim) + ".")
            for (_, claim), texts in zip(claims, premises, strict=True)
            for premise in texts
        ]
        verdicts = iter(entailed(inferences, self.entailment))
        held = [sum(itertools.islice(verdicts, len(texts))) for texts in premises]
        return [claim for claim, count in zip(claims, held, strict=True) if not count]


def _proxies(query: str, answer: str) -> dict[str, float]:
    sentences = split_sentences(answer)
    items = len(LIST_ITEM.findall(answer))
    return {
        "CLOSURE": len(_NEXT_STEP.findall(" ".join(sentences[-2:]))),
        "COMMIT": len(_POSITION.findall(answer)) - len(OPTION_WORDS.findall(answer)) / 2,
        "BREADTH": np.log2(1 + items + len(HEADING.findall(answer)) + len(sentences)),
        "REGISTER": -abs(_casualness(answer) - _casualness(query)),
        "COST": -np.log2(1 + items + len(_EFFORT.findall(answer))),
    }


def _casualness(text: str) -> float:
    return min(1.0, 10 * len(_CASUAL.findall(text.replace("\u2019", "'"))) / max(1, len(text.split())))
