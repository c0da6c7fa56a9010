"""Pieces that the Mosaic GPU kernels share: tensor-core products, a copy pipeline and the launch.

The tensor cores have no float32 mode. A float32 operand is therefore given to them as three bfloat16
*pieces* that sum to it, and a product is the six largest products of pieces. A bfloat16 operand is one piece.
"""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import jax
import jax.numpy as jnp
from jax import lax
from jax.experimental import pallas as pl
from jax.experimental.pallas import mosaic_gpu as plgpu

from memfold_kernels.devices import vary_like

if TYPE_CHECKING:
    from jax.typing import DTypeLike
    from jaxtyping import Array, Float, Int

    Index = Int[Array, ""]
    Matrix = Float[Array, "_ _"]

Ref = Any
Carry = TypeVar("Carry")

_BEFORE_0_11 = jax.__version_info__ < (0, 11)

WARPGROUP_ROWS = 64
"""Rows of the product that one warpgroup computes."""
TILE_ROWS = 8
"""The copy engine addresses a matrix in tiles of this many rows."""
LOG2_E = math.log2(math.e)
LOWEST_PEAK = -1e30
"""Starts a running maximum. Being finite, it keeps `exp(-inf - peak)` at zero."""


def piece_count(dtype: DTypeLike) -> int:
    return 3 if jnp.dtype(dtype) == jnp.float32 else 1


def stack_pieces(x: Float[Array, "n *rest"]) -> Float[Array, "pieces*n *rest"]:
    """Splits an operand before a kernel, and joins the pieces along the first axis."""
    if x.dtype == jnp.bfloat16:
        return x
    pieces = []
    for _ in range(3):
        # XLA may drop a cast to bfloat16 and back, but never this.
        pieces.append(lax.reduce_precision(x, exponent_bits=8, mantissa_bits=7))
        x = x - pieces[-1]
    return jnp.concatenate([piece.astype(jnp.bfloat16) for piece in pieces])


def split_pieces(x: Matrix, count: int) -> list[Matrix]:
    """Splits an operand inside a kernel."""
    pieces = [x.astype(jnp.bfloat16)]
    for _ in range(count - 1):
        x = x - pieces[-1].astype(jnp.float32)
        pieces.append(x.astype(jnp.bfloat16))
    return pieces


def _terms(a: Sequence[Any], b: Sequence[Any]) -> list[tuple[Any, Any]]:
    """Returns the products of pieces worth computing, smallest first."""
    return [(a[i], b[order - i]) for order in reversed(range(len(a))) for i in range(order + 1)]


def operand_buffer(*shape: int) -> Any:
    """Returns shared memory for bfloat16 matrices, laid out as the tensor cores read them."""
    transforms = plgpu.TilingTransform((TILE_ROWS, 64)), plgpu.SwizzleTransform(128)
    return plgpu.SMEM(shape, jnp.bfloat16, transforms=transforms)


def pieces_at(buffer: Ref, index: Index, count: int) -> list[Ref]:
    """Returns the pieces of one matrix in a buffer of shape `[matrices * count, rows, columns]`."""
    return [buffer.at[index * count + piece] for piece in range(count)]


class _Transposed(NamedTuple):
    ref: Ref


def transposed(pieces: Sequence[Ref]) -> list[_Transposed]:
    return [_Transposed(piece) for piece in pieces]


def _view(operand: Ref) -> Ref:
    return operand.ref.transpose((1, 0)) if isinstance(operand, _Transposed) else operand


def _read(operand: Ref) -> Matrix:
    return operand.ref[...].T if isinstance(operand, _Transposed) else operand[...]


def by_row(vector: Array, like: Array) -> Array:
    return lax.broadcast_in_dim(vector, like.shape, [0])


def by_column(vector: Array, like: Array) -> Array:
    return lax.broadcast_in_dim(vector, like.shape, [1])


def block_coordinates(*sizes: int) -> list[Index]:
    """Returns this thread block's place in a grid of these sizes. Last-axis neighbours run together."""
    index, coordinates = lax.axis_index("block"), []
    for size in reversed(sizes):
        coordinates.append(lax.rem(index, jnp.int32(size)))
        index = lax.div(index, jnp.int32(size))
    return coordinates[::-1]


@dataclasses.dataclass(frozen=True)
class Machine:
    """Describes a thread block: its warpgroups, its pipeline depth, and whether it is simulated.

    The interpreter lacks register layouts, products that start from registers and, before JAX 0.11,
    transposed operands, so the methods that use those give it the plain equivalent. Copies, barriers and
    shared memory are the same in both.
    """

    warpgroups: int
    stages: int
    interpret: Any

    @classmethod
    def for_rows(cls, rows: int, warpgroups: int, stages: int, interpret: Any) -> Machine:
        """Leaves out the warpgroups that would have no rows."""
        if interpret is True:
            # Each simulated warpgroup blocks one of XLA's threads, and a small machine runs out and hangs.
            warpgroups = 1
        return cls(min(warpgroups, pl.cdiv(rows, WARPGROUP_ROWS)), stages, interpret)

    def full(self, shape: tuple[int, ...], value: float) -> Array:
        """Returns a matrix, or one value for each row of a matrix, in the tensor cores' layout."""
        x = jnp.full(shape, value, jnp.float32)
        layout = plgpu.Layout.WGMMA if len(shape) == 2 else plgpu.Layout.WGMMA.reduce(1)
        return x if self.interpret else plgpu.layout_cast(x, layout)

    def column_numbers(self, shape: tuple[int, ...]) -> Int[Array, "_ _"]:
        if self.interpret:
            return lax.broadcasted_iota(jnp.int32, shape, 1)
        return plgpu.broadcasted_iota(jnp.int32, shape, 1, layout=plgpu.Layout.WGMMA)

    def load(self, vector: Ref, *, axis: int) -> Array:
        """Loads one value for each row (axis 0) or each column (axis 1) of a matrix."""
        if self.interpret:
            return vector[...]
        index = ((),) if _BEFORE_0_11 else ()
        return plgpu.load(vector, *index, layout=plgpu.Layout.WGMMA.reduce(1 - axis), optimized=False)

    def products(self, *operands: tuple[Sequence[Any], Sequence[Ref]]) -> list[Matrix]:
        """Computes `a @ b` for each pair of lists of pieces. They are issued together and awaited once."""
        if self.interpret and (_BEFORE_0_11 or isinstance(operands[0][0][0], jax.Array)):
            return [
                sum(jnp.dot(_read(x), _read(y), preferred_element_type=jnp.float32) for x, y in _terms(a, b))  # type: ignore[misc]
                for a, b in operands
            ]

        def issue(*accumulators: Ref) -> list[Matrix]:
            for accumulator, (a, b) in zip(accumulators, operands, strict=True):
                for x, y in _terms(a, b):
                    plgpu.wgmma(accumulator, x, _view(y))
            return [accumulator[...] for accumulator in accumulators]

        return pl.run_scoped(
            issue, *(plgpu.ACC((a[0].shape[0], _view(b[0]).shape[1]), jnp.float32) for a, b in operands)
        )

    def accumulate(self, *operands: tuple[Matrix, Sequence[Any], Sequence[Ref]]) -> list[Matrix]:
        """Computes `total + a @ b` for each triple."""
        if self.interpret or len(operands[0][1]) > 1:
            # The tensor cores truncate as they add, which a long float32 sum would show.
            return [total + self.products((a, b))[0] for total, a, b in operands]

        def issue(accumulators: list[Ref]) -> None:
            for accumulator, (_, a, b) in zip(accumulators, operands, strict=True):
                plgpu.wgmma(accumulator, a[0], _view(b[0]))

        return pl.run_state(issue)([plgpu.ACC.init(total) for total, _, _ in operands])

    def store(self, *outputs: tuple[Matrix, Ref, Ref]) -> None:
        """Writes each (matrix, spare operand buffer, destination)."""
        if outputs[0][2].dtype == jnp.float32:
            for value, _, destination in outputs:
                destination[...] = value
            return
        for value, buffer, _ in outputs:
            buffer[...] = value.astype(jnp.bfloat16)
        plgpu.commit_smem()
        for _, buffer, destination in outputs:
            plgpu.copy_smem_to_gmem(buffer, destination)
        plgpu.wait_smem_to_gmem(0)

    def pipeline_barriers(self, copies: int) -> tuple[Any, Any]:
        return (
            plgpu.Barrier(num_arrivals=copies, num_barriers=self.stages),
            plgpu.Barrier(num_arrivals=self.warpgroups, num_barriers=self.stages),
        )

    def pipeline(
        self,
        barriers: tuple[Ref, Ref],
        steps: Index,
        copies: Callable[[Index, Index], list[tuple[Ref, Ref]]],
        body: Callable[[Index, Index, Carry], Carry],
        carry: Carry,
        prologue: Callable[[], None] = lambda: None,
    ) -> Carry:
        """Runs `body(step, slot, carry)` once `copies(step, slot)` have landed, with more in flight.

        The first warpgroup issues the copies. Given the depth, it refills a slot one step late, so that
        it seldom waits for the others and their arithmetic can drift out of phase with its products.
        """
        filled, emptied = barriers
        leads = lax.axis_index("warpgroup") == 0
        lag = int(self.warpgroups > 1 and self.stages > 2)

        def slot_of(step: Index) -> Index:
            return lax.rem(step, jnp.int32(self.stages))

        def fetch(step: Index) -> None:
            for source, destination in copies(step, slot_of(step)):
                plgpu.copy_gmem_to_smem(source, destination, filled.at[slot_of(step)])

        def run(step: Index, carry: Carry) -> Carry:
            plgpu.barrier_wait(filled.at[slot_of(step)])
            carry = body(step, slot_of(step), carry)

            @pl.when(step + self.stages < steps)
            def _() -> None:
                # Orders ordinary reads of the slot before the copy that overwrites it.
                plgpu.commit_smem()
                plgpu.barrier_arrive(emptied.at[slot_of(step)])

            @pl.when(leads & (step >= lag) & (step - lag + self.stages < steps))
            def _() -> None:
                plgpu.barrier_wait(emptied.at[slot_of(step - lag)])
                fetch(step - lag + self.stages)

            return carry

        pl.loop(0, jnp.where(leads, jnp.minimum(steps, self.stages), 0))(fetch)
        prologue()
        return lax.fori_loop(0, steps, run, carry)

    def launch(
        self, name: str, kernel: Callable[..., None], blocks: int, operands: Any, outputs: list, scratch: list
    ) -> list[Array]:
        """Runs `kernel(operands, *outputs, *scratch)`, where `operands` is any tree of arrays."""
        leaves, tree = jax.tree.flatten(operands)

        def body(*refs: Ref) -> None:
            kernel(jax.tree.unflatten(tree, refs[: len(leaves)]), *refs[len(leaves) :])

        results = plgpu.kernel(
            body,
            out_type=outputs,
            scratch_types=scratch,
            grid=(blocks,),
            grid_names=("block",),
            num_threads=self.warpgroups,
            thread_name="warpgroup",
            kernel_name=name,
            compiler_params=plgpu.CompilerParams(
                approx_math=True, lowering_semantics=plgpu.LoweringSemantics.Lane
            ),
            interpret=interpreter() if self.interpret is True else self.interpret or None,
        )(*leaves)
        return vary_like(list(results), leaves)


def interpreter(**options: Any) -> Any:
    """Returns the settings of the Mosaic GPU interpreter, whose class was private before JAX 0.11."""
    if hasattr(plgpu, "InterpretGPUParams"):
        return plgpu.InterpretGPUParams(**options)
    from jax._src.pallas.mosaic_gpu.interpret.params import InterpretGPUParams

    return InterpretGPUParams(**options)
