"""How near an update comes to the machine's rate of matrix products, and where its time goes."""

import re
import tempfile
import timeit
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np

from memfold_jax.backbone.config import PROJECTIONS, BackboneConfig

_SIDE = 2048


def product_rate() -> float:
    """FLOP/s of a large square float32 product: the best of ten."""
    matrix = jax.random.normal(jax.random.key(0), (_SIDE, _SIDE))
    square = jax.jit(lambda x: jnp.matmul(x, x, precision="highest"))
    return 2 * _SIDE**3 / min(timeit.repeat(lambda: square(matrix).block_until_ready(), number=1, repeat=10))


def memory_rate() -> float:
    """Bytes a second that one thread reads from an array far larger than the caches: the best of five."""
    array = np.ones(2**27)
    return array.nbytes / min(timeit.repeat(array.max, number=1, repeat=5))


def useful_flops(config: BackboneConfig, rank: int, prompt: int, samples: int, new_tokens: int) -> float:
    """The least that one question needs: student and teacher forward, and the student backward.

    Sampling is the student's forward pass. Padding, masked scores, recomputation and the last layer's unused
    outputs do not count, nor does anything but matrix products.
    """
    shapes = {name: config.projection_shape(name) for name in PROJECTIONS}
    frozen = {name: inputs * outputs for name, (inputs, outputs) in shapes.items()}
    low_rank = {name: rank * sum(shape) for name, shape in shapes.items()}
    context, predicting = prompt - 1, 1 + samples * (new_tokens - 1)

    def through(sizes: dict[str, int]) -> int:
        whole, keys_and_values = sum(sizes.values()), sizes["k_proj"] + sizes["v_proj"]
        return context * ((config.layers - 1) * whole + keys_and_values) + predicting * config.layers * whole

    own_pairs = samples * new_tokens * (new_tokens - 1) // 2
    pairs = (config.layers - 1) * context * prompt // 2 + config.layers * (predicting * prompt + own_pairs)
    attention = 2 * pairs * config.heads * config.head_size
    with_frozen_weights = through(frozen) + predicting * config.width * config.vocabulary
    # Backward, a product with a frozen weight has one gradient, and any other has two.
    return 2.0 * (3 * with_frozen_weights + 4 * (through(low_rank) + attention))


def time_shares(work: Callable[[], object]) -> dict[str, float]:
    """The share of the CPU's operation time by kind, from XLA's profile."""
    kinds = {
        "library products and sums": r"ynn_fusion|dot|\w+_dot_fusion",
        "slices and copies": r"dynamic-slice|\w*dynamic-update-slice|\w*copy|wrapped_|\w*transpose|\w*concat",
        "elementwise": r"\w+_fusion",
    }
    nanoseconds = Counter[str]()
    with tempfile.TemporaryDirectory() as folder:
        with jax.profiler.trace(folder):
            work()
        profile = jax.profiler.ProfileData.from_file(str(next(Path(folder).rglob("*.xplane.pb"))))
    for event in (event for plane in profile.planes for line in plane.lines for event in line.events):
        if kind := next((kind for kind, pattern in kinds.items() if re.match(pattern, event.name)), None):
            nanoseconds[kind] += event.duration_ns
    return {kind: round(spent / nanoseconds.total(), 3) for kind, spent in nanoseconds.most_common()}
