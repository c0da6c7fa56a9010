"""Having the reader, the teacher or a reader of the whole history answer questions, and what that costs."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from memfold_jax._errors import InputError
from memfold_jax._system import System, requests_of
from memfold_jax.backbone import Adapter
from memfold_jax.backbone._resuming import ResumingTokenizer
from memfold_jax.data._records import Example
from memfold_jax.evaluation._answers import labelled_index, option_order, same_text
from memfold_jax.memory._inference import Query
from memfold_jax.memory._prompts import option_label
from memfold_jax.memory._schema import TextMemory
from memfold_jax.memory._tree_reader import TreeReader
from memfold_jax.memory._trees import Forest, Place, cuts_by_history
from memfold_jax.memory._writer import format_history

# A number shuffles the options that are shown, and None keeps the data's order.
Trial = int | None
# From an example's number and the options as they are shown.
QueryMaker = Callable[[int, Sequence[str]], Query]


class Marked(NamedTuple):
    answer: str  # A label always refers to the data's own order of options.
    correct: bool


def read(
    system: System,
    adapter: Adapter | None,
    examples: Sequence[Example],
    make_query: QueryMaker,
    *,
    trial: Trial = None,
    label: str,
) -> list[Marked]:
    """Marks one answer to each example."""
    queries = [make_query(number, _options(system, each, trial)) for number, each in enumerate(examples)]
    if system.recipe.evaluation.scoring == "likelihood":
        choices = [system.possible_replies(example.options) for example in examples]
        scores = system.model.mean_logprobs(adapter, queries, choices, label)
        replies = [texts[int(each.argmax())] for texts, each in zip(choices, scores, strict=True)]
    else:
        replies = system.model.greedy(adapter, queries, _limit(system, examples), label)
    return [_mark(system, *each, trial) for each in zip(replies, examples, strict=True)]


def read_trials(
    system: System,
    adapter: Adapter | None,
    examples: Sequence[Example],
    make_query: Callable[[int, Sequence[str], Trial], Query],
    trials: Sequence[Trial],
    *,
    label: str,
) -> list[list[Marked]]:
    """`read` for each trial. An example's trials share a prefix wherever they have the same memory."""
    if len(trials) == 1:
        (only,) = trials

        def query(number: int, options: Sequence[str]) -> Query:
            return make_query(number, options, only)

        return [read(system, adapter, examples, query, trial=only, label=label)]
    forest, places = Forest(), []
    for number, example in enumerate(examples):
        queries = [make_query(number, _options(system, example, trial), trial) for trial in trials]
        # Examples that are asked alike share too, as under the null memory.
        family = Query(queries[0].ids).name
        places.append([forest.add((family, Query((), each.soft).name), *each) for each in queries])
    return _read_forest(system, adapter, examples, trials, forest, places, label)


def read_full_text(
    system: System,
    adapter: Adapter | None,
    examples: Sequence[Example],
    trials: Sequence[Trial] = (None,),
    *,
    label: str,
) -> list[list[Marked]]:
    """For each trial, the answers from the whole visible history as text. Each history is read once."""
    forest, places = full_text_forest(system, examples, trials)
    if overlong := list(_overflowing(system, examples, forest, places)):
        raise InputError(
            f"{len(overlong)} histories, first that of {overlong[0].id}, do not fit the backbone's window of "
            f"{system.backbone.config.window:,} tokens as text. Use a backbone with a longer window."
        )
    return _read_forest(system, adapter, examples, trials, forest, places, label)


def full_text_overflows(
    system: System, examples: Sequence[Example], trials: Sequence[Trial] = (None,)
) -> int:
    return len(list(_overflowing(system, examples, *full_text_forest(system, examples, trials))))


def full_text_forest(
    system: System, examples: Sequence[Example], trials: Sequence[Trial] = (None,)
) -> tuple[Forest, list[list[Place]]]:
    """The prompts of the full-text reader, and each example's place in each trial."""
    forest, places = Forest(), [list[Place]() for _ in examples]
    for group, numbers in enumerate(cuts_by_history([example.history for example in examples])):
        tokenizer = ResumingTokenizer(system.tokenizer)
        for number in numbers:
            example, text = examples[number], format_history(examples[number].history)
            for trial in trials:
                options = _options(system, example, trial)
                turns = system.recipe.prompts.for_full_text(text, example.question, options)
                ids = np.concatenate(
                    [tokenizer.encode_chat(turns), np.array(system.answer_lead(options), np.int32)]
                )
                places[number].append(forest.add(group, ids))
    return forest, places


class Cost:
    """Make one before the memories are written. It counts what the model computes from then on."""

    def __init__(self, system: System) -> None:
        self._system, self._before = system, system.model.meter.copy()

    def per_question(
        self, examples: Sequence[Example], memories: Sequence[TextMemory], trials: Sequence[Sequence[Marked]]
    ) -> dict[str, float]:
        """Mean tokens, by the paper's formula, which shares nothing, and as computed. Neither has padding."""
        system, direct = self._system, self._system.recipe.writer.kind == "direct"
        computed, encode = system.model.meter - self._before, system.tokenizer.encode
        written = 0 if direct else sum(len(encode(each.to_json())) for each in memories[: len(examples)])
        read_tokens = _tokens_read(system, examples)
        totals = {
            "writer_input": 0 if direct else read_tokens,
            "writer_output": written,
            "encoder_input": read_tokens if direct else written,
            "reader_prompt": sum(
                system.reader_query(each.question, system.shown_options(each)).positions for each in examples
            ),
            "soft_vectors": system.recipe.compressor.vectors * len(examples),
            "answer": sum(len(encode(mark.answer)) + 1 for marks in trials for mark in marks) / len(trials),
        }
        totals = {"token_equivalent": sum(totals.values()), **totals}
        totals |= {f"computed_{part}": computed[part] for part in ("backbone", "encoder")}
        return {name: round(total / len(examples), 1) for name, total in totals.items()}


def _tokens_read(system: System, examples: Sequence[Example]) -> int:
    """If each question had its own read: the writer's prompts, or else the history and the question."""
    if system.recipe.writer.kind == "llm":
        forest, pieces = system.llm_writer().pieces(requests_of(examples))
        return sum(forest.positions(piece.place) for own in pieces for piece in own)
    total = 0
    for numbers in cuts_by_history([example.history for example in examples]):
        tokenizer = ResumingTokenizer(system.tokenizer)
        for example in (examples[number] for number in numbers):
            total += len(tokenizer.encode(f"{format_history(example.history)}\n{example.question}"))
    return total


def _read_forest(
    system: System,
    adapter: Adapter | None,
    examples: Sequence[Example],
    trials: Sequence[Trial],
    forest: Forest,
    places: Sequence[Sequence[Place]],
    label: str,
) -> list[list[Marked]]:
    reader = TreeReader(system.model, adapter)
    if system.recipe.evaluation.scoring == "likelihood":
        own_choices = [system.possible_replies(example.options) for example in examples]
        # Examples with one prompt may differ in the options that are not shown.
        choices: dict[Place, list[str]] = {}
        for own, texts in zip(places, own_choices, strict=True):
            choices |= {at: [*dict.fromkeys([*choices.get(at, ()), *texts])] for at in own}
        scores = reader.mean_logprobs(forest, choices, label)
        replies = [
            [max(texts, key=dict(zip(choices[at], scores[at], strict=True)).__getitem__) for at in own]
            for own, texts in zip(places, own_choices, strict=True)
        ]
    else:
        written = reader.greedy(forest, _limit(system, examples), label)
        replies = [[written[at] for at in own] for own in places]
    return [
        [_mark(system, own[index], example, trial) for own, example in zip(replies, examples, strict=True)]
        for index, trial in enumerate(trials)
    ]


def _overflowing(
    system: System, examples: Sequence[Example], forest: Forest, places: Sequence[Sequence[Place]]
) -> Iterator[Example]:
    room = system.backbone.config.window - _limit(system, examples)
    pairs = zip(examples, places, strict=True)
    return (example for example, own in pairs if max(map(forest.positions, own)) > room)


def _limit(system: System, examples: Sequence[Example]) -> int:
    return max(system.answer_tokens(bool(system.shown_options(example))) for example in examples)


def _order(system: System, example: Example, trial: Trial) -> list[int]:
    count = len(system.shown_options(example))
    return list(range(count)) if trial is None else option_order(example.id, trial, count)


def _options(system: System, example: Example, trial: Trial) -> list[str]:
    return [example.options[index] for index in _order(system, example, trial)]


def _mark(system: System, reply: str, example: Example, trial: Trial) -> Marked:
    order = _order(system, example, trial)
    if not order:
        return Marked(reply.strip(), same_text(reply, example.answer))
    slot = labelled_index(reply)
    if slot is None or not 0 <= slot < len(order):
        return Marked(reply.strip(), False)
    return Marked(option_label(order[slot]), order[slot] == example.answer_index)
