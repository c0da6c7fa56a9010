"""Sessions, generated users and a stand-in model for the gating tests."""

import contextlib
import functools
import json
import threading
from datetime import datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from tests.text.loopback import completion

from memfold_jax.data import Message
from memfold_jax.gating import GatedStore
from memfold_jax.gating.benchmark.generation import generate_users

STYLES = ("verbatim", "mem0", "memory-r1", "rmm")


def chat(*said, session=0):
    return tuple(Message("user", text, session) for text in said)


def history(*sessions):
    """A session for each sentence."""
    return tuple(Message("user", text, number) for number, text in enumerate(sessions))


@functools.cache
def users(count=3, wording="validation"):
    return tuple(user.labelled() for user in generate_users(count, wording=wording))


def whole(user, sessions=None):
    return tuple(message for session in user.sessions[:sessions] for message in session.dialogue)


def store_of(path=None, **settings):
    return GatedStore(path, **{"gate": "universal", "embedder": "words"} | settings)


def read(store, user="ann"):
    """What a writer is given, in its order."""
    return [message.content for message in store.history(user)]


def texts(store, user="ann"):
    return [entry.text for entry in store.snapshot(user)]


def current(store, user="ann"):
    return [entry.text for entry in store.snapshot(user) if not entry.outdated]


def talk(*turns, day=None, session=0):
    """The user and the assistant in turn."""
    time = day and datetime.fromisoformat(day)
    return [Message(("user", "assistant")[turn % 2], text, session, time) for turn, text in enumerate(turns)]


@contextlib.contextmanager
def model(**answers):
    """An endpoint that answers each kind of question, named by its schema, with a function of the data."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            system, *_, user = (message["content"] for message in body["messages"])
            kind, data = json.loads(system.splitlines()[-1])["title"], json.loads(user)
            asked.append(SimpleNamespace(kind=kind, data=data, body=body))
            reply = answers[kind](data)
            self.send_response(200)
            self.end_headers()
            self.wfile.write(completion(reply if isinstance(reply, str) else json.dumps(reply))[2].encode())

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield SimpleNamespace(endpoint=endpoint(f"http://127.0.0.1:{server.server_port}/v1"), asked=asked)
        finally:
            server.shutdown()


def endpoint(url):
    return {"url": url, "model": "stand-in", "retries": 0}
