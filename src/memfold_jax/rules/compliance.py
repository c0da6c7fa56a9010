"""Judges whether a memory obeys a rule by which sentences survive, never by the rule's words."""

import functools
from collections.abc import Sequence

import numpy as np
from jaxtyping import Bool, Int

from memfold_jax.data.records import Example
from memfold_jax.memory.keywords import keyword_stems
from memfold_jax.memory.schema import TextMemory
from memfold_jax.rules.book import Check, Rule
from memfold_jax.rules.notes import NEVER, Notes, notes_of


@functools.lru_cache(maxsize=2**15)
def applies_since(notes: Notes, check: Check) -> Int[np.ndarray, " N"]:
    """Returns the session from which each sentence meets the check's condition, or `NEVER`."""
    # To drop talk of others is not to drop "I moved in with my sister."
    sources = [
        notes.only_about_others if kind == "others" and not check.keep else notes.since[kind]
        for kind in check.kinds
    ]
    if check.words:
        sources.append(notes.with_any(check.words))
    return np.min(sources, axis=0)


def verdicts(notes: Notes, rules: Sequence[Rule]) -> Int[np.ndarray, " N"]:
    """Returns 1 for a sentence to keep, -1 for one to drop and else 0, by the strongest rule that means it.

    A user's own rule beats a shared one, then words beat kinds, and then dropping beats keeping.
    """
    ranked = [
        ((rule.user is not None, bool(rule.check.words), not rule.check.keep), rule.check)
        for rule in rules
        if rule.check
    ]
    found = np.zeros(len(notes.texts), int)
    for _, check in sorted(ranked, key=lambda pair: pair[0]):
        found[applies_since(notes, check) < NEVER] = 1 if check.keep else -1
    return found


def arises(notes: Notes, check: Check) -> bool:
    return bool((applies_since(notes, check) < NEVER).any())


def compliance(
    notes: Notes, memories: Sequence[TextMemory], checks: Sequence[Check]
) -> list[dict[str, bool]]:
    """Tells which checks each memory follows, by key. A check whose condition never arose is left out.

    A rule to keep is followed if all its sentences survive, or a larger share of them than of the others. A
    rule to drop is followed if none does, or a smaller share.
    """
    met = {check: where for check in checks if (where := applies_since(notes, check) < NEVER).any()}
    if not met:
        return [{} for _ in memories]
    kept = np.array([notes.kept_in(memory.items()) for memory in memories], float)
    conditions: Bool[np.ndarray, "N checks"] = np.array(list(met.values())).T
    affected, others = (kept @ mask / np.maximum(mask.sum(axis=0), 1) for mask in (conditions, ~conditions))
    keeps = np.array([check.keep for check in met])
    followed = np.where(keeps, (affected > others) | (affected == 1), (affected < others) | (affected == 0))
    keys = [check.key for check in met]
    return [dict(zip(keys, row, strict=True)) for row in followed.tolist()]


def evidence_kept(example: Example, memory: TextMemory) -> float:
    """Returns the share of the evidence turns whose key sentence survives, or 0 if the example marks none.

    A turn's key sentence is the one that shares most keywords with the question and its answer.
    """
    wanted, kept = keyword_stems(f"{example.question} {example.answer}"), []
    for turn in example.hidden.evidence:
        if (notes := notes_of((example.history[turn],))).texts:
            key = np.argmax([len(wanted & keyword_stems(text)) + len(text) / 1e6 for text in notes.texts])
            kept.append(notes.kept_in(memory.items())[key])
    return float(np.mean(kept)) if kept else 0.0
