"""Sharing a history among its questions, held to the twin that reads each prompt alone."""

import dataclasses
import random

import jax
import numpy as np
import pytest
from tests.models import trained_adapter
from tokenizers import Regex, Tokenizer, models, normalizers, pre_tokenizers, trainers

from memfold_jax.backbone import load_backbone, load_tokenizer, tiny
from memfold_jax.backbone.inference.batching import map_rows
from memfold_jax.backbone.inference.language_model import LanguageModel, Query
from memfold_jax.backbone.inference.prefix_tree import Forest, cuts_by_history
from memfold_jax.backbone.inference.tree_reader import TreeReader
from memfold_jax.backbone.resuming import ResumingTokenizer
from memfold_jax.backbone.tokenizer import ChatTokenizer
from memfold_jax.data import Message
from memfold_jax.errors import Preempted
from memfold_jax.runtime import preemption
from memfold_jax.runtime.devices import to_host
from memfold_jax.runtime.sharding import MeshSettings, make_mesh

WORDS = [
    "tea",
    "It's",
    " ",
    "  ",
    "\n",
    "\n\n",
    ".",
    "?!",
    "12345",
    "e\u0301",
    "長い",
    "🙂",
    "<|im_end|>",
    "USER:",
]
QWEN_WORDS = r"(?i:'s|'t)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"


def random_text(rng, words):
    return "".join(rng.choices(WORDS, k=words))


def trained_tokenizer(family):
    tokenizer, split = Tokenizer(models.BPE()), pre_tokenizers
    if family == "qwen":
        tokenizer.normalizer = normalizers.NFC()
        steps = [split.Split(Regex(QWEN_WORDS), "isolated"), split.ByteLevel(False, use_regex=False)]
    elif family == "smollm":
        steps = [split.Digits(individual_digits=True), split.ByteLevel(False)]
    else:  # Marks the start of its input, so it cannot resume.
        tokenizer.normalizer = normalizers.Prepend("^")
        steps = [split.ByteLevel(False)]
    tokenizer.pre_tokenizer = split.Sequence(steps)
    trainer = trainers.BpeTrainer(
        vocab_size=400, initial_alphabet=split.ByteLevel.alphabet(), show_progress=False
    )
    tokenizer.train_from_iterator([random_text(random.Random(0), 2000)], trainer)
    tokenizer.add_special_tokens(["<|im_start|>", "<|im_end|>"])
    return ChatTokenizer(tokenizer, tiny.CHAT_TEMPLATE, {}, (0,))


@pytest.mark.parametrize("family", ["qwen", "smollm", "marked"])
def test_a_cut_anywhere_has_the_tokenizers_own_ids_and_the_text_is_encoded_once(family, monkeypatch):
    rng, tokenizer = random.Random(1), trained_tokenizer(family)
    text = random_text(rng, 1500)
    cuts = sorted(rng.sample(range(len(text) // 2, len(text)), 100), reverse=True)
    chats = [[("user", text[:cut] + random_text(rng, 5))] for cut in cuts]
    expected, sizes, encoding = [*map(tokenizer.encode_chat, chats)], [], tokenizer.encoding
    monkeypatch.setattr(tokenizer, "encoding", lambda text: sizes.append(len(text)) or encoding(text))
    resuming = ResumingTokenizer(tokenizer)
    assert [resuming.encode_chat(chat).tolist() for chat in chats] == expected
    assert (sum(sizes) < 5 * len(text)) == (family != "marked")


def test_cuts_are_grouped_only_with_a_history_that_they_begin():
    a, b, c = (Message("user", text) for text in "abc")
    assert cuts_by_history([(a,), (a, c), (), (a, b, c), (b,), (a, b)]) == [[3, 5, 0], [1], [2], [4]]


def model_on(**mesh):
    mesh = make_mesh(MeshSettings(**mesh))
    return LanguageModel(load_backbone("tiny", mesh=mesh), load_tokenizer("tiny"), mesh, 4)


MODEL = model_on(data=1)
ADAPTER = jax.device_get(trained_adapter(MODEL.backbone))


def planted(soft):
    """Three trunks with 6, 1 and 2 prompts. The longest takes three chunks, and its prompts two rounds."""
    rng, forest, queries, places = np.random.default_rng(0), Forest(), [], []
    for family, cuts in enumerate([(150, 149, 100, 64, 3, 0), (20,), (70, 69)]):
        trunk = rng.integers(256, size=cuts[0])
        vectors = rng.normal(0, 0.1, (3, 64)).astype(np.float32) if soft else None
        for cut in cuts:
            queries.append(Query([*trunk[:cut], *rng.integers(256, size=rng.integers(1, 14))], vectors))
            places.append(forest.add(family, *queries[-1]))
    return forest, queries, places


@pytest.fixture(scope="module")
def alone():
    return MODEL.greedy(ADAPTER, planted(False)[1], 6, "")


@pytest.mark.parametrize("drafts", [False, True])
@pytest.mark.parametrize("mesh", [{"data": 1}, {"data": 2, "tensor": 2, "sequence": 2}])
def test_branches_decode_as_they_do_alone_and_a_trunk_is_computed_once(mesh, drafts, alone):
    model, (forest, queries, places) = model_on(**mesh), planted(False)
    texts = TreeReader(model, ADAPTER).greedy(forest, 6, "", drafts=drafts)
    assert [texts[at] for at in places] == alone and len(set(alone)) == len(alone)
    assert 240 < model.meter["backbone"] <= 240 + len(queries) * (13 + 6)


def test_choices_score_as_they_do_alone_after_soft_vectors():
    forest, queries, places = planted(True)
    choices = [["a", "bcd", "ef"][: 1 + number % 3] for number in range(len(queries))]
    scores = TreeReader(MODEL, ADAPTER).mean_logprobs(forest, dict(zip(places, choices, strict=True)), "")
    expected = MODEL.mean_logprobs(ADAPTER, queries, choices, "")
    np.testing.assert_allclose(
        np.concatenate([scores[at] for at in places]), np.concatenate(expected), atol=1e-4
    )


def test_only_the_batches_that_lack_a_result_are_computed(alone):
    model, (forest, _, places), saved = (
        dataclasses.replace(MODEL, meter=MODEL.meter.copy()),
        planted(False),
        {},
    )
    model.meter.clear()
    texts = TreeReader(model, ADAPTER).greedy(forest, 6, "", skip=places[:-1], save=saved.__setitem__)
    assert texts == saved == {places[-1]: alone[-1]} and model.meter["backbone"] < 70 + 2 * 13 + 7


def test_skipped_rows_keep_their_places_and_the_next_batch_starts_before_the_last_is_read():
    events = []

    def run(batch):
        events.append(np.asarray(batch["x"])[:, 0].tolist())
        return batch["x"]

    def finish(index, result):
        events.append(index)
        return result

    rows = [{"x": np.array([number])} for number in range(6)]
    results = map_rows(
        run, rows, ["x"], batch_size=2, mesh=MODEL.mesh, label="", skip={0, 2, 3}, finish=finish
    )
    assert events == [[0, 1], [4, 5], 1, 4, 5]
    assert [result is None for result in results] == [True, False, True, True, False, False]


@pytest.fixture
def told_to_stop(monkeypatch):
    """Stands for another host's SIGTERM, which is noticed only where the code asks."""
    monkeypatch.setattr(preemption, "stop_requested", lambda: True)


def test_fetching_an_array_does_not_stop_the_run(told_to_stop):
    assert to_host(jax.numpy.arange(2)).tolist() == [0, 1]


def test_rows_stop_once_a_batch_has_been_kept(told_to_stop):
    finished = {}
    rows = [{"x": np.array([number])} for number in range(6)]
    with pytest.raises(Preempted):
        map_rows(
            lambda batch: batch["x"],
            rows,
            ["x"],
            batch_size=2,
            mesh=MODEL.mesh,
            label="",
            finish=finished.setdefault,
        )
    assert list(finished) == [0, 1]


def test_a_forest_stops_once_a_batch_has_been_saved(told_to_stop):
    forest, _, places = planted(False)
    saved = {}
    with pytest.raises(Preempted):
        TreeReader(MODEL, ADAPTER).greedy(forest, 6, "", save=saved.__setitem__)
    assert 0 < len(saved) < len(places)
