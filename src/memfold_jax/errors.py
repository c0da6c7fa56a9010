"""The exception for faults that the user can mend, and the check of a stored format's version."""


class InputError(ValueError):
    """Reports bad input. The message names the file, the place and the remedy; the command line exits 2."""


class Preempted(BaseException):
    """Reports a stop on SIGTERM, with progress saved. Like `KeyboardInterrupt`, it is no `Exception`."""


def require_format(found: object, known: int, place: object, *, oldest: int | None = None) -> None:
    """Refuses any format but the `known` one, or those from `oldest` up to it."""
    readable = range(oldest or known, known + 1)
    if isinstance(found, bool) or found not in (*readable, *map(str, readable)):
        formats = f"formats {oldest} to {known}" if len(readable) > 1 else f"format {known}"
        raise InputError(
            f"{place}: its format is {'missing' if found is None else str(found)[:20]}, and this version of "
            f"memfold_jax reads {formats}. If a newer version wrote it, upgrade."
        )
