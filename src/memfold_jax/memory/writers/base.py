"""The interface of every writer, and what one is given."""

import itertools
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from memfold_jax.data.records import Example, History
from memfold_jax.memory.schema import TextMemory
from memfold_jax.runtime.cache import Cache

if TYPE_CHECKING:
    from memfold_jax.method import Params

Precomputed = Mapping[str, np.ndarray]


class Request(NamedTuple):
    """Holds all that a writer may see. Options and answers are left out, so they cannot reach a memory."""

    history: History
    question: str
    user: str = ""  # For a writer that treats people differently.


class Writer:
    """Notes what a history says about a question. Only `write` is required."""

    def write(self, requests: Sequence[Request]) -> list[TextMemory]:
        """Returns one memory for each request, in order."""
        raise NotImplementedError

    def bound(self, params: "Params", cache: Cache) -> "Writer":
        """Returns the writer that uses these weights and this cache."""
        return self

    def state(self) -> str | None:
        """Returns what it has learned beside the weights. That is saved in each checkpoint."""
        return None

    def restore(self, state: str) -> None:
        """Takes what `state` gave."""

    def files(self) -> dict[str, str]:
        """Returns texts for people, by name, to put in the run's folder once it is trained."""
        return {}

    def precompute(self, history: History, known: Precomputed, budget: int) -> tuple[Precomputed, int]:
        """Returns the arrays that serve any question, up to `budget` bytes, and the bytes of them all."""
        return {}, 0

    def write_from(self, known: Precomputed, requests: Sequence[Request]) -> list[TextMemory]:
        """Writes for requests that are all on the history which `known` was computed from."""
        return self.write(requests)


def within_budget(budget: int, keys: Iterable[str], size: Callable[[str], int]) -> list[str]:
    """Returns the leading keys whose sizes add up to no more than the budget."""
    listed = list(keys)
    totals = itertools.accumulate(map(size, listed))
    return [key for key, total in zip(listed, totals, strict=True) if total <= budget]


def requests_of(examples: Sequence[Example]) -> list[Request]:
    return [Request(example.history, example.question, example.user) for example in examples]


def questions_of(examples: Sequence[Example | Request]) -> list[str]:
    return [example.question for example in examples]


def format_history(history: History) -> str:
    return "\n".join(f"{message.role.upper()}: {message.content}" for message in history)
