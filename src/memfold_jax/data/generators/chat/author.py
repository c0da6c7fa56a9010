"""Short exchanges made from wordings with open values, each with a question.

The wordings are in the YAML files beside this one, and `facts.yaml` explains their notation.
"""

import functools
import random
import re
from collections.abc import Callable
from importlib import resources
from typing import Any, NamedTuple

import yaml

from memfold_jax.data.records import UNKNOWN
from memfold_jax.data.sessions import Turn

# A statement can imply these without their slot, as a date gives the month, so they make no near miss.
_IMPLIED = ("year", "month", "park", "venue", "school")
_SLOT = re.compile(r"\{(a )?([a-z]+\d?|\d+-\d+)\}")
_SELF = re.compile(r"\b(?:(do|am|have|did|was|can|should|will|must) )?(I'm|I've|I'd|I'll|I|my|me)(?![\w'])")

Topic = dict[str, Any]
Values = dict[str, str]


class Thread(NamedTuple):
    """Holds the exchanges on one topic, in order, and a question on them."""

    blocks: list[list[str]]  # Each alternates user and assistant, and is never split.
    question: str
    answer: str
    source: str = ""  # The message that holds the answer.
    decoys: tuple[str, ...] = ()


@functools.cache
def wordings(name: str, package: str = __package__) -> Any:
    text = (resources.files(package) / f"{name}.yaml").read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def _slots(template: str) -> set[str]:
    return {name for _, name in _SLOT.findall(template)}


def filled(template: str, value_of: Callable[[str], str]) -> str:
    """Replaces each `{slot}` by its value, and each `{a slot}` by the value after its article."""

    def swap(match: re.Match[str]) -> str:
        value = value_of(match[2])
        vowel = re.match(r"(?i)(?!uk|uni|eu|one)[aeiou]|8|11$", value)
        return f"{'an' if vowel else 'a'} {value}" if match[1] else value

    return _SLOT.sub(swap, template)


def as_turns(block: list[str]) -> list[Turn]:
    """Gives the texts to the user and the assistant in turn."""
    return [("assistant" if number % 2 else "user", text) for number, text in enumerate(block)]


def tidy(text: str) -> str:
    text = re.sub(r"(^|[.?!] )([a-z])", lambda match: match[1] + match[2].upper(), text)
    return text.replace("?.", "?") if text[-1] in ".?!" else f"{text}."


def _listed_form(verb: str) -> str:
    return str(wordings("talk")["third_person"].get(verb, verb))


def about(
    template: str,
    who: str,
    female: bool,
    question: bool = False,
    agreeing: Callable[[str], str] = _listed_form,
) -> str:
    """Turns a first-person wording into one about `who`, named once and a pronoun after that."""
    he, his, him = ("she", "her", "her") if female else ("he", "his", "him")
    first = _SELF.search(template)

    def swap(match: re.Match[str]) -> str:
        named = first is not None and match.start() == first.start()
        subject, lead = who if named else he, f"{match[1]} " if match[1] else ""
        forms = {"I'm": f"{subject} is", "I've": f"{subject} has", "I'd": f"{subject} would"}
        forms |= {"I'll": f"{subject} will", "my": f"{who}'s" if named else his, "me": who if named else him}
        if match[2] != "I":
            return lead + forms[match[2]]
        return f"{agreeing(match[1])} {subject}" if lead and question else f"{lead}{subject}^"

    marked = _SELF.sub(swap, template)  # The caret marks a subject whose verb has to agree.
    pattern = r"\^ ((?:always |never |still |mostly |now |only )?)(\w+)"
    return re.sub(pattern, lambda match: f" {match[1]}{agreeing(match[2])}", marked)


class Author:
    """Writes the threads of one history, and never reuses a value or a topic's tag within it."""

    def __init__(self, name: str) -> None:
        self.rng, self.talk = random.Random(name), wordings("talk")
        self.tags: set[str] = set()
        self.used: set[str] = set()
        self.female = False

    def draw(self, slot: str) -> str:
        if slot[0].isdigit():
            return str(self.rng.randint(*map(int, slot.split("-"))))
        lists, name = wordings("values"), slot.rstrip("2")
        value = self.rng.choice(lists.get(name) or lists[f"{name}_{'f' if self.female else 'm'}"])
        return self.fill(value, {})

    def fill(self, template: str, values: Values) -> str:
        """Fills a template. Slots that `values` lacks are drawn, and added to it."""

        def value_of(slot: str) -> str:
            if slot not in values:
                draws = (self.draw(slot) for _ in range(20))
                fresh = next((value for value in draws if value not in self.used), None)
                values[slot] = fresh or self.draw(slot)
            return values[slot]

        return filled(
            re.sub(r"\[(.*?)\]", lambda match: self.rng.choice(match[1].split("/")), template), value_of
        )

    def write(self, template: str, values: Values) -> str:
        text = self.fill(template, values)
        self.used.update(values.values())
        return text

    def phrase(self, key: str, **values: str) -> str:
        return self.fill(self.rng.choice(self.talk[key]), values)

    def fillers(self, count: int) -> list[list[str]]:
        """Returns that many different exchanges of unrelated chat."""
        return [self.fill(text, {}).split(" > ") for text in self.rng.sample(self.talk["fillers"], count)]

    def topic(self, file: str = "facts", needs: str = "say") -> Topic:
        free = [
            topic
            for topic in wordings(file).values()
            if needs in topic and self.tags.isdisjoint(topic["tags"])
        ]
        topic: Topic = self.rng.choice(free)
        self.tags.update(topic["tags"])
        self.female = self.rng.random() < 0.5
        return topic

    def state(self, topic: Topic, values: Values, slot: str = "") -> tuple[str, str]:
        """Returns a statement's wording, and a slot of it that can be asked about."""
        template = self.rng.choice([say for say in topic["say"] if not slot or slot in _slots(say)])
        self.write(template, values)
        return template, slot or self.rng.choice(
            [name for name in topic["ask"] if _askable(topic, name, values)]
        )

    def ask(self, questions: list[str], values: Values) -> str:
        """Picks a wording of the question that mentions only what was said."""
        return self.rng.choice([text for text in questions if _slots(text) <= values.keys()] or questions)

    def exchange(self, text: str, topic: Topic, slot: str = "", value: str = "") -> list[str]:
        """Returns a remark inside some chatter or a request, and the assistant's reply."""
        rng, slot = self.rng, slot.rstrip("2")
        text = self.phrase("before", text=text) if rng.random() < 0.35 else text
        reply, roll = self.phrase("replies"), rng.random()
        if roll < 0.3 and topic["area"] in self.talk["requests"]:
            request, reply = rng.choice(self.talk["requests"][topic["area"]]).split(" > ")
            text = self.phrase("joins", text=text, request=request)
        elif roll < 0.5:
            text = self.phrase("after", text=text)
        if value and rng.random() < 0.2:
            reply = f"{self.phrase('echoes', value=value)} {reply}"
        elif value and slot in self.talk["suggestions"] and rng.random() < 0.35:
            reply = self.write(rng.choice(self.talk["suggestions"][slot]), {})
        return [text.lower() if rng.random() < 0.1 else tidy(text), tidy(reply)]

    def fact(self) -> Thread:
        return self.facts()[0]

    def facts(self) -> list[Thread]:
        """Writes one statement, and a question on each value in it."""
        topic, values = self.topic(), Values()
        template, slot = self.state(topic, values)
        block = self.exchange(self.fill(template, values), topic, slot, values[slot])
        names = [slot] + [name for name in topic["ask"] if name != slot and _askable(topic, name, values)]
        questions = [self.fill(self.ask(topic["ask"][name], values), values) for name in names]
        return [
            Thread([block] if name == slot else [], question, values[name], block[0])
            for name, question in zip(names, questions, strict=True)
        ]

    def update(self) -> Thread:
        rng, values, roll = self.rng, Values(), self.rng.random()
        topic = self.topic(needs="change" if roll < 0.85 else "say")
        template, slot = self.state(topic, values, next(iter(topic["ask"])))
        blocks = [self.exchange(self.fill(template, values), topic, slot, values[slot])]
        old = values["old"] = values.pop(slot)
        new = self.write(f"{{{slot}}}", values)
        if roll < 0.55:
            change = rng.choice(topic["change"])
            text = self.write(change, values)
            text = self.phrase("news", text=text) if rng.random() < 0.5 else text
        elif roll < 0.7:  # Said again, and now and then only its place marks it as the newer.
            text = self.write(self.state(topic, values, slot)[0], values)
            text = self.phrase("restated", text=text) if roll < 0.65 else text
        else:
            # Where the statement has two values of one type, only the old value tells which is meant.
            forms = [form for form in self.talk["corrections"] if f"{slot}2" not in values or "{old}" in form]
            text = self.fill(rng.choice(forms), {"old": old, "new": new})
        later = self.exchange(text, {"area": ""}, "", new)
        earlier = roll < 0.55 and "was" in topic and rng.random() < 0.2
        question = self.fill(self.ask(topic["was"] if earlier else topic["ask"][slot], values), values)
        if earlier:
            return Thread([*blocks, later], question, old, blocks[0][0], (new,))
        # A correction that names no topic makes sense only straight after the statement.
        adjacent = roll >= 0.7 or rng.random() < 0.3
        return Thread([blocks[0] + later] if adjacent else [*blocks, later], question, new, later[0], (old,))

    def other_person(self, absent: bool = False) -> Thread:
        """Writes several people's values, and asks for one. With `absent`, that one is never given."""
        rng, topic = self.rng, self.topic(needs="shared")
        slot, people = next(iter(topic["ask"])), []
        for number in range(rng.choice((2, 2, 2, 3))):
            self.female, values = rng.random() < 0.5, Values()
            template = self.state(topic, values, slot)[0]
            question = self.ask(topic["ask"][slot], values)
            if number:
                who = self.write(rng.choice(self.talk["people"]), {})
                template = about(template, who, self.female)
                question = about(question, who, self.female, question=True)
            people.append((self.fill(template, values), self.fill(question, values), values[slot]))
        (text, question, answer), *rest = rng.sample(people, len(people))
        texts = rng.sample([person[0] for person in people], len(people))
        texts = [said for said in texts if not absent or said != text]
        if len(texts) > 1 and rng.random() < 0.5:
            texts[:2] = [self.phrase("pairs", first=texts[0], second=texts[1])]
        blocks = [self.exchange(said, {"area": ""}) for said in texts]
        source = next((block[0] for said, block in zip(texts, blocks, strict=True) if text in said), "")
        decoys = tuple(person[2] for person in rest)
        return Thread(blocks, question, UNKNOWN if absent else answer, "" if absent else source, decoys)

    def assistant(self) -> Thread:
        topic, values = self.topic("advice"), Values()
        template, slot = self.state(topic, values)
        block = [tidy(self.rng.choice(topic["request"])), tidy(self.fill(template, values))]
        block += [self.phrase("thanks"), self.phrase("welcomes")] if self.rng.random() < 0.3 else []
        return Thread([block], self.ask(topic["ask"][slot], values), values[slot], block[1])

    def reply(self) -> Thread:
        topic, values = self.topic(needs="lead"), Values()
        opener, prompt = self.write(self.rng.choice(topic["lead"]), values).split(" > ")
        slot = next(iter(topic["ask"]))
        answer = self.write(f"{{{slot}}}", values)
        block = [opener, prompt, self.phrase("short", value=answer), self.phrase("replies")]
        question = self.fill(self.ask(topic["ask"][slot], values), values)
        return Thread([[tidy(text) for text in block]], question, answer, tidy(block[2]))

    def when(self) -> Thread:
        """Asks when an event was. The answer is its session's heading, known only after the layout."""
        event = self.rng.choice([event for event in self.talk["events"] if event not in self.used])
        self.used.add(event)
        past, plain = event.split(" > ")
        block = self.exchange(self.phrase("today", event=past), {"area": ""})
        return Thread([block], self.phrase("when", event=plain), "", block[0])

    def unanswerable(self) -> Thread:
        roll, values = self.rng.random(), Values()
        if roll < 0.12:
            return self.other_person(absent=True)
        topic = self.topic("advice") if roll > 0.94 else self.topic(needs="near" if roll < 0.5 else "say")
        template, slot = self.state(topic, values)
        if roll >= 0.5:  # The topic's tags stay taken, so nothing else in the history can answer.
            return Thread([], self.fill(self.ask(topic["ask"][slot], values), values), UNKNOWN)
        block = self.exchange(self.fill(template, values), topic, slot, values[slot])
        unsaid = [name for name in topic["ask"] if name not in values and name not in _IMPLIED]
        gaps = [text for name in unsaid for text in topic["ask"][name] if _slots(text) <= values.keys()]
        return Thread([block], self.fill(self.ask(topic["near"] + gaps, values), values), UNKNOWN)

    def general(self) -> Thread:
        question, answer = self.rng.choice(self.talk["general"]).split(" > ")
        return Thread([], question, answer)


def _askable(topic: Topic, slot: str, values: Values) -> bool:
    return slot in values and any(_slots(text) <= values.keys() for text in topic["ask"][slot])
