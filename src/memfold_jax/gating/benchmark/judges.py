"""Decides whether some entries convey a fact.

`source` asks that an entry come from the fact's turn, even if it keeps only a part, and `exact` that one have
its words. `llm` shows a model the nearest entries. `similar` goes by a cosine, whose threshold has not been
validated. The last two judge only some checkpoints of a fact's lifetime.
"""

import functools
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from pydantic import BaseModel

from memfold_jax.data.benchmarks.permem import Fact, LabelledUser
from memfold_jax.errors import InputError
from memfold_jax.gating.parts import Parts
from memfold_jax.gating.store.entries import Entry
from memfold_jax.gating.store.styles import phrase

JudgeName = Literal["exact", "source", "similar", "llm"]

_SHOWN = 10
_SIMILAR = 0.8
_phrase = functools.lru_cache(maxsize=2**14)(phrase)


class Conveyed(BaseModel):
    """Decide whether these memory entries, alone or together, convey the fact. The wording may differ, but
    the substance must be there."""

    conveyed: bool


class Case(NamedTuple):
    """Holds some facts, each with the session that told it, and the entries in which to look for them."""

    facts: Sequence[tuple[Fact, int]]
    entries: Sequence[Entry]


class Judge:
    """Finds facts in entries: `exact` by their words, `source` by their turn, and the others by meaning."""

    def __init__(self, name: JudgeName, parts: Parts) -> None:
        if name == "llm" and parts.asker is None:
            raise InputError("The llm judge needs an endpoint. Give one, or choose another judge.")
        self.name, self._parts = name, parts

    @property
    def is_cheap(self) -> bool:
        return self.name in ("exact", "source")

    def __call__(self, cases: Sequence[Case]) -> list[list[bool]]:
        if self.is_cheap:
            return [self._look_up(case) for case in cases]
        nearest = [self._nearest(case) for case in cases]
        if self.name == "similar" or self._parts.asker is None:
            return [[bool(near) and near[0][0] >= _SIMILAR for near in by_fact] for by_fact in nearest]
        questions = [
            {"fact": fact.text, "entries": sorted(text for _, text in near)}
            for case, by_fact in zip(cases, nearest, strict=True)
            for (fact, _), near in zip(case.facts, by_fact, strict=True)
            if near
        ]
        replies = iter(self._parts.asker.require(Conveyed, questions))
        return [[bool(near) and next(replies).conveyed for near in by_fact] for by_fact in nearest]

    def _look_up(self, case: Case) -> list[bool]:
        if self.name == "source":
            sources = {source for entry in case.entries for source in entry.sources}
            return [(session, fact.turn) in sources for fact, session in case.facts]
        held = "\n".join([_phrase(entry.text) for entry in case.entries])
        return [_phrase(fact.text) in held for fact, _ in case.facts]

    def _nearest(self, case: Case) -> list[list[tuple[float, str]]]:
        if not case.entries or not case.facts:
            return [[] for _ in case.facts]
        texts, vectors = [entry.text for entry in case.entries], self._parts.vectors
        scores = vectors([fact.text for fact, _ in case.facts]) @ vectors(texts).T
        return [
            [(float(row[n]), texts[n]) for n in np.argsort(-row, kind="stable")[:_SHOWN]] for row in scores
        ]


def suitable_judge(users: Sequence[LabelledUser], *, has_endpoint: bool, rewritten: bool) -> JudgeName:
    """Returns the most exact judge that the data allows. `rewritten` says that an LLM words the entries."""
    facts = [(fact, session) for user in users for session in user.sessions for fact in session.facts]
    if all(fact.turn is not None for fact, _ in facts):
        return "source"
    if not rewritten and all(
        any(phrase(fact.text) in phrase(message.content) for message in session.dialogue)
        for fact, session in facts
    ):
        return "exact"
    return "llm" if has_endpoint else "similar"
