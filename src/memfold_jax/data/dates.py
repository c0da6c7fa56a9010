"""Dates in English text: a session's heading, the day that "last Saturday" means, and questions on time."""

import calendar
import re
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from memfold_jax.data.languages import MONTHS
from memfold_jax.data.times import certain_time

_MONTH = "|".join(MONTHS)
_WEEKDAY = "mon(?:day)?|tue(?:s|sday)?|wed(?:nesday)?|thu(?:rs?|rsday)?|fri(?:day)?|saturday|sunday"
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_NUMBER = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_NUMBERS = _NUMBER.split("|")
_DAYS_FROM_NOW = {
    "the day before yesterday": -2,
    "the day after tomorrow": 2,
    "yesterday": -1,
    "last night": -1,
    "tomorrow": 1,
}
_SPAN = "(?:day|week|fortnight|month|year)s?"
# After these words a phrase is not counted from today, as in "her last year" or "twenty two years ago".
_NOT_FROM_TODAY = re.compile(
    r"(?:\b(?:the|my|our|your|his|her|its|their|every|each|half|from|before|after|second|second to|next to"
    r"|(?-i:a)|very|^that|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred and)"
    rf"|\w{{3}}['\u2019]s|{_SPAN} and) \Z|\S[.,/\u2013-]\Z",
    re.IGNORECASE,
)
# As in "a week tomorrow" and "a year ago last Friday".
_SPAN_BEFORE = re.compile(rf"\b(?:(?:an?|\d+|{_NUMBER}) {_SPAN}(?: on)?|ago) \Z", re.IGNORECASE)
# As in "tomorrow week", "two weeks ago Friday" and "last month of term". A bracket may hold the date already.
_CHANGED_AFTER = re.compile(r" (?:week|fortnight|of|but one)\b| \(\D{0,12}\d", re.IGNORECASE)
_DAY_AFTER = re.compile(rf" (?:(?:on|last|next|this) )?(?:{_WEEKDAY}|yesterday|tomorrow)\b", re.IGNORECASE)
_FIGURATIVE = re.compile(
    r"\b(?:(?:like|if|though)(?: it (?:was|were))?(?: only| just)?|n['\u2019]t born|not born) yesterday\Z"
    r"|\b(?:no|(?<!as )of) (?:tomorrow|yesterday)\Z",
    re.IGNORECASE,
)
_BOUND = re.compile(rf"\b(?:over|under|than|least|most|(?:\d|{_NUMBER}) (?:or|to|-)) \Z", re.IGNORECASE)
_ROUGHLY = re.compile(r"(?:\b(?:about|around|almost|nearly|roughly|approximately|maybe|like) |~ ?)\Z", re.I)
_OTHER_WEEKS_DAY = r"\bthis (?:past |last |coming )?{}"
_OWN_CLAUSE = re.compile(r",? (?:I|we|my)\b")
_REST_OF_A_TITLE = re.compile(
    r"(?: [A-Z][a-z]+){2}| by [A-Z]| (?:is|was) [\w' ]{0,30}\b(?:song|track|album|film|movie|book|novel)s?\b"
)
_QUOTATION = re.compile(
    r"\"[^\"]*\"|\u201c[^\u201c\u201d]*\u201d|(?<!\w)['\u2018][^'\u2018\u2019]{1,80}['\u2019](?!\w)"
)
_CONTEXT = 40  # Characters before a phrase.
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
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def split_heading(question: str) -> tuple[date | None, str]:
    """Returns the date of a question's first line, such as `[8 May, 2023]`, and the rest."""
    heading = HEADING.match(question)
    time = certain_time(heading["date"]) if heading else None
    if not heading or not time:
        return None, question
    remark = f"[{heading['remark']}]\n" if heading["remark"] else ""
    return time.date(), remark + question[heading.end() :]


def with_resolved_dates(sentence: str, today: date) -> str:
    """Adds its date after each phrase such as "yesterday", unless that date is open to doubt."""
    quotations = [quotation.span() for quotation in _QUOTATION.finditer(sentence)]

    def resolved(phrase: re.Match[str]) -> str:
        is_quoted = any(start < phrase.start() < end for start, end in quotations)
        if (
            is_quoted
            or _is_title(phrase)
            or not _counts_from_today(phrase)
            or _has_two_readings(phrase, today)
        ):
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
        year, month = int(named["year"] or 0) or day.year, MONTHS.index(named["month"]) + 1
        length, exact = calendar.monthrange(year, month)[1], int(named["before"] or named["after"] or 0)
        first, last = (exact, exact) if 1 <= exact <= length else (1, length)
        distances.append((day - min(max(day, date(year, month, first)), date(year, month, last))).days)
    return min(distances, key=abs, default=None)


def _before(phrase: re.Match[str]) -> str:
    return phrase.string[max(phrase.start() - _CONTEXT, 0) : phrase.start()]


def _is_title(phrase: re.Match[str]) -> bool:
    """Tells whether the phrase has the capitals of a film or a song."""
    first, *others = phrase[0].split()
    if any(word.istitle() and not re.fullmatch(_WEEKDAY, word.lower()) for word in others):
        return True
    if not first.istitle() or _OWN_CLAUSE.match(phrase.string, phrase.end()):
        return False
    if _weekday(phrase) is not None:  # Its capital spreads to the word before it.
        return (
            re.match(" (?:Night|Morning|[A-Z][a-z]+ [A-Z][a-z])", phrase.string[phrase.end() :]) is not None
        )
    is_inside_a_sentence = re.search(r"[\w,] +\Z", _before(phrase))
    return bool(is_inside_a_sentence or _REST_OF_A_TITLE.match(phrase.string, phrase.end()))


def _counts_from_today(phrase: re.Match[str]) -> bool:
    before = _before(phrase)
    if _NOT_FROM_TODAY.search(before) or _CHANGED_AFTER.match(phrase.string, phrase.end()):
        return False
    if phrase["count"]:
        is_rough_day = phrase["unit"].lower() in ("day", "week") and _ROUGHLY.search(before)
        return not (is_rough_day or _BOUND.search(before) or _DAY_AFTER.match(phrase.string, phrase.end()))
    names_a_day = phrase["day"] or _weekday(phrase) is not None
    return not (names_a_day and _SPAN_BEFORE.search(before)) and not _FIGURATIVE.search(before + phrase[0])


def _has_two_readings(phrase: re.Match[str], today: date) -> bool:
    """Tells whether a weekday could be either of two, as "next Friday" can on a Monday."""
    weekday = _weekday(phrase)
    if weekday is None:
        return False
    if phrase["side"].lower() == "next":
        # Some begin their week on Sunday.
        return weekday > today.weekday() or (
            today.weekday() == calendar.SUNDAY and weekday != calendar.SUNDAY
        )
    this_one = re.search(_OTHER_WEEKS_DAY.format(_WEEKDAYS[weekday]), phrase.string, re.IGNORECASE)
    return phrase["side"].lower() == "last" and this_one is not None and weekday < today.weekday()


def _weekday(phrase: re.Match[str]) -> int | None:
    period = (phrase["period"] or "").lower()
    return None if period in ("", "month", "year") else _WEEKDAYS.index(period[:3])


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
    weekday = _WEEKDAYS.index(unit[:3])
    return format_date(today + timedelta(steps * (steps * (weekday - today.weekday()) % 7 or 7)))


def with_dated_lead(question: str) -> str:
    """Writes the date in a question's heading as the notes write theirs."""
    day, asked = split_heading(question)
    return f"({format_date(day)}) {asked}" if day else question
