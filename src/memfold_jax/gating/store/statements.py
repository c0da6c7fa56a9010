"""Chooses the sentences that a store without an LLM takes as facts, and those that it can best spare."""

import re
from collections.abc import Sequence

from memfold_jax.data.records import History
from memfold_jax.gating.sessions import user_sentences
from memfold_jax.gating.store.shelf import Candidate, Entry

_FIRST_PERSON = re.compile(r"\b(?:i|me|my|mine|myself|we|us|our|ours)\b", re.IGNORECASE)
_PLAINLY_ENGLISH = re.compile(r"\b(?:I|[Mm]y|[Ww]e|[Oo]ur)\b")  # "Me" is as much Spanish or French.
_FOREIGN_LETTER = re.compile(r"[^\W\d_a-zA-Z]")
_QUESTION = re.compile(
    r"(?:what|how|why|where|when|which|who|any|is there|(?:can|could|would|do) you)\b[^,;:]*\?", re.IGNORECASE
)


def statements(session: History, *, everything: bool = False) -> list[Candidate]:
    """Returns the user's sentences but for impersonal English questions, unless there is nothing else."""
    said = list(user_sentences(session))
    chosen = [sentence for sentence in said if everything or not _only_asks(sentence.text)] or said
    # A sentence that is said twice stands where it was said last.
    last = {sentence.speaker + sentence.text: index for index, sentence in enumerate(chosen)}
    turns = {text: chosen[last[text]].turn for text in sorted(last, key=last.__getitem__)}
    return [Candidate(text, (turn,), session[turn].role) for text, turn in turns.items()]


def side_remarks(entries: Sequence[Entry]) -> set[int]:
    """Returns the ids of impersonal entries from sessions in which the user spoke of themselves in English.

    Most are small talk, but some are facts. So they are kept while there is room, and evicted first.
    """
    personal, impersonal = set(), []
    for entry in entries:
        if _PLAINLY_ENGLISH.search(entry.text):
            personal.add(entry.session)
        elif not _FIRST_PERSON.search(entry.text) and not _FOREIGN_LETTER.search(entry.text):
            impersonal.append(entry)
    return {entry.id for entry in impersonal if entry.session in personal}


def _only_asks(text: str) -> bool:
    return bool(_QUESTION.fullmatch(text)) and not _FIRST_PERSON.search(text)
