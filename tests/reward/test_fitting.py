import dataclasses
import re

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler
from tests.reward.raters import OFFLINE, PLANTED, simulated, table_of, worded

from memfold_jax import InputError
from memfold_jax.reward import evaluate, fit, validation
from memfold_jax.reward.logistic import fit_logistic
from memfold_jax.reward.metrics import hits, measure, selective_accuracy
from memfold_jax.reward.validation import STRENGTHS, Labels, choose_strength, cross_validate, grouped_folds


@pytest.mark.parametrize("case", ["strong", "ties and slight", "constant column", "separable"])
def test_the_fit_equals_scikit_learns(case):
    pairs, features = simulated(253, 71)
    ratings = np.array([pair.preference for pair in pairs])
    if case == "ties and slight":
        ratings = np.sign(ratings) * np.random.default_rng(0).integers(3, size=len(ratings))
    elif case == "constant column":
        features[:, 3] = 0.378
    elif case == "separable":
        ratings = np.where(features[:, 0] > 0, 2, -2)
    labels = Labels.of([dataclasses.replace(p, preference=r) for p, r in zip(pairs, ratings, strict=True)])
    scaled = StandardScaler().fit_transform(features)
    # A tie is half a win and half a loss.
    wins, losses = (
        np.select([side == 2, side == 1, side == 0], [1, 0.5, 0.5]) for side in (ratings, -ratings)
    )
    strengths = [*STRENGTHS, 10]
    for c, ours in zip(strengths, fit_logistic(features, *labels[:2], strengths), strict=True):
        theirs = LogisticRegression(C=c, solver="newton-cholesky", tol=1e-12).fit(
            np.vstack([scaled, scaled]), np.repeat([1, 0], len(scaled)), np.concatenate([wins, losses])
        )
        np.testing.assert_allclose(ours.weights, theirs.coef_[0], rtol=0, atol=1e-4)
        assert ours.intercept == pytest.approx(theirs.intercept_[0], abs=1e-4)


def test_fitting_recovers_planted_weights(tmp_path):
    pairs, features = simulated(8000, 200)
    model = fit(pairs, table_of(pairs, features, tmp_path / "features.csv"), c=0.3)
    # The standard error of a weight is about 0.03.
    np.testing.assert_allclose(model.fitted.weights, PLANTED, atol=0.1)
    assert model.fitted.intercept == pytest.approx(-0.4, abs=0.1)


def test_with_permuted_labels_accuracy_falls_to_the_majority_rate():
    pairs, features = simulated(250, 50)
    labels, rng = Labels.of(pairs), np.random.default_rng(0)

    def accuracy(targets):
        chances = cross_validate(lambda _: features, labels._replace(targets=targets), shuffles=2)
        return hits(chances - 0.5, targets).mean()

    majority = max(labels.targets.mean(), 1 - labels.targets.mean())
    permuted = np.mean([accuracy(rng.permutation(labels.targets)) for _ in range(6)])
    assert accuracy(labels.targets) > majority + 0.12
    assert permuted == pytest.approx(majority, abs=0.03)


def test_folds_share_out_whole_participants_evenly():
    people = np.random.default_rng(0).integers(23, size=200)
    folds = list(grouped_folds(people, 5, np.random.default_rng(1)))
    assert sorted(np.concatenate([held_out for _, held_out in folds])) == list(range(200))
    assert sorted(len(set(people[held_out])) for _, held_out in folds) == [4, 4, 5, 5, 5]
    assert not any(set(people[train]) & set(people[held_out]) for train, held_out in folds)


def test_no_scaler_or_fit_sees_a_participant_whom_it_predicts(monkeypatch):
    pairs, features = simulated(120, 20)
    labels, predicted = Labels.of(pairs), []
    features[:, 0] = [int(pair.participant[1:]) for pair in pairs]

    class Watched:
        def __init__(self, fitted, seen):
            self.fitted, self.seen = fitted, seen

        def logits(self, rows):
            np.testing.assert_allclose(self.fitted.mean, self.seen.mean(axis=0))
            assert not set(rows[:, 0]) & set(self.seen[:, 0])
            predicted.append(len(set(self.seen[:, 0])))
            return self.fitted.logits(rows)

    monkeypatch.setattr(
        validation, "fit_logistic", lambda rows, *rest: [Watched(f, rows) for f in fit_logistic(rows, *rest)]
    )
    cross_validate(lambda _: features, labels, shuffles=1)
    # Inner fits see three quarters of an outer fold's 16 participants.
    assert predicted == ([12] * 20 + [16]) * 5


def test_a_persons_labels_and_other_pairs_cannot_move_their_prediction():
    pairs, features = simulated(120, 20)
    labels = Labels.of(pairs)
    first_person = labels.participants == "u0"
    before = cross_validate(lambda _: features, labels, shuffles=2)
    features[np.flatnonzero(first_person)[1:]] *= 1000  # This would wreck a scaler that saw it.
    flipped = labels._replace(targets=np.where(first_person, 1 - labels.targets, labels.targets))
    after = cross_validate(lambda _: features, flipped, shuffles=2)
    assert after[0] == before[0]
    assert np.abs(after - before)[~first_person].max() > 0.05


def test_each_fold_induces_its_rubric_blind_and_from_training_participants_only(judge, monkeypatch):
    pairs, held_out = worded(people=10), []

    def watched(participants, count, rng):
        for train, rest in grouped_folds(participants, count, rng):
            if count == validation.OUTER_FOLDS:
                held_out.append({f"<{name}>" for name in participants[rest]})
            yield train, rest

    monkeypatch.setattr(validation, "grouped_folds", watched)
    results = evaluate(pairs, judge.scorer, induced_shuffles=1, shuffles=1)
    everyone = {f"<u{n}>" for n in range(10)}
    seen = [set(re.findall(r"<u\d+>", rubric[0]["measures"])) for rubric in results["rubrics"]]
    assert seen == [everyone - unseen for unseen in held_out[-5:]]
    batches = [material["cases"] for _, material in judge.requests if "cases" in material]
    cases = [case for batch in batches for case in batch]
    assert {len(batch) for batch in batches} == {8}
    assert {tuple(case) for case in cases} == {("query", "memories", "answer_a", "answer_b", "winner")}
    assert {case[f"answer_{case['winner'].lower()}"] for case in cases} == {"Try green tea.", "Paris."}
    assert {case["winner"] for case in cases if "drink" in case["query"]} == {"A", "B"}
    assert results["predictors"]["induced rubric"]["accuracy"]["value"] == 1
    # This judge always prefers the longer answer, which is the one with memory.
    for name in ("direct judge", "rubric judge"):
        row = results["predictors"][name]
        assert (row["accuracy"]["value"], row["memory_pick_rate"]["value"]) == (0.5, 1)


def test_of_equally_good_strengths_the_smallest_is_chosen():
    labels = Labels.of(worded(people=8))
    assert choose_strength(labels.targets[:, None], labels, np.random.default_rng(0)) == STRENGTHS[0]


def test_resampling_by_copies_equals_repeating_the_pairs():
    rng = np.random.default_rng(0)
    scores, targets, copies = (
        rng.integers(-3, 4, 30) / 8,
        rng.integers(2, size=30),
        rng.integers(3, size=(9, 30)),
    )
    for coverage in (1, 0.75, 0.25, 0.001):
        expected = []
        for counts in copies:
            rows = sorted(np.repeat(np.arange(30), counts), key=lambda row: -abs(scores[row]))
            expected.append(hits(scores, targets)[rows[: max(1, round(coverage * len(rows)))]].mean())
        np.testing.assert_allclose(selective_accuracy(scores, targets, coverage, copies), expected)


def test_intervals_widen_when_errors_cluster_in_people():
    scores, targets = np.linspace(0.1, 0.4, 200), np.repeat([0, 1], 100)
    alone, clustered = (measure(scores, scores + 0.5, targets, np.arange(200) // size) for size in (1, 20))
    assert alone["accuracy"]["ci95"] == pytest.approx([0.43, 0.57], abs=0.01)
    assert clustered["accuracy"]["ci95"] == pytest.approx([0.2, 0.8])


def test_evaluation_has_every_baseline_and_counts_what_it_leaves_out(tmp_path):
    pairs, features = simulated(500, 30)
    features[0, 2] = np.nan
    pairs[1:3] = [dataclasses.replace(pairs[1], preference=0), dataclasses.replace(pairs[2], preference=None)]
    truth = {pair.comparison.query: pair.preference for pair in pairs}
    oracle = {"oracle": lambda query, answer, memories: truth[query] * (answer == "m")}
    results = evaluate(pairs, table_of(pairs, features, tmp_path / "f.csv"), baselines=oracle, shuffles=1)
    scores = {name: row["accuracy"]["value"] for name, row in results["predictors"].items()}
    assert results["left_out"] == {"not rated": 1, "missing a feature": 1}
    assert {row["n"] for row in results["predictors"].values()} == {497}
    assert scores.pop("function oracle") == 1
    assert scores["majority"] == pytest.approx(1 - results["human_memory_rate"])
    assert max(scores, key=scores.get) == "all features" and len(scores) == 5
    assert results["gain_over"]["majority"]["ci95"][0] > 0
    assert sum(row["n"] for row in results["unseen_generator"].values()) == 497


def test_an_unseen_generators_labels_are_not_learned_from():
    pairs, features = simulated(120, 20)
    labels, others = Labels.of(pairs), np.arange(120) % 3 > 0
    flipped = labels._replace(targets=np.where(others, labels.targets, 1 - labels.targets))
    first, second = (
        cross_validate(lambda _: features, known, shuffles=1, trainable=others) for known in (labels, flipped)
    )
    np.testing.assert_array_equal(first, second)


def test_too_few_ratings_are_refused_before_any_scoring(judge):
    with pytest.raises(InputError, match=r"needs 5 participants.*--by-query"):
        evaluate(worded(people=4), judge.scorer)
    with pytest.raises(InputError, match="wins 12 pairs and loses 0"):
        fit(worded()[::2], judge.scorer)
    assert not judge.requests
    assert evaluate(worded(1, 10), OFFLINE, by_query=True, shuffles=1)["groups"] == 10
    with pytest.raises(InputError, match=r"gave .*None.* for the pair p0"):
        evaluate(worded(), OFFLINE, baselines={"broken": lambda *_: None})
