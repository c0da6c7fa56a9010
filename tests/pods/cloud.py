"""A stand-in for gcloud, whose buckets and one host are folders under $CLOUD. It runs the host's scripts.

The file `slice` holds the slice's state, and each line of `fates` says how one run of the job ends.
"""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

_ITSELF = f"exec {sys.executable} -I -S {__file__}"
PROGRAMS = {
    "gcloud": f'{_ITSELF} "$@"',
    "git": 'if [ "$3" = archive ]; then tar -cf "$5" -T /dev/null; fi',
    "python3": f'if [ "$3" = pip ]; then {_ITSELF} install "$@"; fi',
    # The pauses for other hosts and for maintenance are skipped. The limit of hours is kept.
    "sleep": f'case "$1" in 60|600) ;; *) exec {shutil.which("sleep")} "$1";; esac',
}


def stop_host(cloud):
    """Kills the groups of processes that were started on the host, the caller's last."""
    file = cloud / "groups"
    groups = list(map(int, file.read_text().split())) if file.exists() else []
    file.unlink(missing_ok=True)
    for group in sorted(groups, key=lambda group: group == os.getpgrp()):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(group, signal.SIGKILL)


def _on_host(cloud, script):
    home = cloud / "host"
    home.mkdir(exist_ok=True)
    environment = {"HOME": str(home), "PATH": os.environ["PATH"], "CLOUD": str(cloud)}
    noted = f'echo $$ >> "$CLOUD/groups"\n{script}'
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    return subprocess.run(["sh", "-c", noted], cwd=home, env=environment, start_new_session=True, **quiet)


def _record(file, words):
    with file.open("a") as lines:
        print(json.dumps(words), file=lines)


def _install(cloud, words):
    with (cloud / "installed").open("a") as installed:
        installed.write(Path(words[words.index("--constraint") + 1]).read_text())
    python = Path("memfold/.venv/bin/python")
    python.parent.mkdir(parents=True, exist_ok=True)
    python.write_text(f'#!/bin/sh\n{_ITSELF} job "$KEY" "$@"\n')
    python.chmod(0o755)


def _job(cloud, words):
    Path(words[4]).read_text()  # The recipe, which must have been copied.
    _record(cloud / "job", words)
    fate = (cloud / "fates").read_text().split()[len((cloud / "job").read_text().splitlines()) - 1]
    if fate == "hangs":
        signal.pause()
    if fate not in ("preempted", "maintained"):
        sys.exit(int(fate))
    # This process outlives the host, and then acts as the cloud.
    os.setsid()
    stop_host(cloud)
    if fate == "preempted":
        (cloud / "slice").write_text("SUSPENDED")
    else:
        _on_host(cloud, (cloud / "start-up").read_text())


def _storage(cloud, verb, words):
    paths = [word.replace("gs://", f"{cloud}/buckets/") for word in words if not word.startswith("--")]
    if verb == "cat":
        sys.exit(subprocess.call(["cat", *paths]))
    if verb == "rm":
        sys.exit(subprocess.call(["rm", "-r", *paths]))
    if verb == "cp":
        *sources, target = paths
        Path(target if target.endswith("/") else Path(target).parent).mkdir(parents=True, exist_ok=True)
        if sources == ["-"]:
            Path(target).write_text(sys.stdin.read())
            return
        if sources[0].endswith("/*"):
            sources = list(Path(sources[0]).parent.iterdir())
        sys.exit(subprocess.call(["cp", "-r", *sources, target]))


def _tpus(cloud, verb, words):
    state = cloud / "slice"
    values = dict(word.split("=", 1) for word in words if "=" in word)
    if state.exists() == (verb == "create"):
        sys.exit("ALREADY_EXISTS" if state.exists() else "NOT_FOUND")
    if verb == "create":
        shutil.rmtree(cloud / "host", ignore_errors=True)
        shutil.copy(values["--metadata-from-file"].removeprefix("startup-script="), cloud / "start-up")
        state.write_text("ACTIVE")
        _on_host(cloud, (cloud / "start-up").read_text())
    elif verb == "describe":
        print(state.read_text())
    elif verb == "delete":
        state.unlink()
        stop_host(cloud)
    elif verb == "scp":
        (cloud / "host").mkdir()
        subprocess.check_call(["cp", "-r", *words[2 : words.index("pod:")], cloud / "host"])
    elif verb == "ssh":
        sys.exit(_on_host(cloud, values["--command"]).returncode)


def main(cloud, words):
    if words[0] in ("install", "job"):
        return {"install": _install, "job": _job}[words[0]](cloud, words[1:])
    _record(cloud / "ran", words)
    if words[0] == "storage":
        return _storage(cloud, words[1], words[2:])
    verb, *rest = words[words.index("tpus") + 2 :]
    return _tpus(cloud, verb, rest)


if __name__ == "__main__":
    main(Path(os.environ["CLOUD"]), sys.argv[1:])
