"""Decides which lines of a transcript open a turn, and whose turn it is."""

import itertools
import logging
from collections.abc import Sequence
from typing import NamedTuple

from memfold_jax.data.files import excerpt
from memfold_jax.data.histories.labels import ALONE, BARE, INLINE, SAID, Label, name_key
from memfold_jax.data.histories.names import (
    could_be_name,
    further_speakers,
    is_common_word,
    is_personal,
    other_side,
    stretches_of,
)
from memfold_jax.data.records import Role
from memfold_jax.errors import InputError

NAME_REMEDY = "Give the user's name, as in history,user=NAME:FILE, `ask --user NAME` or Python's user=NAME"

_SIDES = {"user", "assistant"}
_USUAL_WORDS = ("user", "human", "assistant", "ai", "system")
_SELF = {"you", "me"}
# Words for the user's part, which stand for any name.
_PARTS = {
    *(*_SELF, "user", "human", "person", "speaker", "customer", "client", "patient", "student"),
    *("guest", "caller", "visitor", "player", "member", "anonymous", "default"),
}

_log = logging.getLogger(__name__)


class Speaker(NamedTuple):
    label: Label
    role: Role
    keeps_name: bool  # Several speakers share the role, so the message must say which one this is.


def find_speakers(labels: Sequence[Label], breaks: Sequence[int], user: str, place: str) -> list[Speaker]:
    """Returns the labels that open turns, in order. `breaks` are the lines that look like headings."""
    key, stated, named = name_key(user), [], _messenger_lines(labels)
    in_users_place = False
    if not named and (stated := _stated_roles(labels)):
        named, in_users_place = _named_beside(stated, labels, breaks, key, place)
    elif not named:
        named = _named_alone(labels, key)
    opening = _without_mentions(sorted([*stated, *named], key=lambda label: label.line))
    users = _users(opening, in_users_place, user, place)
    others = {label.role or label.key for label in opening if label.key not in users} - {"user", "system"}
    if guessed := [label for label in named if not label.timing and label.key not in {key, *_SELF}]:
        read = {label.name: "the user" if label.key in users else "another speaker" for label in guessed}
        _log.warning(
            "%s: %s. Indent any such line that does not open a turn.",
            place,
            ", ".join(f"{name!r} is read as {who}" for name, who in list(read.items())[:5]),
        )
    return [
        Speaker(label, "user", False)
        if label.key in users
        else Speaker(label, label.role or "assistant", label.role is None and len(others) > 1)
        for label in opening
    ]


def is_somebody_else(name: str, user: str) -> bool:
    """Tells whether both are written as people's names, and differ. A `user` such as "u17" may be anybody."""
    for text in (name, user):
        if not text.istitle() or not text.replace(" ", "").isalpha() or name_key(text) in _PARTS:
            return False
    pairs = itertools.product(name_key(name).split(), name_key(user).split())
    return not any(one.startswith(other) or other.startswith(one) for one, other in pairs)


def _users(opening: Sequence[Label], in_users_place: bool, user: str, place: str) -> set[str]:
    """Returns the names to read as the user's, beside the words that state that role."""
    roles = {label.role for label in opening}
    names = {label.key for label in opening if label.role is None}
    has_stranger = any(is_somebody_else(label.name, user) for label in opening if label.role is None)
    if any(label.key == name_key(user) for label in opening):
        return {name_key(user)} if name_key(user) in names or "user" not in roles else set()
    if "user" in roles:
        if not in_users_place and ("assistant" in roles or len(names) < 2):
            return set()
    elif len(names & _SELF) == 1:
        return names & _SELF
    elif (len(names) == 1 and "assistant" in roles and not has_stranger) or (opening and not names):
        return names
    listed = ", ".join(map(excerpt, list(dict.fromkeys(label.name for label in opening))[:8]))
    if len(names) < 2 and not any(label.role or label.timing for label in opening):
        raise InputError(
            f"{place}: neither JSON nor a transcript. Give a JSON list of messages with a role and a "
            "content, or begin each turn with 'User:' or 'Assistant:'."
            + (f" Or is {listed} the user? {NAME_REMEDY}." if listed else "")
        )
    absent = f", and {user!r} is none of them" if user else ""
    raise InputError(
        f"{place}: who is the user? Turns begin with {listed}{absent}. {NAME_REMEDY}. "
        "Indent any such line that does not open a turn."
    )


def _messenger_lines(labels: Sequence[Label]) -> list[Label]:
    """Returns the turns of a log in which each has a time and a name. Other lines there open none."""
    timed = [
        label
        for label in labels
        if label.timing and (label.role or could_be_name(label) or _has_any_name(label))
    ]
    first = next((label for label in timed if label.layout == INLINE), None)
    if timed and (first is None or (timed[0].layout != INLINE and timed[0].timing != first.timing)):
        first = timed[0]
    stated = next((label for label in labels if label.role), None)
    if first is None or (stated and stated.line < first.line):
        return []
    lines = [label for label in timed if (label.layout, label.timing) == (first.layout, first.timing)]
    people = {label.key for label in lines if not label.role and not is_common_word(label)}
    return lines if stated is None or len(people) > 1 else []


def _has_any_name(label: Label) -> bool:
    """Tells whether a time stamp comes before the label, in which case any words may be a name."""
    return label.layout == INLINE and bool(label.timing[0]) and bool(label.timing[2] or label.timing[1])


def _stated_roles(labels: Sequence[Label]) -> list[Label]:
    """Returns the lines that state a role in the transcript's own layout, since a turn may quote another."""
    layouts: dict[str, list[Label]] = {}
    for label in labels:
        if label.role in _SIDES:
            layouts.setdefault(label.layout, []).append(label)
    whole = [layout for layout, group in layouts.items() if {label.role for label in group} == _SIDES]
    usable = [layout for layout in layouts if layout != BARE or layout in whole] or [INLINE]
    main = usable[0] if len(layouts.get(usable[0], ())) > 1 or not whole else whole[0]
    turns = layouts.get(main, [])
    sides, start = {label.role for label in turns}, turns[0].line if turns else 0

    def counts(label: Label) -> bool:
        if label.layout == main:
            # A key of some settings, such as `  user: root`.
            return not (
                turns and label.indent > turns[0].indent and label.name.islower() > turns[0].name.islower()
            )
        if label.layout == SAID:
            return (SAID in whole and not label.text) or (label.role == "assistant" and sides == {"user"})
        is_label = label.layout in (INLINE, ALONE) or label.layout.startswith("#")
        is_missing = label.role in _SIDES - sides and (label.role == "assistant" or label.key in _USUAL_WORDS)
        return is_label and (is_missing or (label.line < start and label.layout == INLINE))

    return [label for label in labels if label.role and counts(label)]


def _without_mentions(stated: Sequence[Label]) -> list[Label]:
    """Drops labels that a turn only mentions, as when it compares "ChatGPT:" or lists "User (admin):"."""
    first = {label.role: label.key for label in reversed(stated)}
    kept: list[Label] = []
    for position, label in enumerate(stated):
        neighbours = [*kept[-1:], *(stated[position + 1 : position + 2] if label.role == "user" else ())]
        is_usual = label.key in (*_USUAL_WORDS, first[label.role]) or label.timing or not label.role
        if is_usual or all(other.role != label.role or other.key == label.key for other in neighbours):
            kept.append(label)
    return kept


def _named_beside(
    stated: Sequence[Label], labels: Sequence[Label], breaks: Sequence[int], user: str, place: str
) -> tuple[list[Label], bool]:
    """Returns the turns that a name opens, and whether one of them stands where the user's would."""
    model = next((label for label in stated if label.role in _SIDES), stated[0])
    sides = {label.role for label in stated} & _SIDES
    alike = [
        label
        for label in labels
        if label.role is None and label.layout == model.layout and label.indent in (0, model.indent)
        if label.key == user or could_be_name(label) or (label.timing and _is_contact(label, model))
        if sides != _SIDES or (label.bold == model.bold and label.line > (-1 if label.text else model.line))
    ]
    stretches = stretches_of(alike, _without_mentions(stated) if sides == _SIDES else stated, breaks)
    if sides == _SIDES:
        keys = further_speakers(stretches)
    elif sides:
        keys = other_side(stretches, model, user)
    else:  # After a system prompt, there may be a chat between names.
        is_chat = any(label.key == user or is_personal(label) for label in alike)
        keys = {label.key for label in alike if is_chat}
    quoted = {
        label for stretch in stretches if sides == _SIDES and stretch.is_quoted for label in stretch.labels
    }
    named, left = [], []
    for label in alike:
        if (label.key in keys and label not in quoted) or (label.timing and label.timing == model.timing):
            named.append(label)
        elif is_personal(label) or sides != _SIDES:
            left.append(label)
    if doubtful := [label for label in left if label.line > model.line and (is_personal(label) or not named)]:
        _log.warning(
            "%s, line %d: lines that begin with '%s:' are read as part of the turn before. If they are "
            "somebody else's, begin them with 'Assistant:' or 'User:'.",
            place,
            doubtful[0].line + 1,
            doubtful[0].name,
        )
    keys = {label.key for label in named}
    return named, any(
        stretch.is_gap and stretch.after == "assistant" and stretch.keys & keys for stretch in stretches
    )


def _is_contact(label: Label, model: Label) -> bool:
    return label.timing == model.timing and _has_any_name(label) and not is_common_word(label)


def _named_alone(labels: Sequence[Label], user: str) -> list[Label]:
    """Returns the turns of a transcript in which no line states a role."""
    names = [
        label for label in labels if label.layout != BARE and (label.key == user or could_be_name(label))
    ]
    preferred = (
        *(label for label in names if label.key == user),
        *(label for label in names if label.layout in (INLINE, SAID)),
        *names[-1:],
    )
    return [
        label
        for label in names
        if label.layout == preferred[0].layout and label.indent <= preferred[0].indent
    ]
