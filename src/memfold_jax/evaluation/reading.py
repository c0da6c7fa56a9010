"""Having the reader, the teacher or a reader of the whole history answer questions."""

import dataclasses
import itertools
from collections.abc import Callable, Sequence
from typing import NamedTuple, cast

import numpy as np
from jaxtyping import Float

from memfold_jax.backbone import Adapter, SamplingSettings
from memfold_jax.backbone.resuming import ResumingTokenizer
from memfold_jax.data.records import Example
from memfold_jax.errors import InputError
from memfold_jax.evaluation.answers import is_right, labelled_index, option_order
from memfold_jax.inference.language_model import Query
from memfold_jax.inference.prefix_tree import Forest, Place, cuts_by_history
from memfold_jax.inference.tree_reader import TreeReader
from memfold_jax.memory.prompts import option_label
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Request, format_history
from memfold_jax.memory.writers.direct import Unwritten
from memfold_jax.parts import System
from memfold_jax.runs.folder import example_key

# A number shuffles the options that are shown, and None keeps the data's order.
Trial = int | None
# From an example's number and the options as they are shown.
QueryMaker = Callable[[int, Sequence[str]], Query]


class Prediction(NamedTuple):
    answer: str  # A label always refers to the data's own order of options.
    correct: bool


class ReaderInput(NamedTuple):
    """What the reader has of one history."""

    memory: TextMemory
    vectors: Float[np.ndarray, "K D"]

    def query(self, system: System, question: str, options: Sequence[str]) -> Query:
        return system.reader.prompt(
            question, options, self.vectors, system.reader.shown_text(self.memory, question)
        )

    def blank(self) -> "Given":
        """Zero vectors, and no text."""
        quoted = isinstance(self.memory, Unwritten)
        empty = Unwritten(request=Request((), "")) if quoted else self.memory.with_lists((), (), ())
        return ReaderInput(empty, np.zeros_like(self.vectors))


def read_given(
    system: System,
    adapter: Adapter | None,
    examples: Sequence[Example],
    given: Callable[[Trial], Sequence[ReaderInput]],
    trials: Sequence[Trial] = (None,),
    *,
    label: str,
) -> list[list[Prediction]]:
    """For each trial, the reader's answers from what it is given of each example in that trial."""
    by_trial = {trial: given(trial) for trial in trials}
    if not system.reads_whole_history:

        def query(number: int, options: Sequence[str], trial: Trial) -> Query:
            return by_trial[trial][number].query(system, examples[number].question, options)

        return read_trials(system, adapter, examples, query, trials, label=label)
    marks = []
    for own, alike in itertools.groupby(trials, lambda trial: [each.memory for each in by_trial[trial]]):
        histories = [memory.request.history for memory in cast(list[Unwritten], own)]
        asked = [
            dataclasses.replace(each, history=history)
            for each, history in zip(examples, histories, strict=True)
        ]
        marks += read_full_text(system, adapter, asked, list(alike), label=label)
    return marks


def read_samples(
    system: System, examples: Sequence[Example], given: Sequence[ReaderInput], count: int
) -> list[list[Prediction]]:
    """For each example, that many answers, sampled as in the paper's ablations."""
    queries = [
        own.query(system, each.question, system.reader.shown_options(each))
        for own, each in zip(given, examples, strict=False)
    ]
    settings = SamplingSettings(max_tokens=_limit(system, examples), samples=count, temperature=1, top_p=0.98)
    names = [*map(example_key, examples)]
    replies = system.model.sampled(system.adapters["policy"], queries, settings, "Sampling answers", names)
    return [
        [_mark(system, reply, each, None) for reply in own]
        for own, each in zip(replies, examples, strict=True)
    ]


def read(
    system: System,
    adapter: Adapter | None,
    examples: Sequence[Example],
    make_query: QueryMaker,
    *,
    trial: Trial = None,
    label: str,
) -> list[Prediction]:
    """Marks one answer to each example."""
    queries = [make_query(number, _options(system, each, trial)) for number, each in enumerate(examples)]
    if system.recipe.evaluation.scoring == "likelihood":
        choices = [system.reader.possible_replies(example.options) for example in examples]
        scores = system.model.mean_logprobs(adapter, queries, choices, label)
        return [_mark_likeliest(system, *pair, trial) for pair in zip(scores, examples, strict=True)]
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
) -> list[list[Prediction]]:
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
) -> list[list[Prediction]]:
    """For each trial, the answers from the whole visible history as text. Each history is read once."""
    return _read_forest(system, adapter, examples, trials, *full_text_forest(system, examples, trials), label)


def full_text_forest(
    system: System, examples: Sequence[Example], trials: Sequence[Trial] = (None,)
) -> tuple[Forest, list[list[Place]]]:
    """The prompts of the full-text reader, and each example's place in each trial. All must fit."""
    forest, places = Forest(), [list[Place]() for _ in examples]
    for group, numbers in enumerate(cuts_by_history([example.history for example in examples])):
        tokenizer = ResumingTokenizer(system.tokenizer)
        for number in numbers:
            example, text = examples[number], format_history(examples[number].history)
            for trial in trials:
                options = _options(system, example, trial)
                turns = system.recipe.prompts.for_full_text(text, example.question, options)
                ids = np.concatenate(
                    [tokenizer.encode_chat(turns), np.array(system.reader.answer_lead(options), np.int32)]
                )
                places[number].append(forest.add(group, ids))
    room = system.backbone.config.window - _limit(system, examples)
    if overlong := [
        each for each, own in zip(examples, places, strict=True) if max(map(forest.positions, own)) > room
    ]:
        raise InputError(
            f"{len(overlong)} histories, first that of {overlong[0].id}, do not fit the backbone's window of "
            f"{system.backbone.config.window:,} tokens as text. Use a backbone with a longer window."
        )
    return forest, places


def _read_forest(
    system: System,
    adapter: Adapter | None,
    examples: Sequence[Example],
    trials: Sequence[Trial],
    forest: Forest,
    places: Sequence[Sequence[Place]],
    label: str,
) -> list[list[Prediction]]:
    reader = TreeReader(system.model, adapter)
    if system.recipe.evaluation.scoring == "likelihood":
        own_choices = [system.reader.possible_replies(example.options) for example in examples]
        # Examples with one prompt may differ in the options that are not shown.
        choices: dict[Place, list[str]] = {}
        for own, texts in zip(places, own_choices, strict=True):
            choices |= {at: [*dict.fromkeys([*choices.get(at, ()), *texts])] for at in own}
        scores = reader.mean_logprobs(forest, choices, label)

        def mark(number: int, at: Place, trial: Trial) -> Prediction:
            wanted = [choices[at].index(text) for text in own_choices[number]]
            return _mark_likeliest(system, scores[at][wanted], examples[number], trial)
    else:
        written = reader.greedy(forest, _limit(system, examples), label)

        def mark(number: int, at: Place, trial: Trial) -> Prediction:
            return _mark(system, written[at], examples[number], trial)

    return [
        [mark(number, by_trial[index], trial) for number, by_trial in enumerate(places)]
        for index, trial in enumerate(trials)
    ]


def _limit(system: System, examples: Sequence[Example]) -> int:
    return max(
        system.reader.answer_tokens(bool(system.reader.shown_options(example))) for example in examples
    )


def _order(system: System, example: Example, trial: Trial) -> list[int]:
    count = len(system.reader.shown_options(example))
    return list(range(count)) if trial is None else option_order(example.id, trial, count)


def _options(system: System, example: Example, trial: Trial) -> list[str]:
    return [example.options[index] for index in _order(system, example, trial)]


def _mark_likeliest(
    system: System, scores: Float[np.ndarray, " options"], example: Example, trial: Trial
) -> Prediction:
    """Judges by the option's index, and not by its words. An exact copy of the right option counts as it."""
    picked, options = int(scores.argmax()), example.options
    if system.reader.shows_options:
        return _mark(system, option_label(picked), example, trial)
    gold = example.answer if example.answer_index is None else options[example.answer_index]
    return Prediction(options[picked].strip(), options[picked] == gold)


def _mark(system: System, reply: str, example: Example, trial: Trial) -> Prediction:
    order = _order(system, example, trial)
    if not order:
        return Prediction(reply.strip(), is_right(reply, example))
    slot = labelled_index(reply)
    if slot is None or not 0 <= slot < len(order):
        return Prediction(reply.strip(), False)
    return Prediction(option_label(order[slot]), order[slot] == example.answer_index)
