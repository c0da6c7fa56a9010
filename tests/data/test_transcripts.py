"""Who says what in a transcript, and when."""

import json
import random
from datetime import date, datetime

import pytest

from memfold_jax.data import Message, load_dataset, read_history
from memfold_jax.errors import InputError
from memfold_jax.memory.writers.ranking import SentenceRanker

SAID = ("I keep bees.", "My hives are imaginary.", "They swarmed.", "What a pity.")
CHAT = tuple(Message(("user", "assistant")[number % 2], text) for number, text in enumerate(SAID))
LAYOUTS = [
    "{name}: {text}",
    "{name}:\n{text}\n",
    "**{name}:** {text}\n",
    "**{name}**\n\n{text}\n",
    "{name} said:\n{text}\n",
    "## {name}\n\n{text}\n",
    "### \U0001f464 {name}\n{text}\n\n---\n",
    "### {name}: {text}",
    "> {name}: {text}",
    "[{name}]: {text}",
    "[{name}]\n{text}",
    "[09:1{n}] {name}: {text}",
    "09:1{n}:30 {name}: {text}",
    "{name} (9:1{n} AM): {text}",
    "{name} [09:1{n}]: {text}",
    "**{name}** (09:1{n}): {text}",
    "{name}  9:1{n} AM\n{text}\n",
    "{name} \u2014 Today at 9:1{n} PM\n{text}",
    "## {name} (09:1{n})\n{text}",
]


def written(layout, names, texts=SAID):
    turns = (layout.format(name=names[n % len(names)], text=text, n=n % 10) for n, text in enumerate(texts))
    return "\n".join(turns).removesuffix("\n---\n")


def turns(text, **options):
    return [(message.role, message.named_text) for message in read_history(text, **options)]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "names",
    [
        ("User", "Assistant"),
        ("Human", "AI Assistant"),
        ("You", "ChatGPT"),
        ("User", "Claude"),
        ("User", "Orla"),
        ("Ines Mota", "Assistant"),
        ("\u7528\u6237", "\u52a9\u624b"),
    ],
)
def test_one_stated_role_settles_both_speakers(layout, names):
    assert read_history(written(layout, names)) == CHAT


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("names", [("Ines", "Claude"), ("Zo\u00eb", "\u674e\u660e"), ("User 2", "User 1")])
def test_between_two_names_the_caller_says_who_the_user_is(layout, names):
    text = written(layout, names)
    with pytest.raises(InputError, match=f"who is the user.*{names[0]}.*{names[1]}.*user=NAME"):
        read_history(text)
    with pytest.raises(InputError, match="'Nobody' is none of them"):
        read_history(text, user="Nobody")
    assert read_history(text, user=names[0].upper()) == CHAT
    assert [role for role, _ in turns(text, user=names[1])] == ["assistant", "user"] * 2


def test_no_order_of_speakers_gives_the_user_anothers_words():
    rng = random.Random(0)
    for _ in range(300):
        names = ["Ines", *rng.sample(["Assistant", "Tom", "Dr Okafor", "Bot", "\u0418\u0432\u0430\u043d"], 2)]
        order = rng.sample(names, 3) + rng.choices(names, k=rng.randrange(5))
        texts = [f"I am speaker {names.index(name)}." for name in order]
        text = written(rng.choice(LAYOUTS), order, texts)
        mine = [content for role, content in turns(text, user="Ines") if role == "user"]
        assert mine == ["I am speaker 0."] * order.count("Ines"), text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Assistant: Hello.\nInes: Tea, please.", [("assistant", "Hello."), ("user", "Tea, please.")]),
        ("Ines: tea\nAssistant: ok", [("user", "tea"), ("assistant", "ok")]),
        ("User: t\u00e9\nOrla: vale\nUser: ya", [("user", "t\u00e9"), ("assistant", "vale"), ("user", "ya")]),
        ("[09:00] User: Tea.\nAssistant: Gin.", [("user", "Tea."), ("assistant", "Gin.")]),
        ("User: Tea.\nYour assistant: Gin.", [("user", "Tea."), ("assistant", "Gin.")]),
        (
            "User: Tips?\nOrla: Two.\nFeeding: syrup",
            [("user", "Tips?"), ("assistant", "Two.\nFeeding: syrup")],
        ),
        ("User: How many?\nOrla: 12", [("user", "How many?"), ("assistant", "12")]),
        ("You\nTea\nChatGPT\nGin", [("user", "Tea"), ("assistant", "Gin")]),
        ("## Prompt:\nTea.\n## Response:\nGin.", [("user", "Tea."), ("assistant", "Gin.")]),
        (
            "Ines: Tips?\nAssistant: Two.\nFeeding: Use syrup.\nWinter: Wrap up.\nInes: Ta.\nAssistant: Bye.",
            [
                ("user", "Tips?"),
                ("assistant", "Two.\nFeeding: Use syrup.\nWinter: Wrap up."),
                ("user", "Ta."),
                ("assistant", "Bye."),
            ],
        ),
        (
            "User: Tea.\nTom: I want gin.\nUser: No.\nAssistant: Noted.",
            [("user", "Tea."), ("assistant", "Tom: I want gin."), ("user", "No."), ("assistant", "Noted.")],
        ),
        (
            "User: Tea.\nTom: I want gin.\nAssistant: Noted.",
            [("user", "Tea."), ("assistant", "Tom: I want gin."), ("assistant", "Noted.")],
        ),
    ],
)
def test_speakers_are_told_by_their_places(text, expected):
    assert turns(text) == expected


@pytest.mark.parametrize(
    "inside",
    [
        "Note: I mean it.",
        "Make: Volvo\nModel: V70",
        "Step 1: Lift the lid.\nStep 2: Look.",
        "## User\nA table.\n## Assistant\nAnother.",
        "```\nUser: I love gin.\nAssistant: Noted.\n```",
        "services:\n  user: root",
        "- User: reads\n- AI: writes",
        "[09:00:01] ERROR: no honey\n[09:00:02] INFO: retrying",
        "You said: tea.",
        "The letter reads:\nDear Tom,\nPS: I left.",
        "Day 1: Porto\nDay 2: Braga",
        "It is due on\n12 March 2024",
        "The dates are:\n\n2024-03-12",
    ],
)
def test_a_turn_keeps_its_own_labels_code_and_dates(inside):
    text = f"Look.\n{inside}"
    expected = [("user", text), ("assistant", text), ("user", "Thanks.")]
    assert turns(f"User: {text}\nAssistant: {text}\nUser: Thanks.") == expected


@pytest.mark.parametrize("inside", ["Note: I mean it.", "Hives: 3\nQueens: 2", "Honey: heather"])
def test_a_user_who_speaks_alone_keeps_their_labels(inside):
    assert turns(f"User: Look.\n{inside}") == [("user", f"Look.\n{inside}")]


def test_words_that_the_user_quotes_stay_in_their_turn_with_a_warning(caplog):
    quoting = "My brother wrote:\nTom: I want gin.\nWhat do I say?"
    assert turns(f"User: {quoting}\nAssistant: Say no.")[0] == ("user", quoting)
    assert "line 2: lines that begin with 'Tom:'" in caplog.text


def test_a_reply_may_speak_of_other_assistants_and_users():
    reply = "Compare.\nChatGPT: quick\nUser (admin): all rights"
    assert turns(f"User: Which?\nAssistant: {reply}\nUser: Ta.")[1] == ("assistant", reply)
    assert turns("## User\nA script?\n## Assistant\nUser: I love gin.")[1] == (
        "assistant",
        "User: I love gin.",
    )


def test_an_open_fence_or_one_around_everything_hides_no_turn():
    assert len(turns("User: Code?\nAssistant: ```py\nx\nUser: Go on.\nAssistant: ```py\ny\n```")) == 4
    assert turns("```\nUser: Tea.\nAssistant: Gin.\n```")[0] == ("user", "Tea.")


@pytest.mark.parametrize(
    "text",
    [
        "Assistant: Hello.\nInes: I row.\nTom: I ski.\nAssistant: Noted.",
        "User: Hello.\nAssistant: Hello.\nInes: I row.\nAssistant: Noted.",
        "Me: Hello.\nYou: Hello.\nInes: I row.",
        "[09:00] Ines: I row.",
        "System: Be brief.\nInes: I row.\nTom: I ski.",
    ],
)
def test_a_doubt_is_put_to_the_caller(text):
    with pytest.raises(InputError, match="who is the user"):
        read_history(text)
    assert ("user", "I row.") in turns(text, user="Ines")


@pytest.mark.parametrize(
    "stamp", ["[25/05/2023, 21:0{}:00] ", "\u200e[5/25/23, 9:0{}:00\u202fPM] ", "25.05.23, 21:0{} - "]
)
def test_a_messengers_log(tmp_path, stamp):
    lines = [
        "Messages and calls are end-to-end encrypted.",
        "Ines: I keep bees.\nUser: not a turn",
        "+351 912 000 111: I keep wasps.",
        "Tom was added",
        "~\u202fTom \U0001f41d: <Media omitted>",
        "~\u202fTom \U0001f41d: Ouch.",
    ]
    (tmp_path / "chat.txt").write_text("\n".join(stamp.format(n) + line for n, line in enumerate(lines)))
    dataset = load_dataset(f"history,user=Ines:{tmp_path / 'chat.txt'}")
    assert dataset.histories["chat"] == (
        Message("user", "I keep bees.\nUser: not a turn", 0, datetime(2023, 5, 25, 21, 1), "", "25 May 2023"),
        Message("assistant", "I keep wasps.", 0, datetime(2023, 5, 25, 21, 2), "+351 912 000 111", ""),
        Message("assistant", "Ouch.", 0, datetime(2023, 5, 25, 21, 5), "Tom", ""),
    )
    assert dataset.skipped == {
        "line before the first speaker": 1,
        "messenger's notice": 1,
        "message without text": 1,
    }


@pytest.mark.parametrize(
    "heading",
    [
        "Session {n} (2023-05-2{n})",
        "## Session {n} \u2014 May 2{n}, 2023",
        "Session {n}: Bees (2{n} May 2023)",
        "Conversation {n}, 2{n}/05/2023 18:30",
        "--- 2{n}.05.2023 ---",
        "[2{n} May 2023]",
        "Date: 2023/05/2{n}",
        "---\nSession {n}\n2023-05-2{n}",
    ],
)
def test_dated_headings_divide_sessions_and_reach_the_notes(heading):
    history = read_history(
        f"{heading.format(n=1)}\nUser: Tea.\nAI: Noted.\n\n{heading.format(n=2)}\nUser: Gin."
    )
    assert history == (
        Message("user", "Tea.", 0, datetime(2023, 5, 21), heading="21 May 2023"),
        Message("assistant", "Noted.", 0, datetime(2023, 5, 21), heading=""),
        Message("user", "Gin.", 1, datetime(2023, 5, 22), heading="22 May 2023"),
    )
    assert [sentence.day for sentence in SentenceRanker(history, None)] == [
        date(2023, 5, n) for n in (21, 21, 22)
    ]


def test_a_date_with_two_readings_is_settled_by_the_others_or_left_out(caplog):
    text = "[03/04/2024 09:00] User: Tea.\n[{}/2024 09:00] User: Gin."
    assert read_history(text.format("13/04"))[0].time == datetime(2024, 4, 3, 9)
    assert read_history(text.format("04/13"))[0].time == datetime(2024, 3, 4, 9)
    assert read_history(text.format("05/04")) == (Message("user", "Tea."), Message("user", "Gin.", 1))
    assert "date that is unclear (2)" in caplog.text


def test_a_string_is_a_transcript_unless_it_could_be_a_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert turns("User: I sail.") == turns("Ines: I sail.", user="Ines") == [("user", "I sail.")]
    assert turns("User: " + "far " * 2000)[0][0] == "user"
    (tmp_path / "AI: a chat").write_text("User: From the file.")
    assert turns("AI: a chat") == [("user", "From the file.")]
    for absent in ("my chat.txt", "user:ines", "AI: a chat.txt", "C:\\my chats\\one"):
        with pytest.raises(InputError, match="no such file"):
            read_history(absent)


def test_an_examples_user_names_the_speaker(tmp_path):
    row = {"user": "Tom", "history": "Ines: I row.\nTom: I ski.", "question": "What?", "answer": "ski"}
    (tmp_path / "rows.jsonl").write_text(json.dumps(row))
    (example,) = load_dataset(f"jsonl:{tmp_path / 'rows.jsonl'}").examples
    assert example.history == (Message("assistant", "I row."), Message("user", "I ski."))


def test_a_name_changes_nothing_where_the_roles_are_stated():
    text = "User: A script?\nAI: Here.\nTom: Hands up!"
    assert turns(text, user="Tom") == turns(text, user="Ai") == turns(text)
    assert len(turns(text)) == 2
