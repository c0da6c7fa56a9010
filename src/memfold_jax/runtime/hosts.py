"""Keeping several hosts in step. Each runs the same code; the first, the lead, writes the run's files."""

import json
from collections.abc import Callable
from typing import TypeVar

import jax
import numpy as np
from jax.experimental import multihost_utils
from jaxtyping import Bool

from memfold_jax.errors import InputError

Value = TypeVar("Value")


def is_lead() -> bool:
    return jax.process_index() == 0


def from_lead(make: Callable[[], Value]) -> Value:
    """Runs on the lead alone. Every host gets its result, which must be JSON, or its `InputError`."""
    if jax.process_count() == 1:
        return make()
    message = b""
    if is_lead():
        try:
            message = json.dumps({"value": make()}).encode()
        except InputError as error:
            message = json.dumps({"error": str(error)}).encode()
    with jax.set_mesh(None):
        size = int(multihost_utils.broadcast_one_to_all(np.int32(len(message))))
        # Each size is compiled anew, so there are few of them.
        padded = np.frombuffer(message.ljust(max(1024, 1 << size.bit_length())), np.uint8)
        received = json.loads(multihost_utils.broadcast_one_to_all(padded).astype(np.uint8).tobytes())
    if "error" in received:
        raise InputError(received["error"])
    return received["value"]


def on_every_host(flags: Bool[np.ndarray, " N"]) -> Bool[np.ndarray, " N"]:
    """Returns which of the flags are set on all hosts."""
    if jax.process_count() == 1 or not len(flags):
        return flags
    padded = np.pad(flags, (0, (1 << len(flags).bit_length()) - len(flags)))
    with jax.set_mesh(None):
        return multihost_utils.process_allgather(padded).all(axis=0)[: len(flags)]
