import dataclasses
import itertools
import math
import random

import numpy as np
import pytest

from memfold_jax.data import Example
from memfold_jax.data.records import Hidden
from memfold_jax.evaluation import official
from memfold_jax.evaluation.answers import labelled_index, option_order, reward
from memfold_jax.evaluation.donors import _name, shuffled_donors
from memfold_jax.evaluation.intervals import accuracy, paired_gain
from memfold_jax.runtime.cache import digest
from memfold_jax.text.answers import same_answer

EXAMPLE = Example("id", "user", "context", (), "question", "answer")


def test_option_orders_are_the_papers():
    assert [option_order("q1", trial, 4) for trial in (0, 1)] == [[0, 2, 3, 1], [3, 2, 0, 1]]


def test_rewards():
    example = dataclasses.replace(EXAMPLE, answer="green tea tea", answer_index=1)
    assert [reward(text, example, True) for text in (" (b)\n", "b", "(b).", "(a)")] == [1, 0, 0, 0]
    texts = ("Green TEA, tea!", "tea please", "", "tea green tea")
    assert [reward(text, example, False) for text in texts] == pytest.approx([1, 0.3, 0, 0.75])
    assert same_answer(" Tea.", "tea") and not same_answer("tea time", "tea") and not same_answer("", "?")


def test_labels_are_read_loosely_in_evaluation():
    assert {labelled_index(text) for text in ("(b)", "B.", "</think>\n**Answer: (b)**", "option b")} == {1}
    assert {labelled_index(text) for text in ("", "(b) tea", "(a) or (b)", "(b")} == {None}


def test_the_authors_read_labels_differently_at_each_length():
    taken = ("(b)", " (B) tea", "(a) is wrong. Final answer: (b)", "The final answer is (b).")
    assert {labelled_index(text, "authors-32k") for text in taken} == {1}
    assert {labelled_index(text, "authors-32k") for text in ("b", "**(b)**", "Maybe (b)")} == {None}
    example = dataclasses.replace(EXAMPLE, answer_index=1)
    assert [reward(text, example, True, "authors-128k") for text in ("**B**", "a")] == [1, 0]
    assert reward("(b) tea", example, True, "authors-32k") == 0


def test_intervals_resample_whole_users():
    scores = [1.0] * 100 + [0.0] * 100
    apart, together = (accuracy(scores, [str(n // size) for n in range(200)])["ci95"] for size in (1, 20))
    np.testing.assert_allclose(apart, [0.43, 0.57], atol=0.006)
    np.testing.assert_allclose(together, [0.2, 0.8], atol=1e-9)
    np.testing.assert_allclose(accuracy([1.0] * 200, ["a", "b"] * 100)["ci95"], [0.9812, 1], atol=1e-4)
    gain = paired_gain(scores, np.array(scores) - 0.25, [str(n // 20) for n in range(200)])
    assert gain == {"value": 0.25, "ci95": [0.25, 0.25], "clusters": 10, "p_value": 2 / 1024}


def test_the_sign_flip_test_flips_whole_users():
    def p_value(gaps, users):
        return paired_gain(gaps, [0] * len(gaps), list(map(str, users)))["p_value"]

    # Of the 8 sign patterns of (3, 1, -1), six reach a total of 3 or more in size.
    assert p_value([1, 1, 1, 1, -1], [0, 0, 0, 1, 2]) == 6 / 8
    assert p_value([1] * 40, [0] * 40) == p_value([0] * 40, range(40)) == 1
    assert p_value([0.1, 0.2, 0.3] * 8, np.repeat(range(8), 3)) == 2 / 256
    binomial = 2 * sum(math.comb(40, k) for k in range(27, 41)) / 2**40
    assert p_value([1] * 27 + [-1] * 13, range(40)) == pytest.approx(binomial, abs=0.006)


def test_donors_are_those_of_a_scan_over_all_others():
    rng = random.Random(0)
    for users, contexts in itertools.product((1, 2, 7), (1, 3)):
        donors = [
            Example(str(n), str(rng.randrange(users)), str(n % contexts), (), f"Question {n}?", "answer")
            for n in range(30)
        ]
        named = sorted(enumerate(donors), key=lambda pair: _name(pair[1]))
        expected = []
        for example in donors[:20]:
            others = [n for n, other in named if other.user != example.user]
            others = others or [n for n, other in named if other.context != example.context]
            expected += [others[int(digest(_name(example), 3), 16) % len(others)]] if others else []
        assert shuffled_donors(donors[:20], donors, 3) == (expected or None)


@pytest.mark.parametrize(
    ("kind", "gold", "reply", "score"),
    [
        ("single-hop", "The running shoes", "A shoe, and runs!", 1),
        ("temporal", "7 May 2023", "in May", 2 / 5),
        ("single-hop", "dying skies", "die sky", 1),  # NLTK's stemmer; Porter's own gives dy and ski.
        ("multi-hop", "tea, black coffee, gin", "coffee, tea", (1 + 2 / 3 + 0) / 3),
        ("open-domain", "Yes; she likes it", "yes", 1),
        ("single-hop", "Yes; she likes it", "yes", 2 / 5),
        ("single-hop", "tea", "", 0),
        ("adversarial", "Not mentioned in the conversation", "No information available.", 1),
        ("adversarial", "Not mentioned in the conversation", "in the conversation", 0),
    ],
)
def test_locomo_f1(kind, gold, reply, score):
    hidden = Hidden(unanswerable=kind == "adversarial")
    example = dataclasses.replace(EXAMPLE, answer=gold, kind=kind, hidden=hidden)
    assert official.locomo_f1(reply, example) == pytest.approx(score)


def test_personamem_and_prefeval_read_longer_replies():
    right = ("(b) tea", "I pick B.", "(a)? No. <final_answer>(b)", "(b) <final_answer> none", "a cup: (b)")
    wrong = ("(a) or (b)", "", "b or c", "(c)")
    assert [official.personamem_names(reply, 1) for reply in right + wrong] == [True] * 5 + [False] * 4
    assert [official.prefeval_names(text, 1) for text in ("<choice>B</choice>", "<choice>A</choice> B")] == [
        True,
        False,
    ]


def test_personabench_scores_sets_of_words_and_the_best_choice_of_evidence():
    assert official.personabench_overlap("Tea, TEA and 5'6", "tea, gin, milk, 56") == pytest.approx(
        (2 / 3, 2 / 4, 4 / 7)
    )
    example = dataclasses.replace(EXAMPLE, hidden=Hidden(evidence_sessions=((1, 7), (3,))))
    ideal = 1 + 1 / math.log2(3)
    assert official.personabench_retrieval([7, 0, 3], example) == pytest.approx((1, 1.5 / ideal))
    assert official.personabench_retrieval([0, 1], example) == pytest.approx((0.5, 1 - 1 / ideal))
    assert official.personabench_retrieval([], example) == (0, 0)
