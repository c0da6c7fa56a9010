"""Answers with memory, without it, or with whichever the reward model expects to be preferred."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

import numpy as np

from memfold_jax.api import Known, MemFold, Memory
from memfold_jax.errors import InputError
from memfold_jax.memory.schema import parse_memory
from memfold_jax.reward.features import MEANINGS, PADDING, Comparison
from memfold_jax.reward.model import RewardModel
from memfold_jax.reward.recall import asks_to_recall

_SURE_FOR = 0.6
_SURE_AGAINST = 0.4


class Choice(NamedTuple):
    """Holds the chosen answer.

    Attributes:
        answer: The text to give.
        used_memory: Whether it was written with memory.
        memory: The text that was noted.
        explanation: If the reward model chose, what `RewardModel.explain` gave, with `weights`,
            `fell_back`, `with_memory` and `without_memory`. Otherwise None.
    """

    answer: str
    used_memory: bool
    memory: str
    explanation: dict[str, Any] | None = None

    def describe(self) -> str:
        """Explains the choice.

        Returns:
            Lines for a terminal: which answer was given and, if the reward model chose, a table of features.
        """
        opening = f"Answered {'with' if self.used_memory else 'without'} memory"
        if self.explanation is None:
            return f"{opening}."
        if self.explanation["asks_to_recall"]:
            return f"{opening}, since the question asks for a fact that only memory can give."
        chance = self.explanation["probability"]
        if chance is None:
            return f"{opening}, which is the fallback: the judge left a feature open."
        reason = ", which is the fallback" if self.explanation["fell_back"] else ""
        lines = [
            f"{opening}{reason}. By {self.explanation['weights']} weights, memory is preferred "
            f"with probability {chance:.2f}.",
            f"{'feature':11}{'value':>7}{'logit':>7}{'share':>7}  high when",
        ]
        lines += [
            "{name:11}{value:7.2f}{contribution:+7.2f}{share:7.0%}  ".format(**feature)
            + MEANINGS[feature["name"]]
            for feature in self.explanation["features"]
            if feature["contribution"]
        ]
        return "\n".join([*lines, f"{'intercept':18}{self.explanation['intercept']:+7.2f}"])


def ask(
    model: MemFold,
    history: Known,
    question: str,
    *,
    memory: Literal["auto", "always", "never"] = "auto",
    reward: RewardModel | None = None,
    fallback: Literal["always", "never"] = "never",
    ignore_length: bool = False,
    options: Sequence[str] = (),
    user: str = "",
    max_tokens: int | None = None,
    temperature: float = 0.0,
) -> Choice:
    """Answers a question with memory or without it.

    Args:
        model: The run that remembers and answers.
        history: A file, a transcript, messages, or what `MemFold.read` gave.
        question: What the user asks.
        memory: Whether to use it. `auto` writes both answers, and lets the reward model choose.
        reward: The model that chooses. By default `RewardModel.load()`.
        fallback: Whether to use memory when its chance of being preferred is between 0.4 and 0.6.
        ignore_length: Whether headings and length count for nothing.
        options: Answers to choose from. `auto` takes none.
        user: The user's name, whose personal rules the writer then follows.
        max_tokens: The longest reply, as for `MemFold.answer`.
        temperature: Its randomness.

    Returns:
        The answer, and how it was chosen.
    """
    if memory not in ("auto", "always", "never") or fallback not in ("always", "never"):
        raise InputError(
            f"memory is {memory!r} and fallback {fallback!r}. Use always or never, or auto for memory."
        )
    if memory == "auto" and options:
        raise InputError("The reward model judges free text, not options. Use --memory always or never.")
    noted = model.remember(history, question, user=user)
    blank = Memory("", np.zeros_like(noted.vectors))  # The evaluation's `null` condition.
    answer = partial(model.answer, question, options=options, max_tokens=max_tokens, temperature=temperature)
    if memory != "auto":
        return Choice(answer(noted if memory == "always" else blank), memory == "always", noted.text)
    reward = reward or RewardModel.load()
    written, is_json = parse_memory(noted.text)
    items = written.items() if is_json else [line for item in written.items() for line in item.splitlines()]
    lines = reward.scorer.nearest(question, items)
    comparison = Comparison(question, lines, answer(noted), answer(blank))
    return choose(reward, comparison, fallback == "always", ignore_length)._replace(memory=noted.text)


def choose(
    reward: RewardModel, comparison: Comparison, memory_if_unsure: bool, ignore_length: bool
) -> Choice:
    (explanation,) = reward.explain([comparison], ignore=PADDING if ignore_length else ())
    chance = explanation["probability"]
    unsure = chance is None or _SURE_AGAINST < chance < _SURE_FOR
    # A short fact hardly resembles its question, so the features can take it for an intrusion.
    recalls = asks_to_recall(comparison.query, comparison.memories)
    used = recalls or (memory_if_unsure if unsure else chance >= _SURE_FOR)
    explanation |= {
        "weights": reward.origin,
        "fell_back": unsure and not recalls,
        "asks_to_recall": recalls,
        "with_memory": comparison.with_memory,
        "without_memory": comparison.without_memory,
    }
    return Choice(comparison.with_memory if used else comparison.without_memory, used, "", explanation)
