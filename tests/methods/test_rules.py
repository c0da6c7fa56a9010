"""Rules and the LLM writer's weights in one loop."""

import shutil

import chex
import jax
import numpy as np
import pytest
from orbax.checkpoint import v1 as ocp

from memfold_jax import InputError, MemFold
from memfold_jax.backbone import Adapter, Prompt, response_logprobs
from memfold_jax.data import load_dataset
from memfold_jax.evaluation.measures import Reply
from memfold_jax.method import SupervisedBatch
from memfold_jax.recipes import load_recipe
from memfold_jax.recipes.parts import build_parts
from memfold_jax.rules import Book
from memfold_jax.rules.readers import SoftReader
from memfold_jax.rules.stages import Chunks, MemoryRollouts, written_logprobs
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runs.weights import starting_params
from memfold_jax.testing import tiny_adapter, tiny_backbone
from memfold_jax.training import run as run_module
from memfold_jax.training import train
from memfold_jax.training.stage_data import StageData

pytestmark = pytest.mark.methods

SETTINGS = [
    "mesh.data=1",
    "synthetic={train_users: 2, validation_users: 0, test_users: 1, topics: 1}",
    "evaluation={controls: [], browse: 0}",
    "writer.plugin.options={embedder: null, items: 1, samples: 2, shared_period: 1}",
    "writer.plugin.options={memory_tokens: 128, chunk_tokens: 128, budget: 80}",
    "stages={reconstruction: null, warmup: null, reasoning: null, reader: null, on_policy: null}",
    "stages.writer_policy={updates: 2, batch_size: 1, learning_rate: 1.0e-3}",
    "stages.writer.updates=1",
    "checkpoint_every=1",
]


def test_rules_and_weights_are_trained_saved_and_resumed_together(tmp_path, monkeypatch):
    read = SoftReader.__call__

    def fickle(self, examples, memories):
        """A random backbone answers alike from every memory, which would leave nothing to learn."""
        return [
            Reply(each.example, each.text, n % 2 == 0)
            for n, each in enumerate(read(self, examples, memories))
        ]

    def failing(*_):
        raise InputError("the last save failed")

    monkeypatch.setattr(SoftReader, "__call__", fickle)
    recipe, whole, resumed = load_recipe("tiny+rules", SETTINGS), tmp_path / "whole", tmp_path / "resumed"
    train(recipe, whole)
    lines = [line for line in RunFolder(whole).metrics() if line["stage"] == "writer_policy"]
    assert all(line["gradient_norm"] > 0 and 0 < line["reward"] < 1 for line in lines)
    assert len(Book.load(whole).events) >= 5

    shutil.copytree(whole, resumed, ignore=shutil.ignore_patterns("writer_policy", "rules.json"))
    with monkeypatch.context() as patch, pytest.raises(InputError, match="last save"):
        patch.setattr(run_module, "save_weights", failing)
        train(recipe, resumed)
    assert RunFolder(resumed).saved_steps("writer_policy") == [1, 2]
    shutil.rmtree(RunFolder(resumed).step("writer_policy", 2))  # So that it resumes in the middle.
    train(recipe, resumed)
    finals = [RunFolder(run).weights("writer_policy") for run in (whole, resumed)]
    chex.assert_trees_all_equal(*map(ocp.load, finals))
    states = [ocp.metadata(each).custom_metadata["writer"] for each in finals]
    assert (
        states[0] == states[1] == MemFold.load(resumed).parts.writer.state() and '\\"step\\": 2' in states[0]
    )


def test_scoring_a_shared_start_and_then_a_chunk_at_a_time_equals_scoring_all_together():
    backbone, rng = tiny_backbone(), np.random.default_rng(0)
    batch = {
        "prompt": rng.integers(256, size=(1, 2, 3, 8)),
        "prompt_length": rng.integers(1, 9, size=(1, 2, 3)),
        "written": rng.integers(256, size=(1, 2, 3, 4)),
    }
    for name in ("prompt", "prompt_length"):
        batch[name][:, 1, 0] = batch[name][:, 0, 0]

    def together(backbone, adapter, batch, same_start):
        prompt = Prompt(batch["prompt"].reshape(6, 8), batch["prompt_length"].reshape(6))
        return response_logprobs(backbone, adapter, prompt, batch["written"].reshape(6, 1, 4))

    def by_chunks(backbone, adapter, batch, same_start):
        chunks = Chunks(batch["prompt"], batch["prompt_length"], batch["written"], np.full((1, 2, 3), 4))
        return written_logprobs(backbone, adapter, chunks, same_start)

    def scored(function):
        def total(adapter):
            return function(backbone, adapter, batch, True).ravel() @ np.arange(24.0)

        return jax.jit(jax.value_and_grad(total))(tiny_adapter(backbone))

    chex.assert_trees_all_close(scored(by_chunks), scored(together), rtol=1e-4, atol=1e-3)


@pytest.mark.parametrize("name", ["writer", "writer_policy"])
def test_a_stages_gradient_follows_its_formula(name):
    parts, rng = build_parts(load_recipe("tiny+rules", SETTINGS)), np.random.default_rng(0)
    examples = load_dataset("synthetic", parts.recipe.synthetic).examples[:1]
    data = StageData(parts, starting_params(parts), examples, examples)
    stage = parts.writer.stage(name, data, parts.recipe.stages.chosen()[name])
    prompts, lengths = np.tile(rng.integers(256, size=8), (2, 1)), np.array([4, 2])
    written = rng.integers(256, size=(2, 4))
    batch = SupervisedBatch(Prompt(prompts, np.array([8, 8])), written, lengths)
    gains = np.ones(2)
    if name == "writer_policy":  # The two memories are one group, and the second earned more.
        chunks = Chunks(*(array[None, :, None] for array in (prompts, np.array([8, 8]), written, lengths)))
        scores = np.array([[0.0, 1.0]])
        batch = MemoryRollouts(chunks, scores, scores, scores)
        gains = np.array([-1, 1])

    def formula(trainable):
        adapter = Adapter(trainable["adapter"], parts.recipe.lora)
        logp = response_logprobs(parts.backbone, adapter, Prompt(prompts, np.array([8, 8])), written[:, None])
        return -(gains * (logp[:, 0] * (np.arange(4) < lengths[:, None])).sum(axis=1) / lengths).mean()

    def loss(trainable):
        return stage.loss(trainable, stage.frozen, batch, None)["loss"].mean()

    found, expected = (jax.jit(jax.grad(function))(stage.trainable) for function in (loss, formula))
    assert max(np.abs(leaf).max() for leaf in jax.tree.leaves(expected)) > 1e-2
    chex.assert_trees_all_close(found, expected, rtol=1e-3, atol=1e-4)
