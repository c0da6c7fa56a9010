import functools
import json
import re
from types import SimpleNamespace

import httpx
import pytest

from memfold_jax.reward import JudgeScorer

URL = "http://127.0.0.1:1/v1"


def _length_lover(task, material):
    """Favours the longer answer by a point a word and, whatever it says, the first by one point."""
    lead = len(material.get("answer_a", "").split()) - len(material.get("answer_b", "").split())
    if keys := re.search(r"with the keys (\[.*\])", task):
        score = max(-5, min(5, lead + 1)) if "answer_a" in material else 7
        return dict.fromkeys(json.loads(keys[1]), score)
    if '"dimensions"' in task:
        kinds = ["memory_use"] * 4 + ["query_memory", "quality"]
        # Naming the participants that it saw lets a test trace where their labels went.
        seen = " ".join(sorted(set(re.findall(r"<u\d+>", json.dumps(material)))))
        form = {"measures": seen, "high": "h", "low": "l"}
        return {"dimensions": [form | {"kind": kind, "name": f"d{n}"} for n, kind in enumerate(kinds)]}
    return {"winner": "A" if lead >= 0 else "B", "confidence": 75}


@pytest.fixture
def judge(monkeypatch, tmp_path):
    """An endpoint inside this process. `reply` takes the system text and the last turn."""
    served = SimpleNamespace(requests=[], reply=_length_lover, default=_length_lover, url=URL)

    def handle(request):
        task, last = (turn["content"] for turn in json.loads(request.content)["messages"])
        material = json.loads(last) if last.startswith("{") else last
        served.requests.append((task, material))
        reply = served.reply(task, material)
        text = reply if isinstance(reply, str) else f"Here it is:\n```json\n{json.dumps(reply)}\n```"
        return httpx.Response(200, json={"choices": [{"message": {"content": text}}]})

    monkeypatch.setattr(
        httpx, "Client", functools.partial(httpx.Client, transport=httpx.MockTransport(handle))
    )
    cache = str(tmp_path / "replies.sqlite")
    served.scorer = JudgeScorer(endpoint={"url": URL, "model": "j", "retries": 0}, cache=cache, embedder=None)
    served.options = ("--judge", URL, "--judge-model", "j", "--cache", cache)
    return served
