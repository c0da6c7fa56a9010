"""The benchmarks themselves, for tests that skip unless MEMFOLD_DATA names their folder."""

import functools
import os
from pathlib import Path

import pytest

from memfold_jax.data import Dataset, load_dataset


def real_folder(name: str) -> Path:
    if not os.environ.get("MEMFOLD_DATA") or not (Path(os.environ["MEMFOLD_DATA"]) / name).is_dir():
        pytest.skip(f"set MEMFOLD_DATA to the folder that holds {name}/")
    return Path(os.environ["MEMFOLD_DATA"]) / name


def personamem_folder() -> Path:
    return real_folder("personamem")


@functools.cache
def real(name: str) -> Dataset:
    """A format with any options, such as `longmemeval,size=s`, from the folder of its name."""
    return load_dataset(f"{name}:{real_folder(name.partition(',')[0])}")


@functools.cache
def personamem() -> Dataset:
    return load_dataset(f"personamem:{personamem_folder() / 'questions_32k.csv'}")
