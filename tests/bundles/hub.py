"""A stand-in for the Hugging Face hub on loopback, with as much of its API as a push and a download use."""

import base64
import hashlib
import json
from http.server import BaseHTTPRequestHandler
from urllib.parse import unquote, urlsplit


class Hub(BaseHTTPRequestHandler):
    """Its server has `repositories`: by name, whether each is `private`, and its `files`."""

    def do_POST(self):
        path, body = urlsplit(self.path).path, self.rfile.read(int(self.headers["Content-Length"]))
        if path == "/api/repos/create":
            asked = json.loads(body)
            name = f"{asked['organization']}/{asked['name']}"
            private = asked.get("private") or asked.get("visibility") == "private"
            self.server.repositories.setdefault(name, {"private": private, "files": {}})
            return self.reply({"url": f"{self.origin}/{name}"})
        if "/preupload/" in path:
            files = json.loads(body)["files"]
            return self.reply(
                {"files": [one | {"uploadMode": "regular", "shouldIgnore": False} for one in files]}
            )
        if "/commit/" in path:
            files = self.server.repositories[name := "/".join(path.split("/")[3:5])]["files"]
            for line in map(json.loads, body.splitlines()):
                if line["key"] == "file":
                    files[line["value"]["path"]] = base64.b64decode(line["value"]["content"])
                elif line["key"] == "deletedFile":
                    del files[line["value"]["path"]]
            return self.reply({"commitOid": commit(files), "commitUrl": f"{self.origin}/{name}/commit/0"})
        return self.reply({})

    def do_GET(self):
        words = unquote(urlsplit(self.path).path).split("/")[1:]
        words = words[2:] if (api := words[0] == "api") else words
        if not (found := self.server.repositories.get(name := "/".join(words[:2]))):
            return self.reply({}, 404, {"X-Error-Code": "RepoNotFound"})
        files = found["files"]
        if not api:
            data = files["/".join(words[4:])]
            return self.reply(data, 200, {"X-Repo-Commit": commit(files), "ETag": f'"{blob(data)}"'})
        if words[2:3] == ["tree"]:
            return self.reply(
                [
                    {"type": "file", "path": at, "size": len(data), "oid": blob(data)}
                    for at, data in files.items()
                ]
            )
        siblings = [{"rfilename": at} for at in files]
        return self.reply(
            {"id": name, "sha": commit(files), "private": found["private"], "siblings": siblings}
        )

    def do_HEAD(self):
        self.do_GET()

    @property
    def origin(self):
        return f"http://127.0.0.1:{self.server.server_port}"

    def reply(self, value, status=200, headers=None):
        data = value if isinstance(value, bytes) else json.dumps(value).encode()
        self.send_response(status)
        for name, text in {"Content-Length": str(len(data)), **(headers or {})}.items():
            self.send_header(name, text)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(data)

    def log_message(self, *args):
        pass


def blob(data):
    return hashlib.sha1(b"blob %d\0%b" % (len(data), data)).hexdigest()


def commit(files):
    return blob(repr(sorted((name, blob(data)) for name, data in files.items())).encode())
