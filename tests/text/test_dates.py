from datetime import date, timedelta

import pytest

from memfold_jax.data.dates import (
    DATE_IN_BRACKETS,
    asks_time,
    days_from_named_date,
    format_date,
    split_heading,
    with_resolved_dates,
)

THURSDAY = date(2023, 5, 25)


@pytest.mark.parametrize(
    "heading",
    [
        "1:56 pm on 25 May, 2023",
        "2023/05/25 (Thu) 23:40",
        "May 25, 2023",
        "2023-05-25 Evening",
        "2023-05-25T08:00:00Z",
    ],
)
def test_a_heading_gives_its_date(heading):
    assert split_heading(f"[{heading}]\nHello.") == (THURSDAY, "Hello.")


@pytest.mark.parametrize(
    "line",
    [
        "[May 2023]",
        "[25 May]",
        "[03/04/2023]",
        "[see below]",
        "[1, 2, 3]",
        "[Dentist moved to 3 May 2024]",
        "[1, 2, 3, 4, 5]",
        "[99999999999999]",
    ],
)
def test_any_other_first_line_stays(line):
    assert split_heading(f"{line}\nHello.") == (None, f"{line}\nHello.")


@pytest.mark.parametrize(
    ("phrase", "meant"),
    [
        ("last Saturday", "20 May 2023"),
        ("Last Thursday", "18 May 2023"),
        ("next Mon", "29 May 2023"),
        ("yesterday", "24 May 2023"),
        ("the day before yesterday", "23 May 2023"),
        ("two weeks ago", "11 May 2023"),
        ("5 months ago", "December 2022"),
        ("next month", "June 2023"),
        ("a year ago", "2022"),
    ],
)
def test_relative_dates_are_resolved(phrase, meant):
    resolved = with_resolved_dates(f"I went {phrase}!", THURSDAY)
    assert resolved == f"I went {phrase} ({meant})!"
    assert DATE_IN_BRACKETS.sub("", resolved) == f"I went {phrase}!"


@pytest.mark.parametrize(
    "sentence",
    [
        "It was last week.",
        "In my last year of school.",
        "Half a year ago.",
        "2.5 years ago.",
        "Next monster.",
        "On the last night of the trip.",
        "In her last year at school.",
        "We had a last night in Riga.",
        "It was his very last year there.",
        "That last month was hard.",
        "Twenty two years ago.",
        "2 years and 3 months ago.",
        "A week from tomorrow.",
        "We fly a fortnight tomorrow.",
        "We fly two weeks on next Monday.",
        "We fly tomorrow week.",
        "It was a week last Sunday.",
        "It was a year ago yesterday.",
        "It was two weeks ago on Monday.",
        "It is next Saturday.",
        "Not this Sunday but next Sunday.",
        "Not this Monday but last Monday.",
        "We meet every last Friday.",
        "Second to last Friday.",
        "It is due last Friday of June.",
        "It was over a year ago.",
        "It was two or three days ago.",
        "It was about 3 weeks ago.",
        "It feels like yesterday.",
        "I danced like there's no tomorrow.",
        "We are the leaders of tomorrow.",
        "We fly tomorrow (26 May).",
        "I watched Edge of Tomorrow.",
        "We saw The Day After Tomorrow.",
        "I hummed Yesterday all day.",
        "Yesterday is my favourite song.",
        "Yesterday Once More makes me cry.",
        "Last Night in Soho scared me.",
        'Her old card says "see you tomorrow" in red.',
        "I read 'until tomorrow' on it.",
    ],
)
def test_vague_or_other_phrases_get_no_date(sentence):
    assert with_resolved_dates(sentence, THURSDAY) == sentence


@pytest.mark.parametrize(
    ("sentence", "meant"),
    [
        ("Yesterday{} Ida rang.", "24 May 2023"),
        ("Hi Per, Yesterday{} I rang.", "24 May 2023"),
        ("Good. Tomorrow{} is my exam.", "26 May 2023"),
        ("I fly TOMORROW{}!", "26 May 2023"),
        ("I'm free as of tomorrow{}, and Ida's too.", "26 May 2023"),
        ("She was born yesterday{}.", "24 May 2023"),
        ('I saw "Heat" yesterday{} and "Up".', "24 May 2023"),
        ("I was away for two weeks last month{}.", "April 2023"),
        ("It moved to next Thursday{}.", "1 June 2023"),
        ("It was about two years ago{}.", "2021"),
    ],
)
def test_a_certain_date_is_resolved_among_other_words(sentence, meant):
    assert with_resolved_dates(sentence.format(""), THURSDAY) == sentence.format(f" ({meant})")


def test_on_a_sunday_next_friday_is_left_open():
    assert with_resolved_dates("next Friday", date(2023, 5, 28)) == "next Friday"


def test_what_follows_the_date_in_a_heading_stays():
    assert split_heading("[2023/May/25/11:50 AM; Ann talks]\nHi.") == (THURSDAY, "[Ann talks]\nHi.")


def test_last_saturday_is_always_the_one_in_the_seven_days_before():
    for today in (THURSDAY + timedelta(days) for days in range(14)):
        (saturday,) = [day for back in range(1, 8) if (day := today - timedelta(back)).weekday() == 5]
        assert with_resolved_dates("last Saturday", today) == f"last Saturday ({format_date(saturday)})"
    assert with_resolved_dates("yesterday", date.min) == "yesterday"


def test_questions_on_time():
    assert asks_time("When did I move?") and asks_time("In which month was it?")
    assert all(map(asks_time, ["Remind me when I ran.", "So when did I go?", "What was the date of it?"]))
    assert not DATE_IN_BRACKETS.search("My locker code (4821) and Dune (1984).")
    assert not asks_time("What did I eat when I was ill?")
    assert days_from_named_date("What happened on May 20, 2023?", THURSDAY) == 5
    assert days_from_named_date("What happened in May?", THURSDAY) == 0
    assert days_from_named_date("And in June 2023?", THURSDAY) == -7
    assert days_from_named_date("What happened?", THURSDAY) is None
    assert days_from_named_date("May I know my seat?", THURSDAY) is None
