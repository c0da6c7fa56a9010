"""Running each stage's own host code against the compiler, to see what its programs need."""

import logging
import math
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.data.pipeline import Draw, collate
from memfold_jax.data.records import Dataset
from memfold_jax.data.yaml_files import merged
from memfold_jax.evaluation.controls import evaluate_examples
from memfold_jax.method import RolloutBatch
from memfold_jax.planning.compiler import Compiled, Compiler, DoesNotFit
from memfold_jax.planning.jaxpr import AttentionCall
from memfold_jax.planning.overheads import Overhead
from memfold_jax.planning.stand_ins import planned_data
from memfold_jax.planning.topology import mesh_of
from memfold_jax.recipes.parts import CACHE_BYTES, compressor_of
from memfold_jax.recipes.schema import Recipe, parse_recipe
from memfold_jax.runtime.cache import RecentCache
from memfold_jax.runtime.chips import Chip
from memfold_jax.runtime.devices import standing_in
from memfold_jax.runtime.sharding import shard
from memfold_jax.training.run import build_stage
from memfold_jax.training.stage import Stage
from memfold_jax.training.stepper import Stepper

EVALUATION = "evaluation"

_log = logging.getLogger(__name__)


class _Rehearsed(NamedTuple):
    runs: Sequence[tuple[float, Compiled]] = ()  # Each program, after how often the real run would call it.
    update: dict[str, Any] | None = None
    updates: int = 0
    other_shapes: int = 0  # The further programs of the buckets that are not planned.


class StagePlanner:
    """Compiles the stages of one recipe, whose mesh is given in full, for one slice."""

    def __init__(
        self, recipe: Recipe, config: BackboneConfig, devices: Sequence[Any], chip: Chip, thorough: bool
    ) -> None:
        self._recipe = recipe
        self._chip = chip
        self._config = config
        self._mesh = mesh_of(recipe.mesh, devices)
        self._compiler = Compiler(self._mesh, chip, thorough)
        self.attention = Counter[AttentionCall]()  # FLOPs in the whole of the stages planned so far.
        with standing_in(self._compiler):
            self._data = planned_data(_at_its_largest(recipe), config, self._mesh)

    def stage(self, name: str, measured: Overhead | None = None) -> dict[str, Any]:
        _log.info("Planning %s for %s", name, self._recipe.mesh.as_overrides())
        compiler = self._compiler
        compiled_before = compiler.compilations
        compiler.programs = []
        compiler.resident = (self._data.parts.backbone, self._data.params)
        # A real stage writes with new weights. Here all look alike, so the cache would hide that work.
        self._data.parts = self._data.parts.with_cache(RecentCache(CACHE_BYTES))
        rehearsed = _Rehearsed()
        with standing_in(compiler):
            try:
                rehearsed = self._evaluate() if name == EVALUATION else self._train(name)
                fits = True
            except DoesNotFit:
                fits = False
        peaks = {
            program.name: program.peak
            for program in sorted(compiler.programs, key=lambda program: program.peak)
        }
        attention = Counter[AttentionCall]()
        for times, program in rehearsed.runs:
            attention.update({call: times * flops for call, flops in program.work.attention.items()})
        self.attention += attention
        overhead = measured or Overhead.assumed(
            compiler.compilations - compiled_before + rehearsed.other_shapes
        )
        hours = {
            "device": sum(times * program.work.seconds for times, program in rehearsed.runs) / 3600,
            "compiling": overhead.compile_seconds / 3600,
            "host": (overhead.setup_host_seconds + rehearsed.updates * overhead.host_seconds) / 3600,
        }
        return {
            "fits": fits,
            "hours": sum(hours.values()) if fits else None,
            "hours_of": hours if fits else None,
            "compilations": overhead.compilations,
            "overhead": "measured" if measured else "assumed",
            "fused_attention_share": fused_share(attention),
            "bytes_per_device": max(peaks.values()),
            "kernels": sorted(set().union(*(program.kernels for program in compiler.programs))),
            "programs": peaks,
            "update": rehearsed.update,
        }

    def _train(self, name: str) -> _Rehearsed:
        compiler = self._compiler
        recipe = self._data.parts.recipe
        stage = build_stage(name, self._data)
        stepper = Stepper(name, stage, recipe, self._mesh)
        state = stepper.start()
        selecting = getattr(self._recipe.stages.chosen()[name], "select", None) == "validation"
        best = shard(state.trainable, self._mesh) if selecting else ()
        compiler.resident = compiler.resident, state, best
        first = len(compiler.programs)
        stepper.step(state, 1, *stepper.pipeline.batch(0))
        settings = self._recipe.stages.chosen()[name]
        sizes = self._recipe.sizes
        examples = min(sizes.train_examples, getattr(settings, "examples", None) or math.inf)
        batches = settings.epochs * math.ceil(examples / settings.batch_size)
        updates = settings.updates or batches * stage.iterations
        read = examples + sizes.validation_examples * getattr(settings, "validates", False)
        runs = [(read / len(self._data.train), program) for program in compiler.programs[:first]]
        *for_a_batch, update = compiler.programs[first:]
        runs += [(updates / stage.iterations, program) for program in for_a_batch]
        runs.append((updates, update))
        figures = self._roofline(compiler.programs[first:], self._flops(stage, stepper))
        seconds_for_a_batch = sum(program.work.seconds for program in for_a_batch)
        figures["device_seconds"] = update.work.seconds + seconds_for_a_batch / stage.iterations
        buckets = settings.buckets or self._recipe.buckets
        return _Rehearsed(runs, figures, updates, (buckets - 1) * (len(for_a_batch) + 1))

    def _evaluate(self) -> _Rehearsed:
        count = self._recipe.inference_batch_size + 1
        # Every question keeps a block of vectors for each session on the host, so then one batch must do.
        if self._recipe.sizes.sessions_per_history == 1:
            count *= self._recipe.sizes.questions_per_history
        dataset = Dataset("jsonl", tuple(self._data.train[:count]), {})
        parts = self._data.parts
        params = self._data.params
        evaluate_examples(parts, params, dataset.examples, dataset, data="", split="test")
        times = self._recipe.sizes.test_examples / len(dataset.examples)
        return _Rehearsed([(times, program) for program in self._compiler.programs])

    def _flops(self, stage: Stage, stepper: Stepper) -> float:
        """Counts the FLOPs of an update in which every row is like the first, which is the longest."""
        if stage.work is None:
            return 0.0
        batch = stage.batch_of(collate([stage.rows.make(Draw(0, 0, 0, 0))], stepper.pipeline.shapes[-1], 1))
        if stage.rollout and (settings := self._recipe.stages.on_policy):
            tokens = self._data.parts.reader.answer_tokens(self._data.parts.reader.shows_options)
            full: Any = np.ones((1, settings.samples, tokens), bool)
            batch = RolloutBatch(
                **batch._asdict(),
                responses=full,
                mask=full,
                rewards=full[..., 0],
                old_logp=full if stage.iterations > 1 else None,
                reference_logp=full if settings.kl_weight else None,
            )
        return stepper.pipeline.batch_size * float(stage.work(batch).flops[0])

    def _roofline(self, programs: Sequence[Compiled], flops: float) -> dict[str, Any]:
        chip = self._chip
        sent = sum((Counter(program.collectives) for program in programs), Counter[str]())
        seconds = {
            "arithmetic": flops / (self._mesh.size * chip.flops),
            "memory": sum(program.moved for program in programs) / chip.memory_bandwidth,
            "links": sent.total() / chip.link_bandwidth,
        }
        bound = max(seconds, key=seconds.__getitem__)
        return {
            "model_flops": flops,
            "collective_bytes": dict(sent),
            "estimated_seconds": seconds[bound],
            "bound_by": bound,
        }


def fused_share(attention: Counter[AttentionCall]) -> float | None:
    return (
        sum(flops for call, flops in attention.items() if call.fused) / attention.total()
        if attention
        else None
    )


def _at_its_largest(recipe: Recipe) -> Recipe:
    """Returns the recipe with one bucket, and nothing that needs a file, an endpoint or a user's code.

    Validation is left out: it runs the forward half of the update, or the evaluation's programs.
    """
    left_out = {
        "select": "last",
        "held_out_contexts": 0,
        "rewards": (),
        "validate_every": None,
        "teacher_run": None,
        "buckets": None,
        "min_support": 0,
        "max_answer_tokens": None,
        "examples": None,
    }
    stages = {
        name: {key: value for key, value in left_out.items() if hasattr(settings, key)}
        for name, settings in recipe.stages.chosen().items()
    }
    changes = {"buckets": 1, "stages": stages, "evaluation": {"judge": None, "limit": None}}
    changes["writer"] = {
        "targets": {"source": "extractive", "file": None, "endpoint": None},
        "retrieval": {"embedder": None},
    }
    if recipe.fold and hasattr(compressor_of(recipe), "embedder"):  # The backbone embeds in its place.
        changes["fold"] = {"options": {"embedder": None}}
    return parse_recipe(merged(recipe.model_dump(), changes), "The recipe")
