"""Real `memfold` processes on this machine's CPU, alone or as several hosts on loopback."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

DEADLINE_SECONDS = 3600


class Ended(NamedTuple):
    code: int
    output: str
    errors: str


class Process:
    def __init__(
        self,
        arguments: Sequence[Any],
        *,
        devices: int = 1,
        before: Sequence[str] = (),
        program: Sequence[str] = ("-m", "memfold_jax"),
        **more: str,
    ) -> None:
        """`before` is a command that runs the rest of its arguments, and `more` joins the environment."""
        environment = {
            "XLA_FLAGS": "--xla_backend_optimization_level=0",  # Compiling is most of the work.
            **os.environ,
            "JAX_PLATFORMS": "cpu",
            "JAX_NUM_CPU_DEVICES": str(devices),
            "TPU_SKIP_MDS_QUERY": "1",
            "NO_GCE_CHECK": "true",
            **more,
        }
        # Unlike a pipe, a file never makes the process wait for its reader.
        self._files = [tempfile.TemporaryFile("w+") for _ in range(2)]  # noqa: SIM115
        command = [*before, sys.executable, *program, *map(str, arguments)]
        self.popen = subprocess.Popen(command, env=environment, stdout=self._files[0], stderr=self._files[1])

    def wait_until(self, condition: Callable[[], bool]) -> bool:
        """Whether the condition came true while the process ran."""
        deadline = time.monotonic() + DEADLINE_SECONDS
        while self.popen.poll() is None and time.monotonic() < deadline:
            if condition():
                return True
            time.sleep(0.005)
        return False

    def finish(self) -> Ended:
        try:
            code = self.popen.wait(DEADLINE_SECONDS)
        finally:
            self.popen.kill()
        texts = []
        for file in self._files:
            with file:
                file.seek(0)
                texts.append(file.read())
        return Ended(code, *texts)

    def succeed(self) -> Ended:
        if (ended := self.finish()).code:
            raise RuntimeError(f"memfold exited with {ended.code}:\n{ended.errors[-4000:]}")
        return ended


def hosts(arguments: Sequence[Any], count: int, devices: int, **more: Any) -> list[Process]:
    """The same command on each host."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        shared = {"MEMFOLD_COORDINATOR": f"127.0.0.1:{free.getsockname()[1]}", "MEMFOLD_HOSTS": str(count)}
    return [Process(arguments, devices=devices, MEMFOLD_HOST=str(n), **shared, **more) for n in range(count)]


def updates(run: Path) -> list[dict[str, Any]]:
    file = run / "metrics.jsonl"
    return [json.loads(line) for line in (file.read_text() if file.exists() else "").split("\n")[:-1]]


def weights(run: Path, stage: str) -> np.ndarray:
    """All of the stage's final weights as one vector, read with plain Orbax."""
    import jax
    from orbax.checkpoint import v1 as ocp

    path = (run / "checkpoints" / stage / "weights").absolute()
    here = jax.NamedSharding(jax.sharding.Mesh(jax.devices()[:1], "device"), jax.P())
    like = jax.tree.map(
        lambda x: jax.ShapeDtypeStruct(x.shape, x.dtype, sharding=here), ocp.metadata(path).metadata
    )
    return np.concatenate([np.ravel(leaf) for leaf in jax.tree.leaves(ocp.load(path, like))])


def differences(run: Path, reference: Path) -> dict[str, dict[str, float]]:
    """For each stage, the largest relative difference of a loss, and that of the weights by their norm."""
    ours, theirs = updates(run), updates(reference)
    if [(line["stage"], line["step"]) for line in ours] != [(line["stage"], line["step"]) for line in theirs]:
        raise RuntimeError(f"{run} does not log the same updates, once each, as {reference}.")
    found = {}
    for stage in dict.fromkeys(line["stage"] for line in theirs):
        losses = [
            np.array([line["loss"] for line in each if line["stage"] == stage]) for each in (ours, theirs)
        ]
        own, expected = weights(run, stage), weights(reference, stage)
        found[stage] = {
            "loss": float(np.abs(losses[0] - losses[1]).max() / np.abs(losses[1]).max()),
            "weights": float(np.linalg.norm(own - expected) / np.linalg.norm(expected)),
        }
    return found
