"""Prints a command's result."""

import json
from typing import Any


def show(result: dict[str, Any], text: str | list[str], as_json: bool) -> None:
    """Prints the result as JSON, or else `text`, which is one string or its lines."""
    if as_json:
        print(json.dumps(result))
    else:
        print(text if isinstance(text, str) else "\n".join(text))
