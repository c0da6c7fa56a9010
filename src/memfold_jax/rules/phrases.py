"""Discovers rules for wordings that no kind covers, from the phrases in which paired memories differ."""

import functools
import itertools
from collections import Counter, defaultdict

import numpy as np
import regex

from memfold_jax.memory.schema import parse_memory
from memfold_jax.rules.book import Check, Rule
from memfold_jax.rules.matching import plain
from memfold_jax.rules.proposers import LEAST_STANDARD_ERRORS, Diff, Review, from_catalogue, sign_test

_PAIR_OF_WORDS = regex.compile(r"(?<![\w'\u2019])(?=([\w'\u2019]{1,30}+ [\w'\u2019]{1,30}+)(?!\w))")
_LEAST_SENTENCES = 10  # So that a rule is about a way of speaking, and not one remark.
_LEAST_USERS = 3  # So that a shared rule shows nobody another's own words.


def with_phrases(review: Review) -> Diff:
    """Proposes from the catalogue and from phrases in turn, since a round admits only the first few."""
    both = itertools.zip_longest(from_catalogue(review).hypothesize, from_phrases(review))
    return Diff(hypothesize=[rule for rule in itertools.chain(*both) if rule])


def from_phrases(review: Review) -> list[Rule]:
    """Proposes to keep or drop the sentences with a phrase, if those decide clearly more often than not."""
    ruled = {word for rule in review.rules if rule.check for word in rule.check.words}
    shared = {rule.check for rule in review.shared or ()}
    found: list[Rule] = []
    while len(found) < 2 and (check := _most_telling(review, ruled, shared)):
        (phrase,), verb = check.words, "keep" if check.keep else "drop"
        found.append(
            Rule(
                label=f'{verb} "{phrase}"',
                condition=f'they say "{phrase}"',
                action=f"{verb} it.",
                check=check,
            )
        )
        ruled.add(phrase)
    return found


def _most_telling(review: Review, ruled: set[str], shared: set[Check | None]) -> Check | None:
    """Runs a sign test for each phrase, on the sentences that none of the tier's phrases covers yet."""
    leads = defaultdict[str, Counter[str]](Counter)  # By question, since one's pairs are not independent.
    sentences, users = defaultdict(set), defaultdict(set)
    for good, bad in review.pairs:
        better = _items(good.memory)
        for item in better ^ _items(bad.memory):
            for phrase in _phrases(item) if ruled.isdisjoint(_phrases(item)) else ():
                leads[phrase][good.question_id] += 1 if item in better else -1
                sentences[phrase].add(item)
                users[phrase].add(good.user)
    scored = []
    for phrase, by_question in leads.items():
        common = review.shared is not None or len(users[phrase]) >= _LEAST_USERS
        if common and len(sentences[phrase]) >= _LEAST_SENTENCES:
            score = sign_test([*by_question.values()])
            check = Check(keep=score > 0, words=(phrase,))
            if check not in shared:
                scored.append((abs(score), phrase, check))
    score, _, best = max(scored, default=(0, "", None))
    # The best of many phrases that say nothing would reach about this by chance.
    return best if score >= max(LEAST_STANDARD_ERRORS, np.sqrt(2 * np.log(2 * len(scored) + 1))) else None


@functools.lru_cache(maxsize=2**14)
def _items(memory: str) -> frozenset[str]:
    return frozenset(parse_memory(memory)[0].items())


@functools.lru_cache(maxsize=2**16)
def _phrases(item: str) -> frozenset[str]:
    return frozenset(_PAIR_OF_WORDS.findall(plain(item)))
