import json
import os
from pathlib import Path

import numpy as np
import pytest
from tests.gating.people import history, users, whole

from memfold_jax import InputError, MemFold, Memory
from memfold_jax.data import load_dataset
from memfold_jax.data.histories.reading import message_record
from memfold_jax.gating import GatedHistory, GatedStore, GatingSettings
from memfold_jax.gating.benchmark.evaluation import Cell, Comparison, Grid
from memfold_jax.gating.benchmark.steps import generate
from memfold_jax.gating.benchmark.tracing import trace_facts
from memfold_jax.gating.benchmark.users import load_users
from memfold_jax.memory.schema import TextMemory
from memfold_jax.plugins import Plugin, filtered

RUN = Path(__file__).parents[1] / "fixtures" / "format_1" / "run"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("permem")
    generate(folder, 2, wording="validation")
    return folder


@pytest.fixture(scope="module")
def loaded():
    return MemFold.load(RUN)


@pytest.fixture
def model(loaded, monkeypatch):
    """Loaded once, also for the command line."""
    monkeypatch.setattr(MemFold, "load", lambda run, **options: loaded)
    return loaded


def test_with_the_universal_gate_and_no_budget_answers_equal_plain_memfolds(model, memfold, tmp_path):
    dataset = load_dataset("synthetic")
    plugin = Plugin(use="memfold_jax.gating:GatedHistory", options={"gate": "universal"})
    assert filtered(dataset, plugin) == dataset
    example, file, store = dataset.examples[0], tmp_path / "chat.json", tmp_path / "store"
    file.write_text(json.dumps(list(map(message_record, example.history))))
    assert memfold("gate", "ingest", file, "--store", store, "--user", "ann", "--gate", "universal")[0] == 0
    with GatedStore.open(store) as opened:
        assert opened.history("ann") == example.history
    plain = memfold("ask", RUN, example.question, "--history", file, "--json")
    gated = memfold("ask", RUN, example.question, "--store", store, "--user", "ann", "--json")
    assert gated[:2] == plain[:2] and json.loads(gated[1])["answer"]
    assert memfold("ask", RUN, "Why?", "--store", store)[0] == 2
    assert memfold("gate", "forget", "--store", store, "--user", "ann")[0] == 0
    code, _, error = memfold("ask", RUN, "Why?", "--store", store, "--user", "ann")
    assert code == 2 and "there is no user 'ann'" in error


def test_a_recipe_sees_the_store_as_it_was_at_each_cut(tmp_path):
    options = {"style": "memory-r1", "budget": 20, "embedder": "words"}
    cuts, held = [whole(users()[0], count) for count in (5, 15, 25)], []
    with GatedStore(tmp_path / "store", **options) as store:
        for cut in cuts:
            store.ingest("ann", cut)
            held.append(store.history("ann"))
        store.delete("ann", store.snapshot("ann")[0].id)
        edited = store.history("ann")
    assert [GatedHistory(**options)("ann", cut) for cut in cuts] == held
    from_file = GatedHistory(store=str(tmp_path / "store"))
    assert [from_file("ann", cut) for cut in cuts] == [*held[:2], edited]
    assert {message.session for message in from_file("ann", cuts[-1][:1])} == {0}
    with pytest.raises(InputError, match="no user 'bob'"):
        from_file("bob", history("Hello."))
    with pytest.raises(ValueError, match="leave out budget"):
        GatedHistory(store="x", budget=3)


def test_each_fact_is_lost_at_the_first_step_that_lacks_it():
    class Forgetful:
        """Writes nothing for a "Who" question, and folds an answer to a "How" question into nothing."""

        def remember(self, history, question):
            said = () if question.startswith("Who") else tuple(message.content for message in history)
            return Memory(TextMemory(said).to_json(), np.zeros((1, 1)))

        def answer(self, question, memory):
            return "" if question.startswith("How") else memory.text

    grid = Grid(gates=("adaptive",), styles=("mem0",), budgets=(30,))
    comparison = Comparison(users()[:2], GatingSettings(embedder="words"), grid)
    traced = trace_facts(comparison, Cell("static", "mem0", 30, "adaptive"), Forgetful(), 1000)
    assert min(traced["lost"].values()) > 0 and traced["kept"] > 0
    for fact in traced["facts"]:
        opening = fact.get("question", "")[:3]
        assert fact["lost"] in {"": ("gate", "store"), "Who": ("writer",), "How": ("vectors",)}.get(
            opening, (None,)
        )
    assert traced["reader"]["shuffled"]["value"] < traced["reader"]["matched"]["value"]


def test_eval_follows_facts_through_a_stored_run_and_writes_a_page(model, memfold, tmp_path):
    # The stored run quotes one sentence, and answers "soda" from the first of these.
    tea, question, markup = "My favorite drink is tea.", "What is my favorite drink?", "I <b>ride</b> a mule."
    told = [("I own a kiln.", "kiln"), (markup, "mule"), (tea, "tea"), (tea, "soda")]
    (tmp_path / "ann").mkdir()
    for number, (text, answer) in enumerate(told, 1):
        fact = {"type": "user_profile", "fact": text, "probing_question": question, "answer": answer}
        session = {"domain": "d", "memory_required": True, "dialogue": f"User: {text}", "gt_memory": [fact]}
        (tmp_path / "ann" / f"session_{number}.json").write_text(json.dumps(session))
    options = ["--embedder", "words", "--gate", "universal", "--style", "mem0", "--budget", "2", "--json"]
    page = tmp_path / "page.html"
    code, out, _ = memfold("gate", "eval", f"permem:{tmp_path}", *options, "--run", RUN, "--report", page)
    assert code == 0
    assert [fact["lost"] for fact in json.loads(out)["traced"]["facts"]] == [
        "store",
        "writer",
        "vectors",
        None,
    ]
    html = page.read_text(encoding="utf-8")
    assert html.count("<svg") == 3 and "lost by the writer" in html
    assert "ride" in html and markup not in html


def test_fitted_weights_are_used(memfold, folder, tmp_path):
    file = tmp_path / "weights.json"
    assert memfold("gate", "fit", f"permem:{folder}", "--out", file, "--embedder", "words")[0] == 0
    options = [
        "--embedder",
        "words",
        "--gate",
        "structure",
        "--style",
        "verbatim",
        "--budget",
        "99",
        "--json",
    ]
    results = json.loads(memfold("gate", "eval", f"permem:{folder}", f"weights={file}", *options)[1])
    quality = results["variants"]["dynamic"]["gates"]["structure"]["all"]
    assert quality["fnr"]["value"] + quality["fpr"]["value"] < 0.9


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("eval permem:{folder} --gate best", "no gate 'best'"),
        ("eval permem:{folder} --embedder words --judge llm", "needs an endpoint"),
        ("eval permem:{folder} budget=3", "Write --budget"),
        ("eval permem:{folder} --report /dev/null/page.html", "cannot be written"),
        ("eval permem:{folder}/none", "not a folder"),
        ("eval synthetic", "names no evidence"),
        ("generate --out {folder} --model x", "both --endpoint"),
        ("forget --store {folder}/none --user ann", "no such store"),
    ],
)
def test_bad_input_exits_2(memfold, folder, arguments, message):
    code, out, error = memfold("gate", *arguments.format(folder=folder).split())
    assert (code, out) == (2, "") and message in error


def test_locomo_evidence_is_retained_as_far_as_the_budget_allows():
    if not os.environ.get("MEMFOLD_DATA"):
        pytest.skip("set MEMFOLD_DATA to the folder that holds locomo/")
    user = load_users(f"locomo:{os.environ['MEMFOLD_DATA']}/locomo")[0]
    assert all(
        fact.text == user.sessions[told].dialogue[fact.turn].content for fact, told, _ in user.lifetimes()
    )
    grid = Grid(gates=(), styles=("verbatim", "mem0"), budgets=(50, 5000))
    results = Comparison([user], GatingSettings(embedder="words"), grid).results()
    tight, ample, tight_facts, ample_facts = (
        row["retention"]["value"] for row in results["retention"] if row["gate"] == "universal"
    )
    assert results["judge"] == "source"
    assert tight_facts < tight < 0.5
    assert ample_facts == ample == 1
