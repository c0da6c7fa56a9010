"""`memfold reward`, and the options that it lends to `memfold ask`. Imports wait until they are needed."""

import importlib
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from memfold_jax.cli._output import AsJson, show
from memfold_jax.errors import InputError

if TYPE_CHECKING:
    from memfold_jax.reward import JudgeScorer, RewardModel
    from memfold_jax.reward.features import Scorer
    from memfold_jax.text.endpoint import EndpointSettings

app = typer.Typer(
    help="Learn from people's ratings when memory should shape an answer.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

DEFAULT_WEIGHTS = "memory-use"
Pairs = Annotated[Path, typer.Argument(help="Pairs as JSON Lines, in the authors' format or ours.")]
Judge = Annotated[
    str | None, typer.Option(metavar="URL", help="An OpenAI-compatible endpoint to judge with.")
]
JudgeModel = Annotated[str | None, typer.Option(help="The judge's model.")]
JudgeKey = Annotated[str | None, typer.Option(help="The environment variable that holds the judge's key.")]
CacheFile = Annotated[
    Path | None, typer.Option(help="Where replies are kept; by default in the user's cache folder.")
]
Features = Annotated[
    Path | None, typer.Option(help="The authors' CSV table of features, in place of a scorer.")
]
Embedder = Annotated[str | None, typer.Option(help="A sentence embedder, or none to match keywords.")]
Entailment = Annotated[
    str | None, typer.Option(help="A RoBERTa entailment model, or none to match keywords.")
]
Interaction = Annotated[bool, typer.Option("--interaction", help="Add the feature REL x ASSUMP.")]
StrongOnly = Annotated[bool, typer.Option("--strong-only", help="Leave out ties and slight preferences.")]
Seed = Annotated[int, typer.Option(min=0, help="Shuffles the folds.")]


@app.command("pairs")
def make_pairs(
    queries: Annotated[str, typer.Argument(help="Queries and memories as JSON Lines, or FORMAT:PATH.")],
    out: Annotated[Path, typer.Option(help="A new file for the pairs.")],
    url: Annotated[str, typer.Option(help="The endpoint that answers and, without --judge, also screens.")],
    model: Annotated[str, typer.Option(help="The model that answers.")],
    key_env: Annotated[str | None, typer.Option(help="The environment variable that holds its key.")] = None,
    variant: Annotated[
        list[str] | None, typer.Option(help="conservative, ordinary or aggressive; by default all three.")
    ] = None,
    threshold: Annotated[int, typer.Option(min=0, max=10, help="The least difference and grounding.")] = 6,
    limit: Annotated[int | None, typer.Option(min=1, help="Use only the first N queries.")] = None,
    judge: Judge = None,
    judge_model: JudgeModel = None,
    judge_key_env: JudgeKey = None,
    cache: CacheFile = None,
    embedder: Embedder = None,
    as_json: AsJson = False,
) -> None:
    """Answer queries with and without memories, and keep the pairs that really differ."""
    from memfold_jax.reward.collection import VARIANTS, collect_pairs, load_queries
    from memfold_jax.reward.pairs import pair_line
    from memfold_jax.runs.paths import require_writable, write_whole

    require_writable(out, cache)
    if out.exists():
        raise InputError(f"{out}: this file exists, and may hold ratings. Name a new one.")
    asked, generator = load_queries(queries)[:limit], _endpoint(url, model, key_env)
    if judge is None:
        judge, judge_model, judge_key_env = url, judge_model or model, judge_key_env or key_env
    screen = _judge(judge, judge_model, judge_key_env, cache, embedder)
    assert screen is not None
    pairs, dropped = collect_pairs(asked, generator, screen, variant or list(VARIANTS), threshold)
    if pairs:
        write_whole(out, "".join(map(pair_line, pairs)).encode())
    lines = [
        f"Kept {len(pairs)} pairs for {len(asked)} queries; " + (f"saved in {out}." if pairs else "no file.")
    ]
    lines += [f"Dropped {count}: {reason}." for reason, count in dropped.items()]
    show({"queries": len(asked), "pairs": len(pairs), "dropped": dropped}, lines, as_json)


@app.command()
def rate(
    pairs: Pairs,
    out: Annotated[Path, typer.Option(help="The ratings. If the file has some, rating resumes.")],
    participant: Annotated[
        str | None, typer.Option(help="Who is rating, if the pairs are of several.")
    ] = None,
    repeats: Annotated[float, typer.Option(min=0, max=1, help="The share of pairs to ask again.")] = 0.1,
    as_json: AsJson = False,
) -> None:
    """Rate pairs blind and side by side, on five points."""
    from memfold_jax.reward import load_pairs
    from memfold_jax.reward.rating import rate_pairs
    from memfold_jax.reward.report import agreement_lines
    from memfold_jax.runs.paths import require_writable

    require_writable(out, pairs)
    result = rate_pairs(load_pairs(pairs), out, participant, repeats)
    summary = "{rated} rated, {repeated} repeated, {left} left.".format(**result)
    show(result, [summary, *agreement_lines(result["agreement"])], as_json)


@app.command()
def fit(
    pairs: Pairs,
    out: Annotated[Path, typer.Option(help="The JSON file for the weights.")],
    c: Annotated[
        float | None, typer.Option(help="Inverse regularisation; by default cross-validated.")
    ] = None,
    interaction: Interaction = False,
    strong_only: StrongOnly = False,
    seed: Seed = 0,
    features: Features = None,
    judge: Judge = None,
    judge_model: JudgeModel = None,
    judge_key_env: JudgeKey = None,
    cache: CacheFile = None,
    embedder: Embedder = None,
    entailment: Entailment = None,
    as_json: AsJson = False,
) -> None:
    """Fit weights to rated pairs."""
    from memfold_jax import reward
    from memfold_jax.evaluation.reporting.tables import to_lines
    from memfold_jax.reward.report import weight_table
    from memfold_jax.runs.paths import require_writable

    require_writable(out, pairs, features, cache)
    scorer = _scorer(features, _judge(judge, judge_model, judge_key_env, cache), embedder, entailment)
    rated = reward.load_pairs(pairs)
    model = reward.fit(rated, scorer, c=c, interaction=interaction, strong_only=strong_only, seed=seed)
    model.save(out)
    show(model.record(), [*to_lines(weight_table(model.record())), f"Saved in {out}"], as_json)


@app.command("eval")
def evaluate(
    pairs: Pairs,
    report: Annotated[Path | None, typer.Option(help="Also write a self-contained HTML page.")] = None,
    baseline: Annotated[
        list[str] | None,
        typer.Option(metavar="MODULE:FUNCTION", help="A reward of (query, answer, memories)."),
    ] = None,
    weights: Annotated[str | None, typer.Option(help="Also score these weights, as they are.")] = None,
    induce: Annotated[int, typer.Option(min=0, help="Shuffles whose folds each induce a rubric.")] = 0,
    shuffles: Annotated[int, typer.Option(min=1, help="How often the folds are drawn anew.")] = 10,
    by_query: Annotated[bool, typer.Option("--by-query", help="Hold out queries, not participants.")] = False,
    interaction: Interaction = False,
    strong_only: StrongOnly = False,
    seed: Seed = 0,
    features: Features = None,
    judge: Judge = None,
    judge_model: JudgeModel = None,
    judge_key_env: JudgeKey = None,
    cache: CacheFile = None,
    embedder: Embedder = None,
    entailment: Entailment = None,
    as_json: AsJson = False,
) -> None:
    """Cross-validate the model and its baselines on rated pairs."""
    from memfold_jax import reward
    from memfold_jax.evaluation.reporting.tables import to_lines
    from memfold_jax.reward import report as report_module
    from memfold_jax.runs.paths import require_writable, write_whole

    if report is not None:
        require_writable(report, pairs, features, cache)
    judging = _judge(judge, judge_model, judge_key_env, cache)
    results = reward.evaluate(
        reward.load_pairs(pairs),
        _scorer(features, None if features else judging, embedder, entailment),
        judge=judging,
        baselines={name: _function(name) for name in baseline or ()},
        weights=weights,
        induced_shuffles=induce,
        interaction=interaction,
        strong_only=strong_only,
        by_query=by_query,
        shuffles=shuffles,
        seed=seed,
    )
    if report is not None:
        write_whole(report, report_module.render_report(results, pairs.name).encode())
    tables = [
        *to_lines(report_module.predictor_table(results)),
        *to_lines(report_module.generator_table(results)),
    ]
    show(results, [*tables, *report_module.overview(results)], as_json)


@app.command()
def score(
    pairs: Annotated[
        Path | None, typer.Argument(help="Pairs, rated or not; optional with --features.")
    ] = None,
    weights: Annotated[
        str, typer.Option(help="A file, memory-use, heuristic or published (the default with --features).")
    ] = DEFAULT_WEIGHTS,
    features: Features = None,
    judge: Judge = None,
    judge_model: JudgeModel = None,
    judge_key_env: JudgeKey = None,
    cache: CacheFile = None,
    embedder: Embedder = None,
    entailment: Entailment = None,
    as_json: AsJson = False,
) -> None:
    """Predict for each pair whether the answer with memory is preferred."""
    from memfold_jax import reward
    from memfold_jax.evaluation.reporting.tables import Table, to_lines
    from memfold_jax.reward.report import with_interval
    from memfold_jax.reward.scoring import score_pairs

    scorer = _scorer(features, _judge(judge, judge_model, judge_key_env, cache), embedder, entailment)
    if pairs is not None:
        listed = reward.load_pairs(pairs)
    elif isinstance(scorer, reward.FeatureTable):
        listed = scorer.pairs()
    else:
        raise InputError("There is nothing to score. Name a file of pairs, or give --features.")
    model = reward.RewardModel.load(weights or DEFAULT_WEIGHTS, scorer)
    result = score_pairs(model, listed)
    rows = [
        [
            each["id"],
            each["probability"],
            "  ".join(map("{name} {contribution:+.2f}".format_map, each["features"][:3])),
        ]
        for each in result["pairs"]
    ]
    lines = to_lines(Table(["pair", "probability", "largest contributions"], rows))
    rate = with_interval(result["predicted_win_rate"])
    lines.append(f"By {model.origin} weights, memory wins {rate} of {result['n']} pairs.")
    if words := result["mean_words"]:
        lines.append(
            "Mean words: {with_memory:.1f} with memory, {without_memory:.1f} without.".format(**words)
        )
    show(result, lines, as_json)


def chooser(
    memory: str, weights: str, url: str | None, model: str | None, key_env: str | None
) -> "RewardModel | None":
    """The reward model for `memfold ask`, checked before the run is loaded."""
    from memfold_jax.reward import RewardModel

    judge = _judge(url, model, key_env, None)
    if memory != "auto":
        if judge is not None or weights not in (DEFAULT_WEIGHTS, "heuristic"):
            raise InputError(f"With --memory {memory}, weights and a judge have no use. Add --memory auto.")
        return None
    loaded = RewardModel.load(weights, judge)
    loaded.scorer.check()
    return loaded


def _endpoint(url: str, model: str, key_env: str | None) -> "EndpointSettings":
    from memfold_jax.settings import validated
    from memfold_jax.text.endpoint import EndpointSettings

    return validated(EndpointSettings, {"url": url, "model": model, "api_key_env": key_env}, "The endpoint")


def _judge(
    url: str | None, model: str | None, key_env: str | None, cache: Path | None, embedder: str | None = None
) -> "JudgeScorer | None":
    from memfold_jax.reward import JudgeScorer

    if url is None and model is None and key_env is None:
        return None
    if url is None or model is None:
        raise InputError("A judge needs an address and a model. Give both --judge and --judge-model.")
    given = _named(embedder=embedder) | ({} if cache is None else {"cache": str(cache)})
    return JudgeScorer(endpoint=_endpoint(url, model, key_env), **given)


def _scorer(
    features: Path | None, judge: "JudgeScorer | None", embedder: str | None, entailment: str | None
) -> "Scorer | None":
    """None if no option names one."""
    from memfold_jax.reward import EmbeddedScorer, FeatureTable

    models = _named(embedder=embedder, entailment=entailment)
    if sum((features is not None, judge is not None, bool(models))) > 1:
        raise InputError(
            "Features have one source. Give --features, --judge, or --embedder and --entailment."
        )
    if features is not None:
        return FeatureTable(path=features)
    return EmbeddedScorer(**models) if models else judge


def _named(**models: str | None) -> dict[str, Any]:
    """The models that were given, with None for `none`."""
    return {key: None if name.lower() == "none" else name for key, name in models.items() if name is not None}


def _function(name: str) -> Callable[..., float]:
    module, _, attribute = name.partition(":")
    try:
        found = getattr(importlib.import_module(module), attribute)
    except (ImportError, AttributeError, ValueError, TypeError) as error:
        raise InputError(f"{name}: {error}. Write MODULE:FUNCTION, with the module on PYTHONPATH.") from None
    if not callable(found):
        raise InputError(f"{name} is not a function. Name one of (query, answer, memories).")
    return found
