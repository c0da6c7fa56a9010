"""The real evaluation around a scripted writer and reader, so that nothing is compiled."""

import functools
from types import SimpleNamespace

import numpy as np

from memfold_jax.backbone.inference.language_model import LanguageModel
from memfold_jax.evaluation import controls, reading
from memfold_jax.evaluation.reading import read
from memfold_jax.memory import TextMemory
from memfold_jax.memory.writers.base import format_history
from memfold_jax.method import Params
from memfold_jax.recipes import load_recipe
from memfold_jax.recipes.base import load_base
from memfold_jax.recipes.parts import Parts, build_parts

_OVERRIDES = ["mesh.data=1", "writer.kind=extractive", "reader.text_tokens=64"]


@functools.cache
def _base():
    return load_base(load_recipe("tiny", _OVERRIDES))


def scripted_evaluation(monkeypatch, dataset, reply, *overrides, pool=None, trained_on=()):
    """`reply(prompt, memory)` answers; `memory` is the text that the vectors stand for, or None.

    The writer copies the history. Also returns all text that the writer and the reader were given.
    """
    parts = build_parts(load_recipe("tiny", [*_OVERRIDES, *overrides]), _base())
    params = Params("policy", "teacher", None)
    seen, folded = [], [None]

    def write(self, params, requests):
        seen.extend(
            parts.recipe.prompts.for_writer(format_history(h), question) for h, question, _ in requests
        )
        return [TextMemory((format_history(request.history) or "nothing",)) for request in requests]

    def fold(self, params, memories, questions):
        folded.extend(memory.to_json() for memory in memories)
        return [np.full((8, 64), number) for number in range(len(folded) - len(memories), len(folded))]

    def greedy(self, adapter, queries, max_tokens, label):
        assert all(adapter == ("teacher" if query.soft is None else "policy") for query in queries)
        prompts = [self.tokenizer.decode(token for token in query.ids if token < 256) for query in queries]
        seen.extend(prompts)
        held = [None if query.soft is None else folded[query.soft[0, 0]] for query in queries]
        return list(map(reply, prompts, held))

    def token_logprobs(self, adapter, queries, choices, label):
        lengths = [len(self.tokenizer.encode_response(text)) for (text,) in choices]
        return [[-1 + 0.2 * np.arange(length) * (adapter == "teacher")] for length in lengths]

    def read_trials(parts, adapter, examples, query, trials, label):
        return [
            read(parts, adapter, examples, functools.partial(query, trial=trial), trial=trial, label=label)
            for trial in trials
        ]

    monkeypatch.setattr(Parts, "write", write)
    monkeypatch.setattr(Parts, "fold", fold)
    monkeypatch.setattr(LanguageModel, "greedy", greedy)
    monkeypatch.setattr(LanguageModel, "token_logprobs", token_logprobs)
    monkeypatch.setattr(reading, "read_trials", read_trials)
    evaluation = controls.evaluate_examples(
        parts,
        params,
        pool or dataset.examples,
        dataset,
        data=dataset.format,
        split="all",
        trained_on=trained_on,
    )
    return SimpleNamespace(evaluation=evaluation, seen=seen, **evaluation._asdict())
