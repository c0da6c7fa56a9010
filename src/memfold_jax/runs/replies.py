"""A cache whose endpoint replies are kept in an object store too, since they were paid for."""

import functools
from pathlib import Path

from memfold_jax.runtime.cache import Cache
from memfold_jax.runtime.paths import storing, write_whole


class CacheWithCopies(Cache):
    """Copies each reply to an object of its own in `copies`, where another machine will find it."""

    def __init__(self, path: Path | None, copies: Path) -> None:
        super().__init__(path)
        self._copies = copies

    def get_reply(self, key: str) -> bytes | None:
        reply = self.get(key)
        if reply is None and key in self._copied:
            with storing(self._copies):
                self.put(key, reply := (self._copies / key).read_bytes())
        elif (
            reply is not None and key not in self._copied
        ):  # It was requested for another run on this machine.
            self.put_reply(key, reply)
        return reply

    def put_reply(self, key: str, reply: bytes) -> None:
        self.put(key, reply)
        write_whole(self._copies / key, reply)
        self._copied.add(key)

    @functools.cached_property
    def _copied(self) -> set[str]:
        with storing(self._copies):
            return {entry.name for entry in self._copies.glob("*")}
