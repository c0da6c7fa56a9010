"""ShareGPT files, and the exports of ChatGPT and Claude."""

import json

import pytest
from tests.data.exports import (
    FORMATS,
    HISTORIES,
    NO_PARENT,
    chatgpt_conversation,
    chatgpt_node,
    claude_conversation,
    claude_message,
    day,
    iso_day,
)

from memfold_jax.data import load_dataset, read_history
from memfold_jax.errors import InputError


@pytest.fixture
def read(tmp_path):
    """The texts of a history with these conversations, and what was left out."""

    def texts_and_skips(*conversations):
        (tmp_path / "chat").write_text(json.dumps(conversations))
        dataset = load_dataset(f"history:{tmp_path / 'chat'}")
        return [message.content for message in dataset.histories["chat"]], dataset.skipped

    return texts_and_skips


@pytest.mark.parametrize("form", FORMATS)
def test_every_format_gives_the_same_history(tmp_path, caplog, form):
    records = FORMATS[form]()
    (tmp_path / "list").write_text(json.dumps(records, indent=2, ensure_ascii=False), "utf-16")
    (tmp_path / "lines").write_text("\r\n\r\n".join(map(json.dumps, records)), "utf-8-sig")
    assert read_history(tmp_path / "list") == read_history(tmp_path / "lines") == HISTORIES[form]
    assert read_history(records) == read_history([{"conversations": records}]) == HISTORIES[form]
    assert not caplog.text


def test_sharegpt_roles_tools_and_empty_records(read):
    roles = ["bard", "User", "function_call", "observation", "Bing", "chatgpt"]
    turns = [{"from": role, "value": role} for role in roles]
    assert read({"conversations": []}, {"conversations": None}, {"system": "Hi", "conversations": turns}) == (
        ["Hi", "bard", "User", "Bing", "chatgpt"],
        {"empty conversation": 2, "tool call": 1, "tool message": 1},
    )


def test_a_rendered_reply_loses_its_markup_and_typed_markup_stays(read):
    page = (
        '<div class="markdown prose"><p>Tea &amp; <b>milk</b> <i>now</i>:</p>\n'
        "<ol><li>boil</li><li>pour</li></ol>"
        "<pre><code>if a &lt; b:\n    <span>sip</span>()</code></pre>"
        "<table><tr><td>1</td><td>2</td></tr></table></div>"
    )
    kept = ["Use <p>tea</p>", "<p>tea</p> is a paragraph", "<p><![odd]></p>", "<p>a <!-- b</p>"]
    turns = [{"from": "gpt", "value": value} for value in (page, *kept)] + [{"from": "human", "value": page}]
    assert read({"conversations": turns}) == (
        ["Tea & milk now:\nboil\npour\nif a < b:\n    sip()\n1\t2", *kept, page],
        {"HTML markup of a reply": 1},
    )


def test_chatgpt_follows_the_current_node_not_the_newest_edit(read, caplog):
    conversation = chatgpt_conversation(["Tea.", "Noted."])
    conversation["mapping"]["n2"]["message"]["create_time"] = day(1)
    edit = chatgpt_node("n0", "user", "Gin.", create_time=day(2))
    conversation["mapping"] = {"edit": edit} | conversation["mapping"]
    assert read(conversation) == (["Tea.", "Noted."], {"message on another branch": 1})
    assert read(conversation | {"current_node": None}) == (["Gin."], {"message on another branch": 2})
    assert read(conversation | {"current_node": "gone"})[0] == ["Gin."]
    assert "the last message, 'gone', is missing" in caplog.text


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"author": {"role": "tool"}}, "tool message"),
        ({"author": {"role": "critic"}}, "message from 'critic'"),
        ({"recipient": "python"}, "tool call"),
        ({"metadata": {"is_visually_hidden_from_conversation": True}}, "hidden message"),
        ({"content": {"content_type": "thoughts", "thoughts": []}}, "model's reasoning"),
        ({"content": {"content_type": "reasoning_recap", "content": "Thought."}}, "model's reasoning"),
        ({"content": {"content_type": "user_editable_context", "user_profile": "A cook."}}, "user's profile"),
        ({"content": {"content_type": "code", "text": "1 + 1"}}, "content of type 'code'"),
        ({"content": {"content_type": "text", "parts": [""]}}, "message without text"),
    ],
)
def test_chatgpt_counts_what_was_no_turn(read, change, reason):
    conversation = chatgpt_conversation(["Tea.", "Unseen.", "Thanks."])
    conversation["mapping"]["n2"]["message"] |= change
    assert read(conversation) == (["Tea.", "Thanks."], {reason: 1})


def test_chatgpt_keeps_speech_and_the_text_beside_a_picture(read):
    parts = [
        {"content_type": "image_asset_pointer"},
        "Look.",
        {"content_type": "audio_transcription", "text": "Tea."},
    ]
    conversation = chatgpt_conversation([""])
    conversation["mapping"]["n1"]["message"]["content"] = {"content_type": "multimodal_text", "parts": parts}
    assert read(conversation) == (["Look.\nTea."], {"part that is not text": 1})


def test_entries_without_messages_are_counted(read):
    empty = [
        {"id": "a", "title": "New chat"},
        {"mapping": None},
        chatgpt_conversation([]),
        claude_conversation([]),
    ]
    assert read(*empty, chatgpt_conversation(["Tea."])) == (["Tea."], {"empty conversation": 4})


def test_a_missing_parent_is_reported(read):
    conversation = chatgpt_conversation(["Tea.", "Lost.", "Thanks."])
    del conversation["mapping"]["n2"]
    assert read(conversation) == (["Thanks."], {"message cut off by a missing parent": 1})


def test_claude_prefers_text_blocks_and_never_joins_both(read):
    thinking, said = {"type": "thinking", "thinking": "Hmm."}, {"type": "text", "text": "Noted."}
    messages = [
        {"sender": "human", "text": "Tea.", "attachments": [{"extracted_content": "Menu"}], "files": [{}]},
        {"sender": "assistant", "text": "Hmm. Noted.", "content": [thinking, said]},
        {
            "sender": "assistant",
            "text": "Not supported.",
            "content": [{"type": "tool_use"}, {"type": "tool_result"}],
        },
        {"sender": "human", "text": "Thanks.", "content": []},
    ]
    texts, skipped = read({"chat_messages": messages})
    assert texts == ["Tea.", "Noted.", "Thanks."]
    assert skipped == {
        "attached file": 2,
        "model's reasoning": 1,
        "tool call": 1,
        "tool message": 1,
        "message without text": 1,
    }


@pytest.mark.parametrize("root", [NO_PARENT, None])
def test_claude_takes_the_newest_branch_unless_one_is_named(read, root):
    messages = [
        claude_message("c", root, "human", "Tea.", created_at=iso_day(2)),
        claude_message("d", "c", "assistant", "Good.", created_at=iso_day(3)),
        claude_message("a", root, "human", "Gin.", created_at=iso_day(0)),
        claude_message("b", "a", "assistant", "Oh.", created_at=iso_day(1)),
    ]
    assert read({"chat_messages": messages}) == (["Tea.", "Good."], {"message on another branch": 2})
    assert read({"chat_messages": messages, "current_leaf_message_uuid": "b"})[0] == ["Gin.", "Oh."]


def test_claude_messages_that_name_no_parent_follow_the_list(read):
    conversation = claude_conversation(["One.", "Two.", "Three."])
    del conversation["chat_messages"][1]["parent_message_uuid"]
    assert read(conversation) == (["One.", "Two.", "Three."], {})
    for message in conversation["chat_messages"]:
        message["parent_message_uuid"] = None
    assert read(conversation) == (["One.", "Two.", "Three."], {})


def test_sessions_are_ordered_by_the_moment_they_began(read, caplog):
    by_its_message = chatgpt_conversation(["Last."]) | {"create_time": None}
    by_its_message["mapping"]["n1"]["message"]["create_time"] = 1_800_000_000
    texts, _ = read(
        by_its_message,
        claude_conversation(["Third."]) | {"created_at": "2025-01-01T09:00:00"},
        claude_conversation(["Second."]) | {"created_at": "2025-01-01T10:00:00+02:00"},
        chatgpt_conversation(["First."]) | {"create_time": day(0) * 1000},
        chatgpt_conversation(["Undated."]) | {"create_time": None},
    )
    assert texts == ["Undated.", "First.", "Second.", "Third.", "Last."]
    assert "item 5: conversations without a time (1) are taken as the oldest" in caplog.text


@pytest.mark.parametrize("conversation", [chatgpt_conversation, claude_conversation])
def test_a_chain_far_longer_than_the_recursion_limit(conversation):
    texts = [f"Remark {number}." for number in range(3000)]
    assert [message.content for message in read_history([conversation(texts)])] == texts


@pytest.mark.parametrize(
    ("conversation", "message"),
    [
        (
            {"current_node": "a", "mapping": {"a": chatgpt_node("b", "user", "x"), "b": {"parent": "a"}}},
            "item 1: the parents of message 'a' lead in a circle",
        ),
        ({"chat_messages": [claude_message("a", "a", "human", "x")]}, "lead in a circle"),
        (
            {"chat_messages": [claude_message("a", "b", "human", "x")] * 2},
            "message 2: the uuid 'a' is used twice",
        ),
        ({"chat_messages": [{"text": "x"}]}, "message 1: the message does not say who wrote it"),
        ({"chat_messages": "x"}, "not a list"),
        ({"mapping": ["x"]}, "not an object"),
        ({"mapping": {"a": {"parent": ["b"]}}}, "node 'a': found .* as a message's id"),
        (claude_conversation(["x"]) | {"created_at": "01/02/2024"}, "the time is '01/02/2024'"),
    ],
)
def test_faults(read, conversation, message):
    with pytest.raises(InputError, match=message):
        read(conversation)


@pytest.mark.parametrize("form", ["chatgpt", "claude"])
def test_a_chat_that_is_taken_up_again_is_placed_by_its_messages(form):
    def timed(texts, days):
        if form == "claude":
            conversation = claude_conversation(texts, days[0])
            for message, number in zip(conversation["chat_messages"], days, strict=True):
                message["created_at"] = iso_day(number)
            return conversation
        conversation = chatgpt_conversation(texts, days[0])
        for position, number in enumerate(days, 1):
            conversation["mapping"][f"n{position}"]["message"]["create_time"] = day(number)
        return conversation

    resumed = timed(["Oslo.", "Retried late.", "Still Oslo.", "Good.", "Rome.", "Ciao."], [0, 9, 2, 2, 5, 5])
    history = read_history([timed(["Bern."], [3]), resumed])
    assert [(message.session, message.content) for message in history] == [
        *((0, text) for text in ("Oslo.", "Retried late.", "Still Oslo.", "Good.")),
        (1, "Bern."),
        (2, "Rome."),
        (2, "Ciao."),
    ]
    assert {message.session for message in read_history([resumed])} == {0}


@pytest.mark.parametrize(
    ("exported", "shown"),
    [
        ('See \ue200entity\ue202["city","Porto","Portugal"]\ue201 now.', "See Porto now."),
        ("Rain. \ue200cite\ue202turn0news2\ue201 \ue203Take a coat.\ue204\ue206", "Rain. Take a coat."),
        ("At \ue200url\ue202the port\ue202https://example.org\ue201.", "At the port."),
        ('\ue200image_group\ue202{"query":["port"]}\ue201Boats \ue200cite\ue202turn0sea', "Boats"),
        ("Yes \u30104:0\u2020notes.pdf\u3011. :contentReference[oaicite:1]{index=1}", "Yes."),
        ("\u3010\u91cd\u8981\u3011 stays.", "\u3010\u91cd\u8981\u3011 stays."),
    ],
)
def test_chatgpts_markers_leave_a_reply_as_it_was_shown(read, exported, shown):
    assert read(chatgpt_conversation([exported, exported]))[0] == [exported, shown]


def test_a_chat_that_is_not_to_be_remembered_is_left_out(read):
    secret = chatgpt_conversation(["A secret."]) | {"is_do_not_remember": True}
    assert read(secret, chatgpt_conversation(["Tea."]) | {"is_do_not_remember": False}) == (
        ["Tea."],
        {"conversation marked as not to be remembered": 1},
    )
