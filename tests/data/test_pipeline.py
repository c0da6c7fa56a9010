import numpy as np
import pytest

from memfold_jax.data.pipeline import Pipeline, Rows, length_buckets, rounded_length


def pipeline(seed=0, contexts=None):
    lengths = np.random.default_rng(seed).integers(1, 900, size=23).tolist()
    contexts = contexts or [str(n // 8) for n in range(23)]
    rows = Rows(contexts, {"ids": lengths}, lambda draw: {"ids": np.full(lengths[draw.item], draw.item + 1)})
    return Pipeline(rows, batch_size=4, padded_size=6, buckets=3, seed=seed), lengths, contexts


@pytest.mark.parametrize("seed", range(3))
def test_each_epoch_has_every_item_once_and_whole_in_few_shapes(seed):
    source, lengths, contexts = pipeline(seed)
    steps = list(source.batches(0, 12))
    orders = [[draw.item for draws, _ in epoch for draw in draws] for epoch in (steps[:6], steps[6:])]
    assert sorted(orders[0]) == sorted(orders[1]) == list(range(23)) and orders[0] != orders[1]
    assert 1 < len({batch["ids"].shape for _, batch in steps}) <= 3
    for draws, batch in steps:
        assert batch["weight"].tolist() == [1] * len(draws) + [0] * (6 - len(draws))
        for row, draw in enumerate(draws):
            assert (
                (batch["ids"][row] == draw.item + 1).sum() == batch["ids_length"][row] == lengths[draw.item]
            )
            assert contexts[draw.partner] != contexts[draw.item]


@pytest.mark.parametrize("start", [0, 4, 6, 11])
def test_a_new_pipeline_goes_on_from_any_step(start):
    whole = [draws for draws, _ in pipeline()[0].batches(0, 14)]
    assert [draws for draws, _ in pipeline()[0].batches(start, 14)] == whole[start:]


def test_a_lone_context_is_everyones_partner():
    source, *_ = pipeline(contexts=["a"] * 22 + ["b"])
    assert {draw.partner for step in range(6) for draw in source.draws(step) if draw.item != 22} == {22}


def test_like_lengths_share_one_shape():
    assert length_buckets({"a": [95, 100, 98, 97], "b": [3, 1, 2, 9]}, 4)[1] == [{"a": 100, "b": 9}]
    assert [rounded_length(n) for n in (0, 16, 17, 49, 65, 129, 193, 2048)] == [
        16,
        16,
        32,
        64,
        96,
        192,
        256,
        2048,
    ]
