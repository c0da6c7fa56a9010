"""`memfold rules`, and the files that it stores."""

import json
import shutil
from pathlib import Path

import pytest
from tests.rules.parts import OFFLINE, trajectory
from tests.text.loopback import chat_server

from memfold_jax import InputError
from memfold_jax.rules import Book, evaluate, evolve

FIXTURES = Path(__file__).parents[1] / "fixtures"
SMALL = OFFLINE | {"planted": {"users": 4, "train": 2, "test": 2}, "shared_period": 5, "personal_period": 5}
WORDS = ["embedder=null", "items=8", "planted={users: 4, train: 2, test: 2}"]
EDITED = [{"condition": "<b>they plan</b>", "action": "keep it", "check": {"keep": True, "kinds": ["plan"]}}]


def test_the_minority_gets_rules_of_its_own_and_gains_by_them(tmp_path):
    users = {"users": 6, "minority": 0.17, "train": 12, "test": 8}
    settings = OFFLINE | {
        "planted": users,
        "steps": 120,
        "dropout": 0.25,
        "buffer": 4096,
        "user_buffer": 1024,
    }
    results = evolve("planted", tmp_path, settings=settings)
    minority, *others = results["users"].values()
    assert results["shared_gain"]["ci95"][0] > 0 and results["harmed_share"] == 0
    assert minority["matched"] > minority["shared_rules"] + 0.1
    assert all(other["personal_rules"] <= minority["personal_rules"] for other in others)
    assert (
        results["conditions"]["shuffled"]["accuracy"] < 0.35 > results["history_free"]["fitted"]["accuracy"]
    )


def test_a_resumed_evolution_ends_as_an_unbroken_one_and_so_does_a_stored_one(tmp_path):
    evolve("planted", tmp_path / "resumed", settings=SMALL | {"steps": 7})
    shutil.copytree(FIXTURES / "rules_1", tmp_path / "stored")
    whole, resumed = (
        evolve("planted", tmp_path / n, settings=SMALL | {"steps": 20}) for n in ("whole", "resumed")
    )
    assert whole == resumed and Book.load(tmp_path / "whole") == Book.load(tmp_path / "resumed")
    before = Book.load(tmp_path / "stored")
    small = {"batch_size": 2, "steps": 6}
    assert evolve("planted", tmp_path / "stored", settings=SMALL | small)["steps"] == 6
    assert Book.load(tmp_path / "stored").events[: len(before.events)] == before.events != []
    with pytest.raises(InputError, match="items was 8 and is now 9"):
        evolve("planted", tmp_path / "whole", settings=SMALL | {"items": 9})


def test_a_persons_edit_is_not_overwritten(tmp_path):
    evolve("planted", tmp_path, settings=SMALL | {"steps": 2})
    book = Book.load(tmp_path)
    book.rules[0].action = "my own words"
    book.save(tmp_path / "rules.json")
    with pytest.raises(InputError, match="has been edited"):
        evolve("planted", tmp_path, settings=SMALL | {"steps": 4})


def test_a_short_file_is_shown_and_scored_and_its_words_stay_text(memfold, tmp_path):
    (file := tmp_path / "mine.json").write_text(json.dumps(EDITED), encoding="utf-16")
    assert "When <b>they plan</b>: keep it" in memfold("rules", "show", file)[1]
    code, out, _ = memfold("rules", "eval", file, "planted", *WORDS, "--out", tmp_path / "r.html", "--json")
    minority = json.loads(out)["users"]["user-0-0"]
    assert code == 0 and minority["matched"] > minority["no_rules"]
    page = (tmp_path / "r.html").read_text()
    assert "&lt;b&gt;they plan" in page and "<b>they" not in page


def test_rules_move_to_a_run_whose_reader_answers_from_vectors():
    settings = OFFLINE | {"items": 1, "planted": {"users": 2, "train": 0, "test": 1}}
    results = evaluate(FIXTURES / "rules_1", "planted", run=FIXTURES / "format_1" / "run", settings=settings)
    assert (results["reader"], results["n"]) == ("vectors", 16) and "shuffled" in results["conditions"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"format": 2, "rules": []}, "its format is 2"),
        ([{"condition": "x"}], "rules.0.action"),
        ([EDITED[0] | {"level": "sure"}], "rules.0.level"),
        (EDITED * 2, "two rules have the id"),
        (3, "the file"),
    ],
)
def test_a_wrong_file_is_refused_with_its_place(memfold, tmp_path, content, message):
    (tmp_path / "rules.json").write_text(json.dumps(content))
    code, _, errors = memfold("rules", "show", tmp_path)
    assert code == 2 and message in errors


@pytest.mark.parametrize(
    ("setting", "message"),
    [("itms=3", "Did you mean items?"), ("writer=llm", "needs a model"), ("permutations=9", "so few")],
)
def test_wrong_settings_are_refused_before_anything_is_written(memfold, tmp_path, setting, message):
    code, _, errors = memfold("rules", "evolve", "planted", "--out", tmp_path / "out", *WORDS, setting)
    assert code == 2 and message in errors and not (tmp_path / "out").exists()


def with_state(**changes):
    return lambda saved: saved | {"state": json.dumps(json.loads(saved["state"]) | changes)}


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda saved: {"format": 1}, "state.json: of: Field required"),
        (lambda saved: [saved], "its format is missing"),
        (lambda saved: saved | {"of": None}, "state.json: of: "),
        (lambda saved: saved | {"of": {}}, "another evolution"),
        (lambda saved: saved | {"state": {}}, "state.json: state: "),
        (lambda saved: saved | {"state": saved["state"][:99]}, "not valid JSON"),
        (lambda saved: saved | {"state": "[]"}, "state: the whole: "),
        (with_state(step=-1), "state: step: "),
        (with_state(book={}), "state: book.rules: "),
        (with_state(gated=3), "state: gated: "),
        (with_state(buffers=[]), "state: buffers: "),
        (with_state(buffers=[[["ada"]]]), "state: buffers.0.0"),
        (with_state(buffers=[[trajectory("high", {})]]), "state: buffers.0.0"),
        (with_state(buffers=[[trajectory(float("nan"), {})]]), "finite"),
    ],
)
def test_a_damaged_state_is_refused_with_its_place_and_left_alone(tmp_path, damage, message):
    text = json.dumps(damage(json.loads((FIXTURES / "rules_1" / "state.json").read_text())))
    (tmp_path / "state.json").write_text(text)
    with pytest.raises(InputError, match=message):
        evolve("planted", tmp_path, settings=SMALL | {"batch_size": 2, "steps": 3})
    assert [file.read_text() for file in tmp_path.iterdir()] == [text]


def test_a_state_from_before_an_endpoint_setting_existed_resumes(tmp_path):
    saved = json.loads((FIXTURES / "rules_1" / "state.json").read_text())
    with chat_server() as server:
        endpoint = {"url": server.url, "model": "m"}
        saved["of"]["endpoint"] = endpoint | {"temperature": None, "max_tokens": None}
        (tmp_path / "state.json").write_text(json.dumps(saved))
        settings = SMALL | {"batch_size": 2, "steps": 3, "endpoint": endpoint}
        assert evolve("planted", tmp_path, settings=settings)["steps"] == 3


def test_an_evolution_that_deeccc1_began_ends_as_it_did_there(tmp_path):
    fixture = FIXTURES / "rules_1_added_keys"
    shutil.copytree(fixture, tmp_path / "stored")
    begun = {"items": 4, "shared_period": 2, "personal_period": 2, "batch_size": 2, "nearest_turns": 12}
    evolve("planted", tmp_path / "stored", settings=SMALL | begun | {"steps": 6})
    assert Book.load(tmp_path / "stored") == Book.load(fixture / "expected.json")
