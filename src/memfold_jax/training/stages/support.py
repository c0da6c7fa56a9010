"""Which examples can teach the reader to read. An answer that the notes lack teaches it to guess."""

import functools
import logging
from collections.abc import Sequence

from memfold_jax.data.records import Example, History
from memfold_jax.errors import InputError
from memfold_jax.memory.keywords import keyword_stems
from memfold_jax.memory.reader import Reader
from memfold_jax.memory.schema import TextMemory
from memfold_jax.recipes.stage_settings import AnsweringStage
from memfold_jax.text.answers import only_declines

_log = logging.getLogger(__name__)


def teachable(
    reader: Reader,
    examples: Sequence[Example],
    memories: Sequence[TextMemory],
    settings: AnsweringStage,
    stage: str,
) -> list[int]:
    """Returns the numbers of the examples that meet `min_support` and `max_answer_tokens`."""
    numbers = list(range(len(examples)))
    if longest := settings.max_answer_tokens:
        numbers = [
            n for n in numbers if len(reader.tokenizer.encode(reader.gold_reply(examples[n]))) <= longest
        ]
    if settings.min_support:
        numbers = [n for n in numbers if support(examples[n], memories[n]) >= settings.min_support]
    if not numbers:
        raise InputError(
            f"No training example is left for the stage {stage}. Lower stages.{stage}.min_support, or raise "
            f"stages.{stage}.max_answer_tokens."
        )
    if len(numbers) < len(examples):
        _log.info(
            "The %s learns from %d of %d examples. The other answers are too long, or not noted.",
            stage,
            len(numbers),
            len(examples),
        )
    return numbers


def support(example: Example, memory: TextMemory) -> float:
    """Returns the share of the answer's keywords in the history that the notes have too.

    It is 1 for an answer that needs no memory: one that declines, or has no word of the history.
    """
    needed = keyword_stems(example.answer) & _history_stems(example.history)
    if not needed or only_declines(example.answer):
        return 1.0
    return len(needed & keyword_stems(" ".join(memory.statements()))) / len(needed)


@functools.lru_cache(maxsize=1)  # The questions on a history come together.
def _history_stems(history: History) -> set[str]:
    return keyword_stems(" ".join(message.full_text for message in history))
