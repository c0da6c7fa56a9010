"""The freely written lives and pairs of histories, and when a reply to them is right."""

import re

import yaml
from _study import STUDIES

from memfold_jax.data import Example, read_history
from memfold_jax.data.records import Hidden
from memfold_jax.evaluation.lives import NUMBER_WORDS, last_number
from memfold_jax.text.answers import answer_words
from memfold_jax.text.bm25 import stems

_FORK = re.compile(r"\{\{(.*?)\|(.*?)\}\}")


def dated_lives(split: str) -> list[Example]:
    examples = []
    for life in yaml.safe_load((STUDIES / "lives" / f"{split}.yaml").read_text(encoding="utf-8")):
        user = life["user"]
        history = read_history(life["history"])
        for number, asked in enumerate(life["questions"]):
            labels = (f"{user}-{number}", user, user)
            examples.append(Example(*labels, history, asked["question"], asked["answer"], kind=asked["kind"]))
    return examples


def pairs(split: str) -> list[Example]:
    """Returns both sides of each pair in turn. The pair is their user, and each answer the other's decoy."""
    examples = []
    for pair in yaml.safe_load((STUDIES / "pairs" / f"{split}.yaml").read_text(encoding="utf-8")):
        for side, answer in enumerate(pair["answers"]):
            name = f"{pair['name']}-{side}"
            history = read_history(re.sub(" +", " ", _FORK.sub(rf"\{side + 1}", pair["history"])))
            hidden = Hidden(decoys=(pair["answers"][1 - side],))
            labels = (name, pair["name"], name)
            examples.append(
                Example(*labels, history, pair["question"], answer, kind=pair["kind"], hidden=hidden)
            )
    return examples


def is_right(reply: str, example: Example) -> float:
    words = answer_words(reply)
    if example.kind == "yes_no":
        return float(words[:1] == [example.answer])
    if example.kind == "count":
        return float(last_number(words) == str(NUMBER_WORDS.index(example.answer)))
    said = _spaced(reply)
    before, found, _ = said.partition(_spaced(example.answer))
    return float(bool(found) and not any(_spaced(decoy) in f"{before} " for decoy in example.hidden.decoys))


def _spaced(text: str) -> str:
    return f" {' '.join(stems(text))} "
