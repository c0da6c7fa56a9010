import warnings

import pytest

from memfold_jax import InputError
from memfold_jax.backbone import load_tokenizer


@pytest.fixture(scope="session")
def smollm2():
    """The name of a real SmolLM2. A mirror of the hub may hold only one of the two that the recipes use."""
    small, large = (f"HuggingFaceTB/SmolLM2-{size}-Instruct" for size in ("135M", "360M"))
    try:
        load_tokenizer(small)
    except InputError as error:
        warnings.warn(f"Testing {large}, because of this: {error}", stacklevel=1)
        return large
    return small
