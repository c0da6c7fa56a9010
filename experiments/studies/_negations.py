"""How often a kept word keeps its negation, by a rule that is not the compressor's own."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np
from _text_control import scored

from memfold_jax.data.records import Example
from memfold_jax.evaluation.intervals import accuracy
from memfold_jax.memory.keywords import keywords
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import questions_of
from memfold_jax.recipes.parts import Parts

# A negation, and up to three words that follow it with no sign between.
_NEGATED = re.compile(r"\b(not|never|no|cannot|\w+n['\u2019]t)((?: \w+){1,3})", re.IGNORECASE)


def negations_kept(
    parts: Parts, run: str, examples: Sequence[Example], notes: Sequence[TextMemory]
) -> dict[str, Any]:
    outcomes = []
    questions = []
    ranked = scored(run, parts.encoder, notes, questions_of(examples))
    for example, (features, _, ranks) in zip(examples, ranked, strict=True):
        pieces = [parts.tokenizer.decode([token]) for token in features.arrays["ids"].tolist()]
        kept_tokens = np.argsort(np.argsort(-ranks, kind="stable")) < features.vectors
        kept = np.repeat(kept_tokens, [len(piece) for piece in pieces])  # By character.
        text = "".join(pieces)
        for match in _NEGATED.finditer(text):
            for word in re.compile(r"\w+").finditer(text, *match.span(2)):
                if keywords(word[0]) and kept[slice(*word.span())].all():
                    outcomes.append(float(kept[slice(*match.span(1))].all()))
                    questions.append(example.id)
    return {"kept_words": len(outcomes)} | (accuracy(outcomes, questions) if outcomes else {})
