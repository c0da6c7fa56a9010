"""Work on many users, on many cuts of one history, and in a process that keeps remembering."""

import functools
import itertools
import random
from collections.abc import Callable

from memfold_jax import MemFold
from memfold_jax.backbone import load_tokenizer
from memfold_jax.data import Example, Message
from memfold_jax.evaluation.shortcuts import history_free_rules
from memfold_jax.memory import Request, Writer
from memfold_jax.memory.writers.extractive import ExtractiveSettings, ExtractiveWriter
from memfold_jax.memory.writers.notes import NotesSettings, NotesWriter
from memfold_jax.recipes import load_recipe
from memfold_jax.recipes.parts import build_parts
from memfold_jax.runs.weights import starting_params

TOPICS = ("tea", "jazz", "chess", "rowing", "pasta", "novels", "hiking", "pottery")
MESSAGES_A_CUT = 10


def sentence(chance: random.Random) -> str:
    return f"I spent {chance.randrange(10**6)} minutes on {' and '.join(chance.sample(TOPICS, 2))} last year."


def rules_of_users(size: int) -> Callable[[], object]:
    chance, examples = random.Random(0), []
    for user, kind in itertools.product(map(str, range(size)), "ab"):
        options = tuple(chance.sample(TOPICS, 4))
        examples.append(Example(user + kind, user, user, (), "Which?", options[1], options, 1, kind))
    return lambda: history_free_rules(examples, examples)


def written_cuts(writer: Writer, size: int) -> Callable[[], object]:
    """A history of that many messages, with a question after every tenth."""
    chance = random.Random(0)
    history = tuple(
        Message("assistant" if turn % 2 else "user", f"{sentence(chance)} {sentence(chance)}", turn // 20)
        for turn in range(size)
    )
    requests = [
        Request(history[:cut], f"How long did I spend on {chance.choice(TOPICS)}?")
        for cut in range(MESSAGES_A_CUT, size + 1, MESSAGES_A_CUT)
    ]
    return lambda: writer.write(requests)


def extractive_cuts(size: int) -> Callable[[], object]:
    return written_cuts(ExtractiveWriter(ExtractiveSettings(embedder=None)), size)


def notes_cuts(size: int) -> Callable[[], object]:
    return written_cuts(NotesWriter(NotesSettings(embedder=None), load_tokenizer("tiny")), size)


def remember_calls(size: int) -> Callable[[], object]:
    """Every call has a history that the process has not seen."""
    remember = _remembering()
    return lambda: [remember() for _ in range(size)]


@functools.cache
def _remembering() -> Callable[[], str]:
    parts = build_parts(load_recipe("tiny", ["writer.kind=extractive"]))
    model, chance = MemFold(parts, starting_params(parts)), random.Random(0)

    def remember() -> str:
        return model.remember([Message("user", sentence(chance))], "How long did I spend?").text

    remember()  # It compiles.
    return remember


CASES = {
    "history-free rules, users": (rules_of_users, 500),
    "extractive writer, messages and cuts": (extractive_cuts, 200),
    "notes writer, messages and cuts": (notes_cuts, 200),
    "remember, calls": (remember_calls, 50),
}
