"""Dates and times as transcripts write them, once `in_english` has rewritten them."""

import re
from datetime import time

from dateutil.parser import parserinfo

from memfold_jax.data.languages import in_english

_MONTH = "|".join(name for names in parserinfo.MONTHS for name in reversed(names))
_WEEKDAY = "|".join(name for names in parserinfo.WEEKDAYS for name in reversed(names))
_DAY = r"\d\d?(?:st|nd|rd|th|\.)?"
_DATE = (
    r"(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d\d(?:\d\d)?"
    rf"|{_DAY}[ -](?:of )?(?:{_MONTH})\.?,?[ -]\d{{4}}|(?:{_MONTH})\.? {_DAY},? \d{{4}})(?!\d)"
)
_WHOLE_DATE = rf"(?:(?:{_WEEKDAY}),? )?{_DATE}(?: \((?:{_WEEKDAY})\))?"
_TIME = (
    r"\d\d?[:.]\d\d(?:[:.]\d\d(?:[.,]\d{1,9})?)?(?:\s?[ap]\.?\s?m\b\.?)?"
    r"(?:\s?(?:Z|UTC|GMT|[CE]E?[SD]?T|[PM][SD]T|[BIJ]ST)\b)?(?:\s?[+-]\d\d:?\d\d)?"
)
# A pattern without groups, to be compiled with re.IGNORECASE.
STAMP = (
    rf"(?:{_WHOLE_DATE}(?:(?:,?\s(?:at\s|-\s)?|[T,]){_TIME})?"
    rf"|(?:(?:today|yesterday|{_WEEKDAY})(?: at|,)? )?{_TIME}(?:,? (?:on )?{_WHOLE_DATE})?)"
)

_A_STAMP = re.compile(rf"(?<!\d){STAMP}", re.IGNORECASE)
_A_DATE = re.compile(_DATE, re.IGNORECASE)
_A_CLOCK = re.compile(
    r"(?P<hour>\d\d?)[:.](?P<minute>\d\d)(?:[:.](?P<second>\d\d)(?:[.,]\d+)?)?(?:\s?(?P<half>[ap])\.?\s?m\b)?",
    re.IGNORECASE,
)
_A_TIME = re.compile(r"\d[:.]\d\d")


def date_in(stamp: str) -> str:
    """Returns the date as it is written, or nothing."""
    found = _A_DATE.search(stamp)
    return found[0] if found else ""


def dated_stamp_in(text: str) -> str:
    """Returns the first date in a text of any language, with its time if it has one, or nothing."""
    stamps = (found[0] for found in _A_STAMP.finditer(in_english(text)))
    return next(filter(date_in, stamps), "")


def clock_in(stamp: str) -> time | None:
    found = _A_CLOCK.search(_A_DATE.sub("", stamp))
    if found is None:
        return None
    hour = int(found["hour"])
    if found["half"] and hour <= 12:
        hour = hour % 12 + (12 if found["half"].lower() == "p" else 0)
    try:
        return time(hour, int(found["minute"]), int(found["second"] or 0))
    except ValueError:
        return None


def has_time(stamp: str) -> bool:
    return _A_TIME.search(_A_DATE.sub("", stamp)) is not None
