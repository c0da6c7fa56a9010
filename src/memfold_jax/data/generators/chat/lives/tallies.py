"""Stories of things to count and amounts to add. A gold reply shows its working, and ends with the total."""

from collections.abc import Callable
from typing import TypeVar

from memfold_jax.data.generators.chat.author import Author, Topic, tidy
from memfold_jax.data.generators.chat.lives.story import Ask, Story, fork, listed

NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

Item = TypeVar("Item")


def tally_story(author: Author) -> Story:
    topic = author.topic("lives/tallies")
    if "value" in topic:
        return _named_things(author, topic)
    return _amounts(author, topic) if "unit" in topic else _stock(author, topic)


def _named_things(author: Author, topic: Topic) -> Story:
    rng = author.rng
    names = [author.fresh(topic["value"]) for _ in range(rng.choice((1, 2, 2, 3, 3)))]
    remarks = [_worded(author, topic["say"], name) for name in names]
    if "gone" in topic and len(names) > 1 and rng.random() < 0.4:
        remarks.append(_worded(author, topic["gone"], names.pop(rng.randrange(len(names)))))
    further = None
    if rng.random() < 0.5:
        further = author.fresh(topic["value"])
        remarks.append(_worded(author, topic["maybe"], further))

    def working(names: list[str]) -> tuple[str, int]:
        return tidy(f"{listed(names)}, so {len(names)}"), len(names)

    ask = _ask("count", rng.choice(topic["ask"]), working, names, further, len(remarks))
    return _with_other(author, Story(remarks, [ask]), topic["other"], author.fresh(topic["value"]))


def _amounts(author: Author, topic: Topic) -> Story:
    rng = author.rng
    amounts = [int(author.fresh(topic["amount"])) for _ in range(2)]
    remarks = [_worded(author, topic["say"], str(amount)) for amount in amounts]
    further = None
    if rng.random() < 0.45:
        further = int(author.fresh(topic["amount"]))
        remarks.append(_worded(author, topic["maybe"], str(further)))

    def working(terms: list[int]) -> tuple[str, int]:
        return f"{_sum(terms)} {topic['unit']}.", sum(terms)

    ask = _ask("sum", rng.choice(topic["ask"]), working, amounts, further, len(remarks))
    return _with_other(author, Story(remarks, [ask]), topic["other"], author.fresh(topic["amount"]))


def _stock(author: Author, topic: Topic) -> Story:
    rng = author.rng
    plural = author.fresh(topic["plural"])
    forms = {
        name: [form.replace("{plural}", plural) for form in topic[name]]
        for name in ("say", "more", "fewer", "maybe", "other", "ask")
    }
    start = rng.randint(2, 7)
    change = rng.randint(1, 3) if rng.random() < 0.5 else -rng.randint(1, start - 1)
    remarks = [
        _worded(author, forms["say"], _number(author, start)),
        _worded(author, forms["more" if change > 0 else "fewer"], _number(author, abs(change))),
    ]
    further = None
    if rng.random() < 0.45:
        further = rng.randint(1, 3)
        remarks.append(_worded(author, forms["maybe"], _number(author, further)))

    def working(terms: list[int]) -> tuple[str, int]:
        return f"{_sum(terms)}.", sum(terms)

    ask = _ask("sum", rng.choice(forms["ask"]), working, [start, change], further, len(remarks))
    return _with_other(author, Story(remarks, [ask]), forms["other"], _number(author, rng.randint(2, 9)))


def _ask(
    kind: str,
    question: str,
    working: Callable[[list[Item]], tuple[str, int]],
    items: list[Item],
    further: Item | None,
    remarks: int,
) -> Ask:
    """Returns the question. A `further` item counts only on the first side of the story's fork."""
    evidence = tuple(range(remarks))
    answer, total = working(items)
    if further is None:
        return Ask(kind, question, answer, (str(total),), evidence)
    longer, larger = working([*items, further])
    return Ask(kind, question, fork(longer, answer), (fork(str(larger), str(total)),), evidence)


def _with_other(author: Author, story: Story, forms: list[str], value: str) -> Story:
    """Now and then adds a thing that must not be counted, such as somebody else's."""
    if author.rng.random() >= 0.35:
        return story
    remark = author.fill(author.rng.choice(forms), {"x": value, "who": author.phrase("people")})
    return story._replace(remarks=[*story.remarks, remark])


def _worded(author: Author, forms: list[str], value: str) -> str:
    return author.fill(author.rng.choice(forms), {"x": value})


def _number(author: Author, number: int) -> str:
    return NUMBER_WORDS[number] if author.rng.random() < 0.7 else str(number)


def _sum(terms: list[int]) -> str:
    later = "".join(f" {'+' if term > 0 else '-'} {abs(term)}" for term in terms[1:])
    return f"{terms[0]}{later} = {sum(terms)}"
