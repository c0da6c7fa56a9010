"""Real batches for a training step of your own, made by the code that makes those of `memfold train`."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from jaxtyping import PRNGKeyArray

from memfold_jax.api import MemFold
from memfold_jax.data.pipeline import Draw, Rows, collate, rounded_length
from memfold_jax.data.records import Example, SplitName
from memfold_jax.errors import InputError
from memfold_jax.method import RolloutBatch, SupervisedBatch
from memfold_jax.recipes.schema import parse_settings
from memfold_jax.recipes.stage_settings import OnPolicyStage
from memfold_jax.runtime.sharding import shard, using, whole_rows
from memfold_jax.training.preparation import split_data
from memfold_jax.training.reader_inputs import ReaderInputs
from memfold_jax.training.rollouts import Rewarder, Sampler
from memfold_jax.training.rows import (
    prompt_batch_of,
    require_fit,
    supervised_batch_of,
    supervised_rows,
    with_teacher,
)
from memfold_jax.training.stage import Fields
from memfold_jax.training.stage_data import StageData
from memfold_jax.training.stages.on_policy import student_rows
from memfold_jax.training.teaching import Teacher


def load_examples(model: MemFold, split: SplitName = "train") -> tuple[Example, ...]:
    """Reads the data that a model's recipe names.

    Args:
      model: A loaded run.
      split: `train`, `validation` or `test`. The first has the examples of the recipe's `mix` too.

    Returns:
      That split's examples, as `memfold train` divides them.
    """
    if split not in get_args(SplitName):
        raise InputError(f"The split is {split!r}. Use train, validation or test.")
    return split_data(model.parts.recipe).splits[split]


def supervised_batch(model: MemFold, examples: Sequence[Example]) -> SupervisedBatch:
    """Makes a batch for `method.reader_loss`.

    Args:
      model: Its writer makes the notes, and its recipe has the prompts.
      examples: One for each row.

    Returns:
      The notes' features, both prompts and the gold replies, on the model's mesh.
    """
    data = _data(model, examples)
    inputs = ReaderInputs(data.parts, data.train, data.written())
    targets = [data.parts.reader.gold_tokens(example) for example in data.train]
    rows = supervised_rows(data.parts.model, data.train, inputs.prompts(), targets, inputs.vector_counts)
    fields = _fields(data, inputs, rows, [len(target) for target in targets])
    return supervised_batch_of(data.parts.compressor, fields)


def rollout_batch(
    model: MemFold,
    examples: Sequence[Example],
    key: PRNGKeyArray,
    *,
    samples: int | None = None,
    temperature: float | None = None,
    top_p: float | None = None,
) -> RolloutBatch:
    """Samples and rewards responses, for `method.on_policy_loss`.

    The rewards, and whatever is not given here, are as in the run's stage `on_policy`, or else the paper's.
    A run that `MemFold.save` wrote has no stages, so load the first run and give it those weights.

    Args:
      model: Its weights sample. Give `model.with_params(params)` to sample with your latest.
      examples: One for each row.
      key: For the samples.
      samples: How many responses each question gets.
      temperature: Of the sampling.
      top_p: The share of the probability that is sampled from.

    Returns:
      The notes' features, both prompts, the responses and their rewards, on the model's mesh. It has the
      sampler's `old_logp`, so it can serve several steps.
    """
    data = _data(model, examples)
    parts = data.parts
    given = {"samples": samples, "temperature": temperature, "top_p": top_p}
    values = (parts.recipe.stages.on_policy or OnPolicyStage()).model_dump()
    values |= {name: value for name, value in given.items() if value is not None}
    settings = parse_settings(OnPolicyStage, values, "rollout_batch")
    max_tokens = max(map(parts.reader.answer_room, data.train))
    inputs = ReaderInputs(parts, data.train, data.written())
    fields = _fields(data, inputs, student_rows(inputs, max_tokens), [max_tokens] * len(data.train))
    prompts = prompt_batch_of(parts.compressor, fields)
    sampler = Sampler(settings, max_tokens, parts.tokenizer.stop_ids, single_use=False)
    rewards_of = partial(Rewarder(data, inputs.memories, settings, max_tokens), range(len(data.train)))
    with using(parts.mesh):
        batch = sampler.rollout(data.params, parts.backbone, prompts, key, rewards_of)
    return shard(batch, parts.mesh, "batch")


def _data(model: MemFold, examples: Sequence[Example]) -> StageData:
    if (
        not isinstance(examples, Sequence)
        or not examples
        or not all(isinstance(one, Example) for one in examples)
    ):
        raise InputError(
            "Give a list of one or more examples, as `load_examples` or `load_dataset` has them."
        )
    return StageData(model.parts, model.params, examples, ())


def _fields(data: StageData, inputs: ReaderInputs, rows: Rows, reply_lengths: Sequence[int]) -> Fields:
    """Adds the features and the teacher's prompts to the rows, and puts them all on the mesh."""
    parts = data.parts
    teacher = Teacher(data.params.teacher, parts, data.params)
    teacher_prompts = teacher.prompts(parts, data.train, teacher.training_notes(data, inputs.memories))
    require_fit(parts.model, data.train, teacher_prompts, reply_lengths)
    rows = with_teacher(inputs.with_features(rows), teacher_prompts)
    # Lengths come from a short ladder, so that a step is compiled for few shapes.
    shape = {name: rounded_length(max(lengths)) for name, lengths in rows.lengths.items()}
    made = [rows.make(Draw(item=number, partner=number, step=0, epoch=0)) for number in range(len(rows))]
    return shard(collate(made, shape, whole_rows(len(rows), parts.mesh)), parts.mesh, "batch")
