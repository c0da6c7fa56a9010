"""A conversation of ChatGPT's data export: a `mapping` of nodes, each of which names its parent."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from memfold_jax.data.files import excerpt, fields_of
from memfold_jax.data.histories.citations import without_markers
from memfold_jax.data.histories.messages import content_text, exported_role, normal_word, skip_reason, spoken
from memfold_jax.data.histories.threads import (
    EXPORT_REMEDY,
    Conversation,
    Node,
    current_branch,
    exported_conversation,
    node_id,
    seconds,
)
from memfold_jax.data.records import Message
from memfold_jax.errors import InputError

_FORM = "an object in braces, as ChatGPT's export does"


def chatgpt_conversation(fields: dict[str, Any], place: str, skipped: Counter[str]) -> Conversation:
    mapping = fields["mapping"]
    if not isinstance(mapping, Mapping):
        raise InputError(f"{place}: 'mapping' is {excerpt(mapping)}, not an object. {EXPORT_REMEDY}")
    nodes = {str(name): _node(value, f"{place}, node {excerpt(name)}") for name, value in mapping.items()}
    branch = current_branch(nodes, node_id(fields.get("current_node"), place), place, skipped)
    said = [_shown(node.message, node.place, skipped) for node in branch]
    return exported_conversation(fields.get("create_time"), branch, said, place)


def _node(value: Any, place: str) -> Node:
    fields = fields_of(value, place, _FORM)
    message = _section(fields, "message", place)
    parent = node_id(fields.get("parent"), place)
    return Node(place, parent, message, seconds(message.get("create_time"), place))


def _shown(message: dict[str, Any], place: str, skipped: Counter[str]) -> list[Message]:
    """Returns the message as its user saw it, or nothing if it was no turn of the chat."""
    role = exported_role(_section(message, "author", place).get("role"), place, skipped)
    if role is None:
        return []
    content = _section(message, "content", place)
    if reason := _why_unseen(message, content.get("content_type", "text"), place):
        skipped[reason] += 1
        return []
    text = content_text(content.get("parts", content.get("text", "")), place, skipped)
    return spoken(role, without_markers(text, skipped) if role == "assistant" else text, place, skipped)


def _why_unseen(message: dict[str, Any], kind: Any, place: str) -> str | None:
    if normal_word(kind) == "user_editable_context":
        return "user's profile"
    if normal_word(message.get("recipient")) not in ("", "all"):
        return "tool call"
    if normal_word(kind) not in ("text", "multimodal_text"):
        return skip_reason(kind, f"content of type {excerpt(kind)}")
    hidden = _section(message, "metadata", place).get("is_visually_hidden_from_conversation")
    return "hidden message" if hidden in (True, "true") else None


def _section(fields: dict[str, Any], name: str, place: str) -> dict[str, Any]:
    return fields_of(fields.get(name, {}), f"{place}, {name}", _FORM)
