"""Schemas as a server with OpenAI's strict mode takes them."""

import json

import pytest
from pydantic import BaseModel, Field
from tests.text.loopback import chat_server, completion

from memfold_jax.memory.schema import memory_schema
from memfold_jax.runtime.cache import Cache
from memfold_jax.text.endpoint import Endpoint, EndpointSettings
from memfold_jax.text.replies import list_of, object_of


class Pet(BaseModel):
    name: str = Field(min_length=1)
    age: int | None = None


class Household(BaseModel):
    eldest: Pet = Field(description="A reference with a sibling.")
    default: list[Pet] = []


def faults(schema):
    if "$ref" in schema:
        yield from (f"{keyword} beside $ref" for keyword in schema.keys() - {"$ref"})
        return
    yield from (f"'{keyword}' is not permitted" for keyword in schema.keys() & {"minLength", "default"})
    if not schema.keys() & {"type", "anyOf"}:
        yield "no type"
    fields = schema.get("properties", {})
    if fields and (schema.get("additionalProperties") is not False or schema.get("required") != [*fields]):
        yield "an open object"
    items = [schema["items"]] if "items" in schema else []
    for part in (*fields.values(), *schema.get("$defs", {}).values(), *schema.get("anyOf", ()), *items):
        yield from faults(part)


@pytest.mark.parametrize(
    "schema",
    [
        memory_schema(3, 1),
        Household.model_json_schema(),
        object_of({"stars": {"enum": [1, 2, None]}, "tags": list_of({"enum": ["a"]}, 2)}),
    ],
)
def test_a_strict_server_enforces_the_schema(schema):
    def reply(handler):
        form = server.requests[-1].body.get("response_format", {}).get("json_schema", {})
        if not form.get("strict"):
            return completion("a hint")
        if fault := next(faults(form["schema"]), None):
            return 400, {}, json.dumps({"error": f"Invalid schema for response_format: {fault}"})
        return completion("enforced")

    with chat_server(*[reply] * 3) as server:
        endpoint = Endpoint(EndpointSettings(url=server.url, model="m"), Cache(None))
        assert endpoint.complete([[{"role": "user", "content": "a"}]], str, schema=schema) == ["enforced"]
