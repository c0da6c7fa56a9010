import numpy as np
import pytest

from memfold_jax.backbone import tiny
from memfold_jax.recipes import load_recipe
from memfold_jax.training.flops import FlopCounter

RECIPE = load_recipe("tiny")  # K = 8.
# In each of two layers: 36,864 weights, and 4 heads of 16. The vocabulary is 264 words of width 64.
PER_TOKEN, PER_PAIR, PER_SCORED = 2 * 2 * 36_864, 2 * 4 * 64, 2 * 264 * 64


def work(stage, **fields):
    batch = {name: np.array([value, value]) for name, value in fields.items()} | {"weight": np.array([3, 0])}
    return {name: float(value) for name, value in FlopCounter(stage, RECIPE, tiny.CONFIG)(batch).items()}


def test_a_reader_row_counts_its_real_tokens_and_no_padding_row():
    found = work("reader", target=0, prompt_length=10, target_length=2)
    assert found == {"tokens": 20, "flops": 2 * 20 * PER_TOKEN + 3 * 200 * PER_PAIR + 2 * 2 * PER_SCORED}
    assert work("reasoning", target=0, prompt_length=10, target_length=2)["flops"] == 2 * found["flops"]


def test_a_teacher_reads_no_vectors_and_has_no_backward_pass_when_it_is_distilled():
    fields = {"target": 0, "prompt_length": 10, "target_length": 2}
    assert work("teacher", **fields)["tokens"] == 12
    taught = (
        work("reader", teacher=0, teacher_length=28, **fields)["flops"] - work("reader", **fields)["flops"]
    )
    assert taught == 30 * PER_TOKEN + 450 * PER_PAIR + 2 * PER_SCORED


def test_options_count_after_both_prompts():
    found = work("choice", option_sizes=[2, 4], prompt_length=12, other_prompt_length=12, other_soft_length=0)
    pairs = sum(prompt**2 / 2 + 2 * (prompt + 1) + 4 * (prompt + 2) for prompt in (20, 12))
    assert found == {"tokens": 44, "flops": 2 * 44 * PER_TOKEN + 3 * pairs * PER_PAIR + 2 * 12 * PER_SCORED}


def test_a_history_counts_once_for_all_its_questions():
    found = work("writer", history=0, history_length=100, lengths=[4, 6], cuts=[50, 100], targets_length=5)
    pairs = 100**2 / 2 + 4 * 52 + 6 * 103
    assert found == {"tokens": 110, "flops": 2 * 110 * PER_TOKEN + 3 * pairs * PER_PAIR + 2 * 5 * PER_SCORED}


@pytest.mark.parametrize(("same_start", "reads"), [(True, 1), (False, 3)])
def test_the_first_prompt_of_a_writers_samples_counts_once_if_they_share_it(same_start, reads):
    # Three samples. Each writes 4 tokens after a first chunk, and one has a second chunk.
    fields = {"prompt_length": [[50, 30], [50, 1], [50, 1]], "written_length": [[4, 2], [4, 0], [4, 0]]}
    found = work("writer_policy", written=0, same_start=same_start, **fields)
    tokens, pairs = reads * 50 + 12 + 32, reads * 50**2 / 2 + 3 * 4 * 52 + 32**2 / 2
    flops = 2 * tokens * PER_TOKEN + 3 * pairs * PER_PAIR + 2 * 14 * PER_SCORED
    assert found == {"tokens": tokens, "flops": pytest.approx(flops)}


def test_a_kept_teacher_prompt_costs_nothing():
    fields = {"responses": 0, "mask": [[1, 1], [1, 0]], "prompt_length": 2, "teacher_length": 20}
    read, kept = work("on_policy", **fields), work("on_policy", teacher_cache=0, **fields)
    assert read["tokens"] == 13 and read["flops"] - kept["flops"] == pytest.approx(
        20 * PER_TOKEN + 200 * PER_PAIR
    )
