"""Divides a data set into training, validation and test examples."""

import logging
import random
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, Self, get_args

from pydantic import Field, NonNegativeInt, model_validator

from memfold_jax.data.records import Dataset, Example, SplitName
from memfold_jax.errors import InputError
from memfold_jax.settings import Settings

# The paper's held-out questions, by the number in PersonaMem-32k and in PersonaMem-128k.
_PAPER_SIZES: dict[int, dict[SplitName, int]] = {
    589: {"test": 50, "validation": 50},
    2727: {"test": 233, "validation": 273},
}

_log = logging.getLogger(__name__)


class SplitSettings(Settings):
    """Sets how the data is split. Splits that the data assigns win over all but named users.

    Attributes:
      by: What is kept whole. `user` keeps users. `paper` and `paper-sorted` keep PersonaMem's contexts,
        listed as they first appear or by id, and have the paper's fixed sizes.
      validation: The share of the users that is held out for validation. A share above zero gets at least one
        user.
      test: The share of the users that is held out for the test. It is ignored with `folds`.
      seed: The seed that shuffles the users or contexts, and draws the examples of `mix`.
      folds: The number of folds for cross-fitting, which together test each user once.
      fold: The fold whose users are tested, counted from 0.
      test_users: The test users by name, in place of the shares. All users who are not named are trained on.
      validation_users: The validation users by name, in place of the shares.
    """

    by: Literal["user", "paper", "paper-sorted"] = "user"
    validation: float = Field(default=0.1, ge=0, le=1)
    test: float = Field(default=0.2, ge=0, le=1)
    seed: int = 42
    folds: int | None = Field(default=None, ge=2)
    fold: NonNegativeInt = 0
    test_users: tuple[str, ...] = ()
    validation_users: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _shares_fit(self) -> Self:
        if self.validation + self.test > 1:
            raise ValueError(f"validation ({self.validation}) and test ({self.test}) add up to more than 1")
        if self.fold >= (self.folds or 1) or (self.folds and self.by != "user"):
            raise ValueError(f"fold ({self.fold}) counts from 0 and needs more folds, of a split by user")
        if (self.test_users or self.validation_users) and (self.folds or self.by != "user"):
            raise ValueError("named users need a split by user, without folds")
        if both := set(self.test_users) & set(self.validation_users):
            raise ValueError(f"{min(both)} is named for both test and validation")
        return self

    def for_other_data(self, dataset: Dataset) -> Self:
        """Drops the named users if the data has none of them, since they were named for a run's own."""
        named = {*self.test_users, *self.validation_users}
        if not named or any(example.user in named for example in dataset.examples):
            return self
        _log.warning("This data has none of the users that the run held out, so it is split by shares.")
        return self.model_copy(update={"test_users": (), "validation_users": ()})


def split_examples(dataset: Dataset, settings: SplitSettings) -> dict[SplitName, tuple[Example, ...]]:
    """Returns all three splits in the source's order. Splits that the source assigns win over the shares."""
    if not dataset.examples:
        raise InputError("The data has no questions to split. Use jsonl:PATH, a benchmark or synthetic.")
    if settings.test_users or settings.validation_users:
        named = _named_users(dataset, settings)
        splits = _gather(dataset, lambda example: named.get(example.user, "train"))
    elif any(example.split for example in dataset.examples):
        if settings.folds:
            raise InputError("The data assigns its own splits, so it has no folds. Leave out split.folds.")
        splits = _gather(dataset, lambda example: example.split or "train")
    elif settings.by == "user":
        users = _held_out_users(dataset, settings)
        splits = _gather(dataset, lambda example: users.get(example.user, "train"))
    else:
        contexts = _held_out_contexts(dataset, settings)
        splits = _gather(dataset, lambda example: contexts.get(example.context, "train"))
    if recurring := shared_users(splits):
        _log.warning(
            "Personas recur in this split: %d of the %d test users also have training examples, so the test "
            "score is not one on unseen users. Splitting by user avoids this.",
            len(recurring),
            len({example.user for example in splits["test"]}),
        )
    others = {example.user for example in (*splits["train"], *splits["test"])}
    if validating := others & {example.user for example in splits["validation"]}:
        _log.warning("%d validation users also have training or test examples.", len(validating))
    return splits


def shared_users(splits: Mapping[SplitName, Sequence[Example]]) -> list[str]:
    """Returns the users who have both training and test examples."""
    trained_on = {example.user for example in splits["train"]}
    return sorted(trained_on & {example.user for example in splits["test"]})


def _gather(
    dataset: Dataset, split_of: Callable[[Example], SplitName]
) -> dict[SplitName, tuple[Example, ...]]:
    return {
        name: tuple(example for example in dataset.examples if split_of(example) == name)
        for name in get_args(SplitName)
    }


def _named_users(dataset: Dataset, settings: SplitSettings) -> dict[str, SplitName]:
    named: dict[str, SplitName] = dict.fromkeys(settings.test_users, "test")
    named |= dict.fromkeys(settings.validation_users, "validation")
    if unknown := named.keys() - {example.user for example in dataset.examples}:
        raise InputError(
            f"The split names the user {min(unknown)!r}, whom the data lacks; its first is "
            f"{dataset.examples[0].user!r}. Correct the name, or set split.{named[min(unknown)]}_users=[]."
        )
    return named


def _held_out_users(dataset: Dataset, settings: SplitSettings) -> dict[str, SplitName]:
    users = sorted({example.user for example in dataset.examples})
    random.Random(settings.seed).shuffle(users)
    shares: dict[SplitName, float] = {"test": settings.test, "validation": settings.validation}
    if settings.folds:
        if settings.folds > len(users):
            raise InputError(
                f"The data has {len(users)} users, too few for {settings.folds} folds. Use fewer."
            )
        start, end = (len(users) * fold // settings.folds for fold in (settings.fold, settings.fold + 1))
        users, shares["test"] = users[start:] + users[:start], (end - start) / len(users)
    seats: list[SplitName] = []
    for name, share in shares.items():
        seats += [name] * max(round(share * len(users)), share > 0)
    if len(seats) + (bool(settings.folds) or settings.test + settings.validation < 1) > len(users):
        raise InputError(
            f"Too few users to split: the data has {len(users)}, of whom {seats.count('test')} would go to "
            f"test and {seats.count('validation')} to validation, leaving none to train on. Add users, lower "
            "the test or validation share, or give each example a 'split'."
        )
    return dict(zip(users, seats, strict=False))


def _held_out_contexts(dataset: Dataset, settings: SplitSettings) -> dict[str, SplitName]:
    sizes = _PAPER_SIZES.get(len(dataset.examples))
    if sizes is None:
        raise InputError(
            f"The split {settings.by!r} exists only for the whole of PersonaMem-32k (589 questions) or 128k "
            f"(2,727), and this data has {len(dataset.examples):,}. Split by 'user'."
        )
    questions = Counter(example.context for example in dataset.examples)
    contexts = sorted(questions) if settings.by == "paper-sorted" else list(questions)
    random.Random(settings.seed).shuffle(contexts)
    held_out: dict[str, SplitName] = {}
    for name, size in sizes.items():
        free = {context: questions[context] for context in contexts if context not in held_out}
        held_out |= dict.fromkeys(_first_subset_of_size(free, size), name)
    return held_out


def _first_subset_of_size(questions: dict[str, int], size: int) -> tuple[str, ...]:
    subsets: dict[int, tuple[str, ...]] = {0: ()}
    for context, count in questions.items():
        for total, subset in list(subsets.items()):
            subsets.setdefault(total + count, (*subset, context))
        if size in subsets:
            return subsets[size]
    raise InputError(f"No set of whole contexts has the paper's {size} questions. Split by 'user'.")
