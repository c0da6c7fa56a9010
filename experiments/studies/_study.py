"""What the studies share. Importing it lets them import the other folders of `experiments/`."""

import sys
from pathlib import Path
from typing import Any

import numpy as np

sys.path.append(str(Path(__file__).parents[1]))
from common.study import EXPERIMENTS, evaluated, json_lines, provenance, run_main, save, trained

__all__ = ["EXPERIMENTS", "evaluated", "json_lines", "provenance", "run_main", "save", "trained"]

STUDIES = Path(__file__).parent


def reward_curve(run: Path, count: int) -> dict[str, Any]:
    """Mean reward in equal windows of updates. In one epoch, the stage meets each question once."""
    rewards = np.array([line["reward"] for line in json_lines(run / "metrics.jsonl")])
    windows = np.array_split(rewards, min(count, len(rewards)))
    first, last = windows[0], windows[-1]
    rise = last.mean() - first.mean()
    radius = 1.96 * np.sqrt(first.var() / len(first) + last.var() / len(last))
    return {
        "updates": len(rewards),
        "by_window": [round(window.mean(), 4) for window in windows],
        "rise": {"value": rise, "ci95": [rise - radius, rise + radius]},
    }


def accuracy_gain(run: Path, baseline: Path, cluster: str = "user") -> dict[str, Any]:
    from memfold_jax.evaluation.intervals import paired_gain

    after, before = (json_lines(each / "predictions.jsonl") for each in (run, baseline))
    scores = ([line["scores"]["matched"] for line in lines] for lines in (after, before))
    return paired_gain(*scores, [line[cluster] for line in after])
