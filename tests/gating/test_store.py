import json
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from tests.gating.people import STYLES, chat, history, store_of, texts, users, whole
from tests.text.tiny_bert import save_tiny_bert

from memfold_jax import InputError
from memfold_jax.gating import Decision, Entry, Gate, GatedStore, GatingSettings
from memfold_jax.gating.benchmark.trials import offers_of, run_trial
from memfold_jax.gating.benchmark.users import load_users
from memfold_jax.gating.gates.base import decide_all
from memfold_jax.gating.gates.weights import load_weights
from memfold_jax.gating.parts import Parts
from memfold_jax.gating.store.shelf import Shelf

FIXTURE = Path(__file__).parents[1] / "fixtures" / "gating_1"


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        return list(database.iterdump())


@pytest.mark.parametrize("style", STYLES)
def test_a_store_that_is_reopened_for_each_session_equals_the_trial_in_memory(tmp_path, style):
    settings = {"gate": "adaptive", "style": style, "budget": 45, "eviction": "value", "embedder": "words"}
    settings["adaptive"] = {"threshold": 0.5}
    sessions, parsed = [session.dialogue for session in users()[0].sessions[:45]], GatingSettings(**settings)
    parts = Parts(parsed)
    made = parts.style(parsed)
    decisions, _ = decide_all(parts.gate(parsed), sessions)
    trial = run_trial(decisions, offers_of(sessions, made), made, parsed, fill_first=True)
    assert len(trial.written) < len(sessions)
    for session, expected in zip(sessions, trial.snapshots, strict=True):
        with GatedStore(tmp_path / "store", **settings) as store:
            store.write("ann", session)
            assert tuple(store.snapshot("ann")) == expected


def test_the_index_agrees_with_sorting_everything():
    rng, shelf, vectors = random.Random(0), Shelf(), {}
    for _ in range(200):
        number = rng.randrange(40)
        if number in vectors and rng.random() < 0.5:
            shelf.remove(number)
            del vectors[number]
        else:
            vectors[number] = np.float32([rng.randrange(3) for _ in range(3)])  # Many ties.
            shelf.put(Entry(number, "", "user", 0, (), 1, 1.0, 0), vectors[number])
        query = np.float32([1, 2, -1])
        expected = sorted(vectors, key=lambda key: (vectors[key] @ query, key), reverse=True)[:5]
        assert [entry.id for entry, _ in shelf.nearest(query[None], 5)[0]] == expected


@pytest.mark.parametrize("style", STYLES[1:])
def test_a_large_store_searches_a_shortlist_and_writes_what_a_whole_search_would(style, monkeypatch):
    def entries():
        with store_of(style=style, budget=60) as store:
            store.ingest("ann", whole(users()[0], 40))
            return store.snapshot("ann"), store._shelf("ann").shortlist(["I"])

    expected, unused = entries()
    monkeypatch.setattr("memfold_jax.gating.store.shelf._SEARCHED_WHOLE", 5)
    found, listed = entries()
    assert found == expected and unused is None
    assert listed == [entry.id for entry in found if "I" in entry.text.split()]


def test_taking_sessions_in_twice_changes_nothing_but_a_real_repeat_is_kept(tmp_path):
    said = history("I like tea.", "I like coffee.", "I like tea.", "I like milk.")
    with store_of(tmp_path / "store", budget=2) as store:
        assert [outcome.status for outcome in store.ingest("ann", said[:3])] == ["stored"] * 3
        before = (tmp_path / "store").read_bytes()
        assert [outcome.status for outcome in store.ingest("ann", said[:3])] == ["known"] * 3
        assert (tmp_path / "store").read_bytes() == before
        assert [outcome.status for outcome in store.ingest("ann", said)] == ["known"] * 3 + ["stored"]
        assert texts(store) == ["I like tea.", "I like milk."]
        statuses = [store.write("ann", said[:1], session_id=name).status for name in ("x", "x", "y")]
        assert statuses == ["stored", "known", "stored"]


def test_users_are_kept_apart_and_a_forgotten_one_leaves_no_byte(tmp_path):
    path, name = tmp_path / "store", "zelda'; DROP TABLE users; --"
    secret = history(*(f"I keep xylophone number {n} in my vault{n}." for n in range(12)))
    with GatedStore(path, style="mem0", budget=6, embedder="words") as store:
        store.ingest("ann", history("I like tea."))
        alone = dump(path)
        store.ingest(name, secret)
        assert [entry.text for entry in store.search("ann", "xylophone")] == ["I like tea."]
        assert b"xylophone" in path.read_bytes() and store.forget(name) == 6
        assert not [word for word in (b"xylophone", b"vault", b"zelda") if word in path.read_bytes()]
        assert list(tmp_path.iterdir()) == [path]
        assert [line for line in dump(path) if "sqlite_sequence" not in line] == [
            line for line in alone if "sqlite_sequence" not in line
        ]
        assert not store._parts.vectors._known and not store._workers[0].state(name)
        with pytest.raises(InputError, match="there is no user"):
            store.history(name)
        assert store.ingest(name, secret)[0][:2] == (0, "stored")


def test_two_open_stores_see_each_others_writes_even_within_a_session(tmp_path):
    class Interrupted(Gate):
        def decide(self, session, notes):
            if session[0].content == "c":
                second.write("ann", chat("b"))
            return super().decide(session, notes)

    with (
        store_of(tmp_path / "s", gate=Interrupted()) as first,
        store_of(tmp_path / "s", gate=Gate()) as second,
    ):
        first.ingest("ann", history("a", "c"))
        assert texts(first) == texts(second) == ["a", "b", "c"]
        second.delete("ann", 1)
        assert texts(first) == ["a", "c"]
        with pytest.raises(InputError, match="has no entry 1"):
            first.delete("ann", 1)


def test_an_error_within_a_session_leaves_the_file_and_the_object_as_they_were(tmp_path, monkeypatch):
    with store_of(tmp_path / "store", budget=1) as store:
        store.write("ann", chat("a"))
        with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
            patch.setattr(Shelf, "vector", lambda *_: 1 / 0)  # Called after the first rows are written.
            store.write("ann", chat("b"))
        assert texts(store) == ["a"]
        assert store.write("ann", chat("b"))[:2] == (1, "stored")


KILLED = """
import os, sys
from memfold_jax.gating import GatedStore
store = GatedStore(sys.argv[1])
store._database._run("PRAGMA cache_size = 1")  # So that the unfinished session reaches the file.
left = iter(range(int(sys.argv[2]), -1, -1))
def count(statement):
    if statement.startswith("INSERT INTO entries") and not next(left):
        os.kill(os.getpid(), 9)
store._database._connection.set_trace_callback(count)
store.ingest("ann", [[{"role": "user", "content": f"{n} {k} " * 2000} for k in range(5)] for n in range(6)])
"""


def test_a_killed_process_leaves_whole_sessions_and_ingesting_again_completes_it(tmp_path):
    said = [[{"role": "user", "content": f"{n} {k} " * 2000} for k in range(5)] for n in range(6)]
    with store_of(tmp_path / "killed", budget=12), store_of(tmp_path / "whole", budget=12) as reference:
        assert (
            subprocess.run([sys.executable, "-c", KILLED, tmp_path / "killed", "18"]).returncode
            == -signal.SIGKILL
        )
        assert (tmp_path / "killed-journal").exists()
        with GatedStore.open(tmp_path / "killed") as store:
            reference.ingest("ann", said[:3])
            assert dump(tmp_path / "killed") == dump(tmp_path / "whole")
            store.ingest("ann", said)
            reference.ingest("ann", said)
    assert dump(tmp_path / "killed") == dump(tmp_path / "whole")


def test_the_database_does_no_more_for_a_late_session_than_for_an_early_one():
    with store_of(style="mem0") as store:
        steps = []
        store._database._connection.set_progress_handler(lambda: steps.append(None), 1)
        counts = []
        for number in range(200):
            store.write("ann", chat(f"I own item{number} thing{number}."))
            counts.append(len(steps))
        assert len(texts(store)) == 200 and counts[-1] <= 10.5 * counts[19]


def test_an_outdated_entry_is_the_first_to_make_room():
    with store_of(style="mem0", budget=3) as store:
        store.ingest("ann", history("I swim.", "I eat meat.", "I do not eat meat. What is tofu?", "I row."))
        assert texts(store) == ["I swim.", "I do not eat meat.", "I row."]


def test_memory_r1_appends_detail_within_its_length():
    with store_of(style="memory-r1") as store:
        store.ingest("ann", history("I play the cello.", "I play the cello on Sundays."))
        (entry,) = store.snapshot("ann")
        assert (entry.text, entry.sources) == (
            "I play the cello. I play the cello on Sundays.",
            ((0, 0), (1, 0)),
        )
        long = "I " + " ".join(f"w{n}" for n in range(70))
        store.write("bob", chat(long))
        assert " ".join(texts(store, "bob")) == long
        assert all(len(t.split()) < 30 for t in texts(store, "bob"))


def test_rmm_groups_the_topics_of_each_speaker():
    with store_of(style="rmm") as store:
        store.write("ann", chat("Ann: My cello is old.", "Bob: I fly kites.", "Ann: My cello is brown."))
        assert texts(store) == ["My cello is old. My cello is brown.", "I fly kites."]
        assert store.snapshot("ann")[0].sources == ((0, 0), (0, 2))


def test_a_budget_in_tokens():
    with store_of(budget=7, unit="tokens") as store:
        outcomes = store.ingest("ann", history("a b c.", "d e", "f g"))
        assert texts(store) == ["d e", "f g"] and [outcome.evicted for outcome in outcomes] == [0, 0, 1]


def shelved(script, **settings):
    """Each step is a probability, or a probability and the sessions that it continues."""
    steps = [step if isinstance(step, tuple) else (step,) for step in script]
    decisions = [Decision(step[0], step[0] >= 0.25, "", step[1:]) for step in steps]
    parsed = GatingSettings(embedder="words", **settings)
    style = Parts(parsed).style(parsed)
    offers = offers_of([chat(str(n)) for n in range(len(steps))], style)
    trial = run_trial(decisions, offers, style, parsed, fill_first=parsed.fills_first)
    return [entry.session for entry in trial.snapshots[-1]]


def test_nothing_is_skipped_while_there_is_room():
    assert shelved([0, 0, 0]) == [0, 1, 2]
    assert shelved([0, 0, 0], budget=2) == [0, 1]
    assert shelved([0, 0, 0], budget=2, adaptive={"fill_first": False}) == []


def test_a_waiting_session_takes_up_budget():
    assert shelved([1, 1, 1, 1, 1, 0], gate="structure", budget=5) == [1, 2, 3, 4]


def test_a_session_waits_for_ten_others():
    assert 0 in shelved([0, *[1] * 9, (1, 0)], gate="structure")
    assert 0 not in shelved([0, *[1] * 10, (1, 0)], gate="structure")


def test_waiting_sessions_take_a_fifth_of_the_budget_at_most():
    assert shelved([0, 0, 0, (1, 0, 1, 2)], gate="structure", budget=10) == [1, 2, 3]


def test_a_session_that_the_adaptive_gate_skips_does_not_wait():
    assert shelved([0, (1, 0)], budget=10, adaptive={"fill_first": False}) == [1]


def test_eviction_by_value_drops_doubtful_sessions_and_finished_projects_first():
    assert shelved([1, 0.3, 1], budget=2, eviction="value") == [0, 2]
    assert shelved([1, 1, (1, 0)], budget=2, eviction="value") == [0, 2]
    assert shelved([1, 1, (1, 0)], budget=2, eviction="oldest") == [1, 2]


def test_a_sentence_model_embeds_entries_and_searches_a_verbatim_store(tmp_path):
    with store_of(embedder=save_tiny_bert(tmp_path)) as store:
        store.ingest("ann", history("I like tea.", "rain rain", "milk"))
        assert store.search("ann", "rain rain", 2)[0].text == "rain rain"


def test_settings_are_remembered_and_only_the_budget_may_change(tmp_path):
    with store_of(tmp_path / "store", budget=3) as store:
        store.ingest("ann", history("a", "b", "c"))
    with GatedStore(tmp_path / "store", budget=2) as store:
        store.write("ann", chat("d"))
    with GatedStore(tmp_path / "store") as store:
        assert (texts(store), store.settings.budget, store.settings.gate) == (["c", "d"], 2, "universal")
    with pytest.raises(InputError, match="style was verbatim and is now rmm"):
        GatedStore(tmp_path / "store", style="rmm")


def test_other_files_are_refused_and_left_alone(tmp_path):
    (tmp_path / "text").write_text("Not a database, but long enough to be taken for one.")
    with closing(sqlite3.connect(tmp_path / "other")) as database:
        database.execute("CREATE TABLE mine (x)")
    for name, message in [("text", "cannot use this as a gated store"), ("other", "not a gated store")]:
        before = (tmp_path / name).read_bytes()
        with pytest.raises(InputError, match=message):
            GatedStore(tmp_path / name, embedder="words")
        assert (tmp_path / name).read_bytes() == before


def test_a_store_in_format_1_opens_and_goes_on_and_a_newer_one_is_refused(tmp_path):
    path = shutil.copy(FIXTURE / "store.sqlite", tmp_path)
    with GatedStore.open(path) as store:
        assert texts(store) == ["I am building a cedar canoe.", "I need a soup recipe."]
        assert store.ingest("ann", chat("I am building a cedar canoe."))[0].status == "known"
        assert store.write("ann", chat("I sanded the cedar canoe.")).reason == "continues session 0"
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 3")
    with pytest.raises(InputError, match="format is 3"):
        GatedStore.open(path)


def test_weights_and_generated_users_in_format_1_open():
    (user,) = load_users(f"permem:{FIXTURE / 'users'}")
    assert user.shift == 1 and [len(session.facts) for session in user.sessions] == [2, 3]
    with GatedStore(None, embedder="words", weights=str(FIXTURE / "weights.json")) as store:
        assert load_weights(store.settings).topic == (-0.4598, 23.31288, -3.95496)
        assert 0 < store.write("ann", user.sessions[0].dialogue).probability < 1


def test_the_command_line_lists_and_searches_a_store(tmp_path, memfold):
    texts = ["I keep bees.", "My boat\x1b[2J is\nblue."]
    with GatedStore(file := tmp_path / "store", embedder="words") as store:
        store.write("ann", [{"role": "user", "content": text} for text in texts])
    assert memfold("gate", "list", "--store", file)[:2] == (0, "ann: 2 entries\n")
    ann = "--store", file, "--user", "ann"
    listed = memfold("gate", "list", *ann)[1]
    assert len(listed.splitlines()) == 2 and "\x1b" not in listed
    found = json.loads(memfold("gate", "search", "boat", *ann, "--count", 1, "--json")[1])["entries"]
    assert [entry["id"] for entry in found] == [1] and found[0]["text"].startswith("My boat")
    assert memfold("gate", "search", " ", *ann)[0] == memfold("gate", "list", *ann[:3], "bob")[0] == 2
