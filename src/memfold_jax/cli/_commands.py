"""Parses arguments, calls the library and prints. Imports wait until a command needs them."""

import json
import logging
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

import typer

from memfold_jax.cli import _gate, _reward, _rules
from memfold_jax.cli._doctor import doctor
from memfold_jax.cli._output import AsJson, parse_overrides, show
from memfold_jax.cli._plan import plan
from memfold_jax.cli._probe import probe
from memfold_jax.cli._summary import summarize
from memfold_jax.errors import InputError, Preempted
from memfold_jax.runtime.process import join_hosts, keep_compilations

app = typer.Typer(
    help="Fold a person's history into soft vectors, and train a reader on them.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.add_typer(_gate.app, name="gate")
app.add_typer(_rules.app, name="rules")
app.add_typer(_reward.app, name="reward")

_DATA_HELP = (
    "synthetic, or FORMAT:PATH with the format personamem, prefeval, locomo, longmemeval, personabench, "
    "perma, permem, jsonl or history."
)
Run = Annotated[str, typer.Argument(help="A run folder.")]  # Not a Path, which would spoil gs://.


@app.command()
def train(
    recipe: Annotated[
        str,
        typer.Argument(help="A built-in recipe or a YAML file, such as chat. Add +METHOD for a baseline."),
    ],
    out: Annotated[str, typer.Option(help="The run folder. If it holds this run, training resumes.")],
    overrides: Annotated[list[str] | None, typer.Argument(help="KEY=VALUE, such as seed=1.")] = None,
    as_json: AsJson = False,
) -> None:
    """Train a recipe, then evaluate it on the test split."""
    leads = join_hosts()
    from memfold_jax import recipes, training

    results = training.train(recipes.load_recipe(recipe, overrides or ()), out)
    if leads:
        show(results, f"{summarize(results)}\nSaved in {out}", as_json)


@app.command()
def prepare(
    recipe: Annotated[str, typer.Argument(help="A built-in recipe or a YAML file.")],
    out: Annotated[str, typer.Option(help="A folder for the targets, and a recipe that reads them.")],
    overrides: Annotated[list[str] | None, typer.Argument(help="KEY=VALUE, as for train.")] = None,
    as_json: AsJson = False,
) -> None:
    """Fetch a recipe's data and buy its writer's targets, before any chip is rented."""
    from memfold_jax import recipes, training

    made = training.prepare(recipes.load_recipe(recipe, overrides or ()), out)
    show(made, f"Wrote {made['targets']:,} targets. Train the recipe {made['recipe']}.", as_json)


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
    scoring: Annotated[
        str | None, typer.Option(help="generation, likelihood of the options, or their gain from memory.")
    ] = None,
    overrides: Annotated[
        list[str] | None, typer.Argument(help="KEY=VALUE, such as evaluation.option_orders=5.")
    ] = None,
    out: Annotated[str | None, typer.Option(help="A new folder for results, predictions and report.")] = None,
    as_json: AsJson = False,
) -> None:
    """Score a run beside its controls."""
    leads = join_hosts()
    from memfold_jax import evaluation
    from memfold_jax.runtime.preemption import watching

    with watching():  # On several hosts JAX swallows SIGTERM.
        results = evaluation.evaluate(
            run,
            data,
            split=split,
            limit=limit,
            batch_size=batch_size,
            scoring=scoring,
            settings=parse_overrides(overrides),
            out=out,
        )
    if leads:
        show(results, summarize(results), as_json)


@app.command()
def ask(
    run: Run,
    question: Annotated[str, typer.Argument(help="The question, in quotes.")],
    history: Annotated[
        Path | None, typer.Option(help="A chat history: JSON, JSON Lines or a transcript.")
    ] = None,
    store: _gate.AskedStore = None,
    user: _gate.AskedUser = None,
    option: Annotated[
        list[str] | None, typer.Option(help="An answer to choose from; repeat for each.")
    ] = None,
    memory: Annotated[
        Literal["auto", "always", "never"], typer.Option(help="With auto, a reward model picks the answer.")
    ] = "always",
    weights: Annotated[
        str, typer.Option(help="For auto: memory-use, heuristic, or a file from `reward fit`.")
    ] = _reward.DEFAULT_WEIGHTS,
    fallback: Annotated[
        Literal["always", "never"], typer.Option(help="For auto: if it is unsure.")
    ] = "never",
    ignore_length: Annotated[
        bool, typer.Option("--ignore-length", help="For auto: headings and length count for nothing.")
    ] = False,
    judge: _reward.Judge = None,
    judge_model: _reward.JudgeModel = None,
    judge_key_env: _reward.JudgeKey = None,
    as_json: AsJson = False,
) -> None:
    """Answer a question from the soft memory of a history."""
    messages = _gate.asked_history(history, store, user)
    from memfold_jax import MemFold, reward

    chooser = _reward.chooser(memory, weights, judge, judge_model, judge_key_env)
    choice = reward.ask(
        MemFold.load(run),
        messages,
        question,
        memory=memory,
        reward=chooser,
        fallback=fallback,
        ignore_length=ignore_length,
        options=option or (),
        user=user or "",
    )
    if chooser and not as_json:
        print(choice.describe(), file=sys.stderr)
    plain = {"answer": choice.answer, "memory": choice.memory}
    show(plain if memory == "always" else choice._asdict(), choice.answer, as_json)


@app.command()
def data(
    data: Annotated[str, typer.Argument(help=_DATA_HELP)],
    dump: Annotated[bool, typer.Option("--dump", help="Print the normalised records as JSON Lines.")] = False,
    rules: Annotated[bool, typer.Option("--rules", help="Also score the history-free rules.")] = False,
    as_json: AsJson = False,
) -> None:
    """Check and count a data set."""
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


app.command()(plan)
app.command()(probe)


@app.command()
def report(
    runs: Annotated[list[str], typer.Argument(help="Run folders, or the --out of `memfold eval`.")],
    out: Annotated[str, typer.Option(help="The file to write: a page or, for .md and .csv, its tables.")],
    as_json: AsJson = False,
) -> None:
    """Write one self-contained page of scores, controls, curves, cost and examples."""
    from memfold_jax import evaluation

    evaluation.report(runs, out)
    show({"report": out}, f"Saved in {out}", as_json)


@app.command("import")
def import_bundle(
    bundle: Annotated[str, typer.Argument(help="A folder with reader/, and bridge.pt or mapper.pt.")],
    out: Annotated[str, typer.Option(help="A new folder for the run.")],
    overrides: Annotated[
        list[str] | None, typer.Argument(help="KEY=VALUE, such as backbone=Qwen/Qwen3-4B or encoder.layer=4.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Make a run from a bundle in the authors' PyTorch layout."""
    from memfold_jax import bundles

    result = bundles.import_bundle(bundle, out, overrides or ())
    show(result, f"Imported for {result['backbone']} into {out}", as_json)


@app.command("export")
def export_bundle(
    run: Annotated[str, typer.Argument(help="A run folder.")],
    out: Annotated[str, typer.Option(help="A new folder for the bundle.")],
    backbone: Annotated[str | None, typer.Option(help="The run's base model, if it has moved.")] = None,
    as_json: AsJson = False,
) -> None:
    """Write a run in the authors' PyTorch layout, with a PEFT adapter."""
    from memfold_jax import bundles

    result = bundles.export_bundle(run, out, backbone=backbone)
    show(result, [f"Exported into {out}:", *(f"  {name}" for name in result["files"])], as_json)


app.command()(doctor)


def main(arguments: Sequence[str] | None = None) -> None:
    # transformers otherwise announces that PyTorch, which is not needed, is missing.
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    keep_compilations()
    log, handler = logging.getLogger("memfold_jax"), logging.StreamHandler()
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
