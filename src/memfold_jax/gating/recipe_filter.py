"""Defines the plug-in through which a recipe reads from a gated store."""

import functools
from typing import Self

from pydantic import model_validator

from memfold_jax.data.records import History
from memfold_jax.data.sessions import sessions_of
from memfold_jax.gating.gates.base import decide_all
from memfold_jax.gating.parts import Parts
from memfold_jax.gating.settings import GatingSettings
from memfold_jax.gating.store.entries import history_of
from memfold_jax.gating.store.gated_store import GatedStore
from memfold_jax.gating.store.intake import take_in
from memfold_jax.gating.store.shelf import Shelf
from memfold_jax.plugins import HistoryFilter
from memfold_jax.runtime.cache import Cache


class GatedHistory(HistoryFilter, GatingSettings):
    """Gives the writer what a store would hold right after a question's own cut of the history.

    Its options are the fields of `GatingSettings`, or else `store`.

    Attributes:
        store: A store's file, whose settings then hold. Its entries are used for a user whose stored
            sessions are exactly the cut's. Any other cut is taken in afresh, as later sessions have updated
            and evicted entries.
    """

    store: str | None = None
    _parts: Parts | None = None

    @model_validator(mode="after")
    def _one_source_of_settings(self) -> Self:
        if self.store is not None and (extra := self.model_fields_set - {"store", "endpoint"}):
            raise ValueError(f"a store file has its own settings, so leave out {', '.join(sorted(extra))}")
        return self

    def __call__(self, user: str, history: History) -> History:
        sessions = sessions_of(history)
        settings: GatingSettings = self
        if self.store is not None:
            with GatedStore.open(self.store, endpoint=self.endpoint) as store:
                if store._holds_exactly(user, sessions):
                    return store.history(user)
                store._require_same_forms()
                settings = store.settings
        # The cuts of one history repeat its sessions, so their vectors and replies are kept.
        parts = self._parts = self._parts or Parts(settings, Cache(None))
        parts.embed_ahead(sessions, settings)
        shelf = Shelf()
        style = parts.style(settings)
        decisions, _ = decide_all(parts.gate(settings), sessions)
        for session, decision in zip(sessions, decisions, strict=True):
            extract = functools.partial(style.extract, session)
            take_in(shelf, decision, extract, style, settings, fill_first=settings.fills_first)
        return history_of(list(shelf.entries.values()))
