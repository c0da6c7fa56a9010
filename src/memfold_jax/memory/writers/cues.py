"""English cues for sentences that bear on a question without sharing a word with it."""

import re

from memfold_jax.text.sentences import FIRST_PERSON, is_question

_CHANGE = re.compile(
    r"\b(?:now(?:adays)?|no (?:longer|more)|any ?more|these days|instead|new|moved|switched|changed|swapped"
    r"|replaced|quit|stopped|gave up|given up|left|sold|started|taken up|took up|became|second|another"
    r"|actually|turns out|correction)\b",
    re.IGNORECASE,
)
_PREFERENCE = re.compile(
    r"\b(?:like|love|enjoy|prefer|hate|dislike|favou?rite|allerg|intoleran|afraid|scared|terrified|avoid|never"
    r"|always|usually|only|cannot|stopped|quit|budget)|n['\u2019]t\b"
    r"|\b(?:I(?:['\u2019]m| am| have| live| work| want| need| suffer)|we(?:['\u2019]re| are| have))\b",
    re.IGNORECASE,
)
_RECALL = re.compile(
    r"(?<!how )\b(?:did|do|have|had|am|was|were) (?:I|we)\b"
    r"|(?:\b(?:is|are|was|were|does|did)|['\u2019]s) (?:my|our)\b",
    re.IGNORECASE,
)
_PAST = re.compile(r"\b(?:did|was|were|had|used to|before)\b", re.IGNORECASE)


def tells_change(sentence: str) -> bool:
    return bool(_CHANGE.search(sentence)) and not is_question(sentence)


def tells_preference(sentence: str) -> bool:
    """Tells whether the speaker states a taste, a limit or a lasting fact of their own."""
    return bool(FIRST_PERSON.search(sentence) and _PREFERENCE.search(sentence)) and not is_question(sentence)


def asks_recall(question: str) -> bool:
    """Tells whether the user asks what they said of themselves, and not for advice."""
    return _RECALL.search(question) is not None


def asks_past(question: str) -> bool:
    return _PAST.search(question) is not None
