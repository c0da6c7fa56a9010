"""Telling a chat template's control tokens from the same characters in a person's text."""

import itertools
import json
import re
import secrets
from collections.abc import Iterator, Mapping
from typing import Any

from tokenizers import Encoding, Tokenizer

from memfold_jax.errors import InputError

_BRACKETED = re.compile(r"<.+>|\[.+\]")
_SURROGATE = re.compile("[\ud800-\udfff]")


class Controls:
    """Gives each control token a secret name, its mark, which no text from outside can hold.

    The tokens keep their ids and their other settings. So the tokenizers library treats the text around a
    mark just as it does for transformers: it strips the same spaces, and starts the same words.

    Attributes:
      marks: The mark of each control token's id.
    """

    def __init__(self, tokenizer: Tokenizer, template: str) -> None:
        description = json.loads(tokenizer.to_str())
        controls = [token for token in description["added_tokens"] if _is_control(token, template)]
        secret = secrets.token_hex(6)
        self._names = {token["id"]: token["content"] for token in controls}
        self.marks = {number: f"<{secret}:{number}>" for number in self._names}
        self._marks_by_name = {name: self.marks[number] for number, name in self._names.items()}
        self._any_mark = re.compile(f"<{secret}:([0-9]+)>")

        self._escape = f"\ue000{secret}\ue001"
        names = sorted(self._marks_by_name, key=len, reverse=True)
        any_name = "|".join(map(re.escape, names)) or "(?!)"
        self._unescaped_name = re.compile(f"(?:{any_name})(?!{self._escape})")
        self._beginnings = tuple({name[:length] for name in names for length in range(1, len(name))})

        # Whether these are recognised at all depends on what stands beside them.
        self._conditional = {
            token["id"]
            for token in controls
            if token["single_word"] or (token["normalized"] and description["normalizer"])
        }
        self._looking_back = self._conditional | {token["id"] for token in controls if token["lstrip"]}

        for token in controls:
            token["content"] = self.marks[token["id"]]
        _rename_pieces(description["model"], self._marks_by_name)
        description |= {"post_processor": None, "truncation": None, "padding": None}
        self._tokenizer = Tokenizer.from_str(json.dumps(description))

    def escaped(self, text: str) -> str:
        """Breaks up the control tokens in a turn's text, and one that the next turn could complete."""
        text = self._unescaped_name.sub(lambda name: self._escape.join(name[0]) + self._escape, text)
        words = text.rstrip()
        if words.endswith(self._beginnings):
            return words + self._escape + text[len(words) :]
        return text

    def marked(self, rendered: str) -> str:
        """Marks the control tokens of a template that was rendered on escaped turns, and restores those."""
        marked = self._unescaped_name.sub(lambda name: self._marks_by_name[name[0]], rendered)
        marked = marked.replace(self._escape, "")
        if any(self.marks[number] in marked for number in self._conditional):
            return self._only_recognised(marked)
        return marked

    def sections(self, marked: str) -> list[str]:
        """Divides a text, before marks, into sections whose ids do not depend on one another."""
        starts = [mark.start() for mark in self.find(marked) if int(mark[1]) not in self._looking_back]
        return [marked[start:end] for start, end in itertools.pairwise([0, *starts, len(marked)])]

    def find(self, marked: str) -> Iterator[re.Match[str]]:
        return self._any_mark.finditer(marked)

    def encoding(self, marked: str) -> Encoding:
        try:
            return self._tokenizer.encode(marked)
        except TypeError:
            text = self._any_mark.sub("", marked)
            fault = _SURROGATE.search(text)
            start = max(fault.start() - 40, 0) if fault else 0
            raise InputError(
                f"The text {text[start : start + 60]!r} is not valid Unicode. Save it as UTF-8."
            ) from None

    def _only_recognised(self, marked: str) -> str:
        """Gives a control token its name back where the tokenizer takes it for text."""
        encoding = self.encoding(marked)
        ids = encoding.ids

        def recognised(mark: re.Match[str]) -> str:
            number = int(mark[1])
            index = encoding.char_to_token(mark.start(1))
            return mark[0] if index is not None and ids[index] == number else self._names[number]

        return self._any_mark.sub(recognised, marked)


def _is_control(token: Mapping[str, Any], template: str) -> bool:
    """Other added tokens are words or runs of spaces. Qwen's `<think>` is a control, though not special."""
    name = token["content"]
    if len(name.strip()) < 2:  # Text needs its characters, even one that also serves as padding.
        return False
    return bool(token["special"] or _BRACKETED.fullmatch(name) or name in template)


def _rename_pieces(model: dict[str, Any], marks: Mapping[str, str]) -> None:
    """Renames the controls that are in the vocabulary too, where text could otherwise be merged into them."""
    if isinstance(model["vocab"], list):  # A unigram model's, with scores.
        model["vocab"] = [[marks.get(piece, piece), score] for piece, score in model["vocab"]]
        return
    pieces = marks.keys() & model["vocab"].keys()
    for piece in pieces:
        model["vocab"][marks[piece]] = model["vocab"].pop(piece)
    if model.get("unk_token") in pieces:
        model["unk_token"] = marks[model["unk_token"]]
    if pieces and "merges" in model:
        model["merges"] = [
            (left, right)
            for left, right in model["merges"]
            if left not in pieces and right not in pieces and left + right not in pieces
        ]
