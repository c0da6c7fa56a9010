"""What counts as the right answer, in training and in evaluation."""

import hashlib
import re
import unicodedata

from memfold_jax.data.records import Example
from memfold_jax.memory.prompts import option_label
from memfold_jax.text.answers import same_answer, word_f1

_LOOSE_LABEL = re.compile(r"(?:(?:option|answer)\s*:?\s*)?(?:\(([a-z])\)|([a-z]))\.?", re.IGNORECASE)
_LEADING_OR_FINAL_LABEL = re.compile(r"(?:\A|final answer(?: is)?\s*:?)\s*\(([a-z])\)", re.IGNORECASE)
_THINKING_ENDS = re.compile(r"\A(?:\s*</think>)+")


def reward(reply: str, example: Example, labelled: bool, labels: str = "benchmark") -> float:
    """Rewards the right label with 1. Text earns 3/4 of its word F1, and 1/4 for an exact match."""
    if labelled and labels == "authors-128k":  # Every other reward takes only the exact label.
        return float(labelled_index(reply) == (example.answer_index or 0))
    if labelled:
        return float(reply.strip() == option_label(example.answer_index or 0))
    return 0.75 * word_f1(reply, example.answer) + 0.25 * is_right(reply, example)


def is_right(reply: str, example: Example) -> bool:
    """Says whether a written reply is the answer. If it could be another option too, it must be exact."""
    if not same_answer(reply, example.answer):
        return False
    rivals = (option for option in example.options if _spelling(option) != _spelling(example.answer))
    return _spelling(reply) == _spelling(example.answer) or not any(
        same_answer(reply, rival) for rival in rivals
    )


def labelled_index(reply: str, labels: str = "benchmark") -> int | None:
    """Returns the option that a reply names. `labels` is the reader's setting."""
    if labels == "authors-32k":
        letters = _LEADING_OR_FINAL_LABEL.findall(reply)
        return ord(letters[-1].lower()[0]) - ord("a") if letters else None
    text = _THINKING_ENDS.sub("", reply).strip()
    if text.startswith("**") and text.endswith("**"):
        text = text[2:-2].strip()
    match = _LOOSE_LABEL.fullmatch(text)
    return ord((match[1] or match[2]).lower()[0]) - ord("a") if match else None


def option_order(example_id: str, trial: int, count: int) -> list[int]:
    """Returns the paper's shuffle: slot k shows option `order[k]`."""
    return sorted(range(count), key=lambda i: hashlib.sha256(f"{example_id}\0{trial}\0{i}".encode()).digest())


def _spelling(text: str) -> str:
    return unicodedata.normalize("NFC", text).strip()
