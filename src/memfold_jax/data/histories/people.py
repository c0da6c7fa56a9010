"""Tells apart the people who share the role of the user in lists of messages."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from memfold_jax.data.files import excerpt
from memfold_jax.data.histories.labels import name_key
from memfold_jax.data.histories.speakers import NAME_REMEDY, is_somebody_else
from memfold_jax.data.histories.threads import Conversation
from memfold_jax.data.records import Message
from memfold_jax.errors import InputError

_log = logging.getLogger(__name__)


def with_people(conversations: Sequence[Conversation], user: str, place: str) -> list[Conversation]:
    """Makes names the speakers, if the whole history has several. The `user` needs none."""
    people = {name_key(name): name for chat in conversations for name in chat.names if name}
    if len(people) < 2 and not any(is_somebody_else(name, user) for name in people.values()):
        return list(conversations)
    knows_user = name_key(user) in people
    if not knows_user and not any(map(_has_group, conversations)):
        # With a session each, all of them say "I" to the assistant, and none is ever asked about by name.
        listed = ", ".join(map(excerpt, list(people.values())[:8]))
        absent = f", and {user!r} is none of them" if user else ""
        raise InputError(f"{place}: who is the user? Messages are named {listed}{absent}. {NAME_REMEDY}.")
    if not knows_user:
        _log.warning("%s: several people are the user, so each keeps their name. %s.", place, NAME_REMEDY)

    def named(message: Message, name: str) -> Message:
        if not name or name_key(name) == name_key(user):
            return message
        return replace(message, role="assistant" if knows_user else message.role, speaker=name)

    return [
        chat._replace(messages=list(map(named, chat.messages, chat.names))) if chat.names else chat
        for chat in conversations
    ]


def _has_group(conversation: Conversation) -> bool:
    """Tells whether two people speak in one session."""
    said = {
        (message.session, name_key(name))
        for message, name in zip(conversation.messages, conversation.names, strict=False)
        if name
    }
    return len(said) > len({session for session, _ in said})
