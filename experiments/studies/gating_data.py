"""Users made of real text: LongMemEval's sessions with evidence, which last, lie among one-off tasks.

The users for fitting have only our own text, MIT and CC BY 4.0, so the weights can be shipped. SGD, which
supplies the test users' one-offs, is never fitted on.
"""

import csv
import itertools
import json
import random
from collections.abc import Iterable, Sequence
from pathlib import Path

import yaml

from memfold_jax.data import load_dataset
from memfold_jax.data.benchmarks.permem import Fact, LabelledSession, LabelledUser
from memfold_jax.data.records import History, Message, SplitName

# How many users, and how many lasting sessions and one-offs each has.
SIZES: dict[SplitName, tuple[int, int, int]] = {
    "train": (15, 20, 8),
    "validation": (10, 8, 12),
    "test": (18, 8, 12),
}
_TASKS = ("sharegpt_", "ultrachat_")  # The rest of LongMemEval's filler is other users' lasting sessions.
_ERRANDS = 8  # Of each user for fitting, since the filler has questions but no errands.
_PERSONA_CHATS = 6  # Of each user for fitting, so that talk between friends counts as lasting too.


def real_users(data: Path) -> dict[SplitName, list[LabelledUser]]:
    """Returns the users of each split. No session is used twice."""
    chance, filler = random.Random(0), _filler(data)
    dialogues = list(load_dataset(f"sgd:{data / 'sgd'}").histories.values())
    wording = random.Random(1)
    pieces = yaml.safe_load(Path(__file__).with_name("gating_tasks.yaml").read_text())
    fitted, tested = (SIZES[split][0] * SIZES[split][2] for split in ("train", "test"))
    chance.shuffle(filler)
    # SGD's files are by service, so the validation users have few of the test users' services.
    one_offs = {
        "train": filler[:fitted],
        "validation": filler[fitted:] + dialogues[tested:],
        "test": dialogues[:tested],
    }
    items, chats, users = iter(_lasting(data, chance)), _persona_chats(data), {}
    for split, (count, lasting, passing) in SIZES.items():
        others, users[split] = iter(chance.sample(one_offs[split], count * passing)), []
        for number in range(count):
            sessions: list[LabelledSession] = []
            while len(sessions) < lasting:
                sessions += next(items)
            added = [LabelledSession(next(others), False) for _ in range(passing)]
            added += [LabelledSession(next(chats), True) for _ in range(_PERSONA_CHATS * (split == "train"))]
            added += [
                LabelledSession(_errand(pieces, wording), False) for _ in range(_ERRANDS * (split == "train"))
            ]
            for session in added:
                sessions.insert(chance.randint(0, len(sessions)), session)
            users[split].append(LabelledUser(f"{split}-{number}", tuple(sessions)))
    return users


def _lasting(data: Path, chance: random.Random) -> list[list[LabelledSession]]:
    """Returns each question's sessions, without their dates, which would give the label away."""
    items, seen = [], set[str]()
    for item in json.loads((data / "longmemeval" / "longmemeval_oracle.json").read_bytes()):
        names = {name.removeprefix("answer_").replace("_abs", "") for name in item["haystack_session_ids"]}
        told = item["question"], str(item["answer"])
        sessions = [
            LabelledSession(_messages(turns), True, facts=_facts(turns, *told))
            for _, turns in sorted(
                zip(item["haystack_dates"], item["haystack_sessions"], strict=True), key=lambda pair: pair[0]
            )
        ]
        # A question on the assistant's words rests on a one-off task, and no store of facts keeps them.
        if item["question_type"] != "single-session-assistant" and not names & seen:
            items.append(sessions)
        seen |= names
    chance.shuffle(items)
    return items


def _facts(turns: Sequence[dict], question: str, answer: str) -> tuple[Fact, ...]:
    return tuple(
        Fact("user_profile", turn["content"], question, answer, number)
        for number, turn in enumerate(turns)
        if turn.get("has_answer") and turn["role"] == "user"
    )


def _filler(data: Path) -> list[History]:
    items = json.loads((data / "longmemeval" / "longmemeval_s_cleaned.json").read_bytes())
    pairs = (zip(item["haystack_session_ids"], item["haystack_sessions"], strict=True) for item in items)
    return [
        _messages(turns) for name, turns in dict(itertools.chain(*pairs)).items() if name.startswith(_TASKS)
    ]


def _persona_chats(data: Path) -> Iterable[History]:
    with (data / "synthetic-persona-chat" / "Synthetic-Persona-Chat_valid.csv").open(
        encoding="utf-8", newline=""
    ) as file:
        rows = list(csv.DictReader(file))
    for row in rows:
        lines = (line.partition(": ")[2] for line in row["Best Generated Conversation"].splitlines())
        if said := tuple(Message("user", line) for line in lines if line):
            yield said


def _errand(pieces: dict[str, list[str]], chance: random.Random) -> History:
    said = [chance.choice(pieces["requests"]), *chance.sample(pieces["replies"], chance.randint(0, 4))]
    return tuple(Message("user", text) for text in said)


def _messages(turns: Sequence[dict]) -> History:
    return tuple(Message(turn["role"], turn["content"]) for turn in turns)
