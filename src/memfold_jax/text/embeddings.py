"""Sentence embeddings from all-MiniLM-L6-v2, or another mean-pooled BERT of sentence-transformers."""

import bisect
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import jax
import numpy as np
import safetensors.numpy
from jaxtyping import Float, Int
from tokenizers import Tokenizer

from memfold_jax.data.files import read_json
from memfold_jax.errors import InputError
from memfold_jax.runtime.cache import Recent
from memfold_jax.runtime.hub import model_folder
from memfold_jax.runtime.progress import progress
from memfold_jax.text.bert import bert_states, bert_weights

DEFAULT_EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"
CACHE_BYTES = 64 * 2**20

_FILES = (
    "config.json",
    "sentence_bert_config.json",
    "1_Pooling/config.json",
    "tokenizer.json",
    "model.safetensors",
)
_PROJECTION = "2_Dense/config.json"
_SHORT_ROW = 64  # Attention costs less in narrow rows, and nearly every sentence fits in one.
_BATCH_TOKENS = (1024, 256, 1)  # The rows that are left over go in the next size, so no row is padding.

_Piece = tuple[int, list[int]]  # The number of a text, and the tokens of one window of it.


class Embedder:
    """Turns texts into unit vectors, and keeps the latest in `vectors`. `name` is a hub name or a folder."""

    def __init__(self, name: str) -> None:
        config_file, window_file, pooling_file, tokenizer_file, weights_file = _model_files(name)
        config, pooling = read_json(config_file), read_json(pooling_file)
        is_bert = config.get("model_type") == "bert" and config.get("hidden_act") == "gelu"
        has_positions = config.get("position_embedding_type", "absolute") == "absolute"
        if not (is_bert and has_positions and _pools_by_mean(pooling)):
            raise InputError(
                f"{name}: not a BERT with mean pooling. Use sentence-transformers/all-MiniLM-L6-v2."
            )
        if (config_file.parent / _PROJECTION).is_file():
            raise InputError(
                f"{name}: the model has a dense layer after its pooling, which is not supported. "
                f"Use {DEFAULT_EMBEDDER}."
            )
        try:
            self._window: int = read_json(window_file)["max_seq_length"]
            self._heads: int = config["num_attention_heads"]
            self._epsilon: float = config["layer_norm_eps"]
            self._tokenizer = Tokenizer.from_file(str(tokenizer_file))
            weights = bert_weights(safetensors.numpy.load_file(weights_file), config["num_hidden_layers"])
        except Exception as error:  # `tokenizers` raises nothing narrower.
            raise InputError(f"{name}: a file is damaged ({error!r}). Download the model again.") from error
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._tokenizer.encode_special_tokens = True  # "[SEP]" in a user's text stays text.
        self._opening, self._closing = self._tokenizer.encode("").ids
        self._width: int = weights["tokens"].shape[1]
        # The model is small, so each host runs it on one device, whatever mesh the caller has set.
        self._mesh = jax.sharding.Mesh(jax.local_devices()[:1], ("embedder",))
        self._weights = jax.device_put(weights, jax.NamedSharding(self._mesh, jax.P()))
        self.vectors = Recent[np.ndarray](CACHE_BYTES, sys.getsizeof)

    def embed(self, texts: Sequence[str]) -> Float[np.ndarray, "texts D"]:
        """Returns a unit vector for each text. One longer than the window is read in pieces and averaged."""
        found = {text: vector for text in texts if (vector := self.vectors.get(text)) is not None}
        if new := [text for text in dict.fromkeys(texts) if text not in found]:
            sums = self._summed_states(new)
            units = sums / np.linalg.norm(sums, axis=1, keepdims=True)
            found.update(zip(new, map(np.copy, units), strict=True))  # A view would keep all rows alive.
            self.vectors.update(found.items())
        return np.array([found[text] for text in texts], np.float32).reshape(-1, self._width)

    def _summed_states(self, texts: list[str]) -> Float[np.ndarray, "texts D"]:
        pieces = self._pieces(texts)
        short = min(_SHORT_ROW, self._window)
        batches = [
            *_batches([piece for piece in pieces if len(piece[1]) <= short], short),
            *_batches([piece for piece in pieces if len(piece[1]) > short], self._window),
        ]
        sums = np.zeros((len(texts), self._width), np.float32)
        # A second batch fills the gaps in which a CPU's threads would wait for each other.
        with ThreadPoolExecutor(2) as pool:
            try:
                shown = progress(batches, label="Embedding sentences")
                for (_, _, segments), states in zip(shown, pool.map(self._states, batches), strict=True):
                    for piece in np.unique(segments[segments >= 0]):
                        sums[piece] += states[segments == piece].sum(axis=0)
            finally:
                pool.shutdown(cancel_futures=True)  # Or Ctrl-C would wait for the whole history.
        return sums

    def _states(self, batch: Int[np.ndarray, "3 B T"]) -> Float[np.ndarray, "B T D"]:
        with jax.set_mesh(self._mesh):
            return np.asarray(bert_states(self._weights, *batch, heads=self._heads, epsilon=self._epsilon))

    def _pieces(self, texts: list[str]) -> list[_Piece]:
        room = self._window - 2
        return [
            (number, [self._opening, *ids[start : start + room], self._closing])
            for number, encoding in enumerate(
                self._tokenizer.encode_batch_fast(texts, add_special_tokens=False)
            )
            for ids in [encoding.ids]
            for start in range(0, max(len(ids), 1), room)
        ]


def embedding_width(name: str) -> int:
    """Reads the vectors' width from the model's config, without loading its weights."""
    return int(read_json(_model_files(name)[0])["hidden_size"])


def _pools_by_mean(pooling: Mapping[str, Any]) -> bool:
    """Says whether the mean is the only pooling, in either layout of the file."""
    chosen = [key for key, value in pooling.items() if key.startswith("pooling_mode_") and value]
    return pooling.get("pooling_mode") == "mean" or chosen == ["pooling_mode_mean_tokens"]


def _batches(pieces: list[_Piece], width: int) -> list[np.ndarray]:
    """Packs pieces into [3, rows, width] arrays: tokens, positions, and the text's number or -1 if padding.

    Each row takes the longest piece that still fits. Two pieces of one text never share a row, because
    all but its last fill a whole window.
    """
    waiting = sorted(pieces, key=lambda piece: len(piece[1]))
    rows = []
    while waiting:
        row = np.zeros((3, width), np.int32)
        row[2] = -1
        used = 0
        while fitting := bisect.bisect_right(waiting, width - used, key=lambda piece: len(piece[1])):
            number, ids = waiting.pop(fitting - 1)
            row[:, used : used + len(ids)] = ids, range(len(ids)), [number] * len(ids)
            used += len(ids)
        rows.append(row)

    batches = []
    done = 0
    for tokens in _BATCH_TOKENS:
        size = max(tokens // width, 1)
        while done + size <= len(rows):
            batches.append(np.stack(rows[done : done + size], axis=1))
            done += size
    return batches


def _model_files(name: str) -> list[Path]:
    try:
        folder = model_folder(name, (*_FILES, _PROJECTION))
    except InputError as error:
        raise InputError(f"{error} Or set the embedder to null to rank by BM25 alone.") from error
    if lacking := [file for file in _FILES if not (folder / file).is_file()]:
        raise InputError(f"{folder}: lacks {', '.join(lacking)}. Copy the whole sentence-transformers model.")
    return [folder / file for file in _FILES]
