"""The writers that quote index a history once. Each cut must get what it would get alone."""

import random
from datetime import datetime, timedelta

import numpy as np
import pytest
from tests.text.tiny_bert import save_tiny_bert

from memfold_jax.backbone import load_tokenizer
from memfold_jax.backbone.inference.prefix_tree import cuts_by_history
from memfold_jax.data import Message
from memfold_jax.memory import Request
from memfold_jax.memory.writers import index, quoting
from memfold_jax.memory.writers.extractive import ExtractiveSettings, ExtractiveWriter
from memfold_jax.memory.writers.notes import NotesSettings, NotesWriter
from memfold_jax.memory.writers.retrieval import RetrievalSettings, RetrievalWriter
from memfold_jax.text.bm25 import BM25Index

SENTENCES = [
    *("I like tea.", "I like milk.", "Tea, tea and more tea!", "It rained yesterday.", "Do you like rain?"),
    *("I met Bo in Oslo.", "我喜欢茶。", "...", "What do I like?"),
]
QUESTIONS = ["What do I like?", "When did it rain in May 2024?", "Does Ann like tea or milk?", "茶?"]
WRITERS = {
    "extractive": lambda embedder: ExtractiveWriter(ExtractiveSettings(embedder=embedder, evidence=3)),
    "notes": lambda embedder: NotesWriter(
        NotesSettings(embedder=embedder, tokens=99), load_tokenizer("tiny")
    ),
    "messages": lambda embedder: RetrievalWriter(RetrievalSettings(embedder=embedder, items=2)),
    "sessions": lambda embedder: RetrievalWriter(
        RetrievalSettings(embedder=embedder, items=2, unit="session")
    ),
}


def random_history(chance, length, named):
    """Its first `named` messages are those of people with names."""
    messages = []
    for turn in range(length):
        text = " ".join(chance.choices(SENTENCES, k=chance.randint(1, 3)))
        session = turn // 4
        time = datetime(2024, 4 if turn < 8 else 5, 1) + timedelta(days=8 * session)
        role = "user" if turn < named else chance.choice(["user", "user", "assistant"])
        speaker = chance.choice(["Ann", "Bo"]) if turn < named else ""
        messages.append(Message(role, text, session, time, speaker))
    return tuple(messages)


@pytest.mark.parametrize("embedded", [False, True])
@pytest.mark.parametrize("name", WRITERS)
def test_a_cut_is_written_as_it_would_be_alone(tmp_path, name, embedded):
    chance, writer = random.Random(0), WRITERS[name](save_tiny_bert(tmp_path) if embedded else None)
    histories = [random_history(chance, 12, named) for named in (0, 0, 5, 12)]
    requests = [Request(whole[:cut], chance.choice(QUESTIONS)) for whole in histories for cut in range(13)]
    chance.shuffle(requests)
    assert writer.write(requests) == [writer.write([request])[0] for request in requests]


@pytest.mark.parametrize("name", WRITERS)
def test_all_cuts_share_one_index(monkeypatch, name):
    built = []
    build = BM25Index.__init__
    monkeypatch.setattr(BM25Index, "__init__", lambda *arguments: built.append(1) or build(*arguments))
    history = random_history(random.Random(1), 40, 0)
    WRITERS[name](None).write([Request(history[:cut], QUESTIONS[0]) for cut in range(20, 41)])
    assert len(built) == 1


@pytest.mark.parametrize("limit", ["_HISTORIES_AT_ONCE", "_PASSAGES_AT_ONCE"])
@pytest.mark.parametrize("name", WRITERS)
def test_batches_do_not_change_the_memories(monkeypatch, name, limit):
    chance = random.Random(2)
    requests = [Request(random_history(chance, 6, 0), chance.choice(QUESTIONS)) for _ in range(5)]
    at_once = WRITERS[name](None).write(requests)
    monkeypatch.setattr(quoting, limit, 2)
    assert WRITERS[name](None).write(requests) == at_once


def test_sorting_in_parts_equals_sorting_all():
    scores = np.random.default_rng(0).integers(9, size=300).astype(float)
    for count in (1, 7, 300, 999):
        assert [*index.best_first(scores, count)] == np.argsort(scores, kind="stable")[::-1].tolist()


def test_histories_that_differ_in_any_one_message_are_not_cuts_of_each_other():
    history = tuple(Message("user", str(number)) for number in range(20))
    changed = [(*history[:at], Message("assistant", str(at)), *history[at + 1 :]) for at in range(20)]
    assert cuts_by_history([history, history[:7], *changed]) == [[0, 1], *([n] for n in range(2, 22))]
