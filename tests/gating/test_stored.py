"""Stores that deeccc1 wrote with sessions on probation, and with dates and names in their entries."""

import json
import shutil
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest
from tests.gating.people import chat, read, talk, texts

from memfold_jax import InputError
from memfold_jax.data import read_history
from memfold_jax.gating import GatedHistory, GatedStore

FIXTURE = Path(__file__).parents[1] / "fixtures" / "gating_1_probation"
EXPECTED = json.loads((FIXTURE / "expected.json").read_text())
DATED = FIXTURE.with_name("gating_1_dated")


@pytest.fixture(params=EXPECTED)
def path(request, tmp_path):
    return Path(shutil.copy(FIXTURE / f"{request.param}.sqlite", tmp_path))


def test_the_entries_are_those_that_were_stored(path):
    with GatedStore.open(path) as store:
        entries = store.snapshot("ann")
    expected = EXPECTED[path.stem]["entries"]
    found = [{name: getattr(entry, name) for name in expected[0]} for entry in entries]
    assert json.loads(json.dumps(found)) == expected


def test_reading_leaves_the_file_as_it_was(path):
    with GatedStore.open(path, style="mem0") as store:
        store.history("ann")
    assert path.read_bytes() == (FIXTURE / path.name).read_bytes()


def test_a_held_session_is_admitted_when_another_continues_it(path):
    expected = EXPECTED[path.stem]
    with GatedStore.open(path) as store:
        store.write("ann", chat(expected["next_session"]))
        assert texts(store) == expected["texts_after"]


def test_a_session_is_still_known_by_its_id(path):
    grown = chat("I am building a cedar canoe.", "I sanded the cedar canoe.", "I bought the varnish.")
    with GatedStore.open(path) as store:
        assert store.write("ann", grown, session_id="canoe").known_turns == 2


def test_forgetting_erases_held_sessions(path):
    assert b"knitting" in path.read_bytes()
    with GatedStore.open(path) as store:
        store.forget("ann")
    assert b"knitting" not in path.read_bytes()


def test_a_new_budget_is_saved(path):
    GatedStore.open(path, budget=30).close()
    with GatedStore.open(path) as store:
        assert store.settings.budget == 30


def test_asking_for_probation_is_refused(path):
    with pytest.raises(InputError, match=r"adaptive\.probation"):
        GatedStore.open(path, adaptive={"probation": 6})


@pytest.fixture(params=["verbatim", "mem0"])
def dated(request, tmp_path):
    return Path(shutil.copy(DATED / f"{request.param}.sqlite", tmp_path))


def test_a_date_in_an_entry_becomes_the_time_of_its_session(dated):
    with GatedStore.open(dated) as store:
        said = [message for message in store.history("ann") if message.role == "user"]
    assert " ".join(message.content for message in said) == (
        "I bought a kiln yesterday. My wage is 14 an hour. I joined a choir last Monday. I planted a quince."
    )
    assert {message.session: message.time for message in said} == {
        0: datetime(2023, 5, 8),
        1: datetime(2023, 11, 20),
        2: None,
    }


def test_a_name_in_an_entry_becomes_its_speaker(dated):
    with GatedStore.open(dated) as store:
        said = [(entry.speaker, entry.text) for entry in store.snapshot("pair")]
    assert said == [("Ann", "I row."), ("Bo", "I ski.")]


@pytest.mark.parametrize("file", ["chat.txt", "timed.json"])
def test_what_was_ingested_is_still_known_after_the_upgrade(dated, file):
    with GatedStore.open(dated) as store:
        store.write("ann", chat("I swim."))
    with GatedStore.open(dated) as store:
        assert {outcome.status for outcome in store.ingest("ann", DATED / file)} == {"known"}


def test_a_recipe_reads_the_stored_entries_of_a_dated_history(dated):
    said = [*read_history(DATED / "chat.txt"), *read_history(DATED / "timed.json")]
    said[-1] = replace(said[-1], session=2)
    with GatedStore.open(dated) as store:
        store.delete("ann", store.snapshot("ann")[-1].id)
        stored = store.history("ann")
    assert GatedHistory(store=str(dated))("ann", tuple(said)) == stored


def test_the_upgrade_changes_no_users_history(dated):
    with GatedStore.open(dated) as store:
        before = [store.history("ann"), store.history("pair")]
        store.write("ann", chat("I swim."))
    with GatedStore.open(dated) as store:
        assert [store.history("ann")[:-1], store.history("pair")] == before


def test_an_older_chat_goes_before_the_stored_ones(dated):
    with GatedStore.open(dated) as store:
        store.ingest("ann", talk("My wage is 11 an hour.", day="2021-01-05"))
        assert read(store)[0] == "My wage is 11 an hour."
