"""All that a first hour on a GPU or TPU should show, in eight minutes, one process and with no download.

It checks each kernel, times attention beside its peers, tunes, and times an on-policy update and a writer's
step at Qwen2.5-3B's shape. The file is rewritten after every finding. A part that overruns or fails is
named there. The process then replaces itself and goes on, since nothing else ends a hang or clears a fault.
"""

import argparse
import faulthandler
import importlib
import json
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")  # PyTorch needs room on the same card.
# What was compiled before the process replaced itself is not compiled again.
os.environ.setdefault("JAX_COMPILATION_CACHE_DIR", str(Path.home() / ".cache" / "memfold" / "compiled"))
os.environ.update(HF_HUB_OFFLINE="1", NO_GCE_CHECK="true")

import _kernel_bench as bench
import cross_attention
import jax

from memfold_kernels import devices, survey, tile_table, tune

Findings = Iterator[tuple[str, Any]]
_SMALL_SHAPE = {"batch": 1, "queries": 16, "keys": 128, "heads": 2, "kv_heads": 1}


class Parts:
    """Each method yields its findings by name."""

    def __init__(self, options: argparse.Namespace, results: dict[str, Any]) -> None:
        self.options, self.results, self.device = options, results, jax.local_devices()[0]
        self.target = devices.target_of_kind(self.device.device_kind)
        self.deadline = 0.0

    def check_peer(self) -> Findings:
        """cuDNN or splash, on which the default choice rests."""
        yield from self._checked({"gpu": "cudnn", "tpu": "splash"}[self.options.platform])

    def check_kernels(self) -> Findings:
        yield from self._checked(self.options.platform)

    def time_attention(self) -> Findings:
        settings = argparse.Namespace(
            topology=None, repeats=3, only=["xla", "cudnn", "cudnn_folded", "splash"]
        )
        settings.only += ["ours_kernel"] * (self._kernels_passed() and self.target.platform != "cpu")
        for gradient in (True, False):
            for name, shape in bench.ATTENTION_SHAPES.items():
                if self.options.small:
                    shape = shape._replace(**_SMALL_SHAPE | ({"queries": 128} if name == "causal" else {}))
                if not (gradient and name == "decode"):
                    case = cross_attention.case(name, shape, "bfloat16", gradient, self.target.platform)
                    try:
                        yield case.name, bench.measure(case, self.device, settings)
                    except SystemExit as disagreement:
                        yield case.name, f"{survey.FAILED}: {disagreement}"

    def tune(self) -> Findings:
        """The table goes beside the results, and is marked as tuned only if every entry was reached."""
        if self.target.platform == "cpu" or not self._kernels_passed():
            yield "not_run", "It needs a chip on which the kernels have passed."
            return
        winners = {}
        for task, winner in tune.tuned_in_turn(self.target, self.deadline):
            winners[task] = winner
            tile_table.write(
                tune.table_with(self.target, winners), self.options.out.with_suffix(".tiles.json")
            )
            yield " ".join(task).strip(), winner

    def update(self) -> Findings:
        yield from _whole_steps().update(self.options.small)

    def writer_step(self) -> Findings:
        yield from _whole_steps().writer_step(self.options.small)

    def _checked(self, kernel: str) -> Findings:
        for name, check in survey.kernel_checks(kernel, self.options.small).items():
            yield name, "began"
            yield name, check()

    def _kernels_passed(self) -> bool:
        part = self.results["parts"]["check_kernels"]
        return part["status"] == "finished" and set(part["findings"].values()) == {survey.PASSED}


def _whole_steps() -> ModuleType:
    """Imports them late, since the other parts need only JAX."""
    try:
        return importlib.import_module("_whole_steps")
    except ModuleNotFoundError as error:
        raise SystemExit(
            f"{error.name} is not installed. The whole steps need this package's dependencies: bring them "
            "with `pip install .`, or as a folder on PYTHONPATH."
        ) from None


# In order, with each one's share of the time. What a part leaves goes to the next.
SHARES = {"check_peer": 3, "check_kernels": 4, "time_attention": 4, "tune": 3, "update": 4, "writer_step": 3}


def start_again() -> None:
    os.execv(sys.executable, [*sys.orig_argv, *["--resume"] * ("--resume" not in sys.argv)])


def run_part(
    name: str, findings: Callable[[], Findings], results: dict[str, Any], limit: float, out: Path
) -> None:
    part, began, lock = {"status": "began", "findings": {}}, time.time(), threading.Lock()
    results["parts"][name] = part

    def record(**changes: Any) -> None:
        part.update(changes, seconds=round(time.time() - began, 1))
        (draft := out.with_suffix(".draft")).write_text(json.dumps(results, indent=1) + "\n")
        draft.replace(out)

    def cut_off() -> None:
        with lock:
            record(status=f"cut off after {limit:.0f} s")
            print(f"{name}: {part['status']}", flush=True)
            start_again()

    record()
    (watchdog := threading.Timer(limit, cut_off)).start()
    try:
        for key, value in findings():
            with lock:
                part["findings"][key] = value
                record()
        status = "finished"
    except (
        Exception,
        SystemExit,
    ) as error:  # A compiler can raise anything, and the later parts still count.
        status = f"failed: {type(error).__name__}: {str(error)[:500]}"
    finally:
        watchdog.cancel()
    with lock:
        record(status=status)
    print(f"{name}: {status}", flush=True)


def is_sound(part: dict[str, Any]) -> bool:
    faults = [value for value in part["findings"].values() if str(value).startswith(survey.FAILED)]
    return part["status"] == "finished" and not faults


def main() -> int:
    began = time.time()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("platform", choices=["gpu", "tpu"])
    parser.add_argument("--out", type=Path, help="by default experiments/results/PLATFORM_check.json")
    parser.add_argument("--seconds", type=float, default=445, help="for all the parts")
    parser.add_argument("--small", action="store_true", help="tiny shapes; on a CPU, interpreted kernels")
    parser.add_argument("--resume", action="store_true", help="skip the parts that the file has, in its time")
    options = parser.parse_args()
    out = options.out = (
        options.out or bench.ROOT / "experiments" / "results" / f"{options.platform}_check.json"
    )
    if jax.default_backend() != options.platform and not options.small:
        parser.error(f"JAX found no {options.platform.upper()}. To try the script without one, add --small.")
    out.parent.mkdir(parents=True, exist_ok=True)
    results = {
        "figures": "only that the script runs" if options.small else "measured",
        "hardware": jax.local_devices()[0].device_kind,
        "jax": jax.__version__,
        "commit": bench.commit(),
        "ends_by": began + options.seconds,
        "parts": {},
    }
    results = json.loads(out.read_text()) if options.resume else results
    # The watchdog of a part needs Python's lock, which a hung library might hold. This one does not.
    faulthandler.dump_traceback_later(max(results["ends_by"] - time.time(), 0) + 20, exit=True)
    parts = Parts(options, results)
    for name in [name for name in SHARES if name not in results["parts"]]:
        later = sum(share for other, share in SHARES.items() if other not in (*results["parts"], name))
        limit = max(results["ends_by"] - time.time() - options.seconds * later / sum(SHARES.values()), 0)
        # Tuning would use all that it is given, so it keeps to its share, and stops before it is cut off.
        parts.deadline = time.monotonic() + 0.8 * min(
            limit, options.seconds * SHARES[name] / sum(SHARES.values())
        )
        run_part(name, getattr(parts, name), results, limit, out)
        if not is_sound(results["parts"][name]):
            start_again()
    print(f"Wrote {out}")
    return 0 if all(map(is_sound, results["parts"].values())) else 1


if __name__ == "__main__":
    sys.exit(main())
