"""Parses arguments, calls the library and prints. Imports wait until a command needs them."""

import json
import logging
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from memfold_jax._errors import InputError
from memfold_jax.cli._summary import summarize

app = typer.Typer(
    help="Fold a person's history into soft vectors, and train a reader on them.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

_DATA_HELP = "synthetic, or FORMAT:PATH with the format personamem, jsonl or history."
Run = Annotated[Path, typer.Argument(help="A run folder.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


@app.command()
def train(
    recipe: Annotated[
        str, typer.Argument(help="A built-in recipe, such as tiny or quickstart, or a YAML file.")
    ],
    out: Annotated[Path, typer.Option(help="The run folder. If it holds this run, training resumes.")],
    overrides: Annotated[list[str] | None, typer.Argument(help="KEY=VALUE, such as seed=1.")] = None,
    as_json: AsJson = False,
) -> None:
    """Train a recipe, then evaluate it on the test split."""
    from memfold_jax import recipes, training

    results = training.train(recipes.load_recipe(recipe, overrides or ()), out)
    _show(results, f"{summarize(results)}\nSaved in {out}", as_json)


@app.command("eval")
def evaluate(
    run: Run,
    data: Annotated[str | None, typer.Option(help=f"{_DATA_HELP} By default, the run's own.")] = None,
    split: Annotated[
        str | None,
        typer.Option(help="train, validation, test or all. By default test, or all of a new jsonl file."),
    ] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Score only the first N questions.")] = None,
    batch_size: Annotated[int | None, typer.Option(min=1, help="Questions computed together.")] = None,
    scoring: Annotated[str | None, typer.Option(help="generation, or likelihood of the options.")] = None,
    as_json: AsJson = False,
) -> None:
    """Score a run under matched, shuffled, null and text memory."""
    from memfold_jax import evaluation

    results = evaluation.evaluate(run, data, split=split, limit=limit, batch_size=batch_size, scoring=scoring)
    _show(results, summarize(results), as_json)


@app.command()
def ask(
    run: Run,
    question: Annotated[str, typer.Argument(help="The question, in quotes.")],
    history: Annotated[Path, typer.Option(help="A chat history: JSON, JSON Lines or a transcript.")],
    option: Annotated[
        list[str] | None, typer.Option(help="An answer to choose from; repeat for each.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Answer a question from the soft memory of a history."""
    from memfold_jax.data import read_history

    messages = read_history(history)
    from memfold_jax import MemFold

    model = MemFold.load(run)
    memory = model.remember(messages, question)
    answer = model.answer(question, memory, options=option or ())
    _show({"answer": answer, "memory": memory.text}, answer, as_json)


@app.command()
def data(
    data: Annotated[str, typer.Argument(help=_DATA_HELP)],
    dump: Annotated[bool, typer.Option("--dump", help="Print the normalised records as JSON Lines.")] = False,
    as_json: AsJson = False,
) -> None:
    """Check and count a data set."""
    from memfold_jax.data._sources import describe, dump_records, load_dataset

    dataset = load_dataset(data)
    counts = describe(dataset)
    if dump and as_json:
        print(json.dumps(counts | {"records": list(dump_records(dataset))}))
    elif dump:
        for record in dump_records(dataset):
            print(json.dumps(record))
    else:
        _show(counts, "\n".join(f"{name}: {value}" for name, value in counts.items()), as_json)


def _show(result: dict[str, Any], text: str, as_json: bool) -> None:
    print(json.dumps(result) if as_json else text)


def main(arguments: Sequence[str] | None = None) -> None:
    # transformers otherwise announces that PyTorch, which is not needed, is missing.
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    log, handler = logging.getLogger("memfold_jax"), logging.StreamHandler()
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    log.propagate = False
    try:
        app(arguments, prog_name="memfold")
    except InputError as error:
        print(f"memfold: {error}", file=sys.stderr)
        sys.exit(2)
    finally:
        log.removeHandler(handler)
        log.propagate = True
