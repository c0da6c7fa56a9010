"""The front door: load a run, remember a history, answer a question."""

import dataclasses
import functools
import logging
import numbers
import secrets
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self, overload

import jax
import jax.numpy as jnp
import numpy as np
from jax.sharding import Mesh
from jaxtyping import Float

from memfold_jax.backbone import Backbone, SamplingSettings
from memfold_jax.backbone.inference.language_model import Query, means
from memfold_jax.compressor.arrays import arrays_of
from memfold_jax.data.arguments import (
    as_asked_by,
    checked_options,
    checked_question,
    is_list,
    is_one_history,
    listed_options,
    one_for_each,
)
from memfold_jax.data.histories.reading import HistorySource, read_history
from memfold_jax.data.records import Example, History
from memfold_jax.errors import InputError
from memfold_jax.memory import Request
from memfold_jax.memory.history_state import DEFAULT_BUDGET, HistoryState, load_state, require_owner
from memfold_jax.memory.soft_memory import Memory
from memfold_jax.memory.writers.base import Precomputed, questions_of
from memfold_jax.method import Params
from memfold_jax.recipes.loading import findable_backbone
from memfold_jax.recipes.parts import Parts
from memfold_jax.runs.folder import RunFolder, example_key
from memfold_jax.runs.published import open_run
from memfold_jax.runs.weights import (
    Lineage,
    lineage_of,
    load_run,
    save_as_run,
    stored_arrays,
    with_stored_arrays,
)
from memfold_jax.runtime.cache import digest
from memfold_jax.runtime.devices import to_host
from memfold_jax.runtime.hosts import from_lead
from memfold_jax.runtime.sharding import shard
from memfold_jax.settings import validated

Known = HistorySource | HistoryState

_log = logging.getLogger(__name__)


class MemFold:
    """A trained writer, compressor and reader. Make one with `MemFold.load`."""

    def __init__(self, parts: Parts, params: Params, lineage: Lineage | None = None) -> None:
        self.parts = parts
        self._params = params
        self._lineage = lineage or Lineage()

    @classmethod
    def load(
        cls,
        run: str | Path,
        *,
        checkpoint: str | None = None,
        backbone: str | Path | None = None,
        allow_plugins: bool = False,
    ) -> Self:
        """Opens a run on the devices here.

        Args:
          run: Its folder, `builtin:chat` or `hf://OWNER/NAME`.
          checkpoint: `STAGE` or `STAGE/STEP`. By default it is the final weights.
          backbone: Where the base model is, if it has moved.
          allow_plugins: Whether a run from the hub may import the plug-ins that it names.

        Returns:
          The model.
        """
        folder = open_run(run, allow_plugins=allow_plugins)
        moved: dict[str, Any] = {} if backbone is None else {"backbone": findable_backbone(str(backbone))}
        parts, params = load_run(folder.path, checkpoint, **moved)
        return cls(parts, params, lineage_of(folder, checkpoint))

    @property
    def params(self) -> Params:
        """A copy of the trained weights, whole on every device of the mesh. A step may donate it."""
        return self._copied(self._params)

    @property
    def backbone(self) -> Backbone:
        """The frozen model, which the functions of `memfold_jax.method` take beside the weights."""
        return self.parts.backbone

    @property
    def mesh(self) -> Mesh:
        """The devices that the weights and batches are on."""
        return self.parts.mesh

    def with_params(self, params: Params) -> Self:
        """Makes a model with other weights. This one stays as it is, and they share their backbone.

        Args:
          params: Weights with the shapes of `self.params`. They are copied, so a later step may donate them.

        Returns:
          The new model.
        """
        if not isinstance(params, Params):
            raise InputError(f"params is a {type(params).__name__}. Give Params, as `model.params` has them.")
        arrays = stored_arrays(params)
        own_arrays = stored_arrays(self._params)
        _require_same_shapes(arrays, own_arrays)
        for role in ("policy", "teacher"):
            if getattr(params, role).settings.alpha != self.parts.recipe.lora.alpha:
                raise InputError(
                    f"The {role} has another lora.alpha than this model. Use a model that has it."
                )
        converted = jax.tree.map(lambda array, own: array.astype(own.dtype), arrays, own_arrays)
        on_mesh = with_stored_arrays(self._params, shard(converted, self.mesh))
        return type(self)(self.parts, self._copied(on_mesh), self._lineage)

    def save(self, folder: str | Path, *, trained_on: Sequence[Example] = ()) -> None:
        """Writes the model as a finished run, which can be scored, loaded, shared and trained on.

        Args:
          folder: A new or empty one.
          trained_on: The examples that your own steps learned from. An evaluation warns if it meets them,
            as it does for those of the run that was loaded.
        """
        keys = self._lineage.trained_on | {example_key(example) for example in trained_on}
        save_as_run(RunFolder(folder), self.parts, self._params, self._lineage._replace(trained_on=keys))

    def read(
        self,
        history: HistorySource,
        *,
        after: HistoryState | None = None,
        cache_budget: int | None = None,
        user: str = "",
    ) -> HistoryState:
        """Reads a history once, for any number of questions.

        Args:
          history: A file, a transcript or messages.
          after: A state whose next sessions these are.
          cache_budget: The most bytes to keep beside the messages. By default that of `after`, or 4 GiB.
          user: Which speaker is the user, where they go by their names.

        Returns:
          A state, which `remember` takes in place of the history.
        """
        before = HistoryState((), DEFAULT_BUDGET, self._owner, {}) if after is None else self._own(after)
        budget = before.cache_budget if cache_budget is None else cache_budget
        if not isinstance(budget, numbers.Integral) or isinstance(budget, bool) or budget < 0:
            raise InputError(f"cache_budget is {budget!r}. Give a whole number of bytes, such as 2**30.")
        first_session = before.messages[-1].session + 1 if before.messages else 0
        added = [
            dataclasses.replace(message, session=first_session + message.session)
            for message in read_history(history, user=user)
        ]
        messages = (*before.messages, *added)
        arrays = self._precomputed(messages, before._arrays, int(budget))
        return HistoryState(messages, int(budget), self._owner, arrays)

    def load_state(self, path: str | Path) -> HistoryState:
        """Opens a saved state.

        Args:
          path: What `HistoryState.save` wrote.

        Returns:
          The state, unless another model computed its cache.
        """
        return load_state(path, self._owner)

    @overload
    def remember(self, history: Known, question: str, *, user: str = "") -> Memory: ...  # type: ignore[overload-overlap]

    @overload
    def remember(
        self, history: Known | Sequence[Known], question: Sequence[str], *, user: str | Sequence[str] = ""
    ) -> list[Memory]: ...

    def remember(self, history: Any, question: Any, *, user: Any = "") -> Memory | list[Memory]:
        """Notes what a history says on a question, and folds the notes into soft vectors.

        Args:
          history: A file, a transcript, messages, or what `read` gave. For a list of questions, it is one
            history for all or a list with one for each.
          question: Its text, or a list of them.
          user: The user's name, for a writer with personal rules and a history whose speakers have names.

        Returns:
          The memory, or a list with one for each question.
        """
        if not is_list(question):
            return self.remember([history], [question], user=[user])[0]
        questions = [checked_question(text) for text in question]
        count = len(questions)
        sources = one_for_each("history", [history] * count if is_one_history(history) else history, count)
        users = one_for_each("user", [user] * count if isinstance(user, str) else user, count)
        histories = list(map(as_asked_by, users, self._histories(sources, users), questions))
        numbers_by_state = defaultdict[HistoryState | None, list[int]](list)
        for number, source in enumerate(sources):
            numbers_by_state[source if isinstance(source, HistoryState) else None].append(number)
        memories: dict[int, Memory] = {}
        for state, group in numbers_by_state.items():
            requests = [Request(histories[number], questions[number], users[number]) for number in group]
            memories.update(zip(group, self._remembered(state, requests), strict=True))
        return [memories[number] for number in range(count)]

    @overload
    def answer(  # type: ignore[overload-overlap]
        self,
        question: str,
        memory: Memory,
        *,
        options: Sequence[str] | None = (),
        max_tokens: int | None = None,
        temperature: float = 0.0,
        seed: int | None = None,
    ) -> str: ...

    @overload
    def answer(
        self,
        question: Sequence[str],
        memory: Sequence[Memory],
        *,
        options: Sequence[Sequence[str] | None] | None = (),
        max_tokens: int | None = None,
        temperature: float = 0.0,
        seed: int | None = None,
    ) -> list[str]: ...

    def answer(
        self,
        question: Any,
        memory: Any,
        *,
        options: Any = (),
        max_tokens: int | None = None,
        temperature: float = 0.0,
        seed: int | None = None,
    ) -> str | list[str]:
        """Answers from the soft vectors alone, and logs a warning if a reply is cut off.

        Args:
          question: Its text, or a list of them.
          memory: What `remember` gave for it, or a list with one for each.
          options: Answers to choose from, or a list with any for each question. A reader trained on labels is
            shown them. Any other ranks them by likelihood or, if the run's `evaluation.scoring` is `gain`, by
            what the memory adds to it.
          max_tokens: The longest written reply. By default it is the run's `reader.text_tokens`.
          temperature: The randomness of a written reply. 0 gives the likeliest token at each step.
          seed: Makes replies at a temperature repeatable. By default each call draws anew.

        Returns:
          The answer, or a list of them. With options, it is one of those.
        """
        if not is_list(question):
            return self.answer(
                [question],
                [memory],
                options=[options],
                max_tokens=max_tokens,
                temperature=temperature,
                seed=seed,
            )[0]
        limit = self.parts.reader.answer_tokens(labelled=False) if max_tokens is None else max_tokens
        sampling = validated(SamplingSettings, {"max_tokens": limit, "temperature": temperature}, "answer")
        count = len(question)
        offers = one_for_each("options", listed_options(options) or [()] * count, count)
        offered = [checked_options(offer) for offer in offers]
        memories = one_for_each("memory", memory, count)
        queries = [self._query(*arguments) for arguments in zip(question, memories, offered, strict=True)]
        free = [number for number in range(count) if not offered[number]]
        multiple_choice = [number for number in range(count) if offered[number]]
        written = self._written_answers([queries[number] for number in free], sampling, seed)
        chosen = self._chosen_answers(
            [question[number] for number in multiple_choice],
            [queries[number] for number in multiple_choice],
            [offered[number] for number in multiple_choice],
        )
        answers = dict(zip(free + multiple_choice, written + chosen, strict=True))
        return [answers[number] for number in range(count)]

    def prompt_embeddings(
        self, question: str, memory: Memory, *, options: Sequence[str] | None = ()
    ) -> Float[np.ndarray, "T D"]:
        """Makes the reader's whole input, for another engine to continue.

        With the adapter of `memfold export --adapter-only`, its greedy reply is that of `answer`.

        Args:
          question: Its text.
          memory: What `remember` gave for it.
          options: Answers to show, if the reader was trained on labels. It then writes a label.

        Returns:
          An embedding for each position, in float32.
        """
        reader = self.parts.reader
        offered = checked_options(options)
        if offered and not reader.shows_options:
            raise InputError(
                "This reader is not shown options. Leave them out, and rank them by their likelihood after "
                "the prompt."
            )
        query = self._query(question, memory, offered)
        self.parts.model.require_fit(query.positions + reader.answer_tokens(bool(offered)), "The prompt")
        return self.parts.model.embeddings(query)

    def _copied(self, params: Params) -> Params:
        """Returns weights in memory of their own, since a step that donates an array deletes it."""
        return shard(jax.tree.map(jnp.copy, params), self.mesh)

    def _histories(self, sources: Sequence[Known], users: Sequence[Any]) -> list[History]:
        """Returns each source's messages. One that is given several times is read once."""
        known: dict[tuple[int, str], History] = {}
        histories = []
        for source, user in zip(sources, users, strict=True):
            name = user if isinstance(user, str) else ""
            key = (id(source), name)
            if isinstance(source, HistoryState):
                known[key] = self._own(source).messages
            elif key not in known:
                known[key] = read_history(source, user=name)
            histories.append(known[key])
        return histories

    def _precomputed(self, messages: History, known: Precomputed, budget: int) -> Precomputed:
        """Computes what `known` lacks, as far as the budget goes."""
        if not self.parts.most_vectors:  # The memory grows with the history, so no budget could hold.
            return {}
        writer = self.parts.writer.bound(self._params, self.parts.cache)
        arrays, needed = writer.precompute(messages, known, budget)
        if needed > budget:
            _log.warning(
                "This history needs a cache of %s bytes, and cache_budget is %s. Nothing is lost, but what "
                "does not fit is computed again for each question.",
                f"{needed:,}",
                f"{budget:,}",
            )
        return arrays

    def _remembered(self, state: HistoryState | None, requests: Sequence[Request]) -> list[Memory]:
        """Writes and folds. With a state, all the requests are on its messages."""
        parts = self.parts
        if state is None or not parts.most_vectors:
            written = parts.write(self._params, requests)
        else:
            parts = parts.with_cache(parts.writer.cache_beside_state(parts.cache))
            written = parts.writer.bound(self._params, parts.cache).write_from(state._arrays, requests)
        folded = parts.fold(self._params, written, questions_of(requests))
        memories = []
        for request, notes, vectors in zip(requests, written, folded, strict=True):
            if parts.recipe.reader.reads == "vectors":
                text = notes.own_text()
            else:
                text = parts.reader.shown_text(notes, request.question)
            memories.append(Memory(text, vectors.astype(np.float32), _maker=self._maker))
        return memories

    def _query(self, question: str, memory: Memory, options: Sequence[str]) -> Query:
        vectors = self._checked_vectors(memory)
        shown = options if self.parts.reader.shows_options else ()
        return self.parts.reader.prompt(checked_question(question), shown, vectors, memory.text)

    def _query_without_memory(self, question: str, options: Sequence[str]) -> Query:
        reader = self.parts.reader
        zeros = np.zeros((self.parts.compressor.fewest_vectors, self.backbone.config.width), np.float32)
        text = reader.shown_text(self.parts.writer.empty_memory(), question)
        return reader.prompt(question, options if reader.shows_options else (), zeros, text)

    def _checked_vectors(self, memory: Memory) -> Float[np.ndarray, "K D"]:
        if not isinstance(memory, Memory):
            raise InputError(f"The memory is a {type(memory).__name__}. Give what remember returned.")
        parts = self.parts
        vectors = np.asarray(memory.vectors, np.float32)
        count = len(vectors) if parts.reads_vectors and vectors.ndim else 0
        if parts.most_vectors:
            count = min(max(count, parts.compressor.fewest_vectors), parts.most_vectors)
        expected = (count, self.backbone.config.width)
        if vectors.shape != expected:
            raise InputError(
                f"The memory has shape {list(vectors.shape)}, but this model reads {list(expected)}. "
                "Use a memory that it made."
            )
        if memory._maker not in ("", self._maker):
            raise InputError(
                "The memory was made by another backbone or compressor. Use one that this model made or, "
                "to try it anyway, Memory(memory.text, memory.vectors)."
            )
        if not np.isfinite(vectors).all():
            raise InputError(
                "The memory's vectors are not all finite numbers. If its run's training diverged, "
                "train it again with a lower learning rate."
            )
        return vectors

    def _written_answers(
        self, queries: Sequence[Query], sampling: SamplingSettings, seed: int | None
    ) -> list[str]:
        if seed is None:
            seed = from_lead(lambda: secrets.randbits(32)) if sampling.temperature else 0
        model = self.parts.model
        groups = model.sampled_tokens(self._params.policy, queries, sampling, "Answering", seed)
        replies = [model.text_of(tokens).strip() for (tokens,) in groups]
        if cut_off := sum(not np.isin(tokens, model.tokenizer.stop_ids).any() for tokens in groups):
            _log.warning(
                "%s cut off at %d tokens. For more, raise max_tokens, or --max-tokens.",
                "The reply was" if len(replies) == 1 else f"{cut_off} of {len(replies)} replies were",
                sampling.max_tokens,
            )
        return replies

    def _chosen_answers(
        self, questions: Sequence[str], queries: Sequence[Query], offered: Sequence[Sequence[str]]
    ) -> list[str]:
        if not queries:
            return []
        replies = [self.parts.reader.possible_replies(options) for options in offered]
        score = functools.partial(
            self.parts.model.token_logprobs, self._params.policy, choices=replies, label="Answering"
        )
        with_memory = score(queries)
        if self.parts.recipe.evaluation.scoring == "gain":
            without_memory = score(list(map(self._query_without_memory, questions, offered)))
            pairs = zip(with_memory, without_memory, strict=True)
            scores = [_totals(remembering) - _totals(forgetting) for remembering, forgetting in pairs]
        else:
            scores = [means(logprobs) for logprobs in with_memory]
        return [options[int(row.argmax())] for options, row in zip(offered, scores, strict=True)]

    @functools.cached_property
    def _maker(self) -> str:
        """Digests what the meaning of the vectors depends on."""
        arrays = sorted(arrays_of(self._params.compressor).items())
        return digest(self.backbone.fingerprint, *(to_host(array).tobytes() for _, array in arrays))

    @functools.cached_property
    def _owner(self) -> str:
        """Digests what a state's arrays depend on. They are found by content, so prompts may differ."""
        backbone = self.parts.llm_writer.model.backbone
        rotary = backbone.config.rotary
        # Unlike `LanguageModel.identity`, this must outlive new fields of the config.
        scaling = (rotary.base, rotary.factor, rotary.original_window, rotary.slow_turns, rotary.fast_turns)
        return digest(
            self.parts.recipe.writer.kind,
            backbone.fingerprint,
            backbone.dtype.name,
            rotary.scaling,
            *map(float, scaling),
            rotary.amplitude,
            self.parts.writer.precomputed_with(self._params),
        )

    def _own(self, state: HistoryState) -> HistoryState:
        if not isinstance(state, HistoryState):
            raise InputError(f"after is a {type(state).__name__}. Give a state from read or load_state.")
        require_owner(state, self._owner, "This state")
        return state


def _totals(logprobs: Sequence[Float[np.ndarray, " T"]]) -> Float[np.ndarray, " options"]:
    return np.array([logp.sum() for logp in logprobs])


def _require_same_shapes(given: dict[str, Any], expected: dict[str, Any]) -> None:
    def shapes(arrays: dict[str, Any]) -> dict[str, tuple[int, ...]]:
        leaves = jax.tree.leaves_with_path(arrays)
        return {jax.tree_util.keystr(path, simple=True, separator="."): leaf.shape for path, leaf in leaves}

    found = shapes(given)
    wanted = shapes(expected)
    for name in sorted(found.keys() | wanted.keys()):
        if found.get(name) != wanted.get(name):
            raise InputError(
                f"The weight {name} is {found.get(name, 'missing')}, but in this model it is "
                f"{wanted.get(name, 'missing')}. Give weights that began as `model.params`."
            )
