"""Accelerators: what the compiler found, which chips fit, and what was checked without them."""

from .formats import Record, Table, gib, read, source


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


def tpu_plans() -> Table:
    results = read("plans")

    def row(recipe: str, plan: Record, note: str = "") -> list[str]:
        return [f"`{recipe}`", f"`{plan['topology']}`{note}", _mesh(plan), gib(plan["bytes_per_device"])]

    rows = [row(recipe, found["fits"], ", smallest") for recipe, found in results["smallest"].items()]
    rows += [row(name.partition(" on ")[0], plan) for name, plan in results["named"].items()]
    rows.sort(key=lambda cells: cells[0])
    return Table(["Recipe", "Slice", "Mesh", "GiB a chip"], rows, [source("plans")])


def gpu_plans() -> Table:
    results = read("gpu_plans")
    recipes = sorted(name.partition(" on ")[0] for name in results if name.endswith(" on h100:8"))
    rows = []
    for recipe in recipes:
        h100, a100 = (results[f"{recipe} on {chips}"] for chips in ("h100:8", "a100:8"))
        hours = [f"{plan['hours']:.1f}" if plan["fits"] else "does not fit" for plan in (h100, a100)]
        rows.append([f"`{recipe}`", _mesh(h100), gib(h100["bytes_per_device"]), *hours])
    header = ["Recipe", "Mesh", "GiB a card", "Hours on `h100:8`", "On `a100:8`"]
    return Table(header, rows, [source("gpu_plans")])


def checks() -> Table:
    meshes, kills = read("meshes"), read("kills")
    largest = meshes["largest"]
    moments = ", ".join(f"{count} {moment}" for moment, count in kills["moments"].items())
    rows = [
        [
            f"Every stage on {len(meshes['meshes'])} meshes, against one device",
            f"Losses differ by {largest['loss']:.1e} at most, and weights by {largest['weights']:.1e} of"
            " their norm.",
        ],
        [
            f"{kills['kills']} kills: {moments}",
            f"{kills['identical_runs']} of {kills['runs']} runs end on the same bits as an unbroken one.",
        ],
    ]
    return Table(["Check", "Result"], rows, [source("meshes"), source("kills")])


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


def _mesh(plan: Record) -> str:
    axes = (each.removeprefix("mesh.") for each in plan["overrides"].split())
    return f"`{' '.join(axis for axis in axes if not axis.endswith('=1'))}`"
