"""Implements `memfold gate`. Imports wait until they are needed."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from memfold_jax.cli.options import AsJson, given, parse_overrides
from memfold_jax.cli.output import show
from memfold_jax.errors import InputError

if TYPE_CHECKING:
    from memfold_jax.gating import Entry

app = typer.Typer(
    help="Keep the sessions that a user will need, within a budget.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

_STYLES = "verbatim, mem0, memory-r1 or rmm"
_GATES = "universal, greedy, context, structure or adaptive"

Store = Annotated[Path, typer.Option("--store", help="The store's SQLite file.")]
User = Annotated[str, typer.Option("--user", help="The user's name in the store.")]
Overrides = Annotated[list[str] | None, typer.Argument(help="KEY=VALUE, such as eviction=value.")]
Embedder = Annotated[str | None, typer.Option(help="A sentence embedder, or words to download none.")]
Url = Annotated[str | None, typer.Option("--endpoint", metavar="URL", help="An OpenAI-compatible endpoint.")]
ModelName = Annotated[str | None, typer.Option("--model", help="The endpoint's model.")]
KeyName = Annotated[str | None, typer.Option("--key-env", help="The variable that holds the endpoint's key.")]
CacheFile = Annotated[
    Path | None, typer.Option(help="A file that keeps embeddings and replies between runs.")
]
Seed = Annotated[int, typer.Option(min=0, help="The seed of all random choices.")]


@app.command()
def generate(
    out: Annotated[Path, typer.Option(help="The folder for the users. Run again, it resumes.")],
    users: Annotated[int, typer.Option(min=1, help="How many users to generate.")] = 20,
    variant: Annotated[
        Literal["static", "dynamic"],
        typer.Option(help="dynamic adds 12 months in which one domain's projects end and another's begin."),
    ] = "dynamic",
    wording: Annotated[
        Literal["train", "validation", "test"],
        typer.Option(help="The set of templates. The three share no sentence or subject."),
    ] = "test",
    seed: Seed = 0,
    personas: Annotated[
        Path | None,
        typer.Option(help="For an endpoint: JSON Lines with persona and age. By default they are invented."),
    ] = None,
    url: Url = None,
    model: ModelName = None,
    key: KeyName = None,
    overrides: Annotated[
        list[str] | None, typer.Argument(help="KEY=VALUE, such as endpoint.retries=2.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Generate synthetic users in PerMem-Bench's layout, from templates or with an endpoint."""
    from memfold_jax.gating.benchmark import steps

    settings = _settings(overrides, url, model, key)
    if unknown := settings.keys() - {"endpoint"}:
        raise InputError(f"There is no setting {min(unknown)!r} here. Only the endpoint has settings.")
    counts = steps.generate(
        out, users, wording=wording, seed=seed, shift=variant == "dynamic", personas=personas, **settings
    )
    show(counts, f"Wrote {users} users with {counts['sessions']} sessions to {out}", as_json)


@app.command()
def fit(
    data: Annotated[str, typer.Argument(help="permem:FOLDER, with labelled sessions.")],
    out: Annotated[Path, typer.Option(help="The weights file; use it with weights=FILE.")],
    embedder: Embedder = None,
    cache: CacheFile = None,
    as_json: AsJson = False,
) -> None:
    """Fit the gates' weights to your own labelled users, or to another embedder."""
    from memfold_jax.gating import GatingSettings
    from memfold_jax.gating.benchmark import steps
    from memfold_jax.runtime.paths import require_writable, write_whole

    require_writable(out, cache)
    write_whole(out, steps.fit(data, embedder or GatingSettings().embedder, cache).encode())
    show({"weights": str(out)}, f"Saved in {out}", as_json)


@app.command("eval")
def evaluate(
    data: Annotated[
        str, typer.Argument(help="permem:FOLDER, or a benchmark with evidence, such as locomo:PATH.")
    ],
    overrides: Overrides = None,
    gate: Annotated[
        list[str] | None, typer.Option(help=f"{_GATES}, or structure-hindsight; repeat for each.")
    ] = None,
    style: Annotated[list[str] | None, typer.Option(help=f"{_STYLES}; repeat for each.")] = None,
    budget: Annotated[
        list[int] | None, typer.Option(min=1, help="Entries for a user; repeat for each.")
    ] = None,
    judge: Annotated[
        str | None,
        typer.Option(
            help="A fact is held if an entry has its words (exact), comes from its turn (source), is close "
            "in meaning (similar) or conveys it to a model (llm). By default the most exact that applies."
        ),
    ] = None,
    rounded_weights: Annotated[
        bool, typer.Option("--rounded-weights", help="Round the checkpoints' weights, as the authors do.")
    ] = False,
    replay: Annotated[
        bool, typer.Option("--replay", help="Run each store once and replay it, which loses later updates.")
    ] = False,
    run: Annotated[
        str | None, typer.Option(help="A run, to follow facts through its writer and vectors.")
    ] = None,
    report: Annotated[Path | None, typer.Option(help="Write a self-contained HTML page here.")] = None,
    seed: Seed = 0,
    embedder: Embedder = None,
    cache: CacheFile = None,
    url: Url = None,
    model: ModelName = None,
    key: KeyName = None,
    as_json: AsJson = False,
) -> None:
    """Compare gates by what a store retains, beside the universal, oracle and random gates.

    Retention is the share of the sessions needing a fact in which the store holds it, pooled over a user's
    facts and averaged over users. Gap closed is (gate - universal) / (oracle - universal), where the oracle
    reads the labels. The random gate skips as many sessions as the adaptive one or, without that, as the
    first gate named. FNR is the share of needed sessions that were skipped, and FPR that of one-offs that
    were stored. Intervals resample users. The threshold of the judge `similar` has not been validated.
    """
    from memfold_jax.gating.benchmark import steps
    from memfold_jax.gating.benchmark.report import render_report, summarize
    from memfold_jax.runtime.paths import require_writable, write_whole

    if report is not None:
        require_writable(report, cache)
    lists = {"gates": gate, "styles": style, "budgets": sorted(budget or ())}
    grid: dict[str, Any] = {name: tuple(dict.fromkeys(items)) for name, items in lists.items() if items}
    grid |= {"judge": judge, "rounded_weights": rounded_weights, "replay": replay}
    settings = _settings(overrides, url, model, key, embedder=embedder)
    results = steps.evaluate(data, grid | {"seed": seed}, settings, run=run, cache=cache)
    show(results, summarize(results), as_json)
    if report is not None:
        write_whole(report, render_report(results).encode())


@app.command()
def ingest(
    history: Annotated[
        Path, typer.Argument(help="A chat history, which may have grown since the last time.")
    ],
    store: Store,
    user: User,
    overrides: Overrides = None,
    speaker: Annotated[
        str | None, typer.Option(help="The user's name among the history's speakers. By default --user.")
    ] = None,
    gate: Annotated[str | None, typer.Option(help=f"{_GATES} (the default).")] = None,
    style: Annotated[str | None, typer.Option(help=f"{_STYLES}. By default verbatim.")] = None,
    budget: Annotated[
        int | None, typer.Option(min=1, help="Entries for each user. By default no limit.")
    ] = None,
    embedder: Embedder = None,
    url: Url = None,
    model: ModelName = None,
    key: KeyName = None,
    as_json: AsJson = False,
) -> None:
    """Take a history's sessions into a store, which remembers its settings. Known sessions change nothing."""
    from memfold_jax.data import read_history
    from memfold_jax.gating import GatedStore

    messages = read_history(history, user=speaker or user)
    settings = _settings(overrides, url, model, key, gate=gate, style=style, budget=budget, embedder=embedder)
    with GatedStore(store, **settings) as opened:
        outcomes = opened.ingest(user, messages)
        entries = len(opened.snapshot(user))
    statuses = Counter(outcome.status for outcome in outcomes)
    counts = {status: statuses[status] for status in ("stored", "waiting", "skipped", "known")}
    counts |= {
        "evicted": sum(outcome.evicted for outcome in outcomes),
        "replaced": sum(len(outcome.replaced) for outcome in outcomes),
        "fell_back": sum(outcome.fell_back for outcome in outcomes),
        "entries": entries,
    }
    text = (
        "Sessions: {stored} stored, {waiting} waiting, {skipped} skipped, {known} known already.\n"
        "Entries: {entries} held, {evicted} evicted, {replaced} replaced."
    ).format(**counts)
    for outcome in outcomes:
        text += "".join(f"\nSession {outcome.session} replaced {old!r}" for old in outcome.replaced)
    if counts["fell_back"]:
        text += (
            f"\nWarning: the endpoint failed on {counts['fell_back']} sessions, which were kept without it."
        )
    show(counts | {"sessions": [outcome._asdict() for outcome in outcomes]}, text, as_json)


@app.command("list")
def list_entries(
    store: Store,
    user: Annotated[str | None, typer.Option(help="Whose entries. Without it, the users are listed.")] = None,
    as_json: AsJson = False,
) -> None:
    """List a store's users, or one user's entries, oldest first."""
    from memfold_jax.gating import GatedStore

    with GatedStore.open(store) as opened:
        if user is not None:
            return _show_entries(opened.snapshot(user), as_json)
        counts = {name: len(opened.snapshot(name)) for name in opened.users()}
    lines = [f"{name}: {count} entries" for name, count in counts.items()]
    show({"users": counts}, lines or "The store has no users.", as_json)


@app.command()
def search(
    query: Annotated[str, typer.Argument(help="What to look for.")],
    store: Store,
    user: User,
    count: Annotated[int, typer.Option(min=1, help="The most entries to show.")] = 10,
    as_json: AsJson = False,
) -> None:
    """Show a user's entries that best fit a query's meaning and words, the best first."""
    from memfold_jax.gating import GatedStore

    if not query.strip():
        raise InputError("The query is empty. Say what to look for, or use `memfold gate list`.")
    with GatedStore.open(store) as opened:
        _show_entries(opened.search(user, query, count), as_json)


def _show_entries(entries: "list[Entry]", as_json: bool) -> None:
    lines = []
    records = []
    for entry in entries:
        day = f", {entry.time.date()}" if entry.time else ""
        mark = " (outdated)" if entry.outdated else ""
        # Quoted, so that an entry is one line and its control characters do not reach the terminal.
        speaker = repr(entry.speaker) if entry.speaker else entry.role
        lines.append(f"{entry.id}, session {entry.session}{day}, {speaker}: {entry.text!r}{mark}")
        record = entry._asdict() | {"time": entry.time and entry.time.isoformat(), "outdated": entry.outdated}
        del record["quotes"]
        records.append(record)
    show({"entries": records}, lines or "There are no entries.", as_json)


@app.command()
def forget(store: Store, user: User, as_json: AsJson = False) -> None:
    """Erase a user from a store: their entries, vectors, waiting sessions and the gate's notes."""
    from memfold_jax.gating import GatedStore

    with GatedStore.open(store) as opened:
        entries = opened.forget(user)
    show({"user": user, "entries": entries}, f"Erased {user}, who had {entries} entries.", as_json)


def _settings(
    overrides: list[str] | None, url: str | None, model: str | None, key: str | None, **options: Any
) -> dict[str, Any]:
    if (url is None) != (model is None):
        raise InputError("An endpoint needs both --endpoint URL and --model NAME.")
    endpoint = given(url=url, model=model, api_key_env=key)
    return parse_overrides(overrides, given(**options, endpoint=endpoint or None))
