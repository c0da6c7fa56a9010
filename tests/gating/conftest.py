import functools

import httpx
import pytest


@pytest.fixture(autouse=True)
def no_certificates(monkeypatch):
    """Loading them takes most of a request's time, and the loopback servers use none."""
    monkeypatch.setattr(httpx, "Client", functools.partial(httpx.Client, verify=False, trust_env=False))
