"""How likely each sentence of a history is to answer a question: a linear model on a few plain features.

They are the sentence's cosine similarity, or its stemmed BM25 where there is no embedder or the question is
not in Latin letters; both of these for its turn, the turns around it and its session; whether the question
names its speaker or a date near its session's; a phrase of time, for a question on time; and its form.
The weights were fitted on LoCoMo's six training conversations and on generated chats.
"""

import itertools
import re
from collections.abc import Mapping
from datetime import date
from typing import Self

import numpy as np
from jaxtyping import Float, Int

from memfold_jax.data.dates import asks_time, days_from_named_date, split_heading
from memfold_jax.data.records import History
from memfold_jax.memory.keywords import keywords
from memfold_jax.memory.writers.base import Precomputed
from memfold_jax.memory.writers.blocks import PROPER_NOUN, Traits, blocks_of
from memfold_jax.memory.writers.cues import asks_past, asks_recall
from memfold_jax.memory.writers.index import HistoryIndex, Passages, best_first, message_passages
from memfold_jax.text.bm25 import BM25Index, Uses, stemmer, stems, terms
from memfold_jax.text.embeddings import Embedder
from memfold_jax.text.sentences import OTHER_SCRIPT

# Log-odds, as `experiments/studies/notes.py --fit` prints them.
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
# These find what shares no word with a user's question. The study `implied_notes.py --tune` chooses them.
IMPLIED_WEIGHTS = {"change": 8.0, "preference": 3.0}
_BELOW_BEST = 0.5
_FOLLOWED = 3  # So many of the best sentences are searched for a later change.
_EMBEDDED_REPLIES = 32  # An assistant says far more than its user, so only its best by BM25 are embedded.
_DAYS_TO_TELL = 7  # People tell of an event up to about this long after it.
_ASKS_ASSISTANT = re.compile(
    r"\b(?:(?:did|had) you|your|you (?:\w+ed|said|told|gave|wrote|made|came|sent)"
    r"|our (?:previous|last|earlier) (?:chat|conversation))\b",
    re.IGNORECASE,
)
_ROLES = ("system", "user", "assistant", "")


class SentenceRanker(HistoryIndex):
    """Adds the model's features to the index of a history's sentences. `known` is from a state."""

    def __init__(self, history: History, embedder: Embedder | None, known: Precomputed | None = None) -> None:
        blocks = [block for _, _, block in blocks_of(history, known or {})]

        def joined(field: str) -> np.ndarray:
            return np.concatenate([getattr(block, field) for block in blocks])

        counts = joined("counts")
        sources = {source.turn: source for source in message_passages(history) if counts[source.turn]}
        texts = [text for block in blocks for text in block.texts()]
        passages = Passages(texts, np.arange(len(history)).repeat(counts), sources)
        super().__init__(
            history, passages, embedder, BM25Index(Uses(joined("hashes"), joined("lengths")), stems)
        )
        if self.vectors is not None:
            start = 0
            for block in blocks:
                self.vectors.add(start + block.embedded, block.vectors)
                start += len(block.lengths)

        speakers = np.array([source.speaker for source in sources.values()], str)
        self._speakers, first_sources, speaker_of = np.unique(
            speakers, return_index=True, return_inverse=True
        )
        self._speaker_of = self.by_passage(speaker_of)
        self._people = sorted(set(self._speakers.tolist()) - {"User", "Assistant", "System"})
        self._roles = self.by_passage([_ROLES.index(history[turn].role) for turn in sources])
        # BM25's documents are numbered without the turns and sessions that have no sentence.
        self._turn_document = self.by_passage(np.arange(len(sources)))
        # A chat that goes on the next day counts as another session, as it does in a transcript.
        sittings = itertools.groupby(sources.values(), lambda source: (source.session, source.day))
        self._session_document = self.by_passage([n for n, (_, said) in enumerate(sittings) for _ in said])
        days: dict[date | None, int] = {}
        self._day_of = self.by_passage(
            [days.setdefault(source.day, len(days)) for source in sources.values()]
        )
        self._days = list(days)

        traits = dict(zip(Traits._fields, joined("traits").T, strict=True))
        self._mentions_time = traits["time"].astype(float)
        self._style = self._style_features(traits)
        by_person = (self._speakers != "Assistant")[self._speaker_of]
        self._cues = {name: (traits[name] * by_person).astype(float) for name in ("change", "preference")}
        # A shorter cut lacks a speaker.
        self._shortest_cut = max(np.array(list(sources), int)[first_sources] + 1, default=0)

    def cut(self, history: History) -> Self:
        if len(history) == len(self.history):
            return self
        if len(history) < self._shortest_cut:
            return type(self)(history, self.embedder)
        part = super().cut(history)
        count = len(part)
        part._speaker_of = self._speaker_of[:count]
        part._roles = self._roles[:count]
        part._turn_document = self._turn_document[:count]
        part._session_document = self._session_document[:count]
        part._day_of = self._day_of[:count]
        part._mentions_time = self._mentions_time[:count]
        part._style = {name: values[:count] for name, values in self._style.items()}
        part._cues = {name: values[:count] for name, values in self._cues.items()}
        return part

    def texts_to_embed(self, question: str) -> list[str]:
        """Returns the texts whose embeddings the question needs, so that many can be computed at once."""
        question = split_heading(question)[1]
        words = self.bm25.term_scores(self._query(question), np.arange(len(self)))
        numbers = self._worth_embedding(words)
        lacking = numbers if self.vectors is None else self.vectors.lacking(numbers)
        return [self._in_first_person(question), *self.texts[lacking].tolist()]

    def scores(self, question: str) -> Float[np.ndarray, " sentences"]:
        """Returns log-odds, up to a constant."""
        scores = _weighted(self.features(question), WEIGHTS)
        raised = scores + _weighted(self._implied_features(question, scores), IMPLIED_WEIGHTS)
        # A cue is a guess, and should not displace what answers the question outright.
        return np.maximum(scores, np.minimum(raised, scores.max(initial=-np.inf) - _BELOW_BEST))

    def _implied_features(
        self, question: str, scores: Float[np.ndarray, " sentences"]
    ) -> dict[str, Float[np.ndarray, " sentences"]]:
        """Marks the user's later changes to what scores best and, if advice is asked, their preferences."""
        question = split_heading(question)[1]
        by_user = (self._roles == _ROLES.index("user")) * float(self._asked_role(question) == "user")
        changes = np.flatnonzero(by_user * self._cues["change"] * (not asks_past(question)))
        change = np.zeros(len(self))
        for earlier in itertools.islice(best_first(np.where(by_user, scores, -np.inf), _FOLLOWED), _FOLLOWED):
            later = changes[changes > earlier]
            if len(later):
                change[later] = np.maximum(change[later], self.cosines(self.texts[earlier], later))
        preference = by_user * self._cues["preference"] * (not asks_recall(question))
        return {"change": change, "preference": preference}

    def features(self, question: str) -> dict[str, Float[np.ndarray, " sentences"]]:
        question = split_heading(question)[1]
        query = self._query(question)
        turn_count = len(self.history)
        sessions = self._session_document

        words = _scaled(self.bm25.term_scores(query, np.arange(len(self))))
        turn_words = _scaled(self.bm25.term_scores(query, self._turn_document))[self._turn_document]
        words_by_session = _scaled(self.bm25.term_scores(query, sessions))

        meaning = np.zeros(len(self))
        if self.embedder is not None:
            embedded = self._worth_embedding(words)
            meaning[embedded] = self.cosines(self._in_first_person(question), embedded).clip(0)
        turn_meaning = _largest(meaning, self.turns, turn_count)[self.turns]

        # Beside an English embedding a sentence's own words add nothing. Elsewhere only they tell it apart.
        embeds_well = self.embedder is not None and not OTHER_SCRIPT.search(question)
        features = {
            "meaning": meaning if embeds_well else np.maximum(meaning, words),
            "turn_words": turn_words,
            "turn_meaning": turn_meaning,
            "session_words": words_by_session[sessions],
            "session_meaning": _largest(meaning, sessions, len(words_by_session))[sessions],
            "speaker": np.isin(self._speakers, self._asked_people(question))[self._speaker_of].astype(float),
            "role": (self._roles == _ROLES.index(self._asked_role(question))).astype(float),
            "date": self._near_named_date(question)[self._day_of],
            "time": self._mentions_time * asks_time(question),
        }
        neighbours = self._neighbours()
        for name, of_sentence, of_turn in (("words", words, turn_words), ("meaning", meaning, turn_meaning)):
            by_turn = _largest(of_turn, self.turns, turn_count + 1)
            features |= {f"{side}_{name}": by_turn[turns] for side, turns in neighbours.items()}
            asking = _largest(of_sentence * self._style["question"], self.turns, turn_count + 1)
            features[f"reply_{name}"] = asking[neighbours["previous"]]
        return features | self._style

    def _asked_people(self, question: str) -> list[str]:
        return [name for name in self._people if set(terms(name)[:1]) & set(terms(question))]

    def _asked_role(self, question: str) -> str:
        """Returns the role whose words are asked for, or nothing where people go by their names."""
        if self._asked_people(question) or len(self._people) == len(self._speakers):
            return ""
        return "assistant" if _ASKS_ASSISTANT.search(question) else "user"

    def _near_named_date(self, question: str) -> Float[np.ndarray, " days"]:
        near = np.zeros(len(self._days))
        for number, day in enumerate(self._days):
            if day is not None:
                if (days := days_from_named_date(question, day)) is None:  # The question names no date.
                    break
                near[number] = -1 <= days <= _DAYS_TO_TELL
        return near

    def _query(self, question: str) -> list[str]:
        names = set(terms(" ".join(self._people)))
        return [stemmer()(word) for word in keywords(question) or terms(question) if word not in names]

    def _worth_embedding(self, words: Float[np.ndarray, " sentences"]) -> Int[np.ndarray, " chosen"]:
        is_reply = (self._speakers == "Assistant")[self._speaker_of]
        replies = np.flatnonzero(is_reply)
        best_replies = replies[np.argsort(words[replies], kind="stable")[-_EMBEDDED_REPLIES:]]
        return np.concatenate([np.flatnonzero(~is_reply), best_replies])

    def _in_first_person(self, question: str) -> str:
        """Replaces people's names, which would draw the question to every greeting that has them."""
        for name in self._people:
            question = re.sub(rf"\b{re.escape(name)}(['\u2019]s)?\b", _first_person, question)
        return question

    def _neighbours(self) -> dict[str, Int[np.ndarray, " sentences"]]:
        """Returns the turns around each sentence's. Where its session has none, the number of turns."""
        turn_count = len(self.history)
        session_of_turn = np.full(turn_count + 2, -1)  # The two spare slots serve both ends.
        session_of_turn[self.turns] = self._session_document
        neighbours = {}
        for side, offset in (("previous", -1), ("next", 1), ("earlier", -2)):
            turns = self.turns + offset
            neighbours[side] = np.where(session_of_turn[turns] == self._session_document, turns, turn_count)
        return neighbours

    def _style_features(self, traits: Mapping[str, np.ndarray]) -> dict[str, Float[np.ndarray, " sentences"]]:
        """Returns the features that do not depend on the question."""
        speakers = set(self._speakers.tolist())
        names = traits["names"].astype(float)
        # A greeting names nothing new.
        for term in {term for speaker in speakers for term in stems(speaker)}:
            for number in self.bm25.postings(term, len(self)):
                names[number] = bool(set(PROPER_NOUN.findall(self.texts[number])) - speakers)
        starts = np.flatnonzero(np.diff(self._session_document, prepend=-1))
        return {
            "length": np.log1p(traits["keywords"].astype(float)),
            "question": traits["question"].astype(float),
            "first_person": traits["first_person"].astype(float),
            "names": names,
            "opening": (self.turns - self.turns[starts][self._session_document] < 3).astype(float),
        }


def _weighted(
    features: Mapping[str, Float[np.ndarray, " sentences"]], weights: Mapping[str, float]
) -> Float[np.ndarray, " sentences"]:
    return np.sum([weight * features[name] for name, weight in weights.items()], axis=0)


def _first_person(name: re.Match[str]) -> str:
    return "my" if name[1] else "I"


def _scaled(scores: Float[np.ndarray, " N"]) -> Float[np.ndarray, " N"]:
    return scores / (scores.max(initial=0) or 1)


def _largest(values: np.ndarray, groups: np.ndarray, count: int) -> Float[np.ndarray, " count"]:
    largest = np.zeros(count)
    np.maximum.at(largest, groups, values)
    return largest
