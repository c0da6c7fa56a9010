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

    Attributes:
      kind: `llm` is the paper's writer. `notes`, `extractive` and `retrieval` quote the history, and need no
        training. `direct` passes the history itself on, and `plugin` is set by giving `writer.plugin`.
      plugin: A writer of your own, or the one with rules.
      sessions: Whether each session is noted alone as records, without the question.
      max_tokens: The most tokens in a memory of the `llm` writer.
      window: The most tokens that the `llm` writer reads and writes at once. A longer history is read in
        pieces. If unset, it is the backbone's.
      extractive: The settings of the kind `extractive`, which also makes the targets if nothing else does.
      notes: The settings of the kind `notes`.
      retrieval: The settings of the kind `retrieval`.
      targets: The source of the memories that the writer and the compressor first learn on.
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
