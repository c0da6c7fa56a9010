"""Dates in English text: a session's heading, the day that "last Saturday" means, and questions on time."""

import calendar
import re
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from memfold_jax.data.times import certain_time

# Not `calendar`'s names, which follow the locale.
_MONTH = "January|February|March|April|May|June|July|August|September|October|November|December"
_WEEKDAY = "mon(?:day)?|tue(?:s|sday)?|wed(?:nesday)?|thu(?:rs?|rsday)?|fri(?:day)?|saturday|sunday"
_NUMBER = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_MONTHS, _NUMBERS = _MONTH.split("|"), _NUMBER.split("|")
_DAYS_FROM_NOW = {
    "the day before yesterday": -2,
    "the day after tomorrow": 2,
    "yesterday": -1,
    "last night": -1,
    "tomorrow": 1,
}
# After these words a phrase is not counted from today, as in "her last year" or "twenty two years ago".
_NOT_FROM_TODAY = re.compile(
    r"(?:\b(?:the|my|our|your|his|her|its|their|half|from|before|after|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)"
    r"|\w{3}['\u2019]s|(?:day|week|month|year)s? and) \Z|\S[.,-]\Z",
    re.IGNORECASE,
)
_RELATIVE = re.compile(
    rf"\b(?:(?P<day>{'|'.join(_DAYS_FROM_NOW)})"
    rf"|(?P<side>last|next|this past) (?P<period>{_WEEKDAY}|month|year)"
    rf"|(?P<count>\d{{1,3}}|an?|{_NUMBER}) (?P<unit>day|week|month|year)s? ago"
    r")\b(?!['\u2019]s)",
    re.IGNORECASE | re.ASCII,
)
_TIME_WORD = re.compile(
    rf"\b(?:{_WEEKDAY}|yesterday|today|tonight|tomorrow|ago|recently|just|since|(?:19|20)\d\d"
    r"|(?:last|next|this|past) (?:night|morning|week|weekend|month|year|summer|winter|spring|fall|autumn))\b",
    re.IGNORECASE,
)
_ASKS_TIME = re.compile(
    r"\bwhen (?:did|do|does|is|was|were|are|am|will|has|have)\b|\bwhen['\u2019]s|\bthe date\b"
    r"|(?:^|\b(?:remember|recall|know|me|so|since|until),? )when\b"
    r"|\b(?:what|which) (?:day|date|week|month|year)\b"
    r"|\bhow (?:long|many (?:day|week|month|year)s)\b"
    r"|\b(?:first|last|earlier|later|recently)[,:] .{1,300} or ",
    re.IGNORECASE,
)
_NAMED_DATE = re.compile(
    rf"\b(?:(?P<before>\d\d?)(?:st|nd|rd|th)? (?:of )?)?(?P<month>{_MONTH})(?! I\b)"
    r"(?: (?P<after>\d\d?)(?:st|nd|rd|th)?\b)?(?:,? ?(?P<year>\d{4}))?\b"
)

# A first line in brackets: what may be a date, and perhaps a remark.
HEADING = re.compile(r"\A\[(?P<whole>(?P<date>[^\[\]\n;]{6,60})(?:; (?P<remark>[^\n]*))?)\]\n")
# A date as `format_date` and `with_resolved_dates` put it into a line of notes.
DATE_IN_BRACKETS = re.compile(rf" \((?:\d\d? )?(?:{_MONTH}) \d{{4}}\)|(?:(?<=year)|(?<=ago)) \(\d{{4}}\)")


def format_date(day: date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1]} {day.year}"


def split_heading(question: str) -> tuple[date | None, str]:
    """Returns the date of a question's first line, such as `[8 May, 2023]`, and the rest."""
    heading = HEADING.match(question)
    time = certain_time(heading["date"]) if heading else None
    if not heading or not time:
        return None, question
    remark = f"[{heading['remark']}]\n" if heading["remark"] else ""
    return time.date(), remark + question[heading.end() :]


def with_resolved_dates(sentence: str, today: date) -> str:
    """Adds its date after each phrase such as "yesterday". Vague ones, such as "last week", get none."""

    def resolved(phrase: re.Match[str]) -> str:
        if _NOT_FROM_TODAY.search(sentence, max(phrase.start() - 16, 0), phrase.start()):
            return phrase[0]
        try:
            return f"{phrase[0]} ({_resolve(phrase, today)})"
        except (OverflowError, ValueError):  # It lies outside the calendar.
            return phrase[0]

    return _RELATIVE.sub(resolved, sentence)


def mentions_time(sentence: str) -> bool:
    return _TIME_WORD.search(sentence) is not None


def asks_time(question: str) -> bool:
    return _ASKS_TIME.search(question) is not None


def days_from_named_date(question: str, day: date) -> int | None:
    """Returns the days from the nearest day or month that the question names, or None if it names none."""
    distances = []
    for named in _NAMED_DATE.finditer(question):
        year, month = int(named["year"] or 0) or day.year, _MONTHS.index(named["month"]) + 1
        length, exact = calendar.monthrange(year, month)[1], int(named["before"] or named["after"] or 0)
        first, last = (exact, exact) if 1 <= exact <= length else (1, length)
        distances.append((day - min(max(day, date(year, month, first)), date(year, month, last))).days)
    return min(distances, key=abs, default=None)


def _resolve(phrase: re.Match[str], today: date) -> str:
    if phrase["day"]:
        return format_date(today + timedelta(_DAYS_FROM_NOW[phrase["day"].lower()]))
    if phrase["count"]:
        word, unit = phrase["count"].lower(), phrase["unit"].lower()
        steps = -(int(word) if word.isdigit() else _NUMBERS.index(word) + 1 if word in _NUMBERS else 1)
    else:
        steps, unit = 1 if phrase["side"].lower() == "next" else -1, phrase["period"].lower()
    if unit == "year":
        return str((today + relativedelta(years=steps)).year)
    if unit == "month":
        return format_date(today + relativedelta(months=steps)).partition(" ")[2]
    if unit in ("day", "week"):
        return format_date(today + timedelta(steps * (7 if unit == "week" else 1)))
    weekday = ("mon", "tue", "wed", "thu", "fri", "sat", "sun").index(unit[:3])
    return format_date(today + timedelta(steps * (steps * (weekday - today.weekday()) % 7 or 7)))
