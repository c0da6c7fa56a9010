"""The `--json` option, and printing a command's result with or without it."""

import json
from typing import Annotated, Any

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


def show(result: dict[str, Any], text: str | list[str], as_json: bool) -> None:
    """`text` is for a terminal: one string, or its lines."""
    if as_json:
        print(json.dumps(result))
    else:
        print(text if isinstance(text, str) else "\n".join(text))
