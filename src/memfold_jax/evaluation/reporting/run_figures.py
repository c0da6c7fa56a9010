"""The figures of a report."""

import functools
import itertools
from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from memfold_jax.evaluation.reporting.figures import COLOURS, Figure, plot
from memfold_jax.evaluation.stored import Checkpoint, Results, Scored

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_CURVES = ("loss", "reward", "validation_loss", "validation_accuracy")
_MOST_POINTS = 200
_LINES = ("-", "--", ":", "-.")


def score_figure(results: Results) -> Figure:
    rows = results.conditions | results.history_free

    def draw(axes: "Axes") -> None:
        for row, (name, score) in enumerate(rows.items()):
            colour = COLOURS[0 if name == "matched" else 1 if name in results.conditions else -1]
            axes.hlines(row, *score.ci95, color=colour, linewidth=2)
            axes.plot(score.accuracy, row, "o", color=colour, clip_on=False)
        axes.axvline(rows["matched"].accuracy, color=COLOURS[0], linewidth=0.8, linestyle=":")
        axes.set_yticks(range(len(rows)), list(rows))
        axes.set(xlim=(-0.02, 1.02), ylim=(len(rows) - 0.5, -0.5), xlabel=results.measure)

    caption = (
        "The score (blue) beside its controls (orange) and history-free rules (grey), with 95% intervals."
    )
    return plot(draw, caption, height=0.8 + 0.25 * len(rows))


def checkpoint_curves(runs: Sequence[Scored]) -> list[Figure]:
    """Plots the scores of each run's checkpoints, where two or more were scored on the same questions."""
    series = defaultdict[tuple[Any, ...], list[tuple[Checkpoint, Results]]](list)
    for _, results, predictions, _ in runs:
        if at := results.checkpoint:
            questions = tuple(prediction.id for prediction in predictions)
            series[at.run, results.data, results.split, results.scoring, questions].append((at, results))
    caption = (
        "The checkpoints of {} on the split {} of {}. The band is the 95% interval of matched memory, and a "
        "square marks the weights that a stage passed on."
    )
    return [
        plot(
            functools.partial(_draw_checkpoints, scored=scored), caption.format(run, split, data), height=2.8
        )
        for (run, data, split, *_), scored in series.items()
        if len(scored) > 1
    ]


def _draw_checkpoints(axes: "Axes", scored: Sequence[tuple[Checkpoint, Results]]) -> None:
    scored = sorted(scored, key=lambda pair: (pair[0].updates, pair[0].step is None))
    updates = [at.updates for at, _ in scored]
    matched = [found.conditions["matched"] for _, found in scored]
    axes.fill_between(updates, *np.transpose([score.ci95 for score in matched]), color=COLOURS[0], alpha=0.15)
    names = [name for name in scored[0][1].conditions if all(name in found.conditions for _, found in scored)]
    for name, colour in zip(names, itertools.cycle(COLOURS)):
        scores = [found.conditions[name].accuracy for _, found in scored]
        axes.plot(updates, scores, marker=".", color=colour, label=name)
    for (at, _), score in zip(scored, matched, strict=True):
        if at.step is None:
            axes.plot(at.updates, score.accuracy, "s", color=COLOURS[0])
            axes.annotate(
                at.stage, (at.updates, score.accuracy), (0, 6), textcoords="offset points", ha="right"
            )
    axes.locator_params(axis="x", integer=True)
    axes.set(xlabel="updates, over all stages", ylabel=scored[0][1].measure)
    axes.legend()


def curves(runs: Sequence[Scored]) -> list[Figure]:
    """Plots each stage's quantities, with a line for each run. A lone value is not a curve."""
    figures = []
    for stage in dict.fromkeys(update.stage for run in runs for update in run.updates):
        for name in _CURVES:
            points = [_points(run, stage, name) for run in runs]
            if (longest := max(map(len, points))) > 1:
                title = name.replace("_", " ")
                means = " Points are means of neighbouring updates." if longest > _MOST_POINTS else ""
                draw = functools.partial(_draw_curves, runs=runs, points=points, title=title)
                figures.append(plot(draw, f"Stage {stage}: {title}.{means}", height=2.4))
    return figures


def _points(run: Scored, stage: str, name: str) -> list[tuple[int, float]]:
    """Returns a quantity's steps and values. A validation before the stage's first update is at step 0."""
    updates = [update for update in run.updates if update.stage == stage]
    points = [(0, getattr(update, f"initial_{name}", None)) for update in updates]
    points += [(update.step, getattr(update, name)) for update in updates]
    return [(step, value) for step, value in points if value is not None]


def _draw_curves(
    axes: "Axes", runs: Sequence[Scored], points: Sequence[Sequence[tuple[int, float]]], title: str
) -> None:
    for number, (run, curve) in enumerate(zip(runs, points, strict=True)):
        if curve:
            means = [
                part.mean(axis=0) for part in np.array_split(np.array(curve), min(len(curve), _MOST_POINTS))
            ]
            line, colour = divmod(number, len(COLOURS))
            style: dict[str, Any] = {"color": COLOURS[colour], "linestyle": _LINES[line % len(_LINES)]}
            axes.plot(
                *np.transpose(means), marker="." if len(curve) < 20 else "", label=run.name[-32:], **style
            )
    axes.locator_params(axis="x", integer=True)
    axes.set(xlabel="update", ylabel=title)
    if len(runs) > 1:
        axes.legend(axes.lines, [str(line.get_label()) for line in axes.lines])
