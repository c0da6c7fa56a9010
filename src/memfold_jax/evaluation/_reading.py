"""Having the reader, or the teacher, answer questions, and marking the answers."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from memfold_jax._system import System
from memfold_jax.backbone import Adapter
from memfold_jax.data._records import Example
from memfold_jax.evaluation._answers import labelled_index, option_order, same_text
from memfold_jax.memory._inference import Query
from memfold_jax.memory._prompts import option_label

# From an example's number and the options as they are shown.
QueryMaker = Callable[[int, Sequence[str]], Query]


class Marked(NamedTuple):
    answer: str  # A label always refers to the data's own order of options.
    correct: bool


def read(
    system: System,
    adapter: Adapter,
    examples: Sequence[Example],
    make_query: QueryMaker,
    *,
    trial: int | None = None,
    label: str,
) -> list[Marked]:
    """Marks one answer to each example. A `trial` number shuffles the options that are shown."""
    shown = [system.shown_options(example) for example in examples]
    orders = [
        list(range(len(options))) if trial is None else option_order(example.id, trial, len(options))
        for example, options in zip(examples, shown, strict=True)
    ]
    queries = [make_query(number, [shown[number][i] for i in order]) for number, order in enumerate(orders)]
    if system.recipe.evaluation.scoring == "likelihood":
        choices = [system.possible_replies(example.options) for example in examples]
        scores = system.model.mean_logprobs(adapter, queries, choices, label)
        replies = [texts[int(each.argmax())] for texts, each in zip(choices, scores, strict=True)]
    else:
        limit = max(system.answer_tokens(bool(order)) for order in orders)
        replies = system.model.greedy(adapter, queries, limit, label)
    return [_mark(*each) for each in zip(replies, examples, orders, strict=True)]


def _mark(reply: str, example: Example, order: list[int]) -> Marked:
    if not order:
        return Marked(reply.strip(), same_text(reply, example.answer))
    slot = labelled_index(reply)
    if slot is None or not 0 <= slot < len(order):
        return Marked(reply.strip(), False)
    return Marked(option_label(order[slot]), order[slot] == example.answer_index)
