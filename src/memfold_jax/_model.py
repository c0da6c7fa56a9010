"""The front door: load a run, remember a history, answer a question."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from jaxtyping import Float

from memfold_jax._errors import InputError
from memfold_jax._system import System
from memfold_jax.data import Message, read_history
from memfold_jax.memory import Request

_log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Memory:
    """What was noted for one question: as JSON text, and folded into the K vectors that the reader sees."""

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

    def remember(self, history: str | Path | Sequence[Message | Mapping[str, Any]], question: str) -> Memory:
        """Notes what the history (a file, or messages) says that bears on the question."""
        (written,) = self._system.write([Request(read_history(history), _checked(question))])
        (vectors,) = self._system.fold([written])
        return Memory(written.to_json(), vectors.astype(np.float32))

    def answer(self, question: str, memory: Memory, *, options: Sequence[str] = ()) -> str:
        """The reader's greedy answer from the soft vectors alone. With `options` it is one of them.

        A reader trained on labels is shown the options; any other ranks them by likelihood.
        """
        system, vectors = self._system, np.asarray(memory.vectors, np.float32)
        expected = (system.recipe.compressor.vectors, system.backbone.config.width)
        if vectors.shape != expected:
            raise InputError(
                f"The memory has shape {list(vectors.shape)}, but this model reads {list(expected)}. "
                "Use a memory that it made."
            )
        if isinstance(options, str):
            raise InputError("options is one string. Give a list with a string for each option.")
        shown = options if system.recipe.reader.answer == "label" else ()
        query, adapter = system.reader_query(_checked(question), shown, vectors), system.adapters["policy"]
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


def _checked(question: str) -> str:
    if not isinstance(question, str) or not question.strip():
        raise InputError(f"The question is {question!r}. Give it as text that is not empty.")
    return question.strip()
