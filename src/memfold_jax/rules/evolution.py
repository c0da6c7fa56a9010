"""Runs the loop's host side: select rules, sample memories, score them, and now and then distil."""

import dataclasses
import itertools
import json
import random
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

import numpy as np
from jaxtyping import Float
from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt

from memfold_jax.data.files import parse_json
from memfold_jax.data.records import Example
from memfold_jax.errors import InputError
from memfold_jax.evaluation.answers import reward
from memfold_jax.evaluation.measures import Reply
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Request, requests_of
from memfold_jax.memory.writers.retrieval import RetrievalSettings, RetrievalWriter
from memfold_jax.method import Params
from memfold_jax.rules.book import Book, Rule, user_key
from memfold_jax.rules.catalogue import catalogue, starting_book
from memfold_jax.rules.compliance import compliance, evidence_kept
from memfold_jax.rules.distillation import Round
from memfold_jax.rules.evidence import Evidence, Gain, Pair, Trajectory, balanced, contrasts, divergence
from memfold_jax.rules.notes import notes_of
from memfold_jax.rules.phrases import with_phrases
from memfold_jax.rules.proposers import Diff, EndpointProposer, Review, from_catalogue
from memfold_jax.rules.readers import Reader
from memfold_jax.rules.selection import adherence, select, shaped_rewards, similarity_by
from memfold_jax.rules.settings import RuleSettings
from memfold_jax.rules.writers import ChunkWriter, Job, Written
from memfold_jax.runtime.cache import Cache, digest
from memfold_jax.settings import parsed_record

DAMAGE_REMEDY = "It is damaged. Restore it, or go on from a rules.json with file=... and a new --out."
_PAPER_PAIRS, _PAPER_TIER_SHARE = 5, 0.2


class Rollout(NamedTuple):
    written: list[Written]  # G for each question.
    answers: Float[np.ndarray, "B G"]
    adherence: Float[np.ndarray, "B G"]
    rewards: Float[np.ndarray, "B G"]


class State(BaseModel):
    """Holds what an evolution needs to resume."""

    model_config = ConfigDict(allow_inf_nan=False)

    step: NonNegativeInt
    book: Book
    gated: list[str]
    buffers: list[list[Trajectory]] = Field(min_length=1)  # That of all users, and then one for each.

    @classmethod
    def parse(cls, text: str, location: str) -> Self:
        return parsed_record(cls, parse_json(text, location), location, "the whole", DAMAGE_REMEDY)


class Evolution:
    """Evolves rules. All chance depends only on the seed and the step, so `state` is enough to resume."""

    def __init__(self, settings: RuleSettings, writer: ChunkWriter, reader: Reader) -> None:
        self.settings, self.writer, self.reader = settings, writer, reader
        self.book, self.step = starting_book(settings.file, settings.loop), 0
        self._as_paper = settings.loop == "paper"
        self.gated: set[str] = set()  # The users who have ever passed the test of divergence.
        self._similarity = similarity_by(settings.embedder)
        self._propose: Callable[[Review], Diff] = with_phrases if settings.phrases else from_catalogue
        self._held_out: dict[str, list[Example]] = {}
        self._selected: dict[str | None, list[Rule]] = {}
        self._forget()

    def prepare(self, examples: Sequence[Example], cache: Cache) -> list[Example]:
        """Sets aside some of each user's questions, to test their rules on. Returns the rest."""
        if self.settings.reward == "evidence" and not any(example.hidden.evidence for example in examples):
            raise InputError(
                "reward=evidence needs data that marks its evidence, as LoCoMo does. Leave it out."
            )
        self.writer.use_cache(cache)
        if self.settings.endpoint:
            self._propose = proposer = EndpointProposer(self.settings.endpoint, cache)
            proposer.check()
        by_user = defaultdict[str, list[Example]](list)
        for example in sorted(examples, key=lambda example: digest(self.settings.seed, example.id)):
            by_user[user_key(example.user)].append(example)
        share = self.settings.held_out_share if self.settings.personal_period else 0
        self._held_out = {user: asked[: int(share * len(asked))] for user, asked in by_user.items()}
        aside = {example.id for asked in self._held_out.values() for example in asked}
        return self._narrowed([example for example in examples if example.id not in aside])

    def _narrowed(self, examples: list[Example]) -> list[Example]:
        """Cuts each history down to the turns nearest to its question, if the settings ask for it."""
        if self.settings.nearest_turns is None:
            return examples
        settings = RetrievalSettings(items=self.settings.nearest_turns, embedder=self.settings.embedder)
        narrowed = []
        for example, found in zip(
            examples, RetrievalWriter(settings).write(requests_of(examples)), strict=True
        ):
            history, marked = found.request.history, {example.history[n] for n in example.hidden.evidence}  # type: ignore[attr-defined]
            evidence = tuple(n for n, message in enumerate(history) if message in marked)
            hidden = dataclasses.replace(example.hidden, evidence=evidence)
            narrowed.append(dataclasses.replace(example, history=history, hidden=hidden))
        return narrowed

    def bind(self, params: Params, cache: Cache) -> None:
        """Gives the writer and the reader the weights to use from now on."""
        self.writer.bind(params)
        self.reader.bind(params, cache)

    def use(self, book: Book) -> None:
        self.book, self._selected = book, {}

    def rules_for(self, user: str | None) -> list[Rule]:
        """Selects a user's rules, or the shared for None. Personal ones displace repeats and opposites."""
        if user not in self._selected:
            personal = [] if user is None else self.book.of(user)
            self._selected[user] = (
                self._select(personal) if personal or user is None else self.rules_for(None)
            )
        return self._selected[user]

    def write(self, requests: Sequence[Request]) -> list[TextMemory]:
        return self.memories([Job(request.history, self.rules_for(request.user)) for request in requests])

    def memories(self, jobs: Sequence[Job]) -> list[TextMemory]:
        """Writes greedily, and once for the questions that share a history and its rules."""
        keys = [(job.history, *(rule.id for rule in job.rules)) for job in jobs]
        distinct = dict(zip(keys, jobs, strict=True))
        written = dict(zip(distinct, self.writer.write(list(distinct.values())), strict=True))
        return [written[key].memory for key in keys]

    def adherence_of(self, rules: Sequence[Rule], followed: dict[str, bool]) -> float:
        return adherence(rules, self._weights(rules), followed)

    def advance(self, examples: Sequence[Example]) -> Rollout:
        """Samples a group of memories for each question, and then runs any distillation that is due."""
        settings, count = self.settings, self.settings.samples
        self.step += 1
        chance = random.Random(f"{settings.seed} {self.step}")
        jobs = [job for example in examples for job in self._group(example, chance)]
        written = self.writer.write(jobs, chance.getrandbits(30))
        memories = [result.memory for result in written]
        scored = self._scored([example for example in examples for _ in range(count)], memories)
        checks = list(dict.fromkeys(rule.check for rule in (*catalogue(), *self.book.rules) if rule.check))
        answers, adherences = np.zeros((2, len(examples), count))
        for row, example in enumerate(examples):
            group = slice(row * count, (row + 1) * count)
            followed = compliance(notes_of(example.history, settings.matcher), memories[group], checks)
            for column, (job, memory, (answer, score)) in enumerate(
                zip(jobs[group], memories[group], scored[group], strict=True)
            ):
                answers[row, column] = score
                adherences[row, column] = self.adherence_of(self.rules_for(example.user), followed[column])
                asked = user_key(example.user), example.id, example.question, self.step
                injected = [rule.id for rule in job.rules]
                trajectory = Trajectory(*asked, memory.to_json(), answer, score, injected, followed[column])
                self._recent.append(trajectory)
                self._by_user[trajectory.user].append(trajectory)
        self._distil()
        rewards = shaped_rewards(
            answers, adherences, settings.adherence_weight, settings.adherence_when_all_wrong
        )
        return Rollout(written, answers, adherences, rewards)

    def state(self) -> str:
        buffers = [list(buffer) for buffer in (self._recent, *self._by_user.values())]
        book = self.book.model_dump()
        return json.dumps({"step": self.step, "book": book, "gated": sorted(self.gated), "buffers": buffers})

    def restore(self, state: str) -> None:
        saved = State.parse(state, "The saved state of the rules")
        self.step, self.gated = saved.step, set(map(user_key, saved.gated))
        self.use(saved.book)
        self._forget()
        recent, *by_user = (
            [trajectory._replace(user=user_key(trajectory.user)) for trajectory in buffer]
            for buffer in saved.buffers
        )
        self._recent.extend(recent)
        for trajectory in itertools.chain(*by_user):
            self._by_user[trajectory.user].append(trajectory)

    def _forget(self) -> None:
        self._recent = deque[Trajectory](maxlen=self.settings.buffer)
        self._by_user = defaultdict[str, deque[Trajectory]](lambda: deque(maxlen=self.settings.user_buffer))

    def _weights(self, rules: Sequence[Rule]) -> dict[str, float]:
        """Weighs rules by gain. An unknown one counts as enough to validate, so that a new rule is tried."""
        return {
            rule.id: self.settings.validating_gain if rule.gain is None else max(rule.gain, 0)
            for rule in rules
        }

    def _select(self, personal: Sequence[Rule]) -> list[Rule]:
        rules = self.book.of(None)
        if self._as_paper:
            personal, rules = (
                [rule for rule in tier if rule.level != "tentative"] for tier in (personal, rules)
            )
        active = [rule for rule in personal if self._weights([rule])[rule.id] > 0]
        shared = [
            rule
            for rule in rules
            if not any(other.opposes(rule) or other.text == rule.text for other in active)
        ]
        weights = self._weights([*personal, *shared])
        budget, least = self.settings.budget, _PAPER_TIER_SHARE if self._as_paper else 0
        return select([personal, shared], weights, budget, self.writer.tokens, self._similarity, least)

    def _group(self, example: Example, chance: random.Random) -> list[Job]:
        rules, count = self.rules_for(example.user), self.settings.samples
        without = {
            rule.id: chance.sample(range(count), count // 2)
            for rule in rules
            if chance.random() < self.settings.dropout
        }
        return [
            Job(example.history, [rule for rule in rules if sample not in without.get(rule.id, ())])
            for sample in range(count)
        ]

    def _distil(self) -> None:
        settings = self.settings
        shared, personal = (
            period and self.step % period == 0
            for period in (settings.shared_period, settings.personal_period)
        )
        now = Round(self.book, settings, self.step, self._similarity)
        # The paper weighs the shared rules in the personal rounds too, and promotes in the shared ones.
        if shared or (self._as_paper and personal and settings.shared_period):
            self._distil_shared(now, proposing=bool(shared))
        if personal:
            self._distil_personal(now)
        if settings.flow and (shared if self._as_paper else personal):
            enough = 2 * settings.least_trajectories
            users = [user for user, buffer in self._by_user.items() if len(buffer) >= enough]
            now.flow_up([user for user in users if self.book.of(user) or not self._as_paper])
        if shared or personal:
            self._selected = {}

    def _review(self, rules: Sequence[Rule], shared: Sequence[Rule] | None, pairs: Sequence[Pair]) -> Diff:
        review = Review(rules, shared, pairs)
        return self._propose(
            review._replace(pairs=balanced(pairs), shown=_PAPER_PAIRS) if self._as_paper else review
        )

    def _distil_shared(self, now: Round, proposing: bool) -> None:
        rules, pairs = self.book.of(None), contrasts(self._recent)
        if not pairs:
            return
        gains = self._gains(self._recent, rules)
        weakened = now.distil(None, self._review(rules, None, pairs) if proposing else Diff(), gains)
        if self._as_paper:
            now.prune(None, self.settings.shared_period or 1)
        if weakened and self.settings.flow and self.settings.personal_period:
            evidence = self._evidence(self._of_all_users(), weakened)
            # A copy is a personal rule, so with our test of divergence it needs that too.
            users = self.gated if self.settings.permutations else self._by_user
            by_user = {user: evidence.gains(user, keep_sign=True) for user in sorted(users)}
            for rule in weakened:
                now.flow_down(rule, by_user)

    def _distil_personal(self, now: Round) -> None:
        settings, shared = self.settings, self.book.of(None)
        differing = self._differing_users()
        for user, trajectories in self._by_user.items():
            rules, diff = self.book.of(user), Diff()
            if user in differing and (pairs := contrasts(trajectories)):
                self.gated.add(user)
                diff = self._review(rules, shared, pairs)
            if rules or any(diff):
                now.distil(user, diff, self._gains(trajectories, rules))
            if self._as_paper:
                now.prune(user, settings.personal_period or 1)
        self._retire_harmful()

    def _differing_users(self) -> set[str]:
        settings, shared = self.settings, self.book.of(None)
        # A user also shows in the rules that nobody has yet, so the test looks at the whole catalogue.
        evidence = self._evidence(self._of_all_users(), [*shared, *catalogue()])
        everyone, keys = evidence.gains(), {rule.check.key: None for rule in shared if rule.check}
        users = {
            user
            for user in self._by_user
            if divergence(evidence.gains(user), everyone, keys) >= settings.divergence
        }
        if not (users and settings.permutations):
            return users
        p_values = evidence.p_values(settings.permutations, np.random.default_rng((settings.seed, self.step)))
        return {user for user in users if p_values[user] < settings.significance}

    def _of_all_users(self) -> list[Trajectory]:
        return [trajectory for buffer in self._by_user.values() for trajectory in buffer]

    def _retire_harmful(self) -> None:
        """Retires each personal rule that scores below its absence, on questions that taught it nothing."""
        for user, examples in self._held_out.items():
            for rule in self.book.of(user) if examples else ():
                others = [other for other in self.book.of(user) if other is not rule]
                with_it, without = (
                    self._score(examples, self._select(personal)) for personal in ([*others, rule], others)
                )
                if with_it < without:
                    self.book.retire(rule, self.step, "harmful on held-out questions")

    def _score(self, examples: Sequence[Example], rules: Sequence[Rule]) -> float:
        memories = self.memories([Job(example.history, rules) for example in examples])
        return sum(score for _, score in self._scored(examples, memories))

    def _scored(self, examples: Sequence[Example], memories: Sequence[TextMemory]) -> list[tuple[str, float]]:
        """Returns the answer from each memory, if one is read, and its reward."""
        if self.settings.reward == "evidence":
            return [("", kept) for kept in map(evidence_kept, examples, memories)]
        return [(reply.text, answer_reward(reply)) for reply in self.reader(examples, memories)]

    def _evidence(self, trajectories: Sequence[Trajectory], rules: Sequence[Rule]) -> Evidence:
        keys = [rule.check.key for rule in rules if rule.check]
        signed = self.settings.gain == "signed"
        return Evidence(trajectories, keys, signed=signed, least=self.settings.least_trajectories)

    def _gains(self, trajectories: Sequence[Trajectory], rules: Sequence[Rule]) -> dict[str, Gain]:
        return {} if self.settings.gain == "none" else self._evidence(trajectories, rules).gains()


def answer_reward(reply: Reply) -> float:
    """Rewards as MemFold's on-policy stage does: a choice is right or wrong, and text earns its overlap."""
    if reply.example.options:
        return float(reply.correct)
    return reward(reply.text, reply.example, labelled=False)
