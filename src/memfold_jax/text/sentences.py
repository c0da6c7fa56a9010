"""Splits text into sentences, by punctuation and without a model."""

import regex

_CLOSERS = r"[\p{Pe}\p{Pf}\"'*]*"
_ABBREVIATION = r"\b(?:Mr|Mrs|Ms|Dr|Prof|St|Mt|Jr|Sr|vs|e\.g|i\.e|\p{Lu}\.\p{Lu}|(?!I\b)\p{Lu})"
_END = regex.compile(
    rf"""
    \n
    | [\u3002\uff01\uff1f]++ {_CLOSERS}                       # Chinese and Japanese put no space after.
    | (?<!\p{{STerm}}) (?!\.(?<=(?:{_ABBREVIATION}|^\s*\d+)\.))  # Not a title, initial or list number.
      \p{{STerm}}++ {_CLOSERS} (?=[^\S\n])
      (?!(?<=\.\.|{_CLOSERS[:-1]})\s+\p{{Ll}})                # After a quote or dots, lower case goes on.
    """,
    regex.VERBOSE | regex.MULTILINE,
)


def split_sentences(text: str) -> list[str]:
    """Returns the stripped sentences in order, losing only white space. A line end also ends one."""
    ends = [match.end() for match in _END.finditer(text)]
    pieces = (text[start:end].strip() for start, end in zip([0, *ends], [*ends, len(text)], strict=True))
    return [piece for piece in pieces if piece]
