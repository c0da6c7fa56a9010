"""Import and export without PyTorch."""

import json
import pickle
import random
import shutil
import zipfile
from pathlib import Path

import chex
import numpy as np
import pytest
from tests.data.real_data import real_folder

from memfold_jax import InputError, MemFold
from memfold_jax.bundles import export_bundle, import_bundle
from memfold_jax.bundles.archive_reading import read_archive
from memfold_jax.bundles.description import description_bytes, read_description
from memfold_jax.compressor.arrays import arrays_of
from memfold_jax.evaluation.runs import questions_for
from memfold_jax.method import Params
from memfold_jax.recipes import load_recipe
from memfold_jax.recipes.parts import build_parts
from memfold_jax.runs.folder import RunFolder, example_key
from memfold_jax.runs.weights import load_run, save_weights, starting_params
from memfold_jax.testing import tiny_adapter

FIXTURES = Path(__file__).parents[1] / "fixtures"
EXPECTED = json.loads((FIXTURES / "bundle_1.json").read_text())


@pytest.fixture
def bundle(tmp_path):
    return shutil.copytree(FIXTURES / "bundle_1", tmp_path / "bundle")


def random_run(path):
    settings = ["mesh.data=1", "writer.kind=extractive", "compressor={vectors: 3, width: 8}", "lora.rank=1"]
    parts, folder = build_parts(load_recipe("tiny", settings)), RunFolder(path)
    adapters = (tiny_adapter(parts.backbone, seed, parts.recipe.lora) for seed in range(2))
    params = Params(*adapters, starting_params(parts).compressor)
    folder.record(parts.recipe, {"backbone": parts.backbone.fingerprint})
    save_weights(folder.weights(parts.recipe.last_stage), parts, params)
    return path


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def edit(file, change):
    change(values := json.loads(file.read_text()))
    file.write_text(json.dumps(values))


def with_pickle(archive, data):
    with zipfile.ZipFile(archive) as file:
        entries = {name: file.read(name) for name in file.namelist()}
    with zipfile.ZipFile(archive, "w") as file:
        for name, content in (entries | {"archive/data.pkl": data}).items():
            file.writestr(name, content)


def test_export_then_import_changes_nothing(tmp_path, memfold):
    source, first, run, second = (tmp_path / name for name in ("own", "first", "run", "second"))
    for command in (("export", random_run(source), first), ("import", first, run), ("export", run, second)):
        assert memfold(*command[:2], "--out", command[2])[0] == 0
    (before, theirs), (after, ours) = map(load_run, (source, run))
    chex.assert_trees_all_equal(*((p.policy, p.teacher, arrays_of(p.compressor)) for p in (theirs, ours)))
    assert files(first) == files(second) and before.recipe.prompts == after.recipe.prompts


def test_a_stored_bundle_gives_the_vectors_of_its_run(bundle, tmp_path):
    import_bundle(bundle, tmp_path / "run")
    model = MemFold.load(tmp_path / "run")
    memory = model.remember(EXPECTED["history"], EXPECTED["question"])
    np.testing.assert_allclose(memory.vectors[:, :4], EXPECTED["vectors"], atol=1e-4)


@pytest.fixture
def theirs(bundle, tmp_path, monkeypatch):
    """A bundle without our recipe, in a folder that is named as a released one is."""
    monkeypatch.chdir(tmp_path)
    (bundle / "bundle.json").write_text('{"base_model": "tiny"}')
    return shutil.copytree(bundle, tmp_path / "personamem-128k" / "tiny")


def test_an_import_follows_the_authors_protocol_and_lists_it(theirs, caplog):
    Path("wording.yaml").write_text('teacher_question: "Asked:\\n{question}"')
    assumed = import_bundle(theirs, "run", prompts="wording.yaml")["assumed"]
    protocol = [
        "split.by=paper",
        "evaluation.option_orders=5",
        "reader.labels=authors-128k",
        "yarn.factor=4.5",
    ]
    assert {*protocol, "writer.max_tokens=4096"} <= set(assumed)
    assert "split.by=paper-sorted" in caplog.text
    assert RunFolder("run").read()[0].prompts.for_teacher("Why?", (), "")[1] == ("user", "Asked:\nWhy?")
    assert questions_for(RunFolder("run"), "synthetic").examples


def test_an_import_is_not_scored_on_what_it_was_trained_on(theirs):
    data = f"personamem:{real_folder('personamem')}/questions_32k.csv"
    assert "reader.labels=authors-32k" in import_bundle(theirs, "run", [f"data={data}"])["assumed"]
    run = RunFolder("run")
    usual = questions_for(run, None).examples
    by_user = questions_for(run, None, settings={"split": {"by": "user"}}).examples
    assert len(usual) == 50
    assert run.trained_on().isdisjoint(map(example_key, usual))
    assert run.trained_on().issuperset(map(example_key, by_user))


class Touch:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


@pytest.mark.parametrize("protocol", [0, 2, 5])
def test_a_pickle_that_names_another_callable_is_refused_and_not_run(bundle, tmp_path, protocol):
    with_pickle(bundle / "bridge.pt", pickle.dumps(Touch(tmp_path / "ran"), protocol))
    with pytest.raises(InputError, match="is refused and was not run"):
        import_bundle(bundle, tmp_path / "run")
    assert not (tmp_path / "ran").exists() and not (tmp_path / "run").exists()


def test_a_damaged_pickle_gives_only_clear_errors(bundle):
    chance, refused = random.Random(0), 0
    with zipfile.ZipFile(archive := bundle / "bridge.pt") as file:
        whole = file.read("archive/data.pkl")
    for _ in range(150):
        data = bytearray(whole)
        data[chance.randrange(len(data))] = chance.randrange(256)
        with_pickle(archive, bytes(data))
        try:
            read_archive(archive)
        except InputError as error:
            refused += "bridge.pt" in str(error)
    assert refused > 75


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("bundle.json", lambda v: v["memfold_jax"].update(format=2), "format is 2"),
        ("bundle.json", lambda v: v["memfold_jax"].update(backbone_fingerprint="x"), "other weights"),
        ("bundle.json", lambda v: v["memfold_jax"]["recipe"].update(fold={"use": "a:B"}), "was not imported"),
        ("reader/adapter_config.json", lambda v: v.update(use_dora=True), "use_dora is True"),
        ("reader/adapter_config.json", lambda v: v.update(r=7), "not an adapter of rank 7"),
    ],
)
def test_a_wrong_bundle_is_refused_before_anything_is_written(bundle, tmp_path, name, change, message):
    edit(bundle / name, change)
    with pytest.raises(InputError, match=message):
        import_bundle(bundle, tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_a_bundle_cannot_choose_code_or_a_server(bundle, tmp_path, caplog):
    def change(values):
        recipe = values["memfold_jax"]["recipe"]
        recipe["writer"]["plugin"] = recipe["history_filter"] = {"use": "absent_module:Part"}
        recipe["evaluation"]["judge"] = {"url": "http://127.0.0.1:9/v1", "model": "m"}
        recipe["data"] = "absent_module.Part:file"

    edit(bundle / "bundle.json", change)
    import_bundle(bundle, tmp_path / "run")
    stored = (tmp_path / "run" / "recipe.yaml").read_text()
    assert "absent_module" not in stored and "127.0.0.1" not in stored
    assert caplog.text.count("is not taken from a bundle") == 4


def test_a_pointer_a_contradiction_and_a_used_folder_are_named(bundle, tmp_path):
    for override in ("compressor.vectors=99", "compressor.kind=anchored"):
        with pytest.raises(InputError, match="Leave out its override"):
            import_bundle(bundle, tmp_path / "run", [override])
    with pytest.raises(InputError, match="not empty"):
        export_bundle(FIXTURES / "format_1" / "run", bundle)
    with pytest.raises(InputError, match=r"cannot hold a run with compressor\.standardize"):
        export_bundle(FIXTURES / "format_1" / "run", tmp_path / "new")
    (bundle / "bridge.pt").write_text("version https://git-lfs.github.com/spec/v1")
    with pytest.raises(InputError, match="Git LFS pointer"):
        import_bundle(bundle, tmp_path / "run")


def test_a_bundle_does_not_name_the_backbones_folder_and_imports_where_it_was_made(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (backbone := tmp_path / "private").mkdir()
    recipe = load_recipe("tiny", [f"backbone={backbone}"])
    (tmp_path / "bundle.json").write_bytes(description_bytes(recipe, "abc", False, False, set()))
    assert "private" not in (tmp_path / "bundle.json").read_text()
    assert str(backbone) in read_description(tmp_path).backbones
