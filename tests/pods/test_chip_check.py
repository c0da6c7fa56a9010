"""The script of `make gpu-check` and `make tpu-check`, small and on the CPU."""

import importlib.util
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

BENCH = Path(__file__).parents[2] / "experiments" / "bench"
HANGING = """
import sys, time, chip_check
def hangs(self):
    yield "a kernel", "began"
    time.sleep(600)
def fails(self):
    yield "first", 1
    raise MemoryError("full")
chip_check.Parts.check_peer, chip_check.Parts.update = hangs, fails
chip_check.Parts.tune = lambda self: [("process", chip_check.os.getpid())]
sys.modules["pydantic"] = None  # As in an image that has only JAX.
chip_check.SHARES = {"check_peer": 1, "update": 60, "tune": 30, "writer_step": 30}
sys.exit(chip_check.main())
"""


def checked(tmp_path, program, *arguments):
    command = [sys.executable, *program, *arguments, "--small", "--out", tmp_path / "found.json"]
    process = subprocess.Popen(command, cwd=BENCH, env=os.environ | {"JAX_NUM_CPU_DEVICES": "1"})
    return process.wait(), process.pid, json.loads((tmp_path / "found.json").read_text())["parts"]


@pytest.mark.parametrize(
    "platform", [pytest.param("gpu", marks=pytest.mark.peers), pytest.param("tpu", marks=pytest.mark.pods)]
)
def test_every_part_runs(tmp_path, platform):
    code, _, parts = checked(tmp_path, ["chip_check.py"], platform, "--seconds", "9000")
    assert code == 0 and [part["status"] for part in parts.values()] == ["finished"] * 6, parts
    assert set(parts["check_kernels"]["findings"].values()) == {"passed"}
    assert all(case["peer_name"] == "xla" for case in parts["time_attention"]["findings"].values())
    assert ("beside_pytorch" in parts["update"]["findings"]) == bool(importlib.util.find_spec("peft"))
    losses = parts["writer_step"]["findings"]["losses"]
    assert losses[-1] < losses[0]


@pytest.mark.pods
def test_a_part_that_hangs_or_fails_is_named_and_the_rest_go_on_in_the_same_process(tmp_path):
    code, process, parts = checked(tmp_path, ["-c", HANGING], "gpu", "--seconds", "240")
    assert parts["check_peer"]["status"].startswith("cut off")
    assert parts["check_peer"]["findings"] == {"a kernel": "began"}
    assert (parts["update"]["status"], parts["update"]["findings"]) == (
        "failed: MemoryError: full",
        {"first": 1},
    )
    assert code == 1 and parts["tune"]["findings"] == {"process": process}
    assert "pydantic is not installed. The whole steps need" in parts["writer_step"]["status"]
