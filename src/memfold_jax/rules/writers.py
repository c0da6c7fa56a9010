"""Defines writers that carry a bounded memory through a history in chunks, under rules, with no question."""

import functools
import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from memfold_jax.backbone import Adapter, SamplingSettings
from memfold_jax.backbone.inference.language_model import Query
from memfold_jax.backbone.tokenizer import Turn
from memfold_jax.data.records import History, Message
from memfold_jax.memory.schema import TextMemory, memory_schema, parse_memory, strict_memory
from memfold_jax.memory.writers.base import format_history
from memfold_jax.memory.writers.llm import filled, halves
from memfold_jax.method import Params
from memfold_jax.recipes.parts import Parts
from memfold_jax.rules.book import Rule
from memfold_jax.rules.compliance import applies_since, verdicts
from memfold_jax.rules.matching import token_count
from memfold_jax.rules.notes import notes_of
from memfold_jax.rules.settings import RuleSettings
from memfold_jax.runtime.cache import Cache
from memfold_jax.text.endpoint import Endpoint
from memfold_jax.text.replies import object_in

_SYSTEM = (
    "Update the memory of this user with the new messages. Reply with one JSON object with the keys "
    '"evidence", "temporal_relations" and "derived_facts", each a list of strings.'
)
_NOISE = 0.75  # At temperature 1, against a rule's weight of 1.

_Continuation = tuple[str, list[int]]  # As text, and as tokens up to the stop.


class Job(NamedTuple):
    history: History
    rules: Sequence[Rule]


class Update(NamedTuple):
    """Holds one chunk's prompt, and the tokens written after it."""

    prompt: Sequence[int]
    written: Sequence[int]


class Written(NamedTuple):
    memory: TextMemory
    updates: Sequence[Update] = ()


class ChunkWriter:
    def bind(self, params: Params) -> None:
        """Writes with these weights from now on, if it uses any."""

    def use_cache(self, cache: Cache) -> None:
        """Keeps what it has paid for here, if anything."""

    def tokens(self, rule: Rule) -> int:
        """Counts words and marks, unless the writer has a tokenizer."""
        return token_count(rule.text) + 1

    def write(self, jobs: Sequence[Job], seed: int | None = None) -> list[Written]:
        """Writes a memory for each job, greedily if there is no seed."""
        raise NotImplementedError


class ExecutingWriter(ChunkWriter):
    """Executes the rules' checks on sentences, a session at a time. With no rule it keeps the latest."""

    def __init__(self, settings: RuleSettings) -> None:
        self._settings = settings

    def write(self, jobs: Sequence[Job], seed: int | None = None) -> list[Written]:
        chance = None if seed is None else np.random.default_rng(seed)
        return [Written(self.memory(job, chance)) for job in jobs]

    def memory(self, job: Job, chance: np.random.Generator | None = None) -> TextMemory:
        texts = notes_of(job.history, self._settings.matcher).texts
        return TextMemory(tuple(texts[index] for index in self.held(job, chance)))

    def held(
        self, job: Job, chance: np.random.Generator | None = None, binding: Sequence[Rule] = ()
    ) -> list[int]:
        """Returns the indices of the sentences that are kept. The `binding` rules cannot be outvoted."""
        notes = notes_of(job.history, self._settings.matcher)
        checks = [rule.check for rule in job.rules if rule.check]
        count = len(notes.texts)
        lean = np.arange(count) / (1000 * count or 1)
        if chance is not None:
            lean = lean + chance.normal(0, _NOISE * self._settings.temperature, count)
        since = np.array([applies_since(notes, check) for check in checks]).reshape(len(checks), count)
        weights = np.array([1 if check.keep else -1 for check in checks])
        bound = (len(checks) + 1) * verdicts(notes, binding)
        held = np.zeros(0, np.int64)
        for session in np.unique(notes.sessions):
            held = np.concatenate([held, np.flatnonzero(notes.sessions == session)])
            ruled = weights @ (since[:, held] <= session) + bound[held]
            priority = ruled + lean[held]
            best = np.argsort(-priority)[: self._settings.items]
            held = np.sort(held[best[(ruled[best] >= 0) | (priority[best] > 0)]])
        return held.tolist()


class ServedWriter(ChunkWriter):
    """Has the model behind the endpoint rewrite its memory after each chunk, within `items`."""

    def __init__(self, settings: RuleSettings) -> None:
        self._settings = settings
        self.use_cache(Cache(None))

    def use_cache(self, cache: Cache) -> None:
        assert self._settings.endpoint is not None
        self._greedy = Endpoint(self._settings.endpoint, cache, temperature=0)
        self._sampling = Endpoint(self._settings.endpoint, cache, temperature=self._settings.temperature)

    def write(self, jobs: Sequence[Job], seed: int | None = None) -> list[Written]:
        settings, memories = self._settings, [TextMemory()] * len(jobs)
        chunks = [_chunks(job.history, token_count, settings.chunk_tokens) for job in jobs]
        for turn in range(max(map(len, chunks), default=0)):
            numbers, chats = [n for n in range(len(jobs)) if turn < len(chunks[n])], []
            for n in numbers:
                system, (_, request) = _turns(jobs[n].rules, memories[n].to_json(), chunks[n][turn])
                # Equal chats are sent once, so each sample has a number of its own.
                draft = "" if seed is None else f"\n\n(Draft {seed + n})"
                chats.append(
                    [{"role": "system", "content": system[1]}, {"role": "user", "content": request + draft}]
                )
            written = (self._greedy if seed is None else self._sampling).complete(
                chats,
                lambda reply: strict_memory(object_in(reply), "the reply"),
                label="Updating memories",
                schema=memory_schema(settings.items, settings.items // 2),
            )
            for number, memory in zip(numbers, written, strict=True):
                memories[number] = memory
        return [*map(Written, memories)]


class PromptedWriter(ChunkWriter):
    """Has the backbone rewrite its memory after each chunk, with the rules in its system turn."""

    def __init__(self, settings: RuleSettings, parts: Parts) -> None:
        self._settings, self._parts = settings, parts
        self._adapter: Adapter | None = None
        self._size = functools.lru_cache(2**15)(lambda text: len(parts.tokenizer.encode(text)) + 1)
        frame = len(self.prompt((), TextMemory().to_json(), ()))
        self.longest_first_prompt = frame + settings.budget + settings.chunk_tokens
        self.longest_prompt = self.longest_first_prompt + settings.memory_tokens
        parts.model.require_fit(
            self.longest_prompt + settings.memory_tokens, "A chunk with its memory and rules"
        )

    def bind(self, params: Params) -> None:
        self._adapter = params.policy

    def tokens(self, rule: Rule) -> int:
        return self._size(rule.text)

    def chunks(self, history: History) -> list[History]:
        return _chunks(history, self._size, self._settings.chunk_tokens)

    def prompt(self, rules: Sequence[Rule], memory: str, chunk: History) -> list[int]:
        return self._parts.tokenizer.encode_chat(_turns(rules, memory, chunk))

    def write(self, jobs: Sequence[Job], seed: int | None = None) -> list[Written]:
        chunks = [self.chunks(job.history) for job in jobs]
        texts, updates = [TextMemory().to_json()] * len(jobs), [list[Update]() for _ in jobs]
        for turn in range(max(map(len, chunks), default=0)):
            prompts = {
                n: tuple(self.prompt(jobs[n].rules, texts[n], job_chunks[turn]))
                for n, job_chunks in enumerate(chunks)
                if turn < len(job_chunks)
            }
            written = self._continued([*prompts.values()], None if seed is None else seed + turn)
            for (number, prompt), (text, tokens) in zip(prompts.items(), written, strict=True):
                texts[number] = text
                updates[number].append(Update(prompt, tokens))
        return [
            Written(parse_memory(text)[0], job_updates)
            for text, job_updates in zip(texts, updates, strict=True)
        ]

    def _continued(self, prompts: Sequence[tuple[int, ...]], seed: int | None) -> list[_Continuation]:
        """Continues the prompts. Equal ones are read once: those of a history's cuts, or a group's first."""
        model, settings, counts = self._parts.model, self._settings, Counter(prompts)
        if seed is None:
            rows, sampling = [*counts], SamplingSettings(max_tokens=settings.memory_tokens)
        else:
            size = 1 if any(count % settings.samples for count in counts.values()) else settings.samples
            rows = [prompt for prompt, count in counts.items() for _ in range(count // size)]
            sampling = SamplingSettings(
                max_tokens=settings.memory_tokens, samples=size, temperature=settings.temperature
            )
        groups = model.sampled_tokens(
            self._adapter, [*map(Query, rows)], sampling, "Updating memories", seed or 0
        )
        drawn = defaultdict[tuple[int, ...], list[_Continuation]](list)
        for prompt, group in zip(rows, groups, strict=True):
            for tokens in group:
                stops = np.flatnonzero(np.isin(tokens, model.tokenizer.stop_ids))
                end = stops[0] + 1 if len(stops) else None
                drawn[prompt].append((model.text_of(tokens), tokens[:end].tolist()))
        return [drawn[prompt][0] if seed is None else drawn[prompt].pop() for prompt in prompts]


def _chunks(history: History, tokens: Callable[[str], int], room: int) -> list[History]:
    def size(message: Message) -> int:
        return tokens(format_history((message,)))

    def fitting(part: History) -> list[History]:
        if len(part) > 1 or size(part[0]) <= room or len(part[0].full_text) < 2:
            return [part]
        return [*itertools.chain(*map(fitting, halves(part)))]

    return [chunk for part in filled(history, size, room) if part for chunk in fitting(part)]


def _turns(rules: Sequence[Rule], memory: str, chunk: History) -> list[Turn]:
    instructions = "\n".join([_SYSTEM, *(rule.text for rule in rules)])
    return [
        ("system", instructions),
        ("user", f"MEMORY:\n{memory}\n\nNEW MESSAGES:\n{format_history(chunk)}"),
    ]
