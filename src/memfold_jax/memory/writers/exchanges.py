"""Which sentences would mislead if they were quoted alone, and what must be quoted with them."""

import re

from memfold_jax.data.sessions import follows_overnight
from memfold_jax.memory.writers.index import HistoryIndex
from memfold_jax.text.bm25 import terms
from memfold_jax.text.sentences import agrees_or_denies, is_question, prompt_for

_ABOUT_ANOTHER = re.compile(r"\W*(?:he|she|they|his|her|their)\b", re.IGNORECASE)
_SHORT_REPLY_TERMS = 3


def with_context(index: HistoryIndex, number: int) -> list[int]:
    """Returns the numbers of a sentence and of those that it must be quoted with, in order."""
    if (question := _question_answered_by(index, number)) is not None:
        return [question, number]
    reply = _next_turns_start(index, number)
    if reply < len(index) and _question_answered_by(index, reply) == number:
        return [number, reply]
    # "She is allergic" would be read as of whoever the line named last.
    if number and index[number - 1].turn == index[number].turn and _ABOUT_ANOTHER.match(index[number].text):
        return [number - 1, number]
    return [number]


def replies_to(index: HistoryIndex, turn: int) -> bool:
    """Says whether the next turn is another speaker's, at the same sitting."""
    if turn + 1 >= len(index.history):
        return False
    asked = index.history[turn]
    reply = index.history[turn + 1]
    if (asked.role, asked.speaker) == (reply.role, reply.speaker):
        return False
    same_day = asked.time is None or reply.time is None or asked.time.date() == reply.time.date()
    return (asked.session == reply.session and same_day) or follows_overnight(asked, reply)


def _question_answered_by(index: HistoryIndex, number: int) -> int | None:
    """Returns the sentence that a reply such as "No." or "Tartu." means nothing without."""
    reply = index[number]
    if number == 0 or index[number - 1].turn != reply.turn - 1 or not replies_to(index, reply.turn - 1):
        return None
    if len(terms(reply.text)) > _SHORT_REPLY_TERMS and not agrees_or_denies(reply.text):
        return None
    turn_start = int(index.turns.searchsorted(reply.turn - 1))
    for earlier in reversed(range(turn_start, number)):
        if is_question(index[earlier].text):
            return earlier
    # A user may also deny what the assistant states, or give what it requests.
    to_assistant = index.history[reply.turn - 1].role == "assistant"
    return number - 1 if to_assistant and prompt_for(index[number - 1].text, reply.text) else None


def _next_turns_start(index: HistoryIndex, number: int) -> int:
    return int(index.turns.searchsorted(index[number].turn, side="right"))
