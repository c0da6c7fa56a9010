"""Dates and times as transcripts write them."""

import re
from collections.abc import Iterable
from datetime import date

from dateutil.parser import parserinfo

from memfold_jax.data.dates import format_date

_CALENDAR = parserinfo()
_MONTH = "|".join(name for names in parserinfo.MONTHS for name in reversed(names))
_WEEKDAY = "|".join(name for names in parserinfo.WEEKDAYS for name in reversed(names))
_DAY = r"\d\d?(?:st|nd|rd|th|\.)?"
_DATE = (
    r"(?:\d{4}[-/.\u5e74]\d\d?[-/.\u6708]\d\d?\u65e5?|\d\d?[-/.]\d\d?[-/.]\d\d(?:\d\d)?"
    rf"|{_DAY}[ -](?:of )?(?:{_MONTH})\.?,?[ -]\d{{4}}|(?:{_MONTH})\.? {_DAY},? \d{{4}})(?!\d)"
)
_WHOLE_DATE = rf"(?:(?:{_WEEKDAY}),? )?{_DATE}(?: \((?:{_WEEKDAY})\))?"
_TIME = (
    r"\d\d?[:.]\d\d(?:[:.]\d\d(?:[.,]\d{1,9})?)?(?:\s?[ap]\.?\s?m\b\.?)?"
    r"(?:\s?(?:Z|UTC|GMT|[CE]E?[SD]?T|[PM][SD]T|[BIJ]ST)\b)?(?:\s?[+-]\d\d:?\d\d)?"
)
# A pattern without groups, to be compiled with re.IGNORECASE.
STAMP = (
    rf"(?:{_WHOLE_DATE}(?:(?:,?\s(?:at\s|-\s)?|T){_TIME})?"
    rf"|(?:(?:today|yesterday|{_WEEKDAY})(?: at|,)? )?{_TIME}(?:,? (?:on )?{_WHOLE_DATE})?)"
)

_A_DATE = re.compile(_DATE, re.IGNORECASE)
_A_TIME = re.compile(r"\d[:.]\d\d")
_A_MONTH = re.compile(_MONTH, re.IGNORECASE)


def date_in(stamp: str) -> str:
    """Returns the date as it is written, or nothing."""
    found = _A_DATE.search(stamp)
    return found[0] if found else ""


def has_time(stamp: str) -> bool:
    return _A_TIME.search(_A_DATE.sub("", stamp)) is not None


def spelt_dates(written: Iterable[str]) -> dict[str, str]:
    """Maps the dates of one transcript to the form `25 May 2023`, leaving out any that is unclear.

    `03/04/2024` has two readings, unless another date of the transcript rules one out.
    """
    readings = {text: _readings(text) for text in set(written)}
    orders = [order for order in (0, 1) if all(days[order] for days in readings.values() if any(days))]
    spelt = {}
    for text, days in readings.items():
        possible = {day for order in orders or (0, 1) if (day := days[order])}
        if len(possible) == 1:
            spelt[text] = format_date(possible.pop())
    return spelt


def _readings(text: str) -> tuple[date | None, date | None]:
    """Returns the date with the day first, and with the month first."""
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    if month := _A_MONTH.search(text):
        return (_day(numbers[1], _CALENDAR.month(month[0]) or 0, numbers[0]),) * 2
    first, second, last = numbers
    if text[:4].isdecimal():
        return (_day(first, second, last),) * 2
    year = last + 2000 if last < 100 else last
    day_first = _day(year, second, first)
    # Where dates are written with points, the day comes first.
    return day_first, (day_first if "." in text else None) or _day(year, first, second)


def _day(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day) if year >= 1000 else None
    except ValueError:
        return None
