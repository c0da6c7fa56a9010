"""How evidence and proposals change the book."""

import json

import pytest
from tests.rules.parts import evolution, known, rule, trajectory
from tests.text.loopback import chat_server, completion

from memfold_jax.rules import Book, RuleSettings
from memfold_jax.rules.distillation import Round
from memfold_jax.rules.evidence import Gain
from memfold_jax.rules.planted import PlantedSettings, planted
from memfold_jax.rules.proposers import Diff, Review, from_catalogue
from memfold_jax.rules.selection import similarity_by
from memfold_jax.runtime.cache import Cache

EXAMPLES = planted(PlantedSettings(users=2, minority=0, train=6, test=0)).examples
NEW = {"condition": "they name a pet", "action": "keep its name", "check": {"keep": True, "words": ["dog"]}}


def round_of(*rules, **settings):
    return Round(Book(rules=list(rules)), RuleSettings(**settings), 1, similarity_by(None))


@pytest.mark.parametrize(
    ("gains", "level"),
    [
        ([0.2], "supported"),
        ([0.2, 0.2], "established"),
        ([0, 0], "tentative"),
        ([0, 0.05, 0], "supported"),
        ([None] * 4, "supported"),
        ([0] * 4, None),
    ],
)
def test_two_validations_raise_a_rule_and_two_strikes_in_a_row_lower_it(gains, level):
    now = round_of(existing := rule("a"))
    for gain in gains:
        now.distil(None, Diff(), {existing.check.key: Gain(gain, 9, 9)})
    assert [held.level for held in now.book.rules] == ([level] if level else [])


def test_a_repeated_hypothesis_validates_once_and_new_ones_are_capped():
    now = round_of(existing := rule("a"))
    now.distil(None, Diff(["a"], [existing.renewed(1, None), *map(rule, "bcd")]), {})
    assert existing.validations == 1
    assert [(held.check.words, held.level) for held in now.book.rules[1:]] == [
        ((w,), "tentative") for w in "bc"
    ]


@pytest.mark.parametrize(("holders", "users", "promoted"), [(3, 5, True), (3, 6, False), (2, 2, False)])
def test_a_rule_that_most_users_hold_flows_up(holders, users, promoted):
    now = round_of(*(known("keep plans", str(n)) for n in range(holders)), known("drop plans", "0"))
    now.flow_up([*map(str, range(users))])
    assert [held.label for held in now.book.of(None)] == ["keep plans"] * promoted
    assert len(now.book.rules) == (2 if promoted else holders + 1)


def test_a_weakened_rule_flows_down_to_those_it_helped():
    now, old = round_of(), rule("a")
    gains = {"ada": 0.3, "bo": -0.3, "cy": None}
    now.flow_down(old, {user: {old.check.key: Gain(gain, 9, 9)} for user, gain in gains.items()})
    assert [(held.user, held.parent, held.level) for held in now.book.rules] == [("ada", "a", "tentative")]


def test_a_personal_rule_displaces_its_opposite_and_goes_if_it_does_harm():
    user = EXAMPLES[0].user
    shared, harmful = known("keep preferences"), known("drop preferences", user)
    evolving = evolution(shared, harmful, known("keep dislikes and limits", user), personal_period=1)
    assert shared not in evolving.rules_for(user) and evolving.rules_for("a stranger") == [shared]
    taught = evolving.prepare(EXAMPLES, Cache(None))
    assert len(taught) == 72
    evolving.advance(taught[:2])
    assert [held.label for held in evolving.book.of(user)] == ["keep dislikes and limits"]
    assert evolving.book.events[-1].why == "harmful on held-out questions"


def test_the_catalogue_offers_what_the_better_memories_follow():
    sides = {"keep plan": (True, False), "keep past": (False, True), "keep routine": (True, True)}
    pair = tuple(trajectory(1 - n, {key: side[n] for key, side in sides.items()}) for n in range(2))
    assert [proposed.label for proposed in from_catalogue(Review((), None, [pair] * 4)).hypothesize] == [
        "keep plans"
    ]
    assert not any(from_catalogue(Review((), None, [pair] * 3)))
    assert not any(from_catalogue(Review((), [known("keep plans")], [pair] * 4)))


def proposed(reply):
    """The rules after one round in which a model gave this reply, and what it was shown."""
    with chat_server(completion("{}"), completion(reply)) as server:
        endpoint = {"url": server.url, "model": "m", "retries": 0}
        evolving = evolution(rule("xx"), rule("yy"), endpoint=endpoint, shared_period=1, personal_period=None)
        evolving.advance(evolving.prepare(EXAMPLES, Cache(None)))
    return evolving.book.rules, json.loads(server.requests[1].body["messages"][1]["content"])


def test_a_model_validates_adds_and_retires_rules():
    reply = {"validate": ["xx"], "hypothesize": [NEW], "revise": [{"id": "yy", "replacement": None}]}
    (kept, new), shown = proposed(f"```json\n{json.dumps(reply)}\n```")
    assert (kept.id, kept.validations, new.action, new.level) == ("xx", 1, "keep its name", "tentative")
    assert len(shown["pairs"]) == 4 and [listed["id"] for listed in shown["rules"]] == ["xx", "yy"]


@pytest.mark.parametrize(
    "reply",
    [
        "Here are my thoughts.",
        {"validate": ["xx", "absent"], "hypothesize": [NEW]},
        {"validate": ["xx"], "hypothesize": [NEW | {"check": {"keep": True}}]},
        {"validate": ["xx"], "hypothesize": [NEW | {"user": "ada"}]},
        {"validate": ["xx"], "hypothesize": [NEW | {"action": " "}]},
    ],
)
def test_an_invalid_reply_changes_nothing(reply, caplog):
    assert proposed(json.dumps(reply))[0] == proposed("{}")[0] and "changes nothing" in caplog.text
