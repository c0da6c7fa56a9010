import dataclasses

import pydantic
import pytest
from tests.data.real_data import personamem

from memfold_jax.data import Dataset, Example
from memfold_jax.data.splits import SplitSettings, shared_users, split_examples
from memfold_jax.errors import InputError


def dataset_of(users, split=None):
    examples = [
        Example(f"{user}-{turn}", f"u{user}", f"c{user}-{turn}", (), "q", "a", split=split)
        for turn in range(2)
        for user in range(users)
    ]
    return Dataset("jsonl", tuple(examples), {})


def users_in(splits):
    return [{example.user for example in splits[name]} for name in ("train", "validation", "test")]


@pytest.mark.parametrize(
    ("users", "shares", "expected"),
    [
        (20, {}, [14, 2, 4]),
        (3, {}, [1, 1, 1]),
        (2, {"validation": 0}, [1, 0, 1]),
        (1, {"validation": 0, "test": 1}, [0, 0, 1]),
    ],
)
def test_each_user_lands_whole_in_one_split(caplog, users, shares, expected):
    splits = split_examples(dataset_of(users), SplitSettings(**shares))
    assert list(map(len, users_in(splits))) == expected
    assert sum(map(len, splits.values())) == 2 * users
    assert not caplog.text


def test_the_seed_decides_and_the_order_of_lines_does_not():
    dataset = dataset_of(20)
    backwards = dataclasses.replace(dataset, examples=dataset.examples[::-1])
    chosen = users_in(split_examples(dataset, SplitSettings()))
    assert chosen == users_in(split_examples(backwards, SplitSettings()))
    assert chosen != users_in(split_examples(dataset, SplitSettings(seed=1)))


def test_the_sources_own_splits_win():
    dataset = dataset_of(2, split="test")
    assert split_examples(dataset, SplitSettings()) == {
        "train": (),
        "validation": (),
        "test": dataset.examples,
    }


def test_faults():
    with pytest.raises(InputError, match="Too few users to split: the data has 2"):
        split_examples(dataset_of(2), SplitSettings())
    with pytest.raises(InputError, match="no questions"):
        split_examples(dataset_of(0), SplitSettings())
    with pytest.raises(InputError, match="only for the whole of PersonaMem"):
        split_examples(dataset_of(20), SplitSettings(by="paper"))
    with pytest.raises(pydantic.ValidationError, match="more than 1"):
        SplitSettings(validation=0.5, test=0.6)


@pytest.mark.parametrize(
    ("by", "contexts"),
    [("paper", {"19032c09", "1ee4be06", "aa95cf58"}), ("paper-sorted", {"246eaab7", "5c00a991", "8c336cac"})],
)
def test_real_paper_splits(caplog, by, contexts):
    splits = split_examples(personamem(), SplitSettings(by=by))
    assert [len(splits[name]) for name in ("train", "validation", "test")] == [489, 50, 50]
    assert {example.context[:8] for example in splits["test"]} == contexts
    assert shared_users(splits)
    assert "Personas recur" in caplog.text


def test_real_default_split_repeats_no_question():
    splits = split_examples(personamem(), SplitSettings())
    assert shared_users(splits) == []
    assert not {e.question for e in splits["train"]} & {e.question for e in splits["test"]}


def test_a_user_in_validation_and_test_is_reported(caplog):
    sides = [("ada", "train"), ("bo", "validation"), ("bo", "test")]
    examples = tuple(Example(side, user, user, (), "q", "a", split=side) for user, side in sides)
    split_examples(Dataset("jsonl", examples, {}), SplitSettings())
    assert "1 validation users also have training or test examples" in caplog.text


def test_folds_test_each_user_once():
    examples = tuple(Example(f"q{n}", f"u{n % 11}", f"c{n}", (), "q", "a") for n in range(33))
    dataset, tested = Dataset("jsonl", examples, {}), []
    for fold in range(4):
        splits = split_examples(dataset, SplitSettings(folds=4, fold=fold))
        users = [{example.user for example in split} for split in splits.values()]
        assert all(users) and sum(map(len, users)) == 11
        tested += splits["test"]
    assert sorted(example.id for example in tested) == sorted(example.id for example in examples)
    with pytest.raises(InputError, match="too few for 12 folds"):
        split_examples(dataset, SplitSettings(folds=12))
    with pytest.raises(ValueError, match="counts from 0"):
        SplitSettings(folds=4, fold=4)
