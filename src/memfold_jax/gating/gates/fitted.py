"""Defines the paper's three gates without an LLM. They too read only a session's opening."""

from collections.abc import Sequence

from memfold_jax.data.records import History
from memfold_jax.gating.gates.base import Decision, Gate, Note, decide_all, verdict
from memfold_jax.gating.gates.features import (
    CONTEXT,
    WINDOW,
    context_features,
    similarities,
    sketch,
    vector_of,
)
from memfold_jax.gating.gates.weights import Weights, predict
from memfold_jax.gating.sessions import opening
from memfold_jax.gating.vectors import Vectors


class _FittedGate(Gate):
    def __init__(self, vectors: Vectors, weights: Weights) -> None:
        super().__init__()
        self._vectors, self._weights = vectors, weights

    def _read(self, session: History) -> tuple[Note, float]:
        note = {"vector": sketch(opening(session), self._vectors)["vector"]}
        return note, float(predict(self._weights.single, vector_of(note)))


class GreedyGate(_FittedGate):
    def decide(self, session: History, notes: Sequence[Note]) -> tuple[Decision, Note]:
        _, probability = self._read(session)
        return Decision(probability, probability >= 0.5, "judged by this session alone"), {}


class ContextGate(_FittedGate):
    window = CONTEXT

    def decide(self, session: History, notes: Sequence[Note]) -> tuple[Decision, Note]:
        note, single = self._read(session)
        probability = float(predict(self._weights.context, context_features(note, notes, single)))
        reason = f"judged beside the last {len(notes)} sessions"
        return Decision(probability, probability >= 0.5, reason), note


class StructureGate(_FittedGate):
    """Clusters sessions as they come. Two in a cluster make a project, and the second admits the first."""

    window = WINDOW

    def decide(self, session: History, notes: Sequence[Note]) -> tuple[Decision, Note]:
        note, _ = self._read(session)
        close = similarities(note, notes)
        nearest = float(close.max(initial=0))
        if not notes or nearest < self._weights.structure:
            return Decision(nearest, False, "isolated"), note | {"joins": None}
        joins = notes[int(close.argmax())]["session"]
        return Decision(nearest, True, "in a project", (joins,)), note | {"joins": joins}

    def hindsight(self, sessions: Sequence[History]) -> list[Decision]:
        """Returns labels from the final clusters, which have seen the future."""
        decisions, notes = decide_all(self, sessions)
        joined = {note["joins"] for note in notes}
        return [
            verdict(True, "a later session joins it") if number in joined else decision
            for number, decision in enumerate(decisions)
        ]
