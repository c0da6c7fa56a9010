"""What a traced program says with no compiler: its attention calls, and estimates of its time and memory."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import jax
from jax.extend.core import Jaxpr, JaxprEqn, Var, jaxprs_in_params
from jax.sharding import AbstractMesh

from memfold_jax.runtime.chips import Chip
from memfold_jax.runtime.sharding import axis_size

# Assumed, and not measured on any chip: the shares of its peaks that it reaches, and the cost of a launch.
_ARITHMETIC = 0.5
_BANDWIDTH = 0.7
_LAUNCH_SECONDS = 5e-6
_CALL = re.compile(r"(cross_attention|causal_attention|token_logprobs)\.(\w+)\.([\dx]+)\.([\dx]+)")
_BOUND = re.compile(r"at_most_(\d+)")
_FUSED = {"pallas_call", "cudnn_attention_forward", "cudnn_attention_backward"}
_IN_PLACE = {"dynamic_update_slice", "sharding_constraint", "reshape", "squeeze", "stop_gradient", "while"}


class AttentionCall(NamedTuple):
    """Describes a call as one chip sees it."""

    operation: str
    form: str
    queries: str  # The shape, as BxQxHxD.
    keys: str
    fused: bool  # Whether the program has a kernel for it.


class Work(NamedTuple):
    seconds: float
    attention: Counter[AttentionCall]  # FLOPs, of both passes.


class ProgramReader:
    """Reads programs with these arguments. Arrays of other shapes count as split by rows and tokens."""

    def __init__(self, mesh: AbstractMesh, chip: Chip, arguments: Sequence[jax.ShapeDtypeStruct]) -> None:
        self._mesh = mesh
        self._chip = chip
        self._ways = dict[tuple[int, ...], float]()
        for leaf in arguments:
            ways = leaf.size / max(math.prod(leaf.sharding.shard_shape(leaf.shape)), 1)
            self._ways |= {leaf.shape[1:]: ways} if leaf.ndim == 3 else {}  # A layer of a stack.
            self._ways[leaf.shape] = ways

    def work(self, jaxpr: Jaxpr) -> Work:
        """Sums the products, each at the slower of its arithmetic and traffic. Loops run to their bounds."""
        seconds = 0.0
        attention = Counter[AttentionCall]()
        for equation, trips, scopes, local in _leaves(jaxpr, 1, "", False):
            inside = set(_primitives(equation))
            if not inside & {*_FUSED, "dot_general"}:
                continue
            traffic = sum(self._bytes(variable, local) for variable in (*equation.invars, *equation.outvars))
            if call := _CALL.search(scopes):
                flops = _kernel_flops(call, scopes)
                if call[1] != "token_logprobs":
                    attention[AttentionCall._make([*call.groups(), bool(inside & _FUSED)])] += int(
                        trips * flops
                    )
            else:
                contracted = equation.params["dimension_numbers"][0][0]
                depth = math.prod(equation.invars[0].aval.shape[axis] for axis in contracted)  # type: ignore[attr-defined]
                flops = 2 * depth * equation.outvars[0].aval.size / (1 if local else self._mesh.size)  # type: ignore[attr-defined]
            slower = max(
                flops / _ARITHMETIC / self._chip.flops, traffic / _BANDWIDTH / self._chip.memory_bandwidth
            )
            seconds += trips * (slower + _LAUNCH_SECONDS)
        return Work(seconds, attention)

    def peak(self, jaxpr: Jaxpr, local: bool = False, with_results: bool = True) -> float:
        """Returns the most bytes that are alive at once beside the arguments, if nothing is fused."""
        last = {used: n for n, step in enumerate(jaxpr.eqns) for used in step.invars if isinstance(used, Var)}
        results = {result for result in jaxpr.outvars if isinstance(result, Var)}
        held = dict[Var, float]()
        most = 0.0
        for number, step in enumerate(jaxpr.eqns):
            name = step.primitive.name
            used = [variable for variable in step.invars if isinstance(variable, Var)]
            made = {
                new: self._bytes(new, local) for new in step.outvars if with_results or new not in results
            }
            before = sum(held.values())
            inner = [] if name == "pallas_call" else jaxprs_in_params(step.params)
            within = max((self.peak(part, local or name == "shard_map", False) for part in inner), default=0)
            if name in _IN_PLACE - {"while"} and used[:1] == step.invars[:1]:
                made = dict.fromkeys(made, held.get(used[0], 0))
            most = max(most, before + within + (0 if name in _IN_PLACE else sum(made.values())))
            for variable in used:
                if last[variable] == number and variable not in results:
                    held.pop(variable, None)
            held |= {new: size for new, size in made.items() if new in last or new in results}
        return max(most, sum(held.values()))

    def _bytes(self, variable: Any, local: bool) -> float:
        shape = getattr(variable.aval, "shape", ())
        dtype = getattr(variable.aval, "dtype", None)
        ways = self._ways.get(shape) or axis_size(self._mesh, "batch") * axis_size(self._mesh, "tokens")
        return math.prod(shape) * getattr(dtype, "itemsize", 0) / (1 if local else ways)


def kernels_in(jaxpr: Jaxpr) -> set[str]:
    found = {
        str(step.params.get("name") or step.primitive.name)
        for step in jaxpr.eqns
        if step.primitive.name in _FUSED
    }
    return found.union(*(kernels_in(inner) for step in jaxpr.eqns for inner in jaxprs_in_params(step.params)))


def _leaves(jaxpr: Jaxpr, trips: int, outer: str, local: bool) -> Iterator[tuple[JaxprEqn, int, str, bool]]:
    """Yields each operation or kernel call, its trips, its scopes, and whether its shapes are one chip's."""
    for step in jaxpr.eqns:
        own = str(step.source_info.name_stack)
        name = step.primitive.name
        inner = list(jaxprs_in_params(step.params))
        if not inner or _CALL.search(own):
            yield step, trips, f"{outer}/{own}", local
            continue
        repeats = step.params["length"] if name == "scan" else 1
        if name == "while" and (bounds := _BOUND.findall(own)):
            repeats = int(bounds[-1])
        # Of the branches for each platform, the last is the accelerators'.
        for part in inner[-1:] if name == "cond" else inner:
            yield from _leaves(part, trips * repeats, f"{outer}/{own}", local or name == "shard_map")


def _primitives(step: JaxprEqn) -> Iterator[str]:
    yield step.primitive.name
    for inner in jaxprs_in_params(step.params):
        for other in inner.eqns:
            yield from _primitives(other)


def _kernel_flops(call: re.Match[str], scopes: str) -> float:
    first, second = ([*map(int, shape.split("x"))] for shape in call.groups()[2:])
    if call[1] == "token_logprobs":
        return (4 if "jvp(" in scopes else 2) * math.prod(first) * second[0]
    is_backward = "transpose(" in scopes and "rematted_computation" not in scopes
    forward = (2 if call[1] == "causal_attention" else 4) * math.prod(first) * second[1]
    return forward * (2.5 if is_backward else 1)  # The backward pass computes the scores again.
