import itertools
import random
import unicodedata

import pytest

from memfold_jax.data import Example
from memfold_jax.evaluation.answers import is_right, reward
from memfold_jax.text.answers import contains_answer, declines, only_declines, same_answer, word_f1

DISTINCT = [
    *("B+", "B-", "B", "C++", "C#", "C", "-4", "4", "4.5", "45", "4,5", ".4", "4%", "$4", "€4", "<4", ">4"),
    *("कि", "की", "का", "ไม้", "ไม่", "👍", "👎", "👍🏽", "🇫🇷", "🇩🇪", "?", "!", "x²", "x2", "resume", "résumé"),
]


def asking(answer, options=()):
    return Example(
        "id", "user", "user", (), "Which?", answer, tuple(options), options.index(answer) if options else None
    )


def test_signs_marks_and_symbols_tell_answers_apart():
    for first, second in itertools.permutations(DISTINCT, 2):
        assert not same_answer(first, second) and reward(first, asking(second), False) < 1, (first, second)
    assert all(reward(f" {answer}", asking(answer), False) == 1 for answer in DISTINCT)


@pytest.mark.parametrize(
    ("reply", "answer"),
    [
        (unicodedata.normalize("NFD", "Crème brûlée."), "crème brûlée"),
        ("sci fi", "Sci-Fi"),
        ("I don\u2019t know.", "I don't know"),
        ("\u22124", "-4"),
        ('"B+".', "b+"),
        ("緑茶。", "緑茶"),
        ("May 3,2023", "May 3, 2023"),
        ("5kg", "5 kg"),
        ("STRASSE", "Straße"),
    ],
)
def test_case_spacing_and_punctuation_do_not(reply, answer):
    assert same_answer(reply, answer) and word_f1(reply, answer) == 1


def test_distinct_options_never_score_as_equal():
    chance = random.Random(0)
    for _ in range(300):
        options = sorted(
            {"".join(chance.choices("aA1.-+, é茶", k=chance.randint(1, 3))).strip() or "b" for _ in range(5)}
        )
        for answer in options:
            assert [option for option in options if is_right(option, asking(answer, options))] == [answer]


def test_an_answer_that_only_sounds_like_declining_is_an_answer():
    assert only_declines("I don't know.") and declines("Sorry, I'm not sure.")
    assert not any(map(only_declines, ["not enough sleep", "Unknown Pleasures", "I don't have one"]))


def test_f1_and_containment():
    assert word_f1("green tea please", "green tea") == pytest.approx(0.8)
    assert contains_answer("You drink Green Tea, daily.", "green tea") and contains_answer("我喝绿茶", "绿茶")
    assert not any(contains_answer(reply, "pea") for reply in ("peanuts", "", "p e a"))
    assert not contains_answer("3.5kg", "3") and not contains_answer("1,200km", "1")
    assert not contains_answer("tea is green", "green tea") and not contains_answer("It is 4.5", "4")
