"""Stage 5: the adapter learns to answer from soft vectors."""

import functools
from collections.abc import Callable, Mapping, Sequence

import numpy as np
from flax import nnx
from jaxtyping import Array, PRNGKeyArray

from memfold_jax._system import arrays_of, requests_of, with_arrays
from memfold_jax.backbone import Adapter, Backbone
from memfold_jax.compressor import Compressor
from memfold_jax.evaluation._reading import read
from memfold_jax.losses import anchor_loss
from memfold_jax.memory._folding import soft_vectors
from memfold_jax.memory._inference import Query, prompt_in
from memfold_jax.runs._stage_settings import ReaderStage, SelectedStage
from memfold_jax.training._soft_rows import compress_field, soft_rows
from memfold_jax.training._stage import DeviceBatch, Material, RowMetrics, Stage, Trainable, cross_entropy


def reader_stage(material: Material, settings: ReaderStage) -> Stage:
    system, examples = material.system, material.train
    states, learns = system.states(material.written()), settings.compressor != "none"
    anchored = learns and settings.anchor_weight > 0
    rows = soft_rows(
        system,
        examples,
        states if learns else None,
        [system.reader_query(example.question, system.shown_options(example)).ids for example in examples],
        [system.tokenizer.encode_response(system.gold_reply(example)) for example in examples],
        paired=False,
        # What the compressor gave as the stage began is computed once, and not in every update.
        vectors=soft_vectors(system.model, system.compressor, states) if anchored or not learns else None,
    )

    def loss(
        trainable: Trainable,
        frozen: tuple[Backbone, Compressor],
        batch: DeviceBatch,
        key: PRNGKeyArray | None,
    ) -> RowMetrics:
        backbone, before = frozen
        vectors = (
            compress_field(with_arrays(before, trainable["compressor"]), batch) if learns else batch["soft"]
        )
        adapter = Adapter(trainable["adapter"], system.recipe.lora)
        answer = cross_entropy(backbone, adapter, prompt_in(batch, vectors), batch, key)
        if not anchored:
            return {"loss": answer}
        drift = anchor_loss(vectors, batch["soft"])
        return {"loss": answer + settings.anchor_weight * drift, "cross_entropy": answer, "anchor": drift}

    trainable: Trainable = {"adapter": system.adapters["policy"].factors}
    if learns:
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
    states = system.states(system.write(requests_of(examples)))

    def vectors_by(arrays: Mapping[str, Array]) -> list[np.ndarray]:
        return soft_vectors(system.model, with_arrays(system.compressor, arrays), states)

    frozen_vectors = functools.cache(lambda: vectors_by({}))

    def accuracy(trainable: Trainable) -> float:
        vectors = vectors_by(trainable["compressor"]) if "compressor" in trainable else frozen_vectors()

        def query(number: int, options: Sequence[str]) -> Query:
            return system.reader_query(examples[number].question, options, vectors[number])

        adapter = Adapter(trainable["adapter"], system.recipe.lora)
        return float(
            np.mean([mark.correct for mark in read(system, adapter, examples, query, label="Validating")])
        )

    return accuracy
