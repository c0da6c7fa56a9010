"""Takes out of an answer what adds length and says nothing, so that no scorer can pay for it."""

import re

from memfold_jax.reward.claims import personal_claims
from memfold_jax.reward.counted import HEADING, any_of
from memfold_jax.text.sentences import split_sentences

_EMPTY_WORDS = any_of(
    """actually, basically, certainly, definitely, essentially, honestly, literally, really, of course,
    needless to say, in (?:summary|conclusion|short), to sum up, all in all, at the end of the day,
    it(?: is|'s) (?:important to note|worth noting) that"""
)
# No wildcards: one could swallow a personal claim, and so hide it.
_STOCK_PHRASES = any_of(
    """(?:(?:that is|that's|what) an? )?(?:great|good|excellent) question, (?:I )?hope (?:this|that) helps,
    (?:please )?let me know if you (?:have any (?:other |more |further )?questions|need anything else),
    feel free to ask, (?:I am |I'm )?happy to help, thanks? (?:you )?for asking, you(?: are|'re) welcome,
    good luck, have a (?:great|nice|good) day, here(?: is|'s) (?:the|my|your) answer"""
)
_FILLERS = [
    re.compile(_EMPTY_WORDS.pattern + ",?", re.IGNORECASE),
    re.compile(_STOCK_PHRASES.pattern, re.IGNORECASE),
]


def unpadded(answer: str) -> str:
    """Removes headings, stock filler and repeated sentences. Fenced code stays as it is.

    A heading that makes a personal claim is kept as a plain line, since it could otherwise hide one.
    """
    lines: list[str] = []
    seen: set[str] = set()
    fenced = False
    for line in answer.replace("\u2019", "'").splitlines():
        fence = line.lstrip().startswith("```")
        fenced ^= fence
        if fenced or fence:
            lines.append(line)
            continue
        text = _without_filler(HEADING.sub("", line))
        if HEADING.match(line) and not personal_claims(text):
            continue
        said = (sentence.lstrip(",;:.!? ") for sentence in split_sentences(text))
        sentences = dict.fromkeys(part[0].upper() + part[1:] for part in said if any(map(str.isalnum, part)))
        if new := [sentence for sentence in sentences if sentence not in seen]:
            seen.update(
                sentence for sentence in new if any(map(str.isalpha, sentence))
            )  # Lists share their numbers.
            lines.append(" ".join(new))
    return "\n".join(lines)


def _without_filler(text: str) -> str:
    for pattern in _FILLERS:
        text = " ".join(pattern.sub("", text).split())
    return text
