"""Implements `memfold plan`."""

import os
from typing import Annotated, Any

import typer

from memfold_jax.cli.options import AsJson
from memfold_jax.cli.output import show

_GIB = 2**30
_LEAST_SHOWN = 0.001


def plan(
    recipe: Annotated[str, typer.Argument(help="A built-in recipe or a YAML file.")],
    topology: Annotated[str, typer.Option(help="A TPU slice or GPUs, such as v5e:2x4 or h100:8.")],
    overrides: Annotated[list[str] | None, typer.Argument(help="KEY=VALUE, such as mesh.fsdp=4.")] = None,
    stage: Annotated[list[str] | None, typer.Option(help="Plan only this stage; repeat for more.")] = None,
    suggest: Annotated[bool, typer.Option(help="If it does not fit, look for a mesh that does.")] = True,
    thorough: Annotated[bool, typer.Option("--thorough", help="Compile at full effort, slowly.")] = False,
    price: Annotated[float | None, typer.Option(help="What one chip costs for an hour.")] = None,
    measured: Annotated[
        str | None, typer.Option(help="A run or a rehearsal, whose compiling and host seconds count.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Find what a recipe needs on TPUs or GPUs, without the chips or the weights.

    --json gives devices, fits, bytes_per_device, hours, cost, fused_attention_share, attention, kernels,
    stages and suggestion.
    """
    # The TPU library must only compile. It cannot load what it compiled, so keeping that is of no use.
    os.environ.update(JAX_PLATFORMS="cpu", JAX_ENABLE_COMPILATION_CACHE="false")
    from memfold_jax import planning, recipes

    result = planning.plan(
        recipes.load_recipe(recipe, overrides or ()),
        topology,
        stages=stage or (),
        suggest=suggest,
        thorough=thorough,
        price=price,
        measured=planning.read_overheads(measured) if measured else None,
    )
    show(result, _table(result), as_json)


def _overheads(stages: list[dict[str, Any]]) -> str:
    compilations = sum(stage["compilations"] for stage in stages)
    compiling = sum(stage["hours_of"]["compiling"] for stage in stages)
    host = sum(stage["hours_of"]["host"] for stage in stages)
    text = f"Of those, {compilations} compilations take {compiling:.2f}"
    if any(stage["overhead"] == "measured" for stage in stages):
        return f"{text}, and the hosts' work {host:.2f}."
    return f"{text}. --measured adds the hosts' work."


def _table(result: dict[str, Any]) -> str:
    lines = [
        f"{result['backbone']} on {result['topology']} ({result['overrides']}), with histories of "
        f"{result['sizes']['history_tokens']:,} tokens. {result['figures'].capitalize()}.",
        f"{'stage':16}{'GiB a chip':>11}{'fits':>6}{'hours':>8}"
        f"{'GiB sent':>10}{'seconds':>10}  {'bound by':12}kernels",
    ]
    for name, stage in result["stages"].items():
        update, cost = stage["update"], " " * 34
        if update and result["compiled"]:
            sent = sum(update["collective_bytes"].values()) / _GIB
            cost = f"{sent:10.2f}{update['estimated_seconds']:10.3g}  {update['bound_by']:12}"
        fits = f"{'yes':>6}{stage['hours']:8.2f}" if stage["fits"] else f"{'no':>6}{'':8}"
        lines.append(
            f"{name:16}{stage['bytes_per_device'] / _GIB:11.2f}{fits}{cost}{' '.join(stage['kernels'])}"
        )
    lines.append(f"{'attention':18}{'queries':>20}{'keys':>20}  {'form':11}share of FLOPs")
    lines += [
        f"{call['operation']:18}{call['queries']:>20}{call['keys']:>20}  {call['form']:11}{call['share']:.2%}"
        for call in result["attention"]
        if call["share"] >= _LEAST_SHOWN
    ]
    if small := sum(call["share"] < _LEAST_SHOWN for call in result["attention"]):
        lines.append(f"--json lists {small} more calls, of under {_LEAST_SHOWN:.1%} each.")
    verdict, room = "fits" if result["fits"] else "does not fit", result["memory_per_device"] / _GIB
    lines.append(
        f"It {verdict} the {room:g} GiB of a chip. GiB sent and seconds are for one update, if compiled."
    )
    if result["fused_attention_share"] is not None:
        lines.append(f"Fused kernels take {result['fused_attention_share']:.1%} of attention.")
    if result["fits"]:
        cost = "" if result["cost"] is None else f", and cost about {result['cost']:,.0f}"
        examples = result["sizes"]["train_examples"]
        lines.append(
            f"With {examples:,} training examples it would take about {result['hours']:,.1f} hours{cost}."
        )
        lines.append(_overheads(list(result["stages"].values())))
    if found := result["suggestion"]:
        lines.append(f"It fits with: --topology {found['topology']} {found['overrides']}")
    elif result["searched"]:
        lines.append(
            "No mesh that was tried fits. Lower a batch_size, raise microbatches, or set remat=true."
        )
    return "\n".join(lines)
