"""TREC iKAT (Aliannejadi, Dalton and others, 2023 to 2025): requests, with the facts that each needs."""

import re
from collections import Counter
from pathlib import Path

from memfold_jax.data.benchmarks.fields import Fields, files_in, read_objects
from memfold_jax.data.files import excerpt
from memfold_jax.data.records import Dataset, Example, Hidden, History, Message

_CAVEAT = "iKAT's turns are asked alone, without the dialogue before them, of a history of the user's facts."


def load_ikat(path: Path) -> Dataset:
    """Reads a file of topics or a folder of them. Dialogues on one topic of a year count as one user.

    A history is the user's facts, one message each, without the dialogue. `hidden.evidence` marks those that
    the turn needs, and turns that need none are left out and counted. The `kind` is the year in the file's
    name.
    """
    histories: dict[str, History] = {}
    examples: list[Example] = []
    skipped: Counter[str] = Counter()
    for file in files_in(path, "*_topics.json"):
        year = found[0] if (found := re.search(r"20\d\d", file.name)) else file.stem
        for dialogue in read_objects(file):
            number, facts = dialogue.text("number"), _facts(dialogue)
            user, context = f"{year}-{number.partition('-')[0]}", f"{year}-{number}"
            if context in histories:
                raise dialogue.fault(f"the number {number!r} is used twice")
            history = histories[context] = tuple(Message("user", fact) for fact in facts.values())
            for place, turn in enumerate(dialogue.children(_named(dialogue, "turns", "responses")), 1):
                if not (evidence := _needed(turn, list(facts))):
                    skipped["turn that needs no fact"] += 1
                    continue
                # The resolved utterance is never read, since it can give the fact away.
                question = turn.text(_named(turn, "utterance", "user_utterance")).strip()
                labels, answer = (f"{context}-{place}", user, context), turn.text("response").strip()
                examples.append(
                    Example(*labels, history, question, answer, kind=year, hidden=Hidden(evidence))
                )
    return Dataset("ikat", tuple(examples), histories, dict(skipped), caveats=(_CAVEAT,))


def _named(record: Fields, name: str, name_in_2025: str) -> str:
    return name_in_2025 if name_in_2025 in record else name


def _facts(dialogue: Fields) -> dict[str, str]:
    """Returns the facts by what turns call them: a number or, in 2025, their own text."""
    if isinstance(dialogue.values.get("ptkb"), list):
        return {fact: fact.strip() for fact in dialogue.texts("ptkb")}
    facts = dialogue.child("ptkb")
    in_order = sorted(facts.values, key=lambda key: (len(key), key))
    return {key: facts.text(key).strip() for key in in_order}


def _needed(turn: Fields, keys: list[str]) -> tuple[int, ...]:
    needed = turn.texts(_named(turn, "ptkb_provenance", "relevant_ptkbs"))
    if unknown := [key for key in needed if key not in keys]:
        raise turn.fault(f"the turn needs the fact {excerpt(unknown[0])}, which 'ptkb' lacks")
    return tuple(sorted(set(map(keys.index, needed))))
