"""Stage 1: the adapter learns to write the target memories."""

from collections.abc import Sequence

import numpy as np
from jaxtyping import PRNGKeyArray

from memfold_jax._system import requests_of
from memfold_jax.backbone import Adapter, Backbone
from memfold_jax.data._pipeline import Rows
from memfold_jax.data._records import Example
from memfold_jax.memory._inference import prompt_in
from memfold_jax.memory._schema import TextMemory
from memfold_jax.runs._stage_settings import WriterStage
from memfold_jax.training._stage import DeviceBatch, Material, RowMetrics, Stage, Trainable, cross_entropy


def writer_stage(material: Material, settings: WriterStage) -> Stage:
    system = material.system
    writer = system.llm_writer()

    def rows_of(examples: Sequence[Example], targets: Sequence[TextMemory]) -> Rows:
        lessons = [
            {"prompt": np.array(prompt, np.int32), "target": np.array(reply, np.int32)}
            for request, target in zip(requests_of(examples), targets, strict=True)
            for prompt, reply in writer.lessons(request, target)
        ]
        lengths = {name: [len(lesson[name]) for lesson in lessons] for name in ("prompt", "target")}
        return Rows([""] * len(lessons), lengths, lambda draw: lessons[draw.item])

    def loss(
        trainable: Trainable, backbone: Backbone, batch: DeviceBatch, key: PRNGKeyArray | None
    ) -> RowMetrics:
        adapter = Adapter(trainable["adapter"], system.recipe.lora)
        return {"loss": cross_entropy(backbone, adapter, prompt_in(batch), batch, key)}

    held_out = None
    if settings.select == "validation":
        held_out = rows_of(material.validation, material.targets_of(material.validation))
    rows = rows_of(material.train, material.targets)
    return Stage({"adapter": writer.adapter.factors}, system.backbone, rows, loss, held_out=held_out)
