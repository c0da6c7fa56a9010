import pytest
from tests.data.real_data import personamem
from tests.text.tiny_bert import save_tiny_bert

from memfold_jax.data import Message, load_dataset
from memfold_jax.data.generators.synthetic import SyntheticSettings
from memfold_jax.memory.schema import TextMemory, parse_memory
from memfold_jax.memory.writers.base import Request
from memfold_jax.memory.writers.extractive import ExtractiveSettings, ExtractiveWriter
from memfold_jax.text.bm25 import terms

MINILM = ExtractiveSettings().embedder
HISTORY = (
    Message("system", "A drink fan.", 0),
    Message("user", "User: My drink is tea. The color I like best is red.", 0),
    Message("assistant", "Assistant: My drink is oil.", 0),
    Message("user", "My drink is milk, and has been all year.", 1),
    Message("user", "My drink is tea. It rained.", 2),
)
QUESTION = "Which drink do I like best?"


def write(requests, embedder=None, **settings):
    return ExtractiveWriter(ExtractiveSettings(embedder=embedder, **settings)).write(requests)


def test_the_best_sentences_stand_in_the_order_last_said():
    assert write([Request(HISTORY, QUESTION)], evidence=2) == [
        TextMemory(
            ("My drink is milk, and has been all year.", "My drink is tea."),
            ("On 'drink', evidence 2 (session 3) is newer than evidence 1 (session 2).",),
            ("'drink' comes up in 2 distinct sentences, last in session 3.",),
        )
    ]


def test_limits_of_zero_and_ties():
    (memory,) = write([Request(HISTORY, QUESTION)], evidence=3, temporal_relations=0, derived_facts=0)
    assert memory == TextMemory(
        ("My drink is milk, and has been all year.", "My drink is tea.", "It rained.")
    )


def test_other_roles_are_quoted_only_on_request_and_are_marked():
    (memory,) = write([Request(HISTORY, "Oil?")], evidence=1, roles=("user", "assistant"))
    assert memory.evidence == ("Assistant: My drink is oil.",)


def test_the_question_is_not_evidence():
    history = (*HISTORY, Message("user", "Hello! which drink do I like best", 2))
    (memory,) = write([Request(history, f"User: Hello. {QUESTION}")])
    assert memory == write([Request(HISTORY, QUESTION)])[0]


def test_a_history_with_nothing_to_quote_is_reported(caplog):
    assert write([Request(HISTORY[:1], QUESTION)]) == [TextMemory()]
    assert "1 of 1 memories are empty" in caplog.text


def test_a_memory_does_not_depend_on_the_rest_of_the_call(tmp_path):
    embedder = save_tiny_bert(tmp_path)
    requests = [Request(HISTORY, QUESTION), Request(HISTORY[:2], QUESTION), Request(HISTORY, "Color?")]
    alone = [write([request], embedder, evidence=1)[0] for request in requests]
    assert write(requests, embedder, evidence=1) == alone
    assert alone[0].evidence != alone[2].evidence


@pytest.mark.parametrize("embedder", [None, pytest.param(MINILM, marks=pytest.mark.peers)])
def test_synthetic_memories_hold_all_that_was_said_on_the_topic(embedder):
    examples = load_dataset("synthetic", SyntheticSettings(train_users=0, test_users=30)).examples
    memories = write([Request(e.history, e.question) for e in examples], embedder, evidence=4)
    for example, memory in zip(examples, memories, strict=True):
        on_topic = [message.content for message in example.history if example.kind in terms(message.content)]
        assert len(on_topic) >= 3
        assert [item for item in memory.evidence if item in on_topic] == on_topic


@pytest.mark.peers
def test_embeddings_find_what_shares_no_word():
    history = (Message("user", "I adore espresso. The train was late. My sister plays golf."),)
    requests = [Request(history, "Which coffee should I order?")]
    assert write(requests, MINILM, evidence=1)[0].evidence == ("I adore espresso.",)
    assert write(requests, None, evidence=1)[0].evidence != ("I adore espresso.",)


def test_real_memories_quote_the_visible_history():
    examples = personamem().examples[::40]
    for example, memory in zip(
        examples, write([Request(e.history, e.question) for e in examples]), strict=True
    ):
        said = "\n".join(message.content for message in example.history if message.role == "user")
        assert len(memory.evidence) == 8
        assert all(item in said and not item.startswith("User:") for item in memory.evidence)
        assert parse_memory(memory.to_json()) == (memory, True)
