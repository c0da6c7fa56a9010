"""Storage gating, writer rules and the reward model: alone, together and with a served model."""

from .formats import Record, Source, Table, difference, point, read, score, source


def gates() -> Table:
    real, synthetic = read("gating_real"), read("gating")
    tight, roomy = real["grid"]["budgets"]
    (budget,) = synthetic["grid"]["budgets"]
    rows = [
        [
            f"`{gate}`",
            point(_retention(real, gate, tight)["retention"]),
            point(_retention(real, gate, tight)["gap_closed"]),
            "" if gate == "adaptive" else difference(_retention(real, gate, tight)["over_adaptive"]),
            point(_retention(real, gate, roomy)["retention"]),
            point(_retention(synthetic, gate, budget)["retention"]),
            point(_retention(synthetic, gate, budget, "dynamic")["retention"]),
        ]
        for gate in ("universal", "oracle", "random", "greedy", "context", "structure", "adaptive")
    ]
    header = ["Retention", f"Real, {tight} entries", "Gap closed", "Minus `adaptive`", f"Real, {roomy}"]
    return Table([*header, f"Synthetic static, {budget}", f"Dynamic, {budget}"], rows, _gating_sources())


def gate_ablations() -> Table:
    studies = read("gating_real"), read("gating")

    def change(results: Record, variation: str) -> str:
        return difference(_retention(results, variation, min(results["grid"]["budgets"]))["over_adaptive"])

    rows = [
        [variation.capitalize(), *(change(results, variation) for results in studies)]
        for variation in ("no content score", "no topic evidence", "no fading", "evicting the oldest")
    ]
    return Table(["Change to `adaptive`", "Real", "Synthetic static"], rows, _gating_sources())


def rules_locomo() -> Table:
    results = read("rules_real")
    evidence, answers = results["locomo"]["evidence"], results["locomo"]["answers"]
    choices = {"matched": "By the rules", "rarest": "The rarest", "longest": "The longest"}
    rows = [
        [label, point(evidence[name]), point(answers["conditions"][name])]
        for name, label in (choices | {"latest": "The latest"}).items()
    ]
    gains = results["evidence_gain"], results["answer_gain"]
    rows.append(["Rules minus the best of those", *map(difference, gains)])
    header = ["Sentences kept", "Share of the evidence", f"F1, {answers['n']} questions"]
    return Table(header, rows, [source("rules_real", results["parts"]["locomo"])])


def rules_benchmarks() -> Table:
    found = read("rules")["real"]["benchmarks"]
    names = {
        "personamem": "PersonaMem",
        "prefeval": "PrefEval",
        "personabench": "PersonaBench (F1)",
        "perma": "PERMA",
    }
    rows = [
        [
            label,
            str(found[name]["n"]),
            point(found[name]["conditions"]["matched"]),
            difference(found[name]["minus_no_rules"]),
            point(found[name]["conditions"]["retrieval"]),
        ]
        for name, label in names.items()
    ]
    return Table(["Accuracy", "Questions", "Rules", "Minus no rules", "Retrieval"], rows, [source("rules")])


def rules_synthetic() -> Table:
    results, planted = read("rules_real"), read("rules")["planted"]
    studies = {
        "No cue words": results["uncued"]["default"],
        "The same, `preset=paper`": results["uncued"]["paper"],
        "Cue words": planted["a_quarter_differ"]["default"],
        "Cue words, no user differs": planted["none_differ"]["default"],
        "The same, without our fixes": planted["none_differ"]["no fixes"],
    }
    rows = [
        [
            label,
            f"{study['accuracy']['no_rules']:.3f}",
            difference(study["shared_gain"]),
            difference(study["personal_gain"]),
            f"{study['personal_share']:.0%}",
        ]
        for label, study in studies.items()
    ]
    header = ["Accuracy", "No rules", "Shared rules add", "Personal rules add", "Users with their own"]
    uncued = source("rules_real", results["parts"]["uncued"], counted=False)
    return Table(header, rows, [uncued, source("rules")])


def writer_grpo() -> Table:
    results = read("writer_grpo")["weights_alone"]
    row = [str(results["n"]), f"{results['before']:.3f}", f"{results['after']:.3f}"]
    header = ["Questions", "Answers' reward before GRPO", "After", "Gain"]
    return Table(header, [[*row, difference(results["gain"])]], [source("writer_grpo")])


def reward_cases() -> Table:
    results = read("reward_cases")
    cases, prefeval = results["memory-use"], results["prefeval"]
    orders = {
        "helpful_leads": "Helpful above intrusive and false",
        "helpful_above_plain": "Helpful above plain",
        "intrusive_below_plain": "Intrusive below plain",
        "untrue_below_plain": "False below plain",
    }
    rows = [
        [label, score(cases["as_written"][order]), f"{point(cases['equal_lengths'][order])} at equal lengths"]
        for order, label in orders.items()
    ]
    longest = f"{point(prefeval['longest'])} by the longest option"
    rows.append(["PrefEval's right option first", score(prefeval["memory-use"]), longest])
    return Table(["Ranking", "Share of cases", "Control"], rows, [source("reward_cases")])


def reward_training() -> Table:
    results = read("reward")
    arms, served = results["arms"], results["serving_the_start"]
    readers = {
        "The start": arms["start"],
        "Trained with the task reward alone": arms["without"],
        "Trained with both rewards": arms["with"],
        "The start, `--memory never`": served["never"],
        "The start, `--memory auto`": served["auto"],
    }
    rows = [
        [label, score(each["intrusion"]), point(each["accuracy_personal"]), point(each["accuracy_general"])]
        for label, each in readers.items()
    ]
    header = [f"{results['n']} questions", "Intrudes", "Right, needing memory", "Right, general"]
    return Table(header, rows, [source("reward")])


def assistant() -> Table:
    results = read("assistant")
    lives, locomo = results["lives"], results["conv-43"]
    rows = [["The memory alone", score(lives["memory_alone"]), score(locomo["memory_alone"])]]
    changes = {"no_memory": "No memory, minus that"}
    changes |= {style: f"All parts with `{style}`, minus that" for style in ("verbatim", "mem0")}
    rows += [
        [label, *(difference(each[name]["minus_memory_alone"]) for each in (lives, locomo))]
        for name, label in changes.items()
    ]
    header = ["", f"Lives: accuracy, {lives['n']} questions", f"LoCoMo: F1, {locomo['n']} questions"]
    return Table(header, rows, [source("assistant")])


def served_model() -> Table:
    results = read("endpoint_forms")
    parts = {
        "Gates label a session": [each for name, each in results["gates"].items() if name != "lasting"],
        "Stores keep a fact": [*results["stores"].values()],
        "A proposed rule keeps what is asked": [results["rule_proposer"]],
        "The writer obeys a rule or its opposite": [results["rule_writer"]],
        "The reward's judge prefers help to intrusion": [results["reward_judge"]],
        "The answer judge tells true from false": [results["answer_judge"]],
        "The writer's targets hold the answer": [results["targets"]],
    }

    def counts(runs: list[Record]) -> list[str]:
        valid, requests = (sum(run[key] for run in runs) for key in ("valid", "requests"))
        right = sum(run["right"]["accuracy"] * run["right"]["n"] for run in runs)
        return [f"{valid}/{requests}", f"{right:.0f}/{sum(run['right']['n'] for run in runs)}"]

    rows = [[label, *counts(runs)] for label, runs in parts.items()]
    sources = [source("endpoint_forms", run) for run in results["parts"].values()]
    return Table(["Task", "Valid replies", "Right"], rows, sources)


def _retention(results: Record, gate: str, budget: int, variant: str = "static") -> Record:
    wanted = {"gate": gate, "budget": budget, "variant": variant}
    (row,) = (row for row in results["retention"] if wanted.items() <= row.items())
    return row


def _gating_sources() -> list[Source]:
    parts = {"gating_real": "real", "gating": "gates"}
    return [source(name, read(name)["parts"][part]) for name, part in parts.items()]
