"""What counts as the right answer, in training and in evaluation."""

import hashlib
import re
from collections import Counter

from memfold_jax.data._records import Example
from memfold_jax.memory._prompts import option_label

_LOOSE_LABEL = re.compile(r"(?:(?:option|answer)\s*:?\s*)?(?:\(([a-z])\)|([a-z]))\.?", re.IGNORECASE)
_THINKING_ENDS = re.compile(r"\A(?:\s*</think>)+")


def reward(reply: str, example: Example, labelled: bool) -> float:
    """A label must be exact. Text earns three quarters of its word F1, and a quarter for an exact match."""
    if labelled:
        return float(reply.strip() == option_label(example.answer_index or 0))
    said, gold = _words(reply), _words(example.answer)
    if not said or not gold:
        return 0.0
    shared = (Counter(said) & Counter(gold)).total()
    return 0.75 * 2 * shared / (len(said) + len(gold)) + 0.25 * (said == gold)


def same_text(reply: str, answer: str) -> bool:
    """Equal but for letter case, punctuation and spacing."""
    return _words(reply) == _words(answer) if _words(answer) else reply.strip() == answer.strip()


def labelled_index(reply: str) -> int | None:
    """The option that a reply names, read more loosely than the reward reads it."""
    text = _THINKING_ENDS.sub("", reply).strip()
    if text.startswith("**") and text.endswith("**"):
        text = text[2:-2].strip()
    match = _LOOSE_LABEL.fullmatch(text)
    return ord((match[1] or match[2]).lower()[0]) - ord("a") if match else None


def option_order(example_id: str, trial: int, count: int) -> list[int]:
    """The paper's shuffle: slot k shows option `order[k]`."""
    return sorted(range(count), key=lambda i: hashlib.sha256(f"{example_id}\0{trial}\0{i}".encode()).digest())


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())
