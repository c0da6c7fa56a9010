import random
import sqlite3
import string
from contextlib import closing

import pytest
from tests.gating.people import STYLES, chat, current, history, store_of, talk

from memfold_jax.gating import Decision, Gate
from memfold_jax.text.bm25 import terms


def words_on_disk(folder, words):
    data = b"".join(file.read_bytes().lower() for file in folder.iterdir())
    return {word for word in words if word.encode() in data or ascii(word)[1:-1].encode() in data}


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
@pytest.mark.parametrize(("seed", "style"), list(enumerate(STYLES)))
def test_no_file_holds_a_word_that_only_a_deleted_entry_or_user_had(tmp_path, style, journal, seed):
    rng = random.Random(seed)
    secrets = set()

    def secret():
        word = "".join(rng.choices(rng.choice([string.ascii_lowercase, "бгджзклмнпфцчш"]), k=12))
        secrets.add(word)
        return word

    store_of(tmp_path / "store", style=style, gate="adaptive").close()
    with closing(sqlite3.connect(tmp_path / "store")) as database:
        database.execute(f"PRAGMA journal_mode = {journal}")
    with store_of(tmp_path / "store", style=style, gate="adaptive") as store:
        for _ in range(12):
            store.write("ann", talk(f"I own {secret()}. My rent is {rng.randrange(9)}.", "Who?", secret()))
        for entry in rng.sample(store.snapshot("ann"), 4):
            store.delete("ann", entry.id)
            others = {word for other in store.snapshot("ann") for word in terms(other.text)}
            assert words_on_disk(tmp_path, secrets.intersection(terms(entry.text)) - others) == set()
        store.write("ann", chat("I own a kiln."))
        assert words_on_disk(tmp_path, secrets)
        store.forget("ann")
        assert words_on_disk(tmp_path, secrets) == set()


def test_the_notes_of_a_gate_of_your_own_lose_the_words_too(tmp_path):
    class Quoting(Gate):
        def decide(self, session, notes):
            return Decision(1, True, ""), {"seen": [{"text": message.content} for message in session]}

    gate = Quoting()
    with store_of(tmp_path / "store", gate=gate) as store:
        store.write("ann", chat("I have Silicosis.", "I have tea."))
        store.delete("ann", 0)
        assert words_on_disk(tmp_path, {"silicosis", "tea"}) == {"tea"}
    assert gate.state("ann") == []


def test_the_gate_forgets_the_vector_of_the_session():
    with store_of(gate="adaptive") as store:
        store.write("ann", chat("I am building a cedar canoe."))
        store.delete("ann", 0)
        (note,) = store._loaded.get("ann")[2]
    assert set(note["vector"]) <= set("A=")


def test_deleting_a_wrong_successor_makes_a_fact_current_again():
    with store_of(style="mem0") as store:
        store.ingest("ann", history("I am diabetic.", "I am not diabetic."))
        store.delete("ann", 1)
        assert current(store) == ["I am diabetic."]
