"""The form that a language model's reply should have, and finding the answer in what it replied."""

from typing import Any

from memfold_jax.data.files import excerpt, parse_json
from memfold_jax.errors import InputError

Schema = dict[str, Any]  # A JSON Schema.


def object_of(fields: dict[str, Schema]) -> Schema:
    """Returns the schema of an object with exactly these fields, in this order."""
    return {"type": "object", "properties": fields, "required": [*fields], "additionalProperties": False}


def list_of(item: Schema, most: int, least: int = 0) -> Schema:
    """Returns the schema of a list. It has a bound, since a small model may repeat itself without end."""
    return {"type": "array", "items": item, "minItems": least, "maxItems": most}


def without_thinking(reply: str) -> str:
    return reply.rpartition("</think>")[2]


def object_in(reply: str) -> dict[str, Any]:
    """Returns the JSON object in a reply, whatever thoughts, words or code fences stand around it."""
    text = without_thinking(reply)
    try:
        return parse_json(text[text.find("{") : text.rfind("}") + 1], "the reply")
    except InputError:
        raise ValueError(f"the reply is not one JSON object ({excerpt(reply)})") from None
