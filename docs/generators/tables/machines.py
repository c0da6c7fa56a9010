"""Accelerators: what the compiler found, and what was checked without them."""

from .formats import Record, Table, read, source


def kernels() -> Table:
    runs = read("kernels_v5e")["runs"]

    def row(case: Record) -> list[str]:
        forms = case["contenders"]
        temporary = [
            f"{forms[name]['temporary_mib']:,.1f}" if name in forms else ""
            for name in ("ours", "xla", "splash")
        ]
        traffic = [f"{forms[name]['traffic_mib']:,.0f}" for name in ("ours", "xla")]
        return [case["case"].removesuffix(", bfloat16, gradient"), *temporary, *traffic]

    header = ["Gradient in bfloat16, MiB", "Temporary: ours", "XLA", "splash", "Traffic: ours", "XLA"]
    rows = [row(case) for run in runs for case in run["cases"]]
    return Table(header, rows, [source("kernels_v5e", run) for run in runs])


def meshes() -> Table:
    results = read("meshes")
    largest = results["largest"]
    row = [str(len(results["meshes"])), f"{largest['loss']:.1e}", f"{largest['weights']:.1e}"]
    header = ["Meshes", "Largest difference in a loss", "In the weights, relative to their norm"]
    return Table(header, [row], [source("meshes")])


def rehearsal() -> Table:
    results = read("rehearsal")
    stages = {f"`{name}`": stage for name, stage in results["stages"].items()}
    for method, own in results["baselines"].items():
        stages |= {f"`{method}`: `{name}`": stage for name, stage in own.items()}
    rows = [
        [
            label,
            str(stage["compilations"]),
            "not reached" if (later := stage["compilations_after_first_epoch"]) is None else str(later),
            f"{stage['host_seconds']:.4f}",
            f"{stage['planned_seconds']:.4f}",
            "yes" if stage["overlapped"] else "no",
        ]
        for label, stage in stages.items()
    ]
    header = ["Stage", "Compilations", "After epoch 1", "Host's seconds", "Planned seconds", "Overlapped"]
    return Table(header, rows, [source("rehearsal")])
