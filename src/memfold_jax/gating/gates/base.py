"""Defines what every gate is given, and what it gives back."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from memfold_jax.data.records import History

Note = dict[str, Any]  # JSON values that a gate keeps about one session; "session" is its number.


class Decision(NamedTuple):
    """Holds a gate's verdict on one session.

    Attributes:
        probability: That the session belongs to something long-term. Eviction by value reads it.
        store: Whether to take the session in.
        reason: Why, in words.
        admit: The earlier sessions that this one continues, counted from 0.
    """

    probability: float
    store: bool
    reason: str
    admit: tuple[int, ...] = ()


class Gate:
    """Stores everything. A subclass overrides `decide`, and sees only the dialogue and its own notes.

    Attributes:
        window: For how many of a user's latest sessions the notes are kept.
    """

    window = 1

    def __init__(self) -> None:
        self._notes: dict[str, list[Note]] = {}

    def decide(self, session: History, notes: Sequence[Note]) -> tuple[Decision, Note]:
        """Judges a session that has just ended.

        Args:
            session: Its messages.
            notes: This gate's notes on the user's last `window` sessions, oldest first. Each has gained the
                key `session`, with that session's number.

        Returns:
            The verdict, and the note to keep on this session: a dict of JSON values, which may be empty.
        """
        return Decision(1.0, True, "everything is stored"), {}

    def observe(self, user: str, session: History) -> Decision:
        """Judges the user's next session."""
        notes = self.state(user)
        decision, note = self.decide(session, notes)
        self.restore(user, [*notes, note | {"session": next_number(notes)}])
        return decision

    def state(self, user: str) -> list[Note]:
        """Returns all that the gate knows of the user, as JSON values."""
        return list(self._notes.get(user, ()))

    def restore(self, user: str, state: Sequence[Note]) -> None:
        self._notes[user] = list(state[-self.window :])

    def forget(self, user: str) -> None:
        self._notes.pop(user, None)


def next_number(notes: Sequence[Note]) -> int:
    return notes[-1]["session"] + 1 if notes else 0


def decide_all(gate: Gate, sessions: Sequence[History]) -> tuple[list[Decision], list[Note]]:
    """Judges one person's sessions in turn, leaving no state in the gate."""
    decisions = []
    notes: list[Note] = []
    for number, session in enumerate(sessions):
        decision, note = gate.decide(session, notes[-gate.window :])
        decisions.append(decision)
        notes.append(note | {"session": number})
    return decisions, notes


def verdict(store: bool, reason: str) -> Decision:
    return Decision(float(store), store, reason)
