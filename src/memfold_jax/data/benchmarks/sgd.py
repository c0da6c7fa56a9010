"""Schema-Guided Dialogue (Rastogi et al., arXiv:1909.05855), with a question on each value given."""

from collections import Counter
from pathlib import Path

from memfold_jax.data.benchmarks.fields import Fields, read_objects
from memfold_jax.data.files import excerpt
from memfold_jax.data.records import Dataset, Example, Hidden, History, Message, Role
from memfold_jax.errors import InputError

_ROLES: dict[str, Role] = {"USER": "user", "SYSTEM": "assistant"}
_CAVEAT = "SGD has no questions. These are made from its schema's descriptions of the slots."

_Slot = tuple[str, str]  # A service, and the name of one of its slots.


def load_sgd(path: Path) -> Dataset:
    """Reads a folder with `schema.json` and `dialogues_*.json`. A dialogue counts as one user."""
    if not (files := sorted(path.glob("dialogues_*.json"))):
        raise InputError(f"{path}: no dialogues_*.json here. Name the folder of one split of SGD.")
    descriptions = {
        (service.text("service_name"), slot.text("name")): slot.text("description").rstrip(".? ")
        for service in read_objects(path / "schema.json")
        for slot in service.children("slots")
    }
    histories: dict[str, History] = {}
    examples: list[Example] = []
    skipped: Counter[str] = Counter()
    for dialogue in (dialogue for file in files for dialogue in read_objects(file)):
        name, turns = dialogue.text("dialogue_id"), dialogue.children("turns")
        if name in histories:
            raise dialogue.fault(f"the dialogue_id {name!r} is used twice")
        history = histories[name] = tuple(map(_message, turns))
        for slot, (position, value) in _final_values(turns, skipped).items():
            if slot not in descriptions:
                raise dialogue.fault(f"schema.json has no slot {slot[1]!r} of {slot[0]}")
            question, hidden = f"What did I ask for? {descriptions[slot]}.", Hidden((position,))
            labels = ("-".join((name, *slot)), name, name)
            examples.append(Example(*labels, history, question, value, kind=slot[0], hidden=hidden))
    return Dataset("sgd", tuple(examples), histories, dict(skipped), caveats=(_CAVEAT,))


def _message(turn: Fields) -> Message:
    if (role := _ROLES.get(turn.text("speaker").strip().upper())) is None:
        raise turn.fault(f"the speaker is {turn.text('speaker')!r}, not USER or SYSTEM")
    return Message(role, turn.text("utterance"))


def _final_values(turns: list[Fields], skipped: Counter[str]) -> dict[_Slot, tuple[int, str]]:
    """Returns the last value that the user spelt out for each slot, with its turn, if it stood to the end."""
    said: dict[_Slot, tuple[int, str]] = {}
    held: dict[_Slot, list[str]] = {}
    for position, turn in enumerate(turns):
        for frame in turn.children("frames") if _message(turn).role == "user" else ():
            service = frame.text("service")
            for span in frame.children("slots"):
                said[service, span.text("slot")] = position, _spanned(span, turn.text("utterance"))
            state = frame.child("state").child("slot_values")
            held |= {(service, slot): state.texts(slot) for slot in state.values}
    final = {slot: given for slot, given in said.items() if given[1] in held.get(slot, ())}
    skipped.update("value that the user gave up for an offer" for _ in range(len(said) - len(final)))
    return final


def _spanned(span: Fields, utterance: str) -> str:
    start, end = span.text("start"), span.text("exclusive_end")
    if not all(bound.isdecimal() and len(bound) < 20 for bound in (start, end)):
        raise span.fault(f"the span runs from {excerpt(start)} to {excerpt(end)}, where whole numbers belong")
    if not int(start) <= int(end) <= len(utterance):
        raise span.fault(f"the span runs from {start} to {end}, in a turn of {len(utterance)} characters")
    return utterance[int(start) : int(end)]
