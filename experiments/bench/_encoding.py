"""Sentence embeddings beside transformers and ONNX Runtime, and the encoder beside transformers."""

import argparse
import os
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
import onnxruntime
import torch
from _answering import RUN, locomo_questions
from _side_by_side import Results, against_fastest
from transformers import AutoModel, AutoTokenizer

from memfold_jax import MemFold
from memfold_jax.compressor.attention import Passage, attention_to_notes, passage_of
from memfold_jax.compressor.salience import scored_tokens
from memfold_jax.data import load_dataset
from memfold_jax.memory.writers.base import requests_of
from memfold_jax.memory.writers.index import sentences_of
from memfold_jax.runtime.cache import Cache
from memfold_jax.text.embeddings import DEFAULT_EMBEDDER, Embedder

States = Callable[[np.ndarray, np.ndarray], np.ndarray]  # From ids and their mask.


def embedding(options: argparse.Namespace) -> Results:
    """Times the sentences of a LoCoMo conversation, and 40 of a user of LongMemEval."""
    histories = {
        "embedding": (locomo_questions(options.data, 1)[0].history, None),
        "embedding_40": (load_dataset(f"longmemeval:{options.data}/longmemeval").examples[0].history, 40),
    }
    embedder = Embedder(DEFAULT_EMBEDDER)
    tokenizer = AutoTokenizer.from_pretrained(DEFAULT_EMBEDDER)
    engines = _bert_engines()

    def ours(texts: list[str]) -> np.ndarray:
        embedder.vectors.clear()
        return embedder.embed(texts)

    found = {}
    for work, (history, count) in histories.items():
        texts = list(dict.fromkeys(text for said in history for text in sentences_of(said.content)))[:count]
        peers = {
            f"{name}_{size}": partial(_embedded, states, tokenizer, texts, size)
            for name, states in engines.items()
            for size in (8, 32)
        }
        times = against_fastest(partial(ours, texts), peers, options.repeats, partial(np.allclose, atol=1e-4))
        found[work] = times | {"sentences": len(texts)}
    return found


class _Bert(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.model = AutoModel.from_pretrained(DEFAULT_EMBEDDER)

    def forward(self, ids: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        return self.model(input_ids=ids, attention_mask=mask).last_hidden_state


def _bert_engines() -> dict[str, States]:
    bert = _Bert().eval()
    example = (torch.ones(2, 8, dtype=torch.long), torch.ones(2, 8, dtype=torch.long).tril(6))
    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads = len(os.sched_getaffinity(0))
    settings.add_session_config_entry("session.force_spinning_stop", "1")  # Or it would slow the next turn.
    with tempfile.TemporaryDirectory() as folder:
        axes = {0: "rows", 1: "tokens"}
        torch.onnx.export(bert, example, f"{folder}/bert.onnx", dynamic_shapes=(axes, axes), verbose=False)
        session = onnxruntime.InferenceSession(f"{folder}/bert.onnx", settings)

    @torch.inference_mode()
    def by_torch(ids: np.ndarray, mask: np.ndarray) -> np.ndarray:
        return bert(torch.from_numpy(ids), torch.from_numpy(mask)).numpy()

    return {
        "transformers": by_torch,
        "onnxruntime": lambda ids, mask: session.run(None, {"ids": ids, "mask": mask})[0],
    }


def _embedded(states: States, tokenizer: Any, texts: Sequence[str], size: int) -> np.ndarray:
    """Embeds in batches that are sorted by their number of tokens."""
    encoded = tokenizer(texts)["input_ids"]
    order = np.argsort(list(map(len, encoded)))
    sums = []
    for start in range(0, len(order), size):
        batch = tokenizer.pad(
            {"input_ids": [encoded[n] for n in order[start : start + size]]}, return_tensors="np"
        )
        mask = batch["attention_mask"]
        sums.append((states(batch["input_ids"], mask) * mask[..., None].astype(np.float32)).sum(axis=1))
    vectors = np.concatenate(sums)[np.argsort(order)]
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def encoder(options: argparse.Namespace) -> Results:
    """Times the attention that the notes of 16 questions get, and of one."""
    model = MemFold.load(RUN)
    parts = model.parts
    examples = locomo_questions(options.data, 16)
    passages = [
        passage_of(
            parts.tokenizer, scored_tokens(parts.tokenizer, notes, one.question).ids.tolist(), one.question
        )
        for one, notes in zip(examples, parts.write(model.params, requests_of(examples)), strict=True)
    ]
    peer = AutoModel.from_pretrained(parts.recipe.backbone, dtype=torch.float32, attn_implementation="eager")
    peer.layers = peer.layers[: parts.encoder.depth]

    def ours(chosen: Sequence[Passage]) -> np.ndarray:
        return np.concatenate(attention_to_notes(parts.with_cache(Cache(None)).encoder, chosen))

    def theirs(chosen: Sequence[Passage]) -> np.ndarray:
        return np.concatenate([_attention_by(peer, passage) for passage in chosen])

    agree = partial(np.allclose, atol=0.02)  # Ours are kept in float16.
    return {
        f"encoder_{count}": against_fastest(
            partial(ours, passages[:count]),
            {"transformers": partial(theirs, passages[:count])},
            options.repeats,
            agree,
        )
        for count in (16, 1)
    }


@torch.inference_mode()
def _attention_by(peer: Any, passage: Passage) -> np.ndarray:
    maps = peer(torch.tensor(passage.ids)[None].long(), output_attentions=True, use_cache=False).attentions
    probing = torch.cat([block[:, :, -len(passage.probes) :, passage.notes] for block in maps])
    logs = (torch.einsum("lhqt,qp->tlhp", probing, torch.tensor(passage.probes)).flatten(1) + 1e-6).log()
    return (logs - logs.mean(dim=0)).numpy()
