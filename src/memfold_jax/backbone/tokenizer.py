"""Text to token ids, such that only the chat template can produce a control token."""

import itertools
import json
import re
import time
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NoReturn

from jinja2 import TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from tokenizers import Encoding, Tokenizer

from memfold_jax.errors import InputError

Turn = tuple[str, str]  # Role and content.

_SLOT = re.compile("\ue000([0-9]+)\ue001")
_GENERATION = re.compile(r"(\{%[-+]?\s*)(end)?generation(\s*[-+]?%\})")


class ChatTokenizer:
    """The template is rendered around placeholders, and contents go through a tokenizer with no added tokens.

    So `<|im_end|>` or `<think>` in a person's text stays text, and other text gets transformers' own ids.

    Attributes:
      stop_ids: The tokens that end a reply. The first ends those that are taught and scored.
    """

    def __init__(
        self, tokenizer: Tokenizer, template: str, variables: Mapping[str, str], stop_ids: tuple[int, ...]
    ) -> None:
        self.stop_ids = stop_ids
        self._full = tokenizer
        self._template = template
        self._variables = variables
        description = json.loads(tokenizer.to_str())
        self._controls = {token["content"]: token["id"] for token in description["added_tokens"]}
        bare: dict[str, Any] = {
            "added_tokens": [],
            "post_processor": None,
            "truncation": None,
            "padding": None,
        }
        self._plain = Tokenizer.from_str(json.dumps(description | bare))
        self._layouts: dict[tuple[str, ...], list[str]] = {}

    def encode(self, text: str) -> list[int]:
        """Tokenises plain text.

        Args:
          text: Any text. What looks like a control token stays text.

        Returns:
          The ids, with no token added at either end.
        """
        return self.encoding(text).ids

    def encoding(self, text: str) -> Encoding:
        """Returns the ids, with their offsets in the text."""
        try:
            return self._plain.encode(text)
        except TypeError:
            raise InputError(f"The text {text[:60]!r} is not valid Unicode. Save it as UTF-8.") from None

    def encode_response(self, text: str) -> list[int]:
        """Returns the text as the assistant's whole turn, with the token that ends it."""
        return [*self.encode(text), self.stop_ids[0]]

    def encode_chat(self, turns: Sequence[Turn]) -> list[int]:
        """Tokenises a chat.

        Args:
          turns: Pairs of a role ("system", "user" or "assistant") and its text.

        Returns:
          The ids of the turns in the chat template, followed by the header of the assistant's reply.
        """
        return self._ids(self.chat_parts(turns))

    def encode_around_request(self, turns: Sequence[Turn]) -> tuple[list[int], list[int]]:
        """Encodes a chat in two parts, which meet where the last turn's content begins."""
        layout = self._layout(tuple(role for role, _ in turns))
        slot = _slot(len(turns) - 1)
        index = next(index for index, part in enumerate(layout) if slot in part)
        opening, _, closing = layout[index].partition(slot)
        before = [*layout[:index], opening]
        after = [slot + closing, *layout[index + 1 :]]
        return self._ids(self._filled(before, turns)), self._ids(self._filled(after, turns))

    def chat_parts(self, turns: Sequence[Turn]) -> list[int | str]:
        """Returns the ids of the chat template's control tokens, and the text between them."""
        return self._filled(self._layout(tuple(role for role, _ in turns)), turns)

    def decode(self, ids: Iterable[int]) -> str:
        """Turns a reply back into text.

        Args:
          ids: The reply's ids, which may be padded after a stop token.

        Returns:
          The text before the first stop token, without special tokens.
        """
        kept = []
        for token in map(int, ids):
            if token in self.stop_ids:
                break
            kept.append(token)
        return self._full.decode(kept, skip_special_tokens=True)

    def special_ids(self) -> list[int]:
        added = self._full.get_added_tokens_decoder()
        return [number for number, token in added.items() if token.special and token.content.strip()]

    def turn_end(self) -> int | None:
        """Returns the special token that the template puts straight after the assistant's words, if any."""
        try:
            parts = self.chat_parts([("user", ""), ("assistant", "\ue002"), ("user", "")])
        except InputError:  # It is raised again for the first chat that the template cannot take.
            return None
        for part, following in itertools.pairwise(parts):
            if isinstance(part, str) and part.rstrip().endswith("\ue002"):
                return following if isinstance(following, int) and following in self.special_ids() else None
        return None

    def _filled(self, layout: Sequence[str], turns: Sequence[Turn]) -> list[int | str]:
        def content(slot: re.Match[str]) -> str:
            _, text = turns[int(slot[1])]
            return text

        return [self._controls.get(part, _SLOT.sub(content, part)) for part in layout]

    def _ids(self, parts: Sequence[int | str]) -> list[int]:
        ids: list[int] = []
        for part in parts:
            ids += [part] if isinstance(part, int) else self.encode(part)
        return ids

    def _layout(self, roles: tuple[str, ...]) -> list[str]:
        """Returns the rendered template, split into control tokens and the stretches between them."""
        if roles not in self._layouts:
            slots = [{"role": role, "content": _slot(index)} for index, role in enumerate(roles)]
            text = _rendered(self._template, messages=slots, **self._variables)
            if {int(index) for index in _SLOT.findall(text)} != set(range(len(roles))):
                raise InputError(
                    f"The backbone's chat template drops one of the turns {', '.join(roles)}. "
                    "Use a model whose template keeps system, user and assistant turns."
                )
            controls = "|".join(map(re.escape, sorted(self._controls, key=len, reverse=True)))
            self._layouts[roles] = [part for part in re.split(f"({controls})", text) if part]
        return self._layouts[roles]


def _slot(index: int) -> str:
    """Returns the placeholder for a turn's content, in characters that no template uses."""
    return f"\ue000{index}\ue001"


def _rendered(template: str, **variables: Any) -> str:
    """Renders a chat template as transformers does, without the seconds that importing it takes."""

    def refuse(message: str) -> NoReturn:
        raise TemplateError(message)

    sandbox = ImmutableSandboxedEnvironment(
        trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
    )
    sandbox.globals |= {"raise_exception": refuse, "strftime_now": time.strftime}
    # A `generation` block only marks the assistant's words.
    template = _GENERATION.sub(r"\1\2with\3", template)
    try:
        return sandbox.from_string(template).render(
            tools=None, documents=None, add_generation_prompt=True, enable_thinking=False, **variables
        )
    except TemplateError as error:
        raise InputError(
            f"The backbone's chat template failed ({error}). "
            "Use a model whose template takes system, user and assistant turns."
        ) from error
