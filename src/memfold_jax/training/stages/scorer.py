"""The anchored compressor's scorer learns where the answers stand. The reader has no part in it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Bool, Float, PRNGKeyArray

from memfold_jax import losses
from memfold_jax.backbone import Backbone
from memfold_jax.backbone.tokenizer import ChatTokenizer
from memfold_jax.compressor.anchored import real_tokens
from memfold_jax.compressor.base import FeatureBatch, Features
from memfold_jax.data.pipeline import Rows
from memfold_jax.data.records import Example
from memfold_jax.errors import InputError
from memfold_jax.evaluation.official import overlap, stems
from memfold_jax.losses import LossAndMetrics
from memfold_jax.memory.keywords import keywords
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import questions_of
from memfold_jax.method import Params
from memfold_jax.recipes.stage_settings import ScorerStage
from memfold_jax.text.answers import only_declines
from memfold_jax.training.rows import with_features
from memfold_jax.training.stage import Fields, Frozen, Stage, over_params
from memfold_jax.training.stage_data import StageData

_EVIDENCE_BONUS = 0.2  # Added to the F1 of a span in the marked evidence.
_SLACK = 6  # A span may have this many more words and signs than the answer has words.


class ScorerBatch(NamedTuple):
    features: FeatureBatch
    shares: Float[Array, "B N"]  # The weight of each token's log-probability.
    weight: Float[Array, " B"] | None = None


class _Word(NamedTuple):
    stems: list[str]
    line: int
    has_content: bool
    in_evidence: bool


def scorer_loss(
    params: Params,
    backbone: Backbone,
    batch: ScorerBatch,
    key: PRNGKeyArray | None = None,
    *,
    dropout: float = 0,
) -> LossAndMetrics:
    """Computes the cross-entropy of a softmax over the notes. Dropout hides a feature from a whole row."""
    features = batch.features.arrays
    if key is not None and dropout:
        attention = features["attention"]
        shown = jax.random.bernoulli(key, 1 - dropout, (len(attention), 1, attention.shape[-1]))
        features = features | {"attention": jnp.where(shown, attention / (1 - dropout), 0)}
    real = real_tokens(features)
    scores = features["scores"] + params.compressor.learned_scores(features)
    logp = jax.nn.log_softmax(scores, where=real)
    loss = -(batch.shares * jnp.where(real, logp, 0)).sum(axis=1)
    return losses.row_means({"loss": loss}, batch.weight)


def scorer_stage(data: StageData, settings: ScorerStage) -> Stage:
    parts = data.parts
    memories = data.written()
    features = parts.features(memories, questions_of(data.train))
    shares = [
        token_shares(parts.tokenizer, example, memory, its_features, settings.evidence_weight)
        for example, memory, its_features in zip(data.train, memories, features, strict=True)
    ]
    numbers = [number for number, its_shares in enumerate(shares) if its_shares.any()]
    if not numbers:
        raise InputError(
            "No training example has its answer or its evidence in its notes, so the scorer has nothing to "
            "learn from. Set stages.scorer=null."
        )
    rows = Rows.of([{"shares": shares[number]} for number in numbers])

    def batch_of(fields: Fields) -> ScorerBatch:
        return ScorerBatch(FeatureBatch.of(parts.compressor, fields), fields["shares"], fields["weight"])

    arrays = parts.learning_arrays(data.params)
    return Stage(
        {"compressor": {name: array for name, array in arrays.items() if name.startswith("scorer.")}},
        Frozen(data.params, parts.backbone),
        with_features(rows, [features[number] for number in numbers]),
        over_params(partial(scorer_loss, dropout=settings.dropout)),
        batch_of=batch_of,
    )


def token_shares(
    tokenizer: ChatTokenizer, example: Example, memory: TextMemory, features: Features, evidence_weight: float
) -> Float[np.ndarray, " N"]:
    """Spreads 1 over the tokens that give the answer, and `evidence_weight` over the evidence's content.

    An answer such as "yes" or a count stands nowhere in the notes, so the evidence alone says what decides.
    """
    words = list(_words(tokenizer, example, memory, features))
    evidence = np.array([word.in_evidence and word.has_content for word in words], bool)
    of_token = np.unique(features.arrays["words"], return_inverse=True)[1]
    answer = _answering(words, example)[of_token]
    evidence = evidence[of_token]
    shares = answer / max(answer.sum(), 1) + evidence_weight * evidence / max(evidence.sum(), 1)
    return shares.astype(np.float32)


def _words(
    tokenizer: ChatTokenizer, example: Example, memory: TextMemory, features: Features
) -> Iterator[_Word]:
    arrays = features.arrays
    evidence_lines = [
        line for line, turn in enumerate(memory.quoted_turns()) if turn in example.hidden.evidence
    ]
    starts = np.unique(arrays["words"], return_index=True)[1]
    for start, ids in zip(starts, np.split(arrays["ids"], starts[1:]), strict=False):
        text = tokenizer.decode(ids.tolist())
        line = int(arrays["lines"][start])
        yield _Word(stems(text), line, bool(keywords(text)), line in evidence_lines)


def _answering(words: Sequence[_Word], example: Example) -> Bool[np.ndarray, " words"]:
    """Marks the span that best matches the answer, and the answer's other words that the question lacks."""
    answer = [] if only_declines(example.answer) else stems(example.answer)
    unasked = set(answer) - set(stems(example.question))
    telling = np.array([word.has_content and not unasked.isdisjoint(word.stems) for word in words], bool)
    in_evidence = telling & np.array([word.in_evidence for word in words], bool)
    marked = in_evidence if in_evidence.any() else telling.copy()

    def fit(span: slice) -> float:
        said = [stem for word in words[span] for stem in word.stems]
        return overlap(said, answer).f1 + _EVIDENCE_BONUS * words[span.start].in_evidence

    spans = [span for span in _spans(words, answer) if telling[span].any()]
    if spans:
        marked[max(spans, key=fit)] = True
    return marked


def _spans(words: Sequence[_Word], answer: Sequence[str]) -> Iterator[slice]:
    """Yields the runs within a line that begin and end with a word of the answer."""
    matches = [number for number, word in enumerate(words) if not set(answer).isdisjoint(word.stems)]
    for index, first in enumerate(matches):
        for last in matches[index:]:
            if last - first >= len(answer) + _SLACK or words[last].line != words[first].line:
                break
            yield slice(first, last + 1)
