"""Answers of `builtin:chat`, in Python and at the command line, beside transformers with PEFT."""

import argparse
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np
import torch
from _side_by_side import Results, against_fastest, seconds
from peft import PeftModel
from transformers import AutoModelForCausalLM, AutoTokenizer, GenerationConfig

from memfold_jax import MemFold
from memfold_jax.data import Example, load_dataset

RUN = "builtin:chat"
CHATS = [
    ("User: I moved to Porto in May.\nAssistant: How is it there?", "Where do I live?"),
    ("User: My dog is called Biscuit.\nAssistant: What a name!", "What is my dog called?"),
    ("User: I am allergic to shellfish.\nAssistant: Good to know.", "What am I allergic to?"),
    ("User: I play the oboe on Sundays.\nAssistant: That sounds calm.", "Which instrument do I play?"),
]


def locomo_questions(data: Path, count: int) -> list[Example]:
    """Draws questions on one conversation."""
    examples = load_dataset(f"locomo,adversarial=false:{data}/locomo").examples
    return random.Random(0).sample([one for one in examples if one.user == examples[-1].user], count)


def python(home: str, *arguments: object) -> str:
    """Runs a command with its own caches, which its first run fills, and returns what it prints."""
    caches = {"JAX_COMPILATION_CACHE_DIR": f"{home}/xla", "MEMFOLD_WEIGHTS_CACHE": f"{home}/weights"}
    bytecode = {"PYTHONPYCACHEPREFIX": f"{home}/python", "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(
        command, env=os.environ | caches | bytecode, capture_output=True, text=True, check=False
    )
    if done.returncode:
        raise SystemExit(f"{command} failed: {done.stderr[-1000:]}")
    return done.stdout.strip()


def memfold(home: str, *arguments: object) -> str:
    return python(home, "-m", "memfold_jax", *arguments)


def answers(options: argparse.Namespace) -> Results:
    """Times 32 answers at once, and eight one at a time. The peer takes its best size of batch."""
    model = MemFold.load(RUN)
    examples = locomo_questions(options.data, 32)
    questions = [example.question for example in examples]
    memories = model.remember(examples[0].history, questions)
    prompts = [model.prompt_embeddings(*pair) for pair in zip(questions, memories, strict=True)]
    generate = _merged_peer(model)
    at_once = {f"transformers_{size}": partial(generate, prompts, size) for size in (8, 16, 32)}
    singly = {"transformers": partial(generate, prompts[:8], 1)}
    return {
        "answers_32": against_fastest(partial(model.answer, questions, memories), at_once, options.repeats),
        "answers_1": against_fastest(
            lambda: [*map(model.answer, questions[:8], memories[:8])], singly, options.repeats
        ),
    }


def _merged_peer(model: MemFold) -> Callable[[Sequence[np.ndarray], int], list[str]]:
    name = model.parts.recipe.backbone
    with tempfile.TemporaryDirectory() as home:
        memfold(home, "export", RUN, "--out", f"{home}/adapter", "--adapter-only")
        base = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
        peer = PeftModel.from_pretrained(base, f"{home}/adapter").merge_and_unload()
        decoding = GenerationConfig.from_pretrained(f"{home}/adapter")
    tokenizer = AutoTokenizer.from_pretrained(name)

    @torch.inference_mode()
    def generate(prompts: Sequence[np.ndarray], size: int) -> list[str]:
        order = sorted(range(len(prompts)), key=lambda number: len(prompts[number]))
        pad = partial(torch.nn.utils.rnn.pad_sequence, batch_first=True, padding_side="left")
        replies = {}
        for start in range(0, len(order), size):
            numbers = order[start : start + size]
            rows = [torch.tensor(prompts[number]) for number in numbers]
            mask = pad([torch.ones(len(row), dtype=torch.long) for row in rows])
            ids = peer.generate(inputs_embeds=pad(rows), attention_mask=mask, generation_config=decoding)
            replies.update(zip(numbers, tokenizer.batch_decode(ids, skip_special_tokens=True), strict=True))
        return [replies[number].strip() for number in range(len(prompts))]

    return generate


def ask(options: argparse.Namespace) -> Results:
    """Times each start after the first, on another chat of two lines each time."""
    model = MemFold.load(RUN)
    with tempfile.TemporaryDirectory() as home:
        memfold(home, "export", RUN, "--out", f"{home}/adapter", "--adapter-only")
        for number, (chat, question) in enumerate(CHATS):
            Path(home, f"{number}.txt").write_text(chat)
            np.save(f"{home}/{number}.npy", model.prompt_embeddings(question, model.remember(chat, question)))
        del model

        def in_turn(run: Callable[[int], str]) -> Callable[[], str]:
            rounds = iter(range(options.repeats + 1))
            return lambda: run(next(rounds) % len(CHATS))

        def ours(number: int) -> str:
            return memfold(home, "ask", RUN, CHATS[number][1], "--history", f"{home}/{number}.txt")

        def peer(number: int) -> str:
            files = (f"{home}/adapter", f"{home}/{number}.txt", f"{home}/{number}.npy")
            return python(home, Path(__file__).with_name("_ask_peer.py"), *files, CHATS[number][1])

        times = against_fastest(in_turn(ours), {"transformers": in_turn(peer)}, options.repeats)
        return {"ask": times | {"help": seconds(memfold, home, "--help")}}
