"""Finding the answer in what a language model replied."""

from typing import Any

from memfold_jax.data.files import excerpt, parse_json
from memfold_jax.errors import InputError


def without_thinking(reply: str) -> str:
    return reply.rpartition("</think>")[2]


def object_in(reply: str) -> dict[str, Any]:
    """Returns the JSON object in a reply, whatever thoughts, words or code fences stand around it."""
    text = without_thinking(reply)
    try:
        return parse_json(text[text.find("{") : text.rfind("}") + 1], "the reply")
    except InputError:
        raise ValueError(f"the reply is not one JSON object ({excerpt(reply)})") from None
