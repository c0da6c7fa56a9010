"""The settings of an evaluation."""

from typing import Literal

from pydantic import NonNegativeInt, PositiveInt

from memfold_jax.settings import Settings
from memfold_jax.text.endpoint import EndpointSettings

Control = Literal["shuffled", "null", "text", "no_history", "cut_text", "untouched"]


class EvaluationSettings(Settings):
    """Sets how a run is scored.

    Attributes:
      scoring: How the reader answers: by greedy `generation`, with the option of the highest `likelihood`, or
        with the option whose likelihood the memory raises most (`gain`).
      measure: Which score leads for open questions, in data with no measure of its own. The other two are
        reported beside it.
      option_orders: How many trials with shuffled options are averaged, as in the paper. With 0 there is one
        trial in the data's order, to which stored labels always refer.
      samples: How many sampled answers to each question are also scored. An example's random key comes from
        its question and history.
      limit: The most questions to score, from the first on.
      controls: The conditions that are scored beside the matched memory: any of `shuffled`, `null`,
        `no_history`, `text`, `cut_text` and `untouched`.
      judge: The endpoint of the model that judges LongMemEval and PrefEval's generation task. Questions,
        answers and replies are sent to it.
      browse: How many examples, spread evenly, keep their history and gates for the report.
    """

    scoring: Literal["generation", "likelihood", "gain"] = "generation"
    measure: Literal["exact", "f1", "contains"] = "exact"
    option_orders: NonNegativeInt = 0
    samples: NonNegativeInt = 0
    limit: PositiveInt | None = None
    controls: tuple[Control, ...] = ("shuffled", "null", "text", "no_history")
    judge: EndpointSettings | None = None
    browse: NonNegativeInt = 32
