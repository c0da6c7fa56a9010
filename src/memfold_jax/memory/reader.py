"""The reader's side of the chat: its prompts, the form of its answer, and where the soft vectors stand."""

import sys
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from jaxtyping import Float
from pydantic import PositiveInt

from memfold_jax.backbone.inference.language_model import Query
from memfold_jax.backbone.inference.prefix_tree import Forest, Place, cuts_by_history
from memfold_jax.backbone.resuming import ResumingTokenizer
from memfold_jax.backbone.tokenizer import ChatTokenizer, Turn
from memfold_jax.data.dates import with_dated_lead
from memfold_jax.data.records import Example
from memfold_jax.memory.prompts import Prompts, option_label
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import format_history
from memfold_jax.memory.writers.retrieval import within_budget
from memfold_jax.runtime.cache import RecentCalls
from memfold_jax.settings import Settings

_ITEM_BYTES = 8 * 2**20


class ReaderSettings(Settings):
    """Sets up the reader.

    Attributes:
      reads: Whether the reader is given the memory as `vectors`, as `text`, or `both`.
      place: Whether the soft vectors stand `first`, before the whole chat, or in the user's turn before the
        `question`. With `question`, a date that heads the question is shown as the notes write dates.
      text_budget: The most tokens of a written memory that are shown as text, to the teacher too. BM25 picks
        whole items or, with `place=question`, the best lines are kept.
      answer: With `label`, the reader sees a question's options and names one, such as `(a)`. With `text`, it
        never sees them and writes the answer out.
      labels: How a label is read in a reply: by the benchmark's own rule, or as the authors do at that
        length.
      label_tokens: The most tokens in a reply that names a label.
      text_tokens: The most tokens in a reply that is written out.
    """

    reads: Literal["vectors", "text", "both"] = "vectors"
    place: Literal["first", "question"] = "first"
    text_budget: PositiveInt | None = None
    answer: Literal["label", "text"] = "label"
    labels: Literal["benchmark", "authors-32k", "authors-128k"] = "benchmark"
    label_tokens: PositiveInt = 5
    text_tokens: PositiveInt = 64


class SharedPrompts(NamedTuple):
    """Holds prompts that have long beginnings in common, and where each question's are, by trial."""

    forest: Forest
    places: list[list[Place]]


class Reader:
    """Builds prompts on the host, and holds no weights."""

    def __init__(self, settings: ReaderSettings, prompts: Prompts, tokenizer: ChatTokenizer) -> None:
        self.settings = settings
        self.prompts = prompts
        self.tokenizer = tokenizer
        # With the comma that follows it. Question-blind memories repeat their items for every question.
        self._item_tokens = RecentCalls(
            lambda item: len(tokenizer.encode(item)) + 1, _ITEM_BYTES, sys.getsizeof
        )

    def prompt(
        self,
        question: str,
        options: Sequence[str],
        soft: Float[np.ndarray, "K D"] | None = None,
        text: str = "",
    ) -> Query:
        """Returns the student's prompt. `text` is from `shown_text`."""
        if soft is None or self.settings.reads == "text":
            return self.prompt_for(0, question, options, text)
        return self.prompt_for(len(soft), question, options, text)._replace(soft=soft)

    def prompt_for(self, vectors: int, question: str, options: Sequence[str], text: str = "") -> Query:
        """Returns the student's prompt for that many soft vectors, which are yet to be computed."""
        if self.settings.reads == "text":
            return self._students_text_prompt(question, options, text)
        notes = text if self.settings.reads == "both" else None
        if self.settings.place == "first":
            return self._query(self.prompts.for_reader(question, options, notes), options)
        before, after = self._around_memory(question, options, notes)
        placeholders = [0] * vectors
        return Query([*before, *placeholders, *after, *self.answer_lead(options)], soft_start=len(before))

    def teacher_prompt(
        self, question: str, options: Sequence[str], memory: TextMemory, tokens: int | None = None
    ) -> Query:
        """Returns the prompt with the notes as text, cut to that many `tokens` if given."""
        if tokens is None:
            return self._text_prompt(question, options, self._notes(memory, question))
        text = self._cut(memory, tokens)
        if self.settings.place == "first":  # This teacher is used to JSON.
            text = memory.with_lists(tuple(text.splitlines()), (), ()).to_json()
        return self._text_prompt(question, options, text)

    def shown_text(self, memory: TextMemory, question: str) -> str:
        """Returns what the student is given as text, if anything."""
        return "" if self.settings.reads == "vectors" else self._students_text(memory, question)

    def shared_prompts(
        self,
        memories: Sequence[TextMemory],
        questions: Sequence[str],
        options: Sequence[Sequence[Sequence[str]]],
    ) -> SharedPrompts | None:
        """Returns the prompts of each question, one for each order of its options, if they share enough."""
        return None

    @property
    def shows_options(self) -> bool:
        """Says whether the reader sees the options and names a label. Otherwise it writes the answer out."""
        return self.settings.answer == "label"

    def shown_options(self, example: Example) -> tuple[str, ...]:
        return example.options if self.shows_options else ()

    def answer_tokens(self, labelled: bool) -> int:
        return self.settings.label_tokens if labelled else self.settings.text_tokens

    def answer_room(self, example: Example) -> int:
        """Returns the most tokens that the reader may write for this example."""
        return self.answer_tokens(bool(self.shown_options(example)))

    def gold_reply(self, example: Example) -> str:
        if self.shown_options(example):
            return option_label(example.answer_index or 0)
        return self.prompts.open_reply(example.answer)

    def gold_tokens(self, example: Example) -> list[int]:
        """Returns the right reply, with the token that ends it."""
        return self.tokenizer.encode_response(self.gold_reply(example))

    def can_answer(self, example: Example) -> bool:
        """Says whether the right reply fits the tokens that the reader may write."""
        return len(self.tokenizer.encode(self.gold_reply(example))) <= self.answer_room(example)

    def possible_replies(self, options: Sequence[str]) -> list[str]:
        """Returns how the reader would give each option as its answer."""
        if self.shows_options:
            return [option_label(index) for index in range(len(options))]
        return [self.prompts.open_reply(option) for option in options]

    def answer_lead(self, options: Sequence[str]) -> list[int]:
        return self.tokenizer.encode_lead("" if options else self.prompts.answer_lead.format())

    def _students_text(self, memory: TextMemory, question: str) -> str:
        return self._notes(memory, question)

    def _students_text_prompt(self, question: str, options: Sequence[str], text: str) -> Query:
        return self._text_prompt(question, options, text)

    def _notes(self, memory: TextMemory, question: str) -> str:
        budget = self.settings.text_budget
        if self.settings.place == "question":
            return self._cut(memory, budget) if budget else "".join(memory.lines())
        if budget:
            memory = within_budget(memory, question, budget, self._item_tokens)
        return memory.to_json()

    def _cut(self, memory: TextMemory, tokens: int) -> str:
        return self.tokenizer.decode(cut_notes(self.tokenizer, memory, tokens))

    def _text_prompt(self, question: str, options: Sequence[str], text: str) -> Query:
        if self.settings.place == "first":
            return self._query(self.prompts.for_teacher(question, options, text), options)
        # The text stands where the vectors would, so one adapter reads both.
        before, after = self._around_memory(question, options)
        return Query([*before, *self.tokenizer.encode(text), *after, *self.answer_lead(options)])

    def _around_memory(
        self, question: str, options: Sequence[str], notes: str | None = None
    ) -> tuple[list[int], list[int]]:
        """Returns the tokens on either side of the memory."""
        turns = self.prompts.for_reader(with_dated_lead(question), options, notes)
        return self.tokenizer.encode_around_request(turns)

    def _query(self, turns: Sequence[Turn], options: Sequence[str]) -> Query:
        return Query(self.tokenizer.encode_chat(turns) + self.answer_lead(options))


class HistoryReader(Reader):
    """Reads memories that quote messages. As text, it is shown those messages and not notes."""

    def _students_text(self, memory: TextMemory, question: str) -> str:
        return format_history(memory.quoted_request().history)

    def _students_text_prompt(self, question: str, options: Sequence[str], text: str) -> Query:
        return self._query(self.prompts.for_full_text(text, question, options), options)


class FullTextReader(HistoryReader):
    """Reads whole histories as text, each once for all its questions."""

    def shared_prompts(
        self,
        memories: Sequence[TextMemory],
        questions: Sequence[str],
        options: Sequence[Sequence[Sequence[str]]],
    ) -> SharedPrompts:
        histories = [memory.quoted_request().history for memory in memories]
        shared = SharedPrompts(Forest(), [[] for _ in memories])
        for group, numbers in enumerate(cuts_by_history(histories)):
            tokenizer = ResumingTokenizer(self.tokenizer)
            for number in numbers:
                text = format_history(histories[number])
                for shown in options[number]:
                    turns = self.prompts.for_full_text(text, questions[number], shown)
                    lead = np.array(self.answer_lead(shown), np.int32)
                    ids = np.concatenate([tokenizer.encode_chat(turns), lead])
                    shared.places[number].append(shared.forest.add(group, ids))
        return shared


def cut_notes(tokenizer: ChatTokenizer, memory: TextMemory, budget: int) -> list[int]:
    """Returns the tokens of the best lines, in their order. The first line that does not fit is cut short."""
    lines = [tokenizer.encode(line) for line in memory.lines()]
    for number in np.argsort(-np.array(memory.relevance()), kind="stable"):
        line = lines[number]
        if len(line) > budget:
            lines[number] = line[: budget - 1] + line[-1:] if budget > 1 else []  # With its line break.
        budget -= len(lines[number])
    return [token for line in lines for token in line]
