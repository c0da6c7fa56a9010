import math
import random
import subprocess
import sys

import numpy as np
import pytest

from memfold_jax.text.bm25 import BM25Index, terms, words


def bm25_scores(query, documents):
    return BM25Index(documents).scores(query)


def test_scores_follow_the_formula_and_count_a_query_term_once():
    idf = math.log(1 + (3 - 2 + 0.5) / (2 + 0.5))

    def weight(count, length):
        return idf * count * 2.5 / (count + 1.5 * (0.25 + 0.75 * length / 2))

    scores = bm25_scores("Tea, tea? Wine!", ["tea TEA a", "green tea", "milk"])
    assert scores == pytest.approx([weight(2, 3), weight(1, 2), 0])


@pytest.mark.parametrize(
    ("query", "relevant", "other"),
    [
        ("ЧАЙ", "Я люблю чай.", "Идёт дождь."),
        ("咖啡", "我喜欢喝咖啡。", "今天下雨。"),
        ("コーヒー", "私はコーヒーが好きです。", "今日は雨です。"),
        ("चाय", "मुझे चाय पसंद है", "चोट यहाँ है"),
        ("cafe\u0301", "Un café.", "Un thé."),
    ],
)
def test_any_script(query, relevant, other):
    scores = bm25_scores(query, [other, relevant])
    assert scores[0] == 0 < scores[1]


@pytest.mark.parametrize(("query", "documents"), [("tea", []), ("tea", ["", "?"]), ("", ["tea"])])
def test_nothing_to_match(query, documents):
    assert bm25_scores(query, documents).tolist() == [0] * len(documents)


def slow_scores(query, documents):
    """The textbook's formula, on lists of words."""
    scores = []
    for document in documents:
        score = 0.0
        for word in set(query) & set(document):
            matches = sum(word in other for other in documents)
            idf = math.log(1 + (len(documents) - matches + 0.5) / (matches + 0.5))
            relative_length = len(document) * len(documents) / sum(map(len, documents))
            frequency = document.count(word)
            score += idf * frequency * 2.5 / (frequency + 1.5 * (0.25 + 0.75 * relative_length))
        scores.append(score)
    return scores


def test_any_cut_and_grouping_is_scored_as_its_documents_alone():
    chance = random.Random(0)
    words = ["tea", "milk", "rain", "oslo", "cello", "bees"]
    texts = [chance.choices(words, k=chance.randint(0, 5)) for _ in range(30)]
    index = BM25Index(map(" ".join, texts))
    for cut in range(len(texts) + 1):
        document_of = [chance.randint(-1, 5) for _ in range(cut)]
        documents = [[] for _ in range(max(document_of, default=-1) + 1)]
        for text, number in zip(texts[:cut], document_of, strict=True):
            if number >= 0:
                documents[number] += text
        query = chance.choices([*words, "unknown"], k=3)
        scores = index.term_scores(query, np.array(document_of, int))
        np.testing.assert_allclose(scores, slow_scores(query, documents), rtol=1e-12)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("แม่ชอบแมว", ["แม่", "ชอบ", "แมว"]),
        ("我对花生过敏。", ["我", "对", "花生", "过敏"]),
        ("Hot tea", ["hot", "tea"]),
    ],
)
def test_words_are_found_with_or_without_spaces(text, expected):
    assert words(text) == expected


def test_a_whole_word_counts_for_more_than_its_letters():
    assert "コーヒー" in terms("私はコーヒーが好きです。")


def test_text_with_spaces_needs_no_dictionary(monkeypatch):
    monkeypatch.setitem(sys.modules, "icu4py.breakers", None)
    assert terms("Don't pour чай, 고양이!") == ("don", "t", "pour", "чай", "고양이")


def test_the_stemmer_leaves_nltk_whole_for_a_later_import():
    code = "from memfold_jax.text.bm25 import stems; print(*stems('dying bees')); "
    code += "import nltk; print(nltk.bigrams)"
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.startswith("die bee\n<function bigrams")
