"""The launchers, with stand-ins for the clusters' commands that run what they are given."""

import importlib
import json
import os
import shlex
import sys
import time
from pathlib import Path

import jax
import pytest
from tests.data.miniatures import miniature
from tests.pods import cloud

from memfold_jax.planning.planner import require_fit

AWKWARD = ["train", "my recipe.yaml", "--out", "gs://b/r", "prompts.reader_system=it's $(touch x); `a`"]
TPU = ["tpu", "--name", "pod", "--zone", "z", "--create", "v6e-8", "--copy", "my recipe.yaml"]
QUEUED = [*TPU, "--spot", "--delete"]
TINY = ["train", "tiny", "--out", "gs://b/r"]
ENDPOINT = "writer.targets.endpoint={url: 'http://127.0.0.1:9/v1', model: m, api_key_env: KEY}"
PLUGIN = (
    "from memfold_jax.plugins import HistoryFilter\nclass All(HistoryFilter):\n  __call__ = lambda s, u, h: h"
)
RECORD = f'{sys.executable} -c \'import json, sys; print(json.dumps(sys.argv[1:]))\' "$@" >> "$HOME/%s"'


@pytest.fixture
def launch(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "experiments")
    monkeypatch.delenv("SSH_AUTH_SOCK", raising=False)
    launcher = importlib.import_module("launch")
    # It lowers every program, which takes seconds. One test puts it back.
    monkeypatch.setattr(importlib.import_module("launcher.preflight"), "require_fit", lambda *_: None)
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


@pytest.fixture
def queued(launch, tmp_path, monkeypatch):
    """Launches on the stand-in's slices. Each run of the job meets the next of the `fates`."""
    monkeypatch.setattr(importlib.import_module("launcher.supervision"), "_POLL_SECONDS", 0.02)
    monkeypatch.setenv("CLOUD", str(tmp_path))

    def run(fates, *options, job=AWKWARD):
        Path("fates").write_text("\n".join(fates) + "\n")
        code, _, errors = launch([*QUEUED, "--env", "KEY", *options], job, **cloud.PROGRAMS)
        return code, errors

    yield run
    cloud.stop_host(tmp_path)


def wait_for_deletion():
    deadline = time.monotonic() + 30
    while Path("slice").exists() and time.monotonic() < deadline:
        time.sleep(0.02)


def requests():
    return [call for call in calls("ran") if "create" in call]


def test_a_job_that_is_preempted_twice_ends_and_its_slice_is_deleted(queued):
    code, errors = queued(["preempted", "maintained", "preempted", "0"])
    assert code == 0, errors
    assert calls("job") == [["it's a $ecret", "-m", "memfold_jax", *AWKWARD]] * 4
    assert len(requests()) == 3  # After maintenance the start-up script began again, on the same slice.
    assert not Path("slice").exists()
    assert not list(Path().rglob("x"))
    assert [file.parent.name for file in Path("buckets").rglob("*") if file.is_file()] == ["r.logs"]
    assert Path("installed").read_text().splitlines().count(f"jax=={jax.__version__}") == 4


@pytest.mark.parametrize(("fates", "slices"), [(["2"], 1), (["1", "1", "1"], 3)])
def test_a_job_that_fails_is_not_paid_for_without_end(queued, fates, slices):
    code, errors = queued(fates)
    assert (code, len(requests())) == (1, slices)
    assert f"The job ended with {fates[0]}" in errors
    assert not Path("slice").exists()


def test_a_job_that_hangs_is_deleted_at_its_limit(queued):
    code, errors = queued(["hangs"], "--hours", "0.0003")
    assert code == 1
    assert "The limit of 0.0003 hours" in errors
    assert not Path("slice").exists()


@pytest.mark.parametrize(("fate", "hours"), [("0", "1"), ("hangs", "0.0003")])
def test_a_host_deletes_its_slice_when_the_launcher_is_gone(queued, monkeypatch, fate, hours):
    monkeypatch.setattr(
        importlib.import_module("launcher.supervision").Supervisor, "see_through", lambda *_: 0
    )
    queued([fate], "--hours", hours)
    wait_for_deletion()
    assert len(requests()) == 1
    assert not Path("slice").exists()
    assert not list(Path("buckets").rglob("memfold.env"))


def test_an_interrupt_deletes_the_slice(queued, monkeypatch):
    def interrupted(supervisor):
        raise KeyboardInterrupt

    monkeypatch.setattr(importlib.import_module("launcher.supervision").Supervisor, "_outcome", interrupted)
    assert queued(["hangs"])[0] == 1
    assert not Path("slice").exists()


def test_a_refused_request_deletes_no_slice_of_that_name(queued):
    Path("slice").write_text("ACTIVE")
    assert queued(["0"])[0] == 1
    assert Path("slice").exists()
    assert not list(Path("buckets").rglob("memfold.env"))


def test_a_slice_that_exists_gets_the_job_as_typed_and_is_deleted_after_a_failure(
    launch, tmp_path, monkeypatch
):
    monkeypatch.setenv("CLOUD", str(tmp_path))
    Path("fates").write_text("1\n")
    Path("slice").write_text("ACTIVE")
    try:
        assert launch([*TPU[:5], *TPU[7:], "--delete", "--env", "KEY"], **cloud.PROGRAMS)[0] == 0
        wait_for_deletion()
    finally:
        cloud.stop_host(tmp_path)
    assert calls("job") == [["it's a $ecret", "-m", "memfold_jax", *AWKWARD]]
    assert calls("ran")[-1][2:5] == ["tpu-vm", "delete", "pod"]


def test_a_slice_whose_setting_up_fails_is_named(launch):
    code, _, errors = launch(TPU, gcloud=RECORD % "ran" + '; [ "$4" != scp ]')
    assert code == 1
    assert "still rented" in errors


def test_a_key_that_the_agent_lacks_rents_nothing(launch, monkeypatch):
    monkeypatch.setenv("SSH_AUTH_SOCK", "agent")
    code, _, errors = launch([*TPU, "--create", "v6e-64"], **{"ssh-add": "exit 1"})
    assert (code, Path("ran").exists()) == (2, False)
    assert "Run: ssh-add" in errors
    assert launch([*TPU, "--create", "v6e-64"], **{"ssh-add": ""})[0] == 0


def test_a_job_that_cannot_fit_rents_nothing(launch, monkeypatch):
    monkeypatch.setattr(importlib.import_module("launcher.preflight"), "require_fit", require_fit)
    job = ["train", "personamem-32k-qwen2.5-7b", "--out", "gs://b/r", "data=synthetic", "split.by=user"]
    code, _, errors = launch([*TPU, "--create", "v5litepod-1"], job)
    assert (code, Path("ran").exists()) == (2, False)
    assert "does not fit 1 x TPU v5 lite" in errors
    small = ["train", "tiny+full-text", *TINY[2:], "sizes.history_tokens=256", "evaluation.controls=[]"]
    assert launch([*TPU, "--create", "v5litepod-1", "--dry-run"], small)[0] == 0


def test_each_shape_of_a_sweep_is_held_against_the_slice_once(launch, monkeypatch):
    asked = []
    monkeypatch.setattr(
        importlib.import_module("launcher.preflight"),
        "require_fit",
        lambda recipe, topology, stages: asked.append((recipe.lora.rank, topology)),
    )
    job = ["sweep", *TINY[1:], "--vary", "seed=[1,2]", "--vary", "lora.rank=[2,8]"]
    assert launch([*TPU, "--create", "v4-16", "--dry-run"], job)[0] == 0
    assert asked == [(2, "v4:1x1x8"), (8, "v4:1x1x8")]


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
        (QUEUED, ["sweep", "no-such-recipe", "--out", "runs/s"], "Missing option '--vary'"),
        (QUEUED, ["sweep", "no-such-recipe", "--out", "gs://b/s", "--vary", "seed=[1]"], "no such recipe"),
        (QUEUED, ["sweep", "tiny", "--out", "runs/s", "--vary", "seed=[1]"], "lost with the machine"),
        (QUEUED, ["probe", "gs://b/r"], "cannot be checked"),
        (QUEUED, ["eval", "gs://b/r"], "no --out"),
        (QUEUED, ["paper", "table", "--runs", "gs://b/t"], "data/prefeval: no such file"),
        (QUEUED, ["transfer", "gs://b/r", "--on", "locomo", "--out", "gs://b/t"], "data/locomo"),
        ([*TPU, "--create", "tpu7x-8", "--runtime", "any"], TINY, "does not serve tpu7x-8"),
        (["slurm"], ["train", "tiny", "--out", "."], "is not a run"),
    ],
)
def test_a_bad_job_rents_nothing(launch, monkeypatch, tmp_path, options, job, message):
    Path("here.jsonl").write_text('{"history": "User: Hi", "question": "Q", "answer": "A"}')
    Path("only_here.py").write_text(PLUGIN)
    monkeypatch.syspath_prepend(tmp_path)
    code, output, errors = launch(options, job)
    assert (code, output) == (2, "") and message in errors and not Path("ran").exists()


def test_a_transfer_of_a_run_in_a_bucket_can_be_launched(launch):
    miniature("locomo", Path("data/locomo"))
    job = ["transfer", "gs://b/r", "--on", "locomo", "--out", "gs://b/t"]
    code, output, _ = launch(["slurm", "--dry-run"], job)
    assert code == 0
    assert "experiments/transfer.py gs://b/r" in output
    options, runs, _ = importlib.import_module("transfer").parse(job[1:])
    assert (str(runs[0]), str(options.results)) == ("gs://b/r", "gs://b/t/transfer.json")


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
