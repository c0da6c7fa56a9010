"""Shows an evaluation as tables, and as a page that plots the weights and accuracy against coverage."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from memfold_jax.evaluation.reporting.figures import COLOURS, INK, plot
from memfold_jax.evaluation.reporting.page import Section, Text, render_page
from memfold_jax.evaluation.reporting.tables import Table
from memfold_jax.reward.evaluation import MAJORITY, MODEL
from memfold_jax.reward.features import MEANINGS, RESPONSE_BLOCK
from memfold_jax.reward.metrics import COVERAGES

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Results = Mapping[str, Any]


def overview(results: Results) -> list[str]:
    lines = [
        f"{results['pairs']} pairs, {results['ties']} of them ties, in {results['groups']} groups by "
        f"{results['grouped_by']}. People chose memory in {results['human_memory_rate']:.1%} of the rest."
    ]
    lines += [f"Gain over {name}: {with_interval(gain)}." for name, gain in results["gain_over"].items()]
    return lines + agreement_lines(results["agreement"]) + _warnings(results)


def agreement_lines(agreement: Results) -> list[str]:
    return [
        f"Agreement on {row['n']} repeats of {name} ratings: {with_interval(row)}."
        for name, row in agreement.items()
    ]


def predictor_table(results: Results) -> Table:
    partial = [str(coverage) for coverage in COVERAGES[1:]]
    rows = [
        [
            name,
            row["n"],
            with_interval(row["accuracy"]),
            row["memory_pick_rate"]["value"],
            row["brier"]["value"],
        ]
        + [row["selective_accuracy"].get(coverage, {}).get("value") for coverage in partial]
        for name, row in results["predictors"].items()
    ]
    columns = [
        "predictor",
        "n",
        "accuracy",
        "picks memory",
        "Brier",
        *(f"at {coverage}" for coverage in partial),
    ]
    return Table(columns, rows, "On held-out groups, with 95% intervals. The last columns are by coverage.")


def generator_table(results: Results) -> Table:
    rows = [
        [name, row["n"], with_interval(row["accuracy"]), row["majority"]]
        for name, row in results["unseen_generator"].items()
    ]
    return Table(
        ["unseen generator", "n", "accuracy", "its majority"], rows, "Fitted on the other generators."
    )


def weight_table(model: Results) -> Table:
    terms = sorted(model["features"].items(), key=lambda item: -abs(item[1]["weight"]))
    rows = [[name, term["weight"], term["mean"], term["deviation"], MEANINGS[name]] for name, term in terms]
    caption = f"One fit on all pairs, with C = {model['c']} and the intercept {model['intercept']:.3f}."
    return Table(["feature", "weight", "mean", "deviation", "high when"], rows, caption)


def with_interval(row: Results) -> str:
    return "{:.3f} [{:.3f}, {:.3f}]".format(row["value"], *row["ci95"])


def render_report(results: Results, source: str) -> str:
    warnings = _warnings(results)
    summary: list[Any] = [Text(line, warning=line in warnings) for line in overview(results)]
    summary += [
        plot(lambda axes: _draw_weights(axes, results["model"]), "Standardised weights.", height=3.6),
        plot(
            lambda axes: _draw_coverage(axes, results["predictors"]),
            "Accuracy on each predictor's most confident pairs, with the model's 95% intervals.",
            height=3.6,
        ),
    ]
    tables = [predictor_table(results), generator_table(results)]
    sections = [
        Section("Summary", summary),
        Section("Predictors", [table for table in tables if table.rows]),
        Section("Weights", [weight_table(results["model"])]),
    ]
    if results["rubrics"]:
        rubrics = [
            Table(list(rubric[0]), [list(dimension.values()) for dimension in rubric], f"Fold {number}.")
            for number, rubric in enumerate(results["rubrics"], 1)
        ]
        sections.append(Section("Induced rubrics", rubrics))
    scorer = ", ".join(f"{name} {value}" for name, value in results["model"]["scorer"].items())
    return render_page(
        "Memory-aware reward", sections, subtitle=f"{source}. Scorer: {scorer.removeprefix('kind ')}."
    )


def _warnings(results: Results) -> list[str]:
    left_out = [f"Left out: {count} {reason}." for reason, count in results["left_out"].items()]
    few = results["gain_over"][MAJORITY].get("warning")
    return left_out + ([few] if few else [])


def _draw_weights(axes: "Axes", model: Results) -> None:
    weights = sorted((term["weight"], name) for name, term in model["features"].items())
    for label, colour in (("response", COLOURS[4]), ("memory", COLOURS[5])):
        bars = [
            (row, w)
            for row, (w, name) in enumerate(weights)
            if (name in RESPONSE_BLOCK) == (label == "response")
        ]
        axes.barh([row for row, _ in bars], [weight for _, weight in bars], color=colour, label=label)
    axes.set_yticks(range(len(weights)), [name for _, name in weights])
    axes.axvline(0, color=INK, linewidth=0.8)
    axes.set_xlabel("logit for one deviation; positive favours memory")
    axes.legend(loc="lower right")


def _draw_coverage(axes: "Axes", predictors: Results) -> None:
    for name, row in predictors.items():
        if row["coverage_curve"]:
            axes.plot(
                *zip(*row["coverage_curve"], strict=True), label=name, linewidth=2.2 if name == MODEL else 1.2
            )
    for coverage, row in predictors[MODEL]["selective_accuracy"].items():
        axes.vlines(float(coverage), *row["ci95"], color=COLOURS[0], alpha=0.35, linewidth=4)
    axes.axhline(predictors[MAJORITY]["accuracy"]["value"], color=INK, linestyle=":", label=MAJORITY)
    axes.set(xlabel="coverage", ylabel="accuracy", xlim=(1.03, 0.07))
    axes.figure.legend(loc="outside lower center", ncols=2)
