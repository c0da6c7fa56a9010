"""Models from a hub that cannot be reached. The hub and its proxy are on loopback."""

import os
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import huggingface_hub
import pytest

from memfold_jax import InputError
from memfold_jax.runtime.hub import model_folder

OLDER = "a" * 40
NEWER = "b" * 40


class Unhelpful(BaseHTTPRequestHandler):
    def do_CONNECT(self):
        self.send_error(403)

    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(b'{"notice": "Sign in to use this network."}')

    def log_message(self, *args):
        pass


@pytest.fixture
def cache(monkeypatch, tmp_path):
    """Gives the hub's client an empty cache, no proxy and no token."""
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
    huggingface_hub.close_session()
    return tmp_path


@pytest.fixture
def offline(cache, monkeypatch):
    """Points the client at a port that refuses, with two revisions of a model in its cache."""
    model = cache / "models--someone--model"
    for revision in (OLDER, NEWER):
        (model / "snapshots" / revision).mkdir(parents=True)
        (model / "snapshots" / revision / "config.json").write_text("{}")
    (model / "refs").mkdir()
    (model / "refs" / "main").write_text(NEWER)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        monkeypatch.setattr(
            "huggingface_hub.constants.ENDPOINT", f"http://127.0.0.1:{reserved.getsockname()[1]}"
        )
        yield
    huggingface_hub.close_session()


@pytest.fixture
def hub(cache, monkeypatch):
    """Returns a function that sets the hub's scheme and the proxy's."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Unhelpful) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

        def reach(scheme, proxy_scheme):
            address = f"127.0.0.1:{server.server_port}"
            monkeypatch.setattr("huggingface_hub.constants.ENDPOINT", f"{scheme}://{address}")
            monkeypatch.setenv("all_proxy", f"{proxy_scheme}://{address}")
            huggingface_hub.close_session()

        yield reach
        huggingface_hub.close_session()
        server.shutdown()


@pytest.mark.parametrize(
    ("scheme", "proxy_scheme", "message"),
    [
        ("https", "http", r"the proxy refused: 403 Forbidden\)\. Check HTTPS_PROXY"),
        ("https", "gopher", "proxy URL"),
        ("http", "http", "the hub did not supply a model"),
    ],
)
def test_a_proxy_that_keeps_the_hub_away_is_bad_input(hub, scheme, proxy_scheme, message):
    hub(scheme, proxy_scheme)
    with pytest.raises(InputError, match=message):
        model_folder("someone/model", ["config.json"])


def test_offline_a_model_comes_from_the_cache(offline):
    assert model_folder("someone/model", ["config.json"]).name == NEWER


def test_offline_an_older_revision_is_still_found(offline, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)  # Or it retries for long.
    assert model_folder("someone/model", ["config.json"], revision=OLDER).name == OLDER


def test_offline_a_model_that_is_not_cached_is_bad_input(offline):
    with pytest.raises(InputError, match=r"someone/other: .* did not supply .*ConnectError"):
        model_folder("someone/other", ["config.json"])
