"""Dated chats whose questions need several sessions: how many there were, or which of two came first."""

import datetime
import random

from memfold_jax.data.dates import format_date
from memfold_jax.data.generators.chat.author import Author, Thread, as_turns, wordings
from memfold_jax.data.records import History, Message
from memfold_jax.data.sessions import Session, headed, join_sessions, sessions_of

Thing = dict[str, str]


def across_sessions(author: Author) -> tuple[History, list[tuple[str, Thread]]]:
    """Returns a history that mentions one thing in each session, and one question on them."""
    rng, words = author.rng, wordings("across_sessions")
    topic, counts = rng.choice(words["topics"]), rng.random() < 0.45
    topics = [topic] * rng.randint(2, 5) if counts else [topic, rng.choice([topic, *words["topics"]])]
    things = [
        entry | {name: author.write(entry[name], {}) for name in ("thing", "plural")} for entry in topics
    ]
    sessions = []
    for thing in things:
        remark = author.exchange(author.fill(rng.choice(words["say"]), dict(thing)), {"area": ""})
        blocks = [remark, *author.fact().blocks, *author.fillers(1)]
        rng.shuffle(blocks)
        sessions.append(Session([turn for block in blocks for turn in as_turns(block)]))
    history = with_dates(join_sessions(sessions), rng)[0]
    if counts:
        question = author.fill(rng.choice(words["count"]), dict(things[0]))
        return history, [("count", Thread([], question, str(len(things))))]
    return history, [("order", _order(author, *things))]


def with_dates(history: History, rng: random.Random) -> tuple[History, str]:
    """Gives every session a date, unless they have one. Also returns the heading of a later day."""
    day = datetime.date(2021, 1, 1) + datetime.timedelta(rng.randrange(1600))
    messages: list[Message] = []
    for session in sessions_of(history):
        if session[0].time:
            day = session[0].time.date()
            messages += session
        else:
            day += datetime.timedelta(rng.randint(1, 20))
            messages += headed(session, format_date(day))
    return tuple(messages), f"[{format_date(day + datetime.timedelta(rng.randint(0, 20)))}]\n"


def _order(author: Author, earlier: Thing, later: Thing) -> Thread:
    rng, words = author.rng, wordings("across_sessions")
    side = rng.choice(("first", "first", "last"))
    right, wrong = (earlier, later) if side == "first" else (later, earlier)
    one, other = rng.sample((earlier["thing"], later["thing"]), 2)
    forms = [form for form in words[side] if earlier["past"] == later["past"] or "{plain}" not in form]
    question = author.fill(rng.choice(forms), {"one": one, "other": other, "plain": right["plain"]})
    return Thread([], question, right["thing"], decoys=(wrong["thing"],))
