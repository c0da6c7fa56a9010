"""The form that a language model's reply should have, and finding the answer in what it replied."""

from typing import Any

from memfold_jax.data.files import excerpt, parse_json
from memfold_jax.errors import InputError

Schema = dict[str, Any]  # A JSON Schema.

_TYPE_NAMES = {str: "string", int: "integer", float: "number", bool: "boolean", type(None): "null"}


def object_of(fields: dict[str, Schema]) -> Schema:
    """Returns the schema of an object with exactly these fields, in this order."""
    return {"type": "object", "properties": fields, "required": [*fields], "additionalProperties": False}


def list_of(item: Schema, most: int, least: int = 0) -> Schema:
    """Returns the schema of a list. It has a bound, since a small model may repeat itself without end."""
    return {"type": "array", "items": item, "minItems": least, "maxItems": most}


def strict_schema(schema: Schema, *, string_lengths: bool = True) -> Schema:
    """Returns the schema as OpenAI's strict mode takes it. Whatever fits the result fits its types.

    Every field is required, no other is allowed, each enum states its type, and there are no defaults.
    """

    def strict(part: Schema) -> Schema:
        return strict_schema(part, string_lengths=string_lengths)

    if "$ref" in schema:
        return {"$ref": schema["$ref"]}
    left_out = {"default"} if string_lengths else {"default", "minLength", "maxLength"}
    result = {keyword: value for keyword, value in schema.items() if keyword not in left_out}
    for keyword in schema.keys() & {"properties", "$defs"}:
        result[keyword] = {name: strict(part) for name, part in schema[keyword].items()}
    if "properties" in schema:
        result |= object_of(result["properties"])
    if "items" in schema:
        result["items"] = strict(schema["items"])
    if "anyOf" in schema:
        result["anyOf"] = [strict(part) for part in schema["anyOf"]]
    if "enum" in schema and "type" not in schema:
        types = list(dict.fromkeys(_TYPE_NAMES[type(value)] for value in schema["enum"]))
        result["type"] = types[0] if len(types) == 1 else types
    return result


def without_thinking(reply: str) -> str:
    return reply.rpartition("</think>")[2]


def object_in(reply: str) -> dict[str, Any]:
    """Returns the JSON object in a reply, whatever thoughts, words or code fences stand around it."""
    text = without_thinking(reply)
    try:
        return parse_json(text[text.find("{") : text.rfind("}") + 1], "the reply")
    except InputError:
        raise ValueError(f"the reply is not one JSON object ({excerpt(reply)})") from None
