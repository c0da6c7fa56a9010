"""Made-up histories in the layout of each chat service."""

import io
import json
import zipfile
from dataclasses import replace
from datetime import UTC, datetime

from tests.data.miniatures import chat

from memfold_jax.data import Message

SESSIONS = [["I drink café au lait, 2 a day.", "Noted."], ["Now it's 茶 🙂\nNo sugar.", 'You said "tea".']]
HISTORY = tuple(
    Message(turn["role"], turn["content"], session)
    for session, texts in enumerate(SESSIONS)
    for turn in chat(*texts)
)
EXPORTED = tuple(
    replace(message, time=datetime(2023, 11, 14 + message.session, 22, 13, 20, 500_000))
    for message in HISTORY
)
NO_PARENT = "00000000-0000-4000-8000-000000000000"


def day(number):
    return 1_700_000_000.5 + 86_400 * number


def iso_day(number):
    return datetime.fromtimestamp(day(number), UTC).isoformat().replace("+00:00", "Z")


def chatgpt_node(parent, role, text, **changes):
    content = {"content_type": "text", "parts": [text]}
    message = {"author": {"role": role}, "create_time": None, "content": content, "recipient": "all"}
    return {"parent": parent, "message": message | changes}


def chatgpt_conversation(texts, number=0):
    mapping = {"n0": {"parent": None, "message": None}}
    for position, turn in enumerate(chat(*texts)):
        mapping[f"n{position + 1}"] = chatgpt_node(f"n{position}", turn["role"], turn["content"])
    return {
        "title": "Drinks",
        "create_time": day(number),
        "current_node": f"n{len(texts)}",
        "mapping": mapping,
    }


def claude_message(name, parent, sender, text, **changes):
    content = [{"type": "text", "text": text}]
    message = {
        "uuid": name,
        "parent_message_uuid": parent,
        "sender": sender,
        "text": text,
        "content": content,
    }
    return message | changes


def claude_conversation(texts, number=0):
    messages = [
        claude_message(f"m{n}", f"m{n - 1}" if n else NO_PARENT, ("human", "assistant")[n % 2], text)
        for n, text in enumerate(texts)
    ]
    return {"uuid": f"c{number}", "name": "Drinks", "created_at": iso_day(number), "chat_messages": messages}


def openai(sessions=SESSIONS):
    return [{"messages": chat(*texts)} for texts in sessions]


def sharegpt(sessions=SESSIONS):
    return [
        {
            "id": "a",
            "conversations": [{"from": ("human", "gpt")[n % 2], "value": t} for n, t in enumerate(texts)],
        }
        for texts in sessions
    ]


def chatgpt(sessions=SESSIONS):
    """Newest first."""
    return [chatgpt_conversation(texts, number) for number, texts in enumerate(sessions)][::-1]


def claude(sessions=SESSIONS):
    """Newest first."""
    return [claude_conversation(texts, number) for number, texts in enumerate(sessions)][::-1]


FORMATS = {write.__name__: write for write in (openai, sharegpt, chatgpt, claude)}
HISTORIES = {"openai": HISTORY, "sharegpt": HISTORY, "chatgpt": EXPORTED, "claude": EXPORTED}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """The bytes of a zip. A file's content is bytes, or a value to write as JSON."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            written = content if isinstance(content, bytes) else json.dumps(content)
            archive.writestr(zipfile.ZipInfo(name), written, method)
    return data.getvalue()
