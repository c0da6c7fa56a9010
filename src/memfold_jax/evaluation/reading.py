"""Having the reader, the teacher or a reader of the whole history answer questions."""

import itertools
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from jaxtyping import Float

from memfold_jax.backbone import Adapter, SamplingSettings
from memfold_jax.backbone.inference.language_model import Query
from memfold_jax.backbone.inference.prefix_tree import Forest, Place
from memfold_jax.backbone.inference.tree_reader import TreeReader
from memfold_jax.data.records import Example
from memfold_jax.errors import InputError
from memfold_jax.evaluation.answers import is_right, labelled_index, option_order
from memfold_jax.memory.prompts import option_label
from memfold_jax.memory.reader import Reader, SharedPrompts
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import questions_of
from memfold_jax.method import Params
from memfold_jax.recipes.parts import Parts
from memfold_jax.runs.folder import example_key

# A number shuffles the options that are shown, and None keeps the data's order.
Trial = int | None
# From an example's number and the options as they are shown.
QueryMaker = Callable[[int, Sequence[str]], Query]


class Prediction(NamedTuple):
    answer: str  # A label always refers to the data's own order of options.
    correct: bool
    totals: tuple[float, ...] = ()  # Under `gain`, the log-likelihood of each option as it is shown.


class ReaderInput(NamedTuple):
    """Holds what the reader has of one history."""

    memory: TextMemory
    vectors: Float[np.ndarray, "K D"]

    def query(self, parts: Parts, question: str, options: Sequence[str]) -> Query:
        text = parts.reader.shown_text(self.memory, question)
        return parts.reader.prompt(question, options, self.vectors, text)

    def blank(self) -> "ReaderInput":
        """Returns the input of the null control: zero vectors, and no text."""
        return ReaderInput(self.memory.emptied(), np.zeros(self.vectors.shape, self.vectors.dtype))

    def absent(self, parts: Parts) -> "ReaderInput":
        """Returns no memory at all, but for any zero vectors that the reader cannot do without."""
        blank = self.blank()
        return blank._replace(vectors=blank.vectors[: parts.compressor.fewest_vectors])


def read_given(
    parts: Parts,
    adapter: Adapter | None,
    examples: Sequence[Example],
    given: Callable[[Trial], Sequence[ReaderInput]],
    trials: Sequence[Trial] = (None,),
    *,
    label: str,
    baseline: list[list[Prediction]] | None = None,
) -> list[list[Prediction]]:
    """Returns for each trial the reader's answers, from what it is given of each example in that trial.

    Scoring by `gain` needs the `baseline` of `read_baseline`, and computes it if it is not given.
    """
    marks = _read_inputs(parts, adapter, examples, given, trials, label)
    if parts.recipe.evaluation.scoring != "gain":
        return marks
    baseline = baseline or read_baseline(parts, adapter, examples, given(trials[0]), trials)
    return _by_gain(parts, examples, trials, marks, baseline)


def read_baseline(
    parts: Parts,
    adapter: Adapter | None,
    examples: Sequence[Example],
    given: Sequence[ReaderInput],
    trials: Sequence[Trial],
) -> list[list[Prediction]] | None:
    """Scores the options without the memories, if the scoring needs that."""
    if parts.recipe.evaluation.scoring != "gain":
        return None
    absent = [shown.absent(parts) for shown in given]
    return _read_inputs(parts, adapter, examples, lambda trial: absent, trials, "Answering without memory")


def read_as_text(
    parts: Parts,
    adapter: Adapter | None,
    examples: Sequence[Example],
    memories: Sequence[TextMemory],
    trials: Sequence[Trial] = (None,),
    *,
    label: str,
    tokens: int | None = None,
    reader: Reader | None = None,
) -> list[list[Prediction]]:
    """Answers from the notes, cut to any number of `tokens`, in the teacher's prompt of that `reader`."""

    def marks(notes: Sequence[TextMemory]) -> list[list[Prediction]]:
        def query(number: int, options: Sequence[str], trial: Trial) -> Query:
            question = examples[number].question
            return (reader or parts.reader).teacher_prompt(question, options, notes[number], tokens)

        return read_trials(parts, adapter, examples, query, trials, label=label)

    if parts.recipe.evaluation.scoring != "gain":
        return marks(memories)
    empty = [memory.with_lists((), (), ()) for memory in memories]
    return _by_gain(parts, examples, trials, marks(memories), marks(empty))


def _by_gain(
    parts: Parts,
    examples: Sequence[Example],
    trials: Sequence[Trial],
    marks: list[list[Prediction]],
    baseline: list[list[Prediction]] | None,
) -> list[list[Prediction]]:
    """Picks the option with the largest `log p(option | memory) - log p(option)`, in which style cancels."""
    by_trial = []
    for trial, with_memory, without_memory in zip(trials, marks, baseline or (), strict=True):
        chosen = []
        for example, mark, without in zip(examples, with_memory, without_memory, strict=True):
            gains = np.subtract(mark.totals, without.totals)
            chosen.append(_mark_option(parts, int(gains.argmax()), example, trial))
        by_trial.append(chosen)
    return by_trial


def _read_inputs(
    parts: Parts,
    adapter: Adapter | None,
    examples: Sequence[Example],
    given: Callable[[Trial], Sequence[ReaderInput]],
    trials: Sequence[Trial],
    label: str,
) -> list[list[Prediction]]:
    by_trial = {trial: given(trial) for trial in trials}

    def memories_in(trial: Trial) -> list[TextMemory]:
        return [shown.memory for shown in by_trial[trial]]

    def query(number: int, options: Sequence[str], trial: Trial) -> Query:
        return by_trial[trial][number].query(parts, examples[number].question, options)

    marks = []
    for memories, group in itertools.groupby(trials, memories_in):
        alike = list(group)
        shared = shared_prompts(parts, examples, memories, alike)
        if shared is None:
            return read_trials(parts, adapter, examples, query, trials, label=label)
        marks += _read_forest(parts, adapter, examples, alike, shared.forest, shared.places, label)
    return marks


def correctness(
    parts: Parts, params: Params, examples: Sequence[Example], given: Sequence[ReaderInput], label: str
) -> list[float]:
    """Returns 1 for each example that the policy answers rightly from what it is given, and else 0."""
    (marks,) = read_given(parts, params.policy, examples, lambda trial: given, label=label)
    return [float(mark.correct) for mark in marks]


def read_samples(
    parts: Parts, params: Params, examples: Sequence[Example], given: Sequence[ReaderInput], count: int
) -> list[list[Prediction]]:
    """Samples `count` answers to each example, as in the paper's ablations."""
    queries = [
        shown.query(parts, example.question, parts.reader.shown_options(example))
        for shown, example in zip(given, examples, strict=False)
    ]
    settings = SamplingSettings(max_tokens=_limit(parts, examples), samples=count, temperature=1, top_p=0.98)
    names = [example_key(example) for example in examples]
    replies = parts.model.sampled(params.policy, queries, settings, "Sampling answers", names)
    return [
        [_mark(parts, reply, example, None) for reply in group]
        for group, example in zip(replies, examples, strict=True)
    ]


def read(
    parts: Parts,
    adapter: Adapter | None,
    examples: Sequence[Example],
    make_query: QueryMaker,
    *,
    trial: Trial = None,
    label: str,
) -> list[Prediction]:
    """Marks one answer to each example."""
    queries = [make_query(number, _options(parts, example, trial)) for number, example in enumerate(examples)]
    if parts.recipe.evaluation.scoring != "generation":
        choices = [parts.reader.possible_replies(example.options) for example in examples]
        scores = parts.model.mean_logprobs(adapter, queries, choices, label)
        return [
            _mark_likeliest(parts, row, example, trial) for row, example in zip(scores, examples, strict=True)
        ]
    replies = parts.model.greedy(adapter, queries, _limit(parts, examples), label)
    return [_mark(parts, reply, example, trial) for reply, example in zip(replies, examples, strict=True)]


def read_trials(
    parts: Parts,
    adapter: Adapter | None,
    examples: Sequence[Example],
    make_query: Callable[[int, Sequence[str], Trial], Query],
    trials: Sequence[Trial],
    *,
    label: str,
) -> list[list[Prediction]]:
    """Runs `read` for each trial. An example's trials share a prefix wherever they have the same memory."""
    if len(trials) == 1:
        (only,) = trials

        def query(number: int, options: Sequence[str]) -> Query:
            return make_query(number, options, only)

        return [read(parts, adapter, examples, query, trial=only, label=label)]
    forest = Forest()
    prompts = []
    for number, example in enumerate(examples):
        queries = [make_query(number, _options(parts, example, trial), trial) for trial in trials]
        # Examples that are asked alike share too, as under the null memory.
        family = Query(queries[0].ids).name
        prompts.append([forest.add((family, Query((), asked.soft).name), *asked) for asked in queries])
    return _read_forest(parts, adapter, examples, trials, forest, prompts, label)


def shared_prompts(
    parts: Parts,
    examples: Sequence[Example],
    memories: Sequence[TextMemory],
    trials: Sequence[Trial] = (None,),
) -> SharedPrompts | None:
    """Returns the reader's prompts as a forest, if it reads them so. All must fit the window."""
    options = [[_options(parts, example, trial) for trial in trials] for example in examples]
    shared = parts.reader.shared_prompts(memories, questions_of(examples), options)
    if shared is None:
        return None
    room = parts.backbone.config.window - _limit(parts, examples)
    longest = [max(map(shared.forest.positions, by_trial)) for by_trial in shared.places]
    if overlong := [example for example, size in zip(examples, longest, strict=True) if size > room]:
        raise InputError(
            f"{len(overlong)} histories, first that of {overlong[0].id}, do not fit the backbone's window of "
            f"{parts.backbone.config.window:,} tokens as text. Use a backbone with a longer window."
        )
    return shared


def _read_forest(
    parts: Parts,
    adapter: Adapter | None,
    examples: Sequence[Example],
    trials: Sequence[Trial],
    forest: Forest,
    prompts: Sequence[Sequence[Place]],
    label: str,
) -> list[list[Prediction]]:
    reader = TreeReader(parts.model, adapter)
    if parts.recipe.evaluation.scoring != "generation":
        offered = [parts.reader.possible_replies(example.options) for example in examples]
        # Examples with one prompt may differ in the options that are not shown.
        choices: dict[Place, list[str]] = {}
        for by_trial, texts in zip(prompts, offered, strict=True):
            for prompt in by_trial:
                choices[prompt] = list(dict.fromkeys([*choices.get(prompt, ()), *texts]))
        scores = reader.mean_logprobs(forest, choices, label)

        def mark(number: int, prompt: Place, trial: Trial) -> Prediction:
            wanted = [choices[prompt].index(text) for text in offered[number]]
            return _mark_likeliest(parts, scores[prompt][wanted], examples[number], trial)
    else:
        written = reader.greedy(forest, _limit(parts, examples), label)

        def mark(number: int, prompt: Place, trial: Trial) -> Prediction:
            return _mark(parts, written[prompt], examples[number], trial)

    return [
        [mark(number, by_trial[index], trial) for number, by_trial in enumerate(prompts)]
        for index, trial in enumerate(trials)
    ]


def _limit(parts: Parts, examples: Sequence[Example]) -> int:
    return max(map(parts.reader.answer_room, examples))


def shown_order(parts: Parts, example: Example, trial: Trial) -> list[int]:
    """Returns the index of the option in each slot. It is empty if the reader sees no options."""
    count = len(parts.reader.shown_options(example))
    return list(range(count)) if trial is None else option_order(example.id, trial, count)


def _options(parts: Parts, example: Example, trial: Trial) -> list[str]:
    return [example.options[index] for index in shown_order(parts, example, trial)]


def _mark_likeliest(
    parts: Parts, scores: Float[np.ndarray, " options"], example: Example, trial: Trial
) -> Prediction:
    """Picks by the mean log-probabilities of the options' tokens."""
    mark = _mark_option(parts, int(scores.argmax()), example, trial)
    if parts.recipe.evaluation.scoring != "gain":
        return mark
    replies = map(parts.tokenizer.encode_response, parts.reader.possible_replies(example.options))
    lengths = [len(reply) for reply in replies]
    return mark._replace(totals=tuple(scores * lengths))


def _mark_option(parts: Parts, picked: int, example: Example, trial: Trial) -> Prediction:
    """Judges by the option's index, and not by its words. An exact copy of the right option counts as it."""
    options = example.options
    if parts.reader.shows_options:
        return _mark(parts, option_label(picked), example, trial)
    gold = example.answer if example.answer_index is None else options[example.answer_index]
    return Prediction(options[picked].strip(), options[picked] == gold)


def _mark(parts: Parts, reply: str, example: Example, trial: Trial) -> Prediction:
    order = shown_order(parts, example, trial)
    if not order:
        return Prediction(reply.strip(), is_right(reply, example))
    slot = labelled_index(reply, parts.recipe.reader.labels)
    if slot is None or not 0 <= slot < len(order):
        return Prediction(reply.strip(), False)
    return Prediction(option_label(order[slot]), order[slot] == example.answer_index)
