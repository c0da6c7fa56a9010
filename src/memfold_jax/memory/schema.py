"""The text memory: three lists of statements, written as one JSON object."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any

from memfold_jax.data.files import excerpt, parse_json
from memfold_jax.errors import InputError
from memfold_jax.text.replies import Schema, list_of, object_of

if TYPE_CHECKING:
    from memfold_jax.memory.writers.base import Request


@dataclass(frozen=True, slots=True)
class TextMemory:
    """Holds what a history says that bears on one question.

    Attributes:
      evidence: Facts stated in the history.
      temporal_relations: Their order, and what changed.
      derived_facts: Cautious conclusions.
    """

    evidence: tuple[str, ...] = ()
    temporal_relations: tuple[str, ...] = ()
    derived_facts: tuple[str, ...] = ()

    def lists(self) -> tuple[tuple[str, ...], ...]:
        return self.evidence, self.temporal_relations, self.derived_facts

    def items(self) -> tuple[str, ...]:
        return (*self.evidence, *self.temporal_relations, *self.derived_facts)

    def lines(self) -> list[str]:
        """Returns the memory as plain text, a line for each item."""
        return [f"{item}\n" for item in self.items()]

    def relevance(self) -> tuple[float, ...]:
        """Returns the log-odds that each item answers the question. Most writers rank none above another."""
        return (0.0,) * len(self.items())

    def quoted_turns(self) -> tuple[int, ...]:
        """Returns the position in the history of the message that each item quotes, if that is known."""
        return ()

    def with_lists(self, *lists: tuple[str, ...]) -> "TextMemory":
        """Returns a memory that is written in the same form as this one."""
        return TextMemory(*lists)

    def emptied(self) -> "TextMemory":
        """Returns a memory in the same form that says nothing."""
        return self.with_lists((), (), ())

    def own_text(self) -> str:
        """Returns what was written, which is nothing where the history is only passed on."""
        return self.to_json()

    def statements(self) -> Sequence[str]:
        """Returns all that a reader could learn from it."""
        return self.items()

    def quoted_request(self) -> "Request":
        """Returns the messages that it stands for, with their question."""
        raise InputError("This fold reads the history itself. Set writer.kind=direct.")

    def sessions(self) -> Sequence["TextMemory"]:
        """Returns a memory for each session that has one."""
        raise InputError("The session compressor reads records. Set writer.sessions=true.")

    def retrieved_sessions(self) -> tuple[int, ...] | None:
        """Returns the sessions that it was retrieved from, best first, if it was."""
        return None

    def to_json(self) -> str:
        """Returns the exact text that the encoder and the teacher read, and that the writer learns."""
        lists = dict(zip(_KEYS, self.lists(), strict=True))
        return json.dumps(lists, ensure_ascii=False, separators=(",", ":"))


_KEYS = tuple(field.name for field in fields(TextMemory))


def memory_schema(most_evidence: int, most_others: int) -> Schema:
    """Returns the JSON Schema of a memory, with at most so many items in each list."""
    sizes = zip(_KEYS, (most_evidence, most_others, most_others), strict=True)
    return object_of({key: list_of({"type": "string", "minLength": 1}, most) for key, most in sizes})


def parse_memory(text: str) -> tuple[TextMemory, bool]:
    """Returns the memory in a writer's output, and whether the output was valid. It never fails.

    From an invalid JSON object every item is kept, as text. If its three lists have none, or the text is no
    object, the whole text becomes the only evidence.
    """
    try:
        value = parse_json(text, "written memory")
    except InputError:
        value = None
    memory = _usable_items(value) if isinstance(value, dict) else TextMemory()
    if _fault(value) is None:
        return memory, True
    return (TextMemory(_texts(text)) if memory == TextMemory() else memory), False


def strict_memory(value: Any, source: str) -> TextMemory:
    """Returns the memory in a JSON value that must follow the schema."""
    if fault := _fault(value):
        raise InputError(
            f"{source}: {fault}. A memory is an object with exactly the keys {', '.join(_KEYS)}, "
            "each a list of non-empty strings."
        )
    return _usable_items(value)


def merge_memories(memories: Iterable[TextMemory]) -> TextMemory:
    """Joins all distinct items in order. A repeated one keeps its last place, as a preference can return."""
    listed = list(memories)

    def merged(key: str) -> tuple[str, ...]:
        items = [item for memory in listed for item in getattr(memory, key)]
        return tuple(dict.fromkeys(reversed(items)))[::-1]

    return (listed[0] if listed else TextMemory()).with_lists(*map(merged, _KEYS))


def _fault(value: Any) -> str | None:
    if not isinstance(value, dict):
        return f"the memory is {excerpt(value)}"
    if missing := [key for key in _KEYS if key not in value]:
        return f"the memory lacks {missing[0]!r}"
    for key, items in value.items():
        if key not in _KEYS:
            return f"the memory has the unknown key {excerpt(key)}"
        if not isinstance(items, list) or not all(isinstance(item, str) and item.strip() for item in items):
            return f"{key} is {excerpt(items)}"
    return None


def _usable_items(value: dict[str, Any]) -> TextMemory:
    lists: dict[str, tuple[str, ...]] = dict.fromkeys(_KEYS, ())
    unlisted: tuple[str, ...] = ()
    for key, items in value.items():
        name = key.lower().replace(" ", "_")
        if name in lists:
            lists[name] += _texts(items)
        elif name != "answer":  # A writer's guess at the answer is no note on the history.
            unlisted += tuple(f"{key}: {text}" for text in _texts(items))
    if any(lists.values()):
        lists["evidence"] += unlisted
    return TextMemory(**lists)


def _texts(value: Any) -> tuple[str, ...]:
    """Returns each item that says anything. A number or an object becomes its JSON."""
    if isinstance(value, list):
        return tuple(text for item in value for text in _texts(item))
    if value is None or value == {}:
        return ()
    text = value.strip() if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return (text,) if text else ()
