"""Chooses the entries that leave a full store, so that what stays says nothing that is not so."""

import functools
import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from memfold_jax.data.dates import mentions_time
from memfold_jax.gating.settings import GatingSettings
from memfold_jax.gating.store.entries import Entry
from memfold_jax.gating.store.shelf import Shelf
from memfold_jax.gating.store.supersession import may_revise
from memfold_jax.memory.keywords import keywords
from memfold_jax.text.sentences import FIRST_PERSON

_VALUE_HALF_LIFE = 10  # Sessions without a continuation, after which a project is probably finished.
_FINISHED_VALUE = 0.5  # The share that remains, since what a project told about the person still holds.
_RARE = 3  # A word that so few entries have ties a correction to what it corrects.

_PLAINLY_ENGLISH = re.compile(r"\b(?:I|[Mm]y|[Ww]e|[Oo]ur)\b")  # "Me" is as much Spanish or French.
_FOREIGN_LETTER_OR_DIGIT = re.compile(r"[^\W_a-zA-Z]")


def evict(shelf: Shelf, settings: GatingSettings) -> int:
    """Removes entries until the shelf is within its budget, and returns how many."""
    if settings.budget is None or shelf.used <= settings.budget:
        return 0
    entries = sorted(shelf.entries.values(), key=lambda entry: entry.position)
    dependents = _dependents(entries)
    for entry in _queue(entries, dependents, shelf.sessions, settings):
        if shelf.used <= settings.budget:
            break
        shelf.has_filled = shelf.has_filled or not entry.outdated
        leaving = [entry.id]
        while leaving:
            entry_id = leaving.pop()
            if entry_id in shelf.entries:
                shelf.remove(entry_id)
                leaving += dependents[entry_id]
    return len(entries) - len(shelf.entries)


def forget_words() -> None:
    """Drops every text that this module holds."""
    _words.cache_clear()
    _is_impersonal.cache_clear()


def _queue(
    entries: Sequence[Entry], dependents: dict[int, list[int]], sessions: int, settings: GatingSettings
) -> list[Entry]:
    """Returns the outdated entries, then side remarks, then the rest. Of equals, the older comes first."""
    has_sentences = settings.style != "verbatim" and not settings.asks_for("store")
    remarks = _side_remarks(entries) if has_sentences else set()
    worths = _worths(entries, sessions) if settings.eviction == "value" else defaultdict(float)
    ranks = {
        entry.id: (not entry.outdated, entry.id not in remarks, worths[entry.id], float(index))
        for index, entry in enumerate(entries)
    }
    # The assistant's reply goes just before what it replies to.
    replies = {entry.id for entry in entries if entry.role == "assistant" and not entry.speaker}
    for entry in entries:
        is_current, matters, worth, index = ranks[entry.id]
        for reply in replies.intersection(dependents[entry.id]):
            ranks[reply] = (is_current, matters, worth, index - 0.5)
    return sorted(entries, key=lambda entry: ranks[entry.id])


def _worths(entries: Sequence[Entry], sessions: int) -> dict[int, float]:
    """Weighs entries by their sessions. A correction is worth as much as what it may correct."""
    said = [entry for entry in entries if entry.role == "user"]
    uses = Counter(itertools.chain.from_iterable(_words(entry.text) for entry in said))
    worths = {}
    for entry in entries:
        alive = 0.5 ** ((sessions - entry.active) / _VALUE_HALF_LIFE)
        worths[entry.id] = entry.value * (_FINISHED_VALUE + (1 - _FINISHED_VALUE) * alive)
    best_with: dict[str, float] = {}
    for entry, is_revision in zip(said, _revisions(said), strict=True):
        rare = [word for word in _words(entry.text) if 1 < uses[word] <= _RARE]
        if is_revision:
            worths[entry.id] = max([worths[entry.id], *(best_with.get(word, 0) for word in rare)])
        for word in rare:
            best_with[word] = max(best_with.get(word, 0), worths[entry.id])
    return worths


def _dependents(entries: Sequence[Entry]) -> dict[int, list[int]]:
    """Returns for each entry those that cannot be understood without it."""
    quotes = [(quote, entry.id) for entry in entries for quote in entry.quotes]
    quotes.sort(key=lambda pair: pair[0].position)
    dependents = defaultdict[int, list[int]](list)
    for index in range(1, len(quotes)):
        quote, owner = quotes[index]
        head = quotes[index - 1][1]
        # A question that was answered stays with its answer, and not with what came before it.
        is_answered = index + 1 < len(quotes) and quotes[index + 1][0].leans
        if quote.leans and head != owner and not (is_answered and quote.message.role == "assistant"):
            dependents[head].append(owner)
    return dependents


def _side_remarks(entries: Sequence[Entry]) -> set[int]:
    """Returns the impersonal entries of sessions in which the user spoke of themselves in English.

    Most are small talk. One that replies, may correct, or takes up an earlier word of its session is none.
    """
    personal = {entry.session for entry in entries if _PLAINLY_ENGLISH.search(entry.text)}
    heard = defaultdict[int, set[str]](set)
    remarks = set()
    for entry, is_revision in zip(entries, _revisions(entries), strict=True):
        stands_alone = not is_revision and all(quote.tie == "alone" for quote in entry.quotes)
        is_aside = stands_alone and heard[entry.session].isdisjoint(_words(entry.text))
        if is_aside and entry.session in personal and _is_impersonal(entry.text):
            remarks.add(entry.id)
        else:
            heard[entry.session].update(_words(entry.text))
    return remarks


def _revisions(entries: Sequence[Entry]) -> list[bool]:
    """Marks what may correct an earlier entry, also where only the entry before it says "Sorry"."""
    marks = [may_revise(entry.text) for entry in entries]
    return marks[:1] + [
        marks[index] or (marks[index - 1] and entries[index - 1].session == entries[index].session)
        for index in range(1, len(entries))
    ]


@functools.lru_cache(maxsize=2**14)
def _words(text: str) -> tuple[str, ...]:
    return tuple(keywords(text))


@functools.lru_cache(maxsize=2**14)
def _is_impersonal(text: str) -> bool:
    return not (FIRST_PERSON.search(text) or _FOREIGN_LETTER_OR_DIGIT.search(text) or mentions_time(text))
