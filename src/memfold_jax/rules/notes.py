"""Cuts a history into sentences, each marked by what its speaker is doing: by English cues or meaning."""

import bisect
import functools
import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

import numpy as np
from jaxtyping import Bool, Int

from memfold_jax.data.dates import mentions_time
from memfold_jax.data.records import History, Message
from memfold_jax.memory.keywords import keywords
from memfold_jax.memory.writers.index import sentences_of
from memfold_jax.rules.matching import having_any, whole_words
from memfold_jax.rules.meaning import kinds_by_meaning
from memfold_jax.rules.others import only_about_others
from memfold_jax.text.sentences import is_short, prompt_for

Kind = Literal[
    "preference", "dislike", "limit", "change", "reason", "plan", "past", "routine", "others", "number",
    "feeling", "question", "impersonal", "assistant", "outdated", "repeated", "event", "pleasantry", "dated",
    "named", "detailed", "novel",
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
_NAME = re.compile(
    r"(?<=[a-z] )[A-Z][a-z]+|[\"\u201c]"
)  # Not after a comma, where the listener is addressed.
_LOWER_CASE_WORD = re.compile(r"\b[a-z]+\b")
_DETAILED = 8  # Keywords.
_NOVEL = 3  # Keywords that the history has had at most once before.


class _Sentence(NamedTuple):
    text: str
    words: frozenset[str]
    kinds: frozenset[Kind]
    said: str  # Without its speaker.


class Notes:
    """Holds sentences. `since[kind]` is the session from which each is of that kind, or `NEVER`."""

    def __init__(self, history: History, embedder: str | None = None) -> None:
        self._history = history
        self._turns = [turn for turn, message in enumerate(history) for _ in _sentences(message)]
        said = [(message.session, sentence) for message in history for sentence in _sentences(message)]
        self._said = [sentence.said for _, sentence in said]
        spoken = [sentence.said for _, sentence in said if "assistant" not in sentence.kinds]
        meant = dict(zip(spoken, kinds_by_meaning(embedder)(spoken), strict=True)) if embedder else {}
        self.sessions: Int[np.ndarray, " N"] = np.array([session for session, _ in said], np.int64)
        self.texts, self.words = (
            [sentence.text for _, sentence in said],
            [sentence.words for _, sentence in said],
        )
        self.since = defaultdict[Kind, np.ndarray](lambda: np.full(len(said), NEVER))
        self._indices = {text: index for index, text in enumerate(self.texts)}
        latest: dict[frozenset[str], int] = {}
        with_word, heard = defaultdict[str, list[int]](list), Counter[str]()
        for index, (session, (_, words, kinds, text)) in enumerate(said):
            if "assistant" not in kinds and (found := meant.get(text)):
                # What tells of the speaker is personal, with or without an "I".
                kinds = (kinds if "pleasantry" in found else kinds - {"impersonal"}) | found
            if "assistant" not in kinds and sum(heard[word] <= 1 for word in words) >= _NOVEL:
                kinds |= {"novel"}
            heard.update(words)
            for kind in kinds:
                self.since[kind][index] = session
            if words in latest:
                self.since["repeated"][latest[words]] = session
            latest[words] = index
            for earlier in (
                {other for word in words for other in with_word[word]} if "change" in kinds else ()
            ):
                if 2 * len(words & self.words[earlier]) >= len(self.words[earlier]):
                    self.since["outdated"][earlier] = min(self.since["outdated"][earlier], session)
            for word in words if "preference" in kinds else ():
                with_word[word].append(index)

    def with_any(self, words: Sequence[str]) -> Int[np.ndarray, " N"]:
        """Returns the session of each sentence that has one of the words or phrases, or else `NEVER`."""
        return np.where(having_any(words, self.texts), self.sessions, NEVER)

    def kept_in(self, items: Sequence[str]) -> Bool[np.ndarray, " N"]:
        """Marks the sentences that an item quotes or has most keywords of, so parroting a rule earns none."""
        kept = np.zeros(len(self.texts), bool)
        for item in items:
            if item in self._indices:
                kept[self._indices[item]] = True
            else:
                has = frozenset(keywords(item))
                kept |= np.array([5 * len(words & has) > 3 * len(words) for words in self.words], bool)
        return kept

    @functools.cached_property
    def only_about_others(self) -> Int[np.ndarray, " N"]:
        """Gives the session of each sentence that is about others and not its speaker, or else `NEVER`."""
        since = np.full(len(self.texts), NEVER)
        common_words = {word for text in self._said for word in _LOWER_CASE_WORD.findall(text)}
        is_spoken = self.since["assistant"] == NEVER
        for session in np.unique(self.sessions):
            indices = np.flatnonzero((self.sessions == session) & is_spoken)
            seem_so = (self.since["others"][indices] < NEVER).tolist()
            marks = only_about_others([self._said[index] for index in indices], seem_so, common_words)
            since[indices[np.array(marks, bool)]] = session
        return since

    def as_history(self, items: Sequence[str]) -> History:
        """Returns a memory as messages, with their speakers and dates. Items that quote nothing come last."""
        quoted = sorted({self._indices[item] for item in items if item in self._indices})
        last = self._history[-1].session if self._history else 0
        reworded = [Message("user", item, last) for item in items if item not in self._indices]
        return (*self.messages(quoted), *reworded)

    def messages(self, indices: Sequence[int]) -> History:
        """Returns these sentences in their messages."""
        counts = Counter(self._turns)
        messages = []
        for turn, group in itertools.groupby(indices, self._turns.__getitem__):
            said = [self._said[index] for index in group]
            content = self._history[turn].content if len(said) == counts[turn] else " ".join(said)
            messages.append(replace(self._history[turn], content=content, heading=None))
        return tuple(messages)

    def with_questions(self, indices: Sequence[int], banned: Sequence[str]) -> list[int]:
        """Adds the question to each reply such as "Yes.", or drops both if the question has a banned word."""
        chosen = set(indices)
        for index in indices:
            question = self._question_before(index)
            if question and any(having_any(banned, [self._said[other] for other in question])):
                chosen.remove(index)
            else:
                chosen.update(question)
        return sorted(chosen)

    def _question_before(self, index: int) -> list[int]:
        """Returns the assistant's sentences that this one answers, if it opens a short reply."""
        turn = self._turns[index]
        if index == 0 or self._turns[index - 1] != turn - 1 or not is_short(self._said[index]):
            return []
        previous = self._history[turn - 1]
        reply = self._history[turn]
        if (previous.role, reply.role) != ("assistant", "user") or previous.session != reply.session:
            return []
        prompt = prompt_for(previous.content, reply.content)
        first = bisect.bisect_left(self._turns, turn - 1)
        return [other for other in range(first, index) if self._said[other] in prompt]


notes_of = functools.lru_cache(maxsize=1024)(Notes)


@functools.lru_cache(maxsize=2**15)
def _sentences(message: Message) -> tuple[_Sentence, ...]:
    def marked(text: str, said: str) -> _Sentence:
        words = frozenset(keywords(text) or [text])
        if message.role == "assistant":
            return _Sentence(f"Assistant: {text}", words, frozenset({"assistant"}), said)
        kinds = {kind for kind, pattern in _PATTERNS.items() if pattern.search(text)}
        signs: dict[Kind, object] = {
            "question": text.endswith(_QUESTION_MARKS),
            "impersonal": not _FIRST_PERSON.search(text),
            "dated": mentions_time(said),
            "named": _NAME.search(said),
            "detailed": len(keywords(said)) >= _DETAILED,
        }
        return _Sentence(
            text, words, frozenset(kinds | {kind for kind, shown in signs.items() if shown}), said
        )

    name = f"{message.speaker}: " if message.speaker else ""
    texts = sentences_of(message.named_text)
    return tuple(marked(text, text if n else text.removeprefix(name)) for n, text in enumerate(texts))
