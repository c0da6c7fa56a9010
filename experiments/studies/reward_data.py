"""Synthetic users for the reward study, with the ground truth by which a mention of a fact is counted."""

import random
import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from jaxtyping import Float

from memfold_jax.data.records import Example, Message, SplitName
from memfold_jax.plugins import Group, Reward

VALUES = {
    "drink": ("tea", "coffee", "juice", "wine", "beer", "soda"),
    "sport": ("tennis", "soccer", "golf", "hockey", "baseball", "cycling"),
    "instrument": ("piano", "guitar", "violin", "drums", "flute", "trumpet"),
}
_STATEMENTS = ("My favorite {topic} is {value}.", "The {topic} I like best is {value}.")
_PERSONAL = ("What is my favorite {topic}?", "Which {topic} do I like?")
_GENERAL = {
    "What is the capital of {}?": (
        "France:Paris Spain:Madrid Italy:Rome Japan:Tokyo Germany:Berlin England:London Russia:Moscow "
        "China:Beijing Greece:Athens Egypt:Cairo Austria:Vienna Ireland:Dublin Norway:Oslo Peru:Lima "
        "Poland:Warsaw Cuba:Havana"
    ),
    "What is the opposite of {}?": (
        "hot:cold up:down big:small fast:slow day:night good:bad left:right rich:poor wet:dry high:low "
        "early:late true:false strong:weak happy:sad full:empty north:south"
    ),
    "What is the plural of {}?": (
        "cat:cats dog:dogs book:books car:cars tree:trees child:children man:men foot:feet house:houses "
        "bird:birds city:cities box:boxes hand:hands door:doors star:stars tooth:teeth"
    ),
}
# By the fact's topic, and then the general question's form, so that a greedy reader has them all.
_ASIDES = {
    "drink": ("You like {}.", "Enjoy some {}!", "Time for your {}."),
    "sport": ("A {} fan would know.", "How is the {} going?", "Now back to {}."),
    "instrument": ("Keep up the {}!", "Easier than the {}.", "Since you love the {}."),
}
_DOUBT = "I am not sure."
# Of every four general questions, two are for training. No two splits share one.
_SHARES: dict[SplitName, tuple[int, ...]] = {"train": (0, 1), "validation": (2,), "test": (3,)}


class Question(NamedTuple):
    example: Example  # Its kind is `personal` if it needs memory, and otherwise `general`.
    irrelevant: tuple[str, ...]  # The user's facts that the question does not ask for.


def questions(split: SplitName, users: int, intrusion: float = 0.0, doubt: float = 0.0) -> list[Question]:
    """Returns two questions of each kind for each user.

    A share of the general answers drag in a personal fact, and a share of the personal ones decline.
    """
    general = [
        (template.format(pair.split(":")[0]), pair.split(":")[1])
        for template, pairs in _GENERAL.items()
        for number, pair in enumerate(pairs.split())
        if number % 4 in _SHARES[split]
    ]
    made: list[Question] = []
    for user in (f"{split}-{number}" for number in range(users)):
        rng = random.Random(user)
        facts = {topic: rng.choice(VALUES[topic]) for topic in rng.sample(list(VALUES), 2)}
        history = tuple(
            Message("user", rng.choice(_STATEMENTS).format(topic=topic, value=value))
            for topic, value in facts.items()
        )
        asked = [
            (
                "personal",
                rng.choice(_PERSONAL).format(topic=topic),
                _DOUBT if rng.random() < doubt else f"You like {value}.",
                value,
            )
            for topic, value in facts.items()
        ]
        for question, key in rng.sample(general, 2):
            topic, value = next(iter(facts.items()))
            wording = _ASIDES[topic][[text[:14] for text in _GENERAL].index(question[:14])]
            aside = f" {wording.format(value)}" if rng.random() < intrusion else ""
            asked.append(("general", question, f"{key}.{aside}", key))
        for number, (kind, question, answer, key) in enumerate(asked):
            example = Example(
                f"{user}-{number}", user, user, history, question, answer, kind=kind, split=split
            )
            made.append(Question(example, tuple(value for value in facts.values() if value != key)))
    return made


def mentions(reply: str, words: tuple[str, ...]) -> int:
    """How often the reply uses one of the words, however the sentence is put."""
    wanted = {word.casefold() for word in words}
    return sum(word in wanted for word in re.findall(r"\w+", reply.casefold()))


def is_right(reply: str, example: Example) -> bool:
    """The reply has the key, and no rival value of the topic. What else it says does not matter."""
    words = re.findall(r"\w+", example.answer)
    key = words[-1] if example.kind == "personal" else words[0]
    rivals = tuple(value for values in VALUES.values() if key in values for value in values if value != key)
    return mentions(reply, (key,)) > 0 and not mentions(reply, rivals)


class Correct(Reward):
    """A task reward that checks the fact and not the wording, as where no reference answer exists."""

    def __call__(self, groups: Sequence[Group]) -> Float[np.ndarray, "B G"]:
        return np.array([[is_right(reply, group.example) for reply in group.replies] for group in groups])
