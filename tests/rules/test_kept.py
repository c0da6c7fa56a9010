"""What `kept` leaves of a history, for the memory that reads it next."""

from datetime import datetime

import pytest
from tests.rules.parts import known

from memfold_jax.data import Message
from memfold_jax.rules import Book, kept
from memfold_jax.rules.others import only_about_others

BY_WORDS = {"embedder": None}


def talk(*turns):
    return tuple(Message(("user", "assistant")[turn % 2], text) for turn, text in enumerate(turns))


def dropping(word):
    return {"condition": f"they say {word}", "action": "omit it.", "check": {"keep": False, "words": [word]}}


def contents(book, history):
    return [message.content for message in kept(book, history, settings=BY_WORDS)]


@pytest.mark.parametrize(
    "sentences",
    [
        ["It's barley water now."],
        ["Oat milk from here on."],
        ["We even got a third hen, Pickle."],
        ["I moved in with my brother."],
        ["Went skiing with my niece."],
        ["Being a father is hard."],
        ["My aunt gave me a loom."],
        ["My husband wanted a piano, but our stairs are too narrow."],
        ["My aunt loves jazz.", "So do I."],
        ["My niece can't swim.", "Me neither!"],
        ["My husband got us a puppy.", "He is called Otto."],
        ["I adopted a rabbit.", "Her name is Clover.", "Clover eats kale."],
    ],
)
def test_the_speakers_own_facts_are_not_about_others_whatever_they_seem(sentences):
    assert not any(only_about_others(sentences, [True] * len(sentences)))


@pytest.mark.parametrize(
    ("sentences", "seem_so"),
    [
        (["My little brother fences.", "He is allergic to wasps."], False),
        (["I think my aunt drinks gin."], False),
        (["Last week my nephew broke a leg."], False),
        (["Our Tariq bought a van."], True),
        (["Tariq bought a van."], True),
        (["The kids wanted pizza."], True),
    ],
)
def test_talk_of_others_is_found(sentences, seem_so):
    assert all(only_about_others(sentences, [seem_so] * len(sentences)))


def test_a_rule_on_others_leaves_the_users_own_facts():
    history = talk("I ski with my cousin. My cousin is a vet.")
    assert contents(Book(rules=[known("drop other people")]), history) == ["I ski with my cousin."]


def test_without_a_limit_all_that_no_rule_drops_stays_with_its_day():
    history = tuple(
        Message("user", "List:\nI swam.", day, datetime(2024, 1, 1 + day % 28)) for day in range(28)
    )
    assert kept(Book(rules=[known("keep plans")]), history, settings=BY_WORDS) == history


def test_a_short_reply_keeps_its_question():
    history = talk("I need a form.", "Do you snore?", "No.", "Do you smoke?", "No.", "Thank you.")
    expected = [message.content for message in history[:-1]]
    assert contents(Book(rules=[known("drop assistant text")]), history) == expected


def test_a_short_reply_goes_with_a_question_that_has_a_dropped_word():
    history = talk("I need a form.", "What is your salary?", "50,000.")
    assert contents(Book(rules=[dropping("salary")]), history) == ["I need a form."]


def test_every_rule_that_was_written_by_hand_is_applied():
    words = [f"secret{number}" for number in range(30)]
    history = talk(" ".join(f"I hide {word}." for word in words) + " I row.")
    assert contents(Book(rules=list(map(dropping, words))), history) == ["I row."]


def test_no_rule_to_keep_saves_what_a_user_wants_dropped():
    book = Book(rules=[known("keep preferences"), known("keep numbers"), known("drop other people", "ann")])
    history = talk("My son prefers size 9. I row.")
    assert kept(book, history, user="ann", settings=BY_WORDS) == talk("I row.")


def test_a_users_own_rule_to_keep_beats_a_shared_one_to_drop():
    book = Book(rules=[dropping("asthma"), known("keep other people", "ann")])
    history = talk("My son has asthma.")
    assert kept(book, history, user="ann", settings=BY_WORDS) == history
