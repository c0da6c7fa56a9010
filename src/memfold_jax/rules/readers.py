"""Answers from a written memory, by a run's reader from its vectors or by a rule of thumb from its words."""

import functools
import math
from collections.abc import Sequence

from memfold_jax.data.records import Example
from memfold_jax.evaluation.answers import is_right, labelled_index
from memfold_jax.evaluation.measures import Reply
from memfold_jax.evaluation.reading import ReaderInput, read_given
from memfold_jax.memory.keywords import keywords
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Request, questions_of
from memfold_jax.method import Params
from memfold_jax.recipes.parts import Parts
from memfold_jax.rules.notes import notes_of
from memfold_jax.runtime.cache import Cache, digest


class Reader:
    name: str

    def bind(self, params: Params, cache: Cache) -> None:
        """Reads with these weights from now on, if it uses any."""

    def __call__(self, examples: Sequence[Example], memories: Sequence[TextMemory]) -> list[Reply]:
        raise NotImplementedError


class WordReader(Reader):
    """Picks the option that an item supports best, or else quotes the closest item. It needs no model."""

    name = "words"

    def __call__(self, examples: Sequence[Example], memories: Sequence[TextMemory]) -> list[Reply]:
        return [*map(self._reply, examples, memories)]

    def _reply(self, example: Example, memory: TextMemory) -> Reply:
        asked, items = _words(example.question), memory.items()
        if not example.options:
            best = max(reversed(items), key=lambda item: len(asked & _words(item)), default="")
            return Reply(example, best, is_right(best, example))
        weighted = [(1 + len(asked & words), words) for words in map(_words, items)]

        def support(index: int) -> tuple[float, str]:
            option_words = _words(example.options[index]) - asked
            best = max((weight * len(option_words & words) for weight, words in weighted), default=0)
            return best / math.sqrt(len(option_words) or 1), _lot(example.id, index)

        index = max(range(len(example.options)), key=support)
        return Reply(example, example.options[index], index == example.answer_index)


class SoftReader(Reader):
    name = "vectors"

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._params: Params

    def bind(self, params: Params, cache: Cache) -> None:
        self._parts, self._params = self._parts.with_cache(cache), params

    def __call__(self, examples: Sequence[Example], memories: Sequence[TextMemory]) -> list[Reply]:
        parts, params = self._parts, self._params
        as_requests = (
            Request(notes_of(example.history).as_history(memory.items()), example.question)
            for example, memory in zip(examples, memories, strict=True)
        )
        memories = parts.writer.in_own_form(memories, as_requests)
        given = [*map(ReaderInput, memories, parts.fold(params, memories, questions_of(examples)))]
        (marks,) = read_given(parts, params.policy, examples, lambda trial: given, label="Answering")
        replies = []
        for example, (answer, correct, _) in zip(examples, marks, strict=True):
            options: dict[int | None, str] = dict(enumerate(parts.reader.shown_options(example)))
            replies.append(Reply(example, options.get(labelled_index(answer), answer), correct))
        return replies


@functools.lru_cache(maxsize=2**16)
def _words(text: str) -> frozenset[str]:
    return frozenset(keywords(text))


_lot = functools.lru_cache(maxsize=2**16)(digest)  # Settles ties, the same way each time.
