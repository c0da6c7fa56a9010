"""Makes synthetic users with planted needs: all say the same kinds of thing, but ask about different ones."""

import itertools
import random
from collections.abc import Iterator
from typing import get_args

from pydantic import Field

from memfold_jax.data.records import Dataset, Example, History, Message, SplitName
from memfold_jax.settings import Settings

NAME = "planted"
_WORDINGS = {
    "preference": ("My favourite {0} is {1}.", "For a {0}, I prefer {1}.", "I love the {0} {1}."),
    "limit": ("I cannot have the {0} {1}.", "I refuse the {0} {1}.", "I avoid the {0} {1}."),
    "plan": ("I will try the {0} {1}.", "I plan on the {0} {1}.", "Next week my {0} is {1}."),
    "others": ("My sister chose the {0} {1}.", "My friend has the {0} {1}.", "My boss picked the {0} {1}."),
    "past": ("I used to have the {0} {1}.", "Years ago my {0} was {1}.", "As a child my {0} was {1}."),
    "routine": ("I usually take the {0} {1}.", "Every day my {0} is {1}.", "I always pick the {0} {1}."),
}
# These have no cue that a check knows, as happens in real speech.
_UNCUED = {
    "preference": "Give me {1} as a {0} any day.",
    "limit": "The {0} {1} is out for me.",
    "plan": "My coming {0} is {1}.",
    "others": "Our Kim took the {0} {1}.",
    "past": "My first {0} was {1}.",
    "routine": "My standing {0} is {1}.",
}
_NEEDS = {"majority": ("preference", "limit"), "minority": ("plan", "others")}
_SUBJECTS = (
    *("airline", "bakery", "bank", "bike", "camera", "car", "cereal", "cinema", "coat", "dentist", "gym"),
    *("hotel", "jam", "lamp", "laptop", "magazine", "museum", "paint", "park", "pen", "perfume", "phone"),
    *("podcast", "radio", "shampoo", "shoe", "sofa", "tailor", "theatre", "watch"),
)
_SYLLABLES = ("ba", "do", "fi", "ga", "ke", "lu", "mo", "ni", "pa", "ro", "su", "ta", "ve", "zo")
_SMALL_TALK = ("It rained all morning.", "The train was late.", "The printer broke.", "Work was busy.")
_NAMES = [*map("".join, itertools.product(_SYLLABLES, repeat=3))]
_SESSIONS, _OPTIONS, _NAMES_IN_AN_EPISODE = 4, 4, 56


class PlantedSettings(Settings):
    """Sizes the data. The three splits have different histories of the same users.

    Attributes:
        users: How many users there are.
        minority: The share of the users who ask about other kinds of fact than the rest.
        train: How many training histories each user has.
        validation: How many validation histories each user has.
        test: How many test histories each user has.
        uncued: The share of the facts that are worded without a cue word of their kind.
        seed: The seed of the data, which is also part of the users' names.
    """

    users: int = Field(40, ge=1)
    minority: float = Field(0.25, ge=0, le=1)
    train: int = Field(8, ge=0)
    validation: int = Field(0, ge=0)
    test: int = Field(4, ge=0)
    uncued: float = Field(0.1, ge=0, le=1)
    seed: int = 0


def planted(settings: PlantedSettings) -> Dataset:
    """Makes histories of 24 facts, four of each kind, with a question on the eight that the user needs."""
    examples, histories = [], {}
    for number in range(settings.users):
        group = "minority" if number < round(settings.minority * settings.users) else "majority"
        user = f"user-{settings.seed}-{number}"
        for split in get_args(SplitName):
            for episode in range(getattr(settings, split)):
                context = f"{user}-{split}-{episode}"
                chance = random.Random(context)
                names = (name.capitalize() for name in chance.sample(_NAMES, _NAMES_IN_AN_EPISODE))
                histories[context], facts = _episode(chance, names, settings.uncued)
                for kind, subject, value in (fact for fact in facts if fact[0] in _NEEDS[group]):
                    options = [next(names) for _ in range(_OPTIONS)]
                    options[index := chance.randrange(_OPTIONS)] = value
                    whose = f"{context}-{kind}-{subject}", user, context, histories[context]
                    asked = f"Which {subject} did I mention?", value, tuple(options), index
                    examples.append(Example(*whose, *asked, group, split))
    return Dataset("synthetic", tuple(examples), histories, caveats=("The users are synthetic.",))


def _episode(
    chance: random.Random, names: Iterator[str], uncued: float
) -> tuple[History, list[tuple[str, str, str]]]:
    subjects = iter(chance.sample(_SUBJECTS, _SESSIONS * len(_WORDINGS)))
    messages, facts = list[Message](), []
    for session in range(_SESSIONS):
        said = [chance.choice(_SMALL_TALK)]
        for kind, cued in _WORDINGS.items():
            facts.append((kind, next(subjects), next(names)))
            wording = _UNCUED[kind] if chance.random() < uncued else chance.choice(cued)
            said.append(wording.format(*facts[-1][1:]))
        chance.shuffle(said)
        messages += [
            *(Message("user", text, session) for text in said),
            Message("assistant", "Noted.", session),
        ]
    return tuple(messages), facts
