"""The settings of the writer and the reader."""

from collections.abc import Mapping
from typing import Any, Literal, Self

from pydantic import PositiveInt, model_validator

from memfold_jax.memory.writers.extractive import ExtractiveSettings
from memfold_jax.memory.writers.notes import NotesSettings
from memfold_jax.memory.writers.retrieval import RetrievalSettings
from memfold_jax.memory.writers.targets import TARGET_PROMPT
from memfold_jax.settings import Plugin, Settings
from memfold_jax.text.endpoint import EndpointSettings


class TargetSettings(Settings):
    """Says where the memories come from that the writer and the compressor first learn on."""

    source: Literal["extractive", "file", "endpoint"] = "extractive"
    file: str | None = None
    endpoint: EndpointSettings | None = None
    prompt: str = TARGET_PROMPT

    @model_validator(mode="before")
    @classmethod
    def _source_follows(cls, given: Any) -> Any:
        if isinstance(given, Mapping) and "source" not in given:
            source = next((name for name in ("file", "endpoint") if given.get(name)), "extractive")
            return {"source": source, **given}
        return given

    @model_validator(mode="after")
    def _source_is_given(self) -> Self:
        for name in ("file", "endpoint"):
            if (self.source == name) != (getattr(self, name) is not None):
                raise ValueError(
                    f"give {name} if the source is {name}, and not otherwise; it is {self.source}"
                )
        return self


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

    @property
    def quotes_history(self) -> bool:
        """Says whether a memory is the history itself, or a part of it."""
        return self.kind in ("retrieval", "direct")

    @property
    def writes_notes(self) -> bool:
        """Says whether a memory has text of its own. If not, the history is passed on."""
        return self.kind != "direct"

    @property
    def notes_any_question(self) -> bool:
        """Says whether there are notes for a teacher on held-out questions too, with no file or endpoint."""
        return self.writes_notes or self.targets.source == "extractive"

    @property
    def generates(self) -> bool:
        """Says whether the backbone writes, with the policy's adapter."""
        return self.kind == "llm"

    @property
    def extracts(self) -> bool:
        """Says whether a memory is what the extractive targets would be."""
        return self.kind in ("extractive", "notes")

    @property
    def dates_notes(self) -> bool:
        """Says whether a memory is dated lines, which are chosen for the question."""
        return self.kind == "notes"

    @property
    def teaches_json(self) -> bool:
        """Says whether the stage `writer` can teach the adapter this form of memory."""
        return self.kind in ("llm", "extractive", "plugin")

    @property
    def most_tokens(self) -> int | None:
        """Returns the bound on a memory's tokens, or None if the data decide its size."""
        if self.sessions or self.kind in ("retrieval", "plugin"):
            return None
        return self.notes.tokens if self.kind == "notes" else self.max_tokens

    @property
    def embedder(self) -> str | None:
        """Names the embedder that the extractive targets are ranked with."""
        return (self.notes if self.kind == "notes" else self.extractive).embedder

    @model_validator(mode="after")
    def _kind_suits(self) -> Self:
        if self.kind == "plugin" and self.plugin is None:
            raise ValueError("the kind plugin needs writer.plugin")
        if self.sessions and self.kind not in ("llm", "extractive"):
            raise ValueError(f"sessions needs the kind llm or extractive, not {self.kind}")
        return self


class ReaderSettings(Settings):
    """Sets up the reader. With `answer=label` it sees the options and names one; with `text`, never.

    The soft vectors stand `first`, before the whole chat, or in the user's turn before the `question`.
    """

    reads: Literal["vectors", "text", "both"] = "vectors"
    place: Literal["first", "question"] = "first"
    # The most tokens of a written memory that are shown as text, to the teacher too. BM25 picks them.
    text_budget: PositiveInt | None = None
    answer: Literal["label", "text"] = "label"
    label_tokens: PositiveInt = 5
    text_tokens: PositiveInt = 64
