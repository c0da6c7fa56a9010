import jax.numpy as jnp
import pytest

from memfold_jax import InputError
from memfold_jax.recipes import load_recipe
from memfold_jax.runs.changes import checked_change
from memfold_jax.runs.checkpoints import load_checkpoint, save_checkpoint
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runtime import paths

NAMES = [
    "lr[0-9]",
    "[!a]",
    "a*",
    "**",
    "why?",
    "50% #1 a|b {c}",
    "résumé 実験",
    "a:b",
    "old~",
    "x/../y",
]


@pytest.mark.parametrize("name", NAMES)
def test_a_checkpoint_loads_from_a_folder_of_any_name(tmp_path, name):
    for folder, value in (("a", 1), (name, 2)):  # The first is what a pattern would match.
        path = RunFolder(tmp_path / folder).weights("reader")
        path.parent.mkdir(parents=True)
        save_checkpoint(path, {"w": jnp.full(2, value)})
    assert load_checkpoint(path, {"w": jnp.full(2, 0)})[0]["w"].tolist() == [2, 2]


@pytest.mark.parametrize("name", ["runs\\a", "caf\udce9"])
def test_a_name_that_orbax_would_change_is_refused_before_training(tmp_path, name):
    with pytest.raises(InputError, match="checkpoints cannot be kept"):
        checked_change(RunFolder(tmp_path / name), load_recipe("tiny"))


def test_a_name_in_an_object_store_is_not_a_pattern(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "_STORES", (str(tmp_path),))
    folder = RunFolder(tmp_path / "sweep[2]")
    save_checkpoint(folder.step("reader", 7), {"w": jnp.zeros(2)})
    assert folder.saved_steps("reader") == [7]
