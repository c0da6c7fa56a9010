"""A writer that needs no training: it fills a budget of tokens with quotes, their speakers and dates."""

import functools
import itertools
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from jaxtyping import Float
from pydantic import Field, PositiveFloat

from memfold_jax.backbone.tokenizer import ChatTokenizer
from memfold_jax.data.dates import format_date, mentions_time, with_resolved_dates
from memfold_jax.data.records import History, Message
from memfold_jax.memory.keywords import keyword_stems
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Precomputed, Request, within_budget
from memfold_jax.memory.writers.blocks import Block, block_keys, blocks_of, vectors_beyond
from memfold_jax.memory.writers.exchanges import replies_to, with_context
from memfold_jax.memory.writers.index import best_first, sentences_of
from memfold_jax.memory.writers.quoting import QuotingWriter
from memfold_jax.memory.writers.ranking import SentenceRanker
from memfold_jax.runtime.progress import progress
from memfold_jax.settings import Settings
from memfold_jax.text.embeddings import DEFAULT_EMBEDDER, Embedder
from memfold_jax.text.sentences import is_question

_DECIMALS = 3  # Rounding noise depends on what else was embedded, and should not settle a tie.
_MISSES = 8  # After this many sentences that no longer fit, the budget counts as full.
_SORTED_AT_FIRST = 64
_NEAR = 80  # Characters.
GAP = "..."  # Stands for what is left out.


class NotesSettings(Settings):
    """Sets up the writer `notes`.

    Attributes:
      tokens: The budget, in the backbone's tokens. A best sentence that exceeds it is cut around the
        question's words.
      margin: Leaves out a sentence whose log-odds are this far below the best one's, even if it fits.
      order: `time` lists the lines as they were said. `relevance` puts the best first, which hides what
        changed in a chat with no dates.
      embedder: The hub name or folder of a mean-pooled BERT. With none, sentences are ranked by their words.
    """

    tokens: int = Field(512, ge=32)
    margin: PositiveFloat | None = None
    order: Literal["time", "relevance"] = "time"
    embedder: str | None = DEFAULT_EMBEDDER


@dataclass(frozen=True, slots=True, kw_only=True)
class Notes(TextMemory):
    """Holds notes in which each item of evidence quotes one turn of the history."""

    log_odds: tuple[float, ...]  # That each line answers the question, against the best line.
    turns: tuple[int, ...]  # The position in the history of the message that each line quotes.

    def relevance(self) -> tuple[float, ...]:
        return self.log_odds

    def quoted_turns(self) -> tuple[int, ...]:
        return self.turns


class _Chosen(NamedTuple):
    sentences: Collection[int]
    lines: dict[int, str]  # By turn.
    scores: dict[int, float]  # By turn.


class NotesWriter(QuotingWriter[SentenceRanker]):
    """Quotes the sentences that the ranker finds likeliest to answer, in one line for each turn."""

    def __init__(self, settings: NotesSettings, tokenizer: ChatTokenizer) -> None:
        self.settings: NotesSettings = settings
        self._tokenizer = tokenizer

    @property
    def embedder(self) -> Embedder | None:
        return None if self.settings.embedder is None else _embedder(self.settings.embedder)

    def index(self, history: History) -> SentenceRanker:
        return SentenceRanker(history, self.embedder)

    def texts_to_embed(self, index: SentenceRanker, question: str) -> list[str]:
        return index.texts_to_embed(question) if len(index) else []

    def sentences(self, history: History) -> list[str]:
        return [
            text for message in history if _is_embedded(message) for text in sentences_of(message.content)
        ]

    def precompute(self, history: History, known: Precomputed, budget: int) -> tuple[Precomputed, int]:
        """Returns the whole index, so that a question on a large export need not read it again."""
        found = list(blocks_of(history, known))
        if self.embedder is not None:
            self.embedder.vectors.update(vectors_beyond([key for key, _, _ in found], known))
        blocks = {
            key: block if len(block.embedded) else self._with_vectors(block, messages, known)
            for key, messages, block in progress(found, label="Embedding blocks of messages")
        }
        sizes = {key: sum(array.nbytes for array in block) for key, block in blocks.items()}
        kept = within_budget(budget, blocks, sizes.__getitem__)
        arrays = {name: array for key in kept for name, array in blocks[key].arrays(key).items()}
        return arrays, sum(sizes.values())

    def write_from(self, known: Precomputed, requests: Sequence[Request]) -> list[TextMemory]:
        if not block_keys(known):
            return super().write_from(known, requests)
        return self._written(requests, lambda history: SentenceRanker(history, self.embedder, known))

    def _with_vectors(self, block: Block, messages: History, known: Precomputed) -> Block:
        if self.embedder is None:
            return block
        texts = self._restore_vectors(messages, known)
        numbers = np.flatnonzero(np.repeat([*map(_is_embedded, messages)], block.counts))
        return block._replace(embedded=numbers, vectors=self.embedder.embed(texts))

    def in_own_form(self, memories: Sequence[TextMemory], as_requests: Iterable[Request]) -> list[TextMemory]:
        """Chooses dated lines for each question from what the memory kept."""
        return self.write(list(as_requests))

    def longest_memory(self, max_tokens: int) -> int:
        return self.settings.tokens

    def select(self, index: SentenceRanker, question: str) -> Notes:
        """Quotes the whole history if it fits, and otherwise its best sentences."""
        if not len(index):
            return Notes(log_odds=(), turns=())
        scores = index.scores(question).round(_DECIMALS)
        chosen = self._whole(index, scores) or self._best(index, scores, question)
        turns = sorted(chosen.lines)
        if self.settings.order == "relevance":
            exchanges = _exchanges(index, chosen.sentences)
            exchanges.sort(
                key=lambda turns: (max(chosen.scores[turn] for turn in turns), turns), reverse=True
            )
            turns = [turn for exchange in exchanges for turn in exchange]
        best = max(chosen.scores.values(), default=0.0)
        log_odds = tuple(chosen.scores[turn] - best for turn in turns)
        return Notes(tuple(chosen.lines[turn] for turn in turns), log_odds=log_odds, turns=tuple(turns))

    def _whole(self, index: SentenceRanker, scores: Float[np.ndarray, " sentences"]) -> _Chosen | None:
        if self.settings.margin is not None:
            return None
        # Counting sentences first refuses a long history after its first few.
        sizes = itertools.accumulate(len(self._tokenizer.encode(text)) for text in index.texts)
        if any(size > 2 * self.settings.tokens for size in sizes):
            return None
        sentences = range(len(index))
        lines = self._lines(index, sentences)
        if sum(map(self._size, lines.values())) > self.settings.tokens:
            return None
        return _Chosen(sentences, lines, {turn: float(scores[index.turns == turn].max()) for turn in lines})

    def _best(self, index: SentenceRanker, scores: Float[np.ndarray, " sentences"], question: str) -> _Chosen:
        """Takes the sentences by their scores, each with its context, for as long as they fit."""
        size = functools.cache(self._size)
        sentences: set[int] = set()
        lines: dict[int, str] = {}
        line_scores: dict[int, float] = {}
        misses = 0
        floor = -np.inf
        for numbers, score in _candidates(index, scores, question):
            floor = max(floor, score - (self.settings.margin or np.inf))
            if score < floor or misses == _MISSES:
                break
            longer = self._lines(index, sentences.union(numbers))
            fits = sum(map(size, longer.values())) <= self.settings.tokens
            if lines and not fits:
                misses += 1
                continue
            sentences.update(numbers)
            lines = longer if fits else self._excerpts(index, numbers, question)
            for turn in lines:
                line_scores.setdefault(turn, score)
            if not fits:  # The best sentence is always quoted, and here it fills the budget.
                break
        return _Chosen(sentences, lines, line_scores)

    def _lines(self, index: SentenceRanker, numbers: Collection[int]) -> dict[int, str]:
        quotes = _quotes(index, numbers, in_order=self.settings.order == "time")
        return {turn: f"{quote.label}: {quote.text}" for turn, quote in quotes.items()}

    def _excerpts(self, index: SentenceRanker, numbers: Sequence[int], question: str) -> dict[int, str]:
        """Returns lines that fit the budget together. The longer is cut, around the question's words."""
        quotes = _quotes(index, numbers, in_order=True)
        lines = {}
        room = self.settings.tokens
        for done, turn in enumerate(sorted(quotes, key=lambda turn: len(quotes[turn].text))):
            share = room // (len(quotes) - done)
            lines[turn] = self._excerpt(quotes[turn], question, share)
            room -= self._size(lines[turn])
        return lines

    def _excerpt(self, quote: "_Quote", question: str, tokens: int) -> str:
        centre = _best_match(quote.text, question)
        length = len(quote.text)
        while length > 0:
            # More follows the match than precedes it, since a value tends to come after its name.
            start = max(0, min(centre - length // 3, len(quote.text) - length))
            before = f"{GAP} " if start else ""
            after = GAP if start + length < len(quote.text) else ""
            line = f"{quote.label}: {before}{quote.text[start : start + length].strip()}{after}"
            if self._size(line) <= tokens:
                return line
            length = length * 9 // 10
        return GAP

    def _size(self, line: str) -> int:
        return len(self._tokenizer.encode(f"{line}\n"))


# Several runs in one process, as in a sweep, then embed a history once.
_embedder = functools.lru_cache(maxsize=1)(Embedder)


def _is_embedded(message: Message) -> bool:
    """Says whether every question needs its sentences' vectors. Of an assistant's, each needs only a few."""
    return (message.speaker or message.role.capitalize()) != "Assistant"


class _Quote(NamedTuple):
    label: str  # The speaker, and any date.
    text: str


def _candidates(
    ranker: SentenceRanker, scores: Float[np.ndarray, " sentences"], question: str
) -> Iterator[tuple[list[int], float]]:
    """Yields sentences with their context, and their scores. Of two that tie, the later comes first.

    The question itself never comes. A sentence that stands alone and is repeated comes once, where it was
    last said, unless it tells of a time and the day is another.
    """
    done = set(ranker.echoes(question))
    for number in best_first(scores, _SORTED_AT_FIRST):
        if number in done:
            continue
        context = with_context(ranker, number)
        if len(context) > 1:
            yield context, float(scores[number])
            continue
        sentence = ranker[number]
        repeats = [other for other in ranker.repeats(number) if with_context(ranker, other) == [other]]
        if mentions_time(sentence.text):
            repeats = [other for other in repeats if ranker[other].day == sentence.day]
        if repeats[-1] not in done:
            yield [repeats[-1]], float(scores[number])
        done.update(repeats)


def _quotes(index: SentenceRanker, numbers: Collection[int], *, in_order: bool) -> dict[int, _Quote]:
    """Joins the sentences of each turn, and marks what is left out before, between and after them."""
    by_turn = itertools.groupby(sorted(numbers), lambda number: index[number].turn)
    said_in = {turn: list(said) for turn, said in by_turn}
    # Lines that are listed by relevance keep their neighbours only within an exchange.
    parted = set() if in_order else {exchange[-1] for exchange in _exchanges(index, numbers)}
    quotes = {}
    for turn, said in said_in.items():
        first = index[said[0]]
        begins_turn = said[0] == 0 or index[said[0] - 1].turn != turn
        text = first.text if begins_turn else f"{GAP} {first.text}"
        for previous, number in itertools.pairwise(said):
            text += f" {index[number].text}" if number == previous + 1 else f" {GAP} {index[number].text}"
        following = said[-1] + 1
        skips = following < len(index) and following not in numbers
        # After the last line there is nothing that a whole statement could be wrongly joined to.
        ends_notes = skips and turn == max(said_in) and index[following].turn != turn
        if (skips and not ends_notes) or ((skips or turn in parted) and is_question(text)):
            text += f" {GAP}"
        if first.day is None:
            quotes[turn] = _Quote(first.speaker, text)
        else:
            label = f"{first.speaker} ({format_date(first.day)})"
            quotes[turn] = _Quote(label, _with_resolved_dates(text, first.day))
    return quotes


def _exchanges(index: SentenceRanker, numbers: Collection[int]) -> list[list[int]]:
    """Groups the quoted turns, in order, so that a question stays with the start of its reply."""
    exchanges: list[list[int]] = []
    previous = None
    for number in sorted(numbers):
        turn = index[number].turn
        if previous is not None and _is_reply(index, previous, number):
            exchanges[-1].append(turn)
        elif previous is None or turn != index[previous].turn:
            exchanges.append([turn])
        previous = number
    return exchanges


def _is_reply(index: SentenceRanker, earlier: int, later: int) -> bool:
    """Says whether the later sentence begins the reply to the earlier one's turn, and belongs with it."""
    turn = index[earlier].turn
    if index[later].turn != turn + 1 or index[later - 1].turn != turn or not replies_to(index, turn):
        return False
    follows_question = earlier == later - 1 and is_question(index[earlier].text)
    return follows_question or with_context(index, later)[0] < later


def _best_match(text: str, question: str) -> int:
    """Returns where in the text the question's words stand closest together, or 0 if it has none."""
    asked = keyword_stems(question)
    words = re.finditer(r"\w{1,24}", text)
    matches = [(word.start(), found) for word in words if (found := asked & keyword_stems(word[0]))]

    def distinct_from(first: int) -> int:
        nearby = matches[first : first + len(asked)]
        return len(set().union(*(found for start, found in nearby if start - matches[first][0] < _NEAR)))

    return matches[max(range(len(matches)), key=distinct_from)][0] if matches else 0


# A line is made again for each sentence that is tried beside it.
_with_resolved_dates = functools.lru_cache(maxsize=1024)(with_resolved_dates)
