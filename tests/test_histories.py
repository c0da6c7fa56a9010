"""Growing histories, the direct variant, and reading every trial and the full text on one prefix."""

import dataclasses
import json
from pathlib import Path

import jax
import numpy as np
import pytest
import safetensors.numpy
from safetensors import safe_open
from tests.models import trained_adapter
from tests.text.tiny_bert import save_tiny_bert

from memfold_jax import InputError, MemFold
from memfold_jax.backbone.inference.language_model import Query
from memfold_jax.backbone.inference.tree_reader import Segment, TreeReader
from memfold_jax.compressor.perceiver import states_of, streamed
from memfold_jax.data import Message, load_dataset
from memfold_jax.data.pipeline import Draw
from memfold_jax.evaluation.cost import Cost
from memfold_jax.evaluation.reading import Prediction, ReaderInput, read, read_given, read_trials
from memfold_jax.memory import Request
from memfold_jax.memory.reader import FullTextReader
from memfold_jax.memory.writers.base import format_history, questions_of, requests_of
from memfold_jax.memory.writers.direct import unwritten
from memfold_jax.method import Params
from memfold_jax.recipes import load_recipe
from memfold_jax.recipes.combinations import check_stages
from memfold_jax.recipes.parts import build_parts
from memfold_jax.runs.weights import init_params
from memfold_jax.training.run import STAGES
from memfold_jax.training.stage_data import StageData

FIXTURE = Path(__file__).parent / "fixtures" / "history_state_1.safetensors"
FIRST = [Message("user", "I drink tea."), Message("assistant", "Noted.")]
SECOND = [Message("user", "Now it is milk.")]
WHOLE = (*FIRST, Message("user", "Now it is milk.", 1))
QUESTION = "What do I drink?"
FRAME = 32  # Tokens of the writer's prompt that follow the history.
OVERRIDES = ["mesh.data=1", "writer.max_tokens=6", "compressor.layers=2", "compressor.slice_residual=true"]


def randomised(*overrides):
    """From a stream that NumPy never changes, since the stored state belongs to these weights."""
    parts, noise = build_parts(load_recipe("tiny", overrides)), np.random.RandomState(0)
    like = jax.eval_shape(
        lambda key: init_params(parts.recipe, parts.backbone.config, key), jax.random.key(0)
    )
    adapter, compressor = (
        jax.tree.map(lambda x, spread=spread: noise.normal(0, spread, x.shape).astype(np.float32), shapes)
        for shapes, spread in zip((like.policy, like.compressor), (0.05, 0.3), strict=True)
    )
    return parts, Params(adapter, adapter, compressor)


@pytest.fixture(scope="module")
def runs():
    return {kind: randomised(*OVERRIDES, f"writer.kind={kind}") for kind in ("llm", "direct")}


def changed(run, *overrides):
    parts, params = run
    kind = f"writer.kind={parts.recipe.writer.kind}"
    return build_parts(load_recipe("tiny", [*OVERRIDES, kind, *overrides])), params


def computed(parts, work):
    before = parts.model.meter.total()
    return work(), parts.model.meter.total() - before


def assert_same(memory, expected):
    assert memory.text == expected.text
    np.testing.assert_allclose(memory.vectors, expected.vectors, atol=1e-4)


@pytest.mark.parametrize(("kind", "frame"), [("llm", FRAME), ("direct", 1)])
def test_a_new_session_costs_its_own_tokens_and_changes_no_result(runs, kind, frame, tmp_path):
    (parts, _), model = runs[kind], MemFold(*runs[kind])
    model.read(FIRST).save(tmp_path / "state")
    state, tokens = computed(parts, lambda: model.read(SECOND, after=model.load_state(tmp_path / "state")))
    assert state.messages == WHOLE and tokens == len("USER: Now it is milk.\n") + frame
    memory, with_state = computed(parts, lambda: model.remember(state, QUESTION))
    expected = MemFold(*changed(runs[kind])).remember(WHOLE, QUESTION)
    assert_same(memory, expected)
    assert with_state < len(format_history(WHOLE)) + len(memory.text)
    # The stored arrays are what is read, and not merely counted as read.
    zeros = {name: each if name.endswith("ids") else each * 0 for name, each in state._arrays.items()}
    assert not np.allclose(
        model.remember(dataclasses.replace(state, _arrays=zeros), QUESTION).vectors, memory.vectors
    )


@pytest.mark.parametrize("kind", ["llm", "direct"])
def test_a_state_stays_within_its_budget_and_loses_nothing(runs, kind, caplog):
    model = MemFold(*runs[kind])
    full = model.read(WHOLE)
    assert "cache_budget" not in caplog.text
    for budget in (0, full.cache_bytes - 1):
        state = model.read(SECOND, after=model.read(FIRST, cache_budget=budget))
        assert budget / 2 <= state.cache_bytes <= budget and state.messages == WHOLE
        assert_same(model.remember(state, QUESTION), model.remember(full, QUESTION))
    assert f"needs a cache of {full.cache_bytes:,} bytes" in caplog.text
    with pytest.raises(InputError, match="cache_budget is '1GB'"):
        model.read(FIRST, cache_budget="1GB")


def test_beyond_the_window_only_the_last_piece_is_read_again(runs):
    parts, params = changed(runs["llm"], "writer.window=140")
    model, history = MemFold(parts, params), [Message("user", f"This is fact number {n}.") for n in range(3)]
    before = model.read(history)
    state, tokens = computed(parts, lambda: model.read(SECOND, after=before))
    assert len(state._arrays) > 3 and tokens < 140
    assert_same(model.remember(state, "Why?"), model.remember(state.messages, "Why?"))


def test_the_extractive_writers_state_holds_its_sentence_vectors(runs, tmp_path, monkeypatch):
    save_tiny_bert(tmp_path)
    first, second = (
        changed(runs["llm"], "writer.kind=extractive", f"writer.extractive.embedder={tmp_path}")
        for _ in range(2)
    )
    MemFold(*first).read(FIRST).save(tmp_path / "state")
    embedder, embedded, model = second[0].writer.embedder, [], MemFold(*second)
    summed = embedder._summed_states
    monkeypatch.setattr(embedder, "_summed_states", lambda texts: embedded.extend(texts) or summed(texts))
    memory = model.remember(model.read(SECOND, after=model.load_state(tmp_path / "state")), QUESTION)
    assert embedded == ["Now it is milk.", QUESTION]
    assert_same(memory, MemFold(*first).remember(WHOLE, QUESTION))


def test_a_state_stored_in_format_1_still_opens(runs):
    (parts, _), model = runs["llm"], MemFold(*runs["llm"])
    stored, fresh = model.load_state(FIXTURE), model.read(FIRST)
    assert stored.messages == tuple(FIRST) and stored.cache_budget == 4 * 2**30
    np.testing.assert_allclose(stored._arrays["0.keys"], fresh._arrays["0.keys"], atol=1e-4)
    assert (
        computed(parts, lambda: model.read(SECOND, after=stored))[1] == len("\nUSER: Now it is milk.") + FRAME
    )


def test_another_models_state_and_a_bad_file_are_refused(runs, tmp_path):
    model, (parts, params), path = MemFold(*runs["llm"]), changed(runs["llm"]), tmp_path / "state"
    retrained = dataclasses.replace(params, policy=trained_adapter(parts.backbone, 1, parts.recipe.lora))
    for other in (MemFold(parts, retrained), MemFold(*runs["direct"])):
        with pytest.raises(InputError, match="safetensors was made by a model with another"):
            other.load_state(FIXTURE)
        with pytest.raises(InputError, match="This state was made by"):
            other.remember(model.load_state(FIXTURE), QUESTION)
    data = FIXTURE.read_bytes()
    with safe_open(FIXTURE, "numpy") as file:
        newer = file.metadata() | {"memfold_history_state": "3"}
    for content, message in [
        (data[:-9], "cannot read a history state"),
        (json.dumps([{"role": "user"}]).encode(), "cannot read a history state"),
        (data[:-9] + bytes(9), "damaged"),
        (safetensors.numpy.save({"weight": np.ones(2)}), "not a history state"),
        (safetensors.numpy.save({}, newer), "its format is 3"),
    ]:
        path.write_bytes(content)
        with pytest.raises(InputError, match=message):
            model.load_state(path)
    with pytest.raises(InputError, match="missing: cannot read"):
        model.load_state(tmp_path / "missing")


def test_the_direct_route_encodes_a_history_once_and_a_cut_sees_nothing_after_it(runs):
    parts, _ = changed(runs["direct"], "encoder.chunk=32")
    history = (*WHOLE, Message("user", "A message that is longer than one chunk of the encoder.", 1))
    requests = [Request(history[:cut], "Why?") for cut in (1, 4, 3, 0)]
    together, tokens = computed(parts, lambda: states_of(parts.history_features(requests)))
    assert tokens <= len(format_history(history)) + len("Why?") + 8  # A spare token in each chunk.
    for request, states in zip(requests, together, strict=True):
        (alone,) = states_of(parts.history_features([request]))
        np.testing.assert_allclose(states.array(), alone.array(), atol=2e-3)
    assert [len(states) for states in together] == [4, 18, 10, 1]


def test_the_direct_route_heeds_the_question_and_the_order():
    parts, params = randomised("mesh.data=1", "writer.kind=direct")  # Slices would tell the order too.
    tea, milk = (dataclasses.replace(message, session=0) for message in (FIRST[0], SECOND[0]))
    orders = [(first, dataclasses.replace(second, session=1)) for first, second in ((tea, milk), (milk, tea))]
    requests = [Request(orders[0], "Drink?"), Request(orders[1], "Drink?"), Request(orders[0], "Sport?")]
    plain, swapped, asked_otherwise = parts.fold(
        params, parts.write(params, requests), questions_of(requests)
    )
    assert np.abs(plain - swapped).max() > 1e-4 < np.abs(plain - asked_otherwise).max()


def test_streaming_in_blocks_equals_one_pass(runs):
    parts, params = runs["direct"]
    memories = parts.write(params, [Request(WHOLE, QUESTION)])
    (states,), (whole,) = (
        states_of(parts.features(memories, [QUESTION])),
        parts.fold(params, memories, [QUESTION]),
    )
    assert len(states) == 10
    np.testing.assert_allclose(streamed(parts.model, params.compressor, states, 3), whole, atol=1e-5)


@pytest.fixture(scope="module")
def examples(runs):
    first, second = load_dataset("synthetic", runs["llm"][0].recipe.synthetic).examples[:2]
    return [first, dataclasses.replace(second, history=second.history[:-2])]


def test_on_the_direct_route_the_compressor_reads_the_history_and_the_teacher_the_target(runs, examples):
    parts, params = runs["direct"]
    data = StageData(parts, params, examples, [])
    row = STAGES["reader"](data, parts.recipe.stages.reader).rows.make(Draw(1, 1, 0, 0))
    encoded = states_of(parts.history_features(requests_of(examples)))
    np.testing.assert_array_equal(row["features.encoded"], encoded[1].array())
    np.testing.assert_array_equal(
        row["anchor"], parts.fold(params, data.written(), questions_of(examples))[1]
    )
    taught = STAGES["on_policy"](data, parts.recipe.stages.on_policy).rows.make(Draw(1, 1, 0, 0))["teacher"]
    assert data.targets[1].evidence[0] in parts.tokenizer.decode(taught[taught < 256])
    with pytest.raises(InputError, match=r"stages\.writer=null"):
        check_stages(parts.recipe)


def full_text(parts, adapter, examples, trials=(None,)):
    reader = FullTextReader(parts.recipe.reader, parts.recipe.prompts, parts.tokenizer)
    given = [ReaderInput(memory, np.zeros((0, 64))) for memory in unwritten(requests_of(examples))]
    return read_given(
        dataclasses.replace(parts, reader=reader), adapter, examples, lambda _: given, trials, label=""
    )


@pytest.mark.parametrize("scoring", ["generation", "likelihood"])
def test_option_orders_and_the_full_text_give_on_one_prefix_what_they_give_alone(runs, examples, scoring):
    (parts, params), trials = changed(runs["llm"], f"evaluation.scoring={scoring}"), range(3)
    adapter = params.policy

    def whole_history(number, options, trial=None):
        example = examples[number]
        turns = parts.recipe.prompts.for_full_text(format_history(example.history), example.question, options)
        return Query(parts.tokenizer.encode_chat(turns))

    alone, separate = computed(
        parts, lambda: [read(parts, adapter, examples, whole_history, trial=t, label="") for t in trials]
    )
    by_example, fewer = computed(
        parts, lambda: read_trials(parts, adapter, examples, whole_history, trials, label="")
    )
    by_history, fewest = computed(parts, lambda: full_text(parts, adapter, examples, trials))
    assert alone == by_example == by_history and len({mark for marks in alone for mark in marks}) > 1
    assert separate > fewer > fewest


def test_a_history_beyond_the_window_is_refused_as_full_text(runs, examples):
    long = dataclasses.replace(examples[0], history=(Message("user", "x" * 4096),))
    with pytest.raises(InputError, match=f"first that of {long.id}, do not fit"):
        full_text(runs["llm"][0], None, [examples[1], long])


def test_cost_is_counted_by_the_papers_formula_and_as_computed(runs, examples):
    parts, params = changed(runs["llm"])
    cost, prompts = Cost(parts), parts.recipe.prompts
    memories = parts.write(params, requests_of(examples))
    found = cost.per_question(
        examples, [ReaderInput(each, np.zeros((8, 64))) for each in memories], [[Prediction("(a)", True)] * 2]
    )
    read_alone = [
        len(parts.tokenizer.encode_chat(prompts.for_writer(format_history(each.history), each.question)))
        for each in examples
    ]
    written = np.mean([len(memory.to_json().encode()) for memory in memories])
    asked = np.mean([parts.reader.prompt(each.question, each.options).positions for each in examples])
    assert found["token_equivalent"] == np.mean(read_alone) + 2 * written + asked + 8 + len("(a)") + 1
    assert max(read_alone) / 2 < found["computed_backbone"] < 0.75 * np.mean(read_alone)


def test_keys_that_an_accelerator_kept_in_bfloat16_serve_on_a_cpu():
    model = build_parts(load_recipe("tiny", ["mesh.data=1", "dtype=bfloat16"])).model
    ids = np.arange(40, dtype=np.int32)
    whole = TreeReader(model, None).segment(ids)
    part = whole.first(30)
    stored = Segment(
        part.ids, part.keys.astype(model.backbone.dtype), part.values.astype(model.backbone.dtype)
    )
    np.testing.assert_allclose(
        TreeReader(model, None, [stored]).segment(ids).keys, whole.keys, atol=0.05 * np.abs(whole.keys).max()
    )
