"""The cells of the paper's main table: what each trains, and what it is scored on."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from reproduction.scale import MEMFOLD, Scale

from memfold_jax import InputError
from memfold_jax.data.yaml_files import merged
from memfold_jax.recipes import load_recipe
from memfold_jax.recipes.schema import Recipe, parse_recipe

MODELS = ("qwen2.5-3b", "qwen2.5-7b", "qwen3-4b")
BENCHMARKS = ("personamem-32k", "personamem-128k", "prefeval", "longmemeval")
METHODS = (MEMFOLD, "full-text", "xrag", "autocompressor", "memgen", "grpo", "opsd")
_LOCOMO_RECIPE = "locomo-qwen3-4b"


class Transfer(NamedTuple):
    trained_on: str
    format: str
    reader: dict[str, Any]
    sizes: dict[str, int]  # For its plan.


_TRANSFERS = {
    "prefeval": Transfer(
        trained_on="personamem-32k",
        format="prefeval,form=persona,task=generation,filler=2",
        reader={"answer": "text", "text_tokens": 300},
        sizes={"history_tokens": 2048, "sessions_per_history": 1, "test_examples": 1000},
    ),
    "longmemeval": Transfer(
        trained_on="locomo",
        format="longmemeval,size=s",
        reader={"answer": "text", "text_tokens": 512},
        sizes={"history_tokens": 131_072, "sessions_per_history": 50, "test_examples": 500},
    ),
}


class Cell(NamedTuple):
    model: str
    benchmark: str
    method: str
    recipe: Recipe
    run: Path  # Which cells of two benchmarks may share.
    out: Path  # Holds the scores. Without a transfer it is the run.
    transfer_data: str | None = None

    def transfer_settings(self) -> dict[str, Any]:
        """Returns what is laid over the run's recipe. The answers are open, so no options are shuffled."""
        reader = _TRANSFERS[self.benchmark].reader
        if self.recipe.writer.sessions:
            reader = reader | {"reads": "both"}
        evaluation = self.recipe.evaluation.model_dump(mode="json") | {"option_orders": 0}
        return {"reader": reader, "evaluation": evaluation}

    def transfer_recipe(self) -> Recipe:
        """Returns a recipe whose evaluation is as large as the transfer, to plan it."""
        sizes = _TRANSFERS[self.benchmark].sizes | {"questions_per_history": 1}
        if not self.recipe.writer.sessions:
            sizes["sessions_per_history"] = 1
        changes = self.transfer_settings() | {"sizes": sizes}
        return parse_recipe(merged(self.recipe.model_dump(), changes), self.benchmark)


def table_cells(
    scale: Scale,
    runs: Path,
    data: Path,
    models: Sequence[str] = MODELS,
    benchmarks: Sequence[str] = BENCHMARKS,
    methods: Sequence[str] = METHODS,
) -> list[Cell]:
    """Lists the chosen cells in the table's order. The scale gives all but the base recipe."""
    if not scale.base.startswith("personamem-"):
        raise InputError(f"The table is of the paper's recipes, not of {scale.base}. Use --scale paper.")
    if absent := [method for method in methods if method not in scale.methods]:
        raise InputError(f"The scale has no method {absent[0]}. Name those that it has with --method.")
    return [
        _cell(scale, runs, data, model, benchmark, method)
        for model in MODELS
        for benchmark in BENCHMARKS
        for method in METHODS
        if model in models and benchmark in benchmarks and method in methods
    ]


def _cell(scale: Scale, runs: Path, data: Path, model: str, benchmark: str, method: str) -> Cell:
    transfer = _TRANSFERS.get(benchmark)
    trained_on = transfer.trained_on if transfer else benchmark
    if trained_on == "locomo":
        base, overrides = _on_locomo(model, method)
    else:
        base, overrides = f"{trained_on}-{model}", []
    data_format, _, path = load_recipe(base, overrides).data.partition(":")
    overrides.append(f"data={data_format}:{data / Path(path).relative_to('data')}")
    overrides += [*scale.overrides, "evaluation.samples=0"]  # Only the ablations report samples.
    folder = runs / f"{trained_on}-{model}"
    recipe = scale.model_copy(update={"base": base, "overrides": overrides}).recipe(method, folder)
    if not transfer:
        return Cell(model, benchmark, method, recipe, folder / method, folder / method)
    out = runs / f"{benchmark}-{model}" / method
    return Cell(
        model, benchmark, method, recipe, folder / method, out, f"{transfer.format}:{data / benchmark}"
    )


def _on_locomo(model: str, method: str) -> tuple[str, list[str]]:
    """Returns the base recipe and its overrides. MemFold is the session variant there."""
    usual = f"personamem-32k-{model}"
    # LongMemEval's histories, and their blocks of vectors with the records, are beyond the plain window.
    yarn = load_recipe(f"personamem-128k-{model}").yarn.model_dump() | {"writer_only": False}
    stretched = f"yarn={json.dumps(yarn)}"
    if method == MEMFOLD:
        return _LOCOMO_RECIPE, [f"backbone={load_recipe(usual).backbone}", stretched]
    locomo = load_recipe(_LOCOMO_RECIPE)
    return usual, [
        stretched,
        f"data={locomo.data}",
        f"split={locomo.split.model_dump_json()}",
        f"sizes={locomo.sizes.model_dump_json(exclude={'sessions_per_history'})}",
        f"reader={locomo.reader.model_dump_json(include={'answer', 'text_tokens'})}",
        "evaluation.option_orders=0",
    ]
