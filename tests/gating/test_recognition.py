import random
import shutil
from pathlib import Path

import pytest
from tests.gating.people import chat, read, store_of, talk, texts

from memfold_jax.data import Message
from memfold_jax.gating import GatedStore

OLD, NEW = "My salary is 3100 a month.", "My salary is 3400 a month."

FIRST, SECOND, GROWN = talk(OLD, "I see."), talk(NEW, "Good."), talk(OLD, "I see.", "I want a kayak.")


@pytest.mark.parametrize("export", [[GROWN, SECOND], [SECOND, GROWN], [GROWN]])
def test_of_a_chat_that_has_grown_only_the_new_messages_are_taken_in(export):
    with store_of(style="mem0") as store:
        store.ingest("ann", [FIRST, SECOND])
        (grown,) = [outcome for outcome in store.ingest("ann", export) if outcome.status != "known"]
        assert (grown.session, grown.known_turns) == (2, 2)
        assert read(store) == [OLD, NEW, "I want a kayak."]
        assert {outcome.status for outcome in store.ingest("ann", export)} == {"known"}


def test_an_earlier_export_and_an_edited_chat_bring_no_old_fact_back():
    with store_of(style="mem0") as store:
        store.ingest("ann", [GROWN, SECOND])
        assert store.ingest("ann", [FIRST])[0][:2] == (0, "known")
        assert store.ingest("ann", [SECOND, talk(OLD, "Another reply.")])[1].known_turns == 1
        assert read(store) == [OLD, "I want a kayak.", NEW]


def test_a_chat_that_turns_up_before_a_known_one_is_read_before_it_and_replaces_nothing():
    with store_of(style="mem0") as store:
        store.ingest("ann", [SECOND])
        assert store.ingest("ann", [FIRST, SECOND])[0].replaced == ()
        assert read(store) == [OLD, NEW]


@pytest.mark.parametrize("names", [("a", "b"), (None, None)])
def test_write_takes_in_what_a_session_has_gained_and_a_retry_changes_nothing(names):
    with store_of(style="mem0") as store:
        store.write("ann", FIRST, session_id=names[0])
        store.write("ann", SECOND, session_id=names[1])
        assert store.write("ann", GROWN, session_id=names[0]).known_turns == 2
        assert store.write("ann", GROWN, session_id=names[0])[:2] == (2, "known")
        assert read(store) == [OLD, NEW, "I want a kayak."]


def test_write_counts_every_return_to_earlier_words():
    said = ["Oslo", "Rome"] * 4
    with store_of() as store:
        for text in said:
            assert [store.write("ann", chat(text)).status for _ in range(2)] == ["stored", "known"]
        assert {outcome.status for outcome in store.ingest("ann", [talk(text) for text in said])} == {"known"}
        assert texts(store) == said


def test_chats_from_different_files_that_open_alike_are_both_whole():
    with store_of() as store:
        for last in ("a", "b"):
            store.ingest("ann", talk("Hi", "Hello.", last))
        assert texts(store) == ["Hi", "Hello.", "a", "Hi", "Hello.", "b"]


@pytest.mark.parametrize("seed", range(20))
def test_a_history_that_is_ingested_at_any_cuts_is_stored_exactly_once(seed):
    rng = random.Random(seed)
    sessions = [["Hi", f"fact {number}", "Thanks."][: rng.randint(1, 3)] for number in range(12)]
    said = [Message("user", text, number) for number, session in enumerate(sessions) for text in session]
    with store_of() as store:
        for cut in [*sorted(rng.sample(range(1, len(said)), 8)), len(said)]:
            store.ingest("ann", said[:cut])
        assert read(store) == [message.content for message in said]


def test_a_chat_in_a_store_that_kept_one_hash_for_each_session_may_grow(tmp_path):
    path = shutil.copy(Path(__file__).parents[1] / "fixtures" / "gating_1" / "store.sqlite", tmp_path)
    with GatedStore.open(path) as store:
        (outcome,) = store.ingest("ann", chat("I am building a cedar canoe.", "I bought the varnish."))
        assert outcome.known_turns == 1


def test_other_messages_under_a_known_id_are_taken_in():
    with store_of() as store:
        store.write("ann", chat("I row."), session_id="a")
        store.write("ann", chat("I ski."), session_id="a")
        assert texts(store) == ["I row.", "I ski."]


def test_the_same_words_on_another_day_are_another_chat():
    with store_of() as store:
        for day in ("2024-03-01", "2024-03-08"):
            assert store.ingest("ann", talk("I swam today.", day=day))[0].status == "stored"
