"""Quotes a session for a store without an LLM, and notes which quotes cannot be understood alone."""

import itertools
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from memfold_jax.data.records import History, Message
from memfold_jax.gating.store.entries import Candidate, Position, Quote, Tie
from memfold_jax.text.sentences import FIRST_PERSON, is_short, prompt_for, separated_sentences

_QUESTION = re.compile(
    r"(?:what|how|why|where|when|which|who|any|is there|(?:can|could|would|do) you)\b[^,;:]*\?", re.IGNORECASE
)
_POINTS_BACK = re.compile(r"(?:(?:and|but|also),? )?(?:he|she|it|they|his|her|its|their)\b", re.IGNORECASE)
# What follows these in a message is likely pasted or made up.
_FRAME = re.compile(
    r"[:\uff1a]$|^(?:```|>)|\b(?:translat|proofread|rewrite|rephrase|pretend|role-?play|imagine|suppose)"
    r"|\b(?:these|this|the following|some|example|sample) (?:sentence|line|phrase|text|paragraph)s?\b"
    r"|\b(?:check|correct|fix|mark|grade) (?:\w+ ){0,2}(?:grammar|spelling|homework|essay|english)\b",
    re.IGNORECASE,
)


class Earlier(NamedTuple):
    """Holds the last message that a store knows of a chat that has grown."""

    message: Message
    is_adjacent: bool  # No other session has been taken in since.


def whole_messages(session: History, earlier: Earlier | None = None) -> list[Candidate]:
    candidates = []
    previous = earlier.message if earlier else None
    for turn, message in enumerate(session):
        prompt = _prompt(previous, message, turn)
        is_answer = prompt is not None and (_is_assistant(prompt.message) or is_short(message.content))
        leans = is_answer or (turn > 0 and _is_assistant(message))
        quotes = [Quote(message, Position(turn=turn), "leans" if leans else "alone")]
        if prompt and turn == 0 and earlier and not earlier.is_adjacent:
            quotes.insert(0, prompt)
        candidates.append(Candidate(tuple(quotes), (turn,)))
        previous = message
    return candidates


def statements(
    session: History, earlier: Earlier | None = None, *, everything: bool = False
) -> list[Candidate]:
    """Returns each sentence of a person, or of anyone if no person speaks. A reply brings its question.

    Impersonal English questions to the assistant are left out, unless there is nothing else.
    """
    turns = [turn for turn, message in enumerate(session) if message.role == "user" or message.speaker]
    turns = turns or list(range(len(session)))
    quotes = []
    for turn in turns:
        previous = session[turn - 1] if turn else earlier and earlier.message
        prompt = _prompt(previous, session[turn], turn)
        sentences = _sentences(session[turn], turn, is_reply=prompt is not None)
        if prompt and sentences and turn - 1 not in turns:
            quotes.append(prompt)
        quotes += sentences
    quotes = _with_heads(quotes)
    chosen = [quote for quote in quotes if everything or not _only_asks(quote)] or quotes
    return _candidates(chosen)


def _only_asks(quote: Quote) -> bool:
    if quote.tie != "alone" or quote.message.speaker:
        return False
    return bool(_QUESTION.fullmatch(quote.text)) and not FIRST_PERSON.search(quote.text)


def _candidates(quotes: Iterable[Quote]) -> list[Candidate]:
    candidates = []
    waiting: list[Quote] = []
    for quote in quotes:
        waiting.append(quote)
        if quote.tie != "prompt":
            candidates.append(Candidate(tuple(waiting), (quote.position.turn,)))
            waiting = []
    return candidates


def _sentences(message: Message, turn: int, *, is_reply: bool) -> list[Quote]:
    quotes = []
    is_framed = False
    for index, (separator, text) in enumerate(separated_sentences(message.content)):
        is_answer = is_reply and (index == 0 or (is_short(text) and not FIRST_PERSON.search(text)))
        points_back = (turn > 0 or index > 0) and _POINTS_BACK.match(text)
        tie: Tie = "alone"
        if is_framed:
            tie = "framed"
        elif is_answer or points_back:
            tie = "leans"
        position = Position(turn=turn, sentence=index)
        quotes.append(Quote(replace(message, content=text), position, tie, separator))
        is_framed = is_framed or bool(_FRAME.search(text))
    return quotes


def _prompt(previous: Message | None, reply: Message, turn: int) -> Quote | None:
    """Quotes what a person's message answers, if the message before it is another's and asks something."""
    if previous is None or _is_assistant(reply) or "system" in (previous.role, reply.role):
        return None
    if (previous.role, previous.speaker) == (reply.role, reply.speaker):
        return None
    text = prompt_for(previous.content, reply.content)
    return Quote(replace(previous, content=text), Position(turn=turn - 1), "prompt") if text else None


def _with_heads(quotes: Sequence[Quote]) -> list[Quote]:
    marked = [
        quote._replace(tie="head") if quote.tie == "alone" and following.leans else quote
        for quote, following in itertools.pairwise(quotes)
    ]
    return [*marked, *quotes[-1:]]


def _is_assistant(message: Message) -> bool:
    return message.role == "assistant" and not message.speaker
