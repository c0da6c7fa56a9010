from pathlib import Path

import pytest

from memfold_jax import InputError
from memfold_jax.recipes import load_recipe, recipe_names
from memfold_jax.runs.changes import checked_change
from memfold_jax.runs.folder import RunFolder

STUDIES = sorted((Path(__file__).parents[2] / "experiments" / "studies" / "recipes").glob("*.yaml"))


@pytest.mark.parametrize("name", [*recipe_names(), *STUDIES], ids=str)
def test_every_recipe_survives_its_run_folder(name, tmp_path):
    recipe = load_recipe(name)
    RunFolder(tmp_path).record(recipe, {})
    assert RunFolder(tmp_path).read()[0] == load_recipe(tmp_path / "recipe.yaml") == recipe


@pytest.mark.parametrize("backbone", ["qwen2.5-3b", "qwen2.5-7b", "qwen3-4b"])
def test_the_papers_recipes_have_the_published_settings(backbone):
    recipe = load_recipe(f"personamem-32k-{backbone}")
    rates = {name: stage.learning_rate for name, stage in recipe.stages.chosen().items()}
    assert rates == {
        "writer": 1e-5,
        "reconstruction": 3e-4,
        "warmup": 1e-4,
        "reasoning": 1e-4,
        "reader": 1e-5,
        "on_policy": 3e-7,
    }
    stage = recipe.stages.on_policy
    assert (stage.grpo_weight, stage.gated_weight, stage.samples, stage.top_p) == (0.3, 0.02, 8, 0.98)
    assert (recipe.split.by, recipe.encoder.layer, recipe.compressor.vectors) == ("paper", 4, 256)
    assert not (
        recipe.compressor.standardize or recipe.compressor.slice_residual or recipe.prompts.answer_lead
    )


def test_a_file_extends_a_recipe_and_overrides_win(tmp_path):
    text = "extends: tiny\r\nseed: 1\r\nstages:\r\n  writer: null\r\n  reader: {learning_rate: 1e-4}\r\n"
    (tmp_path / "mine.yaml").write_bytes(text.encode("utf-16"))
    recipe = load_recipe(
        tmp_path / "mine.yaml", ["seed=2", "prompts.reader_open={question}: no", "data=jsonl:a #1"]
    )
    assert (recipe.seed, recipe.stages.writer, recipe.stages.reader.learning_rate) == (2, None, 1e-4)
    assert recipe.stages.reader.updates == load_recipe("tiny").stages.reader.updates
    assert (recipe.prompts.reader_open, recipe.data) == ("{question}: no", "jsonl:a #1")


def test_epochs_replace_an_inherited_number_of_updates():
    stages = load_recipe("tiny", ["stages.reader.epochs=5", "stages.warmup={epochs: 2, updates: 3}"]).stages
    assert (stages.reader.epochs, stages.reader.updates, stages.warmup.updates) == (5, None, 3)


def test_a_run_may_resume_with_more_microbatches_but_not_another_rate(tmp_path):
    (folder := RunFolder(tmp_path)).record(load_recipe("tiny"), {})
    folder.step("reader", 5).mkdir(parents=True)
    assert checked_change(folder, load_recipe("tiny", ["stages.reader.microbatches=2", "remat=true"])) is None
    with pytest.raises(InputError, match=r"stages\.reader\.learning_rate was 0\.01 and is now 0\.5"):
        checked_change(folder, load_recipe("tiny", ["stages.reader.learning_rate=0.5"]))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("extends: tiny\nseed: 1\nseed: 2", "line 3: 'seed' is set twice"),
        ("extends: mine.yaml", "circle"),
        ("extends:\u00a0tiny\nseed: 1", "no-break spaces"),
        ("- a list", "key: value"),
        ("seed: [1", "line 1"),
        ("seed: !!python/object/apply:print [1]", "constructor"),
        ("a: " + "[" * 5000 + "]" * 5000, "32 levels"),
        ("a: &a [*a]", "100,000 values"),
        ("extends: tiny\nstages: {reader: {learning_rate: -1}}", "stages.reader.learning_rate is '-1'"),
        ("extends: tiny\nprompts: {reader_open: Answer}", r"must use exactly \{question\}"),
        ("data: synthetic\nstages: {reader: {}}", "backbone is missing"),
    ],
    ids=range(11),
)
def test_a_bad_recipe_names_its_fault(tmp_path, text, message):
    (tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        load_recipe(tmp_path / "mine.yaml")
