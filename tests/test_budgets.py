"""A process that keeps remembering keeps only its latest results."""

import numpy as np
from tests.text.tiny_bert import save_tiny_bert

from memfold_jax import MemFold
from memfold_jax.recipes import load_recipe, parts
from memfold_jax.runs.weights import starting_params
from memfold_jax.runtime.cache import Recent, RecentCalls
from memfold_jax.text import embeddings


def test_what_was_used_longest_ago_goes_first():
    recent = Recent(25_000, len)
    for key in "abaca":
        if recent.get(key) is None:
            recent.update([(key, bytes(10_000))])
    assert [key for key in "abc" if recent.get(key)] == ["a", "c"] and 20_000 < recent.bytes <= 25_000


def test_long_texts_count_toward_the_budget():
    calls = []
    measure = RecentCalls(lambda text: calls.append(text[0]) or len(text), 15_000, lambda value: 0)
    assert [measure(letter * 10_000) for letter in "aaba"] == [10_000] * 4 and calls == list("aba")


def test_an_embedder_keeps_a_large_call_only_until_the_next(tmp_path, monkeypatch):
    monkeypatch.setattr(embeddings, "CACHE_BYTES", 2_000)
    embedder, texts = embeddings.Embedder(save_tiny_bert(tmp_path)), ["tea " * n for n in range(1, 20)]
    first = embedder.embed(texts)
    assert all(embedder.vectors.get(text) is not None for text in texts)
    embedder.embed(["milk"])
    assert embedder.vectors.bytes <= 2_000
    np.testing.assert_allclose(embedder.embed(texts), first, atol=1e-5)


def test_remembering_stays_within_the_budgets_and_gives_the_same_memories(tmp_path, monkeypatch):
    for module in (parts, embeddings):
        monkeypatch.setattr(module, "CACHE_BYTES", 8_000)
    overrides = ["mesh.data=1", "writer.kind=extractive", f"writer.extractive.embedder={tmp_path}"]
    save_tiny_bert(tmp_path)
    built = parts.build_parts(load_recipe("tiny", overrides))
    model, held = MemFold(built, starting_params(built)), []

    def remember(number):
        memory = model.remember([{"role": "user", "content": f"My locker is {number}."}], "Which locker?")
        held.append((built.cache._entries.bytes, built.writer.embedder.vectors.bytes))
        return memory

    first, *_, again = map(remember, [*range(100, 140), 100])
    assert np.max(held) <= 8_000 and np.min(held[-10:]) > 6_000
    assert again.text == first.text and np.array_equal(again.vectors, first.vectors)
