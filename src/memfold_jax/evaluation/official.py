"""The benchmarks' own scoring rules, where they need no judge."""

import itertools
import math
import re
import string
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from memfold_jax.data.records import Example
from memfold_jax.text.bm25 import stemmer

_NO_PUNCTUATION = str.maketrans("", "", string.punctuation)
_ARTICLE = re.compile(r"\b(?:a|an|the|and)\b")
_DECLINING = ("not mentioned", "no information available")
_CHOICE_TAG = re.compile(r"<choice>\s*([a-z])\s*</choice>", re.IGNORECASE)


class Overlap(NamedTuple):
    precision: float
    recall: float
    f1: float


def overlap(said: Sequence[str], gold: Sequence[str]) -> Overlap:
    """Scores the words said against the gold ones. A word counts as often as both sides have it."""
    shared = (Counter(said) & Counter(gold)).total()
    if not shared:
        return Overlap(0.0, 0.0, 0.0)
    return Overlap(shared / len(said), shared / len(gold), 2 * shared / (len(said) + len(gold)))


def personamem_names(reply: str, slot: int) -> bool:
    """Says whether the reply, or its part after `<final_answer>`, names that option and no other."""

    def letters(text: str) -> set[str]:
        return set(re.findall(r"\(([a-d])\)", text) or re.findall(r"\b([a-d])\b", text))

    text = reply.lower()
    return {string.ascii_lowercase[slot]} in (letters(text.rpartition("<final_answer>")[2]), letters(text))


def prefeval_names(reply: str, slot: int) -> bool:
    tag = _CHOICE_TAG.search(reply)
    return tag is not None and tag[1].lower() == string.ascii_lowercase[slot]


def locomo_f1(reply: str, example: Example) -> float:
    """Returns the F1 of stemmed words, by the rules of the question's category."""
    if example.hidden.unanswerable:
        return float(any(phrase in reply.lower() for phrase in _DECLINING))
    gold = example.answer.partition(";")[0] if example.kind == "open-domain" else example.answer
    said, parts = (text.split(",") if example.kind == "multi-hop" else [text] for text in (reply, gold))
    return sum(max(overlap(stems(phrase), stems(part)).f1 for phrase in said) for part in parts) / len(parts)


def stems(text: str) -> list[str]:
    """Returns the Porter stems, without punctuation, articles and "and"."""
    return list(map(stemmer(), _ARTICLE.sub(" ", text.lower().translate(_NO_PUNCTUATION)).split()))


def personabench_overlap(reply: str, gold: str) -> Overlap:
    """Compares two sets of words, from which all but ASCII letters and digits is deleted."""
    said, wanted = (list(set(re.sub(r"[^a-zA-Z0-9\s]", "", text).lower().split())) for text in (reply, gold))
    return overlap(said, wanted)


def personabench_retrieval(sessions: Sequence[int], example: Example) -> tuple[float, float]:
    """Returns recall and NDCG of ranked sessions, each against the choice of evidence that suits it best."""
    discounts = [1 / math.log2(rank + 2) for rank in range(len(sessions))]
    recall = ndcg = 0.0
    for wanted in map(set, itertools.product(*example.hidden.evidence_sessions)):
        if found := [sessions.index(session) for session in wanted if session in sessions]:
            recall = max(recall, len(found) / len(wanted))
            ndcg = max(ndcg, sum(discounts[rank] for rank in found) / sum(discounts[: len(wanted)]))
    return recall, ndcg
