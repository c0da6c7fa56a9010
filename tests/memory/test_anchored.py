import re
from types import SimpleNamespace

import chex
import jax
import jax.numpy as jnp
import numpy as np
import pytest

from memfold_jax.backbone import Prompt, load_backbone, load_tokenizer
from memfold_jax.backbone.prefix import embed_prompt
from memfold_jax.compressor.anchored import (
    Anchored,
    _best_phrases_first,
    _marks,
    _position_code,
    select_anchors,
)
from memfold_jax.compressor.arrays import arrays_of, with_arrays
from memfold_jax.compressor.base import FeatureBatch
from memfold_jax.compressor.negation import negation_scopes
from memfold_jax.compressor.owners import owners
from memfold_jax.compressor.perceiver_network import CompressorSettings
from memfold_jax.compressor.salience import scored_tokens
from memfold_jax.data.pipeline import collate
from memfold_jax.memory.writers.notes import Notes
from memfold_jax.runtime.attention import KernelSettings
from memfold_jax.runtime.sharding import MeshSettings, make_mesh

BACKBONE, TOKENIZER = load_backbone("tiny", dtype="float32"), load_tokenizer("tiny")  # A token is a byte.
ENCODER = SimpleNamespace(model=SimpleNamespace(tokenizer=TOKENIZER))
LONG = Notes(("Ann (3 May 2021): I am in the Oslo choir.", "Bo: So am I."), log_odds=(0, -6), turns=(0, 1))
SHORT, EMPTY = Notes(("Bo: Hi.",), log_odds=(0,), turns=(0,)), Notes(log_odds=(), turns=())


def anchored(vectors, kernel=None, order="time"):
    settings = CompressorSettings(kind="anchored", vectors=vectors, width=16, heads=2, order=order)
    return Anchored(settings=settings, kernels=KernelSettings(attention=kernel))


def batch_of(compressor, memories, question="Which choir?", length=70):
    prepared = compressor.prepare(ENCODER, memories, [question] * len(memories))
    shape = dict.fromkeys(prepared[0].padded_fields(), length)
    return FeatureBatch.of(
        compressor, collate([one.fields() for one in prepared], shape, len(memories))
    ).arrays


def trained(compressor):
    weights, chance = compressor.init(jax.random.key(0), BACKBONE.config), np.random.default_rng(0)
    arrays = arrays_of(weights)
    return weights, {
        name: array + chance.normal(0, 0.3, array.shape).astype("f") for name, array in arrays.items()
    }


@pytest.mark.parametrize(
    ("vectors", "question", "kept"),
    [
        (64, "Which choir?", "".join(LONG.lines())),
        (10, "Which choir?", "Ann: Oslo\n"),
        (16, "Which choir?", "Ann: I Oslo cho\n"),
        (23, "When was it?", "Ann (3 May 2021): Oslo\n"),
    ],
)
def test_untrained_vectors_are_the_embeddings_that_matter_most_in_order(vectors, question, kept):
    compressor = anchored(vectors)
    weights = compressor.init(jax.random.key(0), BACKBONE.config)
    soft = jax.jit(compressor.apply)(weights, BACKBONE, batch_of(compressor, [LONG], question))
    assert soft.lengths.tolist() == [len(kept)] and not soft.vectors[0, len(kept) :].any()
    np.testing.assert_array_equal(soft.vectors[0, : len(kept)], BACKBONE.embed(TOKENIZER.encode(kept)))


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ({"Oslo": 9, "Bath": 8}, "OsloBath"),
        ({"Oslo": 8, "Bath": 9}, "BathOslo"),
        ({"Oslo": 8, "figs": 9}, "neverfigsOslo"),
    ],
)
def test_by_relevance_the_best_phrase_comes_first_but_after_its_negation(scores, expected):
    notes = Notes(("Oslo or Bath.", "never eat any figs"), log_odds=(0, 0), turns=(0, 1))
    text = "".join(notes.lines())
    compressor = anchored(64, order="relevance")
    features = batch_of(compressor, [notes])
    by_token = np.full((1, 70), -9.0)
    kept = np.zeros((1, 70), bool)
    for word in re.findall("Oslo|Bath|never|figs", expected):
        span = slice(text.index(word), text.index(word) + len(word))
        by_token[0, span] = scores.get(word, 0)
        kept[0, span] = True
    selection = _best_phrases_first(select_anchors(by_token, kept, 16), by_token, features)
    assert TOKENIZER.decode((selection[0] @ features["ids"][0])[: kept.sum()].tolist()) == expected


def test_a_line_that_moves_behind_a_later_one_is_marked_as_new():
    selection = np.eye(2, dtype=bool)[None, ::-1]
    marks = _marks(np.zeros((1, 2)), np.array([[0, 1]]), np.ones((1, 2), bool), selection)
    assert marks[0, :, -1].tolist() == [0, 1]


def one_row(arrays, features, row, count):
    """The compressor's slow twin: one memory, with no padding, no kernel and no one-hot product."""
    length = features["ids_length"][row]
    ids, words, prior, asked = (features[name][row, :length] for name in ("ids", "words", "scores", "asked"))
    x = BACKBONE.embed(ids)
    normed = (x - x.mean(-1, keepdims=True)) / jnp.sqrt(x.var(-1, keepdims=True) + 1e-6)
    hidden = (normed * arrays["norm.scale"] + arrays["norm.bias"]) @ arrays["read.kernel"]
    hidden += np.stack([np.exp(prior), asked], -1) @ arrays["hints.kernel"]
    learned = jnp.tanh(jax.nn.gelu(hidden) @ arrays["score.kernel"])[:, 0]
    scores = prior + jnp.stack([learned[words == word].mean() for word in words])
    values = np.asarray(jax.lax.stop_gradient(scores))
    needs = features["needs"][row, :length]
    ranks = [max(values[(needs == word).any(axis=1) | (words == word)]) for word in words]
    order = np.argsort(-np.array(ranks), kind="stable")
    kept, dropped = np.sort(order[:count]), order[count:]
    q, k, v = (hidden @ arrays[f"{name}.kernel"] for name in ("query", "key", "value"))
    places, heads = 1.5 * _position_code(length, 8), []
    for head in (slice(0, 8), slice(8, 16)):
        logits = (q[:, head] + places)[kept, :-1] @ (k[:, head] + places)[dropped, :-1].T / np.sqrt(8)
        heads.append(jax.nn.softmax(logits + scores[dropped][None]) @ v[dropped, head])
    return x[kept] + 0.02 * jnp.concatenate(heads, -1) @ arrays["output.kernel"]


def value_and_gradient(compressor, features):
    weights, arrays = trained(compressor)

    def loss(arrays, features):
        vectors = compressor.apply(with_arrays(weights, arrays), BACKBONE, features).vectors
        return jnp.sin(9 * vectors).sum(), vectors

    gradient, vectors = jax.jit(jax.grad(loss, has_aux=True))(arrays, features)
    return jax.device_get((vectors, gradient))


@pytest.mark.parametrize("kernel", ["reference", "blocked"])
def test_values_and_gradients_match_the_slow_twin(kernel):
    compressor = anchored(12, kernel)
    features, arrays = batch_of(compressor, [LONG, SHORT, EMPTY]), trained(compressor)[1]
    vectors, gradient = value_and_gradient(compressor, features)
    np.testing.assert_allclose(vectors[0], one_row(arrays, features, 0, 12), atol=1e-5)
    expected = jax.grad(lambda arrays: jnp.sin(9 * one_row(arrays, features, 0, 12)).sum())(arrays)
    chex.assert_trees_all_close(gradient, expected, atol=2e-4, rtol=1e-3)
    assert all(np.abs(array).max() > 0 for array in gradient.values())
    # Notes that fit are left as they are, however the weights were trained.
    np.testing.assert_array_equal(vectors[1, :8], BACKBONE.embed(TOKENIZER.encode("Bo: Hi.\n")))
    assert not vectors[1, 8:].any() and not vectors[2].any()


def test_a_mesh_gives_what_one_device_does():
    compressor = anchored(12)
    features = batch_of(compressor, [LONG, SHORT], length=140)
    expected = value_and_gradient(compressor, features)
    with jax.set_mesh(make_mesh(MeshSettings(data=2, tensor=2, sequence=2))):
        chex.assert_trees_all_close(value_and_gradient(compressor, features), expected, atol=2e-4, rtol=1e-3)


def test_vectors_replace_the_ids_at_their_place():
    chance = np.random.default_rng(0)
    ids, soft = chance.integers(256, size=(2, 9)), chance.normal(size=(2, 4, 64)).astype("f")
    prompt = Prompt(ids, np.array([9, 7]), soft, np.array([4, 2]), np.array([1, 3]))
    embeddings, lengths = embed_prompt(BACKBONE, prompt)
    expected = np.array(BACKBONE.embed(ids))
    expected[0, 1:5], expected[1, 3:5] = soft[0], soft[1, :2]
    np.testing.assert_array_equal(embeddings, expected)
    assert lengths.tolist() == [9, 7]
    gradient = jax.grad(lambda soft: embed_prompt(BACKBONE, prompt._replace(soft=soft))[0].sum())(soft)
    assert gradient[..., 0].tolist() == [[1, 1, 1, 1], [1, 1, 0, 0]]


def test_a_repeated_word_counts_less_outside_the_best_line():
    notes = Notes(("Bo: Oslo 17", "Ann: Oslo 42"), log_odds=(-1, 0), turns=(0, 1))
    text, scores = "".join(notes.lines()), scored_tokens(TOKENIZER, notes, "Where?").scores
    assert scores[text.index("Oslo")] < scores[text.index("17")]
    assert scores[text.rindex("Oslo")] == scores[text.index("42")]


def test_an_opening_quote_stays_with_its_word_so_that_two_words_do_not_join():
    notes = Notes(('Bo: I read "Dune".',), log_odds=(0,), turns=(0,))
    tokens = scored_tokens(TOKENIZER, notes, "What?")
    assert TOKENIZER.decode(tokens.ids[tokens.scores == 0].tolist()) == 'Bo: "Dune\n'


def kept_text(line, vectors, learned):
    compressor = anchored(vectors)
    features = batch_of(compressor, [Notes((line,), log_odds=(0,), turns=(0,))], "Who?")
    untrained, arrays = trained(compressor)
    weights = with_arrays(untrained, {"score.kernel": 5 * arrays["score.kernel"]} if learned else {})
    soft = np.asarray(_applied(compressor, weights, BACKBONE, features).vectors[0])
    table = np.asarray(BACKBONE.weights["embed"])
    return TOKENIZER.decode(np.abs(soft[:, None] - table[None]).sum(axis=-1).argmin(axis=1).tolist())


_applied = jax.jit(Anchored.apply, static_argnums=0)


@pytest.mark.parametrize("learned", [False, True])
@pytest.mark.parametrize(
    ("line", "negation", "governed"),
    [
        ("Bo: Aunt Ulla doesn't take Codeine, Aspirin or Xanax.", "doesn't take", "CAX"),
        ("Bo: We have never been to Quito or Zagreb.", "never", "QZ"),
    ],
)
def test_a_kept_word_keeps_its_negation(line, negation, governed, learned):
    texts = [kept_text(line, vectors, learned) for vectors in (20, 32)]
    with_governed = [text for text in texts if any(letter in text[8:] for letter in governed)]
    assert with_governed
    assert all(negation in text for text in with_governed)


@pytest.mark.parametrize(
    ("text", "scopes"),
    [
        ("No , it is Leeds .", []),
        ("I do not ski , I skate .", ["not ski"]),
        ("No milk , eggs or fish but honey .", ["No milk , eggs or fish"]),
        ("I can't swim and never drive . Bikes rule .", ["can't swim and", "never drive"]),
        ("Nothing .", []),
    ],
)
def test_a_negation_governs_the_rest_of_its_clause(text, scopes):
    words = text.split()
    assert [" ".join(words[number] for number in scope.words) for scope in negation_scopes(words)] == scopes


@pytest.mark.parametrize("learned", [False, True])
@pytest.mark.parametrize(
    ("line", "owner", "owned"),
    [
        ("Bo: So my sister takes Xanax.", "sister", "X"),
        ("Bo: We met Ulla, and now she takes Xanax.", "Ulla", "X"),
        ("Bo: Well, Ulla is off to Zagreb.", "Ulla", "Z"),
    ],
)
def test_a_kept_word_keeps_its_owner_and_its_speaker(line, owner, owned, learned):
    texts = [kept_text(line, vectors, learned) for vectors in (20, 32)]
    with_owned = [text for text in texts if owned in text]
    assert with_owned
    assert all(owner in text and text.startswith("Bo") for text in with_owned)


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("My sister lives in Oslo .", "Oslo", "sister"),
        ("My friend Ulla loves Oslo .", "Oslo", "Ulla"),
        ("My sister left and I moved to Oslo .", "Oslo", ""),
        ("Ulla is away . Oslo is cold , so she shivers", "shivers", "Ulla Oslo she"),
        ("I live in Oslo .", "Oslo", ""),
    ],
)
def test_a_word_is_about_the_person_before_it_in_its_sentence(text, word, expected):
    words = text.split()
    assert " ".join(words[number] for number in owners(words)[words.index(word)]) == expected
