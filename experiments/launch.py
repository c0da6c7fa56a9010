"""Starts the same `memfold` command on every host of a Cloud TPU slice or a Slurm job.

python experiments/launch.py tpu --name NAME --zone ZONE --dry-run -- train RECIPE --out gs://BUCKET/RUN
python experiments/launch.py slurm --nodes 2 --gpus 8 --dry-run -- train RECIPE --out /shared/RUN
"""

import argparse
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

_CHECKOUT = Path(__file__).parents[1]
_ARCHIVE = "memfold.tar"
_RUNTIMES = {
    "v4": "tpu-ubuntu2204-base",
    "v5litepod": "v2-alpha-tpuv5-lite",
    "v5p": "v2-alpha-tpuv5",
    "v6e": "v2-alpha-tpuv6e",
}
_SECONDS_TO_SAVE = 180


class Step(NamedTuple):
    command: Sequence[str]
    input: str | None = None

    def __str__(self) -> str:
        return shlex.join(self.command) + (f" <<'END'\n{self.input}END" if self.input else "")


def tpu_steps(options: argparse.Namespace, memfold: Sequence[str], scratch: Path) -> list[Step]:
    """Sends the last commit to each host, installs it there and starts the command in the background."""
    place = ["--zone", options.zone, *(["--project", options.project] if options.project else [])]

    def gcloud(*arguments: str) -> Step:
        return Step(["gcloud", "compute", "tpus", "tpu-vm", *arguments, *place])

    def everywhere(script: str) -> Step:
        return gcloud("ssh", options.name, "--worker=all", f"--command={script}")

    steps = [Step(["git", "-C", str(_CHECKOUT), "archive", "--output", str(scratch / _ARCHIVE), "HEAD"])]
    if options.create:
        runtime = options.runtime or _RUNTIMES.get(options.create.partition("-")[0])
        if runtime is None:
            sys.exit(f"No runtime version is known for {options.create}. Give one with --runtime.")
        kind = ["--accelerator-type", options.create, "--version", runtime]
        steps.append(gcloud("create", options.name, *kind, *(["--spot"] if options.spot else [])))
    files = [str(scratch / _ARCHIVE), *options.copy]
    return [
        *steps,
        gcloud("scp", "--recurse", "--worker=all", *files, f"{options.name}:"),
        # The images' own Python is older than 3.11.
        everywhere(
            f"mkdir -p memfold && tar -xf {_ARCHIVE} -C memfold && python3 -m pip install --user uv && "
            "python3 -m uv venv --allow-existing --python 3.12 memfold/.venv && "
            "python3 -m uv pip install --python memfold/.venv -e './memfold[tpu]'"
        ),
        everywhere(
            f"MEMFOLD_COORDINATOR=auto nohup memfold/.venv/bin/memfold {shlex.join(memfold)} "
            ">> memfold.log 2>&1 < /dev/null &"
        ),
    ]


def slurm_steps(options: argparse.Namespace, memfold: Sequence[str], scratch: Path) -> list[Step]:
    """One process for each GPU, in this Python's environment, which the nodes must share."""
    settings = {
        "job-name": "memfold",
        "nodes": options.nodes,
        "ntasks-per-node": options.gpus,
        "gpus-per-node": options.gpus,
        "time": options.time,
        "partition": options.partition,
        "signal": f"TERM@{_SECONDS_TO_SAVE}",
        "open-mode": "append",
    }
    script = (
        "#!/bin/sh\n"
        "export MEMFOLD_COORDINATOR=auto\n"
        f"srun {shlex.join([sys.executable, '-m', 'memfold_jax', *memfold])}\n"
        "code=$?\n"
        "# 143 means that the run saved itself and can go on.\n"
        'if [ "$code" = 143 ]; then scontrol requeue "$SLURM_JOB_ID"; fi\n'
        'exit "$code"\n'
    )
    flags = [f"--{name}={value}" for name, value in settings.items() if value is not None]
    return [Step(["sbatch", "--requeue", *flags, *options.sbatch], script)]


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
    tpu.add_argument("--create", metavar="TYPE", help="first rent a slice, such as v5litepod-8 or v6e-64")
    tpu.add_argument("--runtime", help="its runtime version, if not the usual one")
    tpu.add_argument("--spot", action="store_true", help="rent a preemptible slice")
    tpu.add_argument(
        "--copy", action="append", default=[], metavar="PATH", help="data or a recipe for each host"
    )
    slurm.add_argument("--nodes", type=int, default=1)
    slurm.add_argument("--gpus", type=int, default=8, help="on each node")
    slurm.add_argument("--time", default="24:00:00")
    slurm.add_argument("--partition")
    slurm.add_argument(
        "--sbatch", action="append", default=[], metavar="FLAG", help="as --sbatch=--account=A"
    )
    for each, steps in ((tpu, tpu_steps), (slurm, slurm_steps)):
        each.add_argument("--dry-run", action="store_true", help="print the commands and run none")
        each.add_argument("memfold", nargs="+", help="after --, the arguments of memfold")
        each.set_defaults(steps=steps)
    return parser


def main() -> None:
    options = _parser().parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        steps = options.steps(options, options.memfold, Path(scratch))
        missing = [path for path in getattr(options, "copy", ()) if not Path(path).exists()]
        missing += [] if options.dry_run else [s.command[0] for s in steps if not shutil.which(s.command[0])]
        if missing:
            sys.exit(f"{missing[0]} was not found, so nothing was started.")
        for step in steps:
            print(step, flush=True)
            if not options.dry_run and subprocess.run(step.command, input=step.input, text=True).returncode:
                sys.exit("That command failed, so the rest were not run.")


if __name__ == "__main__":
    main()
