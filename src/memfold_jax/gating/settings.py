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
    """Sets the parts of the adaptive gate. Other gates ignore them.

    Attributes:
        threshold: A session is skipped if its probability of being needed is below this.
        half_life: After how many sessions the evidence that a topic has projects counts half. None turns
            fading off.
        prior_weight: How many sessions of evidence the even prior on a topic counts as.
        single_score: Whether the session's own content counts. Turn it off for an ablation.
        topic_evidence: Whether earlier sessions on the same topic count. Turn it off for an ablation.
        whole_session: Whether the gate reads the whole session, or only its first 2,000 characters.
        fill_first: Whether every session is stored until the store first runs out of room. With no budget,
            nothing is then ever skipped.
    """

    threshold: float = Field(default=0.35, ge=0, le=1)
    half_life: float | None = Field(default=10, gt=0)
    prior_weight: float = Field(default=0.3, gt=0)
    single_score: bool = True
    topic_evidence: bool = True
    whole_session: bool = True
    fill_first: bool = True


class GatingSettings(Settings):
    """Chooses a gate, a store's style and its budget for each user.

    Attributes:
        gate: Which gate judges the sessions.
        style: How a session becomes entries: as messages (`verbatim`), facts (`mem0`, `memory-r1`) or
            topics (`rmm`).
        budget: The most that one user's entries may take, or None for no limit.
        unit: What the budget counts. `tokens` counts words and punctuation marks.
        eviction: Whether a full store evicts the entries that the gate valued least, or the oldest.
            Outdated entries go first in either case, as do any side remarks that the style recognises.
        adaptive: The settings of the adaptive gate.
        embedder: The sentence embedder. `words` hashes words instead, and downloads nothing.
        weights: A file from `memfold gate fit`, in place of the gates' built-in weights.
        update_similarity: The cosine from which a new favourite, name or address outdates the old one in
            `mem0`. At 1, neither these nor new amounts outdate anything.
        merge_similarity: The cosine from which `memory-r1` and `rmm` append an undated fact to an entry.
        endpoint: The LLM that is sent the sessions, if any. Unless its `temperature` is set, 0 is sent, and
            is left out with a warning if the server refuses it.
        endpoint_for: Which of the gate and the store use the endpoint.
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
