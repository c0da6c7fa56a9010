"""Committed runs. They must open, and answer as they did, in every later version."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import yaml

from memfold_jax import InputError, MemFold, backbone
from memfold_jax.bundles import import_bundle
from memfold_jax.compressor import SessionFold
from memfold_jax.evaluation import evaluate
from memfold_jax.plugins import HistoryFilter
from memfold_jax.recipes import load_recipe
from memfold_jax.recipes.parts import compressor_of
from memfold_jax.runs.folder import RunFolder
from memfold_jax.training import train

FIXTURES = Path(__file__).parent / "fixtures"
FIXTURE = FIXTURES / "format_1"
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
    assert "shuffled" not in results["conditions"]
    assert results["memory_gain"]["value"] is None
    by_likelihood = evaluate(run, f"jsonl:{tmp_path / 'own.jsonl'}", scoring="likelihood")["predictions"]
    assert by_likelihood[0] == EXPECTED["answer"]
    assert by_likelihood[1] in ("x", "y")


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


def test_a_run_asks_for_the_revision_of_the_backbone_that_it_was_trained_on(run, monkeypatch):
    asked = []

    def load_backbone(*arguments, revision, **options):
        asked.append(revision)
        return backbone.load_backbone(*arguments, **options)

    monkeypatch.setattr("memfold_jax.recipes.base.load_backbone", load_backbone)
    values = yaml.safe_load((run / "recipe.yaml").read_text())
    values["versions"]["backbone_revision"] = "0123abcd"
    (run / "recipe.yaml").write_text(yaml.safe_dump(values))
    MemFold.load(run).save(run.with_name("saved"))
    MemFold.load(run.with_name("saved"))
    assert asked == ["0123abcd", "0123abcd"]


def test_a_damaged_checkpoint_is_named(run):
    for file in (run / "checkpoints").rglob("d/*"):
        file.write_bytes(b"damaged")
    with pytest.raises(InputError, match="weights: cannot load the checkpoint"):
        MemFold.load(run)


@pytest.mark.parametrize(
    ("name", "saved"),
    [("unfinished_1", 4), ("unfinished_on_policy_1", 6), ("unfinished_optimizer_1", 2), ("unfinished_2", 2)],
)
def test_a_run_that_was_cut_off_resumes_to_the_losses_of_an_unbroken_one(name, saved, tmp_path):
    folder = RunFolder(shutil.copytree(FIXTURES / name / "run", tmp_path / "run"))
    before = folder.metrics()
    train(folder.read()[0], folder.path)
    lines = folder.metrics()
    assert lines[:saved] == before[:saved]  # With their timings, so these updates were not made again.
    assert lines[saved:] != before[saved:]
    np.testing.assert_allclose([line["loss"] for line in lines], expected_of(name)["losses"], rtol=1e-4)


def expected_of(name):
    return json.loads((FIXTURES / name / "expected.json").read_text())


def assert_answers_as_stored(model, expected, history=None):
    memory = model.remember(history or expected["history"], expected["question"])
    assert memory.text == expected["memory"]
    np.testing.assert_allclose(memory.vectors[:, :4], expected["vectors"], atol=1e-5)
    assert model.answer(expected["question"], memory) == expected["answer"]


@pytest.mark.parametrize("name", ["anchored_1", "sessions_1", "xrag_1", "direct_1", "rule_writer_1"])
def test_a_stored_run_writes_folds_and_answers_as_it_did(name):
    assert_answers_as_stored(MemFold.load(FIXTURES / name / "run"), expected_of(name))


@pytest.mark.parametrize("name", ["direct_1", "notes_1"])
def test_a_stored_state_still_belongs_to_its_run(name):
    model = MemFold.load(FIXTURES / name / "run")
    state = model.load_state(FIXTURES / name / "state.safetensors")
    assert state._owner == model.read(state.messages)._owner


def test_a_stored_state_answers_as_it_did():
    model = MemFold.load(FIXTURES / "direct_1" / "run")
    state = model.load_state(FIXTURES / "direct_1" / "state.safetensors")
    assert_answers_as_stored(model, expected_of("direct_1"), state)


def test_a_stored_bundle_of_the_session_compressor_imports(tmp_path):
    import_bundle(FIXTURES / "sessions_1" / "bundle", tmp_path / "run")
    assert_answers_as_stored(MemFold.load(tmp_path / "run"), expected_of("sessions_1"))


@pytest.mark.parametrize("file", ["prepared.yaml", "run/recipe.yaml"])
def test_a_stored_recipe_finds_the_session_compressor_where_it_has_moved(file):
    assert isinstance(compressor_of(load_recipe(FIXTURES / "sessions_1" / file)), SessionFold)


def test_a_stored_recipe_loses_the_gates_probation_with_a_warning(run, caplog):
    values = yaml.safe_load((run / "recipe.yaml").read_text())
    adaptive = {"probation": 10, "probation_share": 0.2, "probation_floor": 0.1}
    options = {"embedder": "words", "adaptive": adaptive}
    values["history_filter"] = {"use": "memfold_jax.gating:GatedHistory", "options": options}
    (run / "recipe.yaml").write_text(yaml.safe_dump(values))
    assert RunFolder(run).read()[0].history_filter.build(HistoryFilter).embedder == "words"
    assert "no longer has probation" in caplog.text
