"""Model folders as they are published: with spare rows, and with the end of a turn named in odd places."""

import json

import jax
import numpy as np
import pytest
from tests.backbone.upstream import CONFIGS, write_model

from memfold_jax.backbone import (
    Prompt,
    SamplingSettings,
    load_backbone,
    load_tokenizer,
    sample,
    tiny,
    tokenizer_loading,
)

START, TURN_END, TEXT_END, TOOL_END, BREAK = range(256, 261)
PLAIN = "{% for message in messages %}{{ message.role }}: {{ message.content }}\n\n{% endfor %}"
SPACED = "{% for message in messages %}<|im_start|>{{ message.content }} <|im_end|>{% endfor %}"


@pytest.mark.parametrize(
    ("template", "files", "stops"),
    [
        (tiny.CHAT_TEMPLATE, {}, (TEXT_END, TURN_END)),
        (SPACED, {"generation_config": TOOL_END}, (TEXT_END, TOOL_END, TURN_END)),
        (PLAIN, {}, (TEXT_END,)),
        (PLAIN, {"config": [TOOL_END, TEXT_END], "generation_config": None}, (TEXT_END, TOOL_END)),
        (PLAIN, {"config": 2}, (TEXT_END,)),  # Llama's default, which is a letter here.
        ("{{ raise_exception('one turn only') }}", {}, (TEXT_END,)),
    ],
)
def test_a_reply_stops_at_every_end_that_the_folder_names(tmp_path, monkeypatch, template, files, stops):
    words = tiny.tokenizer()
    words.add_special_tokens(["</s>", "<|tool_end|>", "\n\n"])
    described = {"tokenizer": words.to_str(), "template": template, "variables": {}, "end": TEXT_END}
    monkeypatch.setattr(tokenizer_loading, "_remembered_description", lambda folder: json.dumps(described))
    words.save(str(tmp_path / "tokenizer.json"))
    for name, listed in files.items():
        (tmp_path / f"{name}.json").write_text(json.dumps({"eos_token_id": listed}))
    assert load_tokenizer(tmp_path).stop_ids == stops


@pytest.mark.parametrize(
    ("files", "count"),
    [
        ({"tokenizer": {"model": {"vocab": {"a": 0, "b": 1}}, "added_tokens": [{"id": 2}]}}, 3),
        ({"tokenizer": {"model": {"vocab": [["a", -1.0], ["b", -2.0]]}}}, 2),
        ({"vocab": {"a": 0}, "added_tokens": {"<s>": 1}}, 2),
        ({"vocab": {"a": 0}, "tokenizer_config": {"added_tokens_decoder": {"4": {}}}}, 5),
        ({"tokenizer": {"model": None}}, None),
        ({}, None),
    ],
)
def test_a_backbone_knows_how_many_ids_its_tokenizer_has(tmp_path, files, count):
    folder = write_model(tmp_path, next(iter(CONFIGS)))
    for name, content in files.items():
        (folder / f"{name}.json").write_text(json.dumps(content))
    assert load_backbone(folder).token_count == count


@pytest.mark.parametrize("options", [{}, {"temperature": 2, "top_k": 4, "top_p": 0.99}])
def test_no_spare_row_is_drawn(tmp_path, options):
    folder = write_model(tmp_path, next(iter(CONFIGS)))
    (folder / "vocab.json").write_text(json.dumps({letter: number for number, letter in enumerate("abcde")}))
    prompt = Prompt(np.array([[1, 2], [4, 3]]), np.array([2, 2]))
    settings = SamplingSettings(max_tokens=6, samples=8, **options)
    drawn = jax.device_get(sample(load_backbone(folder), None, prompt, jax.random.key(0), settings, ()))
    assert 0 < drawn.tokens.max() < 5 and np.isfinite(drawn.logp).all()
