"""A state holds the notes writer's whole index, and gives what the history itself would."""

import dataclasses
import json
import random

import numpy as np
import pytest
from tests.memory.test_cuts import QUESTIONS, random_history
from tests.text.tiny_bert import save_tiny_bert

from memfold_jax.backbone import load_tokenizer
from memfold_jax.data import Message
from memfold_jax.memory import Request
from memfold_jax.memory.writers import blocks
from memfold_jax.memory.writers.notes import NotesSettings, NotesWriter
from memfold_jax.runtime.cache import digest

BUDGET = 2**30


@pytest.fixture
def writer(tmp_path, monkeypatch):
    save_tiny_bert(tmp_path)
    monkeypatch.setattr(blocks, "MESSAGES", 8)
    return NotesWriter(NotesSettings(tokens=96, embedder=str(tmp_path)), load_tokenizer("tiny"))


def forget_and_watch(writer, monkeypatch):
    """Returns the lists of texts that are split, and embedded, from now on."""
    split, embedded = [], []
    writer.embedder.vectors.clear()
    sentences_of, summed = blocks.sentences_of, writer.embedder._summed_states
    monkeypatch.setattr(blocks, "sentences_of", lambda text: split.append(text) or sentences_of(text))
    monkeypatch.setattr(
        writer.embedder, "_summed_states", lambda texts: embedded.extend(texts) or summed(texts)
    )
    return split, embedded


def facts(count):
    return tuple(Message("user", f"I own {number} bees.") for number in range(count))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("share", [0, 0.5, 1])
def test_any_budget_gives_the_notes_of_the_history(writer, seed, share):
    history = random_history(random.Random(seed), 30, 0)
    requests = [Request(history, question) for question in QUESTIONS]
    expected = writer.write(requests)
    _, needed = writer.precompute(history, {}, 0)
    known, _ = writer.precompute(history, {}, int(share * needed))
    assert share * needed / 2 <= sum(array.nbytes for array in known.values()) <= share * needed
    writer.embedder.vectors.clear()
    written = writer.write_from(known, requests)
    assert [notes.evidence for notes in written] == [notes.evidence for notes in expected]


def test_a_question_on_a_state_reads_no_message_again(writer, monkeypatch):
    known, _ = writer.precompute(facts(20), {}, BUDGET)
    split, embedded = forget_and_watch(writer, monkeypatch)
    writer.write_from(known, [Request(facts(20), "How many bees?")])
    assert split == []
    assert embedded == ["How many bees?"]


def test_a_new_message_costs_one_block_and_its_own_vector(writer, monkeypatch):
    known, _ = writer.precompute(facts(20), {}, BUDGET)
    split, embedded = forget_and_watch(writer, monkeypatch)
    writer.precompute(facts(21), known, BUDGET)
    assert split == [message.content for message in facts(21)[16:]]
    assert embedded == ["I own 20 bees."]


def test_blocks_of_another_version_keep_their_vectors(writer, monkeypatch):
    known, _ = writer.precompute(facts(20), {}, BUDGET)
    monkeypatch.setattr(blocks, "_VERSION", 0)
    split, embedded = forget_and_watch(writer, monkeypatch)
    writer.precompute(facts(20), known, BUDGET)
    assert len(split) == 20
    assert embedded == []


def test_a_state_of_format_1_keeps_its_vectors(writer, monkeypatch):
    texts = [message.content for message in facts(20)]
    known = dict(zip(map(digest, texts), writer.embedder.embed(texts), strict=True))
    _, embedded = forget_and_watch(writer, monkeypatch)
    writer.write_from(known, [Request(facts(20), "How many bees?")])
    writer.embedder.vectors.clear()
    writer.precompute(facts(20), known, BUDGET)
    assert embedded == ["How many bees?"]


def test_a_state_serves_when_the_asker_changes_the_roles(writer):
    history = tuple(dataclasses.replace(said, speaker="Ann") for said in facts(12))
    known, _ = writer.precompute(history, {}, BUDGET)
    recast = [Request((Message("assistant", history[0].content), *facts(12)[1:]), "How many bees?")]
    assert writer.write_from(known, recast)[0].evidence == writer.write(recast)[0].evidence


def test_a_blocks_content_changes_only_with_its_version():
    said = "I no longer like Oslo. Did Dr. Lee call on 3 May? We moved yesterday!\n- running, 東京"
    block = blocks.Block.of((Message("user", said),))
    content = json.dumps([np.asarray(array).tolist() for array in block])
    assert (blocks._VERSION, digest(content)[:12]) == (1, "e878255a9e07")
