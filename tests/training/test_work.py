import jax
import numpy as np
import pytest

from memfold_jax.backbone import Prompt, tiny
from memfold_jax.backbone.branches import Branches
from memfold_jax.method import RolloutBatch, SupervisedBatch
from memfold_jax.recipes.stage_settings import StageSettings
from memfold_jax.rules.stages import Chunks, chunks_work
from memfold_jax.training.flops import Work, rollout_work, supervised_work
from memfold_jax.training.stages.choice import ChoiceBatch, choice_work
from memfold_jax.training.stages.writer import WriterBatch, writer_work
from memfold_jax.training.update import make_update, start_state

# In each of two layers: 36,864 weights, and 4 heads of 16. The vocabulary is 264 words of width 64.
PER_TOKEN, PER_PAIR, PER_SCORED = 2 * 2 * 36_864, 2 * 4 * 64, 2 * 264 * 64
EIGHT_VECTORS = np.zeros((1, 8, 64))


def row(value):
    return np.array([value])


def prompt(length, soft=None):
    return Prompt(None, row(length), soft)


def work(count, batch, **options):
    return Work(*(counts.item() for counts in count(tiny.CONFIG, batch, **options)))


SUPERVISED = SupervisedBatch(prompt(10, EIGHT_VECTORS), None, row(2))
ROLLOUT = RolloutBatch(prompt(2, EIGHT_VECTORS), prompt(20), None, row([[1, 1], [1, 0]]), None)


@pytest.mark.parametrize("passes", [1, 2])
def test_a_reader_row_counts_its_real_tokens_in_each_pass(passes):
    flops = 2 * 20 * PER_TOKEN + 3 * 200 * PER_PAIR + 2 * 2 * PER_SCORED
    assert work(supervised_work, SUPERVISED, passes=passes) == (passes * 20, passes * flops)


def test_an_update_counts_a_row_once_whatever_its_weight_and_padding_never():
    settings = StageSettings(learning_rate=1)
    update = make_update(
        lambda trainable, *_: {"loss": trainable["adapter"]},
        settings,
        lambda step: {"adapter": 1.0},
        work=lambda batch: Work(np.float32([5, 7]), np.float32([50, 70])),
    )
    state = start_state({"adapter": np.float32(1)}, settings)
    _, metrics = update(state, None, {"weight": np.float32([3, 0])}, jax.random.key(0))
    assert (metrics["tokens"], metrics["flops"]) == (5, 50)


def test_a_prompt_without_vectors_counts_none():
    assert work(supervised_work, SUPERVISED._replace(prompt=prompt(10))).tokens == 12


def test_a_teacher_that_is_distilled_has_no_backward_pass():
    taught = work(supervised_work, SUPERVISED._replace(teacher_prompt=prompt(28)))
    added = taught.flops - work(supervised_work, SUPERVISED).flops
    assert added == 30 * PER_TOKEN + 450 * PER_PAIR + 2 * PER_SCORED


def test_options_count_after_both_prompts():
    found = work(choice_work, ChoiceBatch(prompt(12, EIGHT_VECTORS), prompt(12), None, row([2, 4]), None))
    pairs = sum(length**2 / 2 + 2 * (length + 1) + 4 * (length + 2) for length in (20, 12))
    assert found == (44, 2 * 44 * PER_TOKEN + 3 * pairs * PER_PAIR + 2 * 12 * PER_SCORED)


def test_a_history_counts_once_for_all_its_questions():
    batch = WriterBatch(None, row(100), Branches(None, row([4, 6]), row([50, 100])), None, row([2, 3]))
    pairs = 100**2 / 2 + 4 * 52 + 6 * 103
    assert work(writer_work, batch) == (110, 2 * 110 * PER_TOKEN + 3 * pairs * PER_PAIR + 2 * 5 * PER_SCORED)


@pytest.mark.parametrize(("same_start", "reads"), [(True, 1), (False, 3)])
def test_the_first_prompt_of_a_writers_samples_counts_once_if_they_share_it(same_start, reads):
    # Three samples. Each writes 4 tokens after a first chunk, and one has a second chunk.
    chunks = Chunks(None, row([[50, 30], [50, 1], [50, 1]]), None, row([[4, 2], [4, 0], [4, 0]]))
    tokens = reads * 50 + 12 + 32
    pairs = reads * 50**2 / 2 + 3 * 4 * 52 + 32**2 / 2
    flops = 2 * tokens * PER_TOKEN + 3 * pairs * PER_PAIR + 2 * 14 * PER_SCORED
    assert work(chunks_work, chunks, same_start=same_start) == (tokens, pytest.approx(flops))


def test_a_rollout_counts_its_prompt_once():
    assert work(rollout_work, ROLLOUT).tokens == 13


def test_a_kept_teacher_prompt_costs_nothing():
    kept = work(rollout_work, ROLLOUT._replace(teacher_cache=row(0)))
    assert work(rollout_work, ROLLOUT).flops - kept.flops == pytest.approx(20 * PER_TOKEN + 200 * PER_PAIR)


def test_the_updates_of_one_batch_share_the_cost_of_sampling_it():
    sampling = 3 * PER_TOKEN + (2 * 11 + 10.5) * PER_PAIR + 3 * PER_SCORED
    saved = work(rollout_work, ROLLOUT).flops - work(rollout_work, ROLLOUT, iterations=4).flops
    assert saved == pytest.approx(0.75 * sampling)
