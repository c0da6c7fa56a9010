"""Sets up the process before JAX starts: its compilation cache, and the other hosts."""

import atexit
import contextlib
import gc
import ipaddress
import logging
import os
import sys
from collections.abc import Iterator

import jaxlib.version

from memfold_jax.errors import InputError
from memfold_jax.runtime.cache import user_cache

_COORDINATOR, _HOSTS, _HOST = "MEMFOLD_COORDINATOR", "MEMFOLD_HOSTS", "MEMFOLD_HOST"
_CACHE = "JAX_COMPILATION_CACHE_DIR"
WEIGHTS_CACHE = "MEMFOLD_WEIGHTS_CACHE"


def keep_compilations() -> None:
    """Turns on the compilation cache, which JAX reads on import. The user's own values stand."""
    os.environ.setdefault(_CACHE, str(user_cache("compiled")))
    os.environ.setdefault("JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS", "0")


@contextlib.contextmanager
def short_lived() -> Iterator[None]:
    """Suits a command whose time is mostly its start: it maps the weights, and collects no garbage."""
    named = WEIGHTS_CACHE in os.environ
    os.environ.setdefault(WEIGHTS_CACHE, str(user_cache("weights")))
    gc.disable()
    atexit.register(gc.freeze)  # Or Python would look for garbage as it ends.
    try:
        yield
    finally:
        # Freezing for a moment ages every object, or the next allocation would have them all searched.
        gc.freeze()
        gc.unfreeze()
        gc.enable()
        if not named:
            del os.environ[WEIGHTS_CACHE]


def reduce_correctly() -> None:
    """Keeps a CPU's reductions from YNNPACK, where that has a known fault. Call it before JAX computes.

    In jaxlib 0.10.2 the sum of squares of a product can be wrong, at some shapes (jax-ml/jax#39103).
    XLA aborts on a flag that it does not know, so this experimental one is not given to later releases.
    """
    if jaxlib.version.__version__.startswith(("0.10.", "0.11.")):
        _add_flag("xla_cpu_experimental_ynn_fusion_type=-reduce")


def compile_quickly() -> None:
    """Turns off two slow parts of the CPU's compiler that speed up no step. Call it before JAX computes.

    XLA ignores these options on other devices, and skips any that it does not know.
    """
    _add_flag("xla_backend_extra_options=xla_cpu_disable_slp_vectorizer,xla_cpu_disable_loop_unrolling")


def skip_optimising() -> None:
    """Leaves machine code unoptimised, for a model that takes longer to compile than to run."""
    _add_flag("xla_backend_optimization_level=0")
    _add_flag("xla_backend_extra_options=xla_cpu_disable_new_fusion_emitters")
    gc.set_threshold(100_000)  # Tracing makes many objects, and so small a model leaves no large garbage.


def _add_flag(flag: str) -> None:
    """Puts it first, so that the user's own value stands."""
    if flag not in (flags := os.environ.get("XLA_FLAGS", "")):
        os.environ["XLA_FLAGS"] = f"--{flag} {flags}".strip()


def join_hosts() -> bool:
    """Joins the other hosts if the environment names a coordinator. Returns whether this one leads."""
    coordinator = os.environ.get(_COORDINATOR)
    if not coordinator:
        return True
    settings = {} if coordinator == "auto" else _explicit_settings(coordinator)
    import jax

    if not jax.distributed.is_initialized():
        _keep_standard_output_for_results()
        try:
            jax.distributed.initialize(**settings)  # type: ignore[arg-type]
        except (RuntimeError, ValueError) as error:
            raise InputError(
                f"Cannot join the other hosts with {_COORDINATOR}={coordinator} ({error}). Start the same "
                "command on every host."
            ) from error
    if jax.process_count() > 1 and _cache_could_deadlock(jax.default_backend()):
        jax.config.update("jax_enable_compilation_cache", False)
    if jax.process_index():
        logging.getLogger("memfold_jax").setLevel(logging.WARNING)
    return jax.process_index() == 0


def _cache_could_deadlock(platform: str) -> bool:
    """Says whether hosts may wait for each other forever if only some of them find a program in the cache.

    With JAX 0.12.1, CPU hosts do so in an all-reduce. GPU hosts wait for the first one's share of autotuning,
    and only the first writes the cache, so theirs must be a folder that the user has named for all.
    """
    is_ours = os.environ.get(_CACHE) == str(user_cache("compiled"))
    return platform == "cpu" or (platform == "gpu" and is_ours)


def _keep_standard_output_for_results() -> None:
    """Sends what the libraries for collectives print to standard error, or it would spoil `--json`."""
    sys.stdout.flush()
    sys.stdout = os.fdopen(os.dup(1), "w", buffering=1, encoding=sys.stdout.encoding)
    os.dup2(2, 1)


def _explicit_settings(coordinator: str) -> dict[str, str | int]:
    name, _, port = coordinator.rpartition(":")
    hosts, host = os.environ.get(_HOSTS, ""), os.environ.get(_HOST, "")
    if not (name and port.isdecimal()):
        raise InputError(f"{_COORDINATOR} is {coordinator!r}. Give the first host as NAME:PORT, or auto.")
    if not (hosts.isdecimal() and host.isdecimal() and int(host) < int(hosts)):
        raise InputError(
            f"{_HOSTS} is {hosts!r} and {_HOST} is {host!r}. Give the number of hosts, and this one's from 0."
        )
    settings: dict[str, str | int] = {
        "coordinator_address": coordinator,
        "num_processes": int(hosts),
        "process_id": int(host),
        "cluster_detection_method": "deactivate",
    }
    # By default the coordinator listens on every interface.
    return settings | ({"coordinator_bind_address": coordinator} if _is_loopback(name) else {})


def _is_loopback(name: str) -> bool:
    try:
        return ipaddress.ip_address(name.strip("[]")).is_loopback
    except ValueError:
        return name == "localhost"
