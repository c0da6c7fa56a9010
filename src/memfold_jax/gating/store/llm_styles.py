"""Defines the stores' LLM forms. What the endpoint fails to handle is added as it was said."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import Any, ClassVar, Literal

from pydantic import BaseModel, field_validator

from memfold_jax.data.records import History, Message
from memfold_jax.gating.asking import Asker, Words, some_of
from memfold_jax.gating.sessions import count_tokens, token_pieces
from memfold_jax.gating.settings import GatingSettings
from memfold_jax.gating.store.entries import Candidate, Entry, Position, Quote
from memfold_jax.gating.store.shelf import Shelf
from memfold_jax.gating.store.statements import Earlier, statements
from memfold_jax.gating.store.styles import NEIGHBOURS, POOLED_NEIGHBOURS, Operation, Style
from memfold_jax.gating.store.supersession import wordings
from memfold_jax.gating.vectors import Vectors
from memfold_jax.memory.keywords import keyword_stems
from memfold_jax.text.sentences import prompt_for

_PIECE_TOKENS = 6000
_EARLIER_TURN = -1
_TOKENS_FOR_A_FACT, _FEW_FACTS = 8, 4  # A model that lists more is repeating itself.


# Without an example, a small model answers the user's question and stores its answer as facts.
_EXAMPLE = (
    {
        "turns": [
            {"id": 0, "role": "user", "content": "Any tips on knots? I got a kayak in May, for Lake Ure."}
        ]
    },
    {"items": [{"text": "The user got a kayak in May, for Lake Ure.", "reference": [0]}]},
)


class Item(BaseModel):
    text: Words
    reference: list[int] = []  # Turn ids.


class Facts(BaseModel):
    """List the facts that this conversation tells about the user: who they are, what they prefer, and what
    they have planned or decided. Each is one sentence of under 30 words that can be understood alone.
    In reference, give the ids of the turns that it comes from."""

    example: ClassVar = _EXAMPLE
    items: list[Item]


class TopicSummaries(BaseModel):
    """For each topic of this conversation, summarise what it tells about the user in under 40 words. In
    reference, give the ids of the turns that the summary comes from."""

    example: ClassVar = _EXAMPLE
    items: list[Item]


class Change(BaseModel):
    fact: int
    event: Literal["ADD", "UPDATE", "MERGE", "DELETE", "NONE"]
    id: int | None = None
    text: Words | None = None

    @field_validator("event", "text", mode="before")
    @classmethod
    def _as_meant(cls, value: Any, field: Any) -> Any:
        return value.upper() if field.field_name == "event" and isinstance(value, str) else value or None


class Changes(BaseModel):
    """You manage a user's memory. Give a change for each new fact, naming the fact by its number. ADD if it
    is new. UPDATE, with an entry's id and its whole new text, if the fact adds detail to that entry.
    DELETE, with an entry's id, only if the fact and that entry cannot both be true. NONE, with an entry's
    id, if that entry says it already. A like fact about another person, thing or occasion is new. When in
    doubt, ADD."""

    changes: list[Change]


class Merges(BaseModel):
    """You manage a user's memory. Give a change for each new summary, naming it by its number in fact. MERGE,
    with an entry's id and a text of under 50 words that says what both say, if that entry is on the very
    same topic. Otherwise ADD. Use no other event."""

    changes: list[Change]


class LLMStyle(Style):
    """Acts as Mem0, Memory-R1 or RMM, which differ in what is extracted and which entries are shown."""

    compares = True

    def __init__(self, vectors: Vectors, settings: GatingSettings, asker: Asker) -> None:
        super().__init__(vectors, settings)
        self._asker = asker
        self._by_topic = settings.style == "rmm"

    def extract(self, session: History, earlier: Earlier | None = None) -> Sequence[Candidate]:
        kind: Any = TopicSummaries if self._by_topic else Facts
        found: list[Candidate] = []
        for piece in _pieces(session, earlier):
            ids = {turn["id"] for turn in piece} - {_EARLIER_TURN}
            most = max(sum(count_tokens(turn["content"]) for turn in piece) // _TOKENS_FOR_A_FACT, _FEW_FACTS)
            reply = self._asker.attempt(
                kind, {"turns": piece}, items={"maxItems": most}, reference=some_of(sorted(ids))
            )
            if reply is None:
                return statements(session, earlier, everything=True)
            for item in reply.items:
                turns = tuple(sorted(ids.intersection(item.reference)))
                turn = _telling_turn(session, turns or sorted(ids))
                quote = Quote(_worded(session[turn], item.text), Position(turn=turn, sentence=len(found)))
                found.append(Candidate((quote,), turns))
        return found

    def plan(self, candidates: Sequence[Candidate], shelf: Shelf) -> list[Operation]:
        texts = [candidate.text for candidate in candidates]
        if self.settings.style == "memory-r1":
            near = shelf.nearest(self.vectors([" ".join(texts)]), POOLED_NEIGHBOURS)
        else:
            near = shelf.nearest(self.vectors.by_sentence(texts), NEIGHBOURS)
        shown = {entry.id: entry for pairs in near for entry, _ in pairs if not entry.outdated}
        data = {
            "entries": [{"id": entry_id, "text": shown[entry_id].text} for entry_id in sorted(shown)],
            "new": [{"fact": number, "text": text} for number, text in enumerate(texts)],
        }
        kind: Any = Merges if self._by_topic else Changes
        bounds: dict[str, Any] = {"changes": {"maxItems": len(texts)}, "fact": {"enum": [*range(len(texts))]}}
        reply = self._asker.attempt(kind, data, **bounds) if shown else None
        allowed = ("MERGE",) if self._by_topic else ("UPDATE", "DELETE", "NONE")
        operations = {}
        for change in reply.changes if reply else ():
            if change.fact in operations or not 0 <= change.fact < len(candidates):
                continue
            if change.id not in shown or change.event not in allowed:
                continue
            if operation := _operation(change, candidates[change.fact], shown[change.id]):
                operations[change.fact] = operation
                del shown[change.id]  # An entry changes once at most.
        return [operations.get(number, Operation(candidate)) for number, candidate in enumerate(candidates)]


def _operation(change: Change, candidate: Candidate, entry: Entry) -> Operation | None:
    """Carries out the model's verdict so that no text is lost if it is wrong."""
    if not candidate.is_by_speaker_of(entry) or _loses_a_fact(change, candidate.text, entry.text):
        return None
    if entry.position > candidate.position:
        is_outdated = change.event in ("DELETE", "NONE")
        return Operation(candidate, superseded_by=entry.id) if is_outdated else None
    if change.event == "DELETE":
        return Operation(candidate, supersedes=(entry.id,))
    if change.event == "NONE":
        if wordings(candidate.text) == wordings(entry.text) and candidate.message.time == entry.time:
            return Operation(candidate, joins=entry.id)
        return Operation(candidate, superseded_by=entry.id)
    if not change.text or _day(entry.time) != _day(candidate.message.time):
        return None  # One text has one day, so facts of two days are not merged.
    quote = candidate.quotes[-1]
    reworded = quote._replace(message=replace(quote.message, content=change.text))
    return Operation(candidate._replace(quotes=(reworded,)), supersedes=(entry.id,), rewords=True)


def _day(time: datetime | None) -> date | None:
    return time.date() if time else None


def _telling_turn(session: History, turns: Sequence[int]) -> int:
    """Returns the last of the turns in which a person speaks, whose time and name a fact gets."""
    personal = [turn for turn in turns if session[turn].role == "user" or session[turn].speaker]
    return max(personal or turns, default=0)


def _worded(message: Message, fact: str) -> Message:
    return replace(message, role=message.role if message.speaker else "user", content=fact, heading=None)


def _loses_a_fact(change: Change, new: str, entry: str) -> bool:
    """Tells whether a change takes an unrelated entry for the same fact, as small models do."""
    kept, gone = (entry, new) if change.event == "NONE" else (change.text or "", entry)
    words = keyword_stems(gone) - keyword_stems("user")
    return change.event != "DELETE" and bool(words) and words.isdisjoint(keyword_stems(kept))


def _pieces(session: History, earlier: Earlier | None) -> list[list[dict[str, Any]]]:
    pieces, room = list[list[dict[str, Any]]](), 0
    turns = list(enumerate(session))
    if earlier and (question := prompt_for(earlier.message.content, session[0].content)):
        turns.insert(0, (_EARLIER_TURN, replace(earlier.message, content=question)))
    for turn, message in turns:
        for text in token_pieces(message.full_text, _PIECE_TOKENS):
            if not pieces or count_tokens(text) > room:
                pieces.append([])
                room = _PIECE_TOKENS
            pieces[-1].append({"id": turn, "role": message.role, "content": text})
            room -= count_tokens(text)
    return pieces
