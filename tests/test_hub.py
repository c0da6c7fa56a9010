"""Downloads that fail, from a hub and through a proxy that are both one server on loopback."""

import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import huggingface_hub
import pytest

from memfold_jax import InputError
from memfold_jax.runtime.hub import model_folder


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
def hub(monkeypatch, tmp_path):
    """Returns a function that sets the hub's scheme and the proxy's."""
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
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
        model_folder("someone/model", ["config.json"], lambda folder: True)
