"""What a score must not depend on, with a real reader: spelling, batches, order and interruptions."""

import dataclasses
import json
import random
import shutil
import unicodedata
from pathlib import Path

import jax
import numpy as np
import pytest

from memfold_jax import InputError
from memfold_jax.backbone.inference.language_model import Query
from memfold_jax.backbone.inference.prefix_tree import Forest
from memfold_jax.backbone.inference.tree_reader import TreeReader
from memfold_jax.data import Dataset, Example, Message, load_dataset
from memfold_jax.evaluation import controls, evaluate, reading
from memfold_jax.evaluation.donors import shuffled_donors
from memfold_jax.recipes import load_recipe
from memfold_jax.recipes.parts import build_parts
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runs.weights import load_run
from memfold_jax.testing import tiny_adapter

RUN = Path(__file__).parents[1] / "fixtures" / "format_1" / "run"
LOOK_ALIKES = [
    "B+",
    "B-",
    "b+",
    "B+.",
    " B+",
    "F#",
    "F",
    "né",
    unicodedata.normalize("NFD", "né"),
    "🙂",
    "कि",
]


@pytest.fixture(scope="module")
def parts():
    overrides = ["mesh.data=1", "writer.kind=extractive", "reader.answer=text", "reader.text_tokens=4"]
    parts = build_parts(load_recipe("tiny", [*overrides, "evaluation.scoring=likelihood"]))
    return parts


@pytest.mark.parametrize("trials", [[None], [0, 1]])
def test_of_distinct_options_only_the_picked_one_is_right(parts, trials):
    chance, count = random.Random(0), 4
    offered = [tuple(chance.sample(LOOK_ALIKES, count)) for _ in range(16)]
    examples = [
        Example(f"{number} {gold}", "u", "u", (), f"Mark {number:02}?", options[gold], options, gold)
        for number, options in enumerate(offered)
        for gold in range(count)
    ]

    def query(number, options, trial):
        return parts.reader.prompt(examples[number].question, options)

    for marks in reading.read_trials(parts, None, examples, query, trials, label=""):
        assert np.reshape([mark.correct for mark in marks], (-1, count)).sum(axis=1).tolist() == [1] * 16


def test_a_picked_option_is_judged_by_its_index_whatever_the_answers_text(parts):
    example = Example("id", "u", "u", (), "Which?", "the second", ("tea", "Tea", "Tea"), 2)
    marks = [reading._mark_likeliest(parts, scores, example, None) for scores in np.eye(3)]
    assert [mark[:2] for mark in marks] == [("tea", False), ("Tea", True), ("Tea", True)]


def test_no_score_or_sample_depends_on_the_batch_size_or_the_order(monkeypatch):
    settings = {"samples": 3, "controls": ("shuffled",), "browse": 0}
    recipe, _ = RunFolder(RUN).read()
    writer = recipe.writer.model_copy(update={"kind": "extractive"})
    parts, params = load_run(RUN, evaluation=recipe.evaluation.model_copy(update=settings), writer=writer)
    examples, drawn = list(load_dataset("synthetic", recipe.synthetic).examples[:10]), []

    def read_samples(parts, params, examples, given, count):
        marks = reading.read_samples(parts, params, examples, given, count)
        drawn.append({example.id: samples for example, samples in zip(examples, marks, strict=True)})
        return marks

    monkeypatch.setattr(controls, "read_samples", read_samples)
    found = []
    for seed, batch_size in enumerate((1, 16, 16)):
        random.Random(seed).shuffle(examples)
        parts = dataclasses.replace(parts, model=dataclasses.replace(parts.model, batch_size=batch_size))
        dataset = Dataset("jsonl", tuple(examples), {})
        results, lines = controls.evaluate_examples(parts, params, examples, dataset, data="", split="all")
        answers = {line["id"]: (line["answers"], line["scores"]) for line in lines}
        found.append((answers, results["conditions"], results["history_free"], results["sampled"]["any"]))
    assert found[0] == found[1] == found[2] and drawn[0] == drawn[1] == drawn[2]
    assert any(len(set(samples)) > 1 for samples in drawn[0].values())


def test_the_donor_does_not_depend_on_the_order_even_if_ids_are_line_numbers():
    histories, donated = [(Message("user", f"I am {number}."),) for number in range(30)], []
    for seed in range(5):
        random.Random(seed).shuffle(histories)
        examples = [
            Example(str(n), str(n), str(n), history, "Who?", "I") for n, history in enumerate(histories)
        ]
        donated.append(
            dict(zip(histories, (histories[n] for n in shuffled_donors(examples, examples, 0)), strict=True))
        )
    assert all(chosen == donated[0] for chosen in donated) and len(set(donated[0].values())) > 10


def test_scores_that_are_not_finite_give_no_answer(parts):
    adapter = jax.tree.map(lambda factor: factor * 1e30, tiny_adapter(parts.backbone))
    forest, query = Forest(), Query([1, 2, 3])
    forest.add(0, query.ids)
    for answer in (
        lambda: parts.model.greedy(adapter, [query], 2, ""),
        lambda: parts.model.mean_logprobs(adapter, [query], [["a", "b"]], ""),
        lambda: TreeReader(parts.model, adapter).greedy(forest, 2, ""),
    ):
        with pytest.raises(InputError, match="scores are not finite"):
            answer()


def test_an_evaluation_that_was_killed_while_storing_finishes_when_run_again(tmp_path):
    def run(out):
        settings = {"evaluation": {"controls": [], "browse": 0}, "writer": {"kind": "extractive"}}
        return evaluate(RUN, limit=1, settings=settings, out=out)

    out, first = tmp_path / "out", run(tmp_path / "out")
    with pytest.raises(InputError, match="not empty"):
        run(out)
    for missing in (["results.json"], ["results.json", "report.html", "cache.sqlite"]):
        for name in missing:
            (out / name).unlink()
        assert run(out)["predictions"] == first["predictions"] and (out / "results.json").is_file()
    shutil.rmtree(out)
    out.mkdir()
    (out / "predictions.jsonl").write_text(json.dumps({"label": "from another program"}))
    with pytest.raises(InputError, match="not empty"):
        run(out)
