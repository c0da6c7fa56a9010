"""The run inside the package. The manual's tests have it answer, since that needs its backbone."""

import pytest

from memfold_jax import InputError
from memfold_jax.recipes import load_recipe
from memfold_jax.runs.checkpoints import load_checkpoint
from memfold_jax.runs.published import open_run
from memfold_jax.runs.saved_models import saved_model
from memfold_jax.runs.sharing import shareable
from memfold_jax.runtime.sharding import make_mesh


def test_it_is_whole_and_small():
    folder = open_run("builtin:chat")
    _, notes = load_checkpoint(saved_model(folder).path, {}, make_mesh())
    assert "checksum" in notes
    assert sum(file.stat().st_size for file in folder.path.rglob("*") if file.is_file()) <= 12e6


def test_it_was_trained_by_the_recipe_chat_with_more_data_mixed_in():
    stored, _ = open_run("builtin:chat").read()
    recipe = load_recipe("chat")
    assert stored.mix[: len(recipe.mix)] == recipe.mix
    assert shareable(stored) | {"mix": None} == shareable(recipe) | {"mix": None}


def test_its_checkpoints_are_listed(memfold):
    code, output, _ = memfold("checkpoints", "builtin:chat")
    assert code == 0
    assert "on_policy" in output


def test_a_recipe_that_starts_from_it_can_be_shared():
    assert shareable(load_recipe("chat-on-policy"))["init"] == "builtin:chat"


@pytest.mark.parametrize("name", ["builtin:", "builtin:chats", "builtin:../built_in/chat"])
def test_another_name_is_refused_with_the_ones_that_exist(name):
    with pytest.raises(InputError, match="It has builtin:chat"):
        open_run(name)


def test_nothing_is_written_into_it(memfold):
    code, _, errors = memfold("train", "tiny", "--out", "builtin:chat")
    assert code == 2
    assert "a model in the package" in errors
