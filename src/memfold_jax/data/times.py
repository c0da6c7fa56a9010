"""Reads the time at which something was said. A date that is not certain gives none.

A time with a zone keeps its own clock, which says what day "yesterday" is. In `03.04.2023` the day comes
first, unless another such date rules that out. Years of other calendars are not converted.
"""

import functools
import re
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from dateutil import parser

from memfold_jax.data.languages import MONTHS, in_english

# As in JavaScript's "(Pacific Standard Time)", "(Tue)", "2024/Oct/01/11:50" and "2023-06-15 Evening".
_NOT_OF_THE_DATE = re.compile(
    r"\([a-z ]+ Time\)|[()]|/(?=\d\d?:)|morning|(?:after)?noon|evening|night", re.IGNORECASE
)
# Without a year in front or a month's name, the parser would guess the order.
_IN_CLEAR_ORDER = re.compile(
    rf"(?<![\d:])\d{{4}}[-/ ]\d\d?[-/ ]\d|{'|'.join(name[:3] for name in MONTHS)}", re.I
)
_YEAR = re.compile(r"(?<![\d:+])(?:19|20|21)\d\d(?!\d)")  # Others are of another calendar, such as the Thai.
_YEAR_LAST = re.compile(r"(?<![\d./:-])(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?![\d:])")


class _Readings(NamedTuple):
    day_first: datetime | None
    month_first: datetime | None
    has_points: bool = False


def settled_times(written: Iterable[str]) -> dict[str, datetime]:
    """Reads the dates of one source, and leaves out any that is unclear.

    `03/04/2024` has two readings, unless another of the dates rules one out.
    """
    readings = {text: _readings(text) for text in set(written)}
    # Where dates are written with points the day comes first, unless one of them shows otherwise.
    if not any(both.has_points and both.month_first and not both.day_first for both in readings.values()):
        for text, both in readings.items():
            if both.has_points:
                readings[text] = both._replace(month_first=both.day_first)
    dates = [both for both in readings.values() if both.day_first or both.month_first]
    may_be_day_first = all(both.day_first for both in dates)
    may_be_month_first = all(both.month_first for both in dates)
    times = {}
    for text, both in readings.items():
        possible = {both.day_first, both.month_first}
        if may_be_day_first != may_be_month_first:
            possible = {both.day_first if may_be_day_first else both.month_first}
        certain = [time for time in possible if time]
        if len(certain) == 1:
            times[text] = certain[0]
    return times


def certain_time(text: str) -> datetime | None:
    return settled_times([text]).get(text)


@functools.lru_cache(maxsize=2**12)
def _readings(text: str) -> _Readings:
    text = in_english(text)
    numeric = _YEAR_LAST.search(text)
    if numeric is None:
        time = _whole_time(text)
        return _Readings(time, time)
    first, mark, second, year = numeric.groups()
    if len(year) == 2 and int(year) < 60:  # A later one may be of the last century, or Thai.
        year = f"20{year}"

    def read(month: str, day: str) -> datetime | None:
        return _whole_time(text.replace(numeric[0], f"{year}-{month}-{day}")) if int(month) <= 12 else None

    return _Readings(read(second, first), read(first, second), has_points=mark == ".")


def _whole_time(text: str) -> datetime | None:
    """Returns the time if the text gives all of the date, which shows in two defaults parsing alike."""
    if not (_YEAR.search(text) and _IN_CLEAR_ORDER.search(text)):
        return None
    try:
        first, second = (
            parser.parse(_NOT_OF_THE_DATE.sub(" ", text), default=default, ignoretz=True)
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 3))
        )
    except (OverflowError, ValueError):
        return None
    return first if first == second else None
