"""Makes pairs to rate: each query is answered with and without memories, and a judge screens the result."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from memfold_jax.data import load_dataset
from memfold_jax.data.files import fields_of, read_json_lines
from memfold_jax.data.histories.reading import parse_history, warn_of_skips
from memfold_jax.data.records import History
from memfold_jax.errors import InputError
from memfold_jax.reward.features import Comparison
from memfold_jax.reward.judge import JudgeScorer, chat
from memfold_jax.reward.pairs import Pair, memories_field, name_field, rater_name, text_field
from memfold_jax.runtime.cache import digest
from memfold_jax.text.endpoint import Chat, Endpoint, EndpointSettings
from memfold_jax.text.replies import without_thinking
from memfold_jax.text.sentences import split_sentences

VARIANTS = {
    "conservative": "Use a memory only where the answer would be wrong or unhelpful without it.",
    "ordinary": "Use the memories where they help.",
    "aggressive": "Tailor the answer to this person throughout, drawing on as many memories as you can.",
}
_ASSISTANT = "You are a helpful assistant."
_SCREEN = (
    "One answer was written with the memories, and one without. Reply with only a JSON object with two "
    'numbers from 0 to 10. "difference": how far the answers differ in substance, not in wording. '
    '"grounding": how far that difference stems from the memories.'
)
_SCREENED = ("difference", "grounding")
_LEAST_SCORE = 6  # Of 10, in both.
_FORM = 'a query as {"participant": "...", "query": "...", "memories": ["..."]}, or with a "history"'


class Asked(NamedTuple):
    participant: str
    query: str
    memories: tuple[str, ...]  # All of the person's, before retrieval.


def load_queries(source: str) -> list[Asked]:
    """Reads JSON Lines, or a data set as FORMAT:PATH. A history's memories are its user's sentences."""
    if Path(source).expanduser().exists() or (":" not in source and source != "synthetic"):
        asked = list(_read_queries(Path(source).expanduser()))
    else:
        asked = [Asked(e.user, e.question, _said(e.history)) for e in load_dataset(source).examples]
    if not asked:
        raise InputError(f"{source}: no queries. On each line, write {_FORM}.")
    return [query._replace(participant=rater_name(query.participant)) for query in asked]


def collect_pairs(
    queries: Sequence[Asked], generator: EndpointSettings, judge: JudgeScorer
) -> tuple[list[Pair], dict[str, int]]:
    """Returns the pairs whose difference and grounding are high enough, and why others were dropped."""
    judge.check()
    client = Endpoint(generator, judge.replies)
    retrieved = [asked._replace(memories=judge.nearest(asked.query, asked.memories)) for asked in queries]
    jobs = [(asked, variant) for asked in retrieved for variant in VARIANTS]
    plain = client.complete([_request(asked, None) for asked, _ in jobs], _answer, label="Answering")
    personal = client.complete([_request(*job) for job in jobs], _answer, label="Answering with memory")
    candidates: dict[str, Pair] = {}
    dropped: Counter[str] = Counter()
    for (asked, variant), answer, other in zip(jobs, personal, plain, strict=True):
        name = digest(asked.participant, asked.query, answer, other)[:12]
        if answer == other or name in candidates:
            dropped["the same answer twice" if answer == other else "the same as another pair"] += 1
        else:
            comparison = Comparison(asked.query, asked.memories, answer, other, name)
            candidates[name] = Pair(asked.participant, comparison, None, generator.model, variant)
    chats = [chat(_SCREEN, _without_id(pair.comparison)) for pair in candidates.values()]
    kept = []
    for pair, scores in zip(
        candidates.values(), judge.numbers(chats, _SCREENED, (0, 10), "Screening"), strict=True
    ):
        if low := [name for name, score in zip(_SCREENED, scores, strict=True) if not score >= _LEAST_SCORE]:
            dropped[f"too little {low[0]}"] += 1
        else:
            kept.append(pair)
    return kept, dict(dropped)


def _read_queries(path: Path) -> Iterator[Asked]:
    skipped: Counter[str] = Counter()
    for location, record in read_json_lines(path):
        fields = fields_of(record, location, _FORM)
        if ("history" in fields) == ("memories" in fields):
            raise InputError(f"{location}: give either 'memories' or 'history'. Write {_FORM}.")
        if "history" in fields:
            memories = _said(parse_history(fields["history"], f"{location}, history", skipped))
        else:
            memories = tuple(dict.fromkeys(memories_field(fields, location)))
        if not memories:
            raise InputError(f"{location}: there is nothing to remember. Add memories, or remove the query.")
        yield Asked(
            name_field(fields, "participant", location), text_field(fields, "query", location), memories
        )
    warn_of_skips(str(path), skipped)


def _said(history: History) -> tuple[str, ...]:
    contents = (message.named_text for message in history if message.role == "user")
    return tuple(dict.fromkeys(sentence for content in contents for sentence in split_sentences(content)))


def _request(asked: Asked, variant: str | None) -> Chat:
    system = _ASSISTANT
    if variant is not None:
        listed = json.dumps(asked.memories, ensure_ascii=False)
        system += f" {VARIANTS[variant]}\nYour memories of this user, as a JSON list: {listed}"
    return [{"role": "system", "content": system}, {"role": "user", "content": asked.query}]


def _answer(reply: str) -> str:
    if not (text := without_thinking(reply).strip()):
        raise ValueError("the answer is empty")
    return text


def _without_id(comparison: Comparison) -> dict[str, Any]:
    return {name: value for name, value in comparison._asdict().items() if name != "id"}
