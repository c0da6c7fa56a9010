"""Finds which sessions, or which of their first messages, a store has taken in before.

A store keeps hashes, not sessions. Each hash covers some first messages and how many sessions of the history
have begun with them, so that words which a person really repeats are told from a chat that is sent again.
"""

import bisect
import hashlib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from memfold_jax.data.records import History, Message
from memfold_jax.data.sessions import follows_overnight
from memfold_jax.gating.store.shelf import Shelf
from memfold_jax.gating.store.statements import Earlier
from memfold_jax.runtime.cache import digest
from memfold_jax.text.sentences import is_short

Lookup = Callable[[str], int | None]  # From a key to the number of the session that it was saved with.


class Arrival(NamedTuple):
    """Holds a session that is offered to a store, and how much of it the store knows."""

    messages: History
    keys: list[str]  # What it will be known by. The first is not yet in the store.
    known: int | None = None  # The session that holds all of it already.
    start: int = 0  # How many of its first messages have been taken in.
    before: int | None = None  # If it arrives late, the first session that is newer than it.
    continues: int | None = None  # The session that holds those first messages.
    follows: Earlier | None = None  # The message of the day before to which it opens with a reply.

    @property
    def unread(self) -> History:
        return self.messages[self.start :] if self.known is None else ()

    @property
    def adds_only_replies(self) -> bool:
        return self.start > 0 and all(message.role != "user" for message in self.unread)

    def earlier(self, shelf: Shelf) -> Earlier | None:
        if not self.start:
            return self.follows
        return Earlier(self.messages[self.start - 1], is_adjacent=self.continues == shelf.sessions - 1)

    def checked_again(self, lookup: Lookup, shelf: Shelf) -> "Arrival":
        """Looks the session up again, as another process may have taken it in meanwhile."""
        return self if self.known is not None else self._replace(known=lookup(self.keys[0]))


def session_keys(sessions: list[History], lookup: Lookup, shelf: Shelf) -> list[str]:
    """Names sessions by content. Words that a history really repeats in a later session get another name."""
    return _whole_keys([_known_openings(session, lookup, shelf.old_sessions) for session in sessions])


def recognise_history(history: list[History], lookup: Lookup, shelf: Shelf) -> list[Arrival]:
    """Compares a history with the sessions that were taken in, of which it may be another export."""
    sessions = shelf.sessions
    openings = [_known_openings(session, lookup, shelf.old_sessions) for session in history]
    keys = _whole_keys(openings)
    numbers = [lookup(key) for key in keys]
    # Two chats may open alike. One is an edit of the other only in a history that overlaps the store.
    overlaps = any(number is not None for number in numbers)
    is_known, new_openings = [], set[str]()
    for number, opening in zip(numbers, openings, strict=True):
        # Once a session has grown, then or now, what it used to be may be said again in a new one.
        is_known.append(
            number is not None and opening[-1] not in new_openings and lookup(_grown_key(number)) is None
        )
        if number is None:
            new_openings.update(opening[:-1])
    arrivals = [Arrival(session, [], number) for session, number in zip(history, numbers, strict=True)]
    seen: Counter[str] = Counter()
    # Known sessions claim their openings first, so that no new one is taken for a part of them.
    for index in sorted(range(len(history)), key=lambda index: not is_known[index]):
        seen.update(openings[index])
        if is_known[index]:
            continue
        counted = [(opening, seen[opening]) for opening in openings[index]]
        parts = _part_keys(counted)
        known = lookup(parts[-1]) if overlaps or len(parts) > 1 else None
        start, earlier = _longest([digest(opening, count) for opening, count in counted[:-1]], lookup)
        if overlaps and (shared := _longest(parts[:-1], lookup))[0] >= start:
            start, earlier = shared
        new_keys = [keys[index] if numbers[index] is None else parts[-1], *parts]
        if earlier is not None:
            new_keys.append(_grown_key(earlier))
        follows = None
        if index and _replies_overnight(history[index - 1][-1], history[index][0]):
            follows = Earlier(history[index - 1][-1], is_adjacent=numbers[index - 1] in (None, sessions - 1))
        arrivals[index] = Arrival(history[index], new_keys, known, start, continues=earlier, follows=follows)
    # Only a history that reaches the store's last session can say what came before what.
    return _dated(arrivals) if any(arrival.known == sessions - 1 for arrival in arrivals) else arrivals


def recognise_session(messages: History, session_id: str | None, lookup: Lookup, shelf: Shelf) -> Arrival:
    """Compares a session that has just ended with those that came before it."""
    sessions = shelf.sessions
    if session_id is not None:
        key = f"id:{session_id}"
        # The id says which chat it is, and a replay may come with new times.
        forms = [_part_keys([(opening, key) for opening in form]) for form in _undated_openings(messages)]
        parts = max(forms, key=lambda parts: _longest(parts, lookup)[0])
        start, earlier = _longest(parts, lookup)
        known = earlier if start == len(messages) else None
        if not start and (number := lookup(key)) is not None and number < shelf.old_sessions:
            known = number  # The oldest stores kept the id alone.
        return Arrival(messages, [*parts, key], known, start, continues=earlier)
    openings = _known_openings(messages, lookup, shelf.old_sessions)

    def last_with(opening: str) -> tuple[int, int | None]:
        """Returns how many sessions have had just these messages, and the last of them."""
        if lookup(digest(opening, 1)) is None:
            return 0, None
        counts = range(1, sessions + 1)
        count = bisect.bisect_left(counts, True, key=lambda count: lookup(digest(opening, count)) is None)
        return count, lookup(digest(opening, count))

    count, last = last_with(openings[-1])
    keys = [digest(openings[-1], count + 1), *_part_keys([(opening, 1) for opening in openings])]
    if last == sessions - 1:
        return Arrival(messages, keys, last)
    for start in range(len(messages) - 1, 0, -1) if last is None else ():
        _, earlier = last_with(openings[start - 1])
        # One message that was said a while ago is more likely said again than the start of the same chat.
        if earlier is not None and (start > 1 or earlier == sessions - 1):
            return Arrival(messages, [*keys, _grown_key(earlier)], None, start, continues=earlier)
    return Arrival(messages, keys)


def _replies_overnight(last: Message, first: Message) -> bool:
    """A log's session ends at midnight, which may fall between a question and its short reply."""
    return follows_overnight(last, first) and is_short(first.content)


def _dated(arrivals: list[Arrival]) -> list[Arrival]:
    """Marks a new session that the history places before a known one as older than it."""
    dated, before = [], None
    for arrival in reversed(arrivals):
        if arrival.known is not None:
            before = arrival.known if before is None else min(before, arrival.known)
        dated.append(arrival if arrival.start else arrival._replace(before=before))
    return dated[::-1]


def _known_openings(session: History, lookup: Lookup, old_sessions: int) -> list[str]:
    """Returns the openings. Those that were taken in under format 1 keep the hashes that they had then."""
    openings = _openings(session)
    for form in _undated_openings(session) if old_sessions else ():
        if form == openings:
            continue
        length, number = _longest([digest(opening, 1) for opening in form], lookup)
        if number is not None and number < old_sessions:
            return form[:length] + openings[length:]
    return openings


def _undated_openings(session: History) -> list[list[str]]:
    """Returns the openings without the time, and then without the speakers too, as format 1 might have."""
    undated = tuple(replace(message, time=None) for message in session)
    unnamed = tuple(replace(message, speaker="") for message in undated)
    return [_openings(undated), _openings(unnamed)]


def _openings(session: History) -> list[str]:
    """Returns a hash of the first message, the first two, and so on, all with the minute of the first."""
    state = hashlib.sha256()
    if session[0].time:
        state.update(session[0].time.isoformat(timespec="minutes").encode())
    openings = []
    for message in session:
        for part in (message.role, message.full_text):
            data = part.encode("utf-8", "surrogatepass")
            state.update(len(data).to_bytes(8, "little") + data)
        openings.append(state.hexdigest())
    return openings


def _whole_keys(openings: list[list[str]]) -> list[str]:
    seen: Counter[str] = Counter()
    keys = []
    for *_, whole in openings:
        seen[whole] += 1
        keys.append(digest(whole, seen[whole]))
    return keys


def _part_keys(openings: Sequence[tuple[str, int | str]]) -> list[str]:
    """Returns a short key for each opening in its scope. All begin alike, so they share an index page."""
    return [f"part:{openings[0][0][:8]}{digest(opening, scope)[:24]}" for opening, scope in openings]


def _grown_key(session: int) -> str:
    return f"grown:{session}"


def _longest(keys: list[str], lookup: Lookup) -> tuple[int, int | None]:
    """Returns the length of the longest opening whose key is known, and its session."""
    for length in range(len(keys), 0, -1):
        if (session := lookup(keys[length - 1])) is not None:
            return length, session
    return 0, None
