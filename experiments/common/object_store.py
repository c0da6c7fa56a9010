"""A bucket on loopback that speaks enough of Cloud Storage's JSON interface for gcsfs and TensorStore.

Run as a script, this is `memfold`, or the script that its first argument names, with the bucket's type given.
Orbax would ask Google for that.
"""

import base64
import contextlib
import email
import hashlib
import itertools
import json
import os
import re
import runpy
import sys
import threading
from collections.abc import Iterator
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

_ADDRESS = re.compile(r"(?:/download|/upload)?/storage/v1/b/([^/]+)(/o)?/?(.*)")
_TIME = "2026-01-01T00:00:00.000Z"

Answer = tuple[int, Any, dict[str, Any]]  # The status, the content and the headers.


class _Bucket:
    def __init__(self) -> None:
        self.objects, self.uploads, self.generations, self.refuses = (
            {},
            {},
            itertools.count(1),
            lambda *_: False,
        )

    def describe(self, name: str) -> dict[str, str]:
        data, generation = self.objects[name]
        checksum = base64.b64encode(hashlib.md5(data).digest()).decode()
        fields = {"kind": "storage#object", "bucket": "store", "name": name, "size": str(len(data))}
        return fields | {
            "generation": str(generation),
            "md5Hash": checksum,
            "updated": _TIME,
            "timeCreated": _TIME,
        }

    def put(self, name: str, data: bytes) -> Answer:
        self.objects[name] = data, next(self.generations)
        return 200, self.describe(name), {}

    def listing(self, query: dict[str, str]) -> Answer:
        prefix, delimiter = query.get("prefix", ""), query.get("delimiter")
        first, end = query.get("startOffset", ""), query.get("endOffset", "\U0010ffff")
        names = sorted(name for name in self.objects if name.startswith(prefix) and first <= name < end)
        deep = [name for name in names if delimiter and delimiter in name[len(prefix) :]]
        folders = sorted({name[: name.index(delimiter, len(prefix)) + 1] for name in deep})
        found = {"items": [self.describe(name) for name in names if name not in deep], "prefixes": folders}
        return 200, {"kind": "storage#objects"} | {key: value for key, value in found.items() if value}, {}

    def upload(self, query: dict[str, str], headers: Message, body: bytes) -> Answer:
        if "upload_id" in query:
            name, data = self.uploads[query["upload_id"]]
            data += body
            if headers.get("Content-Range", "").endswith("*"):
                return 308, b"", {"Range": f"bytes=0-{len(data) - 1}"}
            return self.put(name, bytes(data))
        if query["uploadType"] == "multipart":
            boundary = email.message_from_string(f"Content-Type: {headers['Content-Type']}").get_boundary()
            parts = [
                re.split(rb"\r?\n\r?\n", part, maxsplit=1)[1]
                for part in body.split(f"--{boundary}".encode())[1:3]
            ]
            return self.put(json.loads(parts[0])["name"], parts[1][:-1])
        if query["uploadType"] == "media":
            return self.put(query["name"], body)
        self.uploads[number := str(next(self.generations))] = json.loads(body)["name"], bytearray()
        return (
            200,
            b"",
            {"Location": f"http://{headers['Host']}/upload/storage/v1/b/store/o?upload_id={number}"},
        )

    def answer(self, method: str, address: SplitResult, headers: Message, body: bytes) -> Answer:
        query, match = dict(parse_qsl(address.query)), _ADDRESS.fullmatch(address.path)
        if match is None:
            return 404, b"", {}
        name, _, copy = map(unquote, match[3].partition("/rewriteTo/b/store/o/"))
        if self.refuses(method, name):
            return 402, {"error": {"code": 402, "message": "The account is closed."}}, {}
        if not match[2]:
            return 200, {"kind": "storage#bucket", "name": "store"}, {}
        if method == "GET" and not name:
            return self.listing(query)
        data, generation = self.objects.get(name or query.get("name"), (None, 0))
        if name and data is None:
            return 404, {"error": {"code": 404, "message": "No such object."}}, {}
        if int(query.get("ifGenerationMatch", generation)) != generation:
            return 412, b"", {}
        if int(query.get("ifGenerationNotMatch", -1)) == generation:
            return 304, b"", {}
        if not name:
            return self.upload(query, headers, body)
        if copy:
            return 200, {"done": True, "resource": self.put(copy, data)[1]}, {}
        if method == "DELETE":
            del self.objects[name]
            return 204, b"", {}
        if query.get("alt") != "media":
            return 200, self.describe(name), {}
        if not (asked := re.fullmatch(r"bytes=(\d*)-(\d*)", headers.get("Range", ""))) or not data:
            return 200, data, {"x-goog-generation": generation}
        start = int(asked[1]) if asked[1] else max(len(data) - int(asked[2]), 0)
        end = min(int(asked[2]) + 1, len(data)) if asked[1] and asked[2] else len(data)
        span = {"Content-Range": f"bytes {start}-{end - 1}/{len(data)}"}
        return 206, data[start:end], {"x-goog-generation": generation} | span


@contextlib.contextmanager
def object_store() -> Iterator[SimpleNamespace]:
    """Yields the bucket `gs://store`, and the environment that sends every cloud library to it."""
    bucket, lock = _Bucket(), threading.Lock()

    class Handler(BaseHTTPRequestHandler):
        protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

        def respond(self) -> None:
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            with lock:
                status, content, headers = bucket.answer(
                    self.command, urlsplit(self.path), self.headers, body
                )
            if isinstance(content, dict):
                content, headers = json.dumps(content).encode(), {"Content-Type": "application/json"}
            self.send_response(status)
            for name, value in (headers | {"Content-Length": len(content)}).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)

        do_GET = do_POST = do_PUT = do_DELETE = respond

        def log_message(self, *args: object) -> None:
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 256

        def handle_error(self, *args: object) -> None:
            if not isinstance(
                sys.exception(), ConnectionError
            ):  # TensorStore hangs up on reads it no longer needs.
                super().handle_error(*args)

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        here = f"127.0.0.1:{server.server_port}"
        environment = dict.fromkeys(("STORAGE_EMULATOR_HOST", "TENSORSTORE_GCS_HTTP_URL"), f"http://{here}")
        environment |= dict.fromkeys(("GCE_METADATA_ROOT", "GCE_METADATA_HOST", "GCE_METADATA_IP"), here)
        environment |= {"FSSPEC_GCS_TOKEN": "anon"}
        environment |= {"TENSORSTORE_GCS_BACKEND": "gcs", "no_proxy": "127.0.0.1", "NO_PROXY": "127.0.0.1"}
        # With credentials, TensorStore would ask Google for a token.
        environment |= {"CLOUDSDK_CONFIG": os.devnull, "GOOGLE_APPLICATION_CREDENTIALS": ""}
        try:
            yield SimpleNamespace(bucket=bucket, environment=environment)
        finally:
            server.shutdown()


if __name__ == "__main__":
    from orbax.checkpoint._src.path import gcs_utils

    from memfold_jax.cli import main

    for name in ("_bucket_info_from_layout", "_bucket_info_from_metadata"):
        assert hasattr(gcs_utils, name), "Orbax would ask Google for the bucket's type."
        setattr(gcs_utils, name, lambda bucket: gcs_utils._BucketInfo())
    if sys.argv[1].endswith(".py"):
        del sys.argv[0]
        sys.path[0] = str(Path(sys.argv[0]).parent)  # As Python does for a script.
        runpy.run_path(sys.argv[0], run_name="__main__")
    else:
        main()
