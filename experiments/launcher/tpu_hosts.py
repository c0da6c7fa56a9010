"""What each host of a slice is sent, and the script that it runs."""

import argparse
import importlib.metadata
import os
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

from launcher.slices import deletion

ARCHIVE = "memfold.tar"
VARIABLES = "memfold.env"
_VERSIONS = "memfold.versions"
SCRIPT = "memfold.sh"
RESERVED = ("memfold", "memfold.log", ARCHIVE, VARIABLES, _VERSIONS, SCRIPT)
_SECONDS_FOR_MAINTENANCE = 600  # It begins once the job has exited, and ends in a new boot.
_SECONDS_FOR_OTHER_HOSTS = 60


def files_for_hosts(options: argparse.Namespace, scratch: Path) -> list[str]:
    """Writes the variables and the versions, and lists them with the archive and the user's copies."""
    # The values travel in a file, since a command is printed here and listed there.
    (scratch / VARIABLES).touch(mode=0o600)
    exports = (f"export {name}={shlex.quote(os.environ[name])}\n" for name in options.env)
    (scratch / VARIABLES).write_text("".join(exports))
    (scratch / _VERSIONS).write_text(_installed_versions())
    return [*(str(scratch / name) for name in (ARCHIVE, VARIABLES, _VERSIONS)), *map(str, options.copy)]


def _installed_versions() -> str:
    """Pins what the checks ran on. A local label, such as `+cpu`, names a build for this machine."""
    names = {package.name for package in importlib.metadata.distributions()} - {"memfold-jax"}
    return "".join(
        f"{name}=={importlib.metadata.version(name).partition('+')[0]}\n" for name in sorted(names)
    )


def installation(options: argparse.Namespace) -> str:
    python = f"{sys.version_info.major}.{sys.version_info.minor}"  # The images' own is older than 3.11.
    packages = shlex.join(["--constraint", _VERSIONS, "-e", "./memfold[tpu]", *options.install])
    return (
        f"chmod 600 {VARIABLES} && mkdir -p memfold && tar -xf {ARCHIVE} -C memfold && "
        "python3 -m pip install --user uv && "
        f"python3 -m uv venv --allow-existing --python {python} memfold/.venv && "
        f"python3 -m uv pip install --python memfold/.venv {packages}"
    )


def host_script(
    options: argparse.Namespace, job: Sequence[str], out: str, deadline: int, mailbox: str | None = None
) -> str:
    """Returns a script that runs the job in the background, and with `--delete` deletes the slice after.

    With a `mailbox` it is a start-up script, which runs as root at every boot. It then first installs what
    that folder of the bucket holds, and at the end leaves the job's exit status there.
    """
    command = f". ./{VARIABLES} && MEMFOLD_COORDINATOR=auto {shlex.join(job)}"
    opening = []
    if mailbox:
        fetch = shlex.join(["gcloud", "storage", "cp", "--recursive", f"{mailbox}/files/*", "."])
        command = f"{fetch} && {installation(options)} && {command}"
        opening = ['export HOME="${HOME:-/root}"', "ulimit -l unlimited  # The TPU's driver locks memory."]
    # 143 means that the run saved itself and can go on.
    work = [f'while ({command}); code=$?; [ "$code" = 143 ]; do sleep {_SECONDS_FOR_MAINTENANCE}; done']
    if options.delete:
        save_log = f'gcloud storage cp memfold.log {shlex.quote(out.rstrip("/"))}.logs/"$(hostname)".log'
        delete = [shlex.join(deletion(options))]
        report = []
        if mailbox:
            delete.insert(0, shlex.join(["gcloud", "storage", "rm", f"{mailbox}/files/{VARIABLES}"]))
            report = [f'echo "$code" | gcloud storage cp - {shlex.quote(f"{mailbox}/status")}']
        at_the_limit = "; ".join([f"sleep $(({deadline} - $(date +%s)))", save_log, *delete])
        work = [f"({at_the_limit}) &", *work, save_log, f"sleep {_SECONDS_FOR_OTHER_HOSTS}", *report, *delete]
    lines = ["#!/bin/sh", *opening, "cd", "trap '' HUP", "{", *work, "} >> memfold.log 2>&1 < /dev/null &"]
    return "\n".join(lines) + "\n"
