"""What answering costs in tokens: by the paper's formula, which shares nothing, and as computed."""

from collections import Counter
from collections.abc import Sequence

from memfold_jax.backbone.resuming import ResumingTokenizer
from memfold_jax.data.records import Example
from memfold_jax.data.sessions import sessions_of
from memfold_jax.evaluation.reading import Prediction, ReaderInput, full_text_forest
from memfold_jax.inference.prefix_tree import cuts_by_history
from memfold_jax.memory.writers.base import Request, format_history
from memfold_jax.parts import System, requests_of


class Cost:
    """Make one before the memories are written. It counts what the model computes from then on."""

    def __init__(self, system: System) -> None:
        self._system, self._before = system, system.model.meter.copy()

    def per_question(
        self,
        examples: Sequence[Example],
        given: Sequence[ReaderInput],
        trials: Sequence[Sequence[Prediction]],
    ) -> dict[str, float]:
        """Mean tokens, without padding."""
        system, given = self._system, given[: len(examples)]
        computed, encode = system.model.meter - self._before, system.tokenizer.encode
        direct, writes = system.recipe.writer.kind == "direct", not system.recipe.writer.quotes_history
        memory = 0 if direct else sum(len(encode(each.memory.to_json())) for each in given)
        history = 0 if system.reads_whole_history else _tokens_read(system, examples)
        totals = {
            "writer_input": 0 if direct else history,
            "writer_output": memory if writes else 0,
            "encoder_input": (history if direct else memory) if system.reads_vectors else 0,
            "reader_prompt": _prompt_tokens(system, examples, given),
            "soft_vectors": sum(len(each.vectors) for each in given),
            "answer": sum(len(encode(mark.answer)) + 1 for marks in trials for mark in marks) / len(trials),
        }
        totals = {"token_equivalent": sum(totals.values()), **totals}
        totals |= {f"computed_{part}": computed[part] for part in ("backbone", "encoder")}
        return {name: round(total / len(examples), 1) for name, total in totals.items()}


def _prompt_tokens(system: System, examples: Sequence[Example], given: Sequence[ReaderInput]) -> int:
    if system.reads_whole_history:
        forest, places = full_text_forest(system, examples)
        return sum(forest.positions(place) for (place,) in places)
    queries = (
        own.query(system, example.question, system.reader.shown_options(example))
        for example, own in zip(examples, given, strict=True)
    )
    return sum(query.positions - query.vectors for query in queries)


def _tokens_read(system: System, examples: Sequence[Example]) -> int:
    """If each question had its own read: the writer's prompts, or else the history and the question."""
    if system.recipe.writer.kind == "llm":
        requests = requests_of(examples)
        if system.recipe.writer.sessions:
            requests = [Request(session, "") for each in examples for session in sessions_of(each.history)]
        counts = Counter(requests)
        forest, pieces = system.llm_writer().pieces(list(counts))
        return sum(
            count * forest.positions(piece.place)
            for count, own in zip(counts.values(), pieces, strict=True)
            for piece in own
        )
    total = 0
    for numbers in cuts_by_history([example.history for example in examples]):
        tokenizer = ResumingTokenizer(system.tokenizer)
        for example in (examples[number] for number in numbers):
            total += len(tokenizer.encode(f"{format_history(example.history)}\n{example.question}"))
    return total
