"""Generated users whose preferences change, and who also talk about other people's."""

import random
from collections.abc import Sequence
from typing import NamedTuple, Self

from pydantic import Field, model_validator

from memfold_jax.data.records import Dataset, Example, Hidden, History, Message, SplitName
from memfold_jax.settings import Settings

_VALUES = {
    "drink": ("tea", "coffee", "juice", "milk", "water", "wine", "beer", "soda"),
    "color": ("red", "blue", "green", "yellow", "purple", "black", "white", "pink"),
    "sport": ("tennis", "soccer", "golf", "hockey", "baseball", "swimming", "cycling", "running"),
    "fruit": ("apple", "banana", "mango", "peach", "cherry", "lemon", "grape", "pear"),
    "city": ("Paris", "London", "Tokyo", "Rome", "Berlin", "Boston", "Sydney", "Madrid"),
    "instrument": ("piano", "guitar", "violin", "drums", "flute", "trumpet", "organ", "bass"),
    "animal": ("cat", "dog", "horse", "rabbit", "fox", "owl", "tiger", "dolphin"),
    "food": ("pizza", "pasta", "soup", "salad", "rice", "steak", "bread", "cheese"),
}
_STATEMENTS = (
    "My favorite {topic} is {value}.",
    "My favourite {topic} is {value}.",
    "The {topic} I like best is {value}.",
    "For my {topic}, I prefer {value}.",
    "I love {value}, it is my favorite {topic}.",
    "I think {value} is the best {topic}.",
)
# A change is worded as one of these or as a plain statement, which only its place marks as newer.
_CHANGES = (
    "My favorite {topic} is now {value}.",
    "These days my favourite {topic} is {value}.",
    "I have switched to {value} as my {topic}.",
    "I changed my mind, {value} is my favorite {topic}.",
    "Lately the {topic} I prefer is {value}.",
    "I gave up {old}, my {topic} is {value} now.",
    "Now my {topic} is {value}, not {old}.",
)
_DISTRACTORS = (
    "My {person}'s favorite {topic} is {value}.",
    "My {person} says {value} is the best {topic}.",
    "The {topic} my {person} likes is {value}.",
    "My {person} now prefers {value} as a {topic}.",
)
_PEOPLE = ("sister", "brother", "friend", "boss", "mother", "father", "neighbor", "cousin")
_QUESTIONS = (
    "What is my favorite {topic}?",
    "What is my favourite {topic} now?",
    "Which {topic} do I like best?",
    "Which {topic} do I prefer these days?",
)
_SMALL_TALK = (
    "It rained all morning.",
    "Work was busy today.",
    "I slept badly last night.",
    "The train was late again.",
    "I need to clean the garage.",
    "Can you help me plan next week?",
    "I finally fixed the door.",
    "The meeting ran long.",
    "I have a dentist visit on Monday.",
    "The printer is broken again.",
)
_REPLIES = ("Noted.", "Good to know.", "Thanks for telling me.", "I see.", "Got it.")
_OPTIONS = 4


class SyntheticSettings(Settings):
    """Sets how many users the data `synthetic` has, and how hard their histories are.

    On each topic a user states a favourite, changes it, and mentions someone else's. The question asks for
    their own latest value. Values are uniform, so the question alone gives 1/8, or 1/4 with options. Changing
    one count of users leaves the other splits as they were.

    Attributes:
      train_users: The number of training users.
      validation_users: The number of validation users.
      test_users: The number of test users.
      topics: How many of the eight topics each user talks about. Each gives one question.
      sessions: The number of sessions in a history.
      max_changes: The most times that a user changes their favourite on one topic.
      distractors: The number of remarks about other people's favourites on each topic.
      small_talk: The number of unrelated remarks in each session.
      unmarked_changes: The share of changes that are worded as plain statements, which only their order marks
        as newer.
      seed: The seed of the generator. Another one gives other users.
    """

    train_users: int = Field(200, ge=0)
    validation_users: int = Field(10, ge=0)
    test_users: int = Field(50, ge=0)
    topics: int = Field(4, ge=1, le=len(_VALUES))
    sessions: int = Field(5, ge=2)
    max_changes: int = Field(2, ge=1, le=4)
    distractors: int = Field(1, ge=0, le=3)
    small_talk: int = Field(1, ge=0)
    unmarked_changes: float = Field(0.2, ge=0, le=1)
    seed: int = 0

    @model_validator(mode="after")
    def _changes_fit(self) -> Self:
        if self.max_changes >= self.sessions:
            raise ValueError(f"{self.max_changes} changes need at least {self.max_changes + 1} sessions")
        return self


class _Thread(NamedTuple):
    """Holds all that one user says on one topic."""

    topic: str
    remarks: list[tuple[int, str]]  # Session and sentence.
    answer: str
    options: list[str]


def generate(settings: SyntheticSettings) -> Dataset:
    """Generates the users. Values are drawn uniformly, so questions and options do not hint at answers."""
    counts: dict[SplitName, int] = {
        "train": settings.train_users,
        "validation": settings.validation_users,
        "test": settings.test_users,
    }
    examples: list[Example] = []
    histories: dict[str, History] = {}
    for split, count in counts.items():
        for number in range(count):
            # Seeded by name, so that more training users leave the test users as they were.
            user = f"{split}-{settings.seed}-{number}"
            rng = random.Random(user)
            threads = [_thread(topic, settings, rng) for topic in rng.sample(list(_VALUES), settings.topics)]
            histories[user] = _history(threads, settings, rng)
            examples += [_example(user, split, histories[user], thread, rng) for thread in threads]
    return Dataset("synthetic", tuple(examples), histories)


def stated_facts(user: str, ages: Sequence[int]) -> list[Example]:
    """Returns a question for each age, on one history that states a fact of that age on its own topic.

    A fact's age is the number of sessions that follow its own. The other sessions are small talk.
    """
    rng, oldest = random.Random(f"facts-{user}"), max(ages)
    said = [rng.choice(_SMALL_TALK) for _ in range(oldest + 1)]
    facts = []
    for age, topic in zip(ages, rng.sample(list(_VALUES), len(ages)), strict=True):
        options = rng.sample(_VALUES[topic], _OPTIONS)
        index = rng.randrange(_OPTIONS)
        said[oldest - age] = rng.choice(_STATEMENTS).format(topic=topic, value=options[index])
        facts.append((age, topic, tuple(options), index))
    history = tuple(Message("user", text, session) for session, text in enumerate(said))
    return [
        Example(
            f"{user}-{topic}",
            user,
            user,
            history,
            rng.choice(_QUESTIONS).format(topic=topic),
            options[index],
            options,
            index,
            topic,
            hidden=Hidden((oldest - age,)),
        )
        for age, topic, options, index in facts
    ]


def _thread(topic: str, settings: SyntheticSettings, rng: random.Random) -> _Thread:
    values = rng.sample(_VALUES[topic], len(_VALUES[topic]))
    held = rng.randint(1, settings.max_changes) + 1
    remarks = []
    for index, session in enumerate(sorted(rng.sample(range(settings.sessions), held))):
        marked = index > 0 and rng.random() >= settings.unmarked_changes
        template = rng.choice(_CHANGES if marked else _STATEMENTS)
        remarks.append((session, template.format(topic=topic, value=values[index], old=values[index - 1])))
    for value in values[held : held + settings.distractors]:
        sentence = rng.choice(_DISTRACTORS).format(topic=topic, value=value, person=rng.choice(_PEOPLE))
        remarks.append((rng.randrange(settings.sessions), sentence))
    answer = values.pop(held - 1)
    # The wrong options are the outdated values and other people's, before any that were never said.
    return _Thread(topic, remarks, answer, rng.sample([answer, *values[: _OPTIONS - 1]], _OPTIONS))


def _history(threads: list[_Thread], settings: SyntheticSettings, rng: random.Random) -> History:
    messages: list[Message] = []
    for session in range(settings.sessions):
        said = [text for thread in threads for when, text in thread.remarks if when == session]
        said += rng.choices(_SMALL_TALK, k=settings.small_talk)
        rng.shuffle(said)
        for text in said:
            messages += [Message("user", text, session), Message("assistant", rng.choice(_REPLIES), session)]
    return tuple(messages)


def _example(user: str, split: SplitName, history: History, thread: _Thread, rng: random.Random) -> Example:
    asked_after = rng.randint(max(session for session, _ in thread.remarks), history[-1].session)
    return Example(
        id=f"{user}-{thread.topic}",
        user=user,
        context=user,
        history=tuple(message for message in history if message.session <= asked_after),
        question=rng.choice(_QUESTIONS).format(topic=thread.topic),
        answer=thread.answer,
        options=tuple(thread.options),
        answer_index=thread.options.index(thread.answer),
        kind=thread.topic,
        split=split,
    )
