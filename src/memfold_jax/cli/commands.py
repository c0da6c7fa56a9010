"""Lists the commands, and runs one. Each imports the library only when it is called."""

import functools
import logging
import os
import signal
import sys
from collections.abc import Callable, Sequence
from typing import Any

import typer

from memfold_jax.cli import (
    bundle_commands,
    evaluation_commands,
    gate_commands,
    reward_commands,
    rules_commands,
    training_commands,
)
from memfold_jax.cli.ask import ask, read
from memfold_jax.cli.doctor import doctor
from memfold_jax.cli.plan import plan
from memfold_jax.cli.probe import probe
from memfold_jax.errors import InputError, Preempted
from memfold_jax.runtime.process import compile_quickly, keep_compilations

app = typer.Typer(
    help="Fold a person's history into soft vectors, and train a reader on them.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.add_typer(gate_commands.app, name="gate")
app.add_typer(rules_commands.app, name="rules")
app.add_typer(reward_commands.app, name="reward")


app.command()(training_commands.train)
app.command()(training_commands.sweep)
app.command()(training_commands.prepare)
app.command()(training_commands.checkpoints)
app.command("eval")(evaluation_commands.evaluate)
app.command()(ask)
app.command()(read)
app.command()(evaluation_commands.data)
app.command()(plan)
app.command()(probe)
app.command()(evaluation_commands.report)
app.command("import")(bundle_commands.import_bundle)
app.command("export")(bundle_commands.export_bundle)
app.command()(bundle_commands.push)
app.command()(doctor)

# The option that names what each of these writes. The other commands' functions lock their own folders,
# and several people may use a store or rate into a file at once.
_OUTPUTS: dict[Any, str] = {
    read: "out",
    evaluation_commands.report: "out",
    gate_commands.generate: "out",
    gate_commands.fit: "out",
    gate_commands.evaluate: "report",
    rules_commands.evaluate: "out",
    reward_commands.make_pairs: "out",
    reward_commands.fit: "out",
    reward_commands.evaluate: "report",
}


def _as_sole_writer(command: Callable[..., None], option: str) -> Callable[..., None]:
    @functools.wraps(command)
    def run(**arguments: Any) -> None:
        from memfold_jax.runs.lock import sole_writer
        from memfold_jax.runtime.paths import as_path, storing

        if arguments[option] is None:
            return command(**arguments)
        with storing(path := as_path(arguments[option])), sole_writer(path):
            return command(**arguments)

    return run


for _group in (app, gate_commands.app, rules_commands.app, reward_commands.app):
    for _command in _group.registered_commands:
        if _command.callback and _command.callback in _OUTPUTS:
            _command.callback = _as_sole_writer(_command.callback, _OUTPUTS[_command.callback])


def main(arguments: Sequence[str] | None = None) -> None:
    # transformers otherwise announces that PyTorch, which is not needed, is missing.
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    keep_compilations()
    compile_quickly()
    log = logging.getLogger("memfold_jax")
    handler = logging.StreamHandler()
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    log.propagate = False
    try:
        app(arguments, prog_name="memfold")
    except InputError as error:
        print(f"memfold: {error}", file=sys.stderr)
        sys.exit(2)
    except Preempted:
        print("memfold: stopped by SIGTERM. Run the same command again to resume.", file=sys.stderr)
        sys.exit(128 + signal.SIGTERM)
    finally:
        log.removeHandler(handler)
        log.propagate = True
