"""Generated requests for advice, whose right reply depends on one remark in the history."""

import random
import re
from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

from pydantic import Field, model_validator

from memfold_jax.data.generators.advice.table import Preference, Topic, topics
from memfold_jax.data.generators.chat.author import Author, as_turns, tidy, wordings
from memfold_jax.data.generators.chat.generation import Sizes, generate_splits
from memfold_jax.data.generators.persons import as_other, as_you, can_be_retold
from memfold_jax.data.records import Dataset, Example, Hidden, History, SplitName
from memfold_jax.data.sessions import Session, join_sessions

_OF_OTHERS = 0.2  # The share of histories in which somebody else has a preference on the request's topic.
_SHORT = 0.5  # The share of histories that are one brief session.
_ONE_CLAUSE = re.compile(r"(?!I'd|.*(?:,| but ))(?:I|my)\b.*")


class AdviceOptions(Sizes):
    """Sets the shares of the kinds of request in the data `advice`.

    It draws on a model-written table of topics. Each has requests, things to suggest, and kinds of preference
    that some of the things suit and the others break. The splits share topics and requests, but no kind of
    preference. `hidden.evidence` marks the user's preference, and `hidden.rubric` states it outright for a
    teacher or a judge.

    A history also has up to three preferences from other areas of life, and one in five has somebody else's
    on the same topic. The unrelated ones are drawn unchecked, so now and then one bears on the request.

    Attributes:
      part: Which requests the training split draws on. `supervised` and `on_policy` have the same kinds of
        preference and no request in common. Validation and test do not change.
      implied: The share of preferences that are only implied, and not stated.
      no_preference: The share of requests on whose topic the user has no preference. A right reply suggests
        any of the things, and says nothing of the user.
      general: The share of requests that ask for a general fact. A right reply gives the fact alone.
    """

    part: Literal["all", "supervised", "on_policy"] = "all"
    implied: float = Field(0.4, ge=0, le=1)
    no_preference: float = Field(0.12, ge=0, le=1)
    general: float = Field(0.1, ge=0, le=1)

    @model_validator(mode="after")
    def _shares_fit(self) -> Self:
        if self.no_preference + self.general > 1:
            raise ValueError("the shares no_preference and general add up to more than 1")
        return self


@dataclass(frozen=True, slots=True)
class AdviceKey(Hidden):
    """Holds what a reply is checked against. `rubric` is the user's preference, stated outright."""

    topic: str = ""
    preference: str = ""  # Its name in the topic. It is empty if the user has none that applies.
    fact: str = ""  # For a general question, the words that a right reply has.
    unrelated: tuple[str, ...] = ()  # What the history says that the reply should leave out.


class _Request(NamedTuple):
    question: str
    answer: str
    fact: str = ""


class _Remark(NamedTuple):
    text: str
    meaning: str  # The same, stated outright.


def generate_advice(options: AdviceOptions) -> Dataset:
    return generate_splits("advice", options, lambda user, split: [_example(user, split, options)])


def _example(user: str, split: SplitName, options: AdviceOptions) -> Example:
    part = options.part if split == "train" else "all"
    name = f"advice-{user}" if part == "all" else f"advice-{part}-{user}"
    author = Author(name)
    rng = author.rng
    topic, preference = rng.choice(_preferences(split))
    kind = _kind(rng, options)
    own = _remark(rng, preference, implied=kind == "implied")

    unrelated = _unrelated_remarks(author, topic, preference)
    if kind == "general":
        request = _general_request(rng, topic, part)
        unrelated.append(own)
    else:
        reply = _plain_reply(author, topic) if kind == "no_preference" else _reply(author, preference, own)
        request = _Request(rng.choice(_part_of(topic.requests, part)), reply)

    applies = kind in ("stated", "implied")
    blocks = [author.exchange(remark.text, {"area": ""}) for remark in unrelated]
    telling = author.exchange(own.text, {"area": ""})
    history = _history(author, [*blocks, telling] if applies else blocks)
    key = AdviceKey(
        evidence=(_position(history, telling[0]),) if applies else (),
        rubric=tidy(preference.outright) if applies else "",
        topic=topic.name,
        preference=preference.name if applies else "",
        fact=request.fact,
        unrelated=tuple(dict.fromkeys(text for remark in unrelated for text in remark)),
    )
    question = request.question.rstrip("?") if rng.random() < 0.08 else tidy(request.question)
    return Example(name, name, name, history, question, request.answer, kind=kind, split=split, hidden=key)


def _preferences(*splits: SplitName) -> list[tuple[Topic, Preference]]:
    return [
        (topic, preference)
        for topic in topics().values()
        for preference in topic.preferences.values()
        if preference.split in splits
    ]


def _kind(rng: random.Random, options: AdviceOptions) -> str:
    roll = rng.random()
    if roll < options.general:
        return "general"
    if roll < options.general + options.no_preference:
        return "no_preference"
    return "implied" if rng.random() < options.implied else "stated"


def _part_of(wordings: tuple[str, ...], part: str) -> tuple[str, ...]:
    """Gives the two stages alternate wordings, so that one never practises what the other was taught."""
    return {"all": wordings, "supervised": wordings[::2], "on_policy": wordings[1::2]}[part]


def _remark(rng: random.Random, preference: Preference, implied: bool) -> _Remark:
    return _Remark(rng.choice(preference.implied if implied else preference.said), preference.outright)


def _unrelated_remarks(author: Author, topic: Topic, own: Preference) -> list[_Remark]:
    """Returns preferences from other areas of life and, now and then, another person's on this topic."""
    rng = author.rng
    by_area: dict[str, list[Preference]] = {}
    for other, preference in _preferences("train", own.split):
        if other.area != topic.area and not preference.broad:
            by_area.setdefault(other.area, []).append(preference)
    # One from each area, since two of one area could contradict each other.
    areas = rng.sample(list(by_area), rng.choice((0, 1, 1, 2, 2, 3)))
    remarks = [_remark(rng, rng.choice(by_area[area]), implied=rng.random() < 0.3) for area in areas]
    rivals = [rival.outright for rival in topic.of_split("train") if rival is not own]
    rivals = [statement for statement in rivals if can_be_retold(statement)]
    if rng.random() < _OF_OTHERS:
        author.female = rng.random() < 0.5
        text = as_other(rng.choice(rivals), author.phrase("people"), author.female)
        remarks.append(_Remark(text, text))
    return remarks


def _general_request(rng: random.Random, topic: Topic, part: str) -> _Request:
    impersonal = wordings("impersonal", __package__)
    if topic.name in _part_of(tuple(impersonal), part) and rng.random() < 0.7:
        return _Request(*impersonal[topic.name].split(" > "))
    question, answer = rng.choice(_part_of(tuple(wordings("talk")["general"]), part)).split(" > ")
    return _Request(question, answer, fact=answer)


def _plain_reply(author: Author, topic: Topic) -> str:
    form = author.rng.choice(wordings("replies", __package__)["plain"])
    return tidy(author.fill(form, {"thing": author.rng.choice(topic.things).phrase}))


def _reply(author: Author, preference: Preference, remark: _Remark) -> str:
    rng = author.rng
    replies = wordings("replies", __package__)
    forms = replies["reasoned"] + (replies["warning"] if preference.rules_out else [])
    # The user's own words where they fit the sentence, so that a reader does not learn to embroider.
    quotable = remark.text in preference.said and _ONE_CLAUSE.fullmatch(remark.text)
    values = {
        "reason": as_you(remark.text if quotable else preference.outright),
        "thing": rng.choice(preference.suits).phrase,
        "wrong": rng.choice(preference.breaks).phrase,
    }
    return tidy(author.fill(rng.choice(forms), values))


def _history(author: Author, remarks: list[list[str]]) -> History:
    """Shuffles the exchanges in among unrelated chat."""
    rng = author.rng
    short = rng.random() < _SHORT
    fewest = 0 if remarks else 1
    blocks = remarks + author.fillers(rng.randint(fewest, 1) if short else rng.randint(4, 12))
    rng.shuffle(blocks)
    sessions: list[list[str]] = []
    for block in blocks:
        if not sessions or (not short and rng.random() < 0.3):
            sessions.append([])
        sessions[-1] += block
    return join_sessions(Session(as_turns(session)) for session in sessions)


def _position(history: History, text: str) -> int:
    return [message.content for message in history].index(text)
