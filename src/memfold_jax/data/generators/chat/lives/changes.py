"""Stories of a value that changes, for questions on what it is now and what came before."""

from itertools import pairwise

from memfold_jax.data.generators.chat.author import Author, Topic, wordings
from memfold_jax.data.generators.chat.lives.story import Ask, Story, fork, unknown
from memfold_jax.data.generators.persons import as_other, as_you


def change_story(author: Author) -> Story:
    rng = author.rng
    topic = author.topic("lives/changes")
    values = [author.fresh(topic["value"]) for _ in range(rng.choice((1, 2, 2, 2, 3)))]
    remarks = [_worded(author, [topic["is"], *topic["say"]], values[0])]
    remarks += [_news(author, topic, new, old) for old, new in pairwise(values)]
    last = len(remarks) - 1

    if len(values) < 3 and rng.random() < 0.45:
        offered = author.fresh(topic["value"])
        remarks.append(_worded(author, topic["maybe"], offered, values[-1]))
        current = fork(offered, values[-1])
        wrong = (fork(values[-1], offered), *values[:-1])
        evidence: tuple[int, ...] = (last, last + 1)
        candidate, word = rng.choice([(offered, fork("Yes", "No")), (values[-1], fork("No", "Yes"))])
        clause = fork(*(_clause(author, topic, value) for value in (offered, values[-1])))
        earlier = []
    else:
        current = values[-1]
        wrong = tuple(values[:-1])
        evidence = (last,)
        others = values[:-1] or [author.fresh(topic["value"])]
        candidate, word = rng.choice([(current, "Yes"), (rng.choice(others), "No")])
        clause = _clause(author, topic, current)
        earlier = _earlier(author, topic, values)

    asks = [
        Ask("current", rng.choice(topic["ask"]), current, (current,), evidence, wrong),
        Ask("yes_no", _worded(author, topic["whether"], candidate), f"{word}, {clause}.", (word,), evidence),
        *earlier,
    ]
    if rng.random() < 0.25:
        remarks.append(_of_another(author, topic))
    if len(values) > 1 and rng.random() < 0.25:  # So the last value to be named is not always the current.
        was = _worded(author, [topic["was"]], values[0])
        remarks.append(author.fill(rng.choice(wordings("lives/talk")["recalled"]), {"was": was}))
    return Story(remarks, asks, fact=Ask("summary", "", clause, (current,), evidence, wrong))


def unknown_change(author: Author) -> Story:
    """Asks for a value that was given only of somebody else, or not at all, or for one before the first."""
    rng = author.rng
    topic = author.topic("lives/changes")
    roll = rng.random()
    if roll < 0.25:
        value = author.fresh(topic["value"])
        remark = _worded(author, [topic["is"]], value)
        return Story([remark], [unknown(_worded(author, topic["before"], value))])
    remarks = [_of_another(author, topic)] if roll < 0.6 else []
    return Story(remarks, [unknown(rng.choice(topic["ask"]))])


def _worded(author: Author, forms: list[str], value: str, old: str = "") -> str:
    return author.fill(author.rng.choice(forms), {"x": value, "old": old})


def _clause(author: Author, topic: Topic, value: str) -> str:
    return as_you(_worded(author, [topic["is"]], value))


def _news(author: Author, topic: Topic, new: str, old: str) -> str:
    if author.rng.random() < 0.75:
        return _worded(author, topic["change"], new, old)
    form = author.rng.choice(wordings("lives/talk")["restated"])
    return author.fill(form, {"is": _worded(author, [topic["is"]], new)})


def _of_another(author: Author, topic: Topic) -> str:
    statement = _worded(author, [topic["is"]], author.fresh(topic["value"]))
    return as_other(statement, author.phrase("people"), author.female)


def _earlier(author: Author, topic: Topic, values: list[str]) -> list[Ask]:
    """Asks what came before each change. "Previous" is plain only where there was one change."""
    asks = []
    for number, (old, new) in enumerate(pairwise(values)):
        forms = topic["before"] + (topic["earlier"] if len(values) == 2 else [])
        decoys = tuple(value for value in values if value != old)
        asks.append(Ask("before", _worded(author, forms, new), old, (old,), (number, number + 1), decoys))
    return asks
