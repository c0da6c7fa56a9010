"""Generates benchmark users, and writes them in PerMem-Bench's layout."""

import json
import random
import shutil
import uuid
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from memfold_jax.data.benchmarks.permem import (
    SHIFT_FILE,
    SHIFT_FORMAT,
    UNFINISHED,
    LabelledUser,
    parse_session,
)
from memfold_jax.data.records import SplitName
from memfold_jax.errors import InputError
from memfold_jax.gating.benchmark.template_author import TemplateAuthor
from memfold_jax.gating.benchmark.timeline import Author, draw_timeline
from memfold_jax.runtime.progress import progress

AuthorMaker = Callable[[random.Random], Author]


class GeneratedUser(NamedTuple):
    name: str
    sessions: list[dict[str, Any]]  # As in the session files.
    shift: int  # How many come before the shift.

    def labelled(self) -> LabelledUser:
        sessions = tuple(
            parse_session(record, n, self.name, Counter()) for n, record in enumerate(self.sessions)
        )
        return LabelledUser(self.name, sessions, self.shift if self.shift < len(sessions) else None)


def generate_users(
    count: int,
    *,
    wording: SplitName = "test",
    seed: int = 0,
    shift: bool = True,
    author: AuthorMaker | None = None,
) -> Iterator[GeneratedUser]:
    """Yields users that depend only on the seed, wording and their number. `author` replaces templates."""
    for number in progress(range(count), label="Generating users"):
        rng = random.Random(f"{seed} {wording} {number}")
        name = str(uuid.UUID(int=rng.getrandbits(128), version=4))
        writer = author(rng) if author else TemplateAuthor(wording, rng)
        events, before = draw_timeline(writer, rng, shift=shift)
        projects: Counter[tuple[str, int | None]] = Counter()
        sessions = []
        for session_id, event in enumerate(events, 1):
            projects[event.domain, event.project] += 1
            record = {
                "uuid": name,
                "session_id": session_id,
                "month": int(event.time) + 1,
                "domain": event.domain,
                "memory_required": event.project is not None,
                "project_id": event.project,
                "project_title": event.project_title,
                "event_id": projects[event.domain, event.project],
                "event_title": event.title,
                "event_description": event.description,
                "anchor_life_event": event.life_event,
            }
            record |= writer.dialogue(event)
            sessions.append(record if event.project is not None else record | {"gt_memory": []})
        yield GeneratedUser(name, sessions, before)


def write_user(user: GeneratedUser, folder: Path) -> None:
    """Writes the user's folder whole or not at all. One that is there already must be the same."""
    files = {f"session_{session['session_id']:04d}.json": session for session in user.sessions}
    files[SHIFT_FILE] = {"format": SHIFT_FORMAT, "sessions_before": user.shift}
    contents = {name: (json.dumps(value, indent=1) + "\n").encode() for name, value in files.items()}
    final, partial = folder / user.name, folder / f"{user.name}{UNFINISHED}"
    try:
        if final.exists():
            if {file.name: file.read_bytes() for file in final.iterdir()} != contents:
                raise InputError(f"{final} holds other sessions for this user. Name a new folder.")
            return
        shutil.rmtree(partial, ignore_errors=True)
        partial.mkdir(parents=True)
        for name, data in contents.items():
            (partial / name).write_bytes(data)
        partial.rename(final)
    except OSError as error:
        raise InputError(f"{folder}: cannot write here ({error.strerror}). Name another folder.") from None
