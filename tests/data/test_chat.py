import os
import re
import subprocess
import sys
from collections import Counter

import pytest

from memfold_jax.data.dates import split_heading
from memfold_jax.data.generators.chat import ChatOptions, generate_chats
from memfold_jax.data.generators.chat.author import about, wordings
from memfold_jax.data.generators.chat.scenes import SUBJECTS
from memfold_jax.data.records import UNKNOWN
from memfold_jax.data.sessions import sessions_of

DATASET = generate_chats(ChatOptions(train=2500, validation=20, test=400))
EXAMPLES = DATASET.examples
OF_FACTS = generate_chats(ChatOptions(train=2500, test=400, scenes=0))


def test_each_split_has_the_number_of_questions_asked_for():
    assert Counter(example.split for example in EXAMPLES) == {"train": 2500, "validation": 20, "test": 400}
    assert len({example.id for example in EXAMPLES}) == len(EXAMPLES)
    assert all(DATASET.histories[example.context] == example.history for example in EXAMPLES)
    assert set(Counter(example.context for example in EXAMPLES).values()) == {1, 2, 3}


def test_test_questions_depend_on_the_seed_and_not_on_the_training_size():
    assert generate_chats(ChatOptions(train=3, test=400)).examples[3:] == EXAMPLES[-400:]
    other = generate_chats(ChatOptions(train=0, test=400, seed=1)).examples
    assert [example.answer for example in other] != [example.answer for example in EXAMPLES[-400:]]


def test_another_process_generates_the_same_chats():
    code = "from memfold_jax.data.generators.chat import *\n"
    code += "print(ascii(generate_chats(ChatOptions(train=0)).examples))"
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert printed.strip() == ascii(EXAMPLES[-400:-300])


def test_answers_are_short_and_verbatim_in_the_evidence():
    for example in OF_FACTS.examples:
        if example.kind not in ("unanswerable", "general"):
            message = example.history[example.hidden.evidence[-1]]
            assert example.answer in message.full_text
            assert message.role == ("assistant" if example.kind == "assistant" else "user")
            assert 1 <= len(example.answer.split()) <= 4
            assert example.answer not in example.hidden.decoys


def test_a_scenes_answer_is_in_its_evidence_and_its_slots_are_all_filled():
    assert all(
        example.answer in example.history[example.hidden.evidence[-1]].full_text
        for example in EXAMPLES
        if example.hidden.evidence
    )
    for scene in (scene for subject in SUBJECTS for scene in wordings(f"scenes/{subject}")):
        said = set(re.findall(r"\{(?:a )?([a-z]+)\}", " ".join(scene["chat"])))
        assert {ask[2] for ask in scene["ask"] if len(ask) == 3} <= said <= scene["values"].keys(), scene
        assert all((ask[0] == "unanswerable") == (len(ask) == 2) for ask in scene["ask"]), scene


def test_only_unanswerable_questions_are_declined():
    for example in EXAMPLES:
        assert (example.answer == UNKNOWN) == example.hidden.unanswerable == (example.kind == "unanswerable")
        assert bool(example.hidden.evidence) == (example.kind not in ("unanswerable", "general"))


def test_no_notation_is_left_in_the_text():
    texts = [message.content.split("\n")[-1] for history in DATASET.histories.values() for message in history]
    assert not [text for text in texts + [e.question for e in EXAMPLES] if re.search(r"[{}^]", text)]
    facts = [
        message.content.split("\n")[-1] for history in OF_FACTS.histories.values() for message in history
    ]
    assert not [
        text for text in facts + [e.question for e in OF_FACTS.examples] if re.search(r"[{}\[\]^>#]", text)
    ]


def test_every_shared_wording_names_the_other_person():
    for topic in wordings("facts").values():
        for text in topic["say"] + next(iter(topic["ask"].values())) if "shared" in topic else ():
            turned = about(text, "Ada", female=True, question=text.endswith("?"))
            assert "Ada" in turned and not re.search(r"\b(I|my|me)\b", turned), text


def test_the_kinds_and_lengths_have_their_shares():
    kinds = Counter(example.kind for example in OF_FACTS.examples)
    expected = {"fact": 0.36, "update": 0.17, "other_person": 0.15, "unanswerable": 0.13, "assistant": 0.08}
    expected |= {"general": 0.05, "reply": 0.04, "when": 0.02}
    assert {kind: count / kinds.total() for kind, count in kinds.items()} == pytest.approx(expected, abs=0.03)
    short = [len(history) <= 8 for history in OF_FACTS.histories.values()]
    assert sum(short) / len(short) == pytest.approx(0.55, abs=0.06)


def test_the_shares_follow_the_options():
    examples = generate_chats(ChatOptions(train=200, test=0, unanswerable=0.5, general=0.5)).examples
    assert {example.kind for example in examples} == {"unanswerable", "general"}


def test_most_test_pairs_and_many_test_answers_are_new():
    train = [example for example in OF_FACTS.examples if example.split == "train"]
    test = [example for example in OF_FACTS.examples if example.split == "test" and example.hidden.evidence]
    answers, pairs = {e.answer for e in train}, {(e.question, e.answer) for e in train}
    assert sum(example.answer in answers for example in test) / len(test) < 0.55
    assert sum((example.question, example.answer) in pairs for example in test) / len(test) < 0.08


@pytest.mark.parametrize(
    "options",
    [
        {"train": -1},
        {"unanswerable": 1.5},
        {"general": -0.1},
        {"unanswerable": 0.7, "general": 0.4},
        {"size": 1},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(ValueError):
        ChatOptions(**options)


def test_counts_and_orders_agree_with_the_dated_sessions():
    examples = generate_chats(ChatOptions(train=300, test=0, across_sessions=1, dated=1)).examples
    assert {example.kind for example in examples} == {"count", "order"}
    for example in examples:
        sessions = sessions_of(example.history)
        days = [session[0].time.date() for session in sessions]
        assert days == sorted(set(days)) and split_heading(example.question)[0] >= days[-1]
        if example.kind == "count":
            assert example.answer == str(len(sessions))
        else:
            asks_first = re.search(r"(first|earlier),", example.question)
            said = " ".join(message.content for message in sessions[0 if asks_first else 1])
            assert example.answer.lower() in said.lower()


def test_dating_changes_nothing_else():
    dated = generate_chats(ChatOptions(train=0, test=100, dated=1)).examples
    for example, plain in zip(dated, EXAMPLES[-400:], strict=False):
        assert (split_heading(example.question)[1], example.answer) == (plain.question, plain.answer)
        texts = [[message.content for message in one.history] for one in (example, plain)]
        assert texts[0] == texts[1]
