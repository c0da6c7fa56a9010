"""The language model: replies and scores for lists of prompts of any length."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

import jax
import numpy as np
from jax.sharding import Mesh
from jaxtyping import Float, Int, UInt32

from memfold_jax.backbone import Adapter, Backbone, Prompt, SamplingSettings, response_logprobs, sample
from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.backbone.inference.batching import SHORT_CHAT, Placed, map_rows
from memfold_jax.backbone.prefix import embed_prompt
from memfold_jax.backbone.sampling import sound_tokens
from memfold_jax.backbone.tokenizer import ChatTokenizer
from memfold_jax.errors import InputError
from memfold_jax.runtime.cache import digest
from memfold_jax.runtime.devices import jit, to_host

_NOT_FINITE = (
    "The model's scores are not finite, so it has no answer. Its weights have diverged or are damaged: "
    "train into a new folder with a lower learning_rate."
)


class Query(NamedTuple):
    """Holds a prompt on the host. Soft vectors precede the ids, or replace those from `soft_start` on."""

    ids: Sequence[int] | Int[np.ndarray, " T"]
    soft: Float[np.ndarray, "K D"] | None = None
    soft_start: int | None = None

    @property
    def vectors(self) -> int:
        return 0 if self.soft is None else len(self.soft)

    @property
    def positions(self) -> int:
        return len(self.ids) + (self.vectors if self.soft_start is None else 0)

    @property
    def name(self) -> str:
        """Returns a digest that is equal for equal queries."""
        return digest(*(array.tobytes() for array in self.row().values()))

    def row(self) -> dict[str, np.ndarray]:
        row: dict[str, np.ndarray] = {"prompt": np.asarray(self.ids, np.int32)}
        if self.soft_start is not None:
            row["prompt_soft_start"] = np.array(self.soft_start, np.int32)
        if self.soft is not None:
            row["soft"] = self.soft
        return row


def prompt_in(batch: Placed, prefix: str = "") -> Prompt:
    """Returns the prompts whose fields have this prefix in a batch of `Query.row`s, with any vectors."""
    return Prompt(
        ids=batch[f"{prefix}prompt"],
        lengths=batch[f"{prefix}prompt_length"],
        soft=batch.get(f"{prefix}soft"),
        soft_lengths=batch.get(f"{prefix}soft_length"),
        soft_starts=batch.get(f"{prefix}prompt_soft_start"),
    )


def uneven_fields(queries: Sequence[Query]) -> list[str]:
    """Returns the fields of the queries' rows that need padding.

    Vectors inside a prompt always get it. It adds no position, and their number differs from call to call.
    """
    inside = any(query.soft is not None and query.soft_start is not None for query in queries)
    return ["prompt", "soft"] if inside or len({query.vectors for query in queries}) > 1 else ["prompt"]


@dataclass(frozen=True)
class LanguageModel:
    """Runs the one backbone with its tokenizer and mesh. Each call names the adapter that sets its role."""

    backbone: Backbone
    tokenizer: ChatTokenizer
    mesh: Mesh
    batch_size: int
    # Positions computed so far, without padding: by the whole "backbone", and by the "encoder"'s blocks.
    meter: Counter[str] = field(default_factory=Counter, compare=False)

    @property
    def identity(self) -> tuple[str, str, str]:
        """Returns what a cached result depends on: the model's weights, its shape and its precision."""
        return self.backbone.fingerprint, repr(self.backbone.config), self.backbone.dtype.name

    def with_config(self, config: BackboneConfig) -> "LanguageModel":
        """Returns the model with the same weights and meter, and another stretch of its window."""
        return replace(self, backbone=replace(self.backbone, config=config))

    def require_fit(self, positions: int, what: str) -> None:
        if positions > self.backbone.config.window:
            raise InputError(
                f"{what} needs {positions:,} positions, but the backbone's window is "
                f"{self.backbone.config.window:,}. Shorten it, or use a backbone with a longer window."
            )

    def embeddings(self, query: Query) -> Float[np.ndarray, "T D"]:
        """Returns the first block's input for the query, in float32."""
        rows = map_rows(
            lambda batch: _embedded(self.backbone, prompt_in(batch)),
            [query.row()],
            ["prompt"],
            batch_size=1,
            mesh=self.mesh,
            label="Embedding",
        )
        return np.array(rows[0][: query.positions], np.float32)

    def greedy(
        self, adapter: Adapter | None, queries: Sequence[Query], max_tokens: int, label: str
    ) -> list[str]:
        """Returns the likeliest continuation of each query. Equal queries are computed once."""
        names = [query.name for query in queries]
        distinct = dict(zip(names, queries, strict=True))
        settings = SamplingSettings(max_tokens=max_tokens)
        groups = self.sampled(adapter, list(distinct.values()), settings, label)
        texts = {name: group[0] for name, group in zip(distinct, groups, strict=True)}
        return [texts[name] for name in names]

    def sampled(
        self,
        adapter: Adapter | None,
        queries: Sequence[Query],
        settings: SamplingSettings,
        label: str,
        names: Sequence[str] | None = None,
    ) -> list[list[str]]:
        """Returns `settings.samples` continuations of each query, drawn as in `sampled_tokens`."""
        groups = self.sampled_tokens(adapter, queries, settings, label, names=names)
        return [[self.text_of(tokens) for tokens in group] for group in groups]

    def sampled_tokens(
        self,
        adapter: Adapter | None,
        queries: Sequence[Query],
        settings: SamplingSettings,
        label: str,
        seed: int = 0,
        names: Sequence[str] | None = None,
    ) -> list[Int[np.ndarray, "G T"]]:
        """Samples replies. A query's key comes from the seed and its name, whatever the batches and order.

        By default the name is made of its ids, and of how often they came before.
        """
        longest_prompt = max((query.positions for query in queries), default=0)
        self.require_fit(longest_prompt + settings.max_tokens, label)
        self.meter["backbone"] += sum(query.positions for query in queries)

        def decode(batch: Placed) -> jax.Array:
            prompt = prompt_in(batch)
            return _sample_tokens(
                self.backbone, adapter, prompt, batch["key"], settings, self.tokenizer.stop_ids
            )

        rows = [
            query.row() | {"key": _key_data(seed, name)}
            for query, name in zip(queries, names or _numbered_names(queries), strict=True)
        ]
        padded = uneven_fields(queries)
        return map_rows(
            decode, rows, padded, batch_size=self.batch_size, mesh=self.mesh, label=label, shortest=SHORT_CHAT
        )

    def mean_logprobs(
        self, adapter: Adapter | None, queries: Sequence[Query], choices: Sequence[Sequence[str]], label: str
    ) -> list[Float[np.ndarray, " choices"]]:
        """Returns each choice's mean token log-probability as the whole reply to its query."""
        return [means(logprobs) for logprobs in self.token_logprobs(adapter, queries, choices, label)]

    def token_logprobs(
        self, adapter: Adapter | None, queries: Sequence[Query], choices: Sequence[Sequence[str]], label: str
    ) -> list[list[Float[np.ndarray, " T"]]]:
        """Scores each choice as a whole reply, with its stop token. A query's choices share its prompt."""
        self.meter["backbone"] += sum(query.positions for query in queries)
        encoded = [[self.tokenizer.encode_response(text) for text in texts] for texts in choices]
        most_choices = max(map(len, encoded))
        rows = []
        for query, replies in zip(queries, encoded, strict=True):
            longest = max(map(len, replies))
            self.require_fit(query.positions + longest, label)
            # Transposed, since batches are padded along a field's first axis.
            rows.append(query.row() | {"replies": padded_replies(replies, most_choices, longest).T})

        def score(batch: Placed) -> jax.Array:
            prompt = prompt_in(batch)
            return _reply_logprobs(self.backbone, adapter, prompt, batch["replies"])

        padded = [*uneven_fields(queries), "replies"]
        scores = map_rows(score, rows, padded, batch_size=self.batch_size, mesh=self.mesh, label=label)
        return [self.scores_of(logp, replies) for logp, replies in zip(scores, encoded, strict=True)]

    def text_of(self, tokens: Int[np.ndarray, " T"]) -> str:
        """Decodes what the model wrote, and counts it as computed."""
        if (tokens < 0).any():
            raise InputError(_NOT_FINITE)
        stops = np.flatnonzero(np.isin(tokens, self.tokenizer.stop_ids))
        self.meter["backbone"] += int(stops[0]) + 1 if len(stops) else len(tokens)
        return self.tokenizer.decode(tokens)

    def scores_of(
        self, logp: Float[np.ndarray, "choices T"], replies: Sequence[Sequence[int]]
    ) -> list[Float[np.ndarray, " t"]]:
        """Strips the padding from the scores of these replies, and counts them as computed."""
        self.meter["backbone"] += sum(map(len, replies))
        scores = [row[: len(reply)] for row, reply in zip(logp, replies, strict=False)]
        if not all(np.isfinite(row).all() for row in scores):
            raise InputError(_NOT_FINITE)
        return scores


def means(logprobs: Sequence[Float[np.ndarray, " t"]]) -> Float[np.ndarray, " choices"]:
    return np.array([logp.mean() for logp in logprobs])


def padded_replies(replies: Sequence[Sequence[int]], count: int, length: int) -> Int[np.ndarray, "count T"]:
    tokens = np.zeros((count, length), np.int32)
    for row, reply in zip(tokens, replies, strict=False):
        row[: len(reply)] = reply
    return tokens


def adapter_identity(adapter: Adapter | None) -> str:
    arrays = (to_host(leaf).tobytes() for leaf in jax.tree.leaves(adapter))
    return digest(adapter.settings.alpha if adapter else None, *arrays)


def _numbered_names(queries: Sequence[Query]) -> Iterator[str]:
    # The soft vectors are left out, since their last bits depend on the batch that they were made in.
    seen = Counter[str]()
    for query in queries:
        name = Query(query.ids).name
        seen[name] += 1
        yield f"{name} {seen[name]}"


def _key_data(seed: int, name: str) -> UInt32[np.ndarray, " 2"]:
    return np.frombuffer(bytes.fromhex(digest(seed, name)), "<u4", count=2)


@partial(jit, static_argnames=("settings", "stop_ids"))
def _sample_tokens(
    backbone: Backbone,
    adapter: Adapter | None,
    prompt: Prompt,
    key_data: Int[jax.Array, "B 2"],
    settings: SamplingSettings,
    stop_ids: tuple[int, ...],
) -> Int[jax.Array, "B G T"]:
    keys = jax.random.wrap_key_data(key_data, impl="threefry2x32")
    return sound_tokens(sample(backbone, adapter, prompt, keys, settings, stop_ids))


@jit
def _embedded(backbone: Backbone, prompt: Prompt) -> Float[jax.Array, "B T D"]:
    embeddings, _ = embed_prompt(backbone, prompt)
    return embeddings


@jit
def _reply_logprobs(
    backbone: Backbone, adapter: Adapter | None, prompt: Prompt, replies: Int[jax.Array, "B T choices"]
) -> Float[jax.Array, "B choices T"]:
    return response_logprobs(backbone, adapter, prompt, replies.swapaxes(1, 2))
