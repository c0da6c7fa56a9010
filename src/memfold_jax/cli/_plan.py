"""Implements `memfold plan`."""

import os
from typing import Annotated, Any

import typer

from memfold_jax.cli._output import AsJson, show

_GIB = 2**30


def plan(
    recipe: Annotated[str, typer.Argument(help="A built-in recipe or a YAML file.")],
    topology: Annotated[str, typer.Option(help="A TPU slice, such as v5e:2x4 or v6e:8x8.")],
    overrides: Annotated[list[str] | None, typer.Argument(help="KEY=VALUE, such as mesh.fsdp=4.")] = None,
    stage: Annotated[list[str] | None, typer.Option(help="Plan only this stage; repeat for more.")] = None,
    suggest: Annotated[bool, typer.Option(help="If it does not fit, look for a mesh that does.")] = True,
    thorough: Annotated[bool, typer.Option("--thorough", help="Compile at full effort, slowly.")] = False,
    as_json: AsJson = False,
) -> None:
    """Compile a recipe for a TPU slice, without the slice or the weights."""
    # The TPU library must only compile. It cannot load what it compiled, so keeping that is of no use.
    os.environ.update(JAX_PLATFORMS="cpu", JAX_ENABLE_COMPILATION_CACHE="false")
    from memfold_jax import planning, recipes

    result = planning.plan(
        recipes.load_recipe(recipe, overrides or ()),
        topology,
        stages=stage or (),
        suggest=suggest,
        thorough=thorough,
    )
    show(result, _table(result), as_json)


def _table(result: dict[str, Any]) -> str:
    lines = [
        f"{result['backbone']} on {result['topology']} ({result['overrides']}), with histories of "
        f"{result['sizes']['history_tokens']:,} tokens. Compiled only; the seconds are a roofline estimate.",
        f"{'stage':16}{'GiB a chip':>11}{'fits':>6}{'GiB sent':>10}{'seconds':>10}  {'bound by':12}kernels",
    ]
    for name, stage in result["stages"].items():
        update = stage["update"]
        cost = " " * 34
        if update:
            sent = sum(update["collective_bytes"].values()) / _GIB
            cost = f"{sent:10.2f}{update['estimated_seconds']:10.3g}  {update['bound_by']:12}"
        fits = "yes" if stage["fits"] else "no"
        lines.append(
            f"{name:16}{stage['bytes_per_device'] / _GIB:11.2f}{fits:>6}{cost}{' '.join(stage['kernels'])}"
        )
    verdict, room = "fits" if result["fits"] else "does not fit", result["memory_per_device"] / _GIB
    lines.append(f"It {verdict} the {room:g} GiB of a chip. GiB sent and seconds are for one update.")
    if found := result["suggestion"]:
        lines.append(f"It fits with: --topology {found['topology']} {found['overrides']}")
    elif result["searched"]:
        lines.append(
            "No mesh that was tried fits. Lower a batch_size, raise microbatches, or set remat=true."
        )
    return "\n".join(lines)
