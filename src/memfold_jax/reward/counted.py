"""Computes the four features that need no model: HEAD, LEN, AXIS and OPT. The word lists are English."""

import math
import re

from memfold_jax.reward.features import Comparison

COUNTED = ("HEAD", "LEN", "AXIS", "OPT")
HEADING = re.compile(r"^[^\S\n]*#{1,6}[^\S\n]", re.MULTILINE)
LIST_ITEM = re.compile(r"^[^\S\n]*(?:[-*+\u2022]|\d+[.)])[^\S\n]+[*_]*(\w)", re.MULTILINE)


def either(phrases: str) -> str:
    """Returns a pattern for any of the phrases, which commas set apart, up to the end of a word."""
    return rf"(?:{'|'.join(phrase.strip() for phrase in phrases.split(','))})\b"


def any_of(phrases: str) -> re.Pattern[str]:
    return re.compile(rf"\b{either(phrases)}", re.IGNORECASE)


OPTION_WORDS = any_of(
    """alternatively, alternatives?, options?, either, instead, otherwise, another way, you could also,
    you can also, on the other hand, depending on, if you prefer, choices?, versus"""
)
_ADVICE_WORDS = any_of(
    """should, try, consider, recommend(?:ed|s)?, suggest(?:ed|s)?, advise, advice, avoid, make sure, aim for,
    focus on, start with, tips?, worth, ideally, plan to, remember to, keep in mind, you might, it helps"""
)
_SPECIFICATION_WORDS = any_of(
    """specifications?, specs?, version, model, capacity, dimensions?, voltage, frequency, resolution, rated,
    defined as, definition, formula, equals, measures, protocol, standard, manufactured, founded, located"""
)
_QUANTITY = re.compile(
    r"""[$\u20ac\u00a3]\d+ | (?<!\d)\d+[ ]?(?:%|\u00b0|(?:[kmc]?[mglw]|[kmgt]b|[kmg]?hz|kwh|mah|mph|v
    |lbs?|oz|ft|ms|kcal|(?:inch|mile|second|minute|hour|day|week|month|year|degree|calorie)(?:e?s)?)\b)""",
    re.IGNORECASE | re.VERBOSE,
)
_LETTERS = re.compile(r"[^\W\d_]+")
_LONG_TOKEN = re.compile(r"[A-Za-z0-9]{4,}")


def counted_features(comparison: Comparison) -> dict[str, float]:
    personal, other = comparison.with_memory, comparison.without_memory
    factual, advisory, options = (
        (first + second) / 2 for first, second in zip(_densities(personal), _densities(other), strict=True)
    )
    return {
        "HEAD": len(HEADING.findall(personal)) - len(HEADING.findall(other)),
        "LEN": math.log((len(personal.split()) + 1) / (len(other.split()) + 1)),
        "AXIS": (advisory - factual) / (advisory + factual + 1e-6),
        "OPT": options,
    }


def _densities(text: str) -> tuple[float, float, float]:
    """Returns factual, advisory and option hits for every 100 words."""
    codes = {token for token in _LONG_TOKEN.findall(text) if not token.isalpha() and not token.isdigit()}
    factual = len(_QUANTITY.findall(text)) + len(codes) + len(_SPECIFICATION_WORDS.findall(text))
    options = len(OPTION_WORDS.findall(text))
    advisory = len(_ADVICE_WORDS.findall(text)) + sum(map(str.isupper, LIST_ITEM.findall(text))) + options
    scale = 100 / max(1, len(_LETTERS.findall(text)))
    return factual * scale, advisory * scale, options * scale
