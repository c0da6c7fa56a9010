"""The time that a list of messages or an export gives beside a message."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, datetime, timedelta
from typing import Any

from memfold_jax.data.histories.stamps import dated_stamp_in
from memfold_jax.data.times import settled_times

UNCLEAR = "date that is unclear"

_TIME_FIELDS = (
    *("timestamp", "timestamp_ms", "created_at", "createdat", "create_time", "created", "sent_at", "ts"),
    *("sentat", "send_date", "createtime", "datetime", "date_time", "date", "time", "session_date"),
)
_WRAPPED = ("$date", "seconds", "_seconds")  # As MongoDB, Protocol Buffers and Firestore write a time.
_EPOCH = datetime(1970, 1, 1)
# In seconds. A smaller number is a count or an offset, and a larger one is in a finer unit.
_YEAR_1980 = 315_532_800
_YEAR_2200 = 7_258_118_400


def stated_time(fields: Mapping[str, Any]) -> Any:
    """Returns a message's time as it is given, or None."""
    if isinstance(fields.get("date"), str) and isinstance(fields.get("time"), str):
        return (
            fields["time"] if dated_stamp_in(fields["time"]) else f"{fields['date']} {fields['time']}".strip()
        )
    metadata = fields.get("metadata")
    sources = [fields, metadata] if isinstance(metadata, Mapping) else [fields]
    stated = (source.get(name) for source in sources for name in _TIME_FIELDS)
    time = next((value for value in stated if value not in (None, "")), None)
    if isinstance(time, Mapping):
        return next((time[name] for name in _WRAPPED if name in time), time)
    return time


def read_times(stated: Sequence[Any], skipped: Counter[str]) -> list[datetime | None]:
    """Reads all the times of a history together, since one date may settle how another is read."""
    written = settled_times(value for value in stated if isinstance(value, str) and not _is_iso(value))
    times = [_time(written.get(value, value) if isinstance(value, str) else value) for value in stated]
    skipped.update(UNCLEAR for value, time in zip(stated, times, strict=True) if value and not time)
    return times


def unix_time(number: float | None) -> datetime | None:
    """Returns the time in UTC, from seconds, milliseconds, microseconds or nanoseconds."""
    for per_second in (1, 10**3, 10**6, 10**9):
        if number is not None and _YEAR_1980 * per_second <= number < _YEAR_2200 * per_second:
            return _EPOCH + timedelta(seconds=number / per_second)
    return None


def _is_iso(text: str) -> bool:
    try:
        return bool(datetime.fromisoformat(text)) and not text.replace(".", "").isdecimal()
    except ValueError:
        return False


def _time(value: Any) -> datetime | None:
    if isinstance(value, str) and _is_iso(value):
        value = datetime.fromisoformat(value)
    if isinstance(value, datetime):
        # The speaker's own clock says which day "yesterday" is.
        return datetime.combine(value.date(), value.time())
    if isinstance(value, date):
        return datetime(value.year, value.month, value.day)
    try:
        return unix_time(float(value))
    except (TypeError, ValueError, OverflowError):
        return None
