"""How likely each sentence of a history is to answer a question: a linear model on a few plain features."""

import copy
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

import numpy as np
from jaxtyping import Float, Int

from memfold_jax.data.dates import asks_time, days_from_named_date, mentions_time, split_heading
from memfold_jax.data.records import History
from memfold_jax.data.sessions import sessions_of
from memfold_jax.memory.keywords import keywords
from memfold_jax.memory.writers.extractive import sentences_of
from memfold_jax.memory.writers.term_index import TermIndex
from memfold_jax.text.bm25 import stemmer, terms
from memfold_jax.text.embeddings import Embedder

# Log-odds, as `experiments/notes.py --fit` prints them.
WEIGHTS = {
    "meaning": 4.5,
    "turn_words": 1.2,
    "turn_meaning": 2.5,
    "previous_words": 0.5,
    "previous_meaning": 1.4,
    "next_words": 0.4,
    "next_meaning": 0.4,
    "earlier_words": 0.8,
    "earlier_meaning": 1.8,
    "reply_words": 0.7,
    "reply_meaning": 0.5,
    "session_words": 1.5,
    "session_meaning": 7.9,
    "speaker": 2.7,
    "role": 3.6,
    "date": 4.0,
    "time": 2.5,
    "length": 1.1,
    "question": -1.1,
    "first_person": 0.3,
    "names": 0.9,
    "opening": 0.4,
}
_EMBEDDED_REPLIES = 32  # An assistant says far more than its user, so only its best by BM25 are embedded.
_DAYS_TO_TELL = 7  # People tell of an event up to about this long after it.
_NAME = re.compile(r"([^\W\d_][\w.' -]{0,30}): ")
_ASKS_ASSISTANT = re.compile(
    r"\b(?:(?:did|had) you|your|you (?:\w+ed|said|told|gave|wrote|made|came|sent)"
    r"|our (?:previous|last|earlier) (?:chat|conversation))\b",
    re.IGNORECASE,
)
_FIRST_PERSON = {"i", "my", "me", "we", "our"}
_PROPER_NOUN = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+|\d+|\"")


class Sentence(NamedTuple):
    text: str
    speaker: str
    day: date | None
    turn: int  # Its message's position in the history.
    session: int


def spoken_sentences(history: History) -> list[Sentence]:
    """Splits a history. If every message is a user's and begins with a name, those are the speakers."""
    return _spoken(history)[0]


def _spoken(history: History) -> tuple[list[Sentence], int]:
    """Returns the sentences, and the fewest leading messages that would be split alike by themselves."""
    messages = list(_dated_messages(history))
    names = [_NAME.match(text) for _, text in messages]
    unnamed = (turn for turn, message in enumerate(history) if not names[turn] or message.role != "user")
    first_unnamed = next(unnamed, None)
    named = first_unnamed is None and len(history) > 1
    sentences = []
    for turn, (message, (day, text), name) in enumerate(zip(history, messages, names, strict=True)):
        speaker, said = (name[1], text[name.end() :]) if named and name else (message.role.capitalize(), text)
        sentences += [Sentence(text, speaker, day, turn, message.session) for text in sentences_of(said)]
    return sentences, 2 if named else (first_unnamed or 0) + 1


class SentenceRanker:
    """Indexes one history, for any number of questions and cuts."""

    def __init__(self, history: History, embedder: Embedder | None) -> None:
        (self.sentences, fewest), self._embedder = _spoken(history), embedder
        self._texts = np.array([sentence.text for sentence in self.sentences], object)
        self._cast, firsts, self._speakers = np.unique(
            np.array([sentence.speaker for sentence in self.sentences], str),
            return_index=True,
            return_inverse=True,
        )
        self._people = sorted(set(self._cast.tolist()) - {"User", "Assistant", "System"})
        self._turn = np.array([sentence.turn for sentence in self.sentences], int)
        self._spoken_turn = np.unique(self._turn, return_inverse=True)[1]  # Some turns have no sentence.
        self._session = np.unique([sentence.session for sentence in self.sentences], return_inverse=True)[1]
        self._turn_count, self._fewest_turns = len(history), max([fewest, *(self._turn[firsts] + 1)])
        days: dict[date | None, int] = {}
        self._day = np.array([days.setdefault(sentence.day, len(days)) for sentence in self.sentences], int)
        self._days = list(days)
        self._index = TermIndex(terms(" ".join(map(stemmer(), terms(text)))) for text in self._texts)
        self._timed = np.array([*map(mentions_time, self._texts)], float)
        self._style = self._style_features()
        self.places = defaultdict[str, list[int]](list)  # Of each text, in the history before any cut.
        for number, text in enumerate(self._texts):
            self.places[text].append(number)

    def cut(self, history: History) -> "SentenceRanker":
        """Returns the ranker of a leading part of this history, on the same index unless speakers differ."""
        if len(history) < self._fewest_turns:
            return SentenceRanker(history, self._embedder)
        part, count = copy.copy(self), self._turn.searchsorted(len(history))
        part.sentences, part._texts = self.sentences[:count], self._texts[:count]
        part._speakers, part._timed = self._speakers[:count], self._timed[:count]
        part._turn, part._spoken_turn = self._turn[:count], self._spoken_turn[:count]
        part._session, part._day = self._session[:count], self._day[:count]
        part._style = {name: values[:count] for name, values in self._style.items()}
        part._turn_count = len(history)
        return part

    def embedded(self, question: str) -> list[str]:
        """Returns the texts whose embeddings the question needs, so that many can be computed at once."""
        question = split_heading(question)[1]
        words = self._bm25(self._query(question), np.arange(len(self._turn)))
        return self._to_embed(question, words)[0]

    def scores(self, question: str) -> Float[np.ndarray, " sentences"]:
        """Returns log-odds, up to a constant."""
        features, scores = self.features(question), np.zeros(len(self._turn))
        for name, weight in WEIGHTS.items():
            scores += weight * features[name]
        return scores

    def features(self, question: str) -> dict[str, Float[np.ndarray, " sentences"]]:
        question = split_heading(question)[1]
        asked, query = self._asked_speakers(question), self._query(question)
        words, turn_words, session_words = (
            _scaled(self._bm25(query, documents))
            for documents in (np.arange(len(self._turn)), self._spoken_turn, self._session)
        )
        meaning = np.zeros(len(words))
        if self._embedder is not None:
            texts, chosen = self._to_embed(question, words)
            vectors = self._embedder.embed(texts)
            meaning[chosen] = (vectors[1:] @ vectors[0]).clip(0)
        turn_words = turn_words[self._spoken_turn]
        turn_meaning = _largest(meaning, self._turn, self._turn_count)[self._turn]
        is_asked = np.isin(self._cast, asked)[self._speakers]
        features = {
            "meaning": meaning,
            "turn_words": turn_words,
            "turn_meaning": turn_meaning,
            "session_words": session_words[self._session],
            "session_meaning": _largest(meaning, self._session, len(session_words))[self._session],
            "speaker": is_asked * float(bool(self._people)),
            "role": is_asked * float(not self._people),
            "date": self._near_named_date(question)[self._day],
            "time": self._timed * asks_time(question),
        }
        neighbours = self._neighbours()
        for name, of_sentence, of_turn in (("words", words, turn_words), ("meaning", meaning, turn_meaning)):
            by_turn = _largest(of_turn, self._turn, self._turn_count + 1)
            features |= {f"{place}_{name}": by_turn[turns] for place, turns in neighbours.items()}
            asking = _largest(of_sentence * self._style["question"], self._turn, self._turn_count + 1)
            features[f"reply_{name}"] = asking[neighbours["previous"]]
        return features | self._style

    def _near_named_date(self, question: str) -> Float[np.ndarray, " days"]:
        near = np.zeros(len(self._days))
        for number, day in enumerate(self._days):
            if day is not None:
                if (days := days_from_named_date(question, day)) is None:  # The question names no date.
                    break
                near[number] = -1 <= days <= _DAYS_TO_TELL
        return near

    def _bm25(self, query: list[str], documents: Int[np.ndarray, " sentences"]) -> Float[np.ndarray, " N"]:
        return self._index.scores(query, documents, documents.max(initial=-1) + 1)

    def _query(self, question: str) -> list[str]:
        names = set(terms(" ".join(self._people)))
        return [stemmer()(word) for word in keywords(question) or terms(question) if word not in names]

    def _asked_speakers(self, question: str) -> list[str]:
        """Returns those whose words the question is about."""
        if self._people:
            return [name for name in self._people if terms(name)[0] in terms(question)]
        return ["Assistant" if _ASKS_ASSISTANT.search(question) else "User"]

    def _to_embed(
        self, question: str, words: Float[np.ndarray, " sentences"]
    ) -> tuple[list[str], Int[np.ndarray, " chosen"]]:
        """Returns the question and the sentences to compare it with, and their numbers."""
        is_reply = (self._cast == "Assistant")[self._speakers]
        replies = np.flatnonzero(is_reply)
        best = replies[np.argsort(words[replies], kind="stable")[-_EMBEDDED_REPLIES:]]
        chosen = np.concatenate([np.flatnonzero(~is_reply), best])
        for name in self._people:  # A name would draw the question to every greeting that has it.
            question = re.sub(rf"\b{re.escape(name)}(['\u2019]s)?\b", _first_person, question)
        return [question, *self._texts[chosen].tolist()], chosen

    def _neighbours(self) -> dict[str, Int[np.ndarray, " sentences"]]:
        """Returns the turns around each sentence's. Where its session has none, the number of turns."""
        sessions = np.full(self._turn_count + 2, -1)  # The two spare places serve both ends.
        sessions[self._turn] = self._session
        return {
            place: np.where(
                sessions[self._turn + offset] == self._session, self._turn + offset, self._turn_count
            )
            for place, offset in (("previous", -1), ("next", 1), ("earlier", -2))
        }

    def _style_features(self) -> dict[str, Float[np.ndarray, " sentences"]]:
        """Returns the features that do not depend on the question."""
        words, speakers = [terms(text) for text in self._texts], set(self._cast.tolist())
        features: dict[str, Sequence[float]] = {
            "length": [np.log1p(min(len(keywords(text)), 12)) for text in self._texts],
            "question": [text.endswith(("?", "\uff1f")) for text in self._texts],
            "first_person": [not _FIRST_PERSON.isdisjoint(said) for said in words],
            "names": [bool(set(_PROPER_NOUN.findall(text)) - speakers) for text in self._texts],
            "opening": self._turn - self._turn[np.searchsorted(self._session, self._session)] < 3,
        }
        return {name: np.array(values, float) for name, values in features.items()}


def _first_person(name: re.Match[str]) -> str:
    return "my" if name[1] else "I"


def _dated_messages(history: History) -> Iterator[tuple[date | None, str]]:
    for session in sessions_of(history):
        day = None
        for message in session:
            heading, text = split_heading(message.content)
            day = heading or day
            yield day, text


def _scaled(scores: Float[np.ndarray, " N"]) -> Float[np.ndarray, " N"]:
    return scores / (scores.max(initial=0) or 1)


def _largest(values: np.ndarray, groups: np.ndarray, count: int) -> Float[np.ndarray, " count"]:
    largest = np.zeros(count)
    np.maximum.at(largest, groups, values)
    return largest
