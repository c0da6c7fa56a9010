import json
from dataclasses import replace

import numpy as np
import pytest
from tests.gating.people import chat, users

from memfold_jax import InputError
from memfold_jax.gating import GatedStore, GatingSettings
from memfold_jax.gating.benchmark.evaluation import REAL_GATES, Cell, Comparison, Grid
from memfold_jax.gating.gates.adaptive import AdaptiveGate, Relations
from memfold_jax.gating.gates.base import decide_all
from memfold_jax.gating.gates.features import overlaps
from memfold_jax.gating.gates.weights import BUILT_IN, load_weights
from memfold_jax.gating.parts import Parts
from memfold_jax.gating.sessions import opening
from memfold_jax.gating.settings import AdaptiveSettings


def gate_named(name):
    settings = GatingSettings(gate=name, embedder="words")
    return Parts(settings).gate(settings)


def verdicts(user, gates):
    grid = Grid(gates=gates, styles=("verbatim",), budgets=(50,))
    decided = Comparison([user], GatingSettings(embedder="words"), grid)._decisions
    return {gate: decided["static", gate, user.name] for gate in gates}


def test_a_causal_gate_sees_neither_labels_nor_the_future():
    user = replace(users()[0], sessions=users()[0].sessions[:30], shift=None)
    gates = (*REAL_GATES, "structure-hindsight", "oracle")
    plain = verdicts(user, gates)
    relabelled = [
        replace(session, label=not session.label, domain="x", project=None, month=1)
        for session in user.sessions
    ]
    other_labels = verdicts(replace(user, sessions=tuple(relabelled)), gates)
    other_future = verdicts(replace(user, sessions=user.sessions[:15] * 2), gates)
    assert [gate for gate in gates if other_labels[gate] != plain[gate]] == ["oracle"]
    assert [gate for gate in gates if other_future[gate][:15] != plain[gate][:15]] == ["structure-hindsight"]


@pytest.mark.parametrize("name", REAL_GATES)
def test_state_is_json_bounded_and_kept_apart_for_each_user(name):
    sessions = [session.dialogue for session in users()[0].sessions[:44]]
    gate, observed = gate_named(name), []
    for session in sessions:
        observed.append(gate.observe("ann", session))
        state = json.loads(json.dumps(gate.state("ann")))
        gate.forget("ann")
        assert gate.observe("bob", chat("I am someone else.")) and gate.state("ann") == []
        gate.restore("ann", state)
    assert observed == decide_all(gate_named(name), sessions)[0]
    assert len(state) == gate.window < len(sessions)


def test_overlaps_are_cosines_of_weighted_counts():
    counts = np.array([[2, 1, 0], [0, 0, 0], [0, 3, 1], [1, 1, 0]])
    *notes, new = (
        {"words": {word: int(count) for word, count in zip("abc", row, strict=True) if count}}
        for row in counts
    )
    weighted = counts**2 * np.log(5 / ((counts > 0).sum(axis=0) + 0.5))
    weighted /= np.maximum(np.linalg.norm(weighted, axis=1, keepdims=True), 1e-6)
    assert overlaps(new, notes) == pytest.approx(weighted[:-1] @ weighted[-1])
    assert overlaps({"words": {}}, [{"words": {}}]).tolist() == [0]


def scripted(script, **settings):
    """Each word is a session: a letter for its topic, a digit for its subject, a sign for its content."""

    def read(session, notes):
        word, single = session[0].content[:2], {"+": 0.98, "-": 0.02, "": 0.5}[session[0].content[2:]]
        link = np.array([note["word"] == word for note in notes], float)
        topic = np.array([note["word"][0] == word[0] for note in notes], float)
        return Relations(single, link, topic, {"word": word})

    gate = AdaptiveGate(read, AdaptiveSettings(**settings))
    return decide_all(gate, [chat(word) for word in script.split()])[0]


def test_a_new_subject_is_judged_by_how_its_topic_has_gone_for_this_user():
    decisions = scripted("a1 b1 a1 b2 a2 b3 b2")
    assert [decision.store for decision in decisions] == [True, True, True, False, True, False, True]
    assert (decisions[-1].admit, decisions[-1].reason) == ((3,), "continues session 3")
    assert all(decision.store for decision in scripted("a1 b1 a1 b2 a2 b3 b2", topic_evidence=False))


def test_evidence_for_projects_fades_after_a_shift():
    script = "a1 a1 a1 a1 " + "z1 " * 20 + "a2 a3 a4"
    assert not scripted(script)[-1].store
    assert scripted(script, half_life=None)[-1].store
    settings = {"half_life": 2, "prior_weight": 1}
    evidence = 0.5 ** (2 / 2) + 0.5 ** (1 / 2)
    assert scripted("a1 a1 a2", **settings)[-1].probability == pytest.approx(
        (evidence + 0.5) / (evidence + 1)
    )


def test_plain_content_outweighs_relations():
    assert [decision.store for decision in scripted("a1 a2 a3 a3")] == [True, False, False, True]
    assert scripted("a1 a2 a3+")[-1][1:3] == (True, "reads as lasting")
    assert scripted("a1 a1-")[-1][1:3] == (False, "reads as a one-off")
    assert scripted("a1 a1-", single_score=False)[-1].store
    assert scripted("a1- a1-")[-1][1:3] == (True, "continues session 0")  # All this user's read alike.


def test_the_structure_gate_takes_in_a_projects_first_session_with_its_second():
    kiln = "My kiln needs a new shelf for the glaze firing."
    sessions = [kiln, "Which bus goes to the airport?", "Translate this word.", f"{kiln} It is urgent."]
    with GatedStore(None, gate="structure", embedder="words", budget=50) as store:
        outcomes = [store.write("ann", chat(text)) for text in sessions]
        assert outcomes[-1].admitted == (0,)
        assert {entry.session for entry in store.snapshot("ann")} == {0, 3}


def test_baselines_fill_the_store_first_as_our_gate_does_and_take_a_threshold():
    def skipped(budget, **settings):
        grid = Grid(gates=("greedy",), thresholds={"greedy": 2}, styles=("verbatim",), budgets=(budget,))
        comparison = Comparison([user], GatingSettings(embedder="words", **settings), grid)
        return comparison.scores[Cell("static", "verbatim", budget, "greedy")][user.name].skipped

    user = users()[0].before_shift()
    assert skipped(10_000) == 0 < skipped(50) < len(user.sessions)
    assert skipped(10_000, adaptive={"fill_first": False}) == len(user.sessions)


def test_the_adaptive_gate_reads_past_the_opening():
    sessions = [
        chat("Hello there. " * 160, f"My {thing} needs work. I like my {thing}.")
        for thing in ("kiln", "boat")
    ]
    assert len("\n".join(f"user: {message.content}" for message in opening(sessions[0]))) == 2000
    for whole in (True, False):
        settings = GatingSettings(embedder="words", adaptive={"whole_session": whole})
        notes = decide_all(Parts(settings).gate(settings), sessions)[1]
        assert ("kiln" in notes[0]["words"]) == whole


def test_the_comparison_has_its_controls_and_the_adaptive_gate_beats_them():
    grid = Grid(gates=("adaptive",), styles=("mem0",), budgets=(40,))
    comparison = Comparison(users()[:2], GatingSettings(embedder="words"), grid)
    rows = {row["gate"]: row for row in comparison.results()["retention"] if row["variant"] == "dynamic"}
    assert sorted(rows, key=lambda gate: rows[gate]["retention"]["value"]) == [
        "random",
        "universal",
        "adaptive",
        "oracle",
    ]
    assert rows["random"]["skip_rate"] == rows["adaptive"]["skip_rate"] > 0.1
    assert (rows["universal"]["gap_closed"]["value"], rows["oracle"]["gap_closed"]["value"]) == (0, 1)
    # The static scores are cut from the dynamic trial, so they must equal those of a trial of their own.
    alone = Comparison([user.before_shift() for user in users()[:2]], GatingSettings(embedder="words"), grid)
    assert all(scores == comparison.scores[cell] for cell, scores in alone.scores.items())
    assert Cell("static", "mem0", 40, "adaptive") in alone.scores


def test_replay_loses_the_updates_that_a_live_store_makes():
    user = users()[0].before_shift()

    def kept(replay, style):
        grid = Grid(gates=(), styles=(style,), budgets=(10_000,), replay=replay)
        rows = Comparison([user], GatingSettings(embedder="words", merge_similarity=0.5), grid).results()
        return rows["retention"][0]["retention"]["value"]

    assert kept(True, "verbatim") == kept(False, "verbatim") == kept(False, "memory-r1") == 1
    assert kept(True, "memory-r1") < 0.95


def test_weights_must_suit_the_embedder_and_be_of_a_known_format(tmp_path):
    assert [len(load_weights(GatingSettings(embedder=name)).single) for name in BUILT_IN] == [385, 513]
    file = tmp_path / "weights.json"
    for change, message in [
        ({"format": 2}, "format is 2"),
        ({"embedder": "x"}, "fitted for x"),
        ({"link": [1]}, "link"),
    ]:
        file.write_text(json.dumps(json.loads(BUILT_IN["words"].read_text()) | change))
        with pytest.raises(InputError, match=message):
            load_weights(GatingSettings(embedder="words", weights=str(file)))
    with pytest.raises(InputError, match="no built-in weights"):
        load_weights(GatingSettings(embedder="other"))
