import dataclasses
import json
import re

import pytest
from tests.models import trained_adapter

from memfold_jax import InputError
from memfold_jax.backbone import load_backbone, load_tokenizer
from memfold_jax.backbone.inference.language_model import LanguageModel
from memfold_jax.backbone.inference.tree_reader import TreeReader
from memfold_jax.data import Message
from memfold_jax.memory import Request, TextMemory
from memfold_jax.memory.prompts import Prompts
from memfold_jax.memory.schema import parse_memory
from memfold_jax.memory.writers.base import format_history
from memfold_jax.memory.writers.llm import LLMWriter
from memfold_jax.runtime.cache import Cache
from memfold_jax.runtime.sharding import MeshSettings, make_mesh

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


def text_of(ids):
    return MODEL.tokenizer.decode(token for token in ids if token < 256)


def test_pieces_fit_the_window_and_lose_nothing():
    forest, (pieces,) = writer().pieces([REQUEST])
    assert len(pieces) > 5 and all(forest.positions(place) + 150 <= 400 for _, place in pieces)
    assert "".join(m.content for history, _ in pieces for m in history) == "".join(m.content for m in HISTORY)
    assert len(writer(window=4096).pieces([REQUEST])[1][0]) == 1
    with pytest.raises(InputError, match="no room for history"):
        writer().pieces([Request(HISTORY, "Why? " * 60)])


@pytest.mark.parametrize("window", [400, 4096])
def test_every_cut_has_the_prompt_that_it_has_alone_and_shares_the_longest_cuts_pieces(window):
    requests = [Request(HISTORY[:cut], f"{cut}?") for cut in (9, 22, 0, 15, 21, 15)]
    windowed = writer(window=window)
    forest, pieces = windowed.pieces(requests)
    for request, parts in zip(requests, pieces, strict=True):
        assert [part.history for part in parts] == [part.history for part in windowed.pieces([request])[1][0]]
        for history, place in parts:
            turns = windowed.prompts.for_writer(format_history(history), request.question)
            assert forest.prompt(place).tolist() == MODEL.tokenizer.encode_chat(turns)
    assert len(forest.trees) == len(pieces[1]) + 1  # The empty history has its own.
    assert all(len(branch.ids) < 40 for tree in forest.trees for branch in tree.branches)


def test_the_pieces_memories_are_merged_in_order_and_cached_by_adapter(monkeypatch):
    calls = []

    def note_the_facts(self, forest, max_tokens, label, drafts, skip, save):
        wanted = [at for at in forest.places() if at not in skip]
        texts = {
            at: TextMemory(tuple(re.findall(r"fact\d+", text_of(forest.prompt(at))))).to_json()
            for at in wanted
        }
        for at, text in texts.items():
            save(at, text)
        calls.append(bool(texts))
        return texts

    monkeypatch.setattr(TreeReader, "greedy", note_the_facts)
    first = writer()
    assert (
        first.write([REQUEST]) == first.write([REQUEST]) == [TextMemory(tuple(f"fact{n}" for n in range(21)))]
    )
    writer(cache=first.cache, adapter=trained_adapter(MODEL.backbone, seed=1)).write([REQUEST])
    assert calls == [True, False, True]


def test_each_target_item_is_taught_on_the_piece_that_holds_it():
    forest, lessons = writer().lessons(
        [REQUEST], [TextMemory(("said fact1", "said fact20"), (), ("fact12 too",))]
    )
    taught = []
    for place, reply in lessons:
        facts = re.findall(r"fact\d+", MODEL.tokenizer.decode(reply))
        assert set(facts) <= set(re.findall(r"fact\d+", text_of(forest.prompt(place))))
        taught += facts
    assert taught == ["fact1", "fact12", "fact20"]
    with pytest.raises(InputError, match=r"writer\.max_tokens"):
        writer().lessons([REQUEST], [TextMemory(("x" * 200,))])


def test_an_untrained_writers_output_still_parses(caplog):
    (memory,) = writer(max_tokens=8).write([Request(HISTORY[:2], "What?")])
    assert parse_memory(memory.to_json()) == (memory, True) and json.loads(memory.to_json())["evidence"]
    assert "1 of 1 written memories broke the schema" in caplog.text
