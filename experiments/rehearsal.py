"""Rehearses `paper.py table` on all of PersonaMem-32k, with a tiny random backbone.

python experiments/rehearsal.py --data data

Two hosts on loopback write to an object store on loopback. One is preempted, and both start again with
empty disks. The scores mean nothing. What counts is that it ends, and what no chip speeds up: each stage's
compilations and its host's seconds, which are set beside the planned update on eight H100s.
"""

import argparse
import json
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from common import object_store
from common.study import EXPERIMENTS, run_main, save
from common.trainers import Process, hosts
from reproduction.random_qwen import CONFIG, save_random_qwen
from reproduction.scale import MEMFOLD

from memfold_jax.backbone import load_tokenizer
from memfold_jax.data import load_dataset
from memfold_jax.memory.writers.base import format_history
from memfold_jax.planning import plan
from memfold_jax.planning.overheads import compilations_so_far, logged_overheads
from memfold_jax.recipes import load_recipe

_MODEL = "qwen2.5-3b"
_RECIPE = f"personamem-32k-{_MODEL}"
_METHODS = (MEMFOLD, "xrag", "grpo")
_PREEMPTED_STAGE = "reasoning"
_TOPOLOGY = "h100:8"
_LARGEST_HOST_SHARE = 0.2
_QUICK_COMPILER = (
    "--xla_backend_optimization_level=1 "
    "--xla_backend_extra_options=xla_cpu_disable_slp_vectorizer,xla_cpu_disable_loop_unrolling"
)
# Where hosts share a core, Gloo's threads otherwise spin, which makes a small update ten times as slow.
_TAKING_TURNS = ("chrt", "--batch", "0")

Lines = Sequence[dict[str, Any]]


def make_backbone(folder: Path, data: Path) -> dict[str, Any]:
    """Saves the backbone, and returns the size of the data as it reads it."""
    examples = load_dataset(f"personamem,size=32k:{data / 'personamem'}").examples
    longest = {example.context: example for example in sorted(examples, key=lambda one: len(one.history))}
    histories = [format_history(example.history) for example in longest.values()]
    questions = [" ".join((example.question, *example.options)) for example in examples]
    save_random_qwen(folder, [*histories, *questions])
    tokenizer = load_tokenizer(folder)
    tokens = [len(tokenizer.encode(history)) for history in histories]
    return {
        "questions": len(examples),
        "histories": len(histories),
        "history_tokens": {"mean": round(statistics.mean(tokens)), "most": max(tokens)},
    }


def preempted_and_finished(words: Sequence[str], scratch: Path) -> tuple[dict[str, Any], dict[str, bytes]]:
    """Runs the command twice. Returns where the first stopped, and what the bucket holds after the second."""
    program = [object_store.__file__, str(EXPERIMENTS / "paper.py")]
    log = f"table/{_RECIPE}/{MEMFOLD}/metrics.jsonl"

    def started(disk: Path) -> list[Process]:
        environment = store.environment | {"XDG_CACHE_HOME": str(disk), "XLA_FLAGS": _QUICK_COMPILER}
        return hosts(words, 2, 1, program=program, before=_TAKING_TURNS, **environment)

    def has_reached_the_stage() -> bool:
        time.sleep(0.2)  # The hosts need the processor.
        return log in objects and lines_of(objects[log][0])[-1]["stage"] == _PREEMPTED_STAGE

    with object_store.object_store() as store:
        objects = store.bucket.objects
        first = started(scratch / "first")
        first[0].wait_until(has_reached_the_stage)
        first[1].popen.terminate()
        _require_exit(first, 143)
        logged = objects[log][0]
        print(f"Preempted after {len(lines_of(logged))} updates.", file=sys.stderr)
        _require_exit(started(scratch / "second"), 0)
        if not objects[log][0].startswith(logged):  # The lines hold their times, so a repeat would show.
            raise RuntimeError("The second hosts made updates again that the first had saved.")
        last = lines_of(logged)[-1]
        return {"stage": last["stage"], "step": last["step"]}, {name: one[0] for name, one in objects.items()}


def _require_exit(processes: Sequence[Process], code: int) -> None:
    endings = [process.finish() for process in processes]
    if any(ended.code != code for ended in endings):
        reports = (f"A host exited with {ended.code}:\n{ended.errors[-4000:]}" for ended in endings)
        raise RuntimeError("\n".join(reports))


def lines_of(log: bytes) -> Lines:
    return [json.loads(line) for line in log.splitlines()]


def stage_figures(metrics: Lines) -> dict[str, dict[str, Any]]:
    figures = {}
    for name, overhead in logged_overheads(metrics).items():
        lines = [line for line in metrics if line["stage"] == name]
        epoch = lines[0]["updates_per_epoch"]
        counts = [compilations_so_far(line) for line in lines[epoch - 1 :]]
        figures[name] = overhead.model_dump() | {
            "updates": len(lines),
            "updates_per_epoch": epoch,
            "compilations_after_first_epoch": counts[-1] - counts[0] if len(counts) > 1 else None,
            "overlapped": bool(lines[0]["overlapped"]),
        }
    return figures


def beside_the_plan(stages: dict[str, dict[str, Any]], recipe: str) -> dict[str, dict[str, Any]]:
    """Adds each stage's planned seconds for an update of the real backbone, and the host's share of them."""
    planned = plan(load_recipe(recipe), _TOPOLOGY, stages=list(stages), suggest=False)["stages"]
    found = {}
    for name, figures in stages.items():
        seconds = planned[name]["update"]["device_seconds"]
        share = figures["host_seconds"] / seconds
        found[name] = figures | {
            "planned_seconds": round(seconds, 4),
            "host_share": round(share, 3),
            "host_keeps_up": figures["overlapped"] or share < _LARGEST_HOST_SHARE,
        }
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE")
    parser.add_argument("--data", type=Path, default=Path("data"), help="holds the folder personamem")
    parser.add_argument("--results", type=Path, default=EXPERIMENTS / "results" / "rehearsal.json")
    options = parser.parse_args()
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        backbone = Path(scratch) / "backbone"
        data = make_backbone(backbone, options.data)
        words = ["table", "--scale=rehearsal", f"--model={_MODEL}", "--on=personamem-32k"]
        words += [f"--method={method}" for method in _METHODS]
        words += [f"--data={options.data}", "--runs=gs://store/table", *options.overrides]
        stopped, bucket = preempted_and_finished([*words, f"backbone={backbone}"], Path(scratch))
    hosts_used = resource.getrusage(resource.RUSAGE_CHILDREN)
    results = {
        "rehearsed": " ".join(["python experiments/paper.py", *words, "backbone=FOLDER"]),
        "backbone": CONFIG,
        "data": data,
        "hosts": 2,
        "preempted_at": stopped,
        "seconds": round(time.monotonic() - began),
        "processor_seconds": round(hosts_used.ru_utime + hosts_used.ru_stime),
        "planned_for": _TOPOLOGY,
    }
    stages = {}
    for method in _METHODS:
        measured = stage_figures(lines_of(bucket[f"table/{_RECIPE}/{method}/metrics.jsonl"]))
        stages[method] = beside_the_plan(measured, _RECIPE if method == MEMFOLD else f"{_RECIPE}+{method}")
    table = json.loads(bucket["table/table_rehearsal.json"])
    results["seeds"] = table["seeds"]
    results["stages"] = stages.pop(MEMFOLD)
    results["baselines"] = stages
    results["scored"] = {
        row["method"]: {"n": row["n"], "conditions": list(row["conditions"])} for row in table["rows"]
    }
    save(results, options.results, "measured, but planned_seconds are estimates from lowered programs")


if __name__ == "__main__":
    run_main(main)
