import random

import numpy as np
import pytest
from tests.text.tiny_bert import save_tiny_bert

from memfold_jax.backbone import load_tokenizer
from memfold_jax.data import Message, load_dataset, read_history
from memfold_jax.data.sessions import Session, join_sessions
from memfold_jax.memory import Request
from memfold_jax.memory.reader import cut_notes
from memfold_jax.memory.writers.extractive import ExtractiveSettings, ExtractiveWriter
from memfold_jax.memory.writers.notes import NotesSettings, NotesWriter
from memfold_jax.memory.writers.ranking import SentenceRanker

TOKENIZER = load_tokenizer("tiny")  # A token is a byte.
CHAT = join_sessions(
    [
        Session(
            [("user", "Any good novel?"), ("assistant", "Try the novel Piranesi.")], "2023/05/20 (Sat) 02:21"
        ),
        Session(
            [("user", "I ran a race last Saturday. It rained."), ("assistant", "Well done!")], "25 May, 2023"
        ),
    ]
)


def notes(history, question, **settings):
    writer = NotesWriter(NotesSettings(**{"embedder": None} | settings), TOKENIZER)
    return writer.write([Request(history, question)])[0]


def test_a_line_has_its_speaker_its_date_and_the_day_that_is_meant():
    line = notes(CHAT, "When did I run the race?").evidence[2]
    assert line == "User (25 May 2023): I ran a race last Saturday (20 May 2023). It rained."


def test_what_the_assistant_said_is_recalled_when_it_is_asked_for():
    assert notes(CHAT, "Which novel did you suggest?", tokens=64).evidence == (
        "Assistant (20 May 2023): Try the novel Piranesi.",
    )


def test_no_writer_quotes_a_date_alone():
    question = "[2023/05/20 (Sat) 02:21]\nWhat happened on 20 May, 2023?"
    extractive = ExtractiveWriter(ExtractiveSettings(embedder=None)).write([Request(CHAT, question)])[0]
    for memory in (notes(CHAT, question, tokens=999), extractive):
        assert memory.evidence and not any("[" in line for line in memory.evidence)


def test_people_keep_their_names_but_a_label_in_a_chat_is_no_speaker():
    people = read_history(
        [Message("user", "Ann: I play the cello."), Message("user", "Bo: I play the drums.")]
    )
    assert notes(people, "What does Ann play?").evidence == (
        "Ann: I play the cello.",
        "Bo: I play the drums.",
    )
    assert notes(people, "What does Bo play?", order="relevance").turns == (1, 0)
    chat = read_history([Message("user", "Note: buy milk."), Message("assistant", "Okay: done.")])
    assert notes(chat, "What should I buy?").evidence[0] == "User: Note: buy milk."


def test_the_budget_is_filled_and_never_exceeded_in_either_order():
    chance = random.Random(0)
    for example in load_dataset("chat,train=0,test=40").examples:
        budget = chance.randint(32, 400)
        by_time, by_rank, whole = (
            notes(example.history, example.question, tokens=tokens, order=order)
            for tokens, order in ((budget, "time"), (budget, "relevance"), (10**6, "time"))
        )
        size = len(TOKENIZER.encode("".join(by_time.lines())))
        assert size <= budget and (by_time == whole or size > budget - 120)
        assert by_time.turns == tuple(sorted(by_rank.turns)) and set(by_time.evidence) == set(
            by_rank.evidence
        )
        best_of_each = []  # Exchange: a line, or a question and its reply.
        for number, odds in enumerate(by_rank.log_odds):
            follows = number and by_rank.turns[number] == by_rank.turns[number - 1] + 1
            is_reply = follows and "?" in by_rank.evidence[number - 1]
            best_of_each.append(max(odds, best_of_each.pop()) if is_reply else odds)
        assert best_of_each == sorted(best_of_each, reverse=True)
        assert best_of_each[0] == 0


def test_a_margin_leaves_out_what_is_far_less_likely():
    whole, near = (notes(CHAT, "When did I run the race?", margin=margin) for margin in (None, 4))
    assert near.turns == tuple(
        turn for turn, odds in zip(whole.turns, whole.log_odds, strict=True) if odds >= -4
    )
    assert 0 < len(near.turns) < len(whole.turns)


def test_a_repeated_sentence_stands_once_at_its_last_place():
    said = ["I drink tea."] * 9 + ["I drink coffee.", "I drink tea."]
    history = tuple(Message("user", text, session) for session, text in enumerate(said))
    assert notes(history, "What do I drink?", tokens=128).turns == (9, 10)


def test_a_best_sentence_beyond_the_budget_is_cut_visibly_and_an_empty_history_gives_no_notes():
    (line,) = notes(
        (Message("user", "my code is 7741 " + "and so on " * 500),), "My code?", tokens=64
    ).evidence
    assert line.startswith("User: my code is 7741") and line.endswith("...")
    assert notes((), "Why?").evidence == notes((Message("user", "..."),), "Why?").evidence == ()


def test_notes_do_not_depend_on_what_is_written_beside_them(tmp_path):
    save_tiny_bert(tmp_path)
    settings = NotesSettings(embedder=str(tmp_path), tokens=150)
    requests = [Request(one.history, one.question) for one in load_dataset("chat,train=0,test=6").examples]
    together = NotesWriter(settings, TOKENIZER).write(requests)
    NotesWriter(settings, TOKENIZER).embedder.vectors.clear()
    alone = [NotesWriter(settings, TOKENIZER).write([request])[0] for request in requests]
    assert [memory.evidence for memory in together] == [memory.evidence for memory in alone]


@pytest.mark.parametrize("budget", [1, 20, 90, 999])
def test_cut_notes_keep_the_best_lines(budget):
    memory = notes(CHAT, "When did I run the race?", order="time")
    text = TOKENIZER.decode(cut_notes(TOKENIZER, memory, budget))
    best = memory.evidence[memory.log_odds.index(0)]
    assert len(text) in (0, min(budget, len("".join(memory.lines())))) and best[: budget - 1] in text


def test_a_history_that_just_fits_is_given_whole_with_its_repeats():
    said = ["I drink tea.", "What do I drink?", "I drink tea."]
    history = tuple(Message("user", text) for text in said)
    whole = tuple(f"User: {text}" for text in said)
    size = sum(len(line) + 1 for line in whole)
    assert notes(history, "What do I drink?", tokens=size).evidence == whole
    assert notes(history, "What do I drink?", tokens=size - 1).evidence == ("User: I drink tea.",)


def among_small_talk(*facts):
    talk = [f"Explain chapter {number} of that long handbook about dinner parties." for number in range(12)]
    return tuple(Message("user", text, session) for session, text in enumerate([*facts, *talk]))


def test_advice_finds_a_preference_that_shares_no_word_with_the_request():
    history = among_small_talk("I cannot stand fennel.", "Friday needs a plan.")
    assert "fennel" in "".join(notes(history, "Plan Friday's menu.", tokens=128).lines())
    assert "fennel" not in "".join(notes(history, "What did I plan for Friday?", tokens=128).lines())


class Topics:
    """Embeds a text by whether it names a town."""

    def embed(self, texts):
        return np.array([[1.0, 0] if "Hull" in text or "Bath" in text else [0, 0] for text in texts])


def test_a_later_change_to_the_best_sentence_is_found_unless_the_past_is_asked_for():
    history = among_small_talk("I rent a flat in Hull.", "We moved to Bath.", "We moved the sofa.")
    ranker = SentenceRanker(history, Topics())
    raised = ranker.scores("Where do I rent a flat?") - ranker.scores("Where did I rent a flat?")
    assert raised[1] > 0
    assert raised[0] == 0
