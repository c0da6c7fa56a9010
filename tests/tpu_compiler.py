"""Runs a script that uses the TPU compiler, in a process, an environment and a network of its own."""

import importlib.util
import json
import os
import shutil
import subprocess
import sys

import pytest

_ENVIRONMENT = {
    "JAX_PLATFORMS": "cpu",
    "TPU_SKIP_MDS_QUERY": "1",
    "TPU_ACCELERATOR_TYPE": "v5litepod-4",
    "TPU_WORKER_HOSTNAMES": "localhost",
    "TPU_WORKER_ID": "0",
    "ALLOW_MULTIPLE_LIBTPU_LOAD": "1",
    "XLA_FLAGS": "",
}


def compiler_report(*arguments):
    """What Python prints with these arguments, as JSON."""
    if importlib.util.find_spec("libtpu") is None:
        pytest.skip("needs the TPU compiler: make test-tpu-compiler")
    isolated = (
        shutil.which("unshare")
        and not subprocess.run(["unshare", "-n", "true"], capture_output=True).returncode
    )
    command = [*(["unshare", "-n"] if isolated else []), sys.executable, *arguments]
    result = subprocess.run(command, env=os.environ | _ENVIRONMENT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr[-3000:]
    return json.loads(result.stdout)
