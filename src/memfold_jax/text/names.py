"""The one notion of "the same name", for users and raters in any script."""

import unicodedata

import regex

# Pasted text brings these along, and no reader can see them.
_DIRECTION_MARKS = regex.compile(r"[\p{Bidi_Control}\ufeff]")
_SPACES = regex.compile(r"\p{Zs}")


def canonical_name(name: str) -> str:
    """Returns the spelling that all encodings of a name share.

    It is Unicode's composed form (NFC), with plain spaces and without direction marks. Case, accents and
    joiners still tell names apart, since taking two people for one would show each the other's data.
    """
    return unicodedata.normalize("NFC", _SPACES.sub(" ", _DIRECTION_MARKS.sub("", name)))
