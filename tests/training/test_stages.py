"""What each stage trains, and what its loss is made of."""

import dataclasses

import chex
import jax
import numpy as np
import pytest
from tests.models import trained_adapter
from tests.text.loopback import chat_server, completion

from memfold_jax.backbone import Adapter
from memfold_jax.compressor.arrays import arrays_of
from memfold_jax.data import load_dataset
from memfold_jax.data.pipeline import Draw, Pipeline, collate
from memfold_jax.memory import TextMemory
from memfold_jax.memory.writers.base import format_history
from memfold_jax.method import cross_entropy
from memfold_jax.recipes import load_recipe
from memfold_jax.recipes.parts import build_parts
from memfold_jax.runs.weights import starting_params
from memfold_jax.training.rows import supervised_batch_of
from memfold_jax.training.run import STAGES
from memfold_jax.training.stage_data import StageData
from memfold_jax.training.stages.reasoning import without_final_answer

OVERRIDES = [
    "mesh.data=1",
    "writer.kind=extractive",
    "compressor.layers=2",
    "stages.reconstruction.held_out_contexts=2",
]


@pytest.fixture(scope="module")
def data():
    parts = build_parts(load_recipe("tiny", OVERRIDES))
    examples = load_dataset("synthetic", parts.recipe.synthetic).examples
    return StageData(parts, starting_params(parts), examples[:16], examples[16:24])


def build(data, name):
    return STAGES[name](data, data.parts.recipe.stages.chosen()[name])


def test_the_writers_loss_and_gradient_are_the_means_over_questions_read_alone(data):
    parts, tokenizer = data.parts, data.parts.tokenizer
    # Histories with two questions, cut at different points, and with one.
    first, second, third = data.train[:3]
    examples = [first, dataclasses.replace(second, history=second.history[:-2]), third]
    few = StageData(parts, data.params, examples, [])
    stage, weights = (
        build(few, "writer"),
        {"adapter": trained_adapter(parts.backbone, 0, parts.recipe.lora).factors},
    )
    _, batch = Pipeline(stage.rows, batch_size=2, padded_size=3, buckets=1, seed=0).batch(0)
    assert sorted(batch["weight"]) == [0, 1, 2]
    rows = [
        {
            "prompt": np.array(
                tokenizer.encode_chat(
                    parts.recipe.prompts.for_writer(format_history(each.history), each.question)
                )
            ),
            "target": np.array(tokenizer.encode_response(target.to_json())),
        }
        for each, target in zip(examples, few.targets, strict=True)
    ]
    shape = {name: max(len(row[name]) for row in rows) for name in rows[0]}
    alone = supervised_batch_of(parts.compressor, collate(rows, shape, 3))

    def shared_loss(weights):
        return stage.loss(weights, stage.frozen, stage.batch_of(batch), None)["loss"]

    def twin(weights):
        adapter = Adapter(weights["adapter"], parts.recipe.lora)
        return cross_entropy(parts.backbone, adapter, alone.prompt, alone, None).mean()

    found, expected = (jax.jit(jax.value_and_grad(loss))(weights) for loss in (shared_loss, twin))
    chex.assert_trees_all_close(found, expected, rtol=1e-3, atol=2e-5)


@pytest.mark.parametrize(("most", "rows", "batch_size"), [(32, 8, 2), (1, 16, 4)])
def test_the_writers_batch_size_counts_questions(data, most, rows, batch_size):
    settings = data.parts.recipe.stages.writer.model_copy(update={"questions_per_read": most})
    stage = STAGES["writer"](data, settings)
    assert (len(stage.rows), stage.batch_size) == (rows, batch_size)


def test_reconstruction_reads_the_history_and_holds_out_whole_contexts(data):
    stage = build(data, "reconstruction")
    assert list(stage.trainable) == ["compressor"]
    assert len(set(stage.held_out.contexts)) == 2
    assert not set(stage.held_out.contexts) & set(stage.rows.contexts)
    example = next(each for each in data.train if each.context == stage.rows.contexts[0])
    assert stage.rows.lengths["features.encoded"][0] == -(-len(format_history(example.history)) // 8)


def test_reasoning_trains_its_own_adapter_more_slowly_after_the_first_epoch(data):
    stage = build(data, "reasoning")
    assert not stage.keeps_adapter
    assert set(stage.trainable["adapter"]) == {"q_proj", "k_proj", "v_proj", "o_proj"}
    assert [float(stage.rates["adapter"](epoch)) for epoch in (0, 1)] == pytest.approx([1e-4, 5e-5])


def test_the_final_answer_is_cut_from_a_trace():
    assert (
        without_final_answer("1. Tea.\n2. Then milk.\n**Final Answer:** (b)\nBye") == "1. Tea.\n2. Then milk."
    )


def test_the_reader_trains_only_the_top_of_the_compressor(data):
    trained = set(build(data, "reader").trainable["compressor"])
    frozen = set(arrays_of(data.params.compressor)) - trained
    assert {name.split(".")[0] for name in trained} == {
        "layers",
        "output_norm",
        "projection",
        "projection_norm",
        "log_scale",
    }
    assert "layers.1.up.kernel" in trained
    assert {"layers.0.up.kernel", "queries", "context_projection.kernel"} <= frozen


@pytest.mark.parametrize(("limit", "count"), [(5, 5), (99, 16)])
def test_the_on_policy_stage_practises_on_a_draw_whose_rows_keep_their_own_notes(data, limit, count):
    def prompts(rows):
        made = (rows.make(Draw(number, 0, 0, 0)) for number in range(len(rows.contexts)))
        return {(row["prompt"].tobytes(), row["teacher"].tobytes()) for row in made}

    settings = data.parts.recipe.stages.on_policy.model_copy(update={"examples": limit})
    drawn = prompts(STAGES["on_policy"](data, settings).rows)
    assert len(drawn) == count
    assert drawn <= prompts(build(data, "on_policy").rows)


def test_only_the_teacher_reads_the_memory_as_text(data):
    row = build(data, "on_policy").rows.make(Draw(0, 0, 0, 0))
    student, teacher = (
        data.parts.tokenizer.decode(row[name][row[name] < 256]) for name in ("prompt", "teacher")
    )
    assert f"assistant\n{data.targets[0].to_json()}" in teacher
    assert "evidence" not in student
    assert row["soft"].shape == (8, 64)


def test_targets_come_from_the_source_that_the_recipe_names(data, tmp_path):
    example, tea = data.train[0], TextMemory(("Likes tea.",))

    def targets(override):
        return data.parts.beside(load_recipe("tiny", [override])).targets([example])

    (tmp_path / "targets.jsonl").write_text(f'{{"id": "{example.id}", "memory": {tea.to_json()}}}')
    assert targets(f"writer.targets.file={tmp_path / 'targets.jsonl'}") == [tea]
    with chat_server(completion(tea.to_json())) as server:
        override = f"writer.targets.endpoint={{url: '{server.url}', model: large}}"
        assert targets(override) == targets(override) == [tea]
    assert len(server.requests) == 1
