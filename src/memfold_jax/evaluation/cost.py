"""What answering costs in tokens: by the paper's formula, which shares nothing, and as computed."""

from collections import Counter
from collections.abc import Sequence

from memfold_jax.backbone.inference.prefix_tree import cuts_by_history
from memfold_jax.backbone.resuming import ResumingTokenizer
from memfold_jax.data.records import Example
from memfold_jax.data.sessions import sessions_of
from memfold_jax.evaluation.reading import Prediction, ReaderInput, full_text_forest
from memfold_jax.memory.writers.base import Request, format_history, requests_of
from memfold_jax.recipes.parts import Parts


class Cost:
    """Counts what the model computes from now on, so make one before the memories are written."""

    def __init__(self, parts: Parts) -> None:
        self._parts, self._before = parts, parts.model.meter.copy()

    def per_question(
        self,
        examples: Sequence[Example],
        given: Sequence[ReaderInput],
        trials: Sequence[Sequence[Prediction]],
    ) -> dict[str, float]:
        """Returns the mean tokens of each kind for one question, without padding."""
        parts, given = self._parts, given[: len(examples)]
        computed, encode = parts.model.meter - self._before, parts.tokenizer.encode
        direct, writes = not parts.recipe.writer.writes_notes, not parts.recipe.writer.quotes_history
        memory = 0 if direct else sum(len(encode(shown.memory.to_json())) for shown in given)
        history = 0 if parts.reads_whole_history else _tokens_read(parts, examples)
        totals = {
            "writer_input": 0 if direct else history,
            "writer_output": memory if writes else 0,
            "encoder_input": (history if direct else memory) if parts.reads_vectors else 0,
            "reader_prompt": _prompt_tokens(parts, examples, given),
            "soft_vectors": sum(len(shown.vectors) for shown in given),
            "answer": sum(len(encode(mark.answer)) + 1 for marks in trials for mark in marks) / len(trials),
        }
        totals = {"token_equivalent": sum(totals.values()), **totals}
        totals |= {f"computed_{part}": computed[part] for part in ("backbone", "encoder")}
        return {name: round(total / len(examples), 1) for name, total in totals.items()}


def _prompt_tokens(parts: Parts, examples: Sequence[Example], given: Sequence[ReaderInput]) -> int:
    if parts.reads_whole_history:
        forest, places = full_text_forest(parts, examples)
        return sum(forest.positions(place) for (place,) in places)
    queries = (
        shown.query(parts, example.question, parts.reader.shown_options(example))
        for example, shown in zip(examples, given, strict=True)
    )
    return sum(query.positions - query.vectors for query in queries)


def _tokens_read(parts: Parts, examples: Sequence[Example]) -> int:
    """Counts tokens as if no read were shared: the writer's prompts, or else history and question."""
    if parts.recipe.writer.generates:
        requests = requests_of(examples)
        if parts.recipe.writer.sessions:
            requests = [
                Request(session, "") for example in examples for session in sessions_of(example.history)
            ]
        counts = Counter(requests)
        forest, pieces = parts.llm_writer.pieces(list(counts))
        return sum(
            count * forest.positions(piece.place)
            for count, divided in zip(counts.values(), pieces, strict=True)
            for piece in divided
        )
    total = 0
    for numbers in cuts_by_history([example.history for example in examples]):
        tokenizer = ResumingTokenizer(parts.tokenizer)
        for example in (examples[number] for number in numbers):
            total += len(tokenizer.encode(f"{format_history(example.history)}\n{example.question}"))
    return total
