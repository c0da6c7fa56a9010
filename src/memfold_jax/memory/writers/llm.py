"""The paper's writer: the backbone, with its adapter, notes the evidence as JSON."""

import dataclasses
import functools
import logging
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from memfold_jax.backbone import Adapter
from memfold_jax.backbone.inference.language_model import LanguageModel, adapter_identity
from memfold_jax.backbone.inference.prefix_tree import Forest, Place, cuts_by_history
from memfold_jax.backbone.inference.tree_reader import Segment, TreeReader
from memfold_jax.backbone.resuming import Ids, ResumingTokenizer
from memfold_jax.backbone.tokenizer import ChatTokenizer
from memfold_jax.data.records import History, Message
from memfold_jax.errors import InputError
from memfold_jax.memory.prompts import Prompts
from memfold_jax.memory.schema import TextMemory, merge_memories, parse_memory
from memfold_jax.memory.writers.base import Precomputed, Request, Writer, format_history
from memfold_jax.runtime.cache import Cache, digest
from memfold_jax.text.bm25 import BM25Index

if TYPE_CHECKING:
    from memfold_jax.method import Params

_LEAST_HISTORY_TOKENS = 32
_QUESTION_SHARE = 32  # Pieces leave this fraction of their room to the question, or a multiple of it.

_log = logging.getLogger(__name__)


class Piece(NamedTuple):
    """Holds a part of a request's history, and where its prompt is."""

    history: History
    place: Place


class SupervisedExample(NamedTuple):
    place: Place
    reply: list[int]


@dataclasses.dataclass(frozen=True)
class LLMWriter(Writer):
    """Decodes greedily. All questions on a history share one read of it, wherever they cut it.

    A history too long for `window` is read in pieces, whose memories are merged.
    """

    model: LanguageModel
    adapter: Adapter | None  # Set by `bound`.
    prompts: Prompts
    max_tokens: int
    window: int
    cache: Cache
    parse: Callable[[str], tuple[TextMemory, bool]] = parse_memory

    def bound(self, params: "Params", cache: Cache) -> "LLMWriter":
        return dataclasses.replace(self, adapter=params.policy, cache=cache)

    def precompute(self, history: History, known: Precomputed, budget: int) -> tuple[Precomputed, int]:
        """Keeps the keys and values of the prompt for each piece of the history."""
        per_token = self.model.backbone.cache_bytes_per_token + 4  # With its id.
        forest, (pieces,) = self.pieces([Request(history, "")])
        prompts = [forest.prompt(piece.place) for piece in pieces]
        reader = TreeReader(self.model, self.adapter, _segments(known))
        room = budget // per_token
        arrays: dict[str, np.ndarray] = {}
        for number, ids in enumerate(prompts):
            if room > 0:
                segment = reader.segment(ids[:room])
                arrays |= {f"{number}.{name}": array for name, array in segment._asdict().items()}
            room -= len(ids)
        return arrays, per_token * sum(map(len, prompts))

    def precomputed_with(self, params: "Params") -> str:
        return adapter_identity(params.policy)

    def cache_beside_state(self, cache: Cache) -> Cache:
        return Cache(None)

    def tokens_read(self, tokenizer: ChatTokenizer, requests: Sequence[Request]) -> int:
        counts = Counter(requests)
        forest, pieces = self.pieces(list(counts))
        return sum(
            count * forest.positions(piece.place)
            for count, divided in zip(counts.values(), pieces, strict=True)
            for piece in divided
        )

    def planned(self, longest: Writer) -> Writer:
        # Its output is zeros there, which is no fault of the schema.
        return _Rehearsing(dataclasses.replace(self, parse=lambda text: (TextMemory(), True)), longest)

    def write(self, requests: Sequence[Request]) -> list[TextMemory]:
        return self.write_from({}, requests)

    def write_from(self, known: Precomputed, requests: Sequence[Request]) -> list[TextMemory]:
        identity = digest("memory", *self.model.identity, self.max_tokens, adapter_identity(self.adapter))
        forest, pieces = self.pieces(requests)
        keys = {prompt: digest(identity, forest.prompt(prompt).tobytes()) for prompt in forest.places()}
        # Two histories can have a piece in common, which is written once.
        first = {key: prompt for prompt, key in reversed(keys.items())}
        texts = {key: data.decode() for key, data in self.cache.found(first).items()}
        written = TreeReader(self.model, self.adapter, _segments(known)).greedy(
            forest,
            self.max_tokens,
            "Writing memories",
            drafts=True,
            skip={prompt for prompt, key in keys.items() if key in texts or first[key] != prompt},
            save=lambda prompt, text: self.cache.put(keys[prompt], text.encode()),
        )
        texts |= {keys[prompt]: text for prompt, text in written.items()}
        memories = {}
        is_valid = {}
        for key, text in texts.items():
            memories[key], is_valid[key] = self.parse(text)
        if broken := sum(not is_valid[keys[prompt]] for prompt in written):
            _log.warning(
                "%d of %d written memories broke the schema and were salvaged.", broken, len(written)
            )
        return [merge_memories(memories[keys[piece.place]] for piece in divided) for divided in pieces]

    def lessons(
        self, requests: Sequence[Request], targets: Sequence[TextMemory]
    ) -> tuple[Forest, list[SupervisedExample]]:
        """Returns the target tokens for each piece. An item goes to the piece that matches it best."""
        forest, pieces = self.pieces(requests)
        lessons: list[SupervisedExample] = []
        index_of = functools.lru_cache(maxsize=1)(lambda parts: BM25Index([*map(format_history, parts)]))
        for request, divided, target in zip(requests, pieces, targets, strict=True):
            shares = [target]
            if len(divided) > 1:
                shares = _divide_items(
                    target, index_of(tuple(piece.history for piece in divided)), len(divided)
                )
            replies = [self.model.tokenizer.encode_response(share.to_json()) for share in shares]
            longest = max(map(len, replies))
            if longest > self.max_tokens:
                raise InputError(
                    f"The target for {request.question[:60]!r} has {longest} tokens, but writer.max_tokens "
                    f"is {self.max_tokens}. Raise it, or shorten the targets."
                )
            lessons += map(SupervisedExample, (piece.place for piece in divided), replies)
        return forest, lessons

    def pieces(self, requests: Sequence[Request]) -> tuple[Forest, list[list[Piece]]]:
        """Divides each request's whole history into consecutive parts, with their prompts in a forest."""
        forest = Forest()
        pieces: list[list[Piece]] = [[] for _ in requests]
        for group, numbers in enumerate(cuts_by_history([request.history for request in requests])):
            tokenizer = ResumingTokenizer(self.model.tokenizer)
            size = functools.cache(self._message_tokens)
            for number in numbers:
                for index, (part, ids) in enumerate(self._prompts(requests[number], tokenizer, size)):
                    pieces[number].append(Piece(part, forest.add((group, index), ids)))
        return forest, pieces

    def _prompts(
        self, request: Request, tokenizer: ResumingTokenizer, size: Callable[[Message], int]
    ) -> list[tuple[History, Ids]]:
        def prompt(history: History, question: str = request.question) -> Ids:
            return tokenizer.encode_chat(self.prompts.for_writer(format_history(history), question))

        limit = self.window - self.max_tokens
        frame = len(prompt(()))
        if limit - frame < _LEAST_HISTORY_TOKENS:
            raise InputError(
                f"The writer's window of {self.window:,} tokens leaves no room for history beside its prompt "
                f"and question ({frame:,}) and writer.max_tokens ({self.max_tokens:,}). Shorten one of them."
            )
        whole = prompt(request.history)
        if len(whole) <= limit:
            return [(request.history, whole)]

        def fit(history: History) -> list[tuple[History, Ids]]:
            ids = prompt(history)
            if len(ids) <= limit:
                return [(history, ids)]
            return [piece for half in halves(history) for piece in fit(half)]

        # Rounded, so that questions of unlike lengths divide a history at the same messages.
        bare = len(prompt((), ""))
        step = (limit - bare) // _QUESTION_SHARE + 1
        question_room = ((frame - bare) // step + 1) * step
        room = limit - bare - question_room
        return [piece for part in filled(request.history, size, room) for piece in fit(part)]

    def _message_tokens(self, message: Message) -> int:
        return len(self.model.tokenizer.encode(format_history((message,)))) + 1


@dataclasses.dataclass(frozen=True)
class _Rehearsing(Writer):
    """Runs the real writer for its programs' sake, and gives the other's memories."""

    real: Writer
    other: Writer

    def bound(self, params: "Params", cache: Cache) -> Writer:
        return _Rehearsing(self.real.bound(params, cache), self.other)

    def write(self, requests: Sequence[Request]) -> list[TextMemory]:
        self.real.write(requests)
        return self.other.write(requests)


def filled(history: History, size: Callable[[Message], int], room: int) -> Iterator[History]:
    """Yields parts that are filled in turn, and so stay as they are when the history is cut or grows."""
    start = 0
    used = 0
    for end, message in enumerate(history):
        if used and used + size(message) > room:
            yield history[start:end]
            start = end
            used = 0
        used += size(message)
    yield history[start:]


def halves(history: History) -> list[History]:
    """Splits a history in two: between messages, or else within the only one, at a space."""
    if len(history) > 1:
        return [history[: len(history) // 2], history[len(history) // 2 :]]
    message = history[0]
    text = message.full_text
    middle = len(text) // 2
    cut = text.rfind(" ", middle // 2, middle) + 1 or middle
    time = message.time if message.heading is None else None  # A heading is in the text already.
    return [(Message(message.role, half, message.session, time),) for half in (text[:cut], text[cut:])]


def _segments(arrays: Precomputed) -> list[Segment]:
    count = len(arrays) // len(Segment._fields)
    return [Segment(*(arrays[f"{number}.{name}"] for name in Segment._fields)) for number in range(count)]


def _divide_items(target: TextMemory, pieces: BM25Index, count: int) -> list[TextMemory]:
    home = {item: int(np.argmax(pieces.scores(item))) for item in target.items()}
    return [
        target.with_lists(
            *(tuple(item for item in items if home[item] == number) for items in target.lists())
        )
        for number in range(count)
    ]
