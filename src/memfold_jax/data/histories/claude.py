"""A conversation of Claude's data export: a list of `chat_messages`, which may mix branches."""

from collections import Counter
from typing import Any

from memfold_jax.data.files import excerpt, fields_of, has_field
from memfold_jax.data.histories.messages import content_text, exported_role, spoken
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

_FORM = "an object in braces, as Claude's export does"
_PARENT = "parent_message_uuid"
_NO_PARENT = "00000000-0000-4000-8000-000000000000"


def claude_conversation(fields: dict[str, Any], place: str, skipped: Counter[str]) -> Conversation:
    records = fields["chat_messages"]
    if not isinstance(records, list | tuple):
        raise InputError(f"{place}: 'chat_messages' is {excerpt(records)}, not a list. {EXPORT_REMEDY}")
    branch = [_node(record, f"{place}, message {number}") for number, record in enumerate(records, 1)]
    if any(node.parent for node in branch):
        end = node_id(fields.get("current_leaf_message_uuid"), place)
        branch = current_branch(_tree(branch, [has_field(r, _PARENT) for r in records]), end, place, skipped)
    said = [_said(node.message, node.place, skipped) for node in branch]
    return exported_conversation(fields.get("created_at"), branch, said, place)


def _node(record: Any, place: str) -> Node:
    message = fields_of(record, place, _FORM)
    parent = node_id(message.get(_PARENT), place)
    time = seconds(message.get("created_at"), place)
    return Node(place, None if parent == _NO_PARENT else parent, message, time)


def _tree(listed: list[Node], names_parent: list[bool]) -> dict[str, Node]:
    """Returns the nodes by id. A message that has no field for its parent follows the one before it."""
    nodes: dict[str, Node] = {}
    previous = None
    for node, named in zip(listed, names_parent, strict=True):
        name = node_id(node.message.get("uuid"), node.place) or node.place
        if name in nodes:
            raise InputError(f"{node.place}: the uuid {excerpt(name)} is used twice. {EXPORT_REMEDY}")
        nodes[name] = node if named else node._replace(parent=previous)
        previous = name
    return nodes


def _said(message: dict[str, Any], place: str, skipped: Counter[str]) -> list[Message]:
    role = exported_role(message.get("sender"), place, skipped)
    if role is None:
        return []
    for name in ("attachments", "files"):
        if isinstance(message.get(name), list):
            skipped.update("attached file" for _ in message[name])
    other_blocks: Counter[str] = Counter()
    text = content_text(message.get("content", ""), place, other_blocks)
    # Beside other blocks, `text` repeats the thinking and has notices in place of tools.
    if not text.strip() and not other_blocks:
        text = content_text(message.get("text", ""), place, skipped)
    skipped.update(other_blocks)
    return spoken(role, text, place, skipped)
