"""Rules on text as people write it: with speakers, dates, and no cue words."""

import json
from datetime import datetime

import pytest
from tests.rules.parts import OFFLINE, evolution, known
from tests.text.loopback import chat_server, completion

from memfold_jax import InputError
from memfold_jax.data.records import Example, Hidden, Message
from memfold_jax.memory import TextMemory
from memfold_jax.rules import Book, RuleSettings, evolve, kept
from memfold_jax.rules.book import Check
from memfold_jax.rules.compliance import evidence_kept
from memfold_jax.rules.evidence import Trajectory
from memfold_jax.rules.notes import NEVER, notes_of
from memfold_jax.rules.phrases import from_phrases
from memfold_jax.rules.proposers import Review
from memfold_jax.rules.study import evolution_for
from memfold_jax.rules.writers import Job
from memfold_jax.runtime.cache import Cache

TALK = (
    Message("user", "Hi Bo! How are you?", 0, datetime(2023, 5, 8), "Ann"),
    Message("user", "Fine. I will sail to Malta.", 0, datetime(2023, 5, 8), "Bo"),
    Message("user", "Good. My sister bought a kiln.", 1, datetime(2023, 6, 9), "Ann"),
)
ASKED = Example("q", "bo", "c", TALK, "Where will Bo sail?", "Malta", hidden=Hidden((1,)))


def test_what_is_kept_has_its_speaker_and_date_and_follows_the_users_own_rules():
    book = Book(rules=[known("keep plans"), known("drop plans", "ann"), known("keep other people", "ann")])
    shared, anns = (kept(book, TALK, user=user, settings=OFFLINE | {"items": 1}) for user in ("", "ann"))
    assert shared == (Message("user", "I will sail to Malta.", 0, datetime(2023, 5, 8), "Bo"),)
    assert anns == (Message("user", "My sister bought a kiln.", 1, datetime(2023, 6, 9), "Ann"),)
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
def test_most_sentences_with_no_cue_word_are_of_their_kind_by_meaning():
    said = {
        "preference": ["There is nothing better than a good curry.", "Opera is my absolute thing."],
        "dislike": ["Crowds get on my nerves.", "Liver disgusts me."],
        "plan": ["A trip to Peru is in the works for us.", "On Friday we set off for Rome."],
        "past": ["At school I played the oboe.", "We lived on a farm in my teens."],
        "others": ["Granny has taken up archery.", "Leo bought himself a kayak."],
        "pleasantry": ["Oh, how wonderful, well done!", "Cheers, see you around!"],
    }
    kinds = [kind for kind, texts in said.items() for _ in texts]
    history = tuple(Message("user", text) for texts in said.values() for text in texts)

    def found(notes):
        return sum(notes.since[kind][place] < NEVER for place, kind in enumerate(kinds))

    notes = notes_of(history, RuleSettings().matcher)
    assert found(notes_of(history)) == 0 and found(notes) >= 8
    assert sum((notes.since[kind] < NEVER).sum() for kind in said) - found(notes) <= 6  # Of 60 wrong pairs.


def pairs_of(users, count, better="Bags I the {}.", worse="Behold the {}."):
    def sample(n, wording, reward):
        memory = TextMemory(("I am here.", wording.format(f"thing{n}"))).to_json()
        return Trajectory(users[n % len(users)], f"q{n}", "?", 1, memory, "", reward, (), {})

    return [(sample(n, better, 1), sample(n, worse, 0)) for n in range(count)]


def test_a_telling_phrase_becomes_one_rule_and_a_shared_one_needs_three_speakers():
    keep, drop = sorted(
        from_phrases(Review((), None, pairs_of("abc", 12))), key=lambda rule: not rule.check.keep
    )
    assert keep.check.words[0] in ("bags i", "i the") and drop.check == Check(
        keep=False, words=["behold the"]
    )
    assert not from_phrases(Review([keep, drop], None, pairs_of("abc", 12)))
    assert not from_phrases(Review((), None, pairs_of("ab", 12)))
    assert len(from_phrases(Review((), (), pairs_of("a", 12)))) == 2


def test_a_phrase_on_both_sides_or_in_few_sentences_makes_no_rule():
    mixed = pairs_of("abc", 12) + [(worse, better) for better, worse in pairs_of("abc", 24)[12:]]
    assert not from_phrases(Review((), None, mixed))
    assert not from_phrases(Review((), None, pairs_of("abc", 4) * 10))


def test_phrases_teach_a_wording_that_no_cue_covers(tmp_path):
    planted = {"users": 6, "minority": 0, "uncued": 1}
    settings = {"items": 8, "samples": 4, "steps": 80, "embedder": None, "planted": planted}
    kept = [
        evolve("planted", tmp_path / str(on), settings=settings | {"phrases": on})["conditions"]["matched"]
        for on in (True, False)
    ]
    assert kept[0]["accuracy"] > kept[1]["accuracy"] + 0.2
