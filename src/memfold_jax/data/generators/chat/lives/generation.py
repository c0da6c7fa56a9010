"""Generated lives: a few stories, told over dated sessions, and questions that need them read in order."""

import dataclasses
import random
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import Field

from memfold_jax.data.generators.chat.across_sessions import with_dates
from memfold_jax.data.generators.chat.author import Author, as_turns, tidy, wordings
from memfold_jax.data.generators.chat.generation import Sizes, generate_splits
from memfold_jax.data.generators.chat.lives.changes import change_story, unknown_change
from memfold_jax.data.generators.chat.lives.states import state_story, unknown_state
from memfold_jax.data.generators.chat.lives.story import (
    Ask,
    Story,
    has_fork,
    listed,
    settled,
    settled_ask,
    side_of,
)
from memfold_jax.data.generators.chat.lives.tallies import tally_story
from memfold_jax.data.records import Dataset, Example, Hidden, History, SplitName
from memfold_jax.data.sessions import Session, join_sessions

_STORIES = (state_story, state_story, change_story, change_story, tally_story)
_MOST_QUESTIONS = 3
_MOST_FACTS = 4  # A longer life has no one right summary.


class LifeOptions(Sizes):
    """Sets the shares of the kinds of life in the data `lives`.

    A life tells several stories over several sessions, among them plans that came to nothing, other people's
    facts and memories of old values. A question's `kind` is `yes_no`, `current`, `before`, `count`, `sum`,
    `summary` or `unanswerable`, and `hidden.evidence` marks the remarks that decide it.

    The measure `conclusion` reads a reply's first word for yes or no, and its last number for a total. A
    value must be named without a superseded one, and a summary earns the share of its facts that it has in
    the gold reply's words.

    Attributes:
      pairs: The share of lives that are told twice, with a few words changed so that the answer changes. The
        two share a `user`, and their ids end in `-a` and `-b`. A split's size can cut off its last `-b`.
      unanswerable: Of the lives that are neither paired nor summed up, the share with a question that they
        leave open.
      summaries: Of the unpaired lives with up to four facts and no count, the share with a question that asks
        for a summary.
      dated: The share of lives whose sessions have dates, up to four months apart.
    """

    pairs: float = Field(0.35, ge=0, le=1)
    unanswerable: float = Field(0.3, ge=0, le=1)
    summaries: float = Field(0.3, ge=0, le=1)
    dated: float = Field(0.7, ge=0, le=1)


@dataclass(frozen=True, slots=True)
class LifeKey(Hidden):
    """Holds what a right reply must have, since a gold reply also has its reason or working."""

    needed: tuple[str, ...] = ()


class _Life(NamedTuple):
    history: History
    today: str  # The heading of a question, if it has one.
    positions: list[list[int]]  # For each story, the messages that hold its remarks.


def generate_lives(options: LifeOptions) -> Dataset:
    return generate_splits("lives", options, lambda user, split: _examples(f"life-{user}", split, options))


def _examples(user: str, split: SplitName, options: LifeOptions) -> list[Example]:
    author = Author(user)
    if author.rng.random() < options.pairs:
        return _pair(author, user, split, options)
    rng = author.rng
    stories = _stories(author, rng.choice((1, 2, 3, 3, 4, 5, 6)))
    facts = [story.fact for story in stories if story.fact]
    sums_up = 0 < len(facts) == len(stories) <= _MOST_FACTS and rng.random() < options.summaries
    asked = [(number, ask) for number, story in enumerate(stories) for ask in story.asks]
    asked = rng.sample(asked, min(len(asked), _MOST_QUESTIONS))
    if not sums_up and rng.random() < options.unanswerable:
        stories.append(rng.choice((unknown_state, unknown_change))(author))
        asked.append((len(stories) - 1, stories[-1].asks[0]))

    life = _lay_out(author, stories, options)
    asks = [_placed(ask, life.positions[number]) for number, ask in asked]
    if sums_up:
        asks.append(_summary(rng, list(map(_placed, facts, life.positions))))
    return [
        _example(f"{user}-{number}", user, user, split, life.history, _worded(author, ask, life.today))
        for number, ask in enumerate(asks)
    ]


def _pair(author: Author, user: str, split: SplitName, options: LifeOptions) -> list[Example]:
    """Returns one question on two histories, which differ only in the fork of the first story."""
    rng = author.rng
    forked: list[Ask] = []
    while not forked:
        author.tags.clear()
        author.used.clear()
        story = rng.choice(_STORIES)(author)
        forked = [ask for ask in story.asks if any(map(has_fork, ask.needed))]
    life = _lay_out(author, [story, *_stories(author, rng.choice((0, 0, 1, 2, 3)))], options)
    ask = _worded(author, _placed(rng.choice(forked), life.positions[0]), life.today)
    examples = []
    for side, letter in enumerate("ab"):
        name = f"{user}-{letter}"
        history = tuple(
            dataclasses.replace(message, content=side_of(message.content, side)) for message in life.history
        )
        examples.append(_example(name, user, name, split, history, settled_ask(ask, side)))
    return examples


def _stories(author: Author, count: int) -> list[Story]:
    rng = author.rng
    return [settled(rng.choice(_STORIES)(author), rng.randrange(2)) for _ in range(count)]


def _lay_out(author: Author, stories: list[Story], options: LifeOptions) -> _Life:
    """Interleaves the stories with unrelated chat, keeping each story's own order."""
    rng = author.rng
    tellers: list[int | None] = [number for number, story in enumerate(stories) for _ in story.remarks]
    fillers = author.fillers(rng.choice((0, 0, 1, 3, 6, 10)))
    tellers += [None] * len(fillers)
    rng.shuffle(tellers)
    dated = rng.random() < options.dated

    positions: list[list[int]] = [[] for _ in stories]
    sessions: list[list[str]] = []
    told: set[int] = set()  # The stories of this session. News of one belongs to a later day.
    for teller in tellers:
        if not sessions or (dated and teller in told) or rng.random() < 0.25:
            sessions.append([])
            told.clear()
        if teller is None:
            sessions[-1] += fillers.pop()
            continue
        remark = stories[teller].remarks[len(positions[teller])]
        positions[teller].append(sum(map(len, sessions)))
        sessions[-1] += author.exchange(remark, {"area": ""})
        told.add(teller)

    history = join_sessions(Session(as_turns(session)) for session in sessions)
    if not dated:
        return _Life(history, "", positions)
    history, today = with_dates(history, rng, longest_gap=120)
    return _Life(history, today if rng.random() < 0.3 else "", positions)


def _placed(ask: Ask, positions: list[int]) -> Ask:
    """Turns the evidence from numbers of remarks into positions in the history."""
    return ask._replace(evidence=tuple(positions[number] for number in ask.evidence))


def _summary(rng: random.Random, facts: list[Ask]) -> Ask:
    facts = sorted(facts, key=lambda fact: fact.evidence[-1])
    return Ask(
        kind="summary",
        question=rng.choice(wordings("lives/talk")["about_me"]),
        answer=tidy(listed([fact.answer for fact in facts])),
        needed=tuple(text for fact in facts for text in fact.needed),
        evidence=tuple(sorted(position for fact in facts for position in fact.evidence)),
        decoys=tuple(text for fact in facts for text in fact.decoys),
    )


def _worded(author: Author, ask: Ask, today: str) -> Ask:
    rng = author.rng
    question = author.phrase("asking", text=ask.question) if rng.random() < 0.15 else ask.question
    question = question.lower().rstrip("?") if rng.random() < 0.08 else tidy(question)
    return ask._replace(question=today + question)


def _example(name: str, user: str, context: str, split: SplitName, history: History, ask: Ask) -> Example:
    key = LifeKey(ask.evidence, decoys=ask.decoys, unanswerable=ask.kind == "unanswerable", needed=ask.needed)
    return Example(
        name, user, context, history, ask.question, ask.answer, kind=ask.kind, split=split, hidden=key
    )
