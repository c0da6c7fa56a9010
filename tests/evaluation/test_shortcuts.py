import random
from collections import Counter

import pytest
from tests.data.real_data import personamem, real

from memfold_jax.data import Example
from memfold_jax.evaluation.shortcuts import history_free_rules, rule_accuracies

SHORT_AND_LONG = ("no", "a longer option")


def example(user, gold, options=SHORT_AND_LONG, kind="kind", question="?"):
    return Example("id", user, user, (), question, options[gold], options, gold, kind)


def test_open_questions_have_no_rules():
    open_question = Example("id", "u", "c", (), "q", "a")
    assert history_free_rules([open_question], [open_question]) == {}
    mixed = history_free_rules([open_question, example("u", 1)], [])
    assert mixed == {"chance": [0, 0.5], "longest": [0, 1], "fitted": [0, 1], "fitted_length": [0, 1]}


def test_a_users_own_answers_never_fit_their_rule():
    examples = [example("ada", 0)] * 3 + [example("bo", 1)]
    assert history_free_rules(examples, examples)["fitted"] == [0, 0, 0, 0]


def test_rules_are_fitted_by_kind_and_an_unseen_kind_uses_all():
    fit_on = [example("ada", 0, kind="short")] * 2 + [example("ada", 1, kind="long")]
    examples = [example("bo", 0, kind="short"), example("bo", 1, kind="long"), example("bo", 0, kind="new")]
    credits = history_free_rules(examples, fit_on)
    assert (credits["fitted"], credits["longest"]) == ([1, 1, 1], [0, 1, 0])


def test_overlap_with_the_question_is_a_rule_but_not_one_of_length():
    options = ("x", "some tea", "something else again")
    examples = [example(user, 1, options, question="Tea?") for user in ("ada", "bo")]
    credits = history_free_rules(examples, examples)
    assert (credits["fitted"], credits["fitted_length"]) == ([1, 1], [0, 0])


def test_leaving_a_user_out_equals_fitting_without_them():
    chance = random.Random(0)
    options = [tuple(chance.sample(["a", "b", "a b", "tea", "green tea", "gin"], 3)) for _ in range(60)]
    examples = [
        example(f"u{chance.randrange(6)}", chance.randrange(3), shown, f"k{chance.randrange(20)}", "tea?")
        for shown in options
    ]
    fitted = history_free_rules(examples, examples, share_ties=True)["fitted"]
    for asked, credit in zip(examples, fitted, strict=True):
        others = [other for other in examples if other.user != asked.user]
        assert history_free_rules([asked], others, share_ties=True)["fitted"] == [credit]


def test_ties():
    examples = [example("ada", gold, ("tea", "gin", "x")) for gold in range(3)]
    assert history_free_rules(examples, [])["longest"] == [1, 0, 0]
    assert history_free_rules(examples, [], share_ties=True)["longest"] == [0.5, 0.5, 0]


def test_real_personamem():
    examples = personamem().examples
    credits = history_free_rules(examples, examples)
    totals = {rule: sum(values) for rule, values in credits.items()}
    assert totals == {"chance": 589 / 4, "longest": 304, "fitted": 487, "fitted_length": 396}
    by_kind = Counter(e.kind for e, credit in zip(examples, credits["fitted"], strict=True) if credit)
    assert sorted(by_kind.values()) == [14, 34, 57, 92, 93, 97, 100]


@pytest.mark.parametrize(
    ("name", "percent"),
    [
        ("personamem", {"chance": 25.0, "longest": 51.6, "fitted": 82.7, "fitted_length": 67.2}),
        ("prefeval", {"chance": 25.0, "longest": 41.4, "fitted": 48.5}),
        ("perma", {"chance": 12.5, "longest": 95.9, "fitted": 95.9}),
        ("locomo", {"decline": 22.5}),
        ("longmemeval,size=oracle", {"decline": 5.6}),
    ],
)
def test_real_benchmarks(name, percent):
    accuracies = rule_accuracies(real(name))
    assert {rule: round(100 * accuracies[rule], 1) for rule in percent} == percent
