"""The figures of `paper.py`, as SVG by name."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from memfold_jax.evaluation.reporting.figures import COLOURS, plot

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Results = Mapping[str, Any]
Series = Mapping[str, Mapping[str, Results]]  # For each line, a score with its interval at each place.


def of_methods(results: Results) -> dict[str, str]:
    runs = results["runs"]

    def cost(axes: "Axes") -> None:
        axes.barh(list(runs), [run["cost"]["token_equivalent"] for run in runs.values()])
        axes.invert_yaxis()
        axes.set(xlabel="token-equivalent cost of a question")

    return {
        "methods": _dots({name: _condition(runs, name) for name in ("matched", "shuffled")}),
        "interventions": _dots({"memfold": runs["memfold"]["conditions"]}),
        "cost": as_svg(cost, 0.8 + 0.25 * len(runs)),
    }


def of_ablations(results: Results) -> dict[str, str]:
    runs = results["runs"]
    sampled = {
        f"{name} of the samples": {key: run["sampled"][name] for key, run in runs.items() if "sampled" in run}
        for name in ("mean", "any")
    }
    return {"ablations": _dots({"greedy": _condition(runs, "matched")} | sampled)}


def of_vectors(results: Results) -> dict[str, str]:
    runs = {str(run["vectors"]): run for run in results["runs"].values()}
    return {"vectors": _lines({name: _condition(runs, name) for name in ("matched", "shuffled")}, "K")}


def of_curves(results: Results) -> dict[str, str]:
    def by(unit: str) -> str:
        def draw(axes: "Axes") -> None:
            for name, curve in results["runs"].items():
                axes.plot(curve[f"{unit}s"], curve["accuracy"], marker=".", label=name)
            axes.set(xlabel=f"{unit}s", ylabel="validation accuracy")
            axes.legend()

        return as_svg(draw)

    return {f"curves_by_{unit}": by(unit) for unit in ("update", "rollout")}


def of_probes(results: Results) -> dict[str, str]:
    labels = {"count": "facts in the memory", "position": "position among eight", "age": "sessions since"}
    return {
        f"probe_by_{key}": _lines(
            {f"K = {run['vectors']}": run[f"by_{key}"] for run in results["runs"].values()}, label
        )
        for key, label in labels.items()
    }


def _condition(runs: Results, name: str) -> dict[str, Results]:
    return {key: run["conditions"][name] for key, run in runs.items() if name in run["conditions"]}


def _dots(series: Series) -> str:
    rows = list(next(iter(series.values())))

    def draw(axes: "Axes") -> None:
        for number, (label, scores) in enumerate(series.items()):
            places = [rows.index(row) + 0.2 * (number - (len(series) - 1) / 2) for row in scores]
            for place, score in zip(places, scores.values(), strict=True):
                axes.hlines(place, *score["ci95"], color=COLOURS[number])
            axes.plot(
                [score["accuracy"] for score in scores.values()], places, "o", label=label, markersize=4
            )
        axes.set_yticks(range(len(rows)), rows)
        axes.set(xlim=(-0.02, 1.02), ylim=(len(rows) - 0.5, -0.5), xlabel="accuracy, with 95% intervals")
        axes.figure.legend(loc="outside upper center", ncols=2)

    return as_svg(draw, 1.2 + 0.3 * len(rows))


def _lines(series: Series, label: str) -> str:
    def draw(axes: "Axes") -> None:
        for name, scores in series.items():
            axes.plot(list(scores), [score["accuracy"] for score in scores.values()], marker=".", label=name)
            axes.fill_between(
                list(scores), *zip(*(score["ci95"] for score in scores.values()), strict=True), alpha=0.15
            )
        axes.set(xlabel=label, ylabel="accuracy, with 95% intervals", ylim=(-0.02, 1.02))
        axes.figure.legend(loc="outside upper center", ncols=4)

    return as_svg(draw)


def as_svg(draw: Callable[["Axes"], object], height: float = 3.0) -> str:
    """On white, since a file does not know its page's colours."""
    return plot(draw, "", height=height).svg.replace(
        "<svg", '<svg style="background: white; color: black"', 1
    )
