"""Makes cli.md with typer's Markdown generator."""

from pathlib import Path
from typing import Any

import typer
from typer.cli import get_docs_for_click

from memfold_jax.cli import app


def page() -> str:
    command = typer.main.get_command(app)
    _tidy(command)
    commands = get_docs_for_click(obj=command, ctx=typer.Context(command), indent=1, name="memfold")
    introduction = Path(__file__).with_name("cli_introduction.md").read_text("utf-8")
    return f"{introduction}\n{commands.replace('```console', '```text')}"


def _tidy(command: Any) -> None:
    """Leaves out each `--help`, and keeps the summaries whole, which typer would cut to fit a terminal."""
    command.add_help_option = False
    command.short_help = " ".join((command.help or "").partition("\n\n")[0].split())
    for subcommand in getattr(command, "commands", {}).values():
        _tidy(subcommand)
