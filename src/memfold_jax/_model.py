"""The front door: load a run, remember a history, answer a question."""

import dataclasses
import functools
import logging
import numbers
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from jaxtyping import Float

from memfold_jax._errors import InputError
from memfold_jax._history_state import (
    DEFAULT_BUDGET,
    HistoryState,
    load_state,
    owner_of,
    read_state,
    recall,
    require_owner,
)
from memfold_jax._system import System
from memfold_jax.data._history import HistorySource, read_history
from memfold_jax.memory import Request

_log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Memory:
    """What was noted for one question: as JSON text, and folded into the K vectors that the reader sees.

    On the direct route the text is empty. A baseline that reads text finds it here, and has no vectors.
    """

    text: str
    vectors: Float[np.ndarray, "K D"]


class MemFold:
    """A trained writer, compressor and reader. Make one with `MemFold.load`."""

    def __init__(self, _system: System) -> None:
        self._system = _system

    @classmethod
    def load(cls, run: str | Path, *, backbone: str | Path | None = None) -> Self:
        """Opens a finished run on the devices here. Give `backbone` if its base model has moved."""
        return cls(System.of_run(run, **({} if backbone is None else {"backbone": str(backbone)})))

    def read(
        self, history: HistorySource, *, after: HistoryState | None = None, cache_budget: int | None = None
    ) -> HistoryState:
        """Reads a history once, for any number of questions. With `after`, it is that state's next sessions.

        `cache_budget` is the most bytes to keep beside the messages: by default that of `after`, or 4 GiB.
        """
        before = HistoryState((), DEFAULT_BUDGET, self._owner, {}) if after is None else self._own(after)
        budget = before.cache_budget if cache_budget is None else cache_budget
        if not isinstance(budget, numbers.Integral) or isinstance(budget, bool) or budget < 0:
            raise InputError(f"cache_budget is {budget!r}. Give a whole number of bytes, such as 2**30.")
        first = before.messages[-1].session + 1 if before.messages else 0
        added = (dataclasses.replace(each, session=first + each.session) for each in read_history(history))
        return read_state(self._system, self._owner, (*before.messages, *added), before._arrays, int(budget))

    def load_state(self, path: str | Path) -> HistoryState:
        """Opens what `HistoryState.save` wrote, if this model made it."""
        return load_state(Path(path).expanduser(), self._owner)

    def remember(self, history: HistorySource | HistoryState, question: str) -> Memory:
        """Notes what the history (a file, messages, or what `read` gave) says that bears on the question."""
        if isinstance(history, HistoryState):
            written, vectors = recall(self._system, self._own(history), _checked(question))
        else:
            (written,) = self._system.write([Request(read_history(history), _checked(question))])
            (vectors,) = self._system.fold([written])
        if self._system.recipe.reader.reads != "vectors":
            text = self._system.shown_text(written, question.strip())
        else:
            text = "" if self._system.recipe.writer.kind == "direct" else written.to_json()
        return Memory(text, vectors.astype(np.float32))

    def answer(self, question: str, memory: Memory, *, options: Sequence[str] = ()) -> str:
        """The reader's greedy answer from the soft vectors alone. With `options` it is one of them.

        A reader trained on labels is shown the options; any other ranks them by likelihood.
        """
        system, vectors = self._system, np.asarray(memory.vectors, np.float32)
        count = len(vectors) if system.other_fold and vectors.ndim else system.fixed_vectors
        expected = (count, system.backbone.config.width)
        if vectors.shape != expected:
            raise InputError(
                f"The memory has shape {list(vectors.shape)}, but this model reads {list(expected)}. "
                "Use a memory that it made."
            )
        if isinstance(options, str):
            raise InputError("options is one string. Give a list with a string for each option.")
        shown = options if system.shows_options else ()
        query = system.reader_query(_checked(question), shown, vectors, memory.text)
        adapter = system.adapters["policy"]
        if not options:
            limit = system.answer_tokens(labelled=False)
            (reply,) = system.model.greedy(adapter, [query], limit, "Answering")
            if len(system.tokenizer.encode(reply)) >= limit:
                _log.warning(
                    "The answer reached this run's reader.text_tokens, %d, and may be cut short.", limit
                )
            return reply.strip()
        replies = system.possible_replies(options)
        return options[int(system.model.mean_logprobs(adapter, [query], [replies], "Answering")[0].argmax())]

    @functools.cached_property
    def _owner(self) -> str:
        return owner_of(self._system)

    def _own(self, state: HistoryState) -> HistoryState:
        if not isinstance(state, HistoryState):
            raise InputError(f"after is a {type(state).__name__}. Give a state from read or load_state.")
        require_owner(state._owner, self._owner, "This state")
        return state


def _checked(question: str) -> str:
    if not isinstance(question, str) or not question.strip():
        raise InputError(f"The question is {question!r}. Give it as text that is not empty.")
    return question.strip()
