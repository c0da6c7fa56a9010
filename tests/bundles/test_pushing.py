"""Runs pushed to a stand-in for the hub, and loaded from it."""

import json
import os
import re
import shutil
import sys
import threading
from http.server import ThreadingHTTPServer
from pathlib import Path

import chex
import huggingface_hub
import pytest
import yaml
from tests.bundles.hub import Hub
from tests.training.test_continuing import recipe

from memfold_jax import InputError, MemFold
from memfold_jax.bundles import export_bundle, push_run
from memfold_jax.evaluation import evaluate
from memfold_jax.method import load_params
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runs.weights import load_run, save_weights
from memfold_jax.training import train

NAME = "someone/model"
PLUGIN = """
from memfold_jax.plugins import WriterPlugin

class Quiet(WriterPlugin):
    pass
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    path = tmp_path_factory.mktemp("run")
    train(recipe("keep_checkpoints=all", "evaluation.browse=4", f"cache={path / 'own.sqlite'}"), path)
    return path


@pytest.fixture
def hub(monkeypatch, tmp_path):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.repositories, origin = {}, f"http://127.0.0.1:{server.server_port}"
        settings = {"ENDPOINT": origin, "HF_HUB_CACHE": str(tmp_path / "cache"), "HF_HUB_OFFLINE": False}
        settings |= {"HF_HUB_DISABLE_IMPLICIT_TOKEN": True, "HF_HUB_DISABLE_XET": True}
        settings["HUGGINGFACE_CO_URL_TEMPLATE"] = origin + "/{repo_id}/resolve/{revision}/{filename}"
        for name, value in settings.items():
            monkeypatch.setattr(huggingface_hub.constants, name, value)
        huggingface_hub.close_session()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server.repositories
        huggingface_hub.close_session()
        server.shutdown()


def test_a_pushed_run_loads_and_scores_as_its_folder_does(run, hub, memfold):
    code, text, _ = memfold("push", run, NAME, "--json")
    assert code == 0 and hub[NAME]["private"] and json.loads(text)["files"] == sorted(hub[NAME]["files"])
    chex.assert_trees_all_equal(load_params(f"hf://{NAME}"), load_params(run))
    stored, found = json.loads((run / "results.json").read_text()), evaluate(f"hf://{NAME}", limit=4)
    assert found["conditions"] == stored["conditions"]
    card = huggingface_hub.ModelCard(hub[NAME]["files"]["README.md"].decode())
    assert card.data.library_name == "memfold-jax" and f'MemFold.load("hf://{NAME}")' in card.text
    assert f"| matched | {stored['conditions']['matched']['accuracy']:.3f} |" in card.text


def test_it_holds_no_history_memory_or_prediction(run, hub):
    (run / "checkpoints/on_policy/weights/notes.txt").write_text("A private remark.")
    push_run(run, NAME)
    (run / "checkpoints/on_policy/weights/notes.txt").unlink()
    files = hub[NAME]["files"]
    outside = {name for name in files if not name.startswith("checkpoints/on_policy/weights/")}
    assert outside == {"README.md", "recipe.yaml", "trained_on.txt"}
    lines = [*map(json.loads, (run / "predictions.jsonl").read_text().splitlines())]
    texts = [line[field] for line in lines for field in ("history", "memory", "question")]
    phrases = {phrase for text in texts for phrase in re.findall(r"[A-Za-z ]{16,}", text)}
    sent = b"".join(files.values())
    assert len(phrases) > 4 and not [
        one for one in (*phrases, "private remark", str(run)) if one.encode() in sent
    ]


def test_another_checkpoint_replaces_the_first_and_the_repository_stays_as_private_as_it_was(run, hub):
    push_run(run, NAME, public=True)
    with pytest.raises(InputError, match="exists and is public, so nothing was sent"):
        push_run(run, NAME, checkpoint="reader/2")
    push_run(run, NAME, checkpoint="reader/2", public=True)
    assert not [name for name in hub[NAME]["files"] if "on_policy" in name]
    assert b"was not scored" in hub[NAME]["files"]["README.md"]
    chex.assert_trees_all_equal(load_params(f"hf://{NAME}"), load_params(run, "reader/2"))


def edited(run, tmp_path, *overrides):
    """Returns a copy of the run with other settings."""
    folder = RunFolder(shutil.copytree(run, tmp_path / "edited"))
    folder.record(recipe(*overrides), {"backbone": folder.read()[1]["backbone"]})
    return folder.path


@pytest.mark.parametrize(
    "names", [["README.md"], ["config.json", "model.safetensors"], ["checkpoints/epoch-3/model.pt"]]
)
def test_a_repository_with_another_models_files_is_left_as_it_is(run, hub, names):
    hub[NAME] = {"private": True, "files": dict.fromkeys(names, b"theirs")}
    with pytest.raises(InputError, match="holds another model"):
        push_run(run, NAME)
    assert hub[NAME]["files"] == dict.fromkeys(names, b"theirs")


def test_the_push_of_another_run_is_not_replaced(run, hub):
    push_run(Path(__file__).parents[1] / "fixtures/format_1/run", NAME)
    with pytest.raises(InputError, match="holds another model"):
        push_run(run, NAME)


def test_a_run_replaces_its_push_of_a_step_that_it_has_deleted_and_no_other_file(run, hub, tmp_path):
    hub[NAME] = {"private": True, "files": {".gitattributes": b""}}
    push_run(copy := edited(run, tmp_path), NAME, checkpoint="reader/2")
    shutil.rmtree(copy / "checkpoints/reader/step_2")
    hub[NAME]["files"]["checkpoints/theirs.bin"] = b"theirs"
    push_run(copy, NAME)
    kept = {name.split("/")[1] for name in hub[NAME]["files"] if "/" in name}
    assert kept == {"on_policy", "theirs.bin"}


def test_a_push_that_states_no_log_is_known_by_its_weights(run, hub):
    push_run(run, NAME, checkpoint="reader")
    file = "checkpoints/reader/weights/_CHECKPOINT_METADATA"
    notes = json.loads(hub[NAME]["files"][file])
    del notes["custom_metadata"]["updates"], notes["custom_metadata"]["training"]
    hub[NAME]["files"][file] = json.dumps(notes).encode()
    push_run(run, NAME)
    assert file not in hub[NAME]["files"]


PRIVATE = [
    "data=history,user=secret-amara:/srv/secret/chats.json",
    "mix=[{data: 'secret_module.Reader:rows.csv'}]",
    "split={test_users: [secret-bo], validation_users: [secret-cy]}",
    "init=runs/secret-first",
    "stages.on_policy.teacher_run=secret-teacher",
    "writer.notes.embedder=~/secret-embedder",
    "writer.targets.file=secret.jsonl",
    "stages.on_policy.rewards=[{use: 'a:B', options: {words: secret}}]",
]


@pytest.mark.parametrize("public", [False, True])
def test_no_file_names_a_path_or_a_user(run, hub, tmp_path, monkeypatch, public):
    (scratch := tmp_path / "secret-scratch").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    push_run(edited(run, tmp_path, *PRIVATE), NAME, public=public)
    assert [name for name, data in hub[NAME]["files"].items() if b"secret" in data] == []
    assert ("trained_on.txt" in hub[NAME]["files"]) != public


def test_a_bundle_names_no_path_or_user(run, tmp_path):
    export_bundle(edited(run, tmp_path, *PRIVATE), tmp_path / "bundle")
    assert "secret" not in (tmp_path / "bundle/bundle.json").read_text()


def test_scoring_a_shared_run_asks_for_the_data_that_was_left_out(run, hub, tmp_path):
    push_run(edited(run, tmp_path, "data=jsonl:mine.jsonl"), NAME)
    with pytest.raises(InputError, match="shared without the path of its data"):
        evaluate(f"hf://{NAME}")


@pytest.mark.parametrize(
    "setting",
    [
        "backbone=./models/base",
        "backbone=~/base",
        "writer.extractive.embedder=/opt/embedder",
        "history_filter={use: 'a:B', options: {weights: fitted.json}}",
        "history_filter={use: 'a:B', options: {keep_users: [amara]}}",
        "history_filter={use: 'a:B', options: {service: {api_key: abc}}}",
    ],
)
def test_a_model_that_needs_something_private_to_answer_is_refused(run, hub, tmp_path, setting):
    with pytest.raises(InputError, match=r"folder on this machine|not published"):
        push_run(edited(run, tmp_path, setting), NAME)
    assert not hub


def test_it_imports_no_plug_in_unless_allowed(run, hub, tmp_path, monkeypatch):
    push_run(run, NAME)
    values = yaml.safe_load(hub[NAME]["files"]["recipe.yaml"])
    values["writer"]["plugin"] = {"use": "a_strangers_module:Quiet"}
    hub[NAME]["files"]["recipe.yaml"] = yaml.safe_dump(values).encode()
    (tmp_path / "a_strangers_module.py").write_text(PLUGIN)
    monkeypatch.syspath_prepend(tmp_path)

    def taught(name):
        train(recipe(f"stages.on_policy.teacher_run={name}"), tmp_path / "taught")

    for use in (
        MemFold.load,
        load_params,
        evaluate,
        lambda name: export_bundle(name, tmp_path / "out"),
        taught,
    ):
        with pytest.raises(InputError, match=r"names the plug-in 'a_strangers_module:Quiet'.*allow_plugins"):
            use(f"hf://{NAME}")
    assert "a_strangers_module" not in sys.modules
    MemFold.load(f"hf://{NAME}", allow_plugins=True)
    assert sys.modules.pop("a_strangers_module")


def test_endpoints_stay_behind_and_a_writer_that_learned_from_users_is_refused(
    run, hub, tmp_path, monkeypatch
):
    folder = RunFolder(shutil.copytree(run, tmp_path / "run"))
    judge = "evaluation.judge={url: 'http://127.0.0.1:9/v1', model: judge}"
    reward = "stages.on_policy.rewards=[{use: 'a:B', options: {url: 'http://127.0.0.1:9/v1'}}]"
    folder.record(recipe(judge, reward), {"backbone": folder.read()[1]["backbone"]})
    push_run(folder.path, NAME)
    assert b"127.0.0.1" not in b"".join(hub[NAME]["files"].values())
    parts, params = load_run(f"hf://{NAME}")
    monkeypatch.setattr(type(parts.writer), "state", lambda self: "Always note that they are diabetic.")
    save_weights(folder.weights("on_policy"), parts, params)
    with pytest.raises(InputError, match="its writer has learned something"):
        push_run(folder.path, "someone/other")
    filtering = "history_filter={use: 'a:B', options: {endpoint: {url: 'http://127.0.0.1:9/v1'}}}"
    folder.record(recipe(filtering), {"backbone": folder.read()[1]["backbone"]})
    with pytest.raises(InputError, match="names an endpoint"):
        push_run(folder.path, "someone/other", checkpoint="reader")
    assert list(hub) == [NAME]


@pytest.mark.parametrize(
    ("name", "message"), [("hf://someone/missing", "did not supply this run"), ("hf://a/b/c", "OWNER/NAME")]
)
def test_a_name_that_the_hub_lacks_is_bad_input(hub, name, message):
    with pytest.raises(InputError, match=message):
        MemFold.load(name)
