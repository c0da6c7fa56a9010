"""What users build on: batches, stored memories, plug-ins, the parts for their tests, and `doctor`."""

import json
from pathlib import Path

import chex
import jax
import numpy as np
import pytest

from memfold_jax import InputError, MemFold, Memory, testing
from memfold_jax.backbone import response_logprobs
from memfold_jax.data import load_dataset
from memfold_jax.evaluation import evaluate
from memfold_jax.losses import group_advantages, grpo_loss
from memfold_jax.memory import TextMemory
from memfold_jax.plugins import DataSource, WriterPlugin
from memfold_jax.runtime import hub

FIXTURES = Path(__file__).parent / "fixtures"
RUN = FIXTURES / "format_1" / "run"
EXPECTED = json.loads((FIXTURES / "format_1" / "expected.json").read_text())
TEA, OSLO = ([{"role": "user", "content": text}] for text in ("My drink is tea.", "My city is Oslo."))


@pytest.fixture(scope="module")
def model():
    return MemFold.load(RUN)


def test_a_batch_equals_its_calls_one_by_one(model):
    histories, questions = [TEA, model.read(OSLO), TEA + OSLO], ["Drink?", "City?", "City?"]
    memories, options = model.remember(histories, questions), [(), ("a", "Oslo"), ()]
    alone = [*map(model.remember, histories, questions)]
    assert [each.text for each in memories] == [each.text for each in alone]
    chex.assert_trees_all_close(*([each.vectors for each in own] for own in (memories, alone)), atol=1e-4)
    assert model.answer(questions, memories, options=options) == [
        model.answer(*each[:2], options=each[2]) for each in zip(questions, alone, options, strict=True)
    ]
    assert model.remember([], []) == model.answer([], []) == []


def test_two_messages_and_two_questions_are_one_history(model):
    memories = model.remember(TEA + OSLO, ["City?", "Drink?"])
    assert "Oslo" in memories[0].text and "tea" in memories[1].text
    with pytest.raises(InputError, match="For 3 questions, history is 2 items"):
        model.remember([TEA, OSLO], ["a", "b", "c"])
    with pytest.raises(InputError, match="memory is a Memory"):
        model.answer(["a", "b"], memories[0])


def test_a_stored_memory_opens_and_is_answered_from(model):
    memory = Memory.load(FIXTURES / "memory_1.safetensors")
    assert memory.text == EXPECTED["memory"]
    assert model.answer(EXPECTED["question"], memory) == EXPECTED["answer"]


def test_a_memory_comes_back_whole_or_not_at_all(model, tmp_path):
    file, vectors = tmp_path / "memory", model.remember(TEA, "Drink?").vectors
    for memory in (Memory("", vectors[:0]), Memory("茶", vectors, _maker="another")):
        memory.save(file)
        loaded = Memory.load(file)
        assert loaded.text == memory.text and np.array_equal(loaded.vectors, memory.vectors)
    with pytest.raises(InputError, match="made by another backbone or compressor"):
        model.answer("Drink?", loaded)
    file.write_bytes(file.read_bytes()[:-1] + b"!")
    with pytest.raises(InputError, match="damaged"):
        Memory.load(file)
    with pytest.raises(InputError, match="this is not a memory"):
        Memory.load(FIXTURES / "history_state_1.safetensors")


class Lines(DataSource):
    separator: str = ";"

    def read(self, path):
        for line in path.read_text().splitlines():
            said, question, answer = line.split(self.separator)
            yield {"history": f"User: {said}", "question": question, "answer": answer}


class LastWords(WriterPlugin):
    def write(self, requests):
        return [TextMemory(tuple(each.content.upper() for each in own.history[-1:])) for own in requests]


def test_a_users_data_set_and_writer_need_no_edit_of_ours(tmp_path):
    (file := tmp_path / "mine").write_text("I drink tea.|Drink?|tea\nI drink milk.|Drink?|milk")
    data, writer = f"{__name__}.Lines,separator=|:{file}", {"plugin": {"use": f"{__name__}:LastWords"}}
    evaluate(RUN, data, split="all", settings={"writer": writer}, out=tmp_path / "out")
    assert "I DRINK MILK." in (tmp_path / "out" / "predictions.jsonl").read_text()
    file.write_text("I drink tea.; ;tea")
    with pytest.raises(InputError, match="mine, example 1: found ' ' as question"):
        load_dataset(f"{__name__}.Lines:{file}")
    with pytest.raises(InputError, match="not a subclass of DataSource"):
        load_dataset(f"pathlib.Path:{file}")


def test_the_parts_for_tests_give_every_factor_a_gradient():
    backbone, batch = testing.tiny_backbone(), testing.tiny_batch(3, 2)

    def loss(adapter):
        logp = response_logprobs(backbone, adapter, batch.prompt, batch.responses)
        return grpo_loss(logp, jax.lax.stop_gradient(logp), group_advantages(batch.rewards), batch.mask)

    gradients = jax.jit(jax.grad(loss))(testing.tiny_adapter(backbone))
    assert all(0 < np.abs(each).max() < np.inf for each in jax.tree.leaves(gradients))
    chex.assert_trees_all_equal(batch, testing.tiny_batch(3, 2))
    assert testing.tiny_tokenizer().decode(testing.tiny_tokenizer().encode("茶")) == "茶"


def test_a_hub_models_revision_is_read_from_the_cache(tmp_path, monkeypatch):
    folder = tmp_path / "models--some--model"
    (folder / "snapshots" / "abc123").mkdir(parents=True)
    (folder / "snapshots" / "abc123" / "config.json").write_text("{}")
    (folder / "refs").mkdir()
    (folder / "refs" / "main").write_text("abc123")
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    assert [*map(hub.revision_of, ("some/model", "tiny", str(tmp_path)))] == ["abc123", None, None]


def test_doctor_names_the_devices_and_the_kernels(memfold):
    found = json.loads(memfold("doctor", "--json")[1])
    assert found["devices"] == {"cpu": jax.device_count()} and found["versions"]["jax"] == jax.__version__
    assert set(found["kernels"]["float32"].values()) == {"blocked", "reference"}
    assert "token_logprobs: blocked" in memfold("doctor")[1]
