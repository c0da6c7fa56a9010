"""Finds what an English answer asserts about the person who asked."""

import re

_NOT_ASSERTED = (
    "if|when|whenever|unless|whether|once|until|do|did|does|don't|are|were|have|would|can|could|should|will"
)
_OPENERS = "and|but|so|since|because|as|given|that|know|knowing|remember|recall|see"
_ADVICE = r"can|cannot|could|should|shall|may|might|must|will|won't|would|need|want|have to|get|just|then"
_STATES = """are|were|have|had|like|liked|love|loved|prefer|enjoy|hate|dislike|live|work|own|study|play|said
|mentioned|told|shared|tend|usually|often|always|never|already|recently|seem"""
_BELONGINGS = r"""favou?rite|love\b|passion|interest|background|experience|job|career|hobb(?:y|ies)|wife
|husband|partner|son\b|daughter|kids|children|mother|father|sister|brother|dog\b|cat\b|allergy|diagnosis|recent"""
_START = r"(?:^|(?<=[.,;:!?(*\u2013\u2014-]))[ ]*"
_CLAIM = re.compile(
    rf"""
    \b(?:{_NOT_ASSERTED})[ ]you\b                                   # Passed over: a condition or a question.
    | (?:
        (?:{_START}|\b(?:{_OPENERS})[ ]) (?P<subject>you(?=[ ]\w))(?![ ](?:{_ADVICE.replace(" ", "[ ]")})\b)
        | \b(?P<state>you(?:'re|'ve|[ ](?:{_STATES})))\b(?![ ]to\b(?<=have[ ]to))
        | (?:{_START}|\b(?:{_OPENERS}|considering)[ ]) (?P<possession>your)\b
        | \b(?P<belonging>your[ ](?:{_BELONGINGS}))
        | {_START} as[ ](?P<role>(?:an?|someone)\b)
          (?![ ](?:result|rule|bonus|general|example|alternative|ai)\b)
      )
      (?P<rest>(?:(?![.,;:!?](?:\s|$))[^\n\u2014])*)                 # To the end of the clause.
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_MARKUP = re.compile(r"^[^\S\n]*[#>]+|[*_`]", re.MULTILINE)
_PERSONS = {
    r"(?:you|i)(?:'re|'m| are| am)": "the user is",
    r"(?:you|i)(?:'ve| have)": "the user has",
    r"your|my": "the user's",
    r"you|i|me|(?<!the )user": "the user",
}


def personal_claims(answer: str) -> list[str]:
    """Returns the clauses that say something about "you", but for advice, conditions and questions."""
    text = re.sub(r"[^\S\n]+", " ", _MARKUP.sub("", answer.replace("\u2019", "'")))
    claims = []
    for match in _CLAIM.finditer(text):
        if match["role"]:
            claims.append(f"you are {match['role']}{match['rest']}".strip())
        elif opening := match["subject"] or match["state"] or match["possession"] or match["belonging"]:
            claims.append(f"{opening}{match['rest']}".strip())
    return claims


def about_the_user(text: str) -> str:
    """Rewrites a text in the third person, so that "I like tea" can entail "you like tea"."""
    text = text.replace("\u2019", "'")
    for pattern, replacement in _PERSONS.items():
        text = re.sub(rf"\b(?:{pattern})\b", replacement, text, flags=re.IGNORECASE)
    return text[:1].upper() + text[1:]
