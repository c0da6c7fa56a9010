"""Types of Cloud TPU slice, and the gcloud commands that name one."""

import argparse
import shlex
from collections.abc import Sequence
from typing import NamedTuple

from memfold_jax import InputError


class Step(NamedTuple):
    command: Sequence[str]
    input: str | None = None
    rents: bool = False

    def __str__(self) -> str:
        return shlex.join(self.command) + (f" <<'END'\n{self.input}END" if self.input else "")


class _Family(NamedTuple):
    runtime: str
    topology: str  # As the planner names it, but for the last dimension. Only the number of chips counts.
    cores_per_chip: int = 1  # The number in a type counts these.


_FAMILIES = {
    "v4": _Family("tpu-ubuntu2204-base", "v4:1x1x", 2),
    "v5litepod": _Family("v2-alpha-tpuv5-lite", "v5e:1x"),
    "v5p": _Family("v2-alpha-tpuv5", "v5p:1x1x", 2),
    "v6e": _Family("v2-alpha-tpuv6e", "v6e:1x"),
}
_LARGEST_SINGLE_HOST = 8  # In the number that ends a slice's type.


def runtime_of(options: argparse.Namespace) -> str:
    name = options.create.partition("-")[0]
    if name.lower() in ("tpu7x", "v7x"):
        raise InputError(
            f"The Cloud TPU API, which this launcher uses, does not serve {options.create}. Rent it through "
            "GKE, and start the job on each host with MEMFOLD_COORDINATOR=auto."
        )
    if not options.runtime and name not in _FAMILIES:
        raise InputError(
            f"No runtime version is known for {options.create}. If the Cloud TPU API serves it, give one "
            "with --runtime."
        )
    return options.runtime or _FAMILIES[name].runtime


def topology_of(kind: str) -> str | None:
    name, _, cores = kind.partition("-")
    family = _FAMILIES.get(name)
    return family and f"{family.topology}{int(cores) // family.cores_per_chip}"


def has_several_hosts(kind: str) -> bool:
    return int(kind.rpartition("-")[2]) > _LARGEST_SINGLE_HOST


def is_queued(options: argparse.Namespace) -> bool:
    """Tells whether the launcher owns the slice from start to end, and so may rent it again."""
    return options.kind == "tpu" and bool(options.create and options.delete)


def gcloud(options: argparse.Namespace, verb: str, *arguments: str) -> list[str]:
    preview = ["alpha"] if verb == "create" and options.autocheckpoint else []
    group = "queued-resources" if is_queued(options) else "tpu-vm"
    place = ["--zone", options.zone, *(["--project", options.project] if options.project else [])]
    return ["gcloud", *preview, "compute", "tpus", group, verb, *arguments, *place]


def creation(options: argparse.Namespace, *more: str) -> Step:
    flags = ["--accelerator-type", options.create, *more]
    flags += ["--runtime-version" if is_queued(options) else "--version", runtime_of(options)]
    flags += ["--spot"] * options.spot + ["--autocheckpoint-enabled"] * options.autocheckpoint
    return Step(gcloud(options, "create", options.name, *flags), rents=True)


def deletion(options: argparse.Namespace) -> list[str]:
    return gcloud(options, "delete", options.name, "--quiet", "--async", *["--force"] * is_queued(options))
