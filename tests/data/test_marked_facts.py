"""LAPS, iKAT and gzipped SQuAD files, on made-up data."""

import gzip
import json
import random

import pytest
from tests.data.miniatures import damaged, save

from memfold_jax.data import files, load_dataset
from memfold_jax.data.benchmarks.laps_questions import QUESTIONS
from memfold_jax.errors import InputError


def session(preferences, *texts):
    turns = [{"role": ("Assistant", "User")[n % 2], "message": text} for n, text in enumerate(texts)]
    return {"dialogue": turns, "preferences": preferences}


LAPS = [
    {
        "worker_id": "7",
        "topic": "recipe",
        "sessions": [
            session(
                {"cuisine_like": ["Thai", "Greek"], "ingredient_like": ["pea"], "plates": ["blue"]},
                "Greek, perhaps?",
                "I love thai food, and peanuts.",
                "Try https://example.com/a?b=1. It is quick.",
            ),
            session({"cuisine_like": ["Thai", "Polish"]}, "Hello", "Polish today.", "www.example.com"),
        ],
    },
    {"worker_id": "7", "topic": "movie", "sessions": [session({"movie_like": ["Up"]}, "Hi", "I like Up.")]},
]
TURN = {"utterance": "Dinner?", "resolved_utterance": "A vegan dinner?", "response": "Dal."}
IKAT = [
    {
        "number": "1-2",
        "ptkb": {"10": "I am vegan.", "2": "I ski."},
        "turns": [TURN | {"ptkb_provenance": []}, TURN | {"ptkb_provenance": [10]}],
    }
]


def test_laps_asks_for_what_the_user_typed(tmp_path):
    save(tmp_path / "all_dataset_train.json", LAPS)
    dataset = load_dataset(f"laps:{tmp_path}")
    first, second, film = dataset.examples
    assert (first.answer, first.hidden.evidence, len(first.history)) == ("Thai", (1,), 3)
    assert first.history[2].content == "Try. It is quick."
    assert first.question in QUESTIONS["recipe"]["cuisine_like"]
    assert (second.answer, second.hidden.evidence, second.history[4].session) == ("Thai, Polish", (1, 4), 1)
    assert film.user == first.user and len(film.history) == 2
    assert dataset.skipped == {
        "value that is not in the user's own words": 2,
        "category with no value in the user's own words": 1,
        "category without a question": 1,
        "turn with no words but a URL": 1,
    }


def test_ikat_marks_the_facts_in_both_layouts(tmp_path):
    turn = {"user_utterance": "Dinner?", "response": "Dal.", "relevant_ptkbs": ["I am vegan."]}
    save(tmp_path / "2023_test_topics.json", IKAT)
    later = {"number": "1-2", "ptkb": ["I ski.", "I am vegan."], "responses": [turn]}
    save(tmp_path / "2025_test_topics.json", [later])
    dataset = load_dataset(f"ikat:{tmp_path}")
    assert [example.kind for example in dataset.examples] == ["2023", "2025"]
    for example in dataset.examples:
        assert [message.content for message in example.history] == ["I ski.", "I am vegan."]
        assert (example.question, example.answer, example.hidden.evidence) == ("Dinner?", "Dal.", (1,))
    assert dataset.skipped == {"turn that needs no fact": 1}
    save(tmp_path / "2025_test_topics.json", [later | {"ptkb": ["I ski."]}])
    with pytest.raises(InputError, match=r"needs the fact 'I am vegan\.', which 'ptkb' lacks"):
        load_dataset(f"ikat:{tmp_path}")


@pytest.mark.parametrize(("name", "records"), [("laps", LAPS), ("ikat", IKAT)])
def test_wrong_values_give_only_input_errors(tmp_path, name, records):
    rng, file, refused = random.Random(0), tmp_path / "data.json", 0
    for _ in range(100):
        save(file, damaged(records, rng))
        try:
            load_dataset(f"{name}:{file}")
        except InputError as error:
            assert str(file) in str(error)
            refused += 1
    assert 0 < refused < 100
    save(file, records * 2)
    with pytest.raises(InputError, match="twice"):
        load_dataset(f"{name}:{file}")


def test_a_gzipped_file_is_read_within_the_limit(tmp_path, monkeypatch):
    asked = {"id": "a", "question": "Who?", "answers": [{"text": "Ann"}]}
    text = json.dumps({"data": [{"paragraphs": [{"context": "Ann ran. " * 99, "qas": [asked]}]}]})
    (file := tmp_path / "dev.json.gz").write_bytes(packed := gzip.compress(text.encode()))
    assert load_dataset(f"squad:{tmp_path}").examples[0].answer == "Ann"
    monkeypatch.setattr(files, "MAX_BYTES", 500)
    with pytest.raises(InputError, match="unpacks to more than the limit of 500"):
        load_dataset(f"squad:{file}")
    file.write_bytes(packed[:30])
    with pytest.raises(InputError, match="a damaged gzip file"):
        load_dataset(f"squad:{file}")
