"""The trained teacher, through whole runs."""

import json
import logging

import chex
import jax
import numpy as np
import pytest

from memfold_jax import InputError
from memfold_jax.method import load_params
from memfold_jax.recipes import load_recipe
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runs.saved_models import has_trained_teacher
from memfold_jax.training import train
from memfold_jax.training.teaching import Teacher

SMALL = [
    *("mesh.data=1", "writer.kind=extractive", "evaluation={controls: [], limit: 2, browse: 0}"),
    *(f"stages.{name}=null" for name in ("writer", "reconstruction", "warmup", "reasoning")),
    "synthetic.train_users=4",
    "stages.reader={updates: 2, batch_size: 4, distill_weight: 1}",
    "stages.on_policy={updates: 2, samples: 2, distill_weight: 1}",
]
TEACHER = "stages.teacher={updates: 2, learning_rate: 0.01}"


def logged(run):
    lines = map(json.loads, (run / "metrics.jsonl").read_text().splitlines())
    return {(line["stage"], line["step"]): line for line in lines}


def differ(first, second):
    return not all(jax.tree.leaves(jax.tree.map(np.array_equal, first, second)))


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    train(load_recipe("tiny", [*SMALL, TEACHER]), path := tmp_path_factory.mktemp("taught"))
    return path


def test_only_its_stage_trains_the_teacher_and_that_stage_trains_nothing_else(run):
    taught, read, final = (load_params(run, stage) for stage in ("teacher", "reader", "on_policy"))
    assert all(not factors["b"].any() for factors in taught.policy.factors.values())
    assert differ(taught.teacher, taught.policy)
    assert differ(read.policy, final.policy)
    chex.assert_trees_all_equal(taught.teacher, read.teacher, final.teacher)


def test_a_run_that_starts_from_it_keeps_the_teacher_and_learns_from_it(run, tmp_path):
    train(load_recipe("tiny", [*SMALL, "stages.on_policy=null", f"init={run}"]), tmp_path)
    chex.assert_trees_all_equal(load_params(tmp_path).teacher, load_params(run).teacher)
    assert has_trained_teacher(RunFolder(tmp_path))
    assert "teacher_lead" in logged(tmp_path)["reader", 2]


def test_the_log_explains_the_run(run):
    lines = logged(run)
    assert "validation_accuracy" in lines["teacher", 2]
    for stage in ("reader", "on_policy"):
        first, last = lines[stage, 1], lines[stage, 2]
        assert first["distill"] > 0
        assert first["initial_teacher_accuracy"] == last["teacher_accuracy"]
        assert last["teacher_lead"] == last["teacher_accuracy"] - last["validation_accuracy"]
    assert {"entropy", "flat_groups", "gate_mean", "gate_spread"} <= lines["on_policy", 1].keys()


@pytest.mark.parametrize(("accuracy", "warns"), [(0.0, True), (1.0, False)])
def test_another_runs_teacher_serves_and_one_with_no_lead_is_reported(
    run, tmp_path, monkeypatch, caplog, accuracy, warns
):
    monkeypatch.setattr(Teacher, "accuracy", lambda *arguments: accuracy)
    overrides = [*SMALL, "stages.on_policy=null", f"stages.reader.teacher_run={json.dumps(str(run))}"]
    with caplog.at_level(logging.WARNING, "memfold_jax"):
        train(load_recipe("tiny", overrides), tmp_path)
    assert ("The teacher has no lead" in caplog.text) == warns
    assert logged(tmp_path)["reader", 2]["distill"] == logged(run)["reader", 2]["distill"]


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        (["stages.on_policy.objective=opsd"], "distill_weight needs the objective gated"),
        (["stages.reader.teacher_run=nowhere"], "nowhere"),
        ([TEACHER, "writer={kind: direct, targets: {file: a.jsonl}}"], "stages.teacher.select=last"),
    ],
)
def test_a_teacher_that_cannot_serve_is_refused_before_training(tmp_path, overrides, message):
    with pytest.raises(InputError, match=message):
        train(load_recipe("tiny", [*SMALL, *overrides]), tmp_path / "run")
    assert not (tmp_path / "run").exists()
