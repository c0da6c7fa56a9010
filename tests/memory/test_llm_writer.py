import dataclasses
import json
import re

import pytest
from tests.models import trained_adapter

from memfold_jax import InputError
from memfold_jax._cache import Cache
from memfold_jax._sharding import MeshSettings, make_mesh
from memfold_jax.backbone import load_backbone, load_tokenizer
from memfold_jax.data import Message
from memfold_jax.memory import Request, TextMemory
from memfold_jax.memory._inference import LanguageModel
from memfold_jax.memory._llm_writer import LLMWriter
from memfold_jax.memory._prompts import Prompts
from memfold_jax.memory._schema import parse_memory

MODEL = LanguageModel(load_backbone("tiny"), load_tokenizer("tiny"), make_mesh(MeshSettings(data=1)), 4)
HISTORY = (
    *(Message("user", f"Here is fact{n} for you.") for n in range(20)),
    Message("assistant", "長い" * 150 + " word" * 60),
    Message("user", "Lastly, fact20."),
)
REQUEST = Request(HISTORY, "What?")


def writer(**changes):
    adapter = trained_adapter(MODEL.backbone)
    return dataclasses.replace(
        LLMWriter(MODEL, adapter, Prompts(writer_system="Note."), 150, 400, Cache(None)), **changes
    )


def test_pieces_fit_the_window_and_lose_nothing():
    pieces = writer().pieces(REQUEST)
    assert len(pieces) > 5 and all(len(ids) + 150 <= 400 for _, ids in pieces)
    assert "".join(m.content for history, _ in pieces for m in history) == "".join(m.content for m in HISTORY)
    assert len(writer(window=4096).pieces(REQUEST)) == 1
    with pytest.raises(InputError, match="no room for history"):
        writer().pieces(Request(HISTORY, "Why? " * 60))


def test_the_pieces_memories_are_merged_in_order_and_cached_by_adapter(monkeypatch):
    calls = []

    def note_the_facts(self, adapter, queries, max_tokens, label):
        calls.append(len(queries))
        prompts = (self.tokenizer.decode(token for token in query.ids if token < 256) for query in queries)
        return [TextMemory(tuple(re.findall(r"fact\d+", prompt))).to_json() for prompt in prompts]

    monkeypatch.setattr(LanguageModel, "greedy", note_the_facts)
    first = writer()
    assert (
        first.write([REQUEST]) == first.write([REQUEST]) == [TextMemory(tuple(f"fact{n}" for n in range(21)))]
    )
    assert len(calls) == 1
    writer(cache=first.cache, adapter=trained_adapter(MODEL.backbone, seed=1)).write([REQUEST])
    assert len(calls) == 2


def test_each_target_item_is_taught_on_the_piece_that_holds_it():
    lessons = writer().lessons(REQUEST, TextMemory(("said fact1", "said fact20"), (), ("fact12 too",)))
    taught = []
    for prompt, reply in lessons:
        facts = re.findall(r"fact\d+", MODEL.tokenizer.decode(reply))
        assert set(facts) <= set(re.findall(r"fact\d+", MODEL.tokenizer.decode(t for t in prompt if t < 256)))
        taught += facts
    assert taught == ["fact1", "fact12", "fact20"]
    with pytest.raises(InputError, match=r"writer\.max_tokens"):
        writer().lessons(REQUEST, TextMemory(("x" * 200,)))


def test_an_untrained_writers_output_still_parses(caplog):
    (memory,) = writer(max_tokens=8).write([Request(HISTORY[:2], "What?")])
    assert parse_memory(memory.to_json()) == (memory, True) and json.loads(memory.to_json())["evidence"]
    assert "1 of 1 written memories broke the schema" in caplog.text
