"""Rules on text as people write it: with speakers, dates, and no cue words."""

import json

import pytest
from tests.rules.parts import OFFLINE, evolution, known
from tests.text.loopback import chat_server, completion

from memfold_jax import InputError
from memfold_jax.data.records import Example, Hidden, Message
from memfold_jax.memory import TextMemory
from memfold_jax.rules import Book, RuleSettings, kept
from memfold_jax.rules.compliance import evidence_kept
from memfold_jax.rules.notes import NEVER, notes_of
from memfold_jax.rules.study import evolution_for
from memfold_jax.rules.writers import Job
from memfold_jax.runtime.cache import Cache

TALK = (
    Message("user", "[8 May, 2023]\nAnn: Hi Bo! How are you?", 0),
    Message("user", "Bo: Fine. I will sail to Malta.", 0),
    Message("user", "[9 June, 2023]\nAnn: Good. My sister bought a kiln.", 1),
)
ASKED = Example("q", "bo", "c", TALK, "Where will Bo sail?", "Malta", hidden=Hidden((1,)))


def test_what_is_kept_has_its_speaker_and_date_and_follows_the_users_own_rules():
    book = Book(rules=[known("keep plans"), known("drop plans", "ann"), known("keep other people", "ann")])
    shared, anns = (kept(book, TALK, user=user, settings=OFFLINE | {"items": 1}) for user in ("", "ann"))
    assert [message.content for message in shared] == ["[8 May, 2023]\nBo: I will sail to Malta."]
    assert [message.content for message in anns] == ["[9 June, 2023]\nAnn: My sister bought a kiln."]
    assert notes_of(TALK).as_history(notes_of(TALK).texts) == TALK


def test_evidence_counts_only_if_its_key_sentence_survives():
    memories = (["Bo: Fine."], ["I will sail to Malta."])
    assert [evidence_kept(ASKED, TextMemory(tuple(items))) for items in memories] == [0, 1]
    evolving = evolution(known("keep plans"), reward="evidence", nearest_turns=1, items=1, temperature=0.01)
    (taught,) = evolving.prepare([ASKED], Cache(None))
    assert taught.history == TALK[1:2] and evolving.advance([taught]).answers.mean() == 1
    with pytest.raises(InputError, match="marks its evidence"):
        evolving.prepare([Example("q", "bo", "c", TALK, "Where?", "Malta")], Cache(None))


def test_an_endpoint_writes_under_the_rules_and_each_sample_is_its_own_request():
    memory = TextMemory(("Bo sails.",))
    with chat_server(*[completion(memory.to_json())] * 3) as server:
        settings = RuleSettings(writer="endpoint", endpoint={"url": server.url, "model": "m"}, **OFFLINE)
        writer, jobs = evolution_for(settings, None).writer, [Job(TALK, [known("keep plans")])] * 2
        assert {written.memory for written in (*writer.write(jobs), *writer.write(jobs, seed=0))} == {memory}
    assert [request.body["temperature"] for request in server.requests] == [0, 1, 1]
    assert all("remember the upcoming plan" in json.dumps(request.body) for request in server.requests)
    with pytest.raises(ValueError, match="needs endpoint"):
        RuleSettings(writer="endpoint")


@pytest.mark.peers
@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("preference", "There is nothing better than a good curry."),
        ("plan", "A trip to Peru is in the works for us."),
        ("others", "Granny has taken up archery."),
        ("pleasantry", "Oh, how wonderful, well done!"),
    ],
)
def test_a_sentence_is_of_a_kind_by_its_meaning_alone(kind, text):
    history = (Message("user", text),)
    assert (
        notes_of(history).since[kind][0] == NEVER > notes_of(history, RuleSettings().matcher).since[kind][0]
    )
