"""Plain-text transcripts, in which `User:` or `Assistant:` opens each turn."""

import logging
import re
from collections import Counter

from memfold_jax._errors import InputError

_SPEAKER = re.compile(
    r"\s*(?P<bold>\*\*)?(?P<role>user|human|assistant|ai|system)(?:\*\*)?\s*[:\uff1a](?(bold)(?:\*\*)?)",
    re.IGNORECASE,
)
_SESSION_BREAK = re.compile(r"-{3,}|={3,}|[-=#*\[ ]*session \d+[-=#*\]: ]*", re.IGNORECASE)
_LABEL = re.compile(r"\W{0,4}(\w{1,20})\**:")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")

_log = logging.getLogger(__name__)


def opens_transcript(text: str) -> bool:
    """Whether the text begins with a session heading, which can look like the start of a JSON list."""
    return _SESSION_BREAK.match(text) is not None


def transcript_conversations(text: str, place: str, skipped: Counter[str]) -> list[list[dict[str, str]]]:
    """The `{role, content}` messages of each session. A turn runs until the next speaker."""
    preamble: list[str] = []
    sessions: list[list[tuple[str, list[str]]]] = [[]]
    lines = preamble
    for line in _TERMINAL_COLOUR.sub("", text).split("\n"):
        speaker = _SPEAKER.match(line)
        if speaker is None:
            lines.append(line.rstrip())
            continue
        if _pop_session_break(lines) and sessions[-1]:
            sessions.append([])
        lines = [line[speaker.end() :].rstrip()]
        sessions[-1].append((speaker["role"], lines))
    if not sessions[0]:
        raise InputError(
            f"{place}: neither JSON nor a transcript. Give a JSON list of messages with a role and a "
            "content, or begin each turn with 'User:' or 'Assistant:'."
        )
    _warn_of_unknown_speaker([turn for turns in sessions for turn in turns], place)
    skipped.update("line before the first speaker" for line in preamble if line)
    return [
        [{"role": role, "content": "\n".join(lines).strip()} for role, lines in turns] for turns in sessions
    ]


def _warn_of_unknown_speaker(turns: list[tuple[str, list[str]]], place: str) -> None:
    """Replies under another name, such as `Bot:`, would pass for the user's own words."""
    if any(role.lower() in ("assistant", "ai") for role, _ in turns):
        return
    labels = Counter(label[1] for _, lines in turns for line in lines[1:] if (label := _LABEL.match(line)))
    if labels:
        _log.warning(
            "%s: lines that begin with '%s:' are read as part of the turn before. If they are replies, "
            "begin them with 'Assistant:'.",
            place,
            labels.most_common(1)[0][0],
        )


def _pop_session_break(lines: list[str]) -> bool:
    """Only a break just before a speaker counts, because replies in Markdown have rules of their own."""
    found = False
    while lines and (not lines[-1] or _SESSION_BREAK.fullmatch(lines[-1].strip())):
        found |= bool(lines.pop())
    return found
