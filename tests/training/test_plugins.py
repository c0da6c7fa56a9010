"""A loss term and an optimiser from a module in the working directory."""

import json
import sys

import chex
import jax
import jax.numpy as jnp
import numpy as np
import optax
import pytest

from memfold_jax import InputError
from memfold_jax.method import load_params
from memfold_jax.recipes import load_recipe
from memfold_jax.runs.checkpoints import load_checkpoint, save_checkpoint
from memfold_jax.runs.stage_settings import StageSettings
from memfold_jax.training import train
from memfold_jax.training.update import TrainState, make_update, start_state

MODULE = """
import optax
from memfold_jax.plugins import LossTerm, Optimizer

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
        save_checkpoint(tmp_path / str(step), state._asdict())
        state = TrainState(**load_checkpoint(tmp_path / str(step), state._asdict())[0])
    for name, schedule in schedules.items():
        reference, weights = optax.sgd(schedule, 0.5), jnp.arange(3.0)
        moments = reference.init(weights)
        for _ in range(3):
            change, moments = reference.update(2 * weights, moments)
            weights += change
        chex.assert_trees_all_close(state.trainable[name], weights, rtol=1e-6)
