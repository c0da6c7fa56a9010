"""Defines the options that several commands share, and reads KEY=VALUE."""

from typing import Annotated, Any

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
# A Path would spoil gs://.
Run = Annotated[str, typer.Argument(help="A run folder, builtin:chat or hf://OWNER/NAME.")]
Checkpoint = Annotated[str | None, typer.Option(help="STAGE or STAGE/STEP. By default the last stage.")]
AllowPlugins = Annotated[
    bool, typer.Option("--allow-plugins", help="Let a run from the hub import the code that it names.")
]
Judge = Annotated[
    str | None, typer.Option(metavar="URL", help="An OpenAI-compatible endpoint to judge with.")
]
JudgeModel = Annotated[str | None, typer.Option(help="The judge's model.")]
JudgeKey = Annotated[str | None, typer.Option(help="The environment variable that holds the judge's key.")]

DEFAULT_WEIGHTS = "memory-use"  # The reward package is too slow to import for its name.


def parse_overrides(overrides: list[str] | None, base: dict[str, Any] | None = None) -> dict[str, Any]:
    """Returns the KEY=VALUE arguments as nested sections, laid over `base`."""
    from memfold_jax.recipes.loading import overridden

    return overridden(base or {}, overrides or ())


def given(**flags: Any) -> dict[str, Any]:
    """Returns the flags that have a value."""
    return {name: value for name, value in flags.items() if value is not None}
