"""What answering costs in tokens: by the paper's formula, which shares nothing, and as computed."""

from collections.abc import Sequence

from memfold_jax.data.records import Example
from memfold_jax.evaluation.reading import Prediction, ReaderInput, shared_prompts
from memfold_jax.memory.writers.base import requests_of
from memfold_jax.recipes.parts import Parts


class Cost:
    """Counts what the model computes from now on, so make one before the memories are written."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._before = parts.model.meter.copy()

    def per_question(
        self,
        examples: Sequence[Example],
        given: Sequence[ReaderInput],
        trials: Sequence[Sequence[Prediction]],
    ) -> dict[str, float]:
        """Returns the mean tokens of each kind for one question, without padding."""
        parts = self._parts
        given = given[: len(examples)]
        computed = parts.model.meter - self._before
        encode = parts.tokenizer.encode
        memories = [shown.memory for shown in given]
        totals = {
            "writer_input": parts.writer.tokens_read(parts.tokenizer, requests_of(examples)),
            "writer_output": parts.writer.tokens_written(parts.tokenizer, memories),
            "encoder_input": parts.writer.tokens_passed_on(parts.tokenizer, memories)
            if parts.reads_vectors
            else 0,
            "reader_prompt": _prompt_tokens(parts, examples, given),
            "soft_vectors": sum(len(shown.vectors) for shown in given),
            "answer": sum(len(encode(mark.answer)) + 1 for marks in trials for mark in marks) / len(trials),
        }
        totals = {"token_equivalent": sum(totals.values()), **totals}
        totals |= {f"computed_{part}": computed[part] for part in ("backbone", "encoder")}
        return {name: round(total / len(examples), 1) for name, total in totals.items()}


def _prompt_tokens(parts: Parts, examples: Sequence[Example], given: Sequence[ReaderInput]) -> int:
    if shared := shared_prompts(parts, examples, [shown.memory for shown in given]):
        return sum(shared.forest.positions(place) for (place,) in shared.places)
    queries = (
        shown.query(parts, example.question, parts.reader.shown_options(example))
        for example, shown in zip(examples, given, strict=True)
    )
    return sum(query.positions - query.vectors for query in queries)
