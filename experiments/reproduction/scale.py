"""A scale: the recipe of each method, for a pod, for two cores, or for tests."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel

from memfold_jax.data.yaml_files import read_settings
from memfold_jax.recipes import load_recipe
from memfold_jax.recipes.schema import Recipe

MEMFOLD = "memfold"


class Scale(BaseModel, extra="forbid"):
    """A method lists overrides, and the names of `groups` of them."""

    base: str
    overrides: list[str]
    groups: dict[str, list[str]]
    methods: dict[str, list[str]]
    vectors: list[int]
    seeds: list[int]
    probe_users: int
    last: Sequence[str] = ()  # The user's overrides, which outrank a method's.

    def recipe(self, method: str, runs: Path, *more: str) -> Recipe:
        own = [override for each in self.methods[method] for override in self.groups.get(each, [each])]
        if method == "grpo-opd":
            own.append(f"stages.on_policy.teacher_run={runs / MEMFOLD}")
        name = self.base if method == MEMFOLD else f"{self.base}+{method}"
        return load_recipe(name, [*self.overrides, *own, *self.last, *more])


def load_scale(name: str, overrides: Sequence[str] = ()) -> Scale:
    file = Path(name) if Path(name).is_file() else Path(__file__).parent / "scales" / f"{name}.yaml"
    return Scale(**read_settings(file), last=overrides)
