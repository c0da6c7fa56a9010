"""Notes do not mislead by what they leave out."""

import itertools
import random
import re

import pytest

from memfold_jax.backbone import load_tokenizer
from memfold_jax.data import Message, read_history
from memfold_jax.memory import Request
from memfold_jax.memory.writers.extractive import ExtractiveSettings, ExtractiveWriter
from memfold_jax.memory.writers.notes import NotesSettings, NotesWriter

TOKENIZER = load_tokenizer("tiny")  # A token is a byte.
THINGS = ["skis", "a piano", "goats", "a van", "bees", "a loom", "a kayak"]


def notes(history, question, **settings):
    writer = NotesWriter(NotesSettings(embedder=None, **settings), TOKENIZER)
    history = read_history(history) if isinstance(history, str) else history
    return writer.write([Request(history, question)])[0]


def interview(rng):
    history = []
    session = 0
    for thing in rng.sample(THINGS, 6):
        session += rng.random() < 0.3
        asked = (
            rng.choice(["", "Thanks. "]) + f"Do you own {thing}?" + rng.choice(["", "", " Take your time."])
        )
        history.append(Message("assistant", asked, session))
        if rng.random() < 0.9:
            reply = rng.choice(["Yes.", "No.", "No. I sold mine.", f"I gave {thing} away a long time ago."])
            history.append(Message("user", reply, session))
    return tuple(history)


@pytest.mark.parametrize("order", ["time", "relevance"])
def test_a_reply_never_stands_beside_a_question_that_it_did_not_answer(order):
    rng = random.Random(0)
    replies = 0
    for _ in range(150):
        budget = rng.randint(64, 300)
        memory = notes(interview(rng), f"Do I own {rng.choice(THINGS)}?", tokens=budget, order=order)
        assert len(TOKENIZER.encode("".join(memory.lines()))) <= budget
        lines = [(-2, ""), *zip(memory.turns, memory.evidence, strict=True)]
        for (earlier_turn, earlier), (turn, line) in itertools.pairwise(lines):
            is_short_reply = line.startswith(("User: Yes.", "User: No."))
            replies += is_short_reply
            if earlier.endswith("?") or is_short_reply:
                assert turn == earlier_turn + 1
                assert "?" in earlier
    assert replies > 100


def test_two_quoted_sentences_have_a_mark_between_them_exactly_if_something_is_left_out():
    rng = random.Random(0)
    gaps = 0
    for _ in range(100):
        numbers = itertools.count()
        turns = [
            [f"Fact {next(numbers)} is on {rng.choice(THINGS)}." for _ in range(rng.randint(1, 3))]
            for _ in range(8)
        ]
        history = tuple(Message(rng.choice(["user", "assistant"]), " ".join(turn)) for turn in turns)
        text = "".join(notes(history, f"What of {rng.choice(THINGS)}?", tokens=rng.randint(64, 400)).lines())
        for earlier, later in itertools.pairwise(re.finditer(r"Fact (\d+)", text)):
            is_gap = int(later[1]) > int(earlier[1]) + 1
            gaps += is_gap
            assert int(later[1]) > int(earlier[1])
            assert ("..." in text[earlier.end() : later.start()]) == is_gap
    assert gaps > 100


def test_a_repeated_reply_stays_with_each_of_its_questions():
    history = "Assistant: Do you smoke?\nUser: No.\nAssistant: Do you ski?\nUser: Yes.\n"
    history += "---\nAssistant: Tea?\nUser: No."
    assert "Assistant: Do you smoke?\nUser: No.\n" in "".join(
        notes(history, "Do I smoke?", tokens=64).lines()
    )


def test_a_pronoun_comes_with_the_sentence_before_it_and_a_gap_is_marked():
    said = "Ola plays tuba in town. It rains here. And there is Kim. He plays viola."
    (line,) = notes(f"User: {said}", "What does Ola play?", tokens=70).evidence
    assert line == "User: Ola plays tuba in town. ... And there is Kim. He plays viola."


@pytest.mark.parametrize(
    ("said", "question"),
    [("The rent is due on Monday.", "The rent is due on Monday?"), ("Mi gato es gris.", "¿Mi gato es gris?")],
)
def test_a_statement_in_the_questions_words_is_noted_but_the_question_is_not(said, question):
    history = (Message("user", said), Message("user", question))
    assert notes(history, question, tokens=40).evidence == (f"User: {said}",)
    extractive = ExtractiveWriter(ExtractiveSettings(embedder=None))
    assert extractive.write([Request(history, question)])[0].evidence == (said,)


@pytest.mark.parametrize(
    ("said", "question", "answer"),
    [
        (
            "We met Maud in Hull last May. The gate pin is 5512. I took Eric to York by bus.",
            "Gate pin?",
            "5512",
        ),
        ("我上个月去了成都。我的车是蓝色的。我的朋友在银行工作。", "我的车是什么颜色？", "蓝色"),  # noqa: RUF001
    ],
)
def test_a_sentence_is_found_among_the_others_of_its_turn(said, question, answer):
    assert answer in notes(f"User: {said}", question, tokens=40).evidence[0]


@pytest.mark.parametrize("words_before", [0, 40, 80])
def test_a_sentence_beyond_the_budget_is_cut_around_the_questions_words(words_before):
    said = "and then " * words_before + "the bike lock code is 8830 " + "and so on " * (80 - words_before)
    (line,) = notes(f"User: {said}", "What is the bike lock code?", tokens=72).evidence
    assert "lock code is 8830" in line
    assert "..." in line


@pytest.mark.parametrize(
    ("said", "reply", "question"),
    [
        ("So you keep bees.", "I do not.", "Do I keep bees?"),
        ("Tell me your shoe size.", "Forty two.", "What is my shoe size?"),
    ],
)
def test_a_denial_or_a_value_stays_with_a_sentence_that_is_no_question(said, reply, question):
    history = f"User: I like long walks by the sea.\nAssistant: {said}\nUser: {reply}"
    assert notes(history, question, tokens=56).evidence == (f"Assistant: {said}", f"User: {reply}")


def test_midnight_does_not_part_a_reply_from_its_question():
    history = "[2024-03-14 23:59] Assistant: Do you row?\n[2024-03-15 00:01] User: No."
    expected = ("Assistant (14 March 2024): Do you row?", "User (15 March 2024): No.")
    assert notes(history, "Do I row?").evidence == expected
