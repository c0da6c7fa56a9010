"""What the report shows of an example beyond its scores: the history, and the gate on each token."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from memfold_jax.backbone.inference.language_model import Query
from memfold_jax.data.records import Example
from memfold_jax.evaluation.reading import ReaderInput
from memfold_jax.memory.writers.base import format_history
from memfold_jax.method import Params
from memfold_jax.recipes.parts import Parts
from memfold_jax.recipes.stage_settings import OnPolicyStage

HISTORY_CHARACTERS = 30_000
_END = "\N{BLACK SQUARE}"


def browsed(count: int, wanted: int) -> list[int]:
    """Returns the numbers of examples spread evenly over the data, and so over its users."""
    shown = min(count, wanted)
    return [number * count // shown for number in range(shown)]


def shown_history(example: Example) -> str:
    text = format_history(example.history)
    half = HISTORY_CHARACTERS // 2
    if len(text) <= HISTORY_CHARACTERS:
        return text
    return f"{text[:half]}\n\n[{len(text) - 2 * half:,} characters are not shown]\n\n{text[-half:]}"


def token_gates(
    parts: Parts, params: Params, answered: Mapping[int, tuple[Example, ReaderInput, str]]
) -> dict[int, dict[str, Any]]:
    """Returns the gate of the on-policy loss on each token of each answer that fits the window."""
    students = list[Query]()
    teachers = list[Query]()
    replies = dict[int, str]()
    for number, (example, given, answer) in answered.items():
        options = parts.reader.shown_options(example)
        reply = answer if options else parts.recipe.prompts.open_reply(answer)
        student = given.query(parts, example.question, options)
        teacher = parts.reader.teacher_prompt(example.question, options, given.memory)
        needed = max(student.positions, teacher.positions) + len(parts.tokenizer.encode_response(reply))
        if needed <= parts.backbone.config.window:
            students.append(student)
            teachers.append(teacher)
            replies[number] = reply
    if not replies:
        return {}
    choices = [[reply] for reply in replies.values()]
    gates = dict[int, dict[str, Any]]()
    logps = [
        parts.model.token_logprobs(adapter, queries, choices, "Measuring gates")
        for adapter, queries in ((params.policy, students), (params.teacher, teachers))
    ]
    beta = (parts.recipe.stages.on_policy or OnPolicyStage()).beta
    for (number, reply), (logp,), (teacher_logp,) in zip(replies.items(), *logps, strict=True):
        pieces = [parts.tokenizer.decode([token]) for token in parts.tokenizer.encode(reply)]
        # The logistic function, in a form that cannot overflow.
        values = (1 + np.tanh(beta * (teacher_logp - logp).astype(float) / 2)) / 2
        gates[number] = {"tokens": [*pieces, _END], "values": values.round(4).tolist()}
    return gates
