"""Implements `memfold rules`. Imports wait until they are needed."""

from typing import Annotated, Any

import typer

from memfold_jax.cli.options import AsJson, parse_overrides
from memfold_jax.cli.output import show

app = typer.Typer(
    help="Learn what a writer should keep, for everyone and for each user.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

Data = Annotated[str, typer.Argument(help="FORMAT:PATH, synthetic, or planted.")]
Rules = Annotated[str, typer.Argument(help="A file of rules, or a folder with rules.json.")]
Run = Annotated[str | None, typer.Option(help="A run whose reader answers. Without one, words decide.")]
Overrides = Annotated[list[str] | None, typer.Argument(help="KEY=VALUE, such as preset=paper or items=8.")]


@app.command()
def evolve(
    data: Data,
    out: Annotated[
        str, typer.Option(help="The folder for rules, results and report. Run again, it resumes.")
    ],
    overrides: Overrides = None,
    run: Run = None,
    as_json: AsJson = False,
) -> None:
    """Evolve rules on the training split, and score them on the test split."""
    from memfold_jax import rules

    results = rules.evolve(data, out, run=run, settings=parse_overrides(overrides))
    show(results, [*_summary(results), f"Saved in {out}"], as_json)


@app.command("show")
def show_rules(
    rules: Rules,
    user: Annotated[str | None, typer.Option(help="Only the shared rules and this user's own.")] = None,
    as_json: AsJson = False,
) -> None:
    """List rules with their evidence."""
    from memfold_jax.evaluation.reporting.tables import to_lines
    from memfold_jax.rules import Book
    from memfold_jax.rules.book import same_user
    from memfold_jax.rules.report import rule_table

    book = Book.load(rules)
    if user is not None:
        book.rules = [*book.of(None), *book.of(user)]
        book.events = [event for event in book.events if event.user is None or same_user(event.user, user)]
    show(book.model_dump(), to_lines(rule_table(book)) or "There are no rules.", as_json)


@app.command("eval")
def evaluate(
    rules: Rules,
    data: Data,
    overrides: Overrides = None,
    run: Run = None,
    split: Annotated[str, typer.Option(help="train, validation, test or all.")] = "test",
    out: Annotated[str | None, typer.Option(help="Write an HTML report here.")] = None,
    as_json: AsJson = False,
) -> None:
    """Score rules beside the shared ones alone, the starting ones, none, and the controls."""
    from memfold_jax.rules import evaluate

    results = evaluate(rules, data, run=run, split=split, settings=parse_overrides(overrides), page=out)
    show(results, _summary(results), as_json)


def _summary(results: dict[str, Any]) -> list[str]:
    from memfold_jax.evaluation.reporting.tables import to_lines
    from memfold_jax.rules.report import gain_lines, score_table

    notes = (f"Note: {caveat}" for caveat in results["caveats"])
    return [
        f"{results['data']}, read by {results['reader']}.",
        *to_lines(score_table(results)),
        *gain_lines(results),
        *notes,
    ]
