"""How much of LoCoMo's evidence (Maharana et al., arXiv:2402.17753) the notes hold; the ranker's weights."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from _study import EXPERIMENTS, save
from scipy.optimize import minimize
from scipy.special import logsumexp, softmax

from memfold_jax.backbone import load_tokenizer
from memfold_jax.data import Example, load_dataset
from memfold_jax.data.splits import split_examples
from memfold_jax.evaluation.intervals import accuracy
from memfold_jax.memory.keywords import keyword_stems
from memfold_jax.memory.writers.base import requests_of
from memfold_jax.memory.writers.notes import NotesWriter
from memfold_jax.memory.writers.ranking import WEIGHTS, SentenceRanker
from memfold_jax.recipes import load_recipe
from memfold_jax.text.embeddings import Embedder

GENERATED = "chat,train=1200,test=0"
BUDGETS = (64, 128, 256, 512)
RIDGE = 0.05


def fitted(examples: Sequence[Example], embedder: Embedder | None) -> dict[str, float]:
    """Fits a softmax over a history's sentences, where those nearest the answer stand for their turn."""
    rankers = {history: SentenceRanker(history, embedder) for history in {one.history for one in examples}}
    if embedder is not None:
        needed = [rankers[one.history].texts_to_embed(one.question) for one in examples]
        embedder.embed([text for texts in needed for text in texts])
    cases = []
    for example in examples:
        ranker, answer = rankers[example.history], keyword_stems(example.answer)
        features, targets = ranker.features(example.question), []
        for turn in example.hidden.evidence:
            shared = {
                number: len(answer & keyword_stems(sentence.text))
                for number, sentence in enumerate(ranker)
                if sentence.turn == turn
            }
            targets += [[n for n in shared if shared[n] == max(shared.values())]] if shared else []
        cases += [(np.stack([features[name] for name in WEIGHTS], axis=1), targets)] if targets else []

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        total, gradient = RIDGE * weights @ weights, 2 * RIDGE * weights
        for features, targets in cases:
            scores = features @ weights
            total += logsumexp(scores) - np.mean([logsumexp(scores[target]) for target in targets])
            gradient += softmax(scores) @ features
            gradient -= np.mean([softmax(scores[target]) @ features[target] for target in targets], axis=0)
        return total, gradient

    best = minimize(loss, np.zeros(len(WEIGHTS)), jac=True, method="L-BFGS-B", options={"maxiter": 60}).x
    return dict(zip(WEIGHTS, best.round(1).tolist(), strict=True))


def recall(writer: NotesWriter, examples: Sequence[Example]) -> dict[str, Any]:
    """A turn counts if any of its sentences is quoted."""
    notes: Any = writer.write(requests_of(examples))
    marked = np.array([len(example.hidden.evidence) for example in examples])
    held = np.array(
        [len({*one.turns} & {*example.hidden.evidence}) for one, example in zip(notes, examples, strict=True)]
    )
    return {
        "n": len(examples),
        "mean_over_questions": accuracy((held / marked).tolist(), [example.user for example in examples]),
        "of_all_turns": held.sum() / marked.sum(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE")
    parser.add_argument("--fit", action="store_true", help="print weights fitted on the training split")
    parser.add_argument("--results", type=Path, default=EXPERIMENTS / "results" / "notes.json")
    options = parser.parse_intermixed_args()
    recipe = load_recipe("locomo-smollm2-135m", options.overrides)
    splits = split_examples(load_dataset(recipe.data), recipe.split)
    marked = {name: [one for one in splits[name] if one.hidden.evidence] for name in ("train", "test")}
    tokenizer, settings = load_tokenizer(recipe.backbone), recipe.writer.notes
    if options.fit:
        generated = [one for one in load_dataset(GENERATED).examples if one.hidden.evidence]
        print(fitted(marked["train"] + generated, NotesWriter(settings, tokenizer).embedder))
        return
    writers = {size: NotesWriter(settings.model_copy(update={"tokens": size}), tokenizer) for size in BUDGETS}
    results = {
        name: {
            size: recall(writers[size], examples)
            for size in (BUDGETS if name == "test" else [settings.tokens])
        }
        for name, examples in marked.items()
    }
    save(results, options.results)


if __name__ == "__main__":
    main()
