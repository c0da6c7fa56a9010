"""`memfold prepare`, paid replies that outlast their machine, and the writer's own window."""

import json
from pathlib import Path

import pytest
from tests.text.loopback import chat_server, completion

from memfold_jax import InputError
from memfold_jax.data import load_dataset, sources
from memfold_jax.recipes import load_recipe
from memfold_jax.recipes.parts import build_parts
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runs.weights import starting_params
from memfold_jax.runtime import paths
from memfold_jax.text.endpoint import Endpoint, EndpointSettings
from memfold_jax.training.preparation import checked_data, prepare
from memfold_jax.training.run import build_stage
from memfold_jax.training.stage_data import StageData


def noted(number):
    return completion(
        json.dumps({"evidence": [f"Fact {number}."], "temporal_relations": [], "derived_facts": []})
    )


def test_targets_are_bought_once_across_a_failure_and_the_recipe_needs_no_endpoint(memfold, tmp_path):
    with chat_server(*map(noted, range(3)), (401, {}, "no"), *map(noted, range(3, 99))) as server:
        endpoint = f"writer.targets.endpoint={{url: '{server.url}', model: m, concurrency: 1}}"
        sizes = ["synthetic={train_users: 3, validation_users: 1}", "stages.writer.select=validation"]
        command = ["prepare", "tiny", "--out", tmp_path, "--json", endpoint, "mesh.data=1", *sizes]
        assert memfold(*command)[0] == 2
        made = json.loads(memfold(*command)[1])
    recipe = load_recipe(made["recipe"])
    splits = checked_data(recipe).splits
    targets = build_parts(recipe).targets([*splits["train"], *splits["validation"]])
    assert [target.evidence for target in targets] == [(f"Fact {n}.",) for n in range(made["targets"])]
    assert len(server.requests) == made["targets"] + 1
    assert recipe.writer.targets.endpoint is None


def write_towns(file, towns):
    rows = [
        {"history": f"User: I live in {town}.", "question": "Where?", "answer": town, "split": "train"}
        for town in towns
    ]
    rows.append({"history": "User: I live in Bern.", "question": "Where?", "answer": "Bern", "split": "test"})
    file.write_text("".join(json.dumps(row) + "\n" for row in rows))


def prepared(tmp_path, *overrides):
    write_towns(tmp_path / "data.jsonl", ["Turku", "Ghent", "Porto"])
    with chat_server(*map(noted, range(3))) as server:
        endpoint = f"writer.targets.endpoint={{url: '{server.url}', model: m, concurrency: 1}}"
        recipe = load_recipe("tiny", [f"data=jsonl:{tmp_path}/data.jsonl", endpoint, *overrides])
        return load_recipe(prepare(recipe, tmp_path)["recipe"])


def test_prepared_targets_follow_their_rows_when_the_data_is_sorted(tmp_path):
    recipe = prepared(tmp_path)
    write_towns(tmp_path / "data.jsonl", ["Ghent", "Porto", "Turku"])
    targets = recipe.writer.target_source().in_file(checked_data(recipe).splits["train"])
    assert [target.evidence[0] for target in targets] == ["Fact 1.", "Fact 2.", "Fact 0."]


def test_a_row_that_was_edited_after_preparing_is_refused(tmp_path):
    recipe = prepared(tmp_path)
    write_towns(tmp_path / "data.jsonl", ["Turku", "Liège", "Porto"])
    with pytest.raises(InputError, match="no target for example-2"):
        checked_data(recipe)


def test_preparing_does_not_overwrite_a_users_own_targets(tmp_path):
    (tmp_path / "targets.jsonl").write_text("Their own.")
    with pytest.raises(InputError, match="no cache beside it"):
        prepared(tmp_path)


def test_replies_in_an_object_store_are_found_by_a_new_machine(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "_STORES", (str(tmp_path / "bucket"),))

    def asked(machine, *texts):
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / machine))
        endpoint = Endpoint(
            EndpointSettings(url=server.url, model="m"), RunFolder(tmp_path / "bucket").open_cache()
        )
        return endpoint.complete([[{"role": "user", "content": text}] for text in texts], str)

    with chat_server(completion("first draw")) as server:
        assert asked("preempted", "a") == ["first draw"]
        assert asked("new", "a", "b") == ["first draw", "b"]
        assert len(server.requests) == 2


@pytest.mark.parametrize(
    ("path", "folder", "size"),
    [("data/questions_128k.csv", "data", "128k"), ("data/personamem", "data/personamem", "32k")],
)
def test_missing_data_names_its_copy_on_the_hub_and_is_fetched_to_its_place(
    tmp_path, monkeypatch, path, folder, size
):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match="bowen-upenn/PersonaMem-v1 would serve: `memfold prepare`"):
        load_dataset(f"personamem:{path}")
    asked = []
    monkeypatch.setattr(
        sources, "download", lambda name, files, *_, **options: asked.append((files[1], options["local_dir"]))
    )
    for spec in (f"personamem:{path}", "personamem:.", "jsonl:absent", "synthetic"):
        sources.fetch_missing(spec)
    assert asked == [(f"shared_contexts_{size}.jsonl", Path(folder))]


@pytest.mark.parametrize(
    ("overrides", "reader"),
    [([], "default"), (["yarn.writer_only=false"], "yarn"), (["writer.kind=extractive"], "yarn")],
)
def test_yarn_can_stretch_the_writer_alone(overrides, reader):
    yarn = "yarn={factor: 2, original_window: 4096, writer_only: true}"
    parts = build_parts(load_recipe("tiny", ["mesh.data=1", yarn, *overrides]))
    assert parts.backbone.config.rotary.scaling == reader
    assert parts.llm_writer.window == 8192
    assert parts.beside(load_recipe("tiny", [yarn])).backbone.config.rotary.scaling == "default"
    data = StageData(
        parts, starting_params(parts), load_dataset("synthetic", parts.recipe.synthetic).examples[:4], []
    )
    trained = build_stage("writer", data).frozen.backbone
    assert trained.config.rotary.scaling == "yarn"
    assert trained.layers is parts.backbone.layers
