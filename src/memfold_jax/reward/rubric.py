"""Has a judge draw up a rubric from pairs and their winners, without knowing which answer had memory."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from pydantic import ValidationError

from memfold_jax.errors import InputError
from memfold_jax.reward.judge import Dimension, JudgeScorer, Kind, chat, shown
from memfold_jax.reward.pairs import Pair
from memfold_jax.text.replies import Schema, list_of, object_in, object_of

_BATCH = 8
_PASSES = 10
_MOST: dict[Kind, int] = {"memory_use": 9, "query_memory": 3, "quality": 4}
_FORM = (
    'Reply with only a JSON object {"dimensions": [...]}. A dimension has the texts "kind", a unique "name", '
    '"measures", "high" and "low". Its kind is "memory_use" (how an answer uses the memories), '
    '"query_memory" (how the query and the memories relate, whatever the answer) or "quality" (of the '
    "answer alone)."
)
_PROPOSE = (
    "People chose between two answers to their own queries. Propose 6 to 10 dimensions that explain their "
    f"choices. At least two thirds must concern the memories, and at most 2 general quality. {_FORM}"
)
_MERGE = (
    "Merge these proposed dimensions into one rubric without overlaps, of at most "
    f"{', '.join(f'{count} {kind}' for kind, count in _MOST.items())} dimensions. {_FORM}"
)


def induce_rubric(judge: JudgeScorer, pairs: Sequence[Pair], seed: int) -> list[Dimension]:
    """Asks for proposals on up to ten batches of eight pairs, and merges them in one more call."""
    rng, decided = np.random.default_rng(seed), [pair for pair in pairs if pair.preference]
    if not decided:
        raise InputError("A training fold has only ties, from which no rubric can be drawn. Rate more pairs.")
    cases = []
    for index in rng.permutation(len(decided))[: _BATCH * _PASSES]:
        pair, memory_first = decided[index], bool(rng.integers(2))
        winner = "A" if ((pair.preference or 0) > 0) == memory_first else "B"
        cases.append(shown(pair.comparison, "memory_use", memory_first) | {"winner": winner})
    chats = [
        chat(_PROPOSE, {"cases": cases[start : start + _BATCH]}) for start in range(0, len(cases), _BATCH)
    ]
    proposals = judge.client.complete(chats, _proposal, label="Proposing dimensions", schema=_form(6, 10))
    listed = [dimension.model_dump() for proposal in proposals for dimension in proposal]
    merging = [chat(_MERGE, {"dimensions": listed})]
    return judge.client.complete(merging, _merged, label="Merging", schema=_form(1, sum(_MOST.values())))[0]


def _form(least: int, most: int) -> Schema:
    return object_of({"dimensions": list_of(Dimension.model_json_schema(), most, least)})


def _dimensions(reply: str) -> list[Dimension]:
    try:
        dimensions = [
            Dimension.model_validate({name: fields[name] for name in Dimension.model_fields})
            for fields in object_in(reply)["dimensions"]
        ]
    except (KeyError, TypeError, ValidationError):
        raise ValueError("the reply does not list dimensions in the form asked for") from None
    names = {dimension.name.casefold() for dimension in dimensions}
    if not dimensions or len(names) < len(dimensions):
        raise ValueError("the reply has no dimensions, or two of one name")
    return dimensions


def _proposal(reply: str) -> list[Dimension]:
    dimensions = _dimensions(reply)
    # With six or more, two of general quality leave two thirds for the memories.
    if not 6 <= len(dimensions) <= 10 or sum(dimension.kind == "quality" for dimension in dimensions) > 2:
        raise ValueError("the reply does not have 6 to 10 dimensions, at most 2 of them on quality")
    return dimensions


def _merged(reply: str) -> list[Dimension]:
    dimensions = _dimensions(reply)
    if Counter(dimension.kind for dimension in dimensions) - Counter(_MOST):
        raise ValueError(f"the merged rubric has more dimensions than {_MOST}")
    return dimensions
