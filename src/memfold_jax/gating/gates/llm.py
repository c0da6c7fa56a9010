"""Defines the gates' LLM forms. Whenever the endpoint gives no usable answer, the session is stored."""

from collections.abc import Sequence
from typing import Any, Literal

import numpy as np
from pydantic import BaseModel, Field

from memfold_jax.data.records import History
from memfold_jax.gating.asking import Asker, Words, shown, some_of
from memfold_jax.gating.gates.adaptive import Reader, Relations
from memfold_jax.gating.gates.base import Decision, Gate, Note, next_number, verdict
from memfold_jax.gating.gates.features import CONTEXT, WINDOW
from memfold_jax.gating.sessions import opening, user_turns

_FAILED = verdict(True, "the endpoint failed")
_REWRITE_EVERY = 10


class SessionVerdict(BaseModel):
    """Decide whether this chat session belongs to a goal that the user will keep working on in later
    sessions (long_term), or is a need that ends with the session."""

    long_term: bool


class ContextVerdict(BaseModel):
    """You see summaries of a user's previous chat sessions, and their newest session. Decide whether the
    newest belongs to a goal that they will keep working on (long_term), or is a need that ends with it.
    Also summarise it in one or two sentences."""

    long_term: bool
    summary: Words


class Outline(BaseModel):
    """Describe this chat session: what the user wanted, a summary of one or two sentences, and its topic."""

    purpose: Words
    summary: Words
    topic: Words


class Project(BaseModel):
    project_id: str | int
    label: str
    core_topic: str
    session_ids: list[int]
    status: Literal["ongoing", "completed"]


class ProjectNote(BaseModel):
    """You keep a note on which of a user's chat sessions form projects: goals pursued over several
    sessions. A topic that merely recurs is no project. Rewrite the note so that it covers all the sessions
    shown, each id exactly once. A session that was isolated may now join a project."""

    projects: list[Project]
    isolated_sessions: list[int]


class SessionRelations(BaseModel):
    """You see summaries of a user's earlier chat sessions, and what they said in the newest. Summarise the
    newest in a sentence. Give the probability, from its own words alone, that it belongs to a goal that
    they will return to. List the ids of the earlier sessions whose very goal it continues, and the ids of
    all those in the same area of life."""

    summary: Words
    probability: float = Field(ge=0, le=1)
    continues: list[int]
    same_topic: list[int]


class _LLMGate(Gate):
    def __init__(self, asker: Asker) -> None:
        super().__init__()
        self._asker = asker


class LLMGreedyGate(_LLMGate):
    def decide(self, session: History, notes: Sequence[Note]) -> tuple[Decision, Note]:
        reply = self._asker.attempt(SessionVerdict, {"session": shown(opening(session))})
        return _FAILED if reply is None else verdict(reply.long_term, "judged by this session alone"), {}


class LLMContextGate(_LLMGate):
    window = CONTEXT

    def decide(self, session: History, notes: Sequence[Note]) -> tuple[Decision, Note]:
        reply = self._asker.attempt(
            ContextVerdict, {"previous": _summaries(notes), "session": shown(opening(session))}
        )
        if reply is None:
            return _FAILED, {}
        reason = f"judged beside the last {len(notes)} sessions"
        return verdict(reply.long_term, reason), {"summary": reply.summary}


class LLMStructureGate(_LLMGate):
    """Rewrites its note after every session, since a verdict cannot wait for later ones."""

    window = WINDOW

    def decide(self, session: History, notes: Sequence[Note]) -> tuple[Decision, Note]:
        number = next_number(notes)
        new = self._outline(session, number)
        before = notes[-1]["projects"] if notes else None
        rewritten = self._rewrite(before, [*notes, new]) if "summary" in new else None
        decision = _FAILED if rewritten is None else _by_note(rewritten, number)
        return decision, new | {"projects": rewritten or before}

    def hindsight(self, sessions: Sequence[History]) -> list[Decision]:
        """Returns labels from the final note, which has seen the future."""
        outlines = [self._outline(session, number) for number, session in enumerate(sessions)]
        note = None
        for start in range(0, len(sessions), _REWRITE_EVERY):
            note = self._rewrite(note, outlines[: start + _REWRITE_EVERY]) or note
        return [_FAILED if note is None else _by_note(note, number) for number in range(len(sessions))]

    def _outline(self, session: History, number: int) -> Note:
        reply = self._asker.attempt(Outline, {"session": shown(opening(session))})
        return {"session": number} | ({} if reply is None else {"summary": reply.model_dump()})

    def _rewrite(self, note: Note | None, outlines: Sequence[Note]) -> Note | None:
        sessions = _summaries(outlines)
        known = [session["id"] for session in sessions]
        bounds = dict.fromkeys(("session_ids", "isolated_sessions"), some_of(known))
        bounds["projects"] = {"maxItems": len(known)}
        reply = self._asker.attempt(ProjectNote, {"note": note, "sessions": sessions}, **bounds)
        if reply is None:
            return None
        # Only sessions that were shown stay in the note: that bounds it, and an unseen one is never skipped.
        for project in reply.projects:
            project.session_ids = sorted({*known} & {*project.session_ids})
        reply.projects = [project for project in reply.projects if project.session_ids]
        # Small models list a session both ways, and then it is safer kept.
        joined = {number for project in reply.projects for number in project.session_ids}
        reply.isolated_sessions = sorted(({*known} & {*reply.isolated_sessions}) - joined)
        return reply.model_dump()


def llm_reader(asker: Asker) -> Reader:
    def read(session: History, notes: Sequence[Note]) -> Relations | None:
        said = [session[turn].content for turn in user_turns(session)]
        earlier = _summaries(notes)
        known = some_of([session["id"] for session in earlier])
        data = {"earlier": earlier, "newest": said}
        reply = asker.attempt(SessionRelations, data, continues=known, same_topic=known)
        if reply is None:
            return None
        # A session without a summary was never shown, and so is no evidence.
        ids = [note["session"] + 1 if "summary" in note else None for note in notes]
        link = np.array([number in reply.continues for number in ids], float)
        topic = np.array([number in reply.same_topic for number in ids], float)
        return Relations(reply.probability, link, np.maximum(link, topic), {"summary": reply.summary})

    return read


def _summaries(notes: Sequence[Note]) -> list[dict[str, Any]]:
    return [{"id": note["session"] + 1, "summary": note["summary"]} for note in notes if "summary" in note]


def _by_note(note: Note, number: int) -> Decision:
    if number + 1 in note["isolated_sessions"]:
        return verdict(False, "isolated")
    for project in note["projects"]:
        if number + 1 in project["session_ids"]:
            earlier = tuple(other - 1 for other in project["session_ids"] if other <= number)
            return Decision(1.0, True, f"in the project {project['label']!r}", earlier)
    return verdict(True, "missing from the note")
