"""Stores that deeccc1 wrote with sessions on probation: by the gates `adaptive` and `structure`."""

import json
import shutil
from pathlib import Path

import pytest
from tests.gating.people import chat, texts

from memfold_jax import InputError
from memfold_jax.gating import GatedStore

FIXTURE = Path(__file__).parents[1] / "fixtures" / "gating_1_probation"
EXPECTED = json.loads((FIXTURE / "expected.json").read_text())


@pytest.fixture(params=EXPECTED)
def path(request, tmp_path):
    return Path(shutil.copy(FIXTURE / f"{request.param}.sqlite", tmp_path))


def test_the_entries_are_those_that_were_stored(path):
    with GatedStore.open(path) as store:
        entries = [entry._asdict() for entry in store.snapshot("ann")]
    assert json.loads(json.dumps(entries)) == EXPECTED[path.stem]["entries"]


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
