from dataclasses import replace

import pytest
from experiments.studies.wording_check import bag_of_words
from tests.gating.people import chat, model, users

from memfold_jax.data.benchmarks.permem import Fact, LabelledSession, LabelledUser
from memfold_jax.gating import Entry, GatingSettings
from memfold_jax.gating.benchmark.judges import Case, Judge, suitable_judge
from memfold_jax.gating.benchmark.metrics import checkpoints, gate_quality, mean, quality_by_period, share
from memfold_jax.gating.benchmark.trials import Trial, offers_of, retention, run_trial
from memfold_jax.gating.gates.base import verdict
from memfold_jax.gating.parts import Parts

SETTINGS = GatingSettings(gate="universal", budget=3, embedder="words")
EXACT = Judge("exact", Parts(SETTINGS))


def session(text, label=True, kind=None, domain="a", project=None):
    return LabelledSession(chat(text), label, domain, project, (Fact(kind, text, "", ""),) if kind else ())


def entry(text):
    return Entry(0, text, "user", 0, (), 1, 1.0, 0)


@pytest.mark.parametrize(
    ("stored", "expected", "lost"),
    [
        ([1, 1, 1, 1, 1, 1], (0.7, 2 / 3, 0, 1), ["store", None, None]),
        ([1, 0, 1, 0, 1, 0], (1.0, 1, 0, 0), [None, None, None]),
        ([0, 0, 1, 1, 1, 0], (0.4, 2 / 3, 1 / 3, 1 / 3), ["gate", None, None]),
    ],
)
def test_six_sessions_with_a_budget_of_three(stored, expected, lost):
    kinds = ["user_profile", None, "ongoing_state", None, "ongoing_state", None]
    sessions = [session(f"s{n}", bool(kind), kind, project=kind) for n, kind in enumerate(kinds)]
    user, style = LabelledUser("ann", tuple(sessions)), Parts(SETTINGS).style(SETTINGS)
    offers = offers_of([session.dialogue for session in sessions], style)
    trial = run_trial([verdict(bool(kept), "") for kept in stored], offers, style, SETTINGS, fill_first=False)
    rate, fates = retention(user, trial, EXACT)
    quality = gate_quality([[session.label for session in sessions]], [list(map(bool, stored))])
    assert (rate, *(quality[name]["value"] for name in ("f1", "fnr", "fpr"))) == pytest.approx(expected)
    assert [fate.lost for fate in fates] == lost


def test_checkpoints_and_both_weightings():
    assert checkpoints(30, 20)[0] == [0, 2, 3, 5, 6, 8, 9, 11, 12, 14, 15, 17, 18, 20, 21, 23, 24, 26, 27, 29]
    assert checkpoints(1, 20) == ([0], 1)
    sessions = [session("x")] * 30
    sessions[0], sessions[26] = session("long", kind="user_profile"), session("short", kind="user_profile")
    user = LabelledUser("ann", tuple(sessions))
    trial = Trial([(entry("long" if n < 15 else "short"),) for n in range(30)], {})
    assert retention(user, trial, EXACT, 20)[0] == pytest.approx(19 / 34)
    assert retention(user, trial, EXACT, 20, rounded=True)[0] == pytest.approx(24 / 44)


def test_a_zero_denominator_gives_null_and_intervals_resample_users():
    assert gate_quality([[True]], [[True]])["fpr"] == {"value": None, "ci95": None}
    assert mean([0.0, 1.0] * 50)["ci95"] == pytest.approx([0.4, 0.6], abs=0.011)
    assert share([1, 2, 3], [2, 4, 6]) == {"value": 0.5, "ci95": [0.5, 0.5]}


def test_the_static_variant_clips_lifetimes_and_rates_are_split_at_the_shift():
    sessions = (
        session("p", kind="user_profile", project="1"),
        session("q", kind="ongoing_state", domain="b", project="1"),
        session("demoted", False),
        session("q again", domain="b", project="1"),
        session("new", kind="user_profile", domain="c", project="1"),
    )
    user = LabelledUser("ann", sessions, shift=2)
    assert [span[1:] for span in user.lifetimes()] == [(0, 4), (1, 3), (4, 4)]
    assert [span[1:] for span in user.before_shift().lifetimes()] == [(0, 1), (1, 1)]
    rates = quality_by_period([user], [[True, True, True, True, False]])
    assert [rates[name]["fnr"]["value"] for name in ("before_shift", "after_shift", "new_domain")] == [
        0,
        0.5,
        1,
    ]
    assert (rates["demoted_domain"]["sessions"], rates["demoted_domain"]["fpr"]["value"]) == (1, 1)


def test_judges():
    facts = [(Fact("user_profile", "I own a cat", "", ""), 0)]
    found = [["Well, I OWN a cat!"], ["I own a catamaran"], ["I own", "a cat"], []]
    cases = [Case(facts, list(map(entry, texts))) for texts in found]
    assert EXACT(cases) == [[True], [False], [False], [False]]
    assert Judge("similar", Parts(SETTINGS))(cases) == [[True], [False], [False], [False]]
    with model(Conveyed=lambda data: {"conveyed": "a cat" in data["entries"]}) as server:
        judge = Judge("llm", Parts(GatingSettings(embedder="words", endpoint=server.endpoint)))
        many = Case(facts, [entry(f"filler {n}") for n in range(20)] + [entry("a cat")])
        assert judge([cases[3], many, cases[1]]) == [[False], [True], [False]]
    assert sorted(len(request.data["entries"]) for request in server.asked) == [1, 10]
    reworded = LabelledUser("ann", (replace(session("I have a cat"), facts=(facts[0][0],)),))
    assert suitable_judge(users(), has_endpoint=True, rewritten=False) == "exact"
    assert suitable_judge(users(), has_endpoint=True, rewritten=True) == "llm"
    assert suitable_judge([reworded], has_endpoint=False, rewritten=False) == "similar"


def test_words_do_not_give_the_label_away_but_a_planted_word_would():
    def planted(user):
        sessions = (
            replace(session, dialogue=session.dialogue + chat("ongoing" * session.label))
            for session in user.sessions
        )
        return replace(user, sessions=tuple(sessions))

    assert 0.35 < bag_of_words(users(12))["auc"]["value"] < 0.65
    assert bag_of_words(list(map(planted, users(12))))["auc"]["value"] > 0.95
