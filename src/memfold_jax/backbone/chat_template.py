"""Rendering a chat template as transformers does, without the seconds that importing it takes."""

import datetime
import functools
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NoReturn

from jinja2 import Template, TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from memfold_jax.errors import InputError

Turn = tuple[str, str]  # Role and content.

DEFAULT_DATE = "2024-07-26"  # What Llama 3's templates state when they have no clock.

_GENERATION = re.compile(r"(\{%[-+]?\s*)(end)?generation(\s*[-+]?%\})")


@dataclass(frozen=True)
class ChatTemplate:
    """Holds all that a rendered chat depends on, other than its turns.

    Attributes:
      source: The template, in Jinja.
      variables: The tokens that it may name, such as `bos_token`.
      date: Stands for today, as YYYY-MM-DD, so that a prompt is the same on every day.
    """

    source: str
    variables: Mapping[str, str]
    date: str = DEFAULT_DATE

    def render(self, turns: Sequence[Turn], *, reply_header: bool = True) -> str:
        try:
            return _compiled(self.source).render(
                messages=[{"role": role, "content": text} for role, text in turns],
                tools=None,
                documents=None,
                add_generation_prompt=reply_header,
                enable_thinking=False,
                strftime_now=datetime.date.fromisoformat(self.date).strftime,
                **self.variables,
            )
        except TemplateError as error:
            raise InputError(
                f"The backbone's chat template failed ({error}). "
                "Use a model whose template takes system, user and assistant turns."
            ) from error


@functools.cache
def _compiled(source: str) -> Template:
    sandbox = ImmutableSandboxedEnvironment(
        trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
    )
    sandbox.globals["raise_exception"] = _refuse
    sandbox.filters["tojson"] = _to_json
    # A `generation` block only marks the assistant's words.
    return sandbox.from_string(_GENERATION.sub(r"\1\2with\3", source))


def _refuse(message: str) -> NoReturn:
    raise TemplateError(message)


def _to_json(value: Any, ensure_ascii: bool = False, **options: Any) -> str:
    """Replaces Jinja's own filter, which escapes text for HTML."""
    return json.dumps(value, ensure_ascii=ensure_ascii, **options)
