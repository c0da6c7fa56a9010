import json

import pytest
from tests.gating.people import chat, endpoint, history, model, talk, texts
from tests.text.loopback import chat_server, completion

from memfold_jax import InputError
from memfold_jax.data import Message
from memfold_jax.gating import GatedStore, GatingSettings
from memfold_jax.gating.benchmark.evaluation import REAL_GATES
from memfold_jax.gating.parts import Parts

SAID = ("I build a boat.", "Soup, please.", "I paint the boat.", "Weather today?")
EAGER = {"fill_first": False}


def ingested(server, said=SAID, **settings):
    with GatedStore(None, embedder="words", endpoint=server.endpoint, **settings) as store:
        return store.ingest("ann", history(*said)), store.snapshot("ann")


def first_words(data):
    return data["session"][0]["content"]


FAULTS = {
    "error": (500, {}, "down"),
    "refusal": (401, {}, "no key"),
    "hang-up": None,
    "no completion": (200, {}, "<html>"),
    "prose": completion("I would skip this one."),
    "other JSON": completion('{"long_term": null, "items": [{"text": " "}], "changes": 3}'),
    "deep JSON": completion('{"a":' * 5000 + "1" + "}" * 5000),
    "cut off": completion('{"long_term": false}', "length"),
}


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize(
    ("gate", "style"), [*zip(REAL_GATES, ("verbatim", "mem0", "memory-r1", "rmm"), strict=True)]
)
def test_a_failing_endpoint_drops_no_session_and_is_soon_left_alone(gate, style, fault):
    with chat_server(*[FAULTS[fault]] * 3) as server:
        server.endpoint = endpoint(server.url)
        outcomes, entries = ingested(server, gate=gate, style=style, adaptive=EAGER)
    assert [(outcome.status, outcome.fell_back) for outcome in outcomes] == [("stored", True)] * 4
    assert tuple(entry.text for entry in entries) == SAID and len(server.requests) == 3


def test_greedy_sees_one_opening_at_temperature_zero():
    def verdict(data):
        return f"<think>{{hm}}</think>```json\n{json.dumps({'long_term': 'boat' in first_words(data)})}\n```"

    with model(SessionVerdict=verdict) as server:
        outcomes, _ = ingested(server, (*SAID, "x" * 2000 + "boat"), gate="greedy")
    assert [outcome.status == "stored" for outcome in outcomes] == [True, False, True, False, False]
    assert {request.body["temperature"] for request in server.asked} == {0}


def test_a_model_that_refuses_a_temperature_still_decides():
    verdict = completion([{"type": "text", "text": '{"long_term": false}'}])
    with chat_server((400, {}, "Unsupported parameter: temperature"), verdict) as server:
        server.endpoint = endpoint(server.url)
        (outcome,), entries = ingested(server, SAID[:1], gate="greedy")
    assert not outcome.fell_back and not entries


def test_context_shows_five_summaries_stored_or_not():
    with model(ContextVerdict=lambda data: {"long_term": False, "summary": first_words(data)}) as server:
        _, entries = ingested(server, "abcdefg", gate="context")
    assert not entries and [summary["summary"] for summary in server.asked[-1].data["previous"]] == list(
        "bcdef"
    )


def outline(data):
    return {"purpose": "p", "summary": first_words(data), "topic": "t"}


def boats(data):
    ids = [summary["id"] for summary in data["sessions"] if "boat" in summary["summary"]["summary"]]
    project = {"project_id": 1, "label": "boat", "core_topic": "", "session_ids": ids, "status": "ongoing"}
    # The fourth session is left out, and one that has not happened yet is called isolated.
    others = [n for n in (1, 2, 3, 5) if n not in ids or len(ids) < 2]
    return {"projects": [project] * (len(ids) > 1), "isolated_sessions": others}


def test_structure_is_causal_unless_hindsight_is_asked_for():
    with model(Outline=outline, ProjectNote=boats) as server:
        outcomes, _ = ingested(server, gate="structure")
        assert [outcome.reason for outcome in outcomes] == [
            "isolated",
            "isolated",
            "in the project 'boat'",
            "missing from the note",
        ]
        settings = GatingSettings(gate="structure", endpoint=server.endpoint)
        server.asked.clear()
        decisions = Parts(settings).gate(settings).hindsight([chat(text) for text in (*SAID, *"abcdefgh")])
    assert [decision.store for decision in decisions[:5]] == [True, False, True, True, False]
    assert [len(request.data["sessions"]) for request in server.asked if request.kind == "ProjectNote"] == [
        10,
        12,
    ]


def test_a_session_that_is_listed_both_in_a_project_and_as_isolated_is_stored():
    project = {"project_id": 1, "label": "boat", "core_topic": "", "session_ids": [1], "status": "ongoing"}
    note = {"projects": [project], "isolated_sessions": [1, 1]}
    with model(Outline=outline, ProjectNote=lambda _: note) as server:
        (outcome,), _ = ingested(server, SAID[:1], gate="structure")
    assert (outcome.status, outcome.reason, outcome.fell_back) == ("stored", "in the project 'boat'", False)


def test_the_adaptive_gate_stores_what_the_model_says_is_continued():
    def relations(data):
        (said,) = data["newest"]
        ids = [
            summary["id"] for summary in data["earlier"] if "boat" in summary["summary"] and "boat" in said
        ]
        return {"summary": said, "probability": 0.1, "continues": [*ids, 99], "same_topic": []}

    with model(SessionRelations=relations) as server:
        outcomes, entries = ingested(server, adaptive=EAGER)
    assert [outcome.status for outcome in outcomes] == ["skipped", "skipped", "stored", "skipped"]
    assert [entry.text for entry in entries] == [SAID[2]]
    assert outcomes[2].reason == "continues session 0"


def items(data):
    return {"items": [{"text": word, "reference": [0, 7]} for word in data["turns"][0]["content"].split()]}


@pytest.mark.parametrize("style", ["mem0", "memory-r1"])
def test_the_four_operations_and_that_a_fact_is_added_unless_it_is_placed(style):
    changes = [
        {"fact": 0, "event": "update", "id": 0, "text": "a+e"},
        {"fact": 1, "event": "DELETE", "id": 1},
        {"fact": 2, "event": "NONE", "id": 2, "text": ""},
        {"fact": 3, "event": "UPDATE", "id": 99, "text": "unknown id"},
        {"fact": 4, "event": "UPDATE", "id": 1, "text": "deleted id"},
    ]
    with model(Facts=items, Changes=lambda _: {"changes": changes}) as server:
        outcomes, entries = ingested(server, ["a b c d", "e f c h i j"], gate="universal", style=style)
    assert [entry.text for entry in entries if not entry.outdated] == ["c", "d", "a+e", "f", "h", "i", "j"]
    assert [entry.text for entry in entries if entry.outdated] == ["a", "b"]
    assert entries[4].sources == ((0, 0), (1, 0))
    assert outcomes[1].replaced == ("a", "b")


@pytest.mark.parametrize("change", [{"event": "NONE"}, {"event": "UPDATE", "text": "Leeds"}])
def test_a_change_that_confuses_unrelated_facts_loses_neither_and_lists_are_bounded(change):
    with model(Facts=items, Changes=lambda _: {"changes": [{"fact": 0, "id": 0} | change]}) as server:
        _, entries = ingested(server, ["kayak", "Leeds"], gate="universal", style="mem0")
    assert [entry.text for entry in entries] == ["kayak", "Leeds"]
    facts, _, changes = (asked.body["response_format"]["json_schema"]["schema"] for asked in server.asked)
    assert facts["$defs"]["Item"]["properties"]["reference"]["items"] == {"enum": [0], "type": "integer"}
    assert (facts["properties"]["items"]["maxItems"], changes["properties"]["changes"]["maxItems"]) == (4, 1)


def test_rmm_merges_and_never_deletes_and_each_style_shows_its_own_neighbours():
    changes = [{"fact": 0, "event": "Merge", "id": 0, "text": "a+c"}, {"fact": 1, "event": "DELETE", "id": 1}]
    with model(TopicSummaries=items, Merges=lambda _: {"changes": changes}) as server:
        _, entries = ingested(server, ["a b", "c d"], gate="universal", style="rmm")
    assert [entry.text for entry in entries if not entry.outdated] == ["b", "a+c", "d"]
    for style, shown in [("mem0", 5), ("memory-r1", 20)]:
        with model(Facts=items, Changes=lambda _: "oops") as server:
            _, entries = ingested(server, [" ".join(map(str, range(30))), "x"], gate="universal", style=style)
        assert (len(server.asked[-1].data["entries"]), len(entries)) == (shown, 31)


def test_a_long_session_is_extracted_in_pieces():
    with model(Facts=lambda data: {"items": []}) as server:
        ingested(server, ["word " * 13_000], gate="universal", style="mem0")
    assert [len(request.data["turns"][0]["content"].split()) for request in server.asked] == [
        6000,
        6000,
        1000,
    ]


def test_the_file_holds_no_address_and_is_read_without_one_but_not_written(tmp_path, monkeypatch):
    with model(SessionVerdict=lambda _: {"long_term": True}) as server:
        with GatedStore(tmp_path / "store", gate="greedy", endpoint=server.endpoint) as store:
            store.write("ann", chat("a"))
        monkeypatch.delenv("GATE_KEY", raising=False)
        with pytest.raises(InputError, match="GATE_KEY"):
            GatedStore(None, gate="greedy", endpoint=server.endpoint | {"api_key_env": "GATE_KEY"})
    assert b"127.0.0.1" not in (tmp_path / "store").read_bytes()
    with GatedStore.open(tmp_path / "store") as store:
        assert texts(store) == ["a"]
        with pytest.raises(InputError, match="same kind of gate and endpoint"):
            store.write("ann", chat("b"))


def deleting_store(server):
    return GatedStore(None, gate="universal", style="mem0", embedder="words", endpoint=server.endpoint)


def deletes(_):
    return {"changes": [{"fact": 0, "event": "DELETE", "id": 0}]}


def test_a_model_cannot_let_an_older_chat_supersede_a_newer_one():
    with model(Facts=items, Changes=deletes) as server, deleting_store(server) as store:
        store.ingest("ann", talk("Ghent", day="2024-05-01"))
        store.ingest("ann", talk("Turku", day="2020-05-01"))
        assert [(entry.text, entry.time.year, entry.outdated) for entry in store.snapshot("ann")] == [
            ("Ghent", 2024, False),
            ("Turku", 2020, True),
        ]


def test_a_model_cannot_let_another_speaker_supersede_the_user():
    with model(Facts=items, Changes=deletes) as server, deleting_store(server) as store:
        store.write("ann", chat("Ghent"))
        store.write("ann", [Message("assistant", "Turku", speaker="Bo")])
        assert not store.snapshot("ann")[0].outdated


def test_deleting_an_entry_erases_the_summary_of_its_session(tmp_path):
    def verdict(data):
        return {"long_term": True, "summary": "They have a lung disease."}

    with (
        model(ContextVerdict=verdict) as server,
        GatedStore(tmp_path / "store", gate="context", embedder="words", endpoint=server.endpoint) as store,
    ):
        store.write("ann", chat("I have silicosis."))
        store.delete("ann", 0)
        assert b"lung" not in (tmp_path / "store").read_bytes()
        assert not store.write("ann", chat("I row.")).fell_back
