"""Writes sessions from templates. One procedure words both labels, so only their relations differ."""

import functools
import itertools
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

from memfold_jax.data.records import SplitName
from memfold_jax.data.yaml_files import read_settings
from memfold_jax.gating.benchmark.timeline import Event, Frequency, Interest, is_usable

_USED, _LONG_TERM = 0.7, 0.45
_FREQUENCY_WEIGHTS = (0.1, 0.35, 0.55)
_STATE_FACTS = 2
# The shares of sessions that tell a profile fact, shorten their subject to a word, and name another subject.
_PROFILE, _SHORTENED, _ASIDE = 0.85, 0.25, 0.2
_MONTHS_PER_LIFE_EVENT = 4
_PULL = 0.4  # How far towards the nearest life event a project's session moves.


@functools.cache
def resource(name: str) -> dict[str, Any]:
    return read_settings(Path(__file__).with_name(f"{name}.yaml"))


class TemplateAuthor:
    def __init__(self, wording: SplitName, rng: random.Random) -> None:
        self._rng = rng
        # Dialogues draw apart from events, so that those before the shift are the same without one.
        self._talk = random.Random(rng.random())
        self._share = slice(get_args(SplitName).index(wording), None, len(get_args(SplitName)))
        self._wording = resource("wording")
        self._decks: dict[tuple[str, ...], Iterator[Any]] = {}
        self._said: set[str] = set()
        self._earlier: list[Event] = []

    def interests(self) -> list[Interest]:
        rng = self._rng
        while True:
            drawn = [
                Interest(
                    domain, rng.random() < _LONG_TERM, *rng.choices(get_args(Frequency), _FREQUENCY_WEIGHTS)
                )
                for domain in resource("domains")
                if rng.random() < _USED
            ]
            if is_usable(drawn):
                return drawn

    def project(self, domain: str, events: int) -> list[Event]:
        subject = self._subject(domain)
        return [replace(self._event(domain, subject), project_title=subject) for _ in range(events)]

    def one_offs(self, domain: str, count: int) -> list[Event]:
        return [self._event(domain, self._subject(domain)) for _ in range(count)]

    def life_change(self, demoted: str, added: Sequence[str]) -> None:
        """Does nothing, as no session announces the change: a gate has to notice."""

    def schedule(self, domains: Sequence[Sequence[Event]], months: int) -> list[Event]:
        anchors = sorted(months * self._rng.random() for _ in range(months // _MONTHS_PER_LIFE_EVENT))
        scheduled = []
        for events in domains:
            times = sorted(months * self._rng.random() for _ in events)
            for event, time in zip(events, times, strict=True):
                distance, anchor = min((abs(anchor - time), anchor) for anchor in anchors)
                name = f"life event {anchors.index(anchor) + 1}" if distance < 1 else None
                scheduled.append(replace(event, time=time + _PULL * (anchor - time), life_event=name))
        return scheduled

    def dialogue(self, event: Event) -> dict[str, Any]:
        rng = self._talk
        body = [fact["fact"] for fact in event.facts]
        body += [
            self._line("questions", rng, term=term)
            for term in rng.sample(self._listed(event.domain, "terms"), 2)
        ]
        body += rng.sample(self._wording["small_talk"][self._share], rng.randint(0, 2))
        others = [other for other in self._earlier[-5:] if other.domain != event.domain]
        linked = [rng.choice(others)] if others and rng.random() < _ASIDE else []
        body += [self._line("asides", rng, subject=other.title) for other in linked]
        rng.shuffle(body)
        self._earlier.append(event)
        dialogue = []
        for said in (event.description, *body, self._line("closings", rng)):
            reply = " ".join(rng.sample(self._wording["replies"][self._share], rng.randint(1, 3)))
            dialogue += [{"role": "user", "content": said}, {"role": "assistant", "content": reply}]
        return {
            "cross_domain_links": [other.domain for other in linked],
            "dialogue": dialogue,
            "gt_memory": list(event.facts),
        }

    def _event(self, domain: str, subject: str) -> Event:
        name = subject.split()[-1] if self._rng.random() < _SHORTENED else subject
        terms = self._listed(domain, "terms")
        facts = []
        for _ in range(_STATE_FACTS):
            form = self._deal(("state", subject), lambda: self._wording["ongoing_state"])
            facts.append(self._fact("ongoing_state", form, terms, subject=name))
        if self._rng.random() < _PROFILE:
            form, term = self._deal(
                ("profile", domain), lambda: list(itertools.product(self._wording["user_profile"], terms))
            )
            facts.append(self._fact("user_profile", form, terms, term=term))
        return Event(
            domain, subject, self._line("openings", self._rng, subject=name), tuple(filter(None, facts))
        )

    def _fact(self, kind: str, form: dict[str, Any], terms: list[str], **about: str) -> dict[str, str] | None:
        """Returns a new fact, or None if the person has said it in every possible way already."""
        values = terms if form["value"] == "term" else self._wording["values"][form["value"]]
        ways = [
            (said.format(value=value, **about), value)
            for said in form["said"][self._share]
            for value in values
        ]
        if not (new := [way for way in ways if way[0] not in self._said]):
            return None
        sentence, value = self._rng.choice(new)
        self._said.add(sentence)
        question = form["question"].format(**about)
        return {"type": kind, "fact": sentence, "probing_question": question, "answer": value}

    def _subject(self, domain: str) -> str:
        return self._deal(("subject", domain), lambda: self._listed(domain, "subjects"))

    def _deal(self, deck: tuple[str, ...], cards: Callable[[], list[Any]]) -> Any:
        """Returns the next card of a shuffled deck, which comes round again only after all the others."""
        if deck not in self._decks:
            self._decks[deck] = itertools.cycle(self._rng.sample(cards(), len(cards())))
        return next(self._decks[deck])

    def _listed(self, domain: str, name: str) -> list[str]:
        return resource("domains")[domain][name].split(", ")[self._share]

    def _line(self, name: str, rng: random.Random, **slots: str) -> str:
        return rng.choice(self._wording[name][self._share]).format(**slots)
