"""Settings that must be in place before JAX and the cloud libraries are imported, and shared fixtures."""

import atexit
import os
import shutil
import tempfile

import pytest

from memfold_jax.runtime.process import compile_quickly, skip_optimising

os.environ.setdefault("JAX_PLATFORMS", "cpu")
os.environ.setdefault("JAX_NUM_CPU_DEVICES", "8")
os.environ["TPU_SKIP_MDS_QUERY"] = "1"
os.environ["NO_GCE_CHECK"] = "true"
if os.environ["JAX_PLATFORMS"] == "cpu":
    # The programs are tiny, so nearly all the time goes to compiling them.
    skip_optimising()
    compile_quickly()
os.environ.setdefault("MEMFOLD_WEIGHTS_CACHE", "")  # A test's model would displace the user's own.
if "JAX_COMPILATION_CACHE_DIR" not in os.environ:
    # One for all workers and their processes, since many build the same training step.
    os.environ["JAX_COMPILATION_CACHE_DIR"] = tempfile.mkdtemp(prefix="memfold-compiled-")
    atexit.register(shutil.rmtree, os.environ["JAX_COMPILATION_CACHE_DIR"], ignore_errors=True)


@pytest.fixture
def memfold(capsys):
    """Runs the command line in this process, and returns its exit code, output and errors."""
    from memfold_jax.cli import main

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return stop.value.code, *capsys.readouterr()

    return run
