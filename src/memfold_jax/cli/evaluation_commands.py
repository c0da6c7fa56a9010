"""The commands that score runs, report on them and check data."""

import json
from typing import Annotated, Any

import typer

from memfold_jax.cli.options import AllowPlugins, AsJson, Run, parse_overrides
from memfold_jax.cli.output import show
from memfold_jax.cli.summary import summarize, summarize_series
from memfold_jax.errors import InputError
from memfold_jax.runtime.process import join_hosts

_DATA_HELP = (
    "chat, advice, lives, synthetic, or FORMAT:PATH with the format jsonl, history, personamem, prefeval, "
    "locomo, longmemeval, personabench, perma, permem, squad, sgd, laps or ikat. Options follow commas, "
    "before any colon."
)


def evaluate(
    run: Run,
    data: Annotated[str | None, typer.Option(help=f"{_DATA_HELP} By default, the run's own.")] = None,
    split: Annotated[
        str | None,
        typer.Option(help="train, validation, test or all. By default test, or all of a new jsonl file."),
    ] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Score only the first N questions.")] = None,
    batch_size: Annotated[int | None, typer.Option(min=1, help="Questions computed together.")] = None,
    scoring: Annotated[
        str | None, typer.Option(help="generation, likelihood of the options, or their gain from memory.")
    ] = None,
    overrides: Annotated[
        list[str] | None, typer.Argument(help="KEY=VALUE, such as evaluation.option_orders=5.")
    ] = None,
    out: Annotated[str | None, typer.Option(help="A new folder for results, predictions and report.")] = None,
    checkpoint: Annotated[
        str | None, typer.Option(help="STAGE or STAGE/STEP, or all for a curve. By default the last stage.")
    ] = None,
    allow_plugins: AllowPlugins = False,
    as_json: AsJson = False,
) -> None:
    """Score a run beside its controls, and leave its folder as it is.

    With --out, the same command finishes an interrupted evaluation. With --json it prints the results, and
    the answers as `predictions`.
    """
    leads = join_hosts()
    from memfold_jax import evaluation
    from memfold_jax.runtime.preemption import watching

    options: dict[str, Any] = {"split": split, "limit": limit, "batch_size": batch_size, "scoring": scoring}
    options |= {"settings": parse_overrides(overrides), "allow_plugins": allow_plugins}
    with watching():  # On several hosts JAX swallows SIGTERM.
        if checkpoint != "all":
            results = evaluation.evaluate(run, data, out=out, checkpoint=checkpoint, **options)
        elif out:
            results = evaluation.evaluate_checkpoints(run, data, out=out, **options)
        else:
            raise InputError("--checkpoint all writes an evaluation for each. Give a folder as --out.")
    if leads:
        text = f"{summarize_series(results)}\nSaved in {out}" if checkpoint == "all" else summarize(results)
        show(results, text, as_json)


def data(
    data: Annotated[str, typer.Argument(help=_DATA_HELP)],
    dump: Annotated[bool, typer.Option("--dump", help="Print the normalised records as JSON Lines.")] = False,
    rules: Annotated[bool, typer.Option("--rules", help="Also score the history-free rules.")] = False,
    as_json: AsJson = False,
) -> None:
    """Check and count a data set.

    What --dump prints can be read back as jsonl: or, for a history, as history:. It loses a benchmark's
    hidden annotations and its scoring, and jsonl: refuses PERMA's empty histories.
    """
    from memfold_jax.data.sources import describe, dump_records, load_dataset

    dataset = load_dataset(data)
    counts = describe(dataset)
    if rules:
        from memfold_jax.evaluation.shortcuts import rule_accuracies

        counts["history_free"] = rule_accuracies(dataset)
    if dump and as_json:
        print(json.dumps(counts | {"records": list(dump_records(dataset))}))
    elif dump:
        for record in dump_records(dataset):
            print(json.dumps(record))
    else:
        show(counts, "\n".join(f"{name}: {value}" for name, value in counts.items()), as_json)


def report(
    runs: Annotated[list[str], typer.Argument(help="Run folders, or the --out of `memfold eval`.")],
    out: Annotated[str, typer.Option(help="The file to write: a page or, for .md and .csv, its tables.")],
    as_json: AsJson = False,
) -> None:
    """Write one self-contained page of scores, controls, curves, cost and examples."""
    from memfold_jax import evaluation

    evaluation.report(runs, out)
    show({"report": out}, f"Saved in {out}", as_json)
