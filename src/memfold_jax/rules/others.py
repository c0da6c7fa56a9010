"""Finds the sentences that are about other people and no one else, in English."""

import re
from collections.abc import Container, Sequence

from memfold_jax.memory.keywords import keywords
from memfold_jax.text.sentences import FIRST_PERSON, PEOPLE

_OWN_PERSON = rf"(?i:(?:my|our) (?:\w+ ){{0,2}}?{PEOPLE}|(?:an? )?{PEOPLE} of (?:mine|ours))"
_HEARSAY = r"I (?:think|guess|heard?|know|believe|hope|suppose|mean)(?: that)?|(?:told|tells) (?:me|us)"
# What may stand before a sentence's subject.
_LEAD = (
    r"(?:[^,:]{1,30}[,:] )??(?i:(?:and|but|so|also|then|now|today|yesterday|(?:last|next|this|on) \w+|\w+ly"
    rf"|{_HEARSAY}) )*"
)
_VERB = r"(?:\w+[^s\W]s|\w+ed|is|has|had|went|got|took|chose|found|bought)\b"

_HAS_OWN_PERSON = re.compile(rf"\b(?:{_OWN_PERSON})")
_NOT_OF_THE_SPEAKER = re.compile(rf"\b(?:{_OWN_PERSON}|{_HEARSAY})|^Our (?=[A-Z])")
_OWN_PERSON_AS_SUBJECT = re.compile(rf"{_LEAD}(?:{_OWN_PERSON})")
_PERSON_AS_SUBJECT = re.compile(rf"{_LEAD}(?i:(?:the |an? )?{PEOPLE})")
_PRONOUN_AS_SUBJECT = re.compile(rf"{_LEAD}(?i:he|she|his|her)\b")
_NAME_AS_SUBJECT = re.compile(rf"(?:[A-Z][a-z]+ (?:and )?)?([A-Z][a-z]+)(?<!ing)(?<!tion) {_VERB}")
# As in "So do I.", which would be read as of whatever stays before it.
_LIKEWISE = re.compile(
    r"(?:(?:and|but) )?(?:(?:so|neither|nor) \w+ (?:I|we)|same (?:here|for me)|me (?:too|neither)|not me"
    r"|(?:I|we) (?:do|am|are|did|have|can)(?:n?['\u2019]t| not)?(?: too| either| as well| though)?)\W*\Z",
    re.IGNORECASE,
)
_PET = re.compile(r"\b(?:cat|kitten|dog|puppy|rabbit|hamster|horse|parrot|tortoise|pet)s?\b", re.IGNORECASE)


def only_about_others(
    sentences: Sequence[str], seem_so: Sequence[bool], common_words: Container[str] = ()
) -> list[bool]:
    """Marks those of a session's sentences that can go without any fact about the speaker going with them.

    Args:
        sentences: What people said, in order.
        seem_so: For each, whether it is of the kind `others`. By meaning that is a guess, so its subject must
            be somebody too.
        common_words: Those that are known to be no names, in lower case.
    """
    marks = []
    last_mentioned = None
    about_pets = ""
    for index, (sentence, seems_so) in enumerate(zip(sentences, seem_so, strict=True)):
        name = _NAME_AS_SUBJECT.match(sentence)
        is_named = (
            name and keywords(name[1]) and name[1].lower() not in common_words and name[1] not in about_pets
        )
        has_subject = _OWN_PERSON_AS_SUBJECT.match(sentence) or (
            seems_so and (is_named or _PERSON_AS_SUBJECT.match(sentence))
        )
        refers_to_person = last_mentioned == "person" or (last_mentioned is None and seems_so)
        is_of_others = has_subject or (refers_to_person and _PRONOUN_AS_SUBJECT.match(sentence))
        is_of_speaker = FIRST_PERSON.search(_NOT_OF_THE_SPEAKER.sub("", sentence))
        is_taken_up = any(map(_LIKEWISE.match, sentences[index + 1 : index + 2]))
        marks.append(bool(is_of_others) and not is_of_speaker and not is_taken_up)
        if is_of_speaker and _PET.search(sentence):
            last_mentioned = "pet"
        elif has_subject or _HAS_OWN_PERSON.search(sentence):
            last_mentioned = "person"
        elif _PET.search(sentence):
            last_mentioned = "pet"
        if last_mentioned == "pet":
            about_pets += sentence
    return marks
