"""Stored scores are returned only for the data, the settings and the model that they came from."""

import json
import shutil
from pathlib import Path

import pytest
from tests.training.test_continuing import recipe

from memfold_jax import InputError
from memfold_jax.evaluation import evaluate_checkpoints
from memfold_jax.runs.folder import RunFolder
from memfold_jax.training import reuse, sweep
from memfold_jax.training.preparation import checked_data

FIXTURES = Path(__file__).parents[1] / "fixtures"
PLACES = ["Oslo", "Riga", "Graz", "Lyon", "Cork", "Bonn"]
RUN = "sweep/a"


def write_data(places=PLACES, verb="live"):
    rows = [
        {"history": f"User: I {verb} in {place}.", "question": "Where?", "answer": place, "id": place}
        | {"split": "train" if number < 4 else "test"}
        for number, place in enumerate(places)
    ]
    Path("data.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))


def write_targets(note):
    memory = {"evidence": [note], "temporal_relations": [], "derived_facts": []}
    Path("notes.jsonl").write_text(
        "".join(json.dumps({"id": one, "memory": memory}) + "\n" for one in PLACES)
    )


def small(*overrides):
    own = ["data=jsonl:data.jsonl", "writer.targets.file=notes.jsonl", "evaluation.controls=[]"]
    return recipe("stages.on_policy=null", "stages.reader.updates=1", *own, *overrides)


@pytest.fixture(scope="module")
def scored(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(path := tmp_path_factory.mktemp("scored"))
        write_data()
        write_targets("A town.")
        return path, sweep({"a": small()}, "sweep"), evaluate_checkpoints(RUN, out="curve")


@pytest.fixture(autouse=True)
def in_a_copy(scored, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(scored[0], tmp_path / "copy"))


CHANGES = [
    lambda: write_data([*PLACES, "Pisa"]),
    lambda: write_data(PLACES[:-1]),
    lambda: write_data(verb="work"),
]


def test_an_unchanged_sweep_is_not_scored_again(scored):
    assert sweep({"a": small()}, "sweep")["a"]["seconds"] == scored[1]["a"]["seconds"]


@pytest.mark.parametrize("change", [*CHANGES, lambda: write_targets("A city.")])
def test_a_sweep_refuses_changed_data_before_it_trains_any_run(change):
    change()
    with pytest.raises(InputError, match="changed since this run began"):
        sweep({"new": small("seed=2"), "a": small()}, "sweep")
    assert not Path("sweep/new").exists()


def test_results_against_other_annotations_are_not_reused():
    data = checked_data(small())
    reuse.record_scored(RunFolder(RUN), data._replace(splits={"test": data.splits["test"][:1]}))
    assert reuse.stored_results(RunFolder(RUN), small()) == {}


def test_an_unchanged_curve_is_not_scored_again(scored):
    assert evaluate_checkpoints(RUN, out="curve") == scored[2]


@pytest.mark.parametrize("change", CHANGES)
def test_a_curve_refuses_changed_data(change):
    change()
    with pytest.raises(InputError, match="the data changed since these checkpoints were scored"):
        evaluate_checkpoints(RUN, out="curve")


def test_a_curve_refuses_a_run_whose_way_of_scoring_changed():
    RunFolder(RUN).record(small("evaluation.measure=f1"), {})
    with pytest.raises(InputError, match="the settings changed"):
        evaluate_checkpoints(RUN, out="curve")


def test_a_curve_leaves_out_the_checkpoints_of_a_run_that_was_replaced():
    shutil.rmtree(RUN)
    sweep({"a": small("seed=2", "keep_checkpoints=0")}, "sweep")
    assert list(evaluate_checkpoints(RUN, out="curve")) == ["reader"]


def test_a_stored_curve_that_names_no_data_is_scored_again(caplog):
    shutil.copytree(FIXTURES / "format_1" / "run", "run")
    shutil.copytree(FIXTURES / "curve_1", "stored")
    before = {
        file.parent.name: json.loads(file.read_text()) for file in Path("stored").glob("*/results.json")
    }
    settings = {"evaluation": {"controls": [], "browse": 0}}
    found = evaluate_checkpoints("run", out="stored", limit=1, settings=settings)
    assert {name: one["conditions"] for name, one in found.items()} == {
        name: one["conditions"] for name, one in before.items()
    }
    assert "scored again" in caplog.text
