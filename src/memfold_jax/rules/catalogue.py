"""Loads the built-in rules, each with a check that the extractive writer can execute."""

import functools
from pathlib import Path

from memfold_jax.data.yaml_files import read_settings
from memfold_jax.rules.book import Book, Check, Rule

_STARTING_RULES = 5


@functools.cache
def catalogue(name: str = "catalogue") -> tuple[Rule, ...]:
    listed = read_settings(Path(__file__).with_name(f"{name}.yaml"))
    return tuple(
        Rule(
            label=label,
            condition=condition,
            action=action,
            check=Check(keep=verb == "keep", kinds=kinds) if kinds else None,
        )
        for label, (verb, kinds, condition, action) in listed.items()
    )


def starting_book(file: str | None = None, loop: str = "ours") -> Book:
    if file is not None:
        return Book.load(file)
    book = Book(rules=[])
    for rule in catalogue("paper") if loop == "paper" else catalogue()[:_STARTING_RULES]:
        book.add(rule.renewed(0, None, "supported"), 0, "starting rule")
    return book
