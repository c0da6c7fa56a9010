"""Defines the settings for writing under rules, and for judging and changing them."""

from collections.abc import Mapping
from typing import Any, Literal, Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, model_validator

from memfold_jax.settings import Settings
from memfold_jax.text.embeddings import DEFAULT_EMBEDDER
from memfold_jax.text.endpoint import EndpointSettings

_WITHOUT_FIXES = {
    "gain": "absolute",
    "permutations": 0,
    "dropout": 0,
    "held_out_share": 0,
    "adherence_when_all_wrong": True,
    "phrases": False,
}
PAPER_LOOP = {"loop": "paper", "buffer": 50, "user_buffer": 50, "chunk_tokens": 4096, "nearest_turns": 10}
_PAPER = _WITHOUT_FIXES | PAPER_LOOP


class RuleSettings(Settings):
    """Configures the rules. The preset `paper` has the paper's loop, and our fixes only if you set them."""

    preset: Literal["default", "paper"] = "default"
    loop: Literal["ours", "paper"] = "ours"  # Its starting rules, selection and schedule.
    file: str | None = None  # Rules to start from, in place of the built-in five.
    seed: int = Field(0, ge=0, lt=2**31 - 1)

    # The writer.
    writer: Literal["extractive", "llm", "endpoint"] = "extractive"
    items: PositiveInt = 32  # The most sentences in the extractive writer's memory.
    chunk_tokens: int = Field(2048, ge=16)  # Of history, in each of the LLM writer's updates.
    memory_tokens: PositiveInt = 1024  # The most that it writes.
    budget: PositiveInt = 200  # Tokens of rules in its prompt.
    nearest_turns: PositiveInt | None = None  # In training, it reads only those nearest to the question.
    samples: int = Field(8, ge=2)  # Memories in a group.
    temperature: PositiveFloat = 1.0

    # Evidence.
    reward: Literal["answer", "evidence"] = "answer"  # The second needs marked evidence, and no reader.
    gain: Literal["signed", "absolute", "none"] = "signed"
    dropout: float = Field(0.1, ge=0, le=1)  # For each rule, the share of groups half written without it.
    least_trajectories: PositiveInt = 5  # On each side, for a gain to be known.
    buffer: PositiveInt = 1024  # The latest trajectories of all users,
    user_buffer: PositiveInt = 512  # and of each.
    adherence_weight: NonNegativeFloat = 0.3
    adherence_when_all_wrong: bool = False  # Normalising would make it such a group's whole signal.
    embedder: str | None = DEFAULT_EMBEDDER  # For meaning. None goes by words alone.
    meaning: bool = True  # Whether a sentence is of a kind by its meaning too, and not by cue words alone.

    # Distillation. A period of None turns it off.
    endpoint: EndpointSettings | None = None  # Writes new rules. Without it they come from the catalogue.
    phrases: bool = True  # Whether, with no endpoint, rules are also discovered for telling pairs of words.
    shared_period: PositiveInt | None = 20
    personal_period: PositiveInt | None = 10
    validating_gain: float = 0.1
    revising_gain: float = 0.02
    new_rules: PositiveInt = 2  # In one round.
    shared_rules: PositiveInt = 12
    personal_rules: PositiveInt = 4
    divergence: NonNegativeFloat = 0.3  # From which a user may get personal rules.
    permutations: int = Field(200, ge=0, le=100_000)
    significance: float = Field(0.05, gt=0, le=1)
    held_out_share: float = Field(0.25, ge=0, lt=1)  # Of a user's questions, where a rule must do no harm.
    flow: bool = True
    promotion_share: float = Field(0.6, gt=0, le=1)

    @property
    def matcher(self) -> str | None:
        """Returns the embedder by which sentences are sorted into kinds, if any."""
        return self.embedder if self.meaning else None

    @model_validator(mode="before")
    @classmethod
    def _with_preset(cls, given: Any) -> Any:
        return {**_PAPER, **given} if isinstance(given, Mapping) and given.get("preset") == "paper" else given

    @model_validator(mode="after")
    def _has_its_writer(self) -> Self:
        if self.writer == "endpoint" and self.endpoint is None:
            raise ValueError("writer=endpoint needs endpoint.url and endpoint.model")
        return self

    @model_validator(mode="after")
    def _can_be_significant(self) -> Self:
        if self.permutations and (1 + self.permutations) * self.significance <= 1:
            raise ValueError("so few permutations can never reach the significance; raise them, or give 0")
        return self
