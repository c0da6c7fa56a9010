import copy
import json
import shutil
from pathlib import Path

import pytest
from tests.reward.raters import OFFLINE, worded, write_lines

from memfold_jax import InputError
from memfold_jax.reward import Comparison, EmbeddedScorer, FeatureTable, Pair, RewardModel, fit, load_pairs
from memfold_jax.reward.features import FEATURES
from memfold_jax.reward.rating import agreement

STORED = Path(__file__).parents[1] / "fixtures" / "reward_format_1"
SAVED = STORED.with_name("reward_1_saved")  # By deeccc1, with `RewardModel.load(NAME).save(FILE)`.
RELEASED = {
    "pair_id": "U01_rq_7",
    "participant_id": "U01",
    "collection_wave": 1,
    "generator": "g",
    "prompt_variant": "least",
    "query": {"id": "rq_7", "text": "Tea?", "source": "s", "query_type": "t"},
    "memory_condition": "with_memory",
    "memories": [
        {"id": "m1", "type": "persona", "text": "Likes tea.", "similarity": 0.5, "edited": True},
        {"id": "m2", "type": "event", "text": None, "similarity": 0.4, "redacted": True},
    ],
    "response_a": {"condition": "no_memory", "text": "plain"},
    "response_b": {"condition": "with_memory", "text": "personal"},
    "memory_side": "B",
    "label": {"preferred_response": "b_much", "memory_preferred": True, "notes": ""},
    "automatic_judges": {},
}
OWN = {"participant": 7, "query": "q", "memories": ["m"], "with_memory": "a", "without_memory": ""}


def test_the_released_format(tmp_path):
    swapped = copy.deepcopy(RELEASED) | {"pair_id": "2", "memory_side": "A"}
    swapped["label"]["memory_preferred"] = False
    slight = RELEASED | {"pair_id": "3", "label": {"preferred_response": "a_slightly"}}
    first, second, third = load_pairs(write_lines(tmp_path / "p", [RELEASED, swapped, slight]))
    comparison = Comparison("Tea?", ("Likes tea.",), "personal", "plain", "U01_rq_7")
    assert first == Pair("U01", comparison, 2, "g", "least")
    assert (second.comparison.with_memory, second.preference, third.preference) == ("plain", -2, -1)


def test_own_pairs_have_five_points_and_read_back_equal(tmp_path):
    words = ["memory_much", "Memory slightly", "tie", "no-memory-slightly", "no_memory_much", None]
    records = [OWN | {"id": n, "preference": word} for n, word in enumerate(words)]
    pairs = load_pairs(write_lines(tmp_path / "p", records))
    assert [pair.preference for pair in pairs] == [2, 1, 0, -1, -2, None]
    assert load_pairs(write_lines(tmp_path / "again", pairs)) == pairs
    (tmp_path / "wide").write_bytes((tmp_path / "p").read_text().replace("\n", "\r\n\r\n").encode("utf-16"))
    assert load_pairs(tmp_path / "wide") == pairs


def test_a_participant_is_one_person_however_an_accent_is_stored(tmp_path):
    records = [OWN | {"id": n, "participant": name} for n, name in enumerate(["Zo\u00eb", " Zoe\u0308"])]
    assert {pair.participant for pair in load_pairs(write_lines(tmp_path / "p", records))} == {"Zo\u00eb"}


@pytest.mark.parametrize(
    ("names", "people"),
    [
        ([12, 12.0, "12", "12.00"], {"12"}),
        (["Ann Lee", "Ann\u00a0Lee", "\u200eAnn Lee"], {"Ann Lee"}),
        (["1.1", "1.10", "01", "1", "v1.0"], {"1.1", "1.10", "01", "1", "v1.0"}),
    ],
)
def test_raters_are_told_apart_by_name_and_not_by_spelling(tmp_path, names, people):
    ours = [OWN | {"id": n, "participant": name} for n, name in enumerate(names)]
    released = [RELEASED | {"pair_id": n, "participant_id": name} for n, name in enumerate(names)]
    for records in (ours, released):
        assert {pair.participant for pair in load_pairs(write_lines(tmp_path / "p", records))} == people
    assert {Pair(name, Comparison("q", (), "a", "b")).participant for name in names} == people


def test_no_rating_is_lost_where_two_spellings_of_a_rater_share_an_id(tmp_path, caplog):
    records = [
        OWN | {"id": "p", "participant": 7, "preference": "tie"},
        OWN | {"id": "p", "participant": "7.0", "preference": "memory_much"},
        OWN | {"id": "p", "participant": "7.0", "preference": "tie", "repeat": True},
    ]
    pairs = load_pairs(write_lines(tmp_path / "p", records))
    assert [(*pair.key, pair.preference) for pair in pairs] == [("7", "p", 0), ("7", "p~2", 2), ("7", "p", 0)]
    assert "line 2: '7.0' has this id under another spelling" in caplog.text
    assert load_pairs(write_lines(tmp_path / "again", pairs)) == pairs


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (OWN, "line 2: '7' has the same pair at .*line 1"),
        (OWN | {"preference": "a"}, "line 2: preference is 'a'. Use one of memory_much"),
        (OWN | {"memories": "m"}, "line 2: the memories are 'm'"),
        (OWN | {"with_memory": None}, "line 2: no 'with_memory'"),
        (OWN | {"query": ["q"]}, r"line 2: found \['q'\] as query"),
        (OWN | {"prefrence": "tie"}, "line 2: unknown field 'prefrence'"),
        (OWN | {"format": 2}, "line 2: its format is 2"),
        (RELEASED | {"memory_side": "A"}, "line 2: memory_preferred contradicts"),
        (RELEASED | {"memory_side": None}, "line 2: no 'memory_side'"),
        ("text", "line 2: found 'text'"),
    ],
)
def test_a_bad_pair_is_located(tmp_path, record, message):
    with pytest.raises(InputError, match=message):
        load_pairs(write_lines(tmp_path / "p", [OWN, record]))


@pytest.mark.parametrize(("row", "message"), [("b,1;5", "line 3: REL is '1;5'"), ("a,1", "'a' is taken")])
def test_a_bad_table_is_located(tmp_path, row, message):
    (tmp_path / "t").write_text(f"pair_id,{','.join(FEATURES)}\na{',0' * 12}\n{row}{',0' * 11}")
    with pytest.raises(InputError, match=message):
        FeatureTable(path=tmp_path / "t").pairs()


def test_weights_load_only_with_the_scorer_that_they_were_fitted_on(tmp_path, judge):
    other_judge = judge.scorer.model_copy(
        update={"endpoint": judge.scorer.endpoint.model_copy(update={"model": "k"})}
    )
    others = [EmbeddedScorer(), EmbeddedScorer(embedder=None), other_judge, FeatureTable(path="t")]
    comparisons = [pair.comparison for pair in worded()[:2]]
    for fitted_with, other in ((OFFLINE, judge.scorer), (judge.scorer, None)):
        model = fit(worded(), fitted_with, interaction=True)
        model.save(tmp_path / "weights.json")
        assert RewardModel.load(tmp_path / "weights.json", fitted_with).explain(comparisons) == model.explain(
            comparisons
        )
        for scorer in (*others, other):
            with pytest.raises(InputError, match="belong to the feature scorer"):
                RewardModel.load(tmp_path / "weights.json", scorer)
        with pytest.raises(InputError, match="belong to the feature scorer"):
            RewardModel.load("published", fitted_with)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "its format is 2"),
        ({"intercept": float("nan")}, "intercept: .*finite"),
        ({"features": {"X": {"weight": 1, "mean": 0, "deviation": 1}}}, "'X' is not a feature"),
        ({"scorer": OFFLINE.identity | {"revision": 0}}, "belong to the feature scorer"),
    ],
)
def test_bad_weights_are_refused(tmp_path, change, message):
    write_lines(tmp_path / "w", [json.loads((STORED / "weights.json").read_text()) | change])
    with pytest.raises(InputError, match=message):
        RewardModel.load(tmp_path / "w")


def test_files_in_format_1_open_and_score_as_when_they_were_stored():
    pairs = load_pairs(STORED / "ratings.jsonl")
    explained = RewardModel.load(STORED / "weights.json").explain([pair.comparison for pair in pairs])
    assert [row["probability"] for row in explained] == pytest.approx(
        [0.924377, 0.148841, 0.18005, 0.79264, 0.440437, 0.924377], abs=1e-6
    )
    assert agreement(pairs)["strong"]["n"] == 1


@pytest.mark.parametrize("name", ["heuristic", "memory-use"])
def test_built_in_weights_that_were_saved_predict_as_they_did(name):
    expected = json.loads((SAVED / "expected.json").read_text())
    model = RewardModel.load(SAVED / f"{name}.json")
    (explanation,) = model.explain([Comparison(**expected["comparison"])])
    assert explanation["probability"] == pytest.approx(expected["probabilities"][name])


def test_naming_the_heuristic_weights_says_what_to_do():
    with pytest.raises(InputError, match=r"no longer built in\. Use `memory-use`"):
        RewardModel.load("heuristic")


def test_a_file_can_stand_in_for_the_heuristic_weights_under_their_name(tmp_path, monkeypatch):
    shutil.copy(SAVED / "heuristic.json", tmp_path / "heuristic")
    monkeypatch.chdir(tmp_path)
    assert RewardModel.load("heuristic").origin == "heuristic"
