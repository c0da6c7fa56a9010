"""Decides whether one text entails another, by a RoBERTa cross-encoder or by shared words."""

import functools
from collections import defaultdict
from collections.abc import Sequence

import jax
import numpy as np
import safetensors.numpy
from jaxtyping import Float
from tokenizers import Tokenizer

from memfold_jax.data.files import read_json
from memfold_jax.errors import InputError
from memfold_jax.memory.keywords import keywords
from memfold_jax.reward.counted import any_of
from memfold_jax.runtime.hub import model_folder
from memfold_jax.runtime.progress import progress
from memfold_jax.text.bert import bert_states, bert_weights

NLI_MODEL = "cross-encoder/nli-MiniLM2-L6-H768"
_FILES = ("config.json", "tokenizer.json", "model.safetensors")
_LONGEST_CLAIM = 128  # Tokens. A longer one is never entailed.
_BATCH_TOKENS = 256
_NEGATION = any_of(r"not, never, no longer, \w+n't, hates?, dislikes?")

Inference = tuple[str, str]  # A premise and a hypothesis.


def entailed(inferences: Sequence[Inference], model: str | None) -> list[bool]:
    if model is None:
        return [_covers(*inference) for inference in inferences]
    verdicts = cross_encoder(model)(inferences)
    return [
        verdict and not _unrelated_denial(*inference)
        for verdict, inference in zip(verdicts, inferences, strict=True)
    ]


def _unrelated_denial(premise: str, hypothesis: str) -> bool:
    """Catches a model that takes a text about Paris to show that "the user does not live in Oslo"."""
    return bool(_NEGATION.search(hypothesis)) and _subject(hypothesis).isdisjoint(keywords(premise))


def _subject(hypothesis: str) -> set[str]:
    return set(keywords(_NEGATION.sub("", hypothesis))) - {"user"}


def _covers(premise: str, hypothesis: str) -> bool:
    """Tells whether the premise has every keyword of the hypothesis, and both or neither are negated."""
    agree = bool(_NEGATION.search(premise)) == bool(_NEGATION.search(hypothesis))
    return agree and _subject(hypothesis) <= set(keywords(premise))


class CrossEncoder:
    """Runs a RoBERTa classifier with a class named `entailment`. Each inference is computed once."""

    def __init__(self, name: str) -> None:
        folder = model_folder(name, _FILES)
        config_file, tokenizer_file, weights_file = (folder / file for file in _FILES)
        config = read_json(config_file)
        try:
            classes = {label.lower(): int(index) for index, label in config["id2label"].items()}
            self._entailment, self._heads = classes["entailment"], config["num_attention_heads"]
            self._contradiction = classes.get("contradiction")
            self._epsilon = config["layer_norm_eps"]
            self._tokenizer = Tokenizer.from_file(str(tokenizer_file))
            self._opening, self._closing = self._tokenizer.encode("").ids
            tensors = safetensors.numpy.load_file(weights_file)
            body = {key.removeprefix("roberta."): value for key, value in tensors.items()}
            weights = bert_weights(body, config["num_hidden_layers"])
            # RoBERTa counts positions from just past its padding token.
            weights["positions"] = weights["positions"][config["pad_token_id"] + 1 :]
            self._dense, self._output = (
                (tensors[f"classifier.{part}.weight"].T, tensors[f"classifier.{part}.bias"])
                for part in ("dense", "out_proj")
            )
        except Exception as error:  # `tokenizers` raises nothing narrower.
            raise InputError(
                f"{name}: not a whole RoBERTa entailment model ({error!r}). Use {NLI_MODEL}."
            ) from error
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._tokenizer.encode_special_tokens = True  # "</s>" in a user's text stays text.
        self._window = len(weights["positions"])
        self._mesh = jax.sharding.Mesh(jax.local_devices()[:1], ("cross_encoder",))
        self._weights = jax.device_put(weights, jax.NamedSharding(self._mesh, jax.P()))
        self._known: dict[Inference, set[int]] = {}

    def __call__(self, inferences: Sequence[Inference]) -> list[bool]:
        """Tells which premises entail. One longer than the window is read in pieces, of which any may."""
        return [self._entailment in classes for classes in self._classes(inferences)]

    def contradicts(self, inferences: Sequence[Inference]) -> list[bool]:
        """Tells which premises contradict. None does if the model has no class `contradiction`."""
        return [self._contradiction in classes for classes in self._classes(inferences)]

    def _classes(self, inferences: Sequence[Inference]) -> list[set[int]]:
        new = [inference for inference in dict.fromkeys(inferences) if inference not in self._known]
        rows = [(inference, ids) for inference in new for ids in self.rows(*inference)]
        verdicts = self.logits([ids for _, ids in rows]).argmax(axis=1)
        self._known |= {inference: set() for inference in new}
        for (inference, _), verdict in zip(rows, verdicts, strict=True):
            self._known[inference].add(int(verdict))
        return [self._known[inference] for inference in inferences]

    def rows(self, premise: str, hypothesis: str) -> list[list[int]]:
        first, second = (
            self._tokenizer.encode(text, add_special_tokens=False).ids for text in (premise, hypothesis)
        )
        room = self._window - len(second) - 4
        if len(second) > _LONGEST_CLAIM or room < 1:
            return []
        tail = [self._closing, self._closing, *second, self._closing]
        return [[self._opening, *first[start : start + room], *tail] for start in range(0, len(first), room)]

    def logits(self, rows: Sequence[Sequence[int]]) -> Float[np.ndarray, "rows classes"]:
        by_width = defaultdict(list)
        for number, ids in enumerate(rows):
            by_width[min(self._window, max(32, 1 << (len(ids) - 1).bit_length()))].append(number)
        batches = [
            (size, width, numbers[start : start + size])
            for width, numbers in by_width.items()
            for size in [max(1, _BATCH_TOKENS // width)]
            for start in range(0, len(numbers), size)
        ]
        openings = np.zeros((len(rows), len(self._dense[0])), np.float32)
        with jax.set_mesh(self._mesh):
            for size, width, numbers in progress(batches, label="Checking claims"):
                tokens, positions, segments = np.zeros((3, size, width), np.int32)
                positions[:] = range(width)
                for row, number in enumerate(numbers):
                    tokens[row, : len(rows[number])], segments[row, : len(rows[number])] = rows[number], 1
                states = bert_states(
                    self._weights, tokens, positions, segments, heads=self._heads, epsilon=self._epsilon
                )
                openings[numbers] = np.asarray(states)[: len(numbers), 0]
        return np.tanh(openings @ self._dense[0] + self._dense[1]) @ self._output[0] + self._output[1]


cross_encoder = functools.cache(CrossEncoder)
