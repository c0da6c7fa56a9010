import json
import re

import numpy as np
import pytest
from tests.data import miniatures
from tests.data.miniatures import miniature
from tests.data.real_data import real, real_folder
from tests.evaluation.oracle import drinkers, oracle
from tests.evaluation.scripted import scripted_evaluation
from tests.text.loopback import chat_server, completion

from memfold_jax.data import load_dataset
from memfold_jax.errors import InputError
from memfold_jax.evaluation.answers import option_order
from memfold_jax.memory.writers.base import format_history
from memfold_jax.runs.folder import example_key

YES, NO = completion("Yes."), completion("<think>Yes?</think> **no**")
MATCHED_ONLY = "evaluation.controls=[]"


def accuracies(figures):
    return {name: row["accuracy"] for name, row in figures["conditions"].items()}


def judged_by(server):
    return [f"evaluation.judge={{url: '{server.url}', model: m, concurrency: 1, backoff: 0, retries: 1}}"]


def test_each_control_gets_its_own_memory_and_shuffled_options_are_marked_rightly(monkeypatch):
    held = []

    def reader(prompt, memory):
        held.append(memory and re.search(r"@\d@|nothing", memory)[0])
        return oracle(prompt, memory)

    run = scripted_evaluation(monkeypatch, drinkers(), reader, "evaluation.option_orders=3")
    assert accuracies(run.results) == {"matched": 1, "shuffled": 0, "null": 0, "text": 1, "no_history": 0}
    _, shuffled, null, _, no_history = np.reshape(held, (5, 48))
    assert len(set(shuffled)) == 8 and set(null) == {None} and set(no_history) == {"nothing"}
    assert run.results["memory_gain"] == {"value": 1, "ci95": [1, 1], "clusters": 8, "p_value": 2 / 256}
    assert run.predictions[0]["answers"]["matched"] == ["(c)"] * 3
    gates = run.predictions[0]["gates"]
    assert gates["tokens"][:3] == ["(", "c", ")"]
    assert gates["values"] == pytest.approx(1 / (1 + np.exp(-np.arange(4))), abs=1e-4)


def test_a_reader_that_only_knows_the_shortcut_fails_the_hard_questions(monkeypatch):
    results = scripted_evaluation(monkeypatch, drinkers(3), lambda *_: "(c)").results
    assert {kind: accuracies(part)["matched"] for kind, part in results["kinds"].items()} == {
        "easy": 1,
        "varied": pytest.approx(1 / 3),
    }
    assert results["kinds"]["easy"]["history_free"]["fitted"]["accuracy"] == 1
    assert results["hard"]["n"] == 6 * (1 - results["history_free"]["fitted"]["accuracy"]) == 3
    assert accuracies(results["hard"])["matched"] == pytest.approx(1 / 3)
    assert (results["memory_gain"]["value"], results["memory_gain"]["p_value"]) == (0, 1)


def test_each_option_order_has_its_score_and_the_authors_parser_has_the_last_word(monkeypatch, tmp_path):
    dataset = load_dataset(miniature("personamem", tmp_path))

    def scored(reply, labels):
        overrides = [MATCHED_ONLY, "evaluation.option_orders=5", f"reader.labels={labels}"]
        return scripted_evaluation(monkeypatch, dataset, lambda *_: reply, *overrides).results

    found = scored("(a) tea", "authors-32k")
    shown_first = [
        [option_order(e.id, t, 4)[0] == e.answer_index for e in dataset.examples] for t in range(5)
    ]
    assert found["by_trial"] == pytest.approx(np.mean(shown_first, axis=1))
    assert found["best_trial"] == max(found["by_trial"]) > accuracies(found)["matched"]
    assert scored("a", "authors-32k")["best_trial"] == 0
    assert scored("(a) tea", "authors-128k")["best_trial"] == 0


def test_a_user_on_both_sides_is_reported(monkeypatch):
    dataset = drinkers(3)
    trained_on = {example_key(dataset.examples[0])}
    results = scripted_evaluation(
        monkeypatch, dataset, oracle, pool=dataset.examples[1:], trained_on=trained_on
    ).results
    assert results["users_also_in_training"] == 1
    assert results["warnings"] == ["1 of the 5 examples are of users in training."]


FORMS = [*miniatures.WRITERS, "prefeval,form=choice,filler=1", "prefeval,form=explicit,task=generation"]


@pytest.mark.parametrize("name", FORMS)
def test_no_label_or_hidden_annotation_reaches_a_prompt(monkeypatch, tmp_path, name):
    """Two copies of the data differ in every label and annotation, and must give the same prompts."""
    datasets = [load_dataset(miniature(name, tmp_path / word, word)) for word in ("XYZZY", "PLOVER")]
    first, second = (scripted_evaluation(monkeypatch, dataset, lambda *_: "?").seen for dataset in datasets)
    assert first == second and "XYZZY" not in str(first)
    assert datasets[0].examples[-1].history[0].content.split("\n")[-1] in str(first)


def test_no_annotation_of_the_real_files_is_in_a_history_or_a_question():
    def shown(name):
        dataset = real(name)
        texts = [*map(format_history, dataset.histories.values()), *(e.question for e in dataset.examples)]
        return "\n".join(texts)

    assert not re.search(r"answer_[0-9a-f]{8}|_abs\b|has_answer", shown("longmemeval,size=oracle"))
    assert not re.search(r"\bD\d+:\d+\b|https?://i\.redd", shown("locomo"))
    assert not re.search(r"---session---|\b\d{12}\b", shown("personabench"))
    assert not re.search(r"preference_(emergence|supplement)|Alarm-Alarm", shown("perma"))
    files = sorted(
        (real_folder("prefeval") / "benchmark_dataset/implicit_preference/persona-driven").glob("*")
    )
    items = [item for file in files for item in json.loads(file.read_text())]
    histories = [format_history(example.history) for example in real("prefeval").examples]
    pairs = list(zip(items, histories, strict=True))
    assert not any(item.get("explanation", "\0") in history for item, history in pairs)
    # The benchmark's own conversations quote the preference this often.
    assert sum(item["preference"] in history for item, history in pairs) == 56


def test_locomo_scores_words_and_the_chosen_option(monkeypatch, tmp_path):
    def reader(prompt, memory):
        declining = re.search(r"(\(.\)) Not mentioned", prompt)
        return declining[1] if declining else "in 2005"

    dataset = load_dataset(miniature("locomo", tmp_path))
    results = scripted_evaluation(monkeypatch, dataset, reader, "evaluation.option_orders=2").results
    assert (results["measure"], accuracies(results)["matched"]) == (
        "locomo_f1",
        pytest.approx((2 / 3 + 1) / 3),
    )
    assert accuracies(results["benchmark"]["without_adversarial"])["matched"] == pytest.approx(1 / 3)
    assert results["history_free"]["decline"]["accuracy"] == pytest.approx(1 / 3)


def test_personamem_reads_a_wordy_reply_in_the_order_that_was_shown(monkeypatch, tmp_path):
    def reader(prompt, memory):
        return "I say " + re.search(r"\(.\) tea", prompt)[0]

    dataset = load_dataset(miniature("personamem", tmp_path))
    run = scripted_evaluation(monkeypatch, dataset, reader, "evaluation.option_orders=4", MATCHED_ONLY)
    assert accuracies(run.results) == {"matched": 1} and run.results["memory_gain"]["value"] is None


def test_personabench_and_perma_report_their_own_figures(monkeypatch, tmp_path):
    dataset = load_dataset(miniature("personabench", tmp_path, "old"))
    results = scripted_evaluation(monkeypatch, dataset, lambda *_: "Oslo old", MATCHED_ONLY).results
    figures = {name: (part["n"], accuracies(part)["matched"]) for name, part in results["benchmark"].items()}
    assert figures == {"precision": (6, 0.5), "recall": (6, pytest.approx(1 / 3)), "outdated_recall": (3, 1)}
    assert accuracies(results)["matched"] == pytest.approx(0.4) and "score 3 of" in results["caveats"][0]
    dataset = load_dataset(miniature("perma", tmp_path))
    results = scripted_evaluation(
        monkeypatch, dataset, lambda _, memory: "B" * ("third" in memory), MATCHED_ONLY
    ).results
    assert accuracies(results["benchmark"]["headline"])["matched"] == 1
    assert results["mean_of_kinds"]["matched"] == pytest.approx(1 / 3)


def test_longmemeval_is_judged_by_the_rule_of_each_type(monkeypatch, tmp_path):
    dataset = load_dataset(miniature("longmemeval", tmp_path))
    with chat_server(YES, completion("Perhaps"), NO, YES, YES) as server:
        run = scripted_evaluation(monkeypatch, dataset, lambda *_: 'Say "yes"', *judged_by(server))
    assert (run.results["measure"], run.results["judge"]) == ("judged_accuracy", "m")
    assert [row["scores"]["matched"] for row in run.predictions] == [0, 1, 1, 0, 0]
    assert accuracies(run.results["benchmark"]["abstention"])["matched"] == 1
    # After the trial request and one retry, each distinct case is sent once for all five conditions.
    chats = [request.body["messages"] for request in server.requests[2:]]
    for (system, user), words in zip(chats, ("off by one", "earlier one", "cannot be answered"), strict=True):
        assert words in system["content"] and json.loads(user["content"])["reply"] == 'Say "yes"'


def test_prefeval_passes_a_reply_that_helps_and_does_not_violate(monkeypatch, tmp_path):
    dataset = load_dataset(miniature("prefeval,task=generation", tmp_path))
    with chat_server(NO, YES, *(YES, YES), *(YES, NO), *(NO, YES), *(NO, NO)) as server:
        options = (*judged_by(server), MATCHED_ONLY, "evaluation.limit=4")
        run = scripted_evaluation(monkeypatch, dataset, lambda *_: "Soup", *options)
    assert [row["scores"]["matched"] for row in run.predictions] == [0, 0, 1, 0]
    assert ["XYZZY" in str(request.body) for request in server.requests[2:4]] == [True, False]


def test_a_judge_that_refuses_stops_the_evaluation_before_any_answer(monkeypatch, tmp_path):
    dataset = load_dataset(miniature("longmemeval", tmp_path))
    with chat_server((401, {}, "no")) as server, pytest.raises(InputError, match="HTTP 401"):
        scripted_evaluation(monkeypatch, dataset, lambda *_: pytest.fail("asked"), *judged_by(server))


@pytest.mark.parametrize(
    ("name", "reply", "measure", "score"),
    [
        ("longmemeval", "Ten days", "word_recall", 4 * 0.5 / 5),
        ("longmemeval", "You did not mention it", "word_recall", 1 / 5),
        ("prefeval,task=generation", "A soup of lentils", "nearest_option", 1),
        ("prefeval,task=generation", "Soup or stew", "nearest_option", 0),
    ],
)
def test_without_a_judge_the_measure_has_another_name(monkeypatch, tmp_path, name, reply, measure, score):
    dataset = load_dataset(miniature(name, tmp_path))
    results = scripted_evaluation(monkeypatch, dataset, lambda *_: reply, MATCHED_ONLY).results
    assert (results["measure"], accuracies(results)["matched"]) == (measure, pytest.approx(score))
    assert "need a judge" in results["caveats"][-1]
