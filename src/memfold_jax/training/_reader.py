"""Stage 5: the adapter learns to answer from soft vectors."""

from collections.abc import Callable, Sequence

import numpy as np
from flax import nnx
from jaxtyping import PRNGKeyArray

from memfold_jax._system import arrays_of, requests_of, with_arrays
from memfold_jax.backbone import Adapter, Backbone
from memfold_jax.compressor import Compressor
from memfold_jax.evaluation._reading import read
from memfold_jax.losses import anchor_loss
from memfold_jax.memory._inference import Query, prompt_in
from memfold_jax.runs._stage_settings import ReaderStage, SelectedStage
from memfold_jax.training._soft_rows import fold, soft_rows
from memfold_jax.training._stage import DeviceBatch, Material, RowMetrics, Stage, Trainable, cross_entropy


def reader_stage(material: Material, settings: ReaderStage) -> Stage:
    system, examples = material.system, material.train
    rows = soft_rows(
        system,
        examples,
        system.encoder.encode([memory.to_json() for memory in material.written()]),
        [system.reader_query(example.question, system.shown_options(example)).ids for example in examples],
        [system.tokenizer.encode_response(system.gold_reply(example)) for example in examples],
        paired=False,
    )

    def loss(
        trainable: Trainable,
        frozen: tuple[Backbone, Compressor],
        batch: DeviceBatch,
        key: PRNGKeyArray | None,
    ) -> RowMetrics:
        backbone, before = frozen
        vectors = fold(with_arrays(before, trainable.get("compressor", {})), batch)
        adapter = Adapter(trainable["adapter"], system.recipe.lora)
        answer = cross_entropy(backbone, adapter, prompt_in(batch, vectors), batch, key)
        if not settings.anchor_weight:
            return {"loss": answer}
        drift = anchor_loss(vectors, fold(before, batch))
        return {"loss": answer + settings.anchor_weight * drift, "cross_entropy": answer, "anchor": drift}

    trainable: Trainable = {"adapter": system.adapters["policy"].factors}
    if settings.compressor != "none":
        top = (f"layers.{system.recipe.compressor.layers - 1}.", "output_norm.", "projection", "log_scale")
        trainable["compressor"] = {
            name: array
            for name, array in arrays_of(system.compressor, nnx.Param).items()
            if settings.compressor == "all" or name.startswith(top)
        }
    return Stage(
        trainable,
        (system.backbone, system.compressor),
        rows,
        loss,
        rates={"compressor": lambda epoch: settings.compressor_learning_rate},
        accuracy=validation_accuracy(material, settings),
    )


def validation_accuracy(material: Material, settings: SelectedStage) -> Callable[[Trainable], float] | None:
    """Like the training memories, those of the validation split are written once, as the stage starts."""
    if settings.select != "validation":
        return None
    system, examples = material.system, material.validation
    memories = system.write(requests_of(examples))

    def accuracy(trainable: Trainable) -> float:
        vectors = system.fold(memories, with_arrays(system.compressor, trainable.get("compressor", {})))

        def query(number: int, options: Sequence[str]) -> Query:
            return system.reader_query(examples[number].question, options, vectors[number])

        adapter = Adapter(trainable["adapter"], system.recipe.lora)
        return float(
            np.mean([mark.correct for mark in read(system, adapter, examples, query, label="Validating")])
        )

    return accuracy
