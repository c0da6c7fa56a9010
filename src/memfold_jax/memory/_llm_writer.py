"""The paper's writer: the backbone, with its adapter, notes the evidence as JSON."""

import dataclasses
import itertools
import logging
from collections.abc import Sequence

import jax
import numpy as np

from memfold_jax._cache import Cache, digest
from memfold_jax._errors import InputError
from memfold_jax._progress import progress
from memfold_jax.backbone import Adapter
from memfold_jax.data._records import History
from memfold_jax.memory._inference import LanguageModel, Query
from memfold_jax.memory._prompts import Prompts
from memfold_jax.memory._schema import TextMemory, merge_memories, parse_memory
from memfold_jax.memory._writer import Request, format_history
from memfold_jax.text._bm25 import BM25Index

_LEAST_HISTORY_TOKENS = 32
_BATCHES_PER_SAVE = 64

_log = logging.getLogger(__name__)


@dataclasses.dataclass(frozen=True)
class LLMWriter:
    """Decodes greedily. A history too long for `window` is read in pieces, whose memories are merged."""

    model: LanguageModel
    adapter: Adapter
    prompts: Prompts
    max_tokens: int
    window: int
    cache: Cache

    def write(self, requests: Sequence[Request]) -> list[TextMemory]:
        weights = (np.asarray(leaf).tobytes() for leaf in jax.tree.leaves(self.adapter))
        identity = digest(
            "memory", *self.model.identity, self.max_tokens, self.adapter.settings.alpha, *weights
        )
        prompts: dict[str, np.ndarray] = {}
        keys = []
        for request in requests:
            pieces = [np.array(ids, np.int32) for _, ids in self.pieces(request)]
            keys.append([digest(identity, ids.tobytes()) for ids in pieces])
            prompts.update(zip(keys[-1], pieces, strict=True))
        texts = {key: data.decode() for key in prompts if (data := self.cache.get(key)) is not None}
        missing = [key for key in prompts if key not in texts]
        # Saved in parts, so that an interrupted run keeps most of its slowest work.
        part = _BATCHES_PER_SAVE * self.model.batch_size
        for start in progress(range(0, len(missing), part), label="Parts of the memories"):
            chosen = missing[start : start + part]
            queries = [Query(prompts[key].tolist()) for key in chosen]
            written = self.model.greedy(self.adapter, queries, self.max_tokens, "Writing memories")
            for key, text in zip(chosen, written, strict=True):
                texts[key] = text
                self.cache.put(key, text.encode())
        parsed = {key: parse_memory(text) for key, text in texts.items()}
        if broken := sum(not parsed[key][1] for key in missing):
            _log.warning(
                "%d of %d written memories broke the schema and were salvaged.", broken, len(missing)
            )
        return [merge_memories(parsed[key][0] for key in each) for each in keys]

    def lessons(self, request: Request, target: TextMemory) -> list[tuple[list[int], list[int]]]:
        """A prompt and its target tokens for each piece. An item goes to the piece that matches it best."""
        pieces = self.pieces(request)
        shares = [target]
        if len(pieces) > 1:
            index = BM25Index([format_history(history) for history, _ in pieces])
            lists = dataclasses.astuple(target)
            home = {item: int(np.argmax(index.scores(item))) for item in itertools.chain(*lists)}
            shares = [
                TextMemory(*(tuple(item for item in items if home[item] == number) for items in lists))
                for number in range(len(pieces))
            ]
        replies = [self.model.tokenizer.encode_response(share.to_json()) for share in shares]
        if (longest := max(map(len, replies))) > self.max_tokens:
            raise InputError(
                f"The target for {request.question[:60]!r} has {longest} tokens, but writer.max_tokens "
                f"is {self.max_tokens}. Raise it, or shorten the targets."
            )
        return [(ids, reply) for (_, ids), reply in zip(pieces, replies, strict=True)]

    def pieces(self, request: Request) -> list[tuple[History, list[int]]]:
        """Consecutive parts that together hold the whole history, each with its prompt."""

        def prompt(history: History) -> list[int]:
            turns = self.prompts.for_writer(format_history(history), request.question)
            return self.model.tokenizer.encode_chat(turns)

        frame = len(prompt(()))
        room = self.window - self.max_tokens - frame
        if room < _LEAST_HISTORY_TOKENS:
            raise InputError(
                f"The writer's window of {self.window:,} tokens leaves no room for history beside its prompt "
                f"and question ({frame:,}) and writer.max_tokens ({self.max_tokens:,}). Shorten one of them."
            )

        def fit(history: History) -> list[tuple[History, list[int]]]:
            ids = prompt(history)
            if len(ids) - frame <= room:
                return [(history, ids)]
            parts = _divide(history, -(-(len(ids) - frame) // room))
            return [piece for part in parts for piece in fit(part)]

        return fit(request.history)


def _divide(history: History, count: int) -> list[History]:
    """Two or more parts of about equal size: between messages, or else within the only one, at a space."""
    if len(history) == 1:
        text = history[0].content
        middle = len(text) // 2
        cut = text.rfind(" ", middle // 2, middle) + 1 or middle
        return [(dataclasses.replace(history[0], content=half),) for half in (text[:cut], text[cut:])]
    ends = np.cumsum([len(message.role) + len(message.content) for message in history])
    cuts = np.searchsorted(ends, ends[-1] * np.arange(1, count) / count).clip(1, len(history) - 1)
    return [history[start:stop] for start, stop in itertools.pairwise([0, *np.unique(cuts), len(history)])]
