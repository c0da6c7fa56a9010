import json

import numpy as np
import pytest

from memfold_jax.data import Message, load_dataset, read_history
from memfold_jax.errors import InputError

HELLO = {"role": "user", "content": "I like tea."}
REPLY = {"role": "assistant", "content": "Noted."}
ONE_SESSION = (Message("user", "I like tea."), Message("assistant", "Noted."))
TWO_SESSIONS = (*ONE_SESSION, Message("user", "I like tea.", 1))


def lines(*values):
    return "".join(f"{json.dumps(value)}\n" for value in values)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (json.dumps([HELLO, REPLY], indent=2), ONE_SESSION),
        (json.dumps({"model": "any", "Messages": [HELLO, REPLY]}), ONE_SESSION),
        (lines(HELLO, REPLY), ONE_SESSION),
        (lines({"Role": "USER", "Content": "I like tea.", "name": "Ada"}, REPLY), ONE_SESSION),
        (
            lines({"role": "user", "content": [{"type": "input_text", "text": "I like tea."}]}, REPLY),
            ONE_SESSION,
        ),
        (lines({"messages": [HELLO, REPLY]}, {"messages": [HELLO]}), TWO_SESSIONS),
        (lines([HELLO, REPLY], [HELLO]), TWO_SESSIONS),
        (json.dumps([{"messages": [HELLO, REPLY]}, [HELLO]]), TWO_SESSIONS),
        (lines(HELLO | {"session": "May"}, REPLY, HELLO | {"session": "June"}), TWO_SESSIONS),
        (lines(HELLO | {"session": 0}, REPLY, HELLO | {"session": "1"}), TWO_SESSIONS),
        (lines({"conversation": [HELLO | {"conversation": "c1"}, REPLY]}), ONE_SESSION),
        ("User: I like tea.\nAssistant: Noted.\n", ONE_SESSION),
        ("\x1b[1;32mUser: I like tea.\x1b[0m\nAssistant: Noted.", ONE_SESSION),
        ("**human:** I like tea.\n\n**AI**:\nNoted.", ONE_SESSION),
        ("User: I like tea.\nAssistant: Noted.\n\n---\n\nUser: I like tea.", TWO_SESSIONS),
        ("[Session 1]\nUser: I like tea.\nAssistant: Noted.\n## Session 2\nUser: I like tea.", TWO_SESSIONS),
    ],
)
def test_forms_are_told_apart_by_content(tmp_path, caplog, text, expected):
    (tmp_path / "chat").write_text(text)
    assert read_history(tmp_path / "chat") == read_history(str(tmp_path / "chat")) == expected
    assert not caplog.text


def test_lists_of_mappings_and_of_messages():
    assert read_history([HELLO, REPLY]) == ONE_SESSION
    assert read_history(TWO_SESSIONS) == TWO_SESSIONS
    assert read_history([{"role": "developer", "content": "Be brief."}]) == (Message("system", "Be brief."),)


def test_a_turn_of_a_transcript_keeps_its_lines_and_rules(tmp_path):
    (tmp_path / "chat.txt").write_text("My chat\nAssistant: Plan\n---\n  Monday: rest\nUser: Thanks")
    dataset = load_dataset(f"history:{tmp_path / 'chat.txt'}")
    assert dataset.histories == {
        "chat": (Message("assistant", "Plan\n---\n  Monday: rest"), Message("user", "Thanks"))
    }
    assert dataset.skipped == {"line before the first speaker": 1}


def test_everything_left_out_is_counted_and_logged(tmp_path, caplog):
    path = tmp_path / "chat.jsonl"
    picture = {"type": "image_url", "image_url": {"url": "cup.png"}}
    messages = [
        {"role": "user", "content": [{"type": "text", "text": "Look."}, picture, {"text": "Tea."}]},
        {"role": "assistant", "content": None, "tool_calls": [{"id": "1"}]},
        {"role": "tool", "content": "42"},
        {"role": "assistant", "content": " "},
    ]
    path.write_text(lines({"messages": []}, {"messages": messages}))
    assert read_history(path) == (Message("user", "Look.\nTea."),)
    assert "tool message (1)" in caplog.text
    assert load_dataset(f"history:{path}").skipped == {
        "empty conversation": 1,
        "part that is not text": 1,
        "tool call": 1,
        "tool message": 1,
        "message without text": 1,
    }


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ([], "no message with text"),
        ([{"role": "tool", "content": "42"}], r"no message with text, only tool message \(1\)"),
        ([HELLO, {"role": "narrator", "content": "x"}], "item 2: unknown role 'narrator'"),
        ([{"role": "user", "text": "x"}], "no 'content'"),
        ([{"speaker": "human", "value": "x"}], "neither 'role' nor 'messages'"),
        ([{"title": "Tea", "turns": [HELLO]}, HELLO], "neither 'role' nor 'messages'"),
        ([{"from": "human", "text": "x"}], "no 'value'"),
        ([{"messages": [HELLO], "conversations": [HELLO]}], "both 'messages' and 'conversations'"),
        ([{"role": "user", "content": 3}], "the content is 3"),
        ([{"role": "user", "content": [{"type": "text"}]}], "has no text"),
        ([HELLO | {"Role": "assistant"}], "two spellings"),
        (["I like tea."], "item 1: found 'I like tea.'"),
        ([{"messages": "x"}], "Make it a list"),
        ([HELLO | {"session": 2}, HELLO | {"session": 1}], "session 1 follows session 2"),
        ([HELLO | {"session": -1}], "the session is -1"),
        ("", "neither JSON nor a transcript"),
    ],
)
def test_faults(source, message):
    with pytest.raises(InputError, match=message):
        read_history(source)


def test_a_list_that_holds_itself_is_refused():
    endless = []
    endless.append(endless)
    with pytest.raises(InputError, match="more than 64 levels"):
        read_history(endless)


def test_items_of_the_responses_api_are_counted(caplog):
    items = [HELLO, {"type": "reasoning"}, {"type": "function_call"}, {"type": "function_call_output"}, REPLY]
    assert read_history(items) == ONE_SESSION
    assert "model's reasoning (1), tool call (1), tool message (1)" in caplog.text


def test_a_label_that_may_be_a_speaker_is_pointed_out(caplog):
    assert len(read_history("User: I like tea.\nOrla: oil")) == 1
    assert "lines that begin with 'Orla:'" in caplog.text
    assert len(read_history("User: I like tea.\nOrla: I like oil.")) == 2
    assert "'Orla' is read as another speaker" in caplog.text


def test_prose_is_not_taken_for_a_history(tmp_path):
    (tmp_path / "notes.txt").write_text("Ada: I like tea.")
    with pytest.raises(InputError, match="neither JSON nor a transcript"):
        read_history(tmp_path / "notes.txt")


@pytest.mark.parametrize(
    "content",
    [
        [{"type": "text", "value": "I like tea."}],
        [{"type": "text", "text": None, "content": "I like tea."}],
        [{"type": "text", "text": {"value": "I like tea.", "annotations": []}}],
        {"type": "text", "text": "I like tea."},
    ],
)
def test_the_ways_in_which_a_part_holds_its_text(content):
    assert read_history([{"role": "user", "content": content}, REPLY]) == ONE_SESSION


def test_arrays_and_gaps_as_pandas_gives_them(caplog):
    hello = {"role": np.str_("user"), "content": np.array([{"text": "I like tea."}]), "tool_calls": np.nan}
    call = {"role": "assistant", "content": np.nan, "tool_calls": np.array([{"id": "1"}, {"id": "2"}])}
    messages = np.array([hello, call, REPLY | {"session": np.int64(0), "tool_calls": np.array([])}])
    assert read_history([{"messages": messages}]) == read_history(messages) == ONE_SESSION
    assert "left out tool call (1)." in caplog.text


def test_people_who_share_the_users_role_stay_apart(caplog):
    group = [HELLO | {"name": "Ada"}, {"role": "user", "name": "Bo", "content": "I like gin."}]
    assert read_history(group, user="Ada") == (
        ONE_SESSION[0],
        Message("assistant", "I like gin.", speaker="Bo"),
    )
    assert [message.speaker for message in read_history(group)] == ["Ada", "Bo"]
    assert "Give the user's name" in caplog.text
