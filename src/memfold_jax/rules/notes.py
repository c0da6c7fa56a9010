"""Cuts a history into sentences, each marked by what its speaker is doing. The cues are English."""

import functools
from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from jaxtyping import Bool, Int

from memfold_jax.data.records import History, Message
from memfold_jax.memory.keywords import keywords
from memfold_jax.memory.writers.extractive import sentences_of
from memfold_jax.rules._matching import having_any, whole_words

Kind = Literal[
    "preference", "dislike", "limit", "change", "reason", "plan", "past", "routine", "others", "number",
    "feeling", "question", "impersonal", "assistant", "outdated", "repeated",
]  # fmt: skip
NEVER = 2**30

_CUES: dict[Kind, str] = {
    "preference": r"favou?rite|prefer\w*|i (?:really )?(?:love|like|enjoy|adore)|fond of|passion\w*",
    "dislike": r"hate|dislike|can.t stand|(?:don.t|do not) (?:like|enjoy)|avoid\w*|not a fan|aversion",
    "limit": r"allerg\w+|cannot|must not|never|at most|no more than|budget|intoleran\w+|refuse",
    "change": r"now|switched|changed|no longer|anymore|these days|gave up|lately|stopped",
    "reason": r"because|due to|so that|the reason|that.s why",
    "plan": r"i will|i.ll|plan\w*|going to|intend\w*|next (?:week|month|year)|hope to",
    "past": r"used to|when i was|ago|last (?:week|month|year)|as a child|back then",
    "routine": r"every|usually|always|each (?:day|week|morning|evening)|daily|weekly",
    "others": r"my (?:sister|brother|mother|father|mom|dad|friend|boss|wife|husband|partner|son|"
    r"daughter|cousin|neighbou?r|colleague)s?",
    "number": r"\d+",
    "feeling": r"i (?:feel|felt)|i(?: am|.m| was) (?:so )?(?:tired|happy|sad|excited|bored|anxious|worried)",
}
_PATTERNS = {kind: whole_words(cue) for kind, cue in _CUES.items()}
_FIRST_PERSON = whole_words("i|my|me|we|our")
_QUESTION_MARKS = ("?", "\uff1f", "\u061f", "\u037e", "\u1367")  # Also full-width, Arabic, Greek, Ethiopic.


class _Sentence(NamedTuple):
    text: str
    words: frozenset[str]
    kinds: frozenset[Kind]


class Notes:
    """Holds sentences. `since[kind]` is the session from which each is of that kind, or `NEVER`."""

    def __init__(self, history: History) -> None:
        said = [(message.session, sentence) for message in history for sentence in _sentences(message)]
        self.sessions: Int[np.ndarray, " N"] = np.array([session for session, _ in said], np.int64)
        self.texts, self.words = (
            [sentence.text for _, sentence in said],
            [sentence.words for _, sentence in said],
        )
        self.since = defaultdict[Kind, np.ndarray](lambda: np.full(len(said), NEVER))
        self._places = {text: place for place, text in enumerate(self.texts)}
        latest: dict[frozenset[str], int] = {}
        with_word = defaultdict[str, list[int]](list)
        for place, (session, (_, words, kinds)) in enumerate(said):
            for kind in kinds:
                self.since[kind][place] = session
            if words in latest:
                self.since["repeated"][latest[words]] = session
            latest[words] = place
            for earlier in (
                {index for word in words for index in with_word[word]} if "change" in kinds else ()
            ):
                if 2 * len(words & self.words[earlier]) >= len(self.words[earlier]):
                    self.since["outdated"][earlier] = min(self.since["outdated"][earlier], session)
            for word in words if "preference" in kinds else ():
                with_word[word].append(place)

    def with_any(self, words: Sequence[str]) -> Int[np.ndarray, " N"]:
        """Returns the session of each sentence that has one of the words or phrases, or else `NEVER`."""
        return np.where(having_any(words, self.texts), self.sessions, NEVER)

    def kept_in(self, items: Sequence[str]) -> Bool[np.ndarray, " N"]:
        """Marks the sentences that an item quotes or has most keywords of, so parroting a rule earns none."""
        kept = np.zeros(len(self.texts), bool)
        for item in items:
            if item in self._places:
                kept[self._places[item]] = True
            else:
                has = frozenset(keywords(item))
                kept |= np.array([5 * len(words & has) > 3 * len(words) for words in self.words], bool)
        return kept


notes_of = functools.lru_cache(maxsize=1024)(Notes)


@functools.lru_cache(maxsize=2**15)
def _sentences(message: Message) -> tuple[_Sentence, ...]:
    def marked(text: str) -> _Sentence:
        words = frozenset(keywords(text) or [text])
        if message.role == "assistant":
            return _Sentence(f"Assistant: {text}", words, frozenset({"assistant"}))
        kinds = {kind for kind, pattern in _PATTERNS.items() if pattern.search(text)}
        if text.endswith(_QUESTION_MARKS):
            kinds.add("question")
        if not _FIRST_PERSON.search(text):
            kinds.add("impersonal")
        return _Sentence(text, words, frozenset(kinds))

    return tuple(map(marked, sentences_of(message.content)))
