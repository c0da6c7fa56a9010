"""The baselines' and the session variant's parts, each against worked numbers or a slow twin."""

import dataclasses
import json
import math

import chex
import jax
import jax.numpy as jnp
import numpy as np
import pytest
from experiments.reproduction.scale import load_scale
from tests.models import random_prompt, trained_adapter

from memfold_jax import InputError
from memfold_jax.backbone import Prompt, SamplingSettings, load_backbone, response_logprobs
from memfold_jax.backbone.decoder import causal_states, final_norm
from memfold_jax.backbone.sampling import _choose
from memfold_jax.baselines import AutoCompressor, MemGen
from memfold_jax.compressor import SessionFold, layers
from memfold_jax.compressor.sessions import adaptive_pool
from memfold_jax.data import Message, load_dataset
from memfold_jax.data.generators.synthetic import stated_facts
from memfold_jax.evaluation.counterfactual import edits
from memfold_jax.losses import clipped_divergence_loss, grpo_loss, self_distilled_advantages
from memfold_jax.memory import Request, TextMemory
from memfold_jax.memory.writers.extractive import ExtractiveSettings
from memfold_jax.memory.writers.records import Records, by_session, extracted_records, parse_records
from memfold_jax.memory.writers.retrieval import RetrievalSettings, RetrievalWriter, within_budget
from memfold_jax.recipes.combinations import check_stages
from memfold_jax.recipes.stage_settings import StageSettings
from memfold_jax.runtime.attention import KernelSettings
from memfold_jax.training.stages.on_policy import with_teacher_following
from memfold_jax.training.stages.sessions import field_questions
from memfold_jax.training.update import rate_factor

BACKBONE = load_backbone("tiny")
ADAPTER = trained_adapter(BACKBONE)
KEY = jax.random.key(0)
HISTORY = (
    Message("user", "I drink tea. Yes.", 0, speaker="Ada", heading="8 May"),
    Message("assistant", "Noted.", 0),
    Message("user", "My dog is Rex.", 1),
    Message("user", "Now I drink strong black coffee.", 2),
)


def test_opsds_divergence_clips_each_words_term():
    student, teacher = np.log([[[[0.5, 0.5], [np.nan, 1]]]]), np.log([[[[0.8, 0.2], [1, np.nan]]]])
    mask = np.array([[[True, False]]])
    loss, gradient = jax.value_and_grad(clipped_divergence_loss)(student, teacher, mask)
    # 0.8 ln 1.6 = 0.376 is clipped, so only 0.2 ln(0.2 / p) has a gradient.
    assert loss == pytest.approx(0.05 + 0.2 * math.log(0.4))
    np.testing.assert_allclose(gradient, [[[[0.1, -0.1], [0, 0]]]], atol=1e-6)
    warm = clipped_divergence_loss(student, teacher, mask, clip=9, temperature=2)  # q is (2/3, 1/3).
    assert warm == pytest.approx(2 / 3 * math.log(4 / 3) + 1 / 3 * math.log(2 / 3), abs=1e-6)


def test_sdpos_teacher_counts_only_where_another_rollout_is_correct():
    logp, teacher, advantages = np.float32([[-1], [-2]]), np.float32([[-0.5], [-4]]), [1, -1]
    found = {
        right: self_distilled_advantages(advantages, logp, teacher, right)[:, 0].tolist()
        for right in ((1, 0), (1, 1), (0, 0))
    }
    assert found == {
        (1, 0): pytest.approx([0.9, -1.1]),
        (1, 1): pytest.approx([0.95, -1.1]),
        (0, 0): pytest.approx([0.9, -0.9]),
    }
    gradient = jax.grad(grpo_loss)(logp, logp, np.float32([[0.9], [-1.1]]), np.ones((2, 1)))
    np.testing.assert_allclose(gradient, [[-0.45], [0.55]])


def test_sdpos_teacher_follows_the_student():
    assert with_teacher_following({"adapter": 3.0, "teacher": 1.0}, 0.05)["teacher"] == pytest.approx(1.1)


def test_top_k_and_the_linear_schedule():
    logp = jnp.log(jnp.broadcast_to(jnp.array([0.2, 0.3, 0.1, 0.4]), (1, 200, 4)))
    assert set(_choose(logp, KEY, SamplingSettings(max_tokens=1, temperature=1, top_k=2))[0].tolist()) == {
        1,
        3,
    }
    linear = StageSettings(learning_rate=1, schedule="linear")
    assert rate_factor(linear, jnp.arange(4), 4).tolist() == [1, 0.75, 0.5, 0.25]


def test_rows_with_fewer_soft_vectors_score_as_they_do_alone():
    prompt, responses = random_prompt([4, 2], soft=3), np.arange(8).reshape(2, 2, 2)
    score = jax.jit(lambda prompt, responses: response_logprobs(BACKBONE, ADAPTER, prompt, responses))
    together = score(prompt._replace(soft_lengths=np.array([0, 2])), responses)
    for row, count in enumerate((0, 2)):
        alone = Prompt(prompt.ids[row, None], prompt.lengths[row, None], prompt.soft[row, None, :count])
        np.testing.assert_allclose(together[row], score(alone, responses[row, None])[0], atol=1e-4)


def last_states(adapter, *parts):
    return final_norm(BACKBONE, causal_states(BACKBONE, adapter, jnp.concatenate(parts)[None]))[0, -2:]


def test_autocompressor_equals_reading_segments_in_turn_with_a_gradient_through_the_last():
    module = AutoCompressor(segment=4, vectors=2).init(KEY, BACKBONE.config)
    inputs = {"ids": np.arange(20).reshape(2, 10), "ids_length": np.array([6, 3])}

    def batched(adapter):
        vectors = module(inputs, BACKBONE, adapter)
        return jnp.concatenate([vectors[0, :4], vectors[1, :2]])

    def in_turn(adapter):
        probes, ids = module.probes[...], inputs["ids"]
        first = jax.lax.stop_gradient(last_states(adapter, BACKBONE.embed(ids[0, :4]), probes))
        second = last_states(adapter, first, BACKBONE.embed(ids[0, 4:6]), probes)
        return jnp.concatenate([first, second, last_states(adapter, BACKBONE.embed(ids[1, :3]), probes)])

    found, expected = (
        jax.jit(
            jax.grad(lambda adapter, fold=fold: (jnp.sin(out := fold(adapter)).sum(), out), has_aux=True)
        )(ADAPTER)
        for fold in (batched, in_turn)
    )
    chex.assert_trees_all_close(found, expected, atol=5e-3, rtol=1e-3)


def test_memgen_reads_each_chunk_alone_and_then_the_question():
    module = MemGen(chunk=4, vectors=2).init(KEY, BACKBONE.config)
    inputs = {"ids": np.arange(7)[None], "ids_length": np.array([6])}
    inputs |= {"question": np.array([[9, 8, 0]]), "question_length": np.array([2])}

    @jax.jit
    def both():
        text = module.into(BACKBONE.embed(np.array([[4, 5, 9, 8]])))[0]
        alone = module.out_of(last_states(None, text, module.probes[...])[None])[
            0
        ]  # A new weaver adds nothing.
        return module(inputs, BACKBONE, ADAPTER)[0, 2:], alone

    np.testing.assert_allclose(*both(), atol=1e-4)


def test_adaptive_pooling_averages_long_sessions_and_repeats_short_ones():
    x = jnp.broadcast_to(jnp.arange(1.0, 6)[None, :, None], (2, 5, 1))
    np.testing.assert_allclose(adaptive_pool(x, jnp.array([5, 2]), 3)[..., 0], [[1.5, 3, 4.5], [1, 1.5, 2]])


def test_the_session_compressor_runs_the_chosen_kernel(monkeypatch):
    chosen, used, attend = KernelSettings(attention="reference"), [], layers.attend

    def noting(q, k, v, kernels, **visible):
        used.append(kernels)
        return attend(q, k, v, kernels, **visible)

    monkeypatch.setattr(layers, "attend", noting)
    fold = SessionFold(vectors=3, width=8, heads=2, mapper_width=4)
    backbone = dataclasses.replace(BACKBONE, kernels=chosen)
    inputs = {"states": np.ones((1, 4, 64)), "sizes": np.array([[4]]), "offsets": np.zeros((1, 4))}
    jax.eval_shape(lambda: fold.init(KEY, backbone.config)(inputs, backbone, ADAPTER))
    assert used == [chosen]


def test_each_sessions_block_is_what_it_would_be_alone():
    module = SessionFold(vectors=3, width=8, heads=2, mapper_width=4).init(KEY, BACKBONE.config)
    module.output.kernel[...] += jax.random.normal(KEY, module.output.kernel.shape)
    states = np.random.default_rng(0).normal(size=(1, 9, 64)).astype(np.float32)
    inputs = {"states": states, "sizes": np.array([[5, 2, 0]]), "offsets": np.zeros((1, 6))}

    @jax.jit
    def both():
        alone = module.compress(module.mapper(states[:, 5:7]), jnp.array([2]))
        return (
            module(inputs, BACKBONE, ADAPTER),
            alone,
            adaptive_pool(module.mapper(states[:, 5:7]), jnp.array([2]), 3),
        )

    joined, alone, pooled = both()
    np.testing.assert_allclose(joined[:, 3:6], alone, atol=1e-5)
    assert np.isfinite(joined).all() and np.abs(alone - pooled).max() > 1e-3


def test_sessions_are_written_once_and_invalid_output_adds_nothing():
    seen = []

    def write(sessions):
        seen.extend(sessions)
        return [extracted_records(each, ExtractiveSettings(evidence=1)) for each in sessions]

    whole, cut = by_session([HISTORY, HISTORY[:3]], write)
    assert len(seen) == 3 and whole.sessions()[:2] == cut.sessions()
    first = {"subject": "Ada", "attribute": "drink", "statement": "I drink tea.", "time": "8 May"}
    assert json.loads(whole.to_json())["memories"][0] == first
    assert parse_records(whole.to_json()) == (Records(whole.evidence), True)
    for text in ("no", '{"memories": [{"value": "tea"}]}', '{"memories": 1}'):
        assert parse_records(text) == (Records(), False)
    questions = dict(field_questions(whole, "{field} by {cue} {value}"))
    assert questions["statement by attribute dog"] == "My dog is Rex."
    assert not any("attribute drink" in question for question in questions)  # Two records have that one.


def test_retrieval_keeps_the_historys_order_and_ranks_sessions():
    def retrieved(**settings):
        writer = RetrievalWriter(RetrievalSettings(embedder=None, **settings))
        return writer.write([Request(HISTORY, "Which coffee do I drink?"), Request((), "Anything?")])

    messages, nothing = retrieved(items=2)
    assert messages.request.history == (HISTORY[0], HISTORY[3]) and messages.ranked_sessions == (2, 0)
    assert retrieved(items=2, unit="session")[0].request.history == (*HISTORY[:2], HISTORY[3])
    assert nothing.evidence == ()


def test_a_text_budget_takes_whole_items_by_score_and_skips_those_too_long():
    memory = TextMemory(("dog", "tea " * 9, "cat"), ("green tea",))
    assert within_budget(memory, "tea", 13, len) == TextMemory(("dog",), ("green tea",))
    assert within_budget(memory, "tea", 99, len) is memory


def test_a_probes_fact_has_its_age_and_an_edit_changes_one_message():
    for example, age in zip(stated_facts("a", (0, 5)), (0, 5), strict=True):
        assert example.answer in example.history[-1 - age].content and len(example.history) == 6
    dataset = load_dataset("synthetic")
    edited = edits(dataset.examples[:40], dataset)
    plain = {example.id: example for example in edited.unedited}
    assert len(edited.latest) == len(edited.outdated) == 40
    for latest, outdated in zip(edited.latest, edited.outdated, strict=True):
        before, new = plain[latest.id], latest.answer
        (late,), (early,) = (
            [n for n, pair in enumerate(zip(before.history, each.history, strict=True)) if len(set(pair)) > 1]
            for each in (latest, outdated)
        )
        assert early < late and new in latest.history[late].content and new in outdated.history[early].content
        assert before.answer == outdated.answer != new and {new, before.answer} <= set(before.options)
    with pytest.raises(InputError, match="word for word"):
        edits([dataclasses.replace(dataset.examples[0], answer="unsaid")], dataset)


@pytest.mark.parametrize("name", ["paper", "small"])
def test_every_method_of_a_scale_is_a_valid_recipe(name, tmp_path):
    scale = load_scale(name)
    recipes = {method: scale.recipe(method, tmp_path) for method in scale.methods}
    for recipe in recipes.values():
        check_stages(recipe)
    assert len({json.dumps(recipe.fixed_settings()) for recipe in recipes.values()}) == len(recipes)


def test_one_bad_record_does_not_lose_a_sessions_others():
    parsed = parse_records('{"memories": [{"value": "tea"}, {"statement": "I row."}, 3]}')
    assert parsed == (Records(('{"statement":"I row."}',)), False)
