"""The settings of an evaluation."""

from typing import Literal

from pydantic import NonNegativeInt, PositiveInt

from memfold_jax.settings import Settings
from memfold_jax.text.endpoint import EndpointSettings

Control = Literal["shuffled", "null", "text", "no_history", "cut_text", "untouched"]


class EvaluationSettings(Settings):
    """Sets up an evaluation. `option_orders` counts trials with shuffled options; 0 keeps their order."""

    # `gain` picks the option whose likelihood the memory raises most.
    scoring: Literal["generation", "likelihood", "gain"] = "generation"
    # For open questions of data with no measure of its own. The other two are reported beside it.
    measure: Literal["exact", "f1", "contains"] = "exact"
    option_orders: NonNegativeInt = 0
    samples: NonNegativeInt = 0  # Also scores this many sampled answers to each question.
    limit: PositiveInt | None = None
    controls: tuple[Control, ...] = ("shuffled", "null", "text", "no_history")
    judge: EndpointSettings | None = None  # For the benchmarks whose official scores need one.
    browse: NonNegativeInt = 32  # How many examples keep their history and gates, for the report.
