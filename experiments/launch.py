"""Checks a job, and then starts it on every host of a Cloud TPU slice or under Slurm.

python experiments/launch.py tpu --name NAME --zone ZONE --dry-run -- train RECIPE --out gs://BUCKET/RUN
python experiments/launch.py slurm --nodes 2 --gpus 8 --dry-run -- paper methods --scale paper --runs /shared

A job is a command of memfold, such as `train`, or `paper` with those of experiments/paper.py. If
the checks find a fault, the exit status is 2 and nothing has been rented.
"""

import argparse
import contextlib
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from memfold_jax import InputError

_CHECKOUT = Path(__file__).parents[1]
_ARCHIVE, _VARIABLES = "memfold.tar", "memfold.env"
_RUNTIMES = {
    "v4": "tpu-ubuntu2204-base",
    "v5litepod": "v2-alpha-tpuv5-lite",
    "v5p": "v2-alpha-tpuv5",
    "v6e": "v2-alpha-tpuv6e",
}
_SECONDS_TO_SAVE = 180
_LARGEST_SINGLE_HOST = 8  # In the number that ends a slice's type.


class Step(NamedTuple):
    command: Sequence[str]
    input: str | None = None
    rents: bool = False

    def __str__(self) -> str:
        return shlex.join(self.command) + (f" <<'END'\n{self.input}END" if self.input else "")


def gcloud(options: argparse.Namespace, *arguments: str, preview: bool = False) -> list[str]:
    place = ["--zone", options.zone, *(["--project", options.project] if options.project else [])]
    return ["gcloud", *["alpha"] * preview, "compute", "tpus", "tpu-vm", *arguments, *place]


def deletion(options: argparse.Namespace) -> list[str]:
    return gcloud(options, "delete", options.name, "--quiet", "--async")


def tpu_steps(options: argparse.Namespace, out: str, scratch: Path) -> list[Step]:
    """Sends the last commit to each host, installs it there and starts the job in the background."""

    def everywhere(script: str) -> Step:
        return Step(gcloud(options, "ssh", options.name, "--worker=all", f"--command={script}"))

    several = options.create and int(options.create.rpartition("-")[2]) > _LARGEST_SINGLE_HOST
    if out and not out.startswith("gs://") and (options.spot or options.delete or several):
        reason = "the hosts share no disk" if several else "it would be lost with the machine"
        raise InputError(f"{out} is on a host's own disk, and {reason}. Give a folder under gs://.")
    steps = [Step(["git", "-C", str(_CHECKOUT), "archive", "--output", str(scratch / _ARCHIVE), "HEAD"])]
    if out.startswith("gs://"):
        steps.append(Step(["gcloud", "storage", "ls", "/".join(out.split("/")[:3])]))
    if options.create:
        runtime = options.runtime or _RUNTIMES.get(options.create.partition("-")[0])
        if runtime is None:
            raise InputError(f"No runtime version is known for {options.create}. Give one with --runtime.")
        kind = ["--accelerator-type", options.create, "--version", runtime, *["--spot"] * options.spot]
        kind += ["--autocheckpoint-enabled"] * options.autocheckpoint
        steps.append(
            Step(gcloud(options, "create", options.name, *kind, preview=options.autocheckpoint), rents=True)
        )
    # The values travel in a file, since a command is printed here and listed there.
    (scratch / _VARIABLES).touch(mode=0o600)
    exports = (f"export {name}={shlex.quote(os.environ[name])}\n" for name in options.env)
    (scratch / _VARIABLES).write_text("".join(exports))
    files = [str(scratch / _ARCHIVE), str(scratch / _VARIABLES), *map(str, options.copy)]
    script = shlex.join(_command("memfold/.venv/bin/python", Path("memfold"), options.job))
    if options.delete:
        # The log is saved beside the run, and the other hosts get a minute to finish theirs.
        script += (
            f"; gcloud storage cp memfold.log {shlex.quote(out.rstrip('/'))}.logs/$(hostname).log" * bool(out)
        )
        script += f"; sleep 60; {shlex.join(deletion(options))}"
    return [
        *steps,
        Step(gcloud(options, "scp", "--recurse", "--worker=all", *files, f"{options.name}:")),
        # The images' own Python is older than 3.11.
        everywhere(
            f"chmod 600 {_VARIABLES} && mkdir -p memfold && tar -xf {_ARCHIVE} -C memfold && "
            "python3 -m pip install --user uv && "
            "python3 -m uv venv --allow-existing --python 3.12 memfold/.venv && "
            f"python3 -m uv pip install --python memfold/.venv -e './memfold[tpu]' "
            + shlex.join(options.install)
        ),
        everywhere(
            f". ./{_VARIABLES} && {{ MEMFOLD_COORDINATOR=auto nohup sh -c {shlex.quote(script)} "
            ">> memfold.log 2>&1 < /dev/null & }"
        ),
    ]


def slurm_steps(options: argparse.Namespace, out: str, scratch: Path) -> list[Step]:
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
    return [Step(["sbatch", "--requeue", *flags, *options.sbatch], script)]


def _command(python: str, checkout: Path, job: Sequence[str]) -> list[str]:
    if job[0] == "paper":
        return [python, str(checkout / "experiments" / "paper.py"), *job[1:]]
    return [python, "-m", "memfold_jax", *job]


def checked_steps(options: argparse.Namespace, scratch: Path) -> list[Step]:
    """Checks the job in a directory like the one that it will start in: on a slice, that holds the copies."""
    from _preflight import Hosts, check, parsed_job

    hosts, home = Hosts(None, options.env), Path.cwd()
    if options.kind == "tpu":
        hosts = Hosts([path.absolute() for path in options.copy], options.env, bool(options.install))
        (home := scratch / "home").mkdir()
        for path in options.copy:
            if not path.exists():
                raise InputError(f"{path} was not found.")
            if (home / path.name).exists() or path.name in ("", "..", "memfold"):
                raise InputError(f"The copy of {path} needs another name on the hosts. Rename it.")
            (home / path.name).symlink_to(path.absolute())
    try:
        with contextlib.chdir(home):
            job = parsed_job(options.job, options.check)
            if options.check:
                check(job, hosts, options.job)
    except InputError as error:
        sent = " The hosts get only what --copy names, under its last name." * (options.kind == "tpu")
        raise InputError(f"{error}{sent}") from None
    if options.kind == "tpu" and options.check and not options.dry_run and (changed := _uncommitted()):
        raise InputError(f"The hosts get the last commit, but {changed[0]} has changed since. Commit it.")
    steps = options.steps(options, job.out, scratch)
    if not options.dry_run and (absent := [step for step in steps if not shutil.which(step.command[0])]):
        raise InputError(f"{absent[0].command[0]} was not found.")
    return steps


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


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    kinds = parser.add_subparsers(required=True, dest="kind")
    tpu, slurm = (
        kinds.add_parser("tpu", help=tpu_steps.__doc__),
        kinds.add_parser("slurm", help=slurm_steps.__doc__),
    )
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
    tpu.add_argument(
        "--autocheckpoint",
        action=argparse.BooleanOptionalAction,
        default=True,
        help="ask for SIGTERM before maintenance, which needs gcloud's alpha commands",
    )
    tpu.add_argument(
        "--copy", action="append", type=Path, default=[], metavar="PATH", help="data, a recipe or a plug-in"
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
    for each, steps in ((tpu, tpu_steps), (slurm, slurm_steps)):
        each.add_argument("--dry-run", action="store_true", help="print the commands and run none")
        each.add_argument(
            "--env",
            action="append",
            type=_named(r"[A-Za-z_]\w*", "HF_TOKEN"),
            default=[],
            metavar="NAME",
            help="a variable to pass on; its value is not printed",
        )
        each.add_argument(
            "--no-check", dest="check", action="store_false", help="for files that only the hosts have"
        )
        each.add_argument("job", nargs="+", help="after --: a command of memfold or paper, and its arguments")
        each.set_defaults(steps=steps)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    options, rented = _parser().parse_args(arguments), False
    with tempfile.TemporaryDirectory() as scratch:
        try:
            steps = checked_steps(options, Path(scratch))
        except InputError as error:
            print(f"{error} Nothing was started.", file=sys.stderr)
            return 2
        try:
            for step in steps:
                print(step, flush=True)
                if not options.dry_run:
                    subprocess.run(step.command, input=step.input, text=True, check=True)
                    rented |= step.rents
        except (subprocess.CalledProcessError, KeyboardInterrupt) as error:
            # Creation goes on after an interrupt. A refusal may mean that the name is another job's.
            rented |= step.rents and isinstance(error, KeyboardInterrupt)
            print("That command failed, so the rest were not run.", file=sys.stderr)
            if rented and not (options.delete and subprocess.run(deletion(options)).returncode == 0):
                print(
                    f"The slice is still rented. To end that: {shlex.join(deletion(options))}",
                    file=sys.stderr,
                )
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
