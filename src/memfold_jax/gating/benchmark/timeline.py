"""Draws the skeleton of a generated user: which domains matter to them, and when each session happens."""

import itertools
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, Protocol

from memfold_jax.data.benchmarks.permem import MONTHS_AFTER_SHIFT

Frequency = Literal["high", "medium", "low"]

LEAST_DOMAINS = 10
_LONG_DOMAINS = 3
_TRANSIENT_DOMAINS = 4


class _Pace(NamedTuple):
    weight: int
    projects: tuple[int, int]  # Before and after the shift.
    events: tuple[int, int]  # The fewest and the most in a project.
    gap: int  # Weeks between one-offs.


_PACES: dict[Frequency, _Pace] = {
    "high": _Pace(3, (5, 4), (3, 5), 4),
    "medium": _Pace(2, (3, 3), (2, 4), 8),
    "low": _Pace(1, (2, 2), (2, 3), 12),
}


class Interest(NamedTuple):
    """Names a domain that the person uses an assistant for."""

    domain: str
    long_term: bool
    frequency: Frequency


@dataclass(frozen=True)
class Event:
    """Says what one session is about. Facts have the keys of `gt_memory`."""

    domain: str
    title: str
    description: str
    facts: tuple[Mapping[str, str], ...] = ()
    project: int | None = None
    project_title: str | None = None
    time: float = 0  # Months since the start of its phase, and later since the first session.
    life_event: str | None = None
    after_shift: bool = False


class Author(Protocol):
    """Writes the content for one person. The structure is drawn here."""

    def interests(self) -> list[Interest]: ...

    def project(self, domain: str, events: int) -> list[Event]: ...

    def one_offs(self, domain: str, count: int) -> list[Event]: ...

    def life_change(self, demoted: str, added: Sequence[str]) -> None: ...

    def schedule(self, domains: Sequence[Sequence[Event]], months: int) -> list[Event]:
        """Returns all the events, each with a time below `months` that keeps the order within its domain."""
        ...

    def dialogue(self, event: Event) -> dict[str, Any]:
        """Returns a session's `dialogue` and `cross_domain_links`, and its facts as `gt_memory`."""
        ...


def draw_timeline(author: Author, rng: random.Random, *, shift: bool) -> tuple[list[Event], int]:
    """Returns the events in order, and how many come before the shift. Those are the same without one."""
    interests = author.interests()
    long_pool = [interest for interest in interests if interest.long_term]
    transient_pool = [interest for interest in interests if not interest.long_term]
    long = _weighted_sample(long_pool, _LONG_DOMAINS, rng)
    transient = rng.sample(transient_pool, min(_TRANSIENT_DOMAINS, len(transient_pool)))
    months = min(max(3 * sum(_PACES[interest.frequency].projects[0] for interest in long), 12), 24)
    project_ids = {interest.domain: itertools.count(1) for interest in long_pool}

    def phase(number: int, long: list[Interest], transient: list[Interest], months: int) -> list[Event]:
        domains = []
        for domain, _, frequency in long:
            pace = _PACES[frequency]
            domains.append(
                [
                    replace(event, project=project)
                    for project in itertools.islice(project_ids[domain], pace.projects[number])
                    for event in author.project(domain, rng.randint(*pace.events))
                ]
            )
        events = author.schedule(domains, months)
        for domain, _, frequency in transient:
            count, offset = max(1, 4 * months // _PACES[frequency].gap), rng.random()
            for index, event in enumerate(author.one_offs(domain, count)):
                events.append(replace(event, time=(index + offset) * months / count))
        return sorted(events, key=lambda event: event.time)

    before = phase(0, long, transient, months)
    if not shift:
        return before, len(before)
    demoted = rng.choice(long)
    new_long = _weighted_sample([interest for interest in long_pool if interest not in long], 1, rng)
    new_transient = _weighted_sample(
        [interest for interest in transient_pool if interest not in transient], 1, rng
    )
    author.life_change(demoted.domain, [interest.domain for interest in new_long])
    after = phase(
        1,
        [interest for interest in long if interest != demoted] + new_long,
        [demoted, *new_transient, *transient][:_TRANSIENT_DOMAINS],
        MONTHS_AFTER_SHIFT,
    )
    after = [replace(event, time=months + event.time, after_shift=True) for event in after]
    return before + after, len(before)


def is_usable(interests: Sequence[Interest]) -> bool:
    """Tells whether there are enough domains, of both kinds."""
    return len(interests) >= LEAST_DOMAINS and len({interest.long_term for interest in interests}) == 2


def _weighted_sample(pool: Sequence[Interest], count: int, rng: random.Random) -> list[Interest]:
    left, drawn = list(pool), list[Interest]()
    while left and len(drawn) < count:
        drawn += rng.choices(left, [_PACES[interest.frequency].weight for interest in left])
        left.remove(drawn[-1])
    return drawn
