"""Holds what the commands share: common arguments, printing a result, and reading KEY=VALUE."""

import json
from typing import Annotated, Any

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Run = Annotated[str, typer.Argument(help="A run folder, or hf://OWNER/NAME.")]  # A Path would spoil gs://.
Checkpoint = Annotated[str | None, typer.Option(help="STAGE or STAGE/STEP. By default the last stage.")]
AllowPlugins = Annotated[
    bool, typer.Option("--allow-plugins", help="Let a run from the hub import the code that it names.")
]


def parse_overrides(overrides: list[str] | None, base: dict[str, Any] | None = None) -> dict[str, Any]:
    """Returns the KEY=VALUE arguments as nested sections, laid over `base`."""
    from memfold_jax.recipes.loading import overridden

    return overridden(base or {}, overrides or ())


def given(**flags: Any) -> dict[str, Any]:
    """Returns the flags that have a value."""
    return {name: value for name, value in flags.items() if value is not None}


def show(result: dict[str, Any], text: str | list[str], as_json: bool) -> None:
    """Prints the result as JSON, or else `text`, which is one string or its lines."""
    if as_json:
        print(json.dumps(result))
    else:
        print(text if isinstance(text, str) else "\n".join(text))
