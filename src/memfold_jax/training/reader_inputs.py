"""What the reader is given of some examples: its prompts, and their memories as features or as vectors."""

from collections.abc import Sequence

from memfold_jax.backbone.inference.language_model import Query
from memfold_jax.data.pipeline import Rows
from memfold_jax.data.records import Example
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import questions_of
from memfold_jax.method import Params
from memfold_jax.recipes.parts import Parts
from memfold_jax.training import rows as row_fields


class ReaderInputs:
    """Prepares each memory once. A reader of text alone has no features and no vectors."""

    def __init__(self, parts: Parts, examples: Sequence[Example], memories: Sequence[TextMemory]) -> None:
        self.parts = parts
        self.examples = examples
        self.memories = memories
        self._features = parts.features(memories, questions_of(examples)) if parts.reads_vectors else []
        self.vector_counts = [one.vectors for one in self._features] or [0] * len(examples)

    @property
    def inside_prompts(self) -> bool:
        """Says whether the vectors stand inside the prompts, whose lengths then count them."""
        return self.parts.recipe.reader.place == "question"

    def prompts(self, hints: Sequence[str] | None = None) -> list[Query]:
        """Returns the prompts, with room for their vectors, and with any hint after each question."""
        reader = self.parts.reader
        hints = hints or [""] * len(self.examples)
        prompts = []
        for example, memory, count, hint in zip(
            self.examples, self.memories, self.vector_counts, hints, strict=True
        ):
            question = example.question + hint
            text = reader.shown_text(memory, question)
            prompts.append(reader.prompt_for(count, question, reader.shown_options(example), text))
        return prompts

    def with_features(self, rows: Rows, *, paired: bool = False) -> Rows:
        """Adds what the compressor reads, so that it can learn."""
        if not self._features:
            return rows
        return row_fields.with_features(rows, self._features, paired=paired, cheap=self.inside_prompts)

    def with_vectors(self, rows: Rows, params: Params, name: str = "soft", *, cheap: bool = False) -> Rows:
        """Adds the vectors that these weights give. They are computed once, and not in every update."""
        if not self._features:
            return rows
        parts = self.parts
        vectors = parts.compressor.compress(parts.model, params.compressor, params.policy, self._features)
        return row_fields.with_vectors(rows, vectors, name, cheap=cheap)
