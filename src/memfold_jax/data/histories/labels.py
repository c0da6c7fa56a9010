"""The lines of a transcript that could open a turn, such as `User:`, `## Ann` and `[10:01] Bob:`."""

import re
import unicodedata
from typing import NamedTuple

from memfold_jax.data.histories.stamps import STAMP, date_in, has_time
from memfold_jax.data.languages import in_english
from memfold_jax.data.records import Role

# Layouts. That of a Markdown heading, a quote or a list item is its mark.
INLINE, SAID, ALONE, BARE = "inline", "said", "alone", "bare"

_INVISIBLE = "\u200e\u200f\u202a\u202c\u2068\u2069\ufeff"
_OPENING_STAMP = rf"(?P<bracket>[\[(])?(?P<before>(?>{STAMP}))[\])]?"
_LABEL = re.compile(
    r"(?:(?P<mark>#{1,6}+|[>*\u2022-](?=\s))\s*+)?(?P<bold>\*\*|__|\*)?"
    rf"(?:{_OPENING_STAMP}[*_]{{0,2}}\s?(?:[-|:,\u2013\u2014]\s)?\s*+(?P<bold_name>\*\*)?)?"
    r"(?P<name>[^:\uff1a\"*\s](?:[^:\uff1a\"*]|(?<= )\"\w{1,20}\"(?= \w)){0,47}?)"
    r"(?P<said> (?:said|wrote|responded|replied))?[*_]{0,2}"
    rf"(?:,?(?:\s{{1,3}}(?:[-|@\u00b7\u2013\u2014]\s)?[*_]?[\[(]?|[\[(])(?P<after>(?>{STAMP}))[\])]?[*_]{{0,2}})?"
    r"(?:\s*+(?P<colon>(?<!\d):|:(?!\d)|\uff1a)(?(bold)(?P=bold)?)(?(bold_name)(?:\*\*)?)|$)",
    re.IGNORECASE,
)
# After a messenger's date and time, a contact's name may have any signs.
_CONTACT = re.compile(
    rf"{_OPENING_STAMP} (?:[-\u2013\u2014] )?(?P<name>\S.{{0,99}}?)(?::(?: |$)|\uff1a)", re.IGNORECASE
)
_NOTICE_VERB = re.compile(r" (?:changed|created) (?:the|this|group) ")
_LABEL_END = re.compile(r"(?<!\d)[:\uff1a]|[:\uff1a](?!\d)")
_LONGEST_LABEL = 160
_STAMPED = re.compile(_OPENING_STAMP, re.IGNORECASE)
_ROLES: dict[Role, re.Pattern[str]] = {
    "user": re.compile(
        "(?:the )?user|human|usu[aá]rio|utilisateur|(?:be)?nutzer|utente"
        "|пользователь|用[户戶]|ユーザー|사용자"
    ),
    "assistant": re.compile(
        r"(?:(?:ai|chat|the|virtual|meta)[ _-]?)?(?:assistant|ai|bot)|(?:chat ?)?gpt(?:[ -]?\d[\w.-]*)?"
        "|ass?istente?|ассистент|(?:ai ?)?助手|アシスタント"
    ),
    "system": re.compile("system"),
}
_ASIDE = re.compile(r"\s*\(([^()]*)\)$")
# These may also be people, or things that a turn speaks of.
PRODUCT = re.compile(r"(?:claude|gemini|copilot|bard|bing|grok|deepseek|perplexity|llama|mistral|qwen)\b.*")
_HEADED_ROLES: dict[str, Role] = {"prompt": "user", "response": "assistant"}
_SENTENCE_ENDS = tuple(".!?\u2026\u3002\uff01\uff1f\u061f\u0964")


class Label(NamedTuple):
    line: int  # Counted from 0.
    name: str
    key: str  # The name as it is compared.
    role: Role | None  # What the name itself says.
    layout: str
    indent: int
    bold: bool
    stamp: str  # The date or the time beside the name.
    timing: tuple[object, ...]  # How a time is written beside the name; empty without one.
    text: str  # The rest of the line.
    before: str = ""  # The last line before it that is not blank.


def label_of(line: str, number: int) -> Label | None:
    text = _with_english_stamp(line)
    found = _LABEL.match(text)
    contact = _contact_label(text, number)
    if contact and _is_notice_text(contact.name):
        return None
    # The usual form ends at the first colon, even that of "Tom :)".
    if contact and (found is None or not found["before"] or _is_smiley(text[found.end() :], contact)):
        return contact
    if found is None:
        return None
    name, bold = _bare_name(found["name"]), bool(found["bold"] or found["bold_name"])
    stamp = found["before"] or found["after"] or ""
    if found["said"] or found["mark"]:
        layout = SAID if found["said"] else found["mark"]
    else:
        layout = INLINE if found["colon"] else ALONE if bold or stamp or found["name"][0] in "[<" else BARE
    role = _role(name, layout)
    if layout == BARE and role is None:
        return None
    timing = (bool(found["before"]), found["bracket"], bool(date_in(stamp))) if has_time(stamp) else ()
    indent = len(line) - len(line.lstrip())
    return Label(number, name, name_key(name), role, layout, indent, bold, stamp, timing, text[found.end() :])


def _with_english_stamp(line: str) -> str:
    """Rewrites the line up to its label's end. What is said stays as it is."""
    text = line.lstrip().lstrip(_INVISIBLE)
    colon = _LABEL_END.search(text, 0, _LONGEST_LABEL)
    end = colon.start() if colon else _LONGEST_LABEL
    return in_english(text[:end]) + text[end:]


def _contact_label(text: str, number: int) -> Label | None:
    found = _CONTACT.match(text)
    if found is None or not (date_in(found["before"]) and has_time(found["before"])):
        return None
    name = _bare_name(found["name"])
    timing = (True, found["bracket"], True)
    said = text[found.end() :]
    return Label(number, name, name_key(name), None, INLINE, 0, False, found["before"], timing, said)


def _is_notice_text(name: str) -> bool:
    """Tells whether these are the words of a notice with a colon, as when a group is renamed."""
    is_quote_open = name.count('"') % 2 == 1 and ' "' in name
    has_sentences = len(name) > 48 and ". " in name
    return is_quote_open or has_sentences or _NOTICE_VERB.search(name) is not None


def _is_smiley(after_first_colon: str, contact: Label) -> bool:
    return ":" in contact.name and re.match(r"\S{1,3}:(?: |$)", after_first_colon) is not None


def is_notice(line: str, speaker: Label) -> bool:
    """Tells whether a line that opens no turn has a date and a time before it, as the speaker's line has."""
    found = _STAMPED.match(_with_english_stamp(line)) if speaker.timing and not line[:1].isspace() else None
    if found is None or not (date_in(found["before"]) and has_time(found["before"])):
        return False
    return speaker.timing == (True, found["bracket"], True)


def name_key(name: str) -> str:
    return unicodedata.normalize("NFKC", _bare_name(name)).casefold().rstrip("*_") or name


def ends_sentence(text: str) -> bool:
    return text.rstrip("\"')*\u201d ").endswith(_SENTENCE_ENDS)


def _bare_name(written: str) -> str:
    """Removes brackets, emoji and the marks that messengers put around a name."""
    name = written.strip()
    name = name[1:-1] if name[:1] + name[-1:] in ("[]", "<>") else name
    if not name.isascii():
        name = "".join(
            character
            for character in name
            if unicodedata.category(character) not in ("So", "Sk", "Cf") and character != "\ufe0f"
        )
    return " ".join(name.lstrip("~").split()) or written.strip()


def _role(name: str, layout: str) -> Role | None:
    aside = _ASIDE.search(name)
    key = name_key(name[: aside.start()] if aside else name)
    for role, pattern in _ROLES.items():
        if pattern.fullmatch(key):
            # "User (Ann)" and "User (Bob)" are two people.
            return None if role == "user" and aside and not aside[1].islower() else role
    if key == "you" and layout != INLINE:
        return "user"
    if layout == BARE and PRODUCT.fullmatch(key) and len(key.split()) == 1:
        return "assistant"
    return _HEADED_ROLES.get(key) if layout.startswith("#") else None
