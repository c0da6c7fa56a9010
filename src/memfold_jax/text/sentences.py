"""Splits text into sentences, and finds those that a reply answers, by punctuation and without a model."""

import regex

from memfold_jax.text.bm25 import words

OTHER_SCRIPT = regex.compile(r"[\p{L}--\p{Latin}]", regex.VERSION1)  # A letter that is not Latin.
FIRST_PERSON = regex.compile(r"\b(?:i|me|my|mine|myself|we|us|our|ours)\b", regex.IGNORECASE)
# A pattern for what people call those around them.
PEOPLE = (
    r"(?:(?:grand|step|god)?(?:mother|father|parent|son|daughter|child|children)|sister|brother|sibling"
    r"|mom|mum|dad|grandma|grandpa|granny|aunt|uncle|niece|nephew|cousin|in-law|kid|baby|wife|husband|spouse"
    r"|partner|other half|(?:boy|girl)?friend|fianc\w+|ex|boss|manager|colleague|co-?worker|neighbou?r"
    r"|(?:flat|room|house|class|team|work)?mate|landlord|landlady|teacher|client|eldest|youngest|man|woman"
    r"|guy|lady)s?\b"
)

_SHORT_WORDS = 5
_PROMPT_CHARACTERS = 600  # A message up to this length is all needed for "The second one."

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
# Also the question marks of Chinese, Arabic, Greek and Ethiopic.
_ASKS = regex.compile(r"[?\uff1f\u061f\u037e\u1367][^\p{L}\p{N}]*$")
_ASKS_WITHOUT_MARK = regex.compile(
    r"(?:what|which|who|when|where|why|how|(?:do|did|are|were|have|can|would|will) you)\b.*[\p{L}\p{N}]$",
    regex.IGNORECASE,
)
# Whatever follows these, and whether or not a question came before, they say nothing alone.
_AGREES_OR_DENIES = regex.compile(
    r"""(?:yes|yeah|yep|no|nope|nah|not\ (?:really|quite|any\ ?more)|exactly
    | (?:that|this)(?:['\u2019]s|\ is)(?:\ not)?\ (?:right|wrong|correct|true|it)
    | (?:i|we)(?:['\u2019](?:m|re)|\ (?:am|are|was|were|do|did|have|had|can|will|would)(?:n?['\u2019]t)?)
      (?:\ not)?
    | me\ (?:too|neither)
    )\s*(?:[,.!]|$)""",
    regex.IGNORECASE | regex.VERBOSE,
)
_REQUESTS = regex.compile(
    r"[:\uff1a]$|\b(?:please|(?:tell|give|send) me|let me know|choose|pick|select|confirm|enter|provide)\b",
    regex.IGNORECASE | regex.MULTILINE,
)
_ANSWERS = regex.compile(
    r"(?:yes|yeah|no|nope|right|wrong|correct|both|neither|option"
    r"|the (?:first|second|third|last|former|latter))\b",
    regex.IGNORECASE,
)
_ACKNOWLEDGES = regex.compile(
    r"(?:thank|ok|great|good|nice|cool|perfect|got it|will do|bye|cheers|hi\b|hello)", regex.IGNORECASE
)


def split_sentences(text: str) -> list[str]:
    """Returns the stripped sentences in order, losing only white space. A line end also ends one."""
    ends = [match.end() for match in _END.finditer(text)]
    pieces = (text[start:end].strip() for start, end in zip([0, *ends], [*ends, len(text)], strict=True))
    return [piece for piece in pieces if piece]


def separated_sentences(text: str) -> list[tuple[str, str]]:
    """Returns each sentence after the white space that precedes it, so that they can be joined again."""
    pairs = []
    end = 0
    for sentence in split_sentences(text):
        start = text.index(sentence, end)
        pairs.append((text[end:start], sentence))
        end = start + len(sentence)
    return pairs


def is_short(text: str) -> bool:
    return len(words(text)) <= _SHORT_WORDS


def prompt_for(message: str, reply: str) -> str:
    """Returns the part of a message that the reply to it answers, which is empty if nothing was asked.

    That is its questions. A fragment may also answer a request, choose from a list or deny a statement, so it
    gets the end of the message too.
    """
    pairs = separated_sentences(message)
    needed = {index for index, (_, sentence) in enumerate(pairs) if is_question(sentence)}
    judges_statement = not needed and agrees_or_denies(reply)
    if judges_statement or (_is_fragment(reply) and (needed or _may_answer(message, reply))):
        room = _PROMPT_CHARACTERS
        for index in reversed(range(len(pairs))):
            needed.add(index)
            room -= len(pairs[index][1])
            if room <= 0:
                break
    return "".join("".join(pairs[index]) for index in sorted(needed)).strip()


def is_question(sentence: str) -> bool:
    return bool(_ASKS.search(sentence) or _ASKS_WITHOUT_MARK.match(sentence))


def agrees_or_denies(reply: str) -> bool:
    return _AGREES_OR_DENIES.match(reply) is not None


def _is_fragment(reply: str) -> bool:
    """Tells whether a reply opens with a few words that say nothing alone, such as "Yes." or "Tartu."."""
    return any(is_short(first) and not FIRST_PERSON.search(first) for first in split_sentences(reply)[:1])


def _may_answer(statement: str, reply: str) -> bool:
    """Tells whether a fragment answers a message that has no question. In any language, a bare word may."""
    if _ACKNOWLEDGES.match(reply):
        return False
    is_bare = len(words(split_sentences(reply)[0])) <= 2 < len(words(statement))
    return is_bare or bool(_REQUESTS.search(statement) or _ANSWERS.match(reply))
