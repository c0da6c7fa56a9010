"""The front door: load a run, remember a history, answer a question."""

import dataclasses
import functools
import logging
import numbers
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, Self, overload

import numpy as np
from jaxtyping import Float

from memfold_jax.backbone.inference.language_model import Query, means
from memfold_jax.compressor.arrays import arrays_of
from memfold_jax.data.files import excerpt, fields_of
from memfold_jax.data.histories.messages import is_message
from memfold_jax.data.histories.reading import HistorySource, read_history
from memfold_jax.data.records import Message
from memfold_jax.errors import InputError
from memfold_jax.memory import Request, TextMemory
from memfold_jax.memory.history_state import (
    DEFAULT_BUDGET,
    HistoryState,
    load_state,
    owner_of,
    read_state,
    recall,
    require_owner,
)
from memfold_jax.memory.soft_memory import Memory
from memfold_jax.method import Params
from memfold_jax.recipes.parts import Parts
from memfold_jax.runs.weights import load_run
from memfold_jax.runtime.cache import digest
from memfold_jax.runtime.devices import to_host

_log = logging.getLogger(__name__)


Known = HistorySource | HistoryState


class MemFold:
    """A trained writer, compressor and reader. Make one with `MemFold.load`."""

    def __init__(self, _parts: Parts, _params: Params) -> None:
        self._parts, self._params = _parts, _params

    @classmethod
    def load(
        cls,
        run: str | Path,
        *,
        checkpoint: str | None = None,
        backbone: str | Path | None = None,
        allow_plugins: bool = False,
    ) -> Self:
        """Opens a run's folder, or `hf://OWNER/NAME`, on the devices here.

        `checkpoint` is `STAGE` or `STAGE/STEP`, and by default the final weights. Give `backbone` if the base
        model has moved. A run from the hub that names a plug-in is refused without `allow_plugins`.
        """
        moved = {} if backbone is None else {"backbone": str(backbone)}
        return cls(*load_run(run, checkpoint, allow_plugins=allow_plugins, **moved))

    def read(
        self,
        history: HistorySource,
        *,
        after: HistoryState | None = None,
        cache_budget: int | None = None,
        user: str = "",
    ) -> HistoryState:
        """Reads a history once, for any number of questions. With `after`, it is that state's next sessions.

        `cache_budget` is the most bytes to keep beside the messages: by default that of `after`, or 4 GiB.
        Where the speakers go by their names, `user` says which is the user.
        """
        before = HistoryState((), DEFAULT_BUDGET, self._owner, {}) if after is None else self._own(after)
        budget = before.cache_budget if cache_budget is None else cache_budget
        if not isinstance(budget, numbers.Integral) or isinstance(budget, bool) or budget < 0:
            raise InputError(f"cache_budget is {budget!r}. Give a whole number of bytes, such as 2**30.")
        first = before.messages[-1].session + 1 if before.messages else 0
        messages = read_history(history, user=user)
        added = (dataclasses.replace(message, session=first + message.session) for message in messages)
        return read_state(
            self._parts, self._params, self._owner, (*before.messages, *added), before._arrays, int(budget)
        )

    def load_state(self, path: str | Path) -> HistoryState:
        """Opens what `HistoryState.save` wrote, if this model made it."""
        return load_state(path, self._owner)

    @overload
    def remember(self, history: Known, question: str, *, user: str = "") -> Memory: ...  # type: ignore[overload-overlap]

    @overload
    def remember(
        self, history: Known | Sequence[Known], question: Sequence[str], *, user: str | Sequence[str] = ""
    ) -> list[Memory]: ...

    def remember(self, history: Any, question: Any, *, user: Any = "") -> Memory | list[Memory]:
        """Notes what the history (a file, a transcript, messages, or what `read` gave) says on the question.

        With a list of questions, give one history for all or a list with one for each, and get a list.
        `user` is the user's name, for a writer with personal rules and a history whose speakers have names.
        """
        if not _is_list(question):
            return self.remember([history], [question], user=[user])[0]
        questions, count = [*map(_checked, question)], len(question)
        sources = _each("history", [history] * count if _is_one_history(history) else history, count)
        users = _each("user", [user] * count if isinstance(user, str) else user, count)
        keys = [
            (id(source), name if isinstance(name, str) else "")
            for source, name in zip(sources, users, strict=True)
        ]
        messages = {
            key: self._own(source).messages
            if isinstance(source, HistoryState)
            else read_history(source, user=key[1])
            for key, source in dict(zip(keys, sources, strict=True)).items()
        }
        groups = defaultdict[HistoryState | None, list[int]](list)
        for place, source in enumerate(sources):
            groups[source if isinstance(source, HistoryState) else None].append(place)
        memories: dict[int, Memory] = {}
        for state, places in groups.items():
            requests = [Request(messages[keys[n]], questions[n], users[n]) for n in places]
            for place, written, vectors in zip(
                places, *recall(self._parts, self._params, state, requests), strict=True
            ):
                text = self._text(written, questions[place])
                memories[place] = Memory(text, vectors.astype(np.float32), _maker=self._maker)
        return [memories[place] for place in range(count)]

    @overload
    def answer(self, question: str, memory: Memory, *, options: Sequence[str] | None = ()) -> str: ...  # type: ignore[overload-overlap]

    @overload
    def answer(
        self,
        question: Sequence[str],
        memory: Sequence[Memory],
        *,
        options: Sequence[Sequence[str] | None] | None = (),
    ) -> list[str]: ...

    def answer(self, question: Any, memory: Any, *, options: Any = ()) -> str | list[str]:
        """Returns the reader's greedy answer from the soft vectors alone. With `options` it is one of them.

        A reader trained on labels is shown the options; any other ranks them by likelihood, or by what the
        memory adds to it if the run's `evaluation.scoring` is `gain`. With a list of questions, give a memory
        and any list of options for each, and get a list.
        """
        if not _is_list(question):
            return self.answer([question], [memory], options=[options])[0]
        parts, count = self._parts, len(question)
        offered = [*map(_options, _each("options", _listed(options) or [()] * count, count))]
        queries = [*map(self._query, question, _each("memory", memory, count), offered)]
        free, choices = ([n for n in range(count) if bool(len(offered[n])) == has] for has in (False, True))
        answers = dict(zip(free, self._written_answers([queries[n] for n in free]), strict=True))
        if choices:
            replies = [parts.reader.possible_replies(offered[n]) for n in choices]
            score = functools.partial(
                parts.model.token_logprobs, self._params.policy, choices=replies, label="Answering"
            )
            logprobs = score([queries[n] for n in choices])
            scores = [*map(means, logprobs)]
            if parts.recipe.evaluation.scoring == "gain":
                without = score([self._query_without_memory(question[n], offered[n]) for n in choices])
                scores = [
                    np.subtract([*map(np.sum, a)], [*map(np.sum, b)])
                    for a, b in zip(logprobs, without, strict=True)
                ]
            answers |= {n: offered[n][int(row.argmax())] for n, row in zip(choices, scores, strict=True)}
        return [answers[place] for place in range(count)]

    def prompt_embeddings(
        self, question: str, memory: Memory, *, options: Sequence[str] | None = ()
    ) -> Float[np.ndarray, "T D"]:
        """Returns the reader's whole input in float32, for another engine to continue.

        With the adapter of `memfold export --adapter-only`, its greedy reply to an open question is that of
        `answer`. With `options`, it writes a label.
        """
        parts, offered = self._parts, _options(options)
        if offered and not parts.reader.shows_options:
            raise InputError(
                "This reader is not shown options. Leave them out, and rank them by their likelihood after "
                "the prompt."
            )
        query = self._query(question, memory, offered)
        parts.model.require_fit(query.positions + parts.reader.answer_tokens(bool(offered)), "The prompt")
        return parts.model.embeddings(query)

    def _query_without_memory(self, question: str, options: Sequence[str]) -> Query:
        parts, reader = self._parts, self._parts.reader
        zeros = np.zeros((parts.compressor.fewest_vectors, parts.backbone.config.width), np.float32)
        empty = parts.llm_writer.parse("{}")[0].with_lists((), (), ())  # In the form of this route's notes.
        text = reader.shown_text(empty, question) if parts.recipe.writer.writes_notes else ""
        return reader.prompt(question, options if reader.shows_options else (), zeros, text)

    def _text(self, written: TextMemory, question: str) -> str:
        if self._parts.recipe.reader.reads != "vectors":
            return self._parts.reader.shown_text(written, question)
        return written.to_json() if self._parts.recipe.writer.writes_notes else ""

    def _query(self, question: str, memory: Memory, options: Sequence[str]) -> Query:
        if not isinstance(memory, Memory):
            raise InputError(f"The memory is a {type(memory).__name__}. Give what remember returned.")
        parts, vectors = self._parts, np.asarray(memory.vectors, np.float32)
        count = len(vectors) if parts.reads_vectors and vectors.ndim else 0
        if parts.most_vectors:
            count = min(max(count, parts.compressor.fewest_vectors), parts.most_vectors)
        expected = (count, parts.backbone.config.width)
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
        shown = options if parts.reader.shows_options else ()
        return parts.reader.prompt(_checked(question), shown, vectors, memory.text)

    def _written_answers(self, queries: Sequence[Query]) -> list[str]:
        parts, limit = self._parts, self._parts.reader.answer_tokens(labelled=False)
        replies = parts.model.greedy(self._params.policy, queries, limit, "Answering")
        if any(len(parts.tokenizer.encode(reply)) >= limit for reply in replies):
            _log.warning("An answer reached this run's reader.text_tokens, %d, and may be cut short.", limit)
        return [reply.strip() for reply in replies]

    @functools.cached_property
    def _maker(self) -> str:
        """Digests what the meaning of the vectors depends on."""
        arrays = sorted(arrays_of(self._params.compressor).items())
        return digest(self._parts.backbone.fingerprint, *(to_host(array).tobytes() for _, array in arrays))

    @functools.cached_property
    def _owner(self) -> str:
        return owner_of(self._parts, self._params)

    def _own(self, state: HistoryState) -> HistoryState:
        if not isinstance(state, HistoryState):
            raise InputError(f"after is a {type(state).__name__}. Give a state from read or load_state.")
        require_owner(state._owner, self._owner, "This state")
        return state


def _checked(question: str) -> str:
    if not isinstance(question, str) or not question.strip():
        raise InputError(f"The question is {question!r}. Give it as text that is not empty.")
    return question.strip()


def _listed(options: Any) -> Sequence[Any]:
    """Lists the options. A set has no order to label by, and a dict does not say which side is meant."""
    options = options.tolist() if hasattr(options, "tolist") else options
    if isinstance(options, str):
        raise InputError("options is one string. Give a list with a string for each option.")
    if options is None or (isinstance(options, Collection) and not options):
        return ()
    if not isinstance(options, Sequence):
        raise InputError(f"options is {excerpt(options)}. Give a list with a string for each option.")
    return list(options)


def _options(value: Any) -> Sequence[str]:
    options = _listed(value)
    for option in options:
        if not isinstance(option, str):
            raise InputError(f"The option {excerpt(option)} is not text. Give each option as a string.")
    return options


def _is_list(value: Any) -> bool:
    return isinstance(value, list | tuple)


def _is_one_history(value: Any) -> bool:
    """Says whether this is one history: a path, a state, or a list with a message in it."""
    return not _is_list(value) or any(
        is_message(fields_of(item, "history", "")) if isinstance(item, Mapping) else isinstance(item, Message)
        for item in value
    )


def _each(name: str, values: Any, count: int) -> Sequence[Any]:
    if not _is_list(values) or len(values) != count:
        found = f"{len(values)} items" if _is_list(values) else f"a {type(values).__name__}"
        raise InputError(f"For {count} questions, {name} is {found}. Give a list with one for each.")
    return values
