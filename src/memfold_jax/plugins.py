"""Parts that a recipe names and the core does not import: history filters and rewards."""

import dataclasses
import importlib
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple, TypeVar

import numpy as np
from jaxtyping import Float
from pydantic import Field, ValidationError

from memfold_jax._errors import InputError
from memfold_jax._settings import Settings
from memfold_jax.data._records import Dataset, Example, History
from memfold_jax.memory._schema import TextMemory

Part = TypeVar("Part", bound=Settings)


class HistoryFilter(Settings):
    """Decides what is kept of a history. Its fields are the plug-in's options."""

    def __call__(self, user: str, history: History) -> History:
        raise NotImplementedError


class Group(NamedTuple):
    """The replies sampled for one question, and the memory that they were read from."""

    example: Example
    memory: TextMemory
    replies: Sequence[str]
    labelled: bool = False  # Whether a reply is the label of an option.
    without_memory: str | None = None  # The greedy reply from zero vectors, for a reward that asks for it.


class Reward(Settings):
    """Scores sampled replies. Its fields are the plug-in's options."""

    needs_reply_without_memory: ClassVar[bool] = False

    def check(self) -> None:
        """Called before any long work, to raise an `InputError` for whatever would fail later."""

    def __call__(self, groups: Sequence[Group]) -> Float[np.ndarray, "B G"]:
        raise NotImplementedError

    def checked(self, groups: Sequence[Group]) -> Float[np.ndarray, "B G"]:
        scores, shape = np.asarray(self(groups), np.float32), (len(groups), len(groups[0].replies))
        if scores.shape != shape or not np.isfinite(scores).all():
            raise InputError(
                f"The reward {type(self).__name__} must give a finite number for each of {list(shape)} "
                f"replies, but gave {str(scores.tolist())[:80]}."
            )
        return scores


class Plugin(Settings):
    """`use` is `module:Class`. Only a subclass of the expected part is ever called."""

    use: str = Field(pattern=r"^\w+(\.\w+)*:\w+$")
    options: dict[str, Any] = Field(default_factory=dict)

    def __hash__(self) -> int:
        return hash(self.use)

    def build(self, kind: type[Part]) -> Part:
        module, _, name = self.use.partition(":")
        try:
            found = getattr(importlib.import_module(module), name)
        except (ImportError, AttributeError) as error:
            raise InputError(f"{self.use}: {error}. Install it, or correct its name.") from None
        if not (isinstance(found, type) and issubclass(found, kind)):
            raise InputError(f"{self.use} is not a subclass of {kind.__name__}. Name one that is.")
        try:
            return found.model_validate(self.options)
        except ValidationError as error:
            faults = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
            raise InputError(f"The options of {self.use} are wrong. {'; '.join(faults)}.") from None


class WeightedPlugin(Plugin):
    weight: float = 1.0


def filtered(dataset: Dataset, plugin: Plugin | None) -> Dataset:
    """Each example with what the filter keeps of its own cut of the history."""
    if plugin is None:
        return dataset
    keep, kept = plugin.build(HistoryFilter), dict[tuple[str, str, int], History]()
    examples = []
    for example in dataset.examples:
        cut = (example.user, example.context, len(example.history))
        if cut not in kept:
            kept[cut] = keep(example.user, example.history)
        examples.append(dataclasses.replace(example, history=kept[cut]))
    return dataclasses.replace(dataset, examples=tuple(examples))
