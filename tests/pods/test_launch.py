"""The launchers, with stand-ins for the clusters' commands that run what they are given."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

LAUNCH = [sys.executable, Path(__file__).parents[2] / "experiments" / "launch.py"]
AWKWARD = ["train", "my recipe.yaml", "--out", "gs://b/r", "prompts.reader_system=it's $(touch x); `a`"]


def launch(tmp_path, *arguments, **programs):
    for name, script in programs.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    environment = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}", "SLURM_JOB_ID": "7"}
    command = [*LAUNCH, *arguments, "--", *AWKWARD]
    return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)


def test_a_dry_run_prints_every_step_and_runs_none(tmp_path):
    options = ["tpu", "--name", "pod", "--zone", "z", "--create", "v6e-64", "--spot", "--dry-run"]
    done = launch(tmp_path, *options, gcloud="touch ran")
    steps = [shlex.split(line) for line in done.stdout.splitlines()]
    assert [step[4] for step in steps[1:]] == ["create", "scp", "ssh", "ssh"] and "--spot" in steps[1]
    remote = shlex.split(steps[-1][7].removeprefix("--command="))
    assert remote[0] == "MEMFOLD_COORDINATOR=auto" and remote[3 : 3 + len(AWKWARD)] == AWKWARD
    assert done.returncode == 0 and not (tmp_path / "ran").exists()


def test_a_slurm_job_passes_its_arguments_as_typed_and_requeues_once_saved(tmp_path):
    record = f"{sys.executable} -c 'import json, sys; print(json.dumps(sys.argv[4:]))' \"$@\" > got; exit 143"
    launch(
        tmp_path,
        "slurm",
        "--nodes",
        "2",
        sbatch='echo "$@" > flags; sh',
        srun=record,
        scontrol='echo "$@" > asked',
    )
    assert json.loads((tmp_path / "got").read_text()) == AWKWARD and not (tmp_path / "x").exists()
    assert (
        "--nodes=2" in (tmp_path / "flags").read_text() and (tmp_path / "asked").read_text() == "requeue 7\n"
    )


def test_a_missing_file_is_named_before_anything_is_rented(tmp_path):
    done = launch(tmp_path, "tpu", "--name", "p", "--zone", "z", "--copy", "absent", gcloud="touch ran")
    assert done.returncode and "absent was not found" in done.stderr and not (tmp_path / "ran").exists()
