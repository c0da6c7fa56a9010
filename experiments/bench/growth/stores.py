"""How the cost of writing to a gated store grows."""

import itertools
import tempfile
from collections.abc import Callable
from pathlib import Path

from memfold_jax.gating import GatedStore
from memfold_jax.gating.benchmark.generation import generate_users


def two_users_in_turn(size: int) -> Callable[[], object]:
    """Two users write `size` sessions each to a new file, with the adaptive gate and no budget."""
    people = (user.labelled() for user in generate_users(2 + size // 25, wording="train"))
    said = (session.dialogue for user in people for session in user.sessions)
    sessions = {user: list(itertools.islice(said, size)) for user in ("ann", "bob")}

    def work() -> None:
        with (
            tempfile.TemporaryDirectory() as folder,
            GatedStore(Path(folder, "store"), style="mem0", embedder="words") as store,
        ):
            for number in range(size):
                for user, dialogues in sessions.items():
                    store.write(user, dialogues[number])

    return work


CASES = {"two users in turn in one store": (two_users_in_turn, 40)}
