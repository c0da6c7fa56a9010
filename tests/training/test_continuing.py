"""A run's checkpoints: loading and scoring each, starting from one, and training on."""

import json
import shutil
from pathlib import Path

import chex
import numpy as np
import orbax.checkpoint as ocp
import pytest

from memfold_jax import InputError, MemFold
from memfold_jax.evaluation import evaluate, evaluate_checkpoints
from memfold_jax.method import load_params
from memfold_jax.recipes import load_recipe
from memfold_jax.runs.checkpoints import save_checkpoint
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runs.saved_models import saved_models
from memfold_jax.runtime import paths
from memfold_jax.training import run as training_run
from memfold_jax.training import sweep, train

SMALL = [
    *("mesh.data=1", "writer.kind=extractive", "evaluation={controls: [shuffled], limit: 4, browse: 0}"),
    *(f"stages.{name}=null" for name in ("writer", "reconstruction", "warmup", "reasoning")),
    *("synthetic.train_users=4", "checkpoint_every=2"),
    "stages.reader={updates: 3, batch_size: 4}",
    "stages.on_policy={updates: 4, samples: 2}",
]
NAMES = ["reader/2", "reader/3", "reader", "on_policy/2", "on_policy/4", "on_policy"]


def recipe(*overrides):
    return load_recipe("tiny", [*SMALL, *overrides])


def names(run):
    return [model.name for model in saved_models(RunFolder(run))]


def same(first, second):
    try:
        chex.assert_trees_all_equal(first, second)
    except AssertionError:
        return False
    return True


def updates_made(*arguments, **options):
    lines = []
    train(*arguments, callback=lines.append, **options)
    return [f"{line['stage']}/{line['step']}" for line in lines]


@pytest.fixture(scope="module")
def long(tmp_path_factory):
    """The run, and what another reader of its folder saw in the middle of its last stage."""
    path, seen = tmp_path_factory.mktemp("long"), {}

    def look(line):
        if (line["stage"], line["step"]) == ("on_policy", 1):
            seen.update(names=names(path), step=load_params(path, "reader/2"))
            with pytest.raises(InputError) as refusal:
                MemFold.load(path)
            seen["refusal"] = str(refusal.value)

    train(recipe("keep_checkpoints=all"), path, callback=look)
    return path, seen


@pytest.fixture(scope="module")
def short(tmp_path_factory):
    train(recipe("stages.on_policy=null"), path := tmp_path_factory.mktemp("short"))
    return path


@pytest.fixture
def copy(short, tmp_path):
    return shutil.copytree(short, tmp_path / "run")


def test_the_command_lists_what_each_run_kept(long, short, memfold):
    listed = json.loads(memfold("checkpoints", long[0], "--json")[1])["checkpoints"]
    assert [(one["name"], one["updates"]) for one in listed] == [*zip(NAMES, [2, 3, 3, 5, 7, 7], strict=True)]
    assert names(short) == ["reader/3", "reader"]
    assert "reader/3" in memfold("checkpoints", short)[1]


def test_checkpoints_load_while_the_run_is_training(long):
    path, seen = long
    assert seen["names"] == NAMES[:3]
    assert same(seen["step"], load_params(path, "reader/2"))
    assert "not finished the stage on_policy" in seen["refusal"]
    assert "reader/2, reader/3" in seen["refusal"]


def test_a_step_is_the_whole_model(long):
    loaded = {name: load_params(long[0], name) for name in NAMES}
    assert same(loaded["reader/3"], loaded["reader"])
    assert same(loaded["on_policy/4"], loaded["on_policy"])
    middle = loaded["on_policy/2"]
    assert same(middle.teacher, loaded["reader"].policy)
    assert same(middle.compressor, loaded["reader"].compressor)
    assert not same(middle.policy, loaded["reader"].policy)
    assert not same(middle, loaded["on_policy"])
    plain = ocp.StandardCheckpointer().restore(long[0] / "checkpoints/on_policy/step_2/state")
    chex.assert_trees_all_equal(plain["adapters"]["policy"], middle.policy.factors)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("reader/1", "no checkpoint reader/1. It has the checkpoints reader/2, reader/3, reader\\."),
        ("reader/../on_policy", "no checkpoint"),
        ("writer", "no stage 'writer'"),
        (2, "STAGE or STAGE/STEP"),
    ],
)
def test_a_checkpoint_that_is_not_there_is_named(long, name, message):
    with pytest.raises(InputError, match=message):
        MemFold.load(long[0], checkpoint=name)


def test_a_step_without_the_model_says_so(copy):
    save_checkpoint(RunFolder(copy).step("reader", 1), {"trainable": np.zeros(1)}, step=1)
    with pytest.raises(InputError, match="only what training resumes from"):
        load_params(copy, "reader/1")


def test_a_stage_scores_exactly_as_a_run_that_ends_there(long, short, tmp_path):
    found = evaluate(long[0], checkpoint="reader", limit=4, out=tmp_path / "a")
    ended = evaluate(short, limit=4, out=tmp_path / "b")
    assert found.pop("checkpoint")["name"] == "reader"
    assert found | {"seconds": 0, "cost": 0} == ended | {"seconds": 0, "cost": 0}
    assert len({(run / "predictions.jsonl").read_text() for run in (short, *tmp_path.iterdir())}) == 1


def test_a_run_that_gains_a_stage_and_then_updates_ends_on_the_same_bits(long, copy):
    assert updates_made(recipe("stages.on_policy.updates=1"), copy) == ["on_policy/1"]
    assert not same(load_params(copy), load_params(long[0]))
    assert updates_made(recipe(), copy) == [f"on_policy/{step}" for step in (2, 3, 4)]
    assert same(load_params(copy), load_params(long[0]))
    losses = [[line["loss"] for line in RunFolder(run).metrics()] for run in (copy, long[0])]
    assert losses[0] == losses[1]
    assert names(copy) == ["reader/3", "reader", "on_policy/finished_1", "on_policy/4", "on_policy"]
    assert (copy / "predictions.jsonl").read_text() == (long[0] / "predictions.jsonl").read_text()


LONGER = ("stages.on_policy=null", "stages.reader.updates=4")


def killed_at_the_start(monkeypatch, longer, run):
    def kill(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(training_run, "build_stage", kill)
        train(longer, run)


@pytest.mark.parametrize("overrides", [LONGER, (), ("stages.reader.updates=4",)])
def test_a_run_that_is_killed_while_it_trains_on_loads_as_it_had_finished(
    short, copy, overrides, monkeypatch
):
    killed_at_the_start(monkeypatch, recipe(*overrides), copy)
    assert same(load_params(copy), load_params(short))


def test_training_on_keeps_the_finished_model_with_its_results(short, copy):
    train(recipe(*LONGER), copy)
    assert same(load_params(copy, "reader/finished_3"), load_params(short))
    assert not same(load_params(copy), load_params(short))
    assert (copy / "earlier/reader-3/results.json").read_text() == (short / "results.json").read_text()


def test_an_extension_can_be_taken_back_and_made_again(copy, monkeypatch):
    killed_at_the_start(monkeypatch, recipe(*LONGER), copy)
    train(recipe("stages.on_policy=null"), copy)
    killed_at_the_start(monkeypatch, recipe(*LONGER), copy)
    assert names(copy) == ["reader/3", "reader/finished_3"]


def test_an_object_store_keeps_the_finished_model_too(short, copy, monkeypatch):
    monkeypatch.setattr(paths, "_STORES", (str(copy),))
    RunFolder(copy).retire_weights("reader", 3)
    assert names(copy) == ["reader/3", "reader/finished_3"]
    assert same(load_params(copy), load_params(short))


def test_a_sweep_does_not_return_the_results_of_a_shorter_run(copy):
    sweep({"run": recipe("stages.on_policy=null", "stages.reader.updates=4")}, copy.parent)
    assert names(copy) == ["reader/finished_3", "reader/4", "reader"]


def test_leaving_out_keep_checkpoints_deletes_nothing(long, tmp_path):
    train(recipe("stages.on_policy.updates=5"), run := shutil.copytree(long[0], tmp_path / "run"))
    assert names(run) == [*NAMES[:-1], "on_policy/finished_4", "on_policy/5", "on_policy"]


def test_a_change_that_needs_a_new_run_gives_flags_that_work(long, tmp_path, memfold, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(long[0], "run")
    command = ["train", "tiny", *SMALL, "stages.on_policy.seed=1"]
    code, _, errors = memfold(*command, "--out", "run")
    assert code == 2
    assert "stages.on_policy.seed was None" in errors
    assert names("run") == NAMES
    code, _, errors = memfold(*command, *errors.split("`")[1].split())
    assert code == 0
    assert "Taking the stages reader from run" in errors
    assert "Stage 1 of" not in errors
    assert same(load_params("run-2", "reader"), load_params("run", "reader"))


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        (["stages.reader.updates=2"], "has made 3 updates already"),
        (["stages.reader.epochs=9"], "Give its new length as updates"),
        (["stages.reader={updates: 9, learning_rate: 0.5}"], "learning_rate was 0.01"),
        (["stages.teacher={}"], "stages.teacher was None"),
        (["stages.reader.updates=9", "data='synthetic,seed=1'"], "data was synthetic"),
    ],
)
def test_a_refused_change_leaves_the_run_as_it_was(copy, overrides, message):
    with pytest.raises(InputError, match=message):
        train(recipe("stages.on_policy=null", *overrides), copy)
    assert names(copy) == ["reader/3", "reader"]
    assert (copy / "results.json").is_file()


def test_a_stage_that_kept_no_step_is_continued_by_init(copy):
    shutil.rmtree(copy / "checkpoints/reader/step_3")
    with pytest.raises(InputError, match=f"kept no state of its optimiser.*init={copy}"):
        train(recipe("stages.on_policy=null", "stages.reader.updates=9"), copy)


def test_the_weights_stay_if_the_step_to_go_on_from_is_damaged(copy):
    shutil.rmtree(copy / "checkpoints/reader/step_3/state")
    with pytest.raises(InputError, match="step_3: cannot load"):
        train(recipe("stages.on_policy=null", "stages.reader.updates=9"), copy)
    assert "reader" in names(copy)
    assert (copy / "results.json").is_file()


def test_a_stage_whose_schedule_changed_on_the_way_is_not_shared(tmp_path, caplog):
    linear = ["stages.on_policy=null", "stages.reader.schedule=linear"]
    train(recipe(*linear, "stages.reader.updates=2"), tmp_path / "a")
    assert updates_made(recipe(*linear), tmp_path / "a") == ["reader/3"]
    assert "new schedule" in caplog.text
    train(recipe(*linear), tmp_path / "a")
    assert len(updates_made(recipe(*linear), tmp_path / "b", share_with=[tmp_path / "a"])) == 3
    assert not same(load_params(tmp_path / "a"), load_params(tmp_path / "b"))


def test_a_run_starts_from_any_checkpoint_and_notices_if_that_changes(long, copy, tmp_path, memfold):
    none = ["stages.reader=null", "stages.on_policy=null"]
    flags = [f"init={long[0]}", "--checkpoint", "reader/2", "--out", tmp_path / "a"]
    assert memfold("train", "tiny", *SMALL, *none, *flags)[0] == 0
    assert same(load_params(tmp_path / "a"), load_params(long[0], "reader/2"))
    train(child := recipe(*none, f"init={copy}"), tmp_path / "b")
    train(recipe("stages.on_policy=null", "stages.reader.updates=4"), copy)
    for again in (lambda: train(child, tmp_path / "b"), lambda: sweep({"b": child}, tmp_path)):
        with pytest.raises(InputError, match=f"the weights of {copy} changed"):
            again()


def test_scoring_every_checkpoint_draws_a_curve_and_later_scores_only_new_ones(copy, tmp_path, memfold):
    out, longer = tmp_path / "curve", recipe("stages.on_policy=null", "stages.reader.updates=4")
    code, text, _ = memfold("eval", copy, "--checkpoint", "all", "--out", out)
    assert code == 0
    assert "reader/3" in text
    assert "The checkpoints of" in (out / "report.html").read_text()
    assert memfold("eval", copy, "--checkpoint", "all", "--out", out, "--limit", 2)[0] == 2
    first = evaluate_checkpoints(copy, out=(out := tmp_path / "again"))
    train(longer, copy)
    second = evaluate_checkpoints(copy, out=out)
    assert second["reader/3"] == first["reader/3"]  # Even its seconds, though it is deleted by now.
    assert [found["checkpoint"]["updates"] for found in second.values()] == [3, 3, 4, 4]


def test_ask_takes_a_checkpoint(long, memfold, tmp_path):
    (history := tmp_path / "chat.txt").write_text("User: I like tea.\nAssistant: Noted.\n")
    model = MemFold.load(long[0], checkpoint="reader/2")
    expected = model.answer("What do I like?", model.remember(history, "What do I like?"))
    arguments = ["ask", long[0], "What do I like?", "--history", history, "--json", "--checkpoint"]
    assert json.loads(memfold(*arguments, "reader/2")[1])["answer"] == expected
    assert memfold(*arguments, "reader/1")[0] == 2


def test_the_sweep_command_trains_a_shared_stage_once(tmp_path, memfold):
    code, text, errors = memfold(
        "sweep", "tiny", *SMALL, "--vary", "stages.on_policy.seed=[1,2]", "--out", tmp_path, "--json"
    )
    assert code == 0
    assert list(json.loads(text)) == ["on_policy.seed=1", "on_policy.seed=2"]
    assert errors.count("Stage 1 of 2") == 1
    assert Path(tmp_path, "on_policy.seed=2/results.json").is_file()
    assert "lists no values" in memfold("sweep", "tiny", "--vary", "seed=1,2", "--out", tmp_path)[2]


def test_a_callback_that_raises_does_not_stop_training(copy, caplog):
    train(recipe("stages.on_policy=null", "stages.reader.updates=5"), copy, callback=lambda line: 1 / 0)
    assert caplog.text.count("The callback failed (ZeroDivisionError") == 1
    assert "reader/5" in names(copy)
