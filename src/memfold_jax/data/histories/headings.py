"""The lines that divide a transcript into sessions: rules, numbered headings and dates."""

import re
from collections.abc import Collection
from typing import NamedTuple

from memfold_jax.data.histories.labels import ends_sentence
from memfold_jax.data.histories.stamps import STAMP, date_in
from memfold_jax.data.languages import in_english
from memfold_jax.data.times import certain_time

_LONGEST = 120
_DECORATION = "-=#*_[]():,| \t\u2013\u2014"
_RULE = re.compile(r"-{3,}|={3,}")
_PLAIN = re.compile(r"[-=#*\[ ]*session \d+[-=#*\]: ]*", re.IGNORECASE)
_NUMBERED = re.compile(r"(session|conversation|chat|day)(?: ?#?\d{1,6}\b(?![-/.]\d))?\b", re.IGNORECASE)
_SPEECH = re.compile(r"(?!session|conversation|chat|day|date).*\D: +\w", re.IGNORECASE)
_DATED = re.compile(rf"(?:\b(?:date[*:]*|on|of|from) )?(?<!\w)({STAMP})", re.IGNORECASE)


class Heading(NamedTuple):
    word: str  # Such as "session". It is "rule" or "date" for a line with nothing else.
    date: str = ""  # As it is written.
    titled: bool = False
    marked: bool = False  # Its markup says that it is a heading.

    @property
    def kind(self) -> tuple[str, bool]:
        return self.word, self.titled


def heading_of(line: str) -> Heading | None:
    """Returns what the line would be as a heading. Whether it is one depends on where it stands."""
    text = line.strip()
    if _RULE.fullmatch(text):
        return Heading("rule")
    if _PLAIN.fullmatch(text):
        return Heading("session")
    if len(text) > _LONGEST or text.startswith(("- ", "* ")):
        return None
    if _SPEECH.match(text.lstrip(_DECORATION)):  # Most lines are, and need no closer look.
        return None
    rest = in_english(text).lstrip(_DECORATION)
    marked = text.startswith(("#", "[", "--", "=="))
    numbered = _NUMBERED.match(rest)
    rest = rest[numbered.end() :] if numbered else rest
    stamp = _DATED.search(rest) if numbered else _DATED.match(rest)
    date = date_in(stamp[1]) if stamp else ""
    titled = bool((rest.replace(stamp[0], "", 1) if stamp and date else rest).strip(_DECORATION))
    if not numbered:
        return Heading("date", date, marked=marked) if date and not titled else None
    is_sentence = titled and rest.lstrip()[0] not in _DECORATION
    if is_sentence or not (date or numbered[0][-1].isdecimal()):
        return None
    return Heading(numbered[1].lower(), date, titled, marked)


def pop_headings(lines: list[str], opening: Collection[Heading] | None, before_reply: bool) -> list[Heading]:
    """Removes the headings from the end of a turn, and returns them.

    Only those just before a speaker count, because replies in Markdown have rules of their own. `opening`
    holds the headings of the first session, and is None for the lines before the first speaker.
    """
    headings: list[Heading] = []
    while lines:
        if lines[-1]:
            heading = heading_of(lines[-1])
            if heading is None or not (opening is None or _divides(heading, lines, opening, before_reply)):
                break
            headings.append(heading)
        lines.pop()
    return headings


def _divides(heading: Heading, lines: list[str], opening: Collection[Heading], before_reply: bool) -> bool:
    """Tells whether a heading starts a session. A turn may itself end in a date, or in "Day 3: Rome"."""
    if heading.kind in (("rule", False), ("session", False)) and not heading.date:
        return True
    earlier = next((lines[number] for number in range(len(lines) - 2, -1, -1) if lines[number]), "")
    above, apart = heading_of(earlier), len(lines) > 1 and not lines[-2]
    if not earlier or earlier.endswith(":") or (above and above.kind == heading.kind):
        return False
    if heading.word == "date" and not above and _is_of_a_letter(heading, opening):
        return False
    if heading.marked or above or heading.kind == ("session", False):
        return True
    if any(heading.kind == first.kind for first in opening):
        return apart or not before_reply
    return apart and heading.word == "date" and ends_sentence(earlier) and not before_reply


def _is_of_a_letter(heading: Heading, opening: Collection[Heading]) -> bool:
    """Tells whether a lone date is unlike the transcript's first heading, and lies before its date."""
    if any(first.word == "date" for first in opening):
        return False
    time = certain_time(heading.date)
    starts = [start for first in opening if (start := certain_time(first.date))]
    return any(time is None or time < start for start in starts)
