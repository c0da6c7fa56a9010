"""Plain-text transcripts, in which a role or a name opens each turn."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from memfold_jax.data.dates import format_date
from memfold_jax.data.histories.headings import Heading, heading_of, pop_headings
from memfold_jax.data.histories.labels import INLINE, SAID, Label, is_notice, label_of
from memfold_jax.data.histories.placeholders import without_placeholders
from memfold_jax.data.histories.speakers import Speaker, find_speakers
from memfold_jax.data.histories.stamps import clock_in, date_in
from memfold_jax.data.histories.timestamps import UNCLEAR
from memfold_jax.data.times import settled_times

_LINE_END = re.compile(r"\r\n?|\n")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_FENCE = re.compile(r"`{3,}")
_THOUGHT = re.compile(r"<(think(?:ing)?)>")


class _Turn(NamedTuple):
    speaker: Speaker
    text: str
    headings: list[Heading]  # Those just before it.


def opens_turn(line: str) -> bool:
    label = label_of(line, 0)
    is_drive = label is not None and label.text.startswith(("/", "\\"))
    return label is not None and label.layout in (INLINE, SAID) and bool(label.text) and not is_drive


def transcript_conversations(
    text: str, place: str, skipped: Counter[str], user: str = ""
) -> list[list[dict[str, Any]]]:
    """Returns each session as a list of messages."""
    lines = [line.rstrip() for line in _LINE_END.split(_TERMINAL_COLOUR.sub("", text))]
    breaks, labels, before = [], [], ""
    for number, line in enumerate(lines):
        if heading_of(line):
            breaks.append(number)
        elif label := label_of(line, number):
            labels.append(label._replace(before=before))
        before = line or before
    labels = _outside_thoughts(_outside_code(labels, lines), lines)
    turns = list(_turns(lines, find_speakers(labels, breaks, user, place), skipped))
    # Exports to Markdown put a rule between any two turns.
    only_rules = all([heading.word for heading in turn.headings] == ["rule"] for turn in turns[1:])
    one_session = only_rules and turns[0].speaker.label.layout != INLINE
    days = settled_times(map(_date_of, turns))
    sessions: list[list[dict[str, Any]]] = []
    day = ""
    time = None
    is_headed = False
    for turn in turns:
        written = _date_of(turn)
        stated = format_date(days[written]) if written in days else written
        if not sessions or (turn.headings and not one_session) or stated not in ("", day):
            sessions.append([])
            day = stated
            time = days.get(written)
            is_headed = False
            if written and not time:
                skipped[UNCLEAR] += 1
        skipped.update("title of a session" for above in turn.headings if above.titled)
        if time and (clock := clock_in(turn.speaker.label.stamp)):
            time = datetime.combine(time, clock)
        message: dict[str, Any] = {"role": turn.speaker.role, "content": turn.text}
        if turn.speaker.keeps_name:
            message["speaker"] = turn.speaker.label.name
        if time and turn.text:
            message |= {"time": time, "heading": "" if is_headed else day}
            is_headed = True
        sessions[-1].append(message)
    return sessions


def _turns(lines: list[str], speakers: Sequence[Speaker], skipped: Counter[str]) -> Iterator[_Turn]:
    preamble = lines[: speakers[0].label.line]
    headings = opening = pop_headings(preamble, None, False)
    skipped.update("line before the first speaker" for line in preamble if line)
    for speaker, following in zip(speakers, [*speakers[1:], None], strict=True):
        label = speaker.label
        body = [label.text, *lines[label.line + 1 : following.label.line if following else None]]
        later = pop_headings(body, opening, following.role == "assistant") if following else []
        text = _own_words(body, label, skipped) if label.timing else "\n".join(body).strip()
        yield _Turn(speaker, text, headings)
        headings = later


def _own_words(body: list[str], label: Label, skipped: Counter[str]) -> str:
    """Drops a messenger's own words, such as "Bob joined", which are nobody's turn."""
    notices = [number for number, line in enumerate(body) if number and is_notice(line, label)]
    skipped.update("messenger's notice" for _ in notices)
    body = body[: notices[0]] if notices else body
    return without_placeholders("\n".join(body).strip(), skipped)


def _date_of(turn: _Turn) -> str:
    stated = (heading.date for heading in turn.headings if heading.date)
    return date_in(turn.speaker.label.stamp) or next(stated, "")


def _outside_code(labels: list[Label], lines: Sequence[str]) -> list[Label]:
    """Leaves out the labels in fenced code, unless a fence is left open or holds the whole transcript."""
    fences = [number for number, line in enumerate(lines) if len(_FENCE.findall(line)) % 2]
    if len(fences) % 2 or not all(lines[number].endswith("`") for number in fences[1::2]):
        return labels
    code = {
        line
        for start, end in zip(fences[::2], fences[1::2], strict=True)
        for line in range(start + 1, end + 1)
    }
    outside = [label for label in labels if label.line not in code or label.timing]
    had_roles, has_roles = (any(label.role for label in group) for group in (labels, outside))
    return outside if outside and had_roles == has_roles else labels


def _outside_thoughts(labels: list[Label], lines: Sequence[str]) -> list[Label]:
    """Leaves out the labels in the reasoning that opens a reply, where a model may rehearse the chat."""
    thought: set[int] = set()
    for label in labels:
        opening = _THOUGHT.match(
            label.text.strip() or "".join(lines[label.line + 1 : label.line + 3]).strip()
        )
        if opening and label.role != "user":
            marks = (
                number for number in range(label.line, len(lines)) if f"</{opening[1]}>" in lines[number]
            )
            end = next(marks, label.line)
            # A second opening shows that this one was cut off.
            if "".join(lines[label.line : end + 1]).count(opening[0]) == 1:
                thought.update(range(label.line + 1, end + 1))
    return [label for label in labels if label.line not in thought]
