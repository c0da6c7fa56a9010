"""The text of a chat completion, or the reason why it has none to use."""

import re
from typing import Any

from pydantic import BaseModel, Field, ValidationError

# Servers have words of their own for OpenAI's finish reasons, and for a normal end too.
_CUT_OFF = re.compile(r"length|max_\w*tokens|context_window", re.IGNORECASE)
_FILTERED = re.compile(r"filter|safety|sensitive|recitation|prohibited|blocklist|guardrail", re.IGNORECASE)
_BROKEN_OFF = re.compile(r"error|abort|cancel|insufficient", re.IGNORECASE)


class Declined(Exception):
    """Means that the server would answer the same again. The message ends with the remedy."""


class _Part(BaseModel):
    type: str = "text"
    text: Any = None
    refusal: str | None = None


class _Message(BaseModel):
    content: str | _Part | list[str | _Part] | None = None
    refusal: str | None = None
    tool_calls: Any = None
    function_call: Any = None

    def parts(self) -> list[_Part]:
        listed = self.content if isinstance(self.content, list) else [self.content]
        return [_Part(text=part) if isinstance(part, str) else part for part in listed if part is not None]


class _Choice(BaseModel):
    message: _Message | None = None
    finish_reason: Any = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


def completion_text(completion: Any) -> str:
    """Joins the text parts, without the model's thoughts. A ValueError means that another try may succeed."""
    try:
        choice = _Completion.model_validate(completion).choices[0]
    except ValidationError:
        raise ValueError("the reply is not a chat completion") from None
    message, ending = choice.message or _Message(), str(choice.finish_reason)
    parts = message.parts()
    refusal = message.refusal or "".join(part.refusal or "" for part in parts)
    if refusal or ending == "refusal" or any(part.type == "refusal" for part in parts):
        words = f" ({refusal})" if refusal else ""
        raise Declined(f"the model refused to answer{words}. Use another model, or leave this text out.")
    if _FILTERED.search(ending):
        raise Declined(
            f"the server's content filter stopped the reply ({ending}). "
            "Use another model, or leave this text out."
        )
    if _CUT_OFF.search(ending):
        raise Declined(
            "the reply was cut off at the token limit. Raise max_tokens, or max_completion_tokens, which "
            "also pays for a model's reasoning."
        )
    if _BROKEN_OFF.search(ending):
        raise ValueError("the server broke off the reply")
    texts = [part.text for part in parts if part.type in ("text", "output_text")]
    if not any(texts) and (message.tool_calls or message.function_call):
        raise Declined("the model called a tool instead of answering. Use a model that is given no tools.")
    if not texts or not all(isinstance(text, str) for text in texts):
        raise ValueError("the reply has no text")
    return "".join(texts)
