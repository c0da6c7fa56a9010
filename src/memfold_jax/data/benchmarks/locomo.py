"""LoCoMo (Maharana et al., arXiv:2402.17753): long conversations between two people, and open questions."""

import re
from collections import Counter
from pathlib import Path

from memfold_jax.data.benchmarks.fields import Fields, file_in, read_objects
from memfold_jax.data.locations import ReaderOptions
from memfold_jax.data.options import shuffled
from memfold_jax.data.records import Dataset, Example, Hidden, History
from memfold_jax.data.sessions import Session, Turn, join_sessions

NOT_MENTIONED = "Not mentioned in the conversation"

_KINDS = {"1": "multi-hop", "2": "temporal", "3": "open-domain", "4": "single-hop", "5": "adversarial"}
_SESSION = re.compile(r"session_(\d{1,9})")
_BETWEEN_IDS = re.compile(r"[\s;,]+")


class LocomoOptions(ReaderOptions):
    """Sets how LoCoMo is read. The path is `locomo10.json` or its folder.

    Both speakers have the role `user`, and a turn ends with the caption of any image. An adversarial question
    offers its trap against "Not mentioned in the conversation", as in the official evaluation. The score
    `locomo_f1` is the F1 of stemmed words by the official rule for each category, and is also given
    `without_adversarial`.

    Attributes:
      adversarial: Whether to keep the adversarial questions (category 5), which many published scores leave
        out. Only they have options, so a trained reader can learn to decline whenever it sees some.
    """

    adversarial: bool = True


def load_locomo(path: Path, options: LocomoOptions) -> Dataset:
    """Reads `locomo10.json`, or a folder that holds it. A conversation counts as one user."""
    skipped: Counter[str] = Counter()
    counts: Counter[str] = Counter()
    histories: dict[str, History] = {}
    examples: list[Example] = []
    for sample in read_objects(file_in(path, "locomo*.json")):
        name = sample.text("sample_id")
        if name in histories:
            raise sample.fault(f"the sample_id {name!r} is used twice")
        histories[name], positions = _history(sample.child("conversation"), counts)
        for number, item in enumerate(sample.children("qa"), 1):
            kind = _KINDS.get(item.text("category").strip())
            if kind is None:
                raise item.fault(f"the category is {item.text('category')!r}, not 1 to 5")
            if kind == "adversarial" and not options.adversarial:
                skipped["adversarial question"] += 1
                continue
            evidence = _evidence(item, positions, skipped)
            examples.append(_example(item, f"{name}-{number}", name, histories[name], kind, evidence))
    caveats = () if options.adversarial else ("LoCoMo's adversarial questions (category 5) are left out.",)
    return Dataset("locomo", tuple(examples), histories, dict(skipped), dict(counts), caveats)


def _history(conversation: Fields, counts: Counter[str]) -> tuple[History, dict[str, int]]:
    """Returns the history, and the position of each turn id in it. Neither speaker is an assistant."""
    numbered = sorted(
        (int(found[1]), key) for key in conversation.values if (found := _SESSION.fullmatch(key))
    )
    sessions: list[Session] = []
    ids: list[str] = []
    for _, key in numbered:
        turns: list[Turn] = []
        speakers = []
        for turn in conversation.children(key):
            speakers.append(turn.text("speaker"))
            text = turn.text("text", may_be_empty=True)
            if turn.values.get("blip_caption"):
                text += f" [shares {turn.text('blip_caption')}]"
                counts["messages with a caption"] += 1
            turns.append(("user", text))
            ids.append(turn.text("dia_id").strip())
        sessions.append(Session(turns, conversation.text(f"{key}_date_time"), speakers))
    if not ids:
        raise conversation.fault("no session has a turn")
    return join_sessions(sessions), {name: position for position, name in enumerate(ids)}


def _evidence(item: Fields, positions: dict[str, int], skipped: Counter[str]) -> tuple[int, ...]:
    entries = item.texts("evidence") if "evidence" in item else []
    ids = [name for entry in entries for name in _BETWEEN_IDS.split(entry) if name]
    skipped.update("evidence id that names no turn" for name in ids if name not in positions)
    return tuple(sorted({positions[name] for name in ids if name in positions}))


def _example(
    item: Fields, name: str, user: str, history: History, kind: str, evidence: tuple[int, ...]
) -> Example:
    question = item.text("question")
    if kind != "adversarial":
        hidden = Hidden(evidence)
        return Example(name, user, user, history, question, item.text("answer"), kind=kind, hidden=hidden)
    # As in the official scoring, declining is right even for the few items that also have an `answer`.
    trap = item.text("adversarial_answer")
    options, index = shuffled([NOT_MENTIONED, trap], name)
    hidden = Hidden(evidence, decoys=(trap,), unanswerable=True)
    return Example(name, user, user, history, question, NOT_MENTIONED, options, index, kind, hidden=hidden)
