"""Every baseline and ablation takes real updates on `tiny`, in one sweep."""

import json
import runpy
import sys
from pathlib import Path

import jax
import pytest
from experiments.reproduction.scale import load_scale
from orbax.checkpoint import v1 as ocp
from tests.data.miniatures import miniature

from memfold_jax import MemFold
from memfold_jax.evaluation import evaluate
from memfold_jax.recipes import method_names
from memfold_jax.recipes.parts import build_parts
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runs.weights import save_weights, starting_params
from memfold_jax.training import run as run_module
from memfold_jax.training import sweep

pytestmark = pytest.mark.methods

SCALE = load_scale("tiny")
HISTORY = [{"role": "user", "content": "My favorite drink is tea."}]


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    return tmp_path_factory.mktemp("sweep")


def recipe_of(name, out, *more):
    return SCALE.recipe(name, out, *more)


def trained(out, *names):
    sweep({name: recipe_of(name, out) for name in names}, out)
    return out / names[-1]


def weights(run, stage):
    return ocp.load(run / "checkpoints" / stage / "weights")


def moved(before, after):
    """The names of the compressor's arrays that differ, and whether the adapter does."""
    names = {name for name, each in after["compressor"].items() if (each != before["compressor"][name]).any()}
    adapters = (jax.tree.leaves(each["adapters"]["policy"]) for each in (before, after))
    return names, any((one != other).any() for one, other in zip(*adapters, strict=True))


def initial_weights(run):
    parts = build_parts(RunFolder(run).read()[0])
    save_weights(run / "checkpoints" / "initial" / "weights", parts, starting_params(parts))
    return weights(run, "initial")


def run_script(name, monkeypatch, *words):
    script = Path(__file__).parents[2] / "experiments" / name
    monkeypatch.setattr(sys, "argv", [str(script), *map(str, words)])
    monkeypatch.syspath_prepend(script.parent)
    runpy.run_path(str(script), run_name="__main__")


def test_every_method_is_tested():
    assert set(method_names()) - set(SCALE.methods) == {"untrained", "rules"}  # See test_rules.py.


@pytest.mark.parametrize("name", SCALE.methods)
def test_a_method_trains_and_is_scored_with_its_control(out, name):
    run = trained(out, *(["memfold"] if name == "grpo-opd" else []), name)
    recipe, lines = RunFolder(run).read()[0], RunFolder(run).metrics()
    assert list(dict.fromkeys(line["stage"] for line in lines)) == list(recipe.stages.chosen())
    for stage in recipe.stages.chosen():
        assert any(line["gradient_norm"] > 0 for line in lines if line["stage"] == stage), stage
    results = json.loads((run / "results.json").read_text())
    assert list(results["conditions"]) == ["matched", "shuffled"] and results["n"] == 4
    assert (results["cost"]["soft_vectors"] > 0) == (recipe.reader.reads != "text")


def test_a_sweep_trains_common_stages_once_and_to_the_same_weights(out, tmp_path, monkeypatch):
    full = trained(out, "no-gated-loss")
    stages = []
    run_stage = run_module.run_stage
    monkeypatch.setattr(
        run_module, "run_stage", lambda step, *rest: stages.append(step.name) or run_stage(step, *rest)
    )
    recipes = {
        "reseeded": recipe_of("no-gated-loss", out, "stages.on_policy.seed=1"),
        "fewer": recipe_of("init-only", out, "compressor.vectors=4", "stages.reader.updates=1"),
    }
    assert sweep(recipes, out) == sweep(recipes, out) and stages == ["on_policy", "reader"]
    assert moved(weights(out / "reseeded", "reader"), weights(trained(out, "init-only"), "reader")) == (
        set(),
        False,
    )
    assert moved(weights(out / "reseeded", "on_policy"), weights(full, "on_policy")) == (set(), True)
    sweep({"alone": recipes["fewer"]}, tmp_path)
    assert stages[2:] == ["writer", "reader"]
    assert moved(weights(tmp_path / "alone", "reader"), weights(out / "fewer", "reader")) == (set(), False)


def test_a_curve_starts_before_the_first_update_and_samples_are_scored(out):
    run = trained(out, "memfold")
    lines = [line for line in RunFolder(run).metrics() if line["stage"] == "on_policy"]
    assert ["validation_accuracy" in line for line in lines] == [False, False, True, True]
    assert "initial_validation_accuracy" in lines[0]
    sampled = json.loads((run / "results.json").read_text())["sampled"]
    assert sampled["samples"] == 4 and 0 < sampled["mean"]["accuracy"] < sampled["any"]["accuracy"]


@pytest.mark.parametrize(("name", "adapter"), [("xrag", False), ("memgen", False), ("autocompressor", True)])
def test_a_fold_learns_and_the_reader_only_where_its_source_says(out, name, adapter):
    run = trained(out, name)
    start = initial_weights(run)
    assert moved(start, weights(run, "reader")) == (set(start["compressor"]), adapter)


def test_the_mapper_is_frozen_after_its_stage_and_notes_can_join_the_vectors(out):
    run = trained(out, "sessions")
    saved = [weights(run, stage) for stage in ("writer", "mapper", "fields", "reader")]
    mapper = {name for name in saved[0]["compressor"] if name.startswith("mapper.")}
    rest = set(saved[0]["compressor"]) - mapper
    assert moved(*saved[:2]) == (mapper, False)
    for number, adapter in ((1, False), (2, True)):
        names, changed = moved(*saved[number : number + 2])
        assert "output.kernel" in names and names <= rest and changed == adapter
    plain = json.loads((run / "results.json").read_text())["cost"]
    noted = evaluate(run, settings={"reader": {"reads": "both"}, "evaluation": {"controls": []}})["cost"]
    assert (
        noted["soft_vectors"] == plain["soft_vectors"]
        and noted["reader_prompt"] > plain["reader_prompt"] + 100
    )


@pytest.mark.parametrize(("name", "vectors"), [("full-text", 0), ("autocompressor", 2)])
def test_a_baseline_remembers_and_answers(out, name, vectors):
    model = MemFold.load(trained(out, name))
    memory = model.remember(model.read(HISTORY), "Drink?")
    assert memory.vectors.shape == (vectors, 64) and ("tea" in memory.text) == (name == "full-text")
    assert model.answer("Drink?", memory, options=["tea", "milk"]) in ("tea", "milk")


def test_probe_gives_every_figure(out, memfold):
    code, output, _ = memfold("probe", trained(out, "init-only"), "--users", 2, "--json")
    found = json.loads(output)
    assert code == 0 and found["n"] == 30 and list(found["by_count"]) == ["1", "2", "4", "8"]
    assert found["recall"] == pytest.approx(
        sum(each["accuracy"] * each["n"] for each in found["by_count"].values()) / 30
    )
    assert len(found["by_position"]) == 8 and found["by_age"]["31"]["written"] == 1
    assert found["counterfactual"]["follows_latest"]["n"] == 4


def test_the_papers_script_writes_every_table_and_figure(out, tmp_path, monkeypatch):
    studies = ["methods", "ablations", "vectors", "seeds", "curves", "probes"]
    folders = ["--runs", out, "--results", tmp_path, "--figures", tmp_path]
    run_script("paper.py", monkeypatch, *studies, "--scale", "tiny", *folders)
    found = {name: json.loads((tmp_path / f"{name}_tiny.json").read_text()) for name in studies}
    assert found["methods"]["runs"]["xrag"]["minus_memfold"]["n"] == 4
    assert [each["vectors"] for each in found["probes"]["runs"].values()] == [8]
    assert found["curves"]["runs"]["memfold"]["rollouts"] == [0, 3 * 4 * 8, 4 * 4 * 8]
    assert len(found["seeds"]["gated_minus_none"]["by_seed"]) == 2
    assert all((tmp_path / f"{name}_tiny.svg").is_file() for name in ("methods", "cost", "curves_by_rollout"))


def test_the_transfer_script_pairs_runs_and_never_reuses_other_scores(out, tmp_path, monkeypatch, capsys):
    miniature("personamem", tmp_path / "personamem")
    words = [trained(out, "init-only"), trained(out, "no-grpo"), "--on", "personamem", "--data", tmp_path]
    words += ["--out", tmp_path / "out", "--results", tmp_path / "transfer.json"]
    run_script("transfer.py", monkeypatch, *words)
    rows = json.loads((tmp_path / "transfer.json").read_text())["benchmarks"]["personamem"]
    assert rows["no-grpo"]["minus_first"]["n"] == rows["init-only"]["n"] > 0
    with pytest.raises(SystemExit, match="2"):
        run_script("transfer.py", monkeypatch, *words, "--likelihood")
    assert "other weights, another data set or setting" in capsys.readouterr().err
