"""Implements `memfold reward`. Imports wait until they are needed."""

import importlib
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from memfold_jax.cli.options import (
    DEFAULT_WEIGHTS,
    AsJson,
    Judge,
    JudgeKey,
    JudgeModel,
    given,
    parse_overrides,
)
from memfold_jax.cli.output import show
from memfold_jax.errors import InputError

if TYPE_CHECKING:
    from memfold_jax.reward import JudgeScorer, RewardModel
    from memfold_jax.reward.features import Scorer

app = typer.Typer(
    help="Learn from people's ratings when memory should shape an answer.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

Pairs = Annotated[Path, typer.Argument(help="Pairs as JSON Lines, in the authors' format or ours.")]
Overrides = Annotated[list[str] | None, typer.Argument(help="KEY=VALUE, such as scorer.endpoint.timeout=30.")]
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
    overrides: Overrides = None,
    key_env: Annotated[str | None, typer.Option(help="The environment variable that holds its key.")] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Use only the first N queries.")] = None,
    judge: Judge = None,
    judge_model: JudgeModel = None,
    judge_key_env: JudgeKey = None,
    cache: CacheFile = None,
    embedder: Embedder = None,
    as_json: AsJson = False,
) -> None:
    """Answer queries with and without memories, and keep the pairs that really differ.

    Each query gets its nine nearest memories, and is answered once without them and with a conservative, an
    ordinary and an aggressive prompt. A pair is kept if a judge gives 6 of 10 both for how much its answers
    differ and for how far the memories cause that. The settings endpoint.* are those of the model that
    answers, and a judge without an address of its own starts from them.
    """
    from memfold_jax.recipes.schema import parse_settings
    from memfold_jax.reward.collection import collect_pairs, load_queries
    from memfold_jax.reward.pairs import pair_line
    from memfold_jax.runtime.paths import require_writable, write_whole
    from memfold_jax.text.endpoint import EndpointSettings

    typed, answering = _sections(overrides, "scorer", "endpoint")
    answering = _joined(answering, "endpoint", url=url, model=model, api_key_env=key_env)
    generator = parse_settings(EndpointSettings, answering, "The endpoint")
    screen = _judge(typed, judge, judge_model, judge_key_env, cache, embedder, fallback=answering)
    assert screen is not None
    require_writable(out, _cache_of(screen))
    if out.exists():
        raise InputError(f"{out}: this file exists, and may hold ratings. Name a new one.")
    asked = load_queries(queries)[:limit]
    pairs, dropped = collect_pairs(asked, generator, screen)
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
    """Rate pairs blind and side by side, on five points.

    Each rating is saved at once. Some pairs are asked again at the end with their sides swapped, to measure
    agreement. To repeat them on a later day, rate with --repeats 0 first.
    """
    from memfold_jax.reward import load_pairs
    from memfold_jax.reward.rating import rate_pairs
    from memfold_jax.reward.report import agreement_lines
    from memfold_jax.runtime.paths import require_writable

    require_writable(out, pairs)
    result = rate_pairs(load_pairs(pairs), out, participant, repeats)
    summary = "{rated} rated, {repeated} repeated, {left} left.".format(**result)
    show(result, [summary, *agreement_lines(result["agreement"])], as_json)


@app.command()
def fit(
    pairs: Pairs,
    out: Annotated[Path, typer.Option(help="The JSON file for the weights.")],
    overrides: Overrides = None,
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
    from memfold_jax.runtime.paths import require_writable

    (typed,) = _sections(overrides, "scorer")
    judging = _judge(typed, judge, judge_model, judge_key_env, cache)
    scorer = _scorer(typed, features, judging, embedder, entailment)
    require_writable(out, pairs, features, cache, _cache_of(judging))
    rated = reward.load_pairs(pairs)
    model = reward.fit(rated, scorer, c=c, interaction=interaction, strong_only=strong_only, seed=seed)
    model.save(out)
    show(model.record(), [*to_lines(weight_table(model.record())), f"Saved in {out}"], as_json)


@app.command("eval")
def evaluate(
    pairs: Pairs,
    overrides: Overrides = None,
    report: Annotated[Path | None, typer.Option(help="Also write a self-contained HTML page.")] = None,
    baseline: Annotated[
        list[str] | None,
        typer.Option(metavar="MODULE:FUNCTION", help="A reward of (query, answer, memories)."),
    ] = None,
    weights: Annotated[str | None, typer.Option(help="Also score these weights, as they are.")] = None,
    induce: Annotated[
        int,
        typer.Option(
            min=0,
            help="Shuffles in whose folds the judge induces a rubric, each at up to 25 requests a pair.",
        ),
    ] = 0,
    shuffles: Annotated[int, typer.Option(min=1, help="How often the folds are drawn anew.")] = 10,
    by_query: Annotated[
        bool,
        typer.Option("--by-query", help="Hold out queries, not raters. This says nothing about new people."),
    ] = False,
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
    from memfold_jax.runtime.paths import require_writable, write_whole

    (typed,) = _sections(overrides, "scorer")
    judging = _judge(typed, judge, judge_model, judge_key_env, cache)
    if report is not None:
        require_writable(report, pairs, features, cache, _cache_of(judging))
    results = reward.evaluate(
        reward.load_pairs(pairs),
        _scorer({} if judging else typed, features, None if features else judging, embedder, entailment),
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
    overrides: Overrides = None,
    weights: Annotated[
        str, typer.Option(help="A file, memory-use, or published (the default with --features).")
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

    (typed,) = _sections(overrides, "scorer")
    judging = _judge(typed, judge, judge_model, judge_key_env, cache)
    scorer = _scorer(typed, features, judging, embedder, entailment)
    if pairs is not None:
        listed = reward.load_pairs(pairs)
    elif isinstance(scorer, reward.FeatureTable):
        listed = scorer.pairs()
    else:
        raise InputError("There is nothing to score. Name a file of pairs, or give --features.")
    model = reward.RewardModel.load(weights, scorer)
    result = score_pairs(model, listed)
    rows = [
        [
            row["id"],
            row["probability"],
            "  ".join(map("{name} {contribution:+.2f}".format_map, row["features"][:3])),
        ]
        for row in result["pairs"]
    ]
    lines = to_lines(Table(["pair", "probability", "largest contributions"], rows))
    rate = with_interval(result["predicted_win_rate"])
    lines.append(f"By {model.origin} weights, memory wins {rate} of {result['n']} pairs.")
    if words := result["mean_words"]:
        lines.append(
            "Mean words: {with_memory:.1f} with memory, {without_memory:.1f} without.".format(**words)
        )
    show(result, lines, as_json)


def load_reward(weights: str, url: str | None, model: str | None, key_env: str | None) -> "RewardModel":
    """Returns the reward model that these options name, with its scorer checked."""
    from memfold_jax.reward import RewardModel

    loaded = RewardModel.load(weights, _judge({}, url, model, key_env, None))
    loaded.scorer.check()
    return loaded


def _sections(overrides: list[str] | None, *names: str) -> list[Any]:
    """Returns what the KEY=VALUE arguments set in each of the named sections."""
    typed = parse_overrides(overrides)
    if unknown := typed.keys() - set(names):
        raise InputError(f"There is no setting {min(unknown)!r}. Begin each key with {' or '.join(names)}.")
    return [_joined(typed.get(name, {}), name) for name in names]


def _joined(typed: Any, section: str, **flags: str | None) -> dict[str, Any]:
    """Adds the flags that were given to a section's KEY=VALUE settings. A model named `none` is None."""
    if not isinstance(typed, dict):
        raise InputError(f"{section} is a section. Write {section}.KEY=VALUE.")
    if twice := typed.keys() & given(**flags):
        raise InputError(f"{section}.{min(twice)} is set both by a flag and as KEY=VALUE. Give only one.")
    values = typed | given(**flags)
    return values | {
        key: None for key in ("embedder", "entailment") if str(values.get(key, "")).lower() == "none"
    }


def _judge(
    typed: dict[str, Any],
    url: str | None,
    model: str | None,
    key_env: str | None,
    cache: Path | None,
    embedder: str | None = None,
    fallback: dict[str, Any] | None = None,
) -> "JudgeScorer | None":
    """Builds the judge, if one is named. One without an address takes its settings from `fallback`."""
    from memfold_jax.recipes.schema import parse_settings
    from memfold_jax.reward import JudgeScorer

    endpoint = _joined(
        typed.get("endpoint", {}), "scorer.endpoint", url=url, model=model, api_key_env=key_env
    )
    if fallback and "url" not in endpoint:
        endpoint = fallback | endpoint
    if not endpoint:
        return None
    if not endpoint.keys() >= {"url", "model"}:
        raise InputError("A judge needs an address and a model. Give both --judge and --judge-model.")
    values = _joined(typed, "scorer", cache=str(cache) if cache else None, embedder=embedder)
    return parse_settings(JudgeScorer, values | {"endpoint": endpoint}, "The scorer")


def _scorer(
    typed: dict[str, Any],
    features: Path | None,
    judge: "JudgeScorer | None",
    embedder: str | None,
    entailment: str | None,
) -> "Scorer | None":
    """Builds the scorer, or returns None if no setting names one."""
    from memfold_jax.recipes.schema import parse_settings
    from memfold_jax.reward import EmbeddedScorer, FeatureTable

    models = _joined({} if judge else typed, "scorer", embedder=embedder, entailment=entailment)
    if sum((features is not None, judge is not None, bool(models))) > 1:
        raise InputError(
            "Features have one source. Give --features, --judge, or --embedder and --entailment."
        )
    if features is not None:
        return FeatureTable(path=features)
    return parse_settings(EmbeddedScorer, models, "The scorer") if models else judge


def _cache_of(judge: "JudgeScorer | None") -> Path | None:
    return Path(judge.cache).expanduser() if judge and judge.cache else None


def _function(name: str) -> Callable[..., float]:
    module, _, attribute = name.partition(":")
    try:
        found = getattr(importlib.import_module(module), attribute)
    except (ImportError, AttributeError, ValueError, TypeError) as error:
        raise InputError(f"{name}: {error}. Write MODULE:FUNCTION, with the module on PYTHONPATH.") from None
    if not callable(found):
        raise InputError(f"{name} is not a function. Name one of (query, answer, memories).")
    return found
