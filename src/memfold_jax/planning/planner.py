"""Whether a recipe fits some chips, how long it would take there and, if it does not fit, where it would."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from jax.sharding import AbstractDevice

from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.errors import InputError
from memfold_jax.planning.jaxpr import AttentionCall
from memfold_jax.planning.overheads import Overhead
from memfold_jax.planning.shapes import config_of
from memfold_jax.planning.stages import EVALUATION, StagePlanner, fused_share
from memfold_jax.planning.topology import abstract_devices, devices_of, larger_slices, mesh_of
from memfold_jax.recipes.combinations import has_bounded_sizes
from memfold_jax.recipes.mesh_choice import choose_mesh, least_bytes, ranked_meshes
from memfold_jax.recipes.schema import Recipe
from memfold_jax.runtime.chips import GIB, Chip, chip_of
from memfold_jax.runtime.sharding import MeshSettings


def plan(
    recipe: Recipe,
    topology: str,
    *,
    stages: Sequence[str] = (),
    suggest: bool = True,
    thorough: bool = False,
    price: float | None = None,
    measured: Mapping[str, Overhead] | None = None,
    lower_only: bool = False,
) -> dict[str, Any]:
    """Plans a recipe at its `sizes`, with no chip, data or weights. Start JAX with `JAX_PLATFORMS=cpu`.

    Programs are compiled if there is a TPU compiler for them, and otherwise lowered. The compiler's
    findings are kept in `~/.cache/memfold/plans.sqlite`, so an interrupted plan resumes. The backbone stands
    in for any embedder. Hours and cost are estimates, which leave out validation and traffic between chips.

    Each stage's own code runs with shapes in place of weights and data, so at most the backbone's
    `config.json` is needed. The figures mean the following:

    - Memory is that of a stage's largest program, with the weights and the optimiser's state. For a program
      that is only lowered, it is an estimate with nothing fused. A GPU counts with the 75% of its memory that
      JAX takes by default.
    - Hours and cost assume 50% of the chip's peak arithmetic, 70% of its bandwidth, replies of full length
      and, unless it is `measured`, 30 seconds for each compilation.
    - An attention call takes the listed form only if its kernel passes the check on first use.
    - The GiB sent and the seconds that `memfold plan` prints describe one update of a compiled plan. The
      seconds are a roofline bound, so a real update takes longer.

    Args:
      recipe: What is to be trained.
      topology: A TPU slice of `v4`, `v5e`, `v5p` or `v6e`, such as `v5e:2x4`, or a number of `a100` (80 GB),
        `h100` or `h200` cards, such as `h100:8`.
      stages: The names of those to plan. By default it is all, and the evaluation.
      suggest: Whether to look for a mesh or a larger slice if it does not fit.
      thorough: Whether the compiler works as hard as it will for the run, which takes ten times as long.
      price: That of one chip for an hour.
      measured: What some stages spent on compiling and on the host in a run, from `read_overheads`.
      lower_only: Whether to do without a TPU compiler, which takes minutes where lowering takes seconds.

    Returns:
      What `memfold plan --json` prints: whether it `fits`, its bytes, `hours` and `cost`, and each stage's.
      `attention` lists each call's shapes on one chip, its form and its share of the attention FLOPs, and
      `fused_attention_share` sums those that have a kernel. `suggestion` names chips and a mesh that fit.
    """
    if price is not None and not 0 <= price < math.inf:
        raise InputError(f"The price is {price}. Give what one chip costs for an hour.")
    if unknown := set(stages) - set(stage_names(recipe)):
        raise InputError(f"The recipe has no stage {min(unknown)}. It has {', '.join(stage_names(recipe))}.")
    if not has_bounded_sizes(recipe):
        raise InputError("Plug-ins cannot be planned: their sizes depend on the data.")
    devices = abstract_devices(topology) if lower_only else devices_of(topology)
    config = _config(recipe)
    chip = _chip(devices)
    mesh = MeshSettings(**mesh_of(choose_mesh(recipe, config, devices), devices).shape)
    planner = StagePlanner(recipe.model_copy(update={"mesh": mesh}), config, devices, chip, thorough)
    found = {name: planner.stage(name, (measured or {}).get(name)) for name in stages or stage_names(recipe)}
    fits = all(stage["fits"] for stage in found.values())
    worst_first = sorted(found, key=lambda name: (found[name]["fits"], -found[name]["bytes_per_device"]))
    searched = suggest and not fits
    compiled = not isinstance(devices[0], AbstractDevice)
    hours = sum(stage["hours"] for stage in found.values()) if fits else None
    return {
        "figures": "compiled only; seconds, hours and cost are estimates"
        if compiled
        else "lowered only; bytes, seconds, hours and cost are estimates",
        "compiled": compiled,
        "thorough": thorough,
        "backbone": recipe.backbone,
        "topology": topology,
        "devices": len(devices),
        "mesh": mesh.model_dump(),
        "overrides": mesh.as_overrides(),
        "sizes": recipe.sizes.model_dump(),
        "fits": fits,
        "memory_per_device": int(chip.memory),
        "bytes_per_device": max(stage["bytes_per_device"] for stage in found.values()),
        "kernels": sorted({name for stage in found.values() for name in stage["kernels"]}),
        "hours": hours,
        "cost": None if hours is None or price is None else hours * len(devices) * price,
        "fused_attention_share": fused_share(planner.attention) if fits else None,
        "attention": _listed(planner.attention),
        "stages": found,
        "searched": searched,
        "suggestion": _first_fit(recipe, topology, worst_first, thorough, mesh) if searched else None,
    }


def require_fit(recipe: Recipe, topology: str, stages: Sequence[str] = ()) -> None:
    """Refuses a recipe at the first stage whose estimated memory is too large. It compiles nothing."""
    devices = abstract_devices(topology)
    config = _config(recipe)
    chip = _chip(devices)
    mesh = MeshSettings(**mesh_of(choose_mesh(recipe, config, devices), devices).shape)

    def refusal(what: str, needed: float) -> InputError:
        return InputError(
            f"{recipe.backbone} does not fit {len(devices)} x {devices[0].device_kind}: {what} would need "
            f"{needed / GIB:.1f} GiB or more on a chip of {chip.memory / GIB:g}, by estimate. "
            "`memfold plan` looks for a slice that fits."
        )

    if not stages and (least := least_bytes(recipe, config, mesh)) > chip.memory:
        raise refusal("training", least)
    planner = StagePlanner(recipe.model_copy(update={"mesh": mesh}), config, devices, chip, thorough=False)
    for name in stages or stage_names(recipe):
        if not (planned := planner.stage(name))["fits"]:
            raise refusal(f"the stage {name}", planned["bytes_per_device"])


def _listed(attention: Counter[AttentionCall]) -> list[dict[str, Any]]:
    return [call._asdict() | {"share": flops / attention.total()} for call, flops in attention.most_common()]


def _first_fit(
    recipe: Recipe, topology: str, names: Sequence[str], thorough: bool, failed: MeshSettings
) -> dict[str, Any] | None:
    """Returns the first slice, from this one up, with a mesh that fits the stages."""
    config = _config(recipe)
    for name, devices, changed in _candidates(recipe, config, topology):
        if (name, changed.mesh, changed.remat) == (topology, failed, recipe.remat):
            continue
        planner = StagePlanner(changed, config, devices, _chip(devices), thorough)
        peak = 0
        for stage in names:
            planned = planner.stage(stage)
            peak = max(peak, planned["bytes_per_device"])
            if not planned["fits"]:
                break
        else:
            overrides = changed.mesh.as_overrides() + ("" if recipe.remat else " remat=true")
            return {"topology": name, "overrides": overrides, "bytes_per_device": peak}
    return None


def stage_names(recipe: Recipe) -> list[str]:
    return [*recipe.stages.chosen(), EVALUATION]


def _candidates(
    recipe: Recipe, config: BackboneConfig, topology: str
) -> Iterator[tuple[str, Sequence[Any], Recipe]]:
    recipe = recipe.model_copy(update={"remat": True})
    for name in (topology, *larger_slices(topology)):
        devices = devices_of(name)
        memory = _chip(devices).memory
        # With next to no memory, the ranking puts the most frugal mesh first.
        for mesh in dict.fromkeys(
            ranked_meshes(recipe, config, len(devices), room)[0] for room in (memory, 1)
        ):
            if least_bytes(recipe, config, mesh) < memory:
                yield name, devices, recipe.model_copy(update={"mesh": mesh})


def _config(recipe: Recipe) -> BackboneConfig:
    return config_of(recipe.backbone)


def _chip(devices: Sequence[Any]) -> Chip:
    if (chip := chip_of(devices[0].device_kind)) is None:
        raise InputError(f"The memory of a {devices[0].device_kind} is not known. Plan for another chip.")
    return chip
