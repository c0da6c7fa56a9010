import re
from collections import Counter, defaultdict

from memfold_jax.data.generators.synthetic import _PEOPLE, _VALUES, SyntheticSettings, generate
from memfold_jax.evaluation.shortcuts import history_free_rules
from memfold_jax.memory import Request
from memfold_jax.memory.writers.extractive import ExtractiveWriter
from memfold_jax.recipes import load_recipe

EXAMPLES = generate(SyntheticSettings(train_users=1000, validation_users=0, test_users=0)).examples


def values_in(text, topic):
    return [word for word in re.findall(r"\w+", text) if word in _VALUES[topic]]


def test_the_answer_is_the_users_own_latest_value():
    for example in EXAMPLES[:400]:
        said = [
            message.content
            for message in example.history
            if values_in(message.content, example.kind)
            and not any(person in message.content for person in _PEOPLE)
        ]
        assert len(said) >= 2 and example.answer not in values_in(" ".join(said[:-1]), example.kind)
        assert example.answer in values_in(said[-1], example.kind)
        assert example.options[example.answer_index] == example.answer and len(set(example.options)) == 4


def test_the_question_and_options_alone_give_chance():
    seen = defaultdict(Counter)
    for example in EXAMPLES[:2000]:
        seen[example.question][example.answer] += 1
    right = [seen[example.question].most_common(1)[0][0] == example.answer for example in EXAMPLES[2000:]]
    assert abs(sum(right) / 2000 - 1 / 8) < 0.025
    for credit in history_free_rules(EXAMPLES[:1000], EXAMPLES[:1000]).values():
        assert abs(sum(credit) / 1000 - 1 / 4) < 0.045


def test_more_training_users_leave_the_test_users_alone():
    few, many = (generate(SyntheticSettings(train_users=count)).examples for count in (1, 5))
    assert [example for example in few if example.split == "test"] == [
        example for example in many if example.split == "test"
    ]


def test_the_synthetic_perceivers_memories_hold_an_outdated_value_and_a_distractor():
    recipe = load_recipe("synthetic-perceiver", ["writer.extractive.embedder=null"])
    examples = generate(recipe.synthetic).examples[:200]
    memories = ExtractiveWriter(recipe.writer.extractive).write(
        [Request(e.history, e.question) for e in examples]
    )
    for example, memory in zip(examples, memories, strict=True):
        values = set(values_in(memory.to_json(), example.kind))
        assert example.answer in values and len(values) >= 3
        assert any(person in memory.to_json() for person in _PEOPLE)
