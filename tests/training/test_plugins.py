"""A loss term, an optimiser, a compressor and a stage from a module in the working directory."""

import json
import sys

import chex
import jax
import jax.numpy as jnp
import numpy as np
import optax
import pytest

from memfold_jax import InputError, MemFold
from memfold_jax.method import load_params
from memfold_jax.recipes import load_recipe
from memfold_jax.recipes.stage_settings import StageSettings
from memfold_jax.runs.checkpoints import load_checkpoint, save_checkpoint
from memfold_jax.training import train
from memfold_jax.training.update import TrainState, make_update, start_state

MODULE = """
import numpy as np
import optax
from flax import nnx
from memfold_jax.plugins import Features, LossTerm, MemoryCompressor, Optimizer
from memfold_jax.training import Rows, Stage, StagePlugin

class Shift(nnx.Module):
    def __init__(self, width):
        self.shift = nnx.Param(np.zeros(width, np.float32))

    def __call__(self, features, backbone, adapter):
        return backbone.embed(features["ids"]) + self.shift[...][None, None]

class Tail(MemoryCompressor):
    def init(self, key, config):
        return Shift(config.width)

    def prepare(self, encoder, memories, questions):
        tails = [np.int32(encoder.model.tokenizer.encode(memory.to_json())[-3:]) for memory in memories]
        return [Features({"ids": ids}, len(ids)) for ids in tails]

class Pull(StagePlugin):
    goal: float

    def __call__(self, data, settings):
        def loss(trainable, frozen, batch, key):
            gap = trainable["compressor"]["shift"][None] - batch["goal"][:, None]
            return {"loss": (gap**2).sum(axis=1)}

        rows = Rows.of([{"goal": np.float32(self.goal)} for _ in data.train])
        return Stage({"compressor": {"shift": data.params.compressor.shift[...]}}, (), rows, loss)

class Lead(LossTerm):
    def __call__(self, rollout):
        return (rollout.mask * (rollout.teacher_logp - rollout.logp) ** 2).sum(axis=(1, 2))

class Total(LossTerm):
    def __call__(self, rollout):
        return rollout.logp.sum()

class Momentum(Optimizer):
    momentum: float = 0.9

    def __call__(self, learning_rate):
        return optax.sgd(learning_rate, self.momentum)

class Uncalled(Optimizer):
    def __call__(self, learning_rate):
        return optax.sgd
"""
RECIPE = [
    *("mesh.data=1", "writer.kind=extractive", "evaluation={controls: [], browse: 0}"),
    "stages={writer: null, reconstruction: null, warmup: null, reasoning: null, reader: null}",
    "stages.on_policy={updates: 2, samples: 2, gated_weight: 0, grpo_weight: 0}",
    "stages.on_policy.optimizer.use=here:Momentum",
]


@pytest.fixture(autouse=True)
def module(tmp_path, monkeypatch):
    (tmp_path / "here.py").write_text(MODULE)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [folder for folder in sys.path if folder])
    yield
    sys.modules.pop("here", None)


def test_a_term_alone_trains_the_policy_and_is_logged(tmp_path):
    train(load_recipe("tiny", [*RECIPE, "stages.on_policy.terms=[{use: 'here:Lead', weight: 0.5}]"]), "run")
    lines = [json.loads(line) for line in (tmp_path / "run" / "metrics.jsonl").read_text().splitlines()]
    assert [line["loss"] for line in lines] == pytest.approx([0.5 * line["Lead"] for line in lines])
    params = load_params("run", "on_policy")
    assert not all(jax.tree.leaves(jax.tree.map(np.array_equal, params.policy, params.teacher)))


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("terms=[{use: 'here:Total'}]", "Total must give a number for each question"),
        ("terms=[{use: 'here:Momentum'}]", "not a subclass of LossTerm"),
        ("optimizer.use=here:Uncalled", "must give an optax.GradientTransformation"),
    ],
)
def test_a_faulty_part_is_refused_before_the_run_begins(override, message, tmp_path):
    with pytest.raises(InputError, match=message):
        train(load_recipe("tiny", [*RECIPE, f"stages.on_policy.{override}"]), "run")
    assert not (tmp_path / "run").exists()


def test_a_compressor_and_a_stage_of_ones_own_train_in_order_and_load_again(tmp_path):
    overrides = [
        *RECIPE[:4],
        "fold.use=here:Tail",
        "stages={on_policy: null, reader: {updates: 1, anchor_weight: 0, compressor_learning_rate: 0.01}}",
        "stages.pull={use: 'here:Pull', options: {goal: 2}, updates: 1, learning_rate: 0.25}",
        "stages.pull.optimizer.use=here:Momentum",
        "stages.pull.clip_norm=1000",
    ]
    train(load_recipe("tiny", overrides), "run")
    lines = [json.loads(line) for line in (tmp_path / "run" / "metrics.jsonl").read_text().splitlines()]
    assert [(line["stage"], "mfu" in line) for line in lines] == [("reader", True), ("pull", False)]
    read, pulled = (np.asarray(load_params("run", name).compressor.shift[...]) for name in ("reader", "pull"))
    assert read.any()
    np.testing.assert_allclose(pulled, (read + 2) / 2, rtol=1e-5)
    model = MemFold.load("run")
    vectors = model.remember("User: I drink tea.", "What?").vectors
    ends = model.parts.backbone.embed(jnp.array([model.parts.tokenizer.encode("[]}")]))[0]
    np.testing.assert_allclose(vectors, ends + pulled[None], rtol=1e-5)


def test_a_stage_of_ones_own_follows_the_stage_that_it_names():
    own = "stages={b: {use: 'x:Y', after: a}, a: {use: 'x:Y', after: warmup}}"
    more = "stages={last: {use: 'x:Y'}, c: {use: 'x:Y'}}"
    assert " ".join(load_recipe("tiny", [own, more, "stages.c=null"]).stages.chosen()) == (
        "writer reconstruction warmup a b reasoning reader on_policy last"
    )


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("raeder={updates: 1}", "Did you mean reader"),
        ("raeder=null", "Did you mean reader"),
        ("mine={use: 'here:Pull', after: align}", "no stage that runs before it"),
        ("mine={use: 'here:Pull', after: mine}", "no stage that runs before it"),
        ("mine={use: 'here:Pull', updats: 1}", "Did you mean updates"),
        ("mine={use: 'here:Pull'}", "goal: Field required"),
        ("Mine={use: 'here:Pull'}", "cannot name a stage"),
    ],
)
def test_a_faulty_stage_is_refused_before_the_run_begins(override, message, tmp_path):
    with pytest.raises(InputError, match=message):
        train(load_recipe("tiny", [*RECIPE, f"stages.{override}"]), "run")
    assert not (tmp_path / "run").exists()


def test_an_optimiser_follows_each_groups_schedule_across_checkpoints(tmp_path):
    plugin = {"use": "here:Momentum", "options": {"momentum": 0.5}}
    settings = StageSettings(learning_rate=1, clip_norm=100, optimizer=plugin)
    schedules = {"adapter": lambda step: 0.1 / (step + 1), "compressor": lambda step: 0.02 + 0 * step}

    def loss(weights, frozen, batch, key):
        return {"loss": (weights["adapter"] ** 2 + weights["compressor"] ** 2).sum()[None]}

    update = make_update(loss, settings, lambda step: {name: rate(step) for name, rate in schedules.items()})
    state = start_state(dict.fromkeys(schedules, jnp.arange(3.0)), settings)
    for step in range(3):
        state, _ = update(state, None, {"weight": jnp.ones(1)}, jax.random.key(0))
        save_checkpoint(tmp_path / str(step), state.arrays())
        state = TrainState(**load_checkpoint(tmp_path / str(step), state.arrays())[0])
    for name, schedule in schedules.items():
        reference, weights = optax.sgd(schedule, 0.5), jnp.arange(3.0)
        moments = reference.init(weights)
        for _ in range(3):
            change, moments = reference.update(2 * weights, moments)
            weights += change
        chex.assert_trees_all_close(state.trainable[name], weights, rtol=1e-6)
