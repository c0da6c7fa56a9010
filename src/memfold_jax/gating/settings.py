"""Defines how a gated store is set up."""

from pathlib import Path
from typing import Literal, TypeVar

from pydantic import BaseModel, Field, field_validator

from memfold_jax.gating.vectors import MINILM
from memfold_jax.settings import Settings
from memfold_jax.text.endpoint import EndpointSettings

GateName = Literal["universal", "greedy", "context", "structure", "adaptive"]
StyleName = Literal["verbatim", "mem0", "memory-r1", "rmm"]
Part = Literal["gate", "store"]

Model = TypeVar("Model", bound=BaseModel)


class AdaptiveSettings(Settings):
    """Sets the parts of the adaptive gate. Other gates ignore them."""

    threshold: float = Field(default=0.35, ge=0, le=1)  # A session is skipped below this probability.
    half_life: float | None = Field(default=10, gt=0)  # Of evidence for a project, in sessions.
    prior_weight: float = Field(default=0.3, gt=0)  # How many sessions an even chance counts as.
    single_score: bool = True  # Whether a session's own words count.
    topic_evidence: bool = True
    whole_session: bool = True  # Without it, only the first 2,000 characters are read.
    fill_first: bool = True  # Skip nothing until the store has run out of room.


class GatingSettings(Settings):
    """Chooses a gate, a store's style and its budget for each user.

    Attributes:
        gate: Which gate judges the sessions.
        style: How a session becomes entries.
        budget: The most that a user's entries may take, or None for no limit.
        unit: What the budget counts.
        eviction: Which entries leave first when the budget is full.
        adaptive: The settings of the adaptive gate.
        embedder: A sentence embedder, or `words` to download none.
        weights: A file from `memfold gate fit`, in place of the built-in weights.
        update_similarity: The cosine from which a favourite may be replaced.
        merge_similarity: The cosine from which a fact may join an entry.
        endpoint: The LLM to ask, if any.
        endpoint_for: The parts that ask it.
    """

    gate: GateName = "adaptive"
    style: StyleName = "verbatim"
    budget: int | None = Field(default=None, ge=1)
    unit: Literal["entries", "tokens"] = "entries"
    eviction: Literal["oldest", "value"] = "value"
    adaptive: AdaptiveSettings = AdaptiveSettings()
    embedder: str = Field(default=MINILM, min_length=1)
    weights: str | None = None
    update_similarity: float = Field(default=0.9, gt=0, le=1)
    merge_similarity: float = Field(default=0.75, gt=0, le=1)
    endpoint: EndpointSettings | None = None
    endpoint_for: tuple[Part, ...] = ("gate", "store")

    @field_validator("weights")
    @classmethod
    def _absolute(cls, file: str | None) -> str | None:
        """Makes the path absolute, so that a store finds its weights from any working directory."""
        return file and str(Path(file).expanduser().absolute())

    @property
    def fills_first(self) -> bool:
        """Tells whether a session that the gate would skip is stored while there is room."""
        return self.gate == "adaptive" and self.adaptive.fill_first

    def asks_for(self, part: Part) -> bool:
        """Tells whether that part uses an LLM."""
        has_form = self.gate != "universal" if part == "gate" else self.style != "verbatim"
        return has_form and self.endpoint is not None and part in self.endpoint_for
