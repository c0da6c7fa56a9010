"""The launchers, with stand-ins for the clusters' commands that run what they are given."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from experiments import launch as launcher

AWKWARD = ["train", "my recipe.yaml", "--out", "gs://b/r", "prompts.reader_system=it's $(touch x); `a`"]
TPU = ["tpu", "--name", "pod", "--zone", "z", "--create", "v6e-8", "--copy", "my recipe.yaml"]
TINY = ["train", "tiny", "--out", "gs://b/r"]
ENDPOINT = "writer.targets.endpoint={url: 'http://127.0.0.1:9/v1', model: m, api_key_env: KEY}"
PLUGIN = (
    "from memfold_jax.plugins import HistoryFilter\nclass All(HistoryFilter):\n  __call__ = lambda s, u, h: h"
)
RECORD = f'{sys.executable} -c \'import json, sys; print(json.dumps(sys.argv[1:]))\' "$@" >> "$HOME/%s"'


@pytest.fixture
def launch(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(Path(launcher.__file__).parent)
    variables = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "HOME": str(tmp_path), "SLURM_JOB_ID": "7"}
    for name, value in (variables | {"KEY": "it's a $ecret"}).items():
        monkeypatch.setenv(name, value)
    (tmp_path / "my recipe.yaml").write_text("extends: tiny")

    def run(options, job=AWKWARD, **programs):
        for name, script in (
            {"gcloud": RECORD % "ran", "sbatch": RECORD % "ran", "git": ""} | programs
        ).items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
            (tmp_path / name).chmod(0o755)
        return launcher.main([*options, "--", *job]), *capfd.readouterr()

    return run


def calls(name):
    return [json.loads(line) for line in Path(name).read_text().splitlines()]


def test_a_dry_run_prints_every_step_but_no_secret_and_runs_none(launch):
    code, output, errors = launch([*TPU, "--spot", "--env", "KEY", "--dry-run"], [*AWKWARD, ENDPOINT])
    steps = [shlex.split(line) for line in output.splitlines()]
    assert [step[step.index("tpu-vm") + 1] for step in steps[2:]] == ["create", "scp", "ssh", "ssh"]
    assert {"--spot", "--autocheckpoint-enabled"} <= set(steps[2]) and steps[1][-1] == "gs://b"
    assert code == 0 and not Path("ran").exists() and "ecret" not in output + errors
    assert "memfold prepare" in errors


def test_a_host_gets_the_job_as_typed_and_the_variables_and_deletes_its_slice_after_a_failure(launch):
    Path("memfold/.venv/bin").mkdir(parents=True)
    Path("memfold/.venv/bin/python").write_text(f'#!/bin/sh\nset -- "$KEY" "$@"\n{RECORD % "job"}; exit 1')
    Path("memfold/.venv/bin/python").chmod(0o755)
    copying = RECORD % "ran" + '; for word; do case "$word" in */memfold.env) cp "$word" .;; esac; done'
    assert launch([*TPU, "--delete", "--env", "KEY"], gcloud=copying, sleep="")[0] == 0
    start = calls("ran")[-1][6].removeprefix("--command=")
    subprocess.run(["sh", "-c", f"unset KEY; {start}; wait"], check=True)
    assert calls("job") == [["it's a $ecret", "-m", "memfold_jax", *AWKWARD]] and not Path("x").exists()
    saved, deleted = calls("ran")[-2:]
    assert saved[-1].startswith("gs://b/r.logs/") and deleted[3:5] == ["delete", "pod"]


@pytest.mark.parametrize("delete", [True, False])
def test_a_slice_whose_setting_up_fails_is_deleted_or_named(launch, delete):
    code, _, errors = launch([*TPU, *["--delete"] * delete], gcloud=RECORD % "ran" + '; [ "$4" != scp ]')
    assert code == 1 and ("delete" in calls("ran")[-1]) == delete and ("still rented" in errors) != delete


def test_a_slurm_job_passes_its_arguments_as_typed_and_requeues_once_saved(launch):
    programs = {"sbatch": 'echo "$@" > flags; sh', "scontrol": 'echo "$@" > asked'}
    launch(["slurm", "--nodes", "2", "--gpus", "4"], srun=RECORD % "got" + "; exit 143", **programs)
    assert calls("got")[0][3:] == AWKWARD and not Path("x").exists()
    assert {"--nodes=2", "--cpus-per-task=8", "--mem=192G"} <= set(Path("flags").read_text().split())
    assert Path("asked").read_text() == "requeue 7\n"


def test_the_papers_studies_can_be_launched(launch):
    code, output, _ = launch(["slurm", "--dry-run"], ["paper", "seeds", "--scale", "tiny", "--runs", "runs"])
    assert code == 0 and "experiments/paper.py seeds --scale tiny" in output


@pytest.mark.parametrize(
    ("options", "job", "message"),
    [
        (TPU, ["train", "absent", "--out", "gs://b/r"], "no such recipe"),
        (["slurm"], ["train", "absent", "--out", "run"], "no such recipe"),
        (TPU, [*TINY, "stages.reader.updatse=3"], "Did you mean updates"),
        (TPU, ["train", "tiny"], "--out"),
        (TPU, ["trian", "tiny"], "is no command"),
        ([*TPU, "--spot"], ["train", "tiny", "--out", "run"], "lost with the machine"),
        ([*TPU, "--delete"], ["train", "tiny", "--out", "run"], "lost with the machine"),
        ([*TPU, "--create", "v6e-64"], ["train", "tiny", "--out", "run"], "share no disk"),
        ([*TPU, "--spot"], ["paper", "seeds", "--scale", "tiny"], "lost with the machine"),
        ([*TPU, "--copy", "absent"], TINY, "absent was not found"),
        ([*TPU, "--env", "UNSET"], TINY, "UNSET is not set"),
        (TPU, [*TINY, ENDPOINT], "Add --env KEY"),
        (TPU, ["train", "personamem-32k-qwen2.5-3b", "--out", "gs://b/r"], "questions_32k.csv: no such file"),
        (TPU, [*TINY, "data=jsonl:here.jsonl"], "only what --copy names"),
        (TPU, [*TINY, f"data=jsonl:{__file__}"], "on this machine alone"),
        (TPU, [*TINY, "history_filter.use=absent:All"], "No module named 'absent'"),
        (TPU, [*TINY, "history_filter.use=only_here:All"], "would lack the plug-in only_here"),
        (TPU, [*TINY, "init=earlier"], "not a run"),
        (TPU, ["eval", "absent"], "not a run"),
        (["slurm"], ["train", "tiny", "--out", "."], "is not a run"),
    ],
)
def test_a_bad_job_rents_nothing(launch, monkeypatch, tmp_path, options, job, message):
    Path("here.jsonl").write_text('{"history": "User: Hi", "question": "Q", "answer": "A"}')
    Path("only_here.py").write_text(PLUGIN)
    monkeypatch.syspath_prepend(tmp_path)
    code, output, errors = launch(options, job)
    assert (code, output) == (2, "") and message in errors and not Path("ran").exists()


def test_what_cannot_be_checked_here_can_still_be_launched(launch):
    assert launch([*TPU, "--dry-run"], ["doctor"])[0] == 0
    assert (
        launch([*TPU, "--dry-run", "--no-check"], ["train", "/on/the/hosts.yaml", "--out", "gs://b/r"])[0]
        == 0
    )
    output = launch(["slurm", "--dry-run", "--sbatch=--mem-per-gpu=9G"], TINY)[1]
    assert "--mem=" not in output and "--cpus-per-task=8" in output


def test_code_that_the_hosts_would_not_get_is_refused(launch):
    code, _, errors = launch(TPU, git="echo ' M src/changed.py'")
    assert code == 2 and "src/changed.py has changed" in errors and not Path("ran").exists()


def test_a_plugin_that_is_copied_is_accepted(launch, monkeypatch):
    Path("sent_along.py").write_text(PLUGIN)
    job = [*TINY, "history_filter.use=sent_along:All"]
    assert launch([*TPU, "--copy", "sent_along.py", "--dry-run"], job)[0] == 0
