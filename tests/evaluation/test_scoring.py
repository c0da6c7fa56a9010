import dataclasses
import re

import numpy as np
import pytest

from memfold_jax._system import System
from memfold_jax.data import load_dataset
from memfold_jax.evaluation._answers import labelled_index, option_order, reward, same_text
from memfold_jax.evaluation._controls import evaluate_examples
from memfold_jax.evaluation._intervals import accuracy, paired_gain
from memfold_jax.evaluation._report import render_report
from memfold_jax.memory import TextMemory
from memfold_jax.memory._inference import LanguageModel
from memfold_jax.recipes import load_recipe

RECIPE = load_recipe("tiny", ["mesh.data=1", "evaluation.option_orders=3"])
EXAMPLES = load_dataset("synthetic", RECIPE.synthetic).examples[:16]


def test_option_orders_are_the_papers():
    assert [option_order("q1", trial, 4) for trial in (0, 1)] == [[0, 2, 3, 1], [3, 2, 0, 1]]


def test_rewards():
    example = dataclasses.replace(EXAMPLES[0], answer="green tea tea", answer_index=1)
    assert [reward(text, example, True) for text in (" (b)\n", "b", "(b).", "(a)")] == [1, 0, 0, 0]
    texts = ("Green TEA, tea!", "tea please", "", "tea green tea")
    assert [reward(text, example, False) for text in texts] == pytest.approx([1, 0.3, 0, 0.75])
    assert same_text(" Tea.", "tea") and not same_text("tea time", "tea") and not same_text("", "?")


def test_labels_are_read_loosely_in_evaluation():
    assert {labelled_index(text) for text in ("(b)", "B.", "</think>\n**Answer: (b)**", "option b")} == {1}
    assert {labelled_index(text) for text in ("", "(b) tea", "(a) or (b)", "(b")} == {None}


def test_intervals_resample_whole_users():
    scores = [1.0] * 100 + [0.0] * 100
    apart, together = (accuracy(scores, [str(n // size) for n in range(200)])["ci95"] for size in (1, 20))
    np.testing.assert_allclose(apart, [0.43, 0.57], atol=0.006)
    np.testing.assert_allclose(together, [0.2, 0.8], atol=1e-9)
    np.testing.assert_allclose(accuracy([1.0] * 200, ["a", "b"] * 100)["ci95"], [0.9812, 1], atol=1e-4)
    gain = paired_gain(scores, np.array(scores) - 0.25, [str(n // 20) for n in range(200)])
    assert gain == {"value": 0.25, "ci95": [0.25, 0.25], "clusters": 10}


def test_each_control_gets_its_own_memory_and_shuffled_options_are_marked_rightly(monkeypatch):
    """The reader here is an oracle that can answer only when it holds the example's own memory."""
    system = System(RECIPE)
    system.adapters = {"policy": "policy", "teacher": "teacher"}
    examples = [dataclasses.replace(each, question=f"<script>#{n}#") for n, each in enumerate(EXAMPLES)]
    monkeypatch.setattr(
        system, "write", lambda requests: [TextMemory((f"@{n}@",)) for n in range(len(requests))]
    )
    monkeypatch.setattr(
        system, "fold", lambda memories: [np.full((8, 64), n + 1) for n in range(len(memories))]
    )
    lent = []

    def oracle(self, adapter, queries, max_tokens, label):
        replies = []
        for query in queries:
            text = self.tokenizer.decode(token for token in query.ids if token < 256)
            number = int(re.search(r"#(\d+)#", text)[1])
            assert adapter == ("teacher" if query.soft is None else "policy")
            held = int(re.search(r"@(\d+)@", text)[1]) if query.soft is None else query.soft[0, 0] - 1
            if held not in (number, -1):
                lent.append(examples[held].user != examples[number].user)
            replies.append(
                re.search(rf"(\(.\)) {examples[number].answer}\b", text)[1] if held == number else "?"
            )
        return replies

    monkeypatch.setattr(LanguageModel, "greedy", oracle)
    evaluation = evaluate_examples(system, examples, examples, data="synthetic", split="test")
    scores = {name: row["accuracy"] for name, row in evaluation.results["conditions"].items()}
    assert scores == {"matched": 1, "shuffled": 0, "null": 0, "text": 1} and lent == [True] * 48
    assert evaluation.results["memory_gain"]["value"] == 1
    assert evaluation.predictions[0]["answers"]["matched"] == [f"({'abcd'[examples[0].answer_index]})"] * 3
    assert "<script>" not in render_report(evaluation) and "&lt;script&gt;" in render_report(evaluation)
