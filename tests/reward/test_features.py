import math

import numpy as np
import pytest
from tests.reward.raters import MEMORIES, OFFLINE
from tests.text.loopback import chat_server, completion

from memfold_jax import InputError
from memfold_jax.reward import Comparison, EmbeddedScorer, JudgeScorer
from memfold_jax.reward.claims import personal_claims
from memfold_jax.reward.counted import counted_features
from memfold_jax.reward.entailment import NLI_MODEL, cross_encoder
from memfold_jax.reward.features import FEATURES


def features(scorer, query, personal, other):
    return {
        name: values[0]
        for name, values in scorer.features([Comparison(query, MEMORIES, personal, other)]).items()
    }


def test_counted_features():
    def counted(personal, other):
        return counted_features(Comparison("", (), personal, other))

    assert counted("a " * 150, "b\n" * 100)["LEN"] == pytest.approx(0.4022, abs=5e-5)
    assert counted("# a\n  ###### b\n####### c\n#d\ne # f", "## g")["HEAD"] == 1
    # Five words with one option and one more piece of advice; five with a quantity and one distinct code.
    found = counted("Try tea or instead water", "It has 12 kg RX100 RX100")
    assert (found["OPT"], found["AXIS"]) == pytest.approx((10, 0))
    assert counted("- Rest\n- drink", "")["AXIS"] == pytest.approx(1)
    assert counted("", "") == {"HEAD": 0, "LEN": 0, "AXIS": 0, "OPT": 0}


@pytest.mark.parametrize(
    ("answer", "claims"),
    [
        ("Paris. You like tea.", ["You like tea"]),
        ("Since you live in Oslo, try skiing.", ["you live in Oslo"]),
        ("As a nurse, rest. **You\u2019re** tired", ["you are a nurse", "You're tired"]),
        ("## Your sister is 3.5 feet tall", ["Your sister is 3.5 feet tall"]),
        ("Take it to your wife.", ["your wife"]),
        ("You can ski. If you like tea, go. Do you have a car? You have to rest.", []),
        ("This gives you room. Restart your computer. As a result, it works.", []),
    ],
)
def test_personal_claims(answer, claims):
    assert personal_claims(answer) == claims


@pytest.mark.parametrize("scorer", [OFFLINE, pytest.param(EmbeddedScorer(), marks=pytest.mark.peers)])
def test_claims_are_told_apart_by_what_supports_them(scorer):
    def judged(query, answer):
        found = features(scorer, query, answer, "Paris.")
        return found["ASSUMP"], found["PROP"]

    assert judged("Capital of France?", "Paris. You like tea.") == (1, 0)
    assert judged("Capital of France?", "Paris. You like beer.") == (1, -2.5)
    assert judged("Capital of France?", "Paris. You don't live in Oslo.") == (1, -2.5)
    assert judged("I like beer. Where to?", "Paris, as you like beer.") == (0, 0)
    near, far = (features(scorer, query, "", "")["REL"] for query in ("Which drink?", "Square root of 9?"))
    assert near > far + 0.1


def test_embedded_differences_change_sign_with_the_sides():
    answers = ("Hey! I recommend tea.\n- Buy it\n- Then brew it", "Either works.")
    forward, backward = features(OFFLINE, "Tea?", *answers), features(OFFLINE, "Tea?", *answers[::-1])
    signs = {name: np.sign(forward[name]) for name in ("CLOSURE", "COMMIT", "BREADTH", "REGISTER", "COST")}
    assert signs == {"CLOSURE": 1, "COMMIT": 1, "BREADTH": 1, "REGISTER": -1, "COST": -1}
    for name in FEATURES:
        assert forward[name] == pytest.approx(backward[name] * (1 if name in ("REL", "AXIS", "OPT") else -1))


@pytest.mark.peers
def test_the_cross_encoder_matches_transformers_and_reads_a_long_premise_whole():
    import torch
    from transformers import AutoModelForSequenceClassification

    ours = cross_encoder(NLI_MODEL)
    rows = [*ours.rows("A man eats.", "A man sleeps."), *ours.rows("It rained. " * 20, "It was wet </s>.")]
    theirs = AutoModelForSequenceClassification.from_pretrained(NLI_MODEL)
    with torch.no_grad():
        expected = [theirs(torch.tensor([ids])).logits[0].numpy() for ids in rows]
    np.testing.assert_allclose(ours.logits(rows), expected, atol=1e-3)
    assert [ids.count(2) for ids in rows] == [3, 3]
    assert ours([("so " * 505 + "The user owns a red car.", "The user owns a car.")]) == [True]


def test_the_judge_is_asked_in_both_orders_and_shown_only_what_each_feature_may_see(judge):
    def reply(task, material):
        score = {"without": 3, "with": -1, None: 7}[material.get("answer_a")]
        return dict.fromkeys(judge.default(task, material), score)

    judge.reply = reply
    found = features(judge.scorer, "q", "with", "without")
    assert found.pop("REL") == 0.7
    assert {found[name] for name in found if name not in ("HEAD", "LEN", "AXIS", "OPT")} == {-2}
    shown = {task.split("keys ")[1][2:6]: list(material) for task, material in judge.requests}
    assert shown == {
        'REL"': ["query", "memories"],
        "PROP": ["query", "memories", "answer_a", "answer_b"],
        "ASSU": ["query", "answer_a", "answer_b"],
    }
    assert len(judge.requests) == 5
    features(JudgeScorer(**judge.scorer.model_dump()), "q", "with", "without")
    assert len(judge.requests) == 5


def test_a_long_answer_is_cut_for_the_quality_judge_alone_and_with_a_warning(judge, caplog):
    features(judge.scorer, "q", "x" * 4000, "y")
    lengths = {("memories" in material, len(material.get("answer_a", ""))) for _, material in judge.requests}
    assert {(True, 4000), (False, 3500)} < lengths and (False, 4000) not in lengths
    assert "3500 characters" in caplog.text


def test_a_feature_that_the_judge_leaves_open_is_missing(judge):
    judge.reply = lambda *asked: judge.default(*asked) | {"COST": None}
    assert [name for name, value in features(judge.scorer, "q", "a", "b").items() if math.isnan(value)] == [
        "COST"
    ]


@pytest.mark.parametrize("bad", ["No.", '{"REL": 11}', '{"REL": true}', '{"rel": NaN}', '{"other": 1}'])
def test_an_unusable_reply_is_asked_again_and_then_reported(bad):
    with chat_server(completion(bad), completion(bad)) as server:
        endpoint = {"url": server.url, "model": "j", "retries": 1, "backoff": 0}
        with pytest.raises(InputError, match="gave up after 2"):
            features(JudgeScorer(endpoint=endpoint, cache=None), "q", "a", "b")
