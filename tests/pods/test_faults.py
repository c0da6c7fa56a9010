import json
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "experiments" / "bench" / "faults.py"


@pytest.mark.pods
def test_kills_a_full_disk_and_damaged_files_change_no_bit(tmp_path):
    fewer_stages = "stages={writer: null, reconstruction: null, reasoning: null, on_policy: null}"
    command = [sys.executable, SCRIPT, "--kills", "3", "--work", tmp_path, "--json", fewer_stages]
    done = subprocess.run([*command, "writer.kind=extractive"], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr[-3000:]
    results = json.loads(done.stdout)
    assert results["kills"] == 3 and results["identical_runs"] == results["runs"]
    assert all(fault["clear"] and fault["identical"] for fault in results["faults"].values())
