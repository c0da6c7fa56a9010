"""Tells the names of speakers from the labels that a turn has of its own, such as `Note:`."""

import bisect
import math
import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from memfold_jax.data.histories.labels import PRODUCT, Label, ends_sentence
from memfold_jax.data.records import Role

_NOT_NAMES = re.compile(
    r"(?:note|n\.?b|p\.?p?\.?s|btw|fyi|tl;?dr|edit|update|correction|reminder|remember|important|warning|caution"
    "|tip|hint|also|example|step|option|item|part|point|rule|fact|idea|pro|con|reason|result|total|summary"
    "|conclusion|overview|background|context|question|problem|issue|goal|task|todo|plan|list|detail|comment"
    "|title|subject|topic|tag|category|description|instruction|source|link|url|https?|file|attachment|re|cc"
    "|from|to|date|time|when|where|why|what|how|who|deadline|created|updated|exported|started|ended|version"
    "|name|age|address|email|phone|city|country|location|job|occupation|birthday|height|weight|language"
    "|hobb(?:y|ie)|interest|like|dislike|preference|favou?rite|allerg(?:y|ie)|diet|diagnosis|symptom|medication"
    "|mood|pet|budget|price|cost|status|type|size|colou?r|ingredient|method|recipe|grocerie|shopping"
    "|breakfast|lunch|dinner|snack|morning|afternoon|evening|night|today|tomorrow|yesterday|day|week|month"
    "|(?:mon|tues|wednes|thurs|fri|satur|sun)day|session|error|exception|traceback|info|debug|warn|log|code"
    "|input|output|tool|function|action|observation|thought|translation|quote"
    "|article|text|passage|paragraph|document|content|draft|message|sentence|query"
    "|nota|ejemplo|remarque|exemple|hinweis|beispiel|примечание|注意?|备注|例如?|问题)s?"
)
_PERSONAL = re.compile(
    r"\b(?:i|my|me|we)\b|^\W*(?:hi|hello|hey|ok|okay|sure|noted|thanks|thank you)\b", re.IGNORECASE
)
_NAME = re.compile(r"[^\W\d_][^,;!?=/<>{}\[\]|`]*|[+@][\w ()\u2011-]+")
_VALUE_WORDS = 8  # More words than these after a label are speech, not a value.
_IDEOGRAPH = re.compile(r"[\u3041-\u309f\u4e00-\u9fff]")


class Stretch(NamedTuple):
    """Holds the possible names between two lines that state a role."""

    labels: list[Label]
    before: Role | None
    after: Role | None
    divided: bool  # A session may end in it.

    @property
    def keys(self) -> set[str]:
        return {label.key for label in self.labels}

    @property
    def is_quoted(self) -> bool:
        return self.labels[0].before.endswith(":")

    @property
    def is_gap(self) -> bool:
        """Tells whether one side would speak twice running, or first, were none of these a speaker."""
        return self.after is not None and self.before in (self.after, None)


def could_be_name(label: Label) -> bool:
    words = label.name.split()
    if not _NAME.fullmatch(label.name) or len(words) > 4 or len(_IDEOGRAPH.findall(label.name)) > 4:
        return False
    is_phrase = len(words) > 1 and (words[0][0].islower() or words[-1][0].islower())
    return label.key.endswith((" assistant", " agent", " bot")) or not (is_phrase or is_common_word(label))


def is_common_word(label: Label) -> bool:
    words = label.key.split() or [""]
    # As in "Step 2" and "Final note", but not "Doris Day".
    last = words[-1] if label.name.rpartition(" ")[2].islower() or words[-1] == "note" else words[0]
    return any(_NOT_NAMES.fullmatch(word) for word in (words[0], last))


def is_personal(label: Label) -> bool:
    """Tells whether the line speaks in the first person, and is no quotation."""
    return _PERSONAL.search(label.text) is not None and not label.text.lstrip().startswith(('"', "\u201c"))


def stretches_of(names: Sequence[Label], stated: Sequence[Label], breaks: Sequence[int]) -> list[Stretch]:
    """Groups the possible names by the lines that state a role. `breaks` are the lines of headings."""
    lines = [label.line for label in stated]
    sides = [None, *(None if label.role == "system" else label.role for label in stated), None]
    divided = {bisect.bisect(lines, line) for line in breaks}
    groups: dict[int, list[Label]] = {}
    for label in names:
        groups.setdefault(bisect.bisect(lines, label.line), []).append(label)
    return [
        Stretch(labels, sides[place], sides[place + 1], place > 0 and place in divided)
        for place, labels in groups.items()
    ]


def other_side(stretches: Sequence[Stretch], model: Label, user: str) -> set[str]:
    """Returns who speaks with the side of `model`, in a transcript that states no role for them."""
    seeks_user = model.role == "assistant"

    def is_speech(label: Label) -> bool:
        """Tells whether the label opens speech. Where texts stand below their labels, all do."""
        is_sentence = (
            ends_sentence(label.text) or is_personal(label) or len(label.text.split()) > _VALUE_WORDS
        )
        return is_sentence or not (label.text or model.text)

    found = {
        label.key
        for stretch in stretches
        for label in stretch.labels
        if is_personal(label) or (label.key == user if seeks_user else PRODUCT.fullmatch(label.key))
    }
    counts = Counter(key for stretch in stretches for key in stretch.keys)
    for gap in (stretch for stretch in stretches if stretch.is_gap):
        # A reply has more labels of its own than a question, so look at the question's end of the gap.
        likeliest = gap.labels[-1 if seeks_user else 0]
        needed = not gap.divided and (gap.before or seeks_user)
        recurs = counts[likeliest.key] > 1
        if is_speech(likeliest) or (len(gap.keys) == 1 and (needed or recurs)):
            found.add(likeliest.key)
        elif found.isdisjoint(gap.keys):
            found |= {label.key for label in gap.labels if is_speech(label)}
    if not found and stretches and (last := stretches[-1]).before:
        # Several labels at the end of a user's turn are a form, unless they follow a finished sentence.
        may_reply = len(last.keys) == 1 or not model.text or ends_sentence(last.labels[0].before)
        possible = last.labels if seeks_user else last.labels[:may_reply]
        found = {label.key for label in possible if is_speech(label) or label.before.endswith("?")}
    for stretch in stretches if seeks_user else ():
        # Whatever is missed after the user's name would pass for the user's words.
        first = next((label.line for label in stretch.labels if label.key in found), math.inf)
        found |= {label.key for label in stretch.labels if label.line > first and is_speech(label)}
    return found


def further_speakers(stretches: Sequence[Stretch]) -> set[str]:
    """Returns who else speaks, in a transcript that states both the user's turns and the assistant's."""
    signs: Counter[str] = Counter()
    for stretch in stretches:
        first, inside = stretch.labels[0], stretch.before and not stretch.divided
        if stretch.is_quoted:
            continue
        personal = {label.key for label in stretch.labels if is_personal(label)}
        signs.update(personal)
        if len(stretch.keys) > 1:
            continue
        # Another's "I" would pass for the user's, so there one line is enough.
        signs[first.key] += bool(personal and stretch.before == "user" and ends_sentence(first.before))
        if stretch.is_gap:
            signs[first.key] += bool(inside or personal) + bool(inside and ends_sentence(first.text))
    return {key for key, count in signs.items() if count >= 2}
