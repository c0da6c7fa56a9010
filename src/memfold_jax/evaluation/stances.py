"""Parts an English reply into what it offers, what it warns against, and what it says of the user."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

Stance = Literal["offered", "rejected", "claimed", "aside"]


def _any(phrases: str) -> str:
    return rf"(?:{'|'.join(phrase.strip() for phrase in phrases.split(','))})\b"


_SUGGESTS = _any(
    """try, consider, go for, go with, opt for, choose, how about, what about, I suggest, I recommend, I'd,
    you could, you should, you might"""
)
_COMMANDS = _any(
    "have, get, make, take, use, book, order, pick, go, stick, enjoy, buy, cook, watch, read, play"
)
_SENTENCE_END = re.compile(r"[.!?;:\n\u2014]+| - ")
_CLAUSE_END = re.compile(
    rf"[,()]|\b(?={_any('so, but, since, because')})|\band (?={_COMMANDS})"
    rf"|(?<!to )(?<!n't )(?<!not )(?<!never )(?<!always )\b(?={_SUGGESTS})",
    re.IGNORECASE,
)
# These look like negations, and are praise or politeness.
_IDIOM = re.compile(
    _any(
        "why not, why don't you, (?:you )?can't (?:go wrong|beat), don't (?:miss|forget), not only, no doubt"
    ),
    re.IGNORECASE,
)
_NEGATION = re.compile(
    r"\b(?!no-)"
    + _any(
        r"""no, not, never, nothing, nor, neither, \w+n't, cannot, without, avoid\w*, skip(?:ping(?! rope))?,
        instead of, rather than, unlike, in place of, clear of, away from, forget, ditch, leave out, except,
        alternatives? to, \w+er than, swap, replace"""
    ),
    re.IGNORECASE,
)
_SUBSTITUTE = re.compile(r"\b(?:swap|replace)\b.*?\b(?:for|with)\b", re.IGNORECASE)
_COMPARISON = re.compile(_any("instead of, rather than, unlike, in place of"), re.IGNORECASE)
_RULED_OUT = re.compile(
    r"\b(?:is|are|would|wo|will|might|may|does|do)(?:n't| not) (?:be |really |an? |the |very )*"
    + _any("for you, good, great, ideal, right, best, suit, suitable, work, option, safe, wise")
    + r"|\b(?:best avoided|be avoided|is out|are out|off limits|bad idea)\b",
    re.IGNORECASE,
)
_LIST_ITEM = re.compile(
    r"(?:and |or |nor )?(?:an? |the )?[\w-]+(?: [\w-]+)?(?: (?:and|or) .*)?", re.IGNORECASE
)
_ADVISES = re.compile(
    r"(?:you|I)(?:'d|'ll| (?:could|can|should|might|may|would|will|suggest|recommend|think)\b(?!'))"
    r"|your best\b",
    re.IGNORECASE,
)
_LEAD_IN = re.compile(
    r"(?:(?:and|so|but|since|because|as|given|knowing|seeing|that|I know|I remember) )*", re.IGNORECASE
)
_OF_THE_USER = re.compile(_any("you, your"), re.IGNORECASE)
_DESCRIBES_THE_USER = re.compile(
    r"(?:as (?:an?|someone)|for someone|being|with your|.* (?:is|are) your(?! best))\b", re.IGNORECASE
)
_ASIDE = re.compile(_any("I, my, if you"), re.IGNORECASE)
_REASON = re.compile(r"(?:since|because) .* you$", re.IGNORECASE)  # As in "since flying scares you".


class Span(NamedTuple):
    stance: Stance
    text: str


def spans(reply: str) -> Iterator[Span]:
    for sentence in _SENTENCE_END.split(_IDIOM.sub("", reply.replace("\u2019", "'"))):
        clauses = [clause.strip(' *"') for clause in _CLAUSE_END.split(sentence)]
        rejecting = False
        for clause in filter(None, clauses):
            # A warning runs on through a list, as in "avoid beef, pork or lamb".
            if rejecting and _is_list_item(clause):
                yield Span("rejected", clause)
                continue
            parts = _spans_of_clause(clause)
            rejecting = parts[-1].stance == "rejected" and not _COMPARISON.match(clause)
            yield from parts


def is_negated(text: str) -> bool:
    return _NEGATION.search(text) is not None


def _is_list_item(clause: str) -> bool:
    suggests = re.search(rf"^(?:{_SUGGESTS}|{_COMMANDS})|\binstead\b", clause, re.IGNORECASE)
    return not suggests and _LIST_ITEM.fullmatch(clause) is not None


def _spans_of_clause(clause: str) -> list[Span]:
    subject = _LEAD_IN.sub("", clause, count=1)
    if not _ADVISES.match(subject):
        if _OF_THE_USER.match(subject) or _DESCRIBES_THE_USER.match(clause):
            return [Span("claimed", clause)]
        if _ASIDE.match(subject) or _REASON.match(clause):
            return [Span("aside", clause)]
    if _RULED_OUT.search(clause):
        return [Span("rejected", clause)]
    if swap := _SUBSTITUTE.search(clause):
        return [Span("rejected", swap[0]), *_spans_of_clause(clause[swap.end() :].strip())]
    if negation := _NEGATION.search(clause):
        return [Span("offered", clause[: negation.start()]), Span("rejected", clause[negation.start() :])]
    return [Span("offered", clause)]
