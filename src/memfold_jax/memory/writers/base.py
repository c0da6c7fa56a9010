"""What every writer is given, and what it gives back."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from memfold_jax.data.records import History
from memfold_jax.memory.schema import TextMemory


class Request(NamedTuple):
    """All that a writer may see. Options and answers are left out, so that they cannot reach a memory."""

    history: History
    question: str
    user: str = ""  # For a writer that treats people differently.


class Writer(Protocol):
    def write(self, requests: Sequence[Request]) -> list[TextMemory]:
        """One memory for each request, in order."""
        ...


def format_history(history: History) -> str:
    return "\n".join(f"{message.role.upper()}: {message.content}" for message in history)
