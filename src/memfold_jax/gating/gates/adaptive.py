"""Defines our gate, which learns for each person on which topics one session tends to continue another."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from jaxtyping import Float
from scipy.special import expit, logit

from memfold_jax.data.records import History
from memfold_jax.gating.gates.base import Decision, Gate, Note
from memfold_jax.gating.gates.features import WINDOW, ages, pair_features, sketch, vector_of
from memfold_jax.gating.gates.weights import Weights, predict
from memfold_jax.gating.sessions import opening
from memfold_jax.gating.settings import AdaptiveSettings
from memfold_jax.gating.vectors import Vectors

_LINKED = 0.5  # From this probability, a session continues another.
_NEGLIGIBLE = 0.05
_DOUBT = 0.1  # Relations are never surer than this, so that plain content can outweigh them.
_CONTENT_WEIGHTS = 0.3, 3.0


class Relations(NamedTuple):
    """Holds probabilities about a new session, from an embedder or an LLM."""

    single: float  # That it is long-term, by its own words.
    link: Float[np.ndarray, " notes"]  # That it continues each earlier session.
    topic: Float[np.ndarray, " notes"]  # That it shares each one's topic.
    note: Note


Reader = Callable[[History, Sequence[Note]], Relations | None]  # None if the session could not be read.


class AdaptiveGate(Gate):
    """Weighs what a session says, whether it continues one, and whether its topic has had projects.

    Its probability p is given by

        r = c + (1 - c) (P + k / 2) / (P + O + k)
        logit p = logit r + w logit s

    c is the highest probability that the session continues an earlier one. P counts the sessions on its topic
    that were part of a project, fading with age, O counts those that stood alone, and k is `prior_weight`.
    s is the content score, and w the variance of its logit over the user's sessions. r and w are clipped.
    """

    window = WINDOW

    def __init__(self, read: Reader, settings: AdaptiveSettings) -> None:
        super().__init__()
        self._read, self._settings = read, settings

    def decide(self, session: History, notes: Sequence[Note]) -> tuple[Decision, Note]:
        settings = self._settings
        relations = self._read(session if settings.whole_session else opening(session), notes)
        if relations is None:
            return Decision(1.0, True, "the endpoint failed"), {"links": []}
        links: list[list[Any]] = [
            [note["session"], round(float(link), 4)]
            for note, link in zip(notes, relations.link, strict=True)
            if link > _NEGLIGIBLE
        ]
        projects, one_offs = self._evidence(relations, notes) if settings.topic_evidence else (0.0, 0.0)
        starts = (projects + settings.prior_weight / 2) / (projects + one_offs + settings.prior_weight)
        continues = float(relations.link.max(initial=0))
        probability, single = continues + (1 - continues) * starts, relations.single
        content = round(float(logit(np.clip(single, 0.01, 0.99))), 3)
        if settings.single_score:
            # Where a user's sessions all read alike, what little they differ by is mostly noise.
            spread = np.var([content, *(note["content"] for note in notes if "content" in note)])
            related = logit(np.clip(probability, _DOUBT, 1 - _DOUBT))
            probability = float(expit(related + np.clip(spread, *_CONTENT_WEIGHTS) * content))
        admit = tuple(number for number, link in links if link >= _LINKED)
        reason = (
            f"continues session {admit[-1]}"
            if admit
            else f"evidence on its topic: {projects:.1f} for projects, {one_offs:.1f} for one-offs"
        )
        store = probability >= settings.threshold
        if settings.single_score and (single > 1 - _DOUBT and not admit if store else single < _DOUBT):
            reason = "reads as lasting" if store else "reads as a one-off"
        note = relations.note | {"links": links, "content": content}
        return Decision(probability, store, reason, admit), note

    def _evidence(self, relations: Relations, notes: Sequence[Note]) -> tuple[float, float]:
        """Counts the earlier sessions on this topic that were part of a project, and those that were not."""
        if not notes:
            return 0.0, 0.0
        first, member = notes[0]["session"], relations.link.copy()
        for index, note in enumerate(notes):
            for earlier, link in note["links"]:
                member[index] = max(member[index], link)
                if earlier >= first:
                    member[earlier - first] = max(member[earlier - first], link)
        # Squared, or the small doubts about many unrelated sessions would add up to evidence.
        weight = relations.topic**2
        half_life = self._settings.half_life
        fade = 1.0 if half_life is None else 0.5 ** (ages(notes) / half_life)
        return float(np.sum(weight * member * fade)), float(np.sum(weight * (1 - member)))


def fitted_reader(vectors: Vectors, weights: Weights) -> Reader:
    def read(session: History, notes: Sequence[Note]) -> Relations:
        note = sketch(session, vectors)
        features = pair_features(note, notes)
        single = float(predict(weights.single, vector_of(note)))
        return Relations(
            single, predict(weights.link, features), predict(weights.topic, features[:, :2]), note
        )

    return read
