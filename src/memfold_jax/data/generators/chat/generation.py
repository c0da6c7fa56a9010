"""Generated everyday chats with short-answer questions, too varied for a reader to memorise."""

import datetime
import random
import re
from collections.abc import Callable
from typing import Self

from pydantic import Field, model_validator

from memfold_jax.data.generators.chat.across_sessions import across_sessions, with_dates
from memfold_jax.data.generators.chat.author import Author, Thread, as_turns, tidy, wordings
from memfold_jax.data.generators.chat.scenes import staged
from memfold_jax.data.locations import ReaderOptions
from memfold_jax.data.records import Dataset, Example, Hidden, History, SplitName
from memfold_jax.data.sessions import Session, Turn, join_sessions

_KINDS = {"fact": 36, "update": 17, "other_person": 15, "assistant": 8, "reply": 4, "when": 2}


class Sizes(ReaderOptions):
    """Sets how many questions each split has. Changing one count leaves the other splits as they were.

    Attributes:
      train: The number of training questions.
      validation: The number of validation questions.
      test: The number of test questions.
      seed: The seed of the generator. Another one gives other histories.
    """

    train: int = Field(2000, ge=0)
    validation: int = Field(0, ge=0)
    test: int = Field(100, ge=0)
    seed: int = 0


class ChatOptions(Sizes):
    """Sets the shares of the kinds of history and question in the data `chat`.

    Its model-written wordings are scenes, in which people say things in passing beside other details of the
    same type, and single facts, whose values are drawn from long lists or composed. Both have changes of
    mind, other people's facts and the assistant's suggestions, and about half of the histories bury them in
    unrelated chat. Scenes are put side by side unchecked, so now and then one answers another's question.

    Attributes:
      unanswerable: The share of questions that the history leaves open, whose answer is `I don't know`.
      general: The share of questions that need no memory.
      scenes: The share of histories that come from scenes, and not from single facts.
      across_sessions: The share of histories whose question counts the things that several sessions mention,
        or asks which of two came first.
      dated: The share of histories in which every session and the question have a date.
    """

    unanswerable: float = Field(0.13, ge=0, le=1)
    general: float = Field(0.05, ge=0, le=1)
    scenes: float = Field(0.7, ge=0, le=1)
    across_sessions: float = Field(0, ge=0, le=1)
    dated: float = Field(0, ge=0, le=1)

    @model_validator(mode="after")
    def _shares_fit(self) -> Self:
        if self.unanswerable + self.general > 1:
            raise ValueError("the shares of unanswerable and general questions add up to more than 1")
        return self


def _lay_out(author: Author, threads: list[Thread]) -> History:
    """Interleaves the threads with other facts and unrelated chat, keeping each thread's own order."""
    rng, queues = author.rng, [list(thread.blocks) for thread in threads if thread.blocks]
    size = sum(len(block) for queue in queues for block in queue)
    dated = [thread.source for thread in threads if not thread.answer]
    short = size <= 8 and not dated and rng.random() < 0.59
    room = (8 - size) // 2
    facts = rng.randint(not size, max(not size, min(room, 3 - len(queues)))) if short else rng.randint(1, 4)
    queues += [author.fact().blocks for _ in range(facts)] + ([author.when().blocks] if dated else [])
    fillers = rng.randint(0, min(1, room - facts)) if short else rng.randint(4, 14)
    queues += [[block] for block in author.fillers(fillers)]
    order = [queue for queue in queues for _ in queue]
    blocks = [queue.pop(0) for queue in rng.sample(order, len(order))]
    cuts = [] if short else rng.sample(range(1, len(blocks)), rng.randint(1, 4))
    day = datetime.date(2021, 1, 1) + datetime.timedelta(rng.randrange(1600))
    style = author.phrase("headings") if dated or rng.random() < (0.08 if short else 0.4) else ""
    sessions: list[tuple[list[Turn], str]] = []
    for number, block in enumerate(blocks):
        # A dated event opens its session, so that one message holds both the event and the date.
        if number == 0 or number in cuts or block[0] in dated:
            day += datetime.timedelta(rng.randint(1, 40))
            month = wordings("values")["month"][day.month - 1]  # Not strftime, which follows the locale.
            heading = style.replace("D#", str(day.day)).replace("M#", month).replace("Y#", str(day.year))
            sessions.append(([], heading))
        sessions[-1][0].extend(as_turns(block))
    return join_sessions(Session(*session) for session in sessions)


def _assembled(author: Author, kinds: list[str]) -> tuple[History, list[tuple[str, Thread]]]:
    threads: list[Thread] = []
    pending: list[Thread] = []
    for kind in kinds:
        if kind == "fact":  # Several questions on one statement make the reader choose by question.
            pending = pending or author.facts()
        threads.append(pending.pop(0) if kind == "fact" else getattr(author, kind)())
    return _lay_out(author, threads), list(zip(kinds, threads, strict=True))


def _chat(user: str, split: SplitName, options: ChatOptions) -> list[Example]:
    author = Author(f"chat-{user}")
    rng, rest = author.rng, max(0, 1 - options.unanswerable - options.general) / sum(_KINDS.values())
    shares = {kind: weight * rest for kind, weight in _KINDS.items()}
    shares |= {"unanswerable": options.unanswerable, "general": options.general}
    kinds = rng.choices(list(shares), list(shares.values()), k=rng.choice((1, 1, 1, 2, 2, 3)))
    # A stream of its own, so that these two shares leave the other histories as they are.
    extras = random.Random(f"extras-{user}")
    if extras.random() < options.across_sessions:
        history, threads = across_sessions(author)
    elif rng.random() < options.scenes:
        history, threads = staged(author, kinds)
    else:
        history, threads = _assembled(author, kinds)
    today = ""
    if extras.random() < options.dated:
        history, today = with_dates(history, extras)
    examples = []
    for number, (kind, thread) in enumerate(threads):
        answer, evidence = thread.answer, tuple[int, ...]()
        if thread.source:
            at = next(at for at, message in enumerate(history) if message.content.endswith(thread.source))
            if answer:  # The chat may have changed the value's case, and the answer has to be verbatim.
                pattern = rf"(?i)(?<!\w){re.escape(answer)}(?!\w)"
                answer = next(iter(re.findall(pattern, history[at].full_text)), answer)
            else:
                answer = history[at].heading or ""
            evidence = (at - 1, at) if kind == "reply" else (at,)
        question = author.phrase("asking", text=thread.question) if rng.random() < 0.2 else thread.question
        question = question.lower().rstrip("?") if rng.random() < 0.08 else tidy(question)
        hidden = Hidden(evidence, decoys=thread.decoys, unanswerable=kind == "unanswerable")
        name, question = f"{user}-{number}", today + question
        examples.append(
            Example(name, user, user, history, question, answer, kind=kind, split=split, hidden=hidden)
        )
    return examples


def generate_chats(options: ChatOptions) -> Dataset:
    return generate_splits("chat", options, lambda user, split: _chat(user, split, options))


def generate_splits(
    name: str, options: Sizes, examples_of: Callable[[str, SplitName], list[Example]]
) -> Dataset:
    """Generates all splits. Each user's name is their seed, so no split's size changes another."""
    counts: dict[SplitName, int] = {
        "train": options.train,
        "validation": options.validation,
        "test": options.test,
    }
    examples: list[Example] = []
    for split, count in counts.items():
        end, number = len(examples) + count, 0
        while len(examples) < end:
            examples += examples_of(f"{split}-{options.seed}-{number}", split)[: end - len(examples)]
            number += 1
    return Dataset(name, tuple(examples), {example.context: example.history for example in examples})
