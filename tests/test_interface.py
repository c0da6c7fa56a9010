"""What a program could use at the release 15a9a37 is still there. The list is never regenerated."""

import json
from pathlib import Path

import pytest
from tests.interface import interface

RELEASED = json.loads((Path(__file__).parent / "fixtures" / "interface_1.json").read_text())


@pytest.fixture(scope="module")
def present():
    return interface()


def accepts(now, then):
    """Whether every call that suited the old arguments suits the new ones."""
    now, then = now.split(), then.split()
    places = [[word.strip("=") for word in words if word[0] != "*"] for words in (now, then)]
    names = [{word.strip("*=") for word in words} for words in (now, then)]
    required = [{word.strip("*") for word in words if word[-1] != "="} for words in (now, then)]
    return places[0][: len(places[1])] == places[1] and names[0] >= names[1] and required[0] <= required[1]


def test_the_comparison_of_arguments_notices_a_break():
    assert accepts("a b= c= *d=", "a b *d=")
    assert not any(
        accepts(now, "a b= *c=") for now in ("b= a *c=", "a b *c=", "a b=", "a *b= *c=", "a b= *c= *d")
    )


def test_every_function_and_class_takes_the_arguments_that_it_took(present):
    found = present["python"]
    broken = [
        name
        for name, then in RELEASED["python"].items()
        if name not in found or not accepts(found[name], then)
    ]
    assert not broken


@pytest.mark.parametrize("kind", ["commands", "keys", "recipes"])
def test_every_flag_key_and_recipe_remains(present, kind):
    assert not set(RELEASED[kind]) - set(present[kind])
