"""A committed run in format 1. It must open, and answer as it did, in every later version."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from memfold_jax import InputError, MemFold
from memfold_jax.evaluation import evaluate
from memfold_jax.runs.folder import RunFolder
from memfold_jax.training import train

FIXTURE = Path(__file__).parent / "fixtures" / "format_1"
EXPECTED = json.loads((FIXTURE / "expected.json").read_text())


@pytest.fixture
def run(tmp_path):
    return shutil.copytree(FIXTURE / "run", tmp_path / "run")


def test_it_remembers_and_answers_as_when_it_was_stored(run):
    model = MemFold.load(run)
    memory = model.remember(EXPECTED["history"], EXPECTED["question"])
    assert memory.text == EXPECTED["memory"]
    np.testing.assert_allclose(memory.vectors[:, :4], EXPECTED["vectors"], atol=1e-3)
    assert model.answer(EXPECTED["question"], memory) == EXPECTED["answer"]
    assert (
        model.answer(EXPECTED["question"], memory, options=["zzzz qq", EXPECTED["answer"]])
        == EXPECTED["answer"]
    )


def test_a_new_jsonl_file_is_scored_whole_and_one_history_has_no_shuffled_control(run, tmp_path):
    example = {"history": EXPECTED["history"], "question": EXPECTED["question"], "answer": EXPECTED["answer"]}
    lines = [
        example | {"options": ["zzzz qq", EXPECTED["answer"]]},
        example | {"options": ["x", "y"], "answer": "x"},
    ]
    (tmp_path / "own.jsonl").write_text("\n".join(map(json.dumps, lines)))
    results = evaluate(run, f"jsonl:{tmp_path / 'own.jsonl'}")
    assert (results["split"], results["predictions"]) == ("all", [EXPECTED["answer"]] * 2)
    assert results["conditions"]["matched"]["accuracy"] == 0.5
    assert "shuffled" not in results["conditions"] and results["memory_gain"]["value"] is None
    by_likelihood = evaluate(run, f"jsonl:{tmp_path / 'own.jsonl'}", scoring="likelihood")["predictions"]
    assert by_likelihood[0] == EXPECTED["answer"] and by_likelihood[1] in ("x", "y")


def test_scores_that_would_mislead_come_with_a_warning(run, tmp_path):
    assert evaluate(run, split="train", limit=2)["warnings"] == ["2 of the 2 examples were trained on."]
    example = {"history": EXPECTED["history"], "question": "Why?", "answer": "Longer than twelve bytes."}
    (tmp_path / "long.jsonl").write_text(json.dumps(example))
    (warning,) = evaluate(run, f"jsonl:{tmp_path / 'long.jsonl'}")["warnings"]
    assert "longer than the reader may write" in warning


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 3", "format is 3"),
        ("\n  backbone: ", "\n  backbone: x", "trained on other weights"),
    ],
)
def test_a_newer_format_and_another_backbone_are_refused(run, old, new, message):
    (run / "recipe.yaml").write_text((run / "recipe.yaml").read_text().replace(old, new))
    with pytest.raises(InputError, match=message):
        MemFold.load(run)


def test_a_damaged_checkpoint_is_named(run):
    for file in (run / "checkpoints").rglob("d/*"):
        file.write_bytes(b"damaged")
    with pytest.raises(InputError, match="weights: cannot load the checkpoint"):
        MemFold.load(run)


def test_a_run_that_was_cut_off_in_format_1_resumes_to_the_losses_of_an_unbroken_one(tmp_path):
    fixture = FIXTURE.with_name("unfinished_1")
    folder = RunFolder(shutil.copytree(fixture / "run", tmp_path / "run"))
    before = folder.metrics()
    train(folder.read()[0], folder.path)
    lines = folder.metrics()
    assert lines[:4] == before[:4] and lines[4:] != before[4:]  # It went on from the reader's second update.
    expected = json.loads((fixture / "expected.json").read_text())["losses"]
    np.testing.assert_allclose([line["loss"] for line in lines], expected, rtol=1e-4)


def test_a_stored_anchored_run_writes_folds_and_answers_as_it_did(tmp_path):
    fixture = FIXTURE.with_name("anchored_1")
    expected = json.loads((fixture / "expected.json").read_text())
    model = MemFold.load(shutil.copytree(fixture / "run", tmp_path / "run"))
    memory = model.remember(expected["history"], expected["question"])
    assert memory.text == expected["memory"]
    np.testing.assert_allclose(memory.vectors[:, :4], expected["vectors"], atol=1e-5)
    assert model.answer(expected["question"], memory) == expected["answer"]
