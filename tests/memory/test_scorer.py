"""The anchored compressor's scorer: the encoder's attention, the network on it, and its stage."""

import json

import chex
import jax
import jax.numpy as jnp
import numpy as np
import pytest

from memfold_jax import MemFold
from memfold_jax.backbone import load_tokenizer
from memfold_jax.backbone.decoder import run_layers, token_positions
from memfold_jax.compressor.arrays import arrays_of, with_arrays
from memfold_jax.compressor.attention import attention_to_notes, log_attention, passage_of
from memfold_jax.compressor.base import FeatureBatch
from memfold_jax.data.pipeline import collate
from memfold_jax.data.records import Example, Hidden
from memfold_jax.errors import InputError
from memfold_jax.memory.writers.notes import Notes
from memfold_jax.method import load_params
from memfold_jax.recipes import load_recipe
from memfold_jax.recipes.combinations import check_stages
from memfold_jax.recipes.parts import build_parts
from memfold_jax.runtime.sharding import MeshSettings, make_mesh, shard
from memfold_jax.training import train
from memfold_jax.training.stages.scorer import token_shares

ANCHORED = [
    "writer={kind: notes, notes: {embedder: null, tokens: 96}}",
    "reader.place=question",
    "encoder.layer=2",
    "compressor={kind: anchored, vectors: 12, width: 16, heads: 2, scorer_width: 8}",
]
LONG = Notes(("Ann: I sing in the Oslo choir.", "Bo: Oslo is far."), log_odds=(0, -2), turns=(3, 4))
SHORT = Notes(("Bo: Hi.",), log_odds=(0,), turns=(0,))
EMPTY = Notes(log_odds=(), turns=())


@pytest.fixture(scope="module")
def parts():
    return build_parts(load_recipe("tiny+untrained", ANCHORED))


def batch_of(parts, memories, length=64):
    prepared = parts.features(memories, ["Which choir?"] * len(memories))
    shape = dict.fromkeys(prepared[0].padded_fields(), length)
    fields = collate([one.fields() for one in prepared], shape, len(memories))
    return FeatureBatch.of(parts.compressor, fields).arrays


def perturbed(parts):
    weights = parts.compressor.init(jax.random.key(0), parts.backbone.config)
    chance = np.random.default_rng(0)
    arrays = arrays_of(weights)
    return weights, {name: one + chance.normal(0, 0.1, one.shape).astype("f") for name, one in arrays.items()}


def whole_attention(backbone, ids, depth):
    """The slow twin of `log_attention`: every head's whole matrix, as [blocks, heads, queries, keys]."""

    def attention(q, k, v, number, matrices):
        k, v = (jnp.repeat(array, q.shape[2] // k.shape[2], axis=2) for array in (k, v))
        logits = jnp.einsum("qhd,khd->hqk", q[0], k[0]) / np.sqrt(q.shape[-1])
        weights = jax.nn.softmax(jnp.where(np.tri(len(ids), dtype=bool)[None], logits, -jnp.inf))
        return jnp.einsum("hqk,khd->qhd", weights, v[0])[None], matrices.at[number].set(weights)

    embeddings = backbone.embed(ids[None])
    empty = jnp.zeros((depth, backbone.config.heads, len(ids), len(ids)))
    return run_layers(backbone, None, embeddings, token_positions(embeddings), attention, empty, depth=depth)[
        1
    ]


@pytest.mark.parametrize("question", ["Who?", "Which of the choirs that I spoke of do I sing in?"])
def test_the_attention_to_the_notes_is_that_of_the_whole_matrix(parts, question):
    notes = parts.tokenizer.encode("".join(LONG.lines()))
    passage = passage_of(parts.tokenizer, notes, question)
    other = passage_of(parts.tokenizer, notes[:-3], "What?")
    found, _ = attention_to_notes(parts.encoder, [passage, other])

    text = parts.tokenizer.decode(passage.ids.tolist())  # A token is a byte.
    matrices = np.asarray(whole_attention(parts.backbone, passage.ids, depth=2))[..., passage.notes]
    question_starts = max(text.rindex("Question:") + len("Question:"), len(text) - 32)
    by_question = matrices[:, :, question_starts : text.index("\nAnswer")].mean(axis=2)
    probes = np.stack([by_question, matrices[:, :, text.rindex(":")], matrices[:, :, -1]], axis=2)
    logs = np.log(probes.reshape(-1, len(notes)).T + 1e-6)
    assert text[passage.notes] == "".join(LONG.lines())
    np.testing.assert_allclose(found, logs - logs.mean(axis=0), atol=2e-3, rtol=2e-3)


def test_attention_is_computed_once(parts):
    passage = passage_of(parts.tokenizer, [70, 71, 72], "Once?")
    attention_to_notes(parts.encoder, [passage])
    before = parts.model.meter["encoder"]
    attention_to_notes(parts.encoder, [passage])
    assert parts.model.meter["encoder"] == before > 0


def test_a_mesh_attends_as_one_device_does(parts):
    chance = np.random.default_rng(0)
    inputs = chance.integers(256, size=(2, 256)), np.array([256, 90]), chance.random((2, 32, 3), "f")
    backbone = jax.device_get(parts.backbone)
    expected = log_attention(backbone, *inputs, depth=2)
    mesh = make_mesh(MeshSettings(data=2, tensor=2, sequence=2))
    with jax.set_mesh(mesh):
        found = log_attention(backbone, *shard(inputs, mesh, "batch"), depth=2)
    np.testing.assert_allclose(found, expected, atol=1e-4)


def plain_scores(arrays, features, row):
    """The scorer's slow twin: one memory, a token at a time."""
    length = features["ids_length"][row]
    one = {name: features[name][row, :length] for name in ("attention", "hints", "lines", "words")}
    hidden = one["attention"].astype("f") @ arrays["scorer.attention.kernel"]
    hidden += one["hints"] @ arrays["scorer.hints.kernel"] + arrays["scorer.attention.bias"][None]
    hidden = jax.nn.gelu(hidden)
    for layer in range(2):
        padded = jnp.pad(hidden, ((3, 3), (0, 0)))
        windows = jnp.stack([padded[token : token + 7].ravel() for token in range(length)])
        means = jnp.stack([hidden[one["lines"] == line].mean(axis=0) for line in one["lines"]])
        context = windows @ arrays[f"scorer.windows.{layer}.kernel"]
        hidden += jax.nn.gelu(context + means @ arrays[f"scorer.lines.{layer}.kernel"])
    learned = (hidden @ arrays["scorer.score.kernel"])[:, 0]
    return jnp.stack([learned[one["words"] == word].mean() for word in one["words"]])


def test_scores_and_gradients_match_the_slow_twin(parts):
    features = batch_of(parts, [SHORT, LONG])
    weights, arrays = perturbed(parts)

    def value_and_gradient(scores):
        return jax.jit(jax.value_and_grad(lambda arrays: jnp.sin(scores(arrays)).sum()))(arrays)

    found = value_and_gradient(lambda arrays: with_arrays(weights, arrays).learned_scores(features)[0, :8])
    expected = value_and_gradient(lambda arrays: plain_scores(arrays, features, 0))
    chex.assert_trees_all_close(found, expected, atol=1e-4, rtol=1e-3)


def test_new_weights_of_zero_give_the_vectors_of_a_run_with_no_scorer(parts):
    plain = parts.beside(load_recipe("tiny+untrained", [*ANCHORED, "compressor.scorer_width=0"]))
    plain_weights, plain_arrays = perturbed(plain)
    weights = with_arrays(parts.compressor.init(jax.random.key(1), parts.backbone.config), plain_arrays)
    memories = [LONG, SHORT, EMPTY]
    found = jax.jit(parts.compressor.apply)(weights, parts.backbone, batch_of(parts, memories))
    expected = jax.jit(plain.compressor.apply)(
        with_arrays(plain_weights, plain_arrays), parts.backbone, batch_of(plain, memories)
    )
    chex.assert_trees_all_close(found, expected, atol=1e-6)


def test_every_weight_has_a_finite_gradient_from_the_vectors_even_beside_empty_notes(parts):
    features = batch_of(parts, [LONG, EMPTY])
    weights, arrays = perturbed(parts)

    def loss(arrays):
        return jnp.sin(
            parts.compressor.apply(with_arrays(weights, arrays), parts.backbone, features).vectors
        ).sum()

    gradient = jax.jit(jax.grad(loss))(arrays)
    chex.assert_tree_all_finite(gradient)
    assert [name for name, array in gradient.items() if not array.any()] == []


@pytest.mark.parametrize(
    ("answer", "evidence", "answering", "deciding"),
    [
        ("the Oslo choir", (3,), " Oslo choir", "Ann sing Oslo choir"),
        ("Oslo", (4,), " Oslo", "Bo Oslo far"),
        ("Oslo", (), " Oslo Oslo", ""),
        ("Yes", (3,), "", "Ann sing Oslo choir"),
        ("I don't know", (), "", ""),
    ],
)
def test_the_answers_span_and_the_evidence_are_labelled(parts, answer, evidence, answering, deciding):
    example = Example("1", "ann", "ann", (), "Which choir?", answer, hidden=Hidden(evidence))
    (features,) = parts.features([LONG], [example.question])
    alone, both = (token_shares(parts.tokenizer, example, LONG, features, weight) for weight in (0, 0.1))
    ids = features.arrays["ids"]
    assert parts.tokenizer.decode(ids[alone > 0].tolist()) == answering
    assert parts.tokenizer.decode(ids[both > alone].tolist()) == deciding
    assert both.sum() == pytest.approx(bool(answering) + 0.1 * bool(deciding))


def test_the_stage_needs_a_scorer():
    with pytest.raises(InputError, match="scorer_width"):
        check_stages(load_recipe("tiny+untrained", ["stages.scorer={}"]))


def test_the_scorer_learns_from_answers_and_on_policy_but_not_with_the_reader(tmp_path):
    stages = [
        "stages.scorer={updates: 12, batch_size: 8, buckets: 1}",
        "stages.reader={updates: 1, anchor_weight: 0, select: last, learning_rate: 0.01}",
        "stages.reader.compressor_learning_rate=0.01",
        "stages.on_policy={updates: 1, samples: 2, compressor: all, select: last, learning_rate: 0.01}",
        "stages.on_policy.weight_decay=0",
        "evaluation={controls: [], limit: 1, browse: 0}",
    ]
    train(load_recipe("tiny+untrained", [*ANCHORED, *stages]), tmp_path)
    lines = map(json.loads, (tmp_path / "metrics.jsonl").read_text().splitlines())
    losses = [line["loss"] for line in lines if line["stage"] == "scorer"]
    after = {
        name: arrays_of(load_params(tmp_path, name).compressor) for name in ("scorer", "reader", "on_policy")
    }
    memory = MemFold.load(tmp_path).remember(
        [{"role": "user", "content": "I sing in the Oslo choir."}], "Where?"
    )

    assert np.mean(losses[-3:]) < np.mean(losses[:3])
    separators = MemFold.load(tmp_path).backbone.embed(load_tokenizer("tiny").encode(".\n"))
    np.testing.assert_allclose(after["scorer"]["marks.kernel"][2:], 0.6 * separators, rtol=1e-5)
    assert not after["scorer"]["marks.kernel"][:2].any()
    assert after["reader"]["marks.kernel"][:2].any()
    np.testing.assert_array_equal(
        after["reader"]["scorer.score.kernel"], after["scorer"]["scorer.score.kernel"]
    )
    assert (after["on_policy"]["scorer.score.kernel"] != after["reader"]["scorer.score.kernel"]).any()
    assert len(memory.vectors) == 12
