"""Text to token ids, such that only the chat template can produce a control token."""

import copy
import dataclasses
import functools
from collections.abc import Iterable, Mapping, Sequence

from tokenizers import Encoding, Tokenizer

from memfold_jax.backbone.chat_template import ChatTemplate, Turn
from memfold_jax.backbone.controls import Controls
from memfold_jax.errors import InputError

_ASKED = ("user", "?")
_UNMERGED = "\ue002"  # A private character, which no vocabulary merges with another.
_REMEMBERED_CHARACTERS = 2048


class ChatTokenizer:
    """Gives transformers' own ids, except that `<|im_end|>` or `<think>` in a person's text stays text.

    Attributes:
      stop_ids: The tokens that end a reply. The first ends one that the template leaves open.
    """

    def __init__(
        self, tokenizer: Tokenizer, template: str, variables: Mapping[str, str], stop_ids: tuple[int, ...]
    ) -> None:
        self.stop_ids = stop_ids
        self._full = tokenizer
        self._template = ChatTemplate(template, variables)
        self._controls = Controls(tokenizer, template)
        self._kept_roles: set[tuple[str, ...]] = set()
        self._asked: str | None = None

    def with_date(self, date: str) -> "ChatTokenizer":
        """Returns the tokenizer whose template takes that day, written as YYYY-MM-DD, for today."""
        if date == self._template.date:
            return self
        dated = copy.copy(self)
        dated._template = dataclasses.replace(self._template, date=date)
        dated._asked = None
        return dated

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
        return self._controls.encoding(text)

    def encode_chat(self, turns: Sequence[Turn]) -> list[int]:
        """Tokenises a chat.

        Args:
          turns: Pairs of a role ("system", "user" or "assistant") and its text.

        Returns:
          The ids of the turns in the chat template, followed by the header of the assistant's reply.
        """
        return self._ids(self.chat_text(turns))

    def encode_response(self, text: str) -> list[int]:
        """Tokenises the assistant's reply to a chat.

        Args:
          text: The reply. One that begins with a space continues a reply already begun, and keeps the space.

        Returns:
          The ids that the chat template puts after those of `encode_chat`, up to the one that ends the turn.
        """
        if text.startswith(" "):
            reply = self._reply(_UNMERGED + text).partition(_UNMERGED)[2]
            ids = self._continuing(reply)
        else:
            ids = self._following(self._question(), self._reply(text))
        return ids if ids and ids[-1] in self.stop_ids else [*ids, self.stop_ids[0]]

    def encode_lead(self, text: str) -> list[int]:
        """Returns the ids of a reply's first words, from which the model is to go on."""
        if not text:
            return []
        lead = self._reply(text + _UNMERGED).rpartition(_UNMERGED)[0]
        return self._following(self._question(), lead)

    def encode_around_request(self, turns: Sequence[Turn]) -> tuple[list[int], list[int]]:
        """Returns a chat's ids in two parts, which meet where the last turn's content begins.

        Together they are those of `encode_chat`, except that no token reaches across, since the memory goes
        between them. For the same reason the last turn is kept, though it be empty.
        """
        text = self.chat_text(turns)
        role, _ = turns[-1]
        opening, _, closing = self._marked([*turns[:-1], (role, _UNMERGED)]).rpartition(_UNMERGED)
        request = text[len(opening) :] if text.startswith(opening) else closing
        if opening.endswith(" ") and not request[:1].isspace():  # A word's token begins with its space.
            opening = opening[:-1]
            request = " " + request
        return self._ids(opening), self._following(opening, request)

    def chat_text(self, turns: Sequence[Turn]) -> str:
        """Returns the text that `encode` turns into the chat's ids. Only this tokenizer can read it."""
        self._require_kept(tuple(role for role, _ in turns))
        return self._marked(turns)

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
            text = self._marked([_ASKED, ("assistant", _UNMERGED), _ASKED])
        except InputError:  # It is raised again for the first chat that the template cannot take.
            return None
        following = text.partition(_UNMERGED)[2].lstrip()
        for number, mark in self._controls.marks.items():
            if following.startswith(mark):
                return number if number in self.special_ids() else None
        return None

    def _marked(self, turns: Sequence[Turn], *, reply_header: bool = True) -> str:
        escaped = [(role, self._controls.escaped(text)) for role, text in turns]
        return self._controls.marked(self._template.render(escaped, reply_header=reply_header))

    def _require_kept(self, roles: tuple[str, ...]) -> None:
        if roles in self._kept_roles:
            return
        turns = [(role, f"{_UNMERGED}{index}{_UNMERGED}") for index, role in enumerate(roles)]
        rendered = self._template.render(turns)
        if not all(text in rendered for _, text in turns):
            raise InputError(
                f"The backbone's chat template drops one of the turns {', '.join(roles)}. "
                "Use a model whose template keeps system, user and assistant turns."
            )
        self._kept_roles.add(roles)

    def _question(self) -> str:
        """Returns the prompt that a reply is encoded after."""
        if self._asked is None:
            self._asked = self._marked([_ASKED])
        return self._asked

    def _reply(self, text: str) -> str:
        """Returns a reply as the template writes it, with its stop token; as it is, if there is none."""
        question = self._question()
        chat = self._marked([_ASKED, ("assistant", text)], reply_header=False)
        if chat.startswith(question):
            stops = [self._controls.marks.get(stop) for stop in self.stop_ids]
            reply = chat[len(question) :]
            for mark in self._controls.find(reply):
                if mark[0] in stops:
                    return reply[: mark.end()]
        return text

    def _following(self, opening: str, text: str) -> list[int]:
        """Returns the ids that a text has after an opening whose own ids are settled."""
        context = self._controls.sections(opening)[-1]
        context_ids = self._ids(context)
        ids = self._ids(context + text)
        if ids[: len(context_ids)] == context_ids:
            return ids[len(context_ids) :]
        return self._continuing(text)

    def _continuing(self, text: str) -> list[int]:
        """Returns the ids of text in mid-line, without the space that SentencePiece puts before its input."""
        return self._ids(_UNMERGED + text)[len(self._ids(_UNMERGED)) :]

    def _ids(self, marked: str) -> list[int]:
        ids: list[int] = []
        for section in self._controls.sections(marked):
            is_short = len(section) <= _REMEMBERED_CHARACTERS
            ids += _remembered_ids(self._controls, section) if is_short else self.encode(section)
        return ids


@functools.lru_cache(256)
def _remembered_ids(controls: Controls, section: str) -> tuple[int, ...]:
    """Most of a prompt recurs: its system turn, and the headers of the others."""
    return tuple(controls.encoding(section).ids)
