"""Stories of what is either so or not, for questions that take a yes or a no."""

from memfold_jax.data.generators.chat.author import Author, Topic, Values
from memfold_jax.data.generators.chat.lives.story import Ask, Story, fork, side_of, unknown
from memfold_jax.data.generators.persons import as_other, as_you

_NEWS = {"ends": 0, "begins": 1}  # The side that the statement before such news takes.


def state_story(author: Author) -> Story:
    rng = author.rng
    topic = author.topic("lives/states")
    values = _values(author, topic)
    remarks = [_statement(author, topic, values)]
    kinds_of_news = [name for name in _NEWS if name in topic]
    news = rng.choice(kinds_of_news) if kinds_of_news and rng.random() < 0.5 else None
    if news:
        remarks = [side_of(remarks[0], _NEWS[news]), author.fill(rng.choice(topic[news]), values)]
    evidence = tuple(range(len(remarks)))

    clause = as_you(author.fill(topic["is"], values))
    denies = "deny" in topic and rng.random() < 0.25
    word = fork("No", "Yes") if denies else fork("Yes", "No")
    question = author.fill(rng.choice(topic["deny" if denies else "ask"]), values)
    asks = [Ask("yes_no", question, f"{word}, {clause}.", (word,), evidence)]
    if news == "ends" and "past" in topic and rng.random() < 0.4:
        question, reply = author.fill(topic["past"], values).split(" > ")
        answer = f"Yes, {fork(side_of(clause, 0), as_you(reply))}."
        asks.append(Ask("yes_no", question, answer, ("Yes",), evidence))

    if rng.random() < 0.35:
        remarks.append(_near_miss(author, topic, values))
    return Story(remarks, asks, fact=Ask("summary", "", clause, (clause,), evidence))


def unknown_state(author: Author) -> Story:
    """Asks what the user never said, though they may have said it of another thing or person."""
    topic = author.topic("lives/states")
    values = _values(author, topic)
    remarks = [_near_miss(author, topic, values)] if author.rng.random() < 0.6 else []
    return Story(remarks, [unknown(author.fill(author.rng.choice(topic["ask"]), values))])


def _values(author: Author, topic: Topic) -> Values:
    return {"x": author.fresh(topic["value"])} if "value" in topic else {}


def _statement(author: Author, topic: Topic, values: Values) -> str:
    return author.fill(author.rng.choice([topic["is"], *topic["say"]]), values)


def _near_miss(author: Author, topic: Topic, values: Values) -> str:
    """Returns a remark in the same words on another person or thing."""
    rng = author.rng
    side = rng.randrange(2)
    if "once" not in topic and ("value" not in topic or rng.random() < 0.5):
        statement = side_of(author.fill(topic["is"], values), side)
        return as_other(statement, author.phrase("people"), author.female)
    return side_of(_statement(author, topic, _values(author, topic)), side)
