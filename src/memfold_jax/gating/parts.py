"""Builds a gate and a style from settings."""

from collections.abc import Sequence

from memfold_jax.data.records import History
from memfold_jax.gating.asking import Asker
from memfold_jax.gating.gates import fitted, llm
from memfold_jax.gating.gates.adaptive import AdaptiveGate, fitted_reader
from memfold_jax.gating.gates.base import Gate
from memfold_jax.gating.gates.weights import load_weights
from memfold_jax.gating.sessions import user_sentences
from memfold_jax.gating.settings import GatingSettings
from memfold_jax.gating.store.llm_styles import LLMStyle
from memfold_jax.gating.store.statements import statements
from memfold_jax.gating.store.styles import Mem0Style, MemoryR1Style, RMMStyle, Style
from memfold_jax.gating.vectors import Vectors
from memfold_jax.runtime.cache import Cache

_FITTED_GATES = {
    "greedy": fitted.GreedyGate,
    "context": fitted.ContextGate,
    "structure": fitted.StructureGate,
}
_LLM_GATES = {"greedy": llm.LLMGreedyGate, "context": llm.LLMContextGate, "structure": llm.LLMStructureGate}
_STYLES = {"verbatim": Style, "mem0": Mem0Style, "memory-r1": MemoryR1Style, "rmm": RMMStyle}


class Parts:
    """Holds the embedder and the endpoint, shared by all the gates and styles that are made here."""

    def __init__(self, settings: GatingSettings, cache: Cache | None = None) -> None:
        self.vectors = Vectors(settings.embedder, cache)
        self.asker = Asker(settings.endpoint, cache) if settings.endpoint else None

    @property
    def failures(self) -> int:
        return self.asker.failures if self.asker else 0

    def embed_ahead(self, sessions: Sequence[History], settings: GatingSettings) -> None:
        """Fills whole batches, so that each session only looks its vectors up."""
        if settings.gate != "universal" and not settings.asks_for("gate"):
            self.vectors([text for session in sessions for text in user_sentences(session)])
        if settings.style != "verbatim" and not settings.asks_for("store"):
            self.vectors.by_sentence([fact.text for session in sessions for fact in statements(session)])

    def gate(self, settings: GatingSettings) -> Gate:
        if settings.gate == "universal":
            return Gate()
        asker = self.asker if settings.asks_for("gate") else None
        if settings.gate == "adaptive":
            read = llm.llm_reader(asker) if asker else fitted_reader(self.vectors, load_weights(settings))
            return AdaptiveGate(read, settings.adaptive)
        if asker:
            return _LLM_GATES[settings.gate](asker)
        return _FITTED_GATES[settings.gate](self.vectors, load_weights(settings))

    def style(self, settings: GatingSettings) -> Style:
        if self.asker and settings.asks_for("store"):
            return LLMStyle(self.vectors, settings, self.asker)
        return _STYLES[settings.style](self.vectors, settings)
