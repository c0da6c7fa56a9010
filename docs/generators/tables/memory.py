"""MemFold itself: benchmarks, on-policy training, baselines and the number of vectors."""

from .formats import Record, Table, difference, point, read, score, source


def benchmarks() -> Table:
    names = ("personamem", "prefeval")

    def column(results: Record) -> dict[str, str]:
        same_topic = results.get("same_topic")
        return {
            "Questions": str(results["n"]),
            "Matched memory": score(results["conditions"]["matched"]),
            "Shuffled memory": score(results["conditions"]["shuffled"]),
            "Matched minus shuffled": difference(results["memory_gain"]),
            "Matched minus another preference on the topic": difference(
                same_topic and same_topic["matched_minus"]
            ),
            "The longest option": score(results["history_free"]["longest"]),
            "A fitted rule that reads no history": score(results["history_free"]["fitted"]),
        }

    columns = [column(read(name)) for name in names]
    rows = [[label, *(each[label] for each in columns)] for label in columns[0]]
    return Table(["Accuracy", "PersonaMem-32k", "PrefEval"], rows, [source(name) for name in names])


def on_policy_real() -> Table:
    results = read("on_policy_real")
    arms = {
        "supervised": "More supervised training",
        "grpo": "GRPO",
        "gated": "GRPO and the gated loss",
        "distilled": "GRPO and distillation",
    }
    rows = [
        ["The start", "", score(results["f1"]["start"]), "", ""],
        ["Its teacher", "", score(results["f1"]["teacher"]), difference(results["teacher_lead"]), ""],
    ]
    rows += [
        [
            label,
            str(results["runs"][arm][0]["updates"]),
            score(results["f1"][arm]),
            difference(results["minus_start"][arm]),
            difference(results["minus_supervised"].get(arm)),
        ]
        for arm, label in arms.items()
    ]
    size = f"{results['n']:,} questions, {len(results['seeds'])} seeds"
    header = [size, "Updates", "Word F1", "Minus the start", "Minus supervised"]
    return Table(header, rows, [source("on_policy_real")])


def on_policy_synthetic() -> Table:
    results = read("six_stages")

    def row(label: str, test: Record, gain: Record | None) -> list[str]:
        conditions = test["conditions"]
        return [label, score(conditions["matched"]), difference(gain), point(conditions["shuffled"])]

    start = results["before_on_policy"]
    rows = [row("The start", start, None)]
    rows += [
        row(f"{run['reward']['updates']} updates, seed {run['seed']}", run["test"], run["test_gain"])
        for run in results["on_policy"]
    ]
    header = [f"{start['n']} questions", "Accuracy", "Minus the start", "Shuffled"]
    return Table(header, rows, [source("six_stages")])


def methods() -> Table:
    runs = read("methods_small")["runs"]
    runs |= {name: run for name, run in read("ablations_small")["runs"].items() if name not in runs}
    curves = read("curves_small")["runs"]

    def peak(curve: Record) -> str:
        best = max(curve["accuracy"])
        return f"{best:.2f} ({curve['rollouts'][curve['accuracy'].index(best)]:,})"

    rows = [
        [
            f"`{name}`",
            point(run["conditions"]["matched"]),
            difference(run.get("minus_memfold")),
            f"{run['training']['seconds']:.0f}",
            peak(curves[name]) if name in curves else "",
        ]
        for name, run in runs.items()
    ]
    size = f"{runs['memfold']['n']} questions"
    header = [size, "Accuracy", "Minus `memfold`", "Training seconds", "Best on validation (rollouts)"]
    return Table(header, rows, [source(f"{study}_small") for study in ("methods", "ablations", "curves")])


def vectors() -> Table:
    probes = read("probes_small")["runs"]
    rows = [
        [
            str(run["vectors"]),
            score(run["conditions"]["matched"]),
            point(probes[name]["by_count"]["8"]),
            point(probes[name]["counterfactual"]["follows_latest"]),
            point(probes[name]["counterfactual"]["ignores_outdated"]),
        ]
        for name, run in read("vectors_small")["runs"].items()
    ]
    header = ["K", "Accuracy", "Recall among eight facts", "Follows an edit", "Ignores an outdated edit"]
    return Table(header, rows, [source("vectors_small"), source("probes_small")])
