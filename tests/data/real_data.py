"""The benchmarks themselves, for tests that skip unless MEMFOLD_DATA names their folder."""

import functools
import os
from pathlib import Path

import pytest

from memfold_jax.data import Dataset, load_dataset


def personamem_folder() -> Path:
    if not os.environ.get("MEMFOLD_DATA"):
        pytest.skip("set MEMFOLD_DATA to the folder that holds personamem/")
    return Path(os.environ["MEMFOLD_DATA"]) / "personamem"


@functools.cache
def personamem() -> Dataset:
    return load_dataset(f"personamem:{personamem_folder() / 'questions_32k.csv'}")
