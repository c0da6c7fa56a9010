"""When each message was said, from every form of history."""

import json
import random
import subprocess
import sys
from datetime import UTC, datetime, timedelta, timezone
from pathlib import Path

import pytest
from tests.data.exports import chatgpt_conversation, claude_conversation
from tests.data.miniatures import chat

from memfold_jax.backbone import load_tokenizer
from memfold_jax.data import Message, load_dataset, read_history
from memfold_jax.data.histories.reading import message_record
from memfold_jax.data.sources import fingerprint
from memfold_jax.errors import InputError
from memfold_jax.memory import Request
from memfold_jax.memory.history_state import HistoryState, load_state
from memfold_jax.memory.writers.base import format_history
from memfold_jax.memory.writers.notes import NotesSettings, NotesWriter

EVENING = datetime(2025, 8, 19, 21, 40)
DAY = datetime(2025, 8, 19)
OLD_STATE = Path(__file__).parents[1] / "fixtures" / "history_state_prefixes_1.safetensors"


def said(text="I sold the canoe.", role="user", **fields):
    return {"role": role, "content": text, **fields}


def times(source, **options):
    return [message.time for message in read_history(source, **options)]


def notes(history, question):
    writer = NotesWriter(NotesSettings(embedder=None, tokens=300), load_tokenizer("tiny"))
    return writer.write([Request(history, question)])[0].evidence


@pytest.mark.parametrize(
    "fields",
    [
        {"timestamp": 1_755_639_600},
        {"timestamp": "1755639600.0"},
        {"timestamp_ms": 1_755_639_600_000},
        {"ts": 1_755_639_600_000_000_000},
        {"createdAt": "2025-08-19T21:40:00.000Z"},
        {"created_at": "2025-08-19T21:40:00-07:00"},
        {"time": EVENING.replace(tzinfo=timezone(timedelta(hours=11)))},
        {"sent_at": "Tue, 19 Aug 2025 21:40:00 +0200"},
        {"date": "19/08/2025 9:40 pm"},
        {"date": "2025-08-19", "time": "21:40"},
        {"date": "19. August 2025 um 21:40 Uhr"},
        {"sentAt": "Tue Aug 19 2025 21:40:00 GMT+0200 (Central European Summer Time)"},
        {"send_date": "August 19, 2025 9:40pm"},
        {"metadata": {"timestamp": 1_755_639_600}},
        {"created_at": {"$date": "2025-08-19T21:40:00Z"}},
        {"timestamp": {"seconds": 1_755_639_600, "nanos": 0}},
        {"session": "2025-08-19T21:40:00"},
        {"session": "Chat of 19 août 2025 à 21h40"},
    ],
)
def test_a_message_has_the_time_on_its_speakers_clock(fields):
    assert times([said(**fields)]) == [EVENING]


@pytest.mark.parametrize(
    "value",
    [
        12.5,
        True,
        "soon",
        "21:40",
        "May 2025",
        "05/08/2025",
        "5 8 2025",
        "31/02/2025",
        "19/08/2568",
        "19/8/68",
    ],
)
def test_a_time_that_is_not_certain_is_left_out_and_counted(value, caplog):
    assert times([said(timestamp=value)]) == [None]
    assert "date that is unclear (1)" in caplog.text


def test_a_time_holds_to_the_end_of_its_session():
    history = [said(session="a", date=DAY.date()), said(role="assistant", session="a"), said(session="b")]
    assert times(history) == [DAY, DAY, None]


def test_a_conversations_date_is_that_of_its_messages():
    assert times([{"date": "2025-08-19", "messages": [said(), said(time=EVENING)]}]) == [DAY, EVENING]


def test_the_date_beside_many_conversations_is_not_theirs():
    assert times([{"created_at": "2025-08-19", "conversations": [{"messages": [said()]}]}]) == [None]


@pytest.mark.parametrize(
    ("other", "meant"),
    [("30/08/2025", datetime(2025, 9, 2)), ("08/30/2025", datetime(2025, 2, 9)), ("01/09/2025", None)],
)
@pytest.mark.parametrize(
    "dated", [lambda day: said(f"[{day}]\nHi."), lambda day: said(date=day), lambda day: said(session=day)]
)
def test_one_date_settles_the_order_of_day_and_month_in_another(dated, other, meant):
    assert times([[dated(other)], [dated("02/09/2025")]])[1] == meant


@pytest.mark.parametrize(("other", "month"), [("01.08.2025", 9), ("30.08.2025", 9), ("08.30.2025", 2)])
def test_with_points_the_day_comes_first_unless_another_date_shows_otherwise(other, month):
    assert times([[said(date=other)], [said(date="02.09.2025")]])[1].month == month


def test_dates_in_both_orders_settle_nothing():
    history = [said("[30/01/2025]\nA."), said("[08/30/2025]\nB."), said("[09/10/2025]\nC."), said("D.")]
    assert times(history) == [datetime(2025, 1, 30), datetime(2025, 8, 30), None, None]


def test_an_unclear_heading_is_not_quoted_as_speech():
    history = read_history([said("[02/09/2025]\nI sold the canoe yesterday.")])
    assert notes(history, "When?") == ("User: I sold the canoe yesterday.",)


@pytest.mark.parametrize(
    "history",
    [
        "Session 1 (2025-08-19)\nUser: Draft it.\nAssistant: [2 June 2019]\nI resign.\nUser: Good.",
        "Session 1 (2025-08-19)\nUser: Read it.\nUser: [2 June 2019]\nI resign.\nUser: Good.",
        "Session 1 (2025-08-19)\nUser: Draft it.\nAssistant: I resign.\n\n2 June 2019\nUser: Good.",
        "Session 1 (2025-08-19)\nUser: Draft it.\nAssistant: I resign.\n[2 June 2019]\nUser: Good.",
        [said("[19 August 2025]\nDraft it."), said("[2 June 2026]\nI resign.", "assistant"), said()],
        [said("[19 August 2025]\nRead it."), said("[2 June 2019]\nI resign."), said()],
        [said("[19 August 2025]\nRead it."), said("[2 June 2026]\nDear Ms Wu, I resign."), said()],
        [said(date=DAY), said("[2 June 2026]\nI resign.", date=DAY), said()],
    ],
)
def test_a_letters_date_stays_in_the_letter(history):
    assert times(history) == [DAY, DAY, DAY]
    assert "2 June" in read_history(history)[1].content


def test_a_letter_does_not_date_a_chat_that_has_no_date():
    assert times([said("[2 June 2019]\nDear Ms Wu, I resign."), said()]) == [None, None]


def test_a_heading_and_a_name_become_fields():
    texts = ["[19 August, 2025]\nIda: Hi.", "Per: Hello.", "[21 August, 2025]\nIda: Back."]
    history = read_history([said(text) for text in texts])
    assert history == (
        Message("user", "Hi.", 0, DAY, "Ida", "19 August, 2025"),
        Message("user", "Hello.", 0, DAY, "Per", ""),
        Message("user", "Back.", 0, datetime(2025, 8, 21), "Ida", "21 August, 2025"),
    )
    assert [message.full_text for message in history] == texts


@pytest.mark.parametrize(
    "texts",
    [
        ["[19 August 2025]\nIda: [20 August 2025]\nHi.", "Per: Note: hello."],
        ["[02/09/2025]\n[20 August 2025]\nHi.", "Hello."],
    ],
)
def test_a_history_that_was_read_reads_back_the_same(texts):
    history = read_history([said(text) for text in texts])
    assert read_history(history) == history
    assert read_history(json.loads(json.dumps(list(map(message_record, history))))) == history


def test_a_model_that_reads_the_history_whole_sees_each_day_once():
    history = read_history([said("A.", time=DAY), said("B.", time=EVENING), said("C.", date="2025-08-20")])
    assert format_history(history) == "USER: [19 August 2025]\nA.\nUSER: B.\nUSER: [20 August 2025]\nC."


def test_a_run_on_dated_examples_keeps_the_fingerprint_that_it_was_stored_with(tmp_path):
    histories = [
        [said("[19 August 2025]\nIda: Hi.")],
        [said("[19 August 2025]\nIda: Hi."), said("Per: Hello.")],
        [said(session="2025-08-19"), said(session="2025-08-20", timestamp=1_755_700_000)],
        "Session 1 (2025-08-19)\nUser: Hi.\nAssistant: Hello.",
    ]
    rows = [json.dumps({"history": history, "question": "Who?", "answer": "Ida"}) for history in histories]
    (tmp_path / "rows.jsonl").write_text("\n".join(rows))
    assert fingerprint(load_dataset(f"jsonl:{tmp_path / 'rows.jsonl'}").examples)[:16] == "1be12394fdc27df6"


def test_a_state_keeps_times_and_speakers(tmp_path):
    messages = (Message("user", "[2 June 2019]\nHi.", 0, EVENING, "Ida"), Message("user", "Note: no time."))
    HistoryState(messages, 0, "", {}).save(tmp_path / "state")
    assert load_state(tmp_path / "state", "").messages == messages


def test_a_state_of_format_1_gets_its_times_and_speakers():
    assert load_state(OLD_STATE, "").messages == (
        Message("user", "Hi.", 0, DAY, "Ida", "19 August 2025"),
        Message("user", "Hello.", 0, DAY, "Per", ""),
    )


@pytest.mark.parametrize(
    "stamp",
    [
        "\u200f\u0661\u0669\u200f/\u0668\u200f/\u0662\u0660\u0662\u0665\u060c \u0669:\u0664\u0660 \u0645 - ",
        "\u200f[19\u200f/8\u200f/2025\u060c 9:40:00 \u0645] ",
        "\u06f2\u06f0\u06f2\u06f5/\u06f8/\u06f1\u06f9\u060c\u200f \u06f2\u06f1:\u06f4\u06f0 - ",
        "2025/8/19 晚上9:40 - ",
        "[19/8/2025 下午9:40:00] ",
        "2025年8月19日 下午 9:40 - ",
        "2025/08/19(火) 午後9:40 ",
        "2025. 8. 19. 오후 9:40 - ",
        "[25. 8. 19. 오후 9:40:00] ",
        "2025년 8월 19일 오후 9:40, ",
        "19/08/25, 9:40 रात - ",
        "19/08/2025, 9:40 da noite - ",
        "19/8/25, 9:40\u00a0p.\u00a0m. - ",
        "19/8/25, 9:40 \u03bc.\u03bc. - ",
        "19.08.2025 ÖS 9:40 - ",
        "19.08.25, 9:40 nachm. - ",
        "19. 8. 2025 21:40 - ",
        "2025. 08. 19. 21:40 - ",
        "19.8.2025 klo 21.40 - ",
        "2025-08-19, 21 h 40 - ",
        "21:40, 19/08/2025 - ",
        "19/08/2025,21:40 - ",
        "19/08/2025,\u00a0 21:40\t\u2013  ",
        "[19 de agosto de 2025, 21:40] ",
    ],
)
def test_a_log_in_any_language_has_its_turns_and_times(stamp):
    lines = ["نور: في \u0663 مارس، 下午3:15", "Wen joined", "民秀: 好的"]
    history = read_history("\n".join(stamp + line for line in lines), user="نور")
    assert [(message.role, message.content, message.time) for message in history] == [
        ("user", "في \u0663 مارس، 下午3:15", EVENING),
        ("assistant", "好的", EVENING),
    ]


@pytest.mark.parametrize(
    ("clock", "hour"), [("凌晨12:05", 0), ("凌晨3:05", 3), ("上午9:05", 9), ("中午12:05", 12)]
)
def test_a_part_of_the_day_gives_the_hour(clock, hour):
    assert times([said(time=f"2025/8/19 {clock}")]) == [DAY.replace(hour=hour, minute=5)]


@pytest.mark.parametrize(
    "heading",
    [
        "Dienstag, 19. August 2025",
        "## mardi 19 août 2025",
        "martes, 19 de agosto de 2025",
        "[19 августа 2025 \u0433.]",
        "Session 1 (19 sierpnia 2025)",
        "19 أغسطس 2025",
        "2025年8月19日 星期二",
        "------- 2025년 8월 19일 화요일 -------",
    ],
)
def test_a_heading_in_any_language_dates_its_session(heading):
    assert times(f"{heading}\nUser: Hi.\nAssistant: Hello.") == [DAY, DAY]


def test_a_turns_clock_is_on_its_sessions_day():
    log = "19 August 2025\n[12:05 AM] User: Hi.\n[9:40:30 pm] Assistant: Hello.\n[25:61] User: Bye."
    assert times(log) == [DAY.replace(minute=5), *[EVENING.replace(second=30)] * 2]


def test_a_month_that_two_languages_count_differently_gives_no_date():
    assert times([said(date="19 listopada 2025")]) == [None]


def test_english_dates_load_no_other_language():
    log = (
        "Tuesday, 19 August 2025\n[19/08/2025, 9:40 PM] Ida: At 10:30 sharp.\n[19/08/2025, 9:41 PM] Per: Yes."
    )
    code = f"import sys, memfold_jax.data as d; d.read_history({log!r}, user='Ida')"
    code += "; print('babel' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_sessions_that_go_down_are_refused():
    with pytest.raises(InputError, match="item 2: session 1 follows session 3"):
        read_history([Message("user", "Late.", 3), Message("user", "Early.", 1)])


def random_chat(chance):
    """Returns conversations of (time, text), the user first. Some go on for several days."""
    events = ["I sold the canoe", "I met Ida", "We painted the shed", "My tooth broke", "I baked rye bread"]
    phrases = ["yesterday", "last Sunday", "two weeks ago", "at last", "last year"]
    time = datetime(2022, 1, 1, 9, tzinfo=UTC) + timedelta(chance.randrange(900))
    conversations = []
    for _ in range(chance.randint(1, 4)):
        turns = []
        for exchange in range(chance.randint(1, 4)):
            time += timedelta(chance.choice([0, 0, 1, 30]) + (exchange == 0), minutes=5)
            turns.append(
                (time, f"{chance.choice(events)} {chance.choice(phrases)}. It took {time.day} hours.")
            )
            turns.append((time + timedelta(minutes=1), chance.choice(["Well done.", "How was the shed?"])))
        conversations.append(turns)
    return conversations


def as_transcript(conversations):
    lines = []
    for turns in conversations:
        for number, (time, text) in enumerate(turns):
            lines.append(f"[{time:%Y-%m-%d %H:%M}] {'Assistant' if number % 2 else 'User'}: {text}")
    return "\n".join(lines)


def as_list(conversations):
    return [
        message | {"timestamp": time.isoformat()}
        for turns in conversations
        for message, (time, _) in zip(chat(*(text for _, text in turns)), turns, strict=True)
    ]


def as_chatgpt(conversations):
    export = []
    for turns in reversed(conversations):
        conversation = chatgpt_conversation([text for _, text in turns])
        for number, (time, _) in enumerate(turns, 1):
            conversation["mapping"][f"n{number}"]["message"]["create_time"] = time.timestamp()
        export.append(conversation | {"create_time": turns[0][0].timestamp()})
    return export


def as_claude(conversations):
    export = []
    for turns in reversed(conversations):
        conversation = claude_conversation([text for _, text in turns])
        for message, (time, _) in zip(conversation["chat_messages"], turns, strict=True):
            message["created_at"] = time.isoformat()
        export.append(conversation | {"created_at": turns[0][0].isoformat()})
    return export


@pytest.mark.parametrize("written", [as_list, as_chatgpt, as_claude])
def test_every_form_of_a_dated_chat_gives_the_same_notes(written):
    for seed in range(20):
        chance = random.Random(seed)
        conversations = random_chat(chance)
        question = chance.choice(["When did I sell the canoe?", "What did you ask?", "What broke in March?"])
        expected = notes(read_history(as_transcript(conversations)), question)
        assert notes(read_history(written(conversations)), question) == expected, seed


def test_an_exports_notes_give_the_day_that_is_meant():
    export = as_chatgpt([[(EVENING.replace(tzinfo=UTC), "I sold the canoe yesterday.")]])
    (line,) = notes(read_history(export), "When did I sell the canoe?")
    assert line == "User (19 August 2025): I sold the canoe yesterday (18 August 2025)."
