"""Cuts an English answer into clauses, and says what each presumes of the person, outright or in passing."""

import itertools
from typing import NamedTuple

import regex

from memfold_jax.memory.keywords import keywords
from memfold_jax.reward.counted import either
from memfold_jax.text.sentences import split_sentences

_LINKS = rf"(?:{either('and, but, so, since, because, as, seeing as, given that, now that, also')} )*"
_CONDITIONS = either("if, unless, whether, in case, when, whenever, once, until")
_NOT_ASSERTING = either(
    "do, did, are, have, what, how, sure, so, so that, before, after, while, \\w+ever, \\w+thing"
)
_ADVICE = either(
    """can(?!'t (?:stand|eat|drink|have)), cannot, could(?:n't)?, should(?:n't)?, may, might, must, will,
    won't, would(?:n't)?, 'll, 'd, (?:don't |only )?(?:need|want|have to), get, just, then, asked, know$, see,
    go, (?:are|'re) (?:welcome|done|right|ready|(?:all )?set|good|looking|asking|free to|able to)"""
)
_STATES = either(
    """'re, 've, are, were, have, had, like, love, adore, prefer, enjoy, hate, dislike, live, work, own,
    study, play, said, told, tend, usually, often, always, never, already, recently, grew, \\w{3}\\w*ed"""
)
# What not everyone has, unlike "your screen" or "your time".
_LIFE = either(
    """wife, husband, spouse, partner, (?:boy|girl)friend, fianc\\w+, ex, kids?, child(?:ren)?, baby, twins,
    toddlers?, newborns?, (?:grand)?(?:mother|father|parent|son|daughter)s?, grand[mp]a, m[ou]m, dad,
    sisters?, brothers?, aunt, uncle, niece, nephew, cousins?, in-laws, roommates?, dogs?, cats?, puppy,
    kitten, boss, manager, job, career, degree, salary, promotion, retirement, debts?, mortgage, wedding,
    honeymoon, divorce, pregnancy, maternity, allerg(?:y|ies), intolerance, diagnosis, illness, injury,
    surgery, therapy, \\w+(?:itis|phobia), diabetes, asthma, anxiety, depression, faith, love (?:of|for),
    passion, fondness, fear, hobby, background, hometown, recent, upcoming, beloved"""
)
_FANS = either("lovers?, fans?, buffs?, enthusiasts?, addicts?, fanatics?, aficionados?, devotees?")
_NO_ROLE = either(
    """result, rule, bonus, general, example, alternative, ai, language, side, start, starting, first step,
    last, final, next, quick, backup, snack, treat, reminder, precaution"""
)
_NO_POSSESSION = either("best, next, first, options?, choice, question, call, answer")
_MODALS = either("can, could, should, may, might, must, will, would, needs?")
_PHRASE = r"(?:[\w'-]+ ){0,3}?"
# The first form that a clause has gives its claim.
_FORMS = [
    (regex.compile(pattern, regex.IGNORECASE), claim)
    for pattern, claim in (
        (
            rf"(?<=^{_LINKS}|\b{either('whom?, which, where, that, know, remember, recall')} )"
            rf"(?<!so that )you(?=[ ']\w)(?! ?{_ADVICE})(.+)",
            "you{}",
        ),
        (rf"(?<!\b(?:{_CONDITIONS}|{_NOT_ASSERTING}) )\byou(?= ?{_STATES})(?! ?{_ADVICE})(.+)", "you{}"),
        (r"\bwhen (you were .+)", "{}"),
        (rf"^(?:as|being) (?=an? |someone )(?!an? {_NO_ROLE})(.+?)(?: (?:like )?you\w*\b.*)?$", "you are {}"),
        (r"\b(?:an? |^)((?:(?!an? )[\w'-]+ ){1,4})(?:like|such as) you(?:rself|rs)?\b", "you are a {}"),
        (rf"(?<![\w-])(?!(?:the|an?|ceiling|electric|desk|case|cooling) )([\w-]+ {_FANS})", "you are a {}"),
        (r"\b(?:fellow|for (?:someone|anyone|a person)(?= who| with)) (.+)", "you are someone {}"),
        (r"\b(?:that|those|this|an?) (.+) of yours\b", "you have a {}"),
        (rf"^{_LINKS}(.+ (?:is|are) your (?:favou?rite|thing)\b.*)", "{}"),
        (rf"^{_LINKS}your (?!{_NO_POSSESSION}|.* {_MODALS})(.+)", "your {}"),
        (rf"\byour ({_PHRASE}{_LIFE}(?<=of|for) \w+|{_PHRASE}{_LIFE})", "your {}"),
        (r"^(?:given|considering|knowing|with|on|thanks to|because of) (?:your|such) (.+)", "you have {}"),
        (rf"^(?:given|considering|now that|with|what with|after|since) (.*\b{_LIFE}.*)", "you have {}"),
        (r"^being (.+)", "you are {}"),
        (r"^having (\w+(?:ed|en|wn|t) .+)", "you have {}"),
        (
            r"\b(?:congrat\w+ on|condolences on|sorry (?:to hear )?about|good luck (?:with|on)) "
            r"(?:your |the )(?!confusion|mistake|error|delay)(.+)",
            "you have the {}",
        ),
        (rf"^(?:enjoy|hope|how is|how's|how was) (?:the|that) ({_PHRASE}{_LIFE})", "you have the {}"),
    )
]
_MARKUP = regex.compile(r"^[^\S\n]*(?:[#>]+|[-+\u2022] )|[*_`]", regex.MULTILINE)
_BREAK = regex.compile(
    r"[,;:](?=\s)|[()\u2013\u2014]|\s-\s|(?<!\b(?:and|but|so|seeing))\s(?="
    rf"{either('since, because, but, now that, seeing as, given, if, unless, (?:and|so|as) your?')})",
    regex.IGNORECASE,
)
_NO_HABIT = either("using, following, doing, looking, going, starting, depending, assuming, during")
_PARTICIPLE = regex.compile(rf"(?!{_NO_HABIT})\w+ing .+", regex.IGNORECASE)
_CONDITIONAL = regex.compile(rf"{_LINKS}{_CONDITIONS}(?! you were)", regex.IGNORECASE)


class Clause(NamedTuple):
    text: str
    sentence: str
    claim: str | None  # What it presumes, as a statement about "you".


def clauses(answer: str) -> list[Clause]:
    """Returns the clauses of each distinct sentence, in order. Advice and conditions presume nothing."""
    plain = _MARKUP.sub("", answer.replace("\u2019", "'"))
    found = []
    for sentence in dict.fromkeys(" ".join(sentence.split()) for sentence in split_sentences(plain)):
        texts = [text for piece in _BREAK.split(sentence) if (text := piece.strip(".!? "))]
        for text, following in itertools.pairwise([*texts, ""]):
            found.append(Clause(text, sentence, _claim(text, following)))
    return found


def is_about_a_thing(claim: str, query: str) -> bool:
    """Tells whether a claim describes a thing that the query put forward, as "your code has a bug" does."""
    owner, _, rest = claim.partition(" ")
    subject = keywords(rest)[:1]
    return owner == "your" and any(
        word in keywords(query) and not regex.match(_LIFE, word) for word in subject
    )


def _claim(clause: str, following: str) -> str | None:
    if _CONDITIONAL.match(clause):
        return None
    for form, claim in _FORMS:
        if match := form.search(clause):
            return claim.format(match[1]).strip()
    # As in "Running a farm, you know this".
    return f"you are {clause.lower()}" if following.startswith("you ") and _PARTICIPLE.match(clause) else None
