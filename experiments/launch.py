"""Checks a job, and then starts it on every host of a Cloud TPU slice or under Slurm.

python experiments/launch.py tpu --name NAME --zone ZONE --dry-run -- train RECIPE --out gs://BUCKET/RUN
python experiments/launch.py slurm --nodes 2 --gpus 8 --dry-run -- paper methods --scale paper --runs /shared

A job is `train`, `sweep`, `eval` or `doctor` of memfold, or `paper` or `transfer` of this folder. If the
checks find a fault, the exit status is 2 and nothing has been rented. With --create and --delete, the
launcher stays, and rents a new slice after each preemption.
"""

import argparse
import contextlib
import math
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from launcher.jobs import SCRIPTS, Job, parsed_job
from launcher.preflight import Hosts, check, check_fit, check_variables
from launcher.slices import (
    Step,
    creation,
    deletion,
    gcloud,
    has_several_hosts,
    is_queued,
    runtime_of,
    topology_of,
)
from launcher.supervision import Supervisor
from launcher.tpu_hosts import ARCHIVE, RESERVED, SCRIPT, files_for_hosts, host_script, installation

from memfold_jax import InputError

_CHECKOUT = Path(__file__).parents[1]
_SECONDS_TO_SAVE = 180
_MOST_HOURS = 24 * 365


class Launch(NamedTuple):
    preparation: Sequence[Step]
    start: Sequence[Step]  # A supervisor repeats these for each new slice.
    supervisor: Supervisor | None = None


def tpu_launch(options: argparse.Namespace, out: str, scratch: Path) -> Launch:
    """Sends the last commit to each host, installs it there and starts the job in the background."""
    preparation = [Step(["git", "-C", str(_CHECKOUT), "archive", "--output", str(scratch / ARCHIVE), "HEAD"])]
    if out.startswith("gs://"):
        preparation.append(Step(["gcloud", "storage", "ls", "/".join(out.split("/")[:3])]))
    files = files_for_hosts(options, scratch)
    job = _command("memfold/.venv/bin/python", Path("memfold"), options.job)
    deadline = math.ceil(time.time() + 3600 * options.hours)
    mailbox = f"{out.rstrip('/')}.launch/{uuid.uuid4().hex}" if is_queued(options) else None
    script = scratch / SCRIPT
    script.write_text(host_script(options, job, out, deadline, mailbox))
    if mailbox:
        upload = Step(["gcloud", "storage", "cp", "--recursive", *files, f"{mailbox}/files/"])
        request = creation(
            options,
            f"--node-id={options.name}",
            f"--metadata-from-file=startup-script={script}",
            f"--valid-until-time={time.strftime('%Y-%m-%dT%H:%M:%SZ', time.gmtime(deadline))}",
            "--async",
        )
        return Launch(preparation, [upload, request], Supervisor(options, mailbox, deadline))

    def everywhere(command: str) -> Step:
        return Step(gcloud(options, "ssh", options.name, "--worker=all", f"--command={command}"))

    start = [creation(options)] if options.create else []
    start.append(
        Step(gcloud(options, "scp", "--recurse", "--worker=all", *files, str(script), f"{options.name}:"))
    )
    return Launch(preparation, [*start, everywhere(installation(options)), everywhere(f"sh {SCRIPT}")])


def _require_lasting_results(options: argparse.Namespace, out: str) -> None:
    if options.delete and not out:
        raise InputError("The job has no --out, so its results would be lost with the machine.")
    several = options.create and has_several_hosts(options.create)
    if out and not out.startswith("gs://") and (options.spot or options.delete or several):
        reason = "the hosts share no disk" if several else "it would be lost with the machine"
        raise InputError(f"{out} is on a host's own disk, and {reason}. Give a folder under gs://.")


def _require_key_in_agent(options: argparse.Namespace) -> None:
    """Makes the check that gcloud would make only once the slice is rented, as it copies to several hosts."""
    one_host = options.create and not has_several_hosts(options.create)
    if one_host or is_queued(options) or not os.environ.get("SSH_AUTH_SOCK"):
        return
    key = Path.home() / ".ssh" / "google_compute_engine"
    if subprocess.run(["ssh-add", "-T", f"{key}.pub"], capture_output=True).returncode:
        raise InputError(f"The SSH agent lacks gcloud's key. Run: ssh-add {shlex.quote(str(key))}")


def slurm_launch(options: argparse.Namespace, out: str, scratch: Path) -> Launch:
    """One process for each GPU, with this Python, directory and environment, which the nodes must share."""

    def given(*starts: str) -> bool:
        return any(flag.startswith(starts) for flag in options.sbatch)

    settings = {
        "job-name": "memfold",
        "nodes": options.nodes,
        "ntasks-per-node": options.gpus,
        "gpus-per-node": options.gpus,
        "cpus-per-task": None if given("--cpus", "-c") else options.cpus,
        "mem": None if given("--mem") else f"{options.memory * options.gpus}G",
        "time": options.time,
        "partition": options.partition,
        "export": "ALL",
        "signal": f"TERM@{_SECONDS_TO_SAVE}",
        "open-mode": "append",
    }
    script = (
        "#!/bin/sh\n"
        "export MEMFOLD_COORDINATOR=auto\n"
        "# Some versions of srun do not take this from sbatch.\n"
        'if [ -n "$SLURM_CPUS_PER_TASK" ]; then export SRUN_CPUS_PER_TASK="$SLURM_CPUS_PER_TASK"; fi\n'
        f"srun {shlex.join(_command(sys.executable, _CHECKOUT.resolve(), options.job))}\n"
        "code=$?\n"
        "# 143 means that the run saved itself and can go on.\n"
        'if [ "$code" = 143 ]; then scontrol requeue "$SLURM_JOB_ID"; fi\n'
        'exit "$code"\n'
    )
    flags = [f"--{name}={value}" for name, value in settings.items() if value is not None]
    return Launch([], [Step(["sbatch", "--requeue", *flags, *options.sbatch], script)])


def _command(python: str, checkout: Path, job: Sequence[str]) -> list[str]:
    if job[0] in SCRIPTS:
        return [python, str(checkout / "experiments" / f"{job[0]}.py"), *job[1:]]
    return [python, "-m", "memfold_jax", *job]


def checked_launch(options: argparse.Namespace, scratch: Path) -> Launch:
    """Checks the job in a directory like the one that it will start in: on a slice, that holds the copies."""
    on_slice = options.kind == "tpu"
    home = _home_of_hosts(options.copy, scratch) if on_slice else Path.cwd()
    with contextlib.chdir(home):
        job = _checked_job(options, home)
    if on_slice and options.check and not options.dry_run and (changed := _uncommitted()):
        raise InputError(f"The hosts get the last commit, but {changed[0]} has changed since. Commit it.")
    if on_slice:
        _require_lasting_results(options, job.out)
        _require_key_in_agent(options)
    if on_slice and options.create:
        runtime_of(options)
    for program in ("git", "gcloud") if on_slice else ("sbatch",):
        if not options.dry_run and not shutil.which(program):
            raise InputError(f"{program} was not found.")
    if options.check:  # Last, since it takes longest.
        rented = topology_of(options.create) if on_slice and options.create else None
        with contextlib.chdir(home):
            check_fit(job, rented or options.topology)
    return options.launch(options, job.out, scratch)


def _home_of_hosts(copies: Sequence[Path], scratch: Path) -> Path:
    home = scratch / "home"
    home.mkdir()
    for path in copies:
        if not path.exists():
            raise InputError(f"{path} was not found.")
        if (home / path.name).exists() or path.name in ("", "..", *RESERVED):
            raise InputError(f"The copy of {path} needs another name on the hosts. Rename it.")
        (home / path.name).symlink_to(path.absolute())
    return home


def _checked_job(options: argparse.Namespace, home: Path) -> Job:
    on_slice = options.kind == "tpu"
    hosts = Hosts(None, options.env)
    if on_slice:
        hosts = Hosts(list(home.iterdir()), options.env, bool(options.install))
    try:
        job = parsed_job(options.job, options.check)
        check_variables(job, hosts)
        if options.check:
            check(job, hosts, options.job)
    except InputError as error:
        sent = " The hosts get only what --copy names, under its last name." * on_slice
        raise InputError(f"{error}{sent}") from None
    return job


def _uncommitted() -> list[str]:
    shipped = ["src", "kernels", "experiments", "pyproject.toml", ":!experiments/results"]
    status = ["git", "-C", str(_CHECKOUT), "status", "--porcelain", "--", *shipped]
    return [line[3:] for line in subprocess.run(status, capture_output=True, text=True).stdout.splitlines()]


def _named(pattern: str, example: str) -> Callable[[str], str]:
    def checked(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise argparse.ArgumentTypeError(f"give one like {example}")  # A value may be a secret.
        return text

    return checked


def _hours(text: str) -> float:
    if not 0 < float(text) <= _MOST_HOURS:
        raise argparse.ArgumentTypeError(f"give a number above 0, up to {_MOST_HOURS}")
    return float(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    kinds = parser.add_subparsers(required=True, dest="kind")
    tpu = kinds.add_parser("tpu", help=tpu_launch.__doc__)
    slurm = kinds.add_parser("slurm", help=slurm_launch.__doc__)
    tpu.add_argument("--name", required=True)
    tpu.add_argument("--zone", required=True)
    tpu.add_argument("--project")
    tpu.add_argument(
        "--create",
        type=_named(r"\w+-\d+", "v6e-8"),
        metavar="TYPE",
        help="first rent a slice, such as v5litepod-8 or v6e-64",
    )
    tpu.add_argument("--runtime", help="its runtime version, if not the usual one")
    tpu.add_argument("--spot", action="store_true", help="rent a preemptible slice")
    tpu.add_argument("--delete", action="store_true", help="delete the slice when the job ends or fails")
    tpu.add_argument("--hours", type=_hours, default=24, help="with --delete, the most before that happens")
    tpu.add_argument(
        "--autocheckpoint",
        action=argparse.BooleanOptionalAction,
        default=True,
        help="ask for SIGTERM before maintenance, which needs gcloud's alpha commands",
    )
    tpu.add_argument(
        "--copy",
        action="append",
        type=Path,
        default=[],
        metavar="PATH",
        help="data, a recipe or a plug-in for each host, under its last name",
    )
    tpu.add_argument("--install", action="append", default=[], metavar="PACKAGE", help="for a plug-in")
    slurm.add_argument("--nodes", type=int, default=1)
    slurm.add_argument("--gpus", type=int, default=8, help="on each node")
    slurm.add_argument("--cpus", type=int, default=8, help="for each GPU")
    slurm.add_argument("--memory", type=int, default=48, metavar="GIB", help="of the host, for each GPU")
    slurm.add_argument("--time", default="24:00:00")
    slurm.add_argument("--partition")
    slurm.add_argument(
        "--sbatch", action="append", default=[], metavar="FLAG", help="as --sbatch=--account=A"
    )
    for each, launch in ((tpu, tpu_launch), (slurm, slurm_launch)):
        each.add_argument("--topology", help="the chips that the job must fit, such as h100:16")
        each.add_argument("--dry-run", action="store_true", help="print the commands and run none")
        each.add_argument(
            "--env",
            action="append",
            type=_named(r"[A-Za-z_]\w*", "HF_TOKEN"),
            default=[],
            metavar="NAME",
            help="a variable to pass on to a slice, in a file; Slurm passes all",
        )
        each.add_argument(
            "--no-check",
            dest="check",
            action="store_false",
            help="skip the checks of the recipe, its files and its fit, and allow any command of memfold",
        )
        each.add_argument("job", nargs="+", help="after --: the command and its arguments")
        each.set_defaults(launch=launch)
    return parser


def _started(launch: Launch, options: argparse.Namespace) -> bool:
    """Runs the steps. If one fails, a slice that they rented is deleted or named."""
    rented = False
    try:
        for step in (*launch.preparation, *launch.start):
            print(step, flush=True)
            subprocess.run(step.command, input=step.input, text=True, check=True)
            rented |= step.rents
    except (subprocess.CalledProcessError, KeyboardInterrupt) as error:
        # Creation goes on after an interrupt. A refusal may mean that the name is another job's.
        rented |= step.rents and isinstance(error, KeyboardInterrupt)
        print("That command failed, so the rest were not run.", file=sys.stderr)
        if launch.supervisor and rented:
            launch.supervisor.release()
        elif launch.supervisor:
            launch.supervisor.empty_mailbox()
        elif rented:
            print(f"The slice is still rented. To end that: {shlex.join(deletion(options))}", file=sys.stderr)
        return False
    return True


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    with tempfile.TemporaryDirectory() as scratch:
        try:
            launch = checked_launch(options, Path(scratch))
        except InputError as error:
            print(f"{error} Nothing was started.", file=sys.stderr)
            return 2
        if options.dry_run:
            print(*launch.preparation, *launch.start, sep="\n")
            return 0
        if not _started(launch, options):
            return 1
        return launch.supervisor.see_through(launch.start) if launch.supervisor else 0


if __name__ == "__main__":
    sys.exit(main())
