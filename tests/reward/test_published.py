"""Worked examples of the published model, and the authors' own rows."""

import json
import math
import os
from pathlib import Path

import numpy as np
import pytest

from memfold_jax.data.files import read_table
from memfold_jax.reward import FeatureTable, RewardModel
from memfold_jax.reward.features import FEATURES, matrix
from memfold_jax.reward.logistic import sigmoid
from memfold_jax.reward.metrics import measure
from memfold_jax.reward.training import corrected_gains

PUBLISHED = RewardModel.load("published", FeatureTable(path="unread.csv"))
LEVEL = dict.fromkeys(FEATURES, 0) | {"REL": 0.378, "OPT": 0.801, "AXIS": 0.831}
SCORED = {"LEN": 1.133459, "PROP": -3, "ASSUMP": 0.5, "CLOSURE": 0.5, "COMMIT": 1, "AXIS": 0.514644}
SCORED = dict.fromkeys(FEATURES, 0) | SCORED | {"BREADTH": 3.5, "REGISTER": 1, "COST": 0.5}
PADDED = LEVEL | {"HEAD": 3, "LEN": math.log(2)}


def one(values):
    return {name: np.array([float(value)]) for name, value in values.items()}


@pytest.fixture
def release():
    if not os.environ.get("MEMFOLD_DATA"):
        pytest.skip("set MEMFOLD_DATA to the folder that holds memory-rm/")
    return Path(os.environ["MEMFOLD_DATA"]) / "memory-rm"


@pytest.mark.parametrize(
    ("values", "logit", "chance"),
    [(SCORED, 0.5414, 0.6321), (LEVEL, 0.4013, 0.5990), (PADDED, 1.8125, 0.8597)],
)
def test_worked_scores(values, logit, chance):
    found = PUBLISHED.logits(one(values))
    assert (found[0], sigmoid(found)[0]) == pytest.approx((logit, chance), abs=5e-5)


def test_padding_outweighs_the_best_support_in_the_model_but_earns_nothing_in_training():
    level, padded, supported = (
        PUBLISHED.logits(one(values))[0] for values in (LEVEL, PADDED, LEVEL | {"PROP": 5})
    )
    assert (padded - level, supported - level) == pytest.approx((1.411, 0.840), abs=5e-4)
    assert corrected_gains(PUBLISHED, one(LEVEL)) == corrected_gains(PUBLISHED, one(PADDED)) == 0
    assert corrected_gains(PUBLISHED, one(LEVEL | {"PROP": 5})) == pytest.approx(0.840, abs=5e-4)


def test_worked_coverage():
    scores = np.array([0.4, -0.35, 0.3, -0.2, 0.15, -0.1, 0.05, 0])
    found = measure(scores, scores + 0.5, np.array([1, 0, 1, 1, 1, 1, 0, 1]), np.arange(8))
    selective = [row["value"] for row in found["selective_accuracy"].values()]
    assert selective == pytest.approx([0.5625, 0.6667, 0.75, 1], abs=5e-5)
    assert found["accuracy"]["value"] == found["memory_pick_rate"]["value"] == 0.5625
    assert found["brier"]["value"] == pytest.approx(1.5975 / 8)


def test_the_published_weights_track_the_authors_predictions(release, memfold):
    code, out, _ = memfold("reward", "score", "--features", release / "rubric_features.csv", "--json")
    result = json.loads(out)
    ours = {row["id"]: row["probability"] for row in result["pairs"]}
    rows = [row for _, row in read_table(release / "reference_predictions.csv", ["pair_id", "p_memory"])]
    both = np.array([[ours[row["pair_id"]], float(row["p_memory"])] for row in rows])
    assert (code, result["n"], len(both)) == (0, 253, 40)
    assert np.corrcoef(both.T)[0, 1] >= 0.99
    assert result["mean_probability"] == pytest.approx(0.455, abs=1e-3)


def test_the_built_in_scaler_is_that_of_the_authors_rows(release):
    table = FeatureTable(path=release / "rubric_features.csv")
    rows = matrix(table.features([pair.comparison for pair in table.pairs()]), PUBLISHED.names)
    assert len({pair.participant for pair in table.pairs()}) == 71
    np.testing.assert_allclose(rows.mean(axis=0), PUBLISHED.fitted.mean, atol=5e-4)
    np.testing.assert_allclose(rows.std(axis=0), PUBLISHED.fitted.deviation, atol=5e-4)


def test_the_authors_protocol_on_their_labels_gives_their_accuracy(release, memfold):
    pairs, features = release / "pairs_without_text.jsonl", release / "rubric_features.csv"
    code, out, _ = memfold("reward", "eval", pairs, "--features", features)
    assert code == 0 and "0.755 [0.697, 0.810]" in out, out
