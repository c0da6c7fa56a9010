"""Settings that must be in place before JAX and the cloud libraries are imported, and shared fixtures."""

import os

import pytest

os.environ.setdefault("JAX_PLATFORMS", "cpu")
os.environ.setdefault("JAX_NUM_CPU_DEVICES", "8")
os.environ["TPU_SKIP_MDS_QUERY"] = "1"
os.environ["NO_GCE_CHECK"] = "true"
if os.environ["JAX_PLATFORMS"] == "cpu":
    # The programs are tiny, so nearly all the time goes to compiling them.
    os.environ.setdefault("XLA_FLAGS", "--xla_backend_optimization_level=0")


@pytest.fixture(scope="session")
def reuse_compilations(tmp_path_factory):
    """For tests that build the same training step more than once."""
    import jax
    from jax.experimental.compilation_cache import compilation_cache

    jax.config.update("jax_compilation_cache_dir", str(tmp_path_factory.mktemp("compiled")))
    compilation_cache.reset_cache()


@pytest.fixture
def memfold(capsys):
    """Runs the command line in this process, and returns its exit code, output and errors."""
    from memfold_jax.cli import main

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return stop.value.code, *capsys.readouterr()

    return run
