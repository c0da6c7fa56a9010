"""The model-written table of preferences. Each file in `topics/` holds the topics of one area of life.

A topic has:
  ask:     Requests, set apart by bars.
  things:  What can be suggested. A key lists the words that name a thing, and its value is a phrase for it.
  kinds:   Preferences that lead to different suggestions.

A kind has:
  said:    Statements. The first is the outright one, which a teacher reads.
  implied: Remarks from which the preference follows.
  only:    The things that suit it, by their first words. All others break it.
  never:   In place of `only`, the things that break it. All others suit it.
  words:   Further words that break it, such as an ingredient.
  unless:  Words that make a thing suit it after all, as "veggie" does a burger.
  broad:   It could bear on other topics too, so it never serves as an unrelated remark.
  split:   `validation` or `test`. By default it is for training.
"""

import functools
from dataclasses import dataclass
from typing import Any

from memfold_jax.data.generators.chat.author import wordings
from memfold_jax.data.records import SplitName

AREAS = ("food", "health", "home", "learning", "leisure", "money", "style", "technology", "travel", "work")


@dataclass(frozen=True)
class Thing:
    words: tuple[str, ...]
    phrase: str


@dataclass(frozen=True)
class Preference:
    name: str
    said: tuple[str, ...]
    implied: tuple[str, ...]
    suits: tuple[Thing, ...]
    breaks: tuple[Thing, ...]
    rules_out: bool  # Whether it is against what breaks it, and not merely for something else.
    breaking_words: tuple[str, ...]
    mending_words: tuple[str, ...]
    broad: bool
    split: SplitName

    @property
    def outright(self) -> str:
        return self.said[0]


@dataclass(frozen=True, eq=False)  # Hashed by identity, for the caches that take a topic.
class Topic:
    name: str
    area: str
    requests: tuple[str, ...]
    things: tuple[Thing, ...]
    preferences: dict[str, Preference]

    def of_split(self, split: SplitName) -> list[Preference]:
        return [preference for preference in self.preferences.values() if preference.split == split]


@functools.cache
def topics() -> dict[str, Topic]:
    return {
        name: _topic(name, area, entry)
        for area in AREAS
        for name, entry in wordings(f"topics/{area}", __package__).items()
    }


def _topic(name: str, area: str, entry: dict[str, Any]) -> Topic:
    things = tuple(Thing(_listed(words, "/"), phrase) for words, phrase in entry["things"].items())
    preferences = {kind: _preference(kind, fields, things) for kind, fields in entry["kinds"].items()}
    return Topic(name, area, _listed(entry["ask"], "|"), things, preferences)


def _preference(name: str, fields: dict[str, Any], things: tuple[Thing, ...]) -> Preference:
    by_name = {thing.words[0]: thing for thing in things}
    named = tuple(by_name[word] for word in _listed(fields.get("only") or fields["never"], ","))
    others = tuple(thing for thing in things if thing not in named)
    return Preference(
        name=name,
        said=_listed(fields["said"], "|"),
        implied=_listed(fields["implied"], "|"),
        suits=named if "only" in fields else others,
        breaks=others if "only" in fields else named,
        rules_out="never" in fields,
        breaking_words=_listed(fields.get("words", ""), ","),
        mending_words=_listed(fields.get("unless", ""), ","),
        broad="broad" in fields,
        split=fields.get("split", "train"),
    )


def _listed(text: str, separator: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in text.split(separator) if item)
