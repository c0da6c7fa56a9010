import functools

import httpx
import numpy as np
import pytest


@pytest.fixture(autouse=True)
def no_certificates(monkeypatch):
    """Loading them takes most of a request's time, and the loopback servers use none."""
    monkeypatch.setattr(httpx, "Client", functools.partial(httpx.Client, verify=False, trust_env=False))


@pytest.fixture
def blind(monkeypatch):
    """Every text gets one vector, as a script does that the embedder has never seen."""
    monkeypatch.setattr("memfold_jax.gating.vectors._hashed", lambda _: np.eye(512, dtype=np.float32)[0])
