"""Scores a book of rules beside its parts, no rules and the usual controls, and for each user."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from scipy import stats

from memfold_jax.data.records import Dataset, Example, History
from memfold_jax.evaluation.donors import shuffled_donors
from memfold_jax.evaluation.intervals import paired_gain
from memfold_jax.evaluation.measures import choose_measure
from memfold_jax.evaluation.shortcuts import rule_credits
from memfold_jax.evaluation.summaries import summarise
from memfold_jax.memory.schema import TextMemory
from memfold_jax.recipes.evaluation_settings import EvaluationSettings
from memfold_jax.rules.book import Rule, user_key
from memfold_jax.rules.catalogue import starting_book
from memfold_jax.rules.compliance import compliance
from memfold_jax.rules.evolution import Evolution
from memfold_jax.rules.notes import notes_of
from memfold_jax.rules.readers import Reader
from memfold_jax.rules.writers import Job
from memfold_jax.runtime.cache import Cache

_HARM_LEVEL = 0.05


def score_rules(evolution: Evolution, examples: Sequence[Example], dataset: Dataset) -> dict[str, Any]:
    """Scores the evolution's book. `matched` is under shared and personal rules."""
    book, first_spellings = evolution.book, dict[str, str]()
    users = [first_spellings.setdefault(user_key(example.user), example.user) for example in examples]
    selected = [evolution.rules_for(user) for user in users]
    shared, starting = evolution.rules_for(None), starting_book(None, evolution.settings.loop).rules
    under: dict[str, list[list[Rule]]] = {
        "matched": selected,
        "shared_rules": [shared] * len(users),
        "starting_rules": [starting] * len(users),
        "no_rules": [[]] * len(users),
    }
    histories = [example.history for example in examples]
    memories = {name: evolution.memories([*map(Job, histories, rules)]) for name, rules in under.items()}
    results, scores = score_memories(evolution.reader, memories, examples, dataset)
    checks = list(dict.fromkeys(rule.check for rule in book.rules if rule.check))

    def adherence(history: History, rules: list[Rule], memory: TextMemory) -> float:
        return evolution.adherence_of(
            rules, compliance(notes_of(history, evolution.settings.matcher), [memory], checks)[0]
        )

    by_user = _by_user(users, scores, {user: len(book.of(user)) for user in first_spellings.values()})

    def share(name: str) -> float:
        return float(np.mean([bool(row[name]) for row in by_user.values()]))

    return results | {
        "shared_gain": paired_gain(scores["shared_rules"], scores["no_rules"], users),
        "personal_gain": paired_gain(scores["matched"], scores["shared_rules"], users),
        "harmed_share": share("harmed"),
        "worse_than_no_rules_share": share("worse_than_no_rules"),
        "personal_share": share("personal_rules"),
        "adherence": {
            name: float(np.mean([*map(adherence, histories, selected, memories[name])]))
            for name in ("matched", "no_rules")
        },
        "rule_tokens": float(np.mean([sum(map(evolution.writer.tokens, rules)) for rules in selected])),
        "rules": {
            tier: dict(
                Counter(rule.level for rule in book.rules if (rule.user is None) == (tier == "shared"))
            )
            for tier in ("shared", "personal")
        },
        "users": by_user,
    }


def score_memories(
    reader: Reader,
    memories: Mapping[str, Sequence[TextMemory]],
    examples: Sequence[Example],
    dataset: Dataset,
) -> tuple[dict[str, Any], dict[str, list[float]]]:
    """Returns the figures of an evaluation, and each question's score. It adds the controls of `matched`."""
    measure = choose_measure(dataset.format, examples, EvaluationSettings(), Cache(None))
    lent = shuffled_donors(examples, examples, 0)
    controls = {"shuffled": [memories["matched"][number] for number in lent]} if lent else {}
    conditions = {**memories, **controls, "no_history": [TextMemory()] * len(examples)}
    scores = {name: measure.score(reader(examples, written)) for name, written in conditions.items()}
    setting = {
        "reader": reader.name,
        "measure": measure.name,
        "caveats": [caveat for caveat in (*dataset.caveats, measure.caveat) if caveat],
    }
    return setting | summarise(examples, scores, rule_credits(examples, dataset), {}), scores


def _by_user(
    users: Sequence[str], scores: Mapping[str, Sequence[float]], counts: Mapping[str, int]
) -> dict[str, Any]:
    rows_by_user = defaultdict[str, list[int]](list)
    for row, user in enumerate(users):
        rows_by_user[user].append(row)
    found = {}
    for user, rows in rows_by_user.items():
        full, shared, none = (np.take(scores[name], rows) for name in ("matched", "shared_rules", "no_rules"))
        found[user] = {
            "n": len(rows),
            "personal_rules": counts[user],
            "matched": float(full.mean()),
            "shared_rules": float(shared.mean()),
            "no_rules": float(none.mean()),
            "harmed": _measurably_worse(full, shared),
            "worse_than_no_rules": _measurably_worse(full, none),
        }
    return found


def _measurably_worse(first: np.ndarray, second: np.ndarray) -> bool:
    """Tells whether the first is worse, by a one-sided sign test on the questions where they differ."""
    losses, wins = int((first < second).sum()), int((first > second).sum())
    return bool(losses and stats.binom.sf(losses - 1, losses + wins, 0.5) < _HARM_LEVEL)
