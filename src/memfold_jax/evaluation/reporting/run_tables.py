"""The tables of a report."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from memfold_jax.errors import InputError
from memfold_jax.evaluation.comparison import paired_test
from memfold_jax.evaluation.reporting.tables import Cell, Table
from memfold_jax.evaluation.stored import Figures, Gain, Results, Score, Scored

_MEANINGS = {
    "matched": "the user's own memory, as vectors",
    "shuffled": "another user's memory",
    "null": "vectors of zeros",
    "text": "the user's own memory, as text",
    "no_history": "the memory of an empty history",
    "cut_text": "the user's own memory, as text cut to K tokens",
    "untouched": "the user's own memory, as text, read by the backbone with no adapter",
    "chance": "any option",
    "longest": "the longest option",
    "fitted": "a rule fitted to other users' options",
    "fitted_length": "one fitted to their length alone",
    "decline": "always declining",
}
_GAIN_COLUMNS = ("95% interval", "p", "Users")
_TEST = "Intervals resample whole users; p is from a two-sided sign-flip test over users."


def overview(runs: Sequence[Scored]) -> Table:
    rows: list[list[Cell]] = []
    for run in runs:
        results = run.results
        matched = run.results.conditions["matched"]
        rule = max((score.accuracy for score in results.history_free.values()), default=None)
        cells: list[Cell] = [results.n, matched.accuracy, _span(matched.ci95), rule]
        rows.append([run.name, results.measure, *cells, *_gain_cells(results.memory_gain)])
    columns = ("Run", "Measure", "n", "Matched", "95% interval", "Best rule", "Memory gain", *_GAIN_COLUMNS)
    return Table(columns, rows, f"Memory gain is matched minus shuffled. {_TEST}")


def scores(results: Results) -> Table:
    shown = results.conditions | results.history_free
    rows = [(name, score.accuracy, _span(score.ci95)) for name, score in shown.items()]
    caption = "; ".join(f"{name}: {_MEANINGS[name]}" for name in shown if name in _MEANINGS)
    return Table(("Condition", results.measure, "95% interval"), rows, f"{caption}.")


def gain_sentence(gain: Gain) -> str:
    value, interval, p_value, users = _gain_cells(gain)
    test = "" if p_value is None else f"; sign-flip p {'' if '<' in str(p_value) else '= '}{p_value}"
    return f"{value} (95% interval {interval}, over {users} users{test})."


def breakdown(results: Results) -> Table:
    """Tabulates each part of the questions, and each further figure of the benchmark, by condition."""
    names = list(results.conditions)
    rules = [name for name in ("fitted", "decline") if name in results.history_free]
    rows: list[list[Cell]] = [
        [
            title,
            part.n,
            *(_accuracy(part.conditions, name) for name in names),
            *(_accuracy(part.history_free, name) for name in rules),
            *_gain_cells(part.memory_gain)[:3],
        ]
        for title, part in _parts(results)
    ]
    if len(results.kinds) > 1:
        means = map(results.mean_of_kinds.get, names)
        rows.append(["mean of types", None, *means, *[None] * (len(rules) + 3)])
    rule_columns = (f"{name} rule" for name in rules)
    columns = ("Questions", "n", *names, *rule_columns, "Memory gain", *_GAIN_COLUMNS[:2])
    hard = "Hard questions are those that the history-free rule gets wrong. " if results.hard else ""
    return Table(columns, rows, f"{hard}The p-values are not corrected for the number of rows.")


def comparisons(runs: Sequence[Scored]) -> tuple[list[tuple[str, str, dict[str, Any]]], list[str]]:
    """Returns the paired test of every two runs, and why some have none."""
    tests = []
    refusals = []
    for first, second in itertools.combinations(runs, 2):
        try:
            tests.append((first.name, second.name, paired_test(first, second)))
        except InputError as error:
            refusals.append(str(error))
    return tests, refusals


def paired(tests: Sequence[tuple[str, str, dict[str, Any]]]) -> Table:
    rows = [[first, second, test["n"], *_gain_cells(Gain(**test))] for first, second, test in tests]
    caption = f"Matched scores on the n questions that both runs answered. {_TEST} It ignores training seeds."
    return Table(("First", "Second", "n", "First minus second", *_GAIN_COLUMNS), rows, caption)


def cost(runs: Sequence[Scored]) -> Table:
    columns = [_costs(run) for run in runs]
    names = dict.fromkeys(name for column in columns for name in column)
    rows = [[name, *(_rounded(column.get(name)) for column in columns)] for name in names]
    caption = (
        "A stage's seconds include compiling. Tokens are means for one question; a vector counts as one."
    )
    return Table(("Cost", *(run.name for run in runs)), rows, caption)


def every_figure(runs: Sequence[Scored]) -> Table:
    """Tabulates one figure a row, unrounded, for a spreadsheet or a script."""
    rows: list[list[Cell]] = []
    for run in runs:
        results = run.results
        head = [run.name, results.data, results.split, results.measure]
        for title, part in _parts(results):
            for name, score in (part.conditions | part.history_free).items():
                rows.append([*head, title, part.n, name, score.accuracy, *score.ci95, None])
            if (gain := part.memory_gain).ci95 is not None:
                rows.append([*head, title, part.n, "memory_gain", gain.value, *gain.ci95, gain.p_value])
        for name, value in _costs(run).items():
            rows.append([*head, "cost", None, name, value, None, None, None])
    for first, second, test in comparisons(runs)[0]:
        figure = [f"minus {second}", test["value"], *test["ci95"], test["p_value"]]
        rows.append([first, None, None, None, "paired", test["n"], *figure])
    columns = ("run", "data", "split", "measure", "questions", "n", "figure", "value", "low", "high", "p")
    return Table(columns, rows)


def _parts(results: Results) -> Iterator[tuple[str, Figures]]:
    yield "all", results
    if results.hard is not None:
        yield "hard", results.hard
    yield from results.benchmark.items()
    if len(results.kinds) > 1:
        yield from ((f"type: {kind}", part) for kind, part in results.kinds.items())


def _costs(run: Scored) -> dict[str, float]:
    costs: dict[str, float] = {f"Tokens, {name.replace('_', ' ')}": n for name, n in run.results.cost.items()}
    for stage in dict.fromkeys(update.stage for update in run.updates):
        seconds = [update.seconds for update in run.updates if update.stage == stage]
        costs |= {f"Updates, {stage}": len(seconds), f"Seconds, {stage}": sum(seconds)}
    return costs | {"Seconds, last command": run.results.seconds}


def _rounded(value: float | None) -> Cell:
    return f"{value:,.1f}" if isinstance(value, float) else value


def _accuracy(scores: Mapping[str, Score], name: str) -> float | None:
    return scores[name].accuracy if name in scores else None


def _span(interval: tuple[float, float], sign: str = "") -> str:
    return f"{interval[0]:{sign}.3f} to {interval[1]:{sign}.3f}"


def _gain_cells(gain: Gain) -> list[Cell]:
    if gain.value is None or gain.ci95 is None:
        return [None] * 4
    p_value = None if gain.p_value is None else "<0.001" if gain.p_value < 0.001 else f"{gain.p_value:.3f}"
    return [f"{gain.value:+.3f}", _span(gain.ci95, "+"), p_value, gain.clusters]
