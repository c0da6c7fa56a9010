"""Parses arguments, calls the library and prints. Imports wait until a command needs them."""

import json
import logging
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from memfold_jax.cli import gate_commands, reward_commands, rules_commands
from memfold_jax.cli.doctor import doctor
from memfold_jax.cli.output import AllowPlugins, AsJson, Checkpoint, Run, parse_overrides, show
from memfold_jax.cli.plan import plan
from memfold_jax.cli.probe import probe
from memfold_jax.cli.summary import summarize, summarize_series
from memfold_jax.cli.training_commands import checkpoints, prepare, sweep, train
from memfold_jax.errors import InputError, Preempted
from memfold_jax.runtime.process import compile_quickly, join_hosts, keep_compilations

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

_DATA_HELP = (
    "synthetic, or FORMAT:PATH with the format personamem, prefeval, locomo, longmemeval, personabench, "
    "perma, permem, jsonl or history."
)
for command in (train, sweep, prepare, checkpoints):
    app.command()(command)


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
    checkpoint: Annotated[
        str | None, typer.Option(help="STAGE or STAGE/STEP, or all for a curve. By default the last stage.")
    ] = None,
    allow_plugins: AllowPlugins = False,
    as_json: AsJson = False,
) -> None:
    """Score a run beside its controls."""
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


@app.command()
def ask(
    run: Run,
    question: Annotated[str, typer.Argument(help="The question, in quotes.")],
    history: Annotated[
        Path | None, typer.Option(help="A chat history: JSON, JSON Lines or a transcript.")
    ] = None,
    store: gate_commands.AskedStore = None,
    user: gate_commands.AskedUser = None,
    option: Annotated[
        list[str] | None, typer.Option(help="An answer to choose from; repeat for each.")
    ] = None,
    memory: Annotated[
        Literal["auto", "always", "never"], typer.Option(help="With auto, a reward model picks the answer.")
    ] = "always",
    weights: Annotated[
        str, typer.Option(help="For auto: memory-use, heuristic, or a file from `reward fit`.")
    ] = reward_commands.DEFAULT_WEIGHTS,
    fallback: Annotated[
        Literal["always", "never"], typer.Option(help="For auto: if it is unsure.")
    ] = "never",
    ignore_length: Annotated[
        bool, typer.Option("--ignore-length", help="For auto: headings and length count for nothing.")
    ] = False,
    judge: reward_commands.Judge = None,
    judge_model: reward_commands.JudgeModel = None,
    judge_key_env: reward_commands.JudgeKey = None,
    checkpoint: Checkpoint = None,
    allow_plugins: AllowPlugins = False,
    as_json: AsJson = False,
) -> None:
    """Answer a question from the soft memory of a history."""
    messages = gate_commands.asked_history(history, store, user)
    from memfold_jax import MemFold, reward

    chooser = reward_commands.chooser(memory, weights, judge, judge_model, judge_key_env)
    choice = reward.ask(
        MemFold.load(run, checkpoint=checkpoint, allow_plugins=allow_plugins),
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
    run: Run,
    out: Annotated[str, typer.Option(help="A new folder for the bundle.")],
    checkpoint: Checkpoint = None,
    adapter_only: Annotated[
        bool, typer.Option("--adapter-only", help="Write only the reader's adapter. Any run has one.")
    ] = False,
    backbone: Annotated[str | None, typer.Option(help="The run's base model, if it has moved.")] = None,
    allow_plugins: AllowPlugins = False,
    as_json: AsJson = False,
) -> None:
    """Write a run in the authors' PyTorch layout, with a PEFT adapter."""
    from memfold_jax import bundles

    result = bundles.export_bundle(
        run,
        out,
        checkpoint=checkpoint,
        adapter_only=adapter_only,
        backbone=backbone,
        allow_plugins=allow_plugins,
    )
    show(result, [f"Exported into {out}:", *(f"  {name}" for name in result["files"])], as_json)


@app.command()
def push(
    run: Annotated[str, typer.Argument(help="A run folder.")],
    name: Annotated[str, typer.Argument(help="The repository on the hub, as OWNER/NAME.")],
    checkpoint: Checkpoint = None,
    backbone: Annotated[
        str | None, typer.Option(help="The base model's name on the hub, if the run has it as a folder.")
    ] = None,
    public: Annotated[bool, typer.Option("--public", help="Let everyone download it.")] = False,
    as_json: AsJson = False,
) -> None:
    """Upload a run's weights, recipe and model card to the Hugging Face hub, without users' text."""
    from memfold_jax import bundles

    result = bundles.push_run(run, name, checkpoint=checkpoint, backbone=backbone, public=public)
    show(result, f"Pushed {len(result['files'])} files. Load it as {result['run']}", as_json)


app.command()(doctor)


def main(arguments: Sequence[str] | None = None) -> None:
    # transformers otherwise announces that PyTorch, which is not needed, is missing.
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    keep_compilations()
    compile_quickly()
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
