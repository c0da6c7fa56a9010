"""What `MemFold` and `memfold ask` accept as histories and options."""

import dataclasses
import json
from pathlib import Path

import jax
import numpy as np
import pytest

from memfold_jax import InputError, MemFold, Memory
from memfold_jax.data import Message

RUN = Path(__file__).parent / "fixtures" / "format_1" / "run"
QUESTION, TALK = "What do I drink?", "Ines: I drink cider.\nTom: I drink kefir."


@pytest.fixture(scope="module")
def model():
    return MemFold.load(RUN)


@pytest.fixture(scope="module")
def memory(model):
    return model.remember("User: I drink cider.", QUESTION)


def test_a_transcript_is_remembered_for_the_user_who_is_named(model, memory):
    ines, tom = model.remember(TALK, [QUESTION] * 2, user=["Ines", "Tom"])
    assert "cider" in memory.text and "cider" in ines.text and "kefir" in tom.text
    assert "kefir" not in ines.text and "cider" not in tom.text
    assert [message.role for message in model.read(TALK, user="Tom").messages] == ["assistant", "user"]


def test_ask_takes_the_users_name(memfold, tmp_path):
    (tmp_path / "chat.txt").write_text(TALK)
    asked = ("ask", RUN, QUESTION, "--history", tmp_path / "chat.txt", "--json")
    code, _, errors = memfold(*asked)
    assert code == 2 and "--user NAME" in errors
    noted = json.loads(memfold(*asked, "--user", "Tom")[1])["memory"]
    assert "kefir" in noted and "cider" not in noted


def test_options_may_be_none_or_an_array(model, memory):
    free, picked = model.answer(QUESTION, memory), model.answer(QUESTION, memory, options=["cider", "gin"])
    assert model.answer(QUESTION, memory, options=None) == free
    assert model.answer([QUESTION], [memory], options=None) == [free]
    assert model.answer(QUESTION, memory, options=np.array(["cider", "gin"])) == picked


@pytest.mark.parametrize("options", [[1, 2], ["gin", None], {"gin", "tea"}, {"a": "gin"}, "gin", b"gin", 3])
def test_options_that_are_no_list_of_texts_are_refused(model, memory, options):
    with pytest.raises(InputError, match="string"):
        model.answer(QUESTION, memory, options=options)
    with pytest.raises(InputError, match="option"):
        model.answer([QUESTION], [memory], options=options)


def test_no_option_is_picked_from_scores_that_are_not_numbers(model, memory, monkeypatch):
    with pytest.raises(InputError, match="not all finite"):
        model.answer(QUESTION, Memory("", memory.vectors * np.nan), options=["cider", "gin"])
    policy = jax.tree.map(lambda array: array * np.nan, model.params.policy)
    monkeypatch.setattr(model, "_params", dataclasses.replace(model.params, policy=policy))
    with pytest.raises(InputError, match="not finite"):
        model.answer(QUESTION, memory, options=["cider", "gin"])


def test_a_question_in_the_first_person_needs_to_know_which_of_several_people_asks(model):
    group = [
        Message("user", "I drink cider.", speaker="Ines"),
        Message("user", "I drink kefir.", speaker="Tom"),
    ]
    with pytest.raises(InputError, match="user=NAME"):
        model.remember(group, QUESTION)
    assert "kefir" in model.remember(group, "What did I hear Tom say he drinks?").text
    assert "kefir" not in model.remember(group, QUESTION, user="Ines").text
