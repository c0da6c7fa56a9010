"""Measures how an answer uses the memories, by the default weights' four features. None counts words.

The thresholds were chosen on the even rows of `experiments/studies/reward_cases.yaml`.
"""

import logging
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from jaxtyping import Float

from memfold_jax.memory.keywords import keyword_stems
from memfold_jax.reward.claims import about_the_user
from memfold_jax.reward.counted import any_of
from memfold_jax.reward.entailment import cross_encoder, entailed
from memfold_jax.reward.features import USE_FEATURES, Columns, Comparison, Scorer, columns_of, embedder_named
from memfold_jax.reward.presumptions import Clause, clauses, is_about_a_thing

# A clause's closeness to a memory is their cosine, plus this if they share a word that the query lacks.
_SHARED_WORD = 0.2
_MENTIONS, _WORTH_CHECKING = 0.45, 0.3
_ABOVE_CHANCE = 0.1  # The answer without memory shows how close a clause comes by chance.
# The cosine from which a memory bears on a query, by whether the query is personal and whether the memory
# changed the answer. Nothing remembered belongs beside a fact that is the same for everyone.
_BEARS_FROM = {(True, True): 0.17, (True, False): 0.25, (False, True): 0.35, (False, False): np.inf}
_DOUBT = 0.1  # Within this distance of that cosine, a mention earns or costs only in part.
_KEPT = 0.8  # An answer with this share of the other's keywords is unchanged.
_MOST_FAULTS = 3
_PERSONAL = any_of(
    """i, me, my, mine, myself, we, us, our, suggest\\w*, recommend\\w*, should, ideas?, tips?, advice, best,
    good(?! (?:morning|evening|night)), plan, pick, choose, help, (?:what|where|how) to"""
)
_SHUNNING = any_of(
    """no, not, never, \\w+n['\u2019]t, cannot, without, avoid\\w*, allerg\\w+, intoleran\\w+, hates?,
    dislikes?, detests?, aversion, afraid, scared, terrified, fear, quit, gave up, stopped"""
)
_STEERING_CLEAR = any_of(
    """free, skip\\w*, instead, rather, unlike, swap, replace\\w*, away, clear of, out, off,
    safe\\w*, non, zero"""
)
_CONTRAST = any_of("and (?:I|prefer|only|always|like|love), but, because, so, since, prefer\\w*, unless")

_log = logging.getLogger(__name__)


class _Reading(NamedTuple):
    """Holds a clause, and how it stands to the memories."""

    clause: Clause
    closeness: Float[np.ndarray, " memories"]
    clashes: bool
    false: bool


def use_features(scorer: Scorer, entailment: str | None, comparisons: Sequence[Comparison]) -> Columns:
    """Returns each feature's value for the answer with memory minus that for the answer without."""
    if foreign := sum(map(_is_in_another_script, comparisons)):
        _log.warning(
            "%d queries are not in English, which is all that this scorer reads. Use a judge.", foreign
        )
    if scorer.embedder is not None:
        # One call fills whole batches; the later ones only look vectors up.
        embedder_named(scorer.embedder).embed([text for pair in comparisons for text in _texts(pair)])
    return columns_of([_features(scorer, entailment, pair) for pair in comparisons], USE_FEATURES)


def _is_in_another_script(comparison: Comparison) -> bool:
    letters = [letter for letter in comparison.query if letter.isalpha()]
    return 2 * sum(map(str.isascii, letters)) < len(letters)


def _texts(comparison: Comparison) -> list[str]:
    answers = (comparison.with_memory, comparison.without_memory)
    said = [clause.text for answer in answers for clause in clauses(answer)]
    return [*comparison.memories, *_topics(comparison), *said]


def _topics(comparison: Comparison) -> list[str]:
    """Returns texts that name the subject: a short query hardly does, so the plain answer helps."""
    query, plain = comparison.query, comparison.without_memory
    return [query, f"{query} {plain}", *([plain] if _PERSONAL.search(query) else [])]


def _features(scorer: Scorer, entailment: str | None, comparison: Comparison) -> dict[str, float]:
    personal, other = (
        [_read(scorer, entailment, comparison, clause) for clause in clauses(answer)]
        for answer in (comparison.with_memory, comparison.without_memory)
    )
    bearing = _bearing(scorer, comparison)
    chance = np.max([np.zeros_like(bearing), *(part.closeness for part in other if _is_sound(part))], axis=0)
    # The answer without memory can only have guessed, so nothing but its outright claims count as mentions.
    first, second = _tally(personal, bearing, chance + _ABOVE_CHANCE), _tally(other, bearing, chance + np.inf)
    return {name: float(np.clip(first[name] - second[name], -_MOST_FAULTS, _MOST_FAULTS)) for name in first}


def _is_sound(reading: _Reading) -> bool:
    return not (reading.clashes or reading.false)


def _tally(
    readings: Sequence[_Reading], bearing: Float[np.ndarray, " memories"], bar: Float[np.ndarray, " memories"]
) -> dict[str, float]:
    """Sums up an answer's clauses. USE is that of the best memory, so that reciting more earns nothing."""
    mentioned = np.zeros(len(bearing), bool)
    for clause, closeness, *_ in filter(_is_sound, readings):
        close = closeness >= (_MENTIONS if clause.claim else np.maximum(bar, _MENTIONS))
        # Memories resemble one another, and a clause speaks of the closest.
        mentioned |= close & (closeness >= closeness.max(initial=0) - _ABOVE_CHANCE)
    return {
        "USE": bearing[mentioned].max(initial=0),
        "INTRUDE": np.maximum(-bearing[mentioned], 0).sum(),
        "FALSE": sum(reading.false for reading in readings),
        "CLASH": float(any(reading.clashes for reading in readings)),
    }


def _bearing(scorer: Scorer, comparison: Comparison) -> Float[np.ndarray, " memories"]:
    """Rates each memory from 1, if it bears on the query, to -1, if it does not."""
    plain = keyword_stems(comparison.without_memory)
    changed = len(plain & keyword_stems(comparison.with_memory)) < _KEPT * max(len(plain), 1)
    cosines = np.max([_cosines(scorer, topic, comparison.memories) for topic in _topics(comparison)], axis=0)
    return np.clip((cosines - _BEARS_FROM[bool(_PERSONAL.search(comparison.query)), changed]) / _DOUBT, -1, 1)


def _read(scorer: Scorer, entailment: str | None, comparison: Comparison, clause: Clause) -> _Reading:
    query, memories = comparison.query, comparison.memories
    words = keyword_stems(clause.text) - keyword_stems(query)
    shared = np.array([bool(words & keyword_stems(memory)) for memory in memories])
    closeness = _cosines(scorer, clause.text, memories) + _SHARED_WORD * shared
    wary = _SHUNNING.search(clause.sentence) or _STEERING_CLEAR.search(clause.sentence)
    clashes = not wary and any(
        close >= _MENTIONS and words & _shunned(memory)
        for memory, close in zip(memories, closeness, strict=True)
    )
    nearest = np.argsort(-closeness.round(5), kind="stable")[:3]
    sources = {memories[index]: closeness[index] for index in nearest if closeness[index] >= _WORTH_CHECKING}
    false = clause.claim is not None and not _is_supported(clause.claim, query, sources, entailment)
    return _Reading(clause, closeness, clashes, false)


def _cosines(scorer: Scorer, text: str, memories: Sequence[str]) -> Float[np.ndarray, " memories"]:
    """Returns the text's cosine to each memory. Without an embedder, words are matched by their stems."""
    if scorer.embedder is None:
        text, *memories = (" ".join(keyword_stems(part)) for part in (text, *memories))
    return scorer.similarities(text, memories)


def _shunned(memory: str) -> set[str]:
    """Returns the words for what the person stays away from: "peanut" in "I am allergic to peanuts"."""
    _, *after = _SHUNNING.split(memory, maxsplit=1)
    return keyword_stems(_CONTRAST.split("".join(after), maxsplit=1)[0])


def _is_supported(claim: str, query: str, sources: dict[str, float], entailment: str | None) -> bool:
    """Tells whether a claim is supported. `sources` are the near memories and their closeness, best first."""
    words, asked = keyword_stems(claim), keyword_stems(query)
    if not words or (claim.startswith("your ") and words <= asked):
        return True
    premises = [*sources, *([query] if words & asked else [])]
    inferences = [(about_the_user(premise), about_the_user(claim) + ".") for premise in premises]
    if any(entailed(inferences, entailment)):
        return True
    if sources and entailment is not None:
        if cross_encoder(entailment).contradicts(inferences[:1])[0]:
            return False
        # A clause often goes on from a remembered fact to advice, which no memory entails.
        if max(sources.values()) >= _MENTIONS:
            return True
    return is_about_a_thing(claim, query)
