"""Progress bars with the time left, always on standard error."""

import sys
from collections.abc import Iterable
from typing import Any

from tqdm import tqdm


def progress(
    iterable: Iterable[Any] | None = None, *, label: str, total: int | None = None, initial: int = 0
) -> tqdm:
    """Returns a bar that appears once the work has lasted a second, and is redrawn rarely in a log file."""
    return tqdm(
        iterable,  # type: ignore[arg-type]
        desc=label,
        total=total,
        initial=initial,
        file=sys.stderr,
        delay=1,
        mininterval=0.2 if sys.stderr.isatty() else 20,
        maxinterval=60,
        dynamic_ncols=True,
    )
