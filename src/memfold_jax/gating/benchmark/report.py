"""Shows a comparison of gates as one page, and as lines for a terminal."""

import functools
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from memfold_jax.evaluation.reporting.figures import COLOURS, INK, plot
from memfold_jax.evaluation.reporting.page import Block, Browser, Entry, Section, Text, Verbatim, render_page
from memfold_jax.evaluation.reporting.tables import Table, to_lines

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Row = dict[str, Any]

_CONTROL_LINES = {"universal": "-", "oracle": "--", "random": ":"}
_PLACES = {
    "gate": "at the gate",
    "store": "in the store",
    "writer": "by the writer",
    "vectors": "in the vectors",
}
_FACTS_LISTED = 2000


def render_report(results: dict[str, Any]) -> str:
    rows = results["retention"]
    curves: list[Block] = [
        plot(functools.partial(_curves, group), f"{style}, {variant}. Bands are 95% intervals.", height=3.8)
        for (style, variant), group in _grouped(rows, "style", "variant").items()
    ]
    notes = [Text(warning, warning=True) for warning in results["warnings"]]
    sections = [
        Section("Retention against budget", [*notes, *curves, *retention_tables(results)]),
        Section("Labels", _label_blocks(results)),
        Section("Where facts were lost", _loss_blocks(results)),
    ]
    subtitle = f"{results['data']}: {results['users']} users, {results['judge']} judge"
    return render_page("Storage gating", sections, subtitle)


def summarize(results: dict[str, Any]) -> str:
    lines = [line for table in retention_tables(results) for line in (*to_lines(table), "")]
    traced = results["traced"]
    lost = ", ".join(f"{count} lost {_PLACES[place]}" for place, count in traced["lost"].items())
    lines.append(f"{_setting(traced)}: {traced['kept']} facts kept, {lost}.")
    return "\n".join([*lines, *(f"Warning: {warning}" for warning in results["warnings"])])


def retention_tables(results: dict[str, Any]) -> list[Table]:
    tables = []
    for (variant, style), group in _grouped(results["retention"], "variant", "style").items():
        quality = results["variants"][variant].get("gates")
        rates = ("f1", "fnr", "fpr") if quality else ()
        rows = [
            [
                gate,
                *(_shown(row["retention"]) for row in gate_rows),
                *(_shown(quality[gate]["all"][rate], bare=True) for rate in rates),
            ]
            for (gate,), gate_rows in _grouped(group, "gate").items()
        ]
        budgets = [f"{budget} {results['settings']['unit']}" for (budget,) in _grouped(group, "budget")]
        caption = f"Retention in the {style} store, {variant}, {group[0]['users']} users, with 95% intervals."
        tables.append(Table(["gate", *budgets, *map(str.upper, rates)], rows, caption))
    return tables


def _label_blocks(results: dict[str, Any]) -> list[Block]:
    variant, described = list(results["variants"].items())[-1]
    rows = [
        [
            gate,
            period.replace("_", " "),
            quality["sessions"],
            *(_shown(quality[rate]) for rate in ("f1", "fnr", "fpr")),
        ]
        for gate, periods in described.get("gates", {}).items()
        for period, quality in periods.items()
    ]
    if not rows:
        return []
    caption = f"The gates' own verdicts, {variant}, whatever the store then does."
    return [Table(["gate", "period", "sessions", "F1", "missed (FNR)", "let in (FPR)"], rows, caption)]


def _loss_blocks(results: dict[str, Any]) -> list[Block]:
    traced = results["traced"]
    same = [
        row
        for row in results["retention"]
        if all(row[key] == traced[key] for key in ("variant", "style", "budget"))
    ]
    by_gate = {row["gate"]: [row["facts"][key] for key in ("held", "gate", "store")] for row in same}
    names = ["kept", *(f"lost {_PLACES[place]}" for place in traced["lost"])]
    counts = [traced["kept"], *traced["lost"].values()]
    caption = "Each fact when it was last needed: {style}, budget {budget}, {variant}.".format(**traced)
    blocks: list[Block] = [plot(functools.partial(_bars, by_gate, names[:3]), caption, height=3.6)]
    if reader := traced.get("reader"):
        caption = f"{sum(counts)} sampled facts, followed through the run's writer and vectors."
        blocks.append(plot(functools.partial(_bars, {traced["gate"]: counts}, names), caption, height=2.0))
        if reader["n"]:
            blocks.append(
                Text(
                    f"Of {reader['n']} written facts, the reader gave {_shown(reader['matched'])} "
                    f"from their vectors, and {_shown(reader.get('shuffled'))} from another user's. "
                    "A reader not trained on such questions also counts as a loss in the vectors."
                )
            )
    else:
        blocks.append(Text("Give a run, with --run, to follow facts through its writer and its vectors too."))
    blocks.append(Table(names, [counts], f"{_setting(traced)}."))
    if len(traced["facts"]) > _FACTS_LISTED:
        blocks.append(Text(f"The first {_FACTS_LISTED:,} facts are listed. --json gives them all."))
    return [*blocks, Browser([_fact_entry(fact) for fact in traced["facts"][:_FACTS_LISTED]])]


def _fact_entry(fact: Row) -> Entry:
    blocks: list[Block] = [
        Text("User {user}, told in session {session}, needed until session {needed_until}.".format(**fact))
    ]
    blocks += [
        Verbatim(fact[key], key.capitalize())
        for key in ("question", "answer", "memory", "reply")
        if key in fact
    ]
    return Entry(fact["fact"], blocks, [f"lost {_PLACES[fact['lost']]}" if fact["lost"] else "kept"])


def _curves(rows: Sequence[Row], axes: "Axes") -> None:
    colours = iter(COLOURS * len(rows))
    for (gate,), gate_rows in sorted(
        _grouped(rows, "gate").items(), key=lambda item: item[0] != ("adaptive",)
    ):
        gate_rows = sorted(gate_rows, key=lambda row: row["budget"])
        budgets, colour = (
            [row["budget"] for row in gate_rows],
            INK if gate in _CONTROL_LINES else next(colours),
        )
        values = [row["retention"]["value"] for row in gate_rows]
        axes.plot(budgets, values, _CONTROL_LINES.get(gate, "-"), color=colour, marker=".", label=gate)
        if gate_rows[0]["retention"]["ci95"]:
            low, high = zip(*(row["retention"]["ci95"] for row in gate_rows), strict=True)
            axes.fill_between(budgets, low, high, color=colour, alpha=0.1, lw=0)
    axes.set(
        xlabel="budget", ylabel="retention", ylim=(0, 1.02), xticks=sorted({row["budget"] for row in rows})
    )
    axes.figure.legend(loc="outside lower center", ncols=3)


def _bars(counts: dict[str, list[int]], names: Sequence[str], axes: "Axes") -> None:
    left = [0.0] * len(counts)
    for index, name in enumerate(names):
        widths = [row[index] / max(sum(row), 1) for row in counts.values()]
        axes.barh(list(counts), widths, left=left, label=name)
        left = [start + width for start, width in zip(left, widths, strict=True)]
    axes.set(xlabel="share of facts", xlim=(0, 1))
    axes.invert_yaxis()
    axes.figure.legend(loc="outside lower center", ncols=3 if len(names) <= 3 else 2)


def _grouped(rows: Sequence[Row], *keys: str) -> dict[tuple[Any, ...], list[Row]]:
    groups: dict[tuple[Any, ...], list[Row]] = {}
    for row in rows:
        groups.setdefault(tuple(row[key] for key in keys), []).append(row)
    return groups


def _shown(estimate: Row | None, *, bare: bool = False) -> str:
    if estimate is None or estimate["value"] is None:
        return "-"
    interval = "" if bare or estimate["ci95"] is None else " ({:.2f} to {:.2f})".format(*estimate["ci95"])
    return f"{estimate['value']:.3f}{interval}"


def _setting(traced: Row) -> str:
    return "The {gate} gate, {style}, budget {budget}, {variant}".format(**traced)
