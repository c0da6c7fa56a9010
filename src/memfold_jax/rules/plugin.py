"""Defines the plug-in through which a recipe writes under rules, and trains them with its weights."""

import json
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, PrivateAttr

from memfold_jax.data.files import parse_json
from memfold_jax.errors import InputError
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Request
from memfold_jax.method import Params
from memfold_jax.plugins import WriterPlugin
from memfold_jax.recipes.parts import Parts
from memfold_jax.rules.book import FILE, Book
from memfold_jax.rules.evolution import DAMAGE_REMEDY, Evolution
from memfold_jax.rules.settings import RuleSettings
from memfold_jax.rules.stages import imitation_stage, policy_stage
from memfold_jax.rules.study import with_parts
from memfold_jax.runtime.cache import Cache
from memfold_jax.settings import parsed_record
from memfold_jax.training.stage import Stage
from memfold_jax.training.stage_data import StageData


class _Saved(BaseModel):
    file: str | None
    evolution: str


class RuleWriter(WriterPlugin, RuleSettings):
    """Writes under the checkpoint's rules. Another `file`, in evaluation or with `init`, replaces them.

    Its options are the fields of `RuleSettings`. On several hosts, each computes the same rules.
    """

    _evolution: Evolution = PrivateAttr()
    _has_book: bool = False

    def attach(self, system: Parts) -> None:
        stages = system.recipe.stages
        if self.writer != "llm" and (stages.writer or stages.writer_policy):
            raise InputError(
                f"The {self.writer} writer has no weights to train. Set writer.plugin.options.writer=llm, or "
                "evolve its rules with `memfold rules evolve`."
            )
        self._evolution = with_parts(self.model_copy(update={"file": None}), system)
        self._has_book = self.file is None

    def bound(self, params: Params, cache: Cache) -> "RuleWriter":
        self._evolution.bind(params, cache)
        return self

    def write(self, requests: Sequence[Request]) -> list[TextMemory]:
        return self._ready().write(requests)

    def stage(self, name: str, data: StageData, settings: Any) -> Stage:
        self.bound(data.params, data.parts.cache)
        return (imitation_stage if name == "writer" else policy_stage)(self._ready(), data, settings)

    def state(self) -> str:
        return json.dumps({"file": self.file, "evolution": self._ready().state()})

    def restore(self, state: str) -> None:
        place = "The saved state of the rules"
        saved = parsed_record(_Saved, parse_json(state, place), place, "the whole", DAMAGE_REMEDY)
        if self.file in (None, saved.file):
            self._evolution.restore(saved.evolution)
            self._has_book = True

    def files(self) -> dict[str, str]:
        return {FILE: self._ready().book.to_json()}

    def _ready(self) -> Evolution:
        """Returns the evolution. `file` is read only if no checkpoint has its rules."""
        if not self._has_book:
            self._evolution.use(Book.load(str(self.file)))
            self._has_book = True
        return self._evolution
