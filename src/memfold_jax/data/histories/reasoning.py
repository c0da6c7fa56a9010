"""Finds what a model wrote for itself or for a tool, where a server left it in the text of the reply."""

import re
from collections import Counter

REASONING = "model's reasoning"

_TAGS = "think|thinking|thought|reasoning|scratchpad|seed:think"
# What opens a block, what closes it, and why it is left out.
_BLOCKS = [
    (
        re.compile(rf"^[ \t]*(?:{opening})", re.IGNORECASE | re.MULTILINE),
        re.compile(closing, re.IGNORECASE),
        why,
    )
    for opening, closing, why in (
        (rf"<(?:{_TAGS})>", rf"</(?:{_TAGS})>", REASONING),
        (r"\[THINK\]", r"\[/THINK\]", REASONING),
        ("\u25c1think\u25b7", "\u25c1/think\u25b7", REASONING),
        (r"<\|begin_of_thought\|>", r"<\|end_of_thought\|>", REASONING),
        (r"<\|channel\|>analysis", r"<\|channel\|>final<\|message\|>", REASONING),
        (
            r"\AThinking\.\.\.\n(?=(?s:.*)^\.\.\.done thinking)",
            r"\.\.\.done thinking\.",
            REASONING,
        ),  # Ollama.
        ('<details type="reasoning"', "</details>", REASONING),
        ("<tool_call>", "</tool_call>", "tool call"),
    )
]
# Some chat templates open the block in the prompt, so that the reply only closes it.
_CLOSED_ONLY = re.compile(r"^</think>|</think>$", re.MULTILINE)


def without_reasoning(reply: str, skipped: Counter[str]) -> str:
    """Drops each block that begins a line outside code. One that opens the reply may have been cut off."""
    text = reply
    for opening, closing, why in _BLOCKS:
        position = 0
        while start := opening.search(text, position):
            before = text[: start.start()]
            end = closing.search(text, start.end())
            if _ends_in_code(before) or (end is None and before.strip()):
                position = start.end()
                continue
            skipped[why] += 1
            text = before + (text[end.end() :].lstrip() if end else "")
            position = len(before)
    end = _CLOSED_ONLY.search(text)
    if end and "<think>" not in text[: end.start()] and not _ends_in_code(text[: end.start()]):
        skipped[REASONING] += 1
        text = text[end.end() :]
    return text if text == reply else text.strip()


def _ends_in_code(text: str) -> bool:
    return text.count("```") % 2 == 1
