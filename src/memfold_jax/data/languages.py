"""Rewrites the dates and times of other languages as English writes them. Their words are Babel's."""

import functools
import re
from collections import defaultdict
from typing import NamedTuple

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)

_LANGUAGES = (
    "af ar ar_SY bg bn ca cs da de de_AT el es es_419 et fa fi fil fr fr_CA he hi hr hu id it ja ko lt lv mr "
    "ms nb nl pl pt pt_PT ro ru sk sl sr sv sw ta te th tr uk ur vi zh zh_Hant"
)
_ENGLISH_MONTHS = {name.lower()[:length] for name in MONTHS for length in (3, 4, None)}
_DIRECTION_MARK = re.compile(r"[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_DIGIT = re.compile(r"\d")
_OTHER_DIGIT = re.compile(r"(?![0-9])\d")
_CLOCK = r"\d\d?[:.]\d\d(?:[:.]\d\d)?"
_YEAR_FIRST = r"(?<!\d)(\d{4})"
_SPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\s{2,}|[^\S ]", " "),
        (r"[\u060c\uff0c]", ","),
        (r"(?<=\d)\uff1a(?=\d\d)", ":"),
        # Chinese, Japanese and Korean, then the points of Korean and Hungarian, then those of Czech.
        (rf"{_YEAR_FIRST} ?[年년] ?(\d\d?) ?[月월] ?(\d\d?) ?[日일](?=[^\s\]),])", r"\1-\2-\3 "),
        (rf"{_YEAR_FIRST} ?[年년] ?(\d\d?) ?[月월] ?(\d\d?) ?[日일]", r"\1-\2-\3"),
        (r"(?<!\d)(\d\d)\. (\d\d?)\. (\d\d?)\.(?= 오[전후])", r"20\1-\2-\3"),
        (rf"{_YEAR_FIRST}\. ?(\d\d?)\. ?(\d\d?)(?!\d)\.?", r"\1-\2-\3"),
        (r"(?<!\d)(\d\d?)\. (\d\d?)\. (\d{4}|\d\d)(?!\d)\.?", r"\1.\2.\3"),
        # Words for "year", "at" and "o'clock".
        (r"(?<=\d)\s?(?:[\u0433\u0440\u0447r]\.|Uhr\b)(?=,| \d| -|[\])]|$)", ""),
        (rf"(?<=\d),? (?:um|à|a las?|às|alle(?: ore)?|om|kl\.?|klo|\u0432) (?={_CLOCK}|\d\d? ?h)", " "),
        (r"(?<=[\d,] )(\d\d?) ?h ?(\d\d)(?: min \d\d s)?(?!\d)", r"\1:\2"),
    )
]
_NAMED_MONTH = re.compile(r"(?<!\d)(\d\d?)(?:\.|er|º)? (?:de )?([^\s\d,]{3,15}),? (?:del? )?(\d{4})(?!\d)")
_DATE = rf"(?:\d{{1,4}}[-/.]\d\d?[-/.]\d{{1,4}}|\d\d? (?:{'|'.join(MONTHS)}) \d{{4}})"
_WEEKDAY_BEFORE = re.compile(rf"(?P<word>[^\s\d,:(\[]{{2,15}}+),? (?:den |der |le )?(?={_DATE})")
_WEEKDAY_AFTER = re.compile(
    rf"({_DATE})(?: ?[(\uff08]([^\s\d]{{1,12}})[)\uff09]| ([^\s\d\]):,\x21-\x7e]{{2,4}}))"
)
_PERIOD_BEFORE = re.compile(rf"(?<![^\s\d\[(])(?=\S?[^\s!-~])([^\s\d\[(]{{2,3}})\s?({_CLOCK})")
_PERIOD_AFTER = re.compile(
    rf"(?<![\d./-])({_CLOCK})\s?([^\d\s\[\]():,-][^\d\[\]():,-]{{0,17}}?)(?=\s-\s|[\]),]|$)"
)
_POINTED_CLOCK = re.compile(rf"({_DATE},? )({_CLOCK})(?![\d.]*\d{{2}})")
_ENDS_IN_DATE = re.compile(rf"{_DATE},? \Z")
_ENGLISH_PERIOD = re.compile(r"[ap]\.?\s?m\b.*|[A-Z]{2,3}T|UTC|Z", re.IGNORECASE)


class _Words(NamedTuple):
    months: dict[str, set[int]]  # "Listopad" is October in one language and November in another.
    weekdays: dict[str, set[str]]  # By their width: "wide" or "abbreviated".
    periods: dict[str, str]  # CLDR's name for a part of the day, such as "pm" or "evening1".


def in_english(text: str) -> str:
    """Rewrites a short text that may hold a date or a time, such as a heading. Weekdays may be dropped."""
    if not _DIGIT.search(text):
        return text
    text = _OTHER_DIGIT.sub(lambda digit: str(int(digit[0])), _DIRECTION_MARK.sub("", text))
    for pattern, replacement in _SPELLINGS:
        text = pattern.sub(replacement, text)
    text = _NAMED_MONTH.sub(_english_month, text)
    text = _WEEKDAY_BEFORE.sub(_without_weekday_before, text)
    text = _WEEKDAY_AFTER.sub(_without_weekday_after, text)
    text = _PERIOD_BEFORE.sub(lambda found: _english_clock(found[2], found[1]) or found[0], text)
    text = _POINTED_CLOCK.sub(lambda found: found[1] + found[2].replace(".", ":"), text)
    return _PERIOD_AFTER.sub(_english_period_after, text)


def _english_month(found: re.Match[str]) -> str:
    day, word, year = found.groups()
    if _key(word) in _ENGLISH_MONTHS:
        months = {number for number, name in enumerate(MONTHS, 1) if name.lower().startswith(_key(word))}
    else:
        months = _words().months.get(_key(word), set())
    return f"{day} {MONTHS[min(months) - 1]} {year}" if len(months) == 1 else found[0]


def _without_weekday_before(found: re.Match[str]) -> str:
    word = found["word"]
    may_be_name = word.istitle() and found[0] == f"{word} "  # As in "Domingo 14/03/2024 10:00".
    if may_be_name or not word[0].isalpha() or word.endswith("day") or word in ("on", "of", "from"):
        return found[0]
    width = "abbreviated" if word.endswith(".") else "wide"  # Without its point, "sam" is a name.
    return "" if _key(word) in _words().weekdays[width] else found[0]


def _without_weekday_after(found: re.Match[str]) -> str:
    word = found[2] or found[3]
    is_weekday = not word.isascii() and any(_key(word) in names for names in _words().weekdays.values())
    return found[1] if is_weekday else found[0]


def _english_period_after(found: re.Match[str]) -> str:
    clock, word = found.groups()
    if word.isascii() and not _ENDS_IN_DATE.search(found.string, 0, found.start()):  # As in "10:30 sharp".
        return found[0]
    return _english_clock(clock, word) or found[0]


def _english_clock(clock: str, word: str) -> str:
    """Returns the time with AM or PM, or nothing if the word is no part of the day."""
    period = None if _ENGLISH_PERIOD.fullmatch(word) else _words().periods.get(_key(word))
    if period is None:
        return ""
    hour = int(clock[:2].rstrip(":."))
    if not 1 <= hour <= 12:
        return clock
    is_early = period.startswith(("am", "morning", "midnight")) or ("night" in period and hour % 12 < 6)
    return f"{clock} {'AM' if is_early else 'PM'}"


def _key(word: str) -> str:
    return "".join(word.replace(".", "").split()).casefold()


@functools.cache
def _words() -> _Words:
    from babel import Locale  # Loading the languages takes a while, and English needs none.

    words = _Words(defaultdict(set), defaultdict(set), {})
    for locale in map(Locale.parse, _LANGUAGES.split()):
        for context in ("format", "stand-alone"):
            for width in ("wide", "abbreviated"):
                for number, name in locale.months[context][width].items():
                    words.months[_key(name)].add(number)
                words.weekdays[width].update(map(_key, locale.days[context][width].values()))
                for period, name in locale.day_periods["format"][width].items():
                    words.periods.setdefault(_key(name), period)
    return words
