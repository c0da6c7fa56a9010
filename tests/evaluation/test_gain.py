"""Scoring options by what the memory adds to their likelihood, and the stage that trains for it."""

import dataclasses

import jax
import numpy as np
import pytest
from scipy.special import log_softmax
from tests.models import trained_adapter

from memfold_jax import InputError, MemFold
from memfold_jax.data import load_dataset
from memfold_jax.data.histories.reading import message_record
from memfold_jax.data.pipeline import Draw, collate
from memfold_jax.evaluation.controls import evaluate_examples, remember
from memfold_jax.evaluation.donors import shuffled_donors
from memfold_jax.evaluation.reading import read_given
from memfold_jax.memory.writers.base import requests_of
from memfold_jax.recipes import load_recipe
from memfold_jax.recipes.parts import build_parts
from memfold_jax.runs.weights import starting_params
from memfold_jax.training import train
from memfold_jax.training.run import build_stage
from memfold_jax.training.stage_data import StageData

OVERRIDES = ["mesh.data=1", "writer.kind=extractive", "reader.answer=text", "evaluation.scoring=gain"]
ANCHORED = ["compressor.kind=anchored", "reader.place=question"]
_logits = jax.jit(lambda backbone, adapter, inputs: backbone.logits_from_embeddings(inputs, adapter))


@pytest.fixture(scope="module", params=[[], ANCHORED], ids=["perceiver", "anchored"])
def case(request):
    recipe = load_recipe("tiny", [*OVERRIDES, *request.param, "stages.choice={temperature: 3, select: last}"])
    parts, dataset = build_parts(recipe), load_dataset("synthetic", recipe.synthetic)
    params = dataclasses.replace(
        starting_params(parts), policy=trained_adapter(parts.backbone, 0, recipe.lora)
    )
    examples = [one for one in dataset.examples if one.options][:6]
    examples[1] = dataclasses.replace(examples[1], options=("a long one", "b"), answer="b", answer_index=1)
    given = remember(parts, params, requests_of(examples))
    nothing = np.zeros((0 if request.param else 8, 64), np.float32)

    def total(example, vectors, option):
        query, reply = (
            parts.reader.prompt(example.question, (), vectors),
            parts.tokenizer.encode_response(option),
        )
        inputs, at = np.asarray(parts.backbone.weights["embed"])[[*query.ids, *reply]], query.soft_start
        inputs = np.concatenate(
            [inputs[: at or 0], vectors, inputs[0 if at is None else at + len(vectors) :]]
        )
        logits = _logits(
            parts.backbone, params.policy, np.pad(inputs, ((0, 256 - len(inputs)), (0, 0)))[None]
        )
        logp = log_softmax(np.asarray(logits)[0, len(inputs) - len(reply) - 1 : len(inputs) - 1], axis=-1)
        return logp[np.arange(len(reply)), reply].sum()

    gains = [
        np.array([total(one, shown.vectors, text) - total(one, nothing, text) for text in one.options])
        for one, shown in zip(examples, given, strict=True)
    ]
    return parts, params, dataset, examples, given, gains, total


def test_the_option_with_the_largest_gain_is_picked_with_and_without_a_shared_prefix(case):
    parts, params, _, examples, given, gains, _ = case
    expected = [one.options[gain.argmax()] for one, gain in zip(examples, gains, strict=True)]
    for trials in ([None], [0, 1]):
        for marks in read_given(parts, params.policy, examples, lambda trial: given, trials, label=""):
            assert [mark.answer for mark in marks] == expected
            assert [mark.correct for mark in marks] == [
                a == b.answer for a, b in zip(expected, examples, strict=True)
            ]
    assert len({gain.argmax() for gain in gains}) > 1


def test_a_loaded_model_answers_as_it_was_scored(case):
    parts, params, _, examples, _, gains, _ = case
    model, questions = MemFold(parts, params), [one.question for one in examples]
    memories = [model.remember([*map(message_record, one.history)], one.question) for one in examples]
    expected = [one.options[gain.argmax()] for one, gain in zip(examples, gains, strict=True)]
    assert model.answer(questions, memories, options=[one.options for one in examples]) == expected


def test_the_controls_with_no_memory_are_left_out(case):
    parts, params, dataset, examples, _, gains, _ = case
    results = evaluate_examples(parts, params, examples, dataset, data="", split="test").results
    assert list(results["conditions"]) == ["matched", "shuffled", "text"]
    right = [gain.argmax() == one.answer_index for one, gain in zip(examples, gains, strict=True)]
    assert results["conditions"]["matched"]["accuracy"] == np.mean(right)


def test_the_choice_stage_trains_on_the_gains_over_another_users_memory(case):
    parts, params, _, examples, given, _, total = case
    gains = [
        np.array(
            [total(one, own.vectors, text) - total(one, given[donor].vectors, text) for text in one.options]
        )
        for one, own, donor in zip(examples, given, shuffled_donors(examples, examples, 0), strict=True)
    ]
    stage = build_stage("choice", StageData(parts, params, examples, []))
    shape = {name: max(1, *lengths) for name, lengths in stage.rows.lengths.items()}
    batch = collate([stage.rows.make(Draw(n, n, 0, 0)) for n in range(len(examples))], shape, len(examples))
    expected = [-log_softmax(gain / 3)[one.answer_index] for one, gain in zip(examples, gains, strict=True)]
    loss = jax.jit(stage.loss)
    one_row_each = (
        stage.batch_of(batch | {"weight": weight}) for weight in np.eye(len(examples), dtype=np.float32)
    )
    found = [loss(stage.trainable, stage.frozen, one, None)["loss"] for one in one_row_each]
    np.testing.assert_allclose(found, expected, atol=1e-3)


def test_the_choice_stage_needs_options(tmp_path):
    with pytest.raises(InputError, match=r"training histories\. Set stages\.choice=null"):
        train(load_recipe("tiny", ["data=chat,train=8,test=4", "stages.choice={select: last}"]), tmp_path)
