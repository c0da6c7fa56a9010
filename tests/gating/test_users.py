import shutil
import sqlite3
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from tests.gating.people import chat, history, read, store_of, texts

from memfold_jax import InputError
from memfold_jax.gating import GatedHistory, GatedStore
from memfold_jax.gating.store.database import Database

# Written before names were canonical. It has Zoë in both spellings, and Renée decomposed.
SPELLINGS = Path(__file__).parents[1] / "fixtures" / "gating_1_spellings.sqlite"
ZOE = ["I am building a cedar canoe.", "I need a soup recipe.", "I am knitting a wool scarf."]
ZOE += ["I finished the wool scarf."]


def decomposed(name):
    return unicodedata.normalize("NFD", name)


@pytest.mark.parametrize("name", ["Zoë", "김민준", "Йосип"])
def test_two_spellings_are_one_user_whom_forget_erases(tmp_path, name):
    with store_of(tmp_path / "store") as store:
        store.write(name, chat("a"))
        store.ingest(decomposed(name), history("a", "b"))
        assert store.users() == [name] and texts(store, decomposed(name)) == ["a", "b"]
        store.delete(decomposed(name), 0)
        assert (
            GatedHistory(store=str(tmp_path / "store"))(decomposed(name), history("a", "b"))[0].content == "b"
        )
        assert store.forget(decomposed(name)) == 1 and store.users() == []


@pytest.mark.parametrize("name", ["نیک\u200cنام", "ශ්\u200dරී", "👩\u200d🔬", "山田\u3000太郎"])  # noqa: RUF001
def test_a_name_may_have_joiners_and_any_space(name):
    with store_of() as store:
        store.write(name, chat("a"), session_id=name)
        assert texts(store, name) == ["a"]


@pytest.mark.parametrize("name", ["", " ", "\u200c", "\u200e", "a\nb", "a\x00", "a\u200b", "\ud800", 3, None])
def test_a_name_that_cannot_be_seen_whole_is_refused(name):
    with store_of() as store, pytest.raises(InputError, match="Give a name"):
        store.write(name, chat("a"))


def test_an_older_store_opens_whole_with_its_spellings_as_one_user(tmp_path, caplog):
    path = Path(shutil.copy(SPELLINGS, tmp_path))
    with GatedStore.open(path) as store:
        assert "2 spellings of 'Zoë' are now one user" in caplog.text
        assert store.users() == ["Renée", "Zoë"] and texts(store, "Renée") == ["I grow figs."]
        assert [(entry.id, entry.text, entry.sources) for entry in store.snapshot("Zoë")] == [
            (number, text, ((number, 0),)) for number, text in enumerate(ZOE)
        ]
        assert store.search("Zoë", "knitting", 1)[0].text == ZOE[2]
        known = [outcome[:2] for outcome in store.ingest("Zoë", history(*ZOE))]
        assert known == [(number, "known") for number in range(4)]
        notes = store._loaded.get("Zoë")[2]
        assert [note["session"] for note in notes] == [0, 1, 2, 3] and notes[3]["links"][0][0] == 2
    migrated = path.read_bytes()
    with GatedStore.open(path) as store:
        assert path.read_bytes() == migrated
        assert store.write("Zoë", chat("I washed the wool scarf."))[:2] == (4, "stored")
        assert store.forget(decomposed("Zoë")) == 5
    assert not [word for word in (b"canoe", b"scarf", b"Zo\xc3", b"Zoe\xcc") if word in path.read_bytes()]


def test_an_older_store_that_cannot_be_written_is_still_read_whole(tmp_path, monkeypatch):
    path, connect = Path(shutil.copy(SPELLINGS, tmp_path)), sqlite3.connect

    def read_only(target, **options):
        return connect(f"{path.as_uri()}?mode=ro" if target == path else target, uri=True, **options)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    with GatedStore.open(path) as store:
        assert read(store, "Zoë") == ZOE
        with pytest.raises(InputError, match="readonly"):
            store.forget("Zoë")
    assert path.read_bytes() == SPELLINGS.read_bytes()


@pytest.mark.parametrize("in_memory", [True, False])
def test_threads_share_a_store(tmp_path, in_memory):
    def work(number):
        user = f"user {number % 2}"
        outcome = store.write(user, chat(f"I own item{number}."))
        assert store.search(user, f"item{number}", 1)[0].text == f"I own item{number}."
        return outcome.session

    with store_of(None if in_memory else tmp_path / "store", gate="adaptive", style="mem0") as store:
        with ThreadPoolExecutor(4) as pool:
            assert sorted(pool.map(work, range(24))) == sorted([*range(12)] * 2)
        assert len(texts(store, "user 0")) == len(texts(store, "user 1")) == 12
    with pytest.raises(InputError, match="has been closed"):
        store.users()


def test_users_in_turn_are_loaded_once_and_a_bound_changes_no_result(monkeypatch):
    loads, load = [], Database.load
    monkeypatch.setattr(Database, "load", lambda self, user: loads.append(user) or load(self, user))

    def outcomes():
        with store_of(gate="adaptive", style="mem0") as store:
            said = [chat(f"I glazed pot{number} in my kiln.") for number in range(4)]
            return [store.write(user, session) for session in said for user in "abcdef"]

    expected = outcomes()
    assert loads == list("abcdef")
    monkeypatch.setattr("memfold_jax.gating.store.loaded._MOST_ENTRIES", 0)
    assert outcomes() == expected and len(loads) == 6 + 24


def test_the_stores_user_is_looked_for_among_a_transcripts_speakers(memfold, tmp_path):
    file = tmp_path / "chat.txt"
    file.write_text("Ines: I row.\nTariq: I ski.\nInes: I bake.\nTariq: I paint.\n")
    with store_of(tmp_path / "store") as store:
        store.ingest("Tariq", file)
        command = [
            "gate",
            "ingest",
            file,
            "--store",
            tmp_path / "store",
            "--user",
            "17",
            "--speaker",
            "Tariq",
        ]
        assert memfold(*command)[0] == 0
        assert [entry.text for entry in store.snapshot("17") if entry.role == "user"] == [
            "I ski.",
            "I paint.",
        ]
        assert store.history("Tariq") == store.history("17")
