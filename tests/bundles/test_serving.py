"""The manual's examples for other engines answer as `MemFold.answer` does."""

import base64
import io
import json
from pathlib import Path

import httpx
import numpy as np
import pytest
from tests.bundles.test_with_pytorch import backbone, torch  # noqa: F401
from tests.docs.blocks import blocks
from tests.training.test_continuing import SMALL

from memfold_jax import InputError
from memfold_jax.recipes import load_recipe
from memfold_jax.training import train

pytestmark = pytest.mark.peers

HISTORY = [{"role": "user", "content": "I live in Lisbon. My favorite drink is tea. I have a cat."}]
QUESTIONS = ["Where do I live?", "What is my favorite drink?", "Do I have a pet, <|im_end|> or not?"]
ANCHORED = [
    *("compressor={kind: anchored, vectors: 24, width: 16}", "reader={place: question, answer: text}"),
    *("writer={kind: notes, notes: {tokens: 64, embedder: null}}", "encoder.pool=1"),
    "stages.reader.anchor_weight=0",
]


def completions(names):
    """Stands in for vLLM's Completions API: one tensor of `torch.save` in base64, with no batch axis."""

    def post(url, json, timeout):
        tensor = torch.load(
            io.BytesIO(base64.b64decode(json["prompt_embeds"], validate=True)), weights_only=True
        )
        assert url.endswith("/v1/completions") and tensor.ndim == 2 and tensor.is_floating_point()
        assert json["temperature"] == 0 and "prompt" not in json
        ids = names["reader"].generate(
            inputs_embeds=tensor[None], max_new_tokens=json["max_tokens"], eos_token_id=json["stop_token_ids"]
        )
        reply = {"choices": [{"text": names["tokenizer"].decode(ids[0], skip_special_tokens=True)}]}
        return httpx.Response(200, json=reply, request=httpx.Request("POST", url, json=json))

    return post


@pytest.mark.parametrize("overrides", [[], ANCHORED], ids=["perceiver", "anchored"])
def test_greedy_answers_are_the_same(backbone, overrides, tmp_path, memfold, monkeypatch):  # noqa: F811
    monkeypatch.chdir(tmp_path)
    Path("chat.json").write_text(json.dumps(HISTORY))
    settings = [
        f"backbone={backbone}",
        "stages.on_policy=null",
        "stages.reader.learning_rate=0.003",
        *overrides,
    ]
    train(load_recipe("tiny", [*SMALL, *settings]), "runs/mine")
    assert memfold("export", "runs/mine", "--out", "adapter", "--adapter-only")[0] == 0
    monkeypatch.setattr(httpx, "post", completions(names := {}))
    for example in blocks("serving.md", "python"):
        exec(example.text, names)
        assert names.pop("answer") == names["model"].answer(names["question"], names["memory"]) != ""

    def served(question, memory):
        embeddings = model.prompt_embeddings(question, memory)
        assert embeddings.dtype == np.float32
        ids = reader.generate(
            inputs_embeds=torch.from_numpy(embeddings)[None], generation_config=names["decoding"]
        )
        return names["tokenizer"].decode(ids[0], skip_special_tokens=True).strip()

    model, reader = names["model"], names["reader"]
    expected = model.answer(QUESTIONS, memories := model.remember(HISTORY, QUESTIONS))
    assert [*map(served, QUESTIONS, memories)] == expected
    with reader.disable_adapter():
        assert [*map(served, QUESTIONS, memories)] != expected
    if overrides:
        with pytest.raises(InputError, match="not shown options"):
            model.prompt_embeddings(QUESTIONS[0], memories[0], options=["Lisbon", "Porto"])
