"""The commands and the MemFold class, on runs that are really trained."""

import itertools
import json
import os
import shutil
import subprocess
import sys

import chex
import numpy as np
import pytest
from orbax.checkpoint import v1 as ocp

from memfold_jax import InputError, MemFold, Memory
from memfold_jax.recipes import load_recipe
from memfold_jax.runs.folder import RunFolder
from memfold_jax.training import run as run_module
from memfold_jax.training import train

SIX_STAGES = ["writer", "reconstruction", "warmup", "reasoning", "reader", "on_policy"]
MESH = ["mesh.data=2", "mesh.fsdp=2", "mesh.tensor=2"]
HISTORY = [
    {"role": "user", "content": "My favorite drink is tea."},
    {"role": "assistant", "content": "Noted."},
]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    out = tmp_path_factory.mktemp("runs") / "tiny"
    train(load_recipe("tiny", [*MESH, "checkpoint_every=2"]), out)
    return out


def weights(run, stage):
    return ocp.load(run / "checkpoints" / stage / "weights")


def changed(before, after):
    try:
        chex.assert_trees_all_equal(before, after)
    except AssertionError:
        return True
    return False


def test_all_six_stages_run_and_rewards_differ_within_groups(run):
    metrics = RunFolder(run).metrics()
    assert list(dict.fromkeys(line["stage"] for line in metrics)) == SIX_STAGES
    sampled = [line for line in metrics if line["stage"] == "on_policy"]
    assert all(0 < line["reward"] < 1 and line["absolute_advantage"] > 0 for line in sampled)
    results = json.loads((run / "results.json").read_text())
    assert list(results["conditions"]) == ["matched", "shuffled", "null", "text", "no_history"]
    assert results["n"] == len((run / "predictions.jsonl").read_text().splitlines()) == 16
    assert results["memory_gain"]["clusters"] == 8 and "matched" in (run / "report.html").read_text()


def test_each_stage_changes_only_what_it_trains(run):
    saved = [weights(run, stage) for stage in SIX_STAGES]
    steps = list(itertools.pairwise(saved))
    assert [changed(a["compressor"], b["compressor"]) for a, b in steps] == [True, True, True, True, False]
    assert [changed(a["adapters"], b["adapters"]) for a, b in steps] == [False, False, False, True, True]
    assert not changed(saved[-1]["adapters"]["teacher"], saved[-2]["adapters"]["policy"])


def test_a_run_stopped_in_on_policy_training_resumes_to_the_same_weights(run, tmp_path, memfold, monkeypatch):
    copy = shutil.copytree(run, tmp_path / "moved")
    shutil.rmtree(copy / "checkpoints" / "on_policy")
    command = ["train", "tiny", "--out", copy, *MESH, "checkpoint_every=2", "--json"]

    def full_disk(*_):
        raise InputError("the last save failed")

    with monkeypatch.context() as patch:
        patch.setattr(run_module, "save_weights", full_disk)
        assert memfold(*command)[0] == 2
    assert RunFolder(copy).saved_steps("on_policy") == [2, 4]
    shutil.rmtree(RunFolder(copy).step("on_policy", 4))  # So that it resumes in the middle.
    with pytest.raises(InputError, match="not finished the stage on_policy"):
        MemFold.load(copy)
    code, out, _ = memfold(*command)
    assert (
        code == 0
        and json.loads(out)["conditions"] == json.loads((run / "results.json").read_text())["conditions"]
    )
    assert not changed(weights(copy, "on_policy"), weights(run, "on_policy"))
    assert [line["loss"] for line in RunFolder(copy).metrics()] == [
        line["loss"] for line in RunFolder(run).metrics()
    ]


def test_eval_repeats_the_runs_own_predictions(run, memfold):
    code, out, _ = memfold("eval", run, "--data", "synthetic", "--limit", 5, "--batch-size", 8, "--json")
    stored = [json.loads(line) for line in (run / "predictions.jsonl").read_text().splitlines()]
    assert code == 0 and json.loads(out)["predictions"] == [
        line["answers"]["matched"][0] for line in stored[:5]
    ]
    assert "fewer than 8 users" in json.loads(out)["memory_gain"]["warning"]


def test_a_run_from_eight_devices_answers_alike_on_one(run, tmp_path):
    (tmp_path / "chat.json").write_text(json.dumps(HISTORY))
    command = [
        sys.executable,
        "-m",
        "memfold_jax",
        "ask",
        run,
        "--history",
        tmp_path / "chat.json",
        "Drink?",
        "--json",
    ]
    done = subprocess.run(
        command, env=os.environ | {"JAX_NUM_CPU_DEVICES": "1"}, capture_output=True, check=True
    )
    model = MemFold.load(run)
    memory = model.remember(HISTORY, "Drink?")
    assert json.loads(done.stdout) == {"answer": model.answer("Drink?", memory), "memory": memory.text}
    assert memory.vectors.shape == (8, 64) and memory.text.startswith('{"evidence":[')
    with pytest.raises(InputError, match=r"shape \[3, 64\]"):
        model.answer("Drink?", Memory("", np.zeros((3, 64))))


def test_another_recipe_and_a_second_trainer_are_refused(run, memfold):
    before = (run / "recipe.yaml").read_text()
    code, _, errors = memfold("train", "tiny", "--out", run, "seed=7")
    assert code == 2 and "seed was 42 and is now 7" in errors
    with RunFolder(run).locked():
        code, _, errors = memfold("train", "tiny", "--out", run)
    assert code == 2 and "another process" in errors and (run / "recipe.yaml").read_text() == before
