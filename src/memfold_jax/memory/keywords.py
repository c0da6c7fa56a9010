"""The words of a text that say what it is about."""

from memfold_jax.text.bm25 import stemmer, terms

# English only. In other languages, BM25's own weights play down the common words.
_GRAMMAR = """
a about after again all also am an and any are as at be because been before being but by can could d did do
does doing don for from had has have he her here him his how i if in into is it its just ll m me might more
most much my myself no not of on one or other our out re s she should so some something such t than that the
their them then there these they this those to too up us ve very was we were what when where which while who
whom whose why will with would you your
"""
# These fit a preference on any subject, yet are rare enough in one history to outweigh the subject itself.
_FRAMING = """
best current currently days enjoy enjoys favorite favorites favourite favourites lately like liked likes love
loved loves now please prefer preference preferred prefers really recently recommend remember remind said
still suggest tell think told want
"""
_IGNORED = frozenset((_GRAMMAR + _FRAMING).split())


def keywords(text: str) -> list[str]:
    """Returns the distinct terms of the text, in order, without those that any subject would bring."""
    return [term for term in dict.fromkeys(terms(text)) if term not in _IGNORED]


def keyword_stems(text: str) -> set[str]:
    return set(map(stemmer(), keywords(text)))
