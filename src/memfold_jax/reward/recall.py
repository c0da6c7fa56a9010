"""Tells a question that asks what a person said, which an answer without memory can only make up."""

import re
from collections.abc import Sequence

_ASKS_FOR_A_FACT = re.compile(
    r"\W*(?:what|which|where|when|who|whose|why|how (?:many|much|long|old|often|far|did|was)"
    r"|(?:in|on|at|for|from|with) wh\w+|do|does|did|am|is|are|was|were|have|has)\b",
    re.IGNORECASE,
)
_OF_THE_ASKER = re.compile(r"\b(?:(?:do|did|am|are|was|were|have|had) (?:I|we)|my|our)\b", re.IGNORECASE)
_ASKS_FOR_ADVICE = re.compile(
    r"\b(?:should|shall|can|could|would|need|recommend|suggest|best way|ideas?|tips?)\b", re.IGNORECASE
)
_SPEAKER = re.compile(r"(?!User\b|Assistant\b|System\b)(\w+)[\w.' -]{0,30}?(?: \([^)]*\))?: ")


def asks_to_recall(question: str, memories: Sequence[str]) -> bool:
    """Says whether an English question asks for a fact about the user, or about a speaker in these notes."""
    speakers = {match[1] for line in memories if (match := _SPEAKER.match(line))}
    if speakers & set(re.findall(r"\w+", question)):
        return True
    asks_own_fact = _ASKS_FOR_A_FACT.match(question) and _OF_THE_ASKER.search(question)
    return bool(asks_own_fact) and not _ASKS_FOR_ADVICE.search(question)
