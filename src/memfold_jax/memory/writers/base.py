"""The interface of every writer, and what one is given."""

import itertools
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import numpy as np

from memfold_jax.backbone.inference.prefix_tree import cuts_by_history
from memfold_jax.backbone.resuming import ResumingTokenizer
from memfold_jax.backbone.tokenizer import ChatTokenizer
from memfold_jax.data.dates import format_date
from memfold_jax.data.records import Example, History
from memfold_jax.memory.schema import TextMemory
from memfold_jax.runtime.cache import Cache

if TYPE_CHECKING:
    from memfold_jax.method import Params

Precomputed = Mapping[str, np.ndarray]
Memories = TypeVar("Memories")


class Request(NamedTuple):
    """Holds all that a writer may see. Options and answers are left out, so they cannot reach a memory.

    Attributes:
      history: The messages before the question.
      question: What is asked now.
      user: Who asks, for a writer that treats people differently.
    """

    history: History
    question: str
    user: str = ""


class Writer:
    """Notes what a history says about a question. Only `write` is required.

    No other code asks what sort of writer it has. Whatever differs between writers is a method here.
    """

    def write(self, requests: Sequence[Request]) -> list[TextMemory]:
        """Writes memories.

        Args:
          requests: Histories, each with a question.

        Returns:
          One memory for each request, in order.
        """
        raise NotImplementedError

    def bound(self, params: "Params", cache: Cache) -> "Writer":
        """Lets a writer use the model.

        Args:
          params: The weights as they are now.
          cache: Keeps what is slow to write.

        Returns:
          The writer that uses them.
        """
        return self

    def empty_memory(self) -> TextMemory:
        """Returns a memory in its form that says nothing."""
        return TextMemory()

    # What it learns beside the weights.

    def state(self) -> str | None:
        """Returns what it has learned. That is saved in each checkpoint."""
        return None

    def restore(self, state: str) -> None:
        """Takes what `state` gave."""

    def files(self) -> dict[str, str]:
        """Returns texts for people, by name, to put in the run's folder once it is trained."""
        return {}

    def stage(self, name: str, data: Any, settings: Any) -> Any:
        """Returns its own `Stage` for `writer` or `writer_policy`, or None to take the built-in one."""
        return None

    # Reading a history ahead of its questions.

    def precompute(self, history: History, known: Precomputed, budget: int) -> tuple[Precomputed, int]:
        """Computes the arrays that serve any question.

        Args:
          history: All the messages so far.
          known: The arrays of an earlier part of them.
          budget: The most bytes to return.

        Returns:
          The arrays that fit the budget, and the bytes of them all.
        """
        return {}, 0

    def write_from(self, known: Precomputed, requests: Sequence[Request]) -> list[TextMemory]:
        """Writes with the help of precomputed arrays.

        Args:
          known: What `precompute` gave.
          requests: Questions on the history that it was given.

        Returns:
          What `write` would.
        """
        return self.write(requests)

    def precomputed_with(self, params: "Params") -> str | int | None:
        """Names what those arrays depend on, beside the backbone."""
        return None

    def cache_beside_state(self, cache: Cache) -> Cache:
        """Returns the cache to use with those arrays. If it has any, nothing else may outlive a call."""
        return cache

    # What the stages learn from. Each is given its two choices unmade, since either may be slow.

    def first_memories(self, written: Callable[[], Memories], targets: Callable[[], Memories]) -> Memories:
        """Returns what the compressor learns on before the writer can be relied on."""
        return targets()

    def teacher_notes(self, written: Callable[[], Memories], targets: Callable[[], Memories]) -> Memories:
        """Returns what a teacher reads as text."""
        return written()

    # What studies need of it.

    def write_everything(self, requests: Sequence[Request]) -> list[TextMemory]:
        """Returns memories that hold every message, so that only the compressor can lose any."""
        return [TextMemory(tuple(message.full_text for message in request.history)) for request in requests]

    def require_plain_notes(self, user: str) -> None:
        """Raises an `InputError`, naming that user, unless its reader can take any `TextMemory`."""

    def in_own_form(
        self, memories: Sequence[TextMemory], as_requests: Iterable[Request]
    ) -> Sequence[TextMemory]:
        """Returns other writers' memories as its reader knows them. `as_requests` has each as a history."""
        return memories

    def tokens_read(self, tokenizer: ChatTokenizer, requests: Sequence[Request]) -> int:
        """Counts its input, as if no read were shared."""
        return history_tokens(tokenizer, requests)

    def tokens_written(self, tokenizer: ChatTokenizer, memories: Sequence[TextMemory]) -> int:
        return self.tokens_passed_on(tokenizer, memories)

    def tokens_passed_on(self, tokenizer: ChatTokenizer, memories: Sequence[TextMemory]) -> int:
        """Counts what the encoder is given."""
        return sum(len(tokenizer.encode(memory.to_json())) for memory in memories)

    def longest_memory(self, max_tokens: int) -> int:
        """Returns the most tokens of a memory, given the recipe's `writer.max_tokens`."""
        return max_tokens

    def planned(self, longest: "Writer") -> "Writer":
        """Returns its stand-in for `memfold plan`, given one that makes memories of the largest size."""
        return longest


def history_tokens(tokenizer: ChatTokenizer, requests: Sequence[Request]) -> int:
    """Counts the tokens of each history with its question. A history is tokenised once for all its cuts."""
    total = 0
    for numbers in cuts_by_history([request.history for request in requests]):
        resuming = ResumingTokenizer(tokenizer)
        for number in numbers:
            request = requests[number]
            total += len(resuming.encode(f"{format_history(request.history)}\n{request.question}"))
    return total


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
    """Writes a history out. A message that begins a day, and has no heading of its own, gets its date."""
    lines = []
    previous_day = None
    for message in history:
        day = message.time.date() if message.time else None
        heading = f"[{format_date(day)}]\n" if day and day != previous_day and message.heading is None else ""
        lines.append(f"{message.role.upper()}: {heading}{message.full_text}")
        previous_day = day
    return "\n".join(lines)
