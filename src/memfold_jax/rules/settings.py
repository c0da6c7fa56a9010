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
    """Configures the rules. The preset `paper` has the paper's loop, and our fixes only if you set them.

    Attributes:
        preset: `paper` changes the defaults to the paper's loop, buffers and chunks, without our fixes.
        loop: Whose starting rules, selection and schedule are used. The paper's prompts no tentative rule,
            prunes one after three idle cycles, and gives each tier at least a fifth of the budget.
        file: A file of rules to start from, in place of the built-in ones.
        seed: The seed of all sampling in the evolution.
        writer: What writes the memories. `extractive` executes the rules' checks on sentences; `llm`, the
            run's backbone, and `endpoint` are prompted with the rules.
        items: The most sentences in the extractive writer's memory. `kept` has no limit unless this is set.
        chunk_tokens: How many tokens of history an LLM writer reads in one update of its memory.
        memory_tokens: The most tokens that an LLM writer writes in one update.
        budget: The most tokens of rules that a writer is given. Without a tokenizer, words and punctuation
            are counted, and characters in scripts without spaces.
        nearest_turns: If set, the writer reads only so many turns in training, those nearest the question.
        samples: How many memories are written for each question, as one group.
        temperature: The randomness with which those memories are written.
        reward: Whether a memory is scored by the reader's answer or by the evidence that it keeps. The
            latter needs data that marks its evidence, and no reader.
        gain: How a rule's gain is measured. `signed` compares memories of the same question, `absolute` is
            the paper's pooled gain, and `none` measures none.
        dropout: For each rule, the share of groups in which half of the memories are written without it.
        least_trajectories: How many memories must follow a rule, and how many not, for its gain to be known.
        buffer: How many of all users' latest trajectories are kept as evidence.
        user_buffer: How many of each user's latest trajectories are kept as evidence.
        adherence_weight: The weight of the reward for following the rules, which only GRPO sees.
        adherence_when_all_wrong: Whether adherence is rewarded in a group whose answers are all wrong,
            where normalising makes it the whole signal.
        embedder: The sentence embedder that compares sentences and rules. None goes by words alone.
        meaning: Whether a sentence's kinds are found by its meaning as well as by cue words.
        endpoint: An LLM that is sent questions and memories, and proposes new rules. Without one they come
            from a catalogue. An invalid reply changes nothing.
        phrases: Whether, with no endpoint, rules are also discovered for pairs of words that tell better
            memories from worse. A shared rule's phrase must come from at least three users.
        shared_period: The steps between distillations of the shared rules. None turns them off.
        personal_period: The steps between distillations of the personal rules. None turns them off.
        validating_gain: The gain from which a round validates a rule. Two validations raise its level.
        revising_gain: The gain below which a round is a strike. Two strikes in a row lower a rule's level.
        new_rules: The most rules that one distillation adds for everyone, or for one user.
        shared_rules: The most shared rules in all.
        personal_rules: The most rules of one user.
        divergence: The summed distance of a user's gains from everyone's, from which they may get rules.
        permutations: The shuffles of the permutation test that such a user must also pass, against the most
            unusual user of each shuffle. 0 turns the test off.
        significance: The level of that test.
        held_out_share: The share of each user's training questions that are set aside. A personal rule that
            does harm on them is retired.
        flow: Whether widely held personal rules become shared, and a weakened shared rule is copied to the
            users whom it helped.
        promotion_share: The share of users who must hold a rule for it to become shared. At least three must.
    """

    preset: Literal["default", "paper"] = "default"
    loop: Literal["ours", "paper"] = "ours"
    file: str | None = None
    seed: int = Field(0, ge=0, lt=2**31 - 1)

    writer: Literal["extractive", "llm", "endpoint"] = "extractive"
    items: PositiveInt = 32
    chunk_tokens: int = Field(2048, ge=16)
    memory_tokens: PositiveInt = 1024
    budget: PositiveInt = 200
    nearest_turns: PositiveInt | None = None
    samples: int = Field(8, ge=2)
    temperature: PositiveFloat = 1.0

    reward: Literal["answer", "evidence"] = "answer"
    gain: Literal["signed", "absolute", "none"] = "signed"
    dropout: float = Field(0.1, ge=0, le=1)
    least_trajectories: PositiveInt = 5
    buffer: PositiveInt = 1024
    user_buffer: PositiveInt = 512
    adherence_weight: NonNegativeFloat = 0.3
    adherence_when_all_wrong: bool = False
    embedder: str | None = DEFAULT_EMBEDDER
    meaning: bool = True

    endpoint: EndpointSettings | None = None
    phrases: bool = True
    shared_period: PositiveInt | None = 20
    personal_period: PositiveInt | None = 10
    validating_gain: float = 0.1
    revising_gain: float = 0.02
    new_rules: PositiveInt = 2
    shared_rules: PositiveInt = 12
    personal_rules: PositiveInt = 4
    divergence: NonNegativeFloat = 0.3
    permutations: int = Field(200, ge=0, le=100_000)
    significance: float = Field(0.05, gt=0, le=1)
    held_out_share: float = Field(0.25, ge=0, lt=1)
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
