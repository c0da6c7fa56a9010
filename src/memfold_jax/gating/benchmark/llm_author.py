"""Has an LLM write sessions, in the steps of PerMem-Bench's own pipeline."""

import itertools
import json
import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field

from memfold_jax.data.files import fields_of, read_json_lines
from memfold_jax.errors import InputError
from memfold_jax.gating.asking import Asker, Words
from memfold_jax.gating.benchmark.template_author import resource
from memfold_jax.gating.benchmark.timeline import LEAST_DOMAINS, Event, Frequency, Interest, is_usable
from memfold_jax.gating.settings import Model

_AGES = range(10, 81)
_PERSONAS_TRIED = 10
_PROJECT_EXCHANGES, _ONE_OFF_EXCHANGES = 10, 5
_CRITERIA = (
    "This person would plausibly use an AI assistant in the domain, about as often as stated.",
    "memory_required is right: true only if this person's needs in the domain build up over many sessions.",
)


class Persona(BaseModel):
    """Invent an ordinary, specific person of the given age: their work, family, home, interests and plans.
    The seed only tells requests apart."""

    persona: Words


class DomainUse(BaseModel):
    domain: str
    use: bool
    memory_required: bool
    frequency: Frequency
    reason: str


class Profile(BaseModel):
    """For each domain, say whether this person would use an AI assistant in it, whether their needs there
    build up over many sessions (memory_required), how often, and why."""

    domains: list[DomainUse]


class Accepted(BaseModel):
    """Check a profile of how this person uses an AI assistant. List the domains that meet the criterion."""

    accepted: list[str]


class PlannedFact(BaseModel):
    type: Literal["user_profile", "ongoing_state"]
    fact: Words
    probing_question: Words
    answer: Words


class PlannedEvent(BaseModel):
    title: Words
    description: Words
    facts: list[PlannedFact] = []


class PlannedProject(BaseModel):
    """Plan this person's next project in the domain, as the given number of events, each one chat with an
    AI assistant. Give each event one to three new facts: user_profile for lasting truths about the person,
    ongoing_state for decisions that matter until the project ends. Repeat no known fact or title."""

    title: Words
    events: list[PlannedEvent]


class OneOffs(BaseModel):
    """Invent the given number of unrelated needs that this person takes to an AI assistant in the domain.
    Each is settled in one chat, and has no facts. Repeat no known title."""

    events: list[PlannedEvent]


class LifeChange(BaseModel):
    """Describe one change in this person's life, after which they have no more projects in the demoted
    domain, and begin projects in the added ones."""

    change: Words


class Slot(BaseModel):
    id: int
    month: int = Field(ge=1)
    life_event: str | None = None


class Schedule(BaseModel):
    """List all these events in the order in which they happen, each with its month, from 1 to months.
    Interleave the domains, keep the order within each, and cluster events around a few life events."""

    timeline: list[Slot]


class UserTurn(BaseModel):
    """You are this person, chatting with an AI assistant about the event. Write your next message. Mention
    the facts in to_tell naturally, and settle the open questions with the assistant, stating your decision.
    Stay consistent with what is known. Set done when this message ends the chat."""

    message: Words
    done: bool = False


class AssistantTurn(BaseModel):
    """You are a helpful AI assistant. Write your next message in this chat."""

    message: Words


class Answered(BaseModel):
    id: int
    fact: Words
    answer: Words


class Surfaced(BaseModel):
    """List those of the questions that this chat has settled, each with the fact as one sentence about the
    user, and a short answer."""

    settled: list[Answered]


def read_personas(path: Path) -> list[str]:
    """Reads records as in Nemotron-Personas-USA. Those whose `age` is not from 10 to 80 are passed over."""
    personas = []
    for location, value in read_json_lines(path):
        fields = fields_of(value, location, 'an object such as {"persona": "...", "age": 40}')
        age = str(fields.get("age", _AGES[0])).strip().removesuffix(".0")
        if not str(fields.get("persona", "")).strip() or not age.isdecimal():
            raise InputError(f"{location}: write the 'persona' as text, and any 'age' as a whole number.")
        if float(age) in _AGES:
            personas.append(json.dumps(fields, ensure_ascii=False, sort_keys=True))
    if not personas:
        raise InputError(f"{path}: has no persona aged 10 to 80. Add some.")
    return personas


class LLMAuthor:
    """Takes its person out of `personas`, so that nobody is used twice, or else has one invented."""

    def __init__(self, asker: Asker, personas: list[str] | None, rng: random.Random) -> None:
        self._asker, self._personas, self._rng = asker, personas, rng
        self._person: dict[str, str] = {}
        self._titles: list[str] = []
        self._planned: list[str] = []
        self._told: list[str] = []

    def interests(self) -> list[Interest]:
        domains = list(resource("domains"))
        for _ in range(_PERSONAS_TRIED):
            self._person = {"person": self._next_persona()}
            profile = self._ask(Profile, {"domains": domains})
            used = {usage.domain: usage for usage in profile.domains if usage.use and usage.domain in domains}
            shown = [usage.model_dump() for usage in used.values()]
            votes = [
                self._ask(Accepted, {"criterion": criterion, "profile": shown}).accepted
                for criterion in _CRITERIA
            ]
            interests = [
                Interest(name, usage.memory_required, usage.frequency)
                for name, usage in used.items()
                if all(name in vote for vote in votes)
            ]
            if is_usable(interests):
                return interests
        raise InputError(
            f"None of {_PERSONAS_TRIED} personas had {LEAST_DOMAINS} accepted domains, of both kinds. "
            "Use a more capable model."
        )

    def project(self, domain: str, events: int) -> list[Event]:
        data = {
            "domain": domain,
            "events": events,
            "known_titles": self._titles,
            "known_facts": self._planned,
        }
        project = self._ask(PlannedProject, data, lambda reply: _require_count(reply.events, events))
        self._titles.append(project.title)
        made = []
        for event in project.events:
            facts = {fact.fact: fact.model_dump() for fact in event.facts if fact.fact not in self._planned}
            self._planned += facts
            made.append(
                Event(domain, event.title, event.description, tuple(facts.values()), None, project.title)
            )
        return made

    def one_offs(self, domain: str, count: int) -> list[Event]:
        data = {"domain": domain, "events": count, "known_titles": self._titles}
        events = self._ask(OneOffs, data, lambda reply: _require_count(reply.events, count)).events
        self._titles += [event.title for event in events]
        return [Event(domain, event.title, event.description) for event in events]

    def life_change(self, demoted: str, added: Sequence[str]) -> None:
        self._person["life_change"] = self._ask(LifeChange, {"demoted": demoted, "added": added}).change

    def schedule(self, domains: Sequence[Sequence[Event]], months: int) -> list[Event]:
        events = list(itertools.chain(*domains))
        order = [event.domain for event in events]

        def check(reply: Schedule) -> None:
            ids, dates = [slot.id for slot in reply.timeline], [slot.month for slot in reply.timeline]
            if (
                sorted(ids) != list(range(len(events)))
                or dates != sorted(dates)
                or max(dates, default=0) > months
            ):
                raise ValueError(f"the timeline does not have each event once, in months rising to {months}")
            if sorted(ids, key=lambda n: order.index(events[n].domain)) != sorted(ids):
                raise ValueError("the timeline changes the order within a domain")

        listed = [{"id": n, "domain": event.domain, "title": event.title} for n, event in enumerate(events)]
        slots = self._ask(Schedule, {"events": listed, "months": months}, check).timeline if events else []
        return [
            replace(events[slot.id], time=slot.month - 1 + index / len(slots), life_event=slot.life_event)
            for index, slot in enumerate(slots)
        ]

    def dialogue(self, event: Event) -> dict[str, Any]:
        pending, told, chat = dict(enumerate(event.facts)), list[dict[str, str]](), list[dict[str, str]]()
        # The life change was planned ahead, and the person must not know of it before it happens.
        person = self._person if event.after_shift else {"person": self._person["person"]}
        for _ in range(_ONE_OFF_EXCHANGES if event.project is None else _PROJECT_EXCHANGES):
            brief = person | {
                "event": f"{event.title}: {event.description}",
                "known": self._told,
                "to_tell": [fact["fact"] for fact in pending.values() if fact["type"] == "user_profile"],
                "open_questions": [
                    fact["probing_question"] for fact in pending.values() if fact["type"] == "ongoing_state"
                ],
                "chat": chat,
            }
            (turn,) = self._asker.require(UserTurn, [brief])
            chat.append({"role": "user", "content": turn.message})
            (reply,) = self._asker.require(AssistantTurn, [{"chat": chat}])
            chat.append({"role": "assistant", "content": reply.message})
            if pending:
                questions = [{"id": n, "question": fact["probing_question"]} for n, fact in pending.items()]
                (judged,) = self._asker.require(Surfaced, [{"chat": chat, "questions": questions}])
                for found in judged.settled:
                    if planned := pending.pop(found.id, None):
                        told.append({**planned, "fact": found.fact, "answer": found.answer})
            if turn.done and not pending:
                break
        self._told += [fact["fact"] for fact in told]
        return {"cross_domain_links": [], "dialogue": chat, "gt_memory": told}

    def _ask(self, kind: type[Model], data: dict[str, Any], *check: Any) -> Model:
        return self._asker.require(kind, [self._person | data], *check)[0]

    def _next_persona(self) -> str:
        if self._personas is None:
            data = {"age": self._rng.choice(_AGES), "seed": self._rng.getrandbits(32)}
            return self._asker.require(Persona, [data])[0].persona
        if not self._personas:
            raise InputError("The personas are used up. Give more of them, or generate fewer users.")
        return self._personas.pop(self._rng.randrange(len(self._personas)))


def _require_count(events: Sequence[PlannedEvent], count: int) -> None:
    if len(events) != count:
        raise ValueError(f"the reply has {len(events)} events, not {count}")
