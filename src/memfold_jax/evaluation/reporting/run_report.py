"""Reports on one or more runs: a self-contained page, or its tables as Markdown or CSV."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from memfold_jax.data.files import Located
from memfold_jax.errors import InputError
from memfold_jax.evaluation.controls import Evaluation
from memfold_jax.evaluation.reporting import run_tables as tables
from memfold_jax.evaluation.reporting.page import (
    Block,
    Browser,
    Entry,
    Section,
    Shaded,
    Text,
    Verbatim,
    render_page,
)
from memfold_jax.evaluation.reporting.run_figures import checkpoint_curves, curves, score_figure
from memfold_jax.evaluation.reporting.tables import Table, markdown_text, to_csv, to_markdown
from memfold_jax.evaluation.stored import (
    Prediction,
    Scored,
    checked,
    read_scored,
)
from memfold_jax.memory.prompts import option_label
from memfold_jax.runs.folder import PREDICTIONS, REPORT, RESULTS, RunFolder
from memfold_jax.runtime.hosts import from_lead
from memfold_jax.runtime.paths import as_path, write_whole

_EXAMPLES_A_RUN = 200
_GATES = (
    "Each token of an answer is shaded by the gate of the on-policy loss: blue where the teacher, which "
    "reads the memory as text, finds it likelier than the reader does, and orange where less likely. The "
    "square stands for the token that ends the answer."
)


def report(runs: Sequence[str | Path], out: str | Path) -> None:
    """Writes a report on finished runs or evaluations. It needs no weights.

    The page loads nothing, and holds the tables of scores, paired tests and cost, the learning curves, and up
    to 200 examples of each run. The examples of `evaluation.browse` also show the first and last 15,000
    characters of their history and, if `text` is among the controls, the answer with each token shaded by its
    gate under the scored weights. So the page holds users' text.

    A `.csv` has the tables' figures unrounded, one in each row. Text that a spreadsheet would run as a
    formula begins with an apostrophe there.

    Args:
      runs: Their folders.
      out: The file to write: a page or, for `.md` and `.csv`, its tables.
    """
    if isinstance(runs, str | Path) or not runs:
        raise InputError("A report needs a list of one or more run folders.")
    if (file := as_path(out)).is_dir():
        raise InputError(f"{out}: this is a folder. Name the file to write, such as report.html.")
    scored = list(map(read_scored, runs))
    uses = Counter(run.name for run in scored)
    named = [
        run._replace(name=str(path)) if uses[run.name] > 1 else run
        for run, path in zip(scored, runs, strict=True)
    ]
    render = {".md": _markdown, ".csv": _csv}.get(file.suffix.lower(), _html)
    write_whole(file, render(named).encode("utf-8", "replace"))


def store(folder: RunFolder, evaluation: Evaluation) -> None:
    """Writes the predictions, the report and, last, the results. Every host calls it."""
    results, predictions = evaluation
    scored = checked(
        folder, results, [Located(record["id"], record) for record in predictions], folder.metrics()
    )
    folder.write(
        PREDICTIONS, "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in predictions)
    )
    from_lead(lambda: write_whole(folder.path / REPORT, _html([scored]).encode()))
    folder.write(RESULTS, json.dumps(results, indent=2) + "\n")


def store_series(folder: RunFolder, evaluations: Sequence[Path]) -> None:
    """Writes the report on a run's checkpoints. Each has a full one of its own, so this has only scores."""

    def write() -> None:
        runs = list(map(read_scored, evaluations))
        sections = [Section("Checkpoints", [*checkpoint_curves(runs), tables.overview(runs)])]
        write_whole(folder.path / REPORT, render_page(f"MemFold: {len(runs)} checkpoints", sections).encode())

    folder.on_lead(write)


def _html(runs: Sequence[Scored]) -> str:
    sections = [
        *_score_sections(runs, with_figures=True),
        Section("Learning curves", [*checkpoint_curves(runs), *curves(runs)]),
        Section("Cost", [tables.cost(runs)]),
        Section("Examples", _examples(runs)),
    ]
    return render_page(_title(runs), sections)


def _markdown(runs: Sequence[Scored]) -> str:
    parts = [f"# {markdown_text(_title(runs))}\n"]
    for title, blocks in (*_score_sections(runs, with_figures=False), Section("Cost", [tables.cost(runs)])):
        parts.append(f"## {markdown_text(title)}\n")
        for block in blocks:
            if isinstance(block, Table):
                parts.append(to_markdown(block))
            elif isinstance(block, Text):
                label = "Note:" if block.warning else block.label
                parts.append(markdown_text(f"{label} {block.text}") + "\n")
    return "\n".join(parts)


def _csv(runs: Sequence[Scored]) -> str:
    return to_csv(tables.every_figure(runs))


def _title(runs: Sequence[Scored]) -> str:
    return f"MemFold: {runs[0].name}" if len(runs) == 1 else f"MemFold: {len(runs)} runs"


def _score_sections(runs: Sequence[Scored], *, with_figures: bool) -> list[Section]:
    if len(runs) == 1:
        return [Section("Scores", _scores(runs[0], with_figures))]
    tests, refusals = tables.comparisons(runs)
    paired: list[Block] = [tables.paired(tests)] if tests else []
    warnings = dict.fromkeys(test["warning"] for *_, test in tests if "warning" in test)
    paired += [Text(warning, warning=True) for warning in warnings]
    if refusals:
        pairs = len(tests) + len(refusals)
        paired.append(Text(f"{len(refusals)} of the {pairs} pairs have no test. {refusals[0]}"))
    by_run = (Section(f"Scores: {run.name}", _scores(run, with_figures)) for run in runs)
    return [Section("Overview", [tables.overview(runs)]), Section("Paired tests", paired), *by_run]


def _scores(run: Scored, with_figure: bool) -> list[Block]:
    results = run.results
    gain = run.results.memory_gain
    orders = f", in {results.trials} orders of the options" if results.trials > 1 else ""
    judge = f", judged by {results.judge}" if results.judge else ""
    setting = (
        f"{results.backbone} on {results.data}: {results.n:,} questions of the split {results.split}, "
        f"answered by {results.scoring}{orders}{judge}."
    )
    recurring = results.users_also_in_training
    warnings = [*results.warnings, gain.warning, *results.caveats]
    if recurring and not results.warnings:
        warnings.append(f"{recurring} of the scored users also have training examples.")
    blocks: list[Block] = [Text(setting), *(Text(text, warning=True) for text in warnings if text)]
    if gain.value is not None:
        blocks.append(Text(tables.gain_sentence(gain), "Memory gain, matched minus shuffled:"))
    blocks += [*([score_figure(results)] if with_figure else []), tables.scores(results)]
    breakdown = tables.breakdown(results)
    return blocks + ([breakdown] if len(breakdown.rows) > 1 else [])


def _examples(runs: Sequence[Scored]) -> list[Block]:
    entries = []
    for run in runs:
        detailed = sum(prediction.history is not None for prediction in run.predictions)
        ranked = sorted(run.predictions, key=lambda prediction: prediction.history is None)
        for prediction in ranked[: max(_EXAMPLES_A_RUN, detailed)]:
            entries.append(_entry(prediction, [run.name] if len(runs) > 1 else []))
    predictions = [prediction for run in runs for prediction in run.predictions]
    detailed = sum(prediction.history is not None for prediction in predictions)
    about = (
        f"{len(entries):,} of {len(predictions):,} examples; {PREDICTIONS} has them all. "
        f"{detailed:,} were stored with their history, as evaluation.browse says, and come first in each run."
    )
    legend = [Text(_GATES)] if any(prediction.gates for prediction in predictions) else []
    return [Text(about), *legend, Browser(entries)]


def _entry(example: Prediction, tags: list[str]) -> Entry:
    score = example.scores["matched"]
    tags += ["right" if score == 1 else "wrong" if score == 0 else "partly right", example.kind]
    blocks: list[Block] = [Text(f"{example.id}, of the user {example.user}", "Id:")]
    if example.options:
        listed = (f"{option_label(index)} {text}" for index, text in enumerate(example.options))
        blocks.append(Verbatim("\n".join(listed), "Options"))
    blocks.append(Text(example.gold, "Right answer:"))
    if example.gates is not None:
        blocks.append(Shaded(example.gates.tokens, example.gates.values, "Answer, by gate:"))
    rows = [(name, example.scores[name], " | ".join(replies)) for name, replies in example.answers.items()]
    blocks += [Table(("Condition", "Score", "Answer"), rows), Verbatim(example.memory, "Written memory")]
    if example.history is not None:
        blocks.append(Verbatim(example.history or "(empty)", "History"))
    return Entry(example.question, blocks, tags + ["hard"] * example.hard)
