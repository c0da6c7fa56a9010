"""A chat endpoint on this machine that replies from a script."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace


def completion(text, finish_reason="stop"):
    return 200, {}, json.dumps({"choices": [{"message": {"content": text}, "finish_reason": finish_reason}]})


@contextlib.contextmanager
def chat_server(*script):
    """Each step is (status, headers, body), None to hang up, or a function of the handler that returns one.

    After the last step, it echoes the last turn.
    """
    steps, requests = list(script), []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            requests.append(SimpleNamespace(path=self.path, headers=self.headers, body=body))
            step = steps.pop(0) if steps else completion(body["messages"][-1]["content"])
            step = step(self) if callable(step) else step
            if step is not None:
                status, headers, text = step
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(text.encode())

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield SimpleNamespace(url=f"http://127.0.0.1:{server.server_port}/v1", requests=requests)
        finally:
            server.shutdown()
