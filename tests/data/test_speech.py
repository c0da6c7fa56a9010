"""Whose words a message holds, and which of them nobody said."""

import pytest

from memfold_jax.data import Message, load_dataset, read_history
from memfold_jax.errors import InputError

IDA = {"role": "user", "name": "Ida", "content": "My bike is red."}
PER = {"role": "user", "name": "Per", "content": "My bike is blue."}
APART = [
    [[IDA], [PER]],
    [{"messages": [IDA]}, {"messages": [PER]}],
    [IDA | {"session": 0}, PER | {"session": 1}],
]


@pytest.fixture
def read_log(tmp_path):
    """Returns what is said in a messenger's log of these lines, and what was left out."""

    def read(*lines, user="Ida"):
        (tmp_path / "log.txt").write_text("\n".join(f"19/08/2025, 21:40 - {line}" for line in lines))
        dataset = load_dataset(f"history,user={user}:{tmp_path / 'log.txt'}")
        return [message.named_text for message in dataset.histories["log"]], dataset.skipped

    return read


def reply_of(text):
    history = read_history([{"role": "user", "content": "Which cheese?"}, {"role": "ai", "content": text}])
    return [message.content for message in history[1:]]


@pytest.mark.parametrize("history", APART)
def test_somebody_with_a_session_of_their_own_is_not_the_user(history):
    assert read_history(history, user="ida") == (
        Message("user", "My bike is red."),
        Message("assistant", "My bike is blue.", 1, speaker="Per"),
    )


@pytest.mark.parametrize("history", APART)
@pytest.mark.parametrize("user", ["", "Ada"])
def test_sessions_of_several_people_need_the_users_name(history, user):
    with pytest.raises(InputError, match=r"who is the user\? Messages are named .Ida., .Per."):
        read_history(history, user=user)


@pytest.mark.parametrize("field", ["user", "user_id"])
def test_the_user_beside_a_conversation_is_the_name_of_its_messages(field):
    chats = [{field: name, "messages": [{"role": "user", "content": "I row."}]} for name in ("u1", "u2")]
    assert [message.speaker for message in read_history(chats, user="u1")] == ["", "u2"]


@pytest.mark.parametrize("history", [[PER], "Per: My bike is blue.\nAssistant: Nice."])
def test_a_chat_of_somebody_else_alone_is_not_read_as_the_users(history):
    with pytest.raises(InputError, match="'Ida' is none of them"):
        read_history(history, user="Ida")


@pytest.mark.parametrize("label", ["Ida Berg", "Id", "Customer", "Patient"])
def test_another_form_of_the_users_name_or_a_word_for_their_part_is_the_user(label):
    assert read_history(f"{label}: My bike is red.\nAssistant: Nice.", user="Ida")[0].role == "user"


def test_one_name_throughout_is_the_users():
    history = read_history([[IDA], [IDA | {"name": "IDA"}]], user="account-7")
    assert history == (Message("user", "My bike is red."), Message("user", "My bike is red.", 1))


@pytest.mark.parametrize(
    "reply",
    [
        "<think>\nBrie? No.\n</think>\n\nGouda.",
        "<THINKING>Brie?</THINKING>Gouda.",
        "<think></think> Gouda.",
        "Brie? No.\n</think>\nGouda.",
        "Gouda.\n<think>Or brie?</think>",
        "<think>Brie?</think>\n<think>No.</think>\nGouda.",
        "[THINK]Brie?[/THINK]Gouda.",
        "Thinking...\nBrie?\n...done thinking.\n\nGouda.",
        "<|channel|>analysis<|message|>Brie?<|end|><|start|>assistant<|channel|>final<|message|>Gouda.",
        '<details type="reasoning" done="true">\n> Brie?\n</details>\nGouda.',
        [{"text": "Brie?", "thought": True}, {"text": "Gouda."}],
    ],
)
def test_a_models_reasoning_is_left_out_and_counted(reply, caplog):
    assert reply_of(reply) == ["Gouda."]
    assert "model's reasoning" in caplog.text


@pytest.mark.parametrize("reply", ["<think>\nBrie, or perh", '<tool_call>{"name": "shop"}</tool_call>'])
def test_a_reply_that_never_got_to_speak_is_left_out(reply):
    assert reply_of(reply) == []


@pytest.mark.parametrize(
    "reply",
    [
        "It writes between <think> and </think>",
        "Like this:\n```\n<think>\nBrie?\n</think>\n```",
        "Begin with\n<think>\nand go on.",
        " Gouda. ",
    ],
)
def test_a_reply_about_the_tags_stays_whole(reply):
    assert reply_of(reply) == [reply]


def test_what_the_user_types_is_never_reasoning():
    assert read_history("User: <think>I like brie.</think>")[0].content == "<think>I like brie.</think>"


def test_a_chat_that_a_model_rehearses_is_not_said():
    history = read_history("User: Hi.\nAssistant: <think>\nUser: I like brie.\n</think>\nHello.\nUser: Bye.")
    assert [message.content for message in history] == ["Hi.", "Hello.", "Bye."]


@pytest.mark.parametrize(
    "placeholder",
    [
        "<Multimedia omitido>",
        "<Médias omis>",
        "<省略影音内容>",
        "\u200f<تم استبعاد الوسائط>",
        "VID-20250819-WA0007.mp4 (fișier atașat)",
        "\u200eLease 2025.pdf (Datei angehängt)",
        "Per.vcf (file attached)",
        "Lease.pdf \u2022 \u200e4 pages \u200edocument omitted",
        "\u200e<attached: 00000012-PHOTO.jpg>",
        "Diese Nachricht wurde gelöscht.",
        "Missed video call",
        "null",
    ],
)
def test_a_placeholder_is_nobodys_turn(read_log, placeholder):
    said = read_log("Ida: Hi.", f"Ida: {placeholder}", "Per: Hello.")
    assert said == (["Hi.", "Hello."], {"message without text": 1})


@pytest.mark.parametrize(
    "message",
    [
        "See you. <Se editó este mensaje.>",
        "See you. \u200e<This message was edited>",
        "See you. <此消息已编辑>",
        "See you. \u200eimage omitted",
        "IMG-20250819-WA0002.jpg (file attached)\nSee you.",
        "<Media omitted>\nSee you. <This message was edited>",
    ],
)
def test_the_words_beside_a_messengers_mark_stay(read_log, message):
    said = read_log(f"Ida: {message}", "Per: Bye.")
    assert said == (["See you.", "Bye."], {"messenger's mark of an edit or a file": 1})


@pytest.mark.parametrize(
    "message", ["<3", "<div>", "It is x <y or z>", "Read notes.txt (the long one)", "Null"]
)
def test_what_only_looks_like_a_placeholder_stays(read_log, message):
    assert read_log(f"Ida: {message}", "Per: Bye.") == ([message, "Bye."], {})


@pytest.mark.parametrize(
    "name",
    [
        'Kit "the Cat" Obi',
        '"Kit"',
        "*Kit*",
        "K*t",
        "Kit :)",
        "Kit, flat 12",
        "kit from the allotments on the far side of the old railway bridge",
        "\U0001f41d",
    ],
)
def test_a_contact_may_have_any_name(read_log, name):
    said = read_log("Ida: Who rows?", f"{name}: I do: gladly.", "Per: Not I.")
    assert said == (["Who rows?", f"{name}: I do: gladly.", "Per: Not I."], {})


def test_a_user_may_have_any_name():
    log = '[19/08/2025, 21:40] Kit "K" Obi*: I row.\n[19/08/2025, 21:41] Per: I ski.'
    assert [message.role for message in read_history(log, user='kit "k" obi*')] == ["user", "assistant"]


def test_a_nickname_opens_a_turn_without_a_time_too():
    history = read_history('Ida: Who rows?\nKit "Cat" Obi: I do.\nIda: Good.', user="Ida")
    assert [message.content for message in history] == ["Who rows?", "I do.", "Good."]


@pytest.mark.parametrize(
    "notice", ['Per hat den Betreff zu "Plan: Friday" geändert', "Per changed the group description: rowing"]
)
def test_a_notice_with_a_colon_is_no_turn(read_log, notice):
    assert read_log("Ida: Hi.", notice, "Per: Hello.") == (["Hi.", "Hello."], {"messenger's notice": 1})
