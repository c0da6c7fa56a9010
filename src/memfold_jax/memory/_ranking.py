"""How likely each sentence of a history is to answer a question: a linear model on a few plain features."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

import numpy as np
from jaxtyping import Float, Int

from memfold_jax.data._records import History
from memfold_jax.data._sessions import sessions_of
from memfold_jax.memory._extractive import sentences_of
from memfold_jax.memory._keywords import keywords
from memfold_jax.text._bm25 import BM25Index, stemmer, terms
from memfold_jax.text._dates import asks_time, days_from_named_date, mentions_time, split_heading
from memfold_jax.text._embeddings import Embedder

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
    messages = list(_dated_messages(history))
    names = [_NAME.match(text) for _, text in messages]
    named = all(names) and len(history) > 1 and all(message.role == "user" for message in history)
    sentences = []
    for turn, (message, (day, text), name) in enumerate(zip(history, messages, names, strict=True)):
        speaker, said = (name[1], text[name.end() :]) if named and name else (message.role.capitalize(), text)
        sentences += [Sentence(text, speaker, day, turn, message.session) for text in sentences_of(said)]
    return sentences


class SentenceRanker:
    """Indexes one history, for any number of questions."""

    def __init__(self, history: History, embedder: Embedder | None) -> None:
        self.sentences, self._embedder = spoken_sentences(history), embedder
        self._texts = [sentence.text for sentence in self.sentences]
        self._speakers = np.array([sentence.speaker for sentence in self.sentences], str)
        self._people = sorted(set(self._speakers.tolist()) - {"User", "Assistant", "System"})
        self._turn = np.array([sentence.turn for sentence in self.sentences], int)
        self._session = np.unique([sentence.session for sentence in self.sentences], return_inverse=True)[1]
        self._turn_count = len(history)
        stems = np.array([" ".join(map(stemmer(), terms(text))) for text in self._texts], object)
        self._indexes = [BM25Index(list(stems))] + [
            BM25Index([" ".join(part) for part in np.split(stems, np.flatnonzero(np.diff(groups)) + 1)])
            for groups in (self._turn, self._session)
        ]
        self._timed = np.array([*map(mentions_time, self._texts)], float)
        self._style = self._style_features()

    def embedded(self, question: str) -> list[str]:
        """Returns the texts whose embeddings the question needs, so that many can be computed at once."""
        question = split_heading(question)[1]
        return self._to_embed(question, self._indexes[0].term_scores(self._query(question)))[0]

    def scores(self, question: str) -> Float[np.ndarray, " sentences"]:
        """Returns log-odds, up to a constant."""
        features = self.features(question)
        return np.sum([weight * features[name] for name, weight in WEIGHTS.items()], axis=0)

    def features(self, question: str) -> dict[str, Float[np.ndarray, " sentences"]]:
        question = split_heading(question)[1]
        asked, query = self._asked_speakers(question), self._query(question)
        words, turn_words, session_words = (_scaled(index.term_scores(query)) for index in self._indexes)
        meaning = np.zeros(len(words))
        if self._embedder is not None:
            texts, chosen = self._to_embed(question, words)
            vectors = self._embedder.embed(texts)
            meaning[chosen] = (vectors[1:] @ vectors[0]).clip(0)
        turn_words = turn_words[np.unique(self._turn, return_inverse=True)[1]]
        turn_meaning = _largest(meaning, self._turn, self._turn_count)[self._turn]
        distances = {day: days_from_named_date(question, day) for day in self._days()}
        near = {day for day, days in distances.items() if days is not None and -1 <= days <= _DAYS_TO_TELL}
        features = {
            "meaning": meaning,
            "turn_words": turn_words,
            "turn_meaning": turn_meaning,
            "session_words": session_words[self._session],
            "session_meaning": _largest(meaning, self._session, len(session_words))[self._session],
            "speaker": np.isin(self._speakers, asked) * float(bool(self._people)),
            "role": np.isin(self._speakers, asked) * float(not self._people),
            "date": np.array([sentence.day in near for sentence in self.sentences], float),
            "time": self._timed * asks_time(question),
        }
        for name, own, of_turn in (("words", words, turn_words), ("meaning", meaning, turn_meaning)):
            for place, offset in (("previous", -1), ("next", 1), ("earlier", -2)):
                features[f"{place}_{name}"] = self._of_neighbour(of_turn, offset)
            features[f"reply_{name}"] = self._of_neighbour(own * self._style["question"], -1)
        return features | self._style

    def _days(self) -> set[date]:
        return {sentence.day for sentence in self.sentences if sentence.day}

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
        replies = np.flatnonzero(self._speakers == "Assistant")
        best = replies[np.argsort(words[replies], kind="stable")[-_EMBEDDED_REPLIES:]]
        chosen = np.concatenate([np.flatnonzero(self._speakers != "Assistant"), best])
        for name in self._people:  # A name would draw the question to every greeting that has it.
            question = re.sub(rf"\b{re.escape(name)}(['\u2019]s)?\b", _first_person, question)
        return [question, *(self._texts[number] for number in chosen)], chosen

    def _of_neighbour(
        self, values: Float[np.ndarray, " sentences"], offset: int
    ) -> Float[np.ndarray, " sentences"]:
        """Returns the largest value in the turn that far from each sentence's, within its session."""
        turns = (self._turn + offset).clip(0, self._turn_count - 1)
        sessions = _largest(self._session + 1, self._turn, self._turn_count)
        exists = (turns == self._turn + offset) & (sessions[turns] == self._session + 1)
        return np.where(exists, _largest(values, self._turn, self._turn_count)[turns], 0)

    def _style_features(self) -> dict[str, Float[np.ndarray, " sentences"]]:
        """Returns the features that do not depend on the question."""
        words, speakers = [terms(text) for text in self._texts], set(self._speakers.tolist())
        features: dict[str, Sequence[float]] = {
            "length": [np.log1p(min(len(keywords(text)), 12)) for text in self._texts],
            "question": [text.endswith(("?", "\uff1f")) for text in self._texts],
            "first_person": [not _FIRST_PERSON.isdisjoint(own) for own in words],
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
