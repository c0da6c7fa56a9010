"""The settings that choose a writer and set it up."""

from collections.abc import Mapping
from typing import Any, Literal, Self

from pydantic import PositiveInt, model_validator

from memfold_jax.memory.writers.extractive import ExtractiveSettings
from memfold_jax.memory.writers.notes import NotesSettings
from memfold_jax.memory.writers.retrieval import RetrievalSettings
from memfold_jax.memory.writers.targets import SessionTargets, Targets, TargetSettings
from memfold_jax.settings import Plugin, Settings


class WriterSettings(Settings):
    """Chooses the writer and sets it up.

    `window` caps the tokens that the LLM writer reads and writes at once; by default it is the backbone's.
    The kind `direct` has no writer: the history itself is passed on. With `sessions`, each session is noted
    alone as records, without the question.
    """

    kind: Literal["llm", "extractive", "notes", "retrieval", "direct", "plugin"] = "llm"
    plugin: Plugin | None = None
    sessions: bool = False
    max_tokens: PositiveInt = 2048
    window: PositiveInt | None = None
    extractive: ExtractiveSettings = ExtractiveSettings()
    notes: NotesSettings = NotesSettings()
    retrieval: RetrievalSettings = RetrievalSettings()
    targets: TargetSettings = TargetSettings()

    @model_validator(mode="before")
    @classmethod
    def _kind_follows(cls, given: Any) -> Any:
        return {**given, "kind": "plugin"} if isinstance(given, Mapping) and given.get("plugin") else given

    def target_source(self) -> Targets:
        """Returns the source of the memories that the writer and the compressor first learn on."""
        return SessionTargets(self.targets) if self.sessions else Targets(self.targets)

    @model_validator(mode="after")
    def _kind_suits(self) -> Self:
        if self.kind == "plugin" and self.plugin is None:
            raise ValueError("the kind plugin needs writer.plugin")
        if self.sessions and self.kind not in ("llm", "extractive"):
            raise ValueError(f"sessions needs the kind llm or extractive, not {self.kind}")
        return self
