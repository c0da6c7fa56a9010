import math
import subprocess
import sys

import pytest

from memfold_jax.text.bm25 import BM25Index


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


def test_importing_leaves_jax_unstarted():
    code = "import sys, memfold_jax.text.bm25; sys.exit('bm25s' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
